"""Tracings that must not be possible: strays of listed words, and rude words.

A listed word may be traced on its own cells, or within a listed word that contains it forwards
or backwards; any other tracing is a stray. A rude word may be traced only within a listed word
or a light that contains it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice, pairwise
from typing import TYPE_CHECKING, NamedTuple

from ws_widget.core.budget import Clock
from ws_widget.core.errors import GaveUp
from ws_widget.files.dictionaries import fold, rude
from ws_widget.wordpath.board import Lattice
from ws_widget.wordpath.prefixes import growing_tree
from ws_widget.wordpath.sweeps import walks
from ws_widget.wordpath.trails import Trail, all_trails

if TYPE_CHECKING:
    from ws_widget.wordpath.puzzle import Puzzle

_SECONDS_TO_CHECK = 2
_COUNTED_A_WORD = 3
_RUDE_REACH = 3


class Fault(NamedTuple):
    word: str
    trail: Trail


class Inspector:
    """Checks grids for the folded `words`. `rude_paths` also forbids rude words that bend."""

    def __init__(
        self, lattice: Lattice, words: Sequence[str], light: str, *, fair: bool, censor: bool
    ) -> None:
        self.rude_paths, self.fair = censor, fair
        self._lattice, self._texts = lattice, [*words, light]
        self._listed = set(words) if fair else set()
        self._strays = growing_tree(self._listed)
        self._rude = growing_tree(rude().difference(words) if censor else ())
        self._longest = max(map(len, words))
        self._hosts: dict[str, list[int]] = {}

    def faults(
        self, holding: dict[str, int], homes: Sequence[int], changed: int, clock: Clock
    ) -> Iterator[Fault]:
        """Faults that touch `changed`; only where that is every cell is none missed.

        `homes` holds the cells of each word, then those of the light.
        """
        for root, reach in ((self._strays, self._longest - 1), (self._rude, _RUDE_REACH)):
            nearby = self._nearby(holding, changed, reach)
            for word, options in walks(self._lattice, nearby, root, clock):
                allowed = [homes[host] for host in self._hosts_of(word)]
                touched = self._touched(options)
                if touched & changed and all(touched & ~home for home in allowed):
                    trails = (
                        trail
                        for trail in all_trails(self._lattice, options, clock)
                        if sum(trail) & changed and self._is_fault(word, trail, allowed)
                    )
                    yield from (Fault(word, trail) for trail in islice(trails, _COUNTED_A_WORD))

    def _nearby(self, holding: dict[str, int], cells: int, reach: int) -> dict[str, int]:
        cells = self._lattice.within(cells, reach)
        nearby: dict[str, int] = {}
        for tile, own in holding.items():
            nearby[fold(tile)] = nearby.get(fold(tile), 0) | own & cells
        return nearby

    def _is_fault(self, word: str, trail: Trail, allowed: list[int]) -> bool:
        straight = len({a.bit_length() - b.bit_length() for a, b in pairwise(trail)}) <= 1
        matters = word in self._listed or self.rude_paths or straight
        return matters and all(sum(trail) & ~home for home in allowed)

    def _hosts_of(self, word: str) -> list[int]:
        if word not in self._hosts:
            texts = self._texts[:-1] if word in self._listed else self._texts
            self._hosts[word] = [
                host for host, text in enumerate(texts) if word in text or word[::-1] in text
            ]
        return self._hosts[word]

    def _touched(self, options: Sequence[int]) -> int:
        """The cells on some walk that spells the whole word."""
        touched, near = 0, self._lattice.everywhere
        for cells in reversed(options):
            touched |= cells & near
            near = self._lattice.around(cells & near)
        return touched


def stray_words(puzzle: Puzzle) -> list[str]:
    """The listed words that can be traced astray, as far as a quick check shows."""
    lattice = Lattice(puzzle.columns, puzzle.rows, puzzle.neighbours)
    inspector = Inspector(lattice, [*map(fold, puzzle.words)], "", fair=True, censor=False)
    homes = [sum(map(lattice.bit, path)) for path in puzzle.paths.values()]
    clock = Clock(_SECONDS_TO_CHECK, "checking the grid")
    strays = set()
    with suppress(GaveUp):
        for fault in inspector.faults(
            lattice.holding(puzzle.grid), homes, lattice.everywhere, clock
        ):
            strays.add(fault.word)
    return [word for word in puzzle.words if fold(word) in strays]
