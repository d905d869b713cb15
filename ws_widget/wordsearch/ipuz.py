"""Word searches in ipuz, the open JSON format for puzzles (http://ipuz.org/wordsearch)."""

from __future__ import annotations

import html
import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, Cell, Grid, heading
from ws_widget.core.records import Record, checked, optional, required
from ws_widget.core.words import Entry, Spelling, alphabetical, make_entry
from ws_widget.wordsearch.grid_text import read_grid, spelling_of
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.solver import read_draft
from ws_widget.wordsearch.text import check_word_count

_VERSION = "http://ipuz.org/v2"
_KIND = "http://ipuz.org/wordsearch"
_ORIGIN = "ws_widget"
_FILLER = "The free cells hold filler, not a message."
_UNREAD = ("copyright", "publisher", "intro", "notes", "saved", "time", "misses")


def write_ipuz(document: Draft) -> tuple[str, list[str]]:
    """The file's text, and the names of the things that it drops."""
    if reason := document.unfinished():
        raise PuzzleError(f"An .ipuz file needs a finished puzzle; .json keeps a draft. {reason}")
    placements = sorted(document.placements, key=lambda placement: alphabetical(placement.word))
    texts = {"title": document.title, "author": document.author, "explanation": _light(document)}
    data = {
        "version": _VERSION,
        "kind": [f"{_KIND}#1"],
        "origin": _ORIGIN,
        **{name: html.escape(text, quote=False) for name, text in texts.items() if text},
        **({"annotation": _FILLER} if document.message is None else {}),
        "dimensions": {"width": document.columns, "height": document.rows},
        "puzzle": [[None if tile == OUTSIDE else tile for tile in row] for row in document.grid],
        "solution": {p.word: {"cells": [[c, r] for r, c in p.cells]} for p in placements},
        "zigzag": False,
    }
    dropped = {
        "the clues": document.clues,
        "spaces and punctuation in words": any(not e.text.isalnum() for e in document.entries),
        "which words are bonus words": document.bonus,
    }
    lines = (
        f" {json.dumps(name)}: {json.dumps(v, ensure_ascii=False)}" for name, v in data.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n", [name for name, held in dropped.items() if held]


def _light(draft: Draft) -> str:
    """Leftover letters may be mere filler, so are not offered as the explanation."""
    return "" if draft.leftover else draft.message or ""


def read_ipuz(data: Record, light: str | None) -> tuple[Draft, list[str]]:
    _check_kind(data)
    grid = _grid(data)
    spelling = spelling_of(grid, Spelling())
    solution = _solution(data)
    entries = [make_entry(word, spelling) for word in solution]
    notes = []
    draft = None if light is not None else _as_stated(grid, entries, [*solution.values()], spelling)
    if draft is None:
        if light is None and any(solution.values()):
            notes.append("The stated cells do not spell the words, so these were searched for.")
        draft = read_draft(grid, entries, spelling=spelling, light=light)
    if light is None and not draft.unplaced and data.get("annotation") != _FILLER:
        draft = _with_message(draft, _plain(data, "explanation"), data.get("origin") == _ORIGIN)
    if unread := [name for name in _UNREAD if data.get(name)]:
        notes.append(f"Skipped the ipuz {listed(map(repr, unread))}.")
    titled = draft.replace(title=_plain(data, "title"), author=_plain(data, "author"))
    return titled.settled(), notes


def _check_kind(data: Record) -> None:
    version = required(data, "version", str)
    if not re.fullmatch(r"https?://ipuz\.org/v[12]", version):
        raise PuzzleError(f"This is {quoted(version)}; only ipuz versions 1 and 2 can be read.")
    kinds = [checked("kind[]", kind, str) for kind in required(data, "kind", list)]
    if not any(re.fullmatch(r"https?://ipuz\.org/wordsearch(/[\w/]+)?(#1)?", k) for k in kinds):
        raise PuzzleError(
            f"This ipuz file is of kind {listed(quoted(kind, 60) for kind in kinds) or 'none'}. "
            f"Only word searches ({_KIND}#1) can be read."
        )
    if data.get("zigzag") is True:
        raise PuzzleError(
            "This ipuz word search lets words bend ('zigzag'); only straight ones can be read. "
            "Save its grid and words as text to play it with bent paths."
        )


def _grid(data: Record) -> Grid:
    dimensions = required(data, "dimensions", dict)
    width, height = (
        whole_number(f"The {side}", _number(dimensions.get(side)), 1, MAX_SIDE)
        for side in ("width", "height")
    )
    rows = [checked("puzzle[]", row, list) for row in required(data, "puzzle", list)]
    if [len(row) for row in rows] != [width] * height:
        raise PuzzleError(
            f"'puzzle' must have {height} rows of {width} cells, as 'dimensions' says."
        )
    block = optional(data, "block", str) or OUTSIDE
    # "0" is ipuz's empty cell unless it is told otherwise, but a number search needs its zeros.
    has_digits = any(re.search("[0-9]", word) for word in _solution(data))
    empty = data.get("empty", 0 if has_digits or data.get("origin") == _ORIGIN else "0")
    return read_grid([[_tile(cell, block, empty) for cell in row] for row in rows])


def _tile(cell: Any, block: str, empty: Any) -> str:
    value = cell.get("value", 0) if isinstance(cell, dict) else cell
    if value is None or value == block:
        return OUTSIDE
    return BLANK if value in (0, empty) else str(value) if type(value) is int else _text(value)


def _text(value: Any) -> str:
    return checked("Each cell of 'puzzle'", value, str)


def _number(value: Any) -> Any:
    """ipuz lets any number be written as a string."""
    return int(value) if isinstance(value, str) and re.fullmatch("-?[0-9]{1,6}", value) else value


def _solution(data: Record) -> dict[str, Any]:
    """Each word with its group of cells, or with None."""
    solution = data.get("solution")
    if not solution:
        raise PuzzleError("This ipuz word search has no 'solution', so no words to find. Add them.")
    if not isinstance(solution, dict):
        words = solution if isinstance(solution, list) else [solution]
        # Some programs write records where the specification has strings.
        names = (w.get("word", w.get("Word")) if isinstance(w, dict) else w for w in words)
        solution = {checked("Each word of 'solution'", name, str): None for name in names}
    check_word_count(len(solution))
    return solution


def _as_stated(
    grid: Grid, entries: list[Entry], groups: list[Any], spelling: Spelling
) -> Draft | None:
    """The draft with the file's own placements. Files count their cells from 0 or from 1."""
    tiles = {(r, c): tile for r, row in enumerate(grid) for c, tile in enumerate(row)}
    for origin in (0, 1):
        with suppress(PuzzleError):
            placements = [
                _placement(entry, _ends(group, origin), tiles)
                for entry, group in zip(entries, groups, strict=True)
            ]
            return Draft(
                columns=len(grid[0]),
                rows=len(grid),
                entries=tuple(
                    Entry(entry.text, tuple(map(tiles.__getitem__, placement.cells)))
                    for entry, placement in zip(entries, placements, strict=True)
                ),
                placements=tuple(placements),
                filler=tuple(pair for pair in tiles.items() if pair[1] not in (BLANK, OUTSIDE)),
                outside=frozenset(cell for cell, tile in tiles.items() if tile == OUTSIDE),
                spelling=spelling,
            )
    return None


def _ends(group: Any, origin: int) -> tuple[Cell, Cell]:
    """The first and last cell of a group, whose cells are [column, row]."""
    match group:
        case {"cells": [[c1, r1], *_, [c2, r2]]} | {"rect": [c1, r1, c2, r2]}:
            numbers = [r1, c1, r2, c2]
        case {"cells": [[c1, r1]]}:
            numbers = [r1, c1, r1, c1]
        case {"line": [[int(c1), int(r1)], [int(right), int(down)], int(length)]}:
            numbers = [r1, c1, r1 + down * (length - 1), c1 + right * (length - 1)]
        case _:
            raise PuzzleError("The word has no cells.")
    r1, c1, r2, c2 = (whole_number("A cell", _number(n), 0, MAX_SIDE) - origin for n in numbers)
    return (r1, c1), (r2, c2)


def _placement(entry: Entry, ends: tuple[Cell, Cell], tiles: dict[Cell, str]) -> Placement:
    for start, end in (ends, ends[::-1]):
        placement = Placement(entry.word, start, *heading(start, end))
        if "".join(tiles.get(cell, BLANK) for cell in placement.cells) == entry.word:
            return placement
    raise PuzzleError(f"{entry.word} is not on its cells.")


def _with_message(draft: Draft, explanation: str, is_ours: bool) -> Draft:
    """The explanation is the light where the free cells begin with it."""
    free = tuple(draft.grid[row][column] for row, column in draft.free_cells)
    light = draft.spelling.tiles(explanation)
    if light and free[: len(light)] == light and (is_ours or len(light) == len(free)):
        settings = replace(draft.settings, pad=len(light) < len(free))
        filler = tuple(zip(draft.free_cells, free, strict=True))[len(light) :]
        return draft.replace(message=explanation, leftover=False, filler=filler, settings=settings)
    letters = "".join(free)
    if BLANK in free or draft.spelling.tiles(letters) != free:
        return draft
    return draft.replace(message=letters, leftover=True, filler=())


def _plain(data: Record, name: str) -> str:
    """A field's HTML as plain text."""
    markup = re.sub(r"<br\s*/?>", " ", optional(data, name, str) or "")
    return html.unescape(re.sub(r"<[^<>]*>", "", markup))
