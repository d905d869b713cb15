"""A word search as text: the grid's rows, an empty line, then the words."""

from __future__ import annotations

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import BLANK
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.core.words import make_entries
from ws_widget.files.puzzle_text import LAYOUT, read_puzzle_text, spelling_in
from ws_widget.wordsearch.solver import read_draft

_ADVICE = f"{LAYOUT} If this is a word list, generate a puzzle from it."


def recognise(text: str) -> Match:
    """Any text is possibly one, so that a stray file gets this reader's advice."""
    try:
        return Match.STRONG if read_puzzle_text(text).is_convincing else Match.POSSIBLE
    except PuzzleError:
        return Match.POSSIBLE


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    found = read_puzzle_text(text)
    spelling = spelling_in(text)
    if not any(BLANK in row for row in found.grid):
        if not found.words:
            raise PuzzleError(f"There are no words below the grid. {_ADVICE}")
        if not found.straight and all(map(str.isascii, found.words)):
            raise PuzzleError(f"None of the words is in the grid. {_ADVICE}")
    entries = make_entries(found.words, spelling)
    draft = read_draft(found.grid, entries, spelling=spelling, light=light)
    return draft, [*found.notes, *found.words.notes]
