"""The board for finding words on bent paths."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ws_widget.core.errors import PuzzleError, plural
from ws_widget.core.grid import (
    Cell,
    Grid,
    cell_name,
)
from ws_widget.core.scene import Mark
from ws_widget.core.words import Entry
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.recording import Gesture, HandInput
from ws_widget.wordgrid.teaching import Cells, LetterGridBoard
from ws_widget.wordpath.bitboard import neighbours_of
from ws_widget.wordpath.solver import find_all


class PathBoard(LetterGridBoard):
    """Words on bent paths: each letter is next to the last, and no cell is used twice."""

    _hand = HandInput("cell", "Pick the cell that the path takes next.")

    def __init__(
        self, grid: Grid, entries: Sequence[Entry], neighbours: int, recorder: Recorder, seed: int
    ) -> None:
        self._neighbours = neighbours
        self._path: list[Cell] = []
        self._apart: list[str] = []
        """The finds to draw: bent paths that share a cell cannot be told apart."""
        super().__init__(grid, entries, recorder, seed)

    @property
    def path(self) -> Cells:
        return tuple(self._path)

    @property
    def text(self) -> str:
        """What the path spells."""
        return self._spell(self._path)

    def candidates(self) -> list[Cell]:
        """The cells that can extend the path: all of them while it is empty. No step."""
        return self._after(self._path) if self._path else list(self.cells)

    def place(self, cell: Cell) -> None:
        """Extend the path. One step."""
        cell = self._cell(cell)
        if cell in self._path:
            raise PuzzleError(f"The path has {cell_name(cell)} already: no cell is used twice.")
        if self._path and cell not in self._after(self._path):
            raise PuzzleError(
                f"The path ends at {cell_name(self._path[-1])}, and {cell_name(cell)} is not next "
                "to it. Take cells from board.candidates(), and remove each when done with it."
            )
        self.recorder.allow_step()
        self._path.append(cell)
        self.recorder.choose(self._tiles[cell], cell_name(cell), self.text)
        self._show()
        verb = "Extend the path to" if self._path[1:] else "Start a path at"
        self.recorder.step("place", f"{verb} {self.text}.", gesture=Gesture((cell,)))

    def remove(self, cell: Cell | None = None) -> None:
        """Take the last cell off the path. One step, and one backtrack."""
        if not self._path or (cell is not None and self._cell(cell) != self._path[-1]):
            raise PuzzleError("Only the last cell of board.path can be removed.")
        self.recorder.allow_step()
        left, last = self.text, self._path.pop()
        self.recorder.take_back()
        self._show()
        caption = (
            f"Back up from {left} to {self.text}." if self._path else f"Done with this {left}."
        )
        self.recorder.step("undo", caption, Mark("ring", "undone", (last,)))

    def found(self) -> None:
        """Report the word that the path spells. One step."""
        self._report(self.path)

    def _show(self) -> None:
        path = self._looking_at = self.path
        self.recorder.depth = len(path)
        self.recorder.keep("", self._stroke("selected", path) if path else None)
        # The finds give way to the path, and come back between one start and the next.
        for word in self._apart if len(path) <= 1 else ():
            if path:
                self.recorder.keep(word, None)
            else:
                super()._keep_find(word)

    def _keep_find(self, word: str) -> None:
        if all(set(self._found[word]).isdisjoint(self._found[other]) for other in self._apart):
            self._apart.append(word)

    def _after(self, path: Sequence[Cell]) -> list[Cell]:
        around = neighbours_of(path[-1], self.columns, self.rows, self._neighbours)
        return [cell for cell in around if cell in self._tiles and cell not in path]

    def _held(self) -> Collection[str]:
        return find_all(self.grid, self.words, neighbours=self._neighbours, min_length=1)

    def _stroke(self, role: str, cells: Cells, hue: int | None = None) -> Mark:
        return Mark("path", role, cells, hue)

    def task(self) -> str:
        count = plural(len(self.words), "word")
        return f"Find {count} on bent paths, with {self._neighbours} neighbours to a cell."
