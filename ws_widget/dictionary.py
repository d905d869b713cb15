"""The shipped English word lists, read on first use. `scripts/build_data.py` builds them."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from ws_widget.core.errors import PuzzleError, quoted

__all__ = ["rude_words", "words"]


def words(tier: str = "common") -> tuple[str, ...]:
    """Words of two letters or more, a to z, in lower case and alphabetical order.

    "common" is everyday American English, fit for a classroom. "full" adds rare words and
    British spellings, and is not censored.
    """
    if tier not in ("common", "full"):
        raise PuzzleError(f"The dictionary's tiers are 'common' and 'full', not {quoted(tier)}.")
    return _read("common") if tier == "common" else _full()


@cache
def rude_words() -> frozenset[str]:
    """The words that must not turn up in a grid by accident, in capitals."""
    return frozenset(word.upper() for word in _read("rude"))


@cache
def _full() -> tuple[str, ...]:
    return tuple(sorted(_read("common") + _read("rare")))


@cache
def _read(name: str) -> tuple[str, ...]:
    return tuple((files("ws_widget") / "data" / "words" / f"{name}.txt").read_text("ascii").split())
