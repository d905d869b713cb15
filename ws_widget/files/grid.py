"""A grid of letters as people copy it out, for every game that has one."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from math import isqrt
from unicodedata import bidirectional

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import BLANK, MAX_SIDE, OUTSIDE, PUNCTUATION, Grid, cell_name
from ws_widget.core.words import Spelling, clean_text, graphemes

GridLike = str | Iterable[str] | Iterable[Iterable[str]]
"""One text, rows of text, or rows of tiles."""

Rows = list[list[str]]

_BLANKS = ("", BLANK, "_", "·")
_LONGEST_TILE = 3
_OLD_RULES = Spelling(version=1)
_SEPARATORS = re.compile('[\\s,;|"\\[\\]\ufeff\u2502\u2503\u2551，、；،]+')
_IN_QUOTES = re.compile(r"'(\w{1,3}|[.#])'")
_RULE = re.compile(r"[-=_*+:|\s\u2500-\u257f]*")
_SIZE = re.compile(r"\W*(\d{1,3})(?:\s*[\s,;x×*]\s*(\d{1,3}))?\W*", re.IGNORECASE)
_CAPTION = re.compile(r"\s*(?:(?:#+ |//).*[a-z]{3}.*|[A-Z][a-z]{2}.*:)\s*")
_NAMED_ROW = re.compile(r"^\s*(?:[A-Za-z]|(?i:row) ?\d{1,3})[:)] ")
_JOINED = re.compile(r"\s*\w\w?(?:[-:*]\w\w?){2,}\s*")
_ROW_LABEL = re.compile(r"\s*(\d{1,3})(?:[.:)]\s*|[\s,;|]+|(?=[^\W\d]))")


class UnevenRows(PuzzleError):
    """Row `row`, from 0, has `cells` cells where the grid is `width` wide."""

    def __init__(self, row: int, cells: int, width: int) -> None:
        super().__init__(
            f"Row {row + 1} of the grid has {plural(cells, 'cell')}, but the grid is {width} wide. "
            "Make the rows equally long, with '.' for a blank cell, and with spaces between the "
            "tiles where one has several letters."
        )
        self.row, self.cells, self.width = row, cells, width


def read_grid(source: object, spelling: Spelling | None = None, *, square: bool = False) -> Grid:
    """Capital tiles from one text, from rows of text, or from rows of tiles.

    Text may have a size line, rules, and labels on its rows and columns. With `square`, a text
    that is one run of 9, 16, 25… letters is a square board, as Boggle programs write it.
    """
    lines = _lines(source, square) if isinstance(source, str) else _items("The grid", source)
    texts = [line for line in lines if isinstance(line, str)]
    if len(texts) == len(lines):
        if spelling is None and _is_plain(texts):
            return tuple([tuple(line.upper()) for line in texts])
        rows = cut_rows(texts)
    else:
        rows = [cells for line in lines if (cells := _listed_cells(line))]
    if not rows:
        raise PuzzleError("The grid is empty. Give its rows, such as ['CAT', 'YES'].")
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for at, row in enumerate(rows):
        if len(row) != width:
            raise UnevenRows(at, len(row), width)
    if max(width, len(rows)) > MAX_SIDE:
        raise PuzzleError(
            f"The grid is {width}×{len(rows)}, but no side can exceed {MAX_SIDE}. Split it up."
        )
    return _capitalised(rows, spelling)


def spelling_of(grid: Grid, spelling: Spelling, words: Iterable[str] = ()) -> Spelling:
    """`spelling` with what a grid and its words give away: tiles of several letters, a language."""
    tiles, words = sorted({tile for row in grid for tile in row}), list(words)
    is_old = has_old_tiles(tiles, words)
    letters = _OLD_RULES if is_old else Spelling()
    digraphs = [tile for tile in tiles if len(letters.tiles(tile)) > 1]
    spelling = replace(spelling, version=1) if is_old else spelling
    spelling = replace(spelling, digraphs=(*spelling.digraphs, *digraphs))
    return _for_cells(spelling, tiles, words)


def in_direction(spelling: Spelling, grid: Grid, right_to_left: bool) -> Spelling:
    """`spelling` for a file that states its direction, whatever most of its letters suggest."""
    if spelling.right_to_left == right_to_left:
        return spelling
    if not right_to_left:
        return replace(spelling, version=1, detected=None)
    tiles = [tile for row in grid for tile in row if bidirectional(tile[0]) in ("R", "AL")]
    return replace(spelling, version=2).for_words(tiles) if tiles else spelling


def has_old_tiles(tiles: Collection[str], words: Iterable[str] = ()) -> bool:
    """Whether a tile is one that only format version 1 makes, such as Greek Ά or half a Thai ำ."""
    return any(
        tile in tiles and tile not in Spelling().tiles(text)
        for text in (*tiles, *words)
        if not text.isascii()
        for tile in _OLD_RULES.tiles(text)
    )


def _for_cells(spelling: Spelling, cells: Collection[str], words: Iterable[str] = ()) -> Spelling:
    """One İ or ı is enough to make a grid Turkish."""
    spelling = spelling.for_words([*words, *cells])
    is_turkish = ("İ" in cells or "ı" in cells) and not spelling.rules.dotted_i
    return replace(spelling, detected="tr") if is_turkish else spelling


def is_rule(line: str) -> bool:
    """Whether `line` only draws a border, as +---+---+ does."""
    return bool(re.search("[-=─━═]{3}|[+┼][-─]", line) and _RULE.fullmatch(line))


def split_row(line: str) -> list[str]:
    """The cells of one row, as typed."""
    if line.isascii() and line.isalnum():
        return list(line)
    groups = [graphemes(group) for group in _SEPARATORS.split(_IN_QUOTES.sub(r"\1", line)) if group]
    # "ABC DEF" is six cells in two groups, where "CH A T" is three.
    lengths = sorted(map(len, groups))
    is_short = len(groups) > 1 and lengths[-1] <= _LONGEST_TILE and lengths[0] < _LONGEST_TILE
    if is_short or (len(groups) > 2 and lengths[len(groups) // 2] == 1):
        return ["".join(group) for group in groups]
    return [letter for group in groups for letter in group]


def cut_rows(lines: Sequence[str]) -> Rows:
    """The lines' cells without a size line or labels, cut in the first way that makes them even."""
    lines = [line for line in lines if _SEPARATORS.sub("", line) and not is_rule(line)]
    if len(lines) > MAX_SIDE + 4:
        raise PuzzleError(f"A grid may have up to {MAX_SIDE} rows, not {len(lines):,}.")
    if (
        len(lines) > 2
        and _CAPTION.fullmatch(lines[0])
        and len(split_row(lines[0])) != len(split_row(lines[1]))
    ):
        lines = lines[1:]
    if len(lines) > 2 and all(map(_NAMED_ROW.match, lines[1:])):
        lines = [_NAMED_ROW.sub("", line) for line in lines]
    if len(lines) > 1 and all(map(_JOINED.fullmatch, lines)):
        lines = [re.sub("[-:*]", " ", line) for line in lines]
    for count in (1, 2):
        if len(lines) > count and (size := _size(lines[:count])):
            rows = _even_rows(lines[count:])
            is_a_row = _is_numeric(rows) and len(split_row(lines[0])) == len(rows[0])
            if size == {len(rows), len(rows[0])} and not is_a_row:
                return rows
    return _even_rows(lines)


