"""The notebooks that ship with the package."""

from __future__ import annotations

from pathlib import Path

import click

from ws_widget.core.errors import PuzzleError

TOUR = "tour.ipynb"
SOLUTIONS = click.Option(["--solutions"], is_flag=True, help="include the exercises' solutions")


def shipped_files(with_solutions: bool) -> dict[Path, bytes]:
    """Each file's content, by its place in a student's folder."""
    folder = shipped_folder()
    left_out = {"__pycache__", *(() if with_solutions else ["solutions"])}
    names = (file.relative_to(folder) for file in sorted(folder.rglob("*")) if file.is_file())
    return {
        name: (folder / name).read_bytes()
        for name in names
        if not any(part.startswith(".") or part in left_out for part in name.parts)
    }


def shipped_folder() -> Path:
    """It is inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if (folder / TOUR).is_file():
            return folder
    raise PuzzleError("This installation has no notebooks. Install ws_widget again.")
