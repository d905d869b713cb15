"""The words on offer to a beam, indexed so that a few ANDs find all that fit a line.

A *reading* is a word forwards or backwards. A *group* is some words of one length, with a bit for
each reading. A *slot* is a group with one of its offsets on the cell to be covered, so it fixes
the cells that a word would take. Of the readings that fit a slot only the first is tried, so a
group goes from the rarest letters, which are hardest to cross, to the commonest.
"""

from __future__ import annotations

from itertools import groupby
from math import inf
from random import Random

import numpy as np

from ws_widget.wordsearch.generator.engine.beam.grid import LETTER, OPEN, SKIPPED, Array, ByteGrid
from ws_widget.wordsearch.generator.engine.lines import AXES
from ws_widget.wordsearch.generator.engine.spec import PER_MILLE
from ws_widget.wordsearch.generator.engine.weights import BeamWeights

_BLUR = 0.4  # in rare letters; chance blurs the order, so that no two beams are alike
# By the most words in the index, the words in a group.
_GROUPS = {24: 1, 48: 2, 80: 8, 160: 16, inf: 32}
_MOST_INNER_WORDS = 4


class WordIndex:
    """Reading number `group * bits + bit` indexes the arrays that are by reading."""

    def __init__(self, grid: ByteGrid, words: list[int], rng: Random, weights: BeamWeights) -> None:
        spec = grid.spec
        size = next(size for most, size in _GROUPS.items() if len(words) <= most)
        self.bits = bits = max(2 * size, 8)
        self.mask_type = np.dtype(f"uint{bits}")
        # There is no need to use up a pool's hard words.
        rarity = {w: spec.rarity(w) * (w < spec.required) + _BLUR * rng.random() for w in words}
        ordered = sorted(words, key=lambda w: (len(spec.words[w]), w in spec.pool, -rarity[w]))
        groups: list[list[int]] = []
        for _, alike in groupby(ordered, key=lambda word: len(spec.words[word])):
            same = list(alike)
            groups += (same[at : at + size] for at in range(0, len(same), size))
        lengths = [len(spec.words[group[0]]) for group in groups]
        self.longest = longest = lengths[-1]

        # By reading. A short one repeats its last letter.
        count = len(groups) * bits
        self.word = np.full(count, -1, np.int32)
        self.backwards = np.zeros(count, np.int32)
        self.letters = np.zeros((count, longest), np.uint8)
        self.merit = np.zeros((2, count), np.int32)
        mean_length = sum(len(spec.words[word]) for word in words) / len(words)
        for number, group in enumerate(groups):
            for index, word in enumerate(group):
                at, back = number * bits + 2 * index, int(rng.random() < 0.5)
                codes = [grid.code[letter] for letter in spec.words[word]]
                for reading, way in ((at, back), (at + 1, 1 - back)):
                    text = codes[::-1] if way else codes
                    self.word[reading], self.backwards[reading] = word, way
                    self.letters[reading] = text + text[-1:] * (longest - len(text))
                self.merit[:, at : at + 2] = _merit(len(codes), mean_length, rarity[word], weights)
        self.length = np.repeat(np.array(lengths, np.int32), bits)
        slack = np.maximum(spec.lines.longest - self.length, 0)
        self.merit[0] += round(PER_MILLE * weights.for_spanning) // (2 + slack)
        self.required = self.length * (self.word < spec.required)
        self.within = np.arange(longest) < self.length[:, None]
        shown = self.letters[:, :, None] == np.arange(grid.codes)
        self.letter_counts = (shown & self.within[:, :, None]).sum(1, dtype=np.int16)
        self.inner = self._inner_words()

        # By slot.
        self.group = np.repeat(np.arange(len(groups)), lengths)
        self.offset = np.concatenate([np.arange(length) for length in lengths])
        self.slot_length = self.length[self.group * bits]
        self.everything = self.masks(self.word >= 0)
        allowed = [np.isin(2 * axis + self.backwards, [*spec.lines.headings]) for axis in AXES]
        self.on_axis = np.array([self.masks(each)[self.group] for each in allowed])

        # For each distance from the cell and each code there, the readings that it lets by.
        shown[:, :, LETTER:] &= spec.overlap
        shown[:, :, [OPEN, SKIPPED]] = True
        showing = self.masks(shown)
        offsets = self.offset + np.arange(1 - longest, longest)[:, None]
        reached = (offsets >= 0) & (offsets < self.slot_length)
        met = showing[self.group, offsets.clip(0, longest - 1)]
        met[~reached] = np.iinfo(self.mask_type).max
        self.allowing = np.ascontiguousarray(met.transpose(0, 2, 1))

    def masks(self, flags: Array) -> Array:
        """Flags by reading, as masks by group."""
        grouped = np.moveaxis(flags.reshape(-1, self.bits, *flags.shape[1:]), 1, -1)
        packed = np.ascontiguousarray(np.packbits(grouped, axis=-1, bitorder="little"))
        return packed.view(self.mask_type)[..., 0]

    def _inner_words(self) -> Array | None:
        """For each reading, masks of the offsets where it holds another word; None if none does."""
        texts = [bytes(row[:n]) for row, n in zip(self.letters, self.length, strict=True)]
        known, lengths = set(texts), sorted(set(self.length.tolist()))
        inner = np.full((len(texts), _MOST_INNER_WORDS), -1, np.int64)
        for reading in np.flatnonzero(self.word >= 0):
            text = texts[reading]
            spans = [
                (1 << length) - 1 << at
                for length in lengths
                for at in range(len(text) - length + 1)
                if length < len(text) and text[at : at + length] in known
            ][:_MOST_INNER_WORDS]
            inner[reading, : len(spans)] = spans
        return inner if (inner >= 0).any() else None

    def readings_in(self, masks: Array) -> Array:
        """The numbers of the readings in a mask for each group."""
        return np.flatnonzero(masks[:, None] >> np.arange(self.bits, dtype=self.mask_type) & 1)

    def without(self, masks: Array, readings: Array) -> Array:
        """Each row of `masks`, changed in place to lack both readings of one word."""
        group, bit = np.divmod(readings, self.bits)
        both = self.mask_type.type(3) << (bit & ~1).astype(self.mask_type)
        masks[np.arange(len(masks)), group] ^= both
        return masks

    def fitting(self, lines: Array) -> Array:
        """For each line and slot, the readings that clash with nothing. `lines` is by distance."""
        fits: Array = self.allowing[0].take(lines[0], axis=0)
        for allowing, codes in zip(self.allowing[1:], lines[1:], strict=True):
            fits &= allowing.take(codes, axis=0)
        return fits


def _merit(length: int, mean_length: float, rarity: float, w: BeamWeights) -> list[list[int]]:
    """Throughout, and at full lateness: long words grow urgent as space runs out."""
    oddness = (length - mean_length) * (length - mean_length)
    early = w.per_letter * length + w.per_rare_letter * rarity + w.for_odd_length * oddness
    late = w.late_per_letter * length + w.late_per_rare_letter * rarity
    return [
        [round(PER_MILLE * early)],
        [round(PER_MILLE * (late + w.late_for_odd_length * oddness))],
    ]
