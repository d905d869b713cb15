"""The file behind `Editor(path=...)`."""

from __future__ import annotations

import os
from pathlib import Path

from ws_widget import loading
from ws_widget.core.errors import PuzzleError
from ws_widget.files import disk
from ws_widget.files.disk import to_path
from ws_widget.files.native import write_json
from ws_widget.wordsearch.puzzle import Draft


def word_search(document: object) -> Draft:
    if not isinstance(document, Draft):
        raise PuzzleError(
            f"The editor opens word searches, not {document!r:.40}. "
            "To start a new one, write Editor(columns=12, rows=12, words=[...])."
        )
    return document


class Autosave:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path: Path = to_path(path).absolute()
        if self.path.suffix.lower() != ".json":
            raise PuzzleError(
                f"path must end in .json, the one format that loses nothing, not {self.path.name}."
            )
        self._known = self._on_disk()

    def read(self) -> Draft | None:
        """The saved draft. A damaged file raises, and so is never overwritten."""
        if not self._known:
            return None
        return word_search(loading.load_bytes(self._known, self.path.name).document)

    def write(self, draft: Draft) -> str:
        """Save `draft`; or leave the file as it is, and say why."""
        content = write_json(draft)
        try:
            if self._on_disk() not in (b"", self._known, content):
                return (
                    f"Not saved: something else has changed {self.path.name}. Run the cell again "
                    "to open that version, or download this one."
                )
            disk.write_atomic(self.path, content)
        except PuzzleError as error:
            return f"Not saved: {error}"
        self._known = content
        return ""

    def _on_disk(self) -> bytes:
        return disk.read_file(self.path) if os.path.exists(self.path) else b""  # noqa: PTH110
