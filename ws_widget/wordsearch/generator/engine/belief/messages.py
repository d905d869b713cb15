"""The messages between words and cells, and the sweep that renews them all.

Say that CAT claims a cell for A with odds a, ANT claims it for A with odds b, and DOG for O with
odds c. The cell may be empty, or hold one letter for any of the words that want it, so it weighs

    emptiness + ((1 + a)(1 + b) − 1) + ((1 + c) − 1).

A fourth word that put an A there would leave it (1 + a)(1 + b). That ÷ the whole is A's welcome.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import sqrt
from random import Random

import numpy as np

from ws_widget.wordsearch.generator.engine.belief.rows import Array, Rows
from ws_widget.wordsearch.generator.engine.belief.steering import Steering
from ws_widget.wordsearch.generator.engine.lines import Lines
from ws_widget.wordsearch.generator.engine.weights import BeliefWeights

# Words that all moved at once would rush to the same cells and back, so they move in blocks.
_LEAST_BLOCKS, _MESSAGES_A_BLOCK = 2, 60_000  # what the cache holds
_LEAST_WELCOME = 1e-4  # so that a word can always push in
_MOST_BARRED = 24  # spots for a block; as the others move on, an old bar loses its reason
_TINY, _HUGE = 1e-30, 1e15  # within these, no product or quotient leaves the range of a float


class Block:
    """The messages of some words. `claims` and `welcome` are by row and cell.

    Arrays are reused, as a sweep's speed is that of the cache.
    """

    def __init__(self, rows: Rows, fixed: Array, letters: int) -> None:
        self.rows = rows
        self.claims, self.welcome, self.scratch = np.zeros((3, *rows.factors.shape), np.float32)
        self.with_letter = np.ones((letters, len(fixed)), np.float32)
        self.on_fixed = np.flatnonzero(rows.letter[:, None] == fixed)
        self.barred: deque[int] = deque(maxlen=_MOST_BARRED)

    def post(self) -> None:
        """For each letter and cell, weigh the ways in which any of these claims can come true."""
        self.rows.multiply_by_letter(np.add(self.claims, 1, out=self.scratch), self.with_letter)


class Messages:
    """For `words` in order of length, with letters numbered from 0, around some `fixed` letters.

    After a sweep, `beliefs` has each spot's chance, by heading, word and first cell, and `vacancy`
    each cell's chance of staying free.
    """

    def __init__(
        self,
        lines: Lines,
        words: Sequence[Sequence[int]],
        fixed: Mapping[int, int],
        weights: BeliefWeights,
    ) -> None:
        self._weights, self.headings = weights, sorted(lines.headings)
        self.steps = [lines.steps[h >> 1] * (-1 if h & 1 else 1) for h in self.headings]
        self.count = sum(map(len, words)) * lines.size
        self.fixed = np.full(lines.size, -1, np.intp)
        self.fixed[list(fixed)] = list(fixed.values())
        self._open = np.zeros(lines.size, np.float32)
        self._open[[cell for cell in lines.cells if cell not in fixed]] = 1
        blocks = min(max(self.count // _MESSAGES_A_BLOCK, _LEAST_BLOCKS), len(words))
        spans = pairwise(len(words) * nth // blocks for nth in range(blocks + 1))
        letters = max(map(max, words)) + 1
        self._blocks = {
            range(*span): Block(
                Rows(words[slice(*span)], lines.size, self.steps), self.fixed, letters
            )
            for span in spans
        }
        self.beliefs = np.zeros((len(self.steps), len(words), lines.size), np.float32)
        self.vacancy = self._open

    def begin(self, usual_claim: float, rng: Random) -> None:
        """With small claims at random, or else the grid's symmetry would never break."""
        for block in self._blocks.values():
            noise = np.frombuffer(rng.randbytes(block.claims.size), np.uint8)
            block.claims[:] = noise.reshape(block.claims.shape) * self._open * (usual_claim / 128)
            block.rows.clear_repeats(block.claims)
            block.post()

    def bar(self, word: int, heading: int, first: int) -> None:
        words, block = next(item for item in self._blocks.items() if word in item[0])
        at = self.headings.index(heading), block.rows.slots[words.index(word)], first
        block.barred.append(int(np.ravel_multi_index(at, block.rows.products.shape)))

    def sweep(self, steering: Steering) -> None:
        # A common factor changes no chance. This one keeps the products of long words near 1.
        scale = steering.emptiness / sqrt(1 + steering.emptiness)
        for words, block in self._blocks.items():
            self._welcome(block, steering.emptiness * steering.by_cell, scale)
            self._believe(block, steering, self.beliefs[:, words.start : words.stop])
            self._claim(block, scale)

    def _welcome(self, block: Block, emptiness: Array, scale: float) -> None:
        """A cell's weight with the letter ÷ its weight whatever it holds, by the other words."""
        rows, claims, welcome, scratch = block.rows, block.claims, block.welcome, block.scratch
        first, *rest = (each.with_letter for each in self._blocks.values())
        with_letter = np.minimum(first, _HUGE)
        for more in rest:
            np.minimum(with_letter * more, _HUGE, out=with_letter)
        claimed = (with_letter - 1).sum(0)
        self.vacancy = self._open * emptiness / (emptiness + claimed)

        # A word must not hear its own claims back. Each is still in `scratch`, plus 1.
        with_letter.take(rows.letter, axis=0, out=welcome, mode="clip")
        welcome /= scratch
        own = rows.sum_by_word(np.multiply(welcome, claims, out=scratch))
        rows.scale_by_word(welcome, scale * self._open / (np.maximum(claimed - own, 0) + emptiness))
        welcome += _LEAST_WELCOME * scale * self._open
        welcome.put(block.on_fixed, scale)

    def _believe(self, block: Block, steering: Steering, beliefs: Array) -> None:
        """A spot's chance is in proportion to the product of its letters' welcomes."""
        rows, factors = block.rows, block.rows.factors
        np.add(block.claims, self._weights.sure_claim * steering.emptiness, out=factors)
        np.divide(block.claims, factors, out=factors)
        factors *= steering.reinforcement
        factors += 1
        factors *= block.welcome
        rows.multiply_along_spots()
        rows.products.put(list(block.barred), 0)
        totals = (rows.products.sum(2) * steering.by_heading[:, None]).sum(0) + _TINY
        rows.products *= (steering.by_heading[:, None] / totals)[:, :, None]
        beliefs[:] = rows.products.take(rows.slots, axis=1)

    def _claim(self, block: Block, scale: float) -> None:
        """The odds that the word has a letter on a cell, but for that cell's own welcome."""
        rows, claims, odds, weights = block.rows, block.claims, block.scratch, self._weights
        rows.add_up_spots(odds)
        elsewhere = np.maximum(1 - rows.sum_by_word(odds), 0) + weights.doubt
        rows.scale_by_word(odds, scale * self._open / elsewhere)
        block.welcome += _TINY
        odds /= block.welcome
        np.maximum(odds, np.multiply(claims, weights.least_kept, out=block.welcome), out=odds)
        claims *= weights.most_growth
        claims += weights.most_gain
        np.minimum(claims, odds, out=claims)
        block.post()
