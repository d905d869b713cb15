"""A bent-path word search to be played or printed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import BLANK, OUTSIDE, Cell, Grid, row_strings
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.core.words import Entry, Spelling, alphabetical, clean_text
from ws_widget.files.saving import Saveable
from ws_widget.wordpath import picture, play, record
from ws_widget.wordpath.board import Path, is_path, read_grid, read_neighbours
from ws_widget.wordpath.faults import stray_words
from ws_widget.wordpath.sizing import LARGEST_SIDE


@dataclass(frozen=True, repr=False, kw_only=True)
class Puzzle(Saveable, Playable):
    """A grid, its listed words and the path of each, by the word as it stands in the grid.

    `message` is the light as typed. `bonus` holds the other words that score in the game;
    the puzzle keeps them itself, so it never depends on a dictionary.
    """

    kind = "wordpath"

    grid: Grid
    entries: tuple[Entry, ...]
    paths: Mapping[str, Path] = field(hash=False)
    neighbours: int = 8
    message: str | None = None
    bonus: tuple[str, ...] = ()
    spelling: Spelling = field(default_factory=Spelling)
    title: str = ""
    author: str = ""

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        settle("grid", check_size(read_grid(self.grid)))
        settle("neighbours", read_neighbours(self.neighbours))
        settle("title", clean_text("The title", self.title))
        settle("author", clean_text("The author", self.author))
        if not self.entries:
            raise PuzzleError("There are no words to find. Give at least one.")
        if len(set(self.words)) < len(self.words):
            raise PuzzleError("A word is in the list twice. Remove one of the two.")
        paths = ((word, self.paths.get(word, ())) for word in self.words)
        settle("paths", {w: record.read_cells(path, self.columns, self.rows) for w, path in paths})
        settle("bonus", tuple(sorted(set(self.bonus).difference(self.words))))
        for word, path in self.paths.items():
            if not is_path(path, self.neighbours) or self._spell(path) != word:
                raise PuzzleError(f"The cells given for {word} are not a path that spells it.")
        if self.message is not None:
            settle("message", clean_text("The light", self.message))
            if (left := self._spell(self.free_cells)) != self.light:
                raise PuzzleError(
                    f"The free cells spell {quoted(left)}, not {quoted(self.light)}. Correct "
                    "the light, or leave it out."
                )

    @property
    def columns(self) -> int:
        return len(self.grid[0])

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def words(self) -> tuple[str, ...]:
        """The listed words as they stand in the grid, in the order given."""
        return tuple(entry.word for entry in self.entries)

    @property
    def light(self) -> str | None:
        """The hidden message as it stands in the grid (WELLDONE), or None."""
        return None if self.message is None else "".join(self.spelling.tiles(self.message))

    @cached_property
    def free_cells(self) -> tuple[Cell, ...]:
        """The cells with a tile that no word's path covers, row by row."""
        covered = {cell for path in self.paths.values() for cell in path}
        return tuple(
            (row, column)
            for row, tiles in enumerate(self.grid)
            for column, tile in enumerate(tiles)
            if tile not in (BLANK, OUTSIDE) and (row, column) not in covered
        )

    @property
    def tiling(self) -> bool:
        """Whether every cell belongs to exactly one word, or else to the light."""
        cells = [cell for path in self.paths.values() for cell in path]
        return len(set(cells)) == len(cells) and (bool(self.light) or not self.free_cells)

    def __str__(self) -> str:
        width = max(len(tile) for row in self.grid for tile in row)
        rows = [" ".join(tile.ljust(width) for tile in row).rstrip() for row in self.grid]
        return "\n".join([*rows, "", ", ".join(sorted(self.words, key=alphabetical))])

    def __repr__(self) -> str:
        return f"<Puzzle {self.columns}×{self.rows}, {plural(len(self.entries), 'bent word')}>"

    def _spell(self, cells: Iterable[Cell]) -> str:
        return "".join(self.grid[row][column] for row, column in cells)

    def sheet(self, solution: bool = False) -> Sheet:
        return picture.sheet(self, self.words if solution else ())

    def to_text(self) -> tuple[str, list[str]]:
        held = {
            "that the words bend": True,
            "the ban on diagonal steps": self.neighbours == 4,
            "the title": self.title,
            "the author": self.author,
            "the clues": any(entry.clue for entry in self.entries),
            "spaces and punctuation in words": any(not e.text.isalnum() for e in self.entries),
            "that the free cells are a light": self.light,
        }
        lines = [*row_strings(self.grid), "", *sorted(self.words, key=alphabetical)]
        return "\n".join(lines) + "\n", [name for name, value in held.items() if value]

    def to_data(self) -> Record:
        return record.to_data(self)

    @classmethod
    def from_data(cls, data: Record) -> Puzzle:
        return cls(**record.read_fields(data))

    def warning(self) -> str:
        strays = stray_words(self) if self.light or self.tiling else []
        if not strays:
            return ""
        return (
            f"{listed(strays)} can be traced in more than one place. Any tracing counts, and the "
            "game then shows the one that was meant."
        )

    def answer_key(self) -> Record:
        return play.answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        return play.replay(self, moves)

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self, details)


def check_size(grid: Grid) -> Grid:
    if max(len(grid), len(grid[0])) > LARGEST_SIDE:
        raise PuzzleError(
            f"A bent-path puzzle has at most {LARGEST_SIDE} rows and columns. Use a smaller "
            "grid; find and find_all take larger ones."
        )
    return grid
