"""A word list as a graph, in which words that differ by one letter are neighbours."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ws_widget.core import budget
from ws_widget.core.errors import PuzzleError, listed, plural, quoted, warn, whole_number
from ws_widget.files.dictionaries import Source, fold, folded, read_source
from ws_widget.ladder.exact import ExactSearch
from ws_widget.ladder.network import Network

Ladder = tuple[str, ...]

USUAL_LETTERS = 4


class WordGraph:
    """The ladders of a word list: words, a file's path, "common" or "full".

    Case is ignored, and words come back in lower case. The list may mix lengths; each length
    is linked up on first use. `letters` keeps only the words of that length.
    """

    def __init__(self, words: Source = "full", *, letters: int | None = None) -> None:
        self._groups: dict[int, set[str]] = defaultdict(set)
        self._networks: dict[int, Network] = {}
        skipped = []
        for word in folded(read_source(words)):
            if word.isalnum():
                self._groups[len(word)].add(word)
            elif word:
                skipped.append(word)
        if skipped:
            warn(f"Skipped {listed(map(quoted, skipped))}: a rung has only letters and digits.")
        self._groups = dict(self._groups)
        if letters is not None:
            letters = self._length(letters)
            self._groups = {letters: self._groups[letters]}

    def __len__(self) -> int:
        return sum(map(len, self._groups.values()))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(word for group in self._groups.values() for word in group))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold(word) in self._groups.get(len(fold(word)), ())

    def __repr__(self) -> str:
        return f"<WordGraph of {plural(len(self), 'word')}>"

    def neighbours(self, word: str) -> tuple[str, ...]:
        """The words one letter away, in alphabetical order."""
        network, number = self._locate(word)
        return network.spell(network.links[number])

    def components(self) -> list[tuple[str, ...]]:
        """The groups of words that ladders join, largest first."""
        networks = map(self._network, self._groups)
        groups = [each.spell(sorted(island)) for each in networks for island in set(each.islands)]
        return sorted(groups, key=lambda group: (-len(group), group))

    def distances(self, word: str) -> dict[str, int]:
        """The fewest steps to each word that `word` can reach, nearest first."""
        network, number = self._locate(word)
        rings = enumerate(network.rings(number))
        return {other: steps for steps, ring in rings for other in network.spell(sorted(ring))}

    def shortest(self, start: str, end: str) -> Ladder | None:
        """A ladder with the fewest steps, ends included, or None where there is none."""
        network, first, last = self._ends(start, end)
        route = network.shortest(first, last)
        return None if route is None else network.spell(route)

    def all_shortest(self, start: str, end: str, *, limit: int = 100_000) -> list[Ladder]:
        """Every ladder with the fewest steps, in alphabetical order; an error past `limit`."""
        limit = whole_number("limit", limit, 1)
        network, first, last = self._ends(start, end)
        ladders: list[Ladder] = []
        for route in network.all_shortest(first, last):
            if len(ladders) == limit:
                raise PuzzleError(
                    f"There are more than {plural(limit, 'shortest ladder')}. Raise limit, or "
                    "use shortest() for one of them."
                )
            ladders.append(network.spell(route))
        return ladders

    def exact(
        self,
        steps: int,
        *,
        start: str | None = None,
        end: str | None = None,
        letters: int | None = None,
        seed: int | None = 0,
        time_limit: float = 10,
    ) -> Ladder | None:
        """A ladder of exactly `steps` steps that repeats no word, or None where there is none.

        An end that is left out may be any word, and `seed` picks it. With both left out the
        words have `letters` letters: four if the list has such, else its commonest length.
        Raises GaveUp when `time_limit` seconds settle nothing.
        """
        steps = whole_number("steps", steps, 0)
        clock = budget.Clock(
            time_limit,
            f"looking for a ladder of {plural(steps, 'step')}",
            "Ask for fewer steps, or raise time_limit.",
        )
        dice = budget.dice(seed)
        given = [word for word in (start, end) if word is not None]
        if not given:
            network = self._network(self._length(letters))
            starts = list(range(len(network.words)))
            dice.shuffle(starts)
            route = ExactSearch(network, steps, dice, clock).leaving(starts)
            return None if route is None else network.spell(route)
        network, first, last = self._ends(given[0], given[-1])
        if letters not in (None, len(network.words[first])):
            raise PuzzleError(
                f"{quoted(given[0])} does not have {quoted(letters)} letters. Leave letters out."
            )
        search = ExactSearch(network, steps, dice, clock)
        route = search.joining(first, last) if len(given) == 2 else search.leaving([first])
        return None if route is None else network.spell(route[::-1] if start is None else route)

    def _length(self, letters: int | None) -> int:
        """The word length that `letters` means for this list."""
        groups = self._groups
        if not groups:
            raise PuzzleError("The word list is empty. Give it some words.")
        if letters is None:
            return max(groups, key=lambda n: (n == USUAL_LETTERS, len(groups[n]), -n))
        if (letters := whole_number("letters", letters, 1)) not in groups:
            raise PuzzleError(
                f"The list has no words of {plural(letters, 'letter')}. Its words have "
                f"{listed(map(str, sorted(groups)), 30)}."
            )
        return letters

    def _network(self, letters: int) -> Network:
        if letters not in self._networks:
            self._networks[letters] = Network(self._groups[letters])
        return self._networks[letters]

    def _locate(self, word: str) -> tuple[Network, int]:
        if not isinstance(word, str):
            raise PuzzleError(f"A word must be text, not {quoted(word)}.")
        known = fold(word)
        if known not in self._groups.get(len(known), ()):
            raise PuzzleError(f"{quoted(word)} is not in the word list. Add it, or pick another.")
        network = self._network(len(known))
        return network, network.number[known]

    def _ends(self, start: str, end: str) -> tuple[Network, int, int]:
        (network, first), (other, last) = self._locate(start), self._locate(end)
        if network is not other:
            raise PuzzleError(
                f"{quoted(start)} and {quoted(end)} differ in length. A step changes one letter "
                "and adds none, so pick ends of the same length."
            )
        return network, first, last