def _is_plain(lines: Sequence[str]) -> bool:
    """Even rows of A to Z, which a loop over many boards should not wait for."""
    letters, widths = "".join(lines), set(map(len, lines))
    is_even = len(widths) == 1 and max(len(lines), *widths) <= MAX_SIDE
    return is_even and letters.isascii() and letters.isalpha()


def _size(lines: Sequence[str]) -> set[int]:
    sizes = [_SIZE.fullmatch(line[:40]) for line in lines]
    return {int(n) for size in sizes if size for n in size.groups() if n} if all(sizes) else set()


def _even_rows(lines: Sequence[str]) -> Rows:
    first: Rows | None = None
    for cut in (split_row, _with_digraphs, str.split, _fields, _with_commas):
        rows = _without_labels(lines, [cut(line) for line in lines])
        if len(set(map(len, rows))) == 1 and (
            first is None
            or (len(rows[0]) > 1 and all(len(c) <= _LONGEST_TILE for row in rows for c in row))
        ):
            return rows
        first = first or rows
    return first or []


def _with_digraphs(line: str) -> list[str]:
    """Boggle's dice are written Qu, Th or An among capitals."""
    pairs = "[Qq][Uu]" + ("|[A-Z][a-z](?![a-z])" if re.search("[A-Z].*[A-Z]", line) else "")
    return re.findall(f"{pairs}|.", line) if line.isalnum() else split_row(line)


def _fields(line: str) -> list[str]:
    """A spreadsheet's row, whose empty cells are blanks."""
    return [cell.strip(' "') for cell in re.split("[,;\t]", line)]


def _with_commas(line: str) -> list[str]:
    """In a row of one run, a comma may be a cell of the message."""
    return split_row(line) if " " in line.strip() else graphemes(line.strip())


