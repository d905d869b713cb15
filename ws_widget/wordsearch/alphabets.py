"""The alphabet that a word list is written in, for filler that gives nothing away."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from string import ascii_uppercase as LATIN
from string import digits

from ws_widget.core.words import Spelling, Tiles


def _block(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


def _latin(more: str, without: str = "") -> str:
    return "".join(letter for letter in LATIN if letter not in without) + more


# By ISO 639-1 code. Where several fit a list, the first is taken.
ALPHABETS = {
    "en": LATIN,
    "de": _latin("ÄÖÜẞ"),
    "fr": _latin("ÀÂÇÉÈÊËÎÏÔÙÛÜŒ"),
    "es": _latin("ÁÉÍÑÓÚÜ"),
    "it": _latin("ÀÈÉÌÒÙ"),
    "pt": _latin("ÁÂÃÀÇÉÊÍÓÔÕÚ"),
    "nl": _latin("ÉËÏ"),
    "sv": _latin("ÅÄÖ"),
    "fi": _latin("ÅÄÖ"),
    "da": _latin("ÆØÅ"),
    "no": _latin("ÆØÅ"),
    "cs": _latin("ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽ"),
    "sk": _latin("ÁÄČĎÉÍĹĽŇÓÔŔŠŤÚÝŽ"),
    "pl": _latin("ĄĆĘŁŃÓŚŹŻ", without="QVX"),
    "hu": _latin("ÁÉÍÓÖŐÚÜŰ"),
    "tr": _latin("ÇĞİÖŞÜ", without="QWX"),
    "az": _latin("ÇƏĞİÖŞÜ", without="W"),
    "ro": _latin("ĂÂÎȘȚ"),
    "hr": _latin("ČĆĐŠŽ", without="QWXY"),
    "sl": _latin("ČŠŽ", without="QWXY"),
    "et": _latin("ÄÖÕÜŠŽ"),
    "lv": _latin("ĀČĒĢĪĶĻŅŠŪŽ", without="QWXY"),
    "lt": _latin("ĄČĘĖĮŠŲŪŽ", without="QWX"),
    "is": _latin("ÁÐÉÍÓÚÝÞÆÖ", without="CQWZ"),
    "el": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "ru": _block("А", "Я") + "Ё",
    "uk": "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    "be": "АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ",
    "bg": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ",
    "sr": "АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ",
    "mk": "АБВГДЃЕЖЗЅИЈКЛЉМНЊОПРСТЌУФХЦЧЏШ",
    "hy": _block("Ա", "Ֆ"),
    "ka": _block("ა", "ჰ").upper(),
    "he": _block("א", "ת"),
    "ar": "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
}
_OTHER_SETS = (digits, _block("ぁ", "ん"), _block("ァ", "ン"))


def alphabet(used: Iterable[str], spelling: Spelling) -> Tiles:
    """The `used` tiles and the rest of their alphabet, for each script among them, sorted."""
    tiles = {*used, *spelling.digraphs}
    by_script: dict[str, set[str]] = {}
    for tile in tiles:
        by_script.setdefault(_script(tile), set()).add(tile)
    if len(by_script) > 1:
        # The odd digit in a list of words is no reason to scatter the other nine.
        by_script.pop(_script(digits), None)
    for script, own in by_script.items():
        fitting = [each for each in (*ALPHABETS.values(), *_OTHER_SETS) if _script(each) == script]
        chosen = ALPHABETS.get(spelling.language or "")
        if chosen not in fitting:
            chosen = max(fitting, key=lambda each: len(own & set(each)), default="")
        tiles.update(tile for letter in chosen for tile in spelling.tiles(letter))
    return tuple(sorted(tiles))


def _script(text: str) -> str:
    return unicodedata.name(text[0], "").partition(" ")[0]
