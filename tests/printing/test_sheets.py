"""One puzzle as PDF, SVG and PNG."""

import io
import os
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageFilter

import ws_widget as ws
from tests.printing import reading
from tests.printing.reading import assert_tidy, reader, squeezed, texts, words
from tests.printing.samples import Drawn, every_mark, word_search
from ws_widget import PuzzleError, PuzzleWarning, ladder
from ws_widget.core.scene import Clue, Mark
from ws_widget.printing.options import THEMES
from ws_widget.printing.sheets import page_images, to_pdf, to_png, to_svg

PUZZLE = word_search(12, 12, 14)
LONG = "The remarkably long and winding story of how the elephant got its trunk"


def changed(**fields):
    return Drawn(replace(PUZZLE.sheet(), **fields))


def test_the_solution_has_its_own_page_and_can_be_left_out_or_taken_alone():
    puzzle, solution = texts(to_pdf(PUZZLE))
    assert "Findthewords" in puzzle and "SOLUTION" not in puzzle and "WELL" not in puzzle
    assert "SOLUTION" in solution and "Findthewords" not in solution and "WELLDONE" in solution
    assert texts(to_pdf(PUZZLE, solution=False)) == [puzzle]
    assert texts(to_pdf(PUZZLE, solution=True)) == [solution]


@pytest.mark.parametrize("theme", THEMES)
def test_the_grid_and_the_words_are_real_text_in_embedded_fonts(theme):
    sheet, pdf = PUZZLE.sheet(), to_pdf(PUZZLE, theme=theme, solution=False)
    (text,) = texts(pdf)
    assert "".join(map("".join, sheet.scene.grid)) in text
    assert all(entry in text for entry in sheet.entries)
    assert all({"/FontFile2", "/FontFile3"} & set(font) for font in reading.fonts(pdf).values())
    assert not reader(pdf).pages[0].images


@pytest.mark.parametrize(
    ("options", "size"),
    [
        ({}, (595.28, 841.89)),
        ({"paper": "Letter"}, (612, 792)),
        ({"paper": "5.5 × 8.5 in"}, (396, 612)),
        ({"paper": "50x50mm", "grid_only": True}, (141.73, 141.73)),
    ],
)
def test_paper(options, size):
    box = reader(to_pdf(PUZZLE, **options)).pages[0].mediabox
    assert (box.width, box.height) == pytest.approx(size, abs=0.01)


def test_grid_only_is_the_grid_and_nothing_else():
    pdf = to_pdf(PUZZLE, grid_only=True, solution=False)
    assert texts(pdf) == ["".join(map("".join, PUZZLE.sheet().scene.grid))]
    box = reader(pdf).pages[0].mediabox
    assert box.width == pytest.approx(box.height)


@pytest.mark.parametrize("theme", THEMES)
def test_monochrome_has_no_colour_and_nothing_is_transparent(theme):
    colour, grey = (
        reader(to_pdf(every_mark(), theme=theme, monochrome=each, solution=False)).pages[0]
        for each in (False, True)
    )
    assert reading.has_colour(colour) and not reading.has_colour(grey)
    assert not reading.is_transparent(colour) and not reading.is_transparent(grey)


@pytest.mark.parametrize(
    "title", ["Příliš žluťoučký kůň", "Ζώα της ζούγκλας", r'#panic("x") *a* $b$ <c> @d \ //']
)
def test_titles_reach_the_page_and_the_metadata_unchanged(title):
    document = changed(title=title, author="Åsa", entries=(title,))
    pdf = to_pdf(document)
    assert texts(pdf)[0].count(squeezed(title)) == 2
    assert (reader(pdf).metadata.title, reader(pdf).metadata.author) == (title, "Åsa")
    assert [entry.title for entry in reader(pdf).outline] == ["Puzzle", "Solution"]
    assert ElementTree.fromstring(to_svg(document)).find("{*}title").text == title


def test_for_print_has_no_bookmarks_or_metadata():
    read = reader(to_pdf(PUZZLE, for_print=True))
    assert len(read.pages) == 2 and not (read.outline or read.metadata or read.xmp_metadata)


def test_a_page_without_a_title_is_still_headed_unless_that_is_asked_for():
    untitled = word_search(5, 5, 3, title="")
    assert texts(to_pdf(untitled))[0].startswith("PuzzleFind")
    assert texts(to_pdf(untitled, title=""))[0].startswith("Find")


