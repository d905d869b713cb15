"""From flags to a call of a game's `generate`."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

from ws_widget.cli.options import GAME_OPTIONS, Option, given
from ws_widget.cli.streams import read_list
from ws_widget.core.errors import Impossible, PuzzleError, warn
from ws_widget.core.puzzle import Document

FROM_WORDS = ("wordsearch", "wordpath")


def generator(game: str) -> Callable[..., Document]:
    if game == "wordsearch":
        return word_search
    generate: Callable[..., Document] = import_module(f"ws_widget.{game}").generate
    return generate


def word_search(words: Any = (), **options: Any) -> Document:
    """Where an exact light is proved impossible and no flag says what to do, pad it and say so."""
    from ws_widget.wordsearch.generator import generate

    try:
        return generate(words, **options)
    except Impossible as proof:
        if not options.get("light") or "pad" in options or "pool" in options:
            raise
        try:
            puzzle = generate(words, pad=True, **options)
        except PuzzleError:
            raise proof from None
    warn(
        "The words cannot fill this grid up to the light, so filler follows it, as with --pad. "
        "For an exact light, leave out --columns and --rows, or add --pool common."
    )
    return puzzle


def generator_options(arguments: Namespace) -> dict[str, Any]:
    refuse_others(arguments, GAME_OPTIONS, arguments.game)
    options = given(arguments, GAME_OPTIONS)
    for option in GAME_OPTIONS:
        if option.value == "LIST" and option.name in options:
            options[option.name] = read_list(options[option.name], Namespace())
    return options


def refuse_others(arguments: Namespace, options: Iterable[Option], game: str) -> None:
    """Refuse the flags that belong to other games."""
    for option in options:
        if option.name in arguments and game not in option.uses:
            raise PuzzleError(
                f"{option.flag} is not for the game {game}. Leave it out, or use "
                f"--game {' or '.join(option.uses)}."
            )


def check_words(arguments: Namespace, has_words: bool) -> None:
    if arguments.game in FROM_WORDS and not has_words and "pool" not in arguments:
        raise PuzzleError("Name a file of words, or - to read them from standard input.")
    if arguments.game == "sudoku" and has_words:
        raise PuzzleError("A Sudoku is not made from words. Leave out the file.")
