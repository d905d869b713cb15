"""ws-widget handout"""

from __future__ import annotations

import json
from pathlib import Path

import click

from ws_widget.cli import console
from ws_widget.cli.command import PATH, Command, Flags
from ws_widget.cli.lab import copy_notebooks
from ws_widget.cli.notebooks import shipped_folder
from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import to_path

_HELP = """Make the students' copy of the lessons.

It has no solutions, no hidden cases, and no outputs to give the predictions away.

\b
ws-widget handout students"""


def command() -> Command:
    return Command(run, _HELP, [click.Argument(["folder"], type=PATH)], {})


def run(flags: Flags) -> int:
    folder, lessons = to_path(flags["folder"]).absolute(), shipped_folder() / "lessons"
    for solutions in folder / "solutions", folder / "lessons" / "solutions":
        if solutions.exists():
            raise PuzzleError(f"{solutions} would be handed out too. Name another folder.")
    files = {Path(path.name): _without_outputs(path) for path in sorted(lessons.glob("*.ipynb"))}
    files |= {path.relative_to(lessons): path.read_bytes() for path in lessons.glob("course/*.py")}
    copy_notebooks(files, folder)
    return console.DONE


def _without_outputs(path: Path) -> bytes:
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell |= {"outputs": [], "execution_count": None}
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()
