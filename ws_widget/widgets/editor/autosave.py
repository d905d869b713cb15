"""The file behind `Editor(path=...)`."""

from __future__ import annotations

import os
from pathlib import Path

from ws_widget import loading
from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.files import disk
from ws_widget.files.native import write_json


def real_path(path: disk.PathLike) -> Path:
    """One name for a file, however it is reached."""
    given = disk.to_path(path)
    if given.suffix.lower() != ".json":
        raise PuzzleError(
            f"path must end in .json, the one format that loses nothing, not {given.name}."
        )
    return Path(os.path.realpath(given))


class Autosave:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._known = b""

    @property
    def is_missing(self) -> bool:
        return not self._on_disk()

    @property
    def was_deleted(self) -> bool:
        return bool(self._known) and self.is_missing

    def read_if_changed(self) -> Document | None:
        """What something else has put in the file. A damaged one raises, and is never replaced."""
        content = self._on_disk()
        if content in (b"", self._known):
            return None
        document = loading.load_bytes(content, self.path.name).document
        self._known = content
        return document

    def write(self, draft: Document) -> str:
        """Save `draft`; or leave the file as it is, and say why."""
        content = write_json(draft)
        try:
            on_disk = self._on_disk()
            if on_disk not in (b"", self._known, content):
                return (
                    f"Not saved: something else has changed {self.path.name}. Run the cell again "
                    "to open that version; this one then stays under Earlier versions."
                )
            if on_disk != content:
                disk.write_atomic(self.path, content)
        except PuzzleError as error:
            return f"Not saved: {error}"
        self._known = content
        return ""

    def _on_disk(self) -> bytes:
        return disk.read_file(self.path) if os.path.exists(self.path) else b""  # noqa: PTH110
