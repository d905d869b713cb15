"""One run of belief propagation: it steers the sweeps, and reads a layout off the beliefs."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from math import inf
from random import Random

import numpy as np

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.belief.messages import Messages, Steering
from ws_widget.wordsearch.generator.engine.belief.rows import Array
from ws_widget.wordsearch.generator.engine.lines import AXES, DIAGONALS
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.spec import EngineEvent, Letters, Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import BeliefWeights

_NEAR = 2  # the cost of a layout that is worth repairing
_SPARE_CELLS_A_CLASH = 3  # a cell too many for the light is the easier to repair
_SWEEPS_A_CHECK = 8
_STEPS_A_SWEEP, _MESSAGES_A_STEP = 4, 11_000
_EMPTINESS, _MOST_REINFORCEMENT, _AXIS_WEIGHT = (0.05, 15.0), 3.0, (1e-4, 1e4)
_SMOOTHING, _MOST_LACK = 3, 0.5  # cells added to the free ones; the share of them that is lacking
_MOST_MISSING, _SPARE_DIAGONAL = 2, 0.3  # words


def _clamped(value: float, least: float, most: float) -> float:
    return min(max(value, least), most)


class BeliefSearch:
    """Lays `words` around the locked ones.

    Its *guess* puts each word on its likeliest spot. The guess's `cost` counts the letters that
    clash, and the cells too many or too few.
    """

    def __init__(
        self,
        spec: Spec,
        words: Iterable[int],
        burying: bool,
        finder: AccidentFinder,
        rng: Random,
        weights: BeliefWeights,
        listener: Listener | None = None,
    ) -> None:
        self._spec, self._weights, self._listener, self._mix = spec, weights, listener, Mix(spec)
        self._finder = finder
        self._words = sorted(words, key=lambda word: len(spec.words[word]))
        texts = _texts(spec, [*self._words, *spec.locked], burying)
        self._messages = messages = Messages(
            spec.lines, [texts[word] for word in self._words], _fixed(spec, texts), weights
        )
        messages.begin(weights.first_emptiness / len(spec.lines.cells), rng)
        self.steps_a_sweep = _STEPS_A_SWEEP + messages.count // _MESSAGES_A_STEP
        # For each letter of each word.
        self._word, self._offset, self._letter = np.array(
            [(n, *each) for n, word in enumerate(self._words) for each in enumerate(texts[word])]
        ).T
        letters = sum(map(len, texts.values()))
        self._room = spec.room_for(letters)
        self._crossings = max(letters - self._room, 0)
        self._axes = np.array(messages.headings) >> 1
        self._locked_axes = [spec.lines.axis_at[spot >> 1] for spot in spec.locked.values()]

        self._emptiness, self._reinforcement = weights.first_emptiness, weights.first_reinforcement
        self._by_cell, self._by_axis = np.ones(spec.lines.size, np.float32), [1.0] * len(AXES)
        self._offered: Spots = {}
        self._sweeps = self._in_vain = 0
        self.least_cost = inf

    @property
    def is_spent(self) -> bool:
        """Whether a fresh start is likelier to end well."""
        return self._in_vain > self._weights.patience

    def sweep(self, mixing: bool) -> Spots | None:
        """The guess, less the words that clash, if it is finished or the nearest to that so far."""
        by_heading = np.array(self._by_axis, np.float32)[self._axes]
        with np.errstate(under="ignore", over="ignore"):
            self._messages.sweep(
                Steering(self._emptiness, self._by_cell, by_heading, self._reinforcement)
            )
            headings, firsts, chances = self._likeliest()
            clashing, clashes, over = self._faults(headings, firsts, chances)
            certainty = float(chances.sum()) / len(chances)
            self._steer(certainty, over + clashes)
            if mixing and self._mix.is_wanted:
                self._steer_mix()
        cost = clashes + max(over, 0) + self._spec.exact * -(min(over, 0) // _SPARE_CELLS_A_CLASH)
        self._sweeps += 1
        due = self._sweeps % _SWEEPS_A_CHECK == 0 and certainty > self._weights.trusted_certainty
        if due or not cost:
            self._bar_accidents(self._layout(headings, firsts, clashing))
        if self._listener:
            spots = self._layout(headings, firsts, clashing)
            self._listener(EngineEvent("sweep", cost, spots=spots))
        nearest = cost < self.least_cost
        self._in_vain = 0 if nearest else self._in_vain + 1
        self.least_cost = min(cost, self.least_cost)
        if cost and not (nearest and cost <= _NEAR):
            return None
        before, self._offered = self._offered, self._layout(headings, firsts, clashing)
        return None if self._offered == before else self._offered

    def _bar_accidents(self, spots: Spots) -> None:
        """Messages know nothing of what words spell between them, so one word of each must go."""
        lines = self._spec.lines
        for word in self._finder.culprits(spots, lines.rows):
            cells = lines.run(spot := spots[word], len(self._spec.words[word]))
            first = cells[-1] if spot & 1 else cells[0]
            self._messages.bar(self._words.index(word), lines.heading(spot), first)

    def _likeliest(self) -> tuple[Array, Array, Array]:
        """Each word's heading, first cell and chance of lying there."""
        beliefs = self._messages.beliefs
        firsts = beliefs.max(0).argmax(1)
        there = beliefs[:, np.arange(len(firsts)), firsts]
        return there.argmax(0), firsts, there.max(0)

    def _faults(self, headings: Array, firsts: Array, chances: Array) -> tuple[set[int], int, int]:
        """The words that must go for the rest to agree, the clashes, and the cells too many."""
        fixed, steps = self._messages.fixed, np.take(self._messages.steps, headings)
        cells = (firsts[self._word] + self._offset * steps[self._word]) % len(fixed)
        shown = np.full(len(fixed), -1)
        np.maximum.at(shown, cells, self._letter)
        shown = np.where(fixed < 0, shown, fixed)
        hidden = shown[cells] != self._letter
        homeless = np.flatnonzero(chances == 0).tolist()
        clashes = len({*zip(cells[hidden].tolist(), self._letter[hidden].tolist(), strict=True)})
        over = int(np.count_nonzero(shown >= 0)) - self._room
        return {*self._word[hidden].tolist(), *homeless}, clashes + len(homeless), over

    def _layout(self, headings: Array, firsts: Array, without: set[int]) -> Spots:
        spec, messages, spots = self._spec, self._messages, dict(self._spec.locked)
        places = zip(self._words, headings.tolist(), firsts.tolist(), strict=True)
        for number, (word, heading, first) in enumerate(places):
            if number not in without:
                last = first + messages.steps[heading] * (len(spec.words[word]) - 1)
                spots[word] = spec.lines.spot(
                    min(first, last), *divmod(messages.headings[heading], 2)
                )
        return spots

    def _steer(self, certainty: float, short: int) -> None:
        """Towards words that are sure of their spots. The guess is `short` of so many crossings."""
        weights, vacancy, cells = self._weights, self._messages.vacancy, len(self._spec.lines.cells)
        rise = weights.reinforcement_step * max(weights.certainty - certainty, 0)
        self._reinforcement = min(self._reinforcement + rise, _MOST_REINFORCEMENT)

        free = float(vacancy.sum())
        if (doubt := 1 - certainty / weights.trusted_certainty) > 0:
            # The guess is still noise. Crossings are lost as words settle, so aim for more.
            wanted = cells - self._room + weights.spare_per_crossing * self._crossings * doubt
            lack = (wanted - free) / (free + _SMOOTHING)
        else:
            lack = short / (free + _SMOOTHING)
        growth = 1 + weights.emptiness_step * _clamped(lack, -_MOST_LACK, _MOST_LACK)
        self._emptiness = _clamped(self._emptiness * growth, *_EMPTINESS)

        self._by_cell += weights.gap_recovery * (1 - self._by_cell)
        self._by_cell /= 1 + weights.gap_step * certainty * (vacancy - free / cells)

    def _steer_mix(self) -> None:
        """Weigh the diagonals up while they lack words, and a crowded row or column axis down."""
        by_heading = self._messages.beliefs.sum(2).sum(1)
        used = np.bincount(self._axes, by_heading, len(AXES)).tolist()
        for axis in self._locked_axes:
            used[axis] += 1
        words = len(self._words) + len(self._locked_axes)
        diagonals = self._mix.least_diagonal(words) + _SPARE_DIAGONAL
        for axis, weight in enumerate(self._by_axis):
            if axis in DIAGONALS:
                missing, bounds = (
                    diagonals - sum(used[a] for a in DIAGONALS),
                    (1.0, _AXIS_WEIGHT[1]),
                )
            else:
                missing, bounds = (
                    self._mix.most_on_an_axis(words) - used[axis],
                    (_AXIS_WEIGHT[0], 1.0),
                )
            growth = 1 + self._weights.axis_step * _clamped(missing, -_MOST_MISSING, _MOST_MISSING)
            self._by_axis[axis] = _clamped(weight * growth, *bounds)


