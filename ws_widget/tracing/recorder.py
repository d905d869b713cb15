"""Collects a board's changes into the recording of a trace, and stops the run at the step cap."""

from __future__ import annotations

import inspect
from collections.abc import Hashable, Iterable, Iterator, Sequence
from types import CodeType, FrameType

from ws_widget.core.grid import Cell
from ws_widget.core.scene import Mark, Scene
from ws_widget.tracing.diagrams import Diagram
from ws_widget.tracing.listing import Place, make_listing
from ws_widget.tracing.recording import Change, Gesture, HandInput, Node, Recording, StepKind
from ws_widget.tracing.variables import DataPanel

MAX_TREE_NODES = 1500
_MOST_FRAMES_SEARCHED = 100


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

    With `keeps_steps` off it only counts, which is all that a comparison needs.
    """

    def __init__(self, max_steps: int, *, keeps_steps: bool = True) -> None:
        self.max_steps = max_steps
        self.keeps_steps = keeps_steps
        self.steps = 0
        self.backtracks = 0
        self.stopped: tuple[str, str] | None = None
        """The limit that ended the run, and what to do about it."""
        self.depth = 0
        self.cost: float | None = None
        self.cost_name = "cost"
        self.tree = SearchTree()
        self.pseudocode: tuple[str, ...] = ()
        self.lines: list[int] = []
        """The lines of `pseudocode` that the coming steps are on. The last one stays."""
        self.panel = DataPanel()
        self.diagram: Diagram | None = None
        self.runner: FrameType | None = None
        """The frame that called a student's function. The locals of those below it are shown."""
        self._gestures: dict[Gesture, int] = {}
        self._texts = {"": 0}
        self._marks = {Mark("fill", "letter", ()): 0}
        self._places: dict[Place, int] = {}
        self._mark_slots: dict[Hashable, int] = {}
        self._writes: list[int] = []
        self._changes: list[Change] = []

    def attach(self, board: object) -> None:
        """A step belongs to the first line outside the modules of the board's classes."""
        self._board = board
        self._board_modules = {__name__, *(kind.__module__ for kind in type(board).__mro__)}

    def begin(
        self,
        first: Scene,
        checklist: Sequence[str] = (),
        *,
        hand: HandInput | None = None,
        stack: Sequence[str] = (),
    ) -> None:
        """`stack` names the columns of the rows that `choose` is given."""
        self._first, self._checklist, self._hand = first, tuple(checklist), hand
        self._stack_columns = "\t".join(stack)
        self._columns, self._cells = first.columns, first.columns * first.rows

    def choose(self, label: str, *row: str) -> None:
        """The coming step makes a choice: a node of the tree, and a row of the stack."""
        if self.keeps_steps:
            self.tree.branch(label, self.steps + 1)
            self.panel.push(self._stack_columns, "\t".join(row))

    def take_back(self, newest: bool = True) -> None:
        """The coming step undoes a choice. Only a search that undoes the newest has a tree."""
        if newest:
            self.tree.back(self.steps + 1)
            self.panel.pop(self._stack_columns)
        else:
            self.drop_choices()

    def drop_choices(self) -> None:
        self.tree.drop()
        self.panel.drop_stack()

    def write(self, cell: Cell, tile: str) -> None:
        if self.keeps_steps:
            text = self._texts.setdefault(tile, len(self._texts))
            self._writes += (cell[0] * self._columns + cell[1], text)

    def tick(self, item: int, ticked: bool) -> None:
        if self.keeps_steps:
            self._writes += (self._cells + item, int(ticked))

    def keep(self, key: Hashable, mark: Mark | None) -> None:
        """Draw `mark` from now on, in place of the last one kept under `key`."""
        if self.keeps_steps:
            slot = self._mark_slots.setdefault(key, self._slots)
            self._writes += (slot, self._marks.setdefault(mark, len(self._marks)) if mark else 0)

    def allow_step(self) -> None:
        """Raises at the cap. Boards ask before they change, so the result matches the picture."""
        if self.steps >= self.max_steps:
            self.stopped = self.stopped or (
                f"Cut at the cap of {self.max_steps:,} steps",
                "Raise max_steps, or look for a loop that never ends.",
            )
        if self.stopped:
            raise Stop

    def step(
        self, kind: StepKind, caption: str, *flash: Mark, gesture: Gesture | None = None
    ) -> None:
        self.allow_step()
        if not self.keeps_steps:
            self._count(kind)
            return
        caller = inspect.currentframe()
        while caller and caller.f_globals.get("__name__") in self._board_modules:
            caller = caller.f_back
        place: Place | None = caller and (caller.f_code, caller.f_lineno)
        if self.lines:
            place = self.lines.pop(0) if self.lines[1:] else self.lines[0]
        data = self.panel.changes(self._frames(caller), self._board)
        self._append(kind, caption, flash, place, data, gesture)

    def last_step(
        self,
        kind: StepKind,
        caption: str,
        place: Place | None = None,
        frames: Iterable[FrameType] | None = None,
    ) -> None:
        """The answer, or the error that ended the run in those `frames`. The cap does not apply."""
        if not self.keeps_steps:
            self._count(kind)
            return
        data = self.panel.last_changes(frames, self._board)
        self._append(kind, caption, (), place, data, None)

    def recording(self, entry: CodeType | None, last_place: Place | None) -> Recording:
        last = self._place_number(last_place)
        return Recording(
            first=self._first,
            checklist=self._checklist,
            slots=self._slots,
            texts=tuple(self._texts),
            marks=tuple(self._marks),
            changes=tuple(self._changes),
            listing=make_listing(entry, list(self._places), self.pseudocode),
            last_place=last,
            tree=tuple(self.tree.nodes) if len(self.tree.nodes) > 1 else (),
            cost_name=self.cost_name,
            variables=self.panel.variables,
            lines=tuple(self.panel.lines),
            hand=self._hand,
            gestures=tuple(self._gestures),
            diagram=self.diagram.to_data() if self.diagram else None,
        )

    def _append(
        self,
        kind: StepKind,
        caption: str,
        flash: Sequence[Mark],
        place: Place | None,
        data: tuple[int, ...],
        gesture: Gesture | None,
    ) -> None:
        change = Change(
            kind,
            self._texts.setdefault(caption, len(self._texts)),
            self.depth,
            self.cost,
            self._place_number(place),
            self.tree.current,
            tuple(self._writes),
            tuple([self._marks.setdefault(mark, len(self._marks)) for mark in flash]),
            data,
            -1 if gesture is None else self._gestures.setdefault(gesture, len(self._gestures)),
        )
        self._changes.append(change)
        self._writes.clear()
        self._count(kind)

    def _count(self, kind: StepKind) -> None:
        self.steps += 1
        self.backtracks += kind == "undo"

    def _place_number(self, place: Place | None) -> int:
        return -1 if place is None else self._places.setdefault(place, len(self._places))

    def _frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        """The newest call of each of the student's functions that is under way."""
        seen = set()
        for _ in range(_MOST_FRAMES_SEARCHED if self.runner else 0):
            if frame is None or frame is self.runner:
                return
            if id(frame.f_code) not in seen:
                seen.add(id(frame.f_code))
                yield frame
            frame = frame.f_back

    @property
    def _slots(self) -> int:
        return self._cells + len(self._checklist) + len(self._mark_slots)
