"""Ways to solve Sudoku. A `#:` comment is the pseudocode that the Stepper shows for its line."""

from __future__ import annotations

from ws_widget.core.grid import Cell
from ws_widget.teaching.boards.sudoku import SudokuBoard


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
