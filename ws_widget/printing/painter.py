"""A scene as shapes: the one place where marks get their geometry and colours.

Lengths are in cells, from the grid's top left corner. Every colour is opaque, since presses and
copiers mishandle transparency, so a tint is a colour mixed with white.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import chain, groupby, pairwise
from typing import Any, NamedTuple

from ws_widget.core.grid import BLANK, OUTSIDE
from ws_widget.core.scene import Mark, Point, Scene, palette

XY = tuple[float, float]
Line = tuple[tuple[float, ...], ...]
"""A point, then steps from it as (across, down). A curved step has its two handles in front."""

BLACK, _GREY, _RULING = "#000000", "#555555", "#999999"
_QUIET_ROLES = ("muted", "undone", "revealed")
_MOST_HUED_CAPSULES = 10
# Wider than on a screen, since a small solution's letters fill more of their cells.
_CAPSULE = 0.76
_OUTLINE = 0.035
_CLEAR_OF_A_LETTER = 0.32


class Stroke(NamedTuple):
    """`edge` is the colour of an outline around them."""

    lines: tuple[Line, ...]
    width: float
    colour: str
    cap: str = "round"
    dashed: bool = False
    edge: str | None = None


class Letters(NamedTuple):
    """The text of a tile or a label, and its ink."""

    text: str
    colour: str
    bold: bool


class Label(NamedTuple):
    at: XY
    size: float
    letters: Letters


class Painting(NamedTuple):
    """`box` is (left, top, width, height), with any labels that lie outside the grid. `outline`
    runs around the grid, which is a plain rectangle if `rectangular`.
    """

    box: tuple[float, float, float, float]
    shapes: list[Stroke]
    outline: tuple[Line, ...]
    rectangular: bool
    tiles: list[list[Letters]]
    labels: list[Label]

    def indexed_tiles(self) -> tuple[list[Letters], list[list[int]]]:
        """The different tiles, and the grid as indexes into them."""
        index = {tile: at for at, tile in enumerate(dict.fromkeys(chain(*self.tiles)))}
        return list(index), [[index[tile] for tile in row] for row in self.tiles]


def paint(scene: Scene, monochrome: bool = False, filler: bool = True) -> Painting:
    """Without `filler`, the tiles that are inked as filler are left out."""
    painter = _Painter(scene, monochrome)
    labels = [
        Label(_xy(mark.points[0]), mark.size, painter.letters(mark.text, mark))
        for mark in painter.marks("label")
        if mark.text
    ]
    rectangular = not any(OUTSIDE in row for row in scene.grid)
    columns, rows = scene.columns, scene.rows
    corners = ((0, 0), (columns, 0), (columns, rows), (0, rows), (0, 0))
    outline = (_through(*corners),) if rectangular else painter.edges(1)
    shapes = list(painter.shapes())
    return Painting(
        _box(scene, labels), shapes, outline, rectangular, painter.tiles(filler), labels
    )


def with_few_hues(marks: Sequence[Mark]) -> Sequence[Mark]:
    """Many colours that cross are hard to follow, so a dense key's capsules take one."""
    if sum(mark.kind == "capsule" for mark in marks) <= _MOST_HUED_CAPSULES:
        return marks
    return [m._replace(hue=0) if m.kind == "capsule" and m.hue else m for m in marks]


def size(name: str) -> float:
    return float(palette()["sizes"][name])


@cache
def tint(colour: str, strength: float) -> str:
    channels = (255 - (255 - value) * min(strength, 1) for value in bytes.fromhex(colour[1:]))
    return "#" + bytes(map(round, channels)).hex()


