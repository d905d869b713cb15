"""The options that PDF, SVG, PNG and books share, checked in one place."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Sheet
from ws_widget.core.words import clean_text
from ws_widget.printing.fonts import read_font
from ws_widget.printing.style import Style

Target = Literal["PDF", "SVG", "PNG", "a book"]

PAPERS = {
    "a4": "210x297mm",
    "letter": "8.5x11in",
    "legal": "8.5x14in",
    "tabloid": "11x17in",
    "a5": "148x210mm",
    "b5": "176x250mm",
    "a3": "297x420mm",
    "a2": "420x594mm",
}
LABELS = {
    "puzzle": "Puzzle",
    "puzzles": "Puzzles",
    "solution": "Solution",
    "solutions": "Solutions",
    "message": "Hidden message",
    "page": "page",
    "continued": "continued",
    "name": "Name",
    "date": "Date",
}
SOLUTION_GRIDS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""(across, down) for each choice of `solutions_per_page`."""

_POINTS = {"in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
_SIZE = re.compile(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(in|cm|mm)?")
_SMALLEST_PAPER, _LARGEST_PAPER = 4 * 72, 60 * 72

_SHARED = ("solution", "paper", "large_print", "monochrome", "font", "instructions", "name_line")
_ACCEPTED: dict[Target, tuple[str, ...]] = {
    "PDF": (*_SHARED, "labels", "title"),
    "SVG": (*_SHARED, "labels", "title", "grid_only"),
    "PNG": (*_SHARED, "labels", "title", "grid_only", "dpi"),
    "a book": (*_SHARED, "labels", "title_page", "imprint", "solutions_per_page"),
}


class Paper(NamedTuple):
    width: float
    height: float


@dataclass(frozen=True)
class Options:
    """Checked options. None stands for the default of the format, or the puzzle's own text."""

    style: Style
    paper: Paper | None
    solution: bool | None
    title: str | None
    instructions: str | None
    labels: dict[str, str]
    name_line: bool
    grid_only: bool
    dpi: int
    title_page: bool
    imprint: tuple[str, ...]
    solutions_per_page: int

    def sheet(self, document: Document, solution: bool) -> Sheet:
        """The document's sheet with the user's wording. A solution needs no instructions."""
        sheet = document.sheet(solution)
        instructions = sheet.instructions if self.instructions is None else self.instructions
        title = sheet.title if self.title is None else self.title
        return replace(sheet, title=title, instructions="" if solution else instructions)


def read_options(target: Target, given: Mapping[str, Any]) -> Options:
    accepted = _ACCEPTED[target]
    for name in given:
        if name not in accepted:
            near = difflib.get_close_matches(name, accepted, 1)
            hint = f"Did you mean {near[0]}?" if near else f"It takes {listed(accepted, 20)}."
            raise PuzzleError(f"{quoted(name)} is not an option for {target}. {hint}")
    chosen = {name: value for name, value in given.items() if value is not None}

    def flag(name: str) -> bool:
        if not isinstance(value := chosen.get(name, False), bool):
            raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        return value

    def text(name: str) -> str | None:
        return clean_text(name, chosen[name]) if name in chosen else None

    per_page = whole_number("solutions_per_page", chosen.get("solutions_per_page", 4), 1)
    if per_page not in SOLUTION_GRIDS:
        raise PuzzleError(f"solutions_per_page must be 1, 2, 4 or 6, not {per_page}.")
    return Options(
        style=Style(read_font(chosen.get("font")), True, flag("monochrome"), flag("large_print")),
        paper=read_paper(chosen["paper"]) if "paper" in chosen else None,
        solution=flag("solution") if "solution" in chosen else None,
        title=text("title"),
        instructions=text("instructions"),
        labels=_read_labels(chosen.get("labels", {})),
        name_line=flag("name_line"),
        grid_only=flag("grid_only"),
        dpi=whole_number("dpi", chosen.get("dpi", 200), 36, 1200),
        title_page=flag("title_page"),
        imprint=tuple(chosen["imprint"].splitlines()) if text("imprint") else (),
        solutions_per_page=per_page,
    )


def read_paper(choice: object) -> Paper:
    name = "".join(choice.lower().split()) if isinstance(choice, str) else ""
    size = _SIZE.fullmatch(PAPERS.get(name, name))
    if not size:
        raise PuzzleError(
            f"paper must be one of {', '.join(PAPERS)}, or a width and height such as '6x9' "
            f"(inches) or '148x210mm', not {quoted(choice)}."
        )
    paper = Paper(*(float(side) * _POINTS[size[3] or "in"] for side in size.group(1, 2)))
    if min(paper) < _SMALLEST_PAPER or max(paper) > _LARGEST_PAPER:
        raise PuzzleError(
            f"Each side of the paper must be from 4 to 60 inches (102 to 1,524 mm), not "
            f"{quoted(choice)}. A size without a unit is in inches; add mm or cm for others."
        )
    return paper


def _read_labels(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping) or not given.keys() <= LABELS.keys():
        raise PuzzleError(
            f"labels must map some of {listed(map(repr, LABELS), 20)} to your own wording, "
            f"not {quoted(given)}."
        )
    labels = LABELS | {key: clean_text(f"The label {key!r}", given[key]) for key in given}
    if max(map(len, labels.values())) > 30:
        raise PuzzleError("A label must be 30 characters or fewer. Shorten it.")
    return labels


A4 = read_paper("a4")