def test_the_wording_can_be_replaced():
    labels = {"solution": "Řešení", "message": "Tajenka", "name": "Jméno"}
    pdf = to_pdf(PUZZLE, title="Zoo", instructions="Najdi.", labels=labels, name_line=True)
    puzzle, solution = texts(pdf)
    assert all(text in puzzle for text in ("Jméno", "Najdi.", "TAJENKA"))
    assert solution.startswith("ŘEŠENÍZoo") and "Jméno" not in solution


def test_clues_are_numbered_and_answered_only_in_the_solution():
    clues = Clue("King of beasts", "4", "LION"), Clue("Cold treat", "3, 5", "ICE CREAM")
    puzzle, solution = texts(to_pdf(changed(entries=(), clues=clues, question="Who is it?")))
    assert "1Kingofbeasts(4)2Coldtreat(3,5)" in puzzle and "Whoisit?" in puzzle
    assert "LION" not in puzzle and "2ColdtreatICECREAM" in solution


def test_a_clue_stands_beside_its_row():
    sheet = replace(ladder.generate(start="cold", end="warm", seed=1).sheet(), title="Up")
    (page,) = words(to_pdf(Drawn(replace(sheet, clues=(Clue("Chilly", row=0),))), solution=False))
    clue, tile = (next(word for word in page if word.text == text) for text in ("Chilly", "D"))
    assert clue.left > tile.right and tile.top < clue.top < clue.bottom < tile.bottom


def test_a_clue_too_long_to_stand_beside_its_row_is_numbered_in_it():
    sheet = ladder.generate(start="cold", end="warm", seed=1).sheet()
    clued = Drawn(replace(sheet, instructions="", clues=(Clue(LONG * 6, row=4),)))
    (page,) = words(to_pdf(clued, solution=False))
    number, listed = (word for word in page if word.text == "1")
    tile = next(word for word in page if word.text == "W")
    assert number.left < tile.left and tile.top < number.bottom < tile.bottom < listed.top


def test_a_comma_among_the_blanks_sits_on_their_line():
    unsolved, solved = (
        next(word for word in page if word.text.endswith(",")).bottom
        - next(word for word in page if word.text == "MESSAGE").bottom
        for page in words(to_pdf(changed(instructions="")))
    )
    assert unsolved - solved == pytest.approx(3, abs=0.5)


def test_an_arabic_message_is_written_joined_in_the_solution():
    puzzle = ws.generate(["أسد", "نمر"], light="مرحبا", pad=True, language="ar", seed=1)
    lowest = max(words(to_pdf(puzzle, solution=True))[0], key=lambda word: word.bottom)
    assert sorted(lowest.text) == sorted("مرحبا")


def test_a_hidden_list_gives_a_count():
    assert "WORDSTOFIND:3123" in texts(to_pdf(changed(entries=(), unlisted=3)))[0]


def test_lowercase_is_by_the_language_and_in_the_early_readers_font():
    pdf = to_pdf(changed(entries=("KIR", "İP"), language="tr"), lowercase=True, theme="magazine")
    assert "kırip" in texts(pdf)[0] and "Andika" in reading.fonts(pdf)
    assert "".join(PUZZLE.sheet().scene.grid[0]).lower().replace("i", "ı") in texts(pdf)[0]


def test_filler_can_be_left_out_of_a_solution():
    scene = PUZZLE.sheet().scene
    faint = changed(
        scene=scene.with_marks([Mark("ink", "filler", tuple((0, c) for c in range(12)))])
    )
    first, second = map("".join, scene.grid[:2])
    assert first + second in texts(to_pdf(faint))[1]
    bare = texts(to_pdf(faint, filler=False))[1]
    assert first not in bare and second in bare


def test_per_page_gives_copies_to_cut_apart():
    small = ladder.generate(start="cold", end="warm", seed=1)
    assert texts(to_pdf(small, per_page=6))[0].count("TurnCOLD") == 6
    with pytest.raises(PuzzleError, match="does not fit 6 times"):
        to_pdf(word_search(30, 30, 40), per_page=6)


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
@pytest.mark.parametrize(
    ("paper", "theme"), [("a4", "magazine"), ("4x4", "large-print"), ("11x8.5", "classroom")]
)
def test_nothing_is_cut_off_and_nothing_collides(paper, theme):
    for document in (
        word_search(3, 3, 2, title=LONG * 2, light=LONG),
        word_search(12, 12, 40, clues=True, light=LONG * 4),
        word_search(20, 4, 300, title="W" * 80, light="M" * 70),
    ):
        pdf = to_pdf(document, paper=paper, theme=theme, name_line=True, solution=False)
        assert_tidy(pdf)
        text, sheet = "".join(texts(pdf)), document.sheet()
        assert all(entry in text for entry in sheet.entries)
        assert text.count("Alargeanimal") == len(sheet.clues)


