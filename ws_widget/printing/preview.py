"""The compact picture with which a value shows itself in a notebook. Lengths are pixels.

The viewer sets an SVG's text, so widths are estimates. Long text is cut short, since a notebook
stores every picture.
"""

from __future__ import annotations

import io
import math
import unicodedata
from collections.abc import Iterator
from html import escape
from typing import NamedTuple

from ws_widget.core.scene import Sheet, palette
from ws_widget.core.wording import wording
from ws_widget.core.words import clean_text
from ws_widget.printing.content import prose, reads_from_the_right
from ws_widget.printing.painter import BLACK, Letters, Stroke, paint, size

_MARGIN, _TEXT, _TITLE, _LINE, _BLANK = 14.5, 12, 28, 18, 16
_LIST_WIDTH = 380
_WIDEST_BESIDE_A_LIST = 520
_MOST_ENTRIES, _MOST_BLANK_LINES = 60, 6
_FAMILIES = "Inter,system-ui,'Segoe UI',Arial,sans-serif"


class _Text(NamedTuple):
    """`x` is its left end, unless it is `centred`; `y` is the middle of its capitals."""

    letters: Letters
    x: float
    y: float
    size: float = _TEXT
    centred: bool = False


def preview_svg(sheet: Sheet) -> str:
    card = _Card(sheet)
    return card.svg([*card.tiles(), *map(_text_element, card.texts)])


def preview_png(sheet: Sheet) -> bytes:
    from ws_widget.printing.typesetter import rasterise

    card = _Card(sheet)
    tiles, rows = card.painting.indexed_tiles()
    job = {
        "svg": card.svg([]),
        "texts": card.texts,
        "origin": card.origin,
        "cell": card.cell,
        "tiles": [(tile, card.tile_size(tile.text)) for tile in tiles],
        "rows": rows,
    }
    words = [*(text.letters.text for text in card.texts), *(tile.text for tile in tiles)]
    return compact_png(rasterise(job, words))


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


