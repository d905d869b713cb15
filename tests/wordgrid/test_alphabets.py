from string import ascii_uppercase

import pytest

from ws_widget.core import languages
from ws_widget.core.words import Spelling
from ws_widget.wordgrid.alphabets import alphabet


def filler(words, **options):
    spelling = Spelling(**options).for_words(words.split())
    return set(alphabet(spelling.tiles(words), spelling))


@pytest.mark.parametrize(
    ("words", "options", "more", "fewer"),
    [
        ("fiets molen", {"language": "nl"}, "", ""),
        ("café tea", {}, "É", ""),
        ("árvore", {}, "Á", ""),
        ("casa", {"language": "es", "accents": "strip"}, "Ñ", ""),
        ("hund", {"language": "sv"}, "ÅÄÖ", ""),
        ("Bär", {"language": "de", "accents": "strip"}, "", ""),
        ("kedi", {"language": "tr"}, "ÇĞİÖŞÜ", "QWX"),
        ("mèo", {"language": "vi"}, "ĂÂĐÊÔƠƯÈ", "FJWZ"),
        ("cat", {"language": "xx"}, "", ""),
        ("cat", {"language": "ru"}, "", ""),
    ],
)
def test_latin_filler_has_the_letters_of_its_language(words, options, more, fewer):
    assert filler(words, **options) == set(ascii_uppercase + more) - set(fewer)


def test_other_scripts_have_their_own_filler():
    assert filler("γάτα") == set("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ")
    assert filler("ספר") == set("אבגדהוזחטיכלמנסעפצקרשת")
    assert "Ы" in filler("кот") - filler("кіт їжак")
    assert {"ア", "ン"} <= filler("ネコ") - filler("ねこ")
    assert filler("사과") == set("사과")


@pytest.mark.parametrize("accents", ["keep", "strip"])
def test_no_two_letters_of_an_alphabet_share_a_tile(accents):
    for code in languages.codes():
        spelling = Spelling(accents, language=code)
        tiles = {spelling.tiles(letter) for letter in spelling.rules.alphabet}
        assert len(tiles) == len(spelling.rules.alphabet), code
