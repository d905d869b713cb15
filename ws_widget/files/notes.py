"""Errors and warnings about a file, under its name."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ws_widget.core.errors import PuzzleError, warn

_NOTES_SHOWN = 12


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Put the file's name before the message of a PuzzleError."""
    try:
        yield
    except PuzzleError as error:
        error.args = (f"{name}: {error}",)
        raise


def report(name: str, notes: Sequence[str]) -> None:
    """Give a file's notes as one warning."""
    shown = list(notes[:_NOTES_SHOWN])
    if more := len(notes) - len(shown):
        shown.append(f"And {more:,} more. In Python, a word list's .notes has them all.")
    if shown:
        warn(f"{name}:" + (" " if len(shown) == 1 else "\n  ") + "\n  ".join(shown))
