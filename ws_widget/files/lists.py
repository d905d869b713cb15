"""Word lists, themes and lights from files, by path or as bytes."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ws_widget.core.errors import PuzzleError, listed
from ws_widget.core.records import Record
from ws_widget.core.words import WordList, clean_text
from ws_widget.files.disk import PathLike, check_size, read_file, to_path
from ws_widget.files.jsondata import looks_like_json, parse_json
from ws_widget.files.lights import holds_lights, read_light_table
from ws_widget.files.notes import blaming, report
from ws_widget.files.puzzle_text import without_grid
from ws_widget.files.text import decode
from ws_widget.files.wordlist import read_table, table_items, themes
from ws_widget.files.wordlist.entries import merged
from ws_widget.files.wordlist.headings import role
from ws_widget.files.wordlist.json_rows import json_table
from ws_widget.files.wordlist.lines import split_text
from ws_widget.files.wordlist.table import Ambiguous as Ambiguous
from ws_widget.files.wordlist.table import Column, ListOptions, Table
from ws_widget.files.wordlist.workbook import is_workbook, read_sheets

_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".md")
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
    words = _read_list(read_file(path), name, options)
    report(name, words.notes)
    return words


def words_from_bytes(data: bytes, name: str, **options: Any) -> WordList:
    """As `read_words`, but the caller shows `.notes`, or the `.preview` of an Ambiguous list."""
    try:
        return _read_list(data, name, ListOptions(**options))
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


def _read_list(data: bytes, name: str, options: ListOptions) -> WordList:
    with blaming(name):
        words = read_table(read_one_table(data, name, options), options)
        if not words:
            reason = "".join(f" {note}" for note in words.notes[:3])
            raise PuzzleError(f"There are no words in it.{reason} Put in some words, one a line.")
    return words


def read_themes(path: PathLike, **options: Any) -> dict[str, WordList]:
    """Word lists by title: a folder's files, a workbook's sheets or a sheet's headed columns.

    `options` are those of `read_words`. With `column`, each file or sheet is one list.
    """
    source = to_path(path)
    if not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        return themes_from_bytes(read_file(source), str(source), **options)
    found = {}
    for file in sorted(_lists_in(source), key=_natural_order):
        title = _file_title(file)
        if title in found:
            raise PuzzleError(f"Two files in {source} give the title {title!r}. Rename one.")
        no_sheet = {} if file.suffix.lower() == ".xlsx" else {"sheet": None}
        found[title] = read_words(file, **(options | no_sheet))
    return found


def themes_from_bytes(data: bytes, name: str, **options: Any) -> dict[str, WordList]:
    """As `read_themes` for one file."""
    chosen, title = ListOptions(**options), _file_title(Path(name))
    if is_workbook(data) or name.lower().endswith((".csv", ".tsv")):
        with blaming(name):
            sheets = read_tables(data, name, chosen).items()
            tables = {
                n: table for n, table in sheets if len(sheets) == 1 or not holds_lights(n, table)
            }
            found = themes.read_theme_tables(tables, title, chosen)
    else:
        found = {title: _read_list(data, name, chosen)}
    report(name, [note for words in found.values() for note in words.notes])
    return found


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
        lights, notes = read_light_table(read_tables(data, name, ListOptions()))
    report(name, notes)
    return lights


def _lists_in(folder: Path) -> list[Path]:
    try:
        # "~$" marks the lock file of a workbook that is open in Excel.
        files = [f for f in folder.iterdir() if f.is_file() and f.name[0] not in ".~"]
    except OSError as error:
        raise PuzzleError(f"Cannot read the folder {folder}: {error.strerror}.") from error
    lists = [file for file in files if file.suffix.lower() in _LIST_SUFFIXES]
    if not lists:
        raise PuzzleError(
            f"There are no word lists in {folder}. Put in a .txt, .csv or .xlsx file per theme."
        )
    if others := sorted(file.name for file in set(files) - set(lists)):
        report(str(folder), [f"Skipped {listed(others)}: not {', '.join(_LIST_SUFFIXES)}."])
    return lists


def _natural_order(path: Path) -> list[tuple[int, str]]:
    """A sort key that puts "week 2" before "week 10"."""
    parts = re.split("([0-9]+)", path.name.casefold())
    return [(int(p), "") if at % 2 else (0, p) for at, p in enumerate(parts)] + [(0, path.name)]


def _file_title(path: Path) -> str:
    """The title that a name stands for: "02_farm-animals.txt" is "Farm animals"."""
    stem = re.sub(r"^\d{1,3}[-_. ]+(?=[^\W\d])", "", clean_text("A file's name", path.stem))
    title = " ".join((stem if " " in stem else stem.replace("-", " ")).replace("_", " ").split())
    return title[:1].upper() + title[1:]
