"""The local search: a word that is out takes its best spot, and pushes out what is in its way.

A move is made if it gains. The gain is the change in crossings, plus the worth of the word that
comes in, less that of the words that go out. A word's worth grows each time it is tried and then
fades, so a word that is hard to place soon outbids the easy ones, which find other spots.
Near the end, placed words also shift into the gaps, so that new gaps open for the last ones.
A word of the pool that is refused gives way to another.
"""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from random import Random

from ws_widget.wordsearch.generator.engine.board import MANY, WorkingGrid
from ws_widget.wordsearch.generator.engine.events import Act, Action, Listener
from ws_widget.wordsearch.generator.engine.lines import OUT, bits
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.moves import Mover
from ws_widget.wordsearch.generator.engine.spec import Spec, Spots
from ws_widget.wordsearch.generator.engine.steering import BEAT, Steering
from ws_widget.wordsearch.generator.engine.weights import LocalWeights

_STEPS_BARRED = 200
_STEPS_A_LEAN = 4
# Shifting looks at every word, so it is kept for the last words out, and for shorter lists.
_STEPS_A_SHIFT, _MOST_OUT_TO_SHIFT, _MOST_WORDS_TO_SHIFT = 5, 8, 300
_WORDS_TO_LOOSEN_FROM = 4
_DRAWS = 12  # words of the pool, of which the one of the best length is taken
_DENSE = 1.2  # above this density, the first layout crosses all that it can
# With filler, the first layout has some crossings, and leaves space for the later words.
_LETTERS_A_CROSSING, _USUAL_COVER = 10, 0.75


