"""A draft as the searches see it."""

from __future__ import annotations

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from ws_widget.core.words import Entry, Tiles
from ws_widget.wordsearch.generator.board import Board
from ws_widget.wordsearch.generator.lines import lines_of
from ws_widget.wordsearch.puzzle import Draft


class Style(NamedTuple):
    """What a level asks for: a `density`, and the letters for each cell of a grid with filler."""

    density: float | None = None
    fullness: float = 1.0


def longest_line(draft: Draft) -> int:
    return lines_of(draft).longest


def room(draft: Draft) -> int:
    """The cells that the light leaves for words."""
    return draft.columns * draft.rows - len(draft.outside) - len(draft.light_tiles)


def is_exact(draft: Draft) -> bool:
    """Whether the words must cover all of their room, rather than at most that."""
    return draft.message is not None and not draft.settings.pad


def letter_count(draft: Draft) -> int:
    return sum(len(entry.tiles) for entry in draft.entries)


def longest_first(entries: tuple[Entry, ...]) -> list[Entry]:
    return sorted(entries, key=lambda entry: -len(entry.tiles))


class Problem:
    """Cover `room` cells (`exact`ly, or at most) with the words, around the locked ones."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.lines = lines_of(draft)
        self.room = room(draft)
        self.exact = is_exact(draft)
        self.dense = letter_count(draft) > 1.2 * self.room
        self.overlap = draft.settings.overlap

    @cached_property
    def tile_counts(self) -> Counter[str]:
        return Counter(tile for entry in self.draft.entries for tile in entry.tiles)

    @cached_property
    def _usual_count(self) -> float:
        counts = self.tile_counts
        return sum(count * count for count in counts.values()) / max(counts.total(), 1)

    def rarity(self, tiles: Tiles) -> float:
        """Up to 1 for each tile that the list lacks; below 0 if they are commoner than usual."""
        usual = self._usual_count
        return len(tiles) - sum(map(self.tile_counts.__getitem__, tiles)) / usual if usual else 0

    @cached_property
    def inner(self) -> frozenset[str]:
        """The listed words that could lie inside another."""
        words = [entry.word for entry in self.draft.entries]
        text = " ".join(words)
        return frozenset(
            w for w in words if text.count(w) > 1 or (w != w[::-1] and w[::-1] in text)
        )

    @property
    def nested(self) -> bool:
        return bool(self.draft.settings.pool or self.inner)

    def distance(self, covered: int, letters_out: int) -> float:
        """How far a layout is from the goal, if the words that are out will cross as most do."""
        over = covered + 0.7 * letters_out - self.room
        return (abs(over) if self.exact else max(over, 0)) + 0.5 * letters_out

    def board(self) -> Board:
        """Every word, numbered as in the draft, with only the locked ones placed."""
        board = Board(self.lines)
        for entry in self.draft.entries:
            word = board.enlist(entry)
            if entry.word in self.draft.locked:
                board.place(word, self.lines.spot(self.draft.placement_of[entry.word]))
                board.locked |= 1 << word
        return board

    def draft_of(self, board: Board, spots: list[int] | None = None) -> Draft:
        """The draft with the board's words, those from the pool included, and no filler."""
        spots = spots or board.spots
        own = len(self.draft.entries)
        placed = [word for word in board.entries if spots[word] >= 0]
        picked = [board.entries[word] for word in placed if word >= own]
        return self.draft.replace(
            entries=(*self.draft.entries, *picked),
            placements=tuple(board.placement(word, spots[word]) for word in placed),
            picked=self.draft.picked.union(entry.word for entry in picked),
            filler=(),
        )
