"""A grid as bitboards: a set of cells is one integer, and a step from them all a few shifts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, STEPS, Cell, Grid
from ws_widget.core.words import Spelling, graphemes
from ws_widget.files.dictionaries import fold

Path = tuple[Cell, ...]
GridLike = str | Iterable[str] | Iterable[Iterable[str]]
"""Rows as strings or lists of tiles, or one string with rows parted by lines, / or commas."""


def read_grid(grid: GridLike) -> Grid:
    """Rows of tiles in capitals. A row with spaces is split there, so "QU" can be one tile."""
    if isinstance(grid, str):
        lines = grid.replace("/", "\n").replace(",", "\n").splitlines()
        grid = [line for line in lines if line.strip()]
        # "PERS LATG SINE TERS" is four rows, where "QU I T" is one.
        if len(grid) == 1 and len(sizes := set(map(len, grid[0].split()))) == 1 and sizes != {1}:
            grid = grid[0].split()
    if not isinstance(grid, Iterable) or isinstance(grid, bytes):
        raise PuzzleError(f'A grid is a list of rows, such as ["ABC", "FIN"], not {quoted(grid)}.')
    rows = tuple(map(_read_row, grid))
    if not rows or not any(rows):
        raise PuzzleError('The grid is empty. Give its rows, such as ["ABC", "FIN"].')
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PuzzleError(
                f"Row {number} has {plural(len(row), 'tile')} and row 1 has {len(rows[0])}. Make "
                "them equal; in a row with a tile such as QU, put spaces between the tiles."
            )
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise PuzzleError(f"A grid has at most {MAX_SIDE} rows and columns. Use a smaller one.")
    return rows


def _read_row(row: object) -> tuple[str, ...]:
    if isinstance(row, str):
        row = row.split() if len(row.split()) > 1 else graphemes(row.strip())
    if not isinstance(row, Iterable):
        raise PuzzleError(f"A row is text or a list of tiles, not {quoted(row)}.")
    return tuple(map(_read_tile, row))


def _read_tile(tile: object) -> str:
    if isinstance(tile, str):
        if tile in (BLANK, OUTSIDE) or (tile.isascii() and tile.isalnum()):
            return tile.upper()
        pieces = Spelling().pieces(tile.strip())
        if pieces and all(is_tile for _, is_tile in pieces):
            return "".join(piece for piece, _ in pieces)
    raise PuzzleError(
        f"{quoted(tile)} cannot stand in a cell. A tile is letters or digits; "
        f"{OUTSIDE} or {BLANK} leaves a cell out."
    )


def spelled(word: object) -> str:
    """A word as the tiles of a path spell it: folded, without spaces and punctuation."""
    if not isinstance(word, str):
        raise PuzzleError(f"A word must be text, not {quoted(word)}.")
    if word.isascii() and word.isalpha():
        return word.lower()
    return fold("".join(Spelling().tiles(word)))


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

    def path(self, trail: Iterable[int]) -> Path:
        stride = self.stride
        return tuple([divmod(bit.bit_length() - 1, stride) for bit in trail])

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

    def holding(self, grid: Grid) -> dict[str, int]:
        """The cells that hold each tile, by the tile in lower case."""
        cells: dict[str, int] = {}
        for row, tiles in enumerate(grid):
            for column, tile in enumerate(map(fold, tiles)):
                if tile not in (BLANK, OUTSIDE):
                    cells[tile] = cells.get(tile, 0) | self.bit((row, column))
        return cells
