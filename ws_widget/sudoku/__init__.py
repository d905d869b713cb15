"""Sudoku: read, solve, count, explain, grade and generate, at 9×9, 6×6 and 4×4."""

from ws_widget.sudoku.analysis import Analysis, analyse
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.generator import generate
from ws_widget.sudoku.puzzle import Draft, Puzzle
from ws_widget.sudoku.reasoning import Grade, explain, grade
from ws_widget.sudoku.solver import count_solutions, solve
from ws_widget.sudoku.step import Step

__all__ = [
    "Analysis",
    "Board",
    "Draft",
    "Grade",
    "Puzzle",
    "Step",
    "analyse",
    "count_solutions",
    "explain",
    "generate",
    "grade",
    "solve",
]
