"""The options of pages, pictures and books, checked in one place."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.options import Option
from ws_widget.core.words import clean_text

THEMES = ("classroom", "magazine", "large-print")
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
LABELS = (
    *("puzzle", "puzzles", "solution", "solutions", "message", "page", "continued", "name"),
    *("date", "contents", "how_to_play", "words", "draft"),
)
PER_PAGE = (1, 2, 4, 6)

_ONE = ("pdf", "svg", "png")
_TYPESET = (*_ONE, "book")
_PRINTED = (*_TYPESET, "docx")
PAGE_OPTIONS: dict[Option, tuple[str, ...]] = {
    Option("solution", bool, "only the solution, or only the puzzle"): _PRINTED,
    Option("paper", str, "a4, letter, a5 and so on, or 6x9 or 148x210mm", "SIZE"): _PRINTED,
    Option("theme", str, f"{', '.join(THEMES)} or a .typ file", "NAME"): _TYPESET,
    Option("large_print", bool, "letters of at least 16 pt"): _PRINTED,
    Option("monochrome", bool, "black and grey only"): _PRINTED,
    Option("lowercase", bool, "small letters, for early readers"): (*_PRINTED, "html"),
    Option("filler", bool, "show the filler in a solution, faintly (default: on)"): _PRINTED,
    Option("name_line", bool, "lines for a name and a date"): _PRINTED,
    Option("instructions", str, "your own wording, or '' for none"): (*_PRINTED, "html"),
    Option("font", str, "a .ttf, .otf or .ttc file to set the text in", "FILE"): _TYPESET,
    Option("title", str, "printed above the puzzle"): (*_ONE, "docx"),
    Option("per_page", int, "puzzles on a page; of one puzzle, copies", "1|2|4|6"): ("pdf", "book"),
    Option("grid_only", bool, "the grid without any text around it"): _ONE,
    Option("draft", bool, "picture an unfinished puzzle, marked as a draft"): _ONE,
    Option("dpi", int, "pixels to the inch (default: 200)"): ("png",),
    Option("for_print", bool, "no bookmarks or metadata, as printers ask"): ("pdf", "book"),
    Option("title_page", bool, "begin with a title page"): ("book",),
    Option("imprint", str, "small print for the back of the title page"): ("book",),
    Option("contents", bool, "a table of contents (default: with a title page)"): ("book",),
    Option("how_to_play", bool, "each game's rules once (default: with a title page)"): ("book",),
    Option("solutions_per_page", int, "at most so many (default: 4)", "1|2|4|6"): ("book",),
}
"""Each option with the formats that take it. They all take `labels` too, which is a mapping."""

_POINTS = {"in": 72.0, "cm": 72 / 2.54, "mm": 72 / 25.4}
_SIZE = re.compile(r"(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?)(in|cm|mm)?")


class Paper(NamedTuple):
    """In points."""

    width: float
    height: float


@dataclass(frozen=True)
class PageOptions:
    """Checked options. None stands for the default of the format, or the puzzle's own."""

    solution: bool | None = None
    paper: Paper | None = None
    theme: str | Path = THEMES[0]
    large_print: bool = False
    monochrome: bool = False
    lowercase: bool = False
    filler: bool = True
    name_line: bool = False
    instructions: str | None = None
    labels: dict[str, str] = field(default_factory=dict)
    font: tuple[Path, ...] = ()
    title: str | None = None
    per_page: int | None = None
    grid_only: bool = False
    draft: bool = False
    dpi: int = 200
    for_print: bool = False
    title_page: bool = True
    imprint: str = ""
    contents: bool | None = None
    how_to_play: bool | None = None
    solutions_per_page: int = 4


def options_for(format: str) -> tuple[Option, ...]:
    return tuple(option for option, formats in PAGE_OPTIONS.items() if format in formats)


