"""Pages of shapes as a PDF, with the fonts embedded and the same bytes every time."""

from __future__ import annotations

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from ws_widget.core.puzzle import Document
from ws_widget.printing.drawing import XY, Block, Boxes, Capsule, Lines, Text, number, rgb
from ws_widget.printing.fonts import Face, Font, shipped_font
from ws_widget.printing.glyphs import check_glyphs, warn_of_shaping
from ws_widget.printing.options import A4, read_options
from ws_widget.printing.page import Layout, loose_frame, on_paper, warn_of_small_print

_INITIAL_FONT = "ws_widget"
# How far along its tangents a Bézier curve's handles lie, for a quarter circle.
_KAPPA = 0.5523


class Bookmark(NamedTuple):
    title: str
    level: int = 0


class Page(NamedTuple):
    content: Block
    bookmarks: tuple[Bookmark, ...] = ()


class Metadata(NamedTuple):
    title: str
    author: str = ""
    subject: str = ""


def to_pdf(document: Document, **options: Any) -> bytes:
    """The puzzle, then its solution on a page of its own. docs/printing.md has the options."""
    chosen = read_options("PDF", options)
    paper, labels = chosen.paper or A4, chosen.labels
    frame = loose_frame(paper, chosen.style)
    pages: list[Page] = []
    cells = []
    for solved in (False, True) if chosen.solution is None else (chosen.solution,):
        sheet = chosen.sheet(document, solved)
        name = labels["solution" if solved else "puzzle"]
        untitled = not sheet.title and chosen.title is None
        layout = Layout(sheet, frame, chosen, name if solved or untitled else "", solved)
        first, *rest = (on_paper(content, paper, chosen.style) for content in layout.pages())
        pages += Page(first, (Bookmark(name),)), *map(Page, rest)
        cells.append(layout.cell)
    check_glyphs((page.content for page in pages), chosen.style.font)
    warn_of_shaping(page.content for page in pages)
    warn_of_small_print([("the grid", min(cells))], chosen.style)
    return write_pdf(
        pages, chosen.style.font, Metadata(sheet.title or labels["puzzle"], sheet.author)
    )


def write_pdf(pages: Iterable[Page], font: Font, metadata: Metadata) -> bytes:
    file = io.BytesIO()
    # A canvas that starts in its default font lists Helvetica, unembedded, and presses refuse that.
    if _INITIAL_FONT not in pdfmetrics.getRegisteredFontNames():
        initial = _embedded(shipped_font().faces(False)[0], _INITIAL_FONT)
        initial.face.name = _INITIAL_FONT.encode()
        pdfmetrics.registerFont(initial)
    settings: dict[str, Any] = {"invariant": True, "initialFontName": _INITIAL_FONT}
    canvas: Any = Canvas(file, pageCompression=False, **settings)
    # The canvas's own compression adds ASCII85, which is slow and a quarter larger.
    canvas._doc.defaultStreamFilters = [pdfdoc.PDFZCompress]
    canvas.setTitle(metadata.title)
    canvas.setAuthor(metadata.author)
    canvas.setSubject(metadata.subject)
    canvas.setCreator("ws_widget")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    pen = _Pen(canvas, font)
    for index, page in enumerate(pages):
        canvas.setPageSize((page.content.width, page.content.height))
        for place, bookmark in enumerate(page.bookmarks):
            canvas.bookmarkPage(key := f"{index}.{place}")
            canvas.addOutlineEntry(bookmark.title or "…", key, bookmark.level)
        pen.draw(page.content)
        canvas.showPage()
    # Saving cuts the glyphs out of each font; only the user's can be damaged.
    with font.faces(False)[0].in_use():
        canvas.save()
    return file.getvalue()


def _embedded(face: Face, name: str) -> Any:
    with face.in_use():
        return TTFont(name, io.BytesIO(face.data))


