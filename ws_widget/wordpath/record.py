"""A bent-path puzzle as JSON data and as text. `docs/wordpath.md` describes the fields."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import BLANK, OUTSIDE, Cell, Grid, row_strings
from ws_widget.core.records import Record, convert
from ws_widget.core.words import Entry, Spelling, clean_text, make_entry
from ws_widget.files.grid import spelling_of
from ws_widget.wordgrid import record
from ws_widget.wordgrid.design import grid_fields, light_for
from ws_widget.wordpath.bitboard import Path, is_path, read_cells, read_neighbours
from ws_widget.wordpath.design import B, BentPaths, PathSettings
from ws_widget.wordpath.solver import find


@dataclass
class _SavedPath:
    text: str
    cells: tuple[Cell, ...] = ()
    clue: str | None = None
    locked: bool = False
    spangram: bool = False


@dataclass
class _SavedBoard:
    columns: int
    neighbours: int
    grid: tuple[str, ...] = ()
    words: tuple[_SavedPath, ...] = ()
    bonus: str | None = None
    settings: dict[str, Any] | None = None


def to_data(design: BentPaths) -> Record:
    return record.to_data(design, design.settings) | {
        "grid": row_strings(design.grid),
        "neighbours": design.neighbours,
        "words": [_word_data(design, entry) for entry in design.entries],
        "bonus": None if design.unfinished() else " ".join(design.bonus),
    }


def _word_data(design: BentPaths, entry: Entry) -> Record:
    extras = {
        "cells": [list(cell) for cell in design.paths.get(entry.word, ())],
        "clue": entry.clue,
        "locked": entry.word in design.locked,
        "spangram": entry.word == design.spangram,
    }
    return {"text": entry.text} | {name: value for name, value in extras.items() if value}


def read_fields(data: Record) -> dict[str, Any]:
    """The arguments of the Draft that `data` holds."""
    saved = convert(data, _SavedBoard)
    grid = record.read_rows("grid", saved.grid, saved.columns, len(saved.grid))
    fields = record.read_fields(data, (word.text for word in saved.words))
    # Version 1 had no settings and no drafts, so a blank was a cell that no path may use.
    is_version_1 = saved.settings is None
    if is_version_1:
        grid = without_blanks(grid)
    neighbours, spelling = read_neighbours(saved.neighbours), fields["spelling"]
    words = [(_entry(word, grid, neighbours, spelling), word) for word in saved.words]
    design = BentPaths(
        **fields,
        **grid_fields(grid),
        entries=tuple(entry for entry, _ in words),
        paths={entry.word: word.cells for entry, word in words if word.cells},
        locked=frozenset(entry.word for entry, word in words if word.locked),
        spangram=next((entry.word for entry, word in words if word.spangram), None),
        neighbours=neighbours,
        settings=record.read_settings(data, PathSettings),
    )
    if is_version_1 or design.light_fits:
        design = with_light(design, grid)
    bonus = None if saved.bonus is None else tuple(clean_text("bonus", saved.bonus).split())
    if is_version_1:
        tiling = design.tiling and not design.light
        settings = PathSettings(tiling=tiling, bonus_words="full" if bonus else ())
        design = design.replace(settings=settings)
    return design.fields() | {"saved_bonus": bonus}


def _entry(word: _SavedPath, grid: Grid, neighbours: int, spelling: Spelling) -> Entry:
    """A placed word has the tiles of its cells, which may hold QU or lack its accents."""
    entry = make_entry(word.text, spelling, word.clue or "")
    path = read_cells(word.cells, len(grid[0]), len(grid))
    if not path:
        return entry
    tiles = tuple(grid[row][column] for row, column in path)
    if not is_path(path, neighbours) or not _spells(tiles, entry):
        raise PuzzleError(f"The cells given for {entry.word} are not a path that spells it.")
    return replace(entry, tiles=tiles)


def _spells(tiles: tuple[str, ...], entry: Entry) -> bool:
    if "".join(tiles) == entry.word:
        return True
    path: Path | None = find([tiles], entry.text)
    return path is not None and len(path) == len(tiles)


def without_blanks(grid: Grid) -> Grid:
    return tuple(tuple(OUTSIDE if tile == BLANK else tile for tile in row) for row in grid)


def with_light(design: B, grid: Grid) -> B:
    """`design` with its light spelt as `grid` spells it, which it must."""
    if design.message is None:
        return design
    left = tuple(grid[row][column] for row, column in design.free_cells)
    fields = light_for(left, design.message, design.spelling)
    fields = fields or light_for(left, design.message, spelling_of(grid, design.spelling))
    typed = design.spelling.respellings(design.message, left)
    if not fields or "".join(filter(str.isalnum, "".join(left))) not in {
        "".join(filter(str.isalnum, text)) for text in typed
    }:
        raise PuzzleError(
            f"The free cells spell {quoted(''.join(left))}, not {quoted(design.light)}. Correct "
            "the light, or leave it out."
        )
    return design.replace(**fields)


def to_text(design: BentPaths) -> tuple[str, list[str]]:
    held = {
        "that the words bend": True,
        "the ban on diagonal steps": design.neighbours == 4,
        "which word is the spangram": design.spangram,
        "that the free cells are a light": design.light,
    }
    return record.to_text(design, held)