def read_options(format: str, given: Mapping[str, Any]) -> PageOptions:
    """`format` is "book", or a suffix without its dot."""
    types: dict[str, type] = {option.name: option.type for option in options_for(format)}
    types["labels"] = dict
    for name in given:
        if name not in types:
            near = difflib.get_close_matches(name, types, 1)
            hint = f"Did you mean {near[0]}?" if near else f"It takes {listed(types, 30)}."
            target = "a book" if format == "book" else format.upper()
            raise PuzzleError(f"{quoted(name)} is not an option for {target}. {hint}")
    chosen = {name: value for name, value in given.items() if value is not None}
    for name, value in chosen.items():
        if types[name] is bool and not isinstance(value, bool):
            raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        match name:
            case "title" | "instructions":
                chosen[name] = clean_text(name, value)
            case "imprint":
                chosen[name] = clean_lines(name, value)
            case "paper":
                chosen[name] = read_paper(value, chosen.get("grid_only") is True)
            case "theme":
                chosen[name] = _read_theme(value)
            case "font":
                chosen[name] = _read_font(value)
            case "labels":
                chosen[name] = _read_labels(value)
            case "dpi":
                chosen[name] = whole_number(name, value, 36, 1200)
            case "per_page" | "solutions_per_page":
                chosen[name] = whole_number(name, value, 1)
                if chosen[name] not in PER_PAGE:
                    raise PuzzleError(f"{name} must be 1, 2, 4 or 6, not {value}.")
    if chosen.get("grid_only") and chosen.get("per_page", 1) > 1:
        raise PuzzleError("grid_only gives one grid to a page. Leave out per_page.")
    # Large print and its theme each bring the other, unless that is chosen too.
    if chosen.get("large_print"):
        chosen.setdefault("theme", "large-print")
    chosen.setdefault("large_print", chosen.get("theme") == "large-print")
    return PageOptions(**chosen)


def clean_lines(name: str, text: object) -> str:
    """As `clean_text`, but the line breaks stay."""
    lines = text.splitlines() if isinstance(text, str) else [text]
    return "\n".join(clean_text(name, line) for line in lines).strip()


def read_paper(choice: object, grid_only: bool = False) -> Paper:
    name = "".join(choice.lower().split()) if isinstance(choice, str) else ""
    size = _SIZE.fullmatch(PAPERS.get(name, name))
    if not size:
        raise PuzzleError(
            f"paper must be one of {', '.join(PAPERS)}, or a width and height such as '6x9' "
            f"(inches) or '148x210mm', not {quoted(choice)}."
        )
    paper = Paper(*(float(side) * _POINTS[size[3] or "in"] for side in size.group(1, 2)))
    if min(paper) < (49.9 * _POINTS["mm"] if grid_only else 4 * 72) or max(paper) > 60 * 72:
        raise PuzzleError(
            "Each side of the paper must be from 4 to 60 inches (102 to 1,524 mm), or from 50 mm "
            f"with grid_only, not {quoted(choice)}. A size without a unit is in inches; add mm or "
            "cm for others."
        )
    return paper


def existing_file(path: object, what: str) -> Path:
    if isinstance(path, str | os.PathLike):
        file = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on "~nobody")
        if os.path.isfile(file) and os.access(file, os.R_OK):  # noqa: PTH113 (and on long names)
            return file
    raise PuzzleError(f"There is no {what} to read at {quoted(str(path), 200)}. Give its path.")


def _read_theme(choice: object) -> str | Path:
    if isinstance(choice, str) and (name := re.sub("[ _]", "-", choice.lower())) in THEMES:
        return name
    if not str(choice).lower().endswith(".typ"):
        raise PuzzleError(
            f"theme must be {', '.join(THEMES)} or the path of a .typ file, not {quoted(choice)}."
        )
    return existing_file(choice, "theme")


def _read_font(choice: object) -> tuple[Path, ...]:
    paths = choice if isinstance(choice, tuple | list) and len(choice) == 2 else (choice,)
    if not all(isinstance(path, str | os.PathLike) for path in paths):
        raise PuzzleError(
            "font must be the path of a .ttf or .otf file, or a pair (regular, bold), not "
            f"{quoted(choice)}."
        )
    return tuple(existing_file(path, "font file") for path in paths)


def _read_labels(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping) or not given.keys() <= set(LABELS):
        raise PuzzleError(
            f"labels must map some of {listed(map(repr, LABELS), 20)} to your own wording, "
            f"not {quoted(given)}."
        )
    labels = {key: clean_text(f"The label {key!r}", given[key]) for key in given}
    if any(len(label) > 30 for label in labels.values()):
        raise PuzzleError("A label must be 30 characters or fewer. Shorten it.")
    return labels


A4 = read_paper("a4")
