"""The rows, columns and boxes of a grid. Inside the package a cell is its index, row by row."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ws_widget.core.grid import Cell

BOX_SHAPES = {4: (2, 2), 6: (2, 3), 9: (3, 3)}
"""A box's rows and columns, by the grid's size."""

_BANDS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_STACKS = {2: ("left", "right"), 3: ("left", "middle", "right")}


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

    name: str
    cells: tuple[int, ...]
    mask: int


class Geometry:
    """All that depends on the size alone. `sees[cell]` is `peers[cell]` as a mask."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.box_rows, self.box_columns = BOX_SHAPES[size]
        self.digits = range(1, size + 1)
        self.cells = range(size * size)
        self.rows = tuple(self._block(f"row {n + 1}", n, 0, 1, size) for n in range(size))
        self.columns = tuple(self._block(f"column {n + 1}", 0, n, size, 1) for n in range(size))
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
        place = f"{_BANDS[bands][band]} {_STACKS[stacks][stack]}".replace("middle middle", "centre")
        top, left = band * self.box_rows, stack * self.box_columns
        return self._block(f"the {place} box", top, left, self.box_rows, self.box_columns)

    def _block(self, name: str, top: int, left: int, rows: int, columns: int) -> Unit:
        cells = tuple((top + r) * self.size + left + c for r in range(rows) for c in range(columns))
        return Unit(name, cells, mask_of(cells))


@cache
def geometry(size: int) -> Geometry:
    return Geometry(size)
