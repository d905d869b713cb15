"""A word search's answer key and referee. The mirror of js/kinds/wordsearch/rules.ts."""

from __future__ import annotations

from collections.abc import Sequence

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import heading, read_cell, run
from ws_widget.core.puzzle import Move, Standing
from ws_widget.core.records import Record
from ws_widget.core.scene import palette
from ws_widget.wordgrid import play as shared
from ws_widget.wordsearch import picture
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.placement import Candidate, Placement


def answer_key(puzzle: WordSearch) -> Record:
    hues = {word: hue % len(palette()["hues"]) for hue, word in enumerate(puzzle.entry_of)}

    def place(word: str) -> Record:
        placement = puzzle.placement_of[word]
        return {"run": [placement.start, placement.end], "hue": hues[word]}

    return shared.answer_key(puzzle, place)


def read_move(puzzle: WordSearch, details: tuple[object, ...]) -> Move:
    match details:
        case [Placement() | Candidate() as placement]:
            ends: Sequence[object] = (placement.start, placement.end)
        case [_, _]:
            ends = details
        case _:
            raise PuzzleError(
                "A word search move is a word's first and last cell, as in play((0, 0), (0, 4)), "
                f"or a placement; not {quoted(details)}."
            )
    start, end = (list(read_cell(cell, puzzle.columns, puzzle.rows)) for cell in ends)
    return {"type": "select", "start": start, "end": end}


def replay(puzzle: WordSearch, moves: Sequence[Move]) -> Standing:
    found = dict.fromkeys(filter(None, (_selected_word(puzzle, move) for move in moves)))
    solved = all(word in found for word in puzzle.words)
    return Standing(solved, tuple(found), picture.sheet(puzzle, solved, found))


def _selected_word(puzzle: WordSearch, move: Move) -> str | None:
    if move.get("type") != "select":
        raise PuzzleError(f"A word search has no move {quoted(move.get('type'))}.")
    start, end = (read_cell(move.get(k), puzzle.columns, puzzle.rows) for k in ("start", "end"))
    try:
        cells = run(start, *heading(start, end))
    except PuzzleError:
        return None
    tiles = [puzzle.grid[row][column] for row, column in cells]
    readings = "".join(tiles), "".join(reversed(tiles))
    return next((word for word in readings if word in puzzle.entry_of), None)
