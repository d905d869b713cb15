"""One sweep: many half-made layouts grow by one word a turn, and only the best live on."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Sequence
from heapq import heappush, heappushpop
from math import inf, sqrt
from random import Random

from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.sweep.hazards import Hazards
from ws_widget.wordsearch.generator.sweep.layout import Layout, Move
from ws_widget.wordsearch.generator.sweep.moves import Mover
from ws_widget.wordsearch.generator.sweep.prices import Prices, prices_for, style_for
from ws_widget.wordsearch.generator.sweep.sheet import Sheet
from ws_widget.wordsearch.generator.sweep.stock import Stock
from ws_widget.wordsearch.generator.sweep.terrain import LETTER, OPEN, SKIPPED

# A layout's later children are marked down, now and for a while, to keep the beam varied.
_SIBLING, _LASTING_SIBLING, _FADING = 0.7, 0.39, 0.87
_WIDER_AT_THE_END = 6
# A beam that dies with more words out than this has met a dead end, and backs off to try wider.
_LAST_WORDS, _MOST_RETREATS = 12, 5
_TURNS_KEPT, _LAYOUTS_KEPT = 24, 32


class Beam:
    """`effort` counts the layouts that have been grown."""

    def __init__(self, problem: Problem, sheet: Sheet, hazards: Hazards, rng: Random) -> None:
        self.sheet, self._hazards, board = sheet, hazards, sheet.board
        self._stock = stock = Stock(problem, sheet, rng)
        cells = len(sheet.order)
        # Filler can take any number of cells, but words never cover them all.
        self._room = problem.room if problem.exact else min(problem.room, cells - cells // 16)
        self._mover = Mover(sheet, stock, hazards, self._room, problem.exact)
        self._root = Layout(
            sheet.text, sheet.kinds, stock.index.all, board.letters_out, board.covered
        )
        self._inner = [
            sheet.encode(reading)
            for word, entry in board.entries.items()
            if entry.word in problem.inner
            for reading in board.readings[word]
        ]
        self.effort = 0

    def run(self, width: int, opening: Sequence[Move] = ()) -> Generator[None, None, list[Layout]]:
        """The layouts of the last turns, which all begin with the moves of `opening`."""
        layout = self._root
        for move in opening:
            layout = self._after(layout, move, 0) or layout
            yield
        words = len(self._stock.readings) // 2 - len(opening)
        history = deque([[layout]], _TURNS_KEPT)
        dead_end, retreats, style = words, 0, style_for(width)
        while words:
            layouts = history[-1]
            prices = prices_for(layouts, words, len(self.sheet.order), self._room, style)
            wide = int(width * (1 + _WIDER_AT_THE_END * prices.lateness * prices.lateness))
            if grown := (yield from self._turn(layouts, prices, words, max(wide, 1 << retreats))):
                del layouts[_LAYOUTS_KEPT:]
                history.append(grown)
                if (words := words - 1) < dead_end:
                    retreats = 0
            elif retreats < _MOST_RETREATS and width < _LAYOUTS_KEPT and words > _LAST_WORDS:
                dead_end, retreats = min(words, dead_end), retreats + 1
                for _ in range(min(4 * retreats, len(history) - 1)):
                    history.pop()
                    words += 1
            else:
                break
        return [layout for layouts in list(history)[-3:] for layout in layouts]

    def spots(self, layout: Layout) -> dict[int, int]:
        """Where each of its words lies on the board."""
        spots = {}
        for move in layout.moves():
            word, backwards = self._stock.origins[move.reading]
            spots[word] = self.sheet.spot(move.start, move.family, backwards)
        return spots

    def _turn(
        self, layouts: list[Layout], prices: Prices, words: int, width: int
    ) -> Generator[None, None, list[Layout]]:
        # Some will be twins, or spell a word by accident.
        most = width + width // 4 + 3
        best: list[tuple[float, int, int, Move]] = []
        for parent, layout in enumerate(layouts):
            bar = best[0][0] if len(best) == most else -inf
            moves = self._mover.moves(layout, prices, words, bar)
            for nth, move in enumerate(sorted(moves, reverse=True)):
                entry = move.score - _SIBLING * sqrt(nth), -parent, nth, move
                if len(best) < most:
                    heappush(best, entry)
                elif heappushpop(best, entry) is entry:
                    break
            self.effort += 1
            yield
        self._stock.index.tidy()
        grown: dict[bytes, Layout] = {}
        for _, parent, nth, move in sorted(best, reverse=True):
            if child := self._after(layouts[-parent], move, nth):
                grown.setdefault(child.text, child)
            if len(grown) == width:
                break
            yield
        return list(grown.values())

    def _after(self, layout: Layout, move: Move, nth: int) -> Layout | None:
        """The layout with the move made, or None if that is unfair or buries a word."""
        sheet, skipped, cursor = self.sheet, layout.skipped, layout.cursor
        text, kinds = bytearray(layout.text), bytearray(layout.kinds)
        for _ in range(move.skips):
            while kinds[cell := sheet.order[cursor]] != OPEN:
                cursor += 1
            kinds[cell] = SKIPPED
            if cell < sheet.settled:
                text[cell] = sheet.light[skipped]
            skipped += 1
        reading, step = self._stock.readings[move.reading], sheet.steps[move.family]
        run = range(move.start, move.start + len(reading) * step, step)
        cut = slice(run.start, run.stop, step)
        fresh = [cell for cell in run if kinds[cell] != LETTER]
        skipped -= kinds[cut].count(SKIPPED)
        text[cut], kinds[cut] = reading, bytes([LETTER]) * len(reading)
        written = bytes(text)
        if self._spoils(written, run, fresh):
            return None
        if self._inner and any(inner in layout.text[cut] for inner in self._inner):
            return None
        while cursor < len(sheet.order) and kinds[sheet.order[cursor]] != OPEN:
            cursor += 1
        by_family = list(layout.words_by_family)
        by_family[move.family] += 1
        return Layout(
            written,
            bytes(kinds),
            layout.unused ^ self._stock.index.of_word(move.reading),
            layout.letters - len(reading),
            layout.covered + len(fresh),
            skipped,
            cursor,
            move.terrain,
            layout.merit + self._stock.merits[move.reading],
            _FADING * (layout.promise + move.lure - _LASTING_SIBLING * sqrt(nth)),
            tuple(by_family),
            (move, layout.trail),
        )

    def _spoils(self, text: bytes, run: range, fresh: list[int]) -> bool:
        """Whether the `fresh` letters of the word on `run` spell anything by accident."""
        spelt = self._hazards.spelt
        if spelt(text, fresh, [step for step in self.sheet.steps if step != run.step]):
            return True
        if not (text[run.start - run.step] or text[run.stop]):
            return False
        in_line = spelt(text, [fresh[0], fresh[-1]], [run.step])
        return any(cells.start < run.start or cells.stop > run.stop for cells in in_line)