class _Card:
    """Title, grid, list and blanks on white, so that they read on a dark page too."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.painting = sheet, paint(sheet.scene)
        left, top, across, down = self.painting.box
        self.cell = cell = min(32, max(9, math.floor(min(480 / across, 400 / down))))
        self.top = _MARGIN + (_TITLE if sheet.title else 0)
        self.origin = x, y = _MARGIN - left * cell, self.top - top * cell
        self.right, self.bottom = _MARGIN + across * cell, self.top + down * cell
        self.texts = [
            _Text(letters, x + at[0] * cell, y + at[1] * cell, height * cell, centred=True)
            for at, height, letters in self.painting.labels
        ]
        self.blank_lines = ""
        self._add_list()
        title = _clipped(sheet.title, max(self.right - _MARGIN, 360) / 1.35)
        self._write(title, _MARGIN, _MARGIN + 10, 15, bold=True)
        if sheet.blanks:
            self._add_message()

    def svg(self, texts: list[str]) -> str:
        width, height = math.ceil(self.right + _MARGIN), math.ceil(self.bottom + _MARGIN)
        colours = {"fill": "#ffffff", "stroke": palette()["line"]["light"]}
        frame = Stroke(self.painting.outline, size("frame"), palette()["frame"]["light"], "square")
        strokes = "\n".join(_stroke(shape, self.cell) for shape in (*self.painting.shapes, frame))
        parts = (
            _element("title", escape(clean_text("The title", self.sheet.title) or "Puzzle")),
            _element("rect", x=0.5, y=0.5, width=width - 1, height=height - 1, rx=6, **colours),
            _element("g", strokes, transform=f"translate({' '.join(map(_number, self.origin))})"),
            self.blank_lines and _outline(self.blank_lines, BLACK, 1, False),
            *texts,
        )
        return _element(
            "svg",
            "\n".join(parts),
            xmlns="http://www.w3.org/2000/svg",
            width=width,
            height=height,
            viewBox=f"0 0 {width} {height}",
            role="img",
            font_family=_FAMILIES,
            font_size=_TEXT,
            style="max-width:100%;height:auto",
        )

    def tiles(self) -> Iterator[str]:
        for row, tiles in enumerate(self.painting.tiles):
            y = self.origin[1] + (row + 0.5) * self.cell
            # A list of positions is much shorter than an element for each tile.
            simple: dict[tuple[str, bool], dict[float, str]] = {}
            for column, tile in enumerate(tiles):
                x = self.origin[0] + (column + 0.5) * self.cell
                if len(tile.text) == 1 and tile.text < "\u0590":
                    simple.setdefault(tile[1:], {})[x] = tile.text
                elif tile.text:
                    yield _text_element(_Text(tile, x, y, self.tile_size(tile.text), True))
            for ink, run in simple.items():
                text = _Text(Letters("".join(run.values()), *ink), 0, y, self.tile_size(""), True)
                yield _text_element(text, " ".join(map(_number, run)))

    def tile_size(self, text: str) -> float:
        usual = max(self.cell * size("tile"), min(8, self.cell * 0.7))
        return min(usual, self.cell * size("widestTile") * _TEXT / _width(text))

    def _write(self, text: str, x: float, y: float, size: int = _TEXT, bold: bool = False) -> None:
        if text:
            # Without its own direction, a right-to-left text has its punctuation at the wrong end.
            self.texts.append(_Text(Letters(prose(text, False), BLACK, bold), x, y, size))
            self.right = max(self.right, x + _width(text) * size / _TEXT * (1.08 if bold else 1))
            self.bottom = max(self.bottom, y + _LINE / 2)

    def _add_list(self) -> None:
        sheet, beside = self.sheet, self.right + 20
        entries = [*(str(clue) for clue in sheet.clues if clue.row is None), *sheet.entries]
        if sheet.unlisted:
            entries.insert(0, f"{wording(sheet.language)('Words to find')}: {sheet.unlisted}")
        if self.right - _MARGIN > _WIDEST_BESIDE_A_LIST:
            self._add_columns(entries, _MARGIN, self.bottom + 10, self.right - _MARGIN, 1)
        else:
            rows = max(6, int((self.bottom - self.top) / _LINE))
            self._add_columns(entries, beside, self.top, _LIST_WIDTH, rows)
        for clue in sheet.clues:
            if clue.row is not None:
                y = self.origin[1] + (clue.row + 0.5) * self.cell
                self._write(_clipped(clue.text, _LIST_WIDTH), beside, y)

    def _add_columns(self, entries: list[str], x: float, y: float, room: float, rows: int) -> None:
        """In columns of `rows`, or longer ones where room is short."""
        shown = [_clipped(entry, room) for entry in entries[:_MOST_ENTRIES]]
        if len(entries) > _MOST_ENTRIES:
            shown[-1] = f"… {len(entries) - _MOST_ENTRIES + 1:,} more"
        pitch = max(map(_width, shown), default=0) + 16
        across = max(1, min(math.ceil(len(shown) / rows), int((room + 16) / pitch)))
        rows = math.ceil(len(shown) / across)
        for at, entry in enumerate(shown):
            self._write(entry, x + at // rows * pitch, y + (at % rows + 0.5) * _LINE)

    def _add_message(self) -> None:
        sheet = self.sheet
        self.right = max(self.right, _MARGIN + min(360, len(sheet.blanks) * _BLANK))
        question = _clipped(sheet.question, max(self.right - _MARGIN, _LIST_WIDTH))
        self._write(question, _MARGIN, self.bottom + _LINE)
        per_line, mirrored = int((self.right - _MARGIN) // _BLANK), reads_from_the_right(sheet)
        top, place = math.ceil(self.bottom) + 26.5, 0
        for at, (piece, is_blank) in enumerate(sheet.blanks):
            line, column = divmod(place, per_line)
            x = _MARGIN + (per_line - column - 0.5 if mirrored else column + 0.5) * _BLANK
            y = top + line * 24
            self.bottom = y + 4
            if line == _MOST_BLANK_LINES:
                self._write("…", _MARGIN, y - 10)
                break
            if is_blank:
                self.blank_lines += f"M{_number(x - 6.5)} {y}h13"
            if piece.strip() and (sheet.answered or not is_blank):
                letters, rise = Letters(piece, BLACK, is_blank), 8 if sheet.answered else 4
                self.texts.append(_Text(letters, x, y - rise, centred=True))
            place += 1
            if piece.isspace():
                ahead = [text for text, _ in sheet.blanks[at + 1 : at + per_line + 2]]
                if per_line - column <= [*ahead, " "].index(" ") <= per_line:
                    place = (line + 1) * per_line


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


def _text_element(text: _Text, positions: str = "") -> str:
    """`positions` gives each character an x of its own."""
    return _element(
        "text",
        escape(text.letters.text),
        x=positions or text.x,
        y=text.y + text.size * 0.36,
        font_size=None if text.size == _TEXT else text.size,
        font_weight="bold" if text.letters.bold else None,
        text_anchor="middle" if text.centred else None,
        fill=None if text.letters.colour == BLACK else text.letters.colour,
    )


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


def _number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def _element(tag: str, content: str = "", /, **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else _number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{content}</{tag}>" if content else f"<{tag}{written}/>"
