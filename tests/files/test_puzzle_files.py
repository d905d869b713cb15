import json

import ipuz
import pytest

import ws_widget as ws
from tests.files.helpers import REFERENCE, SUDOKU, workbook
from ws_widget import ladder, loading, sudoku, wordpath
from ws_widget.files import lists, saving
from ws_widget.files.native import write_json

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")

GRID, WORDS = (part.split() for part in REFERENCE.split("\n\n"))
SPACED = "\n".join(map(" ".join, GRID))
ZOO = ["zebra", "polar bear", "lion", "tiger", "otter"]


def load(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return loading.load_bytes(data, "puzzle.txt", **options).document


@pytest.mark.parametrize(
    "text",
    [
        REFERENCE,
        REFERENCE.lower(),
        REFERENCE.replace("\n", "  \r\n"),
        REFERENCE.replace("\n", "\n\n"),
        REFERENCE.replace("\n\n", "\n \n\n\n"),
        REFERENCE.replace("\n\n", "\n------\n"),
        REFERENCE.replace("\n\n", "\n\nWords:\n"),
        REFERENCE.encode("utf-16"),
        "\n\n" + REFERENCE + "\n\n",
        "My first puzzle\n\n" + REFERENCE,
        "My first puzzle\n" + REFERENCE,
        "# saved on Monday\n" + REFERENCE,
        SPACED + "\n\n" + " ".join(WORDS),
        SPACED + "\n\n" + ", ".join(WORDS),
        SPACED + "\nWords: " + ", ".join(WORDS),
        SPACED + "\n" + "\n".join(WORDS),
        SPACED + "\n\nHER   HI   HIT\nHOME  ONE  TURTLE",
        SPACED + "\n\n" + "\n".join(f"{n}. {word}" for n, word in enumerate(WORDS, 1)),
        "3 6\n" + SPACED + "\n" + "\n".join(WORDS),
        "3\n6\n6\n" + "\n".join(WORDS[::-1][1:] + WORDS[-1:]) + "\n\n" + "\n".join(GRID),
        ",".join(WORDS) + "\n" + SPACED.replace(" ", ","),
        "Name: ____  Date: ____\n\nAT HOME\n\n" + SPACED + "\n\n" + "   ".join(WORDS),
        REFERENCE + "\nGood luck!\n\nHidden message: _ _ _\n\n© 2020 Ann\n\nSolution: ICP",
        SPACED + "\n\nFind: " + ", ".join(WORDS) + "\n* Words can go NE, E and S.",
        "".join(f"{a}: {row}\n" for a, row in zip("ABC", GRID, strict=True))
        + "\n"
        + ", ".join(WORDS),
        "Find these:\n" + "\n".join(WORDS) + "\n\n" + SPACED,
        "  1 2 3 4 5 6\n1 H I H O M E\n2 I I E C N P\n3 T U R T L E\n\n" + "\n".join(WORDS),
        "H I H O M E    HER, HI\nI I E C N P    HIT, HOME\nT U R T L E    ONE, TURTLE",
        SPACED + "\n\n" + "\n".join(f"___ {w}" for w in WORDS) + "\n\nAnswer key\n" + SPACED,
        SPACED.replace(" ", "\t") + "\n\n" + "\t".join(WORDS),
        SPACED.replace(" ", ";") + "\n;;;;;\n" + "\n".join(f"{word};;;;;" for word in WORDS),
    ],
)
def test_text_as_people_type_it(text):
    puzzle = load(text)
    assert puzzle.light == "ICP"
    assert saving.export(puzzle, ".txt").decode() == REFERENCE


def test_the_grid_tells_a_phrase_from_two_words():
    assert load("ICECREAM\nCATXYDOG\n\nice cream\ncat dog").words == ("ICECREAM", "CAT", "DOG")


@pytest.mark.parametrize(
    "text",
    [
        "##A##\n#CAT#\n##E##\n\nCAT\n",
        "# CH A T A\nS I # # K\n\nCHATA\n",
        "CAT.\n....\n\nCAT\n",
        "...\n...\n\n",
        "CATDOG\n\nCAT\nDOG\n",
        "GAE\nEDH\nHEE\nURL\n\nGAED\nHURL\n",
        "HO\nTT\nMM\n\nHOT\n",
        "12345\n90817\n55026\n\n026\n1234\n908\n",
        "ΓΑΤΑ\nΨΑΡΙ\n\nΓΑΤΑ\n",
        "CATH\nI,YO\nUDOG\n\nCAT\nDOG\n",
        "KIR\nKİR\nKİN\n",
        # As version 0.1 spelt them.
        "ΓΆΤΑ\nΓΆΛΑ\nΜΆΛΑ\n",
        "ทํ า ง า น\nดี น้ํ ม า ก\n\nทํางาน\nน้ํา\n",
    ],
)
def test_shapes_digraphs_drafts_and_numbers_round_trip(text):
    assert saving.export(load(text), ".txt").decode() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REFERENCE.replace("IIECNP", "IIECN"), "Line 2, 'IIECN', has 5 cells, but the grid is 6"),
        (REFERENCE.replace("HIHOME", "HIHOM"), "Line 1, 'HIHOM', has 5 cells"),
        (REFERENCE.replace("IIECNP", "IIECNP,checked"), "Line 2"),
        (REFERENCE.replace("IIECNP", "IIE$NP"), "'\\$' at row 2, column 4"),
        ("\n".join(GRID), "no words below the grid"),
        ("cat\nhorse\nzebra\nox\nlion", "looks like a word list"),
        ("cat\ndog\n\nhorse\nfox", "None of the words"),
        ("zebra\nlion\ntiger\notter\nice bear", "If this is a word list"),
        ("", "nothing in it"),
        ("AB\nCD\n" * 51 + "\nAB", "exceed 100"),
        ("AB\n\n" + "x\n" * 10_001, "up to 10,000 words"),
        ("AB" * 500_001, "up to 1,000,000 characters"),
        (SUDOKU[:-1], "80 cells"),
        ('{"format": "ws_widget", "version": 3}', "version 3, from a later"),
        ('{"format": "ws_widget",\n}', "at line [12]"),
        ('{"a": NaN}', "damaged at line 1"),
        ('{"a": 1e999}', "out of range"),
        ('{"a":' * 33 + "1" + "}" * 33, "nested more than 32"),
        ('{"a":' * 100_000, "nested more than 32"),
        ('{"grid": []}', "not saved by ws_widget"),
        (workbook(["cat"]), "a spreadsheet"),
    ],
    ids=lambda value: str(value[:20]) if isinstance(value, str) else "xlsx",
)
def test_faults_are_named(text, cause):
    with pytest.raises(ws.PuzzleError, match=f"puzzle.txt: .*{cause}"):
        load(text)


