"""The compact picture with which a value shows itself in a notebook. Lengths are pixels.

The viewer sets its text, so widths are estimates. Long text is cut short, since a notebook
stores every picture.
"""

from __future__ import annotations

import io
import math
import unicodedata
from collections.abc import Iterator
from html import escape

from ws_widget.core.scene import Sheet, palette
from ws_widget.core.words import clean_text
from ws_widget.printing.content import prose, reads_from_the_right
from ws_widget.printing.painter import BLACK, Letters, Painting, Stroke, paint, size
from ws_widget.printing.typesetter import rasterise

_MARGIN, _TEXT, _LINE, _BLANK = 14, 12, 18, 16
_LIST_WIDTH = 380
_WIDEST_BESIDE_A_LIST = 520
_MOST_ENTRIES, _MOST_BLANK_LINES = 60, 6
_FAMILIES = "Inter,system-ui,'Segoe UI',Arial,sans-serif"


def preview_svg(sheet: Sheet) -> str:
    """Title, grid, list and blanks on a white card, so that they read on a dark page too."""
    painting = paint(sheet.scene)
    left, top, across, down = painting.box
    cell = min(32, max(9, math.floor(min(480 / across, 400 / down))))
    width, height = across * cell, down * cell
    y = 28 if sheet.title else 0
    body = [_group(_grid(painting, cell), -left * cell, y - top * cell)]
    if entries := [*map(str, sheet.clues), *sheet.entries]:
        if width > _WIDEST_BESIDE_A_LIST:
            lines, _, tall = _columns(entries, width, 1)
            body.append(_group(lines, 0, y + height + 10))
            height += tall + 10
        else:
            lines, wide, tall = _columns(entries, _LIST_WIDTH, max(6, int(height / _LINE)))
            body.append(_group(lines, width + 20, y))
            width, height = width + 20 + wide, max(height, tall)
    title = _clipped(sheet.title, max(width, 360) / 1.35)
    if title:
        body.append(_text(title, 0, 15, font_size=15, font_weight="bold"))
        width = max(width, _width(title) * 1.35)
    if sheet.blanks:
        width = max(width, min(360, len(sheet.blanks) * _BLANK))
        lines, tall = _blanks(sheet, width)
        body.append(_group(lines, 0, y + height + 6))
        height += tall + 6
    width, height = math.ceil(width) + 2 * _MARGIN + 1, math.ceil(y + height) + 2 * _MARGIN + 1
    colours = {"fill": "#ffffff", "stroke": palette()["line"]["light"]}
    card = _element("rect", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=6, **colours)
    # Half a pixel puts lines that are one pixel wide on whole pixels.
    content = _group(body, _MARGIN + 0.5, _MARGIN + 0.5)
    return _element(
        "svg",
        _element("title", escape(clean_text("The title", sheet.title) or "Puzzle"))
        + card
        + content,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        font_family=_FAMILIES,
        font_size=_TEXT,
        style="max-width:100%;height:auto",
    )


def preview_png(sheet: Sheet) -> bytes:
    return compact_png(rasterise(preview_svg(sheet)))


