"""Many word lists: a file, a sheet, a column or a run of rows for each theme."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.words import WordList, clean_text
from ws_widget.files.disk import PathLike, read_file, to_path
from ws_widget.files.lights import holds_lights
from ws_widget.files.lists import read_list, read_tables, read_words
from ws_widget.files.notes import blaming, report
from ws_widget.files.wordlist import read_table
from ws_widget.files.wordlist.columns import Choice, choose, is_prose
from ws_widget.files.wordlist.entries import chosen_items, merged
from ws_widget.files.wordlist.headings import WORD_ROLES, role, take_header
from ws_widget.files.wordlist.table import ListOptions, ListRow, Table, column_letters, has_letters
from ws_widget.files.wordlist.workbook import is_workbook

Themes = dict[str, WordList]


_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".md")


def read_titled_lists(path: PathLike, **options: Any) -> dict[str, WordList]:
    """Word lists by title: a folder's files, a workbook's sheets or a sheet's headed columns.

    `options` are those of `read_words`. With `column`, each file or sheet is one list.
    """
    source = to_path(path)
    if not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        return titled_lists_from_bytes(read_file(source), str(source), **options)
    found = {}
    for file in sorted(_lists_in(source), key=_natural_order):
        title = _file_title(file)
        if title in found:
            raise PuzzleError(f"Two files in {source} give the title {title!r}. Rename one.")
        no_sheet = {} if file.suffix.lower() == ".xlsx" else {"sheet": None}
        found[title] = read_words(file, **(options | no_sheet))
    return found


def titled_lists_from_bytes(data: bytes, name: str, **options: Any) -> dict[str, WordList]:
    """As `read_titled_lists` for one file."""
    chosen, title = ListOptions(**options), _file_title(Path(name))
    if is_workbook(data) or name.lower().endswith((".csv", ".tsv")):
        with blaming(name):
            sheets = read_tables(data, name, chosen).items()
            tables = {n: t for n, t in sheets if len(sheets) == 1 or not holds_lights(n, t)}
            found = _table_themes(tables, title, chosen)
    else:
        found = {title: read_list(data, name, chosen)}
    report(name, [note for words in found.values() for note in words.notes])
    return found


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


def _table_themes(tables: dict[str, Table], default_title: str, options: ListOptions) -> Themes:
    """`default_title` is for a list that has none of its own."""
    themes: Themes = {}
    skipped: list[str] = []
    for name, table in tables.items():
        own = name if len(tables) > 1 or options.sheet is not None else default_title
        for title, words in _themes(table, own, options).items():
            if len(tables) > 1:
                words.notes = [f"Sheet {name!r}: {note}" for note in words.notes]
            if not words:
                skipped += [*words.notes, f"Skipped {title!r}, which has no words."]
            else:
                words.notes[:0], skipped = skipped, []
                themes[f"{name}: {title}" if title in themes else title] = words
    if not themes:
        raise PuzzleError("There are no words in it. Put each theme's words under its title.")
    [*themes.values()][-1].notes += skipped
    return themes


def _themes(table: Table, title: str, options: ListOptions) -> Themes:
    is_stated = options.column is not None or options.clues or options.header is False
    if is_stated or table.fault or table.form != "sheet" or table.header:
        return {title: read_table(table, options)}
    themes = _sheet_themes(table, options.header) or {title: read_table(table, options)}
    for words in themes.values() if options.clues is False else ():
        words.clues = {}
    return themes


def _sheet_themes(table: Table, header_line: int | None) -> Themes:
    """Empty where the sheet is one list."""
    widths = [len(row.filled) for row in table.rows[:10]]
    at = next((at for at, width in enumerate(widths) if 1 < width >= max(widths) - 1), None)
    if header_line is not None and header_line is not True:
        at = next((at for at, row in enumerate(table.rows) if row.line == header_line), None)
    if at is None:
        return {}
    header = table.rows[at]
    if at + 1 == len(table.rows):
        table.skip(header, "titles with no words under them")
        return {header.filled[0]: WordList(notes=table.take_notes())}
    roles = [role(cell) for cell in header.cells]
    if roles.count("theme") == 1 and set(roles) & {*WORD_ROLES}:
        take_header(table, at)
        return _by_rows(table, roles.index("theme"))
    below = replace(table, rows=table.rows[at + 1 :]).columns()
    lists = [
        column
        for column, cells in below.items()
        if any(map(has_letters, cells))
        and role(header.cell(column)) not in ("clue", "number", "remark")
        and not is_prose(cells, 3.5)
    ]
    if len(lists) < 2 or {"word", "term"} & {*roles}:
        return {}
    for row in table.rows[:at]:
        table.skip(row, "a title")
    table.header, table.rows = header, table.rows[at + 1 :]
    return _by_columns(table, header, below, lists)


def _by_columns(
    table: Table, header: ListRow, below: dict[int, list[str]], lists: list[int]
) -> Themes:
    others = below.keys() - lists
    clues = {
        at: at + 1
        for at in lists
        if at + 1 in others and role(header.cell(at + 1)) in ("clue", None)
        if any(map(has_letters, below[at + 1]))
    }
    for at in (at for at in clues.values() if role(header.cell(at)) is None):
        table.note(0, f"Column {column_letters(at)} was taken as clues for the one before it.")
    for at in sorted({*below, *range(len(header.cells))} - {*lists, *clues.values()}):
        if sample := header.cell(at) or below.get(at, [""])[0]:
            table.note(0, f"Skipped column {column_letters(at)} ({quoted(sample)}): no word list.")
    themes: Themes = {}
    for at in lists:
        title = clean_text("A title", header.cell(at))
        if not title or title in themes:
            fault = f"repeats the title {title!r}" if title else "has words but no title"
            raise PuzzleError(
                f"Column {column_letters(at)} {fault}. Give it its own, in row {header.line}."
            )
        choice = Choice([at], {at: clues[at]} if at in clues else {})
        themes[title] = merged(table, chosen_items(table, choice, strict=False))
    return themes


def _by_rows(table: Table, theme_column: int) -> Themes:
    """An empty theme cell continues the theme above, as a merged cell does."""
    groups: dict[str, list[ListRow]] = {}
    title = ""
    for row in table.rows:
        if not (title := clean_text("A title", row.cell(theme_column)) or title):
            raise PuzzleError(f"{table.unit} {row.line} has no theme. Give it one.")
        cells = ("" if at == theme_column else cell for at, cell in enumerate(row.cells))
        groups.setdefault(title, []).append(row._replace(cells=tuple(cells)))
    table.rows = [row for rows in groups.values() for row in rows]
    if not table.columns():
        return {}
    choice = choose(table, [], None)
    themes: Themes = {}
    for title, table.rows in groups.items():
        themes[title] = merged(table, chosen_items(table, choice))
    return themes
