"""What the next sweep is to favour. Each weight follows, by feedback, what the last one lacked."""

from __future__ import annotations

import numpy as np

from ws_widget.wordsearch.generator.engine.belief.rows import Array
from ws_widget.wordsearch.generator.engine.lines import AXES, DIAGONALS
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.spec import Spec
from ws_widget.wordsearch.generator.engine.weights import BeliefWeights

_LEAST_EMPTINESS, _MOST_EMPTINESS, _MOST_REINFORCEMENT, _MOST_AXIS_WEIGHT = 0.05, 15.0, 3.0, 1e4
_SMOOTHING, _MOST_LACK = 3, 0.5  # cells added to the free ones; the share of them that is lacking
_MOST_MISSING, _SPARE_DIAGONAL = 2, 0.3  # words
_DENSITY_WITH_FILLER = 1.1  # words that have no reason to cross never settle


def _clamped(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


class Steering:
    """For a layout of so many `letters`.

    `emptiness` is the weight of a cell with no word on it, times its factor `by_cell`: the higher,
    the more the words cross. `reinforcement` makes a word keep to what it claims already, so that
    it comes to a choice. `by_heading` keeps the directions mixed.
    """

    def __init__(self, spec: Spec, letters: int, weights: BeliefWeights) -> None:
        self._spec, self._weights, self._mix = spec, weights, Mix(spec)
        self._cover = spec.room_for(letters)
        if not spec.exact and spec.overlap:
            self._cover = min(self._cover, int(letters / _DENSITY_WITH_FILLER))
        self._crossings = max(letters - self._cover, 0)
        self._axes = np.array(sorted(spec.lines.headings)) >> 1
        self._diagonals, self._crowding = 1.0, [1.0] * len(AXES)
        self.emptiness, self.reinforcement = weights.first_emptiness, weights.first_reinforcement
        self.by_cell = np.ones(spec.lines.size, np.float32)
        self.by_heading = np.ones(len(self._axes), np.float32)

    def follow(self, certainty: float, vacancy: Array, cells_needed: int) -> None:
        """`cells_needed` is what the guess would cover if each clashing letter had a cell."""
        weights, cells = self._weights, len(self._spec.lines.cells)
        rise = weights.reinforcement_step * max(weights.certainty - certainty, 0)
        self.reinforcement = min(self.reinforcement + rise, _MOST_REINFORCEMENT)

        free, lack = float(vacancy.sum()), float(cells_needed - self._cover)
        if (doubt := 1 - certainty / weights.trusted_certainty) > 0:
            # The guess is still noise. Crossings are lost as words settle, so aim for more.
            lack = cells - self._cover + weights.spare_per_crossing * self._crossings * doubt - free
        share = _clamped(lack / (free + _SMOOTHING), -_MOST_LACK, _MOST_LACK)
        emptiness = self.emptiness * (1 + weights.emptiness_step * share)
        self.emptiness = _clamped(emptiness, _LEAST_EMPTINESS, _MOST_EMPTINESS)

        self.by_cell += weights.gap_recovery * (1 - self.by_cell)
        self.by_cell /= 1 + weights.gap_step * certainty * (vacancy - free / cells)

    def mix(self, beliefs: Array) -> None:
        """Weigh the diagonals up while they lack words, and a crowded axis down."""
        spec, mix = self._spec, self._mix
        if not mix.is_wanted:
            return
        used = np.bincount(self._axes, beliefs.sum(2).sum(1), len(AXES)).tolist()
        for spot in spec.locked.values():
            used[spec.lines.axis_at[spot >> 1]] += 1
        words = beliefs.shape[1] + len(spec.locked)

        def raised(weight: float, words_off: float) -> float:
            step = self._weights.axis_step * _clamped(words_off, -_MOST_MISSING, _MOST_MISSING)
            return _clamped(weight * (1 + step), 1, _MOST_AXIS_WEIGHT)

        missing = mix.least_diagonal(words) + _SPARE_DIAGONAL - sum(used[a] for a in DIAGONALS)
        self._diagonals = raised(self._diagonals, missing)
        most = mix.most_on_an_axis(words)
        self._crowding = [raised(self._crowding[axis], used[axis] - most) for axis in AXES]
        by_axis = [(self._diagonals if a in DIAGONALS else 1) / self._crowding[a] for a in AXES]
        self.by_heading = np.array(by_axis, np.float32)[self._axes]
