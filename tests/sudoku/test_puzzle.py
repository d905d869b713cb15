import copy
import json
import pickle

import pytest

import ws_widget as ws
from tests.sudoku.samples import MOVES, REFERENCE, SOLUTION, paper_summary
from ws_widget import PuzzleError, sudoku
from ws_widget.sudoku.play import Entries

PUZZLE = sudoku.Puzzle(REFERENCE, title="Monday", author="Class 4")


def test_it_is_a_value():
    assert pickle.loads(pickle.dumps(PUZZLE)) == PUZZLE != sudoku.Puzzle(REFERENCE)
    assert repr(PUZZLE) == "<Sudoku 9×9, 30 givens>"
    assert str(PUZZLE).splitlines()[2:4] == [". 9 8 | . . . | . 6 .", "------+-------+------"]
    assert sudoku.solve(PUZZLE) == PUZZLE.solution


@pytest.mark.parametrize("size", [4, 6, 9])
def test_files_bring_it_back(size, tmp_path):
    puzzle = sudoku.generate(size=size, seed=3)
    for name in ("puzzle.json", "puzzle.txt"):
        assert ws.load(puzzle.save(tmp_path / name)) == puzzle
    assert sudoku.Puzzle(str(puzzle)) == puzzle


def test_json_keeps_the_title_and_text_says_that_it_does_not(tmp_path):
    saved = json.loads(PUZZLE.save(tmp_path / "monday.json").read_text())["puzzle"]
    assert (saved["title"], saved["author"], saved["rows"][0]) == ("Monday", "Class 4", "53..7....")
    with pytest.warns(ws.PuzzleWarning, match="title"):
        PUZZLE.save(tmp_path / "monday.txt")


@pytest.mark.parametrize("data", [{}, {"rows": [5]}, {"rows": ["." * 9] * 9}, {"rows": "53"}])
def test_damaged_json_is_refused(data):
    with pytest.raises(PuzzleError):
        sudoku.Puzzle.from_data(data)


def test_only_the_solution_sheet_shows_the_solution():
    assert PUZZLE.sheet().scene.grid[0] == tuple("53..7....")
    assert "".join(map("".join, PUZZLE.sheet(solution=True).scene.grid)) == SOLUTION


@pytest.mark.parametrize("case", MOVES["cases"], ids=lambda case: case["name"])
def test_the_move_rules(case):
    puzzle = sudoku.Puzzle(MOVES["givens"])
    paper = Entries(puzzle.givens, puzzle.solution)
    refused = []
    for number, move in enumerate(case["moves"]):
        before = copy.deepcopy((paper.digits, paper.notes, paper.struck, paper.auto))
        paper.make(move)
        if before == (paper.digits, paper.notes, paper.struck, paper.auto):
            refused.append(number)
    assert refused == case["refused"]
    assert paper_summary(paper.digits, paper.notes, paper.struck, paper.auto) == case["paper"]
    assert puzzle.replay(case["moves"]).solved == case["solved"]


def test_the_standing_shows_automatic_notes():
    moves = [{"type": "auto", "on": True}, {"type": "note", "cell": [0, 2], "digit": 1}]
    labels = [mark for mark in PUZZLE.replay(moves).sheet.scene.marks if mark.kind == "label"]
    assert [mark.text for mark in labels if tuple(map(round, mark.points[0])) == (0, 2)] == [
        "2",
        "4",
    ]


@pytest.mark.parametrize(
    "move",
    [
        {"type": "select"},
        {"type": "enter", "cell": [0, 9], "digit": 1},
        {"type": "enter", "cell": [0, 2], "digit": 10},
        {"type": "note", "cell": [0, 2]},
        {"type": "strike", "candidates": [[0, 2]]},
        {"type": "auto", "on": 1},
    ],
)
def test_a_malformed_move_is_an_error(move):
    with pytest.raises(PuzzleError):
        PUZZLE.replay([move])


def test_a_game_is_played_from_python():
    game = ws.Game(PUZZLE)
    assert game.play((0, 2), 1) and game.play(0, 2, 0)
    assert not game.play((0, 0), 1)
    with pytest.raises(PuzzleError, match="a cell and a digit"):
        game.play(4)
    for step in PUZZLE.steps:
        assert not game.solved
        game.play(*step.placements[0])
    assert game.solved
