"""The alphabet that a word list is written in, for filler that gives nothing away."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from string import digits

from ws_widget.core.languages import ENGLISH, LATIN, likeliest, script_of
from ws_widget.core.words import Spelling, Tiles

# CLDR has the two syllabaries as one. These are their letters in use, full-sized and unvoiced.
_HIRAGANA = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん"
)
_KATAKANA = "".join(chr(ord(letter) + ord("ア") - ord("あ")) for letter in _HIRAGANA)


def alphabet(used: Iterable[str], spelling: Spelling) -> Tiles:
    """The `used` tiles and the rest of their alphabet, for each script among them, sorted.

    A marked letter that is not a letter of its own (Dutch É) is there only if it is used.
    """
    return _alphabet(frozenset(used), spelling)


@lru_cache(maxsize=8)  # a class set fills one list again and again
def _alphabet(used: frozenset[str], spelling: Spelling) -> Tiles:
    tiles = {*used, *spelling.digraphs}
    by_script: dict[str, set[str]] = {}
    for tile in tiles:
        by_script.setdefault(script_of(tile), set()).update(spelling.fold(tile))
    if len(by_script) > 1:
        # The odd digit in a list of words is no reason to scatter the other nine.
        by_script.pop(script_of(digits), None)
    for script, letters in by_script.items():
        tiles |= _as_tiles(tuple(_letters(script, letters, spelling)), spelling)
    return tuple(sorted(tiles))


@lru_cache(maxsize=8)
def _as_tiles(letters: tuple[str, ...], spelling: Spelling) -> frozenset[str]:
    return frozenset(tile for letter in letters for tile in spelling.tiles(letter))


def _letters(script: str, used: set[str], spelling: Spelling) -> Iterable[str]:
    if script == script_of(digits):
        return digits
    if script == script_of(_HIRAGANA):
        katakana = {letter >= "ァ" for letter in used if letter != "ー"}
        return _KATAKANA * (True in katakana) + _HIRAGANA * (False in katakana)
    rules = spelling.rules
    if script != rules.script:
        fitting = [ENGLISH] if script == LATIN else likeliest(used, script)
        return fitting[0].alphabet if fitting else ""
    if script != LATIN or not spelling.detected or rules.dotted_i:
        return rules.alphabet
    # Á alone could be Spanish or Portuguese, so it is no reason for Ñ.
    fitting = likeliest(used, script)
    return (x for x in rules.alphabet if x.isascii() or all(x in f.alphabet for f in fitting))
