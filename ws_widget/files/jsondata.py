"""JSON text to plain data, within limits."""

from __future__ import annotations

import re
from typing import Any

from ws_widget.core.errors import PuzzleError
from ws_widget.files.limits import JSON_DEPTH

_TOO_DEEP = f"The JSON is nested more than {JSON_DEPTH} levels deep, so it is not a puzzle."
_START = re.compile(r'\s*(?://.*\n\s*)?(?:\w+\s*\(\s*)?\{(?!\{)|\s*\[\s*["{]')
_CALLBACK = re.compile(r"\s*\w+\s*\((.*)\);?\s*", re.DOTALL)


def looks_like_json(text: str) -> bool:
    return _START.match(text) is not None


def parse_json(text: str) -> Any:
    """An ipuz file may be wrapped in a call, `ipuz({...})`, which is taken off."""
    import msgspec

    source = (call[1] if (call := _CALLBACK.fullmatch(text)) else text).encode()
    try:
        level = [data := msgspec.json.decode(source)]
    except RecursionError:
        raise PuzzleError(_TOO_DEEP) from None
    except (msgspec.DecodeError, ValueError) as error:
        fault, _, byte = str(error).removeprefix("JSON is malformed: ").partition(" (byte ")
        fault = fault.partition(" - at ")[0]
        line = source.count(b"\n", 0, int(byte[:-1])) + 1 if byte else 0
        raise PuzzleError(
            f"The JSON is damaged{f' at line {line}' * bool(line)} ({fault[:80]}). "
            "Mend it, or save it again."
        ) from None
    for _ in range(JSON_DEPTH + 1):
        nested = [node for node in level if isinstance(node, dict | list)]
        level = [x for node in nested for x in (node.values() if isinstance(node, dict) else node)]
    if nested:
        raise PuzzleError(_TOO_DEEP)
    return data