class _Painter:
    def __init__(self, scene: Scene, monochrome: bool) -> None:
        self.scene, self.monochrome = scene, monochrome

    def marks(self, kind: str) -> list[Mark]:
        return [mark for mark in self.scene.marks if mark.kind == kind and mark.points]

    def colour(self, mark: Mark) -> str:
        if mark.role == "filler":
            return _RULING
        if mark.role in _QUIET_ROLES or (self.monochrome and mark.hue is not None):
            return _GREY
        hues = palette()["hues"]
        colour: str = (_look(mark.role) if mark.hue is None else hues[mark.hue % len(hues)])[
            "light"
        ]
        return BLACK if self.monochrome or colour == _look("letter")["light"] else colour

    def letters(self, text: str, mark: Mark) -> Letters:
        # The light lies on its own colour, where black reads best.
        colour = BLACK if mark.role == "light" else self.colour(mark)
        return Letters(text, colour, bool(_look(mark.role).get("bold")))

    def tiles(self, filler: bool) -> list[list[Letters]]:
        plain = {tile for row in self.scene.grid for tile in row}
        letters = {t: Letters("" if t in (BLANK, OUTSIDE) else t, BLACK, False) for t in plain}
        rows = [[letters[tile] for tile in row] for row in self.scene.grid]
        for mark in self.marks("ink"):
            inked = self.letters("", mark)[1:]
            for row, column in mark.points:
                tiles = rows[int(row)]
                text = tiles[int(column)].text if filler or mark.role != "filler" else ""
                tiles[int(column)] = Letters(text, *inked)
        return rows

    def shapes(self) -> Iterator[Stroke]:
        yield from map(self.fill, self.marks("fill"))
        capsules = with_few_hues(self.marks("capsule"))
        is_dense = len(capsules) > _MOST_HUED_CAPSULES
        if capsules and not self.monochrome:
            for colour, alike in groupby(capsules, self.colour):
                lines = tuple(_through(_xy(m.points[0]), _xy(m.points[-1])) for m in alike)
                yield Stroke(lines, _CAPSULE - _OUTLINE, tint(colour, 0.13))
        if self.scene.ruled and (ruling := self.edges(2)):
            yield Stroke(ruling, size("line"), _RULING, "butt")
        yield from self.paths()
        for _, alike in groupby(capsules, lambda mark: (mark.role, mark.hue)):
            marks = list(alike)
            ends = [(_xy(mark.points[0]), _xy(mark.points[-1])) for mark in marks]
            outline = self.outline(marks[0], ends, _CAPSULE)
            yield outline._replace(colour=tint(outline.colour, 0.65)) if is_dense else outline
        for mark in self.marks("ring"):
            yield self.outline(mark, [(at, at) for at in map(_xy, mark.points)], size("ring"))
        for kind, cap in (("rule", "square"), ("link", "round")):
            for mark in self.marks(kind):
                line, width = _through(*map(_xy, mark.points)), size(kind) * mark.size
                yield Stroke((line,), width, self.colour(mark), cap, _dashed(mark))

    def outline(self, mark: Mark, ends: list[tuple[XY, XY]], width: float) -> Stroke:
        lines = tuple(_capsule(start, end, width / 2) for start, end in ends)
        return Stroke(lines, _OUTLINE, self.colour(mark), dashed=_dashed(mark))

    def fill(self, mark: Mark) -> Stroke:
        centres = list(map(_xy, mark.points))
        if mark.role == "light" and not self.scene.ruled:
            colour = "#cccccc" if self.monochrome else tint(_look("light")["dark"], 0.9)
            return Stroke(tuple((at, (0, 0)) for at in centres), 0.88, colour)
        colour = tint(self.colour(mark), size("tint") * 0.7 * mark.size)
        return Stroke(tuple(((x - 0.5, y), (1, 0)) for x, y in centres), 1, colour, "butt")

    def paths(self) -> Iterator[Stroke]:
        marks = self.marks("path")
        cells = [point for mark in marks for point in mark.points]
        # Bands that share cells hide each other, so each step then gets a stroke of its own.
        shared = len(set(cells)) < len(cells)
        for mark in marks:
            colour, line = self.colour(mark), tuple(map(_xy, mark.points))
            pale = tint(colour, 0.14 if shared or self.monochrome else 0.22)
            if mark.role == "spangram":
                pale = "#bbbbbb" if self.monochrome else _look(mark.role)["dark"]
            edge = None if shared else colour
            yield Stroke((_through(line[0], *line),), size("path"), pale, edge=edge)
            if not shared:
                yield Stroke(((line[0], (0, 0)),), size("ring") - 0.06, pale, edge=colour)
        for mark in marks if shared else ():
            colour, line = self.colour(mark), tuple(map(_xy, mark.points))
            yield Stroke(tuple(_shortened(*step) for step in pairwise(line)), size("link"), colour)
            yield self.outline(mark, [(line[0], line[0])], size("ring"))

    def edges(self, cells: int) -> tuple[Line, ...]:
        """The straight runs of edges that touch so many cells: 1 on the outline, 2 within it."""
        inside = [[tile != OUTSIDE for tile in row] for row in self.scene.grid]
        across = [((a, at), (b - a, 0)) for at, a, b in _runs(inside, cells)]
        turned = [list(column) for column in zip(*inside, strict=True)]
        return (*across, *(((at, a), (0, b - a)) for at, a, b in _runs(turned, cells)))


