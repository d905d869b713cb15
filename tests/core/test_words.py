import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ws_widget as ws
from ws_widget.core.errors import listed, quoted
from ws_widget.core.words import Spelling, make_entries, matched, text_items


@pytest.mark.parametrize(
    ("text", "options", "tiles"),
    [
        ("T-shirt no. 1", {}, "T S H I R T N O 1"),
        ("straße", {}, "S T R A ẞ E"),
        ("straße", {"accents": "strip"}, "S T R A S S E"),
        (unicodedata.normalize("NFD", "čaj"), {}, "Č A J"),
        ("Łódź", {"accents": "strip"}, "L O D Z"),
        ("йёж", {"accents": "strip"}, "Й Е Ж"),
        ("λόγος", {"accents": "strip"}, "Λ Ο Γ Ο Σ"),
        ("iı", {"language": "tr"}, "İ I"),
        ("ĳs", {"digraphs": ["ij"]}, "IJ S"),
        ("moc hoch", {"digraphs": ["ch"]}, "M O C H O CH"),
        ("Hawaiʻi", {}, "H A W A I I"),
        ("pingüiño", {"accents": "strip", "language": "es"}, "P I N G U I Ñ O"),
        ("blåbär é", {"accents": "strip", "language": "sv"}, "B L Å B Ä R E"),
        ("æble ø", {"accents": "strip", "language": "nb"}, "Æ B L E Ø"),
        ("Größe", {"accents": "strip", "language": "de-AT"}, "G R O E S S E"),
        ("cœur çà", {"accents": "strip", "language": "fr"}, "C O E U R C A"),
        ("őszí", {"accents": "strip", "language": "hu"}, "Ö S Z I"),
        ("đường", {"accents": "strip", "language": "vi"}, "Đ Ư Ơ N G"),
        ("çiğ kâr", {"accents": "strip", "language": "tr"}, "Ç İ Ğ K A R"),
        ("мёд", {"accents": "strip", "language": "be"}, "М Ё Д"),
        ("ἄνθος ΐ", {}, "Α Ν Θ Ο Σ Ϊ"),
        ("мука\u0301 ѓќ", {}, "М У К А Ѓ Ќ"),
        ("סֵפֶר", {}, "ס פ ר"),
        ("أَسَـد", {}, "أ س د"),
        ("კატა", {}, "კ ა ტ ა"),
        ("น้ำ ท\u0e4d\u0e32", {}, "น้ำ ทำ"),
        ("がっこう", {"accents": "strip", "language": "ja"}, "が っ こ う"),
        ("H₂O m² Ⅷ", {}, "H 2 O M 2 V I I I"),
    ],
)
def test_tiles(text, options, tiles):
    assert " ".join(Spelling(**options).tiles(text)) == tiles


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (None, "EAU ÉTÉ FIN ZOO"),
        ("cs", "cena čaj dům hora chata ibis"),
        ("sv", "apa zon åka äta öga"),
        ("de", "Apfel Ärger Maß Mast Zoo"),
        ("es", "nube ñandú oso"),
        ("tr", "ılık ırmak iğne"),
        ("uk", "гора ґанок дім"),
        ("pl", "lód łąka most"),
    ],
)
def test_lists_sort_as_their_language_does(language, words):
    backwards = words.split()[::-1]
    assert sorted(backwards, key=Spelling(language=language).sort_key) == words.split()


@pytest.mark.parametrize(
    ("words", "given", "code", "right_to_left"),
    [
        ("cat dog", None, "en", False),
        ("İzmir Edirne", None, "tr", False),
        ("kır deniz", None, "tr", False),
        ("façade Berlin", None, "fr", False),
        ("İzmir Washington", None, "en", False),
        ("Dvořák Bach Mozart Haydn Liszt Verdi", None, "en", False),
        ("H₂O dog’s", None, "en", False),
        ("їжак кіт", None, "uk", False),
        ("שלום", None, "he", True),
        ("גן", "en", "he", True),
        ("گربه سگ", None, "fa", True),
        ("cat dog", "ar", "en", False),
        ("123", "he", "en", False),
        ("čaj đak", "sr", "sr-Latn", False),
    ],
)
def test_the_words_give_their_language_away(words, given, code, right_to_left):
    spelling = Spelling(language=given).for_words(words.split())
    assert (spelling.rules.code, spelling.right_to_left) == (code, right_to_left)
    assert spelling.language == given