def _without_labels(lines: Sequence[str], rows: Rows) -> Rows:
    """Numbers label a grid of letters. Letters label one only beside numbers or an empty corner."""
    if len(rows) < 3:
        return rows
    top, below = rows[0], rows[1:]
    numbered = [_ROW_LABEL.match(line) for line in lines]
    for start in (0, 1):
        if _counts([label[1] if label else "" for label in numbered[start:]]):
            labelled = zip(lines[start:], numbered[start:], strict=True)
            rest = [split_row(line[label.end() :]) for line, label in labelled if label]
            if _counts([row[-1] for row in rest if row]):
                rest = [row[:-1] for row in rest]
            if _is_numeric(rest) and not (start and len(top) == len(rest[0])):
                continue
            if start == 0:
                return rest[1:] if _is_ruler(rest[0], numbers_only=True) else rest
            if _is_ruler(top):
                return rest
    has_corner = len(top) + 1 == len(below[0]) or not top[0]
    if _is_ruler(top, numbers_only=not has_corner) and (has_corner or not _is_numeric(below)):
        is_lettered = _is_ruler([row[0] for row in below])
        return [row[1:] for row in below] if has_corner and is_lettered else below
    return rows


def _is_ruler(cells: list[str], numbers_only: bool = False) -> bool:
    labels = [cell.upper() for cell in cells if cell]
    alphabet = [chr(ord("A") + at) for at in range(len(labels))]
    return _counts(labels) or (not numbers_only and len(labels) > 1 and labels == alphabet)


def _counts(labels: Sequence[str]) -> bool:
    """Whether they count from 0 or 1, if only by their last digits."""
    last_digits = "".join(label[-1:] for label in labels if label.isdecimal())
    counting = "0123456789" * (len(labels) // 10 + 2)
    return len(labels) > 1 and last_digits in (counting[: len(labels)], counting[1:][: len(labels)])


def _is_numeric(rows: Rows) -> bool:
    cells = [cell for row in rows for cell in row]
    return sum(map(str.isdecimal, cells)) >= sum(map(str.isalpha, cells))


def _lines(text: str, square: bool) -> list[object]:
    """On one line, rows are parted by / or are groups of one length: "PERS LATG SINE TERS"."""
    lines = re.sub(r"/|\]\s*,\s*\[", "\n", text).splitlines()
    filled = [line.strip() for line in lines if line.strip()]
    if square and len(filled) == 2 and _SIZE.fullmatch(filled[0]) and filled[1].isalpha():
        filled = filled[1:]
    if len(filled) == 1:
        groups = [group for group in _SEPARATORS.split(filled[0]) if group]
        lengths = {len(graphemes(group.replace("Qu", "Q"))) for group in groups}
        if len(groups) > 1 and len(lengths) == 1 and lengths != {1}:
            return list(groups)
    if square and (len(filled) == 1 or all(len(line) == 1 or line == "Qu" for line in filled)):
        runs = (
            [filled]
            if filled[1:]
            else [cut(x) for x in filled for cut in (split_row, _with_digraphs)]
        )
        for run in runs:
            if (side := isqrt(len(run))) > 2 and side * side == len(run):
                return [run[at : at + side] for at in range(0, len(run), side)]
    return list(lines)


def _items(name: str, source: object) -> list[object]:
    if not isinstance(source, Iterable) or isinstance(source, bytes | Mapping | Set):
        raise PuzzleError(
            f"{name} must be text or a list, not {quoted(source)}. To read a file, use load(path)."
        )
    return list(source)


def _listed_cells(row: object) -> list[str]:
    if isinstance(row, str):
        return split_row(row)
    return [clean_text("Each cell of the grid", cell) for cell in _items("A row", row)]


def _is_old_tile(cell: str) -> bool:
    """Whether format version 1 could have saved it. Such a cell stays, tonos, points and all."""
    return not cell.isascii() and _OLD_RULES.tiles(cell) == (cell,)


def _capitalised(rows: Rows, spelling: Spelling | None) -> Grid:
    typed = dict.fromkeys(cell for row in rows for cell in row)
    spelling = spelling or _for_cells(Spelling(), typed)
    tile_of = {c: c if _is_old_tile(c) else "".join(spelling.tiles(c)) for c in typed}
    tile_of |= dict.fromkeys(_BLANKS, BLANK) | {mark: mark for mark in (OUTSIDE, *PUNCTUATION)}
    for cell in (cell for cell in typed if not tile_of[cell]):
        where = next((r, row.index(cell)) for r, row in enumerate(rows) if cell in row)
        raise PuzzleError(
            f"The grid has {quoted(cell)} at {cell_name(where)}, which is not a letter or digit. "
            "Use '.' for a blank cell and '#' for one outside the shape. To read a file, use "
            "load(path)."
        )
    return tuple(tuple(map(tile_of.__getitem__, row)) for row in rows)
