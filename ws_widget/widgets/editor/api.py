"""The editor as a cell sees it."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ws_widget import loading
from ws_widget.core.errors import PuzzleError, quoted, warn
from ws_widget.core.grid import Cell, Grid
from ws_widget.core.words import Words
from ws_widget.files import lists
from ws_widget.widgets.editor.autosave import Autosave, word_search
from ws_widget.widgets.editor.requests import EditorRequests
from ws_widget.wordsearch import edits, listing
from ws_widget.wordsearch.candidates import candidates, fitting
from ws_widget.wordsearch.edits import Edit
from ws_widget.wordsearch.placement import Candidate, Placement
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.shapes import Shape

if TYPE_CHECKING:
    from ws_widget.wordsearch.report import Report

Source = Draft | str | os.PathLike[str]
_USUAL_SIDE = 12


class Editor(EditorRequests):
    """Design a word search, from cells and by mouse, with one undo history for both.

    `puzzle` is a draft, a puzzle or a path to start from. `options` are those of `configure`.
    With `path`, a .json file, every change is saved there; where that file exists it is opened,
    and the other arguments are passed over, so running the cell again loses nothing.

    `columns`, `rows`, `light`, `title`, `author` and `selected` are traits that can be
    assigned; `draft` and `free_count` are read-only traits. `observe` works on all of them.
    """

    def __init__(
        self,
        puzzle: Source | None = None,
        *,
        columns: int | None = None,
        rows: int | None = None,
        words: Words = (),
        light: str | None = None,
        shape: Shape | None = None,
        path: str | os.PathLike[str] | None = None,
        **options: Any,
    ) -> None:
        autosave = None if path is None else Autosave(path)
        draft = autosave.read() if autosave else None
        if draft is None:
            draft = (
                Draft(columns=_USUAL_SIDE, rows=_USUAL_SIDE) if puzzle is None else _read(puzzle)
            )
            steps: list[tuple[Any, ...]] = [
                (edits.configure, options),
                *([(edits.resize, columns, rows)] if (columns, rows) != (None, None) else []),
                *([] if shape is None else [(edits.set_shape, shape)]),
                (listing.add_words, words),
                *([] if light is None else [(edits.set_light, light)]),
            ]
            for step, *arguments in steps:
                draft, _, warnings = step(draft, *arguments)
                for warning in warnings:
                    warn(warning)
        else:
            edits.check_options(options)
        super().__init__(draft, autosave)

    @property
    def puzzle(self) -> Puzzle:
        """The finished puzzle. While it is a draft, this raises and says what is missing."""
        return self.draft.finished()

    @property
    def grid(self) -> Grid:
        return self.draft.grid

    @property
    def words(self) -> tuple[str, ...]:
        return self.draft.words

    @property
    def unplaced(self) -> tuple[str, ...]:
        return self.draft.unplaced

    @property
    def placements(self) -> tuple[Placement, ...]:
        return self.draft.placements

    def resize(self, columns: int | None = None, rows: int | None = None) -> tuple[str, ...]:
        """Change the size, and return the words that went back to the list."""
        with self._lock:
            placed = self.draft.placement_of
            self._apply(edits.resize, columns, rows)
            return tuple(word for word in self.unplaced if word in placed)

    def set_shape(self, shape: Shape | None) -> None:
        """A built-in shape's name, text art or a picture; None for the whole rectangle."""
        self._apply(edits.set_shape, shape)

    def paint(self, cells: Iterable[Cell], *, inside: bool) -> None:
        """Put cells into the shape, or cut them away."""
        self._apply(edits.paint, cells, inside)

    def configure(self, **options: Any) -> None:
        """Set title, author, show_clues, or any of `generate`'s options for how words are set:
        directions, overlap, fair, pad, decoys, pool, censor, banned, accents, digraphs, language.
        """
        self._apply(edits.configure, options)

    def add_words(self, words: Words, *, bonus: bool = False) -> None:
        """Add words, or a mapping of word to clue. Bonus words are hidden but not listed."""
        self._apply(listing.add_words, words, bonus)

    def import_words(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Add the words of a file. `options` are those of `read_words`."""
        self.add_words(lists.read_words(path, **options))

    def rename(self, word: str, new: str) -> None:
        """A placed word keeps its start and direction if the new one fits there."""
        with self._lock:
            was_selected = edits.entry_for(self.draft, word).word == self.selected
            self._apply(listing.rename, word, new)
            if was_selected:
                self.selected = new

    def remove(self, *words: str) -> None:
        self._apply(listing.remove, words)

    def set_clue(self, word: str, clue: str | None) -> None:
        self._apply(listing.set_clue, word, clue)

    def set_bonus(self, word: str, bonus: bool = True) -> None:
        self._apply(listing.set_bonus, word, bonus)

    def candidates(self, word: str) -> list[Candidate]:
        """Every place for `word`, best first."""
        return candidates(self.draft, word)

    def fitting(self, start: Cell, end: Cell) -> list[Candidate]:
        """The pool's words, or the dictionary's, that fill a run of cells. `place` takes one."""
        return [candidate for _, candidate in fitting(self.draft, start, end)]

    def place(
        self,
        word: str | Candidate | Placement,
        start: Cell | None = None,
        direction: str | None = None,
        *,
        end: Cell | None = None,
    ) -> Placement:
        """Place a candidate; a word from `start` in a `direction` or up to `end`; or a word
        alone, at its best place. A word that is not in the list yet is added.
        """
        if isinstance(word, Candidate | Placement):
            word, start, direction = word[:3]
        name = word

        def edit(draft: Draft) -> Edit:
            if not isinstance(name, str):
                raise PuzzleError(f"Place one word or candidate at a time, not {quoted(name)}.")
            if name not in draft.entry_of:
                draft = listing.add_words(draft, [name]).draft
            if start is None and direction is None and end is None:
                return edits.place_best(draft, name)
            if start is not None and direction is not None and end is None:
                return edits.place(draft, name, start, direction)
            if start is not None and direction is None and end is not None:
                return edits.place_between(draft, name, start, end)
            raise PuzzleError("Give a start with either a direction or an end, or none of them.")

        with self._lock:
            self._apply(edit)
            placement = self.draft.placement_of[edits.entry_for(self.draft, name).word]
            if start is None:
                self.selected = name
            return placement

    def move(self, word: str, start: Cell) -> None:
        """Move a placed word's first letter to `start`, keeping its direction."""
        self._apply(edits.move, word, start)

    def turn(self, word: str, direction: str | None = None) -> None:
        """Turn about the first letter: to `direction`, or clockwise to the next that fits."""
        self._apply(edits.turn, word, direction)

    def lock(self, *words: str) -> None:
        """Keep words where they are, for `generate` too. With no words, all placed ones."""
        self._apply(edits.set_locked, words, True)

    def unlock(self, *words: str) -> None:
        self._apply(edits.set_locked, words, False)

    def lift(self, word: str) -> None:
        """Take a word off the grid and back to the list."""
        self._apply(edits.lift, word)

    def clear(self) -> None:
        """Lift every word that is not locked, and drop the filler."""
        self._apply(edits.clear)

    def fill(self, *, seed: int | None = None) -> None:
        """Put fresh filler in the free cells. No word moves."""
        self._apply(edits.fill, seed)

    def generate(
        self, *, seed: int | None = None, time_limit: float = 30, fit: bool = False
    ) -> Puzzle:
        """Keep the locked words and set the rest; with `fit`, in the tightest grid that works.

        If it fails or is interrupted, the draft stays as it was.
        """
        job = self._start_job(seed, time_limit, fit, in_cell=True)
        try:
            while self._job is job:
                self._work()
        finally:
            if self._job is job:
                self._end_job()
        return self.puzzle

    def report(self) -> Report:
        return self.draft.report()

    def undo(self) -> bool:
        """Take back the last change; False if there is none."""
        return self._travel(self._history.undo, "Undone.")

    def redo(self) -> bool:
        return self._travel(self._history.redo, "Redone.")

    def load(self, puzzle: Source, **options: Any) -> None:
        """Replace the draft with a value or a file's. `options` are those of `ws.load`."""
        draft = _read(puzzle, **options)
        self._apply(lambda _: Edit(draft, "Opened the puzzle."))

    def save(self, path: str | os.PathLike[str], **options: Any) -> Path:
        """Save by suffix, finished or not. Only .json keeps everything."""
        return self.draft.save(path, **options)

    def __repr__(self) -> str:
        return f"<Editor of {self.draft!r}>"


def _read(source: Source, **options: Any) -> Draft:
    if isinstance(source, str | os.PathLike):
        return word_search(loading.load(source, **options))
    if options:
        raise PuzzleError(f"Leave out {next(iter(options))}=, which is only for reading a file.")
    return word_search(source)
