"""A Sudoku's answer, as `ws-widget solve` gives it."""

from __future__ import annotations

from ws_widget.core.kind import Answer
from ws_widget.sudoku import reasoning
from ws_widget.sudoku.solver import solve


def answer(puzzle: object, *, explain: bool = False) -> Answer:
    board, grade = solve(puzzle), reasoning.grade(puzzle)
    steps = [str(step) for step in reasoning.explain(puzzle)] if explain else []
    data = {"solution": str(board), "rating": grade.rating, "difficulty": grade.difficulty}
    rows = "\n".join(" ".join(row) for row in board.grid)
    text = "\n\n".join(filter(None, ["\n".join(steps), rows, str(grade)]))
    return Answer(text, data | ({"steps": steps} if explain else {}))
