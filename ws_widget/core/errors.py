"""The errors and warnings a user can cause, and the wording they share."""

from __future__ import annotations

import inspect
import warnings
from collections.abc import Iterable
from types import FrameType
from typing import Any


class PuzzleError(ValueError):
    """Bad input. The message names the cause and the way out."""


class Impossible(PuzzleError):
    """It is proved that no answer exists."""


class GaveUp(PuzzleError):
    """The search ran out of time; an answer may still exist.

    `draft` is the best unfinished word search, or None for the other games.
    """

    def __init__(self, message: str, draft: Any = None) -> None:
        super().__init__(message)
        self.draft = draft


class PuzzleWarning(UserWarning):
    """The call worked, but something was skipped, merged, dropped or ambiguous."""


def plural(count: int, noun: str, many: str = "") -> str:
    """'1 cell', '3 cells'."""
    return f"{count:,} {noun if count == 1 else many or noun + 's'}"


def listed(names: Iterable[str], most: int = 8) -> str:
    """'A, B and C', cut short when there are more than `most`."""
    shown = list(names)
    if len(shown) > most:
        shown[most:] = [f"{len(shown) - most:,} more"]
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def quoted(value: object, most: int = 40) -> str:
    """A user's value for a message, cut so that a huge one cannot flood it."""
    text = repr(value)
    closing = text[-1] if isinstance(value, str | bytes | list | tuple | dict | set) else ""
    return text if len(text) <= most else f"{text[: most - 2]}…{closing}"


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """`value` as an int within bounds. NumPy's integers pass; True and 3.0 do not."""
    index = None if isinstance(value, bool) else getattr(value, "__index__", None)
    if index is not None:
        number: int = index()
        if number >= least and (most is None or number <= most):
            return number
    bounds = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise PuzzleError(f"{name} must be a whole number {bounds}, not {quoted(value)}.")


def warn(message: str) -> None:
    """Raise a PuzzleWarning at the user's own line, however deep in the package the call is."""
    level = 1
    frame: FrameType | None = inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith(("ws_widget.", "traitlets.")):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, PuzzleWarning, stacklevel=level)
