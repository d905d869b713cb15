"""ws-widget generate"""

from __future__ import annotations

import os
from argparse import Namespace

from ws_widget.cli import console, games, streams
from ws_widget.cli.options import PICTURE
from ws_widget.files.native import Saved


def run(arguments: Namespace) -> int:
    options = games.generator_options(arguments)
    games.check_words(arguments, arguments.words is not None)
    targets = streams.plan_targets(arguments.output, arguments, PICTURE)
    for target in targets:
        streams.refuse_overwriting([arguments.words], target.path)
    if arguments.words is not None:
        options["words"] = streams.read_words(arguments.words, arguments)
    seed = options.pop("seed", int.from_bytes(os.urandom(3), "big"))
    puzzle = games.generator(arguments.game)(seed=seed, **options)
    if "seed" not in arguments:
        console.say(f"Made with --seed {seed}")
    if not targets:
        print(puzzle)
    streams.write_targets(Saved(puzzle), targets)
    return console.DONE
