"""What a test cell runs, in the kernel that has just run the student's cells."""

from __future__ import annotations

import os
import random
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType

PASSED = "The exercise is right."
_PACKAGE = "_teachers_lessons"


def examine(lessons: str, exercise: str, names: Sequence[str], cells: Mapping[str, object]) -> None:
    """Raise AssertionError unless one of `names` passes the exercise's cases, the hidden too.

    The checks come from the teacher's folder, under a name of their own, so whatever the
    notebook has done to `check` or to `course` is of no account.
    """
    package = sys.modules.setdefault(_PACKAGE, ModuleType(_PACKAGE))
    package.__path__ = [lessons]
    check = import_module(f"{_PACKAGE}.course").check
    hidden = import_module(f"{_PACKAGE}.solutions.hidden").HIDDEN.get(exercise, ())
    faults = []
    for answer in (cells[name] for name in names if name in cells):
        random.seed(0)
        # nbgrader gives no mark to a cell that writes to standard error, as a warning does.
        with (
            Path(os.devnull).open("w", encoding="utf-8") as sink,
            redirect_stdout(sink),
            redirect_stderr(sink),
        ):
            feedback = check(exercise, answer, *hidden)
        if feedback.state == "right":
            print(PASSED)
            return
        faults.append("Not answered." if feedback.state == "open" else feedback.reason)
    raise AssertionError(
        faults[-1] if faults else f"{names[0]} is not defined: its cell is gone, or does not run."
    )