def compact_png(png: bytes) -> bytes:
    """In few colours, to keep a notebook small."""
    from PIL import Image

    image = Image.open(io.BytesIO(png)).convert("RGB")
    few_colours = image.quantize(96, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    # Averaging leaves the paper a shade off white.
    colours = few_colours.getpalette() or []
    few_colours.putpalette([255 if value >= 250 else value for value in colours])
    file = io.BytesIO()
    few_colours.save(file, "PNG")
    return file.getvalue()


def _grid(painting: Painting, cell: int) -> Iterator[str]:
    frame = Stroke(painting.outline, size("frame"), palette()["frame"]["light"], "square")
    for shape in (*painting.shapes, frame):
        yield _stroke(shape, cell)
    font_size = max(cell * size("tile"), min(8, cell * 0.7))
    for row, tiles in enumerate(painting.tiles):
        y = (row + 0.5) * cell
        # A list of positions is much shorter than an element for each tile.
        simple: dict[tuple[str, bool], dict[float, str]] = {}
        for column, tile in enumerate(tiles):
            x = (column + 0.5) * cell
            if len(tile.text) == 1 and tile.text < "\u0590":
                simple.setdefault(tile[1:], {})[x] = tile.text
            elif tile.text:
                fitted = min(font_size, cell * size("widestTile") * _TEXT / _width(tile.text))
                yield _letters(tile, _number(x), y, fitted)
        for ink, run in simple.items():
            letters = Letters("".join(run.values()), *ink)
            yield _letters(letters, " ".join(map(_number, run)), y, font_size)
    for (x, y), height, letters in painting.labels:
        yield _letters(letters, _number(x * cell), y * cell, height * cell)


def _stroke(shape: Stroke, cell: int) -> str:
    path = "".join(
        ("M" if at == 0 else "l" if len(point) == 2 else "c")
        + " ".join(_number(value * cell) for value in point)
        for line in shape.lines
        for at, point in enumerate(line)
    )
    width = max(1.0, shape.width * cell)
    return "".join(
        _outline(path, colour, thick, shape.dashed, stroke_linecap=shape.cap, fill="none")
        for colour, thick in ((shape.edge, width + 2), (shape.colour, width))
        if colour
    )


def _outline(path: str, colour: str, width: float, dashed: bool, **more: str) -> str:
    pen = {"stroke": colour, "stroke_linejoin": "round"} | more
    dash = width * 3 if dashed else None
    return _element("path", d=path, stroke_width=width, stroke_dasharray=dash, **pen)


def _letters(letters: Letters, x: str, y: float, font_size: float) -> str:
    return _element(
        "text",
        escape(letters.text),
        x=x,
        y=y + font_size * 0.36,
        font_size=font_size,
        font_weight="bold" if letters.bold else None,
        text_anchor="middle",
        fill=None if letters.colour == BLACK else letters.colour,
    )


def _columns(entries: list[str], room: float, rows: int) -> tuple[list[str], float, float]:
    """The list in columns of `rows`, or longer where room is short; its width and height."""
    shown = [_clipped(entry, room) for entry in entries[:_MOST_ENTRIES]]
    if len(entries) > _MOST_ENTRIES:
        shown[-1] = f"… {len(entries) - _MOST_ENTRIES + 1:,} more"
    pitch = max(map(_width, shown)) + 16
    across = max(1, min(math.ceil(len(shown) / rows), int((room + 16) / pitch)))
    rows = math.ceil(len(shown) / across)
    lines = [
        _text(entry, at // rows * pitch, at % rows * _LINE + 13) for at, entry in enumerate(shown)
    ]
    return lines, math.ceil(len(shown) / rows) * pitch - 16, rows * _LINE


def _blanks(sheet: Sheet, width: float) -> tuple[list[str], float]:
    """The hidden message's blanks, and their height."""
    per_line, mirrored = int(width // _BLANK), reads_from_the_right(sheet)
    parts, lines, place = [], [], 0
    for at, (piece, is_blank) in enumerate(sheet.blanks):
        line, column = divmod(place, per_line)
        if line == _MOST_BLANK_LINES:
            parts.append(_text("…", 0, line * 24 + 14))
            break
        x, y = (per_line - column - 0.5 if mirrored else column + 0.5) * _BLANK, line * 24 + 20
        if is_blank:
            lines.append(f"M{_number(x - 6.5)} {y}h13")
        if piece.strip() and (sheet.answered or not is_blank):
            parts.append(_letters(Letters(piece, BLACK, is_blank), _number(x), y - 8, _TEXT))
        place += 1
        if piece.isspace():
            ahead = [text for text, _ in sheet.blanks[at + 1 : at + per_line + 2]]
            if per_line - column <= [*ahead, " "].index(" ") <= per_line:
                place = (line + 1) * per_line
    return [*parts, _outline("".join(lines), BLACK, 1, False)], (line + 1) * 24


def _width(text: str) -> float:
    """Generous for common sans-serif fonts."""

    def ems(character: str) -> float:
        if unicodedata.east_asian_width(character) == "W" or character in "MW":
            return 1
        return 0 if unicodedata.combining(character) else 0.72 if character.isupper() else 0.56

    return max(sum(map(ems, text)), 0.5) * _TEXT


def _clipped(text: str, room: float) -> str:
    text = clean_text("The text", text[:200])
    while _width(text) > room:
        text = text[:-2] + "…"
    return text


def _text(text: str, x: float, y: float, **more: str | float) -> str:
    # Without its own direction, a right-to-left text has its punctuation at the wrong end.
    return _element("text", escape(prose(text, False)), x=x, y=y, **more)


def _group(parts: Iterator[str] | list[str], x: float, y: float) -> str:
    return _element("g", "\n".join(parts), transform=f"translate({_number(x)} {_number(y)})")


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _element(tag: str, content: str = "", /, **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"
