import pytest

import ws_widget as ws
from ws_widget.files.dictionaries import dictionary_from_bytes, read_source


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("cat\ncat's\ncats\nCato\nNASA\nwe’ll\nwell\netc.", ["cat", "cats", "well"]),
        ("4\ncard/MDS\nKent/M\ncold/RT\tpo:adj\nwarm", ["card", "cold", "warm"]),
        ("3\n1st/p\ncard/MDS\nwarm", ["card", "warm"]),
        ("card/MDS\nwarm", ["card", "warm"]),
        ("CAT\nCATS", ["CAT", "CATS"]),
        ("Haus\nFuß\ngehen\nlaufen\nADAC", ["Haus", "Fuß", "gehen", "laufen"]),
        ("# mine\nthe 900\nof 500\nand 40", ["the", "of", "and"]),
        ("cat, cat's, cats", ["cat", "cats"]),
    ],
)
def test_only_plain_words_are_read(text, words):
    assert dictionary_from_bytes(text.encode(), "words.txt") == words


def test_a_table_keeps_its_clues():
    words = dictionary_from_bytes(b"Word,Clue\ncold,Not warm\ncord,", "rungs.csv")
    assert (words, words.clues) == (["cold", "cord"], {"cold": "Not warm"})


def test_what_is_left_out_is_named(tmp_path):
    (path := tmp_path / "words").write_text("Paris\ncat's\ncats\ncots\n")
    with pytest.warns(ws.PuzzleWarning, match="Left out 2 .*'Paris'"):
        assert read_source(path) == ["cats", "cots"]


def test_a_hunspell_file_may_begin_with_many_unflagged_names():
    text = "600\n" + "Ana\n" * 300 + "casa/S\n" * 300
    words = dictionary_from_bytes(text.encode(), "es.dic")
    assert (words, len(words.notes)) == (["casa"], 1)
