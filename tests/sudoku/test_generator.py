import random

import pytest

from tests.sudoku.samples import count_by_backtracking
from ws_widget import GaveUp, Impossible, PuzzleError, sudoku

RATINGS = {"easy": (1.0, 1.2), "medium": (1.5, 2.3), "hard": (2.5, 4.9), "expert": (5.0, 7.4)}


@pytest.mark.parametrize(
    ("size", "difficulty"), [(4, "easy"), *((size, name) for size in (6, 9) for name in RATINGS)]
)
def test_a_puzzle_is_unique_symmetric_and_as_hard_as_asked(size, difficulty):
    for seed in range(2):
        puzzle = sudoku.generate(difficulty=difficulty, size=size, seed=seed)
        given = [bool(digit) for digit in puzzle.givens.digits]
        assert given == given[::-1]
        assert count_by_backtracking(puzzle.givens.digits) == 1
        least, most = RATINGS[difficulty]
        assert least <= sudoku.grade(puzzle).rating <= most
        assert puzzle.grade.difficulty == difficulty


def test_other_symmetries():
    def pattern(symmetry):
        rows = sudoku.generate(symmetry=symmetry, seed=1).givens.rows
        return [tuple(map(bool, row)) for row in rows]

    assert all(row == row[::-1] for row in pattern("mirror"))
    assert pattern("diagonal") == list(zip(*pattern("diagonal"), strict=True))
    assert pattern("none") != [row[::-1] for row in reversed(pattern("none"))]


def test_a_seed_decides_the_puzzle_and_global_chance_is_untouched():
    before = random.getstate()
    assert str(sudoku.generate("hard", seed=1).givens) == (
        "000400060000000458001509003000000806069000720204000000400302100976000000010007000"
    )
    assert len({sudoku.generate("easy", seed=seed).solution for seed in range(10)}) == 10
    assert sudoku.generate() != sudoku.generate()
    assert random.getstate() == before


@pytest.mark.parametrize(
    "options",
    [
        {"difficulty": "evil"},
        {"size": 5},
        {"size": 16},
        {"symmetry": True},
        {"seed": "1"},
        {"time_limit": 0},
    ],
)
def test_bad_options_are_named(options):
    with pytest.raises(PuzzleError, match=f"{next(iter(options))} must be"):
        sudoku.generate(**options)


def test_one_seed_gives_each_kind_of_puzzle_its_own_solution():
    kinds = [{"difficulty": "easy"}, {"difficulty": "medium"}, {"symmetry": "mirror"}]
    assert len({sudoku.generate(seed=1, **kind).solution for kind in kinds}) == len(kinds)


def test_an_untitled_sheet_names_the_game():
    assert sudoku.generate(size=4).sheet().title == "Sudoku"
    assert sudoku.generate(size=4, title="Monday").sheet().title == "Monday"


def test_impossible_and_gave_up_are_told_apart():
    with pytest.raises(Impossible, match="always easy"):
        sudoku.generate("hard", size=4)
    with pytest.raises(GaveUp, match="time_limit"):
        sudoku.generate("expert", size=6, seed=1, time_limit=1e-9)
