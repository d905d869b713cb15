"""Tries every layout of a small grid, so it either finds a puzzle or proves that there is none."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from random import Random

from ws_widget.core.words import Entry
from ws_widget.wordsearch.accidents import Proofreader
from ws_widget.wordsearch.generator.lines import bits
from ws_widget.wordsearch.generator.pool import theme_entries
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.referee import Referee
from ws_widget.wordsearch.generator.scanning import fits

Layout = dict[Entry, int]
# The starts of a word: forwards and backwards, each by its number of crossings.
_Options = list[list[int]]


class Exhaustive:
    """Backtracking on the word with the fewest spots: first with no word buried, then with."""

    def __init__(self, problem: Problem, rng: Random) -> None:
        self.problem, self.rng = problem, rng
        self.board = problem.board()
        self.reader = Proofreader(problem.draft)
        self.referee = Referee(problem, self.board, self.reader, rng)
        self.burying = False
        self.disproved = False
        self.spoilt = False
        self._skipped_burial = False
        # A dictionary is too large to try, and a layout whose filler failed refutes nothing.
        self._complete = not isinstance(problem.draft.settings.pool, str)
        self._spare = theme_entries(problem.draft, problem.lines.longest)
        self._nodes = self._both_passes()

    def advance(self, nodes: int) -> Generator[None, None, Layout | None]:
        """Search on for at most `nodes`, and return a clean layout if one turns up."""
        for _, layout in zip(range(nodes), self._nodes, strict=False):
            if layout is not None:
                self._complete = False
                return layout
            yield
        return None

    def _both_passes(self) -> Iterator[Layout | None]:
        yield from self._extend(0)
        if self._skipped_burial:
            self.burying = True
            yield from self._extend(0)
        self.disproved = self._complete

    def _extend(self, next_spare: int) -> Iterator[Layout | None]:
        yield None
        board = self.board
        if not board.out:
            yield from self._conclude(next_spare)
            return
        space, reach = self.problem.room - board.covered, 0
        choice: tuple[int, int, _Options] | None = None
        for word in board.out:
            options = self._options(word, space)
            count = sum(mask.bit_count() for masks in options for mask in masks)
            if not count:
                return
            fewest = min(n for masks in options for n, mask in enumerate(masks) if mask)
            reach += board.length(word) - fewest
            if choice is None or count < choice[0]:
                choice = count, word, options
        # A word never covers more new cells later than it could now.
        if self.problem.exact and reach + self._spare_letters(next_spare) < space:
            return
        assert choice is not None
        _, word, options = choice
        for spot in self._in_order(options):
            if not self.burying and board.buries(word, spot):
                self._skipped_burial = True
                continue
            board.place(word, spot)
            yield from self._extend(next_spare)
            board.lift(word)

    def _options(self, word: int, space: int) -> _Options:
        """The spots that clash with nothing and cover at most `space` new cells."""
        lines, (forwards, backwards) = self.problem.lines, self.board.readings[word]
        starts = [lines.forwards, lines.backwards]
        if forwards == backwards:
            starts[1] &= ~starts[0]
        least = len(forwards) - space
        return [
            [
                mask if crossings >= least else 0
                for crossings, mask in enumerate(
                    fits(self.board, reading, allowed, self.problem.overlap)
                )
            ]
            for reading, allowed in zip((forwards, backwards), starts, strict=True)
        ]

    def _in_order(self, options: _Options) -> list[int]:
        """Most crossings first while the grid needs them, and otherwise at random."""
        board, random = self.board, self.rng.random
        sign = -1 if board.covered + board.letters_out > self.problem.room else 1
        ranked = sorted(
            (sign * crossings + random(), 2 * start + back)
            for back, masks in enumerate(options)
            for crossings, mask in enumerate(masks)
            for start in bits(mask)
        )
        return [spot for _, spot in ranked]

    def _spare_letters(self, next_spare: int) -> int:
        return sum(len(entry.tiles) for entry in self._spare[next_spare:])

    def _conclude(self, next_spare: int) -> Iterator[Layout | None]:
        """With every word in: offer the layout if it is clean, then try adding from the pool."""
        board = self.board
        space = self.problem.room - board.covered
        if board.entries and (space == 0 or (space > 0 and not self.problem.exact)):
            self.reader.watch(entry.tiles for entry in board.entries.values())
            if (yield from self.referee.first_accident()) is None:
                yield {entry: board.spots[word] for word, entry in board.entries.items()}
            self.spoilt = True
        for index in range(next_spare, len(self._spare)):
            word = board.enlist(self._spare[index])
            yield from self._extend(index + 1)
            board.retire(word)
