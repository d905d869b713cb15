"""Words in a grid of letters, as plain data. Each game says which cells a word may take."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, ClassVar, TypeVar

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, warn, whole_number
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, PUNCTUATION, Cell, Grid, cell_name
from ws_widget.core.words import Entry, Spelling, Tiles, WordList, Words, clean_text, text_items

G = TypeVar("G", bound="WordGrid")


@dataclass(frozen=True, repr=False, kw_only=True)
class WordGrid(ABC):
    """Words may be unplaced and cells blank, but nothing clashes.

    `message` is the light as typed, or None for filler, and `question` the riddle that it
    answers. `leftover` says that it was read off a grid, so may be mere filler. `filler` holds
    the tiles of free cells that are not the light's, and `outside` the cells that are cut away.
    `auto_columns` and `auto_rows` mark a side that the user has not set, so that the generator
    may change it. Where it is `punctuated`, the light's marks take cells as its letters do.
    """

    max_side: ClassVar[int] = MAX_SIDE

    columns: int
    rows: int
    auto_columns: bool = False
    auto_rows: bool = False
    entries: tuple[Entry, ...] = ()
    locked: frozenset[str] = frozenset()
    message: str | None = None
    leftover: bool = False
    punctuated: bool = False
    question: str = ""
    filler: tuple[tuple[Cell, str], ...] = ()
    outside: frozenset[Cell] = frozenset()
    title: str = ""
    author: str = ""
    show_clues: bool = True
    show_words: bool = True
    spelling: Spelling = field(default_factory=Spelling)

    def __post_init__(self) -> None:
        self._read_size()
        for name in ("title", "author", "question"):
            self._set(name, clean_text(f"The {name}", getattr(self, name)))
        if self.message is not None:
            self._set("message", clean_text("The light", self.message))
        for name in ("auto_columns", "auto_rows", "show_clues", "show_words"):
            if not isinstance(value := getattr(self, name), bool):
                raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        if len(self.entry_of) < len(self.entries):
            raise PuzzleError("A word is in the list twice. Remove one of the two.")
        # One form for equal values, whatever steps led to them.
        covered = self.covered
        self._set("locked", frozenset(self.locked & self.cells_of.keys()))
        self._set("outside", frozenset(filter(self.in_bounds, self.outside)))
        filler = (pair for pair in self.filler if pair[0] not in covered and self.has_cell(pair[0]))
        self._set("filler", tuple(sorted(filler)))

    def _read_size(self) -> None:
        for name in ("columns", "rows"):
            self._set(name, whole_number(name, getattr(self, name), 1, self.max_side))

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    @property
    @abstractmethod
    def cells_of(self) -> Mapping[str, tuple[Cell, ...]]:
        """The cells of each placed word, one for each of its tiles."""

    @abstractmethod
    def lifted(self: G, words: Container[str]) -> G:
        """A copy in which `words` are back on the list."""

    @abstractmethod
    def placed_over(self: G, word: str, cells: tuple[Cell, ...]) -> G:
        """A copy with an unplaced `word` where one on `cells` lay. It raises if that clashes."""

    def renamed(self: G, new: Mapping[str, Entry]) -> G:
        """A copy with other entries for some words. Those whose tiles change must be unplaced."""
        return self.replace(entries=tuple(new.get(w, entry) for w, entry in self.entry_of.items()))

    @property
    def is_padded(self) -> bool:
        """Whether filler may follow the light."""
        return False

    @property
    def words(self) -> tuple[str, ...]:
        """The listed words as they stand in the grid, in the order given."""
        return tuple(word for word, entry in self.entry_of.items() if not entry.bonus)

    @property
    def clues(self) -> dict[str, str]:
        return {word: entry.clue for word, entry in self.entry_of.items() if entry.clue}

    @property
    def unplaced(self) -> tuple[str, ...]:
        placed = self.cells_of
        return tuple(word for word in self.entry_of if word not in placed)

    @cached_property
    def entry_of(self) -> dict[str, Entry]:
        return {entry.word: entry for entry in self.entries}

    @cached_property
    def covered(self) -> dict[Cell, str]:
        """The tile in each cell under a word. Building it checks that every word fits."""
        covered: dict[Cell, str] = {}
        for word, cells in self.cells_of.items():
            entry = self.entry_of.get(word)
            if entry is None or len(entry.tiles) != len(cells):
                raise PuzzleError(f"{word} is placed, but is not in the word list.")
            if not (self.in_bounds(cells[0]) and self.in_bounds(cells[-1])):
                raise PuzzleError(
                    f"{word} would run off the grid from {cell_name(cells[0])}. "
                    "Start it further from the edge, or turn it."
                )
            if not self.outside.isdisjoint(cells):
                raise PuzzleError(f"{word} would leave the shape. Choose another place.")
            if tuple(map(covered.setdefault, cells, entry.tiles)) != entry.tiles:
                pairs = zip(cells, entry.tiles, strict=True)
                cell, tile = next(pair for pair in pairs if covered[pair[0]] != pair[1])
                other = next(other for other, own in self.cells_of.items() if cell in own)
                raise PuzzleError(
                    f"{word} needs {tile} at {cell_name(cell)}, where {other} has "
                    f"{covered[cell]}. Choose another place, or lift {other}."
                )
        return covered

    @property
    def right_to_left(self) -> bool:
        """Whether each row is read from its right end."""
        return self.spelling.right_to_left

    @cached_property
    def free_cells(self) -> tuple[Cell, ...]:
        """The cells inside the shape that no word covers, row by row in reading order."""
        taken = self.covered.keys() | self.outside
        columns = range(self.columns)[:: -1 if self.right_to_left else 1]
        cells = ((row, column) for row in range(self.rows) for column in columns)
        return tuple([cell for cell in cells if cell not in taken])

    @property
    def free_count(self) -> int:
        return self.columns * self.rows - len(self.outside) - len(self.covered)

    @property
    def light(self) -> str | None:
        """The hidden message as it stands in the grid (WELLDONE), or None for filler."""
        return None if self.message is None else "".join(self.light_tiles)

    @cached_property
    def light_tiles(self) -> Tiles:
        return _light_tiles(self.message or "", self.spelling, self.punctuated)

    @property
    def light_fits(self) -> bool:
        spare = self.free_count - len(self.light_tiles)
        return self.message is not None and (spare >= 0 if self.is_padded else spare == 0)

    @property
    def light_cells(self) -> tuple[Cell, ...]:
        """The cells that show the light; none while it does not fit."""
        return self.free_cells[: len(self.light_tiles)] if self.light_fits else ()

    @cached_property
    def grid(self) -> Grid:
        """Rows of tiles, with "." for a blank cell and "#" outside the shape."""
        rows = [[BLANK] * self.columns for _ in range(self.rows)]
        shows_filler = self.message is None or (self.is_padded and self.light_fits)
        for layer in (
            self.filler if shows_filler else (),
            zip(self.light_cells, self.light_tiles, strict=False),
            self.covered.items(),
            ((cell, OUTSIDE) for cell in self.outside),
        ):
            for (row, column), tile in layer:
                rows[row][column] = tile
        return tuple(map(tuple, rows))

    def text_at(self, cells: Iterable[Cell]) -> str:
        return "".join(self.grid[row][column] for row, column in cells)

    def in_bounds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns

    def has_cell(self, cell: Cell) -> bool:
        return self.in_bounds(cell) and cell not in self.outside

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

    def missing(self) -> str:
        return self.unfinished()

    def fields(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def replace(self: G, **changes: Any) -> G:
        return type(self)(**self.fields() | changes)

    def with_filler(self: G, tiles: Iterable[str]) -> G:
        """A copy with a tile for each free cell after the light. No word is checked again."""
        filled = copy(self)
        cells = self.free_cells[len(self.light_cells) :]
        vars(filled)["filler"] = tuple(sorted(zip(cells, tiles, strict=True)))
        vars(filled).pop("grid", None)
        return filled

    def __str__(self) -> str:
        width = max(len(tile) for row in self.grid for tile in row)
        rows = (" ".join(tile.ljust(width) for tile in row).rstrip() for row in self.grid)
        return "\n".join(
            [*rows, "", ", ".join(sorted(self.words, key=self.spelling.sort_key))]
        ).rstrip()


def word_list(words: Words) -> WordList:
    """`words` in a form that can be read twice."""
    clues = words if isinstance(words, Mapping) else getattr(words, "clues", {})
    return WordList(text_items("words", words), clues)


def merged(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Each word once, with its first clue. It warns of the repeats."""
    kept: dict[str, Entry] = {}
    repeats = {}
    for entry in entries:
        if (first := kept.setdefault(entry.word, entry)) is not entry:
            kept[entry.word] = repeats[entry.word] = replace(first, clue=first.clue or entry.clue)
    if repeats:
        verb = "is" if len(repeats) == 1 else "are"
        warn(f"{listed(repeats)} {verb} in the list more than once, and will be hidden once.")
    return tuple(kept.values())


