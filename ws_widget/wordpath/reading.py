"""Puzzles from grids that already exist."""

from __future__ import annotations

from itertools import dropwhile, takewhile

from ws_widget.core.errors import PuzzleError, listed, quoted, warn
from ws_widget.core.grid import Grid
from ws_widget.core.words import Entry, Spelling, Words, make_entries, text_items
from ws_widget.files.dictionaries import Source, fold, rude
from ws_widget.wordpath.board import GridLike, read_grid
from ws_widget.wordpath.puzzle import Puzzle, check_size
from ws_widget.wordpath.solver import find_all


def from_grid(
    grid: GridLike,
    words: Words,
    *,
    neighbours: int = 8,
    light: str | None = None,
    bonus_words: Source | None = "full",
    title: str = "",
    author: str = "",
) -> Puzzle:
    """The puzzle of finding `words` in `grid`; their first paths must leave `light`, if given."""
    rows = check_size(read_grid(grid))
    entries = read_entries(words, Spelling())
    paths = find_all(rows, [e.word for e in entries], neighbours=neighbours, min_length=1)
    if missing := [entry.word for entry in entries if entry.word not in paths]:
        raise PuzzleError(
            f"{listed(missing)} cannot be traced with {neighbours} neighbours. Correct the grid "
            "or the list."
        )
    return Puzzle(
        grid=rows,
        entries=tuple(entries),
        paths=paths,
        neighbours=neighbours,
        message=light,
        bonus=bonus_in(rows, neighbours, bonus_words),
        title=title,
        author=author,
    )


def read_text(text: str, *, neighbours: int = 8, light: str | None = None) -> Puzzle:
    """The puzzle in `text`: the grid's rows, an empty line, then the words."""
    if not isinstance(text, str):
        raise PuzzleError(f"text must be a grid and its words, not {quoted(text)}.")
    lines = list(dropwhile(lambda line: not line.strip(), text.lstrip("\ufeff").splitlines()))
    rows = list(takewhile(str.strip, lines))
    words = text_items("words", "\n".join(lines[len(rows) :]))
    if not words:
        raise PuzzleError("There are no words. Put them under the grid, after an empty line.")
    return from_grid(rows, words, neighbours=neighbours, light=light)


def read_entries(words: Words, spelling: Spelling) -> list[Entry]:
    """The entries of `words`, each once."""
    entries: dict[str, Entry] = {}
    repeats = [
        entry.word
        for entry in make_entries(words, spelling)
        if entries.setdefault(entry.word, entry) is not entry
    ]
    if not entries:
        raise PuzzleError("There are no words to hide. Give at least one.")
    if repeats:
        warn(f"Merged the repeats of {listed(repeats)}.")
    return list(entries.values())


def bonus_in(grid: Grid, neighbours: int, words: Source | None) -> tuple[str, ...]:
    """The clean ones of `words` that the grid holds, as its tiles spell them."""
    paths = {} if words is None else find_all(grid, words, neighbours=neighbours)
    spelled = ("".join(grid[row][column] for row, column in path) for path in paths.values())
    return tuple(word for word in spelled if fold(word) not in rude())
