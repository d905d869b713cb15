"""The games' own flags, as the registry gives them, and the call of a game's `generate`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import click

from ws_widget import kinds
from ws_widget.cli import inputs
from ws_widget.cli.command import Flags, flag, given
from ws_widget.core.errors import Impossible, PuzzleError, listed, warn
from ws_widget.core.kind import Kind
from ws_widget.core.options import DictionaryWords, Option
from ws_widget.core.puzzle import Document
from ws_widget.core.words import WordList

OptionsByGame = Mapping[str, Sequence[Option]]


def generating() -> OptionsByGame:
    return {kind.name: kind.options for kind in kinds.every()}


def solving() -> OptionsByGame:
    return {kind.name: kind.solve_options for kind in kinds.every()}


def game_flag(default: str) -> click.Option:
    names = kinds.names()
    description = f"{', '.join(names)} (default: {default})"
    return click.Option(["--game"], type=click.Choice(names), metavar="GAME", help=description)


def sections(by_game: OptionsByGame) -> dict[str, list[Option]]:
    """Each option once, under the names of the games that take it."""
    found: dict[str, list[Option]] = {}
    for option in dict.fromkeys(option for options in by_game.values() for option in options):
        games = [game for game, options in by_game.items() if option in options]
        title = "Any game" if len(games) == len(by_game) else f"For {listed(games)}"
        found.setdefault(title, []).append(option)
    return found


def keywords(flags: Flags, by_game: OptionsByGame, game: str) -> dict[str, Any]:
    """The options given for `game`, with their lists read. Other games' flags are refused."""
    for name in flags:
        games = [each for each, options in by_game.items() if any(o.name == name for o in options)]
        if games and game not in games:
            raise PuzzleError(
                f"{flag(name)} is not for the game {game}. Leave it out, or use "
                f"--game {' or '.join(games)}."
            )
    found = given(flags, by_game[game])
    for name, type_, *_ in by_game[game]:
        if name in found and issubclass(type_, WordList):
            # The flags for reading are about the puzzle's own words.
            reading = flags if name == "words" else {}
            found[name] = inputs.read_list(flags[name], reading, type_ is DictionaryWords)
    return found


def check_words(kind: Kind, flags: Flags, has_words: bool) -> None:
    if kind.word_use == "list" and not has_words and "pool" not in flags:
        raise PuzzleError("Name a file of words, or - to read them from standard input.")
    if kind.word_use is None and has_words:
        raise PuzzleError(f"A {kind.noun} is not made from words. Leave out the file.")


def generator(kind: Kind) -> Callable[..., Document]:
    can_pad = any(option.name == "pad" for option in kind.options)
    return partial(_padded_if_need_be, kind.generate) if can_pad else kind.generate


def _padded_if_need_be(generate: Callable[..., Document], *words: Any, **options: Any) -> Document:
    """Where an exact light is proved impossible and no flag says what to do, pad it and say so."""
    try:
        return generate(*words, **options)
    except Impossible as proof:
        if not options.get("light") or "pad" in options or "pool" in options:
            raise
        try:
            puzzle = generate(*words, pad=True, **options)
        except PuzzleError:
            raise proof from None
    warn(
        "The words cannot fill this grid up to the light, so filler follows it, as with --pad. "
        "For an exact light, leave out --columns and --rows, or add --pool common."
    )
    return puzzle
