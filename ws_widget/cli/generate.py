"""ws-widget generate"""

from __future__ import annotations

import os
import re
from functools import partial

import click

from ws_widget import kinds
from ws_widget.cli import console, games, inputs, outputs
from ws_widget.cli.command import PATH, Command, Flags
from ws_widget.files.native import Saved
from ws_widget.files.saving import SUFFIXES

_HELP = """Make a puzzle.

WORDS is a text, CSV or .xlsx file, or - for standard input.

\b
ws-widget generate words.txt
ws-widget generate words.txt --columns 12 --rows 12 --light "well done" --seed 1 -o zoo.pdf
ws-widget generate words.txt --shape heart --directions forwards -o card.png -o card.html
ws-widget generate words.txt --game wordpath --tiling -o paths.html
ws-widget generate --game sudoku --difficulty hard -o sudoku.pdf
ws-widget generate --game ladder --start cold --end warm

A LIST is a file of words, or words with commas between them."""

# Here the title is the puzzle's own, and is among the games' options.
_PAGE = {option: formats for option, formats in outputs.PAGE.items() if option.name != "title"}


def command() -> Command:
    """The other games are loaded only for a line that needs more than the default one's flags."""
    context = click.get_current_context(silent=True)
    arguments = context.meta.get(console.ARGUMENTS) if context else None
    typed = {each.partition("=")[0] for each in arguments or ["-h"] if re.match("-.", each)}
    usual = _command({kinds.DEFAULT: kinds.get(kinds.DEFAULT).options})
    return usual if typed <= usual.flags - {"--game"} else _command(games.generating())


def _command(by_game: games.OptionsByGame) -> Command:
    parameters = [
        click.Argument(["words"], type=PATH, required=False),
        *outputs.output_flags(
            f"save as {' '.join(SUFFIXES)}, or - for standard output; repeatable"
        ),
        games.game_flag(kinds.DEFAULT),
        inputs.NO_CLUES,
    ]
    sections = {"Reading the words": inputs.READING, "Pages": _PAGE}
    return Command(partial(run, by_game), _HELP, parameters, games.sections(by_game) | sections)


def run(by_game: games.OptionsByGame, flags: Flags) -> int:
    kind = kinds.get(flags.get("game", kinds.DEFAULT))
    options = games.keywords(flags, by_game, kind.name)
    games.check_words(kind, flags, "words" in flags)
    targets = outputs.plan_targets(flags.get("output", ()), flags, _PAGE)
    if "words" in flags:
        options["words"] = inputs.read_words(flags["words"], flags, kind.word_use == "dictionary")
    seed = options.pop("seed", int.from_bytes(os.urandom(3), "big"))
    puzzle = games.generator(kind)(seed=seed, **options)
    if "seed" not in flags:
        console.say(f"Made with --seed {seed}")
    if not targets:
        print(puzzle)
    outputs.write(outputs.render(Saved(puzzle), targets))
    return console.DONE
