"""The ladders between a puzzle's ends that the game may show."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from ws_widget.core.errors import GaveUp
from ws_widget.files.dictionaries import rude
from ws_widget.ladder.graph import Ladder, WordGraph
from ws_widget.ladder.play import FEWEST_STEPS, MOST_STEPS

if TYPE_CHECKING:
    from ws_widget.ladder.puzzle import Puzzle

_LENGTHS_ABOVE_SHORTEST = 12
_LENGTHS_AROUND_SET = 3
_SECONDS_A_LENGTH = 1


class Routes:
    """Familiar words are tried first, then all but the `unspoken`: rude ones, never shown."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._solution, self._start, self._end = puzzle.solution, puzzle.start, puzzle.end
        self.unspoken = (puzzle.words & rude()).difference(puzzle.solution)
        self._graphs = [WordGraph(each - self.unspoken) for each in (puzzle.familiar, puzzle.words)]

    @cached_property
    def shortest(self) -> Ladder:
        found = (graph.shortest(self._start, self._end) for graph in self._graphs)
        return min([self._solution, *filter(None, found)], key=len)

    @cached_property
    def by_steps(self) -> dict[int, Ladder]:
        """A ladder for each number of steps that the player may pick."""
        fewest, set_steps = len(self.shortest) - 1, len(self._solution) - 1
        lengths = {
            *range(fewest, fewest + _LENGTHS_ABOVE_SHORTEST + 1),
            *range(set_steps - _LENGTHS_AROUND_SET, set_steps + _LENGTHS_AROUND_SET + 1),
        }
        offered = (steps for steps in sorted(lengths) if FEWEST_STEPS <= steps <= MOST_STEPS)
        return {steps: ladder for steps in offered if (ladder := self._of_length(steps))}

    def _of_length(self, steps: int) -> Ladder | None:
        if steps == len(self._solution) - 1:
            return self._solution
        for graph in self._graphs:
            with suppress(GaveUp):
                if ladder := graph.exact(
                    steps, start=self._start, end=self._end, time_limit=_SECONDS_A_LENGTH
                ):
                    return ladder
        return None
