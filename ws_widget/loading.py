"""Tells what kind of puzzle a file holds by its content, whatever its name, and reads it."""

from __future__ import annotations

from contextlib import nullcontext
from importlib import import_module
from typing import Any

from ws_widget import kinds
from ws_widget.core.editing import catch_up
from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import PathLike, check_size, read_file, to_path
from ws_widget.files.jsondata import looks_like_json, parse_json
from ws_widget.files.limits import COLLECTION_PUZZLES, PUZZLE_TEXT_CHARACTERS
from ws_widget.files.native import Saved, read_envelope
from ws_widget.files.notes import blaming, report
from ws_widget.files.puzzle_text import check_length
from ws_widget.files.text import decode

Loaded = tuple[list[Saved], list[str]]
"""A file's puzzles, and notes on what was skipped or guessed."""


def load(path: PathLike, *, light: str | None = None, encoding: str | None = None) -> Any:
    """The puzzle or draft, of any kind, in a .txt, .json or .ipuz file.

    Where a word search's words can be placed in ways that leave different letters, `light`
    says which is meant. `encoding` names that of an old text file, such as "cp1250".
    """
    return load_bytes(read_file(path), str(to_path(path)), light=light, encoding=encoding).document


def load_all(path: PathLike, *, encoding: str | None = None) -> list[Any]:
    """The puzzles of a collection, such as Sudokus one a line. Any other file gives its one."""
    loaded = load_all_bytes(read_file(path), str(to_path(path)), encoding=encoding)
    return [saved.document for saved in loaded]


def load_bytes(
    data: bytes, name: str, *, light: str | None = None, encoding: str | None = None
) -> Saved:
    """As `load`, with the player's progress where a game was saved. `name` is for messages."""
    return _load(data, name, light, encoding, most=1)[0]


def load_all_bytes(
    data: bytes, name: str, *, light: str | None = None, encoding: str | None = None
) -> list[Saved]:
    """As `load_bytes`, for a file that may be a collection."""
    return _load(data, name, light, encoding, most=COLLECTION_PUZZLES)


def _load(
    data: bytes, name: str, light: str | None, encoding: str | None, most: int
) -> list[Saved]:
    check_size(data, name)
    with blaming(name):
        text, notes = decode(data, encoding)
        is_json = looks_like_json(text)
        loaded, more = (
            _read_data(parse_json(text), light) if is_json else _read_text(text, light, most)
        )
    report(name, notes + more)
    return loaded


def _read_text(text: str, light: str | None, most: int) -> Loaded:
    # Only a collection may be longer, and its first puzzles show its kind.
    start = text[: PUZZLE_TEXT_CHARACTERS + 1]
    kind = max(kinds.every(), key=lambda kind: kind.recognise(start))
    parts = kind.split_text(text) if kind.split_text else [text]
    if len(parts) > most:
        way_out = "Read it with load_all." if most == 1 else f"It may have up to {most:,}."
        raise PuzzleError(f"This is a collection of {len(parts):,} {kind.noun}s. {way_out}")
    loaded, notes = [], []
    for number, part in enumerate(parts, 1):
        with blaming(f"Puzzle {number:,}") if len(parts) > 1 else nullcontext():
            document, more = kind.read_text(check_length(part), light)
        loaded.append(Saved(document))
        notes += more
    return loaded, notes


def _read_data(data: object, light: str | None) -> Loaded:
    if isinstance(data, dict) and "format" not in data and "ipuz.org" in str(data.get("version")):
        read_ipuz = next(kind.read_ipuz for kind in kinds.every() if kind.read_ipuz)
        document, notes = read_ipuz(data, light)
        return [Saved(document)], notes
    envelope = read_envelope(data)
    if light is not None:
        raise PuzzleError("A JSON file stores its own light. Leave out light=.")
    kind = kinds.get(envelope.kind)
    document, notes = kind.from_data(envelope.puzzle), []
    if envelope.waiting and kind.tools:
        document, notes = catch_up(import_module(kind.tools).TOOLS, document, envelope.waiting)
    return [Saved(document, envelope.progress)], notes
