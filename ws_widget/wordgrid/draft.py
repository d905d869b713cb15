"""The base of both games' values."""

from __future__ import annotations

from ws_widget.core.puzzle import Playable
from ws_widget.core.scene import Sheet
from ws_widget.files.saving import Saveable
from ws_widget.wordgrid.design import WordGrid


class GridDraft(WordGrid, Saveable):
    """A word grid that saves and draws itself."""

    def preview(self) -> Sheet:
        # A draft is its designer's, who wants to see where the words lie.
        return self.sheet(solution=not isinstance(self, Playable))
