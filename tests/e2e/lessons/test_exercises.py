"""Each exercise: its solution passes, its stub is open, and a likely mistake is told why."""

from importlib import import_module
from math import ceil, factorial, log, perm

import pytest

import ws_widget as ws
from notebooks.lessons.course import CHECKS, check
from notebooks.lessons.solutions.lesson3 import in_the_way


def solution(exercise):
    module = import_module(f"notebooks.lessons.solutions.lesson{exercise[0]}")
    return getattr(module, CHECKS[exercise].__name__)


def unclamped_spots(length, columns, rows):
    across, down = columns - length + 1, rows - length + 1
    return 2 * (across * rows + down * columns + 2 * across * down)


def throw_for_ever(board):
    for word in board.words:
        while not board.fits(spot := board.random_spot(word)):
            pass
        board.place(spot)


def never_take_back(board):
    for spot in board.candidates(board.unplaced[0]):
        board.place(spot)


def lift_to_count(board, spot):
    board.remove(spot)
    return 0


def blind_moves(board):
    while board.unplaced:
        spot = board.random_spot(board.random.choice(board.unplaced))
        if len(others := in_the_way(board, spot)) <= 1:
            for other in others:
                board.remove(other)
            board.place(spot)


def no_box(grid, row, column):
    return set(range(1, 10)) - set(grid[row]) - {line[column] for line in grid}


def one_round(board):
    for cell in board.empty:
        if len(digits := board.candidates(cell)) == 1:
            board.place(cell, digits[0])


def any_twins(unit):
    twins = [cell for cell in unit if unit.count(cell) == 2]
    return [cell.difference(*(twin for twin in twins if twin != cell)) for cell in unit]


MISTAKES = [
    ("1.1", lambda *sizes: solution("1.1")(*sizes) // 2, "backwards"),
    ("1.1", unclamped_spots, "longer than one side"),
    ("1.2", lambda p, wanted: ceil(wanted / p), "do not add up"),
    ("1.2", lambda p, wanted: int(log(1 - wanted) / log(1 - p)), "round up"),
    ("1.3", ws.algorithms.place_at_random, "gave up"),
    ("1.3", throw_for_ever, "never stopped throwing"),
    ("2.1", ws.algorithms.place_by_backtracking, "Do not stop at the first"),
    ("2.1", never_take_back, "in the grid already"),
    ("2.2", lambda n: sum(perm(n, d + 1) for d in range(n)), "across or down"),
    ("2.2", lambda n: 2 * factorial(n), "Add up all the levels"),
    ("2.3", lambda board: len("".join(board.unplaced)) > board.free_count, "can be finished"),
    ("2.3", lambda board: len(set("".join(board.unplaced))) > board.free_count, "can be finished"),
    ("2.3", lambda board: False, "cuts too little"),
    ("3.1", lambda move, moves, hot, cold: hot + (cold - hot) * move / moves, "same factor"),
    ("3.1", lambda move, moves, hot, cold: hot * (cold / hot) ** (move / moves), "stays at"),
    ("3.2", lambda board, spot: len(spot.cells), "other word also uses"),
    ("3.2", lift_to_count, "moved a word"),
    ("3.3", blind_moves, "5 are needed"),
    ("3.3", ws.algorithms.place_greedily, "Keep moving"),
    ("4.1", no_box, "Its box has a"),
    ("4.2", one_round, "go round again"),
    ("4.2", ws.algorithms.sudoku_backtracking, "whose candidates were"),
    ("4.3", lambda unit: unit, "other cells lose them"),
    ("4.3", any_twins, "three digits"),
    ("5.1", lambda board: 1, "sum of the counts"),
    ("5.2", ws.algorithms.ladder_breadth_first, "a ladder exists that costs"),
    ("5.2", lambda board: [board.start, board.end], "does not hold"),
    ("5.3", lambda word, end: sum(map(str.__ne__, word, end)), "sees only"),
    ("5.3", lambda word, end: 13 * sum(map(str.__ne__, word, end)), "too high can mislead"),
]


@pytest.mark.parametrize("exercise", CHECKS)
def test_the_solution_passes(exercise):
    feedback = check(exercise, solution(exercise))
    assert feedback.state == "right", feedback


@pytest.mark.parametrize(("exercise", "answer", "why"), MISTAKES)
def test_a_likely_mistake_is_told_why(exercise, answer, why):
    feedback = check(exercise, answer)
    assert feedback.state == "wrong"
    assert why in feedback.reason


def test_every_exercise_has_a_mistake_above():
    assert {exercise for exercise, *_ in MISTAKES} == set(CHECKS)


@pytest.mark.parametrize("exercise", CHECKS)
def test_no_answer_makes_a_check_raise(exercise):
    def stub(*_):
        raise NotImplementedError

    assert check(exercise, stub).state == "open"
    assert "ZeroDivisionError" in check(exercise, lambda *_: 1 / 0).reason
    for answer in 42, lambda: 0, lambda *_: None, lambda *_: "text", lambda *_: {None, "a"}:
        assert check(exercise, answer).state == "wrong"


def test_feedback_shows_a_students_text_as_text():
    page = check("2.2", lambda n: "<script>")._repr_html_()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page


def test_an_unknown_exercise_is_named():
    with pytest.raises(ValueError, match=r"no exercise '9\.9'"):
        check("9.9", print)
