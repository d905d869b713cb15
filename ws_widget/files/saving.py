"""A puzzle as a file, in the format that its suffix names."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted, warn
from ws_widget.core.puzzle import Document, Playable
from ws_widget.core.scene import Sheet
from ws_widget.files.disk import (
    PathLike,
    check_writable,
    write_atomic,
)
from ws_widget.files.native import write_json
from ws_widget.printing.pictured import Pictured

SUFFIXES = (".txt", ".json", ".ipuz", ".svg", ".png", ".pdf", ".html")


class Saveable(Document, Pictured):
    """The base of every kind's values: a document that saves and draws itself."""

    def save(self, path: PathLike, **options: Any) -> Path:
        """Write it in the format of the suffix: .txt .json .ipuz .svg .png .pdf .html."""
        return save(self, path, **options)

    def preview(self) -> Sheet:
        return self.sheet()


def save(document: Document, path: PathLike, **options: Any) -> Path:
    """Write `document` in the format of the suffix, replacing the file atomically."""
    target = check_target(path)
    data, dropped = _render(document, target.suffix.lower(), options)
    write_atomic(target, data)
    _report_dropped(target.suffix.lower(), dropped)
    return target


def export(document: Document, suffix: str, **options: Any) -> bytes:
    """The bytes that `save` would write, with the same warning on what the format drops."""
    suffix = _known_suffix("." + suffix.lstrip("."))
    data, dropped = _render(document, suffix, options)
    _report_dropped(suffix, dropped)
    return data


def check_target(path: PathLike) -> Path:
    """Refuse a path that `save` would refuse, before the work of making what goes in it."""
    target = check_writable(path)
    _known_suffix(target.suffix)
    return target


def _known_suffix(suffix: str) -> str:
    if suffix.lower() not in SUFFIXES:
        fault = f"{quoted(suffix)} is not a known format" if suffix else "The name has no suffix"
        raise PuzzleError(f"{fault}. End the name with one of {', '.join(SUFFIXES)}.")
    return suffix.lower()


def _render(document: Document, suffix: str, options: dict[str, Any]) -> tuple[bytes, list[str]]:
    """A file's bytes, and the names of the things that its format cannot hold."""
    if suffix == ".pdf":
        from ws_widget.printing.pdf import to_pdf

        return to_pdf(document, **options), []
    if suffix == ".png":
        from ws_widget.printing.png import to_png

        return to_png(document, **options), []
    if suffix == ".svg":
        from ws_widget.printing.svg import to_svg

        return to_svg(document, **options).encode(), []
    progress = options.pop("progress", None)
    if options:
        raise PuzzleError(f"A {suffix} file has no option {listed(map(repr, options))}. Remove it.")
    if suffix == ".json":
        return write_json(document, progress), []
    if suffix == ".html":
        from ws_widget.printing.html import game_html

        if not isinstance(document, Playable):
            raise PuzzleError("Only a finished puzzle can be played. Finish it, or save as .json.")
        return game_html(document, progress).encode(), []
    if suffix == ".ipuz":
        text, dropped = document.to_ipuz()
    else:
        text, dropped = document.to_text()
    return text.encode(), [*dropped, *(["the player's progress"] if progress else [])]


def _report_dropped(suffix: str, dropped: Sequence[str]) -> None:
    if dropped:
        warn(f"A {suffix} file drops {listed(dropped, 12)}. Save as .json to keep everything.")
