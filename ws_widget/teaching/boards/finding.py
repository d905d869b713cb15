"""The boards for finding words in a grid of letters: on straight lines, or on bent paths."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice, pairwise

from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import (
    BLANK,
    DIRECTIONS,
    OUTSIDE,
    STEPS,
    Cell,
    Grid,
    cell_name,
    read_cell,
    read_direction,
)
from ws_widget.core.scene import Mark, Scene
from ws_widget.core.words import Entry
from ws_widget.teaching.boards.base import Board, Judgement
from ws_widget.teaching.boards.wording import WAYS
from ws_widget.teaching.recorder import Recorder
from ws_widget.wordpath import find_all
from ws_widget.wordpath.board import neighbours_of

Cells = tuple[Cell, ...]

_LONGEST_CHECKLIST = 60


class _WordHunt(Board):
    """`grid`, its `cells` row by row, and the `words` to look for. `longest` counts cells."""

    def __init__(self, grid: Grid, entries: Sequence[Entry], recorder: Recorder, seed: int) -> None:
        super().__init__(recorder, seed)
        self.grid, self.rows, self.columns = grid, len(grid), len(grid[0])
        self._tiles = {
            (r, c): tile
            for r, row in enumerate(grid)
            for c, tile in enumerate(row)
            if tile not in (BLANK, OUTSIDE)
        }
        self.cells = tuple(self._tiles)
        self.words = tuple(dict.fromkeys(entry.word for entry in entries))
        self.longest = max(len(entry.tiles) for entry in entries)
        self._number = {word: number for number, word in enumerate(self.words)}
        self._prefixes = {word[:n] for word in self.words for n in range(len(word) + 1)}
        self._found: dict[str, Cells] = {}
        self._looking_at: Cells = ()
        self._listed = len(self.words) <= _LONGEST_CHECKLIST
        recorder.begin(Scene(grid), self.words if self._listed else ())

    @property
    def solved(self) -> bool:
        """Every word that the grid holds is found."""
        return len(self._found) == len(self._present)

    @cached_property
    def _present(self) -> list[str]:
        held = self._held()
        return [word for word in self.words if word in held]

    def is_word(self, text: str) -> bool:
        """Whether `text` is one of the words. No step."""
        return text in self._number

    def is_prefix(self, text: str) -> bool:
        """Whether some word starts with `text`. One step where none does."""
        if text in self._prefixes:
            return True
        marks = [self._stroke("clash", self._looking_at)] if self._looking_at else []
        self._recorder.step("clash", f"No word starts with {text}: go no further.", *marks)
        return False

    @abstractmethod
    def _held(self) -> Collection[str]:
        """Text that the grid holds, its words included."""

    @abstractmethod
    def _stroke(self, role: str, cells: Cells, hue: int | None = None) -> Mark: ...

    def _spell(self, cells: Iterable[Cell]) -> str:
        return "".join([self._tiles[cell] for cell in cells])

    def _cell(self, cell: object) -> Cell:
        checked = read_cell(cell, self.columns, self.rows)
        if checked not in self._tiles:
            raise PuzzleError(f"There is no letter at {cell_name(checked)}. Use board.cells.")
        return checked

    def _report(self, cells: Cells) -> None:
        word, recorder = self._spell(cells), self._recorder
        if word not in self._number:
            raise PuzzleError(
                f"{word or 'Nothing'} was reported as found, but is not one of board.words. "
                "Ask board.is_word(text) first."
            )
        recorder.allow_step()
        again = word in self._found
        if not again:
            self._found[word] = cells
            # A dictionary's finds would bury the grid.
            if self._listed:
                self._keep_find(word)
                recorder.tick(self._number[word], True)
        caption = f"{word} {'also ' if again else ''}starts at {cell_name(cells[0])}."
        recorder.step("found", caption, Mark("fill", "found", cells))

    def _keep_find(self, word: str) -> None:
        self._recorder.keep(word, self._stroke("found", self._found[word], self._number[word]))

    def _result(self) -> dict[str, Cells]:
        return dict(self._found)

    def _judge(self, returned: object) -> Judgement:
        if missed := [word for word in self._present if word not in self._found]:
            advice = "" if self._found else " Report each word with board.found."
            return Judgement(
                "wrong", f"It missed {listed(missed, 4)}, which the grid holds.{advice}"
            )
        if len(self._found) == len(self.words):
            return Judgement("solved", "Every word is found.")
        count = f"{len(self._found):,} of {plural(len(self.words), 'word')}"
        return Judgement("solved", f"Found {count}; the grid holds no other.")


class FindingBoard(_WordHunt):
    """A word search to solve: words run on straight lines, in any of `directions`."""

    _topic = "finding"
    directions = DIRECTIONS

    def line(self, cell: Cell, direction: str) -> Cells:
        """The cells from `cell` to the edge. No step."""
        return tuple(self._line(self._cell(cell), read_direction(direction)))

    def read(self, cells: Sequence[Cell]) -> str:
        """The text on a straight run of cells, such as `line[:3]`. One step."""
        run = self._looking_at = self._run(cells)
        text = self._spell(run)
        self._recorder.depth = len(run)
        caption = f"Read {text} {_way(run)}from {cell_name(run[0])}."
        self._recorder.step("try", caption, self._stroke("trying", run))
        return text

    def match(self, word: str, line: Sequence[Cell]) -> Cells | None:
        """The cells of `word` if `line` starts with it, else None. One step."""
        run, text, length = self._run(line), "", 0
        while length < len(run) and text != word and word.startswith(text):
            text += self._tiles[run[length]]
            length += 1
        seen = run[: length or 1]
        self._recorder.depth = length
        question = f"{word} {_way(run)}from {cell_name(run[0])}?"
        if text == word:
            self._recorder.step("try", f"{question} Yes.", self._stroke("trying", seen))
            return seen
        why = "the grid ends" if word.startswith(text) else f"that starts {text}"
        marks = self._stroke("trying", run[: len(word)]), Mark("ink", "clash", seen[-1:])
        self._recorder.step("clash", f"{question} No: {why}.", *marks)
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

    def _problem(self) -> str:
        return f"Find {plural(len(self.words), 'word')} on the straight lines of the grid."


class PathBoard(_WordHunt):
    """Words on bent paths: each letter is next to the last, and no cell is used twice."""

    _topic = "paths"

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
        self._recorder.allow_step()
        self._path.append(cell)
        self._recorder.tree.branch(self._tiles[cell], self._recorder.steps + 1)
        self._show()
        verb = "Extend the path to" if self._path[1:] else "Start a path at"
        self._recorder.step("place", f"{verb} {self.text}.")

    def remove(self, cell: Cell | None = None) -> None:
        """Take the last cell off the path. One step, and one backtrack."""
        if not self._path or (cell is not None and self._cell(cell) != self._path[-1]):
            raise PuzzleError("Only the last cell of board.path can be removed.")
        self._recorder.allow_step()
        left, last = self.text, self._path.pop()
        self._recorder.tree.back(self._recorder.steps + 1)
        self._show()
        caption = (
            f"Back up from {left} to {self.text}." if self._path else f"Done with this {left}."
        )
        self._recorder.step("undo", caption, Mark("ring", "undone", (last,)))

    def found(self) -> None:
        """Report the word that the path spells. One step."""
        self._report(self.path)

    def _show(self) -> None:
        path = self._looking_at = self.path
        self._recorder.depth = len(path)
        self._recorder.keep("", self._stroke("selected", path) if path else None)
        # The finds give way to the path, and come back between one start and the next.
        for word in self._apart if len(path) <= 1 else ():
            if path:
                self._recorder.keep(word, None)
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

    def _problem(self) -> str:
        count = plural(len(self.words), "word")
        return f"Find {count} on bent paths, with {self._neighbours} neighbours to a cell."


_WAY_OF = {step: WAYS[direction] for direction, step in STEPS.items()}


def _way(run: Cells) -> str:
    return f"{_WAY_OF[run[1][0] - run[0][0], run[1][1] - run[0][1]]} " if run[1:] else ""
