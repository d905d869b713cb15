import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

import ws_widget as ws
from tests.printing.geometry import assert_no_text_collides, assert_within, page_ink, words_on
from tests.printing.samples import Drawn, every_mark, word_search
from ws_widget import Book, PuzzleError, ladder, sudoku, wordpath
from ws_widget.printing.fonts import shipped_font

FONT = shipped_font()
SIX = [word_search(10, 10, 8 + n, title=f"Theme {name}") for n, name in enumerate("ABCDEF")]


def read(book, **options):
    return PdfReader(io.BytesIO(book.to_pdf(**options)), strict=True)


def texts(book, **options):
    return [page.extract_text() for page in read(book, **options).pages]


@pytest.fixture
def pages_of(monkeypatch):
    """The shapes that a book hands to the PDF writer."""
    monkeypatch.setattr(
        "ws_widget.book.binding.write_pdf", lambda pages, *_: [page.content for page in pages]
    )
    return Book.to_pdf


def test_title_page_puzzles_then_solutions_four_to_a_page():
    title, back, *puzzles, four, two = texts(Book(SIX, title="Zoo", subtitle="Six", author="Åsa"))
    assert (title.split(), back.strip()) == (["Zoo", "Six", "Åsa"], "")
    for number, (page, name) in enumerate(zip(puzzles, "ABCDEF", strict=True), 1):
        assert page.startswith(f"PUZZLE {number}\nTheme {name}")
        assert f"Solution: page {9 if number <= 4 else 10}" in page
    found = [re.findall(r"(\d)\. Theme \w\s+page (\d+)", page) for page in (four, two)]
    assert found == [[("1", "3"), ("2", "4"), ("3", "5"), ("4", "6")], [("5", "7"), ("6", "8")]]
    assert four.count("WELL DONE, YOU!") == 4


def test_the_imprint_is_on_the_back_of_the_title_page():
    back = texts(Book(SIX[:1], title="Zoo"), imprint="© Class 4B\n\nFirst edition")[1]
    assert back.splitlines() == ["© Class 4B", "First edition"]
    with pytest.raises(PuzzleError, match="back of a title page"):
        Book(SIX).to_pdf(imprint="© Class 4B")


def test_the_outline_and_the_metadata():
    reader = read(Book(SIX, title="Zoo", subtitle="Six", author="Åsa"))
    title, puzzles, each_puzzle, solutions, each_solution = reader.outline
    page_of = reader.get_destination_page_number
    assert [mark.title for mark in (title, puzzles, solutions)] == ["Zoo", "Puzzles", "Solutions"]
    assert [(m.title, page_of(m)) for m in each_puzzle[:2]] == [
        ("1. Theme A", 2),
        ("2. Theme B", 3),
    ]
    assert list(map(page_of, each_solution)) == [8, 8, 8, 8, 9, 9]
    metadata = reader.metadata
    assert (metadata.title, metadata.subject, metadata.author) == ("Zoo", "Six", "Åsa")


def test_margins_mirror_and_page_numbers_stand_outside(pages_of):
    right_hand, left_hand = pages_of(Book(SIX[:1] * 2), paper="6x9")[:2]
    (inner, _, right, _), (outer, _, left, _) = (page_ink(p, FONT) for p in (right_hand, left_hand))
    assert inner > outer + 10
    assert (432 - right, 432 - left) == pytest.approx((outer, inner), abs=1)
    (odd,), (even,) = (
        [text.pieces[0][0] for text in page.texts() if text.pieces[0][1] == number]
        for page, number in ((right_hand, "1"), (left_hand, "2"))
    )
    assert odd > 380 and even < 50


@pytest.mark.parametrize(
    ("options", "pages"),
    [
        ({}, 10),
        ({"title_page": False}, 8),
        ({"solution": False}, 8),
        ({"solution": True, "title_page": False}, 2),
        ({"solutions_per_page": 1}, 14),
        ({"solutions_per_page": 2}, 11),
        ({"solutions_per_page": 6}, 9),
    ],
)
def test_options_choose_the_pages(pages_of, options, pages):
    assert len(pages_of(Book(SIX, title="Zoo"), **options)) == pages


