"""Puzzles from grids that already exist."""

from __future__ import annotations

from dataclasses import replace

from ws_widget.core.budget import Clock
from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.grid import Grid
from ws_widget.core.words import Spelling, Words, make_entries
from ws_widget.files.dictionaries import Source
from ws_widget.files.grid import GridLike, spelling_of
from ws_widget.files.puzzle_text import read_puzzle_text, spelling_in
from ws_widget.wordgrid.design import grid_fields, merged, word_list
from ws_widget.wordpath.all_words import by_prefix
from ws_widget.wordpath.bitboard import read_grid
from ws_widget.wordpath.design import MAX_SIDE
from ws_widget.wordpath.prefixes import whole_tree
from ws_widget.wordpath.puzzle import Draft, Puzzle
from ws_widget.wordpath.record import with_light, without_blanks
from ws_widget.wordpath.solver import find_all

_SECONDS = 30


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
    rows, typed = read_grid(grid), word_list(words)
    draft = _traced(rows, typed, spelling_of(rows, Spelling(), typed), neighbours, light)
    return draft.replace(title=title, author=author).with_bonus(bonus_words).finished()


def read_text(text: str, *, neighbours: int = 8, light: str | None = None) -> Puzzle:
    """The puzzle in `text`: the grid's rows, an empty line, then the words."""
    if not isinstance(text, str):
        raise PuzzleError(f"text must be a grid and its words, not {quoted(text)}.")
    found = read_puzzle_text(text, square=True)
    if not found.words:
        raise PuzzleError("There are no words. Put them under the grid, after an empty line.")
    draft = _traced(found.grid, found.words, spelling_in(text), neighbours, light)
    return draft.finished()


def _traced(
    grid: Grid, words: Words, spelling: Spelling, neighbours: int, light: str | None
) -> Draft:
    rows = without_blanks(grid)
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise PuzzleError(
            f"A bent-path puzzle has at most {MAX_SIDE} rows and columns. Use a smaller "
            "grid; find and find_all take larger ones."
        )
    entries = merged(make_entries(words, spelling))
    if not entries:
        raise PuzzleError("There are no words to find. Give at least one.")
    found = find_all(rows, [e.word for e in entries], neighbours=neighbours, min_length=1)
    if missing := [entry.word for entry in entries if entry.word not in found]:
        raise PuzzleError(
            f"{listed(missing)} cannot be traced with {neighbours} neighbours. Correct the grid "
            "or the list."
        )
    # Hebrew מ matches ם, but a path with the word's own letters is the one that was meant.
    marked = whole_tree([entry.word for entry in entries if not entry.word.isascii()])
    found |= by_prefix(rows, neighbours, marked, Clock(_SECONDS, "looking for paths"))
    spelt = {
        replace(entry, tiles=tuple(rows[r][c] for r, c in found[entry.word])): found[entry.word]
        for entry in entries
    }
    draft = Draft(
        **grid_fields(rows),
        entries=merged(spelt),
        paths={entry.word: path for entry, path in spelt.items()},
        neighbours=neighbours,
        message=light,
        spelling=spelling,
    )
    return with_light(draft, rows)
