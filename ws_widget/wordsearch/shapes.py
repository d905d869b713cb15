"""Which cells a shape cuts away. A shape is a built-in name, text art or a picture."""

from __future__ import annotations

import codecs
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from ws_widget.core.art import Art, read_art
from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.grid import MAX_SIDE, Cell
from ws_widget.wordsearch import outlines

if TYPE_CHECKING:
    from PIL.Image import Image

Shape: TypeAlias = "str | Sequence[str] | os.PathLike[str] | bytes | Image"

SHAPES = outlines.NAMES
MOST_BYTES = 20_000_000
# Just under half, so that the cells which a diagonal halves are kept.
_LEAST_SHARE = 0.49


def outside_cells(shape: Shape, columns: int, rows: int) -> frozenset[Cell]:
    """The cells of a grid that are not part of `shape`.

    Built-in shapes and text art are stretched to fill the grid; a picture keeps its proportions.
    In text art a space and . _ - 0 are outside, and any other character is inside.
    """
    columns = whole_number("columns", columns, 1, MAX_SIDE)
    rows = whole_number("rows", rows, 1, MAX_SIDE)
    source = _read(shape)
    if isinstance(source, str):
        shares = _with_tips(outlines.coverage(source, columns, rows))
    elif isinstance(source, list):
        shares = _stretched(source, columns, rows)
    else:
        from ws_widget.wordsearch.silhouette import coverage

        shares = coverage(source, columns, rows)
    outside = frozenset(
        (r, c) for r in range(rows) for c in range(columns) if shares[r][c] < _LEAST_SHARE
    )
    if len(outside) == columns * rows:
        raise PuzzleError(
            f"The shape is too thin to fill any cell of a grid of {columns}×{rows}. "
            "Use a bolder shape or a bigger grid."
        )
    return outside


def natural_size(shape: Shape) -> tuple[int, int] | None:
    """The (columns, rows) of text art, a character a cell; None for a shape that has no size."""
    source = _read(shape)
    if isinstance(source, list) and max(len(source), len(source[0])) <= MAX_SIDE:
        return len(source[0]), len(source)
    return None


def _read(shape: object) -> str | Art | Image:
    """A built-in shape's name, text art or a picture."""
    if isinstance(shape, str) and shape.strip().lower() in SHAPES:
        return shape.strip().lower()
    if isinstance(shape, str) and len(shape.splitlines()) > 1:
        return read_art(shape)
    if isinstance(shape, list | tuple) and all(isinstance(row, str) for row in shape):
        return read_art("\n".join(shape))
    if isinstance(shape, str | os.PathLike):
        shape = _read_file(shape)
    if isinstance(shape, bytes | bytearray | memoryview):
        return _decode(bytes(shape))
    from PIL.Image import Image

    if isinstance(shape, Image):
        return shape
    raise _unknown(shape)


def _unknown(shape: object) -> PuzzleError:
    return PuzzleError(
        f"{quoted(shape, 80)} is neither a shape nor a file. Give lines of text art, a picture's "
        f"path, or one of the built-in shapes: {listed(SHAPES, len(SHAPES))}."
    )


def _read_file(name: str | os.PathLike[str]) -> bytes:
    try:
        path = Path(name).expanduser()
        if path.is_file():
            with path.open("rb") as file:
                return file.read(MOST_BYTES + 1)
    except PermissionError:
        raise PuzzleError(f"You may not read {quoted(str(name), 80)}. Use a copy.") from None
    except (OSError, ValueError, RuntimeError):
        pass
    raise _unknown(os.fspath(name))


def _decode(data: bytes) -> Art | Image:
    if len(data) > MOST_BYTES:
        raise PuzzleError(f"The shape's file is over {MOST_BYTES // 10**6} MB. Scale it down.")
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text or "<svg" in text:
        from ws_widget.wordsearch.silhouette import open_image

        return open_image(data)
    return read_art(text)


def _stretched(art: Art, columns: int, rows: int) -> list[list[float]]:
    narrowed = [_resampled(row, columns) for row in art]
    by_column = [_resampled(column, rows) for column in zip(*narrowed, strict=True)]
    return [list(row) for row in zip(*by_column, strict=True)]


def _resampled(values: Sequence[float], size: int) -> list[float]:
    """The means of `size` equal stretches of `values`."""
    count = len(values)
    return [
        sum(
            values[j] * (min((i + 1) * count, (j + 1) * size) - max(i * count, j * size))
            for j in range(i * count // size, ((i + 1) * count - 1) // size + 1)
        )
        / count
        for i in range(size)
    ]


def _with_tips(shares: list[list[float]]) -> list[list[float]]:
    """Each row and column keeps its fullest cells, so that points reach the edge of the grid."""
    tallest = [max(column) for column in zip(*shares, strict=True)]
    return [
        [1 if share in (widest, tallest[c]) else share for c, share in enumerate(row)]
        for row, widest in zip(shares, map(max, shares), strict=True)
    ]
