"""What the browser may ask of the editor. js/editor/store.ts is the other side."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ws_widget import loading
from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import Cell
from ws_widget.core.records import Record
from ws_widget.core.words import WordList
from ws_widget.files import lists, saving
from ws_widget.files.wordlist import words_from_text
from ws_widget.widgets.base import collected_warnings
from ws_widget.widgets.editor.autosave import word_search
from ws_widget.widgets.editor.core import EditorCore
from ws_widget.wordsearch import edits, listing
from ws_widget.wordsearch.candidates import candidates, fitting, why_no_place
from ws_widget.wordsearch.edits import Edit
from ws_widget.wordsearch.puzzle import Draft

_MOST_FLAGGED = 200


def _add_list(draft: Draft, words: WordList) -> Edit:
    if not words:
        raise PuzzleError(" ".join(["There are no words in that.", *words.notes[:3]]))
    edit = listing.add_words(draft, words)
    more = [f"And {len(words.notes) - 5:,} more notes."] if len(words.notes) > 5 else []
    return edit._replace(warnings=(*words.notes[:5], *more, *edit.warnings))


def _add_and_place(draft: Draft, text: str, start: Cell, direction: str) -> Edit:
    return edits.place(listing.add_words(draft, [text]).draft, text, start, direction)


def _is_saved_puzzle(name: str, data: bytes) -> bool:
    try:
        with collected_warnings():
            document = loading.load_bytes(data, name).document
    except PuzzleError:
        return False
    return isinstance(document, Draft) and bool(document.placements)


# Each takes the draft and the request's "arguments".
_EDITS: dict[str, Callable[..., Edit]] = {
    "add": lambda draft, text: _add_list(draft, words_from_text(text)),
    "add-and-place": _add_and_place,
    "bonus": listing.set_bonus,
    "clear": edits.clear,
    "clue": listing.set_clue,
    "configure": edits.configure,
    "fill": edits.fill,
    "lift": edits.lift,
    "light": edits.set_light,
    "lock": edits.set_locked,
    "nudge": edits.nudge,
    "paint": edits.paint,
    "place": edits.place,
    "place-best": edits.place_best,
    "remove": listing.remove,
    "rename": listing.rename,
    "resize": edits.resize,
    "shape": edits.set_shape,
    "turn": edits.turn,
}
_BY_CELL = ("add-and-place", "paint", "place")


class EditorRequests(EditorCore):
    def _answer(self, request: Record, upload: bytes) -> Record:
        op, arguments = request["op"], request.get("arguments", [])
        if op in _BY_CELL and request["revision"] < self._resized_at:
            raise PuzzleError("The grid was resized before that click arrived. Click again.")
        self._answering = True
        try:
            if op in _EDITS:
                self._apply(_EDITS[op], *arguments, burst=request.get("burst"))
                return {"revision": self._revision}
            if handler := getattr(self, f"_on_{op.replace('-', '_')}_request", None):
                reply = handler(*arguments, *([upload] if request.get("upload") else []))
                return {"revision": self._revision, **(reply or {})}
        finally:
            self._answering = False
        return super()._answer(request, upload)

    def _answered(self) -> None:
        self._save()
        self._publish()

    def _on_sync_request(self) -> None:
        """Nothing: the snapshot that was held back goes out after any request."""

    def _on_picture_request(self) -> None:
        if self._still.shown:
            self._still.update(self._encoded_picture())

    def _on_select_request(self, word: str | None) -> None:
        self.selected = word if word in self.draft.entry_of else None

    def _on_undo_request(self) -> None:
        self._travel(self._history.undo, "Undone.")

    def _on_redo_request(self) -> None:
        self._travel(self._history.redo, "Redone.")

    def _on_generate_request(self, seed: int | None, time_limit: float, fit: bool) -> None:
        self._start_job(seed, time_limit, fit, in_cell=False)

    def _on_work_request(self) -> Record:
        if self._job and not self._job.in_cell:
            self._work()
        return {"more": bool(self._job and not self._job.in_cell)}

    def _on_cancel_request(self) -> None:
        if self._job:
            self._end_job()
            self._say("Cancelled. The grid is as it was.")

    def _on_take_attempt_request(self) -> None:
        if attempt := self._attempt:
            self._apply(lambda _: Edit(attempt, "This is the closest that the generator came."))

    def _on_import_request(self, name: str, options: dict[str, Any], data: bytes) -> None:
        self._apply(_add_list, lists.words_from_bytes(data, name, **options))

    def _on_drop_request(self, name: str, options: dict[str, Any], data: bytes) -> None:
        if _is_saved_puzzle(name, data):
            self._on_open_request(name, data)
        else:
            self._on_import_request(name, options, data)

    def _on_open_request(self, name: str, data: bytes) -> None:
        draft = word_search(loading.load_bytes(data, name).document)
        self._apply(lambda _: Edit(draft, f"Opened {name}."))

    def _on_shape_file_request(self, data: bytes) -> None:
        self._apply(edits.set_shape, data)

    def _on_download_request(self, suffix: str, solution: bool) -> Record:
        content = saving.export(self.draft, suffix, **({"solution": True} if solution else {}))
        return {
            "file": self._file_name(suffix, " solution" if solution else ""),
            "content": content,
        }

    def _on_offers_request(self, word: str, count: int) -> Record:
        """The first `count` places, and as a heat map the best crossings from each start."""
        draft = self.draft
        if word not in draft.entry_of:
            return {"total": 0, "places": [], "heat": "", "why": ""}
        offers = candidates(draft, word)
        heat = bytearray(b"." * draft.columns * draft.rows)
        for _, (row, column), _, _, crossings in reversed(offers):
            heat[row * draft.columns + column] = ord("0") + (crossings if crossings < 9 else 9)
        return {
            "total": len(offers),
            "places": [(word, o.start, o.direction, o.crossings) for o in offers[:count]],
            "heat": heat.decode(),
            "why": "" if offers else why_no_place(draft, word),
        }

    def _on_fits_request(self, start: Cell, end: Cell, count: int) -> Record:
        fits = fitting(self.draft, start, end)
        spell = self.draft.spelling.tiles
        places = [(t, c.start, c.direction, c.crossings, spell(t)) for t, c in fits[:count]]
        return {"total": len(fits), "places": places}

    def _on_report_request(self) -> Record:
        report = self.draft.report()
        rude = report.rude_places if self.draft.settings.censor else ()
        return {
            "lines": report.lines(),
            "repeated": report.repeated,
            "rude": len(rude),
            "flagged": [(p.start, p.end) for p in (*rude, *report.strays)[:_MOST_FLAGGED]],
        }
