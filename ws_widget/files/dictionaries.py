"""The dictionaries that ladders and bent paths are searched against."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable
from typing import Any

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.words import WordList, text_items
from ws_widget.files.disk import check_size, read_file, to_path
from ws_widget.files.lists import read_one_table
from ws_widget.files.notes import blaming, report
from ws_widget.files.text import decode
from ws_widget.files.wordlist import table_items
from ws_widget.files.wordlist.entries import cleaned
from ws_widget.files.wordlist.lines import without_flags
from ws_widget.files.wordlist.table import ListOptions, check_extent
from ws_widget.files.wordlist.workbook import is_workbook

Source = Iterable[str] | os.PathLike[str]
"""Words, the path of a word list, or a tier of the shipped dictionary: "common" or "full"."""

TIERS = ("common", "full")
_HUNSPELL_FLAGS = re.compile(r"/\S*$")
_NOT_ONE_A_LINE = re.compile(r"[^\w\n'’./-]|^[\d.-]", re.MULTILINE)
_FILE_NAME = re.compile(r"[^,;\n]*(\.\w{2,4}|[/\\][^,;\n]*)")


def is_tier(source: object) -> bool:
    return isinstance(source, str) and source in TIERS


def read_source(source: Source, language: str | None = None) -> list[str]:
    """The words of `source` as they are spelled there. A long list is not tidied word by word."""
    if is_tier(source):
        return list(dictionary.words("common" if source == "common" else "full"))
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and _FILE_NAME.fullmatch(source)
    ):
        name = str(to_path(source))
        words = dictionary_from_bytes(read_file(source), name, language=language)
        report(name, words.notes)
        return words
    if isinstance(source, str | bytes) or not isinstance(source, Iterable):
        return text_items("words", source)
    return list(source)


def dictionary_from_bytes(
    data: bytes, name: str, *, language: str | None = None, **options: Any
) -> WordList:
    """A dictionary's plain words. Unlike a word list's, they are never merged: cats is not cat's.

    `options` are those of `read_words`.
    """
    with blaming(name):
        read = _entries(check_size(data, "The file"), name, ListOptions(**options))
        entries, notes = list(read), read.notes
        if any("/" in entry for entry in entries):
            entries = [_HUNSPELL_FLAGS.sub("", entry) for entry in entries]
        is_word = _word_test(entries, language)
        words = list(dict.fromkeys(filter(is_word, entries)))
        if not words:
            raise PuzzleError("There are no words in it. Put in some words, one a line.")
    if others := [entry for entry in entries if not is_word(entry)]:
        count = plural(len(others), "possessive, name or acronym", "possessives, names or acronyms")
        notes.append(f"Left out {count}: {listed(map(quoted, others), 3)}.")
    return WordList(words, {w: clue for w, clue in read.clues.items() if is_word(w)}, notes)


def _entries(data: bytes, name: str, options: ListOptions) -> WordList:
    """A dictionary is long and mostly has a word a line, which needs no table."""
    is_sheet = name.lower().endswith((".csv", ".tsv")) or is_workbook(data)
    if not is_sheet and options._replace(encoding=None) == ListOptions():
        text, notes = decode(data, options.encoding)
        check_extent(text.count("\n"), 0)
        if not _NOT_ONE_A_LINE.search(text := without_flags(text)):
            return WordList(text.split(), notes=notes)
    table = read_one_table(data, name, options)
    items = list(cleaned(table, table_items(table, options)[1]))
    clues = {item.word: item.clue for item in reversed(items) if item.clue}
    return WordList([item.word for item in items], clues, table.take_notes())


def _word_test(entries: list[str], language: str | None) -> Callable[[str], bool]:
    """Capitals mark names only among lower-case words, and not in German, whose nouns have them."""
    has_cases = sum(map(str.islower, entries)) * 4 >= len(entries)
    is_german = language == "de" or sum("ß" in entry for entry in entries) * 200 > len(entries)

    def is_word(entry: str) -> bool:
        rest = entry[is_german:]
        is_name = has_cases and (rest != rest.lower() or entry[0].isdigit())
        return not (is_name or "'" in entry or "’" in entry or "." in entry)

    return is_word
