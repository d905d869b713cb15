import re
from statistics import correlation, mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.sudoku.samples import NEEDING, REFERENCE, SOLUTION
from ws_widget import PuzzleError, sudoku
from ws_widget.sudoku.play import needs
from ws_widget.sudoku.position import Position
from ws_widget.sudoku.reasoning import deductions
from ws_widget.sudoku.techniques import TECHNIQUES
from ws_widget.sudoku.techniques.implications import length_rating


def every_deduction(position):
    return (deduction for _, technique in TECHNIQUES for deduction in technique(position))


def assert_true(deduction, position, solution):
    assert deduction.placement or deduction.eliminations, deduction
    if deduction.placement:
        cell, digit = deduction.placement
        assert not position.digits[cell] and solution[cell] == digit, deduction
    for cell, digit in deduction.eliminations:
        assert position.options[cell] >> digit & 1 and solution[cell] != digit, deduction


def minimal_puzzle(size, random):
    solution = sudoku.generate("easy", size=size, seed=random.randrange(10**6)).solution.digits
    givens = list(solution)
    for cell in random.sample(range(len(givens)), len(givens)):
        givens[cell] = 0
        if sudoku.count_solutions(givens) > 1:
            givens[cell] = solution[cell]
    return givens, solution


@settings(max_examples=30)
@given(st.sampled_from([9, 9, 6, 4]), st.randoms(use_true_random=True))
def test_no_technique_ever_removes_a_true_digit(size, random):
    """Every technique is tried, not just the easiest, as false candidates go in any order."""
    givens, solution = minimal_puzzle(size, random)
    position = Position(givens)
    while position.empty:
        found = list(every_deduction(position))
        for deduction in found:
            assert_true(deduction, position, solution)
        for deduction in random.sample(found, min(8, len(found))):
            position.apply(deduction)
    assert tuple(position.digits) == solution


def test_the_rarest_techniques_are_sound_too():
    seen = set()
    for name in ("Swordfish", "Hidden quad", "Forcing net", "Bivalue universal grave"):
        puzzle = sudoku.Puzzle(NEEDING[name])
        position = Position(puzzle.givens.digits)
        for rating, _ in deductions(position):
            for deduction in every_deduction(position) if rating > 2.5 else ():
                assert_true(deduction, position, puzzle.solution.digits)
                seen.add(deduction.technique)
    assert seen >= {"Jellyfish", "XY-Chain", "Trial and error"}


@pytest.mark.parametrize("technique", NEEDING)
def test_each_technique_is_used_and_names_what_it_highlights(technique):
    puzzle = sudoku.Puzzle(NEEDING[technique])
    assert technique in dict(puzzle.grade.techniques)
    rows = [list(row) for row in puzzle.givens.rows]
    for step in puzzle.steps:
        named = re.findall(r"r(\d)c(\d)|row (\d), column (\d)", step.sentence)
        cells = {tuple(int(n) - 1 for n in numbers if n) for numbers in named}
        assert {cell for cell, _ in step.placements + step.eliminations} <= cells, step
        assert cells <= set(step.cells), step
        assert all(puzzle.solution.rows[r][c] != digit for (r, c), digit in step.eliminations)
        for (row, column), digit in step.placements:
            rows[row][column] = digit
    assert tuple(map(tuple, rows)) == puzzle.solution.rows


@pytest.mark.parametrize("technique", NEEDING)
def test_a_step_follows_from_the_digits_and_the_eliminations_it_rests_on(technique):
    steps = sudoku.explain(NEEDING[technique])
    for step, rests_on in zip(steps, needs(steps), strict=True):
        if step.rating > 6.5 or step.technique == "X-Chain":
            continue  # Only the shortest chain is ever reported.
        position = Position(step.digits)
        for _, cell, digit in rests_on:
            position.eliminate(cell, digit)
        found = [d for least, find in TECHNIQUES if least <= step.rating for d in find(position)]
        wanted = step.deduction
        assert set(wanted.eliminations) <= {each for d in found for each in d.eliminations}, step
        assert wanted.placement in {None, *(d.placement for d in found)}, step


def test_the_reference_puzzle_is_easy():
    grade = sudoku.grade(REFERENCE)
    assert str(grade) == "easy (1.2, Hidden single)"
    assert sum(count for _, count in grade.techniques) == REFERENCE.count("0")
    assert str(sudoku.explain(REFERENCE)[0]) == (
        "Hidden single: In the bottom right box, the only place left for 1 is row 9, column 7."
    )
    assert sudoku.grade(SOLUTION).rating == 0


def test_a_step_draws_itself():
    step = next(s for s in sudoku.explain(NEEDING["X-Wing"]) if s.technique == "X-Wing")
    struck = [mark for mark in step.scene().marks if mark.role == "clash"]
    assert [(tuple(map(round, m.points[0])), int(m.text)) for m in struck] == list(
        step.eliminations
    )
    assert step._repr_svg_().startswith("<svg")


def test_only_a_proper_puzzle_is_graded():
    with pytest.raises(PuzzleError, match="several solutions"):
        sudoku.grade("0" * 81)


def test_longer_chains_rate_higher():
    assert [length_rating(n) for n in (4, 6, 8, 10, 12, 14, 18)] == [
        0,
        0.1,
        0.2,
        0.3,
        0.3,
        0.4,
        0.5,
    ]


def ranks(values):
    ordered = sorted(values)
    rank = {v: mean(i for i, other in enumerate(ordered) if other == v) for v in set(values)}
    return [rank[value] for value in values]


def test_grades_agree_with_sudoku_explainer(shared):
    lines = [line.split() for line in (shared / "sudoku" / "rated.txt").read_text().splitlines()]
    theirs = [float(rating) for _, rating in lines]
    ours = [sudoku.grade(puzzle).rating for puzzle, _ in lines]
    assert correlation(ranks(ours), ranks(theirs)) >= 0.95
