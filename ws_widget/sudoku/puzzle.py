"""A Sudoku with one solution, to save, print and play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ws_widget.core.grid import Grid
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, optional
from ws_widget.core.scene import Mark, Sheet
from ws_widget.core.words import clean_text
from ws_widget.files.saving import Saveable
from ws_widget.sudoku import play
from ws_widget.sudoku.answer_key import answer_key
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.picture import inks
from ws_widget.sudoku.reasoning import Grade, explain, grade_of
from ws_widget.sudoku.solver import solve
from ws_widget.sudoku.step import Step


@dataclass(frozen=True, init=False, repr=False)
class Puzzle(Saveable, Playable):
    """`givens` may be in any spelling that `solve` reads, and must have exactly one solution."""

    kind = "sudoku"

    givens: Board
    solution: Board = field(compare=False)
    title: str
    author: str

    def __init__(self, givens: object, *, title: str = "", author: str = "") -> None:
        object.__setattr__(self, "title", clean_text("The title", title))
        object.__setattr__(self, "author", clean_text("The author", author))
        object.__setattr__(self, "givens", read_board(givens))
        object.__setattr__(self, "solution", solve(self.givens))

    @property
    def size(self) -> int:
        return self.givens.size

    @property
    def grid(self) -> Grid:
        """Rows of tiles, with "." for an empty cell."""
        return self.givens.grid

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """How a person would solve it."""
        return explain(self.givens)

    @property
    def grade(self) -> Grade:
        return grade_of(self.steps)

    def __str__(self) -> str:
        shape = self.givens.geometry
        starts = range(0, self.size, shape.box_columns)
        lines = [
            " | ".join(" ".join(row[start : start + shape.box_columns]) for start in starts)
            for row in self.grid
        ]
        rule = "".join("+" if character == "|" else "-" for character in lines[0])
        bands = (lines[top : top + shape.box_rows] for top in range(0, self.size, shape.box_rows))
        return f"\n{rule}\n".join(map("\n".join, bands))

    def __repr__(self) -> str:
        givens = sum(map(bool, self.givens.digits))
        return f"<Sudoku {self.size}×{self.size}, {givens} givens>"

    def sheet(self, solution: bool = False) -> Sheet:
        return self._page((self.solution if solution else self.givens).digits)

    def _page(self, digits: Sequence[int], notes: Sequence[Mark] = ()) -> Sheet:
        marks = (*inks(self.givens.geometry, self.givens.digits), *notes)
        return Sheet(
            Board(tuple(digits), marks).scene(),
            title=self.title or "Sudoku",
            author=self.author,
            instructions=f"Fill in the grid so that every row, column and box holds 1 to "
            f"{self.size} once each. Difficulty: {self.grade.difficulty}.",
        )

    def to_text(self) -> tuple[str, list[str]]:
        dropped = [name for name in ("title", "author") if getattr(self, name)]
        return self.givens.to_text()[0], dropped

    def to_data(self) -> Record:
        return {"title": self.title, "author": self.author} | self.givens.to_data()

    @classmethod
    def from_data(cls, data: Record) -> Puzzle:
        title, author = (optional(data, name, str) or "" for name in ("title", "author"))
        return cls(Board.from_data(data), title=title, author=author)

    def answer_key(self) -> Record:
        return answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        paper = play.Paper(self.givens, self.solution)
        for move in moves:
            paper.make(move)
        return Standing(paper.solved, (), self._page(paper.digits, paper.pencil_marks()))

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self.size, details)
