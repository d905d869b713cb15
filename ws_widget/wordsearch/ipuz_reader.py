"""Word searches in ipuz, the open JSON format for puzzles (http://ipuz.org/wordsearch)."""

from __future__ import annotations

import html
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, Cell, Grid, heading
from ws_widget.core.records import Record, convert
from ws_widget.core.words import Entry, Spelling, make_entry, matched
from ws_widget.files.grid import in_direction, read_grid, spelling_of
from ws_widget.files.puzzle_text import check_word_count
from ws_widget.wordgrid.design import light_for
from ws_widget.wordsearch.ipuz_writer import IPUZ_FILLER, IPUZ_KIND, IPUZ_ORIGIN
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.solver import read_draft

_UNREAD = ("copyright", "publisher", "intro", "notes", "saved", "time", "misses")


@dataclass
class _Head:
    version: str
    kind: list[str]
    zigzag: Any = False


@dataclass
class _Body:
    dimensions: Record
    puzzle: list[list[Any]]
    solution: Any = None
    block: str | None = None
    empty: Any = None
    origin: Any = None
    annotation: Any = None
    title: str | None = None
    author: str | None = None
    explanation: str | None = None


def read_ipuz(data: Record, light: str | None) -> tuple[Draft, list[str]]:
    _check_kind(convert(data, _Head))
    body = convert(data, _Body)
    solution = _solution(body.solution)
    grid = _grid(body, has_digits=any(re.search("[0-9]", word) for word in solution))
    spelling = spelling_of(grid, Spelling(), solution)
    if body.origin == IPUZ_ORIGIN:
        spelling = in_direction(spelling, grid, "ws_widget:rtl" in data)
    entries = [make_entry(word, spelling) for word in solution]
    notes = []
    draft = None if light is not None else _as_stated(grid, entries, [*solution.values()], spelling)
    if draft is None:
        if light is None and any(solution.values()):
            notes.append("The stated cells do not spell the words, so these were searched for.")
        draft = read_draft(grid, entries, spelling=spelling, light=light)
    if light is None and not draft.unplaced and body.annotation != IPUZ_FILLER:
        draft = _with_message(draft, _plain(body.explanation), body.origin == IPUZ_ORIGIN)
    if unread := [name for name in _UNREAD if data.get(name)]:
        notes.append(f"Skipped the ipuz {listed(map(repr, unread))}.")
    return draft.replace(title=_plain(body.title), author=_plain(body.author)).settled(), notes


def _check_kind(head: _Head) -> None:
    if not re.fullmatch(r"https?://ipuz\.org/v[12]", head.version):
        raise PuzzleError(f"This is {quoted(head.version)}; only ipuz versions 1 and 2 are read.")
    if not any(re.fullmatch(r"https?://ipuz\.org/wordsearch(/[\w/]+)?(#1)?", k) for k in head.kind):
        raise PuzzleError(
            f"This ipuz file is of kind {listed(quoted(k, 60) for k in head.kind) or 'none'}. "
            f"Only word searches ({IPUZ_KIND}#1) can be read."
        )
    if head.zigzag is True:
        raise PuzzleError(
            "This ipuz word search lets words bend ('zigzag'); only straight ones can be read. "
            "Save its grid and words as text to play it with bent paths."
        )


def _grid(body: _Body, has_digits: bool) -> Grid:
    width, height = (
        whole_number(f"The {side}", _number(body.dimensions.get(side)), 1, MAX_SIDE)
        for side in ("width", "height")
    )
    if [len(row) for row in body.puzzle] != [width] * height:
        raise PuzzleError(
            f"'puzzle' must have {height} rows of {width} cells, as 'dimensions' says."
        )
    # "0" is ipuz's empty cell unless it is told otherwise, but a number search needs its zeros.
    zero = 0 if has_digits or body.origin == IPUZ_ORIGIN else "0"
    block, empty = body.block or OUTSIDE, zero if body.empty is None else body.empty
    return read_grid([[_tile(cell, block, empty) for cell in row] for row in body.puzzle])


def _tile(cell: Any, block: str, empty: Any) -> str:
    value = cell.get("value", 0) if isinstance(cell, dict) else cell
    if value is None or value == block:
        return OUTSIDE
    return BLANK if value in (0, empty) else str(convert([value], list[str | int], "puzzle[]")[0])


def _number(value: Any) -> Any:
    """ipuz lets any number be written as a string."""
    return int(value) if isinstance(value, str) and re.fullmatch("-?[0-9]{1,6}", value) else value


def _solution(solution: Any) -> dict[str, Any]:
    """Each word with its group of cells, or with None."""
    if not solution:
        raise PuzzleError("This ipuz word search has no 'solution', so no words to find. Add them.")
    if not isinstance(solution, dict):
        words = solution if isinstance(solution, list) else [solution]
        # Some programs write records where the specification has strings.
        names = [w.get("word", w.get("Word")) if isinstance(w, dict) else w for w in words]
        solution = dict.fromkeys(convert(names, list[str], "solution"))
    check_word_count(len(solution))
    return dict(solution)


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
        case {"line": line}:
            return _ends(line, origin)
        case [[int(c1), int(r1)], [int(right), int(down)], int(length)]:
            numbers = [r1, c1, r1 + down * (length - 1), c1 + right * (length - 1)]
        case _:
            raise PuzzleError("The word has no cells.")
    r1, c1, r2, c2 = (whole_number("A cell", _number(n), 0, MAX_SIDE) - origin for n in numbers)
    return (r1, c1), (r2, c2)


def _placement(entry: Entry, ends: tuple[Cell, Cell], tiles: dict[Cell, str]) -> Placement:
    for start, end in (ends, ends[::-1]):
        placement = Placement(entry.word, start, *heading(start, end))
        letters = "".join(tiles.get(cell, BLANK) for cell in placement.cells)
        if matched(letters) == matched(entry.word):
            return placement._replace(word=letters)
    raise PuzzleError(f"{entry.word} is not on its cells.")


def _with_message(draft: Draft, explanation: str, is_ours: bool) -> Draft:
    """The explanation is the light where the free cells begin with it, in either direction."""
    for way in (draft, draft.replace(spelling=replace(draft.spelling, version=1))):
        free = tuple(way.grid[row][column] for row, column in way.free_cells)
        spellings = (way.spelling, replace(way.spelling, accents="strip"))
        # Only this package pads a light with filler.
        padded = [len(spelling.tiles(explanation)) for spelling in spellings if is_ours]
        for end in (len(free), *padded):
            fields = light_for(free[:end], explanation, way.spelling) if end else None
            if fields and fields["message"] == explanation:
                fields["filler"] = tuple(zip(way.free_cells, free, strict=True))[end:]
                settings = replace(way.settings, pad=end < len(free))
                return way.replace(leftover=False, settings=settings, **fields)
    free = tuple(draft.grid[row][column] for row, column in draft.free_cells)
    fields = light_for(free, None, draft.spelling)
    return draft.replace(leftover=True, **fields) if fields else draft


def _plain(markup: str | None) -> str:
    """A field's HTML as plain text."""
    return html.unescape(re.sub(r"<[^<>]*>", "", re.sub(r"<br\s*/?>", " ", markup or "")))
