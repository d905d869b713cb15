"""The widget that plays any kind of puzzle."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any

import traitlets

from ws_widget import loading
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.movelog import Progress
from ws_widget.core.puzzle import Move, Playable
from ws_widget.core.records import Record, required
from ws_widget.core.scene import Sheet
from ws_widget.files import disk, saving
from ws_widget.files.native import Saved, envelope
from ws_widget.printing.html import bundle_source, compact_json, game_data
from ws_widget.widgets.base import BundledWidget
from ws_widget.wordsearch.puzzle import Draft

Source = Playable | Draft | str | os.PathLike[str]


class Game(BundledWidget):
    """Play a word search, bent-path search, Sudoku or word ladder.

    `puzzle` is a puzzle or the path of one; a JSON file saved from a game resumes it.
    `solved`, `found` and `gave_up` are read-only traits, so `observe` works on them.
    """

    solved = traitlets.Bool(False, read_only=True)
    gave_up = traitlets.Bool(False, read_only=True)
    found = traitlets.Tuple((), read_only=True)

    # Python writes the first two; the browser alone writes the log.
    _game = traitlets.Unicode().tag(sync=True)
    _requests: traitlets.List[Record] = traitlets.List().tag(sync=True)
    _log: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, puzzle: Source) -> None:
        playable, progress = _playable(_read(puzzle))
        self._round = 0
        super().__init__(playable.kind, _game=self._next_round(playable, progress))
        self._follow()

    @property
    def puzzle(self) -> Playable:
        return self._puzzle

    @property
    def seconds(self) -> float:
        """The time on the clock at the last move."""
        return self._progress.seconds

    @property
    def hints(self) -> int:
        """How many hints the player has asked for."""
        return self._progress.hints

    def load(self, puzzle: Source) -> None:
        """Play another puzzle, of any kind, in this widget."""
        self._open(_read(puzzle))

    def play(self, *move: Any) -> bool:
        """Make a move, and say whether the rules accepted it.

        A word search takes a first and a last cell, or a placement; bent paths take the
        cells; Sudoku a cell and a digit; a ladder the next word.
        """
        with self._lock:
            request = self._puzzle.read_move(*move)
            after = self._progress.then(request).standing(self._puzzle)
            return self._request(request, self._in_play and after != self._standing)

    def undo(self) -> bool:
        return self._request({"type": "undo"}, bool(self._progress.turns()[0]))

    def redo(self) -> bool:
        return self._request({"type": "redo"}, bool(self._progress.turns()[1]))

    def hint(self) -> None:
        """Show the next hint in the widget."""
        self._request({"type": "hint"}, self._in_play)

    def give_up(self) -> None:
        """Show the answer."""
        self._request({"type": "give-up"}, self._in_play)

    def restart(self) -> None:
        self._request({"type": "restart"}, True)

    def save(self, path: str | os.PathLike[str], **options: Any) -> Path:
        """Save the puzzle by suffix. A .json or .html file keeps the progress too."""
        if saving.check_target(path).suffix.lower() in (".json", ".html"):
            options["progress"] = self._progress.to_data()
        return saving.save(self._puzzle, path, **options)

    def __repr__(self) -> str:
        return f"<Game of {self._puzzle!r}{', solved' if self.solved else ''}>"

    @property
    def _in_play(self) -> bool:
        return not (self.solved or self.gave_up)

    def _next_round(self, puzzle: Playable, progress: Progress) -> str:
        data = game_data(puzzle, progress.to_data())
        self._puzzle, self._opening = puzzle, progress
        self._round += 1
        self._asked = 0
        own = {"round": self._round, "kind": puzzle.kind, "file": envelope(puzzle)}
        return compact_json(data | own | {"fileName": self._file_name(".json")})

    def _open(self, saved: Saved) -> None:
        puzzle, progress = _playable(saved)
        with self._lock, self.hold_sync():
            self._game = self._next_round(puzzle, progress)
            index = f'loadScript("{puzzle.kind}/index")'
            self._esm = f"{bundle_source(puzzle.kind)}export default {index}.default;"
            self._follow()

    def _request(self, move: Move, allowed: bool) -> bool:
        if allowed:
            with self._lock:
                self._asked += 1
                request = {"round": self._round, "number": self._asked, "move": move}
                self._requests = [*self._unhandled(), request]
                self._follow()
        return allowed

    def _unhandled(self) -> list[Record]:
        handled = self._log["handled"] if self._log.get("round") == self._round else 0
        return [r for r in self._requests if r["round"] == self._round and r["number"] > handled]

    @traitlets.observe("_log")
    def _follow(self, _: object = None) -> None:
        """Read the browser's log, and count Python's requests as made: it may have no view."""
        with self._lock:
            logged = self._log.get("round") == self._round
            progress = Progress.from_data(self._log) if logged else self._opening
            for request in self._unhandled():
                progress = progress.then(request["move"])
            self._progress, self._standing = progress, progress.standing(self._puzzle)
            self.set_trait("found", self._standing.found)
            self.set_trait("gave_up", progress.gave_up)
            self.set_trait("solved", self._standing.solved)

    def _picture(self) -> Sheet:
        return self._puzzle.sheet(solution=True) if self.gave_up else self._standing.sheet

    def _file_name(self, suffix: str) -> str:
        return disk.file_name(self._puzzle.sheet().title or self._puzzle.kind, suffix)

    def _answer(self, request: Record, upload: bytes) -> Record:
        if request["op"] == "open":
            self._open(loading.load_bytes(upload, required(request, "name", str)))
            return {}
        if request["op"] == "download":
            suffix = required(request, "suffix", str)
            return {"file": self._file_name(suffix), "content": saving.export(self._puzzle, suffix)}
        return super()._answer(request, upload)


def _read(source: Source) -> Saved:
    if isinstance(source, str | os.PathLike):
        return loading.load_bytes(disk.read_file(source), Path(source).name)
    return Saved(source)


def _playable(saved: Saved) -> tuple[Playable, Progress]:
    puzzle = saved.document.finished() if isinstance(saved.document, Draft) else saved.document
    if not isinstance(puzzle, Playable):
        raise PuzzleError(
            f"A game needs a puzzle or the path of one, not {quoted(puzzle)}. "
            "Pass ws.generate(words), or editor.puzzle."
        )
    progress = Progress.from_data(saved.progress or {})
    progress.check(puzzle)
    return puzzle, progress
