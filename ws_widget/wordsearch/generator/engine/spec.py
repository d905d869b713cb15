"""The engine's input, and what it tells a listener, in integers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from ws_widget.wordsearch.generator.engine.lines import OUT, Lines

Letters = tuple[int, ...]
"""A word or the light. A letter is any number above 0."""
Spots = dict[int, int]
"""A layout: the spot of each placed word, by the word's number."""

PER_MILLE = 1000
Action = Literal["place", "lift", "accept", "reject", "try", "undo", "turn", "sweep"]


@dataclass(frozen=True, kw_only=True)
class Spec:
    """Place the first `required` words, and any of the others, which are the pool.

    The light takes the first free cells, and with `exact` there must be no others. Words with a
    spot in `locked` stay there, and those in `start` begin there. No `forbidden` word may be
    spelt by accident, nor a placed one if the layout is to be `fair`.

    A layout must have `count` words, unless that is 0, and `least_letters` in all. Its letters
    ÷ the cells that they cover must reach `density` per mille. Pool words are picked until there
    are about `usual_letters`.
    """

    lines: Lines
    words: tuple[Letters, ...]
    required: int
    light: Letters = ()
    exact: bool = False
    overlap: bool = True
    fair: bool = True
    forbidden: frozenset[Letters] = frozenset()
    locked: Spots = field(default_factory=dict)
    start: Spots = field(default_factory=dict)
    count: int = 0
    least_letters: int = 1
    usual_letters: int = 0
    density: int = 0

    @cached_property
    def room(self) -> int:
        """The cells that the light leaves."""
        return len(self.lines.cells) - len(self.light)

    def room_for(self, letters: int) -> int:
        """The most cells that words with so many letters may cover."""
        if self.exact or not self.density:
            return self.room
        return min(self.room, letters * PER_MILLE // self.density)

    def shortfall(self, words: int, letters: int, covered: int) -> int:
        """How far these figures are from those of a finished layout; 0 if they will do."""
        over = covered - self.room_for(letters)
        missing = max(self.least_letters - letters, 0) + (self.count and abs(self.count - words))
        return missing + (abs(over) if self.exact else max(over, 0))

    @property
    def pool(self) -> range:
        return range(self.required, len(self.words))

    @cached_property
    def letters(self) -> int:
        """About how many letters a finished layout has."""
        return max(sum(map(len, self.words[: self.required])), self.usual_letters)

    @cached_property
    def word_count(self) -> int:
        """About how many words a finished layout has."""
        picked = self.letters - sum(map(len, self.words[: self.required]))
        pool_letters = sum(len(self.words[word]) for word in self.pool)
        return self.count or self.required + picked * len(self.pool) // max(pool_letters, 1)

    @cached_property
    def letter_counts(self) -> Counter[int]:
        return Counter(letter for word in self.words for letter in word)

    @cached_property
    def _usual_count(self) -> float:
        counts = self.letter_counts
        return sum(count * count for count in counts.values()) / counts.total()

    def rarity(self, word: int) -> float:
        """Up to 1 for each letter that the others lack; below 0 if they are commoner than usual."""
        letters = self.words[word]
        return len(letters) - sum(map(self.letter_counts.__getitem__, letters)) / self._usual_count


class Ranked(NamedTuple):
    """One layout of a turn of the beam, with its score in thousandths of a crossing."""

    spots: Spots
    parent: int
    score: int
    survives: bool


class EngineEvent(NamedTuple):
    action: Action
    cost: int
    word: int = 0
    spot: int = OUT
    layouts: tuple[Ranked, ...] = ()
    spots: Spots | None = None


Listener = Callable[[EngineEvent], object]
