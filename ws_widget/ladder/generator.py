"""Setting ladder puzzles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from itertools import chain, combinations_with_replacement, islice, pairwise
from random import Random

from ws_widget import dictionary
from ws_widget.core import budget
from ws_widget.core.errors import Impossible, PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.words import text_items
from ws_widget.files.dictionaries import Source
from ws_widget.ladder.exact import between
from ws_widget.ladder.graph import USUAL_LETTERS, Ladder
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.reading import with_dictionary
from ws_widget.ladder.routes import Routes
from ws_widget.ladder.solver import WordGraph
from ws_widget.ladder.words import (
    FEWEST_STEPS,
    MOST_LETTERS,
    MOST_STEPS,
    USUAL_STEPS,
    RungWords,
    check_allowed,
    check_words,
    read_banned,
    read_clues,
    read_rung,
    shown,
)

_STARTS_WEIGHED = 24
_LENGTHS_TRIED = 12


def generate(
    steps: int | None = None,
    *,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    via: Iterable[str] = (),
    clues: Mapping[str, str] | None = None,
    words: Source | None = None,
    banned: Source = (),
    language: str | None = None,
    free_length: bool = False,
    title: str = "",
    author: str = "",
    seed: int | None = None,
    time_limit: float = 30,
) -> Puzzle:
    """A ladder puzzle of `steps` steps: five, or the fewest possible where both ends are given.

    It is set from common words of `letters` letters (four) and accepts the full dictionary,
    or uses `words` for both. It passes through the words of `via` in order, and through each word
    of `clues`. Free ends are chosen so that no shorter ladder joins them, where the words allow
    it. Raises Impossible where no ladder exists, and GaveUp at `time_limit`.
    """
    if steps is not None:
        steps = whole_number("steps", steps, FEWEST_STEPS, MOST_STEPS)
    rng = budget.seeded_rng(seed, steps or USUAL_STEPS)
    clock = budget.Clock(time_limit, "setting a ladder")
    stops = text_items("via", via or ())
    draft = with_dictionary(
        Draft(title=title, author=author, free_length=free_length),
        words,
        language,
        [start, end, *stops, *(clues if isinstance(clues, Mapping) else ())],
    )
    spelling, own_clues = draft.spelling, read_clues({} if clues is None else clues, draft.spelling)
    first, last = ("" if word is None else read_rung(word, spelling) for word in (start, end))
    if first and first == last:
        raise PuzzleError(f"Both ends are {shown(first, spelling)}. Pick two different words.")
    stops = [read_rung(word, spelling) for word in stops]
    # A set has no order to keep.
    stops, loose = ([], sorted(stops)) if isinstance(via, Set) else (stops, [])
    loose += [read_rung(word, spelling) for word in own_clues]
    stops = stops[stops[:1] == [first] : len(stops) - (stops[-1:] == [last])]
    loose = [word for word in dict.fromkeys(loose) if word not in (first, last, *stops)]
    own = [word for word in (first, last, *stops, *loose) if word]
    check_words(own)
    draft = replace(
        draft,
        letters=_word_length(draft, letters, own),
        clues={**draft.clues, **own_clues},
        banned=read_banned(banned, spelling),
    )
    check_allowed(own, draft.banned)
    setter = _Setter(draft, own, rng, clock, time_limit)
    if stops or loose:
        solution = setter.through(first, stops, loose, last, steps)
    elif first and last:
        solution = setter.joining(first, last, steps)
    else:
        solution = setter.leaving(first or last, steps or USUAL_STEPS)[:: -1 if last else 1]
    return replace(draft, rows=solution).finished(with_design=False)


def complete(draft: Draft, seed: int | None, time_limit: float) -> Ladder:
    """A whole ladder that keeps the locked words in their rows."""
    rows = tuple(word if word in draft.locked else "" for word in draft.rows)
    clock = budget.Clock(time_limit, "setting a ladder")
    draft = replace(draft, rows=rows)
    setter = _Setter(draft, rows, budget.seeded_rng(seed, draft.steps), clock, time_limit)
    if not any(rows[1:-1]) and not (draft.start and draft.end):
        return setter.leaving(draft.start or draft.end, draft.steps)[:: -1 if draft.end else 1]
    for allowed in setter.tiers:
        if ladder := setter.around(rows, allowed):
            return ladder
    raise Impossible(
        f"No ladder of {draft.steps} steps in clean words has {setter.named(rows)} in these rows. "
        "Change the number of steps, or unlock a word."
    )


def _word_length(draft: Draft, letters: int | None, own: Sequence[str]) -> int:
    if own and letters not in (None, len(own[0])):
        raise PuzzleError(
            f"{shown(own[0], draft.spelling)} does not have {quoted(letters)} letters. "
            "Leave letters out."
        )
    letters = len(own[0]) if own else letters
    if draft.words is None:
        return whole_number(
            "letters", USUAL_LETTERS if letters is None else letters, 1, MOST_LETTERS
        )
    return WordGraph(draft.words, language=draft.spelling).word_length(letters)


class _Setter:
    """Each search tries the familiar words first, and then all that are suitable."""

    def __init__(
        self, draft: Draft, own: Iterable[str], rng: Random, clock: budget.Clock, seconds: float
    ) -> None:
        # Whoever wrote a word's clue chose that word, though not if it is outright rude.
        doubtful = draft.vocabulary.accepted.intersection(draft.clues) - draft.vocabulary.suitable
        clued = (
            w
            for w in doubtful
            if draft.spelling.tiles(w) not in dictionary.forbidden(draft.spelling)
        )
        self.words: RungWords = draft.vocabulary.with_own((*own, *clued))
        self.tiers = list(dict.fromkeys((self.words.familiar, self.words.suitable)))
        self.letters, self.rng, self.clock, self.seconds = draft.letters, rng, clock, seconds
        self.accepted = self.words.graph(self.words.accepted).numbered(draft.letters)

    def named(self, words: Iterable[str]) -> str:
        return listed(shown(word, self.words.spelling) for word in words if word)

    def joining(self, start: str, end: str, steps: int | None) -> Ladder:
        ends = f"{self.named([start])} to {self.named([end])}"
        graphs = list(map(self.words.graph, self.tiers))
        shortest = next(filter(None, (graph.shortest(start, end) for graph in graphs)), None)
        if shortest is None:
            raise Impossible(f"No ladder of clean words leads from {ends}. Pick another end.")
        steps = steps or max(len(shortest) - 1, FEWEST_STEPS)
        for graph in graphs:
            if ladder := graph.exact(steps, start=start, end=end, time_limit=self.seconds):
                return ladder
        advice = (
            f"Try {len(shortest) - 1}." if len(shortest) > FEWEST_STEPS else "Pick another end."
        )
        raise Impossible(
            f"No ladder of clean words leads from {ends} in exactly {steps} steps. {advice}"
        )

    def leaving(self, given: str, steps: int) -> Ladder:
        """A ladder from the `given` word, or for "" from the best of some drawn by lot."""
        graph = self.words.graph(self.words.familiar)
        groups = [group for group in graph.components() if len(group) > steps]
        starts = [word for group in groups for word in group if given in ("", word)]
        self.rng.shuffle(starts)
        pairs = [self._best_end(graph, start, steps) for start in starts[:_STARTS_WEIGHED]]
        for _, start, end in sorted(pairs, key=lambda pair: pair[0], reverse=True):
            if ladder := graph.exact(steps, start=start, end=end, time_limit=self.seconds):
                return ladder
        for each in map(self.words.graph, self.tiers) if given else [graph] * bool(starts):
            if ladder := each.exact(steps, start=given or None, time_limit=self.seconds):
                return ladder
        where = f"reaches {self.named([given])}" if given else "exists in the words to set it from"
        raise Impossible(
            f"No ladder of {plural(steps, 'step')} {where}. Ask for fewer steps or shorter words, "
            "or give more words."
        )

    def _best_end(
        self, words: WordGraph, start: str, steps: int
    ) -> tuple[tuple[int, ...], str, str]:
        """How good a puzzle the best end for `start` makes, and the two words."""
        self.clock.check()
        graph = words.numbered(self.letters)
        *_, farthest = islice(graph.rings(graph.number[start]), steps + 1)
        ends = list(graph.spell(sorted(farthest)))
        self.rng.shuffle(ends)
        rings = list(islice(self.accepted.rings(self.accepted.number[start]), steps))
        end = max(ends, key=lambda end: self._merit(start, end, rings, steps))
        return self._merit(start, end, rings, steps), start, end

    def _merit(self, start: str, end: str, rings: list[set[int]], steps: int) -> tuple[int, int]:
        """Good ends have no short cut between them, few letters in common, and no endings."""
        number = self.accepted.number[end]
        fewest = next((at for at, ring in enumerate(rings) if number in ring), steps)
        inflected = sum(word.endswith(("s", "ed")) for word in (start, end))
        return fewest, sum(a != b for a, b in zip(start, end, strict=True)) - inflected

    def around(self, rows: Ladder, allowed: Set[str]) -> Ladder | None:
        """A ladder with these words in these rows. Open ends are the best of some drawn by lot."""
        routes, steps = Routes(self.accepted, rows, allowed), len(rows) - 1
        best = routes.any(self.rng, self.clock)
        if best is None or (rows[0] and rows[-1]):
            return best

        def merit(ladder: Ladder) -> tuple[int, int]:
            rings = list(islice(self.accepted.rings(self.accepted.number[ladder[0]]), steps))
            return self._merit(ladder[0], ladder[-1], rings, steps)

        others = (routes.any(self.rng, self.clock) for _ in range(_STARTS_WEIGHED))
        return max([best, *filter(None, others)], key=merit)

    def through(
        self, start: str, via: list[str], loose: list[str], end: str, steps: int | None
    ) -> Ladder:
        """A ladder that passes the words of `via` in order, and the `loose` ones in any."""
        fewest = None
        for allowed in self.tiers:
            distances = {word: self.words.graph(allowed).distances(word) for word in (*via, *loose)}
            if not self._can_pass(start, distances, end, allowed):
                continue
            plans = [
                (stops, _gaps(start, stops, end, distances, stops[0] in via, stops[-1] in via))
                for stops in _orders(start, via, loose, end, distances)
            ]
            fewest = max(min(sum(gaps) for _, gaps in plans), FEWEST_STEPS)
            least = steps or (fewest if start and end else max(fewest, USUAL_STEPS))
            lengths = [*range(least, least + _LENGTHS_TRIED), *range(least - 1, fewest - 1, -1)]
            for length in [steps] if steps else (n for n in lengths if n <= MOST_STEPS):
                for stops, gaps in plans:
                    for rows in _spacings(start, stops, end, gaps, length):
                        if ladder := self.around(rows, allowed):
                            return ladder
        way = "".join(
            f" {part} {self.named(words)}"
            for part, words in (("from", [start]), ("through", via + loose), ("to", [end]))
            if any(words)
        )
        advice = "Pick other words."
        if fewest and steps and steps < fewest:
            advice = f"It takes at least {fewest}."
        if loose:
            advice += " Each word of clues must be on the ladder; words={word: clue} need not."
        length = f" in exactly {steps} steps" if steps else ""
        raise Impossible(f"No ladder of clean words leads{way}{length}. {advice}")

    def _can_pass(
        self, start: str, distances: Mapping[str, Mapping[str, int]], end: str, allowed: Set[str]
    ) -> bool:
        """Whether the stops are all joined, and none lies where a ladder cannot come back from."""
        reached = next(iter(distances.values()))
        if not all(word in reached for word in (start, *distances, end) if word):
            return False
        if not (start and end):
            return True
        number = self.accepted.number
        usable = between(
            self.accepted, number[start], number[end], set(map(number.__getitem__, allowed))
        )
        return all(number[word] in usable for word in distances)


_Distances = Mapping[str, Mapping[str, int]]


def _gaps(start: str, stops: Ladder, end: str, distances: _Distances, *inner: bool) -> list[int]:
    """The fewest steps before, between and after the stops. Only an `inner` one is no end."""
    first = distances[stops[0]][start] if start else int(inner[0])
    last = distances[stops[-1]][end] if end else int(inner[1])
    return [first, *(distances[a][b] for a, b in pairwise(stops)), last]


def _orders(
    start: str, via: list[str], loose: list[str], end: str, distances: _Distances
) -> list[Ladder]:
    """The loose words in the order given, and each put in where it adds the fewest steps."""
    cheapest = tuple(via)
    for word in loose:
        options = ((*cheapest[:at], word, *cheapest[at:]) for at in range(len(cheapest), -1, -1))
        cheapest = min(options, key=lambda o: sum(_gaps(start, o, end, distances, False, False)))
    return list(dict.fromkeys([(*via, *loose), cheapest]))


def _spacings(start: str, stops: Ladder, end: str, gaps: list[int], steps: int) -> Iterator[Ladder]:
    """Each way to set the stops in the rows of a ladder, beginning with the most even."""
    if (spare := steps - sum(gaps)) < 0:
        return
    # Steps beyond an open end make a better puzzle than a detour does.
    places = [at for at, word in ((0, start), (len(stops), end)) if not word] or range(len(gaps))
    even = tuple(sorted(places[at % len(places)] for at in range(spare)))
    for extra in chain([even], combinations_with_replacement(range(len(gaps)), spare)):
        rows, row = [start, *[""] * (steps - 1), end], 0
        for at, stop in enumerate(stops):
            row += gaps[at] + extra.count(at)
            rows[row] = stop
        yield tuple(rows)
