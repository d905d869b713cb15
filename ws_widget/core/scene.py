"""What to draw, in grid units and roles. Painters know this and no game."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ws_widget.core.grid import Grid, row_strings

Point = tuple[float, float]
"""(row, column). Whole numbers are cell centres, so the top left corner is (-0.5, -0.5)."""

MarkKind = Literal["fill", "capsule", "path", "ring", "rule", "link", "ink", "label"]


class Mark(NamedTuple):
    """One thing drawn with the tiles. `data/palette.json` holds each kind's geometry.

    fill     tints each cell in `points`; `size` scales the tint (a heat map)
    capsule  an outlined, tinted lozenge from the first point to the last
    path     a tinted band through all points, with a ring on the first
    ring     a circle on each point
    rule     a heavy line through the points (Sudoku's boxes)
    link     a thin line through the points (a chain of reasoning); `size` scales its width
    ink      sets the colour and weight of the tiles at `points`
    label    `text`, centred on the first point, `size` cells high

    Kinds are painted in that order, the tiles between link and label. `hue` picks from the
    cycle of word colours in place of the role's colour.
    """

    kind: MarkKind
    role: str
    points: tuple[Point, ...]
    hue: int | None = None
    text: str = ""
    size: float = 1.0

    def to_data(self) -> dict[str, Any]:
        defaults = self._field_defaults
        return {k: v for k, v in self._asdict().items() if k not in defaults or v != defaults[k]}


@dataclass(frozen=True)
class Scene:
    """Rows of tiles and marks. `ruled` draws the lines between cells."""

    grid: Grid
    marks: tuple[Mark, ...] = ()
    ruled: bool = False

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    def with_marks(self, marks: Iterable[Mark]) -> Scene:
        return Scene(self.grid, (*self.marks, *marks), self.ruled)

    def to_data(self) -> dict[str, Any]:
        """The form that `js/canvas/scene.ts` reads."""
        return {
            "columns": self.columns,
            "rows": row_strings(self.grid),
            "marks": [mark.to_data() for mark in self.marks],
            "ruled": self.ruled,
        }


class Clue(NamedTuple):
    """A clue, which a page numbers and gives a line for its answer.

    `lengths` is as crosswords give them: "3, 5". `answer` is empty until it may be shown. A clue
    with a `row` stands beside that row of the grid, which is where its answer goes.
    """

    text: str
    lengths: str = ""
    answer: str = ""
    row: int | None = None

    def __str__(self) -> str:
        if self.answer:
            return f"{self.answer}: {self.text}"
        return f"{self.text} ({self.lengths})" if self.lengths else self.text


@dataclass(frozen=True)
class Sheet:
    """What a page says around a scene, for the puzzle or for its solution.

    All wording is in the sheet's own language, and all text in reading order. The scene is drawn
    as it is, with column 0 on the left in every language.
    """

    scene: Scene
    title: str = ""
    author: str = ""
    instructions: str = ""
    """All that a loose sheet or a game tells the solver."""
    entries: tuple[str, ...] = ()
    """The words to find, but for those that have a clue."""
    blanks: tuple[tuple[str, bool], ...] = ()
    """The hidden message piece by piece: (tile, True) is a blank to write on, filled in where
    `answered`; (space or punctuation, False) is printed as it is."""
    answered: bool = False
    clues: tuple[Clue, ...] = ()
    unlisted: int = 0
    """How many words the solver must find with no list. Each gets a line to write on."""
    question: str = ""
    """The riddle that the hidden message answers."""
    level: str = ""
    """How hard it is, in a word."""
    language: str = "en"
    game: str = ""
    """The name of its kind, as a heading: "Word search"."""
    rules: str = ""
    """What holds for every puzzle of its kind. A book prints this once, under `game`, and `task`
    with each puzzle. Without rules it prints `instructions` with each."""
    example: Scene | None = None
    """A tiny solved puzzle, to stand beside the rules."""
    task: str = ""
    """The part of the instructions that is particular to this puzzle, if any."""
    per_page: int = 1
    """How many such puzzles suit a page of A4: 1, 2, 4 or 6."""


@cache
def palette() -> dict[str, Any]:
    """Colours by role and theme, and sizes in cells; the canvas bundles the same file."""
    source = Path(__file__).parents[1] / "data" / "palette.json"
    colours: dict[str, Any] = json.loads(source.read_text(encoding="utf-8"))
    return colours
