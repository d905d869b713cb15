"""What the teaching of both word games shares: reading the words, and a board to find them on."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any, ClassVar

from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.core.grid import (
    BLANK,
    OUTSIDE,
    Cell,
    Grid,
    cell_name,
    read_cell,
)
from ws_widget.core.scene import Mark, Scene
from ws_widget.core.words import Entry, Spelling, make_entries
from ws_widget.files.dictionaries import is_tier, read_source
from ws_widget.tracing.board import Judgement, TeachingBoard
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.recording import HandInput
from ws_widget.tracing.topic import Entries

Cells = tuple[Cell, ...]

_LONGEST_CHECKLIST = 60


class LetterGridBoard(TeachingBoard):
    """`grid`, its `cells` row by row, and the `words` to look for. `longest` counts cells."""

    _hand: ClassVar[HandInput]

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
        recorder.begin(
            Scene(grid), self.words if self._listed else (), hand=self._hand, stack=("cell", "text")
        )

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
        self.recorder.step("clash", f"No word starts with {text}: go no further.", *marks)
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
        word, recorder = self._spell(cells), self.recorder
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
        self.recorder.keep(word, self._stroke("found", self._found[word], self._number[word]))

    def result(self) -> dict[str, Cells]:
        return dict(self._found)

    def judge(self, returned: object) -> Judgement:
        if missed := [word for word in self._present if word not in self._found]:
            advice = "" if self._found else " Report each word with board.found."
            return Judgement(
                "wrong", f"It missed {listed(missed, 4)}, which the grid holds.{advice}"
            )
        if len(self._found) == len(self.words):
            return Judgement("solved", "Every word is found.")
        count = f"{len(self._found):,} of {plural(len(self.words), 'word')}"
        return Judgement("solved", f"Found {count}; the grid holds no other.")


def read_entries(words: Any) -> Entries:
    if isinstance(words, tuple) and all(isinstance(word, Entry) for word in words):
        entries = list(words)
    else:
        given = () if words is None else read_source(words) if is_tier(words) else words
        entries = make_entries(given, Spelling())
    if not entries:
        raise PuzzleError("There are no words. Give a list of them, after the algorithm.")
    return tuple({entry.word: entry for entry in entries}.values())
