"""What every board offers."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from numbers import Real
from random import Random
from typing import Any, Literal, NamedTuple

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.tracing.recorder import Recorder

Outcome = Literal["solved", "failed", "wrong", "stopped", "error"]

_LONGEST_NOTE, _LONGEST_NAME = 200, 40


class Judgement(NamedTuple):
    outcome: Outcome
    verdict: str


class Judged(ABC):
    """The side of a board that `trace` uses, and that an algorithm has no need of."""

    recorder: Recorder
    trusted = False
    """Whether the algorithm is a built-in one, whose pruning is known to lose no answer."""

    @abstractmethod
    def task(self) -> str:
        """The task, as a sentence."""

    @abstractmethod
    def result(self) -> Any:
        """The answer, or how far it got."""

    @abstractmethod
    def judge(self, returned: object) -> Judgement:
        """What to make of the board, now that the algorithm has returned."""

    @abstractmethod
    def advice(self) -> str:
        """What the run shows of a likely mistake, however it ended; or nothing."""


class TeachingBoard(Judged):
    """`random` is a `random.Random`, seeded by the `seed` of the run."""

    def __init__(self, recorder: Recorder, seed: int) -> None:
        self.random, self.seed = Random(seed), seed
        self.recorder = recorder
        self._solved_at = 0
        recorder.attach(self)

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether what stands on the board is an answer."""

    def note(self, text: object, *, cost: float | None = None) -> None:
        """Add a step that says `text`. A `cost` is drawn in the chart from here on."""
        if cost is not None:
            if not isinstance(cost, Real) or not math.isfinite(cost):
                raise PuzzleError(f"cost must be a finite number, not {quoted(cost)}.")
            self.recorder.cost = float(cost)
        line = " ".join(str(text).split())
        cut = line if len(line) <= _LONGEST_NOTE else line[: _LONGEST_NOTE - 1] + "…"
        self.recorder.step("note", cut)

    def watch(self, name: str, value: object) -> None:
        """Show `value` in the data panel, as it is at each step. A function is called. No step."""
        if not isinstance(name, str) or not name.strip():
            raise PuzzleError(
                f'Give the name first: board.watch("best", best), not {quoted(name)}.'
            )
        self.recorder.panel.watched[" ".join(name.split())[:_LONGEST_NAME]] = value

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self.task()}>"

    def _remember_if_solved(self) -> None:
        if not self._solved_at and self.solved:
            self._solved_at = self.recorder.steps

    def advice(self) -> str:
        if not self._solved_at:
            return ""
        return (
            f"It had an answer at step {self._solved_at:,}, and went on. "
            "Return True as soon as board.solved is true, and pass that up through every call."
        )

    def _unsolved(self, returned: object, lack: str) -> Judgement:
        """Why a board that is filled by `place` holds no answer."""
        if self._solved_at:
            return Judgement("wrong", self.advice())
        if returned is True:
            return Judgement("wrong", f"It returned True, but {lack}.")
        where = " Only what board.place writes is judged." if _is_collection(returned) else ""
        return Judgement("failed", f"It ended with no answer: {lack}.{where}")


def _is_collection(value: object) -> bool:
    return isinstance(value, Collection) and len(value) > 0
