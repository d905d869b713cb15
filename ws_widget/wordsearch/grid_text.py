"""A grid as people copy it out, and the other ways in which its setter may have spelt a word."""

from __future__ import annotations

import re
from collections.abc import Container, Iterable, Mapping, Set
from dataclasses import replace

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, Grid, cell_name
from ws_widget.core.words import Spelling, clean_text, graphemes, without_accents

_SEPARATORS = re.compile(r"[\s,;|\ufeff]+")
_BLANKS = ("", BLANK, "_", "·", "?")
_LONGEST_TILE = 3
_WRITTEN_OUT = {"Ä": "AE", "Ö": "OE", "Ü": "UE", "Å": "AA", "Ø": "OE"}


def read_grid(source: object) -> Grid:
    """Capital tiles from one text, from rows of text, or from rows of tiles."""
    lines = source.splitlines() if isinstance(source, str) else _items("The grid", source)
    rows = [row for row in map(split_row, lines) if row]
    if not rows:
        raise PuzzleError("The grid is empty. Give its rows, such as ['CAT', 'YES'].")
    columns = len(rows[0])
    for number, row in enumerate(rows, 1):
        if len(row) != columns:
            raise PuzzleError(
                f"Row {number} of the grid has {plural(len(row), 'cell')}, but row 1 has "
                f"{columns}. Make the rows equally long, with '.' for a blank cell."
            )
    if max(columns, len(rows)) > MAX_SIDE:
        raise PuzzleError(
            f"The grid is {columns}×{len(rows)}, but no side can exceed {MAX_SIDE}. Split it up."
        )
    return _capitalised(rows)


def _items(name: str, source: object) -> list[object]:
    if not isinstance(source, Iterable) or isinstance(source, bytes | Mapping | Set):
        raise PuzzleError(
            f"{name} must be text or a list, not {quoted(source)}. To read a file, use load(path)."
        )
    return list(source)


def split_row(line: object) -> list[str]:
    """The cells of one row, as typed."""
    if not isinstance(line, str):
        return [clean_text("Each cell of the grid", cell) for cell in _items("A row", line)]
    groups = [graphemes(group) for group in _SEPARATORS.split(line) if group]
    if len(groups) > 1 and max(map(len, groups)) <= _LONGEST_TILE:
        return ["".join(group) for group in groups]
    return [letter for group in groups for letter in group]


def _capitalised(rows: list[list[str]]) -> Grid:
    typed = dict.fromkeys(cell for row in rows for cell in row)
    spelling = Spelling(language="tr" if "ı" in typed or "İ" in typed else None)
    tile_of = {cell: "".join(spelling.tiles(cell)) for cell in typed}
    tile_of |= dict.fromkeys(_BLANKS, BLANK) | {OUTSIDE: OUTSIDE}
    for cell in (cell for cell in typed if not tile_of[cell]):
        where = next((r, row.index(cell)) for r, row in enumerate(rows) if cell in row)
        raise PuzzleError(
            f"The grid has {quoted(cell)} at {cell_name(where)}, which is not a letter or digit. "
            "Use '.' for a blank cell and '#' for one outside the shape. To read a file, use "
            "load(path)."
        )
    return tuple(tuple(map(tile_of.__getitem__, row)) for row in rows)


def spelling_of(grid: Grid, spelling: Spelling) -> Spelling:
    """`spelling` with what the grid gives away: its tiles of several letters, a Turkish İ."""
    tiles = {tile for row in grid for tile in row}
    digraphs = sorted(tile for tile in tiles if len(Spelling().tiles(tile)) > 1)
    language = spelling.language or ("tr" if "İ" in tiles else None)
    return replace(spelling, digraphs=(*spelling.digraphs, *digraphs), language=language)


def respellings(text: str, spelling: Spelling, present: Container[str]) -> list[str]:
    """`text` in capitals as it is, then without accents, then with them written out (Ä as AE).

    Only letters that are nowhere `present` change: a grid that has an Á means its A to be an A.
    """
    pieces = spelling.pieces(text)

    def respelt(written_out: Mapping[str, str]) -> str:
        return "".join(
            written_out.get(piece) or "".join(map(without_accents, graphemes(piece)))
            if is_tile and piece not in present
            else piece
            for piece, is_tile in pieces
        )

    as_it_is = "".join(piece for piece, _ in pieces)
    return list(dict.fromkeys([as_it_is, respelt({}), respelt(_WRITTEN_OUT)]))
