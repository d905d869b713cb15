"""ws-widget mark"""

from __future__ import annotations

import tempfile
from importlib.util import find_spec
from pathlib import Path

import click

from ws_widget.cli import console
from ws_widget.cli.command import PATH, Command, Flags
from ws_widget.cli.notebooks import shipped_folder
from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import check_writable, to_path, write_atomic
from ws_widget.marking.marksheet import MarkedFile, to_csv
from ws_widget.marking.submissions import Lesson, handed_in, read_lessons, read_submission

_HELP = """Mark a folder of handed-in lessons, with nbgrader.

The students' code runs on this computer, with your rights.

\b
ws-widget mark handed-in
ws-widget mark handed-in -o week1.csv --time-limit 600
ws-widget mark handed-in --lessons my-course/lessons"""

_TIME_LIMIT = 300


def command() -> Command:
    parameters = [
        click.Argument(["folder"], type=PATH),
        click.Option(["-o", "--output"], type=PATH, metavar="FILE", help="the CSV (marks.csv)"),
        click.Option(
            ["--time-limit"],
            type=click.IntRange(1, 86_400),
            metavar="N",
            help=f"seconds for each notebook ({_TIME_LIMIT}); one cell may take a quarter",
        ),
        click.Option(
            ["--lessons"], type=PATH, metavar="FOLDER", help="your own checks and hidden cases"
        ),
    ]
    return Command(run, _HELP, parameters, {})


def run(flags: Flags) -> int:
    folder = to_path(flags["folder"])
    if not folder.is_dir():
        raise PuzzleError(f"{folder} is not a folder. Name the one that holds the notebooks.")
    output = check_writable(flags.get("output", "marks.csv")).absolute()
    if output.suffix.lower() != ".csv":
        raise PuzzleError(f"The marks are saved as CSV, so {output.name} should end in .csv.")
    source = to_path(flags["lessons"]) if "lessons" in flags else shipped_folder() / "lessons"
    lessons = _teachers_lessons(source)
    paths = [path for path in handed_in(folder) if path.resolve() != output.resolve()]
    if not paths:
        raise PuzzleError(f"{folder} holds nothing to mark.")
    if find_spec("nbgrader") is None:
        raise PuzzleError(
            "nbgrader, the 'marking' extra, is not installed. On Python 3.11 or later: "
            "pip install nbgrader"
        )
    from ws_widget.marking.autograding import Autograder

    files = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        autograder = Autograder(Path(scratch), source, flags.get("time_limit", _TIME_LIMIT))
        for path in paths:
            name = path.relative_to(folder).as_posix()
            try:
                submission = read_submission(path, lessons)
                file = MarkedFile(name, submission.lesson.name, autograder.mark(submission))
                console.say(f"{name}: {file.total} of {len(file.marks)}")
            except PuzzleError as error:
                file = MarkedFile(name, fault=f"Not marked. {error}")
                console.say(f"{name}: {file.fault}")
            files.append(file)
    write_atomic(output, to_csv(files))
    console.say(f"Saved {output}")
    return console.DONE


def _teachers_lessons(folder: Path) -> list[Lesson]:
    lessons = read_lessons(folder)
    parts = folder / "course" / "__init__.py", folder / "solutions" / "hidden.py"
    if not lessons or not all(part.is_file() for part in parts):
        raise PuzzleError(
            f"{folder} needs the lessons, course/ and solutions/hidden.py. It is the lessons "
            "folder that this makes: ws-widget lab --copy-only --solutions"
        )
    return lessons
