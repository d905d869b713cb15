"""A puzzle studio for Jupyter: design, generate, print, play and teach search puzzles."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from ws_widget.core.errors import GaveUp, Impossible, PuzzleError, PuzzleWarning

if TYPE_CHECKING:
    from ws_widget import ladder, sudoku, wordpath
    from ws_widget.book import Book, Page
    from ws_widget.files.lists import read_words
    from ws_widget.loading import load, load_all
    from ws_widget.teaching import algorithms, compare, trace
    from ws_widget.widgets.editor import Editor
    from ws_widget.widgets.game import Game
    from ws_widget.widgets.stepper import Stepper
    from ws_widget.wordsearch.generator import generate
    from ws_widget.wordsearch.placement import Placement
    from ws_widget.wordsearch.puzzle import Draft, Puzzle
    from ws_widget.wordsearch.solver import solve

__version__ = "0.2.0"

__all__ = [
    "Book",
    "Draft",
    "Editor",
    "Game",
    "GaveUp",
    "Impossible",
    "Page",
    "Placement",
    "Puzzle",
    "PuzzleError",
    "PuzzleWarning",
    "Stepper",
    "algorithms",
    "compare",
    "generate",
    "ladder",
    "load",
    "load_all",
    "read_words",
    "solve",
    "sudoku",
    "trace",
    "wordpath",
]

# Names load on first use, which keeps Jupyter and the PDF library out of a plain import.
_HOMES = {
    "Book": "book",
    "Draft": "wordsearch.puzzle",
    "Editor": "widgets.editor",
    "Game": "widgets.game",
    "Page": "book",
    "Placement": "wordsearch.placement",
    "Puzzle": "wordsearch.puzzle",
    "Stepper": "widgets.stepper",
    "algorithms": "teaching",
    "compare": "teaching",
    "generate": "wordsearch.generator",
    "load": "loading",
    "load_all": "loading",
    "read_words": "files.lists",
    "solve": "wordsearch.solver",
    "trace": "teaching",
}


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


def _load(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(f"{__name__}.{_HOMES.get(name, name)}")
    globals()[name] = value = getattr(module, name) if name in _HOMES else module
    return value


if not TYPE_CHECKING:
    __getattr__ = _load
