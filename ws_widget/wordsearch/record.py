"""A word search as JSON data. `docs/formats.md` describes the fields."""

from __future__ import annotations

from dataclasses import asdict, fields
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import (
    BLANK,
    MAX_SIDE,
    OUTSIDE,
    read_cell,
    read_direction,
    row_strings,
    split_rows,
)
from ws_widget.core.records import Record, items, optional, required
from ws_widget.core.words import Entry, Spelling, clean_text, make_entry
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.settings import Settings


def to_data(draft: WordSearch) -> Record:
    background = [[BLANK] * draft.columns for _ in range(draft.rows)]
    for (row, column), tile in (*draft.filler, *((cell, OUTSIDE) for cell in draft.outside)):
        background[row][column] = tile
    return {
        "title": draft.title,
        "author": draft.author,
        "columns": draft.columns,
        "rows": draft.rows,
        "light": draft.message,
        "leftover": draft.leftover,
        "words": [_word_data(draft, entry) for entry in draft.entries],
        "background": row_strings(background),
        "shape": draft.shape,
        "show_clues": draft.show_clues,
        "show_words": draft.show_words,
        "question": draft.question,
        "auto_columns": draft.auto_columns,
        "auto_rows": draft.auto_rows,
        "right_to_left": draft.right_to_left,
        "spelling": _plain(asdict(draft.spelling)),
        "settings": _plain(asdict(draft.settings)),
    }


def _plain(record: Record) -> Record:
    return {name: list(v) if isinstance(v, tuple) else v for name, v in record.items()}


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
    columns = whole_number("columns", required(data, "columns", int), 1, MAX_SIDE)
    rows = whole_number("rows", required(data, "rows", int), 1, MAX_SIDE)
    spelling = Spelling(**_known(Spelling, data, "spelling"))
    words = [(_entry(word, spelling), word) for word in items(data, "words", dict)]
    background = split_rows(items(data, "background", str), columns)
    if [len(row) for row in background] != [columns] * rows:
        raise PuzzleError(f"'background' must have {rows} rows of {columns} cells.")
    tiles = [((r, c), tile) for r, row in enumerate(background) for c, tile in enumerate(row)]
    return dict(  # noqa: C408
        columns=columns,
        rows=rows,
        entries=tuple(entry for entry, _ in words),
        placements=tuple(
            Placement(
                entry.word,
                read_cell(word["start"], columns, rows),
                read_direction(word.get("direction")),
                len(entry.tiles),
            )
            for entry, word in words
            if "start" in word
        ),
        locked=frozenset(entry.word for entry, word in words if optional(word, "locked", bool)),
        picked=frozenset(entry.word for entry, word in words if optional(word, "picked", bool)),
        message=optional(data, "light", str),
        leftover=bool(optional(data, "leftover", bool)),
        filler=tuple((cell, _tile(tile)) for cell, tile in tiles if tile not in (BLANK, OUTSIDE)),
        outside=frozenset(cell for cell, tile in tiles if tile == OUTSIDE),
        shape=optional(data, "shape", str),
        title=optional(data, "title", str) or "",
        author=optional(data, "author", str) or "",
        show_clues=optional(data, "show_clues", bool) is not False,
        show_words=optional(data, "show_words", bool) is not False,
        question=optional(data, "question", str) or "",
        auto_columns=bool(optional(data, "auto_columns", bool)),
        auto_rows=bool(optional(data, "auto_rows", bool)),
        force_ltr=not optional(data, "right_to_left", bool),
        spelling=spelling,
        settings=Settings(**_known(Settings, data, "settings")),
    )


def _known(kind: type[Any], data: Record, name: str) -> Record:
    record: Record = optional(data, name, dict) or {}
    if unknown := record.keys() - {field.name for field in fields(kind)}:
        raise PuzzleError(f"'{name}' has an unknown field, {quoted(min(unknown))}.")
    return record


def _entry(word: Record, spelling: Spelling) -> Entry:
    text, clue = required(word, "text", str), optional(word, "clue", str) or ""
    entry = make_entry(text, spelling, clue, bool(optional(word, "bonus", bool)))
    tiles = tuple(map(_tile, items(word, "tiles", str)))
    return Entry(entry.text, tiles or entry.tiles, entry.clue, entry.bonus)


def _tile(text: str) -> str:
    if not text[:1].isalnum() or " " in text or text != clean_text("A tile", text):
        raise PuzzleError(f"{quoted(text)} cannot stand in a cell: a tile is letters or digits.")
    return text