def cells_holding(grid: Grid) -> dict[Cell, str]:
    return {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}


def grid_fields(grid: Grid) -> dict[str, Any]:
    """The size, shape and filler of a WordGrid that shows `grid`."""
    tiles = cells_holding(grid).items()
    return {
        "columns": len(grid[0]),
        "rows": len(grid),
        "filler": tuple(pair for pair in tiles if pair[1] not in (BLANK, OUTSIDE)),
        "outside": frozenset(cell for cell, tile in tiles if tile == OUTSIDE),
    }


def light_for(tiles: Tiles, typed: str | None, spelling: Spelling) -> dict[str, Any] | None:
    """The fields of a light that is just `tiles`, as near to the `typed` text as can be.

    None where no text gives them, as when one is blank.
    """
    punctuated = not PUNCTUATION.isdisjoint(tiles)
    texts = []
    if typed is not None:
        texts = [(typed, spelling), (typed, replace(spelling, accents="strip"))]
        texts += [(text, spelling) for text in spelling.respellings(typed, tiles)]
    # A space keeps a leftover C and H from becoming one tile.
    for text, way in [*texts, ("".join(tiles), spelling), (" ".join(tiles), spelling)]:
        if _light_tiles(text, way, punctuated) == tiles:
            return {"message": text, "spelling": way, "punctuated": punctuated, "filler": ()}
    return None


def _light_tiles(text: str, spelling: Spelling, punctuated: bool) -> Tiles:
    if not punctuated:
        return spelling.tiles(text)
    return tuple(p for p, is_tile in spelling.pieces(text) if is_tile or p in PUNCTUATION)
