"""Typed access to JSON that came from a file or a browser."""

from __future__ import annotations

import re
from typing import Any, TypeVar

from ws_widget.core.errors import PuzzleError

Record = dict[str, Any]
T = TypeVar("T")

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
    fault, _, path = message.partition(" - at `$")
    path = path.removesuffix("`")
    if field := re.fullmatch("Object missing required field `(.*)`", fault):
        return f"'{f'{name}{path}.{field[1]}'.lstrip('.')}' is missing."
    where = f"'{(name + path).lstrip('.')}'" if name or path else "The data"
    fault = re.sub(r"`(\w+)(?: \| null)?`", lambda m: _JSON_TYPES.get(m[1], m[1]), fault)
    if fault.startswith("Expected "):
        return f"{where} must be {fault.removeprefix('Expected ').replace(', got', ', not')}."
    return f"{where} cannot be {fault.removeprefix('Invalid enum value ')[:80]}."
