import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.printing.samples import every_mark, word_search
from ws_widget.printing.preview import preview_png, preview_svg

PUZZLE = word_search(12, 12, 14)


def texts(sheet):
    return [text.text for text in ElementTree.fromstring(preview_svg(sheet)).findall(".//{*}text")]


def test_it_holds_the_title_the_grid_and_the_words_but_no_answer():
    sheet = PUZZLE.sheet()
    shown = {sheet.title, *map("".join, sheet.scene.grid), *sheet.entries, ",", "!"}
    assert set(texts(sheet)) == shown
    assert set(texts(PUZZLE.sheet(True))) == shown | set("WELLDONEYOU")


def test_markup_stays_text():
    markup = '</text><b a="&">]]>'
    assert texts(replace(PUZZLE.sheet(), title=markup, entries=(markup + "\0",))).count(markup) == 2


def test_it_never_fails_on_a_missing_glyph():
    sheet = replace(PUZZLE.sheet(), title="猫 \ue123\u200d\ud800", entries=("ज़ेबरा",))
    assert "ज़ेबरा" in texts(sheet)
    assert preview_png(sheet) != preview_png(replace(sheet, title=" "))


def test_it_brings_its_own_white_paper():
    image = Image.open(io.BytesIO(preview_png(every_mark().sheet())))
    assert image.convert("RGBA").getpixel((5, 5)) == (255, 255, 255, 255)


@pytest.mark.parametrize(("size", "most"), [((15, 15, 25), 30_000), ((100, 100, 400), 260_000)])
def test_it_is_small(size, most):
    sheet = word_search(*size).sheet(True)
    assert len(preview_svg(sheet)) < most and len(preview_png(sheet)) < most


def test_it_counts_the_words_that_it_leaves_out():
    assert "… 241 more" in texts(word_search(30, 30, 300).sheet())


def test_it_shows_the_question_and_counts_a_hidden_list():
    sheet = replace(PUZZLE.sheet(), entries=(), unlisted=3, question="Who?")
    assert {"Who?", "Words to find: 3"} <= set(texts(sheet))
