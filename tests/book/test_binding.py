from dataclasses import replace

import pytest
from PIL import Image

import ws_widget as ws
from tests.printing import reading
from tests.printing.reading import assert_tidy, reader, squeezed, texts, words
from tests.printing.samples import Drawn, every_mark, word_search
from ws_widget import Book, PuzzleError, PuzzleWarning, ladder, sudoku, wordpath
from ws_widget.book.binding import bind, book_images
from ws_widget.book.pagination import Front, Page, Plan, Section
from ws_widget.printing.options import THEMES, read_options

SIX = [word_search(10, 10, 8 + n, title=f"Theme {name}") for n, name in enumerate("ABCDEF")]
LONG = "The remarkably long and winding story of how the elephant got its trunk"


@pytest.fixture(scope="module")
def four_games():
    pets = ["cat", "dog", "hamster"]
    return [
        ws.generate(pets, columns=20, rows=20, seed=1),
        wordpath.generate(pets, seed=1),
        sudoku.generate(size=6, seed=1),
        *(ladder.generate(steps=4, seed=seed) for seed in range(2)),
    ]


@pytest.mark.parametrize("cells_in_a_part", [9000, 600])
def test_the_pages_of_a_book_and_their_references(monkeypatch, cells_in_a_part):
    monkeypatch.setattr("ws_widget.book.binding._CELLS_IN_A_PART", cells_in_a_part)
    pdf = Book(SIX, title="Zoo", subtitle="Six", author="Åsa").to_pdf(imprint="© 4B\n\nFirst")
    title, back, contents, *puzzles, four, two = texts(pdf)
    assert (title, back) == ("ZooSixÅsa", "©4BFirst")
    for number, (page, name) in enumerate(zip(puzzles, "ABCDEF", strict=True), 1):
        assert page.startswith(f"PUZZLE{number}Theme{name}")
        assert page.endswith(f"{number + 3}ZooSolution:page{10 if number <= 4 else 11}")
        assert f"{number}.Theme{name}page{number + 3}" in (four if number <= 4 else two)
        assert f"{number}Theme{name}{number + 3}" in contents.replace(".", "")
    assert four.count("WELLDONE,YOU!") == 4
    for number, page in enumerate(words(pdf)[3:9], 4):
        folio = max((word for word in page if word.text == str(number)), key=lambda w: w.top)
        assert (595.3 - folio.right if number % 2 else folio.left) == pytest.approx(46.4, abs=0.5)


def test_the_outline_and_the_metadata():
    book = Book(SIX, title="Zoo", subtitle="Six", author="Åsa")
    read = reader(book.to_pdf(contents=False))
    title, puzzles, each_puzzle, solutions, each_solution = read.outline
    assert [mark.title for mark in (title, puzzles, solutions)] == ["Zoo", "Puzzles", "Solutions"]
    assert list(map(read.get_destination_page_number, each_puzzle)) == [2, 3, 4, 5, 6, 7]
    assert list(map(read.get_destination_page_number, each_solution)) == [8, 8, 8, 8, 9, 9]
    about = read.metadata
    assert (about.title, about.subject, about.author) == ("Zoo", "Six", "Åsa")
    bare = reader(book.to_pdf(for_print=True))
    assert not (bare.outline or bare.metadata or bare.xmp_metadata)


@pytest.mark.parametrize(
    ("options", "pages"),
    [
        ({"title_page": False}, 8),
        ({"solution": False}, 9),
        ({"solution": True, "title_page": False}, 2),
        ({"solutions_per_page": 1}, 15),
        ({"solutions_per_page": 2}, 12),
        ({"solutions_per_page": 6}, 10),
        ({"per_page": 2}, 8),
        ({"per_page": 4}, 7),
    ],
)
def test_options_choose_the_pages(options, pages):
    pdf = Book(SIX, title="Zoo").to_pdf(**options)
    assert len(reader(pdf).pages) == pages
    assert_tidy(pdf)


