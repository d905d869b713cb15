import random

import openpyxl
import pytest
from pypdf import PdfReader

import ws_widget as ws
from tests.book.games import digits
from ws_widget import Book, PuzzleError, PuzzleWarning, sudoku

PETS = ["cat", "dog", "hamster", "rabbit"]
FRUIT = ["apple", "pear", "plum", "cherry"]
SMALL = {"columns": 8, "rows": 8, "seed": 1, "workers": 1}


def from_lists(lists, **options):
    return Book.from_lists(lists, using=digits, seed=1, workers=1, **options)


def titles(book):
    return [puzzle.sheet().title for puzzle in book]


def test_a_mapping_with_a_light_for_some_lists():
    book = Book.from_lists(
        {"Pets": PETS, "Fruit": FRUIT}, lights={"Fruit": "Yum!"}, pad=True, **SMALL
    )
    assert [(p.title, p.light) for p in book] == [("Pets", None), ("Fruit", "YUM")]
    assert book[1].words == ("APPLE", "PEAR", "PLUM", "CHERRY")


def test_a_workbooks_sheet_can_be_chosen(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Notes"])
    themes = workbook.create_sheet("Themes")
    for row in zip(["Fruit", *FRUIT], ["Pets", *PETS], strict=True):
        themes.append(row)
    workbook.save(file := tmp_path / "book.xlsx")
    assert titles(from_lists(file, sheet="Themes")) == ["Fruit", "Pets"]


def test_sections_made_from_one_seed_do_not_share_their_answers():
    def answers(**options):
        book = Book.generate(sudoku.generate, 2, seed=1, workers=1, **options)
        return {str(puzzle.solution) for puzzle in book}

    easy = answers(difficulty="easy")
    assert easy.isdisjoint(answers(difficulty="medium"))
    assert easy == answers(difficulty="easy", time_limit=60)


def test_one_workbook_holds_the_lists_and_the_lights(tmp_path):
    workbook = openpyxl.Workbook()
    for row in zip(["Fruit", *FRUIT], ["Pets", *PETS], strict=True):
        workbook.active.append(row)
    workbook.create_sheet("Lights").append(["Pets", "Sit!"])
    workbook.save(file := tmp_path / "book.xlsx")
    assert [puzzle.sheet().instructions for puzzle in from_lists(file)] == [
        "",
        "Sit!",
    ]


def test_a_folder_and_a_sheet_give_the_same_book_as_a_mapping(tmp_path):
    (folder := tmp_path / "lists").mkdir()
    (folder / "Fruit.txt").write_text("\n".join(FRUIT))
    (folder / "Pets.txt").write_text("\n".join(PETS))
    rows = zip(["Fruit", *FRUIT], ["Pets", *PETS], strict=True)
    (sheet := tmp_path / "themes.csv").write_text("\n".join(map(",".join, rows)))
    expected = Book.from_lists({"Fruit": FRUIT, "Pets": PETS}, **SMALL).puzzles
    assert Book.from_lists(folder, **SMALL).puzzles == expected
    assert Book.from_lists(str(sheet), **SMALL).puzzles == expected


def test_lights_come_in_order_or_from_a_file(tmp_path):
    lists = {"Pets": PETS, "Fruit": FRUIT}
    (file := tmp_path / "lights.csv").write_text('fruit,Eat up\nPets,"Sit, boy!"\n')
    for lights in (["Sit, boy!", "Eat up"], file):
        book = from_lists(lists, lights=lights)
        assert [puzzle.sheet().instructions for puzzle in book] == ["Sit, boy!", "Eat up"]


def test_clues_travel_with_their_words():
    book = Book.class_set({"cat": "It purrs", "dog": "It barks"}, 2, **SMALL)
    assert [puzzle.clues for puzzle in book] == [{"CAT": "It purrs", "DOG": "It barks"}] * 2


def test_a_class_set_is_one_list_in_different_grids():
    book = Book.class_set(iter(PETS), 6, title="Pets", **SMALL)
    assert len({puzzle.grid for puzzle in book}) == 6
    assert {(puzzle.title, puzzle.words) for puzzle in book} == {("Pets", book[0].words)}


def test_the_seed_alone_decides():
    state = random.getstate()
    drawn = Book.generate(digits, 5, workers=1)
    assert Book.generate(digits, 8, seed=drawn.seed, workers=1).puzzles[:5] == drawn.puzzles
    assert not set(Book.generate(digits, 5, seed=drawn.seed + 1, workers=1)) & set(drawn)
    assert random.getstate() == state


def test_adding_a_list_leaves_the_other_puzzles_alone():
    assert from_lists({"A": PETS, "B": PETS})[1] == from_lists({"B": PETS})[0]


def test_a_repeated_puzzle_is_made_again_and_reported_if_it_must_stay():
    def generated(count, different):
        return Book.generate(digits, count, seed=1, workers=1, different=different)

    # Forty draws from 300 are all different one time in fifteen.
    assert len(set(generated(40, 300))) == 40
    with pytest.warns(PuzzleWarning, match="repeated at number 2 and 3"):
        assert len(generated(3, 1)) == 3


def test_failures_are_named_and_retry_fills_their_places():
    lists = {"A": PETS, "B": ["hard"], "C": PETS}
    with pytest.warns(PuzzleWarning, match=r"(?s)2 of 3 puzzles.*Puzzle 2 \(B\): Out of time") as w:
        book = from_lists(lists, title="Zoo")
    assert w[0].filename == __file__
    assert book.failures == ((2, "B", "Out of time."),)
    assert (repr(book), book.interrupted) == ("<Book 'Zoo', 2 puzzles, 1 missing>", False)
    whole = book.retry(time_limit=5, workers=1)
    assert whole.puzzles == from_lists(lists, time_limit=5).puzzles
    assert (whole.failures, whole.title, titles(book)) == ((), "Zoo", ["A", "C"])


def test_an_unexpected_error_costs_one_puzzle_only():
    with pytest.warns(PuzzleWarning, match="KeyError: 'oops'"):
        assert titles(from_lists({"A": ["bug"], "B": PETS})) == ["B"]


def test_a_real_list_that_cannot_fit_is_named():
    with pytest.warns(PuzzleWarning, match=r"Puzzle 2 \(Giants\)"):
        book = Book.from_lists({"Pets": PETS, "Giants": ["hippopotamus"]}, time_limit=2, **SMALL)
    assert titles(book.retry(columns=12, workers=1)) == ["Pets", "Giants"]


def test_a_workers_warning_comes_home_with_its_puzzles_name():
    with pytest.warns(PuzzleWarning, match=r"Puzzle 2 \(B\): An odd word"):
        from_lists({"A": PETS, "B": ["odd"]})


def test_an_interrupt_keeps_what_is_finished():
    lists = {"A": PETS, "B": ["stop"], "C": PETS}
    with pytest.warns(PuzzleWarning, match=r"Puzzles 2 \(B\) and 3 \(C\): Interrupted"):
        book = from_lists(lists)
    assert book.interrupted and titles(book) == ["A"]
    assert titles(book.retry(time_limit=5, workers=1)) == ["A", "B", "C"]
    with pytest.raises(KeyboardInterrupt):
        from_lists({"B": ["stop"]})


def test_the_progress_bar_counts_puzzles_and_is_silent_in_a_pipe(capsys):
    Book.generate(digits, 3, workers=1, pause=0.4)
    assert capsys.readouterr().err == ""
    Book.generate(digits, 3, workers=1, progress=True)
    assert "3/3" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Book(["cat"]), "Item 1 .* not a puzzle"),
        (lambda: Book("lists"), "Book.from_lists"),
        (lambda: Book([], title=3), "title must be text"),
        (lambda: Book([]).to_pdf(), "no puzzles"),
        (lambda: Book.generate(digits, 0), "count must be"),
        (lambda: Book.generate(digits, 2, seed=-1), "seed must be"),
        (lambda: Book.generate(digits, 2, workers=0), "workers must be"),
        (lambda: Book.generate(digits, 2, executor="dask"), "executor must be"),
        (lambda: Book.generate(digits, 2, workers=2, executor=object()), "not both"),
        (lambda: Book.generate(digits, 2, colour="red"), "unexpected keyword argument 'colour'"),
        (lambda: Book.generate(digits(seed=1), 2), "without brackets"),
        (lambda: Book.generate(lambda seed: None, 2, workers=1), "not a puzzle"),
        (lambda: Book.class_set(PETS, 2.5), "copies must be"),
        (lambda: Book.class_set(PETS, 2, colums=8, **SMALL), "colums"),
        (lambda: Book.from_lists([PETS]), "mapping of title to words"),
        (lambda: from_lists({"A": PETS}, lights={"a ": "Hi"}), "no such list"),
        (lambda: from_lists({"A": PETS}, lights=["Hi", "Ho"]), "1 list and 2 lights"),
        (lambda: from_lists({"A": ["hard"]}), r"(?s)No puzzle could be made.*\(A\): Out of time"),
        (lambda: from_lists({"A": PETS}).retry(seed=2), "keeps its seed"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(PuzzleError, match=message):
        call()


def test_books_add_up():
    first, second = (
        from_lists({"A": PETS}, title="Zoo"),
        Book([ws.generate(PETS, columns=8, rows=8)]),
    )
    both = first + second
    assert (both.puzzles, both.title) == ((first[0], second[0]), "Zoo")
    assert (first.seed, both.seed) == (1, None)


def test_a_book_with_puzzles_missing_replaces_no_file(tmp_path):
    with pytest.warns(PuzzleWarning, match="1 of 2"):
        partial = from_lists({"A": PETS, "B": ["hard"]})
    path = tmp_path / "book.pdf"
    whole = partial.retry(time_limit=5, workers=1).save(path).read_bytes()
    for name in ("book-partial.pdf", "book-partial-2.pdf"):
        with pytest.warns(PuzzleWarning, match=f"book.pdf is kept, and this book is {name}"):
            assert partial.save(path) == tmp_path / name
    assert path.read_bytes() == whole != (tmp_path / "book-partial.pdf").read_bytes()


def test_added_books_keep_their_titles_as_sections(tmp_path):
    def text(book):
        pages = PdfReader(book.save(tmp_path / "book.pdf")).pages
        return [page.extract_text() for page in pages]

    zoo, farm = (from_lists({"A": PETS}, title=title) for title in ("Zoo", "Farm"))
    plain = from_lists({"B": PETS})
    assert sum("Zoo" in page for page in text(zoo + plain)) < sum(
        "Zoo" in page for page in text(zoo + plain + farm)
    )
    pages = text(Book([ws.Page("Hello", "Dear reader"), zoo, farm], title="All"))
    places = [max(n for n, page in enumerate(pages) if w in page) for w in ("Dear", "Farm")]
    assert "All" in pages[0] and places == sorted(places)
    assert "<img" in zoo._repr_html_()


def test_a_character_that_no_font_has_is_refused_before_any_puzzle_is_made():
    def never(*_, **__):
        pytest.fail("A puzzle was made.")

    with pytest.raises(PuzzleError, match=r"U\+30000"):
        Book.from_lists({"A": {"cat": "\U00030000"}}, using=never, workers=1)
