"""What every board offers."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Collection
from numbers import Real
from random import Random
from typing import Any, ClassVar, NamedTuple

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.teaching.recorder import Recorder
from ws_widget.tracing import Outcome

_LONGEST_NOTE = 200


class Judgement(NamedTuple):
    outcome: Outcome
    verdict: str


class Board(ABC):
    """`random` is a `random.Random`, seeded by the `seed` of the run."""

    _topic: ClassVar[str]
    """Its problem, as `algorithms.names()` calls it."""

    def __init__(self, recorder: Recorder, seed: int) -> None:
        self.random = Random(seed)
        self._recorder = recorder
        self._solved_at = 0
        self._trusted = False
        """Whether the algorithm is a built-in one, whose pruning is known to lose no answer."""

    @property
    @abstractmethod
    def solved(self) -> bool:
        """Whether what stands on the board is an answer."""

    def note(self, text: object, *, cost: float | None = None) -> None:
        """Add a step that says `text`. A `cost` is drawn in the chart from here on."""
        if cost is not None:
            if not isinstance(cost, Real) or not math.isfinite(cost):
                raise PuzzleError(f"cost must be a finite number, not {quoted(cost)}.")
            self._recorder.cost = float(cost)
        line = " ".join(str(text).split())
        cut = line if len(line) <= _LONGEST_NOTE else line[: _LONGEST_NOTE - 1] + "…"
        self._recorder.step("note", cut)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._problem()}>"

    @abstractmethod
    def _problem(self) -> str:
        """The task, as a sentence."""

    @abstractmethod
    def _result(self) -> Any:
        """The answer, or how far it got."""

    @abstractmethod
    def _judge(self, returned: object) -> Judgement:
        """What to make of the board, now that the algorithm has returned."""

    def _remember_if_solved(self) -> None:
        if not self._solved_at and self.solved:
            self._solved_at = self._recorder.steps

    def _advice(self) -> str:
        """What the run shows of a likely mistake, however it ended; or nothing."""
        if not self._solved_at:
            return ""
        return (
            f"It had an answer at step {self._solved_at:,}, and went on. "
            "Return True as soon as board.solved is true, and pass that up through every call."
        )

    def _unsolved(self, returned: object, lack: str) -> Judgement:
        """Why a board that is filled by `place` holds no answer."""
        if self._solved_at:
            return Judgement("wrong", self._advice())
        if returned is True:
            return Judgement("wrong", f"It returned True, but {lack}.")
        where = " Only what board.place writes is judged." if _is_collection(returned) else ""
        return Judgement("failed", f"It ended with no answer: {lack}.{where}")


def _is_collection(value: object) -> bool:
    return isinstance(value, Collection) and len(value) > 0
