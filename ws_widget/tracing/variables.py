"""The data panel: an algorithm's variables as short tables, recorded as they change.

A step costs the same however large a collection grows, and no `__repr__` of a student's is run.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Collection, Iterable, Iterator, Mapping, Reversible, Set
from itertools import islice, zip_longest
from numbers import Integral, Real
from queue import Queue
from random import Random
from types import FrameType, ModuleType
from typing import Any

STACK = "stack of choices"

_FIRST_ROWS, _LAST_ROWS = 8, 3
_MOST_ITEMS, _DEEPEST, _LONGEST_TEXT = 9, 3, 60
_MOST_VARIABLES = 40
_LARGEST_SORTED = 2000
_LARGEST_PLAIN = 2**159
_MOST_REMEMBERED = 20_000
# In characters. Past the first, collections show only their size; past the second, nothing does.
_BUDGET_FOR_ROWS, _BUDGET = 12_000_000, 20_000_000
_COST_OF_A_WRITE = 8
_ATOMS = frozenset({str, int, float, bool, type(None)})
_NOT_DATA = (ModuleType, Random, Iterator)
_GAP = "⋮"


class DataPanel:
    """Holds `watched` values, and the writes that bring the panel up to date with them."""

    def __init__(self) -> None:
        self.watched: dict[str, object] = {}
        self.variables: dict[str, list[int]] = {}
        self.lines = {"": 0}
        self._slots = 0
        self._writes: list[int] = []
        self._shown: dict[str, list[str]] = {}
        self._depth: int | None = 0
        self._spent = 0
        self._is_reading = False
        # By identity, since 1, 1.0 and True are equal. Each entry keeps its value alive.
        self._rows: dict[int, tuple[object, str]] = {}
        self._sets: dict[str, tuple[set[Any], list[Any]]] = {}

    def push(self, columns: str, row: str) -> None:
        if self._depth is not None:
            self._depth += 1
            self._write(STACK, 0, f"{self._depth}\t{columns}")
            self._write(STACK, self._depth, row)

    def pop(self, columns: str) -> None:
        if self._depth:
            self._write(STACK, self._depth, "")
            self._depth -= 1
            self._write(STACK, 0, f"{self._depth}\t{columns}")

    def drop_stack(self) -> None:
        """For a search that takes its choices back in another order, and so has none."""
        self._depth = None
        self.variables.pop(STACK, None)

    def changes(self, frames: Iterable[FrameType], board: object) -> tuple[int, ...]:
        """The writes for one step. `frames` are innermost first."""
        if self._spent > _BUDGET:
            self._update({"variables": ["too many changes to record"]})
        elif not self._is_reading:  # A watched function may itself make a step.
            self._is_reading = True
            try:
                values = {k: each() if callable(each) else each for k, each in self.watched.items()}
            finally:
                self._is_reading = False
            self._update(self._tables(values, frames, board, self._spent < _BUDGET_FOR_ROWS))
        return self._take_writes()

    def last_changes(self, frames: Iterable[FrameType] | None, board: object) -> tuple[int, ...]:
        """The same once the run is over, whatever the budget. It calls no watched function."""
        if frames is not None:
            values = {name: each for name, each in self.watched.items() if not callable(each)}
            kept = {name: table for name, table in self._shown.items() if name in self.watched}
            self._update(kept | self._tables(values, frames, board, with_rows=True))
        return self._take_writes()

    def _take_writes(self) -> tuple[int, ...]:
        writes = tuple(self._writes)
        self._writes.clear()
        return writes

    def _tables(
        self, values: dict[str, object], frames: Iterable[FrameType], board: object, with_rows: bool
    ) -> dict[str, list[str]]:
        for frame in frames:
            for name, value in frame.f_locals.items():
                if name[0] not in "._" and value is not board and _is_data(value):
                    values.setdefault(name, value)
        tables = {}
        for name, value in islice(values.items(), _MOST_VARIABLES):
            try:
                tables[name] = self._table(name, value, with_rows)
            except RecursionError:
                raise
            except Exception:  # A student's own collection may be half built, or half written.
                tables[name] = [f"{type(value).__name__}(…)"]
        return tables

    def _update(self, tables: dict[str, list[str]]) -> None:
        before, self._shown = self._shown, tables
        for name in {**before, **tables} if before != tables else ():
            if (old := before.get(name, [])) != (new := tables.get(name, [])):
                for at, (was, line) in enumerate(zip_longest(old, new, fillvalue="")):
                    if line != was:
                        self._write(name, at, line)

    def _write(self, name: str, at: int, line: str) -> None:
        slots = self.variables.setdefault(name, [])
        if at == len(slots):
            slots.append(self._slots)
            self._slots += 1
        self._spent += _COST_OF_A_WRITE + (0 if line in self.lines else len(line))
        self._writes += (slots[at], self.lines.setdefault(line, len(self.lines)))

    def _table(self, name: str, value: Any, with_rows: bool) -> list[str]:
        """A heading, which is the value itself or a size and column names; then any rows."""
        value = value.queue if isinstance(value, Queue) else value
        if not _is_table(value):
            return [_text(value)]
        size = f"{len(value):,}"
        if not with_rows or not len(value):
            return [f"{size}\t"]
        is_mapping = isinstance(value, Mapping)
        items = value.items() if is_mapping else value
        first, last = _ends(
            self._in_order(name, items) if isinstance(value, set | frozenset) else items
        )
        row = self._entry if is_mapping else self._row
        gap = [_GAP] * (len(first) + len(last) < len(value))
        heading = "\t".join((size, *_columns(first[0], is_mapping))) if first else f"{size}\t"
        return [heading, *map(row, first), *gap, *map(row, last)]

    def _in_order(self, name: str, items: Set[Any]) -> list[Any]:
        """A set's own order differs from process to process. Of a huge one, keep the old sample."""
        known, ordered = self._sets.get(name, (set(), []))
        if len(items) > _LARGEST_SORTED:
            return [item for item in ordered[:_FIRST_ROWS] if item in items]
        if known != items:
            ordered = _sorted([item for item in ordered if item in items] + list(items - known))
            self._sets[name] = set(items), ordered
        return ordered

    def _entry(self, entry: tuple[object, Any]) -> str:
        key, value = entry
        size = f"{len(value):,}\t" if _is_list(value) else ""
        return f"{_cell(key)}\t{size}{self._row(value)}"

    def _row(self, item: Any) -> str:
        if known := self._rows.get(id(item)):
            return known[1]
        row = "\t".join(map(_cell, _fields(item).values() or [item]))
        if _is_constant(item):
            if len(self._rows) > _MOST_REMEMBERED:
                self._rows.clear()
            self._rows[id(item)] = item, row
        return row


