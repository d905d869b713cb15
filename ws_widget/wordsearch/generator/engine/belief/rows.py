"""How the messages lie in memory, so that every sum and product over them is a few array calls.

A *row* is one letter of one word, with a number for each cell of `Lines`. Rows lie end to end and
are 0 outside the grid. So a shift reads the next cell in a heading, and a spot off the edge gets 0.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class _SameLength(NamedTuple):
    """The rows of the words of one length, which go by offset in the word and then by word.

    For each heading, `ahead` views the factors that a spot meets from its first cell on, and
    `behind` the products of the spots that reach a cell with each offset.
    """

    words: slice
    rows: slice
    ahead: list[Array]
    behind: list[Array]

    def of(self, rows: Array) -> Array:
        return rows[self.rows].reshape(len(self.ahead[0]), -1, rows.shape[1])


class Rows:
    """For `words` in order of length, with letters numbered from 0, and a step for each heading.

    `factors` is by row and cell. Where a word repeats a letter, the first of those rows stands for
    all. `products` is by heading, a word's item of `slots`, and first cell. Empty slots lie between
    the lengths, or a shift would read a spot of another length or heading.
    """

    def __init__(self, words: Sequence[Sequence[int]], cells: int, steps: Sequence[int]) -> None:
        self._margin, self._cells = len(words[-1]) * max(map(abs, steps)), cells
        gap, lengths = -(-self._margin // cells), sorted(set(map(len, words)))
        slots = [n + gap * (1 + lengths.index(len(word))) for n, word in enumerate(words)]
        self.slots, count = np.array(slots, np.intp), slots[-1] + 1
        flat_products, self.products = self._with_margins(len(steps), count)
        flat_factors, self.factors = self._with_margins(sum(map(len, words)))
        self._groups: list[_SameLength] = []
        places: list[tuple[int, int]] = []
        for length, numbers in groupby(range(len(words)), lambda word: len(words[word])):
            same, first = list(numbers), len(places)
            places += [(word, offset) for offset in range(length) for word in same]
            shape = length, len(same) * cells
            ahead = [self._shifted(flat_factors, first, shape, shape[1] + step) for step in steps]
            behind = [
                self._shifted(flat_products, heading * count + slots[same[0]], shape, -step)
                for heading, step in enumerate(steps)
            ]
            spans = slice(same[0], same[-1] + 1), slice(first, len(places))
            self._groups.append(_SameLength(*spans, ahead, behind))
        self.word, self.offset = np.array(places, np.intp).T
        self.letter = np.array([words[word][offset] for word, offset in places], np.intp)

        alike: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for row, (word, offset) in enumerate(places):
            alike[word, words[word][offset]].append(row)
        _, *self._repeats = _layers([[(rows[0], row) for row in rows] for rows in alike.values()])
        by_letter: defaultdict[int, list[int]] = defaultdict(list)
        for (_, letter), rows in alike.items():
            by_letter[letter].append(rows[0])
        self._letter_layers = _layers(list(by_letter.values()))

    def _with_margins(self, *shape: int) -> tuple[Array, Array]:
        flat = np.zeros(int(np.prod(shape)) * self._cells + 2 * self._margin, np.float32)
        return flat, flat[self._margin : -self._margin].reshape(*shape, self._cells)

    def _shifted(self, flat: Array, row: int, shape: tuple[int, int], stride: int) -> Array:
        start, size = self._margin + row * self._cells, flat.itemsize
        return np.ndarray(shape, flat.dtype, flat, start * size, (stride * size, size))

    def multiply_along_spots(self) -> None:
        """Set each spot's product, from the factors of its letters on its cells."""
        for firsts, repeats in (pairs.T for pairs in self._repeats):
            self.factors[repeats] = self.factors[firsts]
        for group in self._groups:
            for ahead, behind in zip(group.ahead, group.behind, strict=True):
                np.multiply.reduce(ahead, axis=0, out=behind[0])

    def add_up_spots(self, out: Array) -> None:
        """For each row and cell, the products of the spots that put that letter there."""
        for group in self._groups:
            (first, *rest), sums = group.behind, out[group.rows].reshape(group.behind[0].shape)
            np.add(first, rest.pop() if rest else 0, out=sums)
            for behind in rest:
                sums += behind
        for firsts, repeats in (pairs.T for pairs in self._repeats):
            out[firsts] += out[repeats]
            out[repeats] = 0

    def clear_repeats(self, rows: Array) -> None:
        for pairs in self._repeats:
            rows[pairs[:, 1]] = 0

    def sum_by_word(self, rows: Array) -> Array:
        sums = np.empty((len(self.slots), self._cells), np.float32)
        for group in self._groups:
            np.add.reduce(group.of(rows), axis=0, out=sums[group.words])
        return sums

    def scale_by_word(self, rows: Array, by_word: Array) -> None:
        for group in self._groups:
            block = group.of(rows)
            block *= by_word[group.words]

    def multiply_by_letter(self, rows: Array, out: Array) -> None:
        """Only the rows of `out` for these words' letters are written."""
        first, *rest = self._letter_layers
        products = rows.take(first, axis=0)
        for layer in rest:
            products[: len(layer)] *= rows.take(layer, axis=0)
        out[self.letter[first]] = products


def _layers(lists: list[list[Any]]) -> list[Array]:
    """The first items of the lists, then the second ones, and so on; longest lists first."""
    lists = sorted(lists, key=len, reverse=True)
    return [
        np.array([each[nth] for each in lists if len(each) > nth], np.intp)
        for nth in range(len(lists[0]))
    ]
