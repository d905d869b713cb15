"""One word on a straight run of cells."""

from __future__ import annotations

from typing import NamedTuple

from ws_widget.core.grid import STEPS, Cell, run

_MIRROR = str.maketrans("EW", "WE")


class Placement(NamedTuple):
    """`word` as it stands in the grid, from `start` towards `direction`, on `length` cells."""

    word: str
    start: Cell
    direction: str
    length: int

    @property
    def cells(self) -> tuple[Cell, ...]:
        return run(self.start, self.direction, self.length)

    @property
    def end(self) -> Cell:
        down, right = STEPS[self.direction]
        span = self.length - 1
        return self.start[0] + down * span, self.start[1] + right * span

    def mirrored(self, columns: int) -> Placement:
        """Where it lies once a grid of that width is turned over from left to right."""
        start = self.start[0], columns - 1 - self.start[1]
        return self._replace(start=start, direction=self.direction.translate(_MIRROR))


class Candidate(NamedTuple):
    """A place on offer for a word, where `crossings` of its letters are already in the grid."""

    word: str
    start: Cell
    direction: str
    length: int
    crossings: int

    @property
    def placement(self) -> Placement:
        return Placement(*self[:4])

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.placement.cells

    @property
    def end(self) -> Cell:
        return self.placement.end
