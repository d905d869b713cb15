"""From the arguments of `trace` and `compare` to a problem, which can set up fresh boards."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, cast

from ws_widget import dictionary, ladder, wordpath
from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import BLANK, DIRECTIONS, OUTSIDE, Grid, read_directions
from ws_widget.core.words import Entry, Spelling, Words, make_entries
from ws_widget.files.dictionaries import Source, is_tier, read_source
from ws_widget.sudoku.board import read_board
from ws_widget.teaching.boards.base import Board
from ws_widget.teaching.boards.finding import FindingBoard, PathBoard
from ws_widget.teaching.boards.ladder import LadderBoard
from ws_widget.teaching.boards.placing import PlacingBoard
from ws_widget.teaching.boards.sudoku import SudokuBoard
from ws_widget.teaching.recorder import Recorder
from ws_widget.wordpath.board import GridLike, read_grid, read_neighbours
from ws_widget.wordsearch.candidates import why_no_place
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.settings import Settings

Entries = tuple[Entry, ...]

CALLS = {
    "placing": "words, columns=…, rows=…",
    "finding": "words, grid=…",
    "paths": "words, grid=…, neighbours=8",
    "sudoku": "a Sudoku's 81 digits",
    "ladder": "start=…, end=…",
}


@dataclass(frozen=True)
class Problem:
    """`entries` are the words of a problem that gets harder with each, in a grid of `cells`."""

    topic: str
    set_up: Callable[[Entries, Recorder, int], Board]
    entries: Entries = ()
    cells: int = 0


def read_problem(subject: object, options: Mapping[str, Any]) -> tuple[Problem, dict[str, Any]]:
    """The problem that the keywords describe, and the keywords that are left over."""
    if subject is None and "words" in options:
        options = dict(options)
        subject = options.pop("words")
    subject, given = _opened(subject, options)
    read = _reader(subject, given)
    names = list(inspect.signature(read).parameters)[1:]
    problem = read(subject, **{name: given[name] for name in names if name in given})
    return problem, {name: value for name, value in options.items() if name not in names}


def _opened(subject: object, options: Mapping[str, Any]) -> tuple[object, dict[str, Any]]:
    """A finished puzzle stands for its words and keywords."""
    if isinstance(subject, Draft):
        placing = options.keys() & {"columns", "rows"}
        return subject.entries, {**({} if placing else {"grid": subject.grid}), **options}
    if isinstance(subject, wordpath.Puzzle):
        return subject.entries, {"grid": subject.grid, "neighbours": subject.neighbours, **options}
    if isinstance(subject, ladder.Puzzle):
        steps = None if subject.free_length else subject.steps
        ends = {"start": subject.start, "end": subject.end, "steps": steps}
        return _clean(subject.words, *subject.solution), {**ends, **options}
    return subject, dict(options)


def _reader(subject: object, options: Mapping[str, Any]) -> Callable[..., Problem]:
    if options.keys() & {"start", "end"}:
        return _ladder
    if "grid" in options:
        return _paths if "neighbours" in options else _finding
    if options.keys() & {"columns", "rows"}:
        return _placing
    if subject is not None and not _is_word_list(subject):
        return _sudoku
    forms = "; ".join(f"{topic}: {call}" for topic, call in CALLS.items())
    raise PuzzleError(f"Say what the problem is, after the algorithm. For {forms}.")


def _is_word_list(subject: object) -> bool:
    items = subject if isinstance(subject, list | tuple | dict) else [subject]
    return any(isinstance(item, str) and item[:3].isalpha() for item in items)


def _placing(
    words: Words,
    columns: int | None = None,
    rows: int | None = None,
    light: str | None = None,
    directions: str | Iterable[str] = DIRECTIONS,
) -> Problem:
    # Fairness and the censor are off, so that the generator meets the problem a student meets.
    settings = Settings(directions=read_directions(directions), fair=False, censor=False)
    size = cast(dict[str, Any], {"columns": columns, "rows": rows})
    draft = Draft(**size, entries=_entries(words), message=light, settings=settings)
    for entry in {len(entry.tiles): entry for entry in draft.entries}.values():
        if reason := why_no_place(draft, entry.word):
            raise PuzzleError(reason)
    return Problem(
        "placing",
        lambda entries, *run: PlacingBoard(draft.replace(entries=entries), *run),
        draft.entries,
        draft.columns * draft.rows,
    )


def _finding(words: Words, grid: GridLike) -> Problem:
    rows = read_grid(grid)
    return Problem("finding", lambda *run: FindingBoard(rows, *run), _entries(words), _size(rows))


def _paths(words: Words, grid: GridLike, neighbours: int) -> Problem:
    rows, near = read_grid(grid), read_neighbours(neighbours)
    return Problem(
        "paths",
        lambda entries, *run: PathBoard(rows, entries, near, *run),
        _entries(words),
        _size(rows),
    )


def _sudoku(subject: Any) -> Problem:
    givens = read_board(subject)
    givens.check()
    return Problem("sudoku", lambda _, *run: SudokuBoard(givens, *run))


def _ladder(
    words: Source | None, start: Any = None, end: Any = None, steps: int | None = None
) -> Problem:
    if start is None or end is None:
        raise PuzzleError('A ladder needs both ends, such as start="cold", end="warm".')
    if words is None:
        common = ladder.WordGraph("common")
        words = (
            common
            if start in common and end in common
            else _clean("full", *map(Spelling().fold, (str(start), str(end))))
        )
    graph = words if isinstance(words, ladder.WordGraph) else ladder.WordGraph(words)
    fold = graph.spelling.fold
    if graph.shortest(start, end) == (fold(start),):
        raise PuzzleError(f"start and end are both {quoted(start)}. Pick two different words.")
    length = None if steps is None else whole_number("steps", steps, 1)
    return Problem(
        "ladder", lambda _, *run: LadderBoard(graph, fold(start), fold(end), length, *run)
    )


def _clean(words: Source, *kept: str) -> list[str]:
    """A search shows every word that it passes, perhaps to a class."""
    unsuitable = dictionary.unsuitable(Spelling())
    return [word for word in read_source(words) if word not in unsuitable or word in kept]


def _entries(words: Any) -> Entries:
    if isinstance(words, tuple) and all(isinstance(word, Entry) for word in words):
        entries = list(words)
    else:
        given = () if words is None else read_source(words) if is_tier(words) else words
        entries = make_entries(given, Spelling())
    if not entries:
        raise PuzzleError("There are no words. Give a list of them, after the algorithm.")
    return tuple({entry.word: entry for entry in entries}.values())


def _size(grid: Grid) -> int:
    return sum(tile not in (BLANK, OUTSIDE) for row in grid for tile in row)
