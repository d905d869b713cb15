"""A run of a generator that advances a slice at a time, so it needs no thread."""

from __future__ import annotations

import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any

from ws_widget.core.editing import Edit, Proposals, Tools, best_attempt
from ws_widget.core.errors import GaveUp, Impossible
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record

# Cancel waits for at most one slice; progress is sent once a slice.
SLICE_SECONDS = 0.06
_SECONDS_A_REMEDY = 5

Steps = Generator[tuple[int, int] | None, None, Any]


class Job:
    """`in_cell` is True where a cell drives it, and False where the browser does."""

    def __init__(self, steps: Steps, in_cell: bool) -> None:
        self._steps, self.in_cell = steps, in_cell
        self._counts: tuple[int, int] | None = None
        self._seconds = 0.0

    def advance(self, seconds: float = SLICE_SECONDS) -> Any:
        """What the generator returned, or None while it is still running."""
        began = time.monotonic()
        try:
            while True:
                self._counts = next(self._steps) or self._counts
                if time.monotonic() - began >= seconds:
                    break
        except StopIteration as finished:
            return finished.value
        self._seconds += time.monotonic() - began
        return None

    def close(self) -> None:
        self._steps.close()

    def to_data(self) -> Record:
        return {"counts": self._counts, "seconds": int(self._seconds), "inCell": self.in_cell}


def propose(
    tools: Tools[Any], draft: Document, count: int, seed: int | None, **options: Any
) -> Steps:
    """Up to `count` different puzzles, as Proposals."""
    if tools.propose:
        return (yield from tools.propose(draft, count=count, seed=seed, **options))
    edits: list[Edit[Any]] = []
    for number in range(count):
        own_seed = seed + number if isinstance(seed, int) else seed
        try:
            edit = yield from tools.generate(draft, seed=own_seed, **options)
        except (GaveUp, Impossible) as error:
            remedies = {} if edits else (yield from _remedies(tools, draft, seed))
            best = best_attempt(getattr(error, "draft", None))
            return Proposals(edits, str(error), remedies | best)
        if all(edit.draft != other.draft for other in edits):
            edits.append(edit)
    return Proposals(edits)


def _remedies(tools: Tools[Any], draft: Document, seed: int | None) -> Steps:
    """The kind's alternatives that soon give a puzzle."""
    remedies = {}
    for label, other in tools.alternatives(draft).items():
        with suppress(GaveUp, Impossible):
            if other != draft:
                remedies[label] = yield from tools.generate(
                    other, seed=seed, time_limit=_SECONDS_A_REMEDY
                )
    return remedies
