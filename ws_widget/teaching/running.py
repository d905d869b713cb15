"""`trace`: run an algorithm on a board, whatever it does, and judge what comes of it."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from numbers import Real
from types import CodeType
from typing import Any, NamedTuple

from ws_widget.core.errors import Impossible, PuzzleError, listed, quoted, whole_number
from ws_widget.core.words import clean_text
from ws_widget.teaching.error_messages import explain, own_frames
from ws_widget.teaching.lookup import Algorithm, Runnable, choose, read_problem
from ws_widget.teaching.watchdog import Watchdog
from ws_widget.tracing import Trace
from ws_widget.tracing.board import Outcome, TeachingBoard
from ws_widget.tracing.listing import source_line
from ws_widget.tracing.recorder import Recorder, Stop
from ws_widget.tracing.topic import Topic

MAX_STEPS = 100_000
HIGHEST_CAP = 1_000_000
PATIENCE = 5.0


class Ending(NamedTuple):
    outcome: Outcome
    verdict: str
    returned: object = None
    error: BaseException | None = None
    cause: str = ""
    place: tuple[CodeType, int] | None = None


def trace(
    algorithm: Algorithm,
    problem: Any = None,
    /,
    *,
    seed: int = 0,
    name: str | None = None,
    max_steps: int = MAX_STEPS,
    patience: float = PATIENCE,
    **options: Any,
) -> Trace:
    """Run `algorithm`, a name from `algorithms.names()` or a function of a board, and record it.

    The arguments say which problem it meets:

        trace("backtracking", words, columns=8, rows=8)     placing; also light=, directions=
        trace("scan", words, grid=rows)                     finding on straight lines
        trace("depth-first", words, grid=rows, neighbours=8)    finding on bent paths
        trace("human", "530070000600195000…")               Sudoku
        trace("a-star", start="cold", end="warm")           a ladder; also steps=, and words

    Other keywords go to the function's parameters of the same name. The run is cut after
    `max_steps`, after `patience` seconds without a step, or once it has taken a gigabyte.
    An exception does not escape: the trace ends there, and holds it as `error`.
    """
    topic, task, spare = read_problem(problem, options)
    (choice,) = with_options([choose(algorithm, topic)], spare, topic)
    recorder = Recorder(whole_number("max_steps", max_steps, 1, HIGHEST_CAP))
    board = task.set_up(task.entries, recorder, whole_number("seed", seed, 0))
    title = choice.name if name is None else clean_text("name", name)
    ending = run(choice, board, read_patience(patience), topic)._asdict()
    place = ending.pop("place")
    return Trace(
        title,
        board.task(),
        result=board.result(),
        stopped_at=place and source_line(*place),
        recording=recorder.recording(choice.code, place),
        **ending,
    )


def with_options(
    choices: Iterable[Runnable], options: Mapping[str, Any], topic: Topic
) -> list[Runnable]:
    """Hands each function the keywords that it names, and refuses those that none does."""
    choices = list(choices)
    taken = {name for choice in choices for name in choice.own_options(options)}
    if unknown := [name for name in options if name not in taken]:
        raise PuzzleError(
            f"Unknown keyword {listed(map(repr, unknown))}: neither {topic.name} ({topic.call}) "
            f"nor {listed(choice.name for choice in choices)} takes it. Check the spelling."
        )
    return [choice.given(options) for choice in choices]


def read_patience(patience: Any) -> float:
    if isinstance(patience, Real) and float(patience) > 0:
        return float(patience)
    raise PuzzleError(f"patience must be a number of seconds above 0, not {quoted(patience)}.")


def run(choice: Runnable, board: TeachingBoard, patience: float, topic: Topic) -> Ending:
    # Python goes on "handling" an exception if the watchdog strikes as its handler begins. A
    # generator has that state to itself, so it does not show in the student's later tracebacks.
    return next(_run(choice, board, patience, topic) for _ in range(1))


def _run(choice: Runnable, board: TeachingBoard, patience: float, topic: Topic) -> Ending:
    recorder, board.trusted = board.recorder, choice.built_in
    watchdog = None if choice.built_in else Watchdog(recorder, patience, choice.code)
    recorder.runner = inspect.currentframe() if watchdog else None
    try:
        with watchdog or nullcontext():
            returned = choice.function(board)
    except Stop:
        returned = None
    except (Exception, SystemExit) as error:
        if not choice.built_in or isinstance(error, RecursionError):
            own = own_frames(error, choice.code)
            place = (own[0][0].f_code, own[0][1]) if own else None
            verdict, cause = explain(error, place and source_line(*place), board, topic.name)
            frames = [frame for frame, _ in own] if watchdog else None
            recorder.last_step("clash", f"It raised {type(error).__name__}.", place, frames)
            return Ending("error", verdict, error=error, cause=cause, place=place)
        if not isinstance(error, Impossible):
            raise
        return Ending("failed", str(error))
    finally:
        recorder.runner = None
    if recorder.stopped:
        (limit, advice), place = recorder.stopped, watchdog.place if watchdog else None
        where = f", {watchdog.where}" if watchdog and place else ""
        return Ending("stopped", f"{limit}{where}. {board.advice() or advice}", place=place)
    return Ending(*board.judge(returned), returned)
