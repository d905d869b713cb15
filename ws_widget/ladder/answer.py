"""A puzzle's ladder, or one between two words, as `ws-widget solve` gives it."""

from __future__ import annotations

from collections.abc import Sequence

from ws_widget.core.errors import Impossible, PuzzleError
from ws_widget.core.kind import Answer
from ws_widget.dictionary import unsuitable
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.reading import read_text
from ws_widget.ladder.solver import WordGraph


def answer(
    puzzle: Puzzle | Draft | str | None,
    *,
    start: str | None = None,
    end: str | None = None,
    steps: int | None = None,
    words: str | Sequence[str] = "full",
) -> Answer:
    if puzzle is not None:
        if (start, end, steps, words) != (None, None, None, "full"):
            raise PuzzleError("A ladder's file has its own ends and steps. Give one or the other.")
        if isinstance(puzzle, Draft):
            puzzle = puzzle.finished()
        return _described((read_text(puzzle) if isinstance(puzzle, str) else puzzle).solution)
    if start is None or end is None:
        raise PuzzleError("Name a puzzle's file, or the ends of a ladder with --start and --end.")
    listed = WordGraph(words)
    ends = {listed.spelling.fold(start), listed.spelling.fold(end)}
    graph = WordGraph(set(listed) - (unsuitable(listed.spelling) - ends), language=listed.spelling)
    rungs = (
        graph.shortest(start, end) if steps is None else graph.exact(steps, start=start, end=end)
    )
    if rungs is None:
        raise Impossible(f"No such ladder of clean words joins {start} and {end}. Try other words.")
    return _described(rungs)


def _described(rungs: Sequence[str]) -> Answer:
    return Answer("\n".join(rungs), {"ladder": rungs, "steps": len(rungs) - 1})
