"""Finds the words that a layout spells by accident: its own ones again, and forbidden ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache, reduce
from itertools import compress, count
from math import prod
from operator import or_

from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import OUT, bits
from ws_widget.wordsearch.generator.engine.spec import Letters, Spec, Spots

# By the length of an opening and then the opening, the readings that begin so.
_Index = dict[int, dict[Letters, list[Letters]]]

_OPENING = 4  # letters; so few runs match one that the rest of the reading is seldom compared
_LONGEST_BY_CHANCE = 5  # letters; a longer word is hardly ever spelt
_HEADINGS = 8


def _index(words: Iterable[Letters]) -> _Index:
    index: _Index = {}
    for word in words:
        for reading in {word, word[::-1]}:
            opening = reading[:_OPENING]
            index.setdefault(len(opening), {}).setdefault(opening, []).append(reading)
    return index


_kept_index = lru_cache(maxsize=4)(_index)


def _spelt(index: _Index, text: Letters) -> Iterator[tuple[int, Letters]]:
    """Each reading in the text, with its position."""
    for length, readings in index.items():
        openings = zip(*(text[skip:] for skip in range(length)), strict=False)
        for at in compress(count(), map(readings.__contains__, openings)):
            for reading in readings[text[at : at + length]]:
                if text[at : at + len(reading)] == reading:
                    yield at, reading


def _with(index: _Index, words: Iterable[Letters]) -> _Index:
    """A copy of the index that has these words too."""
    joined = {length: dict(readings) for length, readings in index.items()}
    for length, readings in _index(words).items():
        known = joined.setdefault(length, {})
        for opening, more in readings.items():
            known[opening] = list({*known.get(opening, ()), *more})
    return joined


class AccidentFinder:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._listed = spec.words if spec.fair else ()
        self._index = _with(_kept_index(spec.forbidden), self._listed)
        self._numbers: dict[Letters, list[int]] = {}
        for number, word in enumerate(spec.words):
            self._numbers.setdefault(min(word, word[::-1]), []).append(number)

    def accidents(
        self, board: WorkingGrid, with_light: bool = True, from_row: int = 0
    ) -> list[list[int]]:
        """The cells of each accident, in the order in which they end."""
        spec, owners, cell_at = self._spec, board.owners, board.lines.cell_at
        letters, first = board.letter_at[:], from_row * board.lines.width
        free = board.free_cells() if with_light and spec.light else []
        light = dict(zip(free, range(len(spec.light)), strict=False))
        for cell, at in light.items():
            letters[cell] = spec.light[at]
        letters[:first] = [0] * first
        text, found = board.lines.read(letters), []
        for at, reading in _spelt(self._index, text):
            cells = cell_at[at : at + len(reading)]
            if owners[cells[0]] & owners[cells[-1]]:
                continue  # with both ends in one word, the whole run lies inside it
            numbers = self._numbers.get(min(reading, reading[::-1]), ())
            if any(n < spec.required or board.spots[n] != OUT for n in numbers):
                if spec.fair:
                    found.append(cells)
            elif not spec.forbidden.isdisjoint((reading, reading[::-1])) and not _quotes(
                cells, light
            ):
                found.append(cells)
        return sorted(found, key=lambda cells: (cells[-1], cells))

    def culprits(self, spots: Spots, rows: int) -> list[int]:
        """For each accident in the top `rows`, the loose word that is easiest to move.

        The light counts only if the layout is finished.
        """
        board, culprits = WorkingGrid(self._spec, spots), []
        for cells in self.accidents(board, with_light=not board.cost):
            loose = reduce(or_, map(board.owners.__getitem__, cells)) & ~board.locked
            if loose and cells[-1] < rows * board.lines.width:
                culprits.append(
                    min(bits(loose), key=lambda w: board.crossings[w] + board.length(w))
                )
        return culprits

    def light_accidents(self) -> int:
        """How many to expect: any letter of the light may be any of a word's, in any heading."""
        counts, most = self._spec.letter_counts, _LONGEST_BY_CHANCE
        total, own = counts.total(), self._listed[: self._spec.word_count]
        ways = sum(
            len(word) * prod(map(counts.__getitem__, word)) * total ** (most - len(word))
            for word in (*own, *self._spec.forbidden)
            if len(word) <= most
        )
        return int(_HEADINGS * len(self._spec.light) * ways // total**most)


def _quotes(cells: list[int], light: Mapping[int, int]) -> bool:
    """Whether `cells` show a stretch of the light just as its author wrote it."""
    first = light.get(cells[0], -1)
    return first >= 0 and all(light.get(cell) == at for at, cell in enumerate(cells, first))
