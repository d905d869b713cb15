"""Clears a layout's accidents, by telling the local search which words must move.

A moved word shifts every later letter of the light, which may cause new accidents anywhere
below. So the light is cleaned from the top down: the rows above the first accident are held
still, and let go one at a time if the search gets nowhere.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.lines import bits
from ws_widget.wordsearch.generator.engine.local import LocalSearch

_STEPS_A_CHECK, _CELLS_A_STEP, _FEW_OUT = 8, 16, 3  # a check reads every cell
# The longer the light, the more is lost by letting a row go.
_STEPS_A_ROW, _LIGHT_LETTERS_A_STEP = 4, 5
_FIRST_DEPTH = 8  # rows
_LEAST_CHOICE, _COLUMNS_A_CHOICE = 2, 12  # words above an accident from which one is moved
_CHANCE = 3  # letters' worth, in picking the word that is easiest to move


class Repair:
    """`held_rows` is the number of rows at the top that the search must leave as they are."""

    def __init__(self, search: LocalSearch, finder: AccidentFinder) -> None:
        self._search, self._board, self._finder = search, search.board, finder
        self.held_rows = self._held_until = self._depth = 0
        self._times_seen: Counter[tuple[int, ...]] = Counter()

    def accidents(self) -> list[list[int]]:
        """Those of a finished layout. The held rows are read only once the others are clean."""
        row = max(self.held_rows - _FIRST_DEPTH, 0)
        below = self._finder.accidents(self._board, from_row=row) if row else []
        return below or self._finder.accidents(self._board)

    def clear(self, accidents: list[list[int]]) -> None:
        """Lift a word from each accident among words; failing those, repair the light's first."""
        if self._clear_among_words(accidents):
            return
        # An accident that keeps coming back has more words moved each time.
        self._times_seen[key := tuple(accidents[0])] += 1
        words_to_move = self._words_to_move(accidents[0], self._times_seen[key])
        self.hold(min(map(self._board.top, words_to_move), default=0) // self._board.lines.width)
        self._set_depth(_FIRST_DEPTH)
        for word in words_to_move:
            self._search.evict(word)

    def after_step(self) -> None:
        steps = self._search.steps
        if self.held_rows and steps >= self._held_until:
            self.hold(self.held_rows - 1)
        if self._depth and steps % _STEPS_A_CHECK == 0:
            self._set_depth(2 * self._depth)
        # Accidents are cheapest to clear before the words around them have settled.
        interval = _STEPS_A_CHECK + len(self._board.lines.cells) // _CELLS_A_STEP
        if steps % (interval * (1 if len(self._board.out) < _FEW_OUT else _STEPS_A_CHECK)) == 0:
            self._clear_among_words(self._finder.accidents(self._board, with_light=False))

    def hold(self, rows: int) -> None:
        board, first = self._board, rows * self._board.lines.width
        above = (word for word in board.layout() if board.top(word) < first) if rows else ()
        self._search.moves.pinned = board.locked | sum(1 << word for word in above)
        patience = _STEPS_A_ROW + len(board.spec.light) // _LIGHT_LETTERS_A_STEP
        self.held_rows, self._held_until = rows, self._search.steps + patience
        self._set_depth(0)

    def _set_depth(self, rows: int) -> None:
        """Keep words within `rows` of the held ones (0: no limit), lest they pile up below."""
        lines, row = self._board.lines, self.held_rows
        self._depth = rows if row + 2 * rows < lines.rows else 0
        beyond = lines.from_row(row + rows) if self._depth else 0
        self._search.moves.within = lines.from_row(row) ^ beyond

    def _clear_among_words(self, accidents: list[list[int]]) -> bool:
        board, lifted = self._board, False
        for cells in accidents:
            under = 0
            for cell in cells:
                under |= board.owners[cell]
            # An earlier lift may have cleared it.
            if all(board.owners[cell] for cell in cells) and (loose := under & ~board.locked):
                word = min(
                    bits(loose & ~self._search.moves.pinned or loose), key=self._cost_to_move
                )
                if self._search.moves.pinned >> word & 1:
                    self.hold(board.top(word) // board.lines.width)
                self._search.evict(word)
                lifted = True
        return lifted

    def _words_to_move(self, cells: list[int], count: int) -> list[int]:
        """Up to `count` words whose move shifts the light there, and disturbs little above it."""
        board = self._board
        last = max((cell for cell in cells if not board.owners[cell]), default=cells[-1])
        loose = sorted((w for w in board.layout() if not board.locked >> w & 1), key=board.top)
        above = bisect_left(loose, last, key=board.top)
        choice = count + _LEAST_CHOICE + board.lines.columns // _COLUMNS_A_CHOICE
        return sorted(loose[max(above - choice, 0) : max(above, choice)], key=self._cost_to_move)[
            :count
        ]

    def _cost_to_move(self, word: int) -> float:
        """Roughly how hard it is to find another spot for a word."""
        board = self._board
        return board.length(word) + board.crossings[word] / 2 + _CHANCE * self._search.rng.random()
