"""Word ladders: from one word to another, changing one letter a step."""

from ws_widget.ladder.analysis import Analysis, analyse
from ws_widget.ladder.generator import generate
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.reading import read_text
from ws_widget.ladder.solver import WordGraph

__all__ = ["Analysis", "Draft", "Puzzle", "WordGraph", "analyse", "generate", "read_text"]
