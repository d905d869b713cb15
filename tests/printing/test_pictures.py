"""SVG and PNG, as files and as notebook previews."""

import base64
import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from tests.printing.samples import Drawn, every_mark, word_search, write_font
from ws_widget import PuzzleError, PuzzleWarning
from ws_widget.printing.png import preview_png, to_png
from ws_widget.printing.svg import preview_svg, to_svg

PUZZLE = word_search(12, 12, 14)
SVG = "{http://www.w3.org/2000/svg}"


def texts(svg):
    return ["".join(text.itertext()) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def opened(png):
    return Image.open(io.BytesIO(png))


def has_colour(png):
    return opened(png).convert("RGB").convert("HSV").getextrema()[1][1] > 100


@pytest.mark.parametrize("draw", [to_svg, lambda document: preview_svg(document.sheet())])
def test_an_svg_holds_the_title_the_grid_and_the_words(draw):
    sheet = PUZZLE.sheet()
    rows = map("".join, sheet.scene.grid)
    assert {sheet.title, *rows, *sheet.entries} <= set(texts(draw(PUZZLE)))


@pytest.mark.parametrize("draw", [to_svg, lambda document: preview_svg(document.sheet())])
def test_markup_stays_text(draw):
    hostile = '</text><b a="&">]]>'
    svg = draw(Drawn(replace(PUZZLE.sheet(), title=hostile, entries=(hostile + "\x00",))))
    assert texts(svg).count(hostile) == 2
    assert ElementTree.fromstring(svg).find(f"{SVG}title").text == hostile


def test_an_svg_file_carries_just_the_glyphs_that_it_needs():
    svg = to_svg(every_mark(), grid_only=True)
    faces = [TTFont(io.BytesIO(base64.b64decode(d))) for d in re.findall(r"base64,([^)]*)", svg)]
    carried = {chr(code) for face in faces for code in face.getBestCmap()}
    assert carried == set("".join(texts(svg)))
    assert "Every mark" not in texts(svg)


def test_an_svg_leaves_a_missing_glyph_to_the_viewer_and_says_so(tmp_path):
    with pytest.warns(PuzzleWarning, match="U\\+732B"):
        assert "猫" in texts(to_svg(PUZZLE, title="猫"))
    assert "'Squares'" in to_svg(PUZZLE, title="猫", font=write_font(tmp_path / "a.ttf", "猫"))


def test_a_picture_is_the_puzzle_unless_the_solution_is_asked_for():
    assert not has_colour(to_png(PUZZLE, dpi=50))
    assert has_colour(to_png(PUZZLE, dpi=50, solution=True))
    assert not has_colour(to_png(PUZZLE, dpi=50, solution=True, monochrome=True))
    assert "SOLUTION" in texts(to_svg(PUZZLE, solution=True))


def test_paper_and_dpi_set_the_size():
    image = opened(to_png(PUZZLE, paper="6x9", dpi=50))
    assert image.size == (300, 450)
    assert image.info["dpi"] == pytest.approx((50, 50), abs=0.1)
    assert ElementTree.fromstring(to_svg(PUZZLE, paper="6x9")).get("height") == "648pt"


def test_what_cannot_be_one_picture_is_refused_with_the_way_out():
    with pytest.raises(PuzzleError, match="Leave paper= out"):
        to_svg(word_search(20, 20, 300, clues=True), paper="a5")
    with pytest.raises(PuzzleError, match=r"Use dpi=\d+ or less"):
        to_png(PUZZLE, paper="a2", dpi=1200)


def test_previews_never_fail_on_a_missing_glyph():
    sheet = replace(PUZZLE.sheet(), title="猫 🐘\u200d\ud800", entries=("ज़ेबरा",))
    assert "ज़ेबरा" in texts(preview_svg(sheet).encode())
    assert preview_png(sheet) != preview_png(replace(sheet, title=" "))


def test_previews_bring_their_own_white_paper():
    sheet = every_mark().sheet()
    assert opened(preview_png(sheet)).convert("RGBA").getpixel((3, 3)) == (255, 255, 255, 255)
    assert ElementTree.fromstring(preview_svg(sheet)).find(f"{SVG}rect").get("fill") == "#ffffff"


@pytest.mark.parametrize(("size", "most"), [((15, 15, 25), 30_000), ((100, 100, 400), 220_000)])
def test_previews_are_small(size, most):
    sheet = word_search(*size).sheet(True)
    assert len(preview_svg(sheet)) < most
    assert len(preview_png(sheet)) < most


def test_a_preview_counts_the_words_that_it_leaves_out():
    assert "… 241 more" in texts(preview_svg(word_search(30, 30, 300).sheet()))
