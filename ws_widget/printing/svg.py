"""Shapes as SVG."""

from __future__ import annotations

import base64
import io
from collections.abc import Iterator
from html import escape
from typing import Any

from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Sheet, palette
from ws_widget.printing.drawing import CENTRE, RIGHT, XY, Block, Boxes, Capsule, Lines, Text, number
from ws_widget.printing.fonts import Face, Font
from ws_widget.printing.glyphs import check_glyphs
from ws_widget.printing.options import read_options
from ws_widget.printing.picture import picture
from ws_widget.printing.preview import preview
from ws_widget.printing.typesetting import printable

# Verdana has nearly the same widths, and is on the systems that lack DejaVu.
_FAMILIES = "'DejaVu Sans',Verdana,sans-serif"
_ANCHORS = {CENTRE: "middle", RIGHT: "end"}


def preview_svg(sheet: Sheet) -> str:
    """A compact picture on its own white card, so that it reads on a dark page too."""
    card = preview(sheet)
    paper = _element(
        "rect",
        x=0.5,
        y=0.5,
        width=card.width - 1,
        height=card.height - 1,
        rx=6,
        fill=palette()["paper"]["light"],
        stroke=palette()["line"]["light"],
    )
    body = [paper, *_shapes(card, compact=True)]
    return _document(card, "", _FAMILIES, sheet.title, body, style="max-width:100%;height:auto")


def to_svg(document: Document, **options: Any) -> str:
    """The puzzle or its solution, with its fonts embedded. docs/printing.md has the options."""
    chosen = read_options("SVG", options)
    page, title = picture(document, chosen)
    check_glyphs([page], chosen.style.font, viewer_helps=True)
    rules, families = _embedded_fonts(page, chosen.style.font)
    paper = _element("rect", width=page.width, height=page.height, fill=palette()["paper"]["light"])
    body = [_element("style", rules), paper, *_shapes(page, compact=False)]
    return _document(page, "pt", families, title, body) + "\n"


def _document(
    page: Block, unit: str, families: str, title: str, body: list[str], **more: str
) -> str:
    width, height = number(page.width), number(page.height)
    named = _element("title", escape(printable(title) or "Puzzle"))
    return _element(
        "svg",
        "\n".join([named, *body]),
        xmlns="http://www.w3.org/2000/svg",
        width=width + unit,
        height=height + unit,
        viewBox=f"0 0 {width} {height}",
        role="img",
        font_family=families,
        **more,
    )


def _shapes(page: Block, compact: bool) -> Iterator[str]:
    for shape in page.shapes:
        match shape:
            case Boxes():
                yield _boxes(shape)
            case Lines():
                yield _lines(shape)
            case Capsule():
                yield _capsule(shape)
            case Text():
                yield _text(shape, compact)


def _boxes(shape: Boxes) -> str:
    path = "".join(
        f"M{_xy((x, y))}h{number(width)}v{number(height)}h{number(-width)}z"
        for x, y, width, height in shape.boxes
    )
    return _element("path", d=path, fill=shape.colour, opacity=shape.alpha)


def _lines(shape: Lines) -> str:
    return _stroke(
        "".join("M" + " ".join(map(_xy, line)) for line in shape.lines),
        shape,
        opacity=shape.alpha if shape.alpha < 1 else None,
        stroke_linecap=None if shape.dash else "round" if shape.rounded else "square",
        stroke_linejoin="round" if shape.rounded else None,
    )


def _capsule(shape: Capsule) -> str:
    # Quarter circles: a half circle's centre is lost to rounding.
    arc = f"A{_xy((shape.radius, shape.radius))} 0 0 1 "
    a, b, c, d, e, f = map(_xy, shape.rim(2))
    return _stroke(f"M{a}{arc}{b}{arc}{c}L{d}{arc}{e}{arc}{f}z", shape)


def _stroke(path: str, shape: Lines | Capsule, **more: Any) -> str:
    pen: dict[str, Any] = {"stroke": shape.colour, "stroke_width": shape.width}
    return _element("path", d=path, fill="none", stroke_dasharray=shape.dash or None, **pen, **more)


def _text(shape: Text, compact: bool) -> str:
    xs, texts = zip(*shape.pieces, strict=True)
    # Browsers take a list of positions, which is much shorter; some drawing programs do not.
    if len(xs) == 1 or (compact and all(len(t) == 1 and t < "\u0590" for t in texts)):
        x, content = " ".join(map(number, xs)), escape("".join(texts))
    else:
        x, content = None, "".join(_element("tspan", escape(t), x=at) for at, t in shape.pieces)
    return _element(
        "text",
        content,
        x=x,
        y=shape.y,
        font_size=shape.size,
        font_weight="bold" if shape.bold else None,
        text_anchor=_ANCHORS.get(shape.align),
        fill=shape.colour,
    )


def _embedded_fonts(page: Block, font: Font) -> tuple[str, str]:
    """The @font-face rules for the glyphs on the page, and the families that reach them."""
    used: dict[tuple[bool, Face], set[str]] = {}
    for text in page.texts():
        for _, glyph in text.glyphs(font):
            used.setdefault((text.bold, glyph.face), set()).add(glyph.character)
    rules, names = [], []
    for (bold, face), characters in used.items():
        names.append(name := f"face{font.faces(bold).index(face)}")
        rules.append(
            f"@font-face{{font-family:{name};font-weight:{700 if bold else 400};"
            f"src:url(data:font/ttf;base64,{_subset(face, characters)})}}"
        )
    installed = "".join(c for c in font.faces(False)[0].family if c.isalnum() or c in " -")
    own = [] if f"'{installed}'" in _FAMILIES else [f"'{installed}'"]
    return "".join(rules), ",".join([*sorted(set(names)), *own, _FAMILIES])


def _subset(face: Face, characters: set[str]) -> str:
    from fontTools import subset

    # Layout is measured with the kern table alone, so the viewer gets no other.
    options = subset.Options(hinting=False, legacy_kern=True)
    tables, file = face.tables(), io.BytesIO()
    needed = {
        "head",
        "hhea",
        "maxp",
        "OS/2",
        "hmtx",
        "cmap",
        "loca",
        "glyf",
        "kern",
        "name",
        "post",
    }
    options.drop_tables = sorted(set(tables.reader.keys()) - needed)
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(sorted(characters)))
    with face.in_use():
        subsetter.subset(tables)
        tables.save(file)
    return base64.b64encode(file.getvalue()).decode()


def _xy(point: XY) -> str:
    return f"{number(point[0])} {number(point[1])}"


def _element(tag: str, content: str = "", **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"
