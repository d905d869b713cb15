"""Tells what kind of puzzle a file holds by its content, whatever its name, and reads it."""

from __future__ import annotations

from typing import Any

from ws_widget import kinds
from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import PathLike, check_size, read_file, to_path
from ws_widget.files.jsondata import looks_like_json, parse_json
from ws_widget.files.limits import PUZZLE_TEXT_CHARACTERS
from ws_widget.files.native import Saved, read_envelope
from ws_widget.files.notes import blaming, report
from ws_widget.files.text import decode

Reading = tuple[Saved, list[str]]
"""A puzzle, and notes on what was skipped or guessed."""


def load(path: PathLike, *, light: str | None = None, encoding: str | None = None) -> Any:
    """The puzzle or draft, of any of the four kinds, in a .txt, .json or .ipuz file.

    Where a word search's words can be placed in ways that leave different letters, `light`
    says which is meant. `encoding` names that of an old text file, such as "cp1250".
    """
    return load_bytes(read_file(path), str(to_path(path)), light=light, encoding=encoding).document


def load_bytes(
    data: bytes, name: str, *, light: str | None = None, encoding: str | None = None
) -> Saved:
    """As `load`, with the player's progress where a game was saved. `name` is for messages."""
    check_size(data, name)
    with blaming(name):
        saved, notes = read_puzzle(data, light, encoding)
    report(name, notes)
    return saved


def read_puzzle(data: bytes, light: str | None, encoding: str | None) -> Reading:
    text, notes = decode(data, encoding)
    if looks_like_json(text):
        saved, more = read_data(parse_json(text), light)
        return saved, notes + more
    if len(text) > PUZZLE_TEXT_CHARACTERS:
        raise PuzzleError(
            f"A puzzle's text may have up to {PUZZLE_TEXT_CHARACTERS:,} characters, and this has "
            f"{len(text):,}. Check that it is the right file."
        )
    kind = max(kinds.every(), key=lambda kind: kind.recognise(text))
    document, more = kind.read_text(text, light)
    return Saved(document), notes + more


def read_data(data: object, light: str | None) -> Reading:
    if isinstance(data, dict) and "format" not in data and "ipuz.org" in str(data.get("version")):
        read_ipuz = next(kind.read_ipuz for kind in kinds.every() if kind.read_ipuz)
        document, notes = read_ipuz(data, light)
        return Saved(document), notes
    kind, puzzle, progress = read_envelope(data)
    if light is not None:
        raise PuzzleError("A JSON file stores its own light. Leave out light=.")
    return Saved(kinds.get(kind).from_data(puzzle), progress), []
