"""Text art: a set of cells, drawn with a character for each."""

from __future__ import annotations

import re
from textwrap import dedent

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import MAX_SIDE
from ws_widget.core.words import graphemes

Art = list[list[bool]]

_BACKGROUND = " ._-0·\u00a0\u3000□░⬜"


def read_art(text: str) -> Art:
    """A space and . _ - 0 are outside, and any other character is inside."""
    lines = [line.expandtabs().rstrip() for line in _without_separators(text.splitlines())]
    lines = dedent("\n".join(lines)).strip("\n").split("\n")
    if max(len(lines), *map(len, lines)) > 10 * MAX_SIDE:
        raise PuzzleError(f"The text art is over {10 * MAX_SIDE:,} characters a side. Shrink it.")
    rows = [graphemes(line) for line in lines]
    if all(mark == " " for row in rows for mark in row[1::2]):
        rows = [row[::2] for row in rows]
    width = max(map(len, rows))
    art = [
        [mark[0] not in _BACKGROUND for mark in row] + [False] * (width - len(row)) for row in rows
    ]
    if not any(map(any, art)):
        raise PuzzleError("The text art is empty. Draw the shape with X or #, on spaces or dots.")
    return art


def _without_separators(lines: list[str]) -> list[str]:
    """Art from a spreadsheet, as one character a field; any other as it is."""
    table = [[field.strip() for field in re.split("[,;\t]", line)] for line in lines]
    if all(len(field) <= 1 for row in table for field in row):
        return ["".join(field or " " for field in row) for row in table]
    return lines
