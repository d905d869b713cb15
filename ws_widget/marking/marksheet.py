"""The marks as a CSV file, with a row for each file that was handed in."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple


class ExerciseResult(NamedTuple):
    score: int
    fault: str


@dataclass(frozen=True)
class MarkedFile:
    name: str
    lesson: str = ""
    marks: Mapping[str, ExerciseResult] = field(default_factory=dict)
    fault: str = ""
    """Why it could not be marked."""

    @property
    def total(self) -> int:
        return sum(mark.score for mark in self.marks.values())

    @property
    def notes(self) -> str:
        faults = (f"Exercise {n}: {mark.fault}" for n, mark in self.marks.items() if not mark.score)
        return self.fault or " ".join(" ".join(faults).split())


def to_csv(files: Sequence[MarkedFile]) -> bytes:
    exercises = sorted({exercise for file in files for exercise in file.marks})
    text = io.StringIO()
    writer = csv.writer(text)
    # A heading of "1.1" alone would be read as a number, or as a date.
    headings = (f"exercise {exercise}" for exercise in exercises)
    writer.writerow(["file", "lesson", "marks", "out of", *headings, "notes"])
    for file in files:
        totals = (file.total, len(file.marks)) if file.marks else ("", "")
        scores = (file.marks[each].score if each in file.marks else "" for each in exercises)
        writer.writerow([_as_text(file.name), file.lesson, *totals, *scores, file.notes])
    # The byte order mark tells Excel that the names are in UTF-8.
    return text.getvalue().encode("utf-8-sig", errors="backslashreplace")


def _as_text(name: str) -> str:
    """A spreadsheet would run "=1+1" and round "007". "./" keeps it text, and the same path."""
    is_safe = name[0].isalnum() and name.lower().endswith(".ipynb")
    return name if is_safe else f"./{name}"
