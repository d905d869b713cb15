"""Runs of the beam, one after another: how wide, with which words, and from which opening."""

from __future__ import annotations

from collections.abc import Container, Generator
from itertools import cycle
from random import Random

from ws_widget.wordsearch.generator.engine.beam.grid import ByteGrid
from ws_widget.wordsearch.generator.engine.beam.index import WordIndex
from ws_widget.wordsearch.generator.engine.beam.search import Beam, Move
from ws_widget.wordsearch.generator.engine.spec import Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import BeamWeights

_MOST_INDEXED = (
    320  # words on offer at once; a longer list is laid in parts, half as many words each
)
_STEPS_TO_INDEX_A_WORD = 0.5
_LONG_LIST = 240  # words; of a longer list only the end is ever laid again
_END, _SHORTEST_END, _LONGEST_END = 0.4, 12, 60  # the share laid again, and its bounds in words
_NEAR = 4  # words left over
_GROWTH, _WIDER_FOR_THE_END = 3, 2
_MOST_WORK, _MOST_BYTES = 250_000, 8_000_000  # width × words, and width × cells
_MIX_WEIGHT_KEPT, _LEAST_MIX_WEIGHT, _MIX_WEIGHT_ONCE_SOLVED = 0.6, 0.15, 2.0
_MOST_OFFERED, _WIDTH_AN_OFFER = 12, 40
_BACKTRACK, _MOST_BACKTRACKS = 4, 6  # words taken back at a dead end, and then more each time
_ORDER_NOISE = 6  # letters


class Restarts:
    """A run that ends near the goal has its end laid again, and then a wider one starts afresh.

    Each run that fails makes the next care less for the mix of directions.
    """

    def __init__(
        self,
        spec: Spec,
        width: int,
        writes_light: bool,
        rng: Random,
        weights: BeamWeights,
        listener: Listener | None,
        mix_weight: float = 1.0,
    ) -> None:
        self._spec, self._rng, self._weights, self._listener = spec, rng, weights, listener
        self._width, self._mix_weight = width, mix_weight
        orders = (False,) if writes_light else (False, False, True)
        self._grids = cycle(ByteGrid(spec, diagonal, writes_light) for diagonal in orders)
        self._grid = next(self._grids)
        self._near_miss: list[Move] = []
        self._relaid, self._finished = 0, False
        self.lit_rows = self._grid.lit_rows

    def next(self, solved: bool) -> Generator[int, None, list[Spots]]:
        """The best layouts of another run. `solved` says that only a better mix is wanted."""
        words = self._spec.word_count - len(self._spec.locked)
        opening, width = [], self._width
        if self._near_miss:
            self._relaid += 1
            end = int(min(max(_END * words, _SHORTEST_END), _LONGEST_END * self._relaid))
            opening, width = self._near_miss[:-end], _WIDER_FOR_THE_END * width
        if solved:
            self._mix_weight = _MIX_WEIGHT_ONCE_SOLVED
        width = min(
            width, _MOST_WORK // max(words - len(opening), 1), _MOST_BYTES // self._grid.size
        )
        layouts = yield from self.run(max(width, 1), opening)
        if self.lit_rows and self._finished:
            # Only the light can be at fault, and it falls differently on any other end.
            self._near_miss, self._relaid = layouts[0], 0
            return list(map(self._spots, layouts))
        near = len(layouts[0]) + _NEAR >= words > 2 * _SHORTEST_END
        if words > _LONG_LIST or (near and not opening):
            self._near_miss = layouts[0]
        else:
            self._near_miss, self._grid = [], next(self._grids)
        if opening or not self._near_miss:
            self._width *= _GROWTH if words <= _LONG_LIST else 2
            self._mix_weight = max(self._mix_weight * _MIX_WEIGHT_KEPT, _LEAST_MIX_WEIGHT)
        return list(map(self._spots, layouts))

    @property
    def is_near(self) -> bool:
        """Whether the next run is a short one, which only lays the last one's end again."""
        return bool(self._near_miss) and self._spec.word_count <= _LONG_LIST and not self._finished

    def go_back_to(self, words: Container[int]) -> None:
        """Have the next run lay these words again, and all that came after them."""
        for laid, move in enumerate(self._near_miss):
            if move.word in words:
                del self._near_miss[laid + 1 :]
                return

    def _spots(self, moves: list[Move]) -> Spots:
        return self._spec.locked | {move.word: move.spot for move in moves}

    def run(self, width: int, opening: list[Move]) -> Generator[int, None, list[list[Move]]]:
        spec = self._spec
        most = min(1 + width // _WIDTH_AN_OFFER, _MOST_OFFERED)
        backtracks = dead_end = 0
        while True:
            used = {*spec.locked, *(move.word for move in opening)}
            words = self._next_words(used)
            if not words:
                return [opening]
            whole = len(used) + len(words) == len(spec.words)
            turns = len(words) if whole else _MOST_INDEXED // 2
            turns = min(turns, spec.count - len(used)) if spec.count else turns
            index = WordIndex(self._grid, words, self._rng, self._weights)
            yield int(_STEPS_TO_INDEX_A_WORD * len(words))
            beam = Beam(self._grid, index, opening, self._weights, self._mix_weight, self._listener)
            layouts = yield from beam.run(width, turns, most)
            laid, self._finished = len(layouts[0]), beam.finished
            if laid < len(opening) + turns and not beam.finished:
                backtracks = backtracks + 1 if laid <= dead_end + _BACKTRACK else 1
                dead_end = max(laid, dead_end)
                left = spec.word_count - len(spec.locked) - laid
                if backtracks > _MOST_BACKTRACKS or left <= _SHORTEST_END or not self.lit_rows:
                    return layouts
                # Every layout needs a letter of the light where it would spell something.
                opening = layouts[0][: -_BACKTRACK * backtracks]
            elif whole or beam.finished or turns < 1:
                return layouts
            else:
                opening = layouts[0]

    def _next_words(self, used: set[int]) -> list[int]:
        """The next words to offer: long ones sooner, since short ones pack a grid's end better."""
        spec, random = self._spec, self._rng.random
        required = [word for word in range(spec.required) if word not in used]
        required.sort(key=lambda word: -len(spec.words[word]) - _ORDER_NOISE * random())
        pool = [word for word in spec.pool if word not in used]
        self._rng.shuffle(pool)
        return (required + pool)[:_MOST_INDEXED]
