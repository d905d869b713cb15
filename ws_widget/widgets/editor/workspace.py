"""A design being edited, and the one path by which it changes. It knows nothing of Jupyter."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from ws_widget import kinds
from ws_widget.core.editing import Edit, Tools
from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record
from ws_widget.files.saving import Saveable
from ws_widget.widgets.editor.archive import Archive, Version
from ws_widget.widgets.editor.autosave import Autosave
from ws_widget.widgets.editor.history import History, without_caches
from ws_widget.widgets.editor.job import Job

# The latest hand work of each editor that has no file, newest last, with its time. An edited cell
# makes a new editor where cells have no ids, and that must still lead back to the work.
_WITHOUT_FILE: dict[object, tuple[Saveable, float]] = {}
_MOST_WITHOUT_FILE = 20


@cache
def _tools_in(module: str) -> Tools[Any]:
    tools: Tools[Any] = import_module(module).TOOLS
    return tools


def tools_for(name: str) -> Tools[Any]:
    kind = kinds.get(name)
    if kind.tools is None:
        raise PuzzleError(f"The editor has no tools for a {kind.noun}.")
    return _tools_in(kind.tools)


def draft_of(document: object) -> Saveable:
    if not isinstance(document, Document):
        raise PuzzleError(
            f"The editor opens puzzles, not {document!r:.40}. "
            "To start a new one, write Editor(words=[...])."
        )
    draft: Saveable = tools_for(document.kind).open(document)
    return draft


class Workspace:
    """`on_change` is called after every change and notice."""

    def __init__(self, draft: Saveable, autosave: Autosave | None) -> None:
        self.history = History(draft)
        self.autosave, self.save_fault = autosave, ""
        self.archive = Archive(self.path)
        self.revision, self._saved_revision = 1, 0
        self.hand_edits = 0
        self._identity = object()
        self.selected: str | None = None
        self.job: Job | None = None
        self.offers: list[tuple[str, Edit[Any]]] = []
        """Results of Generate to pick from, which have no label; or remedies, which have."""
        self.notice: Record = {"text": "", "tone": "plain", "number": 0}
        self.on_change: Callable[[], None] = lambda: None

    @property
    def draft(self) -> Saveable:
        return self.history.draft

    @property
    def tools(self) -> Tools[Any]:
        return tools_for(self.draft.kind)

    @property
    def path(self) -> Path | None:
        return self.autosave.path if self.autosave else None

    def commit(self, edit: Edit[Any], burst: object = None, keep: str = "") -> bool:
        """Make an edit's draft current. With `keep`, the reason, the old one stays as a version."""
        draft, before, warnings = draft_of(edit.draft), self.draft, edit.warnings
        if self.history.continues(burst) and self.history.past[-1].kind == draft.kind:
            own = self.tools.losses(before, draft)
            others = [warning for warning in warnings if warning not in own]
            all_told = self.tools.losses(self.history.past[-1], draft)
            warnings = tuple(dict.fromkeys([*all_told, *others]))
        elif keep and draft != before:
            self.keep(keep)
        changed = self.history.commit(draft, burst)
        self.selected = edit.select or edit.renamed.get(self.selected or "", self.selected)
        text = " ".join(filter(None, [edit.done, *warnings]))
        (self._changed if changed else self.say)(text, "bad" if warnings else "good")
        return changed

    def keep(self, reason: str) -> None:
        if self.draft != self.tools.open(self.tools.new()):
            self.archive.keep(self.draft, reason)

    def count_hand_edit(self) -> None:
        self.hand_edits += 1
        _WITHOUT_FILE.pop(self._identity, None)
        if not self.autosave:
            _WITHOUT_FILE[self._identity] = without_caches(self.draft), time.time()
        for identity in list(_WITHOUT_FILE)[:-_MOST_WITHOUT_FILE]:
            del _WITHOUT_FILE[identity]

    def versions(self) -> list[Version]:
        """Its own, and then the work of the other editors that have no file."""
        found = {version.key: version for version in self.archive.versions}
        for identity, (draft, when) in reversed(_WITHOUT_FILE.items()):
            if identity is not self._identity:
                key = self.archive.put(draft)
                found.setdefault(key, Version(key, "From another editor", when))
        return list(found.values())

    def save_to(self, autosave: Autosave) -> None:
        """Give a file to a design that had none."""
        self.autosave = autosave
        self.archive.keep_beside(autosave.path)
        _WITHOUT_FILE.pop(self._identity, None)

    def restore(self, key: str) -> None:
        edit = Edit(self.archive.get(key), "Brought back that version.")
        self.commit(edit, keep="Before an earlier version was brought back")

    def step(self, back: bool) -> bool:
        """Undo or redo."""
        if moved := self.history.step(back):
            self._changed("Undone." if back else "Redone.", "plain")
        return moved

    def select(self, name: str | None) -> None:
        if name is not None and not self.tools.select:
            raise PuzzleError(f"A {kinds.get(self.draft.kind).noun} has no words to select.")
        self.selected = name and self.tools.select and self.tools.select(self.draft, name)

    def say(self, text: str, tone: str = "plain") -> None:
        number = self.notice["number"] + 1
        self.notice = {"text": text, "tone": tone if text else "plain", "number": number}
        self.on_change()

    def save(self) -> None:
        if self.autosave and (self._saved_revision != self.revision or self.save_fault):
            self._saved_revision, self.save_fault = self.revision, self.autosave.write(self.draft)

    def stop_job(self) -> None:
        if self.job:
            self.job.close()
        self.job = None

    def _changed(self, text: str, tone: str) -> None:
        if self.job:
            self.stop_job()
            text = f"Stopped generating. {text}"
        self.revision += 1
        self.offers = []
        try:
            self.select(self.selected)
        except PuzzleError:
            self.selected = None
        self.say(text, tone)
