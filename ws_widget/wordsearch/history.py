"""Undo and redo for drafts."""

from __future__ import annotations

from typing import Any

from ws_widget.wordsearch.puzzle import Draft


class History:
    """Past and future hold bare fields: a draft's cached grids would weigh megabytes a step."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft.settled()
        self.past: list[dict[str, Any]] = []
        self.future: list[dict[str, Any]] = []
        self._burst: object = None

    def commit(self, draft: Draft, burst: object = None) -> bool:
        """Make `draft` current, unless it already is.

        Commits in a row with the same `burst` (keystrokes in one field) undo as one.
        """
        if draft._fields() == self.draft._fields():
            return False
        if burst is None or burst != self._burst:
            self.past.append(self.draft._fields())
        self.draft, self.future, self._burst = draft.settled(), [], burst
        return True

    def undo(self) -> bool:
        return self._step(self.past, self.future)

    def redo(self) -> bool:
        return self._step(self.future, self.past)

    def _step(self, source: list[dict[str, Any]], target: list[dict[str, Any]]) -> bool:
        if not source:
            return False
        target.append(self.draft._fields())
        self.draft, self._burst = Draft(**source.pop()).settled(), None
        return True
