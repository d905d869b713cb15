"""Puzzles out of the commands, where - is standard output."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from ws_widget.cli import console
from ws_widget.cli.command import PATH, Flags, flag, given
from ws_widget.cli.inputs import STANDARD, is_file
from ws_widget.core.errors import PuzzleError, listed
from ws_widget.core.options import Option
from ws_widget.files import saving
from ws_widget.files.disk import to_path, write_atomic
from ws_widget.files.native import Saved
from ws_widget.printing.options import PAGE_OPTIONS, read_options

PAGE = {o: formats for o, formats in PAGE_OPTIONS.items() if set(formats) != {"book"}}
_OUTPUT_FLAGS = ("output", "targets", "key")


class Target(NamedTuple):
    path: str
    suffix: str
    options: dict[str, Any]


def output_flags(description: str) -> list[click.Option]:
    formats = click.Choice([suffix[1:] for suffix in saving.SUFFIXES])
    return [
        click.Option(
            ["-o", "--output"], type=PATH, multiple=True, metavar="FILE", help=description
        ),
        click.Option(
            ["--format"],
            type=formats,
            metavar="FORMAT",
            help="the format for standard output (default: txt)",
        ),
        click.Option(["--json"], is_flag=True, help="print the puzzle as JSON"),
    ]


def refuse_overwriting_inputs(outputs: Iterable[str], flags: Flags) -> None:
    """Whatever argument may name a file is an input, unless it is one of the outputs."""
    parameters = click.get_current_context().command.params
    names = {each.name for each in parameters if each.type is PATH}.difference(_OUTPUT_FLAGS)
    values = [flags[name] for name in flags if name in names]
    sources = [each for v in values for each in (v if isinstance(v, tuple) else [v])]
    for output in filter(is_file, outputs):
        if any(_is_same(source, to_path(output)) for source in sources):
            raise PuzzleError(f"Saving would overwrite {output}, an input. Choose another name.")


def plan_targets(
    paths: Sequence[str], flags: Flags, page: Mapping[Option, Sequence[str]]
) -> list[Target]:
    """Where a puzzle is to go, checked before the work of making it."""
    if "json" in flags and flags.get("format", "json") != "json":
        raise PuzzleError("--json and --format both ask for standard output. Leave out one.")
    if "format" in flags and paths and STANDARD not in paths:
        raise PuzzleError("--format is for -o - only; a file's suffix decides. Leave it out.")
    if "json" in flags or "format" in flags:
        paths = [*paths, STANDARD]
    standard = ".json" if "json" in flags else f".{flags.get('format', 'txt')}"
    suffixes = {
        p: standard if p == STANDARD else saving.check_target(p).suffix.lower() for p in paths
    }
    refuse_overwriting_inputs(paths, flags)
    for option, formats in page.items():
        usable = [f".{name}" for name in formats if name != "book"]
        if option.name in flags and set(suffixes.values()).isdisjoint(usable):
            raise PuzzleError(
                f"{flag(option.name)} is for {listed(usable)} files. Save one, or leave it out."
            )
    if suffixes.get(STANDARD) in (".pdf", ".png", ".docx"):
        refuse_terminal()
    targets = []
    for path, suffix in suffixes.items():
        options = given(flags, (option for option in page if suffix[1:] in page[option]))
        read_options(suffix[1:], options)
        targets.append(Target(path, suffix, options))
    return targets


def render(saved: Saved, targets: Sequence[Target]) -> dict[str, bytes]:
    """Every file's bytes, so that a format that refuses the puzzle leaves nothing half done."""
    contents = {}
    for path, suffix, options in targets:
        if saved.progress and suffix in (".json", ".html", ".txt", ".ipuz"):
            options = options | {"progress": saved.progress}
        contents[path] = saving.export(saved.document, suffix, **options)
    return contents


def write(contents: Mapping[str, bytes]) -> None:
    for path, data in contents.items():
        if path == STANDARD:
            write_bytes(data)
        else:
            console.say(f"Saved {write_atomic(path, data)}")


def refuse_terminal() -> None:
    if sys.stdout.isatty():
        raise PuzzleError("A terminal cannot show this format. Name a file, or redirect with >.")


def write_bytes(data: bytes) -> None:
    if sys.stdout.isatty():
        print(data.decode(), end="")
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)


def write_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=sys.stdout.isatty() and sys.stdout.encoding != "utf-8"))


def _is_same(source: str, output: Path) -> bool:
    # Standard input may be the file too, as in `generate - -o words.txt < words.txt`.
    with suppress(OSError, ValueError, AttributeError):
        status = os.fstat(sys.stdin.fileno()) if source == STANDARD else to_path(source).stat()
        return os.path.samestat(status, output.stat())
    return False
