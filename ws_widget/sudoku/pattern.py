"""Which cells are given: symmetries, patterns drawn as text, and those that cannot work."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Set
from functools import cache
from itertools import combinations
from math import isqrt

from ws_widget.core.art import read_art
from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import Cell
from ws_widget.files.disk import read_file
from ws_widget.files.text import decode
from ws_widget.sudoku.geometry import BOX_SHAPES, geometry

_Reflection = Callable[[int, int, int], Cell]
"""From a row, a column and the last row's number to another cell."""

SYMMETRIES: dict[str, tuple[_Reflection, ...]] = {
    "rotational": (lambda r, c, last: (last - r, last - c),),
    "mirror": (lambda r, c, last: (r, last - c),),
    "diagonal": (lambda r, c, last: (c, r),),
    "quarter-turn": (lambda r, c, last: (c, last - r),),
    "double-mirror": (lambda r, c, last: (r, last - c), lambda r, c, last: (last - r, c)),
    "none": (),
}

FEWEST_GIVENS = {4: 4, 6: 8, 9: 17}
"""Exhaustive searches have shown that no Sudoku of each size has fewer."""

_RULE = re.compile(r"[-=+|\s\u2500-\u257f]*[+\u2500-\u257f][-=+|\s\u2500-\u257f]*")
_FILE_NAME = re.compile(r"[^\n]*\.(?:txt|csv|tsv|sdk)", re.IGNORECASE)
_WALL = re.compile(r" ?[|│┃║]")


def orbit(size: int, symmetry: str, cell: int) -> tuple[int, ...]:
    """The cells that are given or left empty together with `cell`."""
    cells = [divmod(cell, size)]
    for row, column in cells:
        images = (image(row, column, size - 1) for image in SYMMETRIES[symmetry])
        cells += [image for image in images if image not in cells]
    return tuple(sorted({row * size + column for row, column in cells}))


@cache
def orbits(size: int, symmetry: str) -> list[tuple[int, ...]]:
    return sorted({orbit(size, symmetry, cell) for cell in range(size * size)})


def read_pattern(source: object) -> tuple[int, frozenset[int]]:
    """The size and the marked cells of text art, a list of its rows, or a file of it."""
    if isinstance(source, list | tuple) and all(isinstance(row, str) for row in source):
        source = "\n".join(source)
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and _FILE_NAME.fullmatch(source)
    ):
        source, _ = decode(read_file(source), None)
    if not isinstance(source, str):
        raise PuzzleError(
            f"pattern must be lines of text art, with X for a given, not {quoted(source)}."
        )
    lines = [_WALL.sub("", line) for line in source.splitlines() if not _RULE.fullmatch(line)]
    if any(map(str.strip, lines)) and "." in source:
        # Dots mark the gaps here, so spaces and blank lines only set the boxes apart.
        lines = [line.replace(" ", "") for line in lines if line.strip()]
    art = read_art("\n".join(lines))
    marks = [mark for row in art for mark in row]
    size = isqrt(len(marks))
    if size not in BOX_SHAPES or size * size != len(marks) or len(art) not in (1, size):
        raise PuzzleError(
            f"The pattern has {plural(len(art), 'row')} of {plural(len(art[0]), 'cell')}. Draw 9 "
            "rows of 9 (or 6 of 6, or 4 of 4), with X for a given and a dot for each other cell."
        )
    return size, frozenset(cell for cell, mark in enumerate(marks) if mark)


def why_never_unique(size: int, cells: Set[int]) -> str:
    """A proof that no digits in `cells` give one solution; empty where none is known."""
    if len(cells) < FEWEST_GIVENS[size]:
        return (
            f"The pattern has {plural(len(cells), 'given')}, and no {size}×{size} Sudoku with "
            f"fewer than {FEWEST_GIVENS[size]} has one solution. Mark more cells."
        )
    shape = geometry(size)
    for name, lines, band in (
        ("Rows", shape.rows, shape.box_rows),
        ("Columns", shape.columns, shape.box_columns),
    ):
        empty = [number for number, line in enumerate(lines) if cells.isdisjoint(line.cells)]
        for one, other in combinations(empty, 2):
            if one // band == other // band:
                return (
                    f"{name} {one + 1} and {other + 1} have no given and cross the same boxes, so "
                    "swapping them always gives a second solution. Mark a cell in one of them."
                )
    return ""
