"""Every script prints rightly, or is refused."""

from dataclasses import replace

import pytest

from tests.printing.reading import fonts, operands, reader, texts, words
from tests.printing.samples import Drawn, write_font
from ws_widget import PuzzleError
from ws_widget.core.scene import Scene, Sheet
from ws_widget.printing.sheets import to_pdf, to_png, to_svg

PLAIN = Drawn(Sheet(Scene((("A",),))))


def glyph_count(title):
    """How many glyphs a title is drawn with. Each takes two bytes."""
    page = reader(to_pdf(PLAIN, title=title, solution=False)).pages[0]
    runs = [run for (given,) in operands(page, "TJ", "Tj") for run in _listed(given)]
    return sum(len(run.original_bytes) for run in runs if hasattr(run, "original_bytes")) // 2 - 1


def _listed(given):
    return given if isinstance(given, list) else [given]


@pytest.mark.parametrize(
    ("title", "font"),
    [
        ("שלום", "NotoSansHebrew-Bold"),
        ("مرحبا", "NotoNaskhArabic-Bold"),
        ("नमस्ते", "NotoSansDevanagari-Bold"),
        ("ผีเสื้อ", "NotoSerifThai-Bold"),
        ("Ωπλ", "Inter-Bold"),
        ("♞", "DejaVuSans"),
    ],
)
def test_shipped_fonts_cover_the_common_scripts(title, font):
    used = fonts(to_pdf(PLAIN, title=title, solution=False))
    assert {name.removesuffix("-Identity-H") for name in used} == {"Andika", font}


def test_letters_are_shaped():
    assert glyph_count("abc") == 3
    assert glyph_count("क्ष") == 1


def test_a_right_to_left_sheet_is_laid_out_from_the_right():
    sheet = Sheet(
        Scene((("א", "ב", "ג"),)),
        entries=("דדד", "ההה", "ווו", "זזז"),
        blanks=(("ח", True), (" ", False), ("ט", True)),
        answered=True,
    )
    (page,) = words(to_pdf(Drawn(sheet), title="כככ ללל", theme="magazine", solution=False))
    left = {word.text: word.left for word in page}
    assert left["א"] < left["ב"] < left["ג"]
    assert left["כככ"] > left["ללל"] > 300
    assert left["דדד"] > left["ווו"] and left["ח"] > left["ט"] > 300


def test_the_computers_fonts_stand_in():
    pdf = to_pdf(PLAIN, title="The 猫")
    assert texts(pdf)[0].startswith("The猫") and len(fonts(pdf)) > 2


@pytest.mark.parametrize("export", [to_pdf, to_svg, to_png])
def test_a_character_in_no_font_is_named_with_a_font_to_install(export, monkeypatch):
    monkeypatch.setattr("ws_widget.printing.fonts._installed", list)
    with pytest.raises(PuzzleError, match=r"猫 \(U\+732B .*'The 猫'.*Noto Sans CJK.*font="):
        export(PLAIN, title="The 猫")
    with pytest.raises(PuzzleError, match=r"U\+0B95 .*Install Noto Sans Tamil"):
        export(Drawn(replace(PLAIN.sheet(), scene=Scene((("க",),)))))


def test_a_font_of_ones_own_is_embedded_and_the_themes_fills_its_gaps(tmp_path):
    pdf = to_pdf(PLAIN, title="The \ue123", font=write_font(tmp_path / "squares.ttf", "\ue123"))
    assert {"Squares", "Andika"} <= fonts(pdf).keys()


def test_a_variable_font_is_set_at_regular_weight(tmp_path):
    from fontTools.fontBuilder import addFvar
    from fontTools.ttLib import TTFont, newTable
    from fontTools.ttLib.tables.TupleVariation import TupleVariation

    def square(widened):
        font = TTFont(write_font(tmp_path / "a.ttf", "A"))
        font["OS/2"].usWeightClass = 100
        addFvar(font, [("wght", 100, 100, 400, "Weight")], [])
        font["gvar"] = newTable("gvar")
        deltas = [(0, 0), (0, 0), (widened, 0), (widened, 0), *[(0, 0)] * 4]
        font["gvar"].variations = {"square": [TupleVariation({"wght": (0, 1, 1)}, deltas)]}
        font.save(tmp_path / "b.ttf")
        return to_png(PLAIN, font=tmp_path / "b.ttf", grid_only=True)

    # They differ only at weight 400, not at their default of 100.
    assert square(0) != square(-400)
