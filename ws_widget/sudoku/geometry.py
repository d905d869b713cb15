"""The rows, columns and boxes of a grid. Inside the package a cell is its index, row by row."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ws_widget.core.grid import Cell
from ws_widget.core.wording import Wording, translatable

ENGLISH = Wording()

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""A box's rows and columns, by the grid's size."""

_BOX_NAMES = (
    (
        translatable("the top left box"),
        translatable("the top middle box"),
        translatable("the top right box"),
    ),
    (
        translatable("the middle left box"),
        translatable("the centre box"),
        translatable("the middle right box"),
    ),
    (
        translatable("the bottom left box"),
        translatable("the bottom middle box"),
        translatable("the bottom right box"),
    ),
)
_ROW, _COLUMN = translatable("row {number}"), translatable("column {number}")


def mask_of(numbers: Iterable[int]) -> int:
    """A set of cells or digits as the bits of an int."""
    return sum({1 << number for number in numbers})


def members(mask: int) -> list[int]:
    """The inverse of `mask_of`, in rising order."""
    numbers = []
    while mask:
        lowest = mask & -mask
        numbers.append(lowest.bit_length() - 1)
        mask ^= lowest
    return numbers


class Unit(NamedTuple):
    """A row, column or box: cells that hold every digit once."""

    template: str
    number: int
    cells: tuple[int, ...]
    mask: int

    @property
    def name(self) -> str:
        return self.said(ENGLISH)

    def said(self, say: Wording) -> str:
        return say(self.template, number=self.number + 1)


class Geometry:
    """All that depends on the size alone. `sees[cell]` is `peers[cell]` as a mask."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.box_rows, self.box_columns = BOX_SHAPES[size]
        self.digits = range(1, size + 1)
        self.cells = range(size * size)
        self.rows = tuple(self._block(_ROW, n, n, 0, 1, size) for n in range(size))
        self.columns = tuple(self._block(_COLUMN, n, 0, n, size, 1) for n in range(size))
        self.boxes = tuple(map(self._box, range(size)))
        self.lines = self.rows + self.columns
        self.units = self.boxes + self.lines
        self.units_of = [[unit for unit in self.units if cell in unit.cells] for cell in self.cells]
        self.peers = [
            sorted({peer for unit in units for peer in unit.cells} - {cell})
            for cell, units in enumerate(self.units_of)
        ]
        self.sees = [mask_of(peers) for peers in self.peers]
        self.crossing = {
            unit: [other for other in self.units if 1 < (unit.mask & other.mask).bit_count() < size]
            for unit in self.units
        }

    def cell(self, index: int) -> Cell:
        return divmod(index, self.size)

    def index(self, cell: Cell) -> int:
        return cell[0] * self.size + cell[1]

    def label(self, index: int) -> str:
        """The short name that Sudoku players use: r4c7."""
        row, column = self.cell(index)
        return f"r{row + 1}c{column + 1}"

    def seeing_all(self, cells: int) -> int:
        """The cells that share a unit with every one of `cells`."""
        common = (1 << len(self.cells)) - 1
        for cell in members(cells):
            common &= self.sees[cell]
        return common

    def _box(self, number: int) -> Unit:
        bands, stacks = self.size // self.box_rows, self.size // self.box_columns
        band, stack = divmod(number, stacks)
        name = _BOX_NAMES[band * 2 // (bands - 1)][stack * 2 // (stacks - 1)]
        top, left = band * self.box_rows, stack * self.box_columns
        return self._block(name, number, top, left, self.box_rows, self.box_columns)

    def _block(self, name: str, number: int, top: int, left: int, rows: int, columns: int) -> Unit:
        cells = tuple((top + r) * self.size + left + c for r in range(rows) for c in range(columns))
        return Unit(name, number, cells, mask_of(cells))


@cache
def geometry(size: int) -> Geometry:
    return Geometry(size)
