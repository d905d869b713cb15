"""One run of the beam: many half-made layouts grow by a word a turn, and the best live on."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from math import isqrt
from typing import Any, NamedTuple

import numpy as np

from ws_widget.wordsearch.generator.engine.beam.grid import (
    LETTER,
    OPEN,
    SKIPPED,
    WALL,
    Array,
    ByteGrid,
    look_up,
)
from ws_widget.wordsearch.generator.engine.beam.index import WordIndex
from ws_widget.wordsearch.generator.engine.beam.lookahead import look_ahead
from ws_widget.wordsearch.generator.engine.beam.scoring import Prices, Tally
from ws_widget.wordsearch.generator.engine.lines import AXES
from ws_widget.wordsearch.generator.engine.spec import (
    PER_MILLE,
    EngineEvent,
    Listener,
    Ranked,
    Spots,
)
from ws_widget.wordsearch.generator.engine.weights import BeamWeights

# A word must cover one of a layout's first open cells, its *heads*, and skips those before it.
_HEADS, _HEADS_AT_THE_END, _MOST_HEADS, _LAST_WORDS = 3, 8, 40, 4
_ROWS_OF_HEADS = 16
_SHORTLIST = 3  # moves that are scored in full, for each layout that is to survive
_ALLOWANCE = 1.2  # some of the best will be twins, or spell a word by accident
_BATCH_BYTES, _LARGEST_BATCH = 400_000, 320  # what the cache holds; a pause follows each batch
# The work of a batch in steps of the local search, which take about as long as these.
_STEPS_A_BATCH, _LAYOUTS_A_STEP, _CELLS_A_LAYOUT = 16, 7, 1000
_ENOUGH_FINISHED, _MOST_SHOWN = 40, 48
_SQUARE_ROOTS = np.array([isqrt(n * PER_MILLE**2) for n in range(64)], np.int64)
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


class Move(NamedTuple):
    """A word on a spot, when the beam has `passed` so many cells."""

    word: int
    spot: int
    passed: int


class _Moves(NamedTuple):
    """From each `parent`, skip so many heads, and lay a reading from `start` along an axis."""

    parent: Array
    skips: Array
    head: Array
    reading: Array
    start: Array
    axis: Array


class _Layouts(NamedTuple):
    """Each array has a row for each layout. Twins have the same `key`."""

    cells: Array
    unused: Array
    letters_out: Array
    key: Array
    score: Array
    tally: Tally
    last: _Moves


def _take(arrays: Any, rows: Array) -> Any:
    """Those rows of every array in a tuple of arrays, or of such tuples."""
    if isinstance(arrays, tuple):
        return type(arrays)(*(_take(each, rows) for each in arrays))
    return arrays.take(rows, axis=0)


def _join(parts: Sequence[Any]) -> Any:
    if isinstance(parts[0], tuple):
        return type(parts[0])(*map(_join, zip(*parts, strict=True)))
    return np.concatenate(parts)


def _best(scores: Array, count: int) -> Array:
    """The indexes of the highest scores, best first, and the earlier of two that tie."""
    if len(scores) <= count:
        return np.argsort(-scores, kind="stable")
    best = np.flatnonzero(scores >= np.partition(scores, -count)[-count])
    return best[np.argsort(-scores[best], kind="stable")[:count]]


def _times(weight: float, values: Array) -> Array:
    product: Array = round(PER_MILLE * weight) * values // PER_MILLE
    return product


class Beam:
    """Adds words of the `index` to the locked ones and the `opening`."""

    def __init__(
        self,
        grid: ByteGrid,
        index: WordIndex,
        opening: list[Move],
        weights: BeamWeights,
        mix_weight: float,
        listener: Listener | None,
    ) -> None:
        self._grid, self._index, self._opening, self._spec = grid, index, opening, grid.spec
        self._weights, self._mix_weight, self._listener = weights, mix_weight, listener
        self._history: list[_Moves] = []
        self._passed = opening[-1].passed if opening else 0
        self._fixed = self._spec.locked | {move.word: move.spot for move in opening}
        self._distances = np.arange(1 - index.longest, index.longest)[:, None, None]
        self._layouts = self._root()
        self._window = slice(None)
        self.finished = False

    def _root(self) -> _Layouts:
        spec, index, spots = self._spec, self._index, self._fixed
        cells = self._grid.cells(spots, self._passed)
        kinds = look_up(self._grid.kinds, cells)
        axes = [spec.lines.axis_at[spot >> 1] for spot in spots.values()]
        figures = dict.fromkeys(Tally._fields, 0) | {
            "letters": sum(len(spec.words[word]) for word in spots),
            "covered": int((kinds == LETTER).sum()),
            "skipped": int((kinds == SKIPPED).sum()),
            "required": sum(len(spec.words[w]) for w in range(spec.required) if w not in spots),
            "on_axis": [axes.count(axis) for axis in AXES],
        }
        tally = Tally(*(np.array([figure], np.int64) for figure in figures.values()))
        letters = index.letter_counts[index.word >= 0][::2].sum(0, dtype=np.int16)
        zero = np.zeros(1, np.intp)
        last = _Moves(*[zero] * len(_Moves._fields))
        key = np.zeros(1, np.uint64)
        return _Layouts(cells[None], index.everything[None], letters[None], key, zero, tally, last)

    def run(self, width: int, turns: int, most: int) -> Generator[int, None, list[list[Move]]]:
        """Up to `most` of the best layouts after so many `turns`, finished ones first.

        It stops sooner if no word fits, and yields the work that it has done, in steps.
        """
        finished: list[list[Move]] = []
        while len(self._history) < turns and len(finished) < _ENOUGH_FINISHED:
            if not (yield from self._turn(width)):
                break
            finished += map(self._moves_of, self._finished()[:_ENOUGH_FINISHED])
        self.finished = bool(finished)
        return finished or list(map(self._moves_of, range(len(self._layouts.score))[:most]))

    def _placed(self) -> int:
        return len(self._fixed) + len(self._history)

    def _finished(self) -> list[int]:
        spec, tally = self._spec, self._layouts.tally
        near = (tally.required == 0) & (tally.letters >= spec.least_letters)
        rows = np.flatnonzero(near & (tally.covered == spec.room) if spec.exact else near)
        figures = zip(
            rows.tolist(), tally.letters[rows].tolist(), tally.covered[rows].tolist(), strict=True
        )
        return [row for row, *counts in figures if not spec.shortfall(self._placed(), *counts)]

    def _moves_of(self, row: int) -> list[Move]:
        moves = []
        for turn in reversed(self._history):
            moves.append(self._move(turn, row))
            row = int(turn.parent[row])
        return self._opening + moves[::-1]

    def _move(self, moves: _Moves, row: int) -> Move:
        grid, index, reading = self._grid, self._index, moves.reading[row]
        start, backwards = int(moves.start[row]) - grid.margin, int(index.backwards[reading])
        spot = self._spec.lines.spot(start, int(moves.axis[row]), backwards)
        return Move(int(index.word[reading]), spot, int(grid.rank[moves.head[row]]))

    def _turn(self, width: int) -> Generator[int, None, bool]:
        """Replace the layouts by the best of their children; False if they have none."""
        grid, layouts, weights = self._grid, self._layouts, self._weights
        count = len(layouts.score)
        letters_out = layouts.letters_out.sum(0, dtype=np.int64)
        prices = Prices(grid, layouts.tally, letters_out, self._placed(), weights, self._mix_weight)
        width = int(width * (1 + weights.late_width * prices.lateness * prices.lateness))
        heads = _HEADS + int(2 * max(prices.spare, 0) / (prices.words + _LAST_WORDS))
        heads = min(max(heads, _HEADS_AT_THE_END * (prices.words <= _LAST_WORDS)), _MOST_HEADS)
        batch = min(_BATCH_BYTES // grid.size, _LARGEST_BATCH)
        batches = min(-(-max(count, width // 2) // batch), count)
        children: list[_Layouts] = []
        while not children:
            first_open = self._first_open(layouts.cells, heads)
            self._window = self._changing(first_open)
            # Each batch has its share of the good layouts, so each may pick its own survivors.
            for first in range(batches):
                rows = np.arange(first, count, batches)
                if grown := self._grow(
                    rows, first_open[rows], prices, int(_ALLOWANCE * width / batches) + 2
                ):
                    children.append(grown)
                work = (
                    len(rows) * heads * (_CELLS_A_LAYOUT + grid.size) // (_HEADS * _CELLS_A_LAYOUT)
                )
                yield _STEPS_A_BATCH + work // _LAYOUTS_A_STEP
            if not children and (heads == _MOST_HEADS or count > batch):
                return False
            heads = min(3 * heads, _MOST_HEADS)
        self._select(_join(children) if len(children) > 1 else children[0], width)
        return True

    def _select(self, children: _Layouts, width: int) -> None:
        ranked = np.argsort(-children.score, kind="stable")
        _, firsts = np.unique(children.key[ranked], return_index=True)
        ranked = ranked[np.sort(firsts)]
        least = children.score[ranked[0]] - round(PER_MILLE * self._weights.threshold)
        width = min(width, int((children.score[ranked] >= least).sum()))
        if self._listener:
            self._tell(children, ranked[:_MOST_SHOWN].tolist(), width)
        self._layouts = _take(children, ranked[:width])
        self._history.append(_Moves(*(each.astype(np.int32) for each in self._layouts.last)))
        self._passed = int(self._grid.rank[self._layouts.last.head].min())

    def _tell(self, children: _Layouts, ranked: list[int], width: int) -> None:
        shown = []
        for place, row in enumerate(ranked):
            parent = int(children.last.parent[row])
            moves = [*self._moves_of(parent), self._move(children.last, row)]
            spots: Spots = self._spec.locked | {move.word: move.spot for move in moves}
            shown.append(Ranked(spots, parent, int(children.score[row]), place < width))
        assert self._listener
        words_left = max(self._spec.word_count - self._placed() - 1, 0)
        self._listener(EngineEvent("turn", words_left, layouts=tuple(shown)))

    def _grow(self, rows: Array, first_open: Array, prices: Prices, most: int) -> _Layouts | None:
        """The best children of some layouts: shortlist, make, score, and drop the unclean."""
        index, weights = self._index, self._weights
        parents: _Layouts = _take(self._layouts, rows)
        moves = self._shortlist(parents, first_open, prices, _SHORTLIST * most)
        if not len(moves.parent):
            return None
        cells, was, tally = self._make(parents, moves, first_open, prices)
        unused = index.without(parents.unused.take(moves.parent, axis=0), moves.reading)
        if prices.looks_ahead and (remaining := look_ahead(self._grid, index, cells, unused)):
            tally = tally._replace(lookahead_score=prices.of_remaining(remaining, tally))

        score = prices.of(tally) + prices.mix(tally.on_axis)
        score += prices.pace(tally.letters, tally.covered)
        rank = self._sibling_rank(moves.parent, score)
        score -= _times(weights.sibling, rank)
        handicap = tally.handicap + _times(weights.lasting_sibling, rank)
        tally = tally._replace(handicap=_times(weights.fading, handicap))
        best = _best(score, most)
        best = best[self._is_clean(cells, was, moves, first_open, best)]
        if not len(best):
            return None

        moves = _take(moves, best)
        letters_out = parents.letters_out.take(moves.parent, axis=0)
        return _Layouts(
            cells.take(best, axis=0),
            unused.take(best, axis=0),
            letters_out - index.letter_counts.take(moves.reading, axis=0),
            parents.key.take(moves.parent) + self._hash(moves),
            score[best],
            _take(tally, best),
            moves._replace(parent=rows.take(moves.parent)),
        )

    def _hash(self, moves: _Moves) -> Array:
        """A layout's key is the sum of these, so the order of its moves does not matter."""
        number = moves.reading.astype(np.int64) * self._grid.size + moves.start
        key = (number * len(AXES) + moves.axis).astype(np.uint64) * _SCRAMBLE
        scrambled: Array = (key ^ key >> np.uint64(32)) * _SCRAMBLE
        return scrambled

    def _first_open(self, cells: Array, heads: int) -> Array:
        """Each layout's heads; cell 0, a wall, where it has no more."""
        reach = _ROWS_OF_HEADS * self._spec.lines.columns + _MOST_HEADS
        ahead = np.append(self._grid.order[self._passed : self._passed + reach], 0)
        is_open = cells.take(ahead, axis=1) == OPEN
        first, rows = np.empty((len(cells), heads), np.intp), np.arange(len(cells))
        for head in range(heads):
            is_open[:, -1] = True
            first[:, head] = found = is_open.argmax(1)
            is_open[rows, found] = False
        return ahead.take(first)

    def _changing(self, first_open: Array) -> slice:
        """The cells where layouts may differ in their patterns, and a margin."""
        grid = self._grid
        last_head = int(grid.rank[first_open].max(initial=0, where=first_open > 0))
        first, last = int(grid.order[self._passed :].min()), int(grid.order[: last_head + 1].max())
        reach = (self._index.longest - 1) * int(grid.steps.max())
        return slice(first - grid.margin, last + reach + grid.margin + 1)

    def _shortlist(self, parents: _Layouts, first_open: Array, prices: Prices, most: int) -> _Moves:
        """The moves that look best by a quick guess."""
        grid, index, spec, tally = self._grid, self._index, self._spec, parents.tally
        count, heads = first_open.shape
        # The lines through each head, by distance. An earlier head's own lines cover that one.
        near = first_open.reshape(-1, 1) + self._distances * grid.steps
        earlier = grid.rank.take(near, mode="clip") < grid.rank.take(first_open).reshape(-1, 1)
        near += np.repeat(np.arange(count) * grid.size, heads)[:, None]
        lines = np.maximum(
            parents.cells.take(near, mode="clip"), earlier.view(np.uint8) * np.uint8(WALL)
        )
        lines = lines.reshape(len(near), -1)

        fits = index.fitting(lines).reshape(count, heads, len(AXES), -1)
        fits &= (parents.unused.take(index.group, axis=1)[:, None] & index.on_axis)[:, None]
        found = np.flatnonzero(fits.ravel() != 0)
        masks, line = fits.take(found), found // len(index.group)
        slot = found - line * len(index.group)
        reading = (index.group * index.bits).take(slot) + np.bitwise_count(~masks & masks - 1)

        # Running totals along each line give the sum under any slot.
        low = ((index.longest - 1 - index.offset) * lines.shape[1]).take(slot) + line
        high = low + (index.slot_length * lines.shape[1]).take(slot)
        guesses = _running(
            prices.guesses(parents.cells).take(near, mode="clip").reshape(lines.shape)
        )
        by_axis = prices.mix(tally.on_axis[:, None] + np.eye(len(AXES), dtype=np.int64))
        by_head = prices.skip_guess() * np.arange(heads)[:, None]
        by_line = (prices.of(tally)[:, None] + by_axis)[:, None] + by_head
        by_reading = prices.merit(*index.merit) + prices.required * index.required
        score = (
            by_line.take(line) + by_reading.take(reading) + (guesses.take(high) - guesses.take(low))
        )

        # Near the end, most moves would leave too few cells or too few crossings to come.
        parent = line // (heads * len(AXES))
        if prices.is_critical(tally, index.longest):
            crossed = _running(look_up(grid.kinds, lines) == LETTER)
            length = index.length.take(reading)
            letters = tally.letters.take(parent) + length
            covered = tally.covered.take(parent) + length - crossed.take(high) + crossed.take(low)
            score += prices.pace(letters, covered)
            possible = covered <= spec.room
            if spec.exact and not spec.pool:
                possible &= letters - covered <= spec.letters - spec.room
            best = np.flatnonzero(possible)
            best = best[_best(score[best], most)]
        else:
            best = _best(score, most)
        line = line.take(best)
        head, axis = first_open.take(line // len(AXES)), line % len(AXES)
        start = head - index.offset.take(slot.take(best)) * grid.steps.take(axis)
        return _Moves(
            parent.take(best), line // len(AXES) % heads, head, reading.take(best), start, axis
        )

    def _runs(self, moves: _Moves, rows: Array) -> Array:
        """The flat indexes of each move's cells, in those `rows`. A short word repeats its last."""
        offsets = np.minimum(
            np.arange(self._index.longest), self._index.length.take(moves.reading)[:, None] - 1
        )
        runs: Array = offsets * self._grid.steps.take(moves.axis)[:, None]
        runs += (moves.start + rows * self._grid.size)[:, None]
        return runs

    def _make(
        self, parents: _Layouts, moves: _Moves, first_open: Array, prices: Prices
    ) -> tuple[Array, Array, Tally]:
        """The grids after the moves, what each word found in its cells, and their figures."""
        grid, index = self._grid, self._index
        cells, before = parents.cells.take(moves.parent, axis=0), _take(parents.tally, moves.parent)
        row, nth = np.nonzero(np.arange(first_open.shape[1]) < moves.skips[:, None])
        skipped = first_open[moves.parent[row], nth]
        light = grid.light.take(before.skipped[row] + nth, mode="clip")
        cells[row, skipped] = np.where(skipped < grid.lit_until, light, SKIPPED)
        runs = self._runs(moves, np.arange(len(cells)))
        was = np.where(index.within.take(moves.reading, axis=0), cells.take(runs), WALL)
        cells.put(runs, index.letters.take(moves.reading, axis=0))

        patterns, exposure = prices.score_patterns(cells[:, self._window])
        length, (merit, late_merit) = (
            index.length.take(moves.reading),
            index.merit.take(moves.reading, axis=1),
        )
        return (
            cells,
            was,
            Tally(
                before.letters + length,
                before.covered + length - (was >= LETTER).sum(1),
                before.skipped + moves.skips - (was == SKIPPED).sum(1),
                before.required - index.required.take(moves.reading),
                before.merit + merit,
                before.late_merit + late_merit,
                before.on_axis + (moves.axis[:, None] == np.arange(len(AXES))),
                patterns,
                exposure,
                np.zeros_like(exposure),
                before.handicap,
            ),
        )

    @staticmethod
    def _sibling_rank(parent: Array, score: Array) -> Array:
        """The square root of how many better siblings each has, in thousandths."""
        order = np.argsort((parent.astype(np.int64) << 40) - score, kind="stable")
        families = parent.take(order)
        better = np.empty_like(order)
        better[order] = np.arange(len(order)) - np.searchsorted(families, families)
        return _SQUARE_ROOTS.take(better, mode="clip")

    def _is_clean(
        self, cells: Array, was: Array, moves: _Moves, first_open: Array, rows: Array
    ) -> Array:
        """For those `rows`, whether the move spells nothing by accident and buries no word."""
        grid, index = self._grid, self._index
        moves, was = _take(moves, rows), was.take(rows, axis=0)
        row, offset = np.nonzero((was == OPEN) | (was == SKIPPED))
        axis, after = moves.axis.take(row), index.length.take(moves.reading.take(row)) - 1 - offset
        new = (moves.start + rows * grid.size).take(row) + offset * grid.steps.take(axis)
        is_clean = np.ones(len(cells), bool)
        if grid.lit_until:
            row, nth = np.nonzero(np.arange(first_open.shape[1]) < moves.skips[:, None])
            lit = first_open[moves.parent[row], nth] + rows[row] * grid.size
            is_clean[rows[row[cells.take(lit) == WALL]]] = False  # the light has run out
            in_no_word = np.full(len(lit), -1)
            new, axis, offset, after = _join(
                [
                    _Letters(new, axis, offset, after),
                    _Letters(lit, in_no_word, in_no_word, in_no_word),
                ]
            )
        is_clean[grid.spelling(cells, new, axis, offset, after) // grid.size] = False
        if index.inner is not None:
            crossed = ((was >= LETTER) << np.arange(index.longest, dtype=np.int64)).sum(1)[:, None]
            inner = index.inner.take(moves.reading, axis=0)
            is_clean[rows[(crossed & inner == inner).any(1)]] = False
        return is_clean[rows]


class _Letters(NamedTuple):
    new: Array
    axis: Array
    before: Array
    after: Array


def _running(values: Array) -> Array:
    """The totals of the first 0, 1, 2… rows."""
    totals = np.zeros((len(values) + 1, values.shape[1]), np.int32)
    for row, each in enumerate(values):
        np.add(totals[row], each, out=totals[row + 1])
    return totals
