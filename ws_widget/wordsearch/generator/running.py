"""Drives searches that pause after every small step, against a clock of running time."""

from __future__ import annotations

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from ws_widget.core.budget import dice
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.wordsearch.generator.attempt import Attempt
from ws_widget.wordsearch.generator.counting import obstacle
from ws_widget.wordsearch.generator.events import Observer, Progress
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.puzzle import Draft, Puzzle

T = TypeVar("T")
_SLICE = 0.005  # seconds between reports


class OutOfTime(Exception):
    """The clock stopped some work; the caller words it for the user."""


class Run:
    """One call's seed and time limit, and the attempt that it made last."""

    def __init__(self, seed: int | None, time_limit: float, total: int) -> None:
        number = hasattr(time_limit, "__float__") and not isinstance(time_limit, bool)
        if not (number and time_limit > 0):
            raise PuzzleError(
                f"time_limit must be a number of seconds above 0, not {quoted(time_limit)}."
            )
        self.seed = dice(seed).getrandbits(64)
        self.time_limit = float(time_limit)
        self.progress = Progress(0, total, 0)
        self.attempt: Attempt | None = None
        self.obstacle = ""

    def search(
        self, draft: Draft, most_steps: int | None = None, observer: Observer | None = None
    ) -> Generator[None, None, Puzzle | None]:
        """A puzzle; or None, with `obstacle` set if there is proof that none exists."""
        yield
        problem = Problem(draft)
        yield
        self.obstacle = yield from obstacle(problem)
        if self.obstacle:
            return None
        self.attempt = attempt = Attempt(problem, self.seed, observer)
        puzzle = yield from attempt.run(most_steps)
        if attempt.disproved:
            self.obstacle = attempt.refutation()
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
                if report and self.attempt:
                    self.progress = self.attempt.progress
                if (seconds := seconds - spent) <= 0:
                    raise OutOfTime
                yield self.progress
                began = perf_counter()
