"""A puzzle as a file, in the format that its suffix names."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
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
from ws_widget.printing.options import read_options
from ws_widget.printing.pictured import Pictured

SUFFIXES = (".txt", ".json", ".ipuz", ".svg", ".png", ".pdf", ".docx", ".html")
# By name, since they import Typst, python-docx or OpenSSL, which most programs never need.
_PRINTERS = {
    ".pdf": "ws_widget.printing.sheets:to_pdf",
    ".svg": "ws_widget.printing.sheets:to_svg",
    ".png": "ws_widget.printing.sheets:to_png",
    ".docx": "ws_widget.printing.docx:to_docx",
}
_GAME_PAGE = "ws_widget.printing.html:game_html"


class Saveable(Document, Pictured):
    """The base of every kind's values: a document that saves and draws itself."""

    def save(self, path: PathLike, **options: Any) -> Path:
        """Write it in the format of the suffix: .txt .json .ipuz .svg .png .pdf .docx .html."""
        return save(self, path, **options)

    def preview(self) -> Sheet:
        return self.sheet()


def save(document: Document, path: PathLike, **options: Any) -> Path:
    """Write `document` in the format of the suffix, replacing the file atomically."""
    target = check_target(path)
    data, dropped = _render(document, target.suffix.lower(), options)
    write_atomic(target, data)
    _report(document, target.suffix.lower(), dropped)
    return target


def export(document: Document, suffix: str, **options: Any) -> bytes:
    """The bytes that `save` would write, with the same warnings."""
    suffix = _known_suffix("." + suffix.lstrip("."))
    data, dropped = _render(document, suffix, options)
    _report(document, suffix, dropped)
    return data


def check_target(path: PathLike) -> Path:
    """Refuse a path that `save` would refuse, before the work of making what goes in it."""
    target = check_writable(path)
    _known_suffix(target.suffix)
    return target


def require_finished(document: Document) -> None:
    if missing := document.missing():
        raise PuzzleError(
            f"This is an unfinished draft. {missing} Finish it, or save it as .json. For a PDF, "
            "SVG or PNG that is marked as a draft, add draft=True."
        )


def _known_suffix(suffix: str) -> str:
    if suffix.lower() not in SUFFIXES:
        fault = f"{quoted(suffix)} is not a known format" if suffix else "The name has no suffix"
        raise PuzzleError(f"{fault}. End the name with one of {', '.join(SUFFIXES)}.")
    return suffix.lower()


def _render(document: Document, suffix: str, options: dict[str, Any]) -> tuple[bytes, list[str]]:
    """A file's bytes, and the names of the things that its format cannot hold."""
    if suffix in _PRINTERS:
        if not read_options(suffix[1:], options).draft:
            require_finished(document)
        return resolve_name(_PRINTERS[suffix])(document, **options), []
    progress = options.pop("progress", None)
    if suffix == ".html":
        if not isinstance(document, Playable):
            raise PuzzleError(
                f"Only a finished puzzle can be played. {document.missing()} Finish it, or save "
                "as .json.".replace("  ", " ")
            )
        # The game has labels of its own, which it checks.
        read_options("html", options | {"labels": None})
        given = {name: value for name, value in options.items() if value is not None}
        return resolve_name(_GAME_PAGE)(document, progress, **given).encode(), []
    if options:
        raise PuzzleError(f"A {suffix} file has no option {listed(map(repr, options))}. Remove it.")
    if suffix == ".json":
        return write_json(document, progress), []
    if suffix == ".ipuz":
        text, dropped = document.to_ipuz()
    else:
        text, dropped = document.to_text()
    return text.encode(), [*dropped, *(["the player's progress"] if progress else [])]


def _report(document: Document, suffix: str, dropped: Sequence[str]) -> None:
    if dropped:
        warn(f"A {suffix} file drops {listed(dropped, 12)}. Save as .json to keep everything.")
    # These are the formats that are handed out.
    if suffix in (*_PRINTERS, ".html") and (faults := document.faults()):
        warn(" ".join(faults))
