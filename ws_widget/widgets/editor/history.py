"""Undo and redo for drafts of any kind."""

from __future__ import annotations

from copy import copy
from functools import cached_property

from ws_widget.files.saving import Saveable


def without_caches(draft: Saveable) -> Saveable:
    """A copy to keep for long: a draft's cached grids can weigh megabytes."""
    bare = copy(draft)
    for name in vars(draft):
        if isinstance(getattr(type(draft), name, None), cached_property):
            del vars(bare)[name]
    return bare


class History:
    def __init__(self, draft: Saveable) -> None:
        self.draft = draft
        self.past: list[Saveable] = []
        self.future: list[Saveable] = []
        self._burst: object = None

    def continues(self, burst: object) -> bool:
        """Commits in a row with one `burst`, such as keystrokes in a field, undo together."""
        return burst is not None and burst == self._burst

    def commit(self, draft: Saveable, burst: object = None) -> bool:
        """Make `draft` current, unless it already is."""
        if draft == self.draft:
            return False
        if not self.continues(burst):
            self.past.append(without_caches(self.draft))
        self.draft, self.future, self._burst = draft, [], burst
        return True

    def step(self, back: bool) -> bool:
        source, target = (self.past, self.future) if back else (self.future, self.past)
        if not source:
            return False
        target.append(without_caches(self.draft))
        self.draft, self._burst = source.pop(), None
        return True
