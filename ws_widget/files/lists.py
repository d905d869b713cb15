"""A word list from a file, by path or as bytes, and a preview of one that reads two ways."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ws_widget.core.errors import PuzzleError, listed
from ws_widget.core.records import Record
from ws_widget.core.words import WordList
from ws_widget.files.disk import PathLike, check_size, read_file, to_path
from ws_widget.files.jsondata import looks_like_json, parse_json
from ws_widget.files.notes import blaming, report
from ws_widget.files.puzzle_text import without_grid
from ws_widget.files.text import decode
from ws_widget.files.wordlist import read_table, table_items
from ws_widget.files.wordlist.entries import merged
from ws_widget.files.wordlist.headings import role
from ws_widget.files.wordlist.json_rows import json_table
from ws_widget.files.wordlist.lines import split_text
from ws_widget.files.wordlist.table import Ambiguous as Ambiguous
from ws_widget.files.wordlist.table import Column, ListOptions, Table
from ws_widget.files.wordlist.workbook import is_workbook, read_sheets

_PREVIEW_ROWS = 12
_PREVIEW_COLUMNS = 26


def read_words(
    path: PathLike,
    *,
    column: Column | Sequence[Column] | None = None,
    clues: Column | None = None,
    header: int | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> WordList:
    """The words in a text, CSV, JSON or .xlsx file: a list with `.clues` and `.notes`.

    Whatever is skipped or merged is named in one PuzzleWarning. `column` is a heading, a letter,
    a number from 1, several of these, or "all"; `clues` is one such column, or False for none.
    `header` is True, False or a row's number. `sheet` is a name or a number from 1.
    """
    name = str(to_path(path))
    options = ListOptions(column, clues, header, sheet, encoding)
    words = read_list(read_file(path), name, options)
    report(name, words.notes)
    return words


def words_from_bytes(data: bytes, name: str, **options: Any) -> WordList:
    """As `read_words`, but the caller shows `.notes`, or the `.preview` of an Ambiguous list."""
    try:
        return read_list(data, name, ListOptions(**options))
    except Ambiguous as error:
        error.preview = preview(data, name, **options)
        raise


def preview(data: bytes, name: str, **options: Any) -> Record:
    """A list's first rows, and how they read with the likeliest choice for each option left out.

    "sheet", "header", "column" and "clues" can be passed back as options.
    """
    chosen = ListOptions(**options)
    with blaming(name):
        tables = read_tables(data, name, chosen._replace(sheet=None))
        sheets = list(tables) if is_workbook(data) else []
        if chosen.sheet is not None and chosen.sheet not in sheets:
            tables = read_tables(data, name, chosen)
    sheet = next((each for each in (chosen.sheet, *_headed(tables), *tables) if each in tables), "")
    source = tables.get(str(sheet), Table())
    rows = source.rows[:_PREVIEW_ROWS]
    shown: Record = {
        "sheets": sheets,
        "sheet": sheet or None,
        "rows": [
            {"number": row.line, "cells": [cell[:200] for cell in row.cells[:_PREVIEW_COLUMNS]]}
            for row in rows
        ],
    }
    while True:
        table = replace(source, notes=[])
        try:
            choice, items = table_items(table, chosen)
            words = merged(table, items)
            break
        except PuzzleError as error:
            guess = error.guess if isinstance(error, Ambiguous) else {}
            if unpicked := {
                key: value for key, value in guess.items() if getattr(chosen, key) is None
            }:
                chosen = chosen._replace(**unpicked)
                continue
            picks = {"header": chosen.header or False, "clues": chosen.clues or False}
            empty = {"column": chosen.column or 1, "words": [], "count": 0}
            return shown | picks | empty | {"problem": str(error)}
    return shown | {
        "header": (table.header and table.header.line) or False,
        "column": choice.words[0] + 1 if len(choice.words) == 1 else "all",
        "clues": min(choice.clues.values()) + 1 if choice.clues else False,
        "words": [[word, words.clues.get(word, "")] for word in words[:_PREVIEW_ROWS]],
        "count": len(words),
    }


def read_tables(data: bytes, name: str, options: ListOptions) -> dict[str, Table]:
    """A workbook's sheets by name, or the one table of any other file under ""."""
    check_size(data, "The file")
    if is_workbook(data):
        return read_sheets(data, options.sheet)
    if options.sheet is not None:
        raise PuzzleError("Only an .xlsx file has sheets. Leave out sheet=.")
    text, notes = decode(data, options.encoding)
    if _is_json(text):
        table = json_table(parse_json(text))
    else:
        text, skipped = without_grid(text)
        table = split_text(text, spreadsheet=name.lower().endswith((".csv", ".tsv")))
        notes += skipped
    table.notes[:0] = [(0, note) for note in notes]
    return {"": table}


def _is_json(text: str) -> bool:
    """A plain list of words in brackets is read as text, which forgives a trailing comma."""
    is_flat = re.fullmatch(r"\s*\[[^][{}\\]*,\s*\]\s*", text)
    return not is_flat and (looks_like_json(text) or re.match(r'\s*\[\s*\[\s*"', text) is not None)


def read_one_table(data: bytes, name: str, options: ListOptions) -> Table:
    tables = read_tables(data, name, options)
    if len(tables) <= 1:
        return next(iter(tables.values()), Table())
    if len(headed := _headed(tables)) != 1:
        likeliest = (headed or list(tables))[0]
        raise Ambiguous(
            f"The words could be on any of the sheets {listed(map(repr, tables))}. "
            f"Choose one, as in sheet={likeliest!r}.",
            sheet=likeliest,
        )
    table = tables.pop(headed[0])
    table.note(0, f"Read the sheet {headed[0]!r}, and skipped {listed(map(repr, tables))}.")
    return table


def _headed(tables: dict[str, Table]) -> list[str]:
    """The sheets that have a heading such as Word near their top."""
    return [
        name
        for name, table in tables.items()
        if any(role(cell) in ("word", "term") for row in table.rows[:-1][:4] for cell in row.filled)
    ]


def read_list(data: bytes, name: str, options: ListOptions) -> WordList:
    with blaming(name):
        words = read_table(read_one_table(data, name, options), options)
        if not words:
            reason = "".join(f" {note}" for note in words.notes[:3])
            raise PuzzleError(f"There are no words in it.{reason} Put in some words, one a line.")
    return words
