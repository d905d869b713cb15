"""Solving and counting, as exact cover inside one big integer.

Each constraint (a cell takes one digit; a unit takes a digit once) is a field with a bit for
each candidate that would meet it, under a guard bit that is set while it is unmet. Subtracting 1
from every field at once borrows the guard of just the empty ones, and `x & (x - 1)` drops a bit
from each, so a few operations find every dead end, single and pair on the grid.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from math import isqrt

from ws_widget.core.budget import Clock
from ws_widget.core.errors import Impossible, PuzzleError, quoted, whole_number
from ws_widget.core.grid import cell_name
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.geometry import geometry, mask_of
from ws_widget.sudoku.picture import inks

# How many candidates are weighed before each guess; more cost more time than they save.
_CHOICES_WEIGHED = 4


class ExactCover:
    """The search for one size of grid. Its tables are indexed by a bit's `bit_length()`."""

    def __init__(self, size: int) -> None:
        shape = geometry(size)
        fields = [[(cell, digit) for digit in shape.digits] for cell in shape.cells]
        fields += [
            [(c, digit) for c in unit.cells] for unit in shape.units for digit in shape.digits
        ]
        width = size + 1
        self.size = size
        self.start = (1 << width * len(fields)) - 1
        self.guards = mask_of(range(size, width * len(fields), width))
        self.candidate = [(0, 0)] + [each for field in fields for each in (*field, (0, 0))]
        self.bits = {each: 0 for field in fields for each in field}
        for number, field in enumerate(fields):
            for offset, each in enumerate(field):
                self.bits[each] |= 1 << number * width + offset
        self.left_by = dict.fromkeys(self.bits, self.start)
        for number, field in enumerate(fields):
            met = sum(self.bits[each] for each in field) | 1 << number * width + size
            for each in field:
                self.left_by[each] &= ~met
        self.left_by_bit = [self.left_by.get(each, 0) for each in self.candidate]

    def state(self, digits: Sequence[int]) -> int:
        """The grid with `digits` placed, which must not clash."""
        state = self.start
        for each in enumerate(digits):
            if each[1]:
                state &= self.left_by[each]
        return state

    def search(self, state: int, clock: Clock | None = None) -> Iterator[list[int]]:
        """The bits chosen for each solution. The list is reused, so read it at once."""
        size, guards, left_by = self.size, self.guards, self.left_by_bit
        chosen: list[int] = []
        untried = [(state, 0)]
        troubled = 0
        while untried:
            state, depth = untried.pop()
            del chosen[depth:]
            if clock:
                clock.check()
            while unmet := state & guards:
                ones = unmet >> size
                less = state - ones
                if (alive := less & guards) != unmet:
                    troubled |= unmet ^ alive
                    break
                rest = state & less
                less = rest - ones
                if lone := unmet ^ (less & guards):
                    singles = state & (lone - (lone >> size))
                else:
                    guess = self._guess(state, rest & less, unmet, troubled)
                    untried.append((state ^ self.bits[self.candidate[guess]], len(chosen)))
                    singles = 1 << guess - 1
                while singles:
                    bit = singles.bit_length()
                    chosen.append(bit)
                    left = left_by[bit]
                    state &= left
                    singles &= left
            else:
                yield chosen

    def _guess(self, state: int, rest: int, unmet: int, troubled: int) -> int:
        """A candidate of a tightest constraint that rules out many others of those.

        Constraints that have caused a dead end before come first, which halves the guesses.
        """
        ones = unmet >> self.size
        while not (tight := unmet ^ ((less := rest - ones) & unmet)):
            rest &= less
        first = tight & troubled or tight
        options = state & (tight - (tight >> self.size))
        remaining = state & (first - (first >> self.size))
        best, fewest = 0, state.bit_length()
        for _ in range(_CHOICES_WEIGHED):
            if not remaining:
                break
            bit = remaining.bit_length()
            left = self.left_by_bit[bit]
            remaining &= left
            if (count := (options & left).bit_count()) < fewest:
                best, fewest = bit, count
        return best

    def forced(self, state: int) -> tuple[int, list[tuple[int, int]]]:
        """The state once every single is placed, and those singles. It stops at a dead end."""
        size, guards, placed = self.size, self.guards, []
        while unmet := state & guards:
            ones = unmet >> size
            less = state - ones
            lone = unmet ^ ((state & less) - ones & guards)
            if less & guards != unmet or not lone:
                break
            singles = state & (lone - (lone >> size))
            while singles:
                bit = singles.bit_length()
                placed.append(self.candidate[bit])
                state &= self.left_by_bit[bit]
                singles &= state
        return state, placed

    def count(self, state: int, limit: int, clock: Clock | None = None) -> int:
        return sum(1 for _ in zip(range(limit), self.search(state, clock), strict=False))

    def solutions(
        self, digits: Sequence[int], clock: Clock | None = None
    ) -> Iterator[tuple[int, ...]]:
        filled = list(digits)
        for chosen in self.search(self.state(digits), clock):
            for bit in chosen:
                cell, filled[cell] = self.candidate[bit]
            yield tuple(filled)


@cache
def exact_cover(size: int) -> ExactCover:
    return ExactCover(size)


def solve(puzzle: object, *, unique: bool = True) -> Board:
    """The solution. Raises Impossible if there is none, and PuzzleError if there are several.

    With `unique=False` the first solution found is returned, whether or not there are others.
    """
    if not isinstance(unique, bool):
        raise PuzzleError(f"unique must be True or False, not {quoted(unique)}.")
    board = read_board(puzzle)
    board.check()
    found = list(islice(exact_cover(board.size).solutions(board.digits), 2 if unique else 1))
    if not found:
        raise Impossible(
            "This Sudoku has no solution, though no two givens clash. Check them for a slip."
        )
    if len(found) > 1:
        raise PuzzleError(_ambiguity(*found))
    return Board(found[0], tuple(inks(board.geometry, board.digits)))


def count_solutions(puzzle: object, limit: int = 2) -> int:
    """How many solutions there are, counting no further than `limit`."""
    limit = whole_number("limit", limit, 1)
    board = read_board(puzzle)
    board.check()
    search = exact_cover(board.size)
    return search.count(search.state(board.digits), limit)


def _ambiguity(one: Sequence[int], other: Sequence[int]) -> str:
    index = next(index for index, digit in enumerate(one) if digit != other[index])
    low, high = sorted((one[index], other[index]))
    return (
        f"This Sudoku has several solutions: {cell_name(divmod(index, isqrt(len(one))))} can be "
        f"{low} or {high}. Add givens, or call solve(..., unique=False) for any one solution."
    )
