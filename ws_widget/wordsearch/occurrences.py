"""Every place where a word can be read in a grid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, partial, reduce
from operator import and_

from ws_widget.core.grid import BLANK, DIRECTIONS, Grid
from ws_widget.core.words import Entry, Tiles, matched
from ws_widget.wordsearch.bitboard import BitGrid, back, indexes, layout, readings
from ws_widget.wordsearch.placement import Placement

_MOST_KEPT = 1024
_matched = lru_cache(maxsize=_MOST_KEPT)(matched)

Starts = dict[str, int]
"""For each direction in which a word reads, the mask of the cells where it starts."""


class Finder:
    """A grid, ready to be searched for many words."""

    def __init__(self, grid: Grid) -> None:
        self.layout = layout(len(grid[0]), len(grid))
        self.masks = self.layout.masks(
            ((r, c), tile)
            for r, row in enumerate(grid)
            for c, tile in enumerate(row)
            if tile != BLANK
        )
        self._plane = len(self.layout.cells)
        self._starts = lru_cache(maxsize=_MOST_KEPT)(partial(_starts, self.layout, self.masks))

    def find(self, tiles: Tiles) -> Starts:
        found = reduce(and_, map(self._starts, tiles, range(len(tiles))))
        wanted, starts = readings(tiles, DIRECTIONS), {}
        while found:
            plane = (found.bit_length() - 1) // self._plane
            mask = found >> plane * self._plane
            found ^= mask << plane * self._plane
            if (direction := DIRECTIONS[-1 - plane]) in wanted:
                starts[direction] = mask
        return starts

    def placements(self, entry: Entry, starts: Starts) -> Iterator[Placement]:
        word, length, cells = entry.word, len(entry.tiles), self.layout.cells
        return (
            Placement(word, cells[start], direction, length)
            for direction, found in starts.items()
            for start in indexes(found)
        )


def _starts(layout: BitGrid, masks: Mapping[str, int], tile: str, index: int) -> int:
    """Where a word with `tile` at `index` could start: a grid for each direction, end to end."""
    stacked = 0
    for direction in DIRECTIONS:
        plane = back(masks[tile], index * layout.steps[direction]) & layout.everywhere
        stacked = stacked << len(layout.cells) | plane
    return stacked


def matched_tiles(tiles: Tiles) -> Tiles:
    """With one form for letters that match, such as a Hebrew final and its plain form."""
    return tiles if "".join(tiles).isascii() else tuple(map(_matched, tiles))


def matched_grid(grid: Grid) -> Grid:
    return tuple(map(matched_tiles, grid))


def count(starts: Starts) -> int:
    return sum(map(int.bit_count, starts.values()))


def occurrences(grid: Grid, entries: Iterable[Entry]) -> dict[str, list[Placement]]:
    """Each word's occurrences in all eight directions; an empty list for a missing word.

    A palindrome's two readings are one occurrence, which runs E, S, SE or NE.
    """
    finder = Finder(grid)
    return {e.word: list(finder.placements(e, finder.find(e.tiles))) for e in entries}
