"""The grammar of the command line, and its help."""

from __future__ import annotations

import re
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Container, Sequence
from typing import NoReturn

from ws_widget import __version__
from ws_widget.cli import console, options
from ws_widget.cli.options import GAMES, Option, add_options
from ws_widget.core.errors import listed

_FORMATS = ("txt", "json", "ipuz", "svg", "png", "pdf", "html")
_KEYWORD = re.compile(r"\b([a-z_]+)=(True|False)?(?=(\S?))|\btime_limit\b")
_FOR_PYTHON = re.compile(r" In Python, .*")

_OVERVIEW = """\
Make, solve and print word searches, bent-path puzzles, Sudoku and word ladders.

  ws-widget generate words.txt --light "well done" -o zoo.pdf -o zoo.txt
  ws-widget solve zoo.txt
  ws-widget book themes.xlsx --paper 6x9 -o book.pdf
  ws-widget lab

Each command has examples of its own: ws-widget generate --help"""
_GENERATE = """\
Make a puzzle. WORDS is a text, CSV or .xlsx file, or - for standard input.

  ws-widget generate words.txt
  ws-widget generate words.txt --columns 12 --rows 12 --light "well done" --seed 1 -o zoo.pdf
  ws-widget generate words.txt --shape heart --directions forwards -o card.png -o card.html
  ws-widget generate words.txt --game wordpath --tiling -o paths.html
  ws-widget generate --game sudoku --difficulty hard -o sudoku.pdf
  ws-widget generate --game ladder --start cold --end warm

A LIST is a file of words, or words with commas between them."""
_SOLVE = """\
Show a puzzle's answer. PUZZLE is a .txt, .json or .ipuz file, or - for standard input.

  ws-widget solve zoo.txt                      where the words lie, and the light
  ws-widget solve zoo.txt --json
  ws-widget solve grid.txt --words words.txt   a grid and its words in two files
  ws-widget solve sudoku.txt --explain         each step, with its reason
  ws-widget solve grid.txt --game wordpath     every word on a Boggle board
  ws-widget solve --game ladder --start cold --end warm

The exit status is 1 where a word is missing or there is no answer."""
_CONVERT = """\
Save a puzzle in other formats: .txt .json .ipuz .svg .png .pdf .html

  ws-widget convert zoo.txt zoo.html
  ws-widget convert zoo.json sheet.pdf --paper letter --large-print
  ws-widget convert zoo.json key.png --solution
  ws-widget convert zoo.ipuz - --format txt"""
