"""Setting puzzles: propose givens that have one solution, until some grade as asked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, count
from math import inf, isqrt
from operator import and_
from random import Random
from typing import TypeVar

from ws_widget.core.budget import Clock, seeded_rng
from ws_widget.core.errors import GaveUp, Impossible, PuzzleError
from ws_widget.core.grid import cell_name
from ws_widget.files.dictionaries import Source
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.design import Design, read_banned, read_size
from ws_widget.sudoku.geometry import geometry
from ws_widget.sudoku.pattern import orbits, read_pattern, why_never_unique
from ws_widget.sudoku.position import NO_WORDING, Position
from ws_widget.sudoku.puzzle import Draft, Puzzle
from ws_widget.sudoku.reasoning import (
    DIFFICULTIES,
    beyond_singles,
    deductions,
    grade_of,
    grade_unique,
)
from ws_widget.sudoku.solver import exact_cover
from ws_widget.sudoku.techniques import RATINGS

T = TypeVar("T")
Digits = tuple[int, ...]
Orbit = tuple[int, ...]

# An easy puzzle keeps this share of its cells, so that there is always plenty to see.
_EASY_GIVENS = 0.44
# Past this rating come the techniques that feel like guessing.
_HARDEST_SET = 7.5
_HARDEST_SINGLE = RATINGS["Naked single"][1]
_COMPLEMENTS_AT_SIX = {
    "Hidden triple": "Naked triple",
    "Naked quad": "Hidden pair",
    "Hidden quad": "Naked pair",
    "Jellyfish": "X-Wing",
}
_SOLUTIONS_COUNTED = 12
_CHANGES_BEFORE_RESTART = 1500
_FAR_TOO_MANY = 500  # solutions
_FAR_CHANGES_A_SECOND = 50  # of the time limit: about a twentieth of it
_RELABELLINGS = 200
_EMPTYINGS = 24
_TRIES_AT_FEWEST = 50


def generate(
    difficulty: str | None = None,
    *,
    size: int = 9,
    symmetry: str = "rotational",
    technique: str | None = None,
    pattern: object = None,
    givens: object = None,
    banned: Source = (),
    language: str | None = None,
    seed: int | None = None,
    time_limit: float = 30,
    title: str = "",
    author: str = "",
) -> Puzzle:
    """A puzzle with one solution that grades as `difficulty`: easy, medium, hard or expert.

    `technique` names its hardest step. `pattern` is text art of the cells to give, and `givens`
    holds digits to keep; either brings its own size. With none of these three, the
    default is medium for 9×9, and easy for the children's sizes, 4 and 6. No number in
    `banned` reads across or down the solution.
    """
    board, cells = _read_layout(read_size(size), pattern, givens)
    shape = board.geometry
    locked = tuple(shape.cell(cell) for cell in shape.cells if board.digits[cell])
    design = Design(
        tuple(map(shape.cell, cells)), locked, symmetry, difficulty, technique, read_banned(banned)
    )
    attempts = complete(Draft(board, title, author, language, design), seed, time_limit)
    found = next(filter(None, attempts))
    return Puzzle(found, title=title, author=author, language=language)


def complete(draft: Draft, seed: int | None, time_limit: float) -> Iterator[Board | None]:
    """None for each attempt that fails, so that a caller can pause, and then the givens."""
    design, size, shape = draft.design, draft.size, draft.givens.geometry
    locked = set(map(shape.index, design.locked))
    kept = tuple([digit * (cell in locked) for cell, digit in enumerate(draft.givens.digits)])
    cells = set(map(shape.index, design.pattern))
    goal = _Goal(design.difficulty, design.technique)
    if not (design.difficulty or design.technique or cells or locked):
        goal = _Goal("medium" if size == 9 else "easy", None)
    clock = Clock(
        time_limit,
        f"setting a {size}×{size} Sudoku{goal}{' on this pattern' if cells else ''}",
        f"Mark {'other' if str(goal) else 'more'} cells, or raise time_limit."
        if cells
        else "Raise time_limit.",
    )
    rng = seeded_rng(seed, goal.technique or goal.difficulty, design.symmetry)
    goal.check(kept, clock)
    numbers = _banned_numbers(design.banned, kept)
    if not cells:
        proposals = _by_emptying(kept, orbits(size, design.symmetry), goal, rng, clock)
    elif reason := why_never_unique(size, cells | locked):
        raise Impossible(reason)
    else:
        proposals = _on_pattern(kept, cells | locked, rng, clock, time_limit)
    for proposal in proposals:
        if proposal and goal.is_met(proposal, clock):
            clean = _without_numbers(proposal, numbers, kept, rng)
            if clean and (clean is proposal or goal.is_met(clean, clock)):
                yield Board(clean)
                return
        clock.check()
        yield None
    raise Impossible(
        f"Every way to fill this pattern was tried, and none gives a Sudoku{goal} with one "
        "solution. Mark other cells, or keep fewer digits."
    )


def _read_layout(size: int, pattern: object, givens: object) -> tuple[Board, Set[int]]:
    """The digits to keep, and the cells to give."""
    drawn, cells = (None, frozenset[int]()) if pattern is None else read_pattern(pattern)
    board = None if givens is None else read_board(givens)
    sizes = {"size": size != 9 and size, "pattern": drawn, "givens": board.size if board else None}
    stated = {name: each for name, each in sizes.items() if each}
    if len(set(stated.values())) > 1:
        each = ", ".join(f"{name} is {n}×{n}" for name, n in stated.items())
        raise PuzzleError(f"The sizes differ: {each}. Make them the same.")
    return board or Board((0,) * next(iter(stated.values()), size) ** 2), cells


@dataclass(frozen=True)
class _Goal:
    """The grade that is wanted. Either part may be left open."""

    difficulty: str | None
    technique: str | None

    def __str__(self) -> str:
        if self.technique:
            return f" whose hardest step is {self.technique}"
        return f" that is {self.difficulty}" if self.difficulty else ""

    @property
    def below(self) -> float:
        """No step may rate this much."""
        most = RATINGS[self.technique][1] + 0.05 if self.technique else _HARDEST_SET
        return min(most, DIFFICULTIES[self.difficulty]) if self.difficulty else most

    def check(self, kept: Digits, clock: Clock) -> None:
        """Raise Impossible where that is quickly proved."""
        size = isqrt(len(kept))
        is_easy = not self.technique or RATINGS[self.technique][0] < DIFFICULTIES["easy"]
        if size == 4 and not (is_easy and self.difficulty in (None, "easy")):
            raise Impossible(f"A 4×4 Sudoku is always easy. For one{self}, use size 6 or 9.")
        if size == 6 and (easier := _COMPLEMENTS_AT_SIX.get(self.technique or "")):
            raise Impossible(
                f"In a 6×6 Sudoku, wherever {self.technique} applies, {easier} or an easier step "
                "does too. Use size 9."
            )
        if not any(kept):
            return
        Board(kept).check()
        search = exact_cover(size)
        found = search.count(search.state(kept), 2, clock)
        if not found:
            raise Impossible("The digits to keep have no solution, though none clash. Change one.")
        if found == 1:
            # More givens make a puzzle no harder.
            grade = grade_unique(kept, clock)
            if self.technique:
                is_too_easy = grade.rating < RATINGS[self.technique][0]
            else:
                is_too_easy = (
                    DIFFICULTIES[grade.difficulty] < DIFFICULTIES[self.difficulty or "easy"]
                )
            if is_too_easy:
                raise Impossible(
                    f"The digits to keep already make a puzzle: {grade}. For one{self}, keep fewer."
                )

    def is_met(self, givens: Digits, clock: Clock) -> bool:
        if self.technique and self.closeness(givens, clock) < 2:
            return False
        position = Position(givens, NO_WORDING)
        grade = grade_of((r, step.technique) for r, step in deductions(position, self.below))
        return (
            not position.empty
            and self.difficulty in (None, grade.difficulty)
            and self.technique in (None, grade.technique)
        )

    def closeness(self, givens: Digits, clock: Clock) -> int:
        """0: it does not use the technique; 1: it does, but needs a harder one too; 2: none."""
        if self.below < _HARDEST_SINGLE + 0.1:
            position = Position(givens, NO_WORDING)
            used = [(r, step.technique) for r, step in deductions(position, self.below)]
            solved = not position.empty
        else:
            used, solved = beyond_singles(givens, self.below, clock)
        if solved and grade_of(used).technique == self.technique:
            return 2
        # Any grid comes down to full houses, given digits enough.
        return int(self.technique in ("Full house", *(name for _, name in used)))


def _by_emptying(
    kept: Digits, groups: Sequence[Orbit], goal: _Goal, rng: Random, clock: Clock
) -> Iterator[Digits | None]:
    """Fill a grid and empty it while one solution remains. For a technique, put some back."""
    free = [orbit for orbit in groups if not any(kept[cell] for cell in orbit)]
    fewest = round(_EASY_GIVENS * len(kept)) if goal.difficulty == "easy" else 0
    for attempt in count():
        if any(kept) and attempt > _TRIES_AT_FEWEST:
            # The digits to keep may be too hard a start, until others join them.
            fewest = round(rng.random() * len(kept) * 0.6)
        solution = _filled(kept, rng)
        givens = _emptied(solution, _shuffled(free, rng), fewest)
        if goal.technique:
            # Emptying a grid again costs less than filling another.
            for _ in range(_EMPTYINGS):
                yield from _eased(givens, solution, _shuffled(free, rng), goal, clock)
                givens = _emptied(solution, _shuffled(free, rng), fewest)
                yield None
        yield givens


def _eased(
    givens: Digits, solution: Digits, free: Sequence[Orbit], goal: _Goal, clock: Clock
) -> Iterator[Digits]:
    """Givens are added that leave the technique in use, until nothing harder is."""
    closeness = goal.closeness(givens, clock)
    for orbit in free:
        if closeness == 1 and not givens[orbit[0]]:
            more = tuple([solution[c] if c in orbit else digit for c, digit in enumerate(givens)])
            if closer := goal.closeness(more, clock):
                givens, closeness = more, closer
    if closeness == 2:
        yield givens


def _on_pattern(
    kept: Digits, cells: Set[int], rng: Random, clock: Clock, seconds: float
) -> Iterator[Digits | None]:
    """Fillings that have one solution. It ends only once all are tried.

    Few hopeless patterns can be proved so, but in most the search never comes near one solution.
    """
    size = isqrt(len(kept))
    search, free = exact_cover(size), [cell for cell in sorted(cells) if not kept[cell]]
    if size == 4 or len(free) <= 3:
        yield from _every_filling(kept, free, rng, clock)
        return
    least, is_far, best = inf, True, kept
    for changes, (givens, cost) in enumerate(_changing(kept, free, rng, clock)):
        yield givens if cost == 1 else None
        if is_far and cost < least:
            least, best = cost, givens
            is_far = search.count(search.state(best), _FAR_TOO_MANY, clock) == _FAR_TOO_MANY
        if is_far and changes >= _FAR_CHANGES_A_SECOND * seconds:
            raise GaveUp(_too_open(best, changes))


def _changing(
    kept: Digits, free: Sequence[int], rng: Random, clock: Clock
) -> Iterator[tuple[Digits, float]]:
    """Change one given at a time, towards fewer solutions. An unchanged grid costs infinity."""
    size = isqrt(len(kept))
    search = exact_cover(size)
    while True:
        solution = _filled(kept, rng)
        givens = [digit if cell in free else kept[cell] for cell, digit in enumerate(solution)]
        for turn in range(_CHANGES_BEFORE_RESTART):
            cell = free[int(rng.random() * len(free))]
            old, givens[cell] = givens[cell], 0
            state = search.state(givens)
            costs = {
                digit: cost
                for digit in geometry(size).digits
                if state & search.bits[cell, digit]
                and (cost := _ambiguity(size, state & search.left_by[cell, digit], clock))
            }
            # Chance lets it climb out of a grid that no one change improves.
            givens[cell] = min(costs, key=lambda d: costs[d] * (1 + 3 * rng.random() ** 4))
            yield tuple(givens), costs[givens[cell]] if givens[cell] != old or not turn else inf


def _too_open(givens: Digits, tried: int) -> str:
    position = Position(givens, NO_WORDING)
    shape = position.shape
    loosest = max(shape.cells, key=lambda cell: position.options[cell].bit_count())
    return (
        f"This pattern leaves too much open: of {tried:,} ways to fill it, the best still had "
        f"{_FAR_TOO_MANY} solutions or more. Mark more cells where it is emptiest, such as "
        f"{cell_name(shape.cell(loosest))}. A higher time_limit tries more ways."
    )


def _ambiguity(size: int, state: int, clock: Clock) -> int:
    """The number of solutions; where they are too many to count, more for each candidate left."""
    search = exact_cover(size)
    state, _ = search.forced(state)
    found = search.count(state, _SOLUTIONS_COUNTED, clock)
    return found if found < _SOLUTIONS_COUNTED else found + state.bit_count() ** 4


def _every_filling(
    givens: Digits, free: Sequence[int], rng: Random, clock: Clock
) -> Iterator[Digits]:
    search = exact_cover(isqrt(len(givens)))
    state = search.state(givens)
    found = search.count(state, 2, clock)
    if not free:
        yield from [givens] * (found == 1)
    elif found:
        cell = free[0]
        for digit in _shuffled(geometry(search.size).digits, rng):
            if state & search.bits[cell, digit]:
                more = (*givens[:cell], digit, *givens[cell + 1 :])
                yield from _every_filling(more, free[1:], rng, clock)


def _shuffled(values: Iterable[T], rng: Random) -> list[T]:
    # Of Random's methods, only random() is promised to stay the same between Python versions.
    return sorted(values, key=lambda _: rng.random())


def _filled(kept: Digits, rng: Random) -> Digits:
    """Each empty cell in turn takes a random digit, of those that leave a solution."""
    size = isqrt(len(kept))
    shape, search = geometry(size), exact_cover(size)
    digits, state = list(kept), search.state(kept)
    known = next(search.solutions(digits))
    for cell in _shuffled((cell for cell in shape.cells if not kept[cell]), rng):
        for digit in _shuffled(shape.digits, rng):
            digits[cell] = digit
            if digit == known[cell]:
                break
            if state & search.bits[cell, digit] and (other := next(search.solutions(digits), None)):
                known = other
                break
        state &= search.left_by[cell, digits[cell]]
    return known


def _emptied(solution: Digits, free: Sequence[Orbit], fewest: int) -> Digits:
    """Each of the `free` orbits in turn is emptied, if one solution remains."""
    search = exact_cover(isqrt(len(solution)))
    givens, loose = list(solution), {cell for orbit in free for cell in orbit}
    staying = search.state([digit * (cell not in loose) for cell, digit in enumerate(solution)])
    states = [reduce(and_, (search.left_by[c, solution[c]] for c in orbit)) for orbit in free]
    later = list(accumulate(reversed(states), and_, initial=search.start))[-2::-1]
    for orbit, own, rest in zip(free, states, later, strict=True):
        # Any second solution must differ from the first in a cell that was just emptied.
        state = staying & rest
        others = (search.search(state ^ search.bits[cell, solution[cell]]) for cell in orbit)
        has_room = len(givens) - givens.count(0) - len(orbit) >= fewest
        if has_room and all(next(other, None) is None for other in others):
            for cell in orbit:
                givens[cell] = 0
        else:
            staying &= own
    return tuple(givens)


def _banned_numbers(banned: Iterable[str], kept: Digits) -> list[str]:
    """The entries that digits could spell. A Sudoku shows no other word."""
    digits = set(map(str, geometry(isqrt(len(kept))).digits))
    numbers = [entry for entry in banned if digits.issuperset(entry)]
    for number in numbers:
        if len(number) == 1 or _spells(kept, [number]):
            raise Impossible(f"This Sudoku must show {number}, which is banned. Allow it.")
    return numbers


def _spells(digits: Digits, numbers: Sequence[str]) -> bool:
    lines = geometry(isqrt(len(digits))).lines
    text = " ".join("".join(str(digits[cell]) for cell in line.cells) for line in lines)
    return any(number in text for number in numbers)


def _without_numbers(
    givens: Digits, numbers: Sequence[str], kept: Digits, rng: Random
) -> Digits | None:
    """The same puzzle, with digits swapped if need be so that its solution spells no number."""
    search = exact_cover(isqrt(len(givens)))
    solution = next(search.solutions(givens))
    if not _spells(solution, numbers):
        return givens
    free = sorted(set(solution) - set(kept))
    for _ in range(_RELABELLINGS):
        new = dict(zip(free, _shuffled(free, rng), strict=True))
        if not _spells(tuple([new.get(digit, digit) for digit in solution]), numbers):
            return tuple([new.get(digit, digit) for digit in givens])
    return None
