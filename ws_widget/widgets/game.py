"""The widget that plays any kind of puzzle."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import traitlets

from ws_widget import loading
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.movelog import MoveLog
from ws_widget.core.puzzle import Document, Move, Playable
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.files import disk, saving
from ws_widget.files.native import Saved, envelope
from ws_widget.printing.html import compact_json, game_data
from ws_widget.widgets.base import BundledWidget, Download, request

Source = Document | str | os.PathLike[str]

_MOST_EARLIER = 20
_PAGES = (".pdf", ".png", ".svg", ".docx")


@dataclass
class _Round:
    """One puzzle's stay in the widget."""

    number: int
    puzzle: Playable
    title: str
    reported: MoveLog
    """The game as the browser last reported it."""
    serial: int = 0
    made: list[Move] = field(default_factory=list)
    """The moves made from Python. The first `handled` of them are in `reported`."""
    handled: int = 0

    @property
    def progress(self) -> MoveLog:
        """Counts Python's moves as made, since there may be no browser to make them."""
        progress = self.reported
        for move in self.made[self.handled :]:
            progress = progress.then(move)
        return progress

    def log(self) -> Record:
        counts = {"round": self.number, "serial": self.serial, "handled": self.handled}
        return self.reported.to_data() | counts | {"waiting": self.made[self.handled :]}


