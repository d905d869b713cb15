"""The shipped word lists, read on first use. `scripts/build_data.py` builds them."""

from __future__ import annotations

from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.words import Spelling, Tiles, matched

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
    """The English words that must not turn up in a grid by accident, in capitals."""
    return frozenset(word.upper() for word in _read("rude/en"))


@lru_cache(maxsize=8)
def forbidden(
    spelling: Spelling, banned: tuple[str, ...] = (), censor: bool = True
) -> frozenset[Tiles]:
    """What no grid may spell by accident: `banned`, and rude words in English and its language.

    Each is there in every way that a reader would take for it: without accents, with a final
    letter in its plain form, and with C beside H for CH.
    """
    code = spelling.rules.code.partition("-")[0]
    own = _read(f"rude/{code}") if censor and code != "en" else ()
    texts = {*own, *banned, *(_read("rude/en") if censor else ())}
    if spelling.rules.dotted_i and censor:
        texts |= rude_words()
    texts |= {matched(text) for text in (*own, *banned)}
    ways = {spelling, replace(spelling, digraphs=())}
    words = {way.tiles(text) for way in ways for text in texts}
    plain = replace(spelling, accents="strip", language=spelling.rules.code, detected=None)
    words |= {plain.tiles(text) for text in texts if not text.isascii()}
    return frozenset(words - {()})


@lru_cache(maxsize=8)
def unsuitable(spelling: Spelling, banned: tuple[str, ...] = ()) -> frozenset[str]:
    """The folded words that a game never brings up by itself: pool words, rungs, hints, bonuses.

    English ones that are merely unfit for a classroom count only where the words may be English.
    """
    code = spelling.rules.code.partition("-")[0]
    names = {"rude/en", f"rude/{code}", f"unsuitable/{code}"}
    if spelling.language is None:
        names.add("unsuitable/en")
    words = [word for name in names for word in _read(name)]
    others = [*(word for word in words if not word.isascii()), *banned]
    as_tiles = ("".join(spelling.tiles(word)) for word in others)
    return frozenset(words).union(map(spelling.fold, (*others, *as_tiles)))


@cache
def _full() -> tuple[str, ...]:
    return tuple(sorted(_read("common") + _read("rare")))


@cache
def _read(name: str) -> tuple[str, ...]:
    """A shipped list; empty where a language has none."""
    path = Path(__file__).parent / "data" / "words" / f"{name}.txt"
    return tuple(path.read_text("utf-8").split()) if path.is_file() else ()
