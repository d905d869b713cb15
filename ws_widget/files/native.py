"""The project's own JSON: one versioned envelope for every kind of puzzle."""

from __future__ import annotations

import json
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record, optional, required

FORMAT = "ws_widget"
VERSION = 2


class Saved(NamedTuple):
    """A file's puzzle and, where a game was saved, the player's progress."""

    document: Document
    progress: Record | None = None


def envelope(document: Document, progress: Record | None = None) -> Record:
    head = {"format": FORMAT, "version": VERSION, "kind": document.kind}
    return head | {"puzzle": document.to_data()} | ({"progress": progress} if progress else {})


def write_json(document: Document, progress: Record | None = None) -> bytes:
    return (json.dumps(envelope(document, progress), ensure_ascii=False, indent=1) + "\n").encode()


def read_envelope(data: object) -> tuple[str, Record, Record | None]:
    """The kind, the puzzle's data and the player's progress."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise PuzzleError(f'This JSON was not saved by ws_widget: it has no "format": "{FORMAT}".')
    version = required(data, "version", int)
    if version > VERSION:
        raise PuzzleError(
            f"This file has format version {version}, from a later ws_widget; this one reads "
            f"up to version {VERSION}. Upgrade ws_widget to open it."
        )
    if version < 1:
        raise PuzzleError(f"There is no format version {version}; the file is damaged.")
    kind, puzzle = required(data, "kind", str), required(data, "puzzle", dict)
    return kind, puzzle, optional(data, "progress", dict)
