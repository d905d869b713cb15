"""What an algorithm did, step by step: a first scene, then captioned changes. Knows no game."""

from __future__ import annotations

import base64
import json
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

from ws_widget.core.errors import plural, whole_number
from ws_widget.core.records import Record
from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.printing.pictured import Pictured

Kind = Literal["try", "place", "clash", "undo", "found", "note"]
Outcome = Literal["solved", "failed", "wrong", "stopped", "error"]

_LINE_BESIDE_A_PICTURE = 36


class Step(NamedTuple):
    """One step as people read it. `line` is the pseudocode or source line that made it."""

    kind: Kind
    caption: str
    depth: int
    cost: float | None
    line: str


class Change(NamedTuple):
    """One step as it is stored. The numbers index the tables of a `Film`; -1 is none.

    `writes` are (slot, value) pairs, laid end to end, and last. `flash` are the marks drawn
    on this step alone.
    """

    kind: Kind
    caption: int
    depth: int
    cost: float | None
    place: int
    node: int
    writes: tuple[int, ...]
    flash: tuple[int, ...]


class Listing(NamedTuple):
    """The algorithm's text. Each of `places` is (line of `source`, line of `pseudocode`)."""

    source: tuple[str, ...] = ()
    pseudocode: tuple[str, ...] = ()
    places: tuple[tuple[int, int], ...] = ()


class Node(NamedTuple):
    """A choice in the search tree, made at step `born` and taken back at `died` (or never: 0)."""

    parent: int
    label: str
    born: int
    died: int = 0


@dataclass(frozen=True)
class Film:
    """The pictures of a trace.

    All that changes is one row of numbered slots: a text for each cell, row by row, then a
    tick for each item of the checklist, then marks. Slots start at 0, which leaves the first
    scene's tile, an unticked item or no mark. So a keyframe is a copy of that row.
    """

    first: Scene
    checklist: tuple[str, ...]
    slots: int
    texts: tuple[str, ...]
    marks: tuple[Mark, ...]
    changes: tuple[Change, ...]
    listing: Listing
    tree: tuple[Node, ...]
    cost_name: str

    def scene(self, step: int) -> Scene:
        slots = [0] * self.slots
        for change in self.changes[:step]:
            for slot, value in zip(change.writes[::2], change.writes[1::2], strict=True):
                slots[slot] = value
        first = self.first
        grid = tuple(
            tuple(self.texts[slots[r * first.columns + c]] or tile for c, tile in enumerate(row))
            for r, row in enumerate(first.grid)
        )
        kept = slots[first.rows * first.columns + len(self.checklist) :]
        shown = (*filter(None, kept), *(self.changes[step - 1].flash if step else ()))
        return Scene(grid, (*first.marks, *(self.marks[mark] for mark in shown)), first.ruled)

    def to_data(self) -> Record:
        """The form that `js/stepper/film.ts` reads. Columns compress better than rows."""
        columns = {name: [c[i] for c in self.changes] for i, name in enumerate(Change._fields)}
        return {
            "first": self.first.to_data(),
            "checklist": self.checklist,
            "slots": self.slots,
            "texts": self.texts,
            "marks": [mark.to_data() for mark in self.marks],
            "changes": columns,
            "listing": self.listing._asdict(),
            "tree": self.tree,
            "costName": self.cost_name,
        }


@dataclass(frozen=True, eq=False, repr=False)
class Trace(Pictured):
    """One run of one algorithm. Iterate over it for its steps, or give it to a `Stepper`.

    `outcome` is "solved", "failed" (it found no answer), "wrong" (its answer does not hold),
    "stopped" (it was cut short) or "error" (it raised `error`). `verdict` says so in a sentence,
    with the reason. `result` is its answer, or how far it got, and `returned` the function's
    own return value.
    """

    name: str
    problem: str
    outcome: Outcome
    verdict: str
    result: Any
    returned: Any
    error: BaseException | None
    _film: Film = field(kw_only=True)

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def steps(self) -> int:
        return len(self._film.changes)

    @property
    def backtracks(self) -> int:
        return self.counters["backtracks"]

    @property
    def depth(self) -> int:
        """The greatest depth that the search reached."""
        return self.counters["depth"]

    @cached_property
    def counters(self) -> dict[str, int]:
        """The steps in all and by kind, and the greatest depth."""
        changes = self._film.changes
        kinds = Counter(change.kind for change in changes)
        return {
            "steps": len(changes),
            "tries": kinds["try"],
            "placed": kinds["place"],
            "clashes": kinds["clash"],
            "backtracks": kinds["undo"],
            "found": kinds["found"],
            "depth": max((change.depth for change in changes), default=0),
        }

    def step(self, number: int) -> Step:
        """The step that the Stepper shows at `number`, counted from 1."""
        film = self._film
        change = film.changes[whole_number("The step", number, 1, self.steps) - 1]
        source, pseudocode, places = film.listing
        lines, column = (pseudocode, 1) if pseudocode else (source, 0)
        line = places[change.place][column] if change.place >= 0 else -1
        text = lines[line].strip() if line >= 0 else ""
        return Step(change.kind, film.texts[change.caption], change.depth, change.cost, text)

    def __iter__(self) -> Iterator[Step]:
        return map(self.step, range(1, self.steps + 1))

    def __repr__(self) -> str:
        return f"<Trace {self.name}: {self._counts}. {self.verdict}>"

    def preview(self) -> Sheet:
        return self.sheet()

    def sheet(self) -> Sheet:
        """The last picture, with the verdict beside it."""
        lines = self._counts, *textwrap.wrap(self.verdict, _LINE_BESIDE_A_PICTURE)
        return Sheet(self._film.scene(self.steps), title=self.name, entries=lines)

    @property
    def _counts(self) -> str:
        return f"{plural(self.steps, 'step')}, {plural(self.backtracks, 'backtrack')}"

    def _next_backtrack(self, step: int) -> int | None:
        changes = self._film.changes
        return next((n + 1 for n in range(step, len(changes)) if changes[n].kind == "undo"), None)

    @cached_property
    def _packed(self) -> str:
        """All of it for the browser, as deflated JSON in base 64, which every host can carry."""
        told = {name: getattr(self, name) for name in ("name", "problem", "outcome", "verdict")}
        text = json.dumps(told | self._film.to_data(), separators=(",", ":"))
        return base64.b64encode(zlib.compress(text.encode(), 4)).decode()
