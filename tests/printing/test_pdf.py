import io
import os
import re
import shutil
import subprocess
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from tests.printing.samples import Drawn, every_mark, word_search, write_font
from ws_widget import PuzzleError, PuzzleWarning
from ws_widget.printing.pdf import to_pdf
from ws_widget.printing.png import to_png
from ws_widget.printing.svg import to_svg

PUZZLE = word_search(12, 12, 14)


def read(document=PUZZLE, **options):
    return PdfReader(io.BytesIO(to_pdf(document, **options)), strict=True)


def fonts(reader):
    found = (f.get_object() for page in reader.pages for f in page["/Resources"]["/Font"].values())
    return {font["/BaseFont"].partition("+")[2]: font for font in found}


def operators(page):
    return {operator for _, operator in page.get_contents().operations}


def test_the_solution_has_its_own_page_and_can_be_left_out_or_taken_alone():
    puzzle, solution = (page.extract_text() for page in read().pages)
    assert "Find the words" in puzzle and "SOLUTION" not in puzzle
    assert "SOLUTION" in solution and "Find the words" not in solution
    assert "WELL" not in puzzle.replace(" ", "") and "WELL" in solution.replace(" ", "")
    assert [page.extract_text() for page in read(solution=False).pages] == [puzzle]
    assert [page.extract_text() for page in read(solution=True).pages] == [solution]


def test_the_grid_and_the_words_are_real_text():
    sheet, lines = PUZZLE.sheet(), read().pages[0].extract_text().replace(" ", "").splitlines()
    assert {"".join(row) for row in sheet.scene.grid} <= set(lines)
    assert all(entry in "".join(lines) for entry in sheet.entries)


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        (None, (595.28, 841.89)),
        ("Letter", (612, 792)),
        ("6x9", (432, 648)),
        ("5.5 × 8.5 in", (396, 612)),
        ("148x210mm", (419.53, 595.28)),
    ],
)
def test_paper(paper, size):
    box = read(paper=paper).pages[0].mediabox
    assert (box.width, box.height) == pytest.approx(size, abs=0.01)


def test_it_is_all_vectors_and_embedded_fonts():
    reader = read()
    assert fonts(reader).keys() == {"DejaVuSans", "DejaVuSans-Bold"}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts(reader).values())
    assert not any(page.images for page in reader.pages)


def test_a_puzzle_needs_black_ink_only_and_so_does_a_monochrome_solution():
    colour = {b"rg", b"RG"}
    puzzle, solution = read().pages
    assert not operators(puzzle) & colour and operators(solution) & colour
    for page in (*read(monochrome=True).pages, *read(every_mark(), monochrome=True).pages):
        assert not operators(page) & colour


@pytest.mark.parametrize(
    "title", ["Příliš žluťoučký kůň", "Ζώα της ζούγκλας", "Животные", r"(a\b) </script><b> %%EOF"]
)
def test_titles_reach_the_page_and_the_metadata_unchanged(title):
    reader = read(Drawn(replace(PUZZLE.sheet(), title=title, author="Åsa")))
    assert reader.pages[0].extract_text().splitlines()[0] == title
    assert (reader.metadata.title, reader.metadata.author) == (title, "Åsa")
    assert [entry.title for entry in reader.outline] == ["Puzzle", "Solution"]


def test_more_characters_than_one_font_subset_holds():
    letters = [
        chr(code) for code in (*range(0x100, 0x180), *range(0x400, 0x482), *range(0x3B1, 0x3CA))
    ]
    entries = tuple("".join(letters[at : at + 6]) for at in range(0, len(letters), 6))
    text = read(Drawn(replace(PUZZLE.sheet(), entries=entries))).pages[0].extract_text()
    assert all(entry in text for entry in entries)


def test_a_page_without_a_title_is_still_headed_unless_that_is_asked_for():
    untitled = word_search(5, 5, 3, title="")
    assert read(untitled).pages[0].extract_text().startswith("Puzzle\n")
    assert read(untitled, title="").pages[0].extract_text().startswith("Find the words")


