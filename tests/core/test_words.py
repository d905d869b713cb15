import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ws_widget as ws
from ws_widget.core.errors import listed, quoted
from ws_widget.core.words import Spelling, alphabetical
from ws_widget.files.native import envelope, read_envelope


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
    ],
)
def test_tiles(text, options, tiles):
    assert " ".join(Spelling(**options).tiles(text)) == tiles


def test_accents_do_not_move_a_word_to_the_end():
    assert sorted(["ZOO", "ÉTÉ", "FIN", "EAU"], key=alphabetical) == ["EAU", "ÉTÉ", "FIN", "ZOO"]


def test_values_in_messages_are_cut_short():
    assert quoted("x" * 99, most=8) == "'xxxxx…'"
    assert listed("ABCDE", most=3) == "A, B, C and 2 more"


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
@given(st.text(max_size=8), st.text(max_size=20), st.sampled_from(["keep", "strip"]))
def test_any_text_survives_json(word, text, accents):
    editor = ws.Editor(words={f"a{word}": text}, light=text, title=text, accents=accents)
    editor.close()
    assert ws.Draft.from_data(read_envelope(envelope(editor.draft))[1]) == editor.draft