class Game(BundledWidget):
    """Play a word search, bent-path search, Sudoku or word ladder.

    `puzzle` is a puzzle or the path of one; a JSON file saved from a game resumes it.
    `solved`, `found` and `gave_up` are read-only traits, so `observe` works on them.
    `lowercase=True` shows small letters, in a font for early readers.
    """

    solved = traitlets.Bool(False, read_only=True)
    gave_up = traitlets.Bool(False, read_only=True)
    found = traitlets.Tuple((), read_only=True)

    _kind_parts = ("game",)
    # js/game/notebook.tsx describes these.
    _game = traitlets.Unicode().tag(sync=True)
    _log: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    _earlier: traitlets.List[Record] = traitlets.List().tag(sync=True)

    def __init__(self, puzzle: Source, *, lowercase: bool = False) -> None:
        self._lowercase = lowercase
        self._rounds: list[_Round] = []
        game = self._next_round(*_playable(_read(puzzle)))
        super().__init__("game", _game=game, _log=self._round.log())
        self._follow()

    @property
    def puzzle(self) -> Playable:
        return self._round.puzzle

    @property
    def seconds(self) -> float:
        """The time on the clock at the last move."""
        return self._progress.seconds

    @property
    def hints(self) -> int:
        """How many hints the player has asked for."""
        return self._progress.turns.hints

    def load(self, puzzle: Source) -> None:
        """Play another puzzle, of any kind, in this widget."""
        self._begin(*_playable(_read(puzzle)))

    def play(self, *move: Any) -> bool:
        """Make a move, and say whether the rules accepted it.

        A word search takes a first and a last cell, or a placement; bent paths take the
        cells; Sudoku a cell and a digit; a ladder the next word.
        """
        with self._lock:
            wanted = self.puzzle.read_move(*move)
            after = self._progress.then(wanted).standing(self.puzzle)
            return self._make(wanted, self._in_play and after != self._standing)

    def undo(self) -> bool:
        return self._make({"type": "undo"}, bool(self._progress.turns.done))

    def redo(self) -> bool:
        return self._make({"type": "redo"}, bool(self._progress.turns.undone))

    def hint(self) -> None:
        """Show the next hint in the widget."""
        self._make({"type": "hint"}, self._in_play)

    def give_up(self) -> None:
        """Show the answer."""
        self._make({"type": "give-up"}, self._in_play)

    def restart(self) -> None:
        """Play again from the start. Undo brings back the game before."""
        self._make({"type": "restart"}, True)

    def save(self, path: str | os.PathLike[str], **options: Any) -> Path:
        """Save the puzzle by suffix. A .json or .html file keeps the progress too."""
        suffix = saving.check_target(path).suffix.lower()
        if suffix in (".json", ".html"):
            options["progress"] = self._progress.to_data()
        return saving.save(self._to_save(suffix), path, **self._lettering(suffix) | options)

    def __repr__(self) -> str:
        return f"<Game of {self.puzzle!r}{', solved' if self.solved else ''}>"

    @property
    def _round(self) -> _Round:
        return self._rounds[-1]

    @property
    def _in_play(self) -> bool:
        return not (self.solved or self.gave_up)

    def _next_round(self, puzzle: Playable, progress: MoveLog) -> str:
        """Sets the game in play aside, and gives the `_game` trait for the next."""
        data = game_data(puzzle, progress.to_data(), self._lowercase)
        number = self._round.number + 1 if self._rounds else 1
        # The latest stays even with no moves, since some may still be on their way.
        earlier = [each for each in self._rounds if each.progress.moves or each is self._round]
        self._rounds = [*earlier[-_MOST_EARLIER:], _Round(number, puzzle, data["title"], progress)]
        own = {"round": number, "file": envelope(puzzle), "fileName": self._file_name(".json")}
        return compact_json(data | own)

    def _begin(self, puzzle: Playable, progress: MoveLog) -> None:
        with self._lock, self.hold_sync():
            self._game = self._next_round(puzzle, progress)
            self._follow()

    def _make(self, move: Move, allowed: bool) -> bool:
        if allowed:
            with self._lock:
                self._round.made.append(move)
                self._follow()
        return allowed

    def _follow(self) -> None:
        """Bring every trait up to date with the rounds."""
        self._progress = self._round.progress
        self._standing = self._progress.standing(self.puzzle)
        self._log = self._round.log()
        self._earlier = [
            {"round": each.number, "title": each.title, "seconds": each.progress.seconds}
            for each in reversed(self._rounds[:-1])
            if each.progress.moves
        ]
        self.set_trait("found", self._standing.found)
        self.set_trait("gave_up", self._progress.gave_up)
        self.set_trait("solved", self._standing.solved)

    def _answered(self) -> None:
        self._follow()

    def _picture(self) -> Sheet:
        return self.puzzle.sheet(solution=True) if self.gave_up else self._standing.sheet

    def _file_name(self, suffix: str) -> str:
        return disk.file_name(self._round.title or self.puzzle.kind, suffix)

    def _to_save(self, suffix: str) -> Playable:
        is_page = suffix in _PAGES
        return self.puzzle.as_played(self._round.progress.played) if is_page else self.puzzle

    def _lettering(self, suffix: str) -> Record:
        return {"lowercase": True} if self._lowercase and suffix in (*_PAGES, ".html") else {}

    @request
    def _on_report(self, round: int, serial: int, handled: int, **progress: Any) -> None:
        for each in self._rounds:
            if each.number == round and serial > each.serial:
                each.reported = MoveLog.from_data(progress)
                each.serial, each.handled = serial, handled

    @request
    def _on_open(self, name: str, upload: bytes) -> None:
        self._begin(*_playable(loading.load_bytes(upload, name)))

    @request
    def _on_resume(self, round: int) -> None:
        for each in self._rounds[:-1]:
            if each.number == round:
                self._rounds = [other for other in self._rounds if other is not each]
                self._begin(each.puzzle, each.progress)

    @request
    def _on_download(self, suffix: str) -> Download:
        content = saving.export(self._to_save(suffix), suffix, **self._lettering(suffix))
        return Download(self._file_name(suffix), content)


def _read(source: Source) -> Saved:
    if isinstance(source, str | os.PathLike):
        return loading.load_bytes(disk.read_file(source), Path(source).name)
    return Saved(source)


def _playable(saved: Saved) -> tuple[Playable, MoveLog]:
    if not isinstance(saved.document, Document):
        raise PuzzleError(
            f"A game needs a puzzle or the path of one, not {quoted(saved.document)}. "
            "Pass ws.generate(words), or editor.puzzle."
        )
    puzzle, progress = saved.document.finished(), MoveLog.from_data(saved.progress or {})
    progress.check(puzzle)
    return puzzle, progress
