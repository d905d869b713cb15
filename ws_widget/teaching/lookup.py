"""From an algorithm's name, or a student's function, to something that can be run on a board."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Mapping
from types import CodeType
from typing import Any, NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.teaching.algorithms import _BY_NAME
from ws_widget.teaching.problems import CALLS

Algorithm = str | Callable[..., object]


class Choice(NamedTuple):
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

    def given(self, options: Mapping[str, Any]) -> Choice:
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


def choose(algorithm: object, topic: str) -> Choice:
    """The function behind `algorithm`, which has to be one for the problem `topic`."""
    named = _BY_NAME[topic]
    if isinstance(algorithm, str):
        name = "-".join(algorithm.lower().replace("_", " ").replace("*", " star").split())
        if name in named:
            return Choice(name, named[name], built_in=True)
        raise _not_for(topic, algorithm, [t for t in _BY_NAME if name in _BY_NAME[t]])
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
    for home, functions in _BY_NAME.items():
        for name, built_in in functions.items():
            if function is built_in and home != topic:
                raise _not_for(topic, function.__name__, [home])
            if function is built_in:
                return Choice(name, algorithm, built_in=True)
    name = getattr(function, "__name__", type(function).__name__)
    return Choice(name.strip("<>"), algorithm, built_in=False)


def _innermost(function: Callable[..., object]) -> Callable[..., object]:
    while isinstance(function, functools.partial):
        function = function.func
    unwrapped: Callable[..., object] = inspect.unwrap(function)
    return unwrapped


def _not_for(topic: str, name: str, homes: list[str]) -> PuzzleError:
    elsewhere = f" It goes with {' or '.join(CALLS[home] for home in homes)}." if homes else ""
    return PuzzleError(
        f"{quoted(name)} is not an algorithm for {topic}, whose algorithms are "
        f"{listed(map(repr, _BY_NAME[topic]))}.{elsewhere}"
    )
