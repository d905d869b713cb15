import json
from itertools import pairwise

import pytest
from pypdf import PdfReader

import ws_widget as ws
from tests.reference import reference_editor, reference_puzzle
from tests.widgets.game.cases import cases
from ws_widget import dictionary


@pytest.mark.parametrize(("puzzle", "moves", "expected"), list(cases()))
def test_move_rules(puzzle, moves, expected):
    standings = [puzzle.replay(moves[:count]) for count in range(len(moves) + 1)]
    accepted = [after != before for before, after in pairwise(standings)]
    assert {"accepted": accepted, "solved": standings[-1].solved} == expected


def test_a_game_can_be_played_from_python_with_no_browser():
    game = ws.Game(reference_puzzle())
    assert not game.play((0, 0), (1, 2))
    assert game.play((2, 0), (2, 5))
    assert not game.play((2, 0), (2, 5))
    assert (game.undo(), game.undo(), game.found) == (True, False, ())
    assert (game.redo(), game.found) == (True, ("TURTLE",))
    for placement in game.puzzle.placements:
        game.play(placement)
    assert game.solved
    game.restart()
    assert (game.solved, game.found) == (False, ())


def test_giving_up_is_not_solving_and_can_be_undone():
    game = ws.Game(reference_puzzle())
    game.give_up()
    assert (game.gave_up, game.solved, game.play((2, 0), (2, 5))) == (True, False, False)
    game.undo()
    assert game.play((2, 0), (2, 5))


def test_undo_brings_back_the_game_before_a_restart():
    game = ws.Game(reference_puzzle())
    game.play((2, 0), (2, 5))
    game.hint()
    game.restart()
    assert (game.found, game.hints) == ((), 0)
    assert (game.undo(), game.found, game.hints) == (True, ("TURTLE",), 1)


def test_a_ladder_is_printed_at_the_length_that_the_player_chose(tmp_path):
    path = ws.Game(ws.ladder.generate(5, start="cold", end="warm")).save(tmp_path / "game.json")
    progress = {"moves": [{"type": "steps", "steps": 7}]}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"progress": progress}))
    page = PdfReader(ws.Game(path).save(tmp_path / "game.pdf")).pages[0]
    assert "exactly 7 steps" in page.extract_text()


def test_a_page_names_the_labels_that_it_has(tmp_path):
    with pytest.raises(ws.PuzzleError, match=r"no label .hnit.*give_up"):
        ws.generate(["otter"], seed=1).save(tmp_path / "game.html", labels={"hnit": "Help"})


def test_a_bonus_word_counts_but_is_not_needed():
    editor = reference_editor()
    editor.set_bonus("turtle")
    game = ws.Game(editor.puzzle)
    for placement in game.puzzle.placements:
        if placement.word != "TURTLE":
            game.play(placement)
    assert game.solved


def test_progress_is_saved_with_what_was_undone(tmp_path):
    game = ws.Game(reference_puzzle())
    game.play((2, 0), (2, 5))
    game.hint()
    game.play((0, 2), (0, 5))
    game.undo()
    resumed = ws.Game(game.save(tmp_path / "game.json"))
    assert (resumed.found, resumed.hints, resumed.puzzle) == (("TURTLE",), 1, game.puzzle)
    resumed.redo()
    assert resumed.found == ("TURTLE", "HOME")


@pytest.mark.parametrize(
    "progress",
    [
        {"moves": [{"type": "fly"}]},
        {"moves": [{"type": "select", "start": [9, 9], "end": [0, 0]}, {"type": "undo"}]},
        {"moves": [{"type": "select"}, {"type": "undo"}, {"type": "give-up"}]},
        {"moves": [3]},
        {"seconds": -1},
    ],
)
def test_damaged_progress_is_refused_and_the_game_goes_on(tmp_path, progress):
    game = ws.Game(reference_puzzle())
    game.play((2, 0), (2, 5))
    path = game.save(tmp_path / "game.json")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"progress": progress}))
    with pytest.raises(ws.PuzzleError):
        game.load(path)
    assert game.found == ("TURTLE",)


def test_only_finished_puzzles_can_be_played():
    with pytest.raises(ws.PuzzleError, match="CAT is not in the grid"):
        ws.Game(ws.Editor(words=["cat"]).draft)
    with pytest.raises(ws.PuzzleError, match="needs a puzzle"):
        ws.Game(42)


def test_the_largest_word_search_page_is_under_150_kb(tmp_path):
    words = dictionary.words("common")[::25][:1500]
    puzzle = ws.generate(words, columns=100, rows=100, seed=1, fair=False, time_limit=300)
    assert puzzle.save(tmp_path / "big.html").stat().st_size < 150_000


@pytest.mark.parametrize(
    ("answer", "lengths"),
    [("water cycle", "5, 5"), ("T-shirt", "1-5"), ("o'clock", "6"), ("up - down!", "2, 4")],
)
def test_a_clue_gives_the_length_of_each_word_of_its_answer(answer, lengths):
    sheet = ws.generate({answer: "Guess"}, seed=1).sheet()
    assert (sheet.title, tuple(map(str, sheet.clues))) == ("Word search", (f"Guess ({lengths})",))


def test_a_puzzle_draws_itself_in_trusted_and_untrusted_notebooks():
    puzzle = reference_puzzle()
    for value in (puzzle, ws.solve(puzzle)):
        assert "<svg" in value._repr_svg_()
        assert value._repr_png_().startswith(b"\x89PNG")
