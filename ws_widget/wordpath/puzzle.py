"""Bent paths as an immutable value: a Draft while it is edited, a Puzzle once finished."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ws_widget.core.errors import plural
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.wordgrid.draft import GridDraft
from ws_widget.wordpath import fairness, picture, play, record
from ws_widget.wordpath.design import BentPaths

_WORDING = {"title", "author", "question", "show_clues", "show_words", "locked", "spangram"}


class Draft(BentPaths, GridDraft):
    """A board still being edited. Words may have no path and cells be blank."""

    kind = "wordpath"

    def replace(self, **changes: Any) -> Draft:
        """A changed copy, always a Draft: an edit may unfinish a puzzle."""
        changed = {name for name, value in changes.items() if value != getattr(self, name)}
        stale: Record = {} if changed <= _WORDING else {"saved_bonus": None}
        return Draft(**self.fields() | stale | changes)

    def finished(self) -> Puzzle:
        return self if isinstance(self, Puzzle) else self._finished_as(Puzzle)

    def settled(self) -> Draft:
        """The Puzzle where it is finished, else itself."""
        return self if self.unfinished() else self.finished()

    def faults(self) -> list[str]:
        return fairness.findings(self).faults(self)

    def sheet(self, solution: bool = False) -> Sheet:
        return picture.sheet(self, solution)

    def to_text(self) -> tuple[str, list[str]]:
        return record.to_text(self)

    def to_data(self) -> Record:
        return record.to_data(self)

    @classmethod
    def from_data(cls, data: Record) -> Draft:
        draft = Draft(**record.read_fields(data))
        return draft.finished() if issubclass(cls, Puzzle) else draft.settled()

    def __repr__(self) -> str:
        count = plural(len(self.entries), "bent word")
        placed = f"{len(self.paths)} of {count} placed" if self.unplaced else count
        return f"<{type(self).__name__} {self.columns}×{self.rows}, {placed}>"


class Puzzle(Draft, Playable):
    """A finished board: every word has its path and no cell is blank."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_finished()

    def warning(self) -> str:
        return fairness.warning(self)

    def answer_key(self) -> Record:
        return play.answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        return play.replay(self, moves)

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self, details)
