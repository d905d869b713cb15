"""The registry: one record for each kind of game."""

from __future__ import annotations

from importlib import import_module

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.kind import Kind

DEFAULT = "wordsearch"

# Each module holds a KIND, and loads on first use: a word search does not wait for Sudoku.
_MODULES = {
    "wordsearch": "ws_widget.wordsearch.kind",
    "wordpath": "ws_widget.wordpath.kind",
    "sudoku": "ws_widget.sudoku.kind",
    "ladder": "ws_widget.ladder.kind",
}


def register(name: str, module: str) -> None:
    """Add the game whose record is the `KIND` of `module`."""
    _MODULES[name] = module


def names() -> tuple[str, ...]:
    return tuple(_MODULES)


def get(name: str) -> Kind:
    if name not in names():
        raise PuzzleError(
            f"This ws_widget knows no puzzle of kind {quoted(name)}. It has {listed(names())}."
        )
    kind: Kind = import_module(_MODULES[name]).KIND
    return kind


def every() -> tuple[Kind, ...]:
    return tuple(map(get, _MODULES))
