"""JSON text to plain data, within limits."""

from __future__ import annotations

import json
import math
import re
from typing import Any, NoReturn

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.files.limits import JSON_DEPTH

_TOO_DEEP = f"The JSON is nested more than {JSON_DEPTH} levels deep, so it is not a puzzle."
_START = re.compile(r'\s*(?://.*\n\s*)?(?:\w+\s*\(\s*)?\{|\s*\[\s*["{]')
_CALLBACK = re.compile(r"\s*\w+\s*\((.*)\);?\s*", re.DOTALL)


def looks_like_json(text: str) -> bool:
    return _START.match(text) is not None


def parse_json(text: str) -> Any:
    """An ipuz file may be wrapped in a call, `ipuz({...})`, which is taken off."""
    if call := _CALLBACK.fullmatch(text):
        text = call[1]
    try:
        data = json.loads(
            text, object_pairs_hook=_record, parse_float=_finite, parse_constant=_not_a_number
        )
    except PuzzleError:
        raise
    except json.JSONDecodeError as error:
        raise PuzzleError(
            f"The JSON is damaged at line {error.lineno}, column {error.colno} "
            f"({error.msg.removesuffix(' at')}). Mend it there, or save it again."
        ) from None
    except RecursionError:
        raise PuzzleError(_TOO_DEEP) from None
    except ValueError:
        raise PuzzleError("The JSON holds a number too long to read. Save it again.") from None
    _check_depth(data)
    return data


def _record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, value in pairs:
        if record.setdefault(name, value) is not value:
            raise PuzzleError(f"The JSON gives {quoted(name)} twice. Remove one of the two.")
    return record


def _finite(text: str) -> float:
    number = float(text)
    return number if math.isfinite(number) else _not_a_number(text)


def _not_a_number(text: str) -> NoReturn:
    raise PuzzleError(f"The JSON holds {quoted(text)}, which is no ordinary number. Replace it.")


def _check_depth(data: object) -> None:
    level = [data]
    for _ in range(JSON_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    if level:
        raise PuzzleError(_TOO_DEEP)
