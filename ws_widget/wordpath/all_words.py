"""Two ways to find every word of a prefix tree in a grid of folded tiles."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product, repeat

from ws_widget.core.budget import Clock
from ws_widget.core.grid import BLANK, OUTSIDE, Cell, Grid
from ws_widget.wordpath.bitboard import Lattice, Path, neighbours_of
from ws_widget.wordpath.one_word import find_path
from ws_widget.wordpath.prefixes import NO_SLOT, OTHER_SLOT, SLOTS, Prefix, sketch_of

_SMALL_GRID = 49
_MOST_VISITS = 100_000


class _Square:
    """A cell in `by_cell`. Its `slot` is NO_SLOT while a path runs through it.

    So one look-up tests both that the cell is free and that it goes on to spell a prefix.
    """

    __slots__ = ("nearby", "onward", "path", "slot", "tile", "unusual")

    def __init__(self, tile: str, cell: Cell) -> None:
        self.tile, self.path = tile, (cell,)
        self.slot, self.unusual = SLOTS.get(tile, OTHER_SLOT), tile not in SLOTS
        self.onward: list[_Square] = []
        self.nearby = 0


def by_cell(grid: Grid, neighbours: int, root: Prefix) -> dict[str, Path] | None:
    """Follow every path that spells a prefix: the faster way on a small grid.

    None for a large grid, or one whose repeated letters make too many such paths.
    """
    if len(grid) * len(grid[0]) > _SMALL_GRID:
        return None
    found: dict[str, Path] = {}
    try:
        _extend(root, _squares(grid, neighbours), "", (), found, repeat(None, _MOST_VISITS))
    except StopIteration:
        return None
    return found


def _extend(
    parent: Prefix,
    squares: list[_Square],
    text: str,
    path: Path,
    found: dict[str, Path],
    visits: Iterator[None],
) -> None:
    next(visits)
    row = parent.row or parent.lay_out()
    for square in squares:
        prefix = row[square.slot]
        if prefix is None or (square.unusual and (prefix := parent.after(square.tile)) is None):
            continue
        if prefix.sketch & square.nearby:
            longer, farther = text + square.tile, path + square.path
            if prefix.is_word:
                found[longer] = farther
            slot, square.slot = square.slot, NO_SLOT
            _extend(prefix, square.onward, longer, farther, found, visits)
            square.slot = slot
        elif prefix.is_word:
            found[text + square.tile] = path + square.path


def _squares(grid: Grid, neighbours: int) -> list[_Square]:
    """Listed alphabetically, so that words come out nearly sorted.

    Equal letters run backwards, so that a word's last path found is its first in reading order.
    """
    tiles = [tile for row in grid for tile in row]
    cells = _neighbourhoods(len(grid[0]), len(grid), neighbours)
    squares = {
        at: _Square(tiles[at], cells[at][0])
        for at in sorted(range(len(tiles)), key=lambda at: (tiles[at], -at))
        if tiles[at] not in (BLANK, OUTSIDE)
    }
    for at, square in squares.items():
        for other in cells[at][1]:
            if other in squares:
                squares[other].onward.append(square)
    for square in squares.values():
        square.nearby = sketch_of([other.tile[0] for other in square.onward])
    return list(squares.values())


@lru_cache(maxsize=16)
def _neighbourhoods(columns: int, rows: int, neighbours: int) -> list[tuple[Cell, list[int]]]:
    """Each cell in reading order, with the numbers of its neighbours in that order."""
    return [
        (cell, [r * columns + c for r, c in neighbours_of(cell, columns, rows, neighbours)])
        for cell in product(range(rows), range(columns))
    ]


def by_prefix(grid: Grid, neighbours: int, root: Prefix, clock: Clock) -> dict[str, Path]:
    """Follow walks, which may reuse cells, from all cells at once; then check each whole word.

    The walks cost one step a prefix, whatever the grid's size and letters.
    """
    lattice = Lattice(len(grid[0]), len(grid), neighbours)
    found: dict[str, Path] = {}
    for word, options in walks(lattice, lattice.holding(grid), root, clock):
        if word not in found and (path := find_path(lattice, options, clock)):
            found[word] = lattice.cells(path)
    return found


def walks(
    lattice: Lattice, holding: Mapping[str, int], root: Prefix, clock: Clock
) -> Iterator[tuple[str, tuple[int, ...]]]:
    """Each word that some walk spells, with the cells that walks reach at each of its tiles."""
    tiles_from: dict[str, list[tuple[str, int]]] = {}
    for tile, cells in holding.items():
        tiles_from.setdefault(tile[0], []).append((tile[1:], cells))
    pending: list[tuple[Prefix, str, tuple[int, ...]]] = [(root, "", ())]
    while pending:
        clock.check()
        prefix, text, options = pending.pop()
        if prefix.is_word:
            yield text, options
        near = lattice.around(options[-1]) if options else lattice.everywhere
        for letter, branch in (prefix.branches or prefix.grow()).items():
            for rest, cells in tiles_from.get(letter, ()):
                if cells & near and (longer := branch.after(rest) if rest else branch):
                    pending.append((longer, text + letter + rest, (*options, cells & near)))
