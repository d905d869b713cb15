"""What a book asks for: one task for each puzzle, with a seed of its own."""

from __future__ import annotations

import hashlib
import inspect
import threading
import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.puzzle import Document
from ws_widget.core.words import WordList

Generate = Callable[..., Document]


class Failure(NamedTuple):
    """A puzzle that is not in its book. `number` is its place among those asked for, from 1."""

    number: int
    name: str
    reason: str

    def __str__(self) -> str:
        return f"Puzzle {self.number}{f' ({self.name})' if self.name else ''}: {self.reason}"


class Task(NamedTuple):
    """A call of `generate`. `key` tells it from the book's other tasks."""

    generate: Generate
    arguments: tuple[WordList, ...]
    options: dict[str, Any]
    book_seed: int
    key: str
    name: str = ""
    reroll: int = 0

    @property
    def seed(self) -> int:
        recipe = f"{self.book_seed}/{self.reroll}/{self.key}".encode()
        return int.from_bytes(hashlib.sha256(recipe).digest()[:6], "big")

    def texts(self) -> set[str]:
        """The user's text that its puzzle will print."""
        found = {str(self.options.get(name) or "") for name in ("title", "light", "question")}
        for words in self.arguments:
            found.update(words, words.clues.values())
        return found


class Outcome(NamedTuple):
    """A puzzle or the reason why there is none, and the warnings given on the way."""

    puzzle: Document | None
    reason: str = ""
    notes: tuple[str, ...] = ()


def run_task(task: Task) -> Outcome:
    """What a worker does. Errors come home as text, which survives any executor's pickling."""
    # Recording changes state that threads share, so there warnings take their usual course.
    if threading.current_thread() is not threading.main_thread():
        return _attempt(task)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        outcome = _attempt(task)
    return outcome._replace(notes=tuple(str(warning.message) for warning in caught))


def _attempt(task: Task) -> Outcome:
    try:
        puzzle = task.generate(*task.arguments, **task.options, seed=task.seed)
    except PuzzleError as error:
        return Outcome(None, str(error))
    # Whatever goes wrong with one puzzle must not cost the others.
    except Exception as error:
        return Outcome(None, f"{type(error).__name__}: {error}")
    if not isinstance(puzzle, Document):
        return Outcome(None, f"generate returned {quoted(puzzle)}, which is not a puzzle.")
    return Outcome(puzzle)


def check_call(task: Task) -> None:
    """Refuse a misspelt option now, and not once for each puzzle."""
    if not callable(task.generate):
        raise PuzzleError(
            f"Expected a function that makes a puzzle, such as sudoku.generate (without "
            f"brackets), not {quoted(task.generate)}."
        )
    try:
        inspect.signature(task.generate).bind(*task.arguments, **task.options, seed=0)
    except TypeError as error:
        raise PuzzleError(
            f"These options do not suit the function that makes the puzzles: {error}. It is "
            f"called with {listed([*task.options, 'seed'], 20)}."
        ) from None
