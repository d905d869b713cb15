"""Setting puzzles: fill a grid, empty it while one solution remains, and check its grade."""

from __future__ import annotations

from collections.abc import Iterable
from math import isqrt
from random import Random
from typing import TypeVar

from ws_widget.core.budget import Clock, dice
from ws_widget.core.errors import Impossible, PuzzleError, listed, quoted, whole_number
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.geometry import BOX_SHAPES, geometry
from ws_widget.sudoku.position import Position
from ws_widget.sudoku.puzzle import Puzzle
from ws_widget.sudoku.reasoning import DIFFICULTIES, deductions, difficulty_of
from ws_widget.sudoku.solver import cover

T = TypeVar("T")

SYMMETRIES = ("rotational", "mirror", "diagonal", "none")

# An easy puzzle keeps this share of its cells, so that there is always plenty to see.
_EASY_GIVENS = 0.44
# Past this rating come the techniques that feel like guessing.
_HARDEST_SET = 7.5


def generate(
    difficulty: str | None = None,
    *,
    size: int = 9,
    symmetry: str = "rotational",
    seed: int | None = None,
    time_limit: float = 30,
    title: str = "",
    author: str = "",
) -> Puzzle:
    """A puzzle with one solution that grades as `difficulty`: easy, medium, hard or expert.

    The default is medium for 9×9, and easy for the children's sizes, 4 and 6.
    """
    if (size := whole_number("size", size, 1)) not in BOX_SHAPES:
        raise PuzzleError(f"size must be 4, 6 or 9, not {size}.")
    if difficulty is None:
        difficulty = "medium" if size == 9 else "easy"
    difficulty = _choice("difficulty", difficulty, tuple(DIFFICULTIES))
    symmetry = _choice("symmetry", symmetry, SYMMETRIES)
    clock = Clock(time_limit, f"setting a {size}×{size} Sudoku that is {difficulty}")
    if size == 4 and difficulty != "easy":
        raise Impossible(f"A 4×4 Sudoku is always easy. For a {difficulty} one, use size 6 or 9.")
    random, orbits = dice(seed, difficulty, symmetry), _orbits(size, symmetry)
    fewest = round(_EASY_GIVENS * size * size) if difficulty == "easy" else 0
    while True:
        givens = _emptied(_filled(size, random), _shuffled(orbits, random), fewest)
        if _grades_as(givens, difficulty):
            return Puzzle(Board(givens), title=title, author=author)
        clock.check()


def _choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    if isinstance(value, str) and value.lower() in choices:
        return value.lower()
    names = listed(map(repr, choices)).replace(" and ", " or ")
    raise PuzzleError(f"{name} must be {names}, not {quoted(value)}.")


def _orbits(size: int, symmetry: str) -> list[tuple[int, ...]]:
    """The groups of cells that are given or left empty together."""
    orbits = set()
    for cell in range(size * size):
        row, column = divmod(cell, size)
        twins = {
            "rotational": size * size - 1 - cell,
            "mirror": row * size + size - 1 - column,
            "diagonal": column * size + row,
        }
        orbits.add(tuple(sorted({cell, twins.get(symmetry, cell)})))
    return sorted(orbits)


def _shuffled(values: Iterable[T], random: Random) -> list[T]:
    # Of Random's methods, only random() is promised to stay the same between Python versions.
    return sorted(values, key=lambda _: random.random())


def _filled(size: int, random: Random) -> tuple[int, ...]:
    """Each cell in turn takes a random digit, of those that leave a solution."""
    shape, search = geometry(size), cover(size)
    digits, state = [0] * size * size, search.start
    known = next(search.solutions(digits))
    for cell in _shuffled(shape.cells, random):
        for digit in _shuffled(shape.digits, random):
            digits[cell] = digit
            if digit == known[cell]:
                break
            if state & search.bits[cell, digit] and (other := next(search.solutions(digits), None)):
                known = other
                break
        state &= search.left_by[cell, digits[cell]]
    return known


def _emptied(
    solution: tuple[int, ...], orbits: list[tuple[int, ...]], fewest: int
) -> tuple[int, ...]:
    search = cover(isqrt(len(solution)))
    givens = solution
    for orbit in orbits:
        fewer = tuple([0 if cell in orbit else digit for cell, digit in enumerate(givens)])
        if len(fewer) - fewer.count(0) < fewest:
            continue
        # Any second solution must differ from the first in a cell that was just emptied.
        state = search.state(fewer)
        others = (search.search(state ^ search.bits[cell, solution[cell]]) for cell in orbit)
        if all(next(other, None) is None for other in others):
            givens = fewer
    return givens


def _grades_as(givens: tuple[int, ...], difficulty: str) -> bool:
    position = Position(givens)
    below = min(DIFFICULTIES[difficulty], _HARDEST_SET)
    rating = max((rating for rating, _ in deductions(position, below)), default=0.0)
    return not position.empty and difficulty_of(rating) == difficulty
