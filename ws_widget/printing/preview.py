"""The compact picture with which a value shows itself in a notebook. Lengths are pixels."""

from __future__ import annotations

import math

from ws_widget.core.scene import Sheet
from ws_widget.printing.drawing import LEFT, Block, beside, gap, stack
from ws_widget.printing.fonts import shipped_font
from ws_widget.printing.painter import extent, paint
from ws_widget.printing.style import Style
from ws_widget.printing.typesetting import Columns, Type, blanks

_MARGIN = 14
_LIST_WIDTH = 380
_WIDEST_BESIDE_A_LIST = 520
_MOST_ENTRIES = 60
_MOST_BLANK_LINES = 6


def preview(sheet: Sheet) -> Block:
    """Title, grid, list and blanks. Long text is cut short: a notebook stores every picture."""
    style = Style(shipped_font())
    area = extent(sheet.scene, style)
    cell = min(32, max(9, math.floor(area.cell_within(480, 400))))
    body = paint(sheet.scene, cell, style)
    if sheet.entries:
        body = _with_list(body, sheet.entries, Type(style, 12, leading=1.5))
    width = max(body.width, 360)
    parts = [body]
    if sheet.title:
        title = Type(style, 15, bold=True)
        parts[:0] = title.line(title.clipped(sheet.title, width)), gap(7)
    lines = blanks(sheet.blanks, sheet.answered, Type(style, 12), width)
    if len(lines) > _MOST_BLANK_LINES:
        lines[_MOST_BLANK_LINES:] = [Type(style, 12, role="muted").line("…")]
    if lines:
        parts += gap(6), *lines
    # Half a pixel puts lines that are one pixel wide on whole pixels.
    card = stack(parts, align=LEFT).padded(_MARGIN + 0.5)
    width, height = (math.ceil(round(side, 3)) for side in (card.width, card.height))
    return Block(width, height, card.shapes)


def _with_list(grid: Block, entries: tuple[str, ...], type_: Type) -> Block:
    shown = [type_.clipped(entry, 2 * _LIST_WIDTH) for entry in entries[:_MOST_ENTRIES]]
    if len(entries) > _MOST_ENTRIES:
        shown[-1] = f"… {len(entries) - _MOST_ENTRIES + 1:,} more"
    if grid.width > _WIDEST_BESIDE_A_LIST:
        below = Columns(shown, type_, grid.width, 10).block(grid.width)
        return stack([grid, gap(10), below], align=LEFT)
    rows = max(6, int(grid.height / (type_.size * type_.leading)))
    return beside(
        grid, 20, Columns(shown, type_, _LIST_WIDTH, math.ceil(len(shown) / rows)).block()
    )
