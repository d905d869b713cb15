"""The rules of play, which js/kinds/sudoku/rules.ts repeats; one set of fixtures pins both."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import read_cell
from ws_widget.core.puzzle import Move
from ws_widget.core.records import checked, items, required
from ws_widget.core.scene import Mark
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.picture import candidates_in, pencil
from ws_widget.sudoku.position import Position


class Paper:
    """A player's digits and pencil marks, the latter as a mask of digits for each cell.

    `notes` are written by hand. With `auto` on, a cell shows instead every digit that no peer
    holds, less those `struck`. Switching between the two loses neither.
    """

    def __init__(self, givens: Board, solution: Board) -> None:
        self.shape = givens.geometry
        self.givens, self.solution = givens.digits, solution.digits
        self.digits = list(givens.digits)
        self.notes = [0] * len(self.digits)
        self.struck = [0] * len(self.digits)
        self.auto = False

    @property
    def solved(self) -> bool:
        return tuple(self.digits) == self.solution

    def shown(self) -> list[int]:
        if self.auto:
            legal = Position(self.digits).options
            return [options & ~struck for options, struck in zip(legal, self.struck, strict=True)]
        return [0 if digit else notes for digit, notes in zip(self.digits, self.notes, strict=True)]

    def pencil_marks(self) -> list[Mark]:
        return pencil(self.shape, candidates_in(self.shown(), self.shape.cells))

    def make(self, move: Move) -> None:
        kind = required(checked("move", move, dict), "type", str)
        if kind == "enter":
            self._enter(self._cell(move), self._digit(move))
        elif kind == "erase":
            self._erase(self._cell(move))
        elif kind == "note":
            self._note(self._cell(move), self._digit(move))
        elif kind == "strike":
            named = items(move, "candidates", dict)
            self._strike([(self._cell(each), self._digit(each)) for each in named])
        elif kind == "auto":
            self.auto = required(move, "on", bool)
        else:
            raise PuzzleError(f"Sudoku has no move of type {quoted(kind)}.")

    def _enter(self, cell: int, digit: int) -> None:
        if self.givens[cell] or self.solved:
            return
        self.digits[cell] = digit
        # A digit that clashes is a slip, and should not cost the player their notes.
        if all(self.digits[peer] != digit for peer in self.shape.peers[cell]):
            for peer in self.shape.peers[cell]:
                self.notes[peer] &= ~(1 << digit)

    def _erase(self, cell: int) -> None:
        if self.givens[cell] or self.solved:
            return
        if self.digits[cell]:
            self.digits[cell] = 0
        else:
            (self.struck if self.auto else self.notes)[cell] = 0

    def _note(self, cell: int, digit: int) -> None:
        if self.digits[cell]:
            return
        if not self.auto:
            self.notes[cell] ^= 1 << digit
        elif all(self.digits[peer] != digit for peer in self.shape.peers[cell]):
            self.struck[cell] ^= 1 << digit

    def _strike(self, candidates: Sequence[tuple[int, int]]) -> None:
        for cell, digit in candidates:
            if not self.digits[cell]:
                self.struck[cell] |= 1 << digit
                self.notes[cell] &= ~(1 << digit)

    def _cell(self, move: Move) -> int:
        size = self.shape.size
        row, column = read_cell(required(move, "cell", list), size, size)
        return row * size + column

    def _digit(self, move: Move) -> int:
        return whole_number("The digit", required(move, "digit", int), 1, self.shape.size)


def read_move(size: int, details: Sequence[Any]) -> Move:
    """(cell, digit) or (row, column, digit); a digit of 0 or None erases."""
    if len(details) not in (2, 3):
        raise PuzzleError(
            "A Sudoku move is a cell and a digit, such as play((0, 2), 4); 0 erases the cell."
        )
    *place, digit = details
    row, column = read_cell(place[0] if len(place) == 1 else place, size, size)
    digit = whole_number("The digit", 0 if digit is None else digit, 0, size)
    if not digit:
        return {"type": "erase", "cell": [row, column]}
    return {"type": "enter", "cell": [row, column], "digit": digit}
