"""The rules of the bent-path game. `js/kinds/wordpath/rules.ts` has the same ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import row_strings
from ws_widget.core.puzzle import Move, Standing
from ws_widget.core.records import Record, required
from ws_widget.wordpath import picture
from ws_widget.wordpath.board import is_path
from ws_widget.wordpath.record import read_cells
from ws_widget.wordpath.solver import POINTS, find

if TYPE_CHECKING:
    from ws_widget.wordpath.puzzle import Puzzle


def replay(puzzle: Puzzle, moves: Sequence[Move]) -> Standing:
    """Any true tracing of a listed or bonus word finds it."""
    known = {*puzzle.words, *puzzle.bonus}
    found: dict[str, None] = {}
    for move in moves:
        if (kind := required(move, "type", str)) != "trace":
            raise PuzzleError(f"A bent-path game has no move of type {quoted(kind)}.")
        cells = read_cells(required(move, "cells", list), puzzle.columns, puzzle.rows)
        if is_path(cells, puzzle.neighbours) and (word := puzzle._spell(cells)) in known:
            found[word] = None
    solved = all(word in found for word in puzzle.words)
    return Standing(solved, tuple(found), picture.sheet(puzzle, found))


def read_move(puzzle: Puzzle, details: Sequence[Any]) -> Move:
    """A move is a path's cells, one by one or in a list, or a word that has a path."""
    cells: Any = details
    if len(details) == 1 and isinstance(details[0], str):
        word = "".join(puzzle.spelling.tiles(details[0]))
        cells = puzzle.paths.get(word) or find(
            puzzle.grid, details[0], neighbours=puzzle.neighbours
        )
        if cells is None:
            raise PuzzleError(f"{quoted(details[0])} cannot be traced in this grid. Try another.")
    elif len(details) == 1 and _holds_cells(details[0]):
        cells = details[0]
    if not cells:
        raise PuzzleError("A move is a path's cells, such as play((0, 1), (1, 1), (2, 0)).")
    path = read_cells(cells, puzzle.columns, puzzle.rows)
    return {"type": "trace", "cells": [list(cell) for cell in path]}


def _holds_cells(detail: object) -> bool:
    return isinstance(detail, list | tuple) and all(isinstance(c, list | tuple) for c in detail)


def answer_key(puzzle: Puzzle) -> Record:
    hues = picture.hues(puzzle)
    return {
        "columns": puzzle.columns,
        "rows": row_strings(puzzle.grid),
        "neighbours": puzzle.neighbours,
        "tiling": puzzle.tiling,
        "words": [
            {
                "word": entry.word,
                "label": picture.label(puzzle, entry),
                "shown": picture.shown(puzzle, entry),
                "hue": hues[entry.word],
                "cells": [list(cell) for cell in puzzle.paths[entry.word]],
            }
            for entry in picture.listed_entries(puzzle)
        ],
        "bonus": " ".join(puzzle.bonus),
        "points": list(POINTS),
        "light": _light(puzzle) if puzzle.light else None,
    }


def _light(puzzle: Puzzle) -> Record:
    pieces = puzzle.spelling.pieces(puzzle.message or "")
    return {
        "text": puzzle.message,
        "blanks": "".join("_" if is_tile else piece for piece, is_tile in pieces),
        "cells": [list(cell) for cell in puzzle.free_cells],
    }
