"""Cells, directions and rows of tiles."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number

Cell = tuple[int, int]
Grid = tuple[tuple[str, ...], ...]

BLANK = "."
OUTSIDE = "#"
PUNCTUATION = frozenset("!?¡¿'’-–:,&@*…")
"""Marks of a hidden message that some published grids give a cell. No word crosses one."""
MAX_SIDE = 100

# Clockwise from north, as (row step, column step).
STEPS: dict[str, Cell] = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}
DIRECTIONS = tuple(STEPS)
DIRECTION_PRESETS: dict[str, tuple[str, ...]] = {
    "right and down": ("E", "S"),
    "forwards": ("NE", "E", "SE", "S"),
    "straight": ("N", "E", "S", "W"),
    "diagonal": ("NE", "SE", "SW", "NW"),
    "all": DIRECTIONS,
}


def read_direction(name: object) -> str:
    if isinstance(name, str) and name.upper() in STEPS:
        return name.upper()
    raise PuzzleError(f"{quoted(name)} is not a direction. Use one of {', '.join(DIRECTIONS)}.")


def read_directions(choice: str | Iterable[str]) -> tuple[str, ...]:
    """Compass names, clockwise, from a preset's name, "E, S" or a collection of names."""
    if isinstance(choice, str):
        spaced = choice.lower().replace("-", " ").replace("_", " ").strip()
        choice = DIRECTION_PRESETS.get(spaced) or choice.replace(",", " ").split()
    names = {str(name).upper() for name in choice} if isinstance(choice, Iterable) else set()
    if not names or not names <= STEPS.keys():
        raise PuzzleError(
            f"directions must be some of {', '.join(DIRECTIONS)} or a preset, not "
            f"{quoted(choice)}. The presets are {listed(map(repr, DIRECTION_PRESETS))}."
        )
    return tuple(name for name in DIRECTIONS if name in names)


def read_cell(cell: object, columns: int, rows: int) -> Cell:
    if not isinstance(cell, tuple | list) or len(cell) != 2:
        raise PuzzleError(f"A cell is (row, column), counted from 0, not {quoted(cell)}.")
    return (
        whole_number("A cell's row", cell[0], 0, rows - 1),
        whole_number("A cell's column", cell[1], 0, columns - 1),
    )


def run(start: Cell, direction: str, length: int) -> tuple[Cell, ...]:
    """The cells of a straight line."""
    (row, column), (down, right) = start, STEPS[direction]
    return tuple([(row + i * down, column + i * right) for i in range(length)])


def heading(start: Cell, end: Cell) -> tuple[str, int]:
    """The direction and length of the straight run from `start` to `end`."""
    down, right = end[0] - start[0], end[1] - start[1]
    span = max(abs(down), abs(right))
    if span == 0:
        return "E", 1
    for direction, step in STEPS.items():
        if (step[0] * span, step[1] * span) == (down, right):
            return direction, span + 1
    raise PuzzleError(f"{start} and {end} do not share a row, a column or a diagonal.")


def cell_name(cell: Cell) -> str:
    """A cell as people count it, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def row_strings(grid: Sequence[Sequence[str]]) -> list[str]:
    """One string a row; tiles are spaced only where some tile has several characters."""
    gap = " " if any(len(tile) > 1 for row in grid for tile in row) else ""
    return [gap.join(row) for row in grid]


def split_rows(rows: Sequence[str], columns: int) -> Grid:
    """The inverse of `row_strings`."""
    return tuple(tuple(row.split(" ") if " " in row or columns == 1 else row) for row in rows)
