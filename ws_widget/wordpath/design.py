"""A bent-path puzzle as plain data, which the pictures, records and analyses read."""

from __future__ import annotations

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import TypeVar

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import Grid
from ws_widget.core.words import Entry, Spelling, text_items
from ws_widget.dictionary import unsuitable
from ws_widget.files.dictionaries import Source, is_tier, read_source
from ws_widget.wordgrid.design import WordGrid
from ws_widget.wordpath.bitboard import Path, is_path, read_cells, read_neighbours
from ws_widget.wordpath.solver import find_all

MAX_SIDE = 25
B = TypeVar("B", bound="BentPaths")


@dataclass(frozen=True)
class PathSettings:
    """Each field is the `generate` argument of the same name."""

    tiling: bool = False
    fair: bool = True
    censor: bool = True
    banned: tuple[str, ...] = ()
    bonus_words: str | tuple[str, ...] = "full"

    def __post_init__(self) -> None:
        for name in ("tiling", "fair", "censor"):
            if not isinstance(value := getattr(self, name), bool):
                raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        object.__setattr__(self, "banned", tuple(text_items("banned", self.banned)))
        if not is_tier(self.bonus_words):
            words = tuple(text_items("bonus_words", self.bonus_words))
            object.__setattr__(self, "bonus_words", words)


@dataclass(frozen=True, repr=False, kw_only=True)
class BentPaths(WordGrid):
    """Words on paths from cell to touching cell.

    `paths` and `spangram` go by the word as it stands in the grid. `saved_bonus` holds the bonus
    words that a file came with, so that it scores the same whatever dictionary is shipped.
    """

    max_side = MAX_SIDE

    paths: Mapping[str, Path] = field(default_factory=dict, hash=False)
    neighbours: int = 8
    spangram: str | None = None
    settings: PathSettings = field(default_factory=PathSettings)
    saved_bonus: tuple[str, ...] | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        self._set("neighbours", read_neighbours(self.neighbours))
        self._read_size()
        paths = {}
        for word, entry in self.entry_of.items():
            if word in self.paths:
                paths[word] = path = read_cells(self.paths[word], self.columns, self.rows)
                if len(path) != len(entry.tiles) or not is_path(path, self.neighbours):
                    raise PuzzleError(f"The cells given for {word} are not a path that spells it.")
        self._set("paths", paths)
        self._set("spangram", self.spangram if self.spangram in self.entry_of else None)
        super().__post_init__()

    @property
    def cells_of(self) -> Mapping[str, Path]:
        return self.paths

    @property
    def shares_cells(self) -> bool:
        return sum(map(len, self.paths.values())) > len(self.covered)

    @property
    def tiling(self) -> bool:
        """Whether every cell belongs to exactly one word, or else to the light."""
        return not self.shares_cells and (bool(self.light) or not self.free_count)

    @property
    def must_be_fair(self) -> bool:
        """Whether a second tracing would matter, by eating the light or breaking the tiling."""
        return self.message is not None or self.settings.tiling or not self.free_count

    @cached_property
    def bonus(self) -> tuple[str, ...]:
        """The other words that the grid holds, and that score in the game."""
        found, settings = self.saved_bonus, self.settings
        if found is None:
            found = _bonus_in(self.grid, self.neighbours, self.spelling, settings)
        return tuple(sorted(set(found).difference(self.entry_of)))

    def with_bonus(self: B, source: Source | None) -> B:
        """Of a dictionary that is not shipped, it keeps only the words that the grid holds."""
        if is_tier(source):
            return self.replace(settings=replace(self.settings, bonus_words=str(source)))
        words = [] if source is None else read_source(source)
        found = _fit_words(self.grid, self.neighbours, self.spelling, self.settings.banned, words)
        return self.replace(settings=replace(self.settings, bonus_words=found))

    @property
    def spangram_path(self) -> Path:
        """Empty while there is no spangram, or it is not placed."""
        return self.paths.get(self.spangram or "", ())

    def spans(self, path: Path) -> bool:
        """Whether `path` touches two opposite sides."""
        rows, columns = (set(side) for side in zip(*path, strict=True))
        return len(rows) == self.rows or len(columns) == self.columns

    def lifted(self: B, words: Container[str]) -> B:
        return self.replace(paths={w: path for w, path in self.paths.items() if w not in words})

    def placed_over(self: B, word: str, cells: Path) -> B:
        return self.replace(paths={**self.paths, word: cells})

    def renamed(self: B, new: Mapping[str, Entry]) -> B:
        spangram = (
            new[self.spangram].word if self.spangram and self.spangram in new else self.spangram
        )
        return super().renamed(new).replace(spangram=spangram)

    def unfinished(self) -> str:
        if self.entries and not self.unplaced and self.settings.tiling:
            if self.shares_cells:
                return "Some words share a cell, which no tiling allows. Lift one, or generate."
            if self.message is None and self.free_count:
                cells = plural(self.free_count, "cell")
                return f"The tiling leaves {cells} free. Add a word or a light, or generate."
        if self.spangram_path and not self.spans(self.spangram_path):
            return f"The spangram, {self.spangram}, must touch two opposite sides. Draw it again."
        return super().unfinished()


@lru_cache(maxsize=4)
def _bonus_in(
    grid: Grid, neighbours: int, spelling: Spelling, settings: PathSettings
) -> tuple[str, ...]:
    """It is kept, since an editor asks again after each change of title or lock."""
    source = settings.bonus_words
    if not isinstance(source, str):
        return _fit_words(grid, neighbours, spelling, settings.banned, list(source))
    is_english = (spelling.language or "en").partition("-")[0] == "en"
    return _fit_words(grid, neighbours, spelling, settings.banned, source) if is_english else ()


def _fit_words(
    grid: Grid, neighbours: int, spelling: Spelling, banned: tuple[str, ...], words: str | list[str]
) -> tuple[str, ...]:
    """Those of `words` that the grid holds and a classroom may see, as the grid spells them."""
    if not words:
        return ()
    if isinstance(words, list) and spelling.accents == "strip":
        words = [word if word.isascii() else "".join(spelling.tiles(word)) for word in words]
    unfit = unsuitable(spelling, banned)
    found = find_all(grid, words, neighbours=neighbours).items()
    spelt = {word: "".join(grid[row][column] for row, column in path) for word, path in found}
    pairs = (pair for pair in spelt.items() if unfit.isdisjoint(map(spelling.fold, pair)))
    return tuple(sorted({in_grid for _, in_grid in pairs}))
