"""ws-widget lab"""

from __future__ import annotations

import os
import subprocess
import sys
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from ws_widget.cli import console
from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.files.disk import to_path, write_atomic

_TOUR = "tour.ipynb"


def run(arguments: Namespace) -> int:
    if not arguments.copy_only and find_spec("jupyterlab") is None:
        raise PuzzleError(
            "JupyterLab, the 'lab' extra, is not installed. Install it with: pip install jupyterlab"
        )
    folder = to_path(arguments.folder).absolute()
    copy_notebooks(_shipped_notebooks(), folder)
    if arguments.copy_only:
        return console.DONE
    command = [sys.executable, "-m", "jupyterlab", f"--LabApp.default_url=/lab/tree/{_TOUR}"]
    command += [*arguments.passed_on, str(folder)]
    if os.name == "posix":
        # JupyterLab takes this process's place, so that Ctrl-C and its own prompts reach it.
        os.execv(sys.executable, command)
    return subprocess.call(command)


def copy_notebooks(source: Path, folder: Path) -> None:
    """Copy what `folder` lacks. A file that is there may hold the user's work, so it stays."""
    copied, kept = 0, []
    for file in sorted(source.rglob("*")):
        name = file.relative_to(source)
        if not file.is_file() or any(part.startswith((".", "__pycache__")) for part in name.parts):
            continue
        target = folder / name
        if not os.path.lexists(target):
            _make_folder(target.parent)
            write_atomic(target, file.read_bytes())
            copied += 1
        elif not target.is_file() or target.read_bytes() != file.read_bytes():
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


def _shipped_notebooks() -> Path:
    """They are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / _TOUR).is_file():
            return folder
    raise PuzzleError("This installation has no notebooks. Install ws_widget again.")
