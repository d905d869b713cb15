"""Nothing clips, collides or goes missing, whatever is on the sheet."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.printing.geometry import assert_no_text_collides, assert_within, page_ink, words_on
from tests.printing.samples import every_mark, word_search
from ws_widget.core.words import Spelling
from ws_widget.printing.drawing import Lines
from ws_widget.printing.options import read_options
from ws_widget.printing.page import Layout, loose_frame, on_paper
from ws_widget.printing.picture import picture
from ws_widget.printing.preview import preview
from ws_widget.printing.typesetting import Type, blanks

# Printers cannot reach the last quarter inch.
UNPRINTABLE = 18
LONG = "The remarkably long and winding story of how the elephant got its trunk"


def laid_out(sheet, paper="a4", **options):
    chosen = read_options("PDF", {"paper": paper, **options})
    layout = Layout(sheet, loose_frame(chosen.paper, chosen.style), chosen)
    pages = [on_paper(page, chosen.paper, chosen.style) for page in layout.pages()]
    return pages, layout


def check(sheet, paper, **options):
    pages, layout = laid_out(sheet, paper, **options)
    for page in pages:
        assert_within(page, layout.style.font, UNPRINTABLE)
        assert_no_text_collides(page, layout.style.font)
    said = [sheet.title, sheet.author, sheet.instructions, *sheet.entries]
    wanted = Counter("".join([*said, *map("".join, sheet.scene.grid)]).replace(" ", ""))
    assert not wanted - Counter("".join(words_on(*pages)))
    return pages


@pytest.mark.parametrize("paper", ["a4", "letter", "5x8", "11x8.5"])
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize(
    "size", [(3, 3, 2), (15, 15, 25), (30, 4, 12), (4, 30, 12), (25, 25, 70), (50, 50, 300)]
)
def test_every_size_fits_every_paper(size, paper, large_print):
    check(word_search(*size).sheet(True), paper, large_print=large_print, name_line=True)


@pytest.mark.parametrize("paper", ["a4", "4x4"])
@pytest.mark.parametrize(
    "changes",
    [
        {"title": LONG},
        {"title": LONG * 40, "author": LONG * 5},
        {"title": "W" * 200},
        {"instructions": LONG * 30},
        {"entries": ("W" * 100, "CAT")},
        {"entries": (LONG * 90, "CAT")},
        {"entries": (f"{LONG} (8)",) * 120},
        {"blanks": tuple(Spelling().pieces(LONG * 12))},
        {"blanks": tuple(Spelling().pieces("W" * 90 + "!" * 90))},
    ],
    ids=lambda changes: f"{next(iter(changes))}-{len(str(changes))}",
)
def test_long_text_flows_and_is_never_cut(changes, paper):
    check(replace(word_search(12, 12, 10).sheet(True), **changes), paper)


phrases = st.text("WMi .ЖΩÉ-", max_size=70).map(lambda text: " ".join(text.split()))


@given(
    size=st.tuples(st.integers(1, 28), st.integers(1, 28)),
    paper=st.tuples(st.integers(4, 12), st.integers(4, 14)),
    title=phrases,
    light=phrases,
    entries=st.lists(phrases.filter(bool), max_size=50),
    large_print=st.booleans(),
)
def test_any_sheet_fits_any_paper(size, paper, title, light, entries, large_print):
    sheet = word_search(*size, 1, title=title, light=light).sheet(True)
    check(replace(sheet, entries=tuple(entries)), "{}x{}".format(*paper), large_print=large_print)


@pytest.mark.parametrize("paper", ["a4", "letter", "6x9", "a5"])
def test_an_everyday_puzzle_takes_one_page(paper):
    pages, layout = laid_out(word_search(15, 15, 25).sheet(), paper)
    assert len(pages) == 1
    assert layout.style.tile(layout.cell) >= 9


def test_a_huge_list_follows_the_grid_in_order():
    sheet = word_search(50, 50, 300).sheet()
    first, second = check(sheet, "a4")
    assert words_on(second) == ["At the Zoo (continued)", *sheet.entries]
    assert "HIDDEN MESSAGE" in words_on(first)


@pytest.mark.parametrize("size", [(12, 12, 20), (15, 15, 30), (20, 20, 40)])
def test_large_print_has_nothing_under_16_points(size):
    pages = check(word_search(*size).sheet(), "letter", large_print=True)
    assert min(text.size for page in pages for text in page.texts()) >= 16


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_everyday_puzzle_takes_one_page_in_large_print(paper):
    sheet = word_search(15, 15, 20, light="Reach for the stars").sheet()
    sheet = replace(sheet, instructions=LONG * 2, entries=("ASTRONAUT",) * 24)
    assert len(check(sheet, paper, large_print=True)) == 1


def test_a_small_grid_is_not_blown_up():
    _, layout = laid_out(word_search(4, 4, 3).sheet())
    assert 12 <= layout.cell / 72 * 25.4 <= 18


def test_a_page_is_centred():
    (page,), layout = laid_out(word_search(15, 15, 25).sheet())
    left, _, right, _ = page_ink(page, layout.style.font)
    assert left == pytest.approx(page.width - right, abs=1.5)


def test_blanks_show_word_breaks_and_hide_the_letters():
    type_ = Type(read_options("PDF", {}).style, 10)
    (line,) = blanks(Spelling().pieces("Well done!"), False, type_, 500)
    (rules,) = (shape.lines for shape in line.shapes if isinstance(shape, Lines))
    gaps = [round(after[0][0] - before[1][0]) for before, after in pairwise(rules)]
    assert gaps == [4, 4, 4, 17, 4, 4, 4]
    assert words_on(line) == ["!"]


def test_a_clue_keeps_its_length_beside_its_last_word():
    type_ = Type(read_options("PDF", {}).style, 10)
    assert type_.wrap("Big grey animal (8)", type_.width("Big grey animal")) == [
        "Big grey",
        "animal (8)",
    ]


@pytest.mark.parametrize(
    "document",
    [
        every_mark(),
        word_search(1, 1, 1),
        word_search(6, 3, 3, title=LONG * 3, light=LONG * 9),
        word_search(12, 12, 90, clues=True),
        word_search(70, 20, 300),
    ],
)
def test_cropped_pictures_and_previews_hold_all_their_ink(document):
    for options in ({}, {"grid_only": True}, {"large_print": True, "name_line": True}):
        chosen = read_options("SVG", {"solution": True, **options})
        assert_within(picture(document, chosen)[0], chosen.style.font, 0.5)
    card = preview(document.sheet(True))
    assert_within(card, chosen.style.font, 10)
    assert_no_text_collides(card, chosen.style.font)
