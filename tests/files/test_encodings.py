import unicodedata

import pytest

import ws_widget as ws
from ws_widget.files.lists import words_from_bytes


def read(data, **options):
    return words_from_bytes(data, "list.txt", **options)


@pytest.mark.parametrize("words", [["cat", "café"], ["кошка", "ёж"], ["γάτα", "ψάρι"]])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode(words, encoding):
    found = read(unicodedata.normalize("NFD", "\r\n".join(words)).encode(encoding))
    assert (found, found.notes) == (words, [])


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "cat dog café"),
        ("cp1252", "niño perro"),
        ("cp1252", "Löwe Bär Maus"),
        ("cp1252", "LÖWE BÄR MAUS"),
        ("cp1252", "coração pão"),
        ("cp1252", "don’t can’t"),
        ("cp1250", "kočka pes kůň"),
        ("cp1250", "żółw kot"),
        ("cp1250", "tűz őz kutya"),
        ("cp1251", "кот дом"),
        ("cp1251", "їжак кіт"),
        ("cp1253", "γάτα ψάρι"),
        ("cp1255", "חתול כלב דג"),
        ("cp1256", "كتاب قلم باب"),
        ("mac_roman", "café crème élève"),
        ("cp850", "Löwe Bär Hühner"),
        ("gbk", "苹果 香蕉 葡萄"),
    ],
)
def test_short_lists_in_code_pages(encoding, text):
    assert read("\r\n".join(text.split()).encode(encoding)) == text.split()


def test_a_guess_is_shown():
    assert "cp1252, which gives 'niño'" in read("niño\nperro".encode("cp1252")).notes[0]


def test_encoding_overrules_the_guess():
    words = read("kuş\nağaç".encode("cp1254"), encoding="cp1254")
    assert (words, words.notes) == (["kuş", "ağaç"], [])


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        ("café\n".encode() + "crème".encode("cp1252"), {}, "Line 1.*garbled"),
        ("cat\ncaf\ufffd".encode(), {}, "Line 2.*lost"),
        ("café".encode().decode("cp1252").encode(), {}, "Line 1.*garbled"),
        (b"cat\ncaf\xe9", {"encoding": "utf-8"}, "Line 2 is not valid utf-8"),
        (b"cat", {"encoding": "klingon"}, "not a text encoding"),
        (b"cat", {"encoding": "rot13"}, "not a text encoding"),
    ],
)
def test_what_cannot_be_read_is_named(data, options, cause):
    with pytest.raises(ws.PuzzleError, match=cause):
        read(data, **options)


def test_a_guess_is_shown_even_where_it_gives_no_letter():
    assert "which gives 'don’t'" in read("don’t\ncan’t".encode("cp1252")).notes[0]
