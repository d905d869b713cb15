"""Solving as a person does, always by the easiest step on offer, and grading by the hardest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf, isqrt

from ws_widget.core.budget import Clock
from ws_widget.core.languages import read_code
from ws_widget.core.wording import translatable, wording
from ws_widget.sudoku.board import read_board
from ws_widget.sudoku.position import NO_WORDING, Deduction, Position
from ws_widget.sudoku.solver import exact_cover, solve
from ws_widget.sudoku.step import Step
from ws_widget.sudoku.techniques import TECHNIQUES

DIFFICULTIES = {
    translatable("easy"): 1.5,
    translatable("medium"): 2.5,
    translatable("hard"): 5.0,
    translatable("expert"): inf,
}
"""Each difficulty's ratings lie below its number, and not below the one before."""


@dataclass(frozen=True)
class Grade:
    """`rating` is that of the hardest step, on Sudoku Explainer's scale; `technique` names it.

    `techniques` counts the steps of each technique, easiest first.
    """

    rating: float
    difficulty: str
    technique: str
    techniques: tuple[tuple[str, int], ...]

    def __str__(self) -> str:
        return f"{self.difficulty} ({self.rating}, {self.technique})"


def deductions(position: Position, below: float = inf) -> Iterator[tuple[float, Deduction]]:
    """Ratings and deductions, each applied to `position` once the next is asked for.

    The position must have one solution. It is left unfinished if that takes a step rated
    `below` or more.
    """
    while position.empty and (easiest := _easiest(position, below)):
        yield easiest
        position.apply(easiest[1])


def _easiest(position: Position, below: float) -> tuple[float, Deduction] | None:
    best = None
    for least, technique in TECHNIQUES:
        if least >= below:
            break
        if deduction := next(technique(position), None):
            rating = round(least + deduction.extra, 1)
            if rating < below:
                best, below = (rating, deduction), rating
    return best


def beyond_singles(
    givens: Sequence[int], below: float, clock: Clock
) -> tuple[list[tuple[float, str]], bool]:
    """The ratings and techniques of the steps that singles leave, and whether they finish it.

    Singles are placed many at a time, so this is far quicker than `deductions`. Their order
    can differ, and so now and then can the steps.
    """
    search = exact_cover(isqrt(len(givens)))
    state, singles = search.forced(search.state(givens))
    digits = list(givens)
    for cell, digit in singles:
        digits[cell] = digit
    if all(digits):
        return [], True
    position, used = Position(digits, NO_WORDING), []
    while position.empty and (easiest := _easiest(position, below)):
        clock.check()
        rating, deduction = easiest
        used.append((rating, deduction.technique))
        position.apply(deduction)
        for candidate in deduction.eliminations:
            state &= ~search.bits[candidate]
        if deduction.placement:
            state &= search.left_by[deduction.placement]
        state, singles = search.forced(state)
        for single in singles:
            position.place(*single)
    return used, not position.empty


def explain(puzzle: object, *, language: str | None = None) -> tuple[Step, ...]:
    """Every step from the givens to the solution, which must be the only one.

    The sentences are in `language`, or else in that of a Puzzle.
    """
    board = read_board(puzzle)
    solve(board)
    say = wording(getattr(puzzle, "language", None) if language is None else read_code(language))
    position = Position(board.digits, say)
    return tuple(
        Step(
            rating,
            deduction,
            board.digits,
            tuple(position.digits),
            tuple(position.options),
            say(deduction.technique),
        )
        for rating, deduction in deductions(position)
    )


def grade(puzzle: object) -> Grade:
    """How hard it is for a person."""
    board = read_board(puzzle)
    solve(board)
    return grade_unique(board.digits)


def grade_unique(givens: Sequence[int], clock: Clock | None = None) -> Grade:
    """The grade of givens that are known to have one solution."""
    used = []
    for rating, deduction in deductions(Position(givens, NO_WORDING)):
        used.append((rating, deduction.technique))
        if clock:
            clock.check()
    return grade_of(used)


def grade_of(used: Iterable[tuple[float, str]]) -> Grade:
    """From each step's rating and technique."""
    ranked = sorted(used, key=lambda step: step[0])
    rating, technique = ranked[-1] if ranked else (0.0, "Solved")
    counts = Counter(name for _, name in ranked)
    return Grade(rating, difficulty_of(rating), technique, tuple(counts.items()))


def difficulty_of(rating: float) -> str:
    return next(name for name, ceiling in DIFFICULTIES.items() if rating < ceiling)
