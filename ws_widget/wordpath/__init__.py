"""Bent-path word search: words run from cell to neighbouring cell, as in Boggle."""

from ws_widget.wordpath.dictionaries import Dictionary
from ws_widget.wordpath.generator import generate
from ws_widget.wordpath.puzzle import Draft, Puzzle
from ws_widget.wordpath.reading import from_grid, read_text
from ws_widget.wordpath.solver import find, find_all, score

__all__ = [
    "Dictionary",
    "Draft",
    "Puzzle",
    "find",
    "find_all",
    "from_grid",
    "generate",
    "read_text",
    "score",
]
