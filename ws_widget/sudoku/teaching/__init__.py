"""Sudoku as a problem to teach with."""

from __future__ import annotations

from typing import Any

from ws_widget.core.kind import Match
from ws_widget.sudoku.board import read_board
from ws_widget.sudoku.teaching import algorithms
from ws_widget.sudoku.teaching.board import SudokuBoard
from ws_widget.tracing.topic import Keywords, Problem, Topic


def _recognise(subject: object, _: Keywords) -> Match:
    """It has no keyword of its own, so it takes whatever is not a list of words."""
    items = subject if isinstance(subject, list | tuple | dict) else [subject]
    has_words = any(isinstance(item, str) and item[:3].isalpha() for item in items)
    return Match.NONE if subject is None or has_words else Match.POSSIBLE


def _read(subject: Any) -> Problem:
    givens = read_board(subject)
    givens.check()
    return Problem(lambda _, *run: SudokuBoard(givens, *run))


TOPICS = (
    Topic(
        name="sudoku",
        call="a Sudoku's 81 digits",
        recognise=_recognise,
        read=_read,
        algorithms={
            "backtracking": algorithms.sudoku_backtracking,
            "fewest-candidates": algorithms.sudoku_fewest_candidates,
            "human": algorithms.sudoku_by_reasoning,
            "exact-cover": algorithms.sudoku_exact_cover,
        },
    ),
)
