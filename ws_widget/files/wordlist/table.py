"""What the stages hand on: rows of cells, the user's options, and notes on what became of them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.records import Record
from ws_widget.files.limits import LIST_CELLS, LIST_LINES

AM_OR_PM = r" ?[AaPp]\.?[Mm]\.?"

Column = str | int
"""A heading, a letter, or a number from 1."""


class ListOptions(NamedTuple):
    """The keywords of `read_words`. None leaves the choice to the reader."""

    column: Column | Sequence[Column] | None = None
    clues: Column | None = None
    header: int | None = None
    sheet: str | int | None = None
    encoding: str | None = None


class Ambiguous(PuzzleError):
    """The list reads two ways. `guess` has options for the likelier; `preview` is for a dialog."""

    def __init__(self, message: str, **guess: object) -> None:
        super().__init__(message)
        self.guess: Record = guess
        self.preview: Record = {}


class ListRow(NamedTuple):
    """`line` counts from 1. `marked` rows had a bullet or a number; `styled` ones stand out."""

    line: int
    cells: tuple[str, ...]
    text: str
    after_gap: bool = False
    marked: bool = False
    styled: bool = False

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Table:
    """The rows that are not empty.

    `form` says what the cells are: the columns of a "sheet", "word - clue" "pairs", a "run"
    of words, or "loose" text that may be any of these. `typed` text has no header or title.
    `fault` is why it cannot be read, which matters only if it is the sheet chosen.
    """

    rows: list[ListRow] = field(default_factory=list)
    form: Literal["sheet", "pairs", "run", "loose"] = "loose"
    unit: Literal["Line", "Row", "Item"] = "Line"
    delimiter: str = ""
    typed: bool = False
    header: ListRow | None = None
    fault: str = ""
    notes: list[tuple[int, str]] = field(default_factory=list)

    def note(self, line: int, text: str) -> None:
        """Line 0 stands for the whole list."""
        self.notes.append((line, f"{self.unit} {line}: {text}" if line else text))

    def skip(self, row: ListRow, reason: str) -> None:
        self.note(row.line, f"skipped {quoted(row.text)}, {reason}.")

    def take_notes(self) -> list[str]:
        notes, self.notes = sorted(self.notes, key=lambda note: note[0]), []
        return [text for _, text in notes]

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def columns(self) -> dict[int, list[str]]:
        """The filled cells of each column that has any, from left to right."""
        columns: dict[int, list[str]] = {}
        for row in self.rows:
            for column, cell in enumerate(row.cells):
                if cell:
                    columns.setdefault(column, []).append(cell)
        return dict(sorted(columns.items()))


def column_letters(column: int) -> str:
    """A, B, … Z, AA for 0, 1, … 25, 26."""
    return ("" if column < 26 else column_letters(column // 26 - 1)) + chr(65 + column % 26)


def has_letters(text: str) -> bool:
    return text.isalpha() or bool(re.search(r"[^\W\d_]", re.sub(rf"\d{AM_OR_PM}$", "", text)))


def word_count(text: str) -> int:
    return len(text.split())


def check_extent(lines: int, cells: int) -> None:
    if lines > LIST_LINES or cells > LIST_CELLS:
        raise PuzzleError(
            f"A word list may have up to {LIST_LINES:,} lines and {LIST_CELLS:,} cells, and "
            "this has more. Copy the words that you need into a new file."
        )
