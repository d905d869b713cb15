"""What a designer wants to know of a ladder: the words that fit, and the other solutions."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from ws_widget.core.budget import Clock
from ws_widget.core.errors import GaveUp, plural, whole_number
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.routes import Routes
from ws_widget.ladder.words import one_apart

MOST_COUNTED = 10_000
_SECONDS_TO_FIT = 0.1
_WORDS_TRIED = 300


@dataclass(frozen=True)
class Analysis:
    """`solutions` counts the ladders that would win, the designer's among them.

    It stops at 10,000 or where counting is slow, and `is_exact` is then false. `shortest` is a
    ladder between the ends with the fewest steps. Both wait for the two ends to be chosen.
    """

    steps: int
    solutions: int = 0
    is_exact: bool = False
    shortest: Ladder | None = None

    @property
    def has_shorter(self) -> bool:
        return self.shortest is not None and len(self.shortest) <= self.steps

    def __str__(self) -> str:
        count = f"{'' if self.is_exact else 'at least '}{plural(self.solutions, 'solution')}"
        shorter = " ".join(self.shortest) if self.shortest and self.has_shorter else "none"
        return f"{count} in {plural(self.steps, 'step')}; a shorter ladder: {shorter}"

    def __repr__(self) -> str:
        return f"<Analysis: {self}>"


def analyse(ladder: Draft | Puzzle) -> Analysis:
    """How many solutions a puzzle or draft has, and whether a shorter ladder joins its ends."""
    draft = Draft.of(ladder) if isinstance(ladder, Puzzle) else ladder
    if not (draft.start and draft.end):
        return Analysis(draft.steps)
    words, ends = draft.vocabulary, (draft.start, draft.end)
    asked = [word if word in ends or word in draft.clues else "" for word in draft.rows]
    graph = words.graph(words.accepted).numbered(draft.letters)
    solutions, is_exact = Routes(graph, asked, words.accepted).count(MOST_COUNTED)
    return Analysis(draft.steps, solutions, is_exact, min(shortest(draft), key=len, default=None))


def shortest(draft: Draft) -> list[Ladder]:
    """A shortest ladder between the ends in familiar words, and one in any that are suitable."""
    words = draft.vocabulary
    graph = words.graph(words.accepted).numbered(draft.letters)
    start, end, found = graph.number[draft.start], graph.number[draft.end], []
    for allowed in (words.familiar, words.suitable):
        rings: list[set[int]] = []
        for ring in graph.rings(end, set(map(graph.number.__getitem__, allowed))):
            if start in ring:
                found.append(graph.spell(graph.descend(start, rings)))
                break
            rings.append(ring)
    return found


def routes(draft: Draft, rows: Ladder) -> Routes:
    """The ladders with the words of `rows`, which are the draft's, and suitable ones between."""
    words = draft.vocabulary
    return Routes(words.graph(words.accepted).numbered(draft.letters), rows, words.suitable)


def can_finish(draft: Draft, rows: Ladder) -> bool:
    """False only where that is proved."""
    try:
        return bool(routes(draft, rows).any(Random(0), Clock(_SECONDS_TO_FIT, "")))
    except GaveUp:
        return True


def read_row(draft: Draft, row: object) -> int:
    """From 0 for the start; -1 is the end."""
    return whole_number("The row", row, -draft.steps - 1, draft.steps) % (draft.steps + 1)


def choices(draft: Draft, row: int) -> Ladder:
    """The words for `row` with which the ladder can still be finished, the familiar ones first."""
    row = read_row(draft, row)
    ways = routes(draft, (*draft.rows[:row], "", *draft.rows[row + 1 :]))
    return tuple(word for word in _ranked(draft, ways, row) if ways.through(row, word))


def route_map(draft: Draft, most: int) -> list[list[str]]:
    """Up to `most` words a row, each on a ladder between the ends that is wholly among them.

    Those that suit the chosen rungs come first.
    """
    shown: list[dict[str, None]] = [{word: None} if word else {} for word in draft.rows]
    ends = (draft.start, *[""] * (draft.steps - 1), draft.end)
    if not any(draft.rows):
        return [[] for _ in shown]

    def order(row: int, word: str) -> tuple[bool, bool]:
        return word not in shown[row], word not in draft.vocabulary.familiar

    for rows in dict.fromkeys((draft.rows, ends if any(ends) else draft.rows)):
        ways = routes(draft, rows)
        waiting = [iter(_ranked(draft, ways, row)) for row in range(len(rows))]
        # The rows take turns, so that the first does not use up the room of the rest.
        for _ in range(_WORDS_TRIED // len(rows)):
            for row, words in enumerate(waiting):
                word = next(words, "")
                if word and word not in shown[row] and len(shown[row]) < most:
                    ladder = ways.through(row, word, order)
                    pairs = list(zip(shown, ladder or (), strict=False))
                    if all(each in held or len(held) < most for held, each in pairs):
                        for held, each in pairs:
                            held[each] = None
    return _untangled([sorted(held) for held in shown])


def _untangled(rows: list[list[str]]) -> list[list[str]]:
    """Each word goes near the middle of those that it is joined to, so that few links cross."""
    downwards = list(pairwise(range(len(rows))))
    for beside, row in [*downwards, *((b, a) for a, b in reversed(downwards)), *downwards]:
        places = {
            word: [at for at, other in enumerate(rows[beside]) if one_apart(word, other)] or [0]
            for word in rows[row]
        }
        rows[row] = sorted(places, key=lambda word: sum(places[word]) / len(places[word]))
    return rows


def _ranked(draft: Draft, ways: Routes, row: int) -> list[str]:
    return sorted(ways.options(row), key=lambda word: word not in draft.vocabulary.familiar)
