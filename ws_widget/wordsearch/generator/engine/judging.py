"""Looks at each layout that comes onto the board, keeps the best, and improves a finished one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.local import LocalSearch
from ws_widget.wordsearch.generator.engine.repair import Repair
from ws_widget.wordsearch.generator.engine.spec import Spots

_POLISH_IN_VAIN, _POLISH_IN_VAIN_ONCE_SOLVED = 16, 3  # moves in a row that remove no flaw
_LARGEST_FOR_SYMMETRIES, _CELLS_READ_A_STEP = 900, 100  # cells
_LIGHT_ACCIDENTS_REPAIRED = 4


class Judge:
    """`solution` is the clean layout with the fewest `flaws` so far. Work is yielded in steps."""

    def __init__(self, local: LocalSearch, finder: AccidentFinder, repair: Repair) -> None:
        self._local, self._finder, self._repair = local, finder, repair
        self._spec, self._board, self._mix = local.spec, local.board, local.objective.mix
        self._nearest: tuple[tuple[int, int], Spots] | None = None
        self.steps_to_read = 1 + len(local.spec.lines.cells) // _CELLS_READ_A_STEP
        self.solution: Spots | None = None
        self.flaws = 0
        self.ever_solved = False

    @property
    def is_content(self) -> bool:
        return self.solution is not None and not self.flaws

    @property
    def best(self) -> Spots:
        """The solution, or else the layout with the most words, and of those the least cost."""
        return self.solution or (self._nearest[1] if self._nearest else self._board.layout())

    @cached_property
    def has_long_light(self) -> bool:
        """Whether the light would spell more by accident than is quick to repair."""
        return self._finder.light_accidents() > _LIGHT_ACCIDENTS_REPAIRED

    def look(self) -> Iterator[int]:
        """Note the board's layout if it is the best yet. If it is finished, start to improve it."""
        board = self._board
        if self._nearest is None or len(board.out) <= self._nearest[0][0]:
            rank = len(board.out), board.cost
            if self._nearest is None or rank < self._nearest[0]:
                self._nearest = rank, board.layout()
        if board.out or board.cost:
            return
        flaws, in_vain = self._mix.flaws(board), 0
        patience = _POLISH_IN_VAIN if self.solution is None else _POLISH_IN_VAIN_ONCE_SOLVED
        while flaws and in_vain < patience:
            before, flaws = flaws, self._local.polish(flaws)
            in_vain = 0 if flaws < before else in_vain + 1
            yield 1
        if self._improves(flaws):
            accidents = self._repair.accidents()
            yield self.steps_to_read
            if not accidents:
                self.accept(board.layout(), flaws)
            if not any(all(board.owners[cell] for cell in cells) for cells in accidents):
                yield from self._try_symmetries()
            if accidents and not self.is_content:
                self._repair.clear(accidents)
            yield 0

    def accept(self, spots: Spots, flaws: int) -> None:
        self.solution, self.flaws, self.ever_solved = spots, flaws, True

    def _improves(self, flaws: int) -> bool:
        return self.solution is None or flaws < self.flaws

    def _try_symmetries(self) -> Iterator[int]:
        """Flip and turn a finished layout: the light then falls on its free cells in other ways."""
        spec, lines, spots = self._spec, self._spec.lines, self._board.layout()
        if not spec.light or spec.locked or spec.start:
            return
        if self.has_long_light or len(lines.cells) > _LARGEST_FOR_SYMMETRIES:
            return  # another way round would only have other accidents
        for image in lines.symmetries:
            if self.is_content:
                return
            turned = {}
            for word, spot in spots.items():
                cells = self._board.cells(word, spot)[:: -1 if spot & 1 else 1]
                turned[word] = lines.spot_between(image[cells[0]], image[cells[-1]], len(cells))
            if all(lines.heading(spot) in lines.headings for spot in turned.values()):
                board = WorkingGrid(spec, turned)
                flaws = self._mix.flaws(board)
                if self._improves(flaws) and not self._finder.accidents(board):
                    self.accept(turned, flaws)
                yield 2 * self.steps_to_read
