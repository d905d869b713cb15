"""A bent-path puzzle's answer, or every word on a board, as `ws-widget solve` gives it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ws_widget.core.errors import plural
from ws_widget.core.grid import Cell
from ws_widget.core.kind import Answer
from ws_widget.files.puzzle_text import read_puzzle_text
from ws_widget.wordpath.puzzle import Draft
from ws_widget.wordpath.solver import find_all, score

# A longer list is taken as a dictionary, of which most words are not expected on the board.
_MOST_LISTED = 1000


def answer(
    puzzle: Draft | str, *, words: str | Sequence[str] | None = None, neighbours: int = 8
) -> Answer:
    if isinstance(puzzle, Draft):
        return _described(puzzle.paths, list(puzzle.unplaced), puzzle.light)
    grid, listed, *_ = read_puzzle_text(puzzle, square=True)
    words = (listed or "full") if words is None else words
    if isinstance(words, str):
        return _described(find_all(grid, words, neighbours=neighbours), [], None)
    paths = find_all(grid, words, neighbours=neighbours, min_length=1)
    missing = [] if len(words) > _MOST_LISTED else [word for word in words if word not in paths]
    return _described(paths, missing, None)


def _described(
    paths: Mapping[str, Sequence[Cell]], missing: list[str], light: str | None
) -> Answer:
    width, points = max(map(len, paths), default=0), score(paths)
    lines = [
        f"{word.upper():{width}}  " + " ".join(f"r{row + 1}c{column + 1}" for row, column in cells)
        for word, cells in paths.items()
    ]
    lines += ["", f"{plural(len(paths), 'word')}, {plural(points, 'point')}"]
    lines += [f"Light: {light}"] * bool(light) + [f"Missing: {', '.join(missing)}"] * bool(missing)
    data = {"light": light, "paths": dict(paths), "score": points, "missing": missing}
    return Answer("\n".join(lines).lstrip(), data, not missing)
