"""The engine: four searches take turns, by step count, until a layout is clean and well set."""

from __future__ import annotations

from collections.abc import Collection, Generator, Iterator
from random import Random

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.exhaustive import Exhaustive
from ws_widget.wordsearch.generator.engine.judging import Judge
from ws_widget.wordsearch.generator.engine.local import LocalSearch
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.repair import Repair
from ws_widget.wordsearch.generator.engine.shares import SEARCHES, local_step, shares
from ws_widget.wordsearch.generator.engine.spec import Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import Weights

Turns = Iterator[int | None]
"""A search at work: the steps that it has just taken, or None where its turn may end."""

_STEPS_A_TURN = 32
_STEPS_OF_MIXING, _STEPS_BEFORE_BURYING = 1500, 20_000
_MOVES_TO_FINISH, _MOVES_TO_CLEAN = 48, 100  # of local search, for a layout from another search
_LAYOUTS_CLEANED = 2
_FIRST_WORK, _NARROWEST, _WIDTH_ALONE = 2000, 12, 4  # the first beam's width × words, and widths
_HARDLY_FREE, _SHORT_LIST = 0.03, 25  # the light's share of the cells; words


class Engine:
    """Call `advance` until `is_done`, or for as long as there is patience.

    `solution` is the clean layout with the fewest `flaws` so far, and `refuted` says that there is
    none. Work is counted in `steps`, each about as long as one move of the local search.
    """

    def __init__(
        self,
        spec: Spec,
        seed: int,
        listener: Listener | None = None,
        searches: Collection[str] = SEARCHES,
        weights: Weights = Weights(),  # noqa: B008
    ) -> None:
        self.spec, self._listener, self._weights = spec, listener, weights
        self._rng, self._mix, self._finder = Random(seed), Mix(spec), AccidentFinder(spec)
        self._shares = shares(spec, searches)
        self._local = LocalSearch(spec, self._mix, self._rng, weights.local, listener)
        self._board = self._local.board
        self._repair = Repair(self._local, self._finder)
        self._judge = Judge(self._local, self._finder, self._repair)
        self._exhaustive: Exhaustive | None = None
        # A short list that leaves hardly a cell free is laid first, and mixed only after that.
        full = spec.exact and len(spec.light) < _HARDLY_FREE * len(spec.lines.cells)
        self._mixes_at_once = not (full and spec.word_count <= _SHORT_LIST and not spec.pool)
        self._local.objective.mixing = self._mixes_at_once
        self._work = self._take_turns()
        self.steps = 0
        self.refuted = False

    @property
    def solution(self) -> Spots | None:
        return self._judge.solution

    @property
    def flaws(self) -> int:
        return self._judge.flaws

    @property
    def is_done(self) -> bool:
        return self.refuted or self._judge.is_content

    @property
    def best(self) -> Spots:
        """The solution, or else the layout with the most words, and of those the least cost."""
        return self._judge.best

    @property
    def spoilt(self) -> bool:
        """Whether the exhaustive search has met a layout that was right but for an accident."""
        return bool(self._exhaustive and self._exhaustive.spoilt)

    def advance(self, steps: int) -> None:
        """Work for about `steps`. How the work is cut up changes nothing."""
        end = self.steps + steps
        while self.steps < end and not self.is_done:
            self.steps += next(self._work)

    def show_solution(self) -> None:
        """Put the solution back on the board, so that a listener's replay ends with it."""
        if self._listener and self.solution and self.solution != self._board.layout():
            for _ in self._local.adopt(self.solution):
                pass

    def reject(self) -> None:
        """Forget the solution, and look for another."""
        self._judge.solution = None

    def _take_turns(self) -> Iterator[int]:
        """The next turn goes to the search that is furthest behind its share of the time."""
        searches = {
            "local": self._run_local(),
            "beam": self._run_beam(),
            "belief": self._run_beliefs(),
            "exhaustive": self._run_exhaustive(),
        }
        clocks = {name: share.start for name, share in self._shares.items()}
        while not clocks:  # none of the searches that were asked for takes this spec
            yield from self._judge.look()
            yield _STEPS_A_TURN
        while True:
            name, before = min(clocks, key=clocks.__getitem__), self.steps
            while (steps := next(searches[name])) is not None:
                yield steps
            taken = self.steps - before or _STEPS_A_TURN  # an idle search waits out a turn
            clocks[name] += taken / self._shares[name].rate
            stuck = self.steps > _STEPS_BEFORE_BURYING and not self._judge.ever_solved
            self._local.moves.burying |= stuck
            yield 1

    def _run_local(self) -> Turns:
        local = self._local
        if not self.steps:  # else another search has left a layout to go on from
            yield from (1 for _ in local.build())
        while True:
            yield from self._improve(_STEPS_A_TURN)
            local.objective.mixing = self._judge.ever_solved or (
                self._mixes_at_once and local.steps < _STEPS_OF_MIXING
            )
            yield None

    def _improve(self, moves: int) -> Iterator[int]:
        """Judge the board's layout, and go on from it by local search."""
        for _ in range(moves if "local" in self._shares else 0):
            yield from self._judge.look()
            self._local.step()
            self._repair.after_step()
            yield local_step(self.spec)
        yield from self._judge.look()

    def _adopt(self, spots: Spots) -> Iterator[int]:
        return (1 for _ in self._local.adopt(spots))

    def _try(self, layouts: list[Spots], held_rows: int = 0) -> Iterator[int]:
        """Repair each layout for a few steps. The local search goes on from the best."""
        board = self._board
        cost, best = board.cost, board.layout()
        for spots in layouts:
            yield from self._adopt(spots)
            if board.cost <= cost:
                cost, best = board.cost, spots
            self._repair.hold(held_rows)
            # Rows are held for a long light, which is seldom clean as it comes.
            moves = _MOVES_TO_CLEAN if held_rows else _MOVES_TO_FINISH if board.cost else 0
            yield from self._improve(moves)
        self._repair.hold(0)
        yield from self._adopt(best)

    def _run_beam(self) -> Turns:
        from ws_widget.wordsearch.generator.engine.beam.restarts import Restarts  # it loads NumPy

        spec = self.spec
        width = max(_FIRST_WORK // spec.word_count, _NARROWEST)
        yield 1
        restarts = Restarts(
            spec,
            width if "local" in self._shares else _WIDTH_ALONE,
            spec.exact and self._judge.has_long_light,
            self._rng,
            self._weights.beam,
            self._listener,
            mix_weight=float(self._mixes_at_once),
        )
        while True:
            layouts = yield from restarts.next(self._judge.ever_solved)
            if restarts.lit_rows:
                layouts = yield from self._cleanest(layouts, restarts.lit_rows)
                restarts.go_back_to(self._finder.culprits(layouts[0], restarts.lit_rows))
            yield from self._try(layouts, restarts.lit_rows)
            if not restarts.is_near:
                yield None

    def _cleanest(self, layouts: list[Spots], held_rows: int) -> Generator[int, None, list[Spots]]:
        """A long light is slow to repair, so take the few layouts where it spells least."""
        ranks = []
        for spots in layouts:
            yield from self._adopt(spots)
            self._repair.hold(held_rows)
            ranks.append(
                (self._board.cost, 0 if self._board.cost else len(self._repair.accidents()))
            )
            yield self._judge.steps_to_read
            if not any(ranks[-1]):
                break
        order = sorted(range(len(ranks)), key=ranks.__getitem__)
        return [layouts[at] for at in order[:_LAYOUTS_CLEANED]]

    def _run_beliefs(self) -> Turns:
        from ws_widget.wordsearch.generator.engine.belief.search import BeliefSearch  # NumPy too

        spec, board, mixing = self.spec, self._board, self._mixes_at_once
        yield 1
        while True:
            # From a pool, it lays the words that are in play.
            if spec.pool and "local" not in self._shares:
                yield from self._adopt(spec.locked)
            words = [word for word in board.in_play if word not in spec.locked]
            search = BeliefSearch(
                spec,
                words,
                self._local.moves.burying,
                self._finder,
                self._rng,
                self._weights.belief,
                self._listener,
            )
            while not search.is_spent:
                spots = search.sweep(mixing or self._judge.ever_solved)
                yield search.steps_a_sweep
                if spots:
                    yield from self._try([spots])
                yield None
            mixing = False  # any layout at all comes before a good mix

    def _run_exhaustive(self) -> Turns:
        self._exhaustive = exhaustive = Exhaustive(
            self.spec, self._finder, self._rng, self._listener
        )
        for node, spots in enumerate(exhaustive.nodes, 1):
            self._local.moves.burying |= exhaustive.burying
            if spots is not None:
                yield from self._adopt(spots)
                self._judge.accept(spots, self._mix.flaws(self._board))
            yield 1
            if node % _STEPS_A_TURN == 0:
                yield None
            while self.solution:
                yield None
        self.refuted = not self._judge.ever_solved
        while True:
            yield None
