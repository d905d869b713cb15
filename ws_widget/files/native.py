"""The project's own JSON: one versioned envelope for every kind of puzzle."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record, convert

FORMAT = "ws_widget"
VERSION = 2


class Saved(NamedTuple):
    """A file's puzzle and, where a game was saved, the player's progress."""

    document: Document
    progress: Record | None = None


@dataclass
class Envelope:
    """`waiting` are edits that the browser made while Python was away."""

    kind: str
    puzzle: Record
    progress: Record | None = None
    waiting: list[Record] = field(default_factory=list)


def envelope(document: Document, progress: Record | None = None) -> Record:
    head = {"format": FORMAT, "version": VERSION, "kind": document.kind}
    return head | {"puzzle": document.to_data()} | ({"progress": progress} if progress else {})


def write_json(document: Document, progress: Record | None = None) -> bytes:
    return (json.dumps(envelope(document, progress), ensure_ascii=False, indent=1) + "\n").encode()


def read_envelope(data: object) -> Envelope:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise PuzzleError(f'This JSON was not saved by ws_widget: it has no "format": "{FORMAT}".')
    version = convert(data.get("version"), int, "version")
    if version > VERSION:
        raise PuzzleError(
            f"This file has format version {version}, from a later ws_widget; this one reads "
            f"up to version {VERSION}. Upgrade ws_widget to open it."
        )
    if version < 1:
        raise PuzzleError(f"There is no format version {version}; the file is damaged.")
    return convert(data, Envelope)
