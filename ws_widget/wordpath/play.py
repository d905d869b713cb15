"""The bent-path answer key and referee. The mirror of js/kinds/wordpath/rules.ts."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.puzzle import Move, Standing
from ws_widget.core.records import Record
from ws_widget.wordgrid import play as shared
from ws_widget.wordpath import picture
from ws_widget.wordpath.bitboard import is_path, read_cells
from ws_widget.wordpath.design import BentPaths
from ws_widget.wordpath.solver import POINTS, find


def answer_key(puzzle: BentPaths) -> Record:
    hues = picture.hues(puzzle)

    def place(word: str) -> Record:
        spangram = {"spangram": True} if word == puzzle.spangram else {}
        return {"cells": [list(cell) for cell in puzzle.paths[word]], "hue": hues[word]} | spangram

    key = shared.answer_key(puzzle, place)
    if key["light"]:
        key["light"] |= {"text": puzzle.message}
    return key | {
        "neighbours": puzzle.neighbours,
        "tiling": puzzle.tiling,
        "bonus": " ".join(puzzle.bonus),
        "points": list(POINTS),
    }


def replay(puzzle: BentPaths, moves: Sequence[Move]) -> Standing:
    """Any true tracing of a listed or bonus word finds it."""
    known = {*puzzle.words, *puzzle.bonus}
    found: dict[str, None] = {}
    for move in moves:
        if move.get("type") != "trace":
            raise PuzzleError(f"A bent-path game has no move of type {quoted(move.get('type'))}.")
        cells = read_cells(move.get("cells"), puzzle.columns, puzzle.rows)
        if is_path(cells, puzzle.neighbours) and (word := puzzle.text_at(cells)) in known:
            found[word] = None
    solved = all(word in found for word in puzzle.words)
    return Standing(solved, tuple(found), picture.sheet(puzzle, solved, found))


def read_move(puzzle: BentPaths, details: Sequence[Any]) -> Move:
    """A move is a path's cells, one by one or in a list, or a word that has a path."""
    cells: Any = details
    if len(details) == 1 and isinstance(details[0], str):
        word = "".join(puzzle.spelling.tiles(details[0]))
        cells = puzzle.paths.get(word) or find(
            puzzle.grid, word or details[0], neighbours=puzzle.neighbours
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
