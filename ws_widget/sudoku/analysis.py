"""What a setter wants to know of any givens: their solutions, and which digits matter."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from ws_widget.core.budget import Clock, to_the_end
from ws_widget.core.errors import GaveUp, plural
from ws_widget.core.grid import Cell
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.picture import Candidate
from ws_widget.sudoku.reasoning import Grade, grade_unique
from ws_widget.sudoku.solver import exact_cover

MOST_COUNTED = 1000


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """`solutions` is counted up to 1,000. Each other field is empty where it does not apply."""

    solutions: int
    clashes: tuple[Cell, ...] = ()
    suspects: tuple[Cell, ...] = ()
    """With no solution and no clash: the givens without any one of which there is one."""
    candidates: dict[Cell, tuple[int, ...]] = field(default_factory=dict)
    """For each empty cell, the digits that it has in some solution."""
    suggestion: tuple[Cell, int] | None = None
    """With several solutions: a given that leaves one, or else one that leaves few."""
    suggestion_is_enough: bool = False
    redundant: tuple[Cell, ...] = ()
    """With one solution: the givens, any one of which could go."""
    grade: Grade | None = None
    """With one solution, unless grading ran out of time."""

    @property
    def open_cells(self) -> tuple[Cell, ...]:
        """The cells that solutions differ in."""
        return tuple(cell for cell, digits in self.candidates.items() if len(digits) > 1)

    def __str__(self) -> str:
        if self.solutions == 0:
            return "No solution: givens clash." if self.clashes else "No solution."
        if self.solutions == 1:
            return f"One solution: {self.grade}." if self.grade else "One solution."
        more = " or more" if self.solutions == MOST_COUNTED else ""
        return f"{self.solutions:,}{more} solutions; {plural(len(self.open_cells), 'cell')} open."

    def __repr__(self) -> str:
        return f"<Analysis: {self}>"


def analyse(givens: object, *, time_limit: float = 30) -> Analysis:
    """Takes any spelling that `solve` reads. Clashing or too few givens are no error."""
    board, clock = read_board(givens), Clock(time_limit, "analysing the givens")
    found = to_the_end(ungraded(board, clock))
    if found.solutions == 1:
        with suppress(GaveUp):
            return replace(found, grade=grade_unique(board.digits, clock))
    return found


def ungraded(board: Board, clock: Clock) -> Generator[None, None, Analysis]:
    """All but the grade, which can take far longer than the rest. It pauses after each search."""
    shape, search = board.geometry, exact_cover(board.size)
    if clashes := board.clashes():
        cells = sorted({cell for group in clashes for cell in group})
        return Analysis(solutions=0, clashes=tuple(map(shape.cell, cells)))
    found = []
    for solution in islice(search.solutions(board.digits, clock), MOST_COUNTED):
        found.append(solution)
        yield
    if not found:
        return Analysis(solutions=0, suspects=(yield from _removable(board, 1, clock)))
    tally = yield from _tally(board, found, clock)
    candidates = {
        shape.cell(cell): tuple(digit for digit in shape.digits if tally[cell, digit])
        for cell in shape.cells
        if not board.digits[cell]
    }
    if len(found) > 1:
        cell, digit = _rarest(board, tally)
        return Analysis(
            solutions=len(found),
            candidates=candidates,
            suggestion=(shape.cell(cell), digit),
            suggestion_is_enough=tally[cell, digit] == 1,
        )
    redundant = yield from _removable(board, 2, clock)
    return Analysis(solutions=1, candidates=candidates, redundant=redundant)


def _removable(board: Board, limit: int, clock: Clock) -> Generator[None, None, tuple[Cell, ...]]:
    """The givens without which one solution is found, when up to `limit` are looked for."""
    search, digits, cells = exact_cover(board.size), board.digits, []
    for cell in filter(digits.__getitem__, board.geometry.cells):
        without = search.state((*digits[:cell], 0, *digits[cell + 1 :]))
        if search.count(without, limit, clock) == 1:
            cells.append(board.geometry.cell(cell))
        yield
    return tuple(cells)


def _tally(
    board: Board, found: list[tuple[int, ...]], clock: Clock
) -> Generator[None, None, Counter[Candidate]]:
    """In how many solutions each candidate stands: exact up to 1, and a sample above that."""
    search, digits = exact_cover(board.size), board.digits
    tally: Counter[Candidate] = Counter()
    for solution in found:
        tally.update(enumerate(solution))
        yield
    if len(found) < MOST_COUNTED:
        return tally
    state, seen = search.state(digits), set(found)
    for (cell, digit), bits in search.bits.items():
        if state & bits and tally[cell, digit] < 2:
            more = search.solutions((*digits[:cell], digit, *digits[cell + 1 :]), clock)
            for solution in set(islice(more, 2)) - seen:
                seen.add(solution)
                tally.update(enumerate(solution))
            yield
    return tally


def _rarest(board: Board, tally: Counter[Candidate]) -> Candidate:
    """Among those as rare, the one that leaves the fewest candidates."""
    search = exact_cover(board.size)
    state, fewest = search.state(board.digits), min(tally.values())
    rare = sorted(each for each, count in tally.items() if count == fewest)
    return min(rare, key=lambda each: search.forced(state & search.left_by[each])[0].bit_count())
