"""A Sudoku with one solution, to save, print and play, and one that is still being set."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import Grid, read_cell
from ws_widget.core.languages import read_code
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, convert
from ws_widget.core.scene import Mark, Sheet
from ws_widget.core.wording import wording
from ws_widget.core.words import clean_text
from ws_widget.files.saving import Saveable
from ws_widget.sudoku import picture, play
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.design import Design
from ws_widget.sudoku.reasoning import Grade, explain, grade_of, grade_unique
from ws_widget.sudoku.solver import count_solutions, solve
from ws_widget.sudoku.step import Step

_EXAMPLE = solve("0041013004203200").scene()


@dataclass(frozen=True, repr=False)
class Draft(Saveable):
    """Givens as a setter has left them: they may clash, or have many solutions."""

    kind = "sudoku"

    givens: Board = field(default=Board((0,) * 81))
    title: str = ""
    author: str = ""
    language: str | None = None
    design: Design = field(default_factory=Design)

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", clean_text("The title", self.title))
        object.__setattr__(self, "author", clean_text("The author", self.author))
        object.__setattr__(self, "givens", read_board(self.givens))
        if self.language is not None:
            object.__setattr__(self, "language", read_code(self.language))
        for cell in (*self.design.pattern, *self.design.locked):
            read_cell(cell, self.size, self.size)

    @property
    def size(self) -> int:
        return self.givens.size

    @property
    def grid(self) -> Grid:
        """Rows of tiles, with "." for an empty cell."""
        return self.givens.grid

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
        name = "Sudoku" if isinstance(self, Puzzle) else "Sudoku draft"
        return f"<{name} {self.size}×{self.size}, {givens} givens>"

    def finished(self) -> Puzzle:
        """The puzzle, or an error that says why these givens are none."""
        if reason := self.missing():
            raise PuzzleError(f"The Sudoku is not finished. {reason}")
        puzzle = Puzzle(self.givens, title=self.title, author=self.author, language=self.language)
        object.__setattr__(puzzle, "design", self.design)
        return puzzle

    def missing(self) -> str:
        if clashes := self.givens.clashes():
            return f"{next(iter(clashes.values()))}."
        count = count_solutions(self.givens)
        return ("Its givens have no solution.", "", "Its givens have several solutions.")[count]

    def sheet(self, solution: bool = False) -> Sheet:
        return self.preview() if self.missing() else self.finished().sheet(solution)

    def preview(self) -> Sheet:
        return self._sheet(self.givens.digits)

    def _sheet(self, digits: Sequence[int], notes: Sequence[Mark] = (), level: str = "") -> Sheet:
        say = wording(self.language)
        marks = (*picture.inks(self.givens.geometry, self.givens.digits), *notes)
        task = say(
            "Fill in the grid so that every row, column and box holds 1 to {size} once each.",
            size=self.size,
        )
        return Sheet(
            Board(tuple(digits), marks).scene(),
            title=self.title or say("Sudoku"),
            author=self.author,
            instructions=task,
            level=say(level),
            language=self.language or "en",
            game=say("Sudoku"),
            rules=say(
                "Fill in the grid so that every row, column and box holds each digit once. The "
                "digits run from 1 to the number of cells in a row."
            ),
            example=_EXAMPLE,
            per_page=2 if self.size == 9 else 4,
        )

    def to_text(self) -> tuple[str, list[str]]:
        held = {
            "title": self.title,
            "author": self.author,
            "language": self.language,
            "the pattern": self.design.pattern,
            "the locks": self.design.locked,
        }
        return self.givens.to_text()[0], [name for name, value in held.items() if value]

    def to_data(self) -> Record:
        data = {"title": self.title, "author": self.author} | self.givens.to_data()
        if self.language:
            data["language"] = self.language
        if self.design != Design() or self.missing():
            design = asdict(self.design) | {"banned": list(self.design.banned)}
            cells = {name: [list(cell) for cell in design[name]] for name in ("pattern", "locked")}
            data["design"] = design | cells
        return data

    @classmethod
    def from_data(cls, data: Record) -> Draft:
        """A Puzzle where the givens are one. Only a file with a `design` may hold less."""
        givens, saved = Board.from_data(data), convert(data, _SudokuRecord)
        title, author = saved.title or "", saved.author or ""
        if saved.design is None:
            return Puzzle(givens, title=title, author=author, language=saved.language)
        draft = Draft(givens, title, author, saved.language, saved.design)
        return draft if draft.missing() else draft.finished()


@dataclass
class _SudokuRecord:
    title: str | None = None
    author: str | None = None
    language: str | None = None
    design: Design | None = None


@dataclass(frozen=True, init=False, repr=False)
class Puzzle(Draft, Playable):
    """`givens` may be in any spelling that `solve` reads, and must have exactly one solution."""

    solution: Board = field(init=False, compare=False)

    def __init__(
        self, givens: object, *, title: str = "", author: str = "", language: str | None = None
    ) -> None:
        super().__init__(read_board(givens), title, author, language)
        object.__setattr__(self, "solution", solve(self.givens))

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """How a person would solve it."""
        return explain(self)

    @cached_property
    def grade(self) -> Grade:
        if "steps" in vars(self):
            return grade_of((step.rating, step.technique) for step in self.steps)
        return grade_unique(self.givens.digits)

    def missing(self) -> str:
        return ""

    def finished(self) -> Puzzle:
        return self

    def sheet(self, solution: bool = False) -> Sheet:
        digits = (self.solution if solution else self.givens).digits
        return self._sheet(digits, level=self.grade.difficulty)

    def preview(self) -> Sheet:
        return self.sheet()

    def answer_key(self) -> Record:
        say, steps = wording(self.language), self.steps
        return play.answer_key(self.givens, self.solution, self.grade, steps, say)

    def replay(self, moves: Sequence[Move]) -> Standing:
        entries = play.Entries(self.givens, self.solution)
        for move in moves:
            entries.make(move)
        sheet = self._sheet(entries.digits, entries.pencil_marks(), self.grade.difficulty)
        return Standing(entries.solved, (), sheet)

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self.size, details)
