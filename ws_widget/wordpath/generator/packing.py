"""Laying words on a grid as paths, and laying some of them again."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Protocol

from ws_widget.core.words import Tiles
from ws_widget.wordpath.bitboard import Lattice, bits
from ws_widget.wordpath.one_word import BitPath

BitPaths = list[BitPath]
"""A path for each word; an empty one while the word is not placed."""

_TWISTS_A_CELL = 12
_TRIES_A_WORD = 20
_LETTERS_A_SHARE = 8
_DISORDER = 2  # against the count of empty neighbours, in choosing the next cell
_STRANDING_TRY = 0.2  # of a try, for a cell that would strand another
_FREE_ENDS = 0.2  # how often a spangram may start and end anywhere


class TileCheck(Protocol):
    """Is told of each tile that is laid, and may refuse it. Each `enter` has its `leave`.

    `refuses` answers at once for a tile that `enter` is known to refuse.
    """

    def refuses(self, cell: int, tile: str) -> bool: ...

    def enter(self, cell: int, tile: str, word: int) -> bool: ...

    def leave(self) -> None: ...


@dataclass
class PartialLayout:
    """A grid on which words are being laid within `room`.

    `steps` holds the two cells of each step that no path may cross. `spare` is how many empty
    cells may end up cut off, and `tries` how many more cells may be tried.
    """

    paths: BitPaths
    room: int
    covered: int
    steps: set[int]
    spare: int
    tries: float = 0
    check: TileCheck | None = None


class Packer:
    """Packs `words` into the cells of `inside`, with up to `shares` letters on shared cells.

    The words that have a path in `locked` keep it. The word numbered `spangram` touches two
    opposite sides.
    """

    def __init__(
        self,
        lattice: Lattice,
        inside: int,
        words: Sequence[Tiles],
        locked: BitPaths,
        spangram: int | None,
        shares: int,
        rng: Random,
    ) -> None:
        self.lattice, self.inside, self.words = lattice, inside, words
        self.locked, self.spangram, self.shares, self.rng = locked, spangram, shares, rng
        # Paths that cross in an X are hard to read, so only a crowded grid has them.
        self.may_cross = shares * _LETTERS_A_SHARE > sum(map(len, words))

    def first(self) -> BitPaths:
        """The spangram, and around it one winding path, cut into as many of the words as fit."""
        layout = self.layout(self.locked, self.inside)
        if self.spangram is not None and not layout.paths[self.spangram]:
            self._lay_once(layout, self.spangram, self.inside)
        waiting = [word for word, path in enumerate(layout.paths) if not path]
        self.rng.shuffle(waiting)
        waiting.sort(key=lambda word: -len(self.words[word]))
        for stretch in sorted(self._stretches(layout), key=len):
            room, chosen = len(stretch), []
            for word in waiting:
                if len(self.words[word]) <= room and word != self.spangram:
                    room -= len(self.words[word])
                    chosen.append(word)
            waiting = [word for word in waiting if word not in chosen]
            pieces = [*chosen, *[None] * room]
            self.rng.shuffle(pieces)
            for piece in pieces:
                if piece is None:
                    stretch.pop()
                else:
                    layout.paths[piece] = [stretch.pop() for _ in self.words[piece]]
        return layout.paths

    def _stretches(self, layout: PartialLayout) -> BitPaths:
        """The winding path, broken wherever it meets a word or leaves the shape."""
        stretches: BitPaths = [[]]
        for cell in self._winding():
            last = stretches[-1]
            is_open = cell & self.inside & ~layout.covered
            if not is_open or (last and self.lattice.crossing(last[-1], cell) in layout.steps):
                stretches.append([])
            if is_open:
                stretches[-1].append(cell)
        return stretches

    def _winding(self) -> BitPath:
        """A zigzag, twisted by joining an end to a neighbour and cutting the loop so made."""
        lattice, rng = self.lattice, self.rng
        winding = self._zigzag()
        cells, steps = sum(winding), {a | b for a, b in pairwise(winding)}
        for _ in range(_TWISTS_A_CELL * (len(winding) - 1)):
            if rng.random() < 0.5:
                winding.reverse()
            other = rng.choice(list(bits(lattice.around(winding[0]) & cells)))
            if lattice.crossing(winding[0], other) not in steps:
                at = winding.index(other)
                steps.remove(winding[at - 1] | other)
                steps.add(winding[0] | other)
                winding[:at] = winding[at - 1 :: -1]
        return winding

    def _zigzag(self) -> BitPath:
        """A path to and fro over the shape if there is one, else over its rectangle."""
        lattice = self.lattice
        rows = [[lattice.bit((r, c)) for c in range(lattice.columns)] for r in range(lattice.rows)]
        for lines in (rows, list(zip(*rows, strict=True))):
            whole = [c for at, line in enumerate(lines[::-1]) for c in line[:: 1 if at % 2 else -1]]
            zigzag = [cell for cell in whole if cell & self.inside]
            if all(lattice.around(a) & b for a, b in pairwise(zigzag)):
                return zigzag
        return whole

    def lay_again(self, paths: BitPaths, focus: int) -> BitPaths:
        """`paths` with a few words around the cell `focus` laid anew, and unplaced ones tried."""
        lifted = self.near(paths, focus, self.rng.randint(1, 3))
        waiting = [word for word, path in enumerate(paths) if not path]
        self.rng.shuffle(waiting)
        order = lifted + waiting[:2]
        self.rng.shuffle(order)
        hole = focus | cover(paths[word] for word in lifted)
        layout = self.layout(without(paths, lifted), self.inside)
        for word in order:
            if not (self._lay_once(layout, word, hole) or waiting):
                return paths
        return layout.paths

    def near(self, paths: BitPaths, focus: int, most: int) -> list[int]:
        """Up to `most` words that touch `focus` or each other, and are not locked."""
        cells = [0 if fixed else sum(t) for t, fixed in zip(paths, self.locked, strict=True)]
        chosen: list[int] = []
        patch, on_word = focus, any(focus & own for own in cells)
        for _ in range(most):
            reach = patch if on_word and not chosen else self.lattice.within(patch, 1)
            if touching := [w for w, own in enumerate(cells) if own & reach and w not in chosen]:
                chosen.append(self.rng.choice(touching))
                patch |= cells[chosen[-1]]
        return chosen

    def layout(self, paths: BitPaths, room: int) -> PartialLayout:
        view = self.lattice.within(room, 2)
        nearby = () if self.may_cross else (path for path in paths if sum(path) & view)
        steps = {a | b for path in nearby for a, b in pairwise(path)}
        return PartialLayout(list(paths), room, cover(paths), steps, spare=room.bit_count())

    def _lay_once(self, layout: PartialLayout, word: int, hole: int) -> bool:
        layout.tries = (_TRIES_A_WORD + len(self.words[word])) * (2 if self.shares else 1)
        return any(True for _ in self.lay(layout, word, layout.room, hole))

    def lay(
        self, layout: PartialLayout, word: int, room: int, hole: int, least: int = 0
    ) -> Iterator[None]:
        """Lay `word` on `layout` in one way after another, starting in `hole` where it can.

        It shares as many cells as are still wanted and can be had, and at `least` so many.
        """
        backwards = self.rng.choice((1, -1))
        tiles, empty = self.words[word][::backwards], room & ~layout.covered
        wanted = min(self.shares and self.shares - shared(layout.paths), len(tiles) - 1)
        holding = holdings(self.words, layout.paths) if wanted > 0 else {}
        nearby = self.lattice.within(room, 1)
        first, last = self._ends(word)
        matching = [holding.get(tile, 0) & nearby for tile in tiles]
        ways = self._ways(matching, empty, last, max(wanted, 0))
        before = layout.covered
        for shares in range(max(wanted, 0), least - 1, -1):
            starts = ways[0][shares] & first
            for path in self._walk(
                layout, word, tiles, ways, [], starts & hole or starts, empty, shares
            ):
                if word != self.spangram or self.lattice.spans(sum(path)):
                    layout.paths[word], layout.covered = path[::backwards], before | sum(path)
                    yield
                    layout.paths[word], layout.covered = [], before

    def _ends(self, word: int) -> tuple[int, int]:
        """The cells where the word may start, and those where it may end."""
        if word == self.spangram and self.rng.random() >= _FREE_ENDS:
            return self.rng.choice(self.lattice.opposite_sides(len(self.words[word])))
        return self.inside, self.inside

    def _ways(self, matching: list[int], empty: int, last: int, most: int) -> list[list[int]]:
        """ways[i][n]: the cells for tile i from which a walk ends the word, sharing n cells."""
        ways = []
        onward = [last] + [0] * most
        for same in reversed(matching):
            sharing = [0, *onward]
            ways.append([onward[n] & empty | sharing[n] & same for n in range(most + 1)])
            onward = [self.lattice.around(cells) for cells in ways[-1]]
        return ways[::-1]

    def _walk(
        self,
        layout: PartialLayout,
        word: int,
        tiles: Tiles,
        ways: list[list[int]],
        path: BitPath,
        options: int,
        empty: int,
        shares: int,
    ) -> Iterator[BitPath]:
        """Backtracking that leans towards hemmed-in cells, so that none is stranded."""
        around, chance, check = self.lattice.around, self.rng.random, layout.check
        at = len(path)
        ranked = [
            ((around(c) & empty).bit_count() + _DISORDER * chance(), c) for c in bits(options)
        ]
        for _, cell in sorted(ranked):
            if layout.tries <= 0:
                return
            left = empty & ~cell
            if at and self.lattice.crossing(path[-1], cell) in layout.steps:
                continue
            if check and check.refuses(cell, tiles[at]):
                continue
            layout.tries -= _STRANDING_TRY
            if (left & ~around(left | cell)).bit_count() > layout.spare:
                continue
            layout.tries -= 1
            if check is None or check.enter(cell, tiles[at], word):
                step = 0 if self.may_cross or not at else path[-1] | cell
                is_new = step and step not in layout.steps
                if is_new:
                    layout.steps.add(step)
                longer = [*path, cell]
                if len(longer) == len(tiles):
                    yield longer
                else:
                    rest = shares - (not cell & empty)
                    onward = around(cell) & ways[at + 1][rest] & ~sum(longer)
                    yield from self._walk(layout, word, tiles, ways, longer, onward, left, rest)
                if is_new:
                    layout.steps.remove(step)
            if check:
                check.leave()


def without(paths: BitPaths, words: Sequence[int]) -> BitPaths:
    return [[] if word in words else path for word, path in enumerate(paths)]


def cover(paths: Iterable[BitPath]) -> int:
    cells = 0
    for path in paths:
        cells |= sum(path)
    return cells


def shared(paths: BitPaths) -> int:
    """How many letters lie on a cell that an earlier word covers."""
    return sum(map(len, paths)) - cover(paths).bit_count()


def holdings(words: Sequence[Tiles], paths: Sequence[BitPath]) -> dict[str, int]:
    """The cells that hold each tile."""
    cells: dict[str, int] = {}
    for word, path in zip(words, paths, strict=True):
        for tile, cell in zip(word, path, strict=False):
            cells[tile] = cells.get(tile, 0) | cell
    return cells