class LocalSearch:
    def __init__(
        self, spec: Spec, mix: Mix, rng: Random, weights: LocalWeights, listener: Listener | None
    ) -> None:
        self.spec, self.rng, self.weights, self.listener = spec, rng, weights, listener
        self.board = WorkingGrid(spec, spec.locked)
        self.steering = Steering(self.board, mix, weights)
        self.mover = Mover(self.board, self.steering, rng)
        self.steps = 0
        self._spare = list(spec.pool)
        self._taboo: dict[int, int] = {}
        self._barred: dict[int, dict[int, int]] = {}
        for word, spot in spec.locked.items():
            self._tell("place", word, spot)

    def build(self) -> Iterator[None]:
        """A first layout: the words that have a start, then the others, hardest first."""
        board, spec = self.board, self.spec
        for word, spot in spec.start.items():
            if spec.overlap or not any(board.owners[cell] for cell in board.cells(word, spot)):
                self._place(word, spot)
            yield
        self._pick()
        uses, worth = self._uses(), self.steering.worth
        veil = bool(spec.light) and not spec.exact
        for word in sorted(board.out, key=lambda word: -worth[word] - self.rng.random()):
            self.steps += 1
            if (spot := self.mover.free_spot(word, self._fair_share(word), uses, veil)) != OUT:
                self._place(word, spot)
                uses[board.lines.heading(spot)] += 1
                self._tell("accept")
            yield

    def _uses(self) -> dict[int, int]:
        """How many words have each heading."""
        uses = dict.fromkeys(range(2 * len(self.board.on_axis)), 0)
        for spot in self.board.layout().values():
            uses[self.board.lines.heading(spot)] += 1
        return uses

    def _fair_share(self, word: int) -> int:
        """The crossings that `word` should make for the first layout to stay on course."""
        board, spec = self.board, self.spec
        needed = board.letters - spec.room_for(board.letters)
        if board.letters > _DENSE * (board.letters - needed):
            return MANY
        done = 1 - (board.letters_out - board.length(word)) / board.letters
        if spec.exact:
            # The last words of a full grid cannot help crossing, so most are kept for them.
            done *= done * sqrt(done)
        else:
            usual = 0 if spec.density else board.letters // _LETTERS_A_CROSSING
            needed = max(needed, usual, board.letters - int(_USUAL_COVER * spec.room))
        made = board.letters - board.letters_out - board.covered
        return min(max(round(needed * done) - made, 0), MANY)

    def step(self) -> None:
        board, steering, random = self.board, self.steering, self.rng.random
        self.steps += 1
        if self.steps % BEAT == 0:
            steering.revise(self.steps)
        if self.steps % _STEPS_A_LEAN == 0:
            steering.lean()
        if self.steps % _STEPS_A_SHIFT == 0 and 0 < len(board.out) <= _MOST_OUT_TO_SHIFT:
            self._shift()
        if not board.out and self._spare and self.spec.exact and not self.spec.count:
            self._pick(-board.short)  # cells are left over, and the pool can cover them
        if not board.out or random() < self.weights.restlessness:
            self._loosen(among=1 if board.out else _WORDS_TO_LOOSEN_FROM)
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
                self._lift(other)
            self._place(word, spot)
            steering.arrived(word)
            self._tell("accept")
            for other in bits(leaving) if self._spare else ():
                self._exchange(other)
        else:
            self._tell("reject", word, spot)
            # Only words that are out move, so one with nowhere to go would stop everything.
            if spot == OUT or random() * len(board.out) < self.weights.impatience:
                self._loosen(among=1)
            self._exchange(word)

    def evict(self, word: int) -> None:
        """Lift a word from a spot where it does harm, and keep it away for a while."""
        self._barred.setdefault(word, {})[self.board.spots[word]] = self.steps + _STEPS_BARRED
        self._lift(word)
        self._exchange(word)

    def rearrange(self) -> None:
        """Move one word of a finished layout, in the hope of a better mix."""
        board, axis_at = self.board, self.board.lines.axis_at
        self.steering.mixing = True
        self.steering.lean()
        if not (loose := self._loose()):
            return
        some = self.rng.choices(loose, k=_WORDS_TO_LOOSEN_FROM)
        word = min(some, key=lambda word: self.steering.leaning[axis_at[board.spots[word] >> 1]])
        wanted = board.crossings[word]
        self._lift(word)
        spot = self.mover.free_spot(word, wanted, self._uses(), bool(self.spec.light))
        if spot not in (OUT, self._taboo[word]):
            self._place(word, spot)
        self._tell("accept")

    def adopt(self, spots: Spots) -> Iterator[None]:
        """Make the board show `spots`, which include the locked words, and nothing else."""
        board = self.board
        for word, spot in board.layout().items():
            if spot != spots.get(word):
                self._lift(word)
                yield
        self._taboo.clear()
        for word in [word for word in board.out if word in self.spec.pool]:
            board.retire(word)
        for word, spot in spots.items():
            if board.spots[word] == OUT:
                if word in self.spec.pool:
                    self._enlist(word)
                self._place(word, spot)
                yield
        self._spare = [word for word in self.spec.pool if word not in spots]
        if board.cost:
            self._pick()
        self._tell("accept")

    def _exchange(self, word: int) -> None:
        """Swap a word that is out for another, if it is from the pool."""
        if word in self.spec.pool:
            self.board.retire(word)
            self._spare.append(word)
            self._pick()

    def _pick(self, more: int = 0) -> None:
        """Bring words of the pool into play, up to the usual letters or at least `more` more."""
        board, spec, spare = self.board, self.spec, self._spare
        goal = max(spec.usual_letters, board.letters + more)
        while spare and (len(board.in_play) < spec.count if spec.count else board.letters < goal):
            length = (goal - board.letters) / (spec.count - len(board.in_play) if spec.count else 1)
            # Any word will do until the last few, which must make the letters come out right.
            draws = 1 if length > board.lines.longest and not spec.count else _DRAWS
            drawn = [int(self.rng.random() * len(spare)) for _ in range(draws)]
            at = min(drawn, key=lambda at: abs(board.length(spare[at]) - length))
            spare[at], spare[-1] = spare[-1], spare[at]
            self._enlist(spare.pop())

    def _enlist(self, word: int) -> None:
        self.board.enlist(word)
        self.steering.appraise(word)

    def _place(self, word: int, spot: int) -> None:
        self.board.place(word, spot)
        self._tell("place", word, spot)

    def _lift(self, word: int) -> None:
        """Take a word out; its next try will not put it straight back."""
        self._taboo[word] = spot = self.board.spots[word]
        self.board.lift(word)
        self._tell("lift", word, spot)

    def _shift(self) -> None:
        """Move a placed word into a gap that the words which are out cannot use."""
        # It helps where space is lacking, and only costs time where crossings are.
        packing = self.steering.pressure > 0.5 and self.board.short >= 0
        if not packing or len(self.board.in_play) > _MOST_WORDS_TO_SHIFT:
            return
        word, spot = self.mover.best_shift()
        if spot != OUT and self._barred.get(word, {}).get(spot, 0) <= self.steps:
            self._lift(word)
            self._place(word, spot)
            self._tell("accept")

    def _loose(self) -> list[int]:
        return [word for word in self.board.layout() if not self.mover.pinned >> word & 1]

    def _loosen(self, among: int) -> None:
        """Of a few words drawn at random, lift the one that does least for the goal."""
        board, worth, sign = self.board, self.steering.worth, 1 if self.board.short > 0 else -1
        if loose := self._loose():
            some = self.rng.choices(loose, k=among)
            self._lift(min(some, key=lambda word: sign * board.crossings[word] + worth[word]))
            self._tell("accept")

    def _tell(self, action: Action, word: int = 0, spot: int = OUT) -> None:
        if self.listener:
            self.listener(Act(action, self.board.cost, word, spot))
