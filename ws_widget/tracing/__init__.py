"""What an algorithm did, step by step, and the means by which any game records it."""

from __future__ import annotations

import base64
import json
import textwrap
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ws_widget.core.errors import plural, whole_number
from ws_widget.core.scene import Sheet
from ws_widget.printing.pictured import Pictured
from ws_widget.tracing.board import Outcome
from ws_widget.tracing.listing import SourceLine
from ws_widget.tracing.recording import Recording, ShownVariable, StepKind

_LINE_BESIDE_A_PICTURE = 36


class Step(NamedTuple):
    """One step as people read it. `line` is the pseudocode or source line that made it."""

    kind: StepKind
    caption: str
    depth: int
    cost: float | None
    line: str


@dataclass(frozen=True, eq=False, repr=False)
class Trace(Pictured):
    """One run of one algorithm. Iterate over it for its steps, or give it to a `Stepper`.

    `outcome` is "solved", "failed" (it found no answer), "wrong" (its answer does not hold),
    "stopped" (it was cut short) or "error" (it raised `error`). `verdict` says so in a sentence,
    with the reason. `result` is its answer, or how far it got, and `returned` the function's
    own return value. `cause` explains an error, with no advice on the run. `stopped_at` is the
    line that raised, or the loop that was cut short.
    """

    name: str
    problem: str
    outcome: Outcome
    verdict: str
    result: Any
    returned: Any
    error: BaseException | None
    cause: str
    stopped_at: SourceLine | None
    recording: Recording = field(kw_only=True)

    @property
    def solved(self) -> bool:
        return self.outcome == "solved"

    @property
    def steps(self) -> int:
        return len(self.recording.changes)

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
        changes = self.recording.changes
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
        recording = self.recording
        change = recording.changes[whole_number("The step", number, 1, self.steps) - 1]
        source, pseudocode, places = recording.listing
        lines, column = (pseudocode, 1) if pseudocode else (source, 0)
        line = places[change.place][column] if change.place >= 0 else -1
        text = lines[line].strip() if line >= 0 else ""
        return Step(change.kind, recording.texts[change.caption], change.depth, change.cost, text)

    def data(self, number: int) -> dict[str, ShownVariable]:
        """The variables that the Stepper shows at step `number`."""
        return self.recording.data(whole_number("The step", number, 1, self.steps))

    def __iter__(self) -> Iterator[Step]:
        return map(self.step, range(1, self.steps + 1))

    def __repr__(self) -> str:
        return f"<Trace {self.name}: {self._counts}. {self.verdict}>"

    def preview(self) -> Sheet:
        return self.sheet()

    def sheet(self) -> Sheet:
        """The last picture, with the verdict beside it."""
        lines = self._counts, *textwrap.wrap(self.verdict, _LINE_BESIDE_A_PICTURE)
        return Sheet(self.recording.scene(self.steps), title=self.name, entries=lines)

    @property
    def _counts(self) -> str:
        return f"{plural(self.steps, 'step')}, {plural(self.backtracks, 'backtrack')}"

    @cached_property
    def packed(self) -> str:
        """All of it for the browser, as deflated JSON in base 64, which every host can carry."""
        told = {name: getattr(self, name) for name in ("name", "problem", "outcome", "verdict")}
        text = json.dumps(told | self.recording.to_data(), separators=(",", ":"))
        return base64.b64encode(zlib.compress(text.encode(), 4)).decode()
