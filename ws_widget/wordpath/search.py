"""The generator's local search: pack the words, then mend the grid until it has no fault."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ws_widget.core.budget import Clock
from ws_widget.core.words import Tiles
from ws_widget.wordpath.board import bits
from ws_widget.wordpath.faults import Fault, Inspector
from ws_widget.wordpath.packing import Layout, Packer, cover, holdings, shared

_TEMPERATURE = 0.24
_UNPLACED_COST = 2
_GRUDGE = 0.03
_STRICT_ROUNDS = 2
_PATIENCE = 1500
_PATIENCE_A_CELL = 40


class Attempt(NamedTuple):
    """A whole grid. `filler` has a tile for every cell, which shows where no word lies."""

    layout: Layout
    filler: dict[int, str]
    holding: dict[str, int]
    faults: list[Fault]


class Search:
    """`light` is the tiles of the free cells, or None to draw them from `alphabet`."""

    def __init__(
        self,
        packer: Packer,
        inspector: Inspector,
        light: Tiles | None,
        alphabet: Sequence[str],
        clock: Clock,
    ) -> None:
        self.packer, self.inspector, self.clock = packer, inspector, clock
        self.light, self.alphabet = light, alphabet
        self.dice: Random = packer.dice
        room = packer.inside.bit_count() - len(light or ())
        # How often a word was picked for mending: one that stays faulty comes to outweigh others.
        self._grudges: Counter[str] = Counter()
        self._least_shares = sum(map(len, packer.words)) - room

    def run(self) -> Attempt:
        inside = self.packer.inside
        patience = _PATIENCE + _PATIENCE_A_CELL * inside.bit_count()
        rounds = 0
        while True:
            filler = {cell: self.dice.choice(self.alphabet) for cell in bits(inside)}
            attempt = self._fill(self._pack(), filler)
            for _ in range(patience):
                if not attempt.faults:
                    attempt = attempt._replace(faults=list(self._faults(attempt, inside)))
                if not attempt.faults:
                    return attempt
                attempt = self._mend(attempt)
            rounds += 1
            # Some lists spell a rude word round a corner however they lie.
            if rounds == _STRICT_ROUNDS:
                self.inspector.rude_paths = False

    def _shortfall(self, layout: Layout) -> int:
        unplaced = sum(not trail for trail in layout)
        return _UNPLACED_COST * unplaced + max(self._least_shares - shared(layout), 0)

    def _leeway(self) -> float:
        """How much worse the next change may be: annealing, at one temperature."""
        return -_TEMPERATURE * math.log(1 - self.dice.random())

    def _any_of(self, cells: int) -> int:
        return self.dice.choice(list(bits(cells)))

    def _pack(self) -> Layout:
        packer = self.packer
        layout = packer.first()
        while shortfall := self._shortfall(layout):
            self.clock.check()
            empty = packer.inside & ~cover(layout)
            focus = self._any_of(empty if empty and self.dice.random() < 0.5 else packer.inside)
            other = packer.relay(layout, focus)
            if self._shortfall(other) <= shortfall + self._leeway():
                layout = other
        return layout

    def _mend(self, attempt: Attempt) -> Attempt:
        """Change something under one fault, and keep the change unless it is much worse."""
        self.clock.check()
        layout, filler = attempt.layout, attempt.filler
        fault = self.dice.choice(attempt.faults)
        self._grudges[fault.word] += 1
        focus = self.dice.choice(fault.trail)
        if self.light is None and not focus & cover(layout):
            filler = filler | {focus: self.dice.choice(self.alphabet)}
        else:
            layout = self.packer.rearrange(layout, focus, wary=self.inspector.fair)
            if layout == attempt.layout or self._shortfall(layout):
                return attempt
        other = self._fill(layout, filler)
        changed = _changed(attempt, other)
        other.faults.extend(fault for fault in attempt.faults if not sum(fault.trail) & changed)
        most = self._cost(attempt) + self._leeway()
        for fault in self._faults(other, changed):
            other.faults.append(fault)
            if self._cost(other) > most:
                return attempt
        return other

    def _cost(self, attempt: Attempt) -> float:
        """A word's first fault counts most, since its others often go with it."""
        words = {fault.word for fault in attempt.faults}
        grudges = sum(self._grudges[word] for word in words)
        return (len(attempt.faults) + len(words)) / 2 + _GRUDGE * grudges

    def _fill(self, layout: Layout, filler: dict[int, str]) -> Attempt:
        free = list(bits(self.packer.inside & ~cover(layout)))
        tiles = tuple(filler[cell] for cell in free) if self.light is None else self.light
        return Attempt(layout, filler, holdings([*self.packer.words, tiles], [*layout, free]), [])

    def _faults(self, attempt: Attempt, changed: int) -> Iterator[Fault]:
        homes = [*map(sum, attempt.layout), self.packer.inside & ~cover(attempt.layout)]
        return self.inspector.faults(attempt.holding, homes, changed, self.clock)


def _changed(before: Attempt, after: Attempt) -> int:
    """The cells that have another tile, or that a moved word has left or taken."""
    cells = 0
    for tile, holding in after.holding.items():
        cells |= holding & ~before.holding.get(tile, 0)
    for old, new in zip(before.layout, after.layout, strict=True):
        if old != new:
            cells |= sum(old) | sum(new)
    return cells
