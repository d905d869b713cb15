"""The built-in algorithms of every game. Each is a function of a board, as a student's is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ws_widget.teaching.lookup import topics


def names() -> dict[str, tuple[str, ...]]:
    """The names that `trace` and `compare` take, by problem."""
    return {topic.name: tuple(topic.algorithms) for topic in topics()}


def _functions() -> dict[str, Callable[..., object]]:
    return {each.__name__: each for topic in topics() for each in topic.algorithms.values()}


def __dir__() -> list[str]:
    return sorted(["names", *_functions()])


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if name.startswith("_") or name not in _functions():
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _functions()[name]
