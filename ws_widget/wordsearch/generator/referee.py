"""Proofreads a layout with the light written in, and says which word has to move.

A moved word shifts every later letter of the light, which may cause new accidents anywhere
below. So a long light is cleaned from the top down, behind a fence that the search may not pass.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cached_property
from math import prod
from random import Random

from ws_widget.core.words import Tiles
from ws_widget.wordsearch.accidents import Proofreader
from ws_widget.wordsearch.generator.board import OUT, Board
from ws_widget.wordsearch.generator.lines import GAP, bits
from ws_widget.wordsearch.generator.problem import Problem

_CELLS_A_SLICE = 400
_MOST_SUSPECTS = 24


class Referee:
    def __init__(self, problem: Problem, board: Board, reader: Proofreader, rng: Random) -> None:
        self.board, self.reader, self.rng = board, reader, rng
        self.light = problem.draft.light_tiles
        self._read: dict[int, int] = {}

    def clashes(self) -> Iterator[int | None]:
        """A word to lift for each accident that words moved since the last call have made."""
        board = self.board
        moved = [w for w in board.entries if OUT != board.spots[w] != self._read.get(w)]
        for word in moved:
            self._read[word] = board.spots[word]
        new = sum(1 << word for word in moved)
        few = len(moved) * 100 < len(board.lines.cells)
        for ends in () if few else self._slices(0):
            yield from self._blame_each(ends, new)
            yield None
        for word in moved if few else ():
            for family, step in enumerate(board.lines.numbering.steps):
                yield from self._blame_each(self._around(word, family), new, [step])
            yield None

    def likely_clashes(self) -> Iterator[int]:
        """Like `clashes`, for the likeliest accidents only, and cheap enough to call often."""
        board, cell_at, ends = self.board, self.board.lines.cell_at, []
        for suspect in self._suspects:
            found = board.holding[suspect[0]]
            for tile in suspect[1:]:
                found = found << 1 & board.holding[tile]
            for end in bits(found) if found else ():
                if not board.owners[cell_at[end]] & board.owners[cell_at[end - len(suspect) + 1]]:
                    ends.append(cell_at[end])
        return self._blame_each(ends, 0)

    @cached_property
    def _suspects(self) -> list[Tiles]:
        """The words that these letters are apt to spell by chance, both ways round."""
        board = self.board
        counts = Counter(tile for entry in board.entries.values() for tile in entry.tiles)
        places, letters = 8 * len(board.lines.cells), max(board.letters, 1)
        expected = sorted(
            (places * prod(map(counts.__getitem__, word)) / letters ** len(word), word)
            for word in self.reader.watched()
            if len(word) <= 5
        )
        likely = [word for times, word in expected[-_MOST_SUSPECTS:] if times > 0.02]
        return [*likely, *(word[::-1] for word in likely)]

    def _blame_each(
        self, ends: Iterable[int], new: int, steps: Sequence[int] = ()
    ) -> Iterator[int]:
        board = self.board
        for cells in list(self.reader.accidents(board.tiles, board.owners, {}, ends, steps)):
            # An earlier lift may have cleared it.
            standing = all(board.tiles[cell] for cell in cells)
            if standing and (word := self._blame(cells, new)) is not None:
                yield word

    def _around(self, word: int, family: int) -> list[int]:
        """The cells where an accident could end that runs through `word` on that family's lines."""
        board, ends = self.board, set()
        for cell in board.cells(word, board.spots[word]) if board.spots[word] != OUT else ():
            position = board.lines.positions[cell][family]
            for end in board.lines.cell_at[position : position + self.reader.longest]:
                if end == GAP or not board.tiles[end]:
                    break
                ends.add(end)
        return sorted(ends)

    def _slices(self, first: int) -> Iterator[range]:
        size = len(self.board.tiles)
        for start in range(first, size, _CELLS_A_SLICE):
            yield range(start, min(start + _CELLS_A_SLICE, size))

    def first_accident(self, first: int = 0) -> Generator[None, None, range | None]:
        """The earliest one that ends at cell `first` or later, with the light in place."""
        board = self.board
        tiles, owners = list(board.tiles), board.owners
        free = [cell for cell in board.lines.cells if not owners[cell]]
        light = dict(zip(free, range(len(self.light)), strict=False))
        for cell, tile in zip(free, self.light, strict=False):
            tiles[cell] = tile
        for ends in self._slices(first):
            if cells := next(self.reader.accidents(tiles, owners, light, ends), None):
                return cells
            yield
        return None

    def culprits(self, cells: range, count: int) -> list[int]:
        """Up to `count` words whose move may clear the accident, and disturbs little above it."""
        board = self.board
        lit = [cell for cell in cells if not board.owners[cell]]
        if not lit:
            return [word for word in [self._blame(cells, 0)] if word is not None]
        loose = sorted((w for w in board.placed() if not board.locked >> w & 1), key=self.top)
        above = bisect_left(loose, lit[-1], key=self.top)
        choice = count + 2 + board.lines.numbering.columns // 12
        near = loose[max(above - choice, 0) : max(above, choice)]
        return sorted(near, key=self._inertia)[:count]

    def _inertia(self, word: int) -> float:
        """Roughly how hard it is to find another spot for a word."""
        return self.board.length(word) + self.board.crossings[word] / 2 + 3 * self.rng.random()

    def top(self, word: int) -> int:
        """A placed word's first cell in reading order."""
        return self.board.lines.cell_at[self.board.spots[word] >> 1]

    def _blame(self, cells: range, new: int) -> int | None:
        board, under = self.board, 0
        for cell in cells:
            under |= board.owners[cell]
        under &= ~board.locked
        word = min(bits(under & new or under), key=self._inertia, default=None)
        if word is not None:
            self._read.pop(word, None)
        return word
