"""One puzzle as PDF, SVG or PNG. docs/printing.md has the options."""

from __future__ import annotations

import html
import io
import math
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.printing.content import (
    Data,
    chosen_sheet,
    labels,
    locale,
    sheet_data,
    texts_in,
    warn_of_small_letters,
)
from ws_widget.printing.options import A4, PageOptions, Paper, read_options
from ws_widget.printing.pdf import JoinedPdf
from ws_widget.printing.typesetter import Proof, typesetter

MAX_PIXELS = 80_000_000
_SMALLEST_LETTERS = 4.5


def to_pdf(document: Document, **options: Any) -> bytes:
    """The puzzle, then its solution on a page of its own."""
    chosen = read_options("pdf", options)
    with _pages(document, chosen) as proof:
        data = proof.pdf()
        _check_letters(proof, chosen)
    return JoinedPdf(data).to_bytes() if chosen.for_print else data


def to_svg(document: Document, **options: Any) -> bytes:
    """Its letters are outlines, so it looks the same without the fonts."""
    chosen = read_options("svg", options)
    with _picture(document, chosen) as proof:
        tag, _, rest = proof.images("svg")[0].decode().partition(">")
    title = chosen_sheet(document, False, chosen).title or "Puzzle"
    return f'{tag} role="img"><title>{html.escape(title)}</title>{rest}'.encode()


def to_png(document: Document, **options: Any) -> bytes:
    from PIL import Image

    chosen = read_options("png", options)
    with _picture(document, chosen) as proof:
        area = math.prod(chosen.paper) if chosen.paper else max(_facts(proof, "area"))
        if chosen.dpi > (most := int(72 * math.sqrt(MAX_PIXELS / area))):
            raise PuzzleError(
                f"At dpi={chosen.dpi} this picture would have over {MAX_PIXELS:,} pixels. "
                f"Use dpi={most} or less, or save it as SVG or PDF."
            )
        image = Image.open(io.BytesIO(proof.images("png", chosen.dpi)[0]))
    file = io.BytesIO()
    # Run-length coding suits a page, and takes half the time of the default.
    how = {"dpi": (chosen.dpi,) * 2, "compress_type": zlib.Z_RLE}
    image.convert("L" if chosen.monochrome else "RGB").save(file, "PNG", **how)
    return file.getvalue()


def page_images(
    document: Document, format: Literal["svg", "png"] = "svg", **options: Any
) -> list[bytes]:
    """The pages of its PDF, for a screen. A draft is marked as one."""
    with _pages(document, read_options("pdf", options)) as proof:
        return proof.images(format)


@contextmanager
def _pages(document: Document, options: PageOptions) -> Iterator[Proof]:
    wanted = [False, True] if options.solution is None else [options.solution]
    paper = options.paper or (None if options.grid_only else A4)
    with _set(document, options, wanted, paper) as proof:
        if any(_facts(proof, "crowded")):
            raise PuzzleError(
                f"This puzzle does not fit {options.per_page} times on a page. "
                "Choose a smaller per_page, or larger paper."
            )
        yield proof


@contextmanager
def _picture(document: Document, options: PageOptions) -> Iterator[Proof]:
    with _set(document, options, [bool(options.solution)], options.paper) as proof:
        if max(_facts(proof, "page"), default=1) > 1:
            raise PuzzleError(
                "This puzzle's text does not fit on one page of that paper. "
                "Leave paper= out, choose a larger one, or save it as PDF."
            )
        _check_letters(proof, options)
        yield proof


@contextmanager
def _set(
    document: Document, options: PageOptions, wanted: list[bool], paper: Paper | None
) -> Iterator[Proof]:
    leaves = [_leaf(document, options, solved) for solved in wanted]
    with typesetter(options, texts_in(leaves), document.sheet().language) as setter:
        yield setter.set(leaves, paper)


def _leaf(document: Document, options: PageOptions, solved: bool) -> Data:
    sheet = chosen_sheet(document, solved, options)
    words = labels(sheet.language, options)
    name = words["solution" if solved else "puzzle"]
    is_untitled = not sheet.title and options.title is None
    draft = words["draft"] if document.missing() else ""
    label = draft or (name if solved or is_untitled else "")
    data = sheet_data(sheet, options, solved, label, 0)
    count = 1 if solved else options.per_page or 1
    leaf = locale(sheet) | {
        "type": "grid" if options.grid_only else "sheets",
        "sheets": [{"key": 0, "art": data["art"]} if options.grid_only else data] * count,
        "count": count,
        "bookmark": name,
        "metadata": {"title": sheet.title or words["puzzle"], "author": sheet.author or ()},
    }
    return leaf | ({"draft": draft} if draft else {})


def _facts(proof: Proof, name: str) -> list[Any]:
    return [report[name] for report in proof.reports if name in report]


def _check_letters(proof: Proof, options: PageOptions) -> None:
    sizes = [("the grid", size) for size in _facts(proof, "letters")[:1]]
    large = options.large_print and not options.solution
    warn_of_small_letters(sizes, _SMALLEST_LETTERS, large)
