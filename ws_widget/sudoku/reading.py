"""The usual spellings of a Sudoku, as digits row by row."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterable, Mapping
from math import isqrt
from numbers import Real

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import cell_name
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
_ONE_LINE = re.compile(rf"(?:^|[\s,;])([-1-9{_BLANKS}]{{81}})(?:$|[\s,;])")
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
        raise PuzzleError(f"{quoted(str(source))} names a file. Read it first, with ws.load(path).")
    if isinstance(source, str):
        return _digits(_text_rows(source))
    if hasattr(source, "to_numpy"):
        source = source.to_numpy()
    if not _is_list(source):
        raise PuzzleError(f"A Sudoku is text or a list of rows, not {quoted(source)}. {_SPELLINGS}")
    assert isinstance(source, Iterable)
    parts = list(source)
    if all(isinstance(part, str) for part in parts) and any(len(part) > 1 for part in parts):
        return _digits(_text_rows("\n".join(parts)))
    if parts and all(map(_is_list, parts)):
        return _digits([list(row) for row in parts])
    return _digits([parts])


def _is_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | set)


def _text_rows(text: str) -> list[list[object]]:
    text = _NOTHING.sub("0", _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)))
    lines = [line.partition("#")[0] for line in text.splitlines()]
    lines = _without_captions([line for line in lines if line.strip(" ")])
    body = [line for line in lines if not _is_rule(line)]
    if any("-" in line for line in body):
        # Dashes stand for gaps here, so a short line of them is an empty row.
        width = len(_cells(body[0]))
        body = [
            line
            for line in lines
            if not _is_rule(line) or (len(body) < width == line.count("-") and "+" not in line)
        ]
    rows = [cells for cells in map(_cells, body) if cells]
    if len(rows) not in BOX_SHAPES or len(rows) != len(rows[0]):
        # What is left of a spreadsheet's empty lines.
        rows = [row for row in rows if any(row)]
    return rows


def _without_captions(lines: list[str]) -> list[str]:
    """Drop a heading such as "Grid 01", and the name or rating beside a one-line puzzle."""
    lines = [whole[1] if (whole := _ONE_LINE.search(line)) else line for line in lines]
    is_grid = [not _WORD.search(line) for line in lines]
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
    if count > 1 and set(lengths) == {81}:
        raise PuzzleError(f"This holds {count:,} Sudokus, one a line. Give one line at a time.")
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
