"""The ways to cross a list of words out of a grid, and the letters that each leaves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import compress, islice

from ws_widget.core.grid import BLANK, OUTSIDE, PUNCTUATION, Grid
from ws_widget.core.words import Entry, Spelling, Tiles, matched
from ws_widget.wordsearch import cover
from ws_widget.wordsearch.bitboard import flags, indexes
from ws_widget.wordsearch.cover import Choice, union
from ws_widget.wordsearch.fairness import Enclosing
from ws_widget.wordsearch.occurrences import Finder, Starts, count, matched_grid, matched_tiles
from ws_widget.wordsearch.placement import Placement

# A grid full of A's has millions of occurrences. Beyond these limits a sample stands in.
_MOST_OPTIONS = 10_000
_LEAST_SAMPLE = 16
_CHOICES_TO_READ = 100


class Choices:
    """Where the words occur, and the ways to choose among their occurrences."""

    def __init__(self, grid: Grid, entries: Iterable[Entry], spelling: Spelling) -> None:
        self.spelling = spelling
        self._finder = finder = Finder(grid)
        loose = matched_grid(grid)
        self._loose = finder if loose == grid else Finder(loose)
        entries = list(entries)
        self._forms = Counter(map(matched, {entry.word for entry in entries}))
        self._tiles = [tile for row in grid for tile in (*row, BLANK)]
        self.present = {tile for tile in finder.masks if tile != OUTSIDE}
        self.entries: dict[str, Entry] = {}
        self._starts_of: dict[str, Starts] = {}
        for entry, starts in map(self._look_for, entries):
            self.entries.setdefault(entry.word, entry)
            self._starts_of.setdefault(entry.word, starts)
        self.counts = {word: count(starts) for word, starts in self._starts_of.items()}

        sample = _sample_size(self.counts.values())
        self._sampled = any(number > sample for number in self.counts.values())
        self._places = {word: self._places_of(word, sample) for word in self.entries}
        self._options = {w: list(places) for w, places in self._places.items() if len(places) > 1}
        only = (next(iter(places)) for places in self._places.values() if len(places) == 1)
        self.covered = union(only)
        self._open = union(finder.masks[tile] for tile in self.present) & ~self.covered

    def widest(self) -> tuple[dict[str, Choice], bool]:
        """Choices that cover the most cells, by the light they leave; and whether it is proved."""
        widest = cover.widest(self._options, self.covered)
        by_light: dict[str, Choice] = {}
        for choice in islice(widest.choices(), _CHOICES_TO_READ):
            left = flags(self._open & ~union(choice.values()))
            by_light.setdefault("".join(compress(self._tiles, left)), choice)
        return by_light, widest.proved and not self._sampled

    def leaving(self, light: str) -> Choice | None:
        """Any choice that leaves the letters of `light`; None when it is proved that none does."""
        tiles = ((bit, matched(self._tiles[bit])) for bit in indexes(self._open))
        letters = [(bit, tile) for bit, tile in tiles if tile not in PUNCTUATION]
        choice = cover.leaving(matched(light), letters, self._options)
        if choice is None and self._sampled:
            raise cover.OutOfSteps
        return choice

    def placements(self, choice: Choice) -> tuple[Placement, ...]:
        placed = {
            word: places[choice[word]] if word in choice else next(iter(places.values()))
            for word, places in self._places.items()
            if places
        }
        if choice and not self._sampled:
            self._unbury(placed, self.covered | union(choice.values()))
        return tuple(placed.values())

    def _unbury(self, placed: dict[str, Placement], covered: int) -> None:
        """Move a word out of another where it has a place of its own that changes no letter."""
        enclosing = Enclosing(placed.values())
        for word in self._options:
            if enclosing.of(placed[word]) != {word}:
                places = self._places[word]
                own = (
                    p for mask, p in places.items() if not mask & ~covered and not enclosing.of(p)
                )
                if place := next(own, None):
                    enclosing.move(placed[word], place)
                    placed[word] = place

    def _look_for(self, entry: Entry) -> tuple[Entry, Starts]:
        """The entry as the grid spells it."""
        if starts := self._find(entry, entry.tiles):
            return entry, starts
        for spelling in dict.fromkeys([self.spelling, Spelling()]):
            for text in spelling.respellings(entry.text, self.present):
                if starts := self._find(entry, tiles := spelling.tiles(text)):
                    return replace(entry, tiles=tiles), starts
        return entry, {}

    def _find(self, entry: Entry, tiles: Tiles) -> Starts:
        """Letters that match count as one, unless they alone tell two words of the list apart."""
        if self._forms[matched(entry.word)] > 1:
            return self._finder.find(tiles)
        return self._loose.find(matched_tiles(tiles))

    def _places_of(self, word: str, most: int) -> dict[int, Placement]:
        """Up to about `most` of a word's occurrences, evenly spread, by their masks."""
        layout, length = self._finder.layout, len(self.entries[word].tiles)
        stride = (self.counts[word] - 1) // most + 1
        return {
            layout.run(start, direction, length): Placement(
                word, layout.cells[start], direction, length
            )
            for direction, found in self._starts_of[word].items()
            for start in indexes(found)[::stride]
        }


def _sample_size(counts: Iterable[int]) -> int:
    """The most occurrences that any word may bring, so that all together stay in the limit."""
    repeats = sorted((number for number in counts if number > 1), reverse=True)
    room = _MOST_OPTIONS
    while repeats and repeats[-1] * len(repeats) <= room:
        room -= repeats.pop()
    return max(room // len(repeats), _LEAST_SAMPLE) if repeats else _MOST_OPTIONS
