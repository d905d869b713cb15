"""The `ws-widget` command. Each subcommand's module loads only when it runs, for a quick start."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from ws_widget.cli import console
from ws_widget.cli.parser import in_flags, parse
from ws_widget.core.errors import PuzzleError, PuzzleWarning

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    console.prepare()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        console.say("Interrupted.")
        return console.INTERRUPTED
    except BrokenPipeError:
        console.abandon_output()
        return console.PIPE_CLOSED
    except OSError as error:
        console.abandon_output()
        console.say(f"error: {error.strerror or error}.")
        return console.FAILED
    except Exception as error:
        if os.environ.get("WS_WIDGET_DEBUG"):
            raise
        console.say(
            f"error: ws-widget has a fault of its own ({type(error).__name__}: {error}). "
            "Run it with WS_WIDGET_DEBUG=1 for the details."
        )
        return console.FAILED
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        arguments = parse(argv)
    except SystemExit as stop:
        return int(stop.code or 0)

    def show(message: Warning | str, *_: object, **__: object) -> None:
        console.say(f"warning: {in_flags(str(message), arguments.flags)}")

    with warnings.catch_warnings():
        warnings.simplefilter("always", PuzzleWarning)
        warnings.showwarning = show
        try:
            status: int = import_module(f"{__name__}.{arguments.command}").run(arguments)
        except PuzzleError as error:
            console.say(f"error: {in_flags(str(error), arguments.flags)}")
            return console.FAILED
    return status
