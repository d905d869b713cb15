"""Handed-in notebooks: which lesson each one is, and the code to run."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import read_file

_CHECK = re.compile(r"""\bcheck\(\s*["']?(\d+\.\d+)["']?\s*,\s*([^\W\d]\w*)\s*\)""")
# A notebook from the site starts with one. It would change the teacher's own installation.
_INSTALL = re.compile(r"^([ \t]*)[%!][ \t]*(?:python3? -m )?(?:pip3?|conda|mamba|uv)\b.*", re.M)
_NOT_HANDED_IN = {".ipynb_checkpoints", "__MACOSX", "__pycache__", ".git", ".DS_Store"}


@dataclass(frozen=True)
class Lesson:
    name: str
    functions: dict[str, str]
    """The function that each exercise asks for, by its number."""


@dataclass(frozen=True)
class Submission:
    lesson: Lesson
    cells: tuple[str, ...]

    def names_for(self, exercise: str) -> list[str]:
        """The function that was asked for, and any that the student checked in its place."""
        checked = [name for number, name in _checks(self.cells) if number == exercise]
        return list(dict.fromkeys([self.lesson.functions[exercise], *checked[-1:]]))


def read_lessons(folder: Path) -> list[Lesson]:
    paths = sorted(folder.glob("*.ipynb"))
    lessons = [Lesson(path.stem, dict(_checks(_code_cells(path)))) for path in paths]
    return [lesson for lesson in lessons if lesson.functions]


def handed_in(folder: Path) -> Iterator[Path]:
    """Every file that may be a student's work, whatever its name."""
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        is_course = path.parent.name == "course" and path.suffix == ".py"
        if path.is_file() and _NOT_HANDED_IN.isdisjoint(parts) and not is_course:
            yield path


def read_submission(path: Path, lessons: Sequence[Lesson]) -> Submission:
    """Only the code is kept: outputs, tags and metadata have no say in the marks."""
    cells = tuple(_INSTALL.sub(r"\1pass", cell) for cell in _code_cells(path))
    checked = {number for number, _ in _checks(cells)}
    defined = set(re.findall(r"^(?:def +)?(\w+) *[(=]", "\n".join(cells), re.M))

    def signs(lesson: Lesson) -> int:
        return sum((n in checked) + (name in defined) for n, name in lesson.functions.items())

    lesson = max(lessons, key=signs)
    if not signs(lesson):
        raise PuzzleError("It has none of the lessons' exercises.")
    return Submission(lesson, cells)


def _checks(cells: Sequence[str]) -> list[tuple[str, str]]:
    return _CHECK.findall("\n".join(cells))


def _code_cells(path: Path) -> list[str]:
    data = read_file(path)
    try:
        cells = json.loads(data)["cells"]
        return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise PuzzleError("It is not a notebook, or is damaged.") from None
