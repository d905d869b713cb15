"""Ways to solve Sudoku. A `#:` comment is the pseudocode that the Stepper shows for its line."""

from __future__ import annotations

from bisect import bisect

from ws_widget.core.grid import Cell
from ws_widget.sudoku.reasoning import explain
from ws_widget.sudoku.teaching.board import SudokuBoard

_REASONING = (
    "while a cell is empty:",
    "    look for a single",
    "    or else, a box and a line that interact",
    "    or else, a subset, fish, wing or rectangle",
    "    or else, a chain",
    "    write or rub out what it proves",
)
_RATINGS_OF_LINES = (0, 2.6, 3.0, 5.7)


def sudoku_backtracking(board: SudokuBoard) -> bool:
    """Fill the cells in reading order, trying each digit that the neighbours allow."""
    if not board.empty:  #: if no cell is empty:
        return True  #: succeed
    cell = board.empty[0]  #: take the first empty cell
    for digit in board.candidates(cell):  #: for each digit that it can hold:
        board.place(cell, digit)  #: write the digit
        if sudoku_backtracking(board):  #: if the rest can be filled (recurse):
            return True  #: succeed
        board.remove(cell)  #: rub it out
    return False  #: fail


def sudoku_fewest_candidates(board: SudokuBoard) -> bool:
    """Write every forced digit first, and guess only in the cell with fewest candidates."""
    board.pencil_marks()
    forced: list[Cell] = []
    while board.empty:  #: while a cell is empty:
        cell = min(board.empty, key=board.candidate_count)  #: take the one with fewest candidates
        digits = board.candidates(cell)
        if digits and (single := board.single()):  #: if some digit is forced:
            board.place(*single)  #: write it (propagate)
            forced.append(single[0])
            continue
        for digit in digits:  #: otherwise, for each candidate:
            board.place(cell, digit)  #: guess it
            if sudoku_fewest_candidates(board):  #: if the rest can be filled (recurse):
                return True  #: succeed
            board.remove(cell)  #: rub it out
        for cell in reversed(forced):  #: rub out the forced digits, and fail
            board.remove(cell)
        return False
    return True  #: succeed


def sudoku_exact_cover(board: SudokuBoard) -> bool:
    """Knuth's Algorithm X: choose rows that cover every column of the matrix exactly once."""
    matrix = board.matrix()
    if not matrix:  #: if no column is left:
        return True  #: succeed
    column = min(matrix, key=lambda name: len(matrix[name]))  #: take the one with fewest rows
    for cell, digit in board.choices(column):  #: for each of its rows:
        board.place(cell, digit)  #: choose it; delete its columns, and their rows
        if sudoku_exact_cover(board):  #: if the rest can be covered (recurse):
            return True  #: succeed
        board.remove(cell)  #: put them back
    return False  #: fail


def sudoku_by_reasoning(board: SudokuBoard) -> bool:
    """The solver behind hints and grades: always the easiest deduction, and never a guess."""
    board.recorder.pseudocode = _REASONING
    for step in explain(board.givens):
        board.recorder.lines = [bisect(_RATINGS_OF_LINES, step.rating), len(_REASONING) - 1]
        board.deduce(step)
    return board.solved
