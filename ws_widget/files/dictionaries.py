"""The word lists that ladders and bent paths are searched against."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.words import text_items

Source = Iterable[str] | os.PathLike[str]
"""Words, the path of a word list, or a tier of the shipped dictionary: "common" or "full"."""

TIERS = ("common", "full")
_FILE_NAME = re.compile(r"[^,;\n]*(\.\w{2,4}|[/\\][^,;\n]*)")


def is_tier(source: object) -> bool:
    return isinstance(source, str) and source in TIERS


def read_source(source: Source) -> list[str]:
    """The words of `source` as they are spelled there. A long list is not tidied word by word."""
    if is_tier(source):
        return list(dictionary.words("common" if source == "common" else "full"))
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and _FILE_NAME.fullmatch(source)
    ):
        from ws_widget.files.lists import read_words

        return list(read_words(source))
    if isinstance(source, str | bytes) or not isinstance(source, Iterable):
        return text_items("words", source)
    return list(source)


def folded(words: list[str]) -> list[str]:
    """Each word trimmed, composed and in lower case; the same list where all are so already."""
    try:
        text = "".join(words)
    except TypeError:
        odd = next(word for word in words if not isinstance(word, str))
        raise PuzzleError(f"Each item of words must be text, not {quoted(odd)}.") from None
    if text.isascii() and not text.encode().translate(None, b"abcdefghijklmnopqrstuvwxyz"):
        return words
    return [fold(word) for word in words]


def fold(word: str) -> str:
    if word.isascii():
        return word.strip().lower()
    # İ lowers to two characters, and Σ to either of two.
    return unicodedata.normalize("NFC", word.strip()).replace("İ", "i").lower().replace("ς", "σ")


@cache
def rude() -> frozenset[str]:
    """The words that a game never brings up by itself, folded."""
    return frozenset(map(fold, dictionary.rude_words()))
