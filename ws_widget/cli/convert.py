"""ws-widget convert"""

from __future__ import annotations

from argparse import Namespace

from ws_widget.cli import console, streams
from ws_widget.cli.options import RETITLED
from ws_widget.core.errors import PuzzleError


def run(arguments: Namespace) -> int:
    targets = streams.plan_targets(arguments.targets + arguments.output, arguments, RETITLED)
    if not targets:
        raise PuzzleError("Name the file to write, as in: ws-widget convert zoo.txt zoo.pdf")
    streams.write_targets(streams.read_puzzle(arguments.puzzle, arguments), targets)
    return console.DONE
