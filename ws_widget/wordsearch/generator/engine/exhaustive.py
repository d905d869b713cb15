"""Tries every layout of a small grid, so it either finds one or proves that there is none."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.board import MANY, WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import bits
from ws_widget.wordsearch.generator.engine.spec import Action, EngineEvent, Listener, Spec, Spots

# Some starts of a word: their number of crossings, whether it reads backwards, and the starts.
_Options = list[tuple[int, int, int]]


class Exhaustive:
    """Backtracking on the word with the fewest spots: first with no word buried, then with.

    `nodes` gives None for each node and each clean layout that it finds, and ends when all have
    been tried. `spoilt` says that some layout was right but for an accident.
    """

    def __init__(
        self, spec: Spec, finder: AccidentFinder, rng: Random, listener: Listener | None
    ) -> None:
        self._spec, self._finder, self._rng, self._listener = spec, finder, rng, listener
        self._board = WorkingGrid(spec, spec.locked)
        self.burying = self.spoilt = self._skipped_burial = False
        self.nodes = self._both_passes()

    def _both_passes(self) -> Iterator[Spots | None]:
        yield from self._extend(self._spec.pool)
        if self._skipped_burial:
            self.burying = True
            yield from self._extend(self._spec.pool)

    def _extend(self, spare: range) -> Iterator[Spots | None]:
        yield None
        board, spec = self._board, self._spec
        if board.covered > spec.room:
            return
        if not board.out:
            yield from self._conclude(spare)
            return
        space, reach = spec.room - board.covered, 0
        choices = []
        for word in board.out:
            if not (options := self._options(word, space)):
                return
            reach += board.length(word) - min(options)[0]
            choices.append((sum(starts.bit_count() for *_, starts in options), word, options))
        # A word never covers more new cells later than it could now.
        if spec.exact and reach + sum(map(board.length, spare[:space])) < space:
            return
        _, word, options = min(choices)
        for spot in self._in_order(options):
            if not self.burying and board.buries(word, spot):
                self._skipped_burial = True
                continue
            board.place(word, spot)
            self._tell("try", word, spot)
            yield from self._extend(spare)
            board.lift(word)
            self._tell("undo", word, spot)

    def _options(self, word: int, space: int) -> _Options:
        """The spots that clash with nothing, but for those that surely cover more than `space`."""
        forwards, backwards = self._board.readings[word]
        repeats = (0, self._spec.lines.starts[0] if forwards == backwards else 0)
        least = min(max(len(forwards) - space, 0), MANY)
        return [
            (crossings, back, starts)
            for back, (clear, *_), by_crossings in self._board.scan(word)
            for crossings in range(least, MANY + 1)
            if (starts := clear & by_crossings[crossings] & ~repeats[back])
        ]

    def _in_order(self, options: _Options) -> list[int]:
        """Most crossings first while the grid needs them, and otherwise at random."""
        sign = -1 if self._board.short > 0 else 1
        ranked = sorted(
            (sign * crossings + self._rng.random(), 2 * start + back)
            for crossings, back, starts in options
            for start in bits(starts)
        )
        return [spot for _, spot in ranked]

    def _conclude(self, spare: range) -> Iterator[Spots | None]:
        """With every word in: offer the layout if it is clean, then try adding from the pool."""
        board = self._board
        if not board.cost:
            if self._finder.accidents(board):
                self.spoilt = True
            else:
                yield board.layout()
        if len(board.in_play) < (self._spec.count or len(self._spec.words)):
            for word in spare:
                board.add_word(word)
                yield from self._extend(range(word + 1, spare.stop))
                board.drop_word(word)

    def _tell(self, action: Action, word: int, spot: int) -> None:
        if self._listener:
            self._listener(EngineEvent(action, self._board.cost, word, spot))
