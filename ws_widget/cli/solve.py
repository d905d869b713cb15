"""ws-widget solve"""

from __future__ import annotations

import re
from argparse import Namespace
from typing import Any

from ws_widget import loading
from ws_widget.cli import answers, console, games, streams
from ws_widget.cli.answers import Answer
from ws_widget.cli.options import SOLVING
from ws_widget.core.errors import PuzzleError
from ws_widget.files import notes
from ws_widget.files.decoding import decode
from ws_widget.files.jsondata import looks_like_json

_SUDOKU_DIGITS = re.compile(r"[0-9.]{81}|[0-9.]{36}|[0-9.]{16}")


def run(arguments: Namespace) -> int:
    answer = _between_words(arguments) if arguments.puzzle is None else _from_source(arguments)
    if arguments.json:
        streams.write_json(answer.data)
    else:
        print(answer.text)
    return console.DONE if answer.is_complete else console.FAILED


def _between_words(arguments: Namespace) -> Answer:
    if not ("start" in arguments and "end" in arguments):
        raise PuzzleError("Name a puzzle's file, or the ends of a ladder with --start and --end.")
    games.refuse_others(arguments, SOLVING, arguments.game or "ladder")
    steps = getattr(arguments, "steps", None)
    return answers.ladder_between(
        arguments.start, arguments.end, steps, _words(arguments) or "full"
    )


def _from_source(arguments: Namespace) -> Answer:
    if any(name in arguments for name in ("start", "end", "steps")):
        raise PuzzleError("A ladder's file has its own ends and steps. Give one or the other.")
    if _SUDOKU_DIGITS.fullmatch(arguments.puzzle):
        data, name = arguments.puzzle.encode(), "The digits"
    else:
        data, name = streams.read_source(arguments.puzzle)
    encoding, light = (getattr(arguments, name, None) for name in ("encoding", "light"))
    if arguments.game in ("wordpath", "sudoku") or "words" in arguments:
        with notes.blaming(name):
            text = decode(data, encoding)[0]
        if not looks_like_json(text):
            return _from_text(text, arguments.game or "wordsearch", arguments)
    if "words" in arguments or "neighbours" in arguments:
        raise PuzzleError("--words and --neighbours are for a bare grid, with --game wordpath.")
    puzzle = loading.load_bytes(data, name, light=light, encoding=encoding).document
    if arguments.game not in (None, puzzle.kind):
        raise PuzzleError(f"{name} holds a puzzle of the game {puzzle.kind}. Leave out --game.")
    games.refuse_others(arguments, SOLVING, puzzle.kind)
    return answers.of_puzzle(puzzle, getattr(arguments, "explain", False))


def _from_text(text: str, game: str, arguments: Namespace) -> Answer:
    """Text that need not be a whole puzzle, since the flags say what it is."""
    games.refuse_others(arguments, SOLVING, game)
    if game == "sudoku":
        return answers.of_sudoku(text, getattr(arguments, "explain", False))
    if game == "ladder":
        raise PuzzleError("--words is for a ladder between --start and --end. Leave out the file.")
    grid, *below = re.split(r"\n\s*\n", text.strip(), maxsplit=1)
    words = _words(arguments)
    if game == "wordsearch":
        if isinstance(words, str):
            raise PuzzleError("A whole dictionary is searched only with --game wordpath.")
        return answers.of_grid(grid, words, getattr(arguments, "light", None))
    if words is None and below:
        from ws_widget.wordsearch.text import read_listing

        words = [entry.text for entry in read_listing(text).entries]
    return answers.of_board(grid, words or "full", getattr(arguments, "neighbours", 8))


def _words(arguments: Namespace) -> Any:
    return streams.read_list(arguments.words, arguments) if "words" in arguments else None
