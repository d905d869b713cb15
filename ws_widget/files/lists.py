"""Word lists, themes and lights from files, by path or as bytes."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from ws_widget.core.errors import PuzzleError, listed
from ws_widget.core.words import WordList
from ws_widget.files.disk import (
    PathLike,
    check_size,
    read_file,
    to_path,
)
from ws_widget.files.notes import blaming, report
from ws_widget.files.wordlist import words_from_text as words_from_text

_LIST_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".md")

_Column = str | int | Sequence[str | int] | None


def read_words(
    path: PathLike,
    *,
    column: _Column = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> WordList:
    """The words in a text, CSV or .xlsx file: a list with `.clues` and `.notes`.

    Whatever is skipped or merged is named in one PuzzleWarning. `column` is a heading, a
    letter, a number from 1, several of these, or "all". `sheet` is a name or a number from 1.
    """
    name = str(to_path(path))
    words = words_from_bytes(read_file(path), name, column=column, encoding=encoding, sheet=sheet)
    report(name, words.notes)
    return words


def words_from_bytes(
    data: bytes,
    name: str,
    *,
    column: _Column = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> WordList:
    """As `read_words`, but without a warning: the caller shows `.notes`."""
    from ws_widget.files.wordlist import read_list

    check_size(data, name)
    with blaming(name):
        return read_list(data, Path(name).suffix.lower(), column, encoding, sheet)


def read_themes(
    path: PathLike,
    *,
    column: _Column = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> dict[str, WordList]:
    """Word lists by title: a folder's files, a workbook's sheets or a sheet's headed columns.

    With `column`, each file or sheet is one list, which that column holds.
    """
    from ws_widget.files.wordlist.themes import file_title, natural_order

    source = to_path(path)
    if not os.path.isdir(source):  # noqa: PTH112 (Path.is_dir raises where it may not look)
        data = read_file(source)
        return themes_from_bytes(data, str(source), column=column, encoding=encoding, sheet=sheet)
    themes = {}
    for file in sorted(_lists_in(source), key=natural_order):
        title = file_title(file)
        if title in themes:
            raise PuzzleError(f"Two files in {source} give the title {title!r}. Rename one.")
        its_sheet = sheet if file.suffix.lower() == ".xlsx" else None
        themes[title] = read_words(file, column=column, encoding=encoding, sheet=its_sheet)
    return themes


def themes_from_bytes(
    data: bytes,
    name: str,
    *,
    column: _Column = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> dict[str, WordList]:
    """As `read_themes` for one file."""
    from ws_widget.files.wordlist.themes import read_theme_file

    with blaming(name):
        themes = read_theme_file(data, Path(name), column, encoding, sheet)
    report(name, [note for words in themes.values() for note in words.notes])
    return themes


def has_lights(path: PathLike) -> bool:
    """Whether `path` is a workbook with a sheet of lights beside its lists."""
    from ws_widget.files.wordlist.themes import has_light_sheet

    source = to_path(path)
    with blaming(str(source)):
        return source.suffix.lower() == ".xlsx" and has_light_sheet(read_file(source))


def read_lights(path: PathLike) -> dict[str, str]:
    """Hidden messages by title, from a file whose rows each have a title and a message."""
    from ws_widget.files.wordlist.themes import read_light_file

    data = read_file(path)
    with blaming(str(path)):
        lights, notes = read_light_file(data, to_path(path).suffix.lower())
    report(str(path), notes)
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
