"""A word search as JSON data and as text. `docs/formats.md` describes both."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ws_widget.core.grid import BLANK, OUTSIDE, Cell, read_cell, read_direction, row_strings
from ws_widget.core.records import Record, convert
from ws_widget.core.words import Entry, Spelling, make_entry
from ws_widget.wordgrid import record
from ws_widget.wordgrid.design import grid_fields
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.settings import Settings


@dataclass
class _SavedWord:
    text: str
    tiles: tuple[str, ...] = ()
    clue: str | None = None
    bonus: bool = False
    picked: bool = False
    start: Cell | None = None
    direction: str | None = None
    locked: bool = False


@dataclass
class _SavedSearch:
    columns: int
    rows: int
    background: tuple[str, ...] = ()
    words: tuple[_SavedWord, ...] = ()
    shape: str | None = None


def to_data(draft: WordSearch) -> Record:
    background = [[BLANK] * draft.columns for _ in range(draft.rows)]
    for (row, column), tile in (*draft.filler, *((cell, OUTSIDE) for cell in draft.outside)):
        background[row][column] = tile
    return record.to_data(draft, draft.settings) | {
        "words": [_word_data(draft, entry) for entry in draft.entries],
        "background": row_strings(background),
        "shape": draft.shape,
    }


def _word_data(draft: WordSearch, entry: Entry) -> Record:
    placement = draft.placement_of.get(entry.word)
    extras = {
        "tiles": entry.tiles != draft.spelling.tiles(entry.text) and list(entry.tiles),
        "clue": entry.clue,
        "bonus": entry.bonus,
        "picked": entry.word in draft.picked,
        "start": placement and list(placement.start),
        "direction": placement and placement.direction,
        "locked": entry.word in draft.locked,
    }
    return {"text": entry.text} | {name: value for name, value in extras.items() if value}


def read_fields(data: Record) -> dict[str, Any]:
    """The arguments of the Draft that `data` holds."""
    saved = convert(data, _SavedSearch)
    background = record.read_rows("background", saved.background, saved.columns, saved.rows)
    shared = record.read_fields(data, (word.text for word in saved.words))
    words = [(_entry(word, shared["spelling"]), word) for word in saved.words]
    return {
        **shared,
        **grid_fields(background),
        "entries": tuple(entry for entry, _ in words),
        "placements": tuple(
            Placement(
                entry.word,
                read_cell(word.start, saved.columns, saved.rows),
                read_direction(word.direction),
                len(entry.tiles),
            )
            for entry, word in words
            if word.start
        ),
        "locked": frozenset(entry.word for entry, word in words if word.locked),
        "picked": frozenset(entry.word for entry, word in words if word.picked),
        "shape": saved.shape,
        "settings": record.read_settings(data, Settings),
    }


def _entry(word: _SavedWord, spelling: Spelling) -> Entry:
    entry = make_entry(word.text, spelling, word.clue or "", word.bonus)
    return replace(entry, tiles=tuple(map(record.read_tile, word.tiles)) or entry.tiles)


def to_text(draft: WordSearch) -> tuple[str, list[str]]:
    padded = draft.light_fits and draft.free_count > len(draft.light_tiles)
    return record.to_text(draft, {"where the light ends": padded})
