"""What people put around a word: bullets, numbers, quotes, and a clue on the same line."""

from __future__ import annotations

import re
from itertools import pairwise

from ws_widget.files.wordlist.table import Row, word_count

_BULLET = (
    r"(?:[•‣◦▪▫■□●○◆►▶➢➤→·☐☑✓✔\uf020-\uf0ff]|[-–—](?!\d)|[*+>](?!\S*\*)|o\t)\s*(?:\[[ xX]?\] )?"
)
_NUMBER = r"[(\[#]?\d{1,6}(?:\.\)|\.-|[.):\]])(?:\s+|(?=[^\W\d]))|#\d{1,6}\s+"
MARK = re.compile(f"(?:{_BULLET}|{_NUMBER})(?=\\S)")
# These may belong to the word (7 Up, T. rex), so they count only in a sequence.
_COUNTER = re.compile(r"(?:(\d{1,6})(?: [-–—])?|\(?([A-Za-z]{1,5})[.)])\s+(?=\S)")
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"]

PAIR = re.compile(
    r" (?:--?|–|=|->|=>|→) |—|: |(?<=\w)[-–] (?!and |or |und )|(?<=[^\W\d])[:=](?=\w)"
)
_BRACKETED = re.compile(r"([^()]+) \(([^()]+)\)")
_WRAPPERS = ("**", "__", "*", "`", '"', "'", "“”", "‘’", "„“", "„”", "«»")


def unmarked(rows: list[Row]) -> list[Row]:
    """The rows without their bullets, numbering and quotes."""
    counted = _counted(rows)
    return [_bare_row(row, counted) for row in rows]


def split_pair(text: str) -> tuple[str, str]:
    """The two sides of "cat - a pet" or "cat (a pet)"; the second is empty for a plain word."""
    if (mark := PAIR.search(text)) and mark.start():
        return _unwrapped(text[: mark.start()].strip()), text[mark.end() :].strip()
    if match := _BRACKETED.fullmatch(text):
        return match[1].strip(), match[2].strip()
    return text, ""


def series(text: str) -> list[str]:
    """The items of "cat, dog, bird"; empty where `text` reads more like a sentence."""
    items = [item.strip() for item in re.split("[,;\n]", text) if item.strip()]
    return items if len(items) > 2 and max(map(word_count, items)) <= 2 else []


def _bare_row(row: Row, counted: bool) -> Row:
    if row.text.isalpha():
        return row
    cells: list[str] = []
    marked = row.marked
    for cell in row.cells:
        if mark := MARK.match(cell) or (counted and not cells and _COUNTER.match(cell)):
            cell, marked = cell[mark.end() :], True
        cells.append(_unwrapped(cell))
    return row._replace(cells=tuple(cells), marked=marked)


def _unwrapped(text: str) -> str:
    if text[:1].isalnum():
        return text
    for wrapper in _WRAPPERS:
        opening, closing = tuple(wrapper) if len(set(wrapper)) == 2 else (wrapper, wrapper)
        inside = text.removeprefix(opening).removesuffix(closing)
        is_whole = closing not in inside or closing in "'’"
        if inside and is_whole and text == opening + inside + closing:
            return inside.strip()
    return text


def _counted(rows: list[Row]) -> bool:
    """Whether most rows start with 1, 2, 3 or a), b), c) or i., ii., iii."""
    starts = [_COUNTER.match(row.cells[0]) for row in rows[:200]]
    counters = [(start[1] or start[2]).lower() for start in starts if start]
    steps = sum(_follows(before, after) for before, after in pairwise(counters))
    in_order = steps * 2 >= len(counters) - 1 and steps > 0
    return (
        in_order and len(counters) * 2 > len(starts) and counters[0] in ("0", "1", "01", "a", "i")
    )


def _follows(before: str, after: str) -> bool:
    if before.isdecimal() and after.isdecimal():
        return int(after) == int(before) + 1
    if (before, after) in pairwise(_ROMAN):
        return True
    return len(before) == len(after) == 1 and ord(after) == ord(before) + 1
