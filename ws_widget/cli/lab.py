"""ws-widget lab"""

from __future__ import annotations

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from ws_widget.cli import console
from ws_widget.cli.command import PATH, Command, Flags
from ws_widget.cli.notebooks import SOLUTIONS, TOUR, shipped_files
from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.files.disk import to_path, write_atomic

_HELP = """Open the notebooks in JupyterLab.

They are copied into FOLDER, puzzle-studio by default. No file is overwritten.

\b
ws-widget lab
ws-widget lab ~/puzzles
ws-widget lab ~/puzzles --port 9000 --no-browser

Whatever follows FOLDER goes to JupyterLab."""


def command() -> Command:
    parameters = [
        click.Argument(["arguments"], type=PATH, nargs=-1, metavar="[FOLDER]"),
        click.Option(["--copy-only"], is_flag=True, help="copy the notebooks, and stop there"),
        SOLUTIONS,
    ]
    return Command(run, _HELP, parameters, {}, ignore_unknown_options=True)


def run(flags: Flags) -> int:
    # JupyterLab's options take values, so the folder has to come before them.
    passed_on = list(flags.get("arguments", ()))
    has_folder = passed_on and not passed_on[0].startswith("-")
    folder = to_path(passed_on.pop(0) if has_folder else "puzzle-studio").absolute()
    if "copy_only" not in flags and find_spec("jupyterlab") is None:
        raise PuzzleError(
            "JupyterLab, the 'lab' extra, is not installed. Install it with: pip install jupyterlab"
        )
    copy_notebooks(shipped_files("solutions" in flags), folder)
    if "copy_only" in flags:
        return console.DONE
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{TOUR}"]
    command += [*passed_on, str(folder)]
    if os.name == "posix":
        # JupyterLab takes this process's place, so that Ctrl-C and its own prompts reach it.
        os.execv(sys.executable, command)
    return subprocess.call(command)


def copy_notebooks(files: dict[Path, bytes], folder: Path) -> None:
    """Copy what `folder` lacks. A file that is there may hold the user's work, so it stays."""
    copied, kept = 0, []
    for name, data in files.items():
        target = folder / name
        if not os.path.lexists(target):
            _make_folder(target.parent)
            write_atomic(target, data)
            copied += 1
        elif not target.is_file() or target.read_bytes() != data:
            kept.append(str(name))
    if copied:
        console.say(f"Copied {plural(copied, 'file')} to {folder}")
    if kept:
        console.say(f"Kept your own {listed(kept)}. Rename a file to get a fresh copy of it.")


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(
            f"Cannot create the folder {folder}: {str(error.strerror).lower()}. Name another."
        ) from error
