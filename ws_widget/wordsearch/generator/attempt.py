"""One attempt at one draft: the searches, taking turns by step count until a puzzle is clean."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator
from math import inf
from random import Random

from ws_widget.core.errors import plural
from ws_widget.wordsearch.accidents import Proofreader
from ws_widget.wordsearch.filler import fill
from ws_widget.wordsearch.generator.events import Observer, Progress
from ws_widget.wordsearch.generator.exhaustive import Exhaustive
from ws_widget.wordsearch.generator.pool import Picker
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.referee import Referee
from ws_widget.wordsearch.generator.search import Search
from ws_widget.wordsearch.generator.sweep import Sweeps
from ws_widget.wordsearch.puzzle import Draft, Puzzle

_ROUND = 256  # steps of local search between the other duties
_STEPS_BEFORE_BURYING = 20_000
_STEPS_A_GLANCE = 8  # between looks for the likeliest accidents
_STEPS_OF_MENDING = 48
_FIRST_DEPTH = 8  # rows
_SMALL_GRID, _FEW_WORDS = 42, 8


class Attempt:
    """`run` returns a puzzle, or None once its steps are spent or `disproved` is set."""

    def __init__(self, problem: Problem, seed: int, observer: Observer | None = None) -> None:
        draft, rng = problem.draft, Random(seed)
        self.problem, self.rng = problem, rng
        self.search = Search(self.problem, rng, observer)
        self.board = self.search.board
        self.reader = Proofreader(draft)
        self.referee = Referee(self.problem, self.board, self.reader, rng)
        self.picker = Picker(self.search) if draft.settings.pool else None
        self.sweeps = Sweeps(problem, self.reader, rng)
        self.disproved = False
        self._exhaustive: Exhaustive | None = None
        self._best: tuple[tuple[int, int], list[int]] | None = None
        self._nearest = inf
        self._sightings: Counter[range] = Counter()
        self._fence_row = self._fence_until = self._depth = 0

    @property
    def steps(self) -> int:
        """Growing a layout of the sweep takes about as long as two steps of local search."""
        return self.search.steps + 2 * self.sweeps.effort

    @property
    def progress(self) -> Progress:
        total = len(self.problem.draft.entries)
        out = self._best[0][0] if self._best else sum(word < total for word in self.board.out)
        return Progress(total - out, total, self.steps)

    def best(self) -> Draft:
        """The layout with the most words so far, and of those the nearest count of free cells."""
        if self._best is None or self.picker:
            return self.problem.draft_of(self.board)
        return self.problem.draft_of(self.board, self._best[1])

    def refutation(self) -> str:
        """What the exhaustive search has shown."""
        draft = self.problem.draft
        start = f"Every layout of the {draft.columns}×{draft.rows} grid was tried, and"
        if self._exhaustive and self._exhaustive.spoilt:
            return f"{start} each one that fits spells a listed or banned word by accident."
        if draft.message is None:
            return f"{start} none holds all the words."
        free = plural(len(draft.light_tiles), "free cell")
        return f"{start} none holds all the words and leaves {free} for the light."

    def run(self, most_steps: int | None = None) -> Generator[None, None, Puzzle | None]:
        search = self.search
        yield from search.build()
        while not self.disproved and (most_steps is None or self.steps < most_steps):
            if self.picker:
                yield from self.picker.exchange()
            steps = self.picker.patience if self.picker else _ROUND
            if puzzle := (yield from self._climb(min(steps, self.sweeps.due - search.steps))):
                return puzzle
            if search.steps >= self.sweeps.due and (puzzle := (yield from self._sweep())):
                return puzzle
            if puzzle := (yield from self._enumerate()):
                return puzzle
            if search.steps > _STEPS_BEFORE_BURYING and self.problem.nested:
                search.mover.burying = True
        return None

    def _sweep(self) -> Generator[None, None, Puzzle | None]:
        """Mend each of a sweep's best layouts for a few steps, and go on from the best of all."""
        search, board = self.search, self.board
        cost, best = search.cost, {word: board.spots[word] for word in board.placed()}
        for spots in (yield from self.sweeps.next(search.steps, self._nearest)):
            yield from search.adopt(spots)
            if search.cost <= cost:
                cost, best = search.cost, spots
            self._set_fence(self.sweeps.settled_rows)
            # Behind a fence there is a long light, which takes longer to clean.
            steps = _STEPS_OF_MENDING + (len(self.referee.light) if self._fence_row else 0)
            if puzzle := (yield from self._climb(steps)):
                return puzzle
        self._set_fence(0)
        yield from search.adopt(best)
        return None

    def _climb(self, steps: int) -> Generator[None, None, Puzzle | None]:
        search, board = self.search, self.board
        for _ in range(steps):
            if self._best is None or len(board.out) <= self._best[0][0]:
                self._remember()
            if not board.out and search.cost == 0 and (puzzle := (yield from self._judge())):
                return puzzle
            search.step()
            if self._fence_row and search.steps >= self._fence_until:
                self._set_fence(self._fence_row - 1)
            elif self._depth and search.steps % _STEPS_A_GLANCE == 0:
                self._set_depth(2 * self._depth)
            # Accidents are cheapest to clear before the words around them have settled.
            if search.steps % (_STEPS_A_GLANCE * (1 if len(board.out) < 3 else 8)) == 0:
                for word in self.referee.likely_clashes():
                    self._evict(word)
            yield
        return None

    def _remember(self) -> None:
        distance = self.problem.distance(self.board.covered, self.board.letters_out)
        self._nearest = min(self._nearest, distance)
        rank = len(self.board.out), self.search.cost
        if not self.picker and (self._best is None or rank < self._best[0]):
            self._best = rank, list(self.board.spots)

    def _judge(self) -> Generator[None, None, Puzzle | None]:
        """The puzzle, if this complete layout is clean; otherwise lift what spoils it."""
        yield from self._clear_clashes()
        if self.board.out:
            return None
        width = self.problem.draft.columns + 1
        accident = yield from self.referee.first_accident(self._fence_row * width)
        if accident is None and self._fence_row:
            accident = yield from self.referee.first_accident()
        if accident is None:
            return (yield from self._filled())
        # An accident that keeps coming back needs a wider upheaval each time.
        self._sightings[accident] += 1
        culprits = self.referee.culprits(accident, self._sightings[accident])
        self._set_fence(min(map(self.referee.top, culprits), default=0) // width)
        self._set_depth(_FIRST_DEPTH)
        for word in culprits:
            self.search.evict(word)
        return None

    def _clear_clashes(self) -> Iterator[None]:
        if self.picker:
            self.reader.watch(entry.tiles for entry in self.board.entries.values())
        for word in self.referee.clashes():
            if word is None:
                yield
            else:
                self._evict(word)

    def _evict(self, word: int) -> None:
        if self.search.mover.pinned >> word & 1:
            self._set_fence(self.referee.top(word) // (self.problem.draft.columns + 1))
        self.search.evict(word)

    def _set_fence(self, row: int) -> None:
        """Keep the search out of the rows above `row`."""
        board, first = self.board, row * (self.problem.draft.columns + 1)
        above = (word for word in board.placed() if self.referee.top(word) < first)
        self.search.mover.pinned = board.locked | sum(1 << word for word in above)
        # The longer the light, the more is lost by giving way.
        self._fence_row, self._fence_until = (
            row,
            self.search.steps + 4 + len(self.referee.light) // 5,
        )
        self._set_depth(0)

    def _set_depth(self, rows: int) -> None:
        """Keep words within `rows` of the fence (0: no limit), lest they pile up at the bottom."""
        lines, row = self.board.lines, self._fence_row
        self._depth = rows if row + 2 * rows < self.problem.draft.rows else 0
        beyond = lines.from_row(row + rows) if self._depth else 0
        self.search.mover.fence = lines.from_row(row) ^ beyond

    def _filled(self) -> Generator[None, None, Puzzle | None]:
        draft: Draft | None = self.problem.draft_of(self.board)
        yield
        if draft and not self.problem.exact:
            draft = yield from fill(draft, self.rng, self.reader)
        return draft.finished() if draft and draft.words else None

    def _enumerate(self) -> Generator[None, None, Puzzle | None]:
        """Give the exhaustive search its turn, where it stands a chance."""
        loose = len(self.problem.draft.entries) - len(self.problem.draft.locked)
        if len(self.problem.lines.cells) <= _SMALL_GRID:
            nodes = 2 * _ROUND
        elif loose <= _FEW_WORDS:
            nodes = _ROUND // 2
        else:
            return None
        if self._exhaustive is None:
            self._exhaustive = Exhaustive(self.problem, self.rng)
        exhaustive = self._exhaustive
        layout = yield from exhaustive.advance(nodes)
        self.search.mover.burying |= exhaustive.burying
        self.disproved = exhaustive.disproved
        if layout is None:
            return None
        if self.picker:
            self.picker.release_all()
        number = {entry: word for word, entry in self.board.entries.items()}
        yield from self.search.adopt(
            {number[e] if e in number else self.search.enlist(e): s for e, s in layout.items()}
        )
        self.reader.watch(entry.tiles for entry in layout)
        return (yield from self._filled())
