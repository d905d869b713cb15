"""The size of a bent-path grid: chosen, or checked by counting."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ws_widget.core.errors import Impossible, PuzzleError, plural, whole_number
from ws_widget.core.grid import Cell
from ws_widget.core.words import Tiles

LARGEST_SIDE = 25
_FILLED_BY_WORDS = 0.72
_LETTERS_A_SHARE = 14


class Size(NamedTuple):
    """`cells` may fall short of the rectangle: the last row, or `upright` column, is then cut."""

    columns: int
    rows: int
    cells: int
    upright: bool = False

    def zigzag(self) -> list[Cell]:
        """The cells as one path, whose last line runs from the top or the left."""
        lines, length = (self.columns, self.rows) if self.upright else (self.rows, self.columns)
        path = [
            (line, at if (lines - line) % 2 else length - 1 - at)
            for line in range(lines)
            for at in range(length)
        ]
        return [(b, a) if self.upright else (a, b) for a, b in path[: self.cells]]


def choose_size(
    words: Sequence[Tiles], light: int | None, tiling: bool, columns: int | None, rows: int | None
) -> Size:
    """`light` is the number of free cells wanted, or None for filler."""
    if columns is not None:
        columns = whole_number("columns", columns, 1, LARGEST_SIDE)
    if rows is not None:
        rows = whole_number("rows", rows, 1, LARGEST_SIDE)
    letters = sum(map(len, words))
    most = letters + (light or 0)
    if columns and rows:
        size = Size(columns, rows, columns * rows)
        _check(words, light, tiling, size)
        return size
    if most > LARGEST_SIDE * (columns or rows or LARGEST_SIDE):
        raise PuzzleError(
            f"{plural(most, 'letter')} need more than {LARGEST_SIDE} cells a side. Use fewer "
            "words, or give both columns and rows to make words share cells."
        )
    if light is None:
        across, down = _around(math.ceil(letters / _FILLED_BY_WORDS), columns, rows)
        return Size(across, down, across * down)
    spare = 0 if tiling else min(letters // _LETTERS_A_SHARE, (letters - _fewest_cells(words)) // 4)
    sides = range(1, LARGEST_SIDE + 1)
    whole = [
        Size(across, down, across * down)
        for across in ([columns] if columns else sides)
        for down in ([rows] if rows else sides)
        if 0 <= most - across * down <= spare
        and (columns or rows or across <= down <= 1.5 * across)
    ]
    if whole:
        return min(whole, key=lambda size: (abs(size.rows - size.columns), -size.cells))
    return Size(*_around(most, columns, rows), most, upright=rows is not None)


def _around(cells: int, columns: int | None, rows: int | None) -> tuple[int, int]:
    """The columns and rows of a rectangle with about `cells` cells, near square if it is free."""
    columns = columns or (math.ceil(cells / rows) if rows else round(math.sqrt(cells)))
    columns = min(columns, LARGEST_SIDE)
    return columns, rows or min(math.ceil(cells / columns), LARGEST_SIDE)


def _fewest_cells(words: Sequence[Tiles]) -> int:
    """The cells needed if every letter were shared that could be."""
    needed: Counter[str] = Counter()
    for word in words:
        needed |= Counter(word)
    return needed.total()


def _check(words: Sequence[Tiles], light: int | None, tiling: bool, size: Size) -> None:
    letters, room = sum(map(len, words)), size.cells - (light or 0)
    grid = f"{size.columns}×{size.rows}"
    beside = " beside the light" if light else ""
    have = f"a {grid} grid has {plural(max(room, 0), 'cell')} for them{beside}"
    way_out = "or leave out columns and rows"
    if light is not None and letters < room:
        raise Impossible(
            f"The words have {plural(letters, 'letter')}, and {have}. "
            f"Add {plural(room - letters, 'letter')}, {way_out}."
        )
    if tiling and letters > room:
        raise Impossible(
            f"The words have {plural(letters, 'letter')}, and {have}. "
            f"Drop {plural(letters - room, 'letter')}, {way_out}."
        )
    if (fewest := _fewest_cells(words)) > room:
        raise Impossible(
            f"The words need {plural(fewest, 'cell')} even if they share all they can, and "
            f"{have}. Use a larger grid, {way_out}."
        )