def test_light_is_for_files_that_lack_one():
    assert load(REFERENCE, light="I, cp!").message == "I, cp!"
    for text in (SUDOKU, saving.export(load(REFERENCE), ".json")):
        with pytest.raises(ws.PuzzleError, match="Leave out light="):
            load(text, light="ICP")


def test_published_puzzles_as_text(shared):
    paths = sorted((shared / "published").glob("*.json"))
    assert paths
    for path in paths:
        data = json.loads(path.read_text(encoding="utf-8"))
        text = "\n".join([*data["grid"], "", *data["words"]])
        assert load(text).light == data["light"], path.name
        assert len(lists.words_from_bytes(text.encode(), "list.txt")) == len(load(text).words)


@pytest.mark.parametrize(
    "make",
    [
        lambda: ws.generate(ZOO, columns=9, rows=9, seed=1),
        lambda: wordpath.generate(ZOO, seed=1),
        lambda: sudoku.Puzzle(SUDOKU),
        lambda: sudoku.generate(size=4, seed=1),
        lambda: sudoku.generate(size=6, seed=1),
        lambda: ladder.generate(seed=1),
    ],
)
def test_every_game_loads_again(make, tmp_path):
    puzzle = make()
    assert ws.load(puzzle.save(tmp_path / "a.json")) == puzzle
    again = ws.load(puzzle.save(tmp_path / "a.txt"))
    assert (type(again), str(again)) == (type(puzzle), str(puzzle))


def test_progress_travels_with_json():
    progress = {"moves": [{"type": "hint"}], "seconds": 3}
    assert loading.load_bytes(write_json(load(REFERENCE), progress), "a.json").progress == progress


def test_a_saved_puzzle_gives_its_words_and_clues():
    puzzle = ws.generate({"polar bear": "White", "lion": ""}, columns=9, rows=9, seed=1)
    words = lists.words_from_bytes(saving.export(puzzle, ".json"), "a.json")
    assert (words, words.clues) == (["polar bear", "lion"], {"polar bear": "White"})
    with pytest.raises(ws.PuzzleError, match="no word list"):
        lists.words_from_bytes(saving.export(sudoku.Puzzle(SUDOKU), ".json"), "a.json")


