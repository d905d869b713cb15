"""A bent-path puzzle as a text file, which is laid out as a word search's is."""

from __future__ import annotations

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.wordpath.reading import read_text
from ws_widget.wordsearch.text import read_listing


def recognise(text: str) -> Match:
    try:
        return Match.CERTAIN if read_listing(text).is_bent else Match.NONE
    except PuzzleError:
        return Match.NONE


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    listing = read_listing(text)
    note = "Its words bend, so it was read as a bent-path puzzle with 8 neighbours."
    return read_text(listing.plain_text, light=light), [*listing.notes, note]
