"""nbgrader's course folder, made afresh for each run: each lesson is an assignment."""

from __future__ import annotations

import io
import logging
import math
import os
import re
import shutil
import sysconfig
import time
import warnings
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook, new_output
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde, GenerateAssignment, NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import Execute, SaveAutoGrades
from nbgrader.utils import is_grade
from traitlets.config import Config

from ws_widget.core.errors import PuzzleError
from ws_widget.marking.examining import PASSED
from ws_widget.marking.marksheet import ExerciseResult
from ws_widget.marking.submissions import Lesson, Submission

_NOTEBOOK = "lesson"
_SHARE_OF_A_CELL = 1 / 4


class Autograder:
    def __init__(self, root: Path, lessons: Path, time_limit: float) -> None:
        self._root, self._lessons, self._time_limit = root.resolve(), lessons.resolve(), time_limit
        self._students = 0
        self._log = logging.Logger("nbgrader", logging.ERROR)
        self._errors = io.StringIO()
        self._log.addHandler(logging.StreamHandler(self._errors))
        # nbgrader runs alembic by name, though its environment may not have been activated.
        os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])

    def mark(self, submission: Submission) -> dict[str, ExerciseResult]:
        """By exercise. Students are numbered, since nbgrader reads a name as a pattern."""
        self._students += 1
        lesson, student = submission.lesson, str(self._students)
        assignment = f"lesson{next(iter(lesson.functions))}"
        folder = CourseDirectory(root=str(self._root), assignment_id=assignment, student_id=student)
        cells = [new_code_cell(source) for source in submission.cells]
        cells += [self._test_cell(each, submission.names_for(each)) for each in lesson.functions]
        config = Config()
        config.Autograde.sanitize_preprocessors = []
        config.Autograde.autograde_preprocessors = [_ExecuteInTime, SaveAutoGrades]
        config.Execute.timeout = math.ceil(self._time_limit * _SHARE_OF_A_CELL)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # nbgrader's use of its database draws several
                self._assign(lesson, assignment)
                _write(self._root / "submitted" / student / assignment, cells)
                Autograde(coursedir=folder, config=config, log=self._log).start()
        except NbGraderException:
            causes = re.findall(r"^[\w.]+(?:Error|Exception): .*", self._errors.getvalue(), re.M)
            raise PuzzleError(" ".join(["nbgrader could not run it.", *causes[-1:]])) from None
        marked = self._root / "autograded" / student / assignment / f"{_NOTEBOOK}.ipynb"
        tests = filter(is_grade, nbformat.read(marked, as_version=4).cells)
        with Gradebook(folder.db_url) as book:
            grades = book.find_submission_notebook(_NOTEBOOK, assignment, student).grades
            scores = {grade.name: int(grade.score) for grade in grades}
        return {
            exercise: ExerciseResult(scores[_cell_name(exercise)], _fault(cell))
            for exercise, cell in zip(lesson.functions, tests, strict=True)
        }

    def _assign(self, lesson: Lesson, assignment: str) -> None:
        """nbgrader gives each submission its own copy of the files beside the source."""
        source = self._root / "source" / assignment
        if not source.exists():
            _write(source, [self._test_cell(n, [name]) for n, name in lesson.functions.items()])
            shutil.copytree(self._lessons / "course", source / "course")
            folder = CourseDirectory(root=str(self._root), assignment_id=assignment)
            GenerateAssignment(coursedir=folder, log=self._log).start()

    def _test_cell(self, exercise: str, names: list[str]) -> Any:
        source = (
            "from ws_widget.marking.examining import examine as _examine\n"
            f"_examine({str(self._lessons)!r}, {exercise!r}, {names!r}, globals())"
        )
        roles = {"grade": True, "locked": True, "solution": False, "task": False}
        about = {"grade_id": _cell_name(exercise), "points": 1, "schema_version": 3}
        return new_code_cell(source, metadata={"nbgrader": roles | about})


def _cell_name(exercise: str) -> str:
    return "exercise-" + exercise.replace(".", "-")


def _write(folder: Path, cells: list[Any]) -> None:
    folder.mkdir(parents=True)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
    text = nbformat.writes(notebook)
    (folder / f"{_NOTEBOOK}.ipynb").write_text(text, encoding="utf-8", errors="replace")


def _fault(cell: Any) -> str:
    return next((each.evalue for each in cell.outputs if each.output_type == "error"), "")


class _ThisPython(AsyncKernelManager):
    """The kernel named python3 may be another installation, without the package."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **options)

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        await super().start_kernel(stdout=DEVNULL, stderr=DEVNULL, **options)


class _ExecuteInTime(Execute):  # type: ignore[misc]
    """nbgrader limits each cell, and gives up on a dead kernel. This limits the notebook too,
    and keeps the marks that were earned before the kernel died."""

    error_on_timeout: dict[str, str]

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_manager_class=_ThisPython, shutdown_kernel="immediate", **options)
        self.error_on_timeout = self.error_on_timeout | {"evalue": "It ran out of time."}
        self.timeout_func = lambda _: max(1, min(self.timeout, int(self._seconds_left())))
        self._ended = ""

    def _seconds_left(self) -> float:
        return float(self._began + self.timeout / _SHARE_OF_A_CELL - time.monotonic())

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        if index == 0:
            self._began = time.monotonic()
        if not self._ended and self._seconds_left() <= 0:
            self._ended = "The notebook ran out of time."
        if not self._ended:
            try:
                super().preprocess_cell(cell, resources, index)
            except DeadKernelError:
                self._ended = "The notebook's kernel died."
            except CellTimeoutError:
                self._ended = "The notebook hung, and could not be interrupted."
        # To nbgrader a test cell passes if it shows no error, even if it never ran.
        passed = any(PASSED in output.get("text", "") for output in cell.outputs)
        if is_grade(cell) and not passed and not _fault(cell):
            cell.outputs = [new_output("error", ename="", evalue=self._ended or "It did not run.")]
        return cell, resources

    def output(self, outs: Any, msg: Any, display_id: Any, cell_index: int) -> Any:
        """What the student's cells show is not kept: an endless loop may print."""
        if is_grade(self.nb.cells[cell_index]) and msg["msg_type"] in ("stream", "error"):
            return super().output(outs, msg, display_id, cell_index)
        return None