def test_letters_too_small_to_read_bring_a_warning():
    with pytest.warns(PuzzleWarning, match="hard to read.*larger paper") as caught:
        to_pdf(word_search(60, 60, 5), paper="a5", solution=False)
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(PuzzleWarning, match="under the 16 pt of large print"):
        to_pdf(word_search(30, 30, 5), large_print=True)


def test_a_theme_of_ones_own_may_build_on_a_shipped_one(tmp_path):
    (theme := tmp_path / "mine.typ").write_text(
        '#import "magazine.typ": theme as base\n'
        "#let theme = base + (heading: (it, look) => [Gazette: #it.title])"
    )
    pdf = to_pdf(PUZZLE, theme=theme)
    assert texts(pdf)[0].startswith("Gazette:AttheZoo") and "NotoSerif-Bold" in reading.fonts(pdf)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("#let theme = (acent: red)", "acent is not one of"),
        ("#let theme = (\n  accent: rouge)", r"(?s)unknown variable: rouge.*theme\.typ:2"),
        ("= A document", "cannot be used"),
        ('#import "@preview/absent:0.1.0": theme', "would download"),
    ],
)
def test_a_faulty_theme_is_explained(tmp_path, source, message):
    (theme := tmp_path / "mine.typ").write_text(source)
    with pytest.raises(PuzzleError, match=message):
        to_pdf(PUZZLE, theme=theme)


def test_the_same_input_gives_the_same_bytes_in_another_process():
    code = (
        "import zlib; from tests.printing.samples import word_search\n"
        "from ws_widget.printing.sheets import *; p = word_search(12, 12, 14)\n"
        "print(*map(zlib.crc32, [to_pdf(p), to_png(p, dpi=50), to_svg(p)]))"
    )
    root, environment = (
        Path(__file__).parents[2],
        os.environ | {"PYTHONHASHSEED": "7", "TZ": "JST-9"},
    )
    there = subprocess.check_output([sys.executable, "-c", code], cwd=root, env=environment)
    here = to_pdf(PUZZLE), to_png(PUZZLE, dpi=50), to_svg(PUZZLE)
    assert [int(word) for word in there.split()] == [zlib.crc32(data) for data in here]


def test_threads_do_not_disturb_each_other():
    documents = [PUZZLE, every_mark()] * 2
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(to_pdf, documents)) == list(map(to_pdf, documents))


def test_an_independent_reader_draws_what_the_png_shows():
    puzzle = ws.generate(["lion", "zebra", "otter"], light="Well done", pad=True, seed=1)
    options = {"paper": "a5", "solution": True}
    command = ["pdftoppm", "-png", "-r", "144", "-"]
    drawn = subprocess.check_output(command, input=to_pdf(puzzle, **options))
    theirs, ours = (
        Image.open(io.BytesIO(data)).convert("RGB").crop((0, 0, 839, 1190))
        for data in (drawn, to_png(puzzle, dpi=144, **options))
    )
    blur = ImageFilter.BoxBlur(5)
    difference = ImageChops.difference(theirs.filter(blur), ours.filter(blur))
    assert difference.convert("L").getextrema()[1] < 60
    assert ours.filter(blur).convert("L").getextrema()[0] < 120


def test_a_picture_is_the_puzzle_unless_the_solution_is_asked_for():
    assert to_svg(PUZZLE) == to_svg(PUZZLE, solution=False) != to_svg(PUZZLE, solution=True)
    assert len(page_images(PUZZLE)) == 2


def test_paper_and_dpi_set_the_size():
    image = Image.open(io.BytesIO(to_png(PUZZLE, paper="6x9", dpi=50)))
    assert image.size == (300, 450)
    assert image.info["dpi"] == pytest.approx((50, 50), abs=0.1)
    assert ElementTree.fromstring(to_svg(PUZZLE, paper="6x9")).get("height") == "648pt"


def test_what_cannot_be_one_picture_is_refused_with_the_way_out():
    with pytest.raises(PuzzleError, match="Leave paper= out"):
        to_svg(word_search(20, 20, 100, clues=True), paper="a5")
    with pytest.raises(PuzzleError, match=r"Use dpi=\d+ or less"):
        to_png(PUZZLE, paper="a2", dpi=1200)
    with pytest.raises(PuzzleError, match=r"Use dpi=\d+ or less"):
        to_png(word_search(40, 40, 5), dpi=1200)
