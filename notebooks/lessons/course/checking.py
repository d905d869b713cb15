"""Runs a student's answer. A check returns its praise, or raises `Wrong` with the reason."""

import inspect
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from math import isclose
from numbers import Real
from typing import Any, Literal

import ws_widget as ws

Answer = Callable[..., Any]
Trace = Any  # what ws.trace returns

PATIENCE = 3  # seconds that an answer may run without a step on the board

LOOKS = {
    "open": ("○", "is not answered yet", "#7c8492"),
    "wrong": ("✗", "is not right yet", "#d55e00"),
    "right": ("✓", "is right", "#009e73"),
}


class Wrong(BaseException):
    """Not an Exception, so that it passes through `ws.trace` and a student's own handlers."""


class Unanswered(BaseException):
    pass


@dataclass(frozen=True, repr=False)
class Feedback:
    exercise: str
    state: Literal["open", "wrong", "right"]
    reason: str

    def __repr__(self) -> str:
        return f"{self._heading} {self.reason}"

    def _repr_html_(self) -> str:
        style = f"border-left:4px solid {LOOKS[self.state][2]};padding:0.4em 0.8em"
        return f'<div style="{style}"><b>{self._heading}</b> {escape(self.reason)}</div>'

    @property
    def _heading(self) -> str:
        sign, words, _ = LOOKS[self.state]
        return f"{sign} Exercise {self.exercise} {words}."


def judge(exercise: str, check: Callable[[Answer], str], answer: object) -> Feedback:
    if not callable(answer):
        return Feedback(exercise, "wrong", "Give check the function itself, without calling it.")
    try:
        return Feedback(exercise, "right", check(answer))
    except Wrong as wrong:
        return Feedback(exercise, "wrong", str(wrong))
    except Unanswered:
        advice = "When you are ready, put your code in place of the raise, and run the cell again."
        return Feedback(exercise, "open", advice)


def takes(answer: Answer, *parameters: str) -> None:
    try:
        inspect.signature(answer).bind(*parameters)
    except (TypeError, ValueError):
        raise Wrong(f"It must take the arguments ({', '.join(parameters)}).") from None


def run(algorithm: Answer, case: str, *problem: object, max_steps: int, **options: Any) -> Trace:
    """The trace of a run that ended, or used up its steps. `case` is such as "For 3 words".

    The trace's own verdict is not passed on: its advice is for a search that wants one answer,
    from a student who can change the limits.
    """
    trace = ws.trace(algorithm, *problem, max_steps=max_steps, patience=PATIENCE, **options)
    if type(trace.error) is NotImplementedError:  # Jupyter's refusal of input() is a subclass.
        raise Unanswered
    if trace.error:
        cause = trace.cause and f": {trace.cause.removesuffix('.')}"
        if isinstance(trace.error, RecursionError):
            cause += ". Each call must come nearer to a base case"
        raise Wrong(f"{case}, it raised {type(trace.error).__name__}{_where(trace)}{cause}.")
    if trace.outcome == "stopped" and trace.steps < max_steps:
        raise Wrong(
            f"{case}, it did not end, and was stopped{_where(trace)}. "
            "Look for a loop that never ends, or that does far more work than the exercise needs."
        )
    return trace


def finish(algorithm: Answer, case: str, advice: str, *problem: object, **options: Any) -> Trace:
    """The trace of a run that ended. `advice` is for one that used up its steps."""
    trace = run(algorithm, case, *problem, **options)
    if trace.outcome == "stopped":
        raise Wrong(f"{case}, {still_going(trace)} {advice}")
    return trace


def still_going(trace: Trace) -> str:
    return f"it was still going after {trace.steps:,} steps{_where(trace)}."


def _where(trace: Trace) -> str:
    if not trace.stopped_at:
        return ""
    function, line, source = trace.stopped_at
    return f" at line {line} of {function}" + (f" (`{source.strip()}`)" if source else "")


def ask(answer: Answer, case: str, *arguments: object) -> Any:
    """What an answer that needs no board returns. The trace is there to stop an endless loop."""
    return run(lambda _: answer(*arguments), case, ["ab"], columns=2, rows=1, max_steps=9).returned


def expect(case: str, got: object, wanted: object, hint: str) -> None:
    if got is None:
        raise Wrong(f"{case}, it gave None. Is a return missing?")
    if isinstance(wanted, Real):
        margin = 1e-6 if isinstance(wanted, float) else 1e-12
        same = is_number(got) and isclose(got, wanted, rel_tol=margin)
    else:
        same = isinstance(got, type(wanted)) and got == wanted
    if not same:
        raise Wrong(f"{case}, it gave {show(got)}, and should give {show(wanted)}. {hint}")


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and abs(value) < 1e300


def near(got: object, value: float) -> bool:
    """Whether `got` is what a known mistake would give."""
    return is_number(got) and isclose(got, value, rel_tol=1e-6)


def show(value: object) -> str:
    return f"{value:.10g}" if isinstance(value, float) else reprlib.repr(value)


def show_grid(grid) -> str:
    return " / ".join(map("".join, grid))