@pytest.mark.parametrize("word", ["kır", "kirişi", "γάτας", "προϊόν", "Straße", "კატა", "שָׁלוֹם"])
def test_a_word_is_taken_as_it_is_shown_by_python_and_by_the_browser(word):
    spelling = Spelling().for_words([word])
    folded = spelling.fold(word)
    tables = spelling.letter_tables(folded)
    shown = "".join(map(spelling.capital, folded))
    assert shown == "".join(tables["capitals"].get(letter, letter.upper()) for letter in folded)
    for typed in (word, shown, "".join(spelling.tiles(word)), spelling.shown(word)):
        assert spelling.fold(typed) == folded
        assert "".join(tables["typed"].get(c, c.lower()) for c in typed) == folded


def test_the_list_keeps_what_the_grid_drops():
    spelling = Spelling("strip", language="de")
    shown = [spelling.shown(word) for word in ("Bär", "H₂O", "γάτα", "סֵפֶר")]
    assert shown == ["BÄR", "H₂O", "γάτα", "סֵפֶר"]


@pytest.mark.parametrize(("one", "other"), [("מלך", "מלכ"), ("きって", "きつて"), ("أسد", "اسد")])
def test_forms_of_one_letter_match(one, other):
    assert matched(one) == matched(other)
    assert matched(one) != matched(other[::-1])


def test_a_grid_without_accents_may_hold_an_accented_word():
    assert Spelling().respellings("Tür", "TUER") == ["TÜR", "TUR", "TUER"]
    assert Spelling().respellings("Tür", "TUÜR") == ["TÜR"]
    assert Spelling(language="es").respellings("añó", "ANO") == ["AÑÓ", "AÑO"]


@pytest.mark.parametrize("word", ["C++", "F#", "R&B", "5€", "a½"])
def test_a_symbol_is_not_dropped_in_silence(word):
    with pytest.warns(ws.PuzzleWarning, match="stands in the grid as"):
        make_entries([word], Spelling())


@pytest.mark.parametrize(
    ("options", "word", "tiles"),
    [
        ({"accents": "strip", "language": "es"}, "año", "ANO"),
        ({"accents": "strip", "language": "de"}, "Bär", "BAR"),
        ({}, "γάτα", "ΓΆΤΑ"),
        ({}, "İzmir", "İZMIR"),
        ({}, "H₂O", "HO"),
        ({}, "კა", "ᲙᲐ"),
        ({}, "שלום", "שלום"),
    ],
)
def test_a_saved_puzzle_keeps_the_old_rules_where_they_differ(options, word, tiles):
    opened = Spelling.from_data(options | {"digraphs": ["ch"]}, [word])
    again = Spelling.from_data(json.loads(json.dumps(opened.to_data())), [word]).for_words([word])
    assert again == opened
    assert ("".join(again.tiles(word)), again.right_to_left) == (tiles, False)


def test_a_saved_puzzle_takes_the_new_rules_where_they_agree():
    assert Spelling.from_data(None, ["řeka"]) == Spelling().for_words(["řeka"])


@pytest.mark.parametrize("code", ["czech", "c", "qqq", "../x", 7])
def test_a_language_is_a_code(code):
    with pytest.raises(ws.PuzzleError, match="two-letter code"):
        Spelling(language=code)


def test_one_string_is_parted_at_commas_and_never_at_spaces():
    assert text_items("words", "猫，犬、鳥；قط، كلب") == ["猫", "犬", "鳥", "قط", "كلب"]
    assert text_items("words", "ice cream cone") == ["ice cream cone"]
    assert text_items("words", "New York City Hall,") == ["New York City Hall"]
    with pytest.raises(ws.PuzzleError, match="Put commas"):
        text_items("words", "cat dog emu yak")


def test_a_set_of_words_has_one_order():
    assert [e.text for e in make_entries(set("edcba"), Spelling())] == list("abcde")


def test_values_in_messages_are_cut_short():
    assert quoted("x" * 99, most=8) == "'xxxxx…'"
    assert listed("ABCDE", most=3) == "A, B, C and 2 more"


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
@given(st.text(max_size=8), st.text(max_size=20), st.sampled_from(["keep", "strip"]))
def test_any_text_survives_json(word, text, accents):
    editor = ws.Editor(words={f"a{word}": text}, light=text, title=text, accents=accents)
    editor.close()
    assert ws.Draft.from_data(json.loads(json.dumps(editor.draft.to_data()))) == editor.draft
