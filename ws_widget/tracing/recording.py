"""How a trace is stored: a first scene, then captioned changes.

js/stepper/recording.ts reads it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ws_widget.core.grid import Cell
from ws_widget.core.records import Record
from ws_widget.core.scene import Mark, Scene
from ws_widget.tracing.listing import Listing

StepKind = Literal["try", "place", "clash", "undo", "found", "note"]


class Change(NamedTuple):
    """One step. The numbers index the tables of a `Recording`; -1 is none.

    `writes` are (slot, value) pairs for the picture, laid end to end, and last. `data` is the
    same for the data panel. `flash` are the marks drawn on this step alone.
    """

    kind: StepKind
    caption: int
    depth: int
    cost: float | None
    place: int
    node: int
    writes: tuple[int, ...]
    flash: tuple[int, ...]
    data: tuple[int, ...]
    gesture: int


class Node(NamedTuple):
    """A choice in the search tree, made at step `born` and taken back at `died` (or never: 0)."""

    parent: int
    label: str
    born: int
    died: int = 0


class Gesture(NamedTuple):
    """How a student would make a step by hand: the cells to point at, and the text to pick."""

    cells: tuple[Cell, ...] = ()
    text: str = ""


class HandInput(NamedTuple):
    """What a board's gestures are: a run's two ends, one cell, or a word of the graph.

    With `texts`, a cell is followed by one of them.
    """

    target: Literal["run", "cell", "vertex"]
    prompt: str
    texts: tuple[str, ...] = ()


class ShownVariable(NamedTuple):
    """A variable in the data panel: a plain value as `text`, or a collection's size and `rows`."""

    text: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Recording:
    """All that changes in the picture is one row of numbered slots, so a keyframe is a copy of it.

    They hold a text for each cell, row by row, then a tick for each item of the checklist, then
    marks. Slots start at 0, which leaves the first scene's tile, an unticked item or no mark.

    The data panel has a row of slots too. Each of `variables` lists its own: a heading, then
    rows, all of them `lines` whose cells are parted by tabs.
    """

    first: Scene
    checklist: tuple[str, ...]
    slots: int
    texts: tuple[str, ...]
    marks: tuple[Mark, ...]
    changes: tuple[Change, ...]
    listing: Listing
    last_place: int
    """The line of a loop that was stopped, to mark in place of the last step's."""
    tree: tuple[Node, ...]
    cost_name: str
    variables: dict[str, list[int]]
    lines: tuple[str, ...]
    hand: HandInput | None
    gestures: tuple[Gesture, ...]
    diagram: Record | None

    def scene(self, step: int) -> Scene:
        slots, first = _replay(change.writes for change in self.changes[:step]), self.first
        grid = tuple(
            tuple(self.texts[slots[r * first.columns + c]] or tile for c, tile in enumerate(row))
            for r, row in enumerate(first.grid)
        )
        kept = range(first.rows * first.columns + len(self.checklist), self.slots)
        flash = self.changes[step - 1].flash if step else ()
        shown = (*filter(None, map(slots.get, kept)), *flash)
        return Scene(grid, (*first.marks, *(self.marks[mark] for mark in shown)), first.ruled)

    def data(self, step: int) -> dict[str, ShownVariable]:
        slots, shown = _replay(change.data for change in self.changes[:step]), {}
        for name, own in self.variables.items():
            if slots[own[0]]:
                head, *rows = (tuple(self.lines[slots[at]].split("\t")) for at in own if slots[at])
                shown[name] = ShownVariable(head[0], head[1:], tuple(rows))
        return shown

    def next_backtrack(self, step: int) -> int | None:
        changes = self.changes
        return next((n + 1 for n in range(step, len(changes)) if changes[n].kind == "undo"), None)

    def to_data(self) -> Record:
        # Columns compress better than rows.
        columns = {name: [c[i] for c in self.changes] for i, name in enumerate(Change._fields)}
        return {
            "first": self.first.to_data(),
            "checklist": self.checklist,
            "slots": self.slots,
            "texts": self.texts,
            "marks": [mark.to_data() for mark in self.marks],
            "changes": columns,
            "listing": self.listing._asdict(),
            "lastPlace": self.last_place,
            "tree": self.tree,
            "costName": self.cost_name,
            "variables": list(self.variables.items()),
            "lines": self.lines,
            "hand": self.hand and self.hand._asdict(),
            "gestures": self.gestures,
            "diagram": self.diagram,
        }


def _replay(steps: Iterable[tuple[int, ...]]) -> defaultdict[int, int]:
    slots: defaultdict[int, int] = defaultdict(int)
    for writes in steps:
        slots.update(zip(writes[::2], writes[1::2], strict=True))
    return slots
