"""What each cell asked of an editor when it last ran, so that a call is not made twice."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import asdict, dataclass, field
from numbers import Integral
from typing import Any

from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record
from ws_widget.files.native import write_json
from ws_widget.widgets.editor.archive import Archive, digest

_MOST_CELLS = 100

Subject = str | int | tuple[Any, ...]


def as_json(value: Any) -> Any:
    """An argument in a form that is equal in another kernel if the argument is."""
    if value is None or isinstance(value, bool | str):
        return value
    if isinstance(value, Integral | float):
        return int(value) if isinstance(value, Integral) else value
    if isinstance(value, Document):
        return digest(write_json(value))
    if isinstance(value, os.PathLike):
        return str(value)
    if isinstance(value, bytes) or (hasattr(value, "tobytes") and not isinstance(value, Iterable)):
        return digest(value if isinstance(value, bytes) else value.tobytes())
    if isinstance(value, Mapping):
        return {str(key): as_json(item) for key, item in value.items()}
    if isinstance(value, list) and (clues := getattr(value, "clues", None)):
        return {word: clues.get(word, "") for word in value}
    if isinstance(value, Iterable):
        items = [as_json(item) for item in value]
        return sorted(items, key=repr) if isinstance(value, Set) else items
    return str(value)


@dataclass
class Call:
    name: str
    arguments: Record
    draft: str | None = field(default=None, compare=False)
    """The archive's key of the draft from which its answer can be worked out again."""
    is_query: bool = field(default=False, compare=False)

    @property
    def subject(self) -> Subject:
        """The option, or the first word, cell or row that it is about; else just its name."""
        key, first = next(iter(self.arguments.items()), ("", None))
        if self.name == "configure":
            return f"{key}="
        if isinstance(first, list) and first and key != "cell":
            first = first[0]
        if key in ("cell", "cells") and isinstance(first, list):
            return tuple(first)
        if isinstance(first, str):
            return first.lower()
        return first if key == "row" and isinstance(first, int) else f"{self.name}()"


@dataclass
class CellRecord:
    """One run of a cell. `earlier` are the calls of the run before that it has yet to repeat."""

    name: str
    source: str
    arguments: Record | None = None
    """Those of `Editor(...)`, if the cell calls it."""
    earlier: list[Call] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    hand_edits: int = 0
    """How many edits had been made in the widget when it ran."""
    _reached: int = 0
    _replaced: set[Subject] = field(default_factory=set)

    def repeated(self, call: Call) -> Call | None:
        return next((old for old in self.earlier if old == call), None)

    def counterpart(self, call: Call) -> Call | None:
        """The earlier call that `call` is most likely an edit of."""
        return next((old for old in self.earlier[self._reached :] if old.name == call.name), None)

    def led_to_edits(self, query: Call) -> bool:
        return any(not old.is_query for old in self.earlier[self.earlier.index(query) :])

    def add(self, call: Call) -> None:
        self.calls.append(call)
        if call in self.earlier:
            self._reached = self.earlier.index(call)
            del self.earlier[self._reached]
        else:
            self._replaced.add(call.subject if call.name == "configure" else call.name)

    def made(self) -> list[Call]:
        """Its calls, with those that an error may have kept it from reaching."""
        rest = self.earlier[self._reached :]
        return self.calls + [c for c in rest if self._replaced.isdisjoint((c.name, c.subject))]


class Journal:
    """The log has a line for the start of each cell's last run, then one for each of its calls."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self.cells: dict[str, CellRecord] = {}
        try:
            for line in archive.read_log("cells"):
                if "source" in line:
                    earlier = [Call(**call) for call in line.pop("earlier")]
                    record = self.cells[line["name"]] = CellRecord(**line, earlier=earlier)
                else:
                    record.add(Call(**line))
        except (KeyError, NameError, TypeError):
            self.cells = {}

    def find(self, name: str, source: str) -> CellRecord | None:
        """By its text too, since an old notebook's cells get new ids whenever it is opened."""
        alike = (record for record in reversed(self.cells.values()) if record.source == source)
        return self.cells.get(name) or next(alike, None)

    def last_opening(self) -> CellRecord | None:
        """The last cell that called `Editor(...)`, with arguments if any did."""
        openings = [record for record in self.cells.values() if record.arguments is not None]
        return max(reversed(openings), key=lambda r: len(r.arguments or ()) > 1, default=None)

    def begin(self, record: CellRecord) -> None:
        others = [old for old in self.cells.values() if old.name != record.name]
        spare = [old.name for old in others if old.arguments is None][:-_MOST_CELLS]
        self.cells = {each.name: each for each in (*others, record) if each.name not in spare}
        self.write()

    def write(self) -> None:
        lines, needed = [], set()
        for each in self.cells.values():
            calls = each.made()
            head = {"name": each.name, "source": each.source, "arguments": each.arguments}
            lines.append(head | {"earlier": [asdict(call) for call in calls]})
            needed |= {call.draft for call in calls if call.draft}
        self._archive.write_log("cells", lines)
        self._archive.prune(needed)

    def add(self, record: CellRecord, call: Call) -> None:
        record.add(call)
        self._archive.append_log("cells", asdict(call))