def _is_data(value: object) -> bool:
    return type(value) in _ATOMS or not (callable(value) or isinstance(value, _NOT_DATA))


def _fields(value: Any) -> dict[str, Any]:
    """Those of a named tuple or a dataclass, which make the columns of a table."""
    if isinstance(value, tuple):
        return dict(zip(getattr(value, "_fields", ()), value, strict=False))
    if type(value) in _ATOMS or not dataclasses.is_dataclass(value):
        return {}
    return {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}


def _is_list(value: Any) -> bool:
    """A collection of things alike; a short tuple is more often one thing, such as a cell."""
    return _is_table(value) and not isinstance(value, tuple)


def _is_table(value: Any) -> bool:
    if type(value) in _ATOMS or hasattr(type(value), "_fields"):
        return False
    if isinstance(value, tuple):
        return len(value) > 4 or (len(value) > 2 and isinstance(value[0], tuple))
    return isinstance(value, Collection) and not isinstance(value, str | bytes | range)


def _is_constant(value: object, depth: int = 0) -> bool:
    if isinstance(value, tuple) and depth < _DEEPEST:
        return all(_is_constant(item, depth + 1) for item in value[:_MOST_ITEMS])
    return type(value) in _ATOMS


def _ends(items: Collection[Any]) -> tuple[list[Any], list[Any]]:
    """The first few and the last few: a queue is served at one end, and a stack at the other."""
    if len(items) <= _FIRST_ROWS + _LAST_ROWS + 1:
        return list(islice(items, len(items))), []
    last = list(islice(reversed(items), _LAST_ROWS)) if isinstance(items, Reversible) else []
    return list(islice(items, _FIRST_ROWS)), last[::-1]


def _columns(item: Any, is_mapping: bool) -> tuple[str, ...]:
    value = item[1] if is_mapping else item
    names = tuple(_fields(value)) or ("",)
    return ("", *["size"] * _is_list(value), *names) if is_mapping else names


def _sorted(items: Iterable[Any]) -> list[Any]:
    items = list(items)
    try:
        return sorted(items)
    except TypeError:
        return sorted(items, key=_text)


def _cell(value: object) -> str:
    is_plain = isinstance(value, str) and 0 < len(value) <= _LONGEST_TEXT and value.isprintable()
    return str.__str__(value) if is_plain else _text(value)


def _text(value: Any, depth: int = 0) -> str:
    """Like `repr`, but short."""
    if type(value) is int and abs(value) < _LARGEST_PLAIN:  # by far the commonest
        return str(value)
    text = "" if type(value) in (tuple, list) else _atom(value)
    text = text or ("…" if depth == _DEEPEST else _compound(value, depth + 1))
    return text if len(text) <= _LONGEST_TEXT else f"{text[: _LONGEST_TEXT - 1]}…"


def _atom(value: Any) -> str:
    if isinstance(value, str):
        return str.__repr__(value[:_LONGEST_TEXT])
    if value is None or isinstance(value, bool | range):
        return repr(value)
    if isinstance(value, int | Integral):
        whole = int(value)
        is_plain = abs(whole) < _LARGEST_PLAIN
        return str(whole) if is_plain else f"a number of {whole.bit_length():,} bits"
    if isinstance(value, float | Real):
        return repr(float(f"{float(value):.5g}"))
    return ""


def _compound(value: Any, depth: int) -> str:
    if isinstance(value, tuple):
        return f"({_joined(_text(item, depth) for item in value)})"
    if isinstance(value, Mapping):
        pairs = (f"{_text(key, depth)}: {_text(each, depth)}" for key, each in value.items())
        return f"{{{_joined(pairs)}}}"
    if isinstance(value, Set):
        items = _sorted(value) if len(value) <= _LONGEST_TEXT else None
        texts = [f"{len(value):,} items"] if items is None else (_text(i, depth) for i in items)
        return f"{{{_joined(texts)}}}"
    if _is_table(value):
        return f"[{_joined(_text(item, depth) for item in value)}]"
    fields = _fields(value) or dict(getattr(value, "__dict__", {}))
    named = (f"{key}={_text(each, depth)}" for key, each in fields.items() if key[:1] != "_")
    return f"{type(value).__name__}({_joined(named)})"


def _joined(texts: Iterable[str]) -> str:
    kept: list[str] = []
    length = 0
    for text in texts:
        if len(kept) == _MOST_ITEMS or length > _LONGEST_TEXT:
            return ", ".join([*kept, "…"])
        kept.append(text)
        length += len(text) + 2
    return ", ".join(kept)
