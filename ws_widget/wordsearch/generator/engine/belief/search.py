"""One run of belief propagation: it sweeps, and reads a layout off the beliefs each time."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from math import ceil, inf
from random import Random

import numpy as np

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.belief.messages import Messages
from ws_widget.wordsearch.generator.engine.belief.rows import Array
from ws_widget.wordsearch.generator.engine.belief.steering import Steering
from ws_widget.wordsearch.generator.engine.spec import EngineEvent, Letters, Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import BeliefWeights

_NEAR = 2  # the cost of a layout that is worth repairing
_SPARE_CELLS_A_CLASH = 3  # a cell too many for the light is the easier to repair
_SWEEPS_A_CHECK = 6
_FEWEST_WORDS = 20  # a shorter list takes as long to settle
_STEPS_A_SWEEP, _MESSAGES_A_STEP = 4, 11_000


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
        self._spec, self._weights, self._listener, self._finder = spec, weights, listener, finder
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
        self._room, self._steering = spec.room_for(letters), Steering(spec, letters, weights)
        self._best: Spots = {}
        self._sweeps = self._in_vain = 0
        self.least_cost = inf

    @property
    def is_spent(self) -> bool:
        """Whether a fresh start is likelier to end well."""
        return self._in_vain > self._weights.patience * max(len(self._words), _FEWEST_WORDS)

    def sweep(self, mixing: bool) -> Spots | None:
        """A guess that is worth repairing, if there is one, less the words that clash.

        That is one that is finished or nearly so, and in the end the best of the run.
        """
        messages, steering = self._messages, self._steering
        with np.errstate(under="ignore", over="ignore"):
            messages.sweep(steering)
            headings, firsts, chances = self._likeliest()
            clashing, clashes, covered = self._faults(headings, firsts, chances)
            certainty = float(chances.sum()) / len(chances)
            steering.follow(certainty, messages.vacancy, covered + clashes)
            if mixing:
                steering.mix(messages.beliefs)
        spots, cost = self._layout(headings, firsts, clashing), self._cost(clashes, covered)
        if self._listener:
            self._listener(EngineEvent("sweep", cost, spots=spots))
        self._sweeps += 1
        due = self._sweeps % _SWEEPS_A_CHECK == 0 and certainty > self._weights.trusted_certainty
        if due or not cost:
            self._bar_accidents(spots)

        self._in_vain = 0 if cost < self.least_cost else self._in_vain + 1
        if cost < self.least_cost or (not cost and spots != self._best):
            self.least_cost, self._best = cost, spots
            if cost <= _NEAR:
                return spots
        return self._best if self.is_spent and self.least_cost > _NEAR else None

    def _cost(self, clashes: int, covered: int) -> int:
        spare = self._room - covered
        if spare < 0:
            return clashes - spare
        return clashes + (ceil(spare / _SPARE_CELLS_A_CLASH) if self._spec.exact else 0)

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
        """The words that must go for the rest to agree, the clashes, and the cells covered."""
        fixed, steps = self._messages.fixed, np.take(self._messages.steps, headings)
        cells = (firsts[self._word] + self._offset * steps[self._word]) % len(fixed)
        shown = np.full(len(fixed), -1)
        np.maximum.at(shown, cells, self._letter)
        shown = np.where(fixed < 0, shown, fixed)
        hidden = shown[cells] != self._letter
        homeless = np.flatnonzero(chances == 0).tolist()
        clashes = len({*zip(cells[hidden].tolist(), self._letter[hidden].tolist(), strict=True)})
        covered = int(np.count_nonzero(shown >= 0))
        return {*self._word[hidden].tolist(), *homeless}, clashes + len(homeless), covered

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


def _texts(spec: Spec, words: list[int], burying: bool) -> dict[int, list[int]]:
    """Each word's letters, numbered from 0. One that may not be crossed has a number of its own.

    Unless `burying`, SUN has one such letter, so that it cannot lie within SUNFLOWER.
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
