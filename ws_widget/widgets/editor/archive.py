"""Earlier versions of a design, and the record of its cells, kept beside its file if it has one."""

from __future__ import annotations

import hashlib
import json
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ws_widget import loading
from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record
from ws_widget.files import disk
from ws_widget.files.native import write_json

MOST_VERSIONS = 100


class Version(NamedTuple):
    """`key` finds its draft, and `time` is in seconds since 1970."""

    key: str
    reason: str
    time: float


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


class Archive:
    """For zoo.json, the folder .zoo.json.history holds each draft as an ordinary saved puzzle.

    Whatever cannot be written there is still kept in memory.
    """

    def __init__(self, path: Path | None) -> None:
        self._folder: Path | None = None
        self._unwritten: dict[str, bytes] = {}
        self.versions: list[Version] = []
        if path:
            self.keep_beside(path)

    def keep_beside(self, path: Path) -> None:
        """Join what is in memory to what the file's folder holds."""
        self._folder, own = path.with_name(f".{path.name}.history"), self.versions
        with suppress(TypeError):
            self.versions = [*own, *(Version(**line) for line in self.read_log("versions"))]
        for key in list(self._unwritten):
            self._put(self._unwritten.pop(key))
        if own:
            self._write_versions()

    def put(self, draft: Document) -> str:
        return self._put(write_json(draft))

    def _put(self, content: bytes) -> str:
        key = digest(content)
        if not self._write(f"{key}.json", content):
            self._unwritten[key] = content
        return key

    def get(self, key: str) -> Document:
        content = self._unwritten.get(key)
        if content is None and self._folder and key.isalnum():
            content = disk.read_file(self._folder / f"{key}.json")
        if content is None:
            raise PuzzleError("That version is no longer kept.")
        return loading.load_bytes(content, "That version").document

    def keep(self, draft: Document, reason: str) -> None:
        """Put `draft` first in the list of versions."""
        key = self.put(draft)
        others = [version for version in self.versions if version.key != key]
        self.versions = [Version(key, reason, time.time()), *others][:MOST_VERSIONS]
        self._write_versions()

    def _write_versions(self) -> None:
        self.write_log("versions", (version._asdict() for version in self.versions))

    def prune(self, needed: set[str]) -> None:
        """Forget the drafts that are neither versions nor `needed`."""
        needed = needed | {version.key for version in self.versions}
        self._unwritten = {key: self._unwritten[key] for key in self._unwritten.keys() & needed}
        with suppress(OSError):
            for file in self._folder.glob(f"{'[0-9a-f]' * 16}.json") if self._folder else ():
                if file.stem not in needed:
                    file.unlink()

    def read_log(self, name: str) -> list[Record]:
        """A record from each line, up to the first that is damaged."""
        records: list[Record] = []
        with suppress(PuzzleError, ValueError):
            content = disk.read_file(self._folder / f"{name}.jsonl") if self._folder else b""
            records.extend(map(json.loads, content.splitlines()))
        return records

    def write_log(self, name: str, records: Iterable[Record]) -> None:
        if self._folder:
            self._write(f"{name}.jsonl", "".join(f"{json.dumps(r)}\n" for r in records).encode())

    def append_log(self, name: str, record: Record) -> None:
        if self._folder:
            with suppress(OSError), (self._folder / f"{name}.jsonl").open("a") as log:
                log.write(f"{json.dumps(record)}\n")

    def _write(self, name: str, content: bytes) -> bool:
        if not self._folder:
            return False
        try:
            self._folder.mkdir(exist_ok=True)
            disk.write_atomic(self._folder / name, content)
        except (OSError, PuzzleError):
            return False
        return True
