"""Finds the forbidden tracings that one tile completes, as it is laid.

Each forbidden word is filed under each of its tiles, as a GADDAG files it: from that tile out to
one end, then from the same tile out to the other. So only the tile's surroundings are read.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate, chain
from math import fsum
from operator import mul
from typing import Any, NamedTuple

from ws_widget.core.words import Tiles
from ws_widget.wordpath.bitboard import Lattice, bits

_Node = dict[str | None, Any]
_EMPTY = " "
_TURN, _END = "", None
"""Keys of a node: for the way on from the first tile, and for the words that end here."""


class Fault(NamedTuple):
    word: str
    cells: int


class _Square:
    __slots__ = ("cell", "near", "owners", "tile")

    def __init__(self, cell: int) -> None:
        self.cell, self.tile, self.owners = cell, _EMPTY, 0
        self.near: list[_Square] = []


class FaultFinder:
    """A grid of tiles whose changes can be taken back. A cell has a bit for each of its owners."""

    def __init__(self, lattice: Lattice, inside: int, tiles: Counter[str]) -> None:
        """`tiles` counts those that the grid will hold."""
        self._nearby = {tile: lattice.neighbours * n / tiles.total() for tile, n in tiles.items()}
        self._squares = {cell: _Square(cell) for cell in bits(inside)}
        for cell, square in self._squares.items():
            square.near = [self._squares[near] for near in bits(lattice.around(cell) & inside)]
        self._root: _Node = {}
        self._log: list[tuple[_Square, str, int]] = []
        self._found: list[Fault] = []
        self._path: list[_Square] = []
        self.forbidden: set[Tiles] = set()

    def add(self, tiles: Tiles, hosts: Iterable[int]) -> None:
        """Forbid a word, except wholly within one of the owners numbered `hosts`."""
        self.forbidden.add(tiles)
        ending = "".join(tiles), sum(1 << host for host in hosts)
        for at, tile in enumerate(tiles):
            sides = tiles[:at][::-1], tiles[at + 1 :]
            first, second = min(sides, sides[::-1], key=self._expected_steps)
            node = self._root
            for key in (tile, *first, *[_TURN] * bool(first and second), *second):
                node = node.setdefault(key, {})
            if ending not in node.setdefault(_END, []):
                node[_END].append(ending)

    def _expected_steps(self, sides: tuple[Tiles, Tiles]) -> float:
        """Reading towards the rare tiles first ends most searches soonest."""
        counts = (self._nearby.get(tile, 0) for tile in chain(*sides))
        return fsum(accumulate(counts, mul))

    def tile(self, cell: int) -> str:
        return self._squares[cell].tile

    def mark(self) -> int:
        return len(self._log)

    def undo(self, mark: int) -> None:
        """Take back every change since `mark`."""
        while len(self._log) > mark:
            square, tile, owners = self._log.pop()
            square.tile, square.owners = tile, owners

    def keep(self) -> None:
        self._log.clear()

    def disown(self, cells: Iterable[int], owner: int) -> None:
        """A cell that no owner is left on becomes empty."""
        for square in map(self._squares.__getitem__, cells):
            self._log.append((square, square.tile, square.owners))
            square.owners &= ~(1 << owner)
            if not square.owners:
                square.tile = _EMPTY

    def put(self, cell: int, tile: str, owner: int) -> list[Fault]:
        """Lay a tile, and return the faults that run through it; none if it was there already."""
        square = self._squares[cell]
        self._log.append((square, square.tile, square.owners))
        square.owners |= 1 << owner
        self._found = []
        if square.tile == _EMPTY and (node := self._root.get(tile)):
            self._path = [square]
            self._follow(node, square)
        square.tile = tile
        return self._found

    def _follow(self, node: _Node, square: _Square) -> None:
        """The squares of the path count as empty, so that none is used twice."""
        path = self._path
        if _END in node:
            owners = -1
            for each in path:
                owners &= each.owners
            cells = sum([each.cell for each in path])
            self._found += [Fault(word, cells) for word, hosts in node[_END] if not hosts & owners]
        if _TURN in node:
            self._follow(node[_TURN], path[0])
        for other in square.near:
            if (tile := other.tile) in node:
                other.tile = _EMPTY
                path.append(other)
                self._follow(node[tile], other)
                path.pop()
                other.tile = tile
