"""A run of the generator that advances a slice at a time, so it needs no thread."""

from __future__ import annotations

import time

from ws_widget.core.records import Record
from ws_widget.wordsearch.edits import clear
from ws_widget.wordsearch.generator import finish
from ws_widget.wordsearch.puzzle import Draft, Puzzle

# Cancel waits for at most one slice; progress is sent once a slice.
SLICE_SECONDS = 0.06


class Job:
    """`in_cell` is True where a cell drives it, and False where the browser does."""

    def __init__(
        self, draft: Draft, seed: int | None, time_limit: float, fit: bool, in_cell: bool
    ) -> None:
        if isinstance(draft, Puzzle):
            # The search starts from the words' places, and here the designer wants new ones.
            draft = clear(draft).draft
        self._steps = finish(draft, seed=seed, time_limit=time_limit, fit=fit)
        self.in_cell = in_cell
        self._placed, self._total = len(draft.locked), len(draft.entries)
        self._seconds = 0.0

    def advance(self) -> Puzzle | None:
        began = time.monotonic()
        try:
            while time.monotonic() - began < SLICE_SECONDS:
                progress = next(self._steps)
                self._placed, self._total = progress.placed, progress.total
        except StopIteration as finished:
            puzzle: Puzzle = finished.value
            return puzzle
        self._seconds += time.monotonic() - began
        return None

    def to_data(self) -> Record:
        return {
            "placed": self._placed,
            "total": self._total,
            "seconds": int(self._seconds),
            "inCell": self.in_cell,
        }
