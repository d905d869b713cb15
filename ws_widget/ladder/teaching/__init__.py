"""Word ladders as a problem to teach with."""

from __future__ import annotations

from typing import Any

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.kind import Match
from ws_widget.core.words import Spelling
from ws_widget.files.dictionaries import Source, read_source
from ws_widget.ladder.puzzle import Puzzle
from ws_widget.ladder.solver import WordGraph
from ws_widget.ladder.teaching import algorithms
from ws_widget.ladder.teaching.board import LadderBoard
from ws_widget.tracing.topic import Keywords, Problem, Topic


def _unpack(subject: object, options: Keywords) -> tuple[object, Keywords] | None:
    if not isinstance(subject, Puzzle):
        return None
    steps = None if subject.free_length else subject.steps
    ends = {"start": subject.start, "end": subject.end, "steps": steps}
    return _clean(subject.words, *subject.solution), {**ends, **options}


def _recognise(_: object, options: Keywords) -> Match:
    return Match.CERTAIN if options.keys() & {"start", "end"} else Match.NONE


def _read(
    words: Source | None, start: Any = None, end: Any = None, steps: int | None = None
) -> Problem:
    if start is None or end is None:
        raise PuzzleError('A ladder needs both ends, such as start="cold", end="warm".')
    if words is None:
        common = WordGraph("common")
        words = (
            common
            if start in common and end in common
            else _clean("full", *map(Spelling().fold, (str(start), str(end))))
        )
    graph = words if isinstance(words, WordGraph) else WordGraph(words)
    fold = graph.spelling.fold
    if graph.shortest(start, end) == (fold(start),):
        raise PuzzleError(f"start and end are both {quoted(start)}. Pick two different words.")
    length = None if steps is None else whole_number("steps", steps, 1)
    return Problem(lambda _, *run: LadderBoard(graph, fold(start), fold(end), length, *run))


def _clean(words: Source, *kept: str) -> list[str]:
    """A search shows every word that it passes, perhaps to a class."""
    unsuitable = dictionary.unsuitable(Spelling())
    return [word for word in read_source(words) if word not in unsuitable or word in kept]


TOPICS = (
    Topic(
        name="ladder",
        call="start=…, end=…",
        unpack=_unpack,
        recognise=_recognise,
        read=_read,
        algorithms={
            "depth-first": algorithms.ladder_depth_first,
            "breadth-first": algorithms.ladder_breadth_first,
            "bidirectional": algorithms.ladder_bidirectional,
            "a-star": algorithms.ladder_a_star,
        },
    ),
)