_BOOK = """\
Make many puzzles into one PDF, with the solutions at the back.

  ws-widget book lists/ --title Animals -o book.pdf      a puzzle for each file
  ws-widget book themes.xlsx --paper 6x9 -o book.pdf     for each column or sheet
  ws-widget book words.txt --copies 30 -o class.pdf      30 grids of the same words
  ws-widget book words.txt --copies 30 -o class.pdf --key key.pdf
  ws-widget book --game sudoku --copies 50 -o sudoku.pdf
  ws-widget book zoo.json sudoku.json -o mixed.pdf       saved puzzles of any game

Where some puzzles fail, the rest are saved, and the exit status is 1."""
_LAB = """\
Copy the notebooks into FOLDER, and open JupyterLab on the tour. No file is overwritten.

  ws-widget lab
  ws-widget lab ~/puzzles
  ws-widget lab ~/puzzles --port 9000 --no-browser

Whatever follows FOLDER goes to JupyterLab."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        console.say(f"error: {message}\nSee {self.prog} --help for examples.")
        sys.exit(console.MISUSED)


def parse(argv: Sequence[str]) -> Namespace:
    """The arguments, with the `command` and the names of its `flags`."""
    if not argv or argv[0] not in _COMMANDS:
        _overview(argv)
    name, parser = argv[0], _command(argv[0])
    if name == "lab":
        # JupyterLab's options take values, so the folder has to come before them.
        own: list[str] = []
        rest: list[str] = []
        for argument in argv[1:]:
            is_own = argument in _flags(parser) or not (rest or argument.startswith("-"))
            (own if is_own else rest).append(argument)
        arguments = parser.parse_args(own, Namespace(passed_on=rest))
    else:
        arguments, unknown = parser.parse_known_intermixed_args(argv[1:])
        if unknown:
            parser.error(_not_known(unknown[0], _flags(parser)))
    arguments.command, arguments.flags = name, _flags(parser)
    return arguments


def in_flags(message: str, flags: Container[str]) -> str:
    """Advice such as `pad=True` or `column="B"`, as it is typed in a shell.

    A line's last sentence is left out if it begins "In Python,".
    """

    def as_flag(match: re.Match[str]) -> str:
        name, switch, after = (match[1] or match[0]).replace("_", "-"), match[2], match[3]
        if f"--{name}" not in flags:
            return match[0]
        if switch:
            negated = f"--no-{name}" if f"--no-{name}" in flags else f"no --{name}"
            return f"--{name}" if switch == "True" else negated
        return f"--{name} " if after and after not in ".,;)" else f"--{name}"

    return _KEYWORD.sub(as_flag, _FOR_PYTHON.sub("", message))


def _overview(argv: Sequence[str]) -> NoReturn:
    parser = _new("ws-widget", "COMMAND ...", _OVERVIEW)
    parser.add_argument("--version", action="version", version=f"ws-widget {__version__}")
    listing = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (summary, *_) in _COMMANDS.items():
        listing.add_parser(name, help=summary)
    if argv and argv[0] not in ("-h", "--help", "--version"):
        parser.error(
            f"{_not_known(argv[0], list(_COMMANDS))} The commands are {listed(_COMMANDS)}."
        )
    parser.parse_args(argv[:1])
    parser.print_help(sys.stderr)
    sys.exit(console.MISUSED)


def _new(name: str, usage: str, description: str) -> _Parser:
    return _Parser(
        prog=name,
        usage=f"{name} {usage}",
        description=description,
        formatter_class=lambda prog: RawDescriptionHelpFormatter(prog, max_help_position=30),
        allow_abbrev=False,
    )


def _command(name: str) -> _Parser:
    _, usage, description, add_arguments = _COMMANDS[name]
    parser = _new(f"ws-widget {name}", usage, description)
    add_arguments(parser)
    return parser


def _flags(parser: ArgumentParser) -> list[str]:
    return [flag for action in parser._actions for flag in action.option_strings]


def _not_known(word: str, known: list[str]) -> str:
    from difflib import get_close_matches

    if near := get_close_matches(word.partition("=")[0], known, 1):
        return f"{word} is not known. Did you mean {near[0]}?"
    if word.startswith("-") or not known[0].startswith("-"):
        return f"{word} is not known."
    return f"{word} is one argument too many. Put quotes around text that has spaces."


def _add_game(parser: ArgumentParser, default: str | None, which: str) -> None:
    parser.add_argument("--game", choices=GAMES, default=default, metavar="GAME", help=which)


def _add_outputs(parser: ArgumentParser, which: str) -> None:
    add = parser.add_argument
    add("-o", "--output", action="append", default=[], metavar="FILE", help=which)
    add(
        "--format",
        choices=_FORMATS,
        metavar="FORMAT",
        help="the format for standard output (default: txt)",
    )
    add("--json", action="store_true", help="print the puzzle as JSON")


def _add_generating(parser: ArgumentParser) -> None:
    _add_game(parser, "wordsearch", "wordsearch (the default), wordpath, sudoku or ladder")
    for heading, group in options.GENERATING.items():
        add_options(parser, heading, group)
    add_options(parser, "reading the words", options.READING)
    parser.add_argument("--no-clues", action="store_true", help="list the words, not their clues")


def _generate(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="?", metavar="WORDS", help="none for Sudoku and ladders")
    _add_outputs(parser, f"save as .{' .'.join(_FORMATS)}, or - for standard output; repeatable")
    _add_generating(parser)
    add_options(parser, "PDF, SVG and PNG", options.PICTURE)


def _solve(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("puzzle", nargs="?", metavar="PUZZLE", help="a file, or a Sudoku's digits")
    _add_game(parser, None, "wordsearch, wordpath, sudoku or ladder (default: by the content)")
    add("--json", action="store_true", help="print the answer as JSON")
    add_options(parser, "solving", options.SOLVING)
    add_options(parser, "reading", options.READING)


def _convert(parser: ArgumentParser) -> None:
    parser.add_argument("puzzle", metavar="PUZZLE", help="a .txt, .json or .ipuz file, or -")
    parser.add_argument("targets", nargs="*", metavar="FILE", help="- is standard output")
    _add_outputs(parser, "the same as FILE")
    light = Option("light", "TEXT", (), "the hidden message, where a text file leaves a doubt")
    add_options(parser, "reading", (light, options.ENCODING))
    add_options(parser, "PDF, SVG and PNG", options.RETITLED)


def _book(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="SOURCE", help="lists, a folder of them, or saved puzzles")
    which = "the PDF, or - for standard output"
    add("-o", "--output", action="append", required=True, metavar="FILE", help=which)
    add("--key", metavar="FILE", help="put the solutions in this PDF, and not at the back")
    add("--copies", "--count", type=int, metavar="N", help="how many, from one list or from none")
    add("--saved", action="store_true", help="the .txt files are puzzles, not word lists")
    add("--json", action="store_true", help="print a summary as JSON")
    add_options(parser, "the book", options.BOOK)
    _add_generating(parser)
    add_options(parser, "the pages", options.BOOK_PAGE)


def _lab(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", default="puzzle-studio", metavar="FOLDER", help="default: %(default)s")
    add("--copy-only", action="store_true", help="copy the notebooks, and stop there")


_COMMANDS: dict[str, tuple[str, str, str, Callable[[ArgumentParser], None]]] = {
    "generate": ("make a puzzle", "[WORDS] [options]", _GENERATE, _generate),
    "solve": ("show a puzzle's answer", "[PUZZLE] [options]", _SOLVE, _solve),
    "convert": ("save a puzzle in other formats", "PUZZLE FILE... [options]", _CONVERT, _convert),
    "book": ("make a book or a class set", "[SOURCE...] -o FILE [options]", _BOOK, _book),
    "lab": ("open the notebooks in JupyterLab", "[FOLDER] [options]", _LAB, _lab),
}