def _texts(spec: Spec, words: list[int], burying: bool) -> dict[int, list[int]]:
    """Each word's letters, numbered from 0. One that may not be crossed has a number of its own.

    So it is with the rarest letter of a word that another could bury.
    """
    numbers: dict[Hashable, int] = {}
    texts = {}
    for word in words:
        letters = spec.words[word]
        text: list[Hashable] = [each if spec.overlap else (word, each) for each in letters]
        if not burying and any(_holds(spec.words[w], letters) for w in words if w != word):
            rarest = min(letters, key=spec.letter_counts.__getitem__)
            text[letters.index(rarest)] = word, rarest
        texts[word] = [numbers.setdefault(each, len(numbers)) for each in text]
    return texts


def _holds(outer: Letters, inner: Letters) -> bool:
    readings, starts = (inner, inner[::-1]), range(len(outer) - len(inner) + 1)
    return any(outer[start : start + len(inner)] in readings for start in starts)


def _fixed(spec: Spec, texts: dict[int, list[int]]) -> dict[int, int]:
    """The letter on each cell of the locked words."""
    fixed: dict[int, int] = {}
    for word, spot in spec.locked.items():
        reading = texts[word][:: -1 if spot & 1 else 1]
        fixed.update(zip(spec.lines.run(spot, len(reading)), reading, strict=True))
    return fixed
