"""A Click command built from options as data: `time_limit=5` becomes `--time-limit 5`."""

from __future__ import annotations

import re
import sys
import warnings
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from ws_widget.cli import console
from ws_widget.core.errors import PuzzleError, PuzzleWarning
from ws_widget.core.options import Option
from ws_widget.core.words import WordList

Flags = dict[str, Any]
"""The arguments that were given, by keyword. The rest keep their functions' defaults."""

# The readers check a path, and say more than Click would. This type makes the shell offer files.
PATH = click.Path(readable=False)

_PLACEHOLDERS: dict[type, str] = {int: "N", float: "X", str: "TEXT", Path: "FILE"}
_KEYWORD = re.compile(r"\b([a-z_]+)=(True|False)?(?=(\S?))|\btime_limit\b")
_FOR_PYTHON = re.compile(r" In Python, .*")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def given(flags: Flags, options: Iterable[Option]) -> Flags:
    return {option.name: flags[option.name] for option in options if option.name in flags}


class Command(click.Command):
    """`run` returns the exit status. `sections` are its further options, under their headings."""

    def __init__(
        self,
        run: Callable[[Flags], int],
        description: str,
        parameters: Sequence[click.Parameter],
        sections: Mapping[str, Iterable[Option]],
        **settings: Any,
    ) -> None:
        self._run = run
        self._own = [each for each in parameters if isinstance(each, click.Option)]
        self._sections = {title: list(map(_parameter, each)) for title, each in sections.items()}
        # Two games may share a flag, and each describes it in its own section.
        by_name = {each.name: each for section in self._sections.values() for each in section}
        params = [*parameters, *by_name.values()]
        super().__init__(None, settings, params=params, help=description)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, parameters in {"Options": self._own, **self._sections}.items():
            if rows := [row for each in parameters if (row := each.get_help_record(ctx))]:
                with formatter.section(title):
                    formatter.write_dl(rows)

    @property
    def flags(self) -> set[str]:
        return {name for each in self.params for name in (*each.opts, *each.secondary_opts)}

    def invoke(self, ctx: click.Context) -> int:
        known = self.flags

        def show(message: Warning | str, *_: object, **__: object) -> None:
            console.say(f"warning: {in_flags(str(message), known)}")

        typed = click.core.ParameterSource.COMMANDLINE
        flags = {k: v for k, v in ctx.params.items() if ctx.get_parameter_source(k) is typed}
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("always", PuzzleWarning)
                warnings.showwarning = show
                status = self._run(flags)
            sys.stdout.flush()
        except PuzzleError as error:
            console.say(f"error: {in_flags(str(error), known)}")
            return console.FAILED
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
        return status

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.allow_extra_args = True
        if (extra := super().parse_args(ctx, args)) and not ctx.resilient_parsing:
            ctx.fail(f"{extra[0]} is one argument too many. Put quotes around text with spaces.")
        return extra


def in_flags(message: str, known: Container[str]) -> str:
    """Advice such as `pad=True` or `column="B"`, as it is typed in a shell.

    A line's last sentence is left out if it begins "In Python,".
    """

    def as_flag(match: re.Match[str]) -> str:
        name, switch, after = flag(match[1] or match[0]), match[2], match[3]
        if name not in known:
            return match[0]
        if switch:
            return name if switch == "True" else f"--no-{name[2:]}"
        return f"{name} " if after and after not in ".,;)" else name

    return _KEYWORD.sub(as_flag, _FOR_PYTHON.sub("", message))


def _parameter(option: Option) -> click.Option:
    name = flag(option.name)
    if option.type is bool:
        return click.Option([f"{name}/--no-{name[2:]}"], default=None, help=option.help)
    return click.Option(
        [name],
        type=PATH if issubclass(option.type, Path | WordList) else option.type,
        metavar=option.placeholder or _PLACEHOLDERS.get(option.type, "LIST"),
        help=option.help,
    )
