"""The editor as the browser sees it: one snapshot, and requests. See js/editor/store.ts."""

from __future__ import annotations

import base64
import json
import os
import time
from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import traitlets

from ws_widget import kinds, loading
from ws_widget.core import editing
from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, warn, whole_number
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.core.words import WordList
from ws_widget.files import disk, lists, saving
from ws_widget.files.native import envelope
from ws_widget.files.saving import Saveable
from ws_widget.files.wordlist import words_from_text
from ws_widget.printing.html import compact_json, game_data
from ws_widget.widgets.base import BundledWidget, Download, collected_warnings, request
from ws_widget.widgets.editor.archive import digest
from ws_widget.widgets.editor.job import Job, propose
from ws_widget.widgets.editor.reruns import Reruns
from ws_widget.widgets.editor.workspace import Workspace, draft_of, tools_for

ASSIGNABLE = ("columns", "rows", "light", "title", "author")

# Jupyter drops a flood of messages, the last included. A loop in a cell may send this many
# snapshots at once and then so many a second; the browser asks for whatever was held back.
_BURST, _PER_SECOND = 30, 10
_MOST_LAYOUTS = 6
_MOST_NOTES = 5
# The next edit waits for at most one slice.
_ANALYSIS_SLICE_SECONDS = 0.01
# The arguments that name cells, which mean something else once the grid has another size.
_CELL_ARGUMENTS = {"start", "cell", "cells", "path"}


def name_for(identity: object) -> str:
    """By which the browser knows an editor's file or cell again after a restart."""
    return digest(ascii(identity).encode() if identity else os.urandom(8))


