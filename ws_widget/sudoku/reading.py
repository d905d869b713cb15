"""The usual spellings of a Sudoku, as digits row by row."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import groupby
from math import isqrt
from numbers import Real

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import cell_name
from ws_widget.files.grid import split_row
from ws_widget.sudoku.geometry import BOX_SHAPES

_CELL_COUNTS = {size * size for size in BOX_SHAPES}
_BLANKS = "0._*?xX·•□"
_SPELLINGS = (
    "Give 81 digits (36 for 6×6, 16 for 4×4) or a line for each row, with 0 or . for a gap."
)

_BOX_DRAWING = "\u2500-\u257f"
_RULE = re.compile(rf"[-=–—\s|+*.:',{_BOX_DRAWING}]+")
_RULE_STROKE = re.compile("[-=–—─━═]")
_WALL = re.compile("[|!│┃║]")
_DECORATION = re.compile(rf"""[\s|!:+/`,;'"()\[\]{{}}{_BOX_DRAWING}]""")
_NOTHING = re.compile(r"\b(?:None|null|nan)\b", re.IGNORECASE)
_PLAIN = re.compile("[0-9.]{81}")
_LONG_FIELD = re.compile(rf"""(?<![^\s,;:|"'])[-1-9{_BLANKS}]{{40,}}(?![^\s,;:|"'])""")
_NUMBER_OR_SIZE = re.compile(r" *(\d{1,3}|\d ?[x× ] ?\d|\d{4}-\d\d-\d\d) *")
# An .sdk file's later sections hold the player's state.
_LATER_SECTIONS = re.compile(r"^\[(?!puzzle)[a-z ]{4,}\].*", re.I | re.M | re.S)
_MANY_CELLS = re.compile(rf"(?=[-{_BLANKS}]{{0,80}}[1-9])[-1-9{_BLANKS}]{{40}}|[0.]{{81}}")
_LARGER_SIZES = (12, 16, 25)
_FILE_NAME = re.compile(r"[^\n]*\.(?:txt|json|csv)", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_xX]{2}")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a]")


def read_digits(source: object) -> tuple[int, ...]:
    """From text, a list of rows or a flat list (NumPy's and pandas' too). 0 is an empty cell."""
    if isinstance(source, str) and _PLAIN.fullmatch(source):
        return tuple(map(int, source.replace(".", "0")))
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and _FILE_NAME.fullmatch(source)
    ):
        raise PuzzleError(
            f"{quoted(str(source))} names a file. Give its digits. In Python, ws.load reads them."
        )
    if isinstance(source, str):
        return _digits(_one_puzzle(source))
    if hasattr(source, "to_numpy"):
        source = source.to_numpy()
    if not _is_list(source):
        raise PuzzleError(f"A Sudoku is text or a list of rows, not {quoted(source)}. {_SPELLINGS}")
    assert isinstance(source, Iterable)
    parts = list(source)
    if all(isinstance(part, str) for part in parts) and any(len(part) > 1 for part in parts):
        return _digits(_one_puzzle("\n".join(parts)))
    if parts and all(map(_is_list, parts)):
        return _digits([list(row) for row in parts])
    return _digits([parts])


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | set)


def split_collection(text: str) -> list[str]:
    """Each Sudoku in `text` as a text of its own, without the solutions that stand beside them."""
    lines = _lines(text)
    if any(map(_one_line, lines)):
        # A line that is a cell short is kept, so that its fault is named.
        puzzles = [_one_line(line) or line for line in lines if _MANY_CELLS.search(line)]
    elif len(puzzles := _grids(lines)) < 2:
        return [text]
    return [puzzle for puzzle in puzzles if _gaps(puzzle)] or puzzles or [text]


def larger_size(text: str) -> int | None:
    """12, 16 or 25, where `text` is a grid of that side in which no row repeats a symbol."""
    lines = [line for line in text[:9999].splitlines() if not _is_rule(line)]
    cells = [cell for line in lines for cell in split_row(line)]
    size = isqrt(len(cells))
    if size not in _LARGER_SIZES or size * size != len(cells):
        return None
    rows = [
        [cell for cell in cells[at : at + size] if cell.isalnum() and cell != "0"]
        for at in range(0, len(cells), size)
    ]
    is_latin = all(len(set(row)) == len(row) for row in rows)
    return (
        size if is_latin and sum(map(len, rows)) > 2 * size >= 2 * len(set().union(*rows)) else None
    )


def _one_puzzle(text: str) -> list[list[object]]:
    if size := larger_size(text):
        raise PuzzleError(f"This is a {size}×{size} Sudoku. Only 9×9, 6×6 and 4×4 can be read.")
    first, *others = split_collection(text)
    if others:
        raise PuzzleError(
            f"This holds {len(others) + 1:,} Sudokus. Give one at a time, or use ws.load_all(path)."
        )
    return _rows(_without_captions(_lines(first)))


def _lines(text: str) -> list[str]:
    text = _NOTHING.sub("0", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    if start := re.search(r"^\[puzzle\]", text, re.I | re.M):
        text = _LATER_SECTIONS.sub("", text[start.start() :])
    lines = (line.partition("#")[0] for line in text.splitlines())
    return [line for line in lines if line.strip(" ")]


def _gaps(text: str) -> int:
    return sum(map(text.count, f"{_BLANKS}-"))


def _one_line(line: str) -> str:
    """The puzzle among a line's fields, beside which may stand a name, a rating or a solution."""
    fields: list[str] = [field for field in _LONG_FIELD.findall(line) if field.strip("-_*")]
    if 81 not in map(len, fields):
        return ""
    # A spreadsheet drops a puzzle's first zeros, which must not leave its solution in its place.
    return max(fields, key=lambda field: (len(field) > 70, _gaps(field)))


def _grids(lines: list[str]) -> list[str]:
    """The grids between captions, such as "Grid 01", or one straight after another."""
    grids: list[str] = []
    for is_caption, group in groupby(lines, lambda line: _is_caption(line) or len(line) < 4):
        rows = [] if is_caption else _rows(list(group))
        texts = ["".join(str(cell) or "." for cell in row) for row in rows]
        width = len(rows[0]) if rows and len(set(map(len, texts))) == 1 else 0
        if width in BOX_SHAPES and len(rows) % width == 0:
            grids += ["\n".join(texts[at : at + width]) for at in range(0, len(rows), width)]
        elif width in _CELL_COUNTS and width != len(rows):
            grids += texts
        elif sum(map(len, texts)) >= min(_CELL_COUNTS):
            grids.append("\n".join(texts))
    return grids


def _rows(lines: list[str]) -> list[list[object]]:
    body = [line for line in lines if not _is_rule(line)]
    if any("-" in line for line in body):
        # Dashes stand for gaps here, so a short line of them is an empty row.
        width = len(_cells(body[0]))
        body = [
            line
            for line in lines
            if not _is_rule(line) or (len(body) < width == line.count("-") and "+" not in line)
        ]
    rows = _without_labels([cells for cells in map(_cells, body) if cells])
    if len(rows) not in BOX_SHAPES or len(rows) != len(rows[0]):
        # What is left of a spreadsheet's empty lines.
        rows = [row for row in rows if any(row)]
    return rows


def _without_labels(rows: list[list[object]]) -> list[list[object]]:
    """Rows with a cell too many, which counts 1, 2, 3 or A, B, C, lose it and their ruler."""
    width = len(rows[-1]) - 1 if rows else 0
    rulers = [list("123456789"[:width]), list("ABCDEFGHI"[:width])]
    body = [row for row in rows if [str(cell).upper() for cell in row] not in rulers]
    labels = [str(row[0]).upper() for row in body]
    if width in BOX_SHAPES and body and any(labels == r * (len(body) // width) for r in rulers):
        return [row[1:] for row in body]
    return rows


def _is_caption(line: str) -> bool:
    return bool(_WORD.search(line) or _NUMBER_OR_SIZE.fullmatch(line))


def _without_captions(lines: list[str]) -> list[str]:
    """Drop the lines of words above and below a grid, such as "Grid 01"."""
    is_grid = [not _WORD.search(line) for line in lines]
    if len(lines) > 1 and len(lines[1]) > 3 and _is_caption(lines[0]):
        is_grid[0] = False
    if True not in is_grid:
        return lines
    return lines[is_grid.index(True) : len(lines) - is_grid[::-1].index(True)]


def _is_rule(line: str) -> bool:
    return bool(_RULE_STROKE.search(line) and _RULE.fullmatch(line))


def _cells(line: str) -> list[object]:
    """A line's cells. Between separators, as in a spreadsheet, a cell may be left empty."""
    walled = _WALL.split(line.strip())
    for fields in (*map(line.split, "\t;,"), walled[1:-1]):
        tiles = [field.strip(" \t\"'[]()").removesuffix(".0") for field in fields]
        if len(tiles) - 1 in BOX_SHAPES and not tiles[-1]:
            tiles.pop()
        if len(tiles) in BOX_SHAPES and sum(len(tile) > 1 for tile in tiles) <= 1:
            return list(tiles)
    return list(_DECORATION.sub("", line))


def _digits(rows: list[list[object]]) -> tuple[int, ...]:
    size = _size([len(row) for row in rows])
    values = (value for row in rows for value in row)
    return tuple([_digit(value, index, size) for index, value in enumerate(values)])


def _size(lengths: list[int]) -> int:
    total, count = sum(lengths), len(lengths)
    if total in (size * size for size in _LARGER_SIZES) and count == lengths[0]:
        raise PuzzleError(f"This is a {count}×{count} grid. A Sudoku is 9×9, 6×6 or 4×4.")
    if count in BOX_SHAPES and lengths.count(count) > count // 2:
        for row, length in enumerate(lengths, 1):
            if length != count:
                raise PuzzleError(
                    f"Row {row} of this Sudoku has {plural(length, 'cell')}, not {count}. "
                    "Write 0 or . for each gap."
                )
    # Four rows of nine are part of a 9×9, though they have the cells of a 6×6.
    cut_short = count > 1 and lengths[0] in BOX_SHAPES and set(lengths) == {lengths[0]} != {count}
    if total not in _CELL_COUNTS or cut_short:
        rows = f" in {count:,} rows" if count > 1 else ""
        raise PuzzleError(f"This is no Sudoku: it has {plural(total, 'cell')}{rows}. {_SPELLINGS}")
    return isqrt(total)


def _digit(value: object, index: int, size: int) -> int:
    if isinstance(value, str):
        tile = value.strip()
        if len(tile) <= 1 and tile in f"{_BLANKS}-":
            return 0
        if len(tile) == 1 and tile.isdecimal() and int(tile) <= size:
            return int(tile)
    elif value is None or (isinstance(value, Real) and value != value):
        return 0
    elif isinstance(value, Real) and not isinstance(value, bool) and value in range(size + 1):
        return int(float(value))
    raise PuzzleError(
        f"The Sudoku has {quoted(value)} at {cell_name(divmod(index, size))}. "
        f"A cell holds a digit from 1 to {size}, or 0 or . for a gap."
    )
