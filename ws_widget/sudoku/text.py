"""A Sudoku as a text file."""

from __future__ import annotations

import re

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import BLANK
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.sudoku.puzzle import Puzzle
from ws_widget.sudoku.reading import read_digits


def recognise(text: str) -> Match:
    """Rows of digits that are no Sudoku are likely one with a slip, which the reader names."""
    rows = re.findall(r"^(?:[\W\d_xX](?<!\n))+$|[\d.]{81}", text, re.MULTILINE)
    digits = len(re.findall("[0-9]", cells := "".join(rows)))
    if not (digits > 3 or (digits > 0 and cells.count(BLANK) > 12)):
        return Match.NONE
    try:
        read_digits(text)
    except PuzzleError:
        return Match.LIKELY
    return Match.CERTAIN


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    if light is not None:
        raise PuzzleError("A Sudoku has no light. Leave out light=.")
    return Puzzle(text), []
