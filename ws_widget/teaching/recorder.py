"""Collects a board's changes into the film of a trace, and stops the run at the step cap."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Sequence
from types import CodeType, FrameType

from ws_widget.core.grid import Cell
from ws_widget.core.scene import Mark, Scene
from ws_widget.teaching.listing import Place, make_listing
from ws_widget.tracing import Change, Film, Kind, Node

MAX_TREE_NODES = 1500
_BOARDS = f"{__package__}.boards"


class Stop(BaseException):
    """Ends a run from outside. Not an Exception, so that `except Exception` lets it pass."""


class SearchTree:
    """The choices made so far. A search that outgrows it, or is no tree, has none."""

    def __init__(self) -> None:
        self.nodes = [Node(-1, "", 0)]
        self.current = 0

    def branch(self, label: str, step: int, parent: int | None = None) -> None:
        if len(self.nodes) > MAX_TREE_NODES:
            self.drop()
        if self.nodes:
            self.nodes.append(Node(self.current if parent is None else parent, label, step))
            self.current = len(self.nodes) - 1

    def back(self, step: int) -> None:
        if self.nodes:
            node = self.nodes[self.current]
            self.nodes[self.current] = node._replace(died=step)
            self.current = node.parent

    def drop(self) -> None:
        self.nodes, self.current = [], -1


class Recorder:
    """Changes pile up until `step` gives them a caption.

    With `filming` off it only counts, which is all that a comparison needs.
    """

    def __init__(self, max_steps: int, *, filming: bool = True) -> None:
        self.max_steps = max_steps
        self.filming = filming
        self.steps = 0
        self.backtracks = 0
        self.stopped: tuple[str, str] | None = None
        """The limit that ended the run, and what to do about it."""
        self.depth = 0
        self.cost: float | None = None
        self.cost_name = "cost"
        self.tree = SearchTree()
        self.pseudocode: tuple[str, ...] = ()
        self.line: Place | None = None
        """Set where the running code is not the place to highlight."""
        self._texts = {"": 0}
        self._marks = {Mark("fill", "letter", ()): 0}
        self._places: dict[Place, int] = {}
        self._mark_slots: dict[Hashable, int] = {}
        self._writes: list[int] = []
        self._changes: list[Change] = []

    def begin(self, first: Scene, checklist: Sequence[str] = ()) -> None:
        self._first, self._checklist = first, tuple(checklist)
        self._columns, self._cells = first.columns, first.columns * first.rows

    def write(self, cell: Cell, tile: str) -> None:
        if self.filming:
            text = self._texts.setdefault(tile, len(self._texts))
            self._writes += (cell[0] * self._columns + cell[1], text)

    def tick(self, item: int, ticked: bool) -> None:
        if self.filming:
            self._writes += (self._cells + item, int(ticked))

    def keep(self, key: Hashable, mark: Mark | None) -> None:
        """Draw `mark` from now on, in place of the last one kept under `key`."""
        if self.filming:
            slot = self._mark_slots.setdefault(key, self._slots)
            self._writes += (slot, self._marks.setdefault(mark, len(self._marks)) if mark else 0)

    def allow_step(self) -> None:
        """Raises at the cap. Boards ask before they change, so the result matches the picture."""
        if self.steps >= self.max_steps:
            self.stopped = self.stopped or (
                f"Cut at the cap of {self.max_steps:,} steps.",
                "Raise max_steps, or look for a loop that never ends.",
            )
        if self.stopped:
            raise Stop

    def step(self, kind: Kind, caption: str, *flash: Mark) -> None:
        self.allow_step()
        self.record(kind, caption, flash, self.line if self.line is not None else _caller())

    def record(self, kind: Kind, caption: str, flash: Sequence[Mark], place: Place | None) -> None:
        """A step that the cap does not apply to: the answer, or the error that ended the run."""
        if self.filming:
            change = Change(
                kind,
                self._texts.setdefault(caption, len(self._texts)),
                self.depth,
                self.cost,
                -1 if place is None else self._places.setdefault(place, len(self._places)),
                self.tree.current,
                tuple(self._writes),
                tuple([self._marks.setdefault(mark, len(self._marks)) for mark in flash]),
            )
            self._changes.append(change)
            self._writes.clear()
        self.steps += 1
        self.backtracks += kind == "undo"

    def film(self, entry: CodeType | None) -> Film:
        return Film(
            self._first,
            self._checklist,
            self._slots,
            tuple(self._texts),
            tuple(self._marks),
            tuple(self._changes),
            make_listing(entry, list(self._places), self.pseudocode),
            tuple(self.tree.nodes) if len(self.tree.nodes) > 1 else (),
            self.cost_name,
        )

    @property
    def _slots(self) -> int:
        return self._cells + len(self._checklist) + len(self._mark_slots)


def _caller() -> Place | None:
    """The line that called the board."""
    frame: FrameType | None = sys._getframe(2)
    while frame and frame.f_globals.get("__package__") == _BOARDS:
        frame = frame.f_back
    return frame and (frame.f_code, frame.f_lineno)
