"""Finds the words that a layout spells by accident: its own ones again, and forbidden ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from math import prod
from typing import Any

from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import OUT, bits
from ws_widget.wordsearch.generator.engine.spec import Letters, Spec

Trie = dict[int, Any]
"""From a letter to the trie of what may follow it, and from `END` to the word that ends here."""
END = 0

_LONGEST_BY_CHANCE = 5  # letters; a longer word is hardly ever spelt
_MOST_SUSPECTS, _LEAST_CHANCE = 24, 0.02
_HEADINGS = 8


def trie_of(words: Iterable[Letters]) -> Trie:
    """Each word both ways round."""
    trie: Trie = {}
    for word in words:
        for reading in (word, word[::-1]):
            node = trie
            for letter in reading:
                node = node.setdefault(letter, {})
            node[END] = word
    return trie


_kept_trie = lru_cache(maxsize=4)(trie_of)


def _spelt(trie: Trie, holding: Mapping[int, int]) -> Iterator[tuple[Letters, int]]:
    """Each word that some line shows, with the positions just after it. All are read at once."""
    paths = [(trie, -1)]
    while paths:
        node, after = paths.pop()
        for letter, rest in node.items():
            if letter == END:
                yield rest, after
            elif found := after & holding.get(letter, 0):
                paths.append((rest, found << 1))


class Watchlist:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._listed = spec.words if spec.fair else ()
        self._tries = trie_of(self._listed), _kept_trie(spec.forbidden)
        self._numbers: dict[Letters, list[int]] = {}
        for number, word in enumerate(spec.words):
            self._numbers.setdefault(min(word, word[::-1]), []).append(number)

    def accidents(self, board: WorkingGrid, from_row: int = 0) -> list[list[int]]:
        """The cells of each accident, with the light written in; the highest ending first."""
        lines, holding = board.lines, dict(board.holding)
        free = board.free_cells() if self._spec.light else []
        light = dict(zip(free, range(len(self._spec.light)), strict=False))
        for cell, at in light.items():
            if cell >= from_row * lines.width:
                letter = self._spec.light[at]
                holding[letter] = holding.get(letter, 0) | lines.masks[cell]
        if from_row:
            below = lines.from_row(from_row)
            holding = {letter: positions & below for letter, positions in holding.items()}
        found = [run for trie in self._tries for run in self._runs(board, trie, holding, light)]
        return sorted(found, key=lambda cells: (cells[-1], cells))

    def likely_accidents(self, board: WorkingGrid) -> list[list[int]]:
        """The same for the likeliest words only, and without the light: cheap enough to repeat."""
        return sorted(self._runs(board, self._suspects, board.holding, {}))

    def _runs(
        self, board: WorkingGrid, trie: Trie, holding: Mapping[int, int], light: dict[int, int]
    ) -> Iterator[list[int]]:
        owners, spec = board.owners, self._spec
        for word, ends in _spelt(trie, holding):
            for end in bits(ends):
                cells = board.lines.cell_at[end - len(word) : end]
                if owners[cells[0]] & owners[cells[-1]]:
                    continue  # with both ends in one word, the whole run lies inside it
                numbers = self._numbers.get(min(word, word[::-1]), ())
                if any(n < spec.required or board.spots[n] != OUT for n in numbers):
                    if spec.fair:
                        yield cells
                elif word in spec.forbidden and not _quotes(cells, light):
                    yield cells

    @cached_property
    def chances(self) -> dict[Letters, float]:
        """For each short word, the chance that a run of these words' letters spells it."""
        counts = self._spec.letter_counts
        total = counts.total()
        words = [w for w in (*self._listed, *self._spec.forbidden) if len(w) <= _LONGEST_BY_CHANCE]
        return {w: prod(map(counts.__getitem__, w)) / total ** len(w) for w in sorted(words)}

    @cached_property
    def _suspects(self) -> Trie:
        runs = _HEADINGS * len(self._spec.lines.cells)
        likeliest = sorted(self.chances, key=self.chances.__getitem__)[-_MOST_SUSPECTS:]
        return trie_of(word for word in likeliest if runs * self.chances[word] > _LEAST_CHANCE)

    def light_accidents(self) -> int:
        """How many to expect: any letter of the light may be any of a word's, in any heading."""
        scale = 10**9  # whole numbers add up alike in every version of Python
        ways = sum(int(scale * chance) * len(word) for word, chance in self.chances.items())
        return _HEADINGS * len(self._spec.light) * ways // scale


def _quotes(cells: list[int], light: Mapping[int, int]) -> bool:
    """Whether `cells` show a stretch of the light just as its author wrote it."""
    first = light.get(cells[0], -1)
    return first >= 0 and all(light.get(cell) == at for at, cell in enumerate(cells, first))
