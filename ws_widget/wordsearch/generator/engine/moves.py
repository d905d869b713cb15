"""Choosing a word's next spot: a free one, a gap, or one worth the words it pushes out."""

from __future__ import annotations

from bisect import bisect_left
from functools import reduce
from itertools import product
from math import inf
from operator import and_, or_
from random import Random

from ws_widget.wordsearch.generator.engine.board import MANY, WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import OUT, ROWS, any_bit, some_bits
from ws_widget.wordsearch.generator.engine.steering import Steering

_SPOTS_WEIGHED = 15
_OBSTRUCTIONS = range(4)
_SMALL_GRID, _SPANNING = 12, 0.75  # cells a side, and a word's share of the longest line
_LONGEST_SHIFTED, _GAPS_WEIGHED = 8, 3
# How a free spot ranks, in crossings.
_PER_USE_OF_HEADING, _FOR_VEILING, _CHANCE = 0.3, 1.0, 0.5


class Mover:
    """Reads the board and never changes it.

    `within` masks the positions where a word may begin, and `pinned` words are not pushed out.
    Only while `burying` may one word lie wholly inside another.
    """

    def __init__(self, board: WorkingGrid, steering: Steering, rng: Random) -> None:
        self.spec, self.board, self.steering, self.rng = board.spec, board, steering, rng
        self.weights = steering.weights
        self.burying = False
        self.within = board.lines.inside
        self.pinned = board.locked
        self._unlocked = board.empty
        self._orders: dict[tuple[int, int], list[tuple[int, int]]] = {}

    def free_spot(self, word: int, wanted: int, uses: dict[int, int], veil: bool) -> int:
        """A spot that pushes nothing out: near `wanted` crossings, in a heading with few `uses`.

        With `veil` it breaks up a legible stretch of the light, if it can.
        """
        lines, random = self.board.lines, self.rng.random
        options = [
            (
                abs(crossings - wanted)
                + _PER_USE_OF_HEADING * uses[2 * axis + back]
                + _CHANCE * random(),
                back,
                mask,
            )
            for back, (clear, *_), by_crossings in self.board.scan(word, self.within)
            for crossings, starts in enumerate(by_crossings)
            if (free := starts & clear)
            for axis in lines.axes
            if (mask := free & lines.on_axis[axis])
        ]
        if veil and (veiling := self._veiling(word)):
            options += [
                (r - _FOR_VEILING, back, m & veiling) for r, back, m in options if m & veiling
            ]
        for _, back, mask in sorted(options):
            spot = 2 * any_bit(self._snug(word, mask), self.rng) + back
            if self._allowed(word, spot):
                return spot
        return OUT

    def _veiling(self, word: int) -> int:
        """The starts from which the word would cover the middle of a legible stretch."""
        lines, letters = self.board.lines, len(self.spec.light)
        free = self.board.empty & lines.on_axis[ROWS]  # these positions are in reading order
        ends = range(free.bit_length())
        end = bisect_left(ends, letters, key=lambda end: (free & (1 << end) - 1).bit_count())
        lit, run = free & (1 << end) - 1, self.steering.mix.legible
        legible = reduce(and_, (lit >> shift for shift in range(run)))
        middles = some_bits(legible << run // 2, _SPOTS_WEIGHED, self.rng)
        cells = sum(lines.masks[lines.cell_at[position]] for position in middles)
        return reduce(or_, (cells >> back for back in range(self.board.length(word))))

    def _snug(self, word: int, starts: int) -> int:
        """Where every cell counts, those `starts` that leave no gap at one end, or at both."""
        if not self.spec.exact:
            return starts
        empty = self.board.empty
        before, after = starts & ~(empty << 1), starts & ~(empty >> self.board.length(word))
        return before & after or before | after or starts

    def _order(self, wanted: int, due: int) -> list[tuple[int, int]]:
        """(crossings, obstruction), likeliest first; free spots with the crossings `due` lead."""
        if (wanted, due) not in self._orders:
            penalty = self.weights.per_obstruction
            self._orders[wanted, due] = sorted(
                ((crossings, kind) for kind, crossings in product(_OBSTRUCTIONS, range(MANY + 1))),
                key=lambda pair: (pair != (due, 0), abs(pair[0] - wanted) + penalty * pair[1]),
            )
        return self._orders[wanted, due]

    def _promising(self, word: int, wanted: int, ceiling: float) -> list[tuple[int, int, int]]:
        """A few of the likeliest spots, as (backwards, most crossings, start)."""
        board, longest, length = self.board, self.board.lines.longest, self.board.length(word)
        soft = board.odd & self._unlocked
        in_line = 0 if self.burying else soft & board.along
        if longest <= _SMALL_GRID or length > _SPANNING * longest:
            soft = self._unlocked  # with so few spots, it may have to break a crossing
        scans = board.scan(word, self.within, soft, in_line)
        if self.rng.random() < 0.5:
            scans.reverse()
        spots: list[tuple[int, int, int]] = []
        for crossings, obstruction in self._order(wanted, round(min(max(ceiling, 0), MANY))):
            for back, by_obstruction, by_crossings in scans:
                if starts := by_obstruction[obstruction] & by_crossings[crossings]:
                    most = crossings if crossings < MANY and obstruction else length
                    for start in some_bits(starts, _SPOTS_WEIGHED // 2, self.rng):
                        spots.append((back, most, start))
            if len(spots) >= _SPOTS_WEIGHED:
                break
        return spots

    def best_move(self, word: int, taboo: list[int]) -> tuple[float, int, int]:
        """The gain of the best spot not in `taboo`, that spot, and the words that it pushes out.

        This is the search's inner loop, so it is written for speed.
        """
        board, steering, random = self.board, self.steering, self.rng.random
        cell_at, axis_at = board.lines.cell_at, board.lines.axis_at
        letter_at, owners, overlap = board.letter_at, board.owners, self.spec.overlap
        crossings, spots, readings = board.crossings, board.spots, board.readings
        worth, appeal, leaning, price = (
            steering.worth,
            steering.appeal,
            steering.leaning,
            steering.price,
        )
        noise, per_excess = self.weights.noise, self.weights.per_excess_crossing
        wanted, ceiling, allowance = steering.aim(word)
        pinned, length = self.pinned, board.length(word)
        best, best_spot, best_leaving = -inf, OUT, 0
        for back, most, start in self._promising(word, wanted, ceiling):
            cells, leaving = cell_at[start : start + length], 0
            for cell, letter in zip(cells, readings[word][back]):  # noqa: B905
                if letter_at[cell] != letter or not overlap:
                    leaving |= owners[cell]
            if leaving & pinned or (spot := 2 * start + back) in taboo:
                continue
            gain = noise * (random() - 0.5) + appeal[start + length] - appeal[start]
            gain += leaning[axis_at[start]]
            lost = letters = 0
            rest = leaving
            while rest:
                other = rest.bit_length() - 1
                rest ^= 1 << other
                first, size = spots[other] >> 1, len(readings[other][0])
                gain -= worth[other] + price + appeal[first + size] - appeal[first]
                gain -= leaning[axis_at[first]]
                lost += crossings[other]
                letters += size
            # The scan does not count a letter shared with the end of a word on the same line.
            if gain + most + 1 - lost <= best:
                continue
            made, staying = 0, ~leaving
            for cell in cells:
                if owners[cell] & staying:
                    made += 1
            gain += made - lost
            # A crossing too many is as bad as one too few.
            if (excess := made - lost + allowance * letters - ceiling) > 0:
                gain -= per_excess * excess
            if gain > best and (made < board.shortest or self._allowed(word, spot, leaving)):
                best, best_spot, best_leaving = gain, spot, leaving
        relief = per_excess * max(allowance * length - ceiling, 0)
        return best + worth[word] + price + relief, best_spot, best_leaving

    def best_shift(self) -> tuple[int, int]:
        """The placed word that does best by moving into a gap, and that spot; OUT if none can."""
        board, lines = self.board, self.board.lines
        appeal, leaning = self.steering.appeal, self.steering.leaning
        overlap, empty = self.spec.overlap, board.empty
        open_to = {letter: empty | held for letter, held in board.holding.items() if overlap}
        ways = [starts & self.within for starts in lines.starts]
        best, choice = -self.weights.loss_by_shifting, (0, OUT)
        for word, own in board.layout().items():
            length = board.length(word)
            if length > _LONGEST_SHIFTED or self.pinned >> word & 1:
                continue
            for back, starts in enumerate(ways):
                for shift, letter in enumerate(board.readings[word][back]):
                    if not (starts := starts & open_to.get(letter, empty) >> shift):
                        break
                else:
                    now = board.crossings[word] + appeal[(own >> 1) + length] - appeal[own >> 1]
                    now += leaning[lines.axis_at[own >> 1]]
                    for start in some_bits(starts, _GAPS_WEIGHED, self.rng):
                        if (spot := 2 * start + back) == own:
                            continue
                        gain = appeal[start + length] - appeal[start] - now
                        gain += (
                            leaning[lines.axis_at[start]] + self.weights.noise * self.rng.random()
                        )
                        for cell in lines.cell_at[start : start + length]:
                            gain += board.owners[cell] not in (0, 1 << word)
                        if gain > best and self._allowed(word, spot, 1 << word):
                            best, choice = gain, (word, spot)
        return choice

    def _allowed(self, word: int, spot: int, leaving: int = 0) -> bool:
        return self.burying or not self.board.buries(word, spot, leaving)
