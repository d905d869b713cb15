"""ws-widget solve"""

from __future__ import annotations

from collections.abc import Sequence

import click

from ws_widget import kinds, loading
from ws_widget.cli import console, games, inputs, outputs
from ws_widget.cli.command import PATH, Command, Flags, flag
from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Answer, Match
from ws_widget.core.puzzle import Document
from ws_widget.files import notes
from ws_widget.files.jsondata import looks_like_json
from ws_widget.files.text import decode

_HELP = """Show a puzzle's answer.

PUZZLE is a .txt, .json or .ipuz file, - for standard input, or a Sudoku's digits.

\b
ws-widget solve zoo.txt                      where the words lie, and the light
ws-widget solve zoo.txt --json
ws-widget solve grid.txt --words words.txt   a grid and its words in two files
ws-widget solve sudoku.txt --explain         each step, with its reason
ws-widget solve grid.txt --game wordpath     every word on a Boggle board
ws-widget solve --game ladder --start cold --end warm

The exit status is 1 where a word is missing or there is no answer."""


def command() -> Command:
    parameters = [
        click.Argument(["puzzle"], type=PATH, required=False),
        games.game_flag("by the content"),
        click.Option(["--json"], is_flag=True, help="print the answer as JSON"),
    ]
    sections = games.sections(games.solving()) | {"Reading": inputs.READING}
    return Command(run, _HELP, parameters, sections)


def run(flags: Flags) -> int:
    """A collection gives an answer for each puzzle: in JSON, one on each line."""
    game, puzzles = _read(flags) if "puzzle" in flags else (_game_without_a_puzzle(flags), [None])
    status = console.DONE
    for number, puzzle in enumerate(puzzles, 1):
        answer = _solve(game, puzzle, flags)
        if "json" in flags:
            outputs.write_json({"game": game} | answer.data)
        else:
            print(f"Puzzle {number}\n{answer.text}\n" if len(puzzles) > 1 else answer.text)
        if not answer.is_complete:
            status = console.FAILED
    return status


def _solve(game: str, puzzle: Document | str | None, flags: Flags) -> Answer:
    kind, options = kinds.get(game), games.keywords(flags, games.solving(), game)
    if isinstance(puzzle, Document):
        # A switch says how to solve it, and the light how to read it. Other values describe one.
        for name, value in options.items():
            if name != "light" and not isinstance(value, bool):
                raise PuzzleError(
                    f"This {kind.noun} is complete in itself. Leave out {flag(name)}."
                )
    return kind.solve(puzzle, **options)


def _game_without_a_puzzle(flags: Flags) -> str:
    for kind in kinds.every():
        if not kind.solve_needs_puzzle and flags.get("game", kind.name) == kind.name:
            return kind.name
    raise PuzzleError("Name a puzzle's file, or - to read it from standard input.")


def _read(flags: Flags) -> tuple[str, Sequence[Document | str | None]]:
    """The game, and its puzzles; or their texts, which flags such as --words may complete."""
    source, game = flags["puzzle"], flags.get("game")
    if not inputs.is_file(source) and any(
        k.recognise(source) > Match.POSSIBLE for k in kinds.every()
    ):
        data, name = source.encode(), "The puzzle"
    else:
        data, name = inputs.read_source(source)
    encoding = flags.get("encoding")
    if game or "words" in flags:
        with notes.blaming(name):
            text = decode(data, encoding)[0]
        if not looks_like_json(text):
            kind = kinds.get(game or kinds.DEFAULT)
            return kind.name, kind.split_text(text) if kind.split_text else [text]
    loaded = loading.load_all_bytes(data, name, light=flags.get("light"), encoding=encoding)
    found = loaded[0].document.kind
    if game not in (None, found):
        raise PuzzleError(f"{name} holds a puzzle of the game {found}. Leave out --game.")
    return found, [saved.document for saved in loaded]
