"""The `ws-widget` command. Each subcommand's module loads only when it runs, for a quick start."""

from __future__ import annotations

import gc
import os
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module

import click

import ws_widget
from ws_widget.cli import console

__all__ = ["main"]

_COMMANDS = ("generate", "solve", "convert", "book", "lab", "site", "handout", "mark")
_HELP = """Make, solve and print word searches, bent-path puzzles, Sudoku and word ladders.

\b
ws-widget generate words.txt --light "well done" -o zoo.pdf -o zoo.txt
ws-widget solve zoo.txt
ws-widget book themes.xlsx --paper 6x9 -o book.pdf
ws-widget lab

Each command has examples of its own: ws-widget generate --help"""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not ctx.resilient_parsing:
            ctx.meta[console.ARGUMENTS] = args
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            near = "".join(f" Did you mean {n}?" for n in get_close_matches(cmd_name, _COMMANDS, 1))
            ctx.fail(f"There is no command {cmd_name}.{near}")
        # Loading makes no garbage, and looking for some would take a tenth of a short run.
        gc.disable()
        try:
            command: click.Command = import_module(f"{__name__}.{cmd_name}").command()
        finally:
            gc.freeze()
            gc.enable()
        return command


@click.group(
    cls=_Commands,
    help=_HELP,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(ws_widget.__version__, message="ws-widget %(version)s")
def program() -> None:
    pass


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status.

    With no `argv`, Click expands wildcards on Windows, whose shells leave that to the program.
    """
    console.prepare()
    try:
        status: int = program.main(argv, "ws-widget", standalone_mode=False)
    except click.UsageError as error:
        error.show()
        return console.MISUSED
    except click.Abort:
        return console.INTERRUPTED
    except Exception as error:
        if os.environ.get("WS_WIDGET_DEBUG"):
            raise
        console.say(
            f"error: ws-widget has a fault of its own ({type(error).__name__}: {error}). "
            "Run it with WS_WIDGET_DEBUG=1 for the details."
        )
        return console.FAILED
    return status
