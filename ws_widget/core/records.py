"""Typed access to JSON that came from a file or a browser."""

from __future__ import annotations

from typing import Any, TypeVar, cast

from ws_widget.core.errors import PuzzleError, quoted

Record = dict[str, Any]
T = TypeVar("T")

_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}


def checked(name: str, value: Any, kind: type[T]) -> T:
    if type(value) is not kind and not (kind is float and type(value) is int):
        raise PuzzleError(f"'{name}' must be {_NAMES[kind]}, not {quoted(value)}.")
    return cast(T, value)


def required(record: Record, name: str, kind: type[T]) -> T:
    if name not in record:
        raise PuzzleError(f"'{name}' is missing.")
    return checked(name, record[name], kind)


def optional(record: Record, name: str, kind: type[T]) -> T | None:
    return None if record.get(name) is None else checked(name, record[name], kind)


def items(record: Record, name: str, kind: type[T]) -> list[T]:
    """A list whose items all have one type; empty where it is absent."""
    return [checked(f"{name}[]", item, kind) for item in optional(record, name, list) or []]