def _look(role: str) -> dict[str, Any]:
    roles: dict[str, dict[str, Any]] = palette()["roles"]
    return roles.get(role, roles["letter"])


def _dashed(mark: Mark) -> bool:
    return bool(_look(mark.role).get("dashed"))


def _xy(point: Point) -> XY:
    return point[1] + 0.5, point[0] + 0.5


def _box(scene: Scene, labels: list[Label]) -> tuple[float, float, float, float]:
    xs, ys = [0.0, float(scene.columns)], [0.0, float(scene.rows)]
    for mark in scene.marks:
        if mark.kind in ("link", "ring"):
            reach = 0.5 if mark.kind == "ring" else 0
            for x, y in map(_xy, mark.points):
                xs += x - reach, x + reach
                ys += y - reach, y + reach
    for (x, y), height, letters in labels:
        # Wide enough for capitals in any of the fonts.
        half = len(letters.text) * height * 0.36
        xs += x - half, x + half
        ys += y - height * 0.6, y + height * 0.6
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _through(*points: XY) -> Line:
    return points[0], *((x - last_x, y - last_y) for (last_x, last_y), (x, y) in pairwise(points))


def _capsule(start: XY, end: XY, radius: float) -> Line:
    """The outline around a line; a circle around a point."""
    (x, y), *steps = _capsule_from_zero(complex(*end) - complex(*start), radius)
    return (start[0] + x, start[1] + y), *steps


@lru_cache(maxsize=1024)
def _capsule_from_zero(end: complex, radius: float) -> Line:
    if end.real and end.imag:
        # Diagonals that lie side by side then share an edge, where wider ones would overlap.
        radius = min(radius, math.sqrt(2) / 4)
    along = radius * (end / abs(end) if end else 1)
    aside = along * 1j
    # How far along its tangents a Bézier curve's handles lie, for a quarter circle.
    kappa = 0.5523

    def quarter(first: complex) -> list[complex]:
        last = first * 1j
        return [kappa * last, last + (kappa - 1) * first, last - first]

    steps = [
        [aside],
        quarter(aside),
        quarter(-along),
        [end],
        quarter(-aside),
        quarter(along),
        [-end],
    ]
    return tuple(tuple(round(v, 3) for z in step for v in (z.real, z.imag)) for step in steps)


def _shortened(start: XY, end: XY) -> Line:
    share = _CLEAR_OF_A_LETTER / (math.dist(start, end) or 1.0)
    across, down = (end[0] - start[0]) * share, (end[1] - start[1]) * share
    return _through((start[0] + across, start[1] + down), (end[0] - across, end[1] - down))


def _runs(inside: list[list[bool]], cells: int) -> Iterator[tuple[int, int, int]]:
    """(y, first x, last x) of each run of horizontal edges that touch `cells`."""
    nothing = [False] * len(inside[0])
    for y, (above, below) in enumerate(pairwise([nothing, *inside, nothing])):
        x = 0
        for touching, run in groupby(map(sum, zip(above, below, strict=True))):
            length = len(list(run))
            if touching == cells:
                yield y, x, x + length
            x += length
