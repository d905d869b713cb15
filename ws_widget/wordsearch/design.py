"""A word search as plain data, which the pictures, records and analyses read."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import Cell, heading
from ws_widget.wordgrid.design import WordGrid
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.settings import Settings

W = TypeVar("W", bound="WordSearch")


@dataclass(frozen=True, repr=False, kw_only=True)
class WordSearch(WordGrid):
    """Words on straight runs of cells.

    `shape` is the name of the built-in shape that cut away `outside`. `picked` names the words
    that the generator took from the pool.
    """

    placements: tuple[Placement, ...] = ()
    picked: frozenset[str] = frozenset()
    shape: str | None = None
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        placed = self.placement_of
        if len(placed) < len(self.placements):
            raise PuzzleError("A word is placed twice. Lift one of the two.")
        super().__post_init__()
        self._set("placements", tuple(placed[word] for word in self.entry_of if word in placed))
        self._set("picked", frozenset(self.picked & self.entry_of.keys()))

    @cached_property
    def placement_of(self) -> dict[str, Placement]:
        return {placement.word: placement for placement in self.placements}

    @cached_property
    def cells_of(self) -> dict[str, tuple[Cell, ...]]:
        return {placement.word: placement.cells for placement in self.placements}

    def lifted(self: W, words: Container[str]) -> W:
        return self.replace(placements=tuple(p for p in self.placements if p.word not in words))

    def placed_over(self: W, word: str, cells: tuple[Cell, ...]) -> W:
        direction, _ = heading(cells[0], cells[-1])
        new = Placement(word, cells[0], direction, len(self.entry_of[word].tiles))
        return self.replace(placements=(*self.placements, new))

    @property
    def is_padded(self) -> bool:
        return self.settings.pad

    @property
    def bonus(self) -> tuple[str, ...]:
        """The words that are hidden but not listed."""
        return tuple(word for word, entry in self.entry_of.items() if entry.bonus)

    @property
    def density(self) -> float:
        """Letters in all placed words ÷ covered cells; 0 while nothing is placed."""
        return sum(p.length for p in self.placements) / max(len(self.covered), 1)
