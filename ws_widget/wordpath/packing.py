"""Laying words on a grid as paths, and laying some of them again."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ws_widget.core.words import Tiles
from ws_widget.wordpath.board import Lattice, bits
from ws_widget.wordpath.trails import Trail

Layout = tuple[Trail, ...]
"""A trail for each word; an empty one while the word is not placed."""

_TWISTS_A_CELL = 12
_TRIES_A_WORD = 20
_EXCHANGES = 0.15  # of the changes that mend a grid
_STAYS = 0.5  # of the others
_ROAMING = 3  # cells from where a word lay
_LETTERS_A_SHARE = 8


class Site(NamedTuple):
    """Where a word is to be laid: the trails in view, the cells open, and those just lifted."""

    trails: list[Trail]
    empty: int
    hole: int
    shares_wanted: int


class Packer:
    """Packs `words` into the cells of `zigzag`, with up to `shares` letters on shared cells."""

    def __init__(
        self, lattice: Lattice, zigzag: Trail, words: Sequence[Tiles], shares: int, dice: Random
    ) -> None:
        self.lattice, self.words = lattice, words
        self._zigzag, self.inside = zigzag, sum(zigzag)
        self.shares, self.dice = shares, dice
        # Paths that cross in an X are hard to read, so only a crowded grid has them.
        self._may_cross = shares * _LETTERS_A_SHARE > sum(map(len, words))

    def first(self) -> Layout:
        """One winding path through all the cells, cut into as many of the words as fit."""
        snake = self._snake()
        room, chosen = len(snake), []
        for word in sorted(range(len(self.words)), key=lambda word: -len(self.words[word])):
            if len(self.words[word]) <= room:
                room -= len(self.words[word])
                chosen.append(word)
        pieces = [*chosen, *[None] * room]
        self.dice.shuffle(pieces)
        layout: list[Trail] = [[] for _ in self.words]
        for piece in pieces:
            if piece is None:
                snake.pop()
            else:
                layout[piece] = [snake.pop() for _ in self.words[piece]]
        return tuple(layout)

    def _snake(self) -> Trail:
        """A zigzag, twisted by joining an end to a neighbour and cutting the loop so made."""
        lattice, dice = self.lattice, self.dice
        snake = list(self._zigzag)
        steps = {a | b for a, b in pairwise(snake)}
        for _ in range(_TWISTS_A_CELL * (len(snake) - 1)):
            if dice.random() < 0.5:
                snake.reverse()
            other = dice.choice(list(bits(lattice.around(snake[0]) & self.inside)))
            if lattice.crossing(snake[0], other) not in steps:
                at = snake.index(other)
                steps.remove(snake[at - 1] | other)
                steps.add(snake[0] | other)
                snake[:at] = snake[at - 1 :: -1]
        return snake

    def rearrange(self, layout: Layout, focus: int, wary: bool) -> Layout:
        """`relay`, or now and then an exchange of two words of one length."""
        here = [word for word, trail in enumerate(layout) if focus in trail]
        if here and not self.shares and self.dice.random() < _EXCHANGES:
            one = here[0]
            other = self.dice.choice(
                [w for w, t in enumerate(layout) if len(t) == len(layout[one])]
            )
            trails = list(layout)
            trails[one], trails[other] = layout[other], layout[one][:: self.dice.choice((1, -1))]
            return tuple(trails)
        return self.relay(layout, focus, wary)

    def relay(self, layout: Layout, focus: int, wary: bool = False) -> Layout:
        """`layout` with a few words around the cell `focus` laid anew, and unplaced ones tried.

        A `wary` word keeps off the cells that would plainly make the grid unfair, if it can.
        """
        lifted = self._near(layout, focus)
        waiting = [word for word, trail in enumerate(layout) if not trail]
        self.dice.shuffle(waiting)
        order = lifted + waiting[:2]
        self.dice.shuffle(order)
        trails = [[] if word in lifted else trail for word, trail in enumerate(layout)]
        hole = focus | cover([layout[word] for word in lifted])
        room = self.inside
        if wary:
            # A word that stays on the lifted cells does not shift the light.
            room &= hole if self.dice.random() < _STAYS else self.lattice.within(hole, _ROAMING)
        view = self.lattice.within(room, 2)
        nearby = [trail if sum(trail) & view else [] for trail in trails]
        for word in order:
            wanted = self.shares and self.shares - shared(trails)
            site = Site(nearby, room & ~cover(nearby), hole, wanted)
            trails[word] = nearby[word] = self._lay(self.words[word], site, wary)
            if not (trails[word] or waiting):
                return layout
        return tuple(trails)

    def _near(self, layout: Layout, focus: int) -> list[int]:
        """One to three words that touch `focus` or each other."""
        cells = [sum(trail) for trail in layout]
        chosen: list[int] = []
        patch, on_word = focus, any(focus & own for own in cells)
        for _ in range(self.dice.randint(1, 3)):
            reach = patch if on_word and not chosen else self.lattice.within(patch, 1)
            if touching := [w for w, own in enumerate(cells) if own & reach and w not in chosen]:
                chosen.append(self.dice.choice(touching))
                patch |= cells[chosen[-1]]
        return chosen

    def _lay(self, word: Tiles, site: Site, wary: bool) -> Trail:
        """A trail for `word` that shares as many cells as are still wanted and can be had."""
        trails, empty, hole, wanted = site
        wanted = min(wanted, len(word) - 1)
        backwards = self.dice.random() < 0.5
        word = word[::-1] if backwards else word
        holding = holdings(self.words, trails) if wanted or wary else {}
        matching = [holding.get(tile, 0) for tile in word]
        steps = set() if self._may_cross else {a | b for t in trails for a, b in pairwise(t)}
        choices = [[empty] * len(word)]
        if wary:
            choices.insert(0, [empty & ~cells for cells in self._risks(word, matching, trails)])
        for open_cells in choices:
            ways = self._ways(matching, open_cells, wanted)
            for shares in range(wanted, -1, -1):
                starts = ways[0][shares] & hole or ways[0][shares]
                if trail := self._walk(ways, starts, shares, empty, steps):
                    return trail[::-1] if backwards else trail
        return []

    def _risks(self, word: Tiles, matching: list[int], trails: list[Trail]) -> list[int]:
        """For each tile, the cells where it would let a word be traced with one cell astray."""
        around = self.lattice.around
        stand_ins = dict.fromkeys(word, 0)
        for tiles, trail in zip(self.words, trails, strict=True):
            for at, tile in enumerate(tiles if trail else ()):
                if tile in stand_ins:
                    before = around(trail[at - 1]) if at else self.inside
                    after = around(trail[at + 1]) if at + 1 < len(trail) else self.inside
                    stand_ins[tile] |= before & after
        risks = [stand_ins[tile] for tile in word]
        if len(word) > 1:
            risks[1] |= around(matching[0])
            risks[-2] |= around(matching[-1])
        return risks

    def _ways(self, matching: list[int], empty: list[int], most: int) -> list[list[int]]:
        """ways[i][n]: the cells for tile i from which a walk ends the word, sharing n cells."""
        ways = []
        onward = [self.inside] + [0] * most
        for same, fresh in zip(matching[::-1], empty[::-1], strict=True):
            sharing = [0, *onward]
            ways.append([onward[n] & fresh | sharing[n] & same for n in range(most + 1)])
            onward = [self.lattice.around(cells) for cells in ways[-1]]
        return ways[::-1]

    def _walk(
        self, ways: list[list[int]], starts: int, shares: int, empty: int, steps: set[int]
    ) -> Trail:
        """A short, randomised backtracking search that leans towards hemmed-in cells."""
        around, crossing, chance = self.lattice.around, self.lattice.crossing, self.dice.random
        pending: list[Trail] = [[]]
        for _ in range(_TRIES_A_WORD + len(ways)):
            if not pending:
                break
            trail = pending.pop()
            if len(trail) == len(ways):
                return trail
            used = sum(trail)
            if not trail:
                cells = list(bits(starts))
            else:
                left = shares - (used & ~empty).bit_count()
                own = () if self._may_cross else [a | b for a, b in pairwise(trail)]
                onward = bits(around(trail[-1]) & ways[len(trail)][left] & ~used)
                cells = [
                    c for c in onward if (x := crossing(trail[-1], c)) not in steps and x not in own
                ]
            cells.sort(key=lambda c: -(around(c) & empty & ~used).bit_count() - 3 * chance())
            pending += [[*trail, cell] for cell in cells]
        return []


def cover(trails: Sequence[Trail]) -> int:
    cells = 0
    for trail in trails:
        cells |= sum(trail)
    return cells


def shared(trails: Sequence[Trail]) -> int:
    """How many letters lie on a cell that an earlier word covers."""
    return sum(map(len, trails)) - cover(trails).bit_count()


def holdings(words: Sequence[Tiles], trails: Sequence[Trail]) -> dict[str, int]:
    """The cells that hold each tile."""
    cells: dict[str, int] = {}
    for word, trail in zip(words, trails, strict=True):
        for tile, cell in zip(word, trail, strict=False):
            cells[tile] = cells.get(tile, 0) | cell
    return cells
