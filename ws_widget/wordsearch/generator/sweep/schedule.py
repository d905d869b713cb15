"""When to sweep, and how widely. The local search has the time in between."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import cycle, islice
from math import prod
from random import Random
from typing import NamedTuple

from ws_widget.core.words import Tiles
from ws_widget.wordsearch.accidents import Proofreader
from ws_widget.wordsearch.generator.problem import Problem, letter_count
from ws_widget.wordsearch.generator.sweep.beam import Beam
from ws_widget.wordsearch.generator.sweep.hazards import REACH, Hazards
from ws_widget.wordsearch.generator.sweep.layout import Layout, Move
from ws_widget.wordsearch.generator.sweep.sheet import MOST_TILES, Sheet

_NEVER = 10**18
_FEWEST_WORDS = 9
# The local search does better on fewer words than this, and the sweep on more. The sweep is the
# better packer, so the second figure is for grids where hardly a cell stays free.
_EVEN_LIST, _EVEN_PACKED_LIST = 54, 38
_LONG_LIST = 240  # words; of a longer one only the end is ever laid again
_FEWEST_LAID_AGAIN = 12
_LARGEST_INDEX = 60_000  # bits
_LARGEST_SWEEP = 12_000  # width × words; past this, fresh starts do as well as more width
_SHORT_WORD = 5
_LIGHT_ACCIDENTS_MENDED = 3
_NEAR, _FAR = 6, 14  # distances
_MOST_OFFERED, _MOST_STEPS_A_LAYOUT = 12, 12


class _Best(NamedTuple):
    distance: float
    beam: Beam
    moves: list[Move]


class Sweeps:
    """`due` is the step of the local search at which to sweep next.

    A sweep that ends near the goal has its last words laid again by a wider beam. One that ends
    far from it is followed by a much wider one.
    """

    def __init__(self, problem: Problem, reader: Proofreader, rng: Random) -> None:
        self._problem, self._reader, self._rng = problem, reader, rng
        self._words = len(problem.draft.entries) - len(problem.draft.locked)
        self._beams: Iterator[Beam] | None = None
        self._best: _Best | None = None
        self._width = 1 if self._words > _LONG_LIST else 2
        self._again = False
        self.effort = self.settled_rows = 0
        self.due = self._first_turn()

    def _first_turn(self) -> int:
        problem, draft, words = self._problem, self._problem.draft, self._words
        if words < _FEWEST_WORDS or draft.settings.pool:
            return _NEVER
        tight = letter_count(draft) > problem.room > 0.85 * len(problem.lines.cells)
        # The local search starts from the words placed by hand, and a sweep does not.
        if len(draft.placements) > len(draft.locked) or not (tight or problem.dense):
            return words + 2000
        return 0 if words > _EVEN_LIST else 400_000 // (words * words)

    def next(self, steps: int, rival: float) -> Generator[None, None, list[dict[int, int]]]:
        """The best few layouts of another sweep, as the spots of their words.

        The local search has taken `steps`, and has come as near as the distance `rival`.
        """
        self._beams = self._beams or (yield from self._set_up())
        if self._beams is None:
            self.due = _NEVER
            return []
        best, words, width = self._best, self._words, self._width
        if best and (self._again or words > _LONG_LIST):
            laid = min(words, _LONG_LIST) // (4 if self._again and width < 30 else 2)
            beam, opening = best.beam, best.moves[: -max(laid, _FEWEST_LAID_AGAIN)]
            width *= 2
        else:
            beam, opening = next(self._beams), []
        width, before = min(width, _LARGEST_SWEEP // (words - len(opening))), beam.effort
        layouts = sorted((yield from beam.run(width, opening)), key=self._distance)
        distance = self._distance(layouts[0])
        if best is None or not opening or distance <= best.distance:
            self._best = _Best(distance, beam, layouts[0].moves())
        self._plan(steps, beam.effort - before, distance, rival)
        near = (layout for layout in layouts if self._distance(layout) <= distance + 2)
        return list(map(beam.spots, islice(near, min(1 + width // 3, _MOST_OFFERED))))

    def _plan(self, steps: int, effort: int, distance: float, rival: float) -> None:
        self._again = not self._again and distance < _FAR
        if not self._again:
            self._width = min(self._width * (3 if distance < _FAR else 6), _LARGEST_SWEEP)
        self.effort += effort
        packed = self._problem.room > 0.92 * len(self._problem.lines.cells)
        even = _EVEN_PACKED_LIST if packed and distance < rival + _NEAR else _EVEN_LIST
        self.due = steps + min(effort * even**4 // self._words**4, _MOST_STEPS_A_LAYOUT * effort)

    def _set_up(self) -> Generator[None, None, Iterator[Beam] | None]:
        """Fresh beams without end, in the orders that suit; None if the list is too much."""
        problem, board = self._problem, self._problem.board()
        light = problem.draft.light_tiles
        tiles, longest = {*problem.tile_counts, *light}, max(map(board.length, board.entries))
        if len(tiles) > MOST_TILES or 2 * self._words * longest > _LARGEST_INDEX:
            return None
        yield
        listed = {reading for readings in board.readings for reading in readings}
        # A long rude word is too unlikely to watch for here; the referee still does.
        watched = [
            word
            for word in self._reader.watched()
            if word in listed or (len(word) <= _SHORT_WORD and tiles.issuperset(word))
        ]
        sheets = [Sheet(board, tiles, max(REACH, longest), slanting=False)]
        yield
        hazards = Hazards(map(sheets[0].encode, watched))
        yield
        if problem.exact and self._light_accidents(watched) > _LIGHT_ACCIDENTS_MENDED:
            sheets[0].settle(light)
            self.settled_rows = sheets[0].settled_rows
        else:
            sheets += sheets[0], Sheet(board, tiles, max(REACH, longest), slanting=True)
        return (Beam(problem, sheet, hazards, self._rng) for sheet in cycle(sheets))

    def _light_accidents(self, watched: list[Tiles]) -> float:
        """How many to expect: any letter of the light may be any of a word's, in 8 directions."""
        counts, letters = self._problem.tile_counts, letter_count(self._problem.draft)
        ways = sum(
            len(word) * prod(map(counts.__getitem__, word)) * letters ** (_SHORT_WORD - len(word))
            for word in watched
            if len(word) <= _SHORT_WORD
        )
        return float(8 * len(self._problem.draft.light_tiles) * ways / letters**_SHORT_WORD)

    def _distance(self, layout: Layout) -> float:
        return self._problem.distance(layout.covered, layout.letters)
