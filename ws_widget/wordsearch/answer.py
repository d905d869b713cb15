"""A word search's answer, as `ws-widget solve` gives it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Answer
from ws_widget.files.puzzle_text import read_puzzle_text
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.solver import Solution, solve
from ws_widget.wordsearch.text import read_puzzle


def answer(
    puzzle: Draft | str, *, words: Sequence[str] | None = None, light: str | None = None
) -> Answer:
    if isinstance(puzzle, str):
        if words is None:
            return answer(cast(Draft, read_puzzle(puzzle, light)[0]))
        if isinstance(words, str):
            raise PuzzleError("A whole dictionary is searched only with --game wordpath.")
        found = solve(read_puzzle_text(puzzle).grid, words, light=light)
        return _described(found, found.light)
    found = solve(puzzle)
    if puzzle.leftover or puzzle.unfinished():
        return _described(found, found.light)
    # The file has its own answer key, which may differ from the widest cover.
    shown = "none; the free cells hold filler" if puzzle.light is None else puzzle.light
    keyed = replace(found, placements=puzzle.placements, light=shown, ties=(), proved=True)
    return _described(keyed, puzzle.light)


def _described(found: Solution, light: str | None) -> Answer:
    data = {
        "light": light,
        "placements": [
            {"word": p.word, "start": p.start, "end": p.end, "direction": p.direction}
            for p in found.placements
        ],
        "missing": found.missing,
        "repeated": dict(found.repeated),
        "ties": found.ties,
    }
    return Answer(str(found), data, not found.missing)
