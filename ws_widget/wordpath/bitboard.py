"""A grid as bitboards: a set of cells is one integer, and a step from them all a few shifts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, STEPS, Cell, Grid, read_cell
from ws_widget.core.words import Spelling, matched
from ws_widget.files import grid as files
from ws_widget.files.grid import GridLike as GridLike

Path = tuple[Cell, ...]


def read_grid(grid: GridLike, spelling: Spelling | None = None) -> Grid:
    """A board's tiles. One run of letters may stand for a square, as Boggle programs write it."""
    return files.read_grid(grid, spelling, square=True)


def read_cells(cells: object, columns: int, rows: int) -> Path:
    if not isinstance(cells, list | tuple):
        raise PuzzleError(f"A path is a list of (row, column) cells, not {quoted(cells)}.")
    return tuple(read_cell(cell, columns, rows) for cell in cells)


def letters(text: str, spelling: Spelling) -> str:
    """Tiles as they are compared: in lower case, and with one form for letters that match."""
    return matched(spelling.fold(text))


def folded_grid(grid: Grid, spelling: Spelling) -> Grid:
    if not spelling.rules.dotted_i and "".join(map("".join, grid)).isascii():
        return tuple([tuple(map(str.lower, row)) for row in grid])
    forms = {tile: letters(tile, spelling) for tile in set().union(*grid)}
    return tuple(tuple(map(forms.__getitem__, row)) for row in grid)


def read_neighbours(neighbours: object) -> int:
    if isinstance(neighbours, float) or neighbours not in (4, 8):
        raise PuzzleError(
            f"neighbours must be 8 (diagonals too) or 4 (no diagonals), not {quoted(neighbours)}."
        )
    return 4 if neighbours == 4 else 8


def neighbours_of(cell: Cell, columns: int, rows: int, neighbours: int = 8) -> list[Cell]:
    """The cells next to `cell`, clockwise from north."""
    steps = list(STEPS.values())[:: 8 // neighbours]
    around = [(cell[0] + down, cell[1] + right) for down, right in steps]
    return [(row, column) for row, column in around if 0 <= row < rows and 0 <= column < columns]


def touching(a: Cell, b: Cell, neighbours: int) -> bool:
    down, right = abs(a[0] - b[0]), abs(a[1] - b[1])
    return (max(down, right) if neighbours == 8 else down + right) == 1


def is_path(cells: Sequence[Cell], neighbours: int) -> bool:
    """Whether each cell touches the one before, and none comes twice."""
    return len(set(cells)) == len(cells) and all(
        touching(a, b, neighbours) for a, b in pairwise(cells)
    )


def bits(cells: int) -> Iterator[int]:
    """Each cell of a set on its own, in reading order."""
    while cells:
        lowest = cells & -cells
        yield lowest
        cells ^= lowest


class Lattice:
    """The cells of a grid. Each row ends in a spare bit, so that no shift wraps round."""

    def __init__(self, columns: int, rows: int, neighbours: int) -> None:
        self.columns, self.rows, self.neighbours = columns, rows, read_neighbours(neighbours)
        self.stride = columns + 1
        self.everywhere = sum(((1 << columns) - 1) << row * self.stride for row in range(rows))

    def bit(self, cell: Cell) -> int:
        return 1 << cell[0] * self.stride + cell[1]

    def cells(self, path: Iterable[int]) -> Path:
        stride = self.stride
        return tuple([divmod(bit.bit_length() - 1, stride) for bit in path])

    def around(self, cells: int) -> int:
        """The cells one step from any of `cells`."""
        sideways = cells << 1 | cells >> 1
        if self.neighbours == 8:
            cells |= sideways
        return (sideways | cells << self.stride | cells >> self.stride) & self.everywhere

    def within(self, cells: int, steps: int) -> int:
        for _ in range(steps):
            cells |= self.around(cells)
        return cells

    def crossing(self, a: int, b: int) -> int:
        """The two cells whose step would cross that from `a` to `b`; 0 unless it is diagonal."""
        upper, lower = min(a, b), max(a, b)
        if lower == upper << self.stride + 1:
            return upper << 1 | lower >> 1
        if lower == upper << self.stride - 1:
            return upper >> 1 | lower << 1
        return 0

    def opposite_sides(self, longest: int = MAX_SIDE) -> list[tuple[int, int]]:
        """Each side with the one that faces it, where a path of `longest` cells can join them."""
        top = (1 << self.columns) - 1
        left = self.everywhere // top
        pairs = [
            *[(top, top << (self.rows - 1) * self.stride)] * (self.rows <= longest),
            *[(left, left << self.columns - 1)] * (self.columns <= longest),
        ]
        return [*pairs, *(pair[::-1] for pair in pairs)]

    def spans(self, cells: int) -> bool:
        return any(cells & one and cells & other for one, other in self.opposite_sides())

    def holding(self, grid: Grid) -> dict[str, int]:
        """The cells that hold each tile."""
        cells: dict[str, int] = {}
        for row, tiles in enumerate(grid):
            for column, tile in enumerate(tiles):
                if tile not in (BLANK, OUTSIDE):
                    cells[tile] = cells.get(tile, 0) | self.bit((row, column))
        return cells
