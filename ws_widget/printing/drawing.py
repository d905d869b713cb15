"""The four shapes that every back end draws, and blocks of them.

Lengths are points, x runs right and y runs down. Colours are "#rrggbb".
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ws_widget.printing.fonts import Font, Glyph

XY = tuple[float, float]
Line = tuple[XY, ...]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


class Boxes(NamedTuple):
    """Filled rectangles, each (x, y, width, height)."""

    boxes: tuple[tuple[float, float, float, float], ...]
    colour: str
    alpha: float = 1.0

    def moved(self, right: float, down: float) -> Boxes:
        return self._replace(boxes=tuple((x + right, y + down, w, h) for x, y, w, h in self.boxes))


class Lines(NamedTuple):
    """Polylines, with round ends and corners or square ones. Overlaps do not darken."""

    lines: tuple[Line, ...]
    width: float
    colour: str
    alpha: float = 1.0
    dash: float = 0.0
    rounded: bool = False

    def moved(self, right: float, down: float) -> Lines:
        lines = tuple(tuple((x + right, y + down) for x, y in line) for line in self.lines)
        return self._replace(lines=lines)


class Capsule(NamedTuple):
    """The outline at `radius` around a segment: a circle where its ends coincide."""

    start: XY
    end: XY
    radius: float
    width: float
    colour: str
    dash: float = 0.0

    def moved(self, right: float, down: float) -> Capsule:
        start, end = ((x + right, y + down) for x, y in (self.start, self.end))
        return self._replace(start=start, end=end)

    def rim(self, steps: int) -> list[XY]:
        """Points clockwise around it, `steps` + 1 on the half circle at each end."""
        heading = math.atan2(self.end[1] - self.start[1], self.end[0] - self.start[0])
        return [
            (x + self.radius * math.cos(angle), y + self.radius * math.sin(angle))
            for (x, y), first in ((self.end, -0.5), (self.start, 0.5))
            for angle in (heading + (first + step / steps) * math.pi for step in range(steps + 1))
        ]


class Text(NamedTuple):
    """Pieces of text, each (x, text), on the baseline `y`: a line, or a row of tiles."""

    pieces: tuple[tuple[float, str], ...]
    y: float
    size: float
    colour: str
    bold: bool = False
    align: float = LEFT

    def moved(self, right: float, down: float) -> Text:
        return self._replace(
            pieces=tuple([(x + right, s) for x, s in self.pieces]), y=self.y + down
        )

    def glyphs(self, font: Font) -> Iterator[tuple[float, Glyph]]:
        """Each glyph with the x of its origin."""
        for x, text in self.pieces:
            left = x - self.align * font.width(text, self.size, self.bold)
            for glyph in font.glyphs(text, self.bold):
                yield left + glyph.start * self.size, glyph


Shape = Boxes | Lines | Capsule | Text


class Block(NamedTuple):
    """Shapes within a rectangle whose top left corner is (0, 0): a line, a grid or a page."""

    width: float
    height: float
    shapes: tuple[Shape, ...] = ()

    def at(self, x: float, y: float) -> tuple[Shape, ...]:
        return tuple([shape.moved(x, y) for shape in self.shapes])

    def padded(self, margin: float) -> Block:
        return Block(self.width + 2 * margin, self.height + 2 * margin, self.at(margin, margin))

    def texts(self) -> Iterator[Text]:
        return (shape for shape in self.shapes if isinstance(shape, Text))


def gap(height: float) -> Block:
    return Block(0, height)


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def stack(blocks: Iterable[Block], width: float | None = None, align: float = CENTRE) -> Block:
    """One below the other, within `width` or that of the widest."""
    blocks = list(blocks)
    if width is None:
        width = max((block.width for block in blocks), default=0.0)
    shapes: list[Shape] = []
    y = 0.0
    for block in blocks:
        shapes += block.at((width - block.width) * align, y)
        y += block.height
    return Block(width, y, tuple(shapes))


def beside(left: Block, space: float, right: Block) -> Block:
    x = left.width + space
    return Block(x + right.width, max(left.height, right.height), left.shapes + right.at(x, 0))


def number(value: float, places: int = 2) -> str:
    """A coordinate in few characters. The nudge keeps halves from hanging on the last bit."""
    return f"{round(value + 1e-7, places) + 0.0:.10g}"


def rgb(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue
