"""Runs the engine on a draft, adds the filler and checks the result, against a clock."""

from __future__ import annotations

from collections.abc import Collection, Generator
from random import Random
from time import perf_counter
from typing import NamedTuple, TypeVar

from ws_widget.core.budget import read_time_limit, seeded_rng
from ws_widget.core.errors import plural
from ws_widget.wordsearch import fairness
from ws_widget.wordsearch.filler import fill
from ws_widget.wordsearch.generator.counting import is_exact, letter_count, obstacle, room
from ws_widget.wordsearch.generator.encoding import Encoding, Observer, lines_of
from ws_widget.wordsearch.generator.engine.portfolio import Engine
from ws_widget.wordsearch.generator.engine.spec import Spec
from ws_widget.wordsearch.generator.pool import offer
from ws_widget.wordsearch.puzzle import Draft, Puzzle

T = TypeVar("T")
_SLICE = 0.005  # seconds between reports
_STEPS_A_PAUSE = 16
_STEPS, _STEPS_A_WORD = 800, 100  # in one unit of budget
_POOL_DENSITIES = (1.3, 1.22, 1.14)  # each gets a short search, and then any will do
_DENSE_ALREADY = 1.15
_BUDGET_FOR_A_WISH = 2
# How long a better mix is looked for. A short list may have none, and a long one is slow to set.
_WORTH_POLISHING, _STEPS_OF_POLISH, _STEPS_OF_BRIEF_POLISH = range(12, 41), 1500, 150


class Style(NamedTuple):
    """What a level asks for: a `density`, and the letters for each cell of a grid with filler."""

    density: float | None = None
    fullness: float = 1.0


class Progress(NamedTuple):
    """The most words `placed` at once so far, of `total`, after `steps` of search."""

    placed: int
    total: int
    steps: int


class OutOfTime(Exception):
    """The clock stopped some work; the caller words it for the user."""


class Run:
    """One call's seed and time limit, and what came of the search that it made last.

    `flaws` says how far the last puzzle is from being well set. `fallback` is a puzzle that is
    in hand while a better one is looked for.
    """

    def __init__(
        self,
        seed: int | None,
        time_limit: float,
        total: int,
        observer: Observer | None,
        searches: Collection[str],
    ) -> None:
        self.time_limit = read_time_limit(time_limit)
        self.seed = self._first_seed = seeded_rng(seed).getrandbits(64)
        self.observer, self._searches = observer, searches
        self.spent = 0.0
        self.progress = Progress(0, total, 0)
        self._running: Attempt | None = None
        self._last: Attempt | None = None
        self.obstacle = ""
        self.flaws = 0
        self.fallback: Puzzle | None = None

    @property
    def left(self) -> float:
        return self.time_limit - self.spent

    @property
    def attempt(self) -> Attempt | None:
        """The latest that got as far as a search."""
        return self._running if self._running and self._running.has_searched else self._last

    def reseed(self) -> None:
        """Make the next search differ from the last."""
        self.seed += 1

    def rewind(self) -> None:
        """Search from now on as a new call with the same seed would, but unobserved."""
        self.seed, self.observer = self._first_seed, None

    def search(
        self, draft: Draft, style: Style, budget: float | None
    ) -> Generator[None, None, Puzzle | None]:
        """A puzzle; or None, with `obstacle` set if there is proof that none exists.

        With a `budget` the search is bounded, by step count.
        """
        yield
        self._running = attempt = Attempt(draft, self.seed, self.observer, self._searches)
        puzzle = yield from attempt.run(style, budget)
        self.obstacle, self.flaws = attempt.obstacle, attempt.flaws
        self._last = self.attempt
        return puzzle

    def timed(
        self, work: Generator[None, None, T], seconds: float, report: bool = True
    ) -> Generator[Progress, None, T]:
        """Do `work` in slices. Time spent suspended between them does not count."""
        began = perf_counter()
        while True:
            try:
                next(work)
            except StopIteration as done:
                result: T = done.value
                return result
            if (spent := perf_counter() - began) >= min(_SLICE, seconds):
                self.spent += spent
                if report and self.attempt:
                    self.progress = self.attempt.progress()
                if (seconds := seconds - spent) <= 0:
                    raise OutOfTime
                yield self.progress
                began = perf_counter()


