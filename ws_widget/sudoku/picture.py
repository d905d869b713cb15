"""A Sudoku's boxes, digits and pencil marks as a scene's marks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ws_widget.core.scene import Mark, Point
from ws_widget.sudoku.geometry import Geometry, members

Candidate = tuple[int, int]
"""A cell's index and a digit."""

PENCIL_SIZE = 0.27
_PENCIL_PITCH = 0.29


def box_rules(shape: Geometry) -> list[Mark]:
    near, far = -0.5, shape.size - 0.5
    rows = [near + row for row in range(0, shape.size + 1, shape.box_rows)]
    columns = [near + column for column in range(0, shape.size + 1, shape.box_columns)]
    return [
        *(Mark("rule", "given", ((row, near), (row, far))) for row in rows),
        *(Mark("rule", "given", ((near, column), (far, column))) for column in columns),
    ]


def inks(shape: Geometry, givens: Sequence[int]) -> list[Mark]:
    """Bold givens; any other digit looks written in."""
    given = tuple(shape.cell(cell) for cell in shape.cells if givens[cell])
    entered = tuple(shape.cell(cell) for cell in shape.cells if not givens[cell])
    return [Mark("ink", "given", given), Mark("ink", "entered", entered)]


def pencil_offset(shape: Geometry, digit: int) -> Point:
    """Where a digit is pencilled, from its cell's centre: the cell is laid out as a box is."""
    row, column = divmod(digit - 1, shape.box_columns)
    return (
        round((row - (shape.box_rows - 1) / 2) * _PENCIL_PITCH, 3),
        round((column - (shape.box_columns - 1) / 2) * _PENCIL_PITCH, 3),
    )


def pencil_point(shape: Geometry, candidate: Candidate) -> Point:
    (row, column), (down, right) = shape.cell(candidate[0]), pencil_offset(shape, candidate[1])
    return round(row + down, 3), round(column + right, 3)


def pencil(shape: Geometry, candidates: Iterable[Candidate], role: str = "muted") -> list[Mark]:
    return [
        Mark("label", role, (pencil_point(shape, each),), text=str(each[1]), size=PENCIL_SIZE)
        for each in candidates
    ]


def candidates_in(options: Sequence[int], cells: Iterable[int]) -> list[Candidate]:
    """The pairs in `cells`, where `options` holds a mask of digits for each cell."""
    return [(cell, digit) for cell in cells for digit in members(options[cell])]
