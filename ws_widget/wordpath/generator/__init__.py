"""Setting bent-path puzzles: choose a size, pack the words, then mend the grid until it is fair."""

from ws_widget.wordpath.generator.api import generate, set_board

__all__ = ["generate", "set_board"]