def test_no_page_points_at_one_that_was_left_out():
    assert not any(
        "page" in text for s in (False, True) for text in texts(Book(SIX).to_pdf(solution=s))
    )


def test_a_large_print_puzzle_shares_its_page_with_its_list():
    puzzles = [word_search(15, 15, 24, light=LONG, title=f"Theme {n}") for n in range(3)]
    pdf = Book(puzzles).to_pdf(paper="8.5x11", large_print=True, solution=False)
    assert len(reader(pdf).pages) == 3
    # The footer alone is smaller.
    assert all(sorted(reading.text_sizes(page))[:2] == [12, 16] for page in reader(pdf).pages)


def test_a_list_that_runs_over_moves_the_later_pages_and_leaves_no_blank():
    pages = texts(Book([word_search(40, 40, 250), *SIX[:2]]).to_pdf())
    assert pages[1].startswith("AttheZoo(continued)") and pages[0].endswith("Solution:page5")
    assert pages[2].endswith("3Solution:page6") and "2.ThemeApage3" in pages[5]
    assert len(pages) == 6 and pages[4].startswith("SOLUTION1·PAGE1")


@pytest.mark.parametrize("theme", THEMES)
def test_the_defaults_meet_kdps_rules(four_games, theme):
    book = Book([*four_games, word_search(15, 15, 24, clues=True)], title="Mixed")
    pdf = book.to_pdf(paper="8.5x11" if theme == "large-print" else "6x9", theme=theme)
    pages = reader(pdf).pages
    assert min(size for page in pages for size in reading.text_sizes(page)) >= 7
    assert min(map(reading.thinnest_line, pages)) >= 0.75
    assert not any(map(reading.is_transparent, pages))
    assert_tidy(pdf)


@pytest.mark.parametrize(
    ("count", "inches"), [(20, 0.375), (330, 0.625), (420, 0.75), (600, 0.875)]
)
def test_the_inner_margin_goes_by_the_page_count(count, inches):
    plan = Plan([Section("", SIX[:1] * count)], Front("", "", ""), read_options("book", {}))
    assert plan.book()["inner"] == (inches + 0.125) * 72


def test_the_rules_stand_once_and_small_puzzles_share_a_page(four_games):
    pages = texts(Book(four_games, title="Mixed").to_pdf())
    for puzzle in four_games:
        rules = squeezed(puzzle.sheet().rules)
        assert [page.startswith("HOWTOPLAY") for page in pages if rules in page] == [True]
    assert any("PUZZLE4" in page and "PUZZLE5" in page for page in pages)
    loose = "".join(texts(Book(four_games).to_pdf()))
    assert all(squeezed(puzzle.sheet().instructions) in loose for puzzle in four_games)


@pytest.mark.parametrize("game", [ws, wordpath])
def test_a_puzzle_says_what_the_rules_do_not_cover_and_has_a_level(game):
    puzzle = game.generate(["cat", "dog", "hamster"], show_words=False, seed=1)
    *_, page = texts(Book([puzzle], title="Pets").to_pdf(solution=False))
    assert "thatfitthetheme" in page and "HAMSTER" not in page.partition("WORDSTOFIND")[2]
    assert page.startswith(("PUZZLE1EASY", "PUZZLE1MEDIUM", "PUZZLE1HARD"))


def test_puzzles_that_cannot_share_a_page_get_more_room():
    with pytest.warns(PuzzleWarning, match="do not fit 6 to a page"):
        pdf = Book([word_search(20, 20, 30)] * 2).to_pdf(per_page=6, solution=False)
    assert [text.count("PUZZLE") for text in texts(pdf)] == [2]


def test_solutions_on_a_page_are_of_one_size():
    puzzles = [word_search(15, 15, 9, light=light) for light in ("Hi", LONG * 3)]
    puzzles[0] = Drawn(replace(puzzles[0].sheet(True), game="Another game"))
    (page,) = reader(Book(puzzles).to_pdf(solution=True, solutions_per_page=2)).pages
    heading, notes = 18, 8.6
    assert len(reading.text_sizes(page) - {heading, notes}) == 1


