"""The best few moves from one layout. This is the sweep's inner loop, written for speed.

A move must cover the first open cell, or one of the next few if it skips some. A skipped cell may
still be covered by a later word. The last few words may go anywhere.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import ceil, inf
from operator import itemgetter

from ws_widget.wordsearch.generator.sweep.hazards import Hazards
from ws_widget.wordsearch.generator.sweep.index import MOST_COUNTED, Lookup
from ws_widget.wordsearch.generator.sweep.layout import Layout, Move
from ws_widget.wordsearch.generator.sweep.prices import Prices
from ws_widget.wordsearch.generator.sweep.sheet import BARRED, BLANK, Sheet
from ws_widget.wordsearch.generator.sweep.stock import Stock
from ws_widget.wordsearch.generator.sweep.terrain import (
    LETTER,
    MARGIN,
    OPEN,
    SKIPPED,
    SKIPPING,
    WRITING,
)

_LAST_CELLS = 900
_MOST_SKIPS, _ENOUGH_SURVEYS = 8, 30
# The last words can hardly avoid crossings, so it costs to leave fewer than this for each.
_CROSSINGS_KEPT, _FOR_EACH_NOT_KEPT = 0.79, 2.0
_SURVEY_HOPE_A_CELL = 0.06

_Cutter = Callable[[bytes], tuple[bytes, ...]]


class _Lines(dict[int, list[tuple[slice, Lookup, int]]]):
    """For each cell, the lines through it that can take a word: a slice, a lookup, a family."""

    def __init__(self, sheet: Sheet, stock: Stock) -> None:
        self.sheet, self._stock = sheet, stock

    def __missing__(self, cell: int) -> list[tuple[slice, Lookup, int]]:
        sheet, stock = self.sheet, self._stock
        lines = self[cell] = []
        for family, step in enumerate(sheet.steps):
            behind, ahead = sheet.room_around(cell, family, stock.index.longest - 1)
            if stock.by_family[family] and behind + ahead + 1 >= len(stock.readings[0]):
                cut = slice(cell - behind * step, cell + ahead * step + 1, step)
                lines.append((cut, stock.index.lookups[behind], family))
        return lines


class _Star(dict[int, _Cutter]):
    """For each cell, a function that cuts out the terrain around it on the lines of `steps`."""

    def __init__(self, steps: tuple[int, ...]) -> None:
        self._steps = steps

    def __missing__(self, cell: int) -> _Cutter:
        cuts = [slice(cell - MARGIN * s, cell + (MARGIN + 1) * s, s) for s in self._steps]
        return self.setdefault(cell, itemgetter(*cuts))


class Mover:
    def __init__(
        self, sheet: Sheet, stock: Stock, hazards: Hazards, room: int, exact: bool
    ) -> None:
        self.sheet, self._stock, self._hazards = sheet, stock, hazards
        self._room, self._exact = room, exact
        self._lines = _Lines(sheet, stock)
        steps = sheet.steps
        self._around = _Star(steps)
        self._across = [_Star(steps[:family] + steps[family + 1 :]) for family in range(4)]

    def moves(self, layout: Layout, prices: Prices, words: int, bar: float) -> list[Move]:
        """Those that score above `bar`, and not far below the best; `words` are still out."""
        sheet, stock, lines, unused = self.sheet, self._stock, self._lines, layout.unused
        text, kinds, terrain = layout.text, layout.kinds, layout.terrain
        readings, merits, by_family = stock.readings, stock.merits, stock.by_family
        count, first_as_long = stock.index.count, stock.index.first_as_long
        per_crossing, per_skip, per_terrain, lateness, per_word, leaning, style = prices
        survey_hope, skip_hope = style.survey_hope, style.skip_hope
        short = layout.covered + layout.letters - self._room
        base = prices.of(layout, short)
        most = short if self._exact else inf
        plenty = most - _CROSSINGS_KEPT * (words - 1)
        hope = per_word + per_skip + survey_hope
        # Where skips are cheap, the cells further on deserve a look too.
        enough = _ENOUGH_SURVEYS * (1 if per_skip > 0.3 else 3)
        anywhere = words <= style.last_words
        moves, skips, surveys = [], 0, 0
        for cell in self._blank(layout) if anywhere else self._open(layout):
            least = 0
            if per_crossing > 0.2 and (gap := bar - base - hope) > 0:
                least = min(ceil(gap / per_crossing), MOST_COUNTED)
            for cut, lookup, family in lines[cell]:
                if not (ways := lookup[text[cut]][least] & unused):
                    continue
                ways &= by_family[family]
                step = sheet.steps[family]
                surveyed: dict[int, complex] = {}
                while ways:
                    offset, reading = divmod(ways.bit_length() - 1, count)
                    ways &= (1 << offset * count + first_as_long[reading]) - 1
                    length, merit = len(readings[reading]), merits[reading]
                    start = cell - offset * step
                    run = kinds[start : start + length * step : step]
                    made = run.count(LETTER)
                    score = base + merit.real + lateness * merit.imag + leaning[family]
                    score += per_crossing * made + per_skip * run.count(SKIPPED)
                    if made > plenty:
                        score -= _FOR_EACH_NOT_KEPT * (made - plenty) if made <= most else inf
                    if score + survey_hope + _SURVEY_HOPE_A_CELL * (length - made) <= bar:
                        continue
                    surveys += 1
                    change, lure = self._survey(kinds, run, reading, start, family, surveyed)
                    if (score := score + per_terrain * change + lure) > bar:
                        moves.append(
                            Move(score, reading, start, family, skips, terrain + change, lure)
                        )
                        bar = max(bar, score - style.latitude)
            if moves and surveys > enough:
                break
            mark = BARRED  # what covers this cell has been seen
            if not anywhere:
                a, b, c, d = self._around[cell](kinds)
                change = (SKIPPING[a] + SKIPPING[b] + SKIPPING[c] + SKIPPING[d]).real
                terrain += change
                base += per_terrain * change - per_skip
                hopeless = base + per_word + skip_hope * per_crossing < bar
                if hopeless or (moves and skips >= _MOST_SKIPS):
                    break
                kinds = b"%b%c%b" % (kinds[:cell], SKIPPED, kinds[cell + 1 :])
                if cell < sheet.settled:
                    if layout.skipped + skips >= len(sheet.light):
                        break
                    mark = sheet.light[layout.skipped + skips]
                skips += 1
            text = b"%b%c%b" % (text[:cell], mark, text[cell + 1 :])
            if mark != BARRED and self._hazards.spelt(text, [cell], sheet.steps):
                break
        return moves

    def _survey(
        self,
        kinds: bytes,
        run: bytes,
        reading: int,
        start: int,
        family: int,
        surveyed: dict[int, complex],
    ) -> tuple[float, float]:
        """What a word does to the terrain, and how well it exposes its common letters."""
        step, across = self.sheet.steps[family], self._across[family]
        along = kinds[start - MARGIN * step : start + (len(run) + MARGIN) * step : step]
        change, lure, cell = WRITING[along].real, 0.0, start
        for kind, commonness in zip(run, self._stock.commonness[reading]):  # noqa: B905
            if kind != LETTER:
                if (both := surveyed.get(cell)) is None:
                    a, b, c = across[cell](kinds)
                    both = surveyed[cell] = WRITING[a] + WRITING[b] + WRITING[c]
                change += both.real
                lure += both.imag * commonness
            cell += step
        return change, lure

    def _open(self, layout: Layout) -> Iterator[int]:
        order, kinds = self.sheet.order, layout.kinds
        for cursor in range(layout.cursor, len(order)):
            if kinds[order[cursor]] == OPEN:
                yield order[cursor]

    def _blank(self, layout: Layout) -> list[int]:
        text = layout.text
        return [cell for cell in self.sheet.order[-_LAST_CELLS:] if text[cell] == BLANK]