class Attempt:
    """`run` gives a puzzle with so many `flaws`; or None, with the `obstacle` if one is proved."""

    def __init__(
        self, draft: Draft, seed: int, observer: Observer | None, searches: Collection[str]
    ) -> None:
        self._draft, self._seed, self._observer, self._searches = draft, seed, observer, searches
        self._rng = Random(seed)
        self._steps_before = 0
        self._engine: Engine | None = None
        self.obstacle = ""
        self.flaws = 0

    @property
    def has_searched(self) -> bool:
        return self._engine is not None

    def progress(self) -> Progress:
        assert self._engine
        total = len(self._draft.entries)
        placed = sum(word < total for word in self._engine.best)
        return Progress(placed, total, self._steps_before + self._engine.steps)

    def best(self) -> Draft:
        assert self._engine
        return self._encoding.draft_of(self._engine.best)

    def run(self, style: Style, budget: float | None) -> Generator[None, None, Puzzle | None]:
        """`budget` bounds the search, in units that suffice for an easy list of this length."""
        draft, lines = self._draft, lines_of(self._draft)
        yield
        pool, whole = (
            (yield from offer(draft, lines.longest, self._rng))
            if draft.settings.pool
            else ([], True)
        )
        if not whole:  # trying every layout of a sample would prove nothing
            self._searches = [name for name in self._searches if name != "exhaustive"]
        self._encoding = Encoding(draft, lines, pool)
        spec = self._encoding.spec(draft.settings.density if draft.settings.pool else None)
        self.obstacle = yield from obstacle(draft, spec, whole)
        if self.obstacle:
            return None
        for density in self._wishes(style):
            wish = self._encoding.spec(density)
            enough = wish.least_letters <= sum(map(len, wish.words))
            if enough and (puzzle := (yield from self._search(wish, _BUDGET_FOR_A_WISH))):
                return puzzle
        puzzle = yield from self._search(spec, budget)
        if self._engine and self._engine.refuted:
            self.obstacle = self._refutation(self._engine.spoilt)
        return puzzle

    def _wishes(self, style: Style) -> list[float]:
        """The densities to try for, before settling for any."""
        draft, settings = self._draft, self._draft.settings
        if not settings.overlap or (settings.pool and settings.density):
            return []
        if not settings.pool:
            return [style.density] if style.density and not is_exact(draft) else []
        if letter_count(draft) >= _DENSE_ALREADY * room(draft):
            return []
        return [style.density] if style.density else list(_POOL_DENSITIES)

    def _search(self, spec: Spec, budget: float | None) -> Generator[None, None, Puzzle | None]:
        observer, event = self._observer, self._encoding.event
        listener = (lambda act: observer(event(act))) if observer else None
        self._steps_before += self._engine.steps if self._engine else 0
        self._engine = engine = Engine(spec, self._seed, listener, self._searches)
        limit = budget and budget * (_STEPS + _STEPS_A_WORD * spec.word_count)
        polish = _STEPS_OF_POLISH if spec.word_count in _WORTH_POLISHING else _STEPS_OF_BRIEF_POLISH
        while True:
            while not (engine.solution or engine.refuted):
                if limit and engine.steps >= limit:
                    return None
                engine.advance(_STEPS_A_PAUSE)
                yield
            end = max(engine.steps + polish, (limit or 0) * (polish == _STEPS_OF_POLISH))
            while not engine.is_done and engine.steps < end:
                engine.advance(_STEPS_A_PAUSE)
                yield
            if not engine.solution:
                return None
            if puzzle := (yield from self._finished(self._encoding.draft_of(engine.solution))):
                self.flaws = engine.flaws
                engine.show_solution()
                return puzzle
            engine.reject()

    def _finished(self, draft: Draft) -> Generator[None, None, Puzzle | None]:
        """With filler; None if no filler is clean, or the check disagrees with the search."""
        yield
        filled = draft if is_exact(draft) else (yield from fill(draft, self._rng))
        if filled is None or not filled.words:
            return None
        puzzle, settings = filled.finished(), draft.settings
        yield
        if settings.fair and fairness.stray_words(puzzle, puzzle.entry_of):
            return None
        yield
        return None if fairness.rude_occurrences(puzzle, settings.censor) else puzzle

    def _refutation(self, spoilt: bool) -> str:
        draft, settings = self._draft, self._draft.settings
        start = f"Every layout of the {draft.columns}×{draft.rows} grid was tried, and"
        if spoilt:
            return f"{start} each one that fits spells a listed or banned word by accident."
        wants = ["holds all the words"]
        if draft.message is not None:
            wants.append(f"leaves {plural(len(draft.light_tiles), 'free cell')} for the light")
        if settings.pool and settings.word_count:
            wants.append(f"has {plural(settings.word_count, 'word')}")
        if settings.pool and settings.density:
            wants.append(f"has a density of {settings.density:g}")
        return f"{start} none {' and '.join(wants)}."