def foreign(**changes):
    return {
        "version": "http://ipuz.org/v1",
        "kind": ["http://ipuz.org/wordsearch#1"],
        "dimensions": {"width": 4, "height": 2},
        "puzzle": [["C", "a", {"value": "T"}, "#"], ["Y", "E", "S", None]],
        "solution": ["cat"],
    } | changes


@pytest.mark.parametrize(
    "make",
    [
        lambda: load(REFERENCE),
        lambda: load(REFERENCE, light="I & <cp>").replace(title="<b>&amp;", author="É").settled(),
        lambda: load("# CH A T A\nS I # # K\n\nCHATA\n"),
        lambda: load("12345\n90817\n55026\n\n026\n1234\n908\n"),
        lambda: ws.generate(["ZEBRA", "LION"], columns=7, rows=5, seed=1),
        lambda: ws.generate(["ZEBRA", "LION"], columns=7, rows=5, seed=1, light="Hi!", pad=True),
        lambda: ws.generate(["LION"], columns=5, rows=3, light="Olé", accents="strip", pad=True),
    ],
)
def test_ipuz_is_valid_and_round_trips(make):
    puzzle = make()
    text = saving.export(puzzle, ".ipuz").decode()
    data = ipuz.read(text)
    for word, group in data["solution"].items():
        assert "".join(data["puzzle"][row][column] for column, row in group["cells"]) == word
    assert "<" not in text
    again = load(text)
    assert isinstance(again, ws.Puzzle)
    assert set(again.placements) == set(puzzle.placements)
    for name in ("grid", "message", "leftover", "title", "author"):
        assert getattr(again, name) == getattr(puzzle, name)


@pytest.mark.parametrize(
    "solution",
    [
        "cat",
        ["cat"],
        {"CAT": {"cells": [[0, 0], [1, 0], [2, 0]]}},
        {"CAT": {"cells": [[1, 1], [2, 1], [3, 1]]}},
        {"CAT": {"rect": [0, 0, 2, 0]}},
        {"CAT": {"line": [[0, 0], [1, 0], 3]}},
        {"CAT": {"cells": [[9, 9]]}},
        {"CAT": [[0, 0], [1, 0], 3]},
    ],
)
def test_ipuz_from_other_programs(solution):
    puzzle = load(f"ipuz({json.dumps(foreign(solution=solution, title='<i>A</i> &amp; B'))})")
    assert (puzzle.light, puzzle.title) == ("YES", "A & B")
    assert puzzle.outside == {(0, 3), (1, 3)}


@pytest.mark.parametrize("cells", [{"cells": [[0, 1], [1, 1], [2, 1]]}, [[0, 1], [1, 0], 3]])
def test_ipuz_keeps_the_stated_one_of_two_occurrences(cells):
    data = foreign(puzzle=[list("CATX"), list("CATY")], solution={"CAT": cells})
    assert load(json.dumps(data)).light == "CATXY"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"kind": ["http://ipuz.org/crossword#1"]}, "crossword"),
        ({"version": "http://ipuz.org/v3"}, "versions 1 and 2"),
        ({"zigzag": True}, "zigzag"),
        ({"solution": None}, "no words to find"),
        ({"dimensions": {"width": 5, "height": 2}}, "2 rows of 5"),
        ({"dimensions": {"width": 10**9, "height": 2}}, "from 1 to 100"),
    ],
)
def test_ipuz_faults(changes, cause):
    with pytest.raises(ws.PuzzleError, match=cause):
        load(json.dumps(foreign(**changes)))


def test_ipuz_holds_only_finished_word_searches():
    for text, cause in ((SUDOKU, "Only straight"), ("CAT.\n\nCAT", "finished")):
        with pytest.raises(ws.PuzzleError, match=cause):
            saving.export(load(text), ".ipuz")


OTHER = "003020600900305001001806400008102900700000008006708200002609500800203009005010300"


def in_rows(digits):
    return "\n".join(digits[at : at + 9] for at in range(0, 81, 9))


