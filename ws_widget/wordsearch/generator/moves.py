"""Choosing a word's next spot: a free one, a gap, or one worth the words it pushes out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, reduce
from operator import or_
from random import Random

from ws_widget.wordsearch.generator.board import OUT, Board
from ws_widget.wordsearch.generator.lines import HEADINGS
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.scanning import any_bit, fits, near_fits, some_bits
from ws_widget.wordsearch.generator.steering import MANY, Steering

_SPOTS_WEIGHED = 15
_SMALL_GRID = 12  # cells a side
_NOISE = 0.35
_LONGEST_SHIFTED, _LOSS_BY_SHIFTING = 8, 2.5
_PENALTIES = (-0.65, 0, 0.65, 1.3)  # by obstruction, in crossings


@cache
def _order(wanted: int, due: int) -> list[tuple[int, int]]:
    """(crossings, obstruction), most promising first; free spots with the crossings `due` lead."""
    kinds = [(crossings, kind) for kind in range(len(_PENALTIES)) for crossings in range(MANY + 1)]
    return sorted(kinds, key=lambda k: (k != (due, 0), abs(k[0] - wanted) + _PENALTIES[k[1]]))


class Mover:
    """Reads the board and never changes it.

    `fence` masks the bits where a word may begin, and the `pinned` words may not be pushed out.
    """

    def __init__(self, problem: Problem, board: Board, steering: Steering, rng: Random) -> None:
        self.problem, self.board, self.steering, self.rng = problem, board, steering, rng
        self.burying = False
        self.fence = board.lines.inside
        self.pinned = board.locked
        self._unlocked = board.empty

    def free_spot(self, word: int, wanted: int, usage: dict[str, int]) -> int:
        """A spot that pushes nothing out: near `wanted` crossings, in a direction little used."""
        lines, random = self.problem.lines, self.rng.random
        least, spread = min(usage.values()), 0.02 if self.problem.dense else 0.3
        options = [
            (
                abs(crossings - wanted) + spread * (usage[heading] - least) + 0.5 * random(),
                back,
                mask,
            )
            for back, crossings, legal in self._free(word)
            for pair in HEADINGS
            if (mask := legal & lines.heading_masks[heading := pair[back]])
        ]
        if veiling := self._veiling(word):
            options += [(rank - 1, back, m & veiling) for rank, back, m in options if m & veiling]
        for _, back, mask in sorted(options):
            spot = 2 * any_bit(self._snug(word, mask), self.rng) + back
            if self._allowed(word, spot):
                return spot
        return OUT

    def _veiling(self, word: int) -> int:
        """The starts that break up a padded light, where it could be read along a top row."""
        lines, letters = self.board.lines, len(self.problem.draft.light_tiles)
        if self.problem.exact or not letters:
            return 0
        free = self.board.empty & lines.heading_masks["E"]  # these bits are in reading order
        ends = range(free.bit_length())
        end = bisect_left(ends, letters, key=lambda end: (free & (1 << end) - 1).bit_count())
        lit = free & (1 << end) - 1
        legible = lit & lit >> 1 & lit >> 2 & lit >> 3
        middles = some_bits(legible << 1 | legible << 2, _SPOTS_WEIGHED, self.rng)
        cells = sum(lines.masks[lines.cell_at[bit]] for bit in middles)
        return reduce(or_, (cells >> back for back in range(self.board.length(word))))

    def _snug(self, word: int, starts: int) -> int:
        """Where every cell counts, those `starts` that leave no gap at one end, or at both."""
        if not self.problem.exact:
            return starts
        empty = self.board.empty
        before, after = starts & ~(empty << 1), starts & ~(empty >> self.board.length(word))
        return before & after or before | after or starts

    def _free(self, word: int) -> Iterator[tuple[int, int, int]]:
        """(backwards, crossings, starts) for the spots that clash with nothing."""
        problem, readings = self.problem, self.board.readings[word]
        for back, starts in enumerate((problem.lines.forwards, problem.lines.backwards)):
            found = fits(self.board, readings[back], starts & self.fence, problem.overlap)
            for crossings, mask in enumerate(found):
                if mask:
                    yield back, crossings, mask

    def _promising(self, word: int, wanted: int, ceiling: float) -> list[tuple[int, int, int]]:
        """A few of the likeliest spots, as (backwards, most crossings, start)."""
        board, lines, readings = self.board, self.board.lines, self.board.readings[word]
        length, empty, soft = len(readings[0]), board.empty, board.odd & self._unlocked
        # A word on the same line is pushed out once, however many of its cells are needed.
        in_line = soft & board.along
        if lines.longest <= _SMALL_GRID or 4 * length > 3 * lines.longest:
            soft = self._unlocked  # with so few spots, it may have to break a crossing
        passable, crossable = empty | in_line, lines.inside ^ (0 if self.burying else in_line)
        terrain = [(empty >> i, passable >> i, soft >> i, crossable >> i) for i in range(length)]
        holding = board.holding
        matches = [holding[tile] for tile in readings[0]] if self.problem.overlap else [0] * length
        scans = [
            (0, *near_fits(matches, lines.forwards & self.fence, terrain)),
            (1, *near_fits(matches[::-1], lines.backwards & self.fence, terrain)),
        ]
        if self.rng.random() < 0.5:
            scans.reverse()
        spots: list[tuple[int, int, int]] = []
        for crossings, obstruction in _order(wanted, round(min(max(ceiling, 0), MANY))):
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
        board, random, overlap = self.board, self.rng.random, self.problem.overlap
        cell_at, tiles, owners = board.lines.cell_at, board.tiles, board.owners
        crossings, spots, readings = board.crossings, board.spots, board.readings
        worth, appeal, price = self.steering.worth, self.steering.appeal, self.steering.price
        wanted, ceiling, allowance = self.steering.aim(word)
        pinned, length = self.pinned, board.length(word)
        best, best_spot, best_leaving = -1e9, OUT, 0
        for back, most, start in self._promising(word, wanted, ceiling):
            cells, leaving = cell_at[start : start + length], 0
            for cell, tile in zip(cells, readings[word][back]):  # noqa: B905
                if tiles[cell] != tile or not overlap:
                    leaving |= owners[cell]
            if leaving & pinned or (spot := 2 * start + back) in taboo:
                continue
            gain = _NOISE * (random() - 0.5) + appeal[start + length] - appeal[start]
            lost = letters = 0
            rest = leaving
            while rest:
                other = rest.bit_length() - 1
                rest ^= 1 << other
                first, size = spots[other] >> 1, len(readings[other][0])
                gain -= worth[other] + price + appeal[first + size] - appeal[first]
                lost += crossings[other]
                letters += size
            # The scan does not count a tile shared with the end of a word on the same line.
            if gain + most + 1 - lost <= best:
                continue
            made, staying = 0, ~leaving
            for cell in cells:
                if owners[cell] & staying:
                    made += 1
            gain += made - lost
            # A crossing too many is as bad as one too few.
            if (excess := made - lost + allowance * letters - ceiling) > 0:
                gain -= 2 * excess
            if gain > best and (made < board.shortest or self._allowed(word, spot, leaving)):
                best, best_spot, best_leaving = gain, spot, leaving
        relief = 2 * max(allowance * length - ceiling, 0)
        return best + worth[word] + price + relief, best_spot, best_leaving

    def best_shift(self) -> tuple[int, int]:
        """The placed word that does best by moving into a gap, and that spot; OUT if none can."""
        board, lines, appeal = self.board, self.board.lines, self.steering.appeal
        overlap, owners, cell_at = self.problem.overlap, board.owners, lines.cell_at
        open_to = {t: board.empty | (cells if overlap else 0) for t, cells in board.holding.items()}
        ways = lines.forwards & self.fence, lines.backwards & self.fence
        best, choice = -_LOSS_BY_SHIFTING, (0, OUT)
        for word in board.placed():
            length, own = board.length(word), board.spots[word]
            if length > _LONGEST_SHIFTED or self.pinned >> word & 1:
                continue
            for back, starts in enumerate(ways):
                for shift, tile in enumerate(board.readings[word][back]):
                    if not (starts := starts & open_to.get(tile, board.empty) >> shift):
                        break
                else:
                    now = board.crossings[word] + appeal[(own >> 1) + length] - appeal[own >> 1]
                    for start in some_bits(starts, 3, self.rng):
                        if (spot := 2 * start + back) == own:
                            continue
                        gain = appeal[start + length] - appeal[start] - now
                        gain += _NOISE * self.rng.random()
                        for cell in cell_at[start : start + length]:
                            gain += owners[cell] not in (0, 1 << word)
                        if gain > best and self._allowed(word, spot, 1 << word):
                            best, choice = gain, (word, spot)
        return choice

    def _allowed(self, word: int, spot: int, leaving: int = 0) -> bool:
        return self.burying or not self.board.buries(word, spot, leaving)