def test_the_wording_can_be_replaced():
    labels = {"solution": "Řešení", "message": "Tajenka", "name": "Jméno"}
    pages = read(title="Zoo", instructions="Najdi slova.", labels=labels, name_line=True).pages
    puzzle, solution = (page.extract_text() for page in pages)
    assert all(text in puzzle for text in ("Jméno", "Najdi slova.", "TAJENKA"))
    assert solution.startswith("ŘEŠENÍ\nZoo") and "Jméno" not in solution


def test_the_same_input_gives_the_same_bytes_in_another_process():
    code = (
        "import zlib; from tests.printing.samples import word_search\n"
        "from ws_widget.printing import pdf, png, svg; p = word_search(12, 12, 14)\n"
        "print(*map(zlib.crc32, [pdf.to_pdf(p), png.to_png(p, dpi=50), svg.to_svg(p).encode()]))"
    )
    root, environment = (
        Path(__file__).parents[2],
        os.environ | {"PYTHONHASHSEED": "7", "TZ": "JST-9"},
    )
    there = subprocess.check_output([sys.executable, "-c", code], cwd=root, env=environment)
    to_pdf(every_mark())
    here = to_pdf(PUZZLE), to_png(PUZZLE, dpi=50), to_svg(PUZZLE).encode()
    assert [int(word) for word in there.split()] == [zlib.crc32(data) for data in here]


def test_threads_do_not_disturb_each_other():
    documents = [PUZZLE, every_mark()] * 3
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(to_pdf, documents)) == list(map(to_pdf, documents))


@pytest.mark.parametrize("export", [to_pdf, to_png])
def test_a_missing_glyph_is_named_with_the_way_out(export):
    with pytest.raises(PuzzleError, match=r"猫 \(U\+732B .*'The 猫'.*font="):
        export(PUZZLE, title="The 猫")


def test_a_font_of_ones_own_is_embedded_and_dejavu_fills_its_gaps(tmp_path):
    reader = read(title="The 猫", font=write_font(tmp_path / "squares.ttf", "猫"))
    assert "/FontFile2" in fonts(reader)["Squares"]["/FontDescriptor"]
    assert re.match("The\\s*猫", reader.pages[0].extract_text())


def test_two_fonts_may_share_a_name(tmp_path):
    pair = write_font(tmp_path / "a.ttf", "猫W"), write_font(tmp_path / "b.ttf", "猫")
    assert {"Squares", "Squares-2"} <= fonts(read(title="猫", font=pair)).keys()


def test_a_script_that_needs_shaping_brings_a_warning():
    with pytest.warns(PuzzleWarning, match="left to right") as caught:
        read(title="שלום")
    assert [warning.filename for warning in caught] == [__file__]


def test_letters_too_small_to_read_bring_a_warning():
    with pytest.warns(PuzzleWarning, match="hard to read.*larger paper"):
        assert len(read(word_search(100, 100, 40), solution=False).pages) == 1
    with pytest.warns(PuzzleWarning, match="under the 16 pt of large print"):
        read(word_search(30, 30, 5), large_print=True)


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler's pdftoppm is not installed")
@pytest.mark.parametrize("document", [every_mark(), PUZZLE])
def test_an_independent_reader_draws_what_the_png_shows(document):
    options = {"paper": "a5", "solution": True}
    command = ["pdftoppm", "-png", "-r", "144", "-"]
    drawn = subprocess.check_output(command, input=to_pdf(document, **options))
    theirs, ours = (
        Image.open(io.BytesIO(data)).convert("RGB").crop((0, 0, 839, 1190))
        for data in (drawn, to_png(document, dpi=144, **options))
    )
    blur = ImageFilter.BoxBlur(5)
    difference = ImageChops.difference(theirs.filter(blur), ours.filter(blur))
    assert difference.convert("L").getextrema()[1] < 60
    assert ours.filter(blur).convert("L").getextrema()[0] < 120