def test_sections_and_pages_of_ones_own(tmp_path):
    Image.new("RGBA", (40, 30), (255, 0, 0, 128)).save(picture := tmp_path / "logo.png")
    preface = Page("Hello", "#one\n\n" + "More words. " * 900, picture)
    sections = [Section("", [preface]), Section("Easy", SIX[:1]), Section("Hard", SIX[1:2])]
    pdf = bind(sections, Front("Zoo", "", ""), {"monochrome": True})
    pages = texts(pdf)
    easy = pages.index("Easy") + 1
    assert easy > 5 and pages[3].startswith("Hello#one") and pages[easy + 1] == "Hard"
    assert f"Hello4Easy{easy}1ThemeA{easy + 1}Hard{easy + 2}" in pages[2].replace(".", "")
    assert [i.image.mode for page in reader(pdf).pages for i in page.images] == ["L"]
    assert_tidy(pdf)
    with pytest.raises(PuzzleError, match="no picture"):
        Page(picture=tmp_path / "absent.png")
    with pytest.raises(PuzzleError, match="not a picture"):
        bind([Section("", [Page(picture=__file__), *SIX])], Front("", "", ""), {})


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
@pytest.mark.parametrize(
    ("paper", "theme"), [("5x8", "classroom"), ("4x4", "magazine"), ("11x8.5", "large-print")]
)
def test_nothing_clips_or_collides(paper, theme):
    puzzles = [
        every_mark(),
        word_search(3, 3, 2, title=LONG, light=LONG),
        word_search(15, 15, 25, clues=True, light=LONG * 4),
        word_search(4, 30, 5, title=""),
        word_search(30, 4, 5, title="W" * 80),
    ]
    book = Book(puzzles, title=LONG, subtitle=LONG, author=LONG[:30])
    assert_tidy(book.to_pdf(paper=paper, theme=theme, name_line=True))


def test_answers_that_only_the_solutions_list_holds_are_printed():
    sheet = SIX[0].sheet()
    answer = replace(sheet, entries=(*sheet.entries, "OKAPI (bonus)"))
    solutions = texts(Book([Drawn(sheet, answer)]).to_pdf())[-1]
    assert "OKAPI(bonus)" in solutions and sheet.entries[0] not in solutions


def test_a_class_set_has_name_lines_and_no_title_page():
    book = Book.class_set(["cat", "dog"], 3, title="Pets", columns=5, rows=5, seed=1, workers=1)
    pages = texts(book.to_pdf())
    assert [text.startswith("Name") for text in pages] == [True, True, True, False]
    assert "page4" not in pages[0] and "page4" in texts(book.to_pdf(name_line=False))[0]


def test_some_pages_as_images():
    images, total = book_images([Section("", SIX)], Front("Zoo", "", ""), {}, slice(3, 5))
    assert total == 11 and len(set(images)) == 2 and images[0].startswith(b"\x89PNG")


def test_a_refused_save_leaves_the_old_file(tmp_path):
    file = Book(SIX).save(tmp_path / "zoo.pdf")
    before = file.read_bytes()
    with pytest.raises(PuzzleError, match=r"puzzle 2: .*U\+10FFFD"):
        Book([SIX[0], word_search(3, 3, 1, title="\U0010fffd")]).save(file)
    with pytest.raises(PuzzleError, match="back of a title page"):
        Book(SIX).save(file, imprint="© Class 4B")
    with pytest.raises(PuzzleError, match="too much text"):
        Book(SIX, title="Zoo", subtitle=LONG * 60).save(file)
    with pytest.raises(PuzzleError, match="1, 2, 4 or 6"):
        Book(SIX).save(file, solutions_per_page=3)
    assert file.read_bytes() == before == Book(SIX).to_pdf()
