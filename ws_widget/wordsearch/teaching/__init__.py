"""Placing words and finding them, as problems to teach with."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, cast

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import DIRECTIONS, read_directions
from ws_widget.core.kind import Match
from ws_widget.core.words import Words
from ws_widget.files.grid import GridLike, read_grid
from ws_widget.tracing.topic import Keywords, Problem, Topic
from ws_widget.wordgrid.teaching import read_entries
from ws_widget.wordsearch.candidates import why_no_place
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.settings import Settings
from ws_widget.wordsearch.teaching import algorithms, generating
from ws_widget.wordsearch.teaching.finding import FindingBoard
from ws_widget.wordsearch.teaching.placing import PlacingBoard

_SIZE = {"columns", "rows"}


def _unpack(subject: object, options: Keywords) -> tuple[object, Keywords] | None:
    if not isinstance(subject, Draft):
        return None
    return subject.entries, options if options.keys() & _SIZE else {"grid": subject.grid, **options}


def _read_placing(
    words: Words,
    columns: int | None = None,
    rows: int | None = None,
    light: str | None = None,
    directions: str | Iterable[str] = DIRECTIONS,
) -> Problem:
    # Fairness and the censor are off, so that the generator meets the problem a student meets.
    settings = Settings(directions=read_directions(directions), fair=False, censor=False)
    size = cast(dict[str, Any], {"columns": columns, "rows": rows})
    draft = Draft(**size, entries=read_entries(words), message=light, settings=settings)
    for entry in {len(entry.tiles): entry for entry in draft.entries}.values():
        if reason := why_no_place(draft, entry.word):
            raise PuzzleError(reason)
    return Problem(
        lambda entries, *run: PlacingBoard(draft.replace(entries=entries), *run),
        draft.entries,
        draft.columns * draft.rows,
    )


def _read_finding(words: Words, grid: GridLike) -> Problem:
    rows = read_grid(grid, square=True)
    return Problem(lambda *run: FindingBoard(rows, *run), read_entries(words))


TOPICS = (
    Topic(
        name="placing",
        call="words, columns=…, rows=…",
        unpack=_unpack,
        recognise=lambda _, options: Match.LIKELY if options.keys() & _SIZE else Match.NONE,
        read=_read_placing,
        algorithms={
            "random": algorithms.place_at_random,
            "greedy": algorithms.place_greedily,
            "backtracking": algorithms.place_by_backtracking,
            "most-constrained": algorithms.place_most_constrained,
            "local-search": generating.place_by_local_search,
            "beam": generating.place_by_beam_search,
            "forward-checking": algorithms.place_by_forward_checking,
            "arc-consistency": algorithms.place_by_arc_consistency,
        },
        seeds=10,
    ),
    Topic(
        name="finding",
        call="words, grid=…",
        recognise=lambda _, options: Match.STRONG if "grid" in options else Match.NONE,
        read=_read_finding,
        algorithms={
            "scan": algorithms.find_by_scanning,
            "prefix-pruning": algorithms.find_by_prefix,
        },
    ),
)
