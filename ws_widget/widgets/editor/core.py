"""The editor's state, and the one path by which it changes and reaches the browser."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

import traitlets

from ws_widget.core.errors import GaveUp, PuzzleError, plural, warn
from ws_widget.core.grid import DIRECTION_PRESETS, row_strings
from ws_widget.core.scene import Sheet
from ws_widget.files import disk
from ws_widget.files.native import envelope
from ws_widget.printing.html import compact_json
from ws_widget.widgets.base import BundledWidget
from ws_widget.widgets.editor.autosave import Autosave
from ws_widget.widgets.editor.job import Job
from ws_widget.wordsearch import edits, shapes
from ws_widget.wordsearch.edits import Edit
from ws_widget.wordsearch.history import History
from ws_widget.wordsearch.puzzle import Draft

# Jupyter drops a flood of messages, the last included. A loop in a cell may send this many
# snapshots at once and then so many a second; the browser asks for whatever was held back.
_BURST, _PER_SECOND = 30, 10

# The traits that a cell may assign: the draft's field, and the edit that assigning makes.
_ASSIGNABLE: dict[str, tuple[str, Callable[[Draft, Any], Edit]]] = {
    "columns": ("columns", lambda draft, value: edits.resize(draft, value, None)),
    "rows": ("rows", lambda draft, value: edits.resize(draft, None, value)),
    "light": ("message", edits.set_light),
    "title": ("title", lambda draft, value: edits.configure(draft, {"title": value})),
    "author": ("author", lambda draft, value: edits.configure(draft, {"author": value})),
}


class EditorCore(BundledWidget):
    # Any, so that a wrong value meets the engine's own error and not a TraitError.
    columns = traitlets.Any()
    rows = traitlets.Any()
    light = traitlets.Any()
    title = traitlets.Any()
    author = traitlets.Any()
    selected = traitlets.Any().tag(sync=True)
    draft = traitlets.Instance(Draft, read_only=True)
    free_count = traitlets.Int(read_only=True)

    # Python alone writes these. The snapshot is JSON text, which syncs far faster than dicts.
    _snapshot = traitlets.Unicode().tag(sync=True)
    _behind = traitlets.Bool(False).tag(sync=True)
    _progress: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, draft: Draft, autosave: Autosave | None) -> None:
        self._history = History(draft)
        self._autosave, self._save_fault = autosave, ""
        self._job: Job | None = None
        self._attempt: Draft | None = None
        self._revision = self._resized_at = self._saved_revision = 0
        self._allowance, self._allowance_at = float(_BURST), time.monotonic()
        self._notice = {"text": "", "tone": "plain"}
        self._unpublished = self._answering = False
        self.set_trait("draft", self._history.draft)
        super().__init__("editor", _snapshot=self._take_snapshot())
        self._changed("")

    @traitlets.validate(*_ASSIGNABLE)
    def _check_assignment(self, proposal: Any) -> Any:
        field, edit = _ASSIGNABLE[proposal["trait"].name]
        now = getattr(self._history.draft, field)
        if proposal["value"] is now:
            return now
        return getattr(edit(self._history.draft, proposal["value"]).draft, field)

    @traitlets.observe(*_ASSIGNABLE)
    def _commit_assignment(self, change: Any) -> None:
        field, edit = _ASSIGNABLE[change["name"]]
        if change["new"] != getattr(self._history.draft, field):
            self._apply(edit, change["new"])

    @traitlets.validate("selected")
    def _check_selected(self, proposal: Any) -> str | None:
        word = proposal["value"]
        return None if word is None else edits.entry_for(self._history.draft, word).word

    def _apply(self, edit: Callable[..., Edit], *arguments: Any, burst: object = None) -> None:
        """Cell calls and clicks both come through here. An edit that raises changes nothing."""
        with self._lock:
            result = edit(self._history.draft, *arguments)
            text = " ".join(filter(None, [result.done, *result.warnings]))
            tone = "bad" if result.warnings else "good"
            if self._history.commit(result.draft, burst):
                self._changed(text, tone)
            else:
                self._say(text, tone)
        if not self._answering:
            for warning in result.warnings:
                warn(warning)

    def _travel(self, step: Callable[[], bool], done: str) -> bool:
        with self._lock:
            if moved := step():
                self._changed(done)
            return moved

    def _changed(self, text: str, tone: str = "plain") -> None:
        before, draft = self.draft, self._history.draft
        if self._job:
            self._end_job()
            text = f"Stopped generating. {text}"
        self._revision += 1
        self._attempt = None
        if (draft.columns, draft.rows) != (before.columns, before.rows):
            self._resized_at = self._revision
        if not self._answering:
            self._save()
        if self.selected not in draft.entry_of:
            self.selected = None
        self._say(text, tone)
        # An observer may edit again, so each trait reads the draft that is current by then.
        for name, (field, _) in _ASSIGNABLE.items():
            setattr(self, name, getattr(self._history.draft, field))
        self.set_trait("free_count", self._history.draft.free_count)
        self.set_trait("draft", self._history.draft)

    def _save(self) -> None:
        if self._autosave and self._saved_revision != self._revision:
            self._saved_revision = self._revision
            before, self._save_fault = self._save_fault, self._autosave.write(self._history.draft)
            if self._save_fault and not before and not self._answering:
                warn(self._save_fault)

    def _say(self, text: str, tone: str = "plain") -> None:
        self._notice = {"text": text, "tone": tone if text else "plain"}
        self._unpublished = True
        if self._answering:
            return
        now = time.monotonic()
        self._allowance = min(_BURST, self._allowance + (now - self._allowance_at) * _PER_SECOND)
        self._allowance_at = now
        if self._allowance >= 1:
            self._allowance -= 1
            self._publish()
        else:
            self._behind = True

    def _publish(self) -> None:
        if self._unpublished:
            self._unpublished = False
            with self.hold_sync():
                self._snapshot, self._behind = self._take_snapshot(), False

    def _take_snapshot(self) -> str:
        """What js/editor/snapshot.ts reads. `file` lets the browser save with no kernel."""
        draft = self._history.draft
        return compact_json(
            {
                "revision": self._revision,
                "file": envelope(draft),
                "fileName": self._file_name(".json"),
                "rows": row_strings(draft.grid),
                "tiles": [" ".join(entry.tiles) for entry in draft.entries],
                "free": draft.free_count,
                "lightLetters": len(draft.light_tiles),
                "lightFits": draft.light_fits,
                "unfinished": draft.unfinished(),
                "canUndo": bool(self._history.past),
                "canRedo": bool(self._history.future),
                "hasAttempt": self._attempt is not None,
                "notice": self._notice,
                "savedTo": self._autosave and self._autosave.path.name,
                "saveFault": self._save_fault,
                "shapes": list(shapes.SHAPES),
                "presets": DIRECTION_PRESETS,
            }
        )

    def _start_job(self, seed: int | None, time_limit: float, fit: bool, in_cell: bool) -> Job:
        with self._lock:
            self._job = job = Job(self._history.draft, seed, time_limit, fit, in_cell)
            self._progress = job.to_data()
            return job

    def _work(self) -> None:
        """One slice of the job. Only a finished puzzle replaces the draft."""
        with self._lock:
            if not (job := self._job):
                return
            try:
                puzzle = job.advance()
            except BaseException as error:
                self._end_job()
                self._attempt = error.draft if isinstance(error, GaveUp) else None
                failed = isinstance(error, PuzzleError)
                self._say(str(error) if failed else "Stopped generating.", "bad")
                raise
            if puzzle is None:
                self._progress = job.to_data()
                return
            self._end_job()
            done = f"Set {plural(len(puzzle.entries), 'word')} at density {puzzle.density:.2f}."
            self._apply(lambda _: Edit(puzzle, done))

    def _end_job(self) -> None:
        self._job, self._progress = None, {}

    def _file_name(self, suffix: str, ending: str = "") -> str:
        return disk.file_name((self._history.draft.title or "word search") + ending, suffix)

    def _picture(self) -> Sheet:
        return self._history.draft.sheet(solution=True)