def test_no_page_points_at_one_that_was_left_out():
    assert not any("page" in text for s in (False, True) for text in texts(Book(SIX), solution=s))


def test_a_large_puzzle_faces_its_list_and_has_a_page_for_its_solution(pages_of):
    book = Book([word_search(50, 50, 300), *SIX[:2]], title="Zoo")
    pages = [words_on(page) for page in pages_of(book)]
    assert pages[2] == []
    assert pages[3][0] == "PUZZLE 1" and pages[4][0] == "At the Zoo (continued)"
    assert "Solution: page 8" in pages[3] and pages[7][0] == "SOLUTION 1 · PAGE 4"
    assert "2. Theme A" in pages[8] and len(pages) == 9


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("paper", ["a4", "5x8", "4x4", "11x8.5"])
def test_nothing_clips_or_collides(pages_of, paper, large_print):
    long = "The remarkably long and winding story of how the elephant got its trunk"
    puzzles = [
        every_mark(),
        word_search(3, 3, 2, title=long, light=long),
        word_search(15, 15, 25, clues=True, light=long * 4),
        word_search(4, 30, 5, title=""),
        word_search(30, 4, 5, title="W" * 80),
    ]
    book = Book(puzzles, title=long, subtitle=long, author=long[:30])
    for page in pages_of(book, paper=paper, large_print=large_print, name_line=True):
        if page.shapes:
            assert_within(page, FONT, 18)
            assert_no_text_collides(page, FONT)


def test_all_four_games_go_in_one_book(tmp_path):
    words = ["cat", "dog", "hamster"]
    book = (
        Book([ws.generate(words, columns=8, rows=8, seed=1)], title="Mixed")
        + Book.generate(sudoku.generate, 1, size=6, seed=1)
        + Book.generate(ladder.generate, 1, steps=3, seed=1)
        + Book.from_lists({"Bent": words}, using=wordpath.generate, seed=1)
    )
    pages = [page.extract_text() for page in PdfReader(book.save(tmp_path / "a.pdf")).pages]
    assert len(pages) == 7
    for puzzle, page in zip(book, pages[2:], strict=False):
        assert puzzle.sheet().instructions in " ".join(page.split())
        for row in puzzle.sheet(True).scene.grid:
            assert any(sorted(row) == sorted(found) for found in runs(pages[-1], len(row)))


def runs(text, length):
    """Every run of characters: a row's bold tiles are written apart from its plain ones."""
    joined = "".join(text.split())
    return (joined[at : at + length] for at in range(len(joined)))


def test_answers_that_only_the_solutions_list_holds_are_printed():
    sheet = SIX[0].sheet()
    answer = replace(sheet, entries=(*sheet.entries, "OKAPI (bonus)"))
    solutions = texts(Book([Drawn(sheet, answer)]))[-1]
    assert "OKAPI (bonus)" in solutions and sheet.entries[0] not in solutions


def test_a_class_set_has_name_lines_and_no_title_page():
    book = Book.class_set(["cat", "dog"], 3, title="Pets", columns=5, rows=5, seed=1, workers=1)
    assert [text.startswith("Name") for text in texts(book)] == [True, True, True, False]
    assert not any("Name" in text for text in texts(book, name_line=False))
    assert "page 4" not in texts(book)[0]
    assert "page 4" in texts(book, name_line=False)[0]


def test_a_refused_save_leaves_the_old_file(tmp_path):
    file = Book(SIX).save(tmp_path / "zoo.pdf")
    before = file.read_bytes()
    with pytest.raises(PuzzleError, match=r"puzzle 2: .*U\+732B"):
        Book([SIX[0], word_search(3, 3, 1, title="猫")]).save(file)
    with pytest.raises(PuzzleError, match="1, 2, 4 or 6"):
        Book(SIX).save(file, solutions_per_page=3)
    with pytest.raises(PuzzleError, match="saved as PDF"):
        Book(SIX).save(tmp_path / "zoo.png")
    assert file.read_bytes() == before == Book(SIX).to_pdf()
