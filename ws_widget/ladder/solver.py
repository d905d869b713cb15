"""Solving ladders in a word list, where words that differ by one letter are neighbours."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from ws_widget.core import budget
from ws_widget.core.errors import PuzzleError, listed, plural, quoted, warn, whole_number
from ws_widget.core.words import Spelling
from ws_widget.files.dictionaries import Source, read_source
from ws_widget.ladder.exact import ExactSearch
from ws_widget.ladder.graph import USUAL_LETTERS, Ladder, NumberedGraph


class WordGraph:
    """The ladders of a word list: words, a file's path, "common" or "full".

    Case is ignored, and words come back in lower case. The list may mix lengths; each length
    is linked up on first use. `letters` keeps only the words of that length. `language` says
    how capitals match, where the words do not give that away.
    """

    def __init__(
        self,
        words: Source = "full",
        *,
        letters: int | None = None,
        language: str | Spelling | None = None,
    ) -> None:
        self._groups: dict[int, set[str]] = defaultdict(set)
        self._graphs: dict[int, NumberedGraph] = {}
        entries = read_source(
            words, language.language if isinstance(language, Spelling) else language
        )
        if not isinstance(language, Spelling):
            texts = entries if Spelling().folded(entries) is not entries else ()
            language = Spelling(language=language).for_words(texts)
        self.spelling = language
        skipped = []
        for word in self.spelling.folded(entries):
            if word.isalnum():
                self._groups[len(word)].add(word)
            elif word:
                skipped.append(word)
        if skipped:
            warn(f"Skipped {listed(map(quoted, skipped))}: a rung has only letters and digits.")
        self._groups = dict(self._groups)
        if letters is not None:
            letters = self.word_length(letters)
            self._groups = {letters: self._groups[letters]}

    def __len__(self) -> int:
        return sum(map(len, self._groups.values()))

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(word for group in self._groups.values() for word in group))

    def __contains__(self, word: object) -> bool:
        known = self.spelling.fold(word) if isinstance(word, str) else ""
        return known in self._groups.get(len(known), ())

    def __repr__(self) -> str:
        return f"<WordGraph of {plural(len(self), 'word')}>"

    def neighbours(self, word: str) -> tuple[str, ...]:
        """The words one letter away, in alphabetical order."""
        graph, number = self._locate(word)
        return graph.spell(graph.links[number])

    def components(self) -> list[tuple[str, ...]]:
        """The groups of words that ladders join, largest first."""
        graphs = map(self.numbered, self._groups)
        groups = [each.spell(sorted(part)) for each in graphs for part in set(each.components)]
        return sorted(groups, key=lambda group: (-len(group), group))

    def distances(self, word: str) -> dict[str, int]:
        """The fewest steps to each word that `word` can reach, nearest first."""
        graph, number = self._locate(word)
        rings = enumerate(graph.rings(number))
        return {other: steps for steps, ring in rings for other in graph.spell(sorted(ring))}

    def shortest(self, start: str, end: str) -> Ladder | None:
        """A ladder with the fewest steps, ends included, or None where there is none."""
        graph, first, last = self._ends(start, end)
        route = graph.shortest(first, last)
        return None if route is None else graph.spell(route)

    def all_shortest(self, start: str, end: str, *, limit: int = 100_000) -> list[Ladder]:
        """Every ladder with the fewest steps, in alphabetical order; an error past `limit`."""
        limit = whole_number("limit", limit, 1)
        graph, first, last = self._ends(start, end)
        ladders: list[Ladder] = []
        for route in graph.all_shortest(first, last):
            if len(ladders) == limit:
                raise PuzzleError(
                    f"There are more than {plural(limit, 'shortest ladder')}. Raise limit, or "
                    "use shortest() for one of them."
                )
            ladders.append(graph.spell(route))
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
        rng = budget.seeded_rng(seed)
        given = [word for word in (start, end) if word is not None]
        if not given:
            graph = self.numbered(self.word_length(letters))
            starts = list(range(len(graph.words)))
            rng.shuffle(starts)
            route = ExactSearch(graph, steps, rng, clock).leaving(starts)
            return None if route is None else graph.spell(route)
        graph, first, last = self._ends(given[0], given[-1])
        if letters not in (None, len(graph.words[first])):
            raise PuzzleError(
                f"{quoted(given[0])} does not have {quoted(letters)} letters. Leave letters out."
            )
        search = ExactSearch(graph, steps, rng, clock)
        route = search.joining(first, last) if len(given) == 2 else search.leaving([first])
        return None if route is None else graph.spell(route[::-1] if start is None else route)

    def word_length(self, letters: int | None) -> int:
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

    def numbered(self, letters: int) -> NumberedGraph:
        """The words of one length, as the searches take them."""
        if letters not in self._graphs:
            self._graphs[letters] = NumberedGraph(self._groups.get(letters, ()))
        return self._graphs[letters]

    def _locate(self, word: str) -> tuple[NumberedGraph, int]:
        if not isinstance(word, str):
            raise PuzzleError(f"A word must be text, not {quoted(word)}.")
        known = self.spelling.fold(word)
        if known not in self._groups.get(len(known), ()):
            raise PuzzleError(f"{quoted(word)} is not in the word list. Add it, or pick another.")
        graph = self.numbered(len(known))
        return graph, graph.number[known]

    def _ends(self, start: str, end: str) -> tuple[NumberedGraph, int, int]:
        (graph, first), (other, last) = self._locate(start), self._locate(end)
        if graph is not other:
            raise PuzzleError(
                f"{quoted(start)} and {quoted(end)} differ in length. A step changes one letter "
                "and adds none, so pick ends of the same length."
            )
        return graph, first, last
