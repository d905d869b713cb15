"""Where the ink of a page really lies, from the fonts' own outlines."""

from functools import cache
from itertools import combinations

from ws_widget.printing.drawing import Boxes, Capsule, Lines, Text


@cache
def _tables(face):
    tables = face.tables()
    return tables["glyf"], tables.getBestCmap(), tables["head"].unitsPerEm


@cache
def _outline(face, character):
    outlines, names, em = _tables(face)
    glyph = outlines[names[ord(character)]]
    if glyph.numberOfContours:
        return glyph.xMin / em, -glyph.yMax / em, glyph.xMax / em, -glyph.yMin / em
    return None


def _around(boxes):
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def ink(shape, font):
    """(left, top, right, bottom)."""
    match shape:
        case Boxes():
            return _around((x, y, x + w, y + h) for x, y, w, h in shape.boxes)
        case Lines():
            points, reach = [point for line in shape.lines for point in line], shape.width / 2
        case Capsule():
            points, reach = (shape.start, shape.end), shape.radius + shape.width / 2
        case Text():
            size, y = shape.size, shape.y
            return _around(
                (x + box[0] * size, y + box[1] * size, x + box[2] * size, y + box[3] * size)
                for x, glyph in shape.glyphs(font)
                if (box := _outline(glyph.face, glyph.character))
            )
    return _around((x - reach, y - reach, x + reach, y + reach) for x, y in points)


def page_ink(page, font):
    return _around(ink(shape, font) for shape in page.shapes)


def assert_within(page, font, margin):
    left, top, right, bottom = page_ink(page, font)
    assert min(left, top, page.width - right, page.height - bottom) >= margin


def assert_no_text_collides(page, font):
    """Pieces of text keep apart. Rows of tiles that interleave share a baseline's row."""
    boxes = [(ink(text, font), text) for text in page.texts()]
    for (a, one), (b, other) in combinations(boxes, 2):
        if min(a[2], b[2]) - max(a[0], b[0]) > 0.3 and min(a[3], b[3]) - max(a[1], b[1]) > 0.3:
            for p in (ink(one._replace(pieces=(piece,)), font) for piece in one.pieces):
                for q in (ink(other._replace(pieces=(piece,)), font) for piece in other.pieces):
                    apart = max(p[0] - q[2], q[0] - p[2], p[1] - q[3], q[1] - p[3])
                    assert apart > -0.3, (one.pieces, other.pieces)


def words_on(*pages):
    return [piece for page in pages for text in page.texts() for _, piece in text.pieces]
