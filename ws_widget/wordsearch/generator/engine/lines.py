"""The grid's one encoding: numbered cells, and all its lines end to end as the bits of an integer.

A *cell* is `row * width + column`, where the width has one spare column, so that a step off the
grid never lands on it. An *axis* is 0 for rows, 1 for columns, and 2 and 3 for the diagonals. A
*heading* is twice the axis, plus one if the word reads backwards. A cell has one *position* on
the lines of each axis. A *spot* is where a word lies: twice its lowest position, plus one if it
reads backwards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from operator import itemgetter
from random import Random

AXES = range(4)
ROWS, DIAGONALS = 0, (2, 3)
GAP = -1  # the cell at the position between two lines
OUT = -1  # the spot of a word that is not in the grid


class _CellMasks(dict[int, int]):
    """The four bits of each cell, made on first use: on a large grid they are megabytes."""

    def __init__(self, positions: list[list[int]]) -> None:
        self._positions = positions

    def __missing__(self, cell: int) -> int:
        across, down, falling, rising = self._positions[cell]
        self[cell] = mask = 1 << across | 1 << down | 1 << falling | 1 << rising
        return mask


class Lines:
    """`starts` masks the positions that a word may take, read forwards and read backwards."""

    def __init__(
        self, columns: int, rows: int, outside: frozenset[int], headings: frozenset[int]
    ) -> None:
        self.columns, self.rows, self.headings = columns, rows, headings
        self.width = width = columns + 1
        self.size = (rows + 1) * width + 1
        self.steps = 1, width, width + 1, width - 1
        self.cells = [c for c in range(rows * width) if c % width < columns and c not in outside]
        self.axes = sorted({heading >> 1 for heading in headings})
        self.cell_at: list[int] = []
        self.axis_at: list[int] = []
        self.positions: list[list[int]] = [[] for _ in range(self.size)]
        self.masks = _CellMasks(self.positions)
        self.longest = 0
        self.on_axis = [self._lay(axis) for axis in AXES]
        self.inside = sum(self.on_axis)
        self.starts = [
            sum(self.on_axis[axis] for axis in AXES if 2 * axis + backwards in headings)
            for backwards in (0, 1)
        ]
        self._from_rows = [self.inside]
        # From a list by cell to a tuple by position. `GAP` picks the last cell, a spare one.
        self.read: Callable[[list[int]], tuple[int, ...]] = itemgetter(*self.cell_at, GAP, GAP)

    def _lay(self, axis: int) -> int:
        step, inside, mask = self.steps[axis], set(self.cells), 0
        for first in self.cells:
            if first - step in inside:
                continue
            start, cell = len(self.cell_at), first
            while cell in inside:
                self.positions[cell].append(len(self.cell_at))
                self.cell_at.append(cell)
                cell += step
            length = len(self.cell_at) - start
            mask |= (1 << length) - 1 << start
            self.cell_at.append(GAP)
            self.axis_at += [axis] * (length + 1)
            if axis in self.axes:
                self.longest = max(self.longest, length)
        return mask

    def spot(self, lowest: int, axis: int, backwards: int) -> int:
        return 2 * self.positions[lowest][axis] + backwards

    def spot_between(self, first: int, last: int, length: int) -> int:
        """The spot of a word whose first and last letters are on these cells."""
        step = abs(last - first) // (length - 1) if length > 1 else self.steps[self.axes[0]]
        return self.spot(min(first, last), self.steps.index(step), int(last < first))

    def heading(self, spot: int) -> int:
        return 2 * self.axis_at[spot >> 1] + (spot & 1)

    def run(self, spot: int, length: int) -> list[int]:
        """A word's cells, lowest first, whichever way it reads."""
        return self.cell_at[spot >> 1 : (spot >> 1) + length]

    def from_row(self, row: int) -> int:
        """The positions of the cells in `row` and below."""
        for done in range(len(self._from_rows) - 1, row):
            cells = range(done * self.width, (done + 1) * self.width)
            mask = sum(self.masks[cell] for cell in cells if self.positions[cell])
            self._from_rows.append(self._from_rows[done] ^ mask)
        return self._from_rows[row]

    @cached_property
    def symmetries(self) -> list[dict[int, int]]:
        """Where each cell goes, for each flip and turn that keeps the grid's outline."""
        images = []
        for turned, down, across in list(product((False, True), repeat=3))[1:]:
            image = {}
            for cell in self.cells:
                row, column = divmod(cell, self.width)
                row = self.rows - 1 - row if down else row
                column = self.columns - 1 - column if across else column
                image[cell] = column * self.width + row if turned else row * self.width + column
            if (self.rows == self.columns or not turned) and sorted(image.values()) == self.cells:
                images.append(image)
        return images


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, highest first."""
    while mask:
        position = mask.bit_length() - 1
        yield position
        mask ^= 1 << position


def any_bit(mask: int, rng: Random) -> int:
    """The position of a set bit, each as likely as the next."""
    skip, position = int(rng.random() * mask.bit_count()), 0
    while (half := mask.bit_length() >> 1) > 0:
        low = mask & (1 << half) - 1
        if skip < (count := low.bit_count()):
            mask = low
        else:
            mask, skip, position = mask >> half, skip - count, position + half
    return position


def some_bits(mask: int, most: int, rng: Random) -> list[int]:
    """The positions of the set bits, or of a random stretch of at most `most` of them."""
    if mask.bit_count() > most:
        mask &= (2 << any_bit(mask, rng)) - 1
    positions: list[int] = []
    while mask and len(positions) < most:
        positions.append(position := mask.bit_length() - 1)
        mask ^= 1 << position
    return positions
