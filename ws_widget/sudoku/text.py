"""A Sudoku, or a collection of them, as a text file."""

from __future__ import annotations

import re
from math import isqrt

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.sudoku.puzzle import Puzzle
from ws_widget.sudoku.reading import larger_size, read_digits
from ws_widget.sudoku.reading import split_collection as split

__all__ = ["read_puzzle", "recognise", "split"]

_SAMPLE_CHARACTERS = 20_000


def recognise(text: str) -> Match:
    """Rows of digits that are no Sudoku are likely one with a slip, which the reader names."""
    start = text[:_SAMPLE_CHARACTERS]
    cells = "".join(re.findall(r"^(?:[\W\d_xX](?<!\n))+$|[\d.]{81}", start, re.MULTILINE))
    digits = len(re.findall("[0-9]", cells))
    if not (digits > 3 or (digits > 0 and cells.count(".") > 12) or larger_size(start)):
        return Match.NONE
    try:
        givens = read_digits(split(start)[0])
    except PuzzleError:
        return Match.LIKELY
    size = isqrt(len(givens))
    rows = [[digit for digit in givens[at : at + size] if digit] for at in range(0, size**2, size)]
    # A number search repeats digits in most of its rows.
    return Match.CERTAIN if sum(len(set(row)) < len(row) for row in rows) < 2 else Match.LIKELY


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    if light is not None:
        raise PuzzleError("A Sudoku has no light. Leave out light=.")
    return Puzzle(text), []
