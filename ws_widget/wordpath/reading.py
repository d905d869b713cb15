"""Puzzles from grids that already exist."""

from __future__ import annotations

from dataclasses import replace
from itertools import dropwhile, takewhile

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.words import Spelling, Words, make_entries, make_entry, text_items
from ws_widget.files.dictionaries import Source
from ws_widget.files.grid import GridLike, spelling_of
from ws_widget.wordgrid.design import grid_fields, merged
from ws_widget.wordpath.board import read_grid
from ws_widget.wordpath.design import MAX_SIDE
from ws_widget.wordpath.puzzle import Draft, Puzzle
from ws_widget.wordpath.record import with_light, without_blanks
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
    rows = without_blanks(read_grid(grid))
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise PuzzleError(
            f"A bent-path puzzle has at most {MAX_SIDE} rows and columns. Use a smaller "
            "grid; find and find_all take larger ones."
        )
    typed = make_entries(words, Spelling())
    if not typed:
        raise PuzzleError("There are no words to find. Give at least one.")
    texts = [entry.text for entry in typed]
    spelling = spelling_of(rows, Spelling()).for_words([*texts, *map("".join, rows)])
    entries = merged(make_entry(entry.text, spelling, entry.clue) for entry in typed)
    found = find_all(rows, [e.word for e in entries], neighbours=neighbours, min_length=1)
    if missing := [entry.word for entry in entries if entry.word not in found]:
        raise PuzzleError(
            f"{listed(missing)} cannot be traced with {neighbours} neighbours. Correct the grid "
            "or the list."
        )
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
        title=title,
        author=author,
    )
    return with_light(draft, rows).with_bonus(bonus_words).finished()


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
