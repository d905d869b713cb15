"""From the arguments of `trace` and `compare` to a problem, and to a function to run on it."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from importlib import import_module
from types import CodeType
from typing import Any, NamedTuple

from ws_widget import kinds
from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.tracing.topic import Keywords, Problem, Topic

Algorithm = str | Callable[..., object]


class Runnable(NamedTuple):
    name: str
    function: Callable[..., object]
    built_in: bool

    @property
    def code(self) -> CodeType | None:
        return getattr(_innermost(self.function), "__code__", None)

    def own_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """Those of `options` that the function names after the board, such as `budget`."""
        names = list(inspect.signature(self.function).parameters)[1:]
        return {name: value for name, value in options.items() if name in names}

    def given(self, options: Mapping[str, Any]) -> Runnable:
        own = self.own_options(options)
        if self.built_in:
            # Checked here, to keep the code that a class reads free of it.
            own = {name: whole_number(name, value, 1) for name, value in own.items()}
        try:
            inspect.signature(self.function).bind(None, **own)
        except TypeError as fault:
            raise PuzzleError(
                f"{self.name} must work when called as {self.name}(board), but: {fault}. "
                "Give its other parameters defaults, or pass them as keywords."
            ) from None
        return self._replace(function=functools.partial(self.function, **own))


def topics() -> list[Topic]:
    modules = [import_module(kind.teaching) for kind in kinds.every() if kind.teaching]
    return [topic for module in modules for topic in module.TOPICS]


def read_problem(subject: object, options: Keywords) -> tuple[Topic, Problem, dict[str, Any]]:
    """The problem that the arguments describe, and the keywords that are left over."""
    if subject is None and "words" in options:
        options = dict(options)
        subject = options.pop("words")
    every = topics()
    unpacked = (topic.unpack(subject, options) for topic in every)
    subject, given = next(filter(None, unpacked), (subject, options))
    topic = max(every, key=lambda each: each.recognise(subject, given))
    if not topic.recognise(subject, given):
        forms = "; ".join(f"{each.name}: {each.call}" for each in every)
        raise PuzzleError(f"Say what the problem is, after the algorithm. For {forms}.")
    names = list(inspect.signature(topic.read).parameters)[1:]
    problem = topic.read(subject, **{name: given[name] for name in names if name in given})
    return topic, problem, {name: value for name, value in options.items() if name not in names}


def choose(algorithm: object, topic: Topic) -> Runnable:
    """The function behind `algorithm`, which has to be one for the problem `topic`."""
    named = topic.algorithms
    if isinstance(algorithm, str):
        name = "-".join(algorithm.lower().replace("_", " ").replace("*", " star").split())
        if name in named:
            return Runnable(name, named[name], built_in=True)
        raise _not_for(topic, algorithm, [each for each in topics() if name in each.algorithms])
    if not callable(algorithm):
        raise PuzzleError(
            f"The algorithm must be a name or a function, not {quoted(algorithm)}. Pass the "
            f"function itself, without calling it, or one of {listed(map(repr, named))}."
        )
    function = _innermost(algorithm)
    if inspect.isgeneratorfunction(function) or inspect.iscoroutinefunction(function):
        raise PuzzleError(
            f"{function.__name__} must be an ordinary function, with no yield or async. "
            "Each call to the board makes its own step."
        )
    for home in topics():
        for name, built_in in home.algorithms.items():
            if function is built_in and home is not topic:
                raise _not_for(topic, function.__name__, [home])
            if function is built_in:
                return Runnable(name, algorithm, built_in=True)
    name = getattr(function, "__name__", type(function).__name__)
    return Runnable(name.strip("<>"), algorithm, built_in=False)


def _innermost(function: Callable[..., object]) -> Callable[..., object]:
    while isinstance(function, functools.partial):
        function = function.func
    unwrapped: Callable[..., object] = inspect.unwrap(function)
    return unwrapped


def _not_for(topic: Topic, name: str, homes: list[Topic]) -> PuzzleError:
    elsewhere = f" It goes with {' or '.join(home.call for home in homes)}." if homes else ""
    return PuzzleError(
        f"{quoted(name)} is not an algorithm for {topic.name}, whose algorithms are "
        f"{listed(map(repr, topic.algorithms))}.{elsewhere}"
    )
