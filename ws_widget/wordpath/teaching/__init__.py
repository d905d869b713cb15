"""Bent paths as a problem to teach with."""

from __future__ import annotations

from ws_widget.core.kind import Match
from ws_widget.core.words import Words
from ws_widget.tracing.topic import Keywords, Problem, Topic
from ws_widget.wordgrid.teaching import read_entries
from ws_widget.wordpath.bitboard import GridLike, read_grid, read_neighbours
from ws_widget.wordpath.puzzle import Puzzle
from ws_widget.wordpath.teaching.algorithms import paths_by_prefix, paths_depth_first
from ws_widget.wordpath.teaching.board import PathBoard


def _unpack(subject: object, options: Keywords) -> tuple[object, Keywords] | None:
    if not isinstance(subject, Puzzle):
        return None
    return subject.entries, {"grid": subject.grid, "neighbours": subject.neighbours, **options}


def _recognise(_: object, options: Keywords) -> Match:
    return Match.CERTAIN if options.keys() >= {"grid", "neighbours"} else Match.NONE


def _read(words: Words, grid: GridLike, neighbours: int) -> Problem:
    rows, near = read_grid(grid), read_neighbours(neighbours)
    return Problem(lambda entries, *run: PathBoard(rows, entries, near, *run), read_entries(words))


TOPICS = (
    Topic(
        name="paths",
        call="words, grid=…, neighbours=8",
        unpack=_unpack,
        recognise=_recognise,
        read=_read,
        algorithms={"depth-first": paths_depth_first, "prefix-pruning": paths_by_prefix},
    ),
)
