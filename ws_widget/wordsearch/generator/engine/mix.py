"""What makes a layout well set: a mix of directions, and a light that is spread out."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from functools import cached_property
from itertools import count
from operator import sub

from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import DIAGONALS
from ws_widget.wordsearch.generator.engine.spec import Spec

_WORDS_A_DIAGONAL, _WORDS_ON_ONE_AXIS = 4, 2  # at least a quarter, and at most a half
_LEAST_AXES = 3  # with fewer there is no mix to ask for
_LEGIBLE_PADDED, _LEGIBLE = 3, 4  # letters of the light side by side
_RUNS_BY_CHANCE = 0.3
_LEAST_LIGHT, _MOST_AT_THE_TOP = 6, 0.6  # the share of it in the top third of the rows


class Mix:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self.is_wanted = len(spec.lines.axes) >= _LEAST_AXES

    def least_diagonal(self, words: int) -> int:
        return -(-words // _WORDS_A_DIAGONAL) if self.is_wanted and words > 1 else 0

    def most_on_an_axis(self, words: int) -> int:
        return max(words // _WORDS_ON_ONE_AXIS, 1) if self.is_wanted else words

    def missing(self, board: WorkingGrid) -> list[int]:
        """For each axis, how many words it lacks; below 0 where it has too many."""
        words, used = len(board.in_play), board.on_axis
        diagonals = max(self.least_diagonal(words) - sum(used[axis] for axis in DIAGONALS), 0)
        most = self.most_on_an_axis(words)
        return [min(most - n, 0) or diagonals * (axis in DIAGONALS) for axis, n in enumerate(used)]

    @cached_property
    def legible(self) -> int:
        """How many letters of the light side by side give it away: more than chance brings."""
        if not self._spec.exact:
            return _LEGIBLE_PADDED
        light, cells = len(self._spec.light), len(self._spec.lines.cells)
        run = _LEGIBLE
        while run <= self._spec.lines.columns and light**run > _RUNS_BY_CHANCE * cells ** (run - 1):
            run += 1
        return run

    def flaws(self, board: WorkingGrid) -> int:
        """About how many words and letters of the light would have to move; 0 if it is well set."""
        missing = self.missing(board)
        return max(*missing, 0) - min(*missing, 0) + self._light_flaws(board)

    def _light_flaws(self, board: WorkingGrid) -> int:
        lines, letters = board.lines, len(self._spec.light)
        if not letters:
            return 0
        lit = board.free_cells()[:letters]
        # Cells side by side are all equally far ahead of their places in the light.
        runs, legible = Counter(map(sub, lit, count())).values(), self.legible
        flaws = sum([run // legible for run in runs])
        if self._spec.exact and letters >= _LEAST_LIGHT:
            at_the_top = bisect_left(lit, lines.rows // 3 * lines.width)
            flaws += at_the_top > _MOST_AT_THE_TOP * letters
        return flaws
