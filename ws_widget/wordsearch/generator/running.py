"""Drives searches that pause after every small step, against a clock of running time."""

from __future__ import annotations

from collections.abc import Collection, Generator
from time import perf_counter
from typing import TypeVar

from ws_widget.core.budget import read_time_limit, seeded_rng
from ws_widget.wordsearch.generator.attempt import Attempt
from ws_widget.wordsearch.generator.events import Observer, Progress
from ws_widget.wordsearch.generator.measures import Style
from ws_widget.wordsearch.puzzle import Draft, Puzzle

T = TypeVar("T")
_SLICE = 0.005  # seconds between reports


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
        self, draft: Draft, style: Style, effort: float | None
    ) -> Generator[None, None, Puzzle | None]:
        """A puzzle; or None, with `obstacle` set if there is proof that none exists.

        With an `effort` the search is bounded, by step count.
        """
        yield
        self._running = attempt = Attempt(draft, self.seed, self.observer, self._searches)
        puzzle = yield from attempt.run(style, effort)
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
