"""Words and puzzles into the commands, where - is standard input."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

from ws_widget.cli import console
from ws_widget.cli.command import Flags, given
from ws_widget.core.errors import PuzzleError
from ws_widget.core.options import Option
from ws_widget.core.words import WordList
from ws_widget.files import disk, lists, notes
from ws_widget.files.dictionaries import dictionary_from_bytes, is_tier
from ws_widget.files.wordlist import words_from_text

STANDARD = "-"

ENCODING = Option("encoding", str, "that of an old text file, such as cp1250", "NAME")
READING = (
    Option("column", str, "the column of words: a heading, a letter, a number, or all", "WHICH"),
    Option("sheet", str, "the sheet of an .xlsx file: a name or a number", "WHICH"),
    Option("header", bool, "whether the first row holds headings"),
    Option("clues", str, "the column of clues: a heading, a letter or a number", "WHICH"),
    ENCODING,
)
NO_CLUES = click.Option(["--no-clues"], is_flag=True, help="list the words, not their clues")
# A flag's file with more lines than a puzzle has words is a dictionary.
_MOST_LINES_IN_A_LIST = 1000


def read_source(source: str) -> tuple[bytes, str]:
    """A source's bytes, and its name for messages."""
    if source != STANDARD:
        return disk.read_file(source), source
    if sys.stdin is None:
        raise PuzzleError("There is no standard input to read. Name a file.")
    if sys.stdin.isatty():
        console.say(f"Type or paste, then press Ctrl-{'Z, Enter' if os.name == 'nt' else 'D'}.")
    return disk.read_stream(sys.stdin.buffer, "Standard input"), "Standard input"


def reading(flags: Flags) -> Flags:
    return given(flags, READING) | ({"clues": False} if "no_clues" in flags else {})


def read_words(source: str, flags: Flags, is_dictionary: bool | None) -> WordList:
    """With `is_dictionary` None, the file's length says which it is."""
    data, name = read_source(source)
    if is_dictionary is None:
        is_dictionary = data.count(b"\n") > _MOST_LINES_IN_A_LIST
    read = dictionary_from_bytes if is_dictionary else lists.words_from_bytes
    words = read(data, name, **reading(flags))
    notes.report(name, words.notes)
    return words


def read_list(text: str, flags: Flags, is_dictionary: bool) -> str | WordList:
    """The value of a flag that takes a tier of the dictionary, a file, or words with commas."""
    if is_tier(text):
        return text
    is_path = "," not in text and (text == STANDARD or Path(text).suffix or os.sep in text)
    if is_path or is_file(text):
        return read_words(text, flags, is_dictionary or None)
    return words_from_text(text)


def is_file(name: str) -> bool:
    return name != STANDARD and os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113
