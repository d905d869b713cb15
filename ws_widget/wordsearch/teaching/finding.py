"""The board for finding words on the straight lines of a grid."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, islice, pairwise

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import (
    DIRECTIONS,
    STEPS,
    Cell,
    cell_name,
    read_direction,
)
from ws_widget.core.scene import Mark
from ws_widget.tracing.recording import Gesture, HandInput
from ws_widget.wordgrid.teaching import Cells, LetterGridBoard
from ws_widget.wordsearch.teaching.captions import WAYS


class FindingBoard(LetterGridBoard):
    """A word search to solve: words run on straight lines, in any of `directions`."""

    directions = DIRECTIONS
    _hand = HandInput("run", "Drag along the letters that it looks at next.")

    def line(self, cell: Cell, direction: str) -> Cells:
        """The cells from `cell` to the edge. No step."""
        return tuple(self._line(self._cell(cell), read_direction(direction)))

    def read(self, cells: Sequence[Cell]) -> str:
        """The text on a straight run of cells, such as `line[:3]`. One step."""
        run = self._looking_at = self._run(cells)
        text = self._spell(run)
        self.recorder.depth = len(run)
        caption = f"Read {text} {_way(run)}from {cell_name(run[0])}."
        self.recorder.step("try", caption, self._stroke("trying", run), gesture=_ends(run))
        return text

    def match(self, word: str, line: Sequence[Cell]) -> Cells | None:
        """The cells of `word` if `line` starts with it, else None. One step."""
        run, text, length = self._run(line), "", 0
        while length < len(run) and text != word and word.startswith(text):
            text += self._tiles[run[length]]
            length += 1
        seen = run[: length or 1]
        self.recorder.depth = length
        question = f"{word} {_way(run)}from {cell_name(run[0])}?"
        if text == word:
            self.recorder.step(
                "try", f"{question} Yes.", self._stroke("trying", seen), gesture=_ends(seen)
            )
            return seen
        why = "the grid ends" if word.startswith(text) else f"that starts {text}"
        marks = self._stroke("trying", run[: len(word)]), Mark("ink", "clash", seen[-1:])
        self.recorder.step(
            "clash", f"{question} No: {why}.", *marks, gesture=_ends(run[: len(word) or 1])
        )
        return None

    def found(self, cells: Sequence[Cell]) -> None:
        """Report the word on these cells. One step."""
        self._report(self._run(cells))

    def _line(self, cell: Cell, direction: str) -> Iterator[Cell]:
        down, right = STEPS[direction]
        while cell in self._tiles:
            yield cell
            cell = cell[0] + down, cell[1] + right

    def _run(self, cells: object) -> Cells:
        if isinstance(cells, tuple | list) and cells and not isinstance(cells[0], int):
            run = tuple(
                [c if type(c) is tuple and c in self._tiles else self._cell(c) for c in cells]
            )
            strides = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(run)}
            if len(strides) <= 1 and strides <= _WAY_OF.keys():
                return run
        raise PuzzleError(
            f"{quoted(cells)} is not a straight run of cells. Take a slice of board.line(...)."
        )

    def _held(self) -> Collection[str]:
        lines = [self._line(cell, direction) for cell in self.cells for direction in DIRECTIONS]
        tiles = ([self._tiles[cell] for cell in islice(line, self.longest)] for line in lines)
        return {text for line in tiles for text in accumulate(line) if text in self._number}

    def _stroke(self, role: str, cells: Cells, hue: int | None = None) -> Mark:
        return Mark("capsule", role, (cells[0], cells[-1]), hue)

    def task(self) -> str:
        return f"Find {plural(len(self.words), 'word')} on the straight lines of the grid."


_WAY_OF = {step: WAYS[direction] for direction, step in STEPS.items()}


def _way(run: Cells) -> str:
    return f"{_WAY_OF[run[1][0] - run[0][0], run[1][1] - run[0][1]]} " if run[1:] else ""


def _ends(run: Cells) -> Gesture:
    return Gesture((run[0], run[-1]))
