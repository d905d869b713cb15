"""A word search as an immutable value: a Draft while it is edited, a Puzzle once finished."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, Cell, Grid, cell_name, row_strings
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.core.words import Entry, Spelling, Tiles, alphabetical, clean_text
from ws_widget.files.saving import Saveable
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.settings import Settings

if TYPE_CHECKING:
    from ws_widget.wordsearch.report import Report


@dataclass(frozen=True, repr=False, kw_only=True)
class Draft(Saveable):
    """A grid still being edited. Words may be unplaced and cells blank, but nothing clashes.

    `message` is the light as typed, or None for filler. `leftover` says that it was read off
    a grid, so may be mere filler. `outside` holds the cells cut away by the shape, and `shape`
    the name of the built-in one that cut them. `filler` holds the tiles of free cells that are
    not the light's. `picked` names the words that the generator took from the pool.
    """

    kind = "wordsearch"

    columns: int
    rows: int
    entries: tuple[Entry, ...] = ()
    placements: tuple[Placement, ...] = ()
    locked: frozenset[str] = frozenset()
    picked: frozenset[str] = frozenset()
    message: str | None = None
    leftover: bool = False
    filler: tuple[tuple[Cell, str], ...] = ()
    outside: frozenset[Cell] = frozenset()
    shape: str | None = None
    title: str = ""
    author: str = ""
    show_clues: bool = True
    spelling: Spelling = field(default_factory=Spelling)
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        settle("columns", whole_number("columns", self.columns, 1, MAX_SIDE))
        settle("rows", whole_number("rows", self.rows, 1, MAX_SIDE))
        settle("title", clean_text("The title", self.title))
        settle("author", clean_text("The author", self.author))
        if not isinstance(self.show_clues, bool):
            raise PuzzleError(f"show_clues must be True or False, not {quoted(self.show_clues)}.")
        if self.message is not None:
            settle("message", clean_text("The light", self.message))
        if len(self.entry_of) < len(self.entries):
            raise PuzzleError("A word is in the list twice. Remove one of the two.")
        # One order for equal drafts, whatever steps led to them.
        covered, placed = self.covered, self.placement_of
        settle("placements", tuple(placed[word] for word in self.entry_of if word in placed))
        settle("locked", frozenset(self.locked & placed.keys()))
        settle("picked", frozenset(self.picked & self.entry_of.keys()))
        settle("outside", frozenset(filter(self.in_bounds, self.outside)))
        filler = (pair for pair in self.filler if pair[0] not in covered and self.has_cell(pair[0]))
        settle("filler", tuple(sorted(filler)))

    @property
    def words(self) -> tuple[str, ...]:
        """The listed words as they stand in the grid, in the order given."""
        return tuple(word for word, entry in self.entry_of.items() if not entry.bonus)

    @property
    def bonus(self) -> tuple[str, ...]:
        """The words that are hidden but not listed."""
        return tuple(word for word, entry in self.entry_of.items() if entry.bonus)

    @property
    def clues(self) -> dict[str, str]:
        return {word: entry.clue for word, entry in self.entry_of.items() if entry.clue}

    @property
    def unplaced(self) -> tuple[str, ...]:
        return tuple(word for word in self.entry_of if word not in self.placement_of)

    @property
    def light(self) -> str | None:
        """The hidden message as it stands in the grid (WELLDONE), or None for filler."""
        return None if self.message is None else "".join(self.light_tiles)

    @cached_property
    def free_cells(self) -> tuple[Cell, ...]:
        """The cells inside the shape that no word covers, row by row."""
        taken = self.covered.keys() | self.outside
        cells = ((row, column) for row in range(self.rows) for column in range(self.columns))
        return tuple([cell for cell in cells if cell not in taken])

    @property
    def free_count(self) -> int:
        return self.columns * self.rows - len(self.outside) - len(self.covered)

    @property
    def density(self) -> float:
        """Letters in all placed words ÷ covered cells; 0 while nothing is placed."""
        return sum(p.length for p in self.placements) / max(len(self.covered), 1)

    @cached_property
    def grid(self) -> Grid:
        """Rows of tiles, with "." for a blank cell and "#" outside the shape."""
        rows = [[BLANK] * self.columns for _ in range(self.rows)]
        padded = self.message is None or (self.settings.pad and self.light_fits)
        for layer in (
            self.filler if padded else (),
            zip(self.light_cells, self.light_tiles, strict=False),
            self.covered.items(),
            ((cell, OUTSIDE) for cell in self.outside),
        ):
            for (row, column), tile in layer:
                rows[row][column] = tile
        return tuple(map(tuple, rows))

    def report(self) -> Report:
        """Density, directions, repeated and rude words, and a difficulty estimate."""
        from ws_widget.wordsearch.report import make_report

        return make_report(self)

    def refill(self, seed: int | None = None) -> Puzzle:
        """The same words in the same places, with fresh filler."""
        from ws_widget.wordsearch.filler import refill

        return refill(self, seed).finished()

    def __str__(self) -> str:
        width = max(len(tile) for row in self.grid for tile in row)
        rows = (" ".join(tile.ljust(width) for tile in row).rstrip() for row in self.grid)
        return "\n".join([*rows, "", ", ".join(sorted(self.words, key=alphabetical))]).rstrip()

    def __repr__(self) -> str:
        count = plural(len(self.entries), "word")
        placed = f"{len(self.placements)} of {count} placed" if self.unplaced else count
        return f"<{type(self).__name__} {self.columns}×{self.rows}, {placed}>"

    @cached_property
    def entry_of(self) -> dict[str, Entry]:
        return {entry.word: entry for entry in self.entries}

    @cached_property
    def placement_of(self) -> dict[str, Placement]:
        return {placement.word: placement for placement in self.placements}

    @cached_property
    def covered(self) -> dict[Cell, str]:
        """The tile in each cell under a word. Building it checks every placement."""
        if len(self.placement_of) < len(self.placements):
            raise PuzzleError("A word is placed twice. Lift one of the two.")
        covered: dict[Cell, str] = {}
        for placement in self.placements:
            word, cells = placement.word, placement.cells
            entry = self.entry_of.get(word)
            if entry is None or len(entry.tiles) != placement.length:
                raise PuzzleError(f"{word} is placed, but is not in the word list.")
            if not (self.in_bounds(cells[0]) and self.in_bounds(cells[-1])):
                raise PuzzleError(
                    f"{word} would run off the grid from {cell_name(cells[0])}. "
                    "Start it further from the edge, or turn it."
                )
            if not self.outside.isdisjoint(cells):
                raise PuzzleError(f"{word} would leave the shape. Choose another place.")
            for cell, tile in zip(cells, entry.tiles, strict=True):
                if covered.setdefault(cell, tile) != tile:
                    other = next(p.word for p in self.placements if cell in p.cells)
                    raise PuzzleError(
                        f"{word} needs {tile} at {cell_name(cell)}, where {other} has "
                        f"{covered[cell]}. Choose another place, or lift {other}."
                    )
        return covered

    @cached_property
    def light_tiles(self) -> Tiles:
        return self.spelling.tiles(self.message or "")

    @property
    def light_fits(self) -> bool:
        spare = self.free_count - len(self.light_tiles)
        return self.message is not None and (spare >= 0 if self.settings.pad else spare == 0)

    @property
    def light_cells(self) -> tuple[Cell, ...]:
        """The cells that show the light; none while it does not fit."""
        return self.free_cells[: len(self.light_tiles)] if self.light_fits else ()

    def in_bounds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def has_cell(self, cell: Cell) -> bool:
        return self.in_bounds(cell) and cell not in self.outside

    def _fields(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def replace(self, **changes: Any) -> Draft:
        """A changed copy, always a Draft: an edit may unfinish a puzzle."""
        return Draft(**self._fields() | changes)

    def unfinished(self) -> str:
        """Why this is not a puzzle yet, with the way out; empty once it is one."""
        if not self.words:
            return "There are no words yet. Add some."
        if unplaced := self.unplaced:
            verb = "is" if len(unplaced) == 1 else "are"
            return f"{listed(unplaced)} {verb} not in the grid. Place or remove them, or generate."
        if self.message is not None and not self.light_fits:
            return (
                f"The light has {plural(len(self.light_tiles), 'letter')} for "
                f"{plural(self.free_count, 'free cell')}. Change the light, or generate."
            )
        if blanks := sum(row.count(BLANK) for row in self.grid):
            return f"{plural(blanks, 'cell')} still blank. Enter a light, or fill the free cells."
        return ""

    def finished(self) -> Puzzle:
        return self if isinstance(self, Puzzle) else Puzzle(**self._fields())

    def settled(self) -> Draft:
        """The Puzzle where it is finished, else itself."""
        return self if self.unfinished() else self.finished()

    def sheet(self, solution: bool = False) -> Sheet:
        from ws_widget.wordsearch.picture import sheet

        # A draft is its designer's, who wants to see where the words lie.
        return sheet(self, solution, marked=solution or not isinstance(self, Puzzle))

    def to_text(self) -> tuple[str, list[str]]:
        used = sorted(self.placement_of, key=alphabetical)
        held = {
            "the title": self.title,
            "the author": self.author,
            "the clues": self.clues,
            "spaces and punctuation in words": any(not e.text.isalnum() for e in self.entries),
            "the light's spaces and punctuation": self.message and not self.message.isalnum(),
            "which words are bonus words": self.bonus,
            "the unplaced words": self.unplaced,
            "the light": self.message and not self.light_fits,
            "where the light ends": self.light_fits and self.free_count > len(self.light_tiles),
        }
        text = "".join(f"{line}\n" for line in [*row_strings(self.grid), "", *used])
        return text, [name for name, value in held.items() if value]

    def to_ipuz(self) -> tuple[str, list[str]]:
        from ws_widget.wordsearch.ipuz import write_ipuz

        return write_ipuz(self)

    def to_data(self) -> Record:
        from ws_widget.wordsearch.record import to_data

        return to_data(self)

    @classmethod
    def from_data(cls, data: Record) -> Draft:
        from ws_widget.wordsearch.record import from_data

        return from_data(data).settled()


class Puzzle(Draft, Playable):
    """A finished word search: every word is present and no cell is blank."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if reason := self.unfinished():
            raise PuzzleError(f"The puzzle is not finished. {reason}")

    def answer_key(self) -> Record:
        from ws_widget.wordsearch.play import answer_key

        return answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        from ws_widget.wordsearch.play import replay

        return replay(self, moves)

    def read_move(self, *details: Any) -> Move:
        from ws_widget.wordsearch.play import read_move

        return read_move(self, details)

    def warning(self) -> str:
        from ws_widget.wordsearch.play import unfair_warning

        return unfair_warning(self)
