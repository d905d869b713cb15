"""The local search: a word that is out takes its best spot, and pushes out what is in its way.

A move is made if it gains. The gain is the change in crossings, plus the worth of the word that
comes in, less that of the words that go out. A word's worth grows each time it is tried and then
fades, so a word that is hard to place soon outbids the easy ones, which find other spots.
Near the end, placed words also shift into the gaps, so that new gaps open for the last ones.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from random import Random

from ws_widget.core.words import Entry
from ws_widget.wordsearch.generator.board import OUT
from ws_widget.wordsearch.generator.events import Event, Kind, Observer
from ws_widget.wordsearch.generator.lines import bits
from ws_widget.wordsearch.generator.moves import Mover
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.steering import BEAT, MANY, Steering

# The chance of lifting a word at random: at any step, and when the last word out is refused.
_RESTLESSNESS, _IMPATIENCE = 0.004, 0.1
_ALL_IT_CAN = MANY + 2
_STEPS_BARRED = 200
# Shifting looks at every word, so it is kept for the last words out, and for shorter lists.
_STEPS_A_SHIFT, _MOST_OUT_TO_SHIFT, _MOST_WORDS_TO_SHIFT = 5, 8, 300


class Search:
    def __init__(self, problem: Problem, rng: Random, observer: Observer | None) -> None:
        self.problem, self.rng, self.observer = problem, rng, observer
        self.board = board = problem.board()
        self.steering = Steering(problem, board)
        self.mover = Mover(problem, board, self.steering, rng)
        self.steps = 0
        self._taboo: dict[int, int] = {}
        self._barred: dict[int, dict[int, int]] = {}
        for word in board.placed():
            self._tell("place", word, board.spots[word])

    @property
    def short(self) -> int:
        """How many more crossings there must be; below 0 when there are too many."""
        return self.board.covered + self.board.letters_out - self.problem.room

    @property
    def cost(self) -> int:
        short = self.short
        return len(self.board.out) + (abs(short) if self.problem.exact else max(short, 0))

    def enlist(self, entry: Entry) -> int:
        word = self.board.enlist(entry)
        self.steering.appraise(word)
        return word

    def place(self, word: int, spot: int) -> None:
        self.board.place(word, spot)
        if self.observer:
            self._tell("place", word, spot)

    def lift(self, word: int) -> None:
        """Take a word out; its next try will not put it straight back."""
        self._taboo[word] = spot = self.board.spots[word]
        self.board.lift(word)
        if self.observer:
            self._tell("lift", word, spot)

    def evict(self, word: int) -> None:
        """Lift a word from a spot where it does harm, and keep it away for a while."""
        self._barred.setdefault(word, {})[self.board.spots[word]] = self.steps + _STEPS_BARRED
        self.lift(word)

    def adopt(self, spots: dict[int, int]) -> Iterator[None]:
        """Make the board show `spots` and the locked words, and nothing else."""
        board = self.board
        for word in board.placed():
            if board.spots[word] != spots.get(word) and not board.locked >> word & 1:
                self.lift(word)
                yield
        self._taboo.clear()
        for word, spot in spots.items():
            if board.spots[word] == OUT:
                self.place(word, spot)
                yield
        self._tell("accept")

    def build(self) -> Iterator[None]:
        """A first layout: the draft's own, then the words that are out, hardest first."""
        board, draft = self.board, self.problem.draft
        usage = dict.fromkeys(draft.settings.directions, 0)
        for word in list(board.out):
            yield
            if placement := draft.placement_of.get(board.entries[word].word):
                spot = board.lines.spot(placement)
                if placement.direction in usage and self._may_keep(word, spot):
                    self.place(word, spot)
                    usage[placement.direction] += 1
        worth = self.steering.worth
        for word in sorted(board.out, key=lambda word: -worth[word] - self.rng.random()):
            yield
            self.steps += 1
            spot = self.mover.free_spot(word, self._fair_share(word), usage)
            if spot != OUT:
                self.place(word, spot)
                usage[board.lines.heading(spot)] += 1
                self._tell("accept")

    def _may_keep(self, word: int, spot: int) -> bool:
        board = self.board
        return self.problem.overlap or not any(board.owners[c] for c in board.cells(word, spot))

    def _fair_share(self, word: int) -> int:
        """The crossings that `word` should make for the layout to stay on course."""
        board = self.board
        if self.problem.dense:
            return _ALL_IT_CAN
        needed = board.letters - self.problem.room
        if not self.problem.exact:
            # Some crossings make a better puzzle, and they leave space for the later words.
            needed = max(board.letters // 12, board.letters - self.problem.room * 3 // 4)
        done = 1 - (board.letters_out - board.length(word)) / board.letters
        # The last words of a full grid cannot help crossing, so most crossings are kept for them.
        due = needed * (done * done * sqrt(done) if self.problem.exact else done)
        made = board.letters - board.letters_out - board.covered
        return min(max(round(due) - made, 0), _ALL_IT_CAN)

    def step(self) -> None:
        board, steering, random = self.board, self.steering, self.rng.random
        self.steps += 1
        if self.steps % BEAT == 0:
            steering.revise(self.steps)
        if self.steps % _STEPS_A_SHIFT == 0 and 0 < len(board.out) <= _MOST_OUT_TO_SHIFT:
            self._shift()
        if not board.out or random() < _RESTLESSNESS:
            self._loosen(among=1 if board.out else 4)
            if not board.out:
                return
        word = board.out[int(random() * len(board.out))]
        steering.tried(word)
        taboo = [self._taboo.pop(word, OUT)]
        if word in self._barred:
            taboo += [spot for spot, until in self._barred[word].items() if self.steps < until]
        gain, spot, leaving = self.mover.best_move(word, taboo)
        if gain > -steering.tolerance:
            for other in bits(leaving):
                self.lift(other)
            self.place(word, spot)
            steering.arrived(word)
            if self.observer:
                self._tell("accept")
        else:
            if self.observer:
                self._tell("reject", word, spot)
            # Only words that are out move, so one with nowhere to go would stop everything.
            if spot == OUT or random() * len(board.out) < _IMPATIENCE:
                self._loosen(among=1)

    def _shift(self) -> None:
        """Move a placed word into a gap that the words which are out cannot use."""
        # It helps where space is lacking, and only costs time where crossings are.
        packing = self.steering.pressure > 0.5 and self.short >= 0
        if not packing or len(self.board.entries) > _MOST_WORDS_TO_SHIFT:
            return
        word, spot = self.mover.best_shift()
        if spot != OUT and self._barred.get(word, {}).get(spot, 0) <= self.steps:
            self.lift(word)
            self.place(word, spot)
            self._tell("accept")

    def _loosen(self, among: int) -> None:
        """Of a few words drawn at random, lift the one that does least for the goal."""
        board, worth, sign = self.board, self.steering.worth, 1 if self.short > 0 else -1
        if loose := [word for word in board.placed() if not self.mover.pinned >> word & 1]:
            some = self.rng.choices(loose, k=among)
            self.lift(min(some, key=lambda word: sign * board.crossings[word] + worth[word]))
            self._tell("accept")

    def _tell(self, kind: Kind, word: int = 0, spot: int = OUT) -> None:
        if self.observer:
            placement = None if spot == OUT else self.board.placement(word, spot)
            self.observer(Event(kind, placement, self.cost))
