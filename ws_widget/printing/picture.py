"""The single picture of an SVG or PNG file."""

from __future__ import annotations

import math

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.printing.drawing import Block, stack
from ws_widget.printing.options import A4, Options
from ws_widget.printing.page import Frame, Layout, loose_frame, on_paper, warn_of_small_print
from ws_widget.printing.painter import extent, paint


def picture(document: Document, options: Options) -> tuple[Block, str]:
    """The picture and its title: a page of the chosen paper, or else cropped to its content."""
    solved, style, paper = bool(options.solution), options.style, options.paper
    sheet = options.sheet(document, solved)
    kicker = options.labels["solution"] if solved else ""
    area, frame = extent(sheet.scene, style), loose_frame(paper or A4, style)
    if paper is None:
        cell = max(26 if style.large else 16, min(40, area.cell_within(frame.width, frame.height)))
        if options.grid_only:
            return paint(sheet.scene, cell, style).padded(cell / 8), sheet.title
        frame = Frame(max(area.width * cell, frame.text * 32), math.inf, frame.text)
        layout = Layout(sheet, frame, options, kicker, solved)
        layout.cell = cell
        return layout.cropped().padded(frame.text * 2), sheet.title
    layout = Layout(sheet, frame, options, kicker, solved)
    if options.grid_only:
        layout.cell = min(layout.widest_cell, frame.height / area.height)
        pages = [stack([layout.grid()], frame.width)]
    else:
        pages = layout.single_page() or layout.single_page(squeeze=True)
    if not pages:
        raise PuzzleError(
            "This puzzle's text does not fit on one page of that paper. "
            "Leave paper= out, choose a larger one, or save it as PDF."
        )
    warn_of_small_print([("the grid", layout.cell)], style)
    return on_paper(pages[0], paper, style), sheet.title
