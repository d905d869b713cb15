"""The base of both games' values."""

from __future__ import annotations

from typing import TypeVar

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Playable
from ws_widget.core.scene import Sheet
from ws_widget.files.saving import Saveable
from ws_widget.wordgrid.design import WordGrid

P = TypeVar("P", bound=Playable)


class GridDraft(WordGrid, Saveable):
    """A word grid that saves and draws itself."""

    def preview(self) -> Sheet:
        # A draft is its designer's, who wants to see where the words lie.
        return self.sheet(solution=not isinstance(self, Playable))

    def _check_finished(self) -> None:
        if reason := self.unfinished():
            raise PuzzleError(f"The puzzle is not finished. {reason}")

    def _finished_as(self, puzzle_class: type[P]) -> P:
        """The fields are checked already, and all that was worked out from them still holds."""
        self._check_finished()
        puzzle = object.__new__(puzzle_class)
        vars(puzzle).update(vars(self))
        return puzzle
