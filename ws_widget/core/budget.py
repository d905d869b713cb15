"""A search's time limit and its random numbers."""

from __future__ import annotations

import time
from collections.abc import Generator
from numbers import Real
from random import Random
from typing import TypeVar

from ws_widget.core.errors import GaveUp, PuzzleError, quoted, whole_number

T = TypeVar("T")


class Clock:
    """Stops a search at its time limit. It decides nothing else, so results never vary."""

    def __init__(self, time_limit: object, task: str, advice: str = "Raise time_limit.") -> None:
        self._seconds = seconds = read_time_limit(time_limit)
        self.restart()
        self._message = f"Gave up {task} after {seconds:g} s; an answer may still exist. {advice}"

    def restart(self) -> None:
        self._deadline = time.monotonic() + self._seconds

    def check(self) -> None:
        if time.monotonic() > self._deadline:
            raise GaveUp(self._message)


def read_time_limit(time_limit: object) -> float:
    if isinstance(time_limit, bool) or not isinstance(time_limit, Real) or not time_limit > 0:  # type: ignore[operator]
        raise PuzzleError(
            f"time_limit must be a number of seconds above 0, not {quoted(time_limit)}."
        )
    return float(time_limit)


def to_the_end(steps: Generator[object, None, T]) -> T:
    """Run resumable work without a pause, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def seeded_rng(seed: object, *task: str | int | None) -> Random:
    """A generator of its own; a fresh one each time for None.

    One seed gives other numbers for each `task`, so that the sections of a book do not repeat.
    """
    if seed is None:
        return Random()
    number = whole_number("seed", seed, 0)
    return Random(" ".join(map(str, (hex(number), *task))) if task else number)
