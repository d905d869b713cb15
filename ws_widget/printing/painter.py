"""A scene as shapes: the one place where marks get their geometry."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ws_widget.core.grid import BLANK, OUTSIDE
from ws_widget.core.scene import Mark, Point, Scene, palette
from ws_widget.printing.drawing import CENTRE, XY, Block, Boxes, Capsule, Line, Lines, Shape, Text
from ws_widget.printing.style import Style, look

_TILE_IN_A_CAPSULE = 0.82
_CLEAR_OF_A_LETTER = 0.34


class Extent(NamedTuple):
    """What a scene covers, in cells from the grid's top left corner; labels may lie outside."""

    left: float
    top: float
    width: float
    height: float

    def cell_within(self, width: float, height: float) -> float:
        """The largest cell at which the scene fits."""
        return min(width / self.width, height / self.height)


def extent(scene: Scene, style: Style) -> Extent:
    xs, ys = [0.0, float(scene.columns)], [0.0, float(scene.rows)]
    for mark in scene.marks:
        across = down = 0.0 if mark.kind in ("rule", "link") else 0.5
        if mark.kind == "label":
            bold = look(mark.role).get("bold", False)
            across, down = style.font.width(mark.text, mark.size, bold) / 2, mark.size * 0.6
        for row, column in mark.points:
            xs += column + 0.5 - across, column + 0.5 + across
            ys += row + 0.5 - down, row + 0.5 + down
    return Extent(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def paint(scene: Scene, cell: float, style: Style) -> Block:
    """The scene with cells of `cell` points. Half of the frame's line lies outside the block."""
    area = extent(scene, style)
    painter = _Painter(scene, cell, style, area)
    return Block(area.width * cell, area.height * cell, tuple(painter.shapes()))


class _Painter:
    def __init__(self, scene: Scene, cell: float, style: Style, area: Extent) -> None:
        self.scene, self.cell, self.style, self.area = scene, cell, style, area

    def shapes(self) -> Iterator[Shape]:
        yield from map(self.fill, self.marks("fill"))
        yield from self.ruling_and_frame()
        for mark in self.marks("capsule"):
            # In grey, a page of overlapping tints turns to mud; outlines alone stay clear.
            if not self.style.monochrome:
                yield self.band(mark, (mark.points[0], mark.points[-1]), "capsule")
            yield self.outline(mark, mark.points[0], mark.points[-1], "capsule")
        for mark in self.marks("path"):
            if not self.style.monochrome:
                yield self.band(mark, mark.points, "path")
            elif len(mark.points) > 1:
                yield self.steps(mark)
            yield self.outline(mark, mark.points[0], mark.points[0], "ring")
        for mark in self.marks("ring"):
            yield from (self.outline(mark, point, point, "ring") for point in mark.points)
        yield from map(self.line, self.marks("rule"))
        yield from map(self.line, self.marks("link"))
        yield from self.tiles()
        yield from (self.label(mark) for mark in self.marks("label") if mark.text)

    def marks(self, kind: str) -> list[Mark]:
        return [mark for mark in self.scene.marks if mark.kind == kind and mark.points]

    def xy(self, point: Point) -> XY:
        row, column = point
        return (column + 0.5 - self.area.left) * self.cell, (row + 0.5 - self.area.top) * self.cell

    def size(self, name: str) -> float:
        return max(float(palette()["sizes"][name]) * self.cell, self.style.hairline)

    def colour(self, mark: Mark) -> str:
        return self.style.colour(mark.role, mark.hue)

    def dash(self, mark: Mark) -> float:
        return self.size("dash") if look(mark.role).get("dashed") else 0.0

    def fill(self, mark: Mark) -> Boxes:
        cell, colour = self.cell, self.colour(mark)
        boxes = ((x - cell / 2, y - cell / 2, cell, cell) for x, y in map(self.xy, mark.points))
        return Boxes(tuple(boxes), colour, min(self.style.tint(colour) * mark.size, 1.0))

    def band(self, mark: Mark, points: Iterable[Point], size: str) -> Lines:
        line, colour = tuple(map(self.xy, points)), self.colour(mark)
        dot_or_line = line * 2 if len(line) == 1 else line
        return Lines((dot_or_line,), self.size(size), colour, self.style.tint(colour), rounded=True)

    def steps(self, mark: Mark) -> Lines:
        """A path as a stroke from each letter to the next, since grey bands run together."""
        clear = _CLEAR_OF_A_LETTER * self.cell
        strokes = [
            _shortened(start, end, clear if at else self.size("ring") / 2, clear)
            for at, (start, end) in enumerate(pairwise(map(self.xy, mark.points)))
        ]
        return Lines(tuple(strokes), 1.4 * self.size("outline"), self.colour(mark), rounded=True)

    def outline(self, mark: Mark, start: Point, end: Point, size: str) -> Capsule:
        radius, width = self.size(size) / 2, self.size("outline")
        ends = self.xy(start), self.xy(end)
        return Capsule(*ends, radius, width, self.colour(mark), self.dash(mark))

    def line(self, mark: Mark) -> Lines:
        line, rounded = tuple(map(self.xy, mark.points)), mark.kind == "link"
        width = self.size(mark.kind) * (mark.size if rounded else 1)
        return Lines((line,), width, self.colour(mark), 1, self.dash(mark), rounded)

    def ruling_and_frame(self) -> Iterator[Lines]:
        inner, outer = self.edges(2) if self.scene.ruled else (), self.edges(1)
        if inner:
            yield Lines(inner, self.size("line"), self.style.ruling)
        if outer:
            yield Lines(outer, self.size("frame"), self.style.frame)

    def edges(self, cells: int) -> tuple[Line, ...]:
        """The straight runs of edges that touch so many cells: 1 on the outline, 2 within it."""
        inside = [[tile != OUTSIDE for tile in row] for row in self.scene.grid]
        across = [((at, a), (at, b)) for at, a, b in _runs(inside, cells)]
        turned = [list(column) for column in zip(*inside, strict=True)]
        down = [((a, at), (b, at)) for at, a, b in _runs(turned, cells)]
        return tuple((self.xy(start), self.xy(end)) for start, end in across + down)

    def tiles(self) -> Iterator[Text]:
        font, size, widest = self.style.font, self.style.tile(self.cell), self.size("widestTile")
        if self.marks("capsule"):
            size = min(size, self.size("capsule") * _TILE_IN_A_CAPSULE)
        plain = self.style.text, False
        inks = {
            point: (self.colour(mark), look(mark.role).get("bold", False))
            for mark in self.marks("ink")
            for point in mark.points
        }
        for row, tiles in enumerate(self.scene.grid):
            alike: dict[tuple[float, str, bool], list[tuple[float, str]]] = {}
            for column, tile in enumerate(tiles):
                if tile and tile not in (BLANK, OUTSIDE):
                    colour, bold = inks.get((row, column), plain)
                    width = font.width(tile, size, bold)
                    fitted = size if width <= widest else size * widest / width
                    x = self.xy((row, column))[0]
                    alike.setdefault((fitted, colour, bold), []).append((x, tile))
            for (fitted, colour, bold), pieces in alike.items():
                yield Text(tuple(pieces), self.baseline(row, fitted), fitted, colour, bold, CENTRE)

    def label(self, mark: Mark) -> Text:
        point, size = mark.points[0], mark.size * self.cell
        pieces, bold = ((self.xy(point)[0], mark.text),), look(mark.role).get("bold", False)
        return Text(pieces, self.baseline(point[0], size), size, self.colour(mark), bold, CENTRE)

    def baseline(self, row: float, size: float) -> float:
        return self.xy((row, 0))[1] + size * self.style.font.cap_height / 2


def _shortened(start: XY, end: XY, head: float, tail: float) -> Line:
    length = math.dist(start, end) or 1.0
    across, down = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    first = start[0] + across * head, start[1] + down * head
    return first, (end[0] - across * tail, end[1] - down * tail)


def _runs(inside: list[list[bool]], cells: int) -> Iterator[tuple[float, float, float]]:
    """(row, first column, last column) of each run of horizontal edges that touch `cells`."""
    nothing = [False] * len(inside[0])
    for row, (above, below) in enumerate(pairwise([nothing, *inside, nothing])):
        column = 0
        for touching, run in groupby(map(sum, zip(above, below, strict=True))):
            length = len(list(run))
            if touching == cells:
                yield row - 0.5, column - 0.5, column + length - 0.5
            column += length
