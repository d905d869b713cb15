"""The engine: three searches take turns, by step count, until a layout is clean and well set."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property
from random import Random

from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.exhaustive import Exhaustive
from ws_widget.wordsearch.generator.engine.local import LocalSearch
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.repair import Repair
from ws_widget.wordsearch.generator.engine.spec import Listener, Spec, Spots
from ws_widget.wordsearch.generator.engine.weights import Weights

SEARCHES = ("local", "beam", "exhaustive")

_ROUND = 256  # steps of local search between the other searches' turns
_STEPS_OF_MIXING, _STEPS_BEFORE_BURYING = 1500, 20_000
_POLISH_IN_VAIN, _POLISH_IN_VAIN_ONCE_SOLVED = 16, 3  # moves in a row that remove no flaw
_STEPS_OF_REPAIR = 48
_LARGEST_FOR_SYMMETRIES, _CELLS_A_SLOWER_STEP, _CELLS_READ_A_STEP = 900, 900, 100  # cells
# The exhaustive search stands a chance on a small grid, or with few words.
_SMALL_GRID, _FEW_WORDS = 42, 8
# The beam takes lists within these bounds: in words, letters of a word, and different letters.
_LEAST_WORDS, _LONGEST_WORD, _MOST_LETTERS = 5, 32, 126
_TIGHT, _DENSE = 0.85, 1.2  # letters for each cell, and for each of the room; else it is easy
_STEPS_BEFORE_THE_BEAM, _STEPS_BEFORE_A_NEEDLESS_BEAM = 700, 2000
_LONG_LIST = 40  # words; the local search has no start on these, and less time
_FIRST_WORK, _NARROWEST, _WIDTH_ALONE = 2000, 12, 4  # the first beam's width × words, and widths
_LIGHT_ACCIDENTS_REPAIRED = 4
_SHARE_WHEN_LEADING = 2  # times its usual, where the local search is ahead of the beam
_HARDLY_FREE = 0.03  # the light's share of the cells
_EVEN_LIST = 25  # words, for which the beam and the local search get the same time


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
        self.spec, self._listener, self._searches, self._weights = spec, listener, searches, weights
        self._rng, self._mix, self._finder = Random(seed), Mix(spec), AccidentFinder(spec)
        self._local = LocalSearch(spec, self._mix, self._rng, weights.local, listener)
        self._board = self._local.board
        self._repair = Repair(self._local, self._finder)
        self._exhaustive: Exhaustive | None = None
        self._nearest: tuple[tuple[int, int], Spots] | None = None
        self._ever_solved = self._beam_led = False
        self._steps_to_read = 1 + len(spec.lines.cells) // _CELLS_READ_A_STEP
        # A short list that leaves hardly a cell free is laid first, and mixed only after that.
        full = spec.exact and len(spec.light) < _HARDLY_FREE * len(spec.lines.cells)
        self._mixes_at_once = not (full and spec.word_count <= _EVEN_LIST and not spec.pool)
        self._local.objective.mixing = self._mixes_at_once
        self._work = self._take_turns()
        self.solution: Spots | None = None
        self.steps = self.flaws = 0
        self.refuted = False

    @property
    def is_done(self) -> bool:
        return self.refuted or (self.solution is not None and not self.flaws)

    @property
    def best(self) -> Spots:
        """The solution, or else the layout with the most words, and of those the least cost."""
        return self.solution or (self._nearest[1] if self._nearest else self._board.layout())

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
        self.solution = None

    def _take_turns(self) -> Iterator[int]:
        local = self._local
        beam_due, restarts = self._first_turn_of_the_beam(), self._run_beam()
        if "local" in self._searches and beam_due != 0:
            yield from (1 for _ in local.build())
        while True:
            steps = _ROUND if beam_due is None else min(_ROUND, beam_due - local.steps)
            yield from self._run_local(steps)
            if beam_due is not None and (local.steps >= beam_due or "local" not in self._searches):
                before = self.steps
                yield from iter(restarts.__next__, None)
                share = self._local_share(self.steps - before)
                beam_due = local.steps + share * (1 if self._beam_led else _SHARE_WHEN_LEADING)
            yield from self._run_exhaustive()
            local.objective.mixing = self._ever_solved or (
                self._mixes_at_once and local.steps < _STEPS_OF_MIXING
            )
            local.moves.burying |= self.steps > _STEPS_BEFORE_BURYING and not self._ever_solved
            yield 1

    def _run_local(self, steps: int) -> Iterator[int]:
        board = self._board
        for _ in range(steps if "local" in self._searches else 0):
            yield from self._judge()
            self._local.step()
            self._repair.after_step()
            yield 1 + len(board.lines.cells) // _CELLS_A_SLOWER_STEP

    def _judge(self) -> Iterator[int]:
        """Note the board's layout if it is the best yet. If it is finished, start to improve it."""
        board = self._board
        if self._nearest is None or len(board.out) <= self._nearest[0][0]:
            rank = len(board.out), board.cost
            if self._nearest is None or rank < self._nearest[0]:
                self._nearest = rank, board.layout()
        if board.out or board.cost:
            return
        flaws, in_vain = self._mix.flaws(board), 0
        patience = _POLISH_IN_VAIN if self.solution is None else _POLISH_IN_VAIN_ONCE_SOLVED
        while flaws and in_vain < patience:
            before, flaws = flaws, self._local.polish(flaws)
            in_vain = 0 if flaws < before else in_vain + 1
            yield 1
        if self._improves(flaws):
            accidents = self._repair.accidents()
            yield self._steps_to_read
            if not accidents:
                self._solved(board.layout(), flaws)
            if not any(all(board.owners[cell] for cell in cells) for cells in accidents):
                yield from self._try_symmetries()
            if accidents and not self.is_done:
                self._repair.clear(accidents)
            yield 0

    def _improves(self, flaws: int) -> bool:
        return self.solution is None or flaws < self.flaws

    def _solved(self, spots: Spots, flaws: int) -> None:
        self.solution, self.flaws, self._ever_solved = spots, flaws, True

    @cached_property
    def _has_long_light(self) -> bool:
        return self._finder.light_accidents() > _LIGHT_ACCIDENTS_REPAIRED

    def _try_symmetries(self) -> Iterator[int]:
        """Flip and turn a finished layout: the light then falls on its free cells in other ways."""
        spec, lines, spots = self.spec, self.spec.lines, self._board.layout()
        if not spec.light or spec.locked or spec.start:
            return
        if self._has_long_light or len(lines.cells) > _LARGEST_FOR_SYMMETRIES:
            return  # another way round would only have other accidents
        for image in lines.symmetries:
            if self.is_done:
                return
            turned = {}
            for word, spot in spots.items():
                cells = self._board.cells(word, spot)[:: -1 if spot & 1 else 1]
                turned[word] = lines.spot_between(image[cells[0]], image[cells[-1]], len(cells))
            if all(lines.heading(spot) in lines.headings for spot in turned.values()):
                board = WorkingGrid(spec, turned)
                flaws = self._mix.flaws(board)
                if self._improves(flaws) and not self._finder.accidents(board):
                    self._solved(turned, flaws)
                yield 2 * self._steps_to_read

    def _first_turn_of_the_beam(self) -> int | None:
        """After how many steps of local search; None for never."""
        spec, words = self.spec, self.spec.word_count - len(self.spec.locked)
        able = 1 < max(map(len, spec.words)) <= _LONGEST_WORD and "beam" in self._searches
        if not able or len({*spec.letter_counts, *spec.light}) > _MOST_LETTERS:
            return None
        if "local" not in self._searches:
            return 0
        if words < _LEAST_WORDS and not spec.pool:
            return None
        tight = spec.letters > _TIGHT * len(spec.lines.cells)
        # The local search starts from the words placed by hand, and the beam does not.
        if spec.start or not (tight or (spec.exact and spec.letters > _DENSE * spec.room)):
            return words + _STEPS_BEFORE_A_NEEDLESS_BEAM
        if words > _LONG_LIST and spec.letters > spec.room:
            return 0
        return words + self._local_share(_STEPS_BEFORE_THE_BEAM)

    def _local_share(self, steps: int) -> int:
        """The longer the list, the less the local search can do that the beam cannot."""
        return steps * _EVEN_LIST**3 // max(self.spec.word_count, _EVEN_LIST) ** 3

    def _run_beam(self) -> Iterator[int | None]:
        """Run the beam, and repair each of its best layouts for a few steps. None ends a turn."""
        from ws_widget.wordsearch.generator.engine.beam.restarts import Restarts  # it loads NumPy

        spec, local, board, repair = self.spec, self._local, self._board, self._repair
        width = max(_FIRST_WORK // spec.word_count, _NARROWEST)
        width = width if "local" in self._searches else _WIDTH_ALONE
        writes_light = spec.exact and self._has_long_light
        yield 1
        restarts = Restarts(
            spec,
            width,
            writes_light,
            self._rng,
            self._weights.beam,
            self._listener,
            float(self._mixes_at_once),
        )
        while True:
            cost, best, self._beam_led = board.cost, board.layout(), False
            for spots in (yield from restarts.next(self._ever_solved)):
                yield from (1 for _ in local.adopt(spots))
                if board.cost <= cost:
                    cost, best, self._beam_led = board.cost, spots, True
                repair.hold(restarts.lit_rows)
                # Where rows are held there is a long light, which takes longer to clean.
                steps = _STEPS_OF_REPAIR + (len(spec.light) if restarts.lit_rows else 0)
                finished = not board.cost
                yield from self._judge()
                if not finished or restarts.lit_rows:
                    yield from self._run_local(steps)
            repair.hold(0)
            yield from (1 for _ in local.adopt(best))
            yield None

    def _run_exhaustive(self) -> Iterator[int]:
        """Give the exhaustive search its turn, where it stands a chance."""
        spec = self.spec
        if "exhaustive" not in self._searches or self.solution:
            return
        if len(spec.lines.cells) <= _SMALL_GRID or "local" not in self._searches:
            nodes = 2 * _ROUND
        elif spec.word_count - len(spec.locked) <= _FEW_WORDS:
            nodes = _ROUND // 2
        else:
            return
        if self._exhaustive is None:
            self._exhaustive = Exhaustive(spec, self._finder, self._rng, self._listener)
        for _ in range(nodes):
            spots = next(self._exhaustive.nodes, False)
            self._local.moves.burying |= self._exhaustive.burying
            if spots is False:
                self.refuted = not self._ever_solved
                return
            if isinstance(spots, dict):
                yield from (1 for _ in self._local.adopt(spots))
                self._solved(spots, self._mix.flaws(self._board))
                return
            yield 1