class _Pen:
    """Writes a page's operators itself.

    The canvas's own calls cannot kern, and would need one slow call for each letter of a grid.
    """

    def __init__(self, canvas: Any, font: Font) -> None:
        self.canvas, self.font = canvas, font
        self.faces: dict[Face, Any] = {}
        self.codes: dict[tuple[Face, str], tuple[str, str, float]] = {}
        self.height = 0.0

    def draw(self, page: Block) -> None:
        self.height, alpha = page.height, 1.0
        for shape in page.shapes:
            wanted = shape.alpha if isinstance(shape, Boxes | Lines) else 1.0
            if wanted != alpha:
                alpha = wanted
                self.canvas.setFillAlpha(round(alpha, 3))
                self.canvas.setStrokeAlpha(round(alpha, 3))
            match shape:
                case Boxes():
                    operators = self.boxes(shape)
                case Lines():
                    operators = self.lines(shape)
                case Capsule():
                    operators = self.capsule(shape)
                case Text():
                    operators = self.text(shape)
            self.canvas.addLiteral(" ".join(operators))

    def xy(self, point: XY) -> str:
        return f"{number(point[0])} {number(self.height - point[1])}"

    def boxes(self, shape: Boxes) -> Iterator[str]:
        yield _ink(shape.colour)
        for x, y, width, height in shape.boxes:
            yield f"{self.xy((x, y + height))} {number(width)} {number(height)} re"
        yield "f"

    def lines(self, shape: Lines) -> Iterator[str]:
        yield _stroke(shape, cap=0 if shape.dash else 1 if shape.rounded else 2, join=shape.rounded)
        for first, *rest in shape.lines:
            yield f"{self.xy(first)} m"
            yield from (f"{self.xy(point)} l" for point in rest)
        yield "S"

    def capsule(self, shape: Capsule) -> Iterator[str]:
        yield _stroke(shape, cap=0, join=True)
        rim = shape.rim(2)
        for operator, centre, half in (("m", shape.end, rim[:3]), ("l", shape.start, rim[3:])):
            yield f"{self.xy(half[0])} {operator}"
            for quarter in half[:2], half[1:]:
                yield " ".join(map(self.xy, _quarter_circle(centre, quarter))) + " c"
        yield "s"

    def text(self, shape: Text) -> Iterator[str]:
        size = round(shape.size, 2) or 0.01
        coded = [(x, *self.code(g.face, g.character)) for x, g in shape.glyphs(self.font)]
        yield f"{_ink(shape.colour)} BT"
        for subset, same in groupby(coded, key=lambda glyph: glyph[1]):
            run = list(same)
            pen, string = run[0][0], ""
            yield f"{subset} {number(size)} Tf 1 0 0 1 {self.xy((pen, shape.y))} Tm"
            for x, _, code, advance in run:
                shift = round((pen - x) * 1000 / size + 1e-7)
                string += f">{shift}<{code}" if shift else code
                pen += (advance - shift) * size / 1000
            yield f"[<{string}>] TJ"
        yield "ET"

    def code(self, face: Face, character: str) -> tuple[str, str, float]:
        """A glyph's subset font, its code there in hex, and its width in thousandths of an em."""
        if (face, character) not in self.codes:
            if face not in self.faces:
                embedded = _embedded(face, f"face{len(self.faces)}")
                # Two files may carry one name, and the PDF's objects are named after it.
                if any(other.face.name == embedded.face.name for other in self.faces.values()):
                    embedded.face.name += b"-%d" % len(self.faces)
                self.faces[face] = embedded
            embedded, document = self.faces[face], self.canvas._doc
            ((subset, code),) = embedded.splitString(character, document)
            name = embedded.getSubsetInternalName(subset, document)
            self.codes[face, character] = (
                name,
                code.hex(),
                embedded.face.getCharWidth(ord(character)),
            )
        return self.codes[face, character]


def _quarter_circle(centre: XY, ends: Sequence[XY]) -> list[XY]:
    (x, y), (start, end) = centre, ends
    return [
        (start[0] + _KAPPA * (end[0] - x), start[1] + _KAPPA * (end[1] - y)),
        (end[0] + _KAPPA * (start[0] - x), end[1] + _KAPPA * (start[1] - y)),
        end,
    ]


def _ink(colour: str) -> str:
    """Greys go out as greys, so that a press sets them in black ink alone."""
    levels = [number(level / 255, 3) for level in rgb(colour)]
    return f"{levels[0]} g" if len(set(levels)) == 1 else f"{' '.join(levels)} rg"


def _stroke(shape: Lines | Capsule, cap: int, join: bool) -> str:
    dash = number(shape.dash) if shape.dash else ""
    return (
        f"{_ink(shape.colour).upper()} {number(shape.width)} w {cap} J {int(join)} j [{dash}] 0 d"
    )
