"""What the answer keys of both games hold. js/game/words.ts reads it."""

from __future__ import annotations

from collections.abc import Callable

from ws_widget.core.grid import row_strings
from ws_widget.core.records import Record
from ws_widget.core.words import Entry
from ws_widget.wordgrid.design import WordGrid
from ws_widget.wordgrid.picture import clue_for, listed_entries


def answer_key(design: WordGrid, place: Callable[[str], Record]) -> Record:
    """`place` gives the game's own fields for a word: where it lies, and its colour."""
    spelling = design.spelling
    pieces = spelling.pieces(design.message or "")
    light = {
        "text": "".join(piece for piece, _ in pieces),
        "blanks": "".join("_" if is_tile else piece for piece, is_tile in pieces),
        "letters": len(design.light_cells),
        "leftover": design.leftover,
    }
    entries = [*listed_entries(design), *(entry for entry in design.entries if entry.bonus)]
    tiles = sorted({tile for row in design.grid for tile in row})
    extras = {
        "hidden": not design.show_words,
        "rightToLeft": design.right_to_left,
        "lower": {t: spelling.lower(t) for t in tiles if spelling.lower(t) != t.lower()},
    }
    return {
        "columns": design.columns,
        "rows": row_strings(design.grid),
        "light": light if design.light else None,
        "words": [_word(design, entry) | place(entry.word) for entry in entries],
    } | _those_set(extras)


def _word(design: WordGrid, entry: Entry) -> Record:
    text = design.spelling.shown(entry.text)
    extras = {
        "text": text != entry.word and text,
        "clue": str(clue_for(design, entry) or ""),
        "bonus": entry.bonus,
    }
    return {"word": entry.word} | _those_set(extras)


def _those_set(fields: Record) -> Record:
    return {name: value for name, value in fields.items() if value}
