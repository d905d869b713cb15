"""What every word grid saves, as JSON data and as text. `docs/formats.md` describes both."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any, TypeVar

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import (
    BLANK,
    MAX_SIDE,
    OUTSIDE,
    PUNCTUATION,
    Grid,
    row_strings,
    split_rows,
)
from ws_widget.core.records import Record, convert
from ws_widget.core.words import Spelling, clean_text
from ws_widget.files.puzzle_text import RIGHT_TO_LEFT
from ws_widget.wordgrid.design import WordGrid, cells_holding

S = TypeVar("S")


@dataclass
class _Plain:
    """The fields that are saved as they are. Each default is what its absence means."""

    title: str = ""
    author: str = ""
    question: str = ""
    auto_columns: bool = False
    auto_rows: bool = False
    leftover: bool = False
    punctuated: bool = False
    show_clues: bool = True
    show_words: bool = True


def to_data(design: WordGrid, settings: Any) -> Record:
    chosen = {name: list(v) if isinstance(v, tuple) else v for name, v in asdict(settings).items()}
    return {each.name: getattr(design, each.name) for each in fields(_Plain)} | {
        "columns": design.columns,
        "rows": design.rows,
        "light": design.message,
        "spelling": design.spelling.to_data(),
        "settings": chosen,
    }


def read_fields(data: Record, texts: Iterable[str]) -> dict[str, Any]:
    """The arguments of a WordGrid but for its cells and its words, which are typed as `texts`."""
    given = {name: value for name, value in data.items() if value is not None}
    message = convert(given["light"], str, "light") if "light" in given else None
    saved = convert(given.get("spelling", {}), dict[str, Any], "spelling")
    spelling = Spelling.from_data(saved, [*texts, message or ""])
    return vars(convert(given, _Plain)) | {"message": message, "spelling": spelling}


def read_settings(data: Record, shape: type[S]) -> S:
    saved = convert(data.get("settings") or {}, dict[str, Any], "settings")
    if unknown := saved.keys() - shape.__annotations__.keys():
        raise PuzzleError(f"'settings' has an unknown field, {quoted(min(unknown))}.")
    return shape(**saved)


def read_rows(name: str, lines: Sequence[str], columns: int, rows: int) -> Grid:
    columns = whole_number("columns", columns, 1, MAX_SIDE)
    rows = whole_number("rows", rows, 1, MAX_SIDE)
    grid = split_rows(lines, columns)
    if [len(row) for row in grid] != [columns] * rows:
        raise PuzzleError(f"'{name}' must have {rows} rows of {columns} cells.")
    for tile in sorted(set(cells_holding(grid).values()) - {BLANK, OUTSIDE} - PUNCTUATION):
        read_tile(tile)
    return grid


def read_tile(text: str) -> str:
    if not text[:1].isalnum() or " " in text or text != clean_text("A tile", text):
        raise PuzzleError(f"{quoted(text)} cannot stand in a cell: a tile is letters or digits.")
    return text


def to_text(design: WordGrid, held: Mapping[str, object]) -> tuple[str, list[str]]:
    """The grid, an empty line and the words; and the names of the things that this drops.

    `held` has those that only its game can hold, each with whether it does.
    """
    message = design.message
    dropped = {
        "the title": design.title,
        "the author": design.author,
        **beyond_words(design),
        "the light's spaces and punctuation": message and not message.isalnum(),
        "the unplaced words": design.unplaced,
        "the light": message and not design.light_fits,
        **held,
    }
    words = sorted(design.cells_of, key=design.spelling.sort_key)
    heading = [RIGHT_TO_LEFT] if design.right_to_left else []
    text = "".join(f"{line}\n" for line in [*heading, *row_strings(design.grid), "", *words])
    return text, [name for name, value in dropped.items() if value]


def beyond_words(design: WordGrid) -> dict[str, object]:
    """What a bare list of words cannot hold, each with whether the design has it."""
    return {
        "the question": design.question,
        "the clues": design.clues,
        "spaces and punctuation in words": any(not e.text.isalnum() for e in design.entries),
        "which words are bonus words": any(entry.bonus for entry in design.entries),
        "that the list is hidden": not design.show_words,
    }
