"""Shapes as pixels. Pillow does not smooth edges, so they are drawn large and reduced."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from PIL import Image, ImageDraw, ImageFont

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Sheet, palette
from ws_widget.printing.drawing import XY, Block, Boxes, Capsule, Line, Lines, Text
from ws_widget.printing.fonts import Face, Font, shipped_font
from ws_widget.printing.glyphs import check_glyphs, warn_of_shaping
from ws_widget.printing.options import read_options
from ws_widget.printing.picture import picture
from ws_widget.printing.preview import preview

MAX_PIXELS = 80_000_000
_PIXELS_TO_SMOOTH_IN = 16_000_000


def preview_png(sheet: Sheet) -> bytes:
    """A compact picture on white, so that it reads on a dark page too."""
    image = _pixels(preview(sheet), shipped_font(), 1, most_smoothing=3)
    few_colours = image.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    # Averaging leaves the paper a shade off white.
    colours = few_colours.getpalette() or []
    few_colours.putpalette([255 if value >= 250 else value for value in colours])
    return _encoded(few_colours)


def to_png(document: Document, **options: Any) -> bytes:
    """The puzzle or its solution as a picture. docs/printing.md has the options."""
    chosen = read_options("PNG", options)
    page, _ = picture(document, chosen)
    check_glyphs([page], chosen.style.font)
    warn_of_shaping([page])
    scale = chosen.dpi / 72
    if page.width * page.height * scale**2 > MAX_PIXELS:
        most = int(72 * math.sqrt(MAX_PIXELS / (page.width * page.height)))
        raise PuzzleError(
            f"At dpi={chosen.dpi} this picture would have over {MAX_PIXELS:,} pixels. "
            f"Use dpi={most} or less, or save it as SVG or PDF."
        )
    image = _pixels(page, chosen.style.font, scale, most_smoothing=4)
    return _encoded(image.convert("L") if chosen.style.monochrome else image, dpi=(chosen.dpi,) * 2)


def _encoded(image: Image.Image, **details: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", **details)
    return file.getvalue()


def _pixels(page: Block, font: Font, scale: float, most_smoothing: int) -> Image.Image:
    width, height = (max(1, round(side * scale)) for side in (page.width, page.height))
    smoothing = max(2, min(most_smoothing, math.isqrt(_PIXELS_TO_SMOOTH_IN // (width * height))))
    if width * height > _PIXELS_TO_SMOOTH_IN:
        smoothing = 1
    image = Image.new("RGB", (width * smoothing, height * smoothing), palette()["paper"]["light"])
    raster = _Raster(image, font, scale * smoothing)
    for shape in page.shapes:
        match shape:
            case Boxes():
                raster.boxes(shape)
            case Lines():
                raster.lines(shape)
            case Capsule():
                rim = shape.rim(16)
                outline = ((*rim, rim[0]),)
                raster.lines(Lines(outline, shape.width, shape.colour, 1, shape.dash, True))
            case Text():
                raster.text(shape)
    return image.reduce(smoothing)


class _Raster:
    def __init__(self, image: Image.Image, font: Font, scale: float) -> None:
        self.image, self.font, self.scale = image, font, scale
        self.draw = ImageDraw.Draw(image)
        self.sized = cache(_sized)
        self.stamp = cache(self._stamp)

    def boxes(self, shape: Boxes) -> None:
        for x, y, width, height in shape.boxes:
            left, top, right, bottom = (
                round(v * self.scale) for v in (x, y, x + width, y + height)
            )
            mask = Image.new("L", (right - left, bottom - top), round(255 * shape.alpha))
            self.image.paste(shape.colour, (left, top), mask)

    def lines(self, shape: Lines) -> None:
        lines = [tuple((x * self.scale, y * self.scale) for x, y in line) for line in shape.lines]
        radius = shape.width * self.scale / 2
        if shape.dash:
            lines = [dash for line in lines for dash in _dashes(line, shape.dash * self.scale)]
        if shape.alpha == 1:
            for line in lines:
                _stroke(self.draw, line, radius, shape, shape.colour)
            return
        # A tint goes through a mask, so that it is laid once where its segments overlap.
        xs, ys = zip(*(point for line in lines for point in line), strict=True)
        left, top = int(min(xs) - radius) - 1, int(min(ys) - radius) - 1
        mask = Image.new("L", (int(max(xs) + radius) + 2 - left, int(max(ys) + radius) + 2 - top))
        for line in lines:
            local = tuple((x - left, y - top) for x, y in line)
            _stroke(ImageDraw.Draw(mask), local, radius, shape, round(255 * shape.alpha))
        self.image.paste(shape.colour, (left, top), mask)

    def text(self, shape: Text) -> None:
        y = round(shape.y * self.scale)
        for x, glyph in shape.glyphs(self.font):
            if glyph.advance or glyph.character in glyph.face.advances:
                mask, left, top = self.stamp(glyph.face, glyph.character, shape.size * self.scale)
                self.draw.bitmap((round(x * self.scale) + left, y + top), mask, shape.colour)

    def _stamp(self, face: Face, character: str, size: float) -> tuple[Image.Image, int, int]:
        """A glyph's mask and its offset from the origin; one that the face lacks is a box."""
        with face.in_use():
            font = self.sized(face, size)
            left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
            mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
            ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
        return mask, left, top


def _sized(face: Face, size: float) -> ImageFont.FreeTypeFont:
    file = io.BytesIO(face.data)
    return ImageFont.truetype(file, max(size, 1), layout_engine=ImageFont.Layout.BASIC)


def _stroke(
    draw: ImageDraw.ImageDraw, line: Line, radius: float, shape: Lines, ink: str | int
) -> None:
    # Pillow counts both edges of a figure as inside it, hence the half pixels.
    radius = max(radius - 0.5, 0.0)
    line = tuple((x - 0.5, y - 0.5) for x, y in line)
    overhang = 0.0 if shape.rounded or shape.dash else 1.0
    for (x0, y0), (x1, y1) in pairwise(line):
        if length := math.hypot(x1 - x0, y1 - y0):
            dx, dy = (x1 - x0) * radius / length, (y1 - y0) * radius / length
            x0, y0 = x0 - dx * overhang, y0 - dy * overhang
            x1, y1 = x1 + dx * overhang, y1 + dy * overhang
            corners = (x0 + dy, y0 - dx), (x1 + dy, y1 - dx), (x1 - dy, y1 + dx), (x0 - dy, y0 + dx)
            draw.polygon([(round(x), round(y)) for x, y in corners], ink)
    if shape.rounded:
        for x, y in line[1:-1] if shape.dash else line:
            draw.ellipse([round(v) for v in (x - radius, y - radius, x + radius, y + radius)], ink)


def _dashes(line: Line, length: float) -> Iterator[Line]:
    dash: list[XY] = [line[0]]
    inked, left = True, length
    for (x, y), end in pairwise(line):
        while (distance := math.dist((x, y), end)) > left:
            x, y = x + (end[0] - x) * left / distance, y + (end[1] - y) * left / distance
            if inked:
                yield (*dash, (x, y))
            dash, inked, left = [(x, y)], not inked, length
        dash.append(end)
        left -= distance
    if inked:
        yield tuple(dash)
