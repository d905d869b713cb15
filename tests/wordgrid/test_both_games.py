"""What word searches and bent paths do alike: their pages, their faults and their files."""

import json
from pathlib import Path

import pytest

import ws_widget as ws
from ws_widget import wordpath

WORDS = {"tiger": "", "zebra": "It has stripes", "sea lion": "It barks", "camel": ""}
VERSION_1 = (Path(__file__).parent / "fixtures" / "version-1.jsonl").read_text("utf-8").splitlines()


@pytest.fixture(params=["wordsearch", "wordpath"])
def generate(request):
    def generate(words, **options):
        if request.param == "wordpath":
            return wordpath.generate(words, seed=1, **options)
        return ws.generate(words, seed=1, pad="light" in options, **options)

    return generate


def test_no_sheet_of_a_draft_shows_an_answer_unasked(generate):
    puzzle = generate(WORDS, light="Roar!")
    for draft in (puzzle.replace(title="Zoo"), puzzle.lifted({"TIGER"})):
        sheet = draft.sheet()
        assert not (sheet.scene.marks or sheet.answered or any(c.answer for c in sheet.clues))
        assert draft.preview().scene.marks
    assert "TIGER is not in the grid" in draft.missing() and not puzzle.missing()


def test_clues_the_question_and_the_filler_reach_the_sheet(generate):
    puzzle = generate(WORDS, question="What does a lion say?")
    page, key = puzzle.sheet(), puzzle.sheet(solution=True)
    assert (page.entries, page.question) == (("CAMEL", "TIGER"), "What does a lion say?")
    assert list(map(str, page.clues)) == ["It barks (3, 4)", "It has stripes (5)"]
    assert [clue.answer for clue in key.clues] == ["SEA LION", "ZEBRA"]
    assert [mark.points for mark in key.scene.marks if mark.role == "filler"] == [puzzle.free_cells]


def test_a_hidden_list_shows_a_count_and_only_what_is_found(generate, tmp_path):
    puzzle = generate(WORDS, show_words=False, title="Zoo")
    page = puzzle.sheet()
    assert (page.entries, page.clues, page.unlisted) == ((), (), 4)
    assert puzzle.answer_key()["hidden"] and puzzle.sheet(True).entries == ("CAMEL", "TIGER")
    cells = puzzle.cells_of["TIGER"]
    move = puzzle.read_move(*(cells if puzzle.kind == "wordpath" else (cells[0], cells[-1])))
    played = puzzle.replay([move]).sheet
    assert (played.entries, played.unlisted) == (("TIGER",), 3)
    assert ws.load(puzzle.save(tmp_path / "zoo.json")) == puzzle


def test_the_list_is_as_typed_and_in_its_languages_order(generate):
    puzzle = generate(["chata", "hora", "cíl", "ihned"], language="cs", accents="strip")
    assert puzzle.sheet().entries == ("CÍL", "HORA", "CHATA", "IHNED") and "CIL" in puzzle.words


@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
def test_a_right_to_left_light_reads_from_the_right_in_every_file(generate, tmp_path):
    puzzle = generate(["שלום", "ילדים", "ספר", "תפוח"], light="כל הכבוד")
    cells = sorted(puzzle.free_cells, key=lambda cell: (cell[0], -cell[1]))
    assert "".join(puzzle.grid[r][c] for r, c in cells).startswith("כלהכבוד")
    assert puzzle.answer_key()["rightToLeft"]
    for name in ("p.json", "p.txt", *["p.ipuz"] * (puzzle.kind == "wordsearch")):
        again = ws.load(puzzle.save(tmp_path / name))
        assert (again.grid, again.free_cells) == (puzzle.grid, puzzle.free_cells)


@pytest.mark.parametrize("line", VERSION_1, ids=range(len(VERSION_1)))
def test_what_version_1_saved_in_other_languages_opens_as_it_was(line, tmp_path):
    saved, path = json.loads(line), tmp_path / "old.json"
    path.write_text(json.dumps(saved["file"]))
    for _ in range(2):
        puzzle = ws.load(path)
        assert [" ".join(row) for row in puzzle.grid] == saved["grid"]
        assert (list(puzzle.words), puzzle.light) == (saved["words"], saved["light"])
        puzzle.save(path)


@pytest.mark.parametrize(
    "make", [lambda *a, **k: ws.solve(*a, **k).draft, wordpath.from_grid], ids=["straight", "bent"]
)
def test_a_hand_made_puzzle_tells_its_maker_of_its_faults(make, tmp_path):
    assert make(["CAT", "XYZ"], ["cat"], light="xyz").faults() == []
    unfair = make(["CATZ", "CATZ"], ["cat"], light="zcatz")
    assert "not fair: CAT" in unfair.faults()[0] and "CAT" in unfair.warning()
    assert "CAT" not in unfair.replace(show_words=False).finished().warning()
    rude = make(["SIX", "HUG", "IVY", "TOY"], ["six", "hug", "ivy", "toy"])
    assert "SHIT" in rude.faults()[0] and not rude.warning()
    with pytest.warns(ws.PuzzleWarning, match="SHIT"):
        rude.save(tmp_path / "rude.svg")


def test_a_rude_word_down_through_the_light_is_an_accident():
    puzzle = ws.solve(["AXCAT", "SODOG", "SOEMU"], ["cat", "dog", "emu"], light="ax so so").draft
    assert "ASS" in puzzle.faults()[0]


@pytest.mark.parametrize("light", [None, "Yes!", "yes"])
def test_punctuation_in_a_cell_is_part_of_the_light(light, tmp_path):
    solution = ws.solve(["YES!", "CAT!"], ["cat"], light=light)
    assert solution.light == solution.draft.light == "YES!!"
    bent = wordpath.from_grid(["YES!", "CAT!"], ["cat"], light=light)
    for puzzle in (solution.draft, bent):
        assert ws.load(puzzle.save(tmp_path / "p.json")).grid == (tuple("YES!"), tuple("CAT!"))


def test_a_page_is_worded_in_one_language(generate):
    words = ["año", "niño", "árbol"]
    guessed, asked = generate(words).sheet(), generate(words, language="es").sheet()
    assert guessed.language == "en" and "the words" in guessed.instructions
    assert asked.language == "es" and "palabras" in asked.instructions
