"""Word lists inside other things: a saved puzzle, or JSON."""

from __future__ import annotations

import re
from typing import Any

from ws_widget.core.errors import PuzzleError
from ws_widget.core.records import Record
from ws_widget.core.words import WordList
from ws_widget.files.jsondata import looks_like_json, parse_json
from ws_widget.files.wordlist.collect import Item, collect
from ws_widget.files.wordlist.table import Table, check_extent

_PYTHON_LIST = re.compile(r"""\s*(?:\w+ ?= ?)?\[\s*(['"].*)\]\s*""", re.DOTALL)


def without_brackets(text: str) -> str:
    """The inside of a list copied from a program: words = ['cat', 'dog']."""
    return match[1] if (match := _PYTHON_LIST.fullmatch(text)) else text


def json_words(text: str) -> WordList | None:
    """The words of a JSON list, of an object of clues, or of a saved puzzle; None if not JSON."""
    if not looks_like_json(text):
        return None
    try:
        data = parse_json(text)
    except PuzzleError:
        if _PYTHON_LIST.fullmatch(text) and "{" not in text:
            return None
        raise
    table = Table(unit="Item")
    if isinstance(data, dict) and ("format" in data or "version" in data) and "kind" in data:
        table.note(0, "This is a saved puzzle; only its words were read.")
        data = _puzzle_words(data)
    elif isinstance(data, dict) and isinstance(data.get("words"), list | dict):
        data = data["words"]
    pairs = list(data.items()) if isinstance(data, dict) else list(map(_pair, data))
    check_extent(len(pairs), 0)
    if not all(isinstance(word, str) and isinstance(clue, str | None) for word, clue in pairs):
        raise PuzzleError(
            'This JSON is not a word list. Write it as ["cat", "dog"] or {"cat": "its clue"}.'
        )
    return collect(table, (Item(at, word, clue or "") for at, (word, clue) in enumerate(pairs, 1)))


def _pair(item: Any) -> tuple[Any, Any]:
    return (item.get("word"), item.get("clue")) if isinstance(item, dict) else (item, None)


def _puzzle_words(data: Record) -> dict[str, str]:
    from ws_widget.loading import read_data

    document = read_data(data, None)[0].document
    if not (entries := getattr(document, "entries", ())):
        raise PuzzleError("This is a saved puzzle with no word list. Open it as a puzzle.")
    return {entry.text: entry.clue for entry in entries if not entry.bonus}


def without_grid(text: str) -> tuple[str, list[str]]:
    """Where `text` is a saved word search, its grid is blanked out, so that lines keep count."""
    if "\n" not in text.strip() or not re.search(r"\n\s*\n", text[:40_000].strip()):
        return text, []
    from ws_widget.wordsearch.text import grid_lines

    if not (lines := grid_lines(text)):
        return text, []
    note = f"Lines 1 to {lines}: skipped the grid of a saved puzzle."
    return "\n" * lines + text.split("\n", lines)[-1], [note]
