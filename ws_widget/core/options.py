"""Keyword arguments as data, from which the command line builds its flags."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from ws_widget.core.words import WordList


class DictionaryWords(WordList):
    """The type of an option whose file is read as a dictionary, however short it is."""


class Option(NamedTuple):
    """`type` is bool, int, float, str, Path for a value that may name a file to read, or WordList
    for a file of words, words with commas or a tier of the dictionary. `placeholder` stands for
    the value in the help. The default is that of the function which takes it.
    """

    name: str
    type: type[bool | int | float | str | Path | WordList]
    help: str
    placeholder: str = ""


ANY_GAME = (
    Option("title", str, "printed above the puzzle"),
    Option("author", str, "printed with it"),
    Option("seed", int, "the same seed gives the same result (default: a new one, shown)"),
    Option("time_limit", float, "give up on a puzzle after this long (default: 30)", "SECONDS"),
)
LANGUAGE = Option("language", str, "the puzzle's language, such as es or cs", "CODE")
BANNED = Option("banned", WordList, "words that the game must never show")
LETTER_GRID = (
    Option("columns", int, "the grid's width (default: as tight as works)"),
    Option("rows", int, "the grid's height"),
    Option("light", str, "a hidden message, spelt by the free cells"),
    Option("accents", str, "whether É stays É (default: keep)", "keep|strip"),
    Option("digraphs", str, "letter groups that share a cell", "CH,IJ"),
    LANGUAGE,
    Option("fair", bool, "let no word be found in a second place (default: on)"),
    Option("censor", bool, "keep accidental rude words out (default: on)"),
)
WORDS = Option("words", WordList, "a file, words with commas, common or full")
