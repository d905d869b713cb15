"""Forward checking: where each word that is still out could lie, in every layout at once.

It is the scan of `WorkingGrid`, turned on its side: an array has a row for each position on the
lines, and a bit for each layout.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ws_widget.wordsearch.generator.engine.beam.grid import LETTER, OPEN, SKIPPED, Array, ByteGrid
from ws_widget.wordsearch.generator.engine.beam.index import WordIndex

STRETCHES = 12  # the lines are cut into so many, to count a word's spots roughly
_MOST_CROSSINGS = 4
_REACH = 3  # cells from an open one, beyond which no word is expected to lie


class Remaining(NamedTuple):
    """What is left to each layout.

    `stretches` counts those with a spot for each word, and is -1 for a word that is in.
    `crossings` sums the most that each word could make now. No word can cover a `dead` cell.
    """

    stretches: Array
    crossings: Array
    dead: Array


def look_ahead(grid: ByteGrid, index: WordIndex, cells: Array, unused: Array) -> Remaining | None:
    """For layouts with these `cells` and `unused` readings; None if no word or cell is left."""
    count = len(cells)
    words = index.readings_in(np.bitwise_or.reduce(unused))[::2][::-1]  # longest first
    positions = _near_open_cells(grid, cells)
    if not (len(words) and len(positions)):
        return None
    group, bit = np.divmod(words, index.bits)
    is_out = (unused.T[group] >> bit[:, None].astype(unused.dtype) & 1).astype(bool)
    lengths = index.length[words]
    longest, size = int(lengths[0]), len(positions)

    # Cell 0 is a wall. A short stretch of it ends the lines, so that every word can be shifted.
    used, line = np.unique(np.append(grid.cell_at[positions], [0] * longest), return_inverse=True)
    codes = np.ascontiguousarray(cells.T[used])
    is_open = _pack(codes == OPEN)
    blank = (is_open | _pack(codes == SKIPPED))[line]
    holding = _pack(codes == np.arange(LETTER, grid.lit, dtype=np.uint8)[:, None, None])
    allowing = (holding[:, line] if grid.spec.overlap else 0 * holding[:, line]) | blank
    lettered = np.bitwise_or.reduce(holding)[line]

    readings = np.stack([words, words + 1], axis=1)
    letters = index.letters[readings] - LETTER
    starts = grid.starts[:, positions][index.backwards[readings]]
    fits = starts[..., None] * _pack(is_out)[:, None, None]
    for offset in range(longest):
        longer = int((lengths > offset).sum())
        fits[:longer] &= allowing[:, offset : offset + size][letters[:longer, :, offset]]
    fits = fits[:, 0] | fits[:, 1]

    # Where a word fits, every letter under it is a crossing, so the count is the same for all.
    at_least = np.zeros((_MOST_CROSSINGS, *fits.shape[1:]), np.uint64)
    crossing = np.empty((len(words), _MOST_CROSSINGS, fits.shape[2]), np.uint64)
    covered = np.zeros_like(blank)
    for offset in range(longest):
        under = lettered[offset : offset + size]
        at_least[1:] |= at_least[:-1] & under
        at_least[0] |= under
        ending = lengths == offset + 1
        crossing[ending] = _any(fits[ending, None] & at_least)
    reaching = np.zeros_like(fits[0])
    for offset in reversed(range(longest)):
        reaching |= np.bitwise_or.reduce(fits[lengths == offset + 1])
        covered[offset : offset + size] |= reaching
    by_cell = np.argsort(line, kind="stable")
    firsts = np.searchsorted(line[by_cell], np.arange(len(used)))
    dead = is_open & ~np.bitwise_or.reduceat(covered[by_cell], firsts)

    stretches = np.bitwise_or.reduceat(fits, np.arange(STRETCHES) * size // STRETCHES, axis=1)
    return Remaining(
        np.where(is_out, _unpack(stretches, count).sum(1, dtype=np.int8), -1),
        _unpack(crossing, count).sum((0, 1), dtype=np.int16).astype(np.int64),
        _unpack(dead, count).sum(0, dtype=np.int16).astype(np.int64),
    )


def _near_open_cells(grid: ByteGrid, cells: Array) -> Array:
    """The positions within reach of a cell that is open in some layout; -1 ends each run."""
    is_open = (cells.min(0) == OPEN)[grid.cell_at].astype(np.int32)
    near = np.convolve(is_open, np.ones(2 * _REACH + 1, np.int32))[_REACH:-_REACH] > 0
    near &= grid.cell_at > 0
    kept = np.flatnonzero(near | np.roll(near, 1))
    return np.where(near[kept], kept, -1)


def _any(masks: Array) -> Array:
    """The OR over all positions."""
    result: Array = np.bitwise_or.reduce(np.ascontiguousarray(masks.swapaxes(-1, -2)), axis=-1)
    return result


def _pack(flags: Array) -> Array:
    packed = np.zeros((*flags.shape[:-1], -(-flags.shape[-1] // 64) * 8), np.uint8)
    packed[..., : -(-flags.shape[-1] // 8)] = np.packbits(flags, axis=-1)
    return packed.view(np.uint64)


def _unpack(masks: Array, count: int) -> Array:
    return np.unpackbits(np.ascontiguousarray(masks).view(np.uint8), axis=-1, count=count)
