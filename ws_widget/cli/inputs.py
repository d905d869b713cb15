"""Words and puzzles into the commands, where - is standard input."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

from ws_widget import loading
from ws_widget.cli import console
from ws_widget.cli.command import Flags, given
from ws_widget.core.errors import PuzzleError
from ws_widget.core.options import Option
from ws_widget.core.words import WordList
from ws_widget.files import disk, lists, notes
from ws_widget.files.native import Saved
from ws_widget.files.wordlist import words_from_text

STANDARD = "-"

ENCODING = Option("encoding", str, "that of an old text file, such as cp1250", "NAME")
READING = (
    Option("column", str, "the column of words: a heading, a letter, a number, or all", "WHICH"),
    Option("sheet", str, "the sheet of an .xlsx file: a name or a number", "WHICH"),
    ENCODING,
)
NO_CLUES = click.Option(["--no-clues"], is_flag=True, help="list the words, not their clues")


def read_source(source: str) -> tuple[bytes, str]:
    """A source's bytes, and its name for messages."""
    if source != STANDARD:
        return disk.read_file(source), source
    if sys.stdin is None:
        raise PuzzleError("There is no standard input to read. Name a file.")
    if sys.stdin.isatty():
        console.say(f"Type or paste, then press Ctrl-{'Z, Enter' if os.name == 'nt' else 'D'}.")
    return disk.read_stream(sys.stdin.buffer, "Standard input"), "Standard input"


def read_words(source: str, flags: Flags) -> WordList:
    data, name = read_source(source)
    words = lists.words_from_bytes(data, name, **given(flags, READING))
    notes.report(name, words.notes)
    return with_clues_as_asked(words, flags)


def with_clues_as_asked(words: WordList, flags: Flags) -> WordList:
    return WordList(words) if "no_clues" in flags else words


def read_list(text: str, flags: Flags) -> str | WordList:
    """The value of a flag that takes a tier of the dictionary, a file, or words with commas."""
    if text in ("common", "full"):
        return text
    is_path = "," not in text and (text == STANDARD or Path(text).suffix or os.sep in text)
    return read_words(text, flags) if is_path or is_file(text) else words_from_text(text)


def read_puzzle(source: str, flags: Flags) -> Saved:
    data, name = read_source(source)
    return loading.load_bytes(data, name, light=flags.get("light"), encoding=flags.get("encoding"))


def is_file(name: str) -> bool:
    return name != STANDARD and os.path.isfile(os.path.expanduser(name))  # noqa: PTH111, PTH113
