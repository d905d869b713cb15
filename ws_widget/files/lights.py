"""A table of hidden messages: each row has a list's title and its light."""

from __future__ import annotations

import re

from ws_widget.core.errors import PuzzleError
from ws_widget.core.words import clean_text
from ws_widget.files.disk import PathLike, read_file, to_path
from ws_widget.files.lists import read_tables
from ws_widget.files.notes import blaming, report
from ws_widget.files.wordlist.headings import role, take_header
from ws_widget.files.wordlist.table import ListOptions, Table
from ws_widget.files.wordlist.workbook import is_workbook, read_sheets

_LIGHTS_SHEET = "lights"
_LIGHT_HEADING = re.compile("lights?|(hidden |secret )?messages?", re.IGNORECASE)


def has_lights(path: PathLike) -> bool:
    """Whether `path` is a workbook with a sheet of lights beside its lists."""
    source = to_path(path)
    with blaming(str(source)):
        is_sheets = source.suffix.lower() == ".xlsx" and is_workbook(data := read_file(source))
        sheets = read_sheets(data, None) if is_sheets else {}
    return len(sheets) > 1 and any(holds_lights(*sheet) for sheet in sheets.items())


def read_lights(path: PathLike) -> dict[str, str]:
    """Hidden messages by title, from a file whose rows each have a title and a message."""
    data, name = read_file(path), str(path)
    with blaming(name):
        lights, notes = _read_table(read_tables(data, name, ListOptions()))
    report(name, notes)
    return lights


def holds_lights(name: str, table: Table) -> bool:
    """A sheet of that name with one column is a theme: lamp, torch, candle."""
    return name.casefold() == _LIGHTS_SHEET and len(table.columns()) == 2


def _read_table(tables: dict[str, Table]) -> tuple[dict[str, str], list[str]]:
    named = [table for name, table in tables.items() if name.casefold() == _LIGHTS_SHEET]
    table, *others = named or list(tables.values()) or [Table()]
    if others or table.fault:
        raise PuzzleError(table.fault or "Which sheet has the lights? Name that one Lights.")
    lights: dict[str, str] = {}
    columns = _light_columns(table)
    for row in table.rows:
        cells = [row.cell(at) for at in columns] if columns else row.filled
        title, *rest = (clean_text("A light", cell) for cell in cells)
        light = f"{table.delimiter.strip()} ".join(filter(None, rest))
        if not light:
            table.skip(row, "which has no light")
        elif lights.setdefault(title, light) != light:
            raise PuzzleError(
                f"{table.unit} {row.line} gives {title!r} a second light. Remove one."
            )
    if not lights:
        raise PuzzleError(
            "There are no lights in it. Give each row a list's title, then its light."
        )
    return lights, table.take_notes()


def _light_columns(table: Table) -> list[int]:
    """Under a header, the column of titles and those of the lights; else they are in that order."""
    for at, row in enumerate(table.rows[:5]):
        lights = [n for n, cell in enumerate(row.cells) if _LIGHT_HEADING.fullmatch(cell)]
        others = [n for n, cell in enumerate(row.cells) if cell and n not in lights]
        themes = [n for n in others if role(row.cells[n]) == "theme"]
        if lights and (themes or (at == 0 and others and others[0] < lights[0])):
            take_header(table, at)
            # A last column's unquoted commas spread it over further cells.
            count = 50 if lights[0] == len(row.cells) - 1 else 1
            return [(themes or others)[0], *range(lights[0], lights[0] + count)]
    return []
