"""A bent-path puzzle as JSON data. `docs/wordpath.md` describes the fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import read_cell, row_strings, split_rows
from ws_widget.core.records import Record, items, optional, required
from ws_widget.core.words import Spelling, clean_text, make_entry
from ws_widget.wordpath.board import Path, read_grid

if TYPE_CHECKING:
    from ws_widget.wordpath.puzzle import Puzzle


def to_data(puzzle: Puzzle) -> Record:
    spelling = puzzle.spelling
    return {
        "title": puzzle.title,
        "author": puzzle.author,
        "columns": puzzle.columns,
        "grid": row_strings(puzzle.grid),
        "neighbours": puzzle.neighbours,
        "light": puzzle.message,
        "words": [
            {"text": entry.text, "cells": [list(cell) for cell in puzzle.paths[entry.word]]}
            | ({"clue": entry.clue} if entry.clue else {})
            for entry in puzzle.entries
        ],
        "bonus": " ".join(puzzle.bonus),
        "spelling": {
            "accents": spelling.accents,
            "digraphs": list(spelling.digraphs),
            "language": spelling.language,
        },
    }


def read_fields(data: Record) -> dict[str, Any]:
    """The arguments of the Puzzle that `data` holds."""
    columns = required(data, "columns", int)
    grid = read_grid(split_rows(items(data, "grid", str), columns))
    if len(grid[0]) != columns:
        raise PuzzleError(f"'grid' must have rows of {quoted(columns)} tiles, as 'columns' says.")
    options = optional(data, "spelling", dict) or {}
    spelling = Spelling(
        options.get("accents", "keep"),
        tuple(items(options, "digraphs", str)),
        optional(options, "language", str),
    )
    words = items(data, "words", dict)
    entries = tuple(
        make_entry(required(word, "text", str), spelling, optional(word, "clue", str) or "")
        for word in words
    )
    return {
        "grid": grid,
        "entries": entries,
        "paths": {
            entry.word: required(word, "cells", list)
            for entry, word in zip(entries, words, strict=True)
        },
        "neighbours": required(data, "neighbours", int),
        "message": optional(data, "light", str),
        "bonus": tuple(clean_text("bonus", optional(data, "bonus", str) or "").split()),
        "spelling": spelling,
        "title": optional(data, "title", str) or "",
        "author": optional(data, "author", str) or "",
    }


def read_cells(cells: object, columns: int, rows: int) -> Path:
    if not isinstance(cells, list | tuple):
        raise PuzzleError(f"A path is a list of (row, column) cells, not {quoted(cells)}.")
    return tuple(read_cell(cell, columns, rows) for cell in cells)
