"""What a half-made layout is worth, in thousandths of a crossing.

The prices of a crossing and of a skipped cell follow the need for them, and are set each turn.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import product
from math import sqrt
from typing import NamedTuple

import numpy as np

from ws_widget.wordsearch.generator.engine.beam.grid import (
    LETTER,
    OPEN,
    PATTERN,
    SKIPPED,
    Array,
    ByteGrid,
    look_up,
)
from ws_widget.wordsearch.generator.engine.beam.lookahead import STRETCHES, Remaining
from ws_widget.wordsearch.generator.engine.lines import AXES, DIAGONALS
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.spec import PER_MILLE
from ws_widget.wordsearch.generator.engine.weights import BeamWeights

_SYMBOLS = ".#-x"  # OPEN, WALL, SKIPPED, LETTER
_PATTERNS = {
    "x.": "letter_open",
    "#.": "wall_open",
    "-.": "skipped_open",
    "o.o": "gap_of_one",
    "o..o": "gap_of_two",
    "x..": "letter_two_open",
    "x...": "letter_three_open",
    "o.x.": "bridge_from_edge",
    ".x.": "bridge",
    ".x..": "long_bridge",
    ".xx": "two_letters_open",
    ".xx.": "double_bridge",
    "x.x": "gap_between_letters",
    "#.x": "gap_by_the_wall",
    "x..x": "wide_gap_between_letters",
    "----": "legible_light",
}
_PATTERN_UNIT = 5  # thousandths, so that a pattern's score fits a byte
_COMMON = 32  # the commonness of a letter that is twice as frequent as usual
_SMOOTHING = 4  # letters, cells or words added to a count, so that a small one does not jerk
_GREATEST_NEED, _LEAST_CROSSING_PRICE = 0.45, -1.0
_LEAST_SPARE, _MOST_SPARE, _USUAL_SPARE, _CELLS_OF_GRACE = 0.01, 0.5, 0.1, 40
_LAST_WORDS, _CELLS_AT_THE_END = 8, 200
_MOST_COVER_WITH_FILLER = 15 / 16
_DIAGONALS_DUE_BY = 0.75  # the share of the words; the last ones seldom find a diagonal


class Tally(NamedTuple):
    """The figures of some layouts, with one item for each.

    `required` counts the letters of the words still out that are not from the pool. `handicap` is
    what is left of the marks lost for being a later child.
    """

    letters: Array
    covered: Array
    skipped: Array
    required: Array
    merit: Array
    late_merit: Array
    on_axis: Array
    patterns: Array
    exposure: Array
    lookahead_score: Array
    handicap: Array


@cache
def _matches() -> list[list[str]]:
    return [
        [
            name
            for pattern, name in _PATTERNS.items()
            for text in (cells, cells[::-1])
            if all(p == c or (p == "o" and c != ".") for p, c in zip(pattern, text, strict=False))
        ]
        for cells in product(_SYMBOLS, repeat=PATTERN)
    ]


@lru_cache(maxsize=2)
def _pattern_tables(weights: BeamWeights) -> list[bytes]:
    """By axis, for four cells in line at two bits each: the score of the patterns at their ends."""
    totals = [
        sum(round(PER_MILLE * getattr(weights, name)) for name in names) for names in _matches()
    ]
    shares = [weights.diagonal_pattern if axis in DIAGONALS else 1 for axis in AXES]
    scores = np.rint(np.outer(shares, totals) / _PATTERN_UNIT).clip(-128, 127).astype(np.int8)
    return [row.tobytes() for row in scores]


class Prices:
    """One turn's prices, for a beam with this `tally` whose layouts have `placed` words.

    `letters_out` counts each letter in the words still out. `mix_weight` scales what the mix of
    directions counts for.
    """

    def __init__(
        self,
        grid: ByteGrid,
        tally: Tally,
        letters_out: Array,
        placed: int,
        weights: BeamWeights,
        mix_weight: float,
    ) -> None:
        self._grid, self._weights, self._placed = grid, weights, placed
        self._spec = spec = grid.spec
        letters, covered, skipped, required = (
            int(figure.sum()) / len(figure)
            for figure in (tally.letters, tally.covered, tally.skipped, tally.required)
        )
        cells, room = len(grid.order), spec.room_for(spec.letters)
        if not spec.exact:
            room = min(room, int(_MOST_COVER_WITH_FILLER * cells))
        self._room = room
        left = max(spec.letters - letters, room - covered if spec.pool else 0, 0)
        self.words = spec.word_count - placed
        if spec.pool and not spec.count:
            self.words = max(round(left * spec.word_count / spec.letters), 1)
        self.looks_ahead = self.words <= weights.lookahead_words and not spec.pool
        choice = len(spec.words) - placed  # a pool keeps the last words from being few
        self.lateness = late = weights.late_words / (weights.late_words + choice)

        need = min((covered + left - room + _SMOOTHING) / (left + _SMOOTHING), _GREATEST_NEED)
        crossing = 1 + weights.per_need * (need - weights.usual_need) + weights.late_crossing * late
        self.crossing = round(PER_MILLE * max(crossing, _LEAST_CROSSING_PRICE))
        self.spare = cells - room - skipped
        skip = self._skip_price(cells - covered - skipped, 1 - room / cells)
        self.skip = round(PER_MILLE * (skip + weights.late_skip * late))
        crowding = required / (max(room - covered, 0) + _SMOOTHING)
        per_word = weights.for_required + weights.for_required_when_crowded * crowding
        self.required = round(PER_MILLE * per_word * spec.word_count / spec.letters) * bool(
            spec.pool
        )
        self._late = round(PER_MILLE * late)
        self._pattern = 1 + weights.late_pattern * late
        self._exposure = weights.exposure + weights.late_exposure * late
        self._axis_bonus = round(PER_MILLE * mix_weight * weights.axis_bonus * (1 - late))
        self._missing = round(PER_MILLE * mix_weight * weights.per_missing_word)

        usual = max(int((letters_out * letters_out).sum()) // max(int(letters_out.sum()), 1), 1)
        commonness = np.zeros(256, np.int8)
        commonness[LETTER : grid.lit] = (
            _COMMON * letters_out[LETTER : grid.lit] // usual - _COMMON
        ).clip(max=127)
        self._commonness = commonness.tobytes()

    def _skip_price(self, open_cells: float, share_at_first: float) -> float:
        weights = self._weights
        share = (self.spare + _SMOOTHING + 1) / (open_cells + 2 * _SMOOTHING + 2)
        share = min(max(share, _LEAST_SPARE), _MOST_SPARE)
        # Free cells that are saved up, or spent early, end in a block where the light is legible.
        # Only the cells at the end need more than their share, so the rest must keep to theirs.
        ahead = open_cells + _CELLS_OF_GRACE
        end = min(ahead, _CELLS_AT_THE_END)
        for_the_end = self.spare - share_at_first * (ahead - end)
        saved = for_the_end / end - max(share_at_first, _USUAL_SPARE)
        spent = share_at_first - 2 * _LEAST_SPARE - share
        price = weights.skip_scarcity / sqrt(share) - weights.skip_discount
        price -= weights.free_cells_saved * max(saved, 0)
        return price + weights.free_cells_spent * max(spent, 0) * (share_at_first > _USUAL_SPARE)

    def of(self, tally: Tally) -> Array:
        """The score of each layout, but for its `mix` and `pace`."""
        score = self.crossing * (tally.letters - tally.covered) - self.skip * tally.skipped
        score += self.merit(tally.merit, tally.late_merit) - self.required * tally.required
        score += round(PER_MILLE * self._pattern * _PATTERN_UNIT) * tally.patterns // PER_MILLE
        score += round(PER_MILLE * self._exposure) * tally.exposure // _COMMON
        overdrawn = np.maximum(tally.skipped - (len(self._grid.order) - self._room), 0)
        score -= round(PER_MILLE * self._weights.per_cell_overdrawn) * overdrawn
        result: Array = score + tally.lookahead_score - tally.handicap
        return result

    def of_remaining(self, remaining: Remaining, tally: Tally) -> Array:
        """The score of what forward checking found."""
        weights = self._weights
        scarcity = [weights.scarce_word / count for count in range(1, STRETCHES + 1)]
        by_stretches = [round(PER_MILLE * each) for each in (weights.dead_word, *scarcity, 0)]
        spare = np.maximum(len(self._grid.order) - self._room - tally.skipped, 0)
        score: Array = round(weights.crossing_in_view * self.crossing) * remaining.crossings
        short = tally.covered + tally.required - self._spec.room - remaining.crossings
        to_come = round(PER_MILLE * weights.crossings_to_come * max(self.words - 2, 0))
        beyond = np.maximum(PER_MILLE * short - to_come, 0)
        score -= round(PER_MILLE * weights.per_crossing_out_of_view) * beyond // PER_MILLE
        score -= np.array(by_stretches, np.int64)[remaining.stretches].sum(0)
        score -= round(weights.dead_cell * self.skip) * remaining.dead
        overdrawn = np.maximum(remaining.dead - spare, 0)
        score -= round(PER_MILLE * weights.dead_cell_overdrawn) * overdrawn
        return score

    def merit(self, early: Array, late: Array) -> Array:
        result: Array = early + self._late * late.astype(np.int64) // PER_MILLE
        return result

    def mix(self, on_axis: Array) -> Array:
        """The score of each layout's words by axis, with this turn's word counted."""
        mix, placed, words = Mix(self._spec), self._placed + 1, self._spec.word_count
        due = min(placed / (_DIAGONALS_DUE_BY * max(words, 1)), 1)
        missing = int(due * mix.least_diagonal(words)) - on_axis[..., DIAGONALS].sum(-1)
        excess = on_axis.max(-1) - mix.most_on_an_axis(max(words, placed))
        score = -self._missing * (np.maximum(missing, 0) + np.maximum(excess, 0))
        result: Array = score - self._axis_bonus * (on_axis * on_axis).sum(-1) // (
            placed + _SMOOTHING
        )
        return result

    def pace(self, letters: Array, covered: Array) -> Array | int:
        """What a layout loses for leaving its last words a task that they can hardly do."""
        spec, weights, words = self._spec, self._weights, self.words - 1
        if not spec.exact or (spec.pool and not spec.count):
            return 0
        if spec.pool:
            off = spec.room - covered - words * spec.room // spec.count
            result: Array = -round(PER_MILLE * weights.off_pace / (words + 1)) * off * off
            return result
        kept = PER_MILLE * (covered + spec.letters - letters - spec.room)
        wanted = round(PER_MILLE * weights.crossings_kept * min(words, _LAST_WORDS))
        price = round(PER_MILLE * weights.per_crossing_not_kept)
        penalty: Array = -price * np.maximum(wanted - kept, 0) // PER_MILLE
        return penalty

    def is_critical(self, tally: Tally, longest: int) -> bool:
        """Whether one more word could take any layout off its `pace`, or past its goal."""
        spec = self._spec
        if spec.count or int(tally.covered.max()) + longest > spec.room:
            return True
        short = spec.letters - spec.room - int((tally.letters - tally.covered).max())
        return spec.exact and not spec.pool and short < longest + _LAST_WORDS

    def guesses(self, cells: Array) -> Array:
        """For each cell, roughly what a word gains by lying on it."""
        weights, kinds = self._weights, look_up(self._grid.kinds, cells).ravel()
        closed = (kinds != OPEN).view(np.uint8)
        neighbours = np.zeros_like(closed)
        for step in self._grid.spec.lines.steps:
            neighbours[step:] += closed[:-step]
            neighbours[:-step] += closed[step:]
        scale = PER_MILLE * self._pattern
        guess: Array = neighbours * np.int16(scale * weights.guess_per_neighbour)
        guess += np.int16(scale * weights.guess_per_cell)
        guess *= 1 - closed
        guess += (kinds == LETTER) * np.int16(self.crossing)
        guess += (kinds == SKIPPED) * np.int16(self.skip)
        return guess

    def skip_guess(self) -> int:
        return round(PER_MILLE * self._pattern * self._weights.guess_per_skip) - self.skip

    def score_patterns(self, cells: Array) -> tuple[Array, Array]:
        """The patterns and the exposure of each layout, in a stretch with a margin at each end.

        Ragged edges are bad, and common letters that can still be crossed are good.
        """
        grid, tables = self._grid, _pattern_tables(self._weights)
        count, inner = cells.size, cells.shape[1] - grid.margin
        cells = np.concatenate([cells.ravel(), np.zeros(grid.margin, np.uint8)])
        kinds = look_up(grid.kinds, cells)
        is_open = (kinds == OPEN).view(np.uint8)
        patterns, beside = np.zeros(count, np.int16), np.zeros(len(cells), np.uint8)
        for step, table in zip(grid.spec.lines.steps, tables, strict=True):
            pairs = kinds[:-step] * np.uint8(4) + kinds[step:]
            fours = pairs[:count] * np.uint8(16) + pairs[2 * step : 2 * step + count]
            patterns += look_up(table, fours).view(np.int8)
            # An open neighbour counts twice, and an open cell beyond it once more.
            near, far = is_open + is_open, is_open[:-step] & is_open[step:]
            beside[: -2 * step] += near[step:-step] + far[step:]
            beside[2 * step :] += near[step:-step] + far[:-step]
        exposure = look_up(self._commonness, cells[:count]).view(np.int8) * beside[:count].astype(
            np.int16
        )
        rows = -1, inner + grid.margin
        return (
            patterns.reshape(rows)[:, :inner].sum(1, dtype=np.int32).astype(np.int64),
            exposure.reshape(rows)[:, grid.margin : inner].sum(1, dtype=np.int32).astype(np.int64),
        )