class BrowserEditor(BundledWidget):
    _kind_parts = ("game", "editor")

    # Any, so that a wrong value meets the engine's own error and not a TraitError.
    columns = traitlets.Any()
    rows = traitlets.Any()
    light = traitlets.Any()
    title = traitlets.Any()
    author = traitlets.Any()
    selected = traitlets.Any()
    draft = traitlets.Any(read_only=True)
    free_count = traitlets.Any(read_only=True)

    # The snapshot is JSON text, which syncs far faster than dicts.
    _snapshot = traitlets.Unicode().tag(sync=True)
    _behind = traitlets.Bool(False).tag(sync=True)
    _progress: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, workspace: Workspace, identity: object) -> None:
        self._space, self._reruns = workspace, Reruns(workspace)
        self._name = name_for(identity)
        self._allowance, self._allowance_at = float(_BURST), time.monotonic()
        self._unpublished = self._answering = False
        self._frame: object = None
        self._reframed_at = self._generated_at = 0
        self._burst_options: Record = {}
        self._renamed: dict[str, tuple[str, int]] = {}
        self._analyses: dict[str, tuple[object, Job]] = {}
        super().__init__("editor", _snapshot=self._take_snapshot())
        self._update_traits()
        workspace.on_change = self._report_change

    def _report_change(self) -> None:
        space, self._unpublished = self._space, True
        if not self._answering:
            before = space.save_fault
            space.save()
            if space.save_fault and not before:
                warn(space.save_fault)
            self._publish_unless_flooded()
        self._update_traits()

    def _update_traits(self) -> None:
        """An observer may edit again, so each trait reads the draft that is current by then."""
        space = self._space
        self._progress = space.job.to_data() if space.job else {}
        self.set_trait("selected", space.selected)
        for name in (*ASSIGNABLE, "free_count"):
            attribute = space.tools.traits.get(name, name if name in ("title", "author") else "")
            self.set_trait(name, getattr(space.draft, attribute, None))
        frame = space.draft.kind, self.columns, self.rows
        if frame != self._frame:
            self._frame, self._reframed_at = frame, space.revision
        self.set_trait("draft", space.draft)

    def _publish_unless_flooded(self) -> None:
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
        """`file` lets the browser save with no kernel."""
        space = self._space
        return compact_json(
            {
                "name": self._name,
                "revision": space.revision,
                "kind": space.draft.kind,
                "kinds": {kind.name: kind.noun for kind in kinds.every() if kind.tools},
                "file": envelope(space.draft),
                "fileName": self._file_name(".json"),
                "view": space.tools.view(space.draft),
                "selected": space.selected,
                "unfinished": self._missing(),
                "canUndo": bool(space.history.past),
                "canRedo": bool(space.history.future),
                "offers": [label for label, _ in space.offers],
                "notice": space.notice,
                "savedTo": space.path and space.path.name,
                "saveFault": space.save_fault,
                "isUnsaved": bool(space.hand_edits and (space.save_fault or not space.path)),
            }
        )

    def _missing(self) -> str:
        try:
            self._space.tools.finished(self._space.draft)
        except PuzzleError as error:
            return str(error).removeprefix("The puzzle is not finished. ")
        return ""

    def _check_ready(self, purpose: str) -> None:
        if missing := self._missing():
            raise PuzzleError(f"Not ready to {purpose}. {missing}")

    def _picture(self) -> Sheet:
        return self._space.draft.sheet(solution=True)

    def _file_name(self, suffix: str, ending: str = "") -> str:
        draft = self._space.draft
        return disk.file_name(
            (getattr(draft, "title", "") or kinds.get(draft.kind).noun) + ending, suffix
        )

    def _for_suffix(self, suffix: str) -> Saveable:
        """The finished puzzle where there is one; but JSON keeps the design, locks and all."""
        if suffix.lower() != ".json":
            with suppress(PuzzleError):
                puzzle: Any = self._space.tools.finished(self._space.draft)
                return puzzle  # type: ignore[no-any-return]
        return self._space.draft

    def _start_job(self, job: Job) -> Job:
        with self._lock:
            self._space.stop_job()
            self._space.job, self._space.offers = job, []
            self._space.say("")
            return job

    def _advance(self) -> Any:
        """Run one slice of the job, and return its result if that ends it."""
        with self._lock:
            space = self._space
            if not (job := space.job):
                return None
            try:
                result = job.advance()
            except BaseException as error:
                space.stop_job()
                text = str(error) if isinstance(error, PuzzleError) else "Stopped generating."
                space.say(text, "bad")
                raise
            space.job = job if result is None else None
            self._progress = job.to_data() if result is None else {}
            return result

    def _answer(self, request: Record, upload: bytes) -> Record:
        self._answering = True
        try:
            with self._reruns.by_hand():
                return super()._answer(request, upload) | {"revision": self._space.revision}
        finally:
            self._answering = False

    def _answered(self) -> None:
        # The snapshot goes first, since saving a large design takes as long as editing it.
        self._publish()
        before = self._space.save_fault
        self._space.save()
        self._unpublished |= before != self._space.save_fault
        self._publish()

    @request
    def _on_sync(self) -> None:
        """Nothing: the snapshot that was held back goes out after any request."""

    @request
    def _on_picture(self) -> None:
        if self._fallback.shown:
            self._fallback.update(self._encoded_picture())

    @request
    def _on_select(self, name: str | None) -> None:
        self._space.selected = None
        with suppress(PuzzleError):
            self._space.select(name)
        self._update_traits()

    @request
    def _on_edit(
        self,
        name: str,
        arguments: Record,
        revision: int | None = None,
        burst: str | None = None,
        file: str | None = None,
        upload: bytes = b"",
    ) -> None:
        """`revision` is the one that the user saw, and `file` the argument that is the upload."""
        space = self._space
        seen = space.revision if revision is None else revision
        if seen < self._reframed_at and not _CELL_ARGUMENTS.isdisjoint(arguments):
            raise PuzzleError("The grid was resized before that click arrived. Click again.")
        while (new := self._renamed.get(arguments.get("word", ""))) and seen < new[1]:
            arguments, seen = arguments | {"word": new[0]}, new[1]
        arguments = arguments | ({file: upload} if file else {})
        if name == "add_words" and isinstance(text := arguments.get("words"), str):
            self._add_words(words_from_text(text))
            return
        if name == "configure":
            self._configure(arguments, burst)
            return
        edit = editing.call(space.tools.edit(name), space.draft, arguments)
        space.commit(edit, burst)
        self._renamed |= {old: (new, space.revision) for old, new in edit.renamed.items()}

    def _configure(self, options: Record, burst: str | None) -> None:
        """A burst is one change, so a size that goes down and up again lifts no word."""
        space, draft = self._space, self._space.draft
        if space.history.continues(burst):
            draft, options = space.history.past[-1], self._burst_options | options
        edit = space.tools.configure(draft, **options)
        self._reruns.is_stale |= space.tools.layout(edit.draft) != space.tools.layout(space.draft)
        space.commit(edit, burst)
        self._burst_options = options if space.history.continues(burst) else self._burst_options

    def _add_words(self, words: WordList) -> None:
        notes = words.notes[:_MOST_NOTES]
        if not words:
            raise PuzzleError(" ".join(["There are no words in that.", *notes]))
        if len(words.notes) > _MOST_NOTES:
            notes.append(f"And {len(words.notes) - _MOST_NOTES:,} more notes.")
        edit = self._space.tools.edit("add_words")(self._space.draft, words)
        self._space.commit(replace(edit, warnings=(*notes, *edit.warnings)))

    @request
    def _on_analyse(self, name: str, arguments: Record) -> Record:
        """A slow analysis answers None until it has been asked often enough to finish."""
        space = self._space
        question = space.revision, arguments
        asked, job = self._analyses.pop(name, (None, None))
        if not job or asked != question:
            answer = editing.call(editing.named(space.tools.analyses, name), space.draft, arguments)
            if not isinstance(answer, Generator):
                return {"answer": answer}
            job = Job(answer, in_cell=False)
        if (answer := job.advance(_ANALYSIS_SLICE_SECONDS)) is None:
            self._analyses[name] = question, job
        return {"answer": answer}

    @request
    def _on_step(self, back: bool) -> None:
        self._reruns.is_stale = True
        self._space.step(back)

    @request
    def _on_new_draft(self, kind: str) -> None:
        done = f"Started a new {kinds.get(kind).noun}. Undo brings back what was here."
        self._space.commit(Edit(tools_for(kind).new(), done), keep="Before New")

    @request
    def _on_open(self, name: str, upload: bytes) -> None:
        draft = draft_of(loading.load_bytes(upload, name).document)
        self._space.commit(Edit(draft, f"Opened {name}."), keep=f"Before {name} was opened")

    @request
    def _on_drop(self, name: str, upload: bytes) -> Record | None:
        """A file that holds a whole puzzle is opened; any other is a list, if the kind has one."""
        if any(edit.__name__ == "add_words" for edit in self._space.tools.edits):
            try:
                with collected_warnings():
                    draft = draft_of(loading.load_bytes(upload, name).document)
                    tools_for(draft.kind).finished(draft)
            except PuzzleError:
                return self._on_import(name, {}, upload)
        self._on_open(name, upload)
        return None

    @request
    def _on_import(self, name: str, options: Record, upload: bytes) -> Record | None:
        """A list that reads two ways comes back as a preview, to choose from."""
        try:
            self._add_words(lists.words_from_bytes(upload, name, **options))
        except lists.Ambiguous as error:
            return {"preview": error.preview}
        return None

    @request
    def _on_preview_import(self, name: str, options: Record, upload: bytes) -> Record:
        return {"preview": lists.preview(upload, name, **options)}

    @request
    def _on_generate(self, count: int, seed: int | None, time_limit: float) -> None:
        space, count = self._space, whole_number("count", count, 1, _MOST_LAYOUTS)
        steps = propose(space.tools, space.draft, count, seed, time_limit=time_limit)
        self._start_job(Job(steps, in_cell=False))

    @request
    def _on_work(self) -> Record:
        space = self._space
        if space.job and not space.job.in_cell and (found := self._advance()):
            if len(found.edits) == 1:
                self._take(found.edits[0])
            elif found.edits:
                space.offers = [("", edit) for edit in found.edits]
                space.say("Pick one, or close these to keep the puzzle as it is.")
            else:
                space.offers = list(found.remedies.items())
                space.say(found.cause, "bad")
        return {"more": bool(space.job and not space.job.in_cell)}

    @request
    def _on_cancel(self) -> None:
        space = self._space
        if space.job or space.offers:
            space.stop_job()
            space.offers = []
            space.say("Cancelled. The puzzle is as it was.")

    @request
    def _on_layouts(self) -> Record:
        edits = [edit for label, edit in self._space.offers if not label]
        return {"layouts": [_thumbnail(edit.draft) for edit in edits]}

    @request
    def _on_take(self, index: int) -> None:
        if index >= len(self._space.offers):
            raise PuzzleError("The puzzle has changed since. Press Generate again.")
        self._take(self._space.offers[index][1])

    def _take(self, edit: Edit[Any]) -> None:
        is_handmade = self._space.revision != self._generated_at
        self._space.commit(edit, keep="Before Generate" if is_handmade else "")
        self._generated_at = self._space.revision

    @request
    def _on_versions(self) -> Record:
        return {"versions": [version._asdict() for version in self._space.versions()]}

    @request
    def _on_version(self, key: str) -> Record:
        return _thumbnail(draft_of(self._space.archive.get(key)))

    @request
    def _on_restore(self, key: str) -> None:
        self._space.restore(key)

    @request
    def _on_recover(self, upload: bytes) -> None:
        """The last state of this editor in a kernel that was lost, with the edits that waited."""
        space, seen = self._space, json.dumps(json.loads(upload) | {"waiting": []}).encode()
        seen_draft, draft = (
            draft_of(loading.load_bytes(content, "Your unsaved work").document)
            for content in (seen, upload)
        )
        if draft == space.draft:
            return
        if seen_draft == space.draft:
            space.commit(Edit(draft, "Made the edits that were waiting when the kernel stopped."))
        else:
            space.archive.keep(draft, "Before the kernel stopped")
            space.say("Your work from before the kernel stopped is under Earlier versions.", "hint")

    @request
    def _on_play(self) -> Record:
        return {"game": game_data(self._space.tools.finished(self._space.draft))}

    @request
    def _on_pages(self, options: Record) -> Record:
        from ws_widget.printing.sheets import page_images

        self._check_ready("print")
        images = page_images(self._for_suffix(".pdf"), format="svg", **options)
        return {"pages": [base64.b64encode(image).decode() for image in images]}

    @request
    def _on_faults(self) -> None:
        for fault in self._for_suffix(".pdf").faults():
            warn(fault)

    @request
    def _on_download(self, suffix: str, options: Record) -> Download:
        if suffix not in (".txt", ".ipuz"):
            self._check_ready(f"download as {suffix}")
        content = saving.export(self._for_suffix(suffix), suffix, **options)
        is_key = options.get("solution") and suffix in (".png", ".svg")
        return Download(self._file_name(suffix, " solution" if is_key else ""), content)


def _thumbnail(draft: Saveable) -> Record:
    sheet = draft.sheet(solution=True)
    figures = list(tools_for(draft.kind).figures(draft))
    return {"scene": sheet.scene.to_data(), "title": sheet.title, "figures": figures}
