"""The local search: a word that is out takes its best spot, and pushes out what is in its way.

A move is made if it gains. The gain is the change in crossings, plus the worth of the word that
comes in, less that of the words that go out. A word's worth grows each time it is tried and then
fades, so a word that is hard to place soon outbids the easy ones, which find other spots.
Near the end, placed words also shift into the gaps, so that new gaps open for the last ones.
A word of the pool that is refused gives way to another.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import reduce
from itertools import accumulate, product
from math import inf, sqrt
from operator import and_, or_
from random import Random

from ws_widget.wordsearch.generator.engine.board import MANY, WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import OUT, ROWS, any_bit, bits, some_bits
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.spec import Action, EngineEvent, Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import LocalWeights

_STEPS_BARRED = 200
_STEPS_AN_AXIS_UPDATE = 4
# Shifting looks at every word, so it is kept for the last words out, and for shorter lists.
_STEPS_A_SHIFT, _MOST_OUT_TO_SHIFT, _MOST_WORDS_TO_SHIFT = 5, 8, 300
_WORDS_TO_LOOSEN_FROM = 4
_DRAWS = 12  # words of the pool, of which the one of the best length is taken
_DENSE = 1.2  # above this density, the first layout crosses all that it can
# With filler, the first layout has some crossings, and leaves space for the later words.
_LETTERS_A_CROSSING, _USUAL_COVER = 10, 0.75
_SPOTS_WEIGHED = 15
_OBSTRUCTIONS = range(4)
_SMALL_GRID, _SPANNING = 12, 0.75  # cells a side, and a word's share of the longest line
_LONGEST_SHIFTED, _GAPS_WEIGHED = 8, 3
# How a free spot ranks, in crossings.
_PER_USE_OF_HEADING, _FOR_BREAKING_LIGHT, _CHANCE = 0.6, 1.0, 0.5
PERIOD = 16  # steps between revisions
_PERIODS_A_GAP_UPDATE = 4
# Most layouts only need packing, so that comes first, and for longer if few cells stay free.
_STEPS_OF_PACKING, _STEPS_OF_TIGHT_PACKING, _TIGHT = 2000, 10_000, 0.94
_VERY_DENSE = 1.4  # so many crossings never come by the way
_USUAL_LIST, _SHORT_LIST = 50, 12  # words
_MOST_MISSING = 3  # words that an axis lacks, beyond which it counts for no more


class LocalSearch:
    def __init__(
        self, spec: Spec, mix: Mix, rng: Random, weights: LocalWeights, listener: Listener | None
    ) -> None:
        self.spec, self.rng, self.weights, self.listener = spec, rng, weights, listener
        self.board = WorkingGrid(spec, spec.locked)
        self.objective = Objective(self.board, mix, weights)
        self.moves = MoveFinder(self.board, self.objective, rng)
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
        uses, worth = self._uses(), self.objective.worth
        breaks_light = bool(spec.light) and not spec.exact
        for word in sorted(board.out, key=lambda word: -worth[word] - self.rng.random()):
            self.steps += 1
            if (
                spot := self.moves.free_spot(word, self._fair_share(word), uses, breaks_light)
            ) != OUT:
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
        board, objective, random = self.board, self.objective, self.rng.random
        self.steps += 1
        if self.steps % PERIOD == 0:
            objective.revise(self.steps)
        if self.steps % _STEPS_AN_AXIS_UPDATE == 0:
            objective.weigh_axes()
        if self.steps % _STEPS_A_SHIFT == 0 and 0 < len(board.out) <= _MOST_OUT_TO_SHIFT:
            self._shift()
        if not board.out and self._spare and self.spec.exact and not self.spec.count:
            self._pick(-board.short)  # cells are left over, and the pool can cover them
        if not board.out or random() < self.weights.random_lift:
            self._loosen(among=1 if board.out else _WORDS_TO_LOOSEN_FROM)
            if not board.out:
                return
        word = board.out[int(random() * len(board.out))]
        objective.tried(word)
        taboo = [self._taboo.pop(word, OUT)]
        if word in self._barred:
            taboo += [spot for spot, until in self._barred[word].items() if self.steps < until]
        gain, spot, leaving = self.moves.best_move(word, taboo)
        if gain > -objective.tolerance:
            for other in bits(leaving):
                self._lift(other)
            self._place(word, spot)
            objective.arrived(word)
            self._tell("accept")
            for other in bits(leaving) if self._spare else ():
                self._exchange(other)
        else:
            self._tell("reject", word, spot)
            # Only words that are out move, so one with nowhere to go would stop everything.
            if spot == OUT or random() * len(board.out) < self.weights.lift_when_refused:
                self._loosen(among=1)
            self._exchange(word)

    def evict(self, word: int) -> None:
        """Lift a word from a spot where it does harm, and keep it away for a while."""
        self._barred.setdefault(word, {})[self.board.spots[word]] = self.steps + _STEPS_BARRED
        self._lift(word)
        self._exchange(word)

    def polish(self, flaws: int) -> int:
        """Move one word of a finished layout, if that adds no cost and no flaw; the flaws then."""
        board, objective, axis_at = self.board, self.objective, self.board.lines.axis_at
        self.steps += 1
        objective.mixing = True
        objective.weigh_axes()
        if not (loose := self._loose()):
            return flaws
        word = min(
            self.rng.choices(loose, k=_WORDS_TO_LOOSEN_FROM),
            key=lambda w: objective.axis_bonus[axis_at[board.spots[w] >> 1]] + board.crossings[w],
        )
        old, wanted = board.spots[word], board.crossings[word]
        board.lift(word)
        new = self.moves.free_spot(word, wanted, self._uses(), bool(self.spec.light))
        barred = new == OUT or self._barred.get(word, {}).get(new, 0) > self.steps
        board.place(word, old if barred else new)
        if board.spots[word] == old:
            return flaws
        after = inf if board.cost else objective.mix.flaws(board)
        board.lift(word)
        board.place(word, old)
        if after > flaws:
            return flaws
        self._lift(word)
        self._place(word, new)
        self._tell("accept")
        return int(after)

    def adopt(self, spots: Spots) -> Iterator[None]:
        """Make the board show `spots`, which include the locked words, and nothing else."""
        board = self.board
        for word, spot in board.layout().items():
            if spot != spots.get(word):
                self._lift(word)
                yield
        self._taboo.clear()
        for word in [word for word in board.out if word in self.spec.pool]:
            board.drop_word(word)
        for word, spot in spots.items():
            if board.spots[word] == OUT:
                if word in self.spec.pool:
                    self._add_word(word)
                self._place(word, spot)
                yield
        self._spare = [word for word in self.spec.pool if word not in spots]
        if board.cost:
            self._pick()
        self._tell("accept")

    def _exchange(self, word: int) -> None:
        """Swap a word that is out for another, if it is from the pool."""
        if word in self.spec.pool:
            self.board.drop_word(word)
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
            self._add_word(spare.pop())

    def _add_word(self, word: int) -> None:
        self.board.add_word(word)
        self.objective.set_worth(word)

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
        is_packing = self.objective.packing > 0.5 and self.board.short >= 0
        if not is_packing or len(self.board.in_play) > _MOST_WORDS_TO_SHIFT:
            return
        word, spot = self.moves.best_shift()
        if spot != OUT and self._barred.get(word, {}).get(spot, 0) <= self.steps:
            self._lift(word)
            self._place(word, spot)
            self._tell("accept")

    def _loose(self) -> list[int]:
        return [word for word in self.board.layout() if not self.moves.pinned >> word & 1]

    def _loosen(self, among: int) -> None:
        """Of a few words drawn at random, lift the one that does least for the goal."""
        board, worth, sign = self.board, self.objective.worth, 1 if self.board.short > 0 else -1
        if loose := self._loose():
            some = self.rng.choices(loose, k=among)
            self._lift(min(some, key=lambda word: sign * board.crossings[word] + worth[word]))
            self._tell("accept")

    def _tell(self, action: Action, word: int = 0, spot: int = OUT) -> None:
        if self.listener:
            self.listener(EngineEvent(action, self.board.cost, word, spot))


class MoveFinder:
    """Reads the board and never changes it.

    `within` masks the positions where a word may begin, and `pinned` words are not pushed out.
    Only while `burying` may one word lie wholly inside another.
    """

    def __init__(self, board: WorkingGrid, objective: Objective, rng: Random) -> None:
        self.spec, self.board, self.objective, self.rng = board.spec, board, objective, rng
        self.weights = objective.weights
        self.burying = False
        self.within = board.lines.inside
        self.pinned = board.locked
        self._unlocked = board.empty
        self._orders: dict[tuple[int, int], list[tuple[int, int]]] = {}

    def free_spot(self, word: int, wanted: int, uses: dict[int, int], breaks_light: bool) -> int:
        """A spot that pushes nothing out: near `wanted` crossings, in a heading with few `uses`.

        With `breaks_light` it breaks up a legible stretch of the light, if it can.
        """
        lines, random = self.board.lines, self.rng.random
        ranks = [_PER_USE_OF_HEADING * used + _CHANCE * random() for used in uses.values()]
        options = [
            (abs(crossings - wanted) + ranks[2 * axis + back], back, crossings, mask)
            for back, (clear, _, _, _), by_crossings in self.board.scan(word, self.within)
            for crossings, starts in enumerate(by_crossings)
            if (free := starts & clear)
            for axis in lines.axes
            if (mask := free & lines.on_axis[axis])
        ]
        if breaks_light and (breaking_light := self._breaking_light(word)):
            options += [
                (rank - _FOR_BREAKING_LIGHT, back, crossings, mask & breaking_light)
                for rank, back, crossings, mask in options
                if mask & breaking_light
            ]
        too_few_to_bury = min(self.board.shortest, MANY)
        for _, back, crossings, mask in sorted(options):
            spot = 2 * any_bit(self._flush(word, mask), self.rng) + back
            if crossings < too_few_to_bury or self._allowed(word, spot):
                return spot
        return OUT

    def _breaking_light(self, word: int) -> int:
        """The starts from which the word would cover the middle of a legible stretch."""
        lines, letters = self.board.lines, len(self.spec.light)
        free = self.board.empty & lines.on_axis[ROWS]  # these positions are in reading order
        ends = range(free.bit_length())
        end = bisect_left(ends, letters, key=lambda end: (free & (1 << end) - 1).bit_count())
        lit, run = free & (1 << end) - 1, self.objective.mix.legible
        legible = reduce(and_, (lit >> shift for shift in range(run)))
        middles = some_bits(legible << run // 2, _SPOTS_WEIGHED, self.rng)
        cells = sum(lines.masks[lines.cell_at[position]] for position in middles)
        return reduce(or_, (cells >> back for back in range(self.board.length(word))))

    def _flush(self, word: int, starts: int) -> int:
        """Where every cell counts, those `starts` that leave no gap at one end, or at both."""
        if not self.spec.exact:
            return starts
        empty = self.board.empty
        before, after = starts & ~(empty << 1), starts & ~(empty >> self.board.length(word))
        return before & after or before | after or starts

    def _order(self, wanted: int, due: int) -> list[tuple[int, int]]:
        """(crossings, obstruction), likeliest first; free spots with the crossings `due` lead."""
        if (wanted, due) not in self._orders:
            penalty = self.weights.per_obstruction
            self._orders[wanted, due] = sorted(
                ((crossings, kind) for kind, crossings in product(_OBSTRUCTIONS, range(MANY + 1))),
                key=lambda pair: (pair != (due, 0), abs(pair[0] - wanted) + penalty * pair[1]),
            )
        return self._orders[wanted, due]

    def _promising(self, word: int, wanted: int, ceiling: float) -> list[tuple[int, int, int]]:
        """A few of the likeliest spots, as (backwards, most crossings, start)."""
        board, longest, length = self.board, self.board.lines.longest, self.board.length(word)
        soft = board.odd & self._unlocked
        in_line = 0 if self.burying else soft & board.along
        if longest <= _SMALL_GRID or length > _SPANNING * longest:
            soft = self._unlocked  # with so few spots, it may have to break a crossing
        scans = board.scan(word, self.within, soft, in_line)
        if self.rng.random() < 0.5:
            scans.reverse()
        spots: list[tuple[int, int, int]] = []
        for crossings, obstruction in self._order(wanted, round(min(max(ceiling, 0), MANY))):
            for back, by_obstruction, by_crossings in scans:
                if starts := by_obstruction[obstruction] & by_crossings[crossings]:
                    most = crossings if crossings < MANY and obstruction else length
                    for start in some_bits(starts, _SPOTS_WEIGHED // 2, self.rng):
                        spots.append((back, most, start))
            if len(spots) >= _SPOTS_WEIGHED:
                break
        return spots

    def best_move(self, word: int, taboo: list[int]) -> tuple[float, int, int]:
        """The gain of the best spot not in `taboo`, that spot, and the words that it pushes out.

        This is the search's inner loop, so it is written for speed.
        """
        board, objective, random = self.board, self.objective, self.rng.random
        cell_at, axis_at = board.lines.cell_at, board.lines.axis_at
        letter_at, owners, overlap = board.letter_at, board.owners, self.spec.overlap
        crossings, spots, readings = board.crossings, board.spots, board.readings
        worth, cell_bonus, axis_bonus, price = (
            objective.worth,
            objective.cell_bonus,
            objective.axis_bonus,
            objective.price,
        )
        noise, per_excess = self.weights.noise, self.weights.per_excess_crossing
        wanted, ceiling, allowance = objective.aim(word)
        pinned, length = self.pinned, board.length(word)
        best, best_spot, best_leaving = -inf, OUT, 0
        for back, most, start in self._promising(word, wanted, ceiling):
            cells, leaving = cell_at[start : start + length], 0
            for cell, letter in zip(cells, readings[word][back]):  # noqa: B905
                if letter_at[cell] != letter or not overlap:
                    leaving |= owners[cell]
            if leaving & pinned or (spot := 2 * start + back) in taboo:
                continue
            gain = noise * (random() - 0.5) + cell_bonus[start + length] - cell_bonus[start]
            gain += axis_bonus[axis_at[start]]
            lost = letters = 0
            rest = leaving
            while rest:
                other = rest.bit_length() - 1
                rest ^= 1 << other
                first, size = spots[other] >> 1, len(readings[other][0])
                gain -= worth[other] + price + cell_bonus[first + size] - cell_bonus[first]
                gain -= axis_bonus[axis_at[first]]
                lost += crossings[other]
                letters += size
            # The scan does not count a letter shared with the end of a word on the same line.
            if gain + most + 1 - lost <= best:
                continue
            made, staying = 0, ~leaving
            for cell in cells:
                if owners[cell] & staying:
                    made += 1
            gain += made - lost
            # A crossing too many is as bad as one too few.
            if (excess := made - lost + allowance * letters - ceiling) > 0:
                gain -= per_excess * excess
            if gain > best and (made < board.shortest or self._allowed(word, spot, leaving)):
                best, best_spot, best_leaving = gain, spot, leaving
        relief = per_excess * max(allowance * length - ceiling, 0)
        return best + worth[word] + price + relief, best_spot, best_leaving

    def best_shift(self) -> tuple[int, int]:
        """The placed word that does best by moving into a gap, and that spot; OUT if none can."""
        board, lines = self.board, self.board.lines
        cell_bonus, axis_bonus = self.objective.cell_bonus, self.objective.axis_bonus
        overlap, empty = self.spec.overlap, board.empty
        open_to = {letter: empty | held for letter, held in board.holding.items() if overlap}
        ways = [starts & self.within for starts in lines.starts]
        best, choice = -self.weights.loss_by_shifting, (0, OUT)
        for word, own in board.layout().items():
            length = board.length(word)
            if length > _LONGEST_SHIFTED or self.pinned >> word & 1:
                continue
            for back, starts in enumerate(ways):
                for shift, letter in enumerate(board.readings[word][back]):
                    if not (starts := starts & open_to.get(letter, empty) >> shift):
                        break
                else:
                    now = (
                        board.crossings[word]
                        + cell_bonus[(own >> 1) + length]
                        - cell_bonus[own >> 1]
                    )
                    now += axis_bonus[lines.axis_at[own >> 1]]
                    for start in some_bits(starts, _GAPS_WEIGHED, self.rng):
                        if (spot := 2 * start + back) == own:
                            continue
                        gain = cell_bonus[start + length] - cell_bonus[start] - now
                        gain += (
                            axis_bonus[lines.axis_at[start]]
                            + self.weights.noise * self.rng.random()
                        )
                        for cell in lines.cell_at[start : start + length]:
                            gain += board.owners[cell] not in (0, 1 << word)
                        if gain > best and self._allowed(word, spot, 1 << word):
                            best, choice = gain, (word, spot)
        return choice

    def _allowed(self, word: int, spot: int, leaving: int = 0) -> bool:
        return self.burying or not self.board.buries(word, spot, leaving)


class Objective:
    """What a move is scored by, in crossings. It adapts to whether crossings or space are short.

    `worth` is what each word's presence counts for, and `price` is added to all of them: a low
    price waits for good crossings, a high one gets words in. `packing` is near 1 while there are
    crossings enough, and only space is short. `cell_bonus` is the running total, along the lines,
    of what covering each cell counts for, and `axis_bonus` is what each axis counts for while the
    search is `mixing`. A move may lose up to `tolerance`.
    """

    def __init__(self, board: WorkingGrid, mix: Mix, weights: LocalWeights) -> None:
        self.spec, self.board, self.mix, self.weights = board.spec, board, mix, weights
        self.worth: dict[int, float] = {}
        self.cell_bonus = [0.0] * (len(board.lines.cell_at) + 1)
        self.axis_bonus = [0.0] * len(board.on_axis)
        self.mixing = True
        self._lasting: dict[int, float] = {}
        self._gap_bonus = [0.0] * board.lines.size
        self._base_price = weights.highest_price
        self._mean_length = self.spec.letters / max(self.spec.word_count, 1)
        # A short list has few layouts, and needs bolder jumps to get from one to the next.
        self._pace = sqrt(_USUAL_LIST / max(self.spec.word_count, _SHORT_LIST))
        self._set_packing(1.0)
        for word in board.in_play:
            self.set_worth(word)

    def set_worth(self, word: int) -> None:
        """Give a word that comes into play its worth: the hard ones start with a lead."""
        weights, length = self.weights, self.board.length(word)
        worth = weights.per_letter * (length - self._mean_length)
        worth += weights.per_rare_letter * self.spec.rarity(word)
        worth += weights.for_spanning / (2 + max(self.board.lines.longest - length, 0))
        self._lasting[word] = self.worth[word] = worth

    def tried(self, word: int) -> None:
        self.worth[word] += self.weights.per_try * self._pace

    def arrived(self, word: int) -> None:
        self.worth[word] += self.weights.for_arriving

    def aim(self, word: int) -> tuple[int, float, float]:
        """The crossings to look for first, the most that a move should net, and an allowance.

        Each letter that is out is expected to bring the allowance with it when it comes back.
        """
        if not self.spec.exact:
            return MANY, inf, 0
        board, short = self.board, self.board.short
        needed = max(board.letters - self.spec.room, 0)
        allowance = self.weights.sure_share * needed / board.letters
        # A crossing has two words, so between them they make twice as many as are needed.
        wanted = min(max(round(short + 2 * needed / len(board.in_play)), 0), MANY)
        return wanted, short - allowance * (board.letters_out - board.length(word)), allowance

    def revise(self, steps: int) -> None:
        """Once a period: move the price so that the crossings and the last word come together."""
        board, weights, short = self.board, self.weights, self.board.short
        room = self.spec.room_for(board.letters)
        share = board.letters_out * (1 - room / max(board.letters, 1))
        ahead = weights.hoped_share * share + weights.hoped_crossings > short
        price = self._base_price + (weights.price_step if ahead else -weights.price_step)
        self._base_price = min(max(price, weights.lowest_price), weights.highest_price)
        tight = room > _TIGHT * len(board.lines.cells) and board.letters < _VERY_DENSE * room
        early = steps < (_STEPS_OF_TIGHT_PACKING if tight else _STEPS_OF_PACKING)
        is_packing = early or weights.sure_share * share >= short - 1
        kept = weights.packing_kept
        self._set_packing(kept * self.packing + (1 - kept) * is_packing)
        self._fade()
        if steps % (_PERIODS_A_GAP_UPDATE * PERIOD) == 0:
            self._weigh_gaps()

    def weigh_axes(self) -> None:
        """Favour the little-used axes, and above all those where the mix lacks words."""
        used, weights = self.board.on_axis, self.weights
        if not self.mixing:
            self.axis_bonus = [0.0] * len(used)
            return
        evenness = weights.axis_bonus / max(sum(used), 1)
        usual = sum(count * count for count in used) / max(sum(used), 1)
        self.axis_bonus = [
            evenness * (usual - count) + weights.per_missing_word * min(missing, _MOST_MISSING)
            for count, missing in zip(used, self.mix.missing(self.board), strict=True)
        ]

    def _set_packing(self, packing: float) -> None:
        self.packing = packing
        self.price = self._base_price + self.weights.price_when_packing * packing
        self.tolerance = self.weights.tolerance + packing

    def _fade(self) -> None:
        board, weights, worth, lasting = self.board, self.weights, self.worth, self._lasting
        kept = 1 - weights.fading * self._pace * (1 - weights.fading_when_packing * self.packing)
        mean = weights.per_period_out * len(board.out) / max(len(board.in_play), 1)
        for word in board.in_play:
            base = lasting[word]
            worth[word] = base - mean + (worth[word] - base) * kept
            lasting[word] = base - mean
        for word in board.out:
            lasting[word] += weights.per_period_out
            worth[word] += weights.per_period_out

    def _weigh_gaps(self) -> None:
        """Make cells that stay empty count for more, so that the gaps move about and merge."""
        board, kept = self.board, self.weights.gap_bonus_kept
        rise = self.weights.gap_bonus + self.weights.gap_bonus_when_packing * self.packing
        mean = rise * (1 - board.covered / len(board.lines.cells))
        self._gap_bonus = [
            kept * old - mean if owners else kept * old - mean + rise
            for old, owners in zip(self._gap_bonus, board.owners, strict=True)
        ]
        along = map(self._gap_bonus.__getitem__, board.lines.cell_at)
        self.cell_bonus = list(accumulate(along, initial=0.0))
