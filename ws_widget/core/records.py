"""Typed access to JSON that came from a file or a browser."""

from __future__ import annotations

import re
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

_JSON_TYPES = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "array": "a list",
    "object": "an object",
}


def convert(data: object, shape: type[T], name: str = "") -> T:
    """`data` as `shape`: a dataclass, a TypedDict, or a type such as `list[Cell]`.

    A field with a default may be absent, and unknown fields are ignored. Messages give the path
    to the fault, starting with `name`.
    """
    import msgspec

    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, PuzzleError):
            raise error.__cause__ from None
        raise PuzzleError(_in_plain_words(str(error), name)) from None
    except UnicodeError:
        raise PuzzleError("The JSON holds half of a character. Save it again.") from None


def _in_plain_words(message: str, name: str) -> str:
    fault, _, path = message.removesuffix("`").partition(" - at `$")
    if field := re.fullmatch("Object missing required field `(.*)`", fault):
        return f"'{f'{name}{path}.{field[1]}'.lstrip('.')}' is missing."
    where = f"'{(name + path).lstrip('.')}'" if name or path else "The data"
    fault = re.sub(r"`(\w+)(?: \| null)?`", lambda m: _JSON_TYPES.get(m[1], m[1]), fault)
    if fault.startswith("Expected "):
        return f"{where} must be {fault.removeprefix('Expected ').replace(', got', ', not')}."
    return f"{where} cannot be {fault.removeprefix('Invalid enum value ')[:80]}."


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
