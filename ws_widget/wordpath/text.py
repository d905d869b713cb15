"""A bent-path puzzle as a text file, which is laid out as a word search's is."""

from __future__ import annotations

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.files.puzzle_text import read_puzzle_text
from ws_widget.wordpath.reading import read_text
from ws_widget.wordpath.solver import find

_SAMPLE_WORDS = 50


def recognise(text: str) -> Match:
    """All the words are there as paths, and too many bend for a slip in a word search."""
    try:
        found = read_puzzle_text(text)
        words = found.words
        is_bent = 0 < len(words) == found.straight + found.bent <= found.bent * 3
        if is_bent and all(find(found.grid, word) for word in words[:_SAMPLE_WORDS]):
            return Match.CERTAIN
    except PuzzleError:
        pass
    return Match.NONE


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    found = read_puzzle_text(text)
    note = "Its words bend, so it was read as a bent-path puzzle with 8 neighbours."
    return read_text(text, light=light), [*found.notes, *found.words.notes, note]