@pytest.mark.parametrize(
    "write",
    [
        lambda n, puzzle: puzzle,
        lambda n, puzzle: f"{n} {puzzle.replace('0', '.')} 2.5",
        lambda n, puzzle: "solution,quiz\n" * (n == 1) + f"{sudoku.solve(puzzle)},{puzzle}",
        lambda n, puzzle: ",".join(puzzle),
        lambda n, puzzle: f"Grid 0{n}\n{in_rows(puzzle)}",
        lambda n, puzzle: f"{n}\n{in_rows(puzzle)}",
        lambda n, puzzle: f"9 9\n{in_rows(puzzle)}",
        lambda n, puzzle: (
            "  1 2 3 4 5 6 7 8 9\n"
            + "\n".join(map(" ".join, zip("ABCDEFGHI", in_rows(puzzle).split(), strict=True)))
        ),
        lambda n, puzzle: f"{sudoku.Puzzle(puzzle)}\n",
        lambda n, p: f"Problem:\n{in_rows(p)}\nSolution:\n{in_rows(str(sudoku.solve(p)))}",
    ],
)
def test_collections(write, tmp_path):
    path = tmp_path / "many.txt"
    path.write_text(f"{write(1, SUDOKU)}\n{write(2, OTHER)}\n")
    assert [str(puzzle.givens) for puzzle in loading.load_all(path)] == [SUDOKU, OTHER]
    with pytest.raises(ws.PuzzleError, match=r"collection of 2 Sudokus.*load_all"):
        ws.load(path)
    path.write_text(write(1, SUDOKU))
    assert loading.load_all(path) == [ws.load(path)] == [sudoku.Puzzle(SUDOKU)]


def test_a_faulty_puzzle_in_a_collection_is_named():
    with pytest.raises(ws.PuzzleError, match=r"Puzzle 2: .*80 cells"):
        loading.load_all_bytes(f"{SUDOKU}\n{OTHER[1:]}\n{OTHER}".encode(), "a.sdm")


def test_what_only_looks_like_a_sudoku():
    rows = ["78930054", "05800105", "89774221", "43601806", "14595542", "56332314", "17486826"]
    search = load("\n".join([*rows, "81466896", "", "00731", "1204", "314", "98765"]))
    assert sorted(search.words) == ["00731", "1204", "314", "98765"]
    assert load(f"[Puzzle]\n{in_rows(SUDOKU)}\n[State]\n{in_rows(OTHER)}") == sudoku.Puzzle(SUDOKU)
    for symbols in ("ABCDEFGHIJKLMNOP", [str(n) for n in range(1, 17)]):
        cells = [[symbols[(r + c) % 16] if c % 3 else "." for c in range(16)] for r in range(16)]
        with pytest.raises(ws.PuzzleError, match="16×16 Sudoku"):
            load("\n".join(map(" ".join, cells)))


@pytest.mark.parametrize("suffix", [".txt", ".ipuz"])
@pytest.mark.parametrize("words", [["שלום", "ילדים"], ["cat", "dog"], ["123", "456"]])
def test_a_right_to_left_puzzle_keeps_its_light(suffix, words):
    puzzle = ws.generate(words, light="כלהכבוד", seed=1)
    again = load(saving.export(puzzle, suffix))
    assert (again.grid, again.light) == (puzzle.grid, puzzle.light)


def test_a_solution_never_stands_in_for_a_puzzle_that_lost_its_first_zeros():
    with pytest.raises(ws.PuzzleError, match="79 cells"):
        load(f"puzzle,solution\n{OTHER[2:]},{sudoku.solve(OTHER)}")


def test_a_path_keeps_its_own_letters_where_others_match_them():
    puzzle = load("כםמול\nדילםל\nליךרש\nהכבספ\n\nילדים\nמלך\nספר\nשלום\n")
    assert puzzle.words == ("ילדים", "מלך", "ספר", "שלום")


def test_version_1_stripped_the_dot_of_a_turkish_i():
    data = json.loads(saving.export(ws.generate(["kedi"], seed=1), ".json"))
    data["puzzle"]["spelling"] = {"accents": "strip", "digraphs": [], "language": "tr"}
    assert load(json.dumps(data | {"version": 1})).words == ("KEDI",)


@pytest.mark.parametrize(
    "board",
    [
        "C-A-T\nD-O-G\nX-Y-Z",
        "# my board\nC A T\nD O G\nX Y Z",
        "Row 1: C A T\nRow 2: D O G\nRow 3: X Y Z",
        "3 3\ncatdogxyz",
        "\n".join("CATDOGXYZ"),
    ],
)
def test_boards_as_programs_write_them(board):
    assert wordpath.find(board, "cog") == ((0, 0), (1, 1), (1, 2))
