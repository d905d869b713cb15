"""A sheet laid out on pages: heading, grid, list and blanks."""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from ws_widget.core.errors import listed, warn
from ws_widget.core.scene import Sheet
from ws_widget.printing.drawing import Block, Lines, Shape, gap, height_of, stack
from ws_widget.printing.options import A4, Options, Paper
from ws_widget.printing.painter import extent, paint
from ws_widget.printing.style import Style
from ws_widget.printing.typesetting import Columns, Type, blanks, fill

LARGE_PRINT = 16
_SMALLEST_TEXT = 8
_SMALLEST_TILE = 4.5


class Frame(NamedTuple):
    """The part of a page that is printed on, and the size of its running text."""

    width: float
    height: float
    text: float


def margin(paper: Paper, style: Style) -> float:
    return max(30.0, min(paper) * (0.064 if style.large else 0.082))


def text_size(paper: Paper, style: Style) -> float:
    size = max(9.5, round(min(paper) / A4.width * 23) / 2)
    return max(size, LARGE_PRINT) if style.large else size


def on_paper(content: Block, paper: Paper, style: Style) -> Block:
    edge = margin(paper, style)
    return Block(*paper, content.at(edge, edge))


def loose_frame(paper: Paper, style: Style) -> Frame:
    """The frame of a sheet that is not bound into a book."""
    edges = 2 * margin(paper, style)
    return Frame(paper.width - edges, paper.height - edges, text_size(paper, style))


class Layout:
    """One sheet within a frame. `kicker` is the small line above the title."""

    def __init__(
        self, sheet: Sheet, frame: Frame, options: Options, kicker: str = "", solved: bool = False
    ) -> None:
        self.sheet, self.frame, self.options, self.style = sheet, frame, options, options.style
        self.title, self.kicker = (sheet.title, kicker) if sheet.title else (kicker, "")
        self.name_line = options.name_line and not solved
        self.area = extent(sheet.scene, self.style)
        # Room to write in, but a small grid is not blown up to fill the page.
        self.widest_cell = min(frame.width / self.area.width, max(frame.text * 4.2, 44))
        self.cell = self.widest_cell
        self._columns = cache(self._set_columns)

    def pages(self) -> list[Block]:
        """One page where the grid can stay legible; otherwise the list follows on its own."""
        return self.single_page() or self.several_pages()

    def cropped(self) -> Block:
        """Everything at its natural size, however high that is."""
        size = self.frame.text
        parts = [self.heading(size), [self.grid()], self.word_list(size), self.message(size)]
        return stack(_spaced(parts, size * 1.5))

    def single_page(self, squeeze: bool = False) -> list[Block]:
        """The page with the largest text that does not outgrow the grid's letters, if any."""
        alone = self._cell_beside([self.heading(self.frame.text)], self.frame.text)
        for size in self._text_sizes():
            parts = [self.heading(size), self.word_list(size), self.message(size)]
            self.cell = self._cell_beside(parts, size)
            wanted = size if self.style.large else size * 1.2
            legible = self.style.tile(self.cell) >= wanted or self.cell >= alone * 0.9
            last_chance = size == self._text_sizes()[-1] and (
                squeeze or self.style.tile(self.cell) >= size
            )
            if self.cell > 1 and (legible or last_chance):
                return [self._page(parts[0], [self.word_list(size), parts[2]], size)]
        return []

    def several_pages(self) -> list[Block]:
        size, (width, height, _) = self.frame.text, self.frame
        heading, message = self.heading(size), self.message(size)
        pages = []
        if height_of(heading) > height / 2:
            pages = [stack(lines, width) for lines in fill(heading, _height, height)]
            heading = []
        self.cell = self._cell_beside([heading], size)
        fits = self._cell_beside([heading, message], size) >= self.cell
        pages.append(self._page(heading, [message] if fits else [], size))
        return pages + self._overflow([] if fits else message)

    def heading(self, size: float) -> list[Block]:
        width, style = self.frame.width, self.style
        note = Type(style, max(size * 0.87, 7.5), role="muted")
        if style.large:
            note = note._replace(size=size, leading=1.25)
        titles = (
            Type(style, self.frame.text * scale, bold=True, leading=1.25).paragraph(
                self.title, width
            )
            for scale in ((1.6, 1.4, 1.25, 1.1) if style.large else (2.0, 1.7, 1.45, 1.2))
        )
        title: list[Block] = []
        for most_lines, title in zip((1, 2, 2, 3), titles, strict=True):
            if len(title) <= most_lines:
                break
        kicker = note._replace(bold=True).paragraph(self.kicker.upper(), width)
        named = _spaced([kicker, title, note.paragraph(self.sheet.author, width)], size * 0.2)
        told = note._replace(role="letter").paragraph(
            self.sheet.instructions, min(width, 42 * size)
        )
        return _spaced([[self._name_line(note)] if self.name_line else [], named, told], size * 0.6)

    def grid(self) -> Block:
        return paint(self.sheet.scene, self.cell, self.style)

    def word_list(self, size: float) -> list[Block]:
        span = (self.area.width - 0.6) * self.cell
        return [self._columns(size).block(span)] if self.sheet.entries else []

    def message(self, size: float) -> list[Block]:
        sheet, width = self.sheet, self.frame.width
        lines = blanks(sheet.blanks, sheet.answered, Type(self.style, size), width)
        small = size if self.style.large else max(size * 0.75, 7)
        label = Type(self.style, small, bold=True, role="muted")
        caption = label.paragraph(self.options.labels["message"].upper(), width)
        return [stack([*caption, lines[0]]), *lines[1:]] if lines else []

    def _text_sizes(self) -> list[float]:
        least = LARGE_PRINT if self.style.large else max(_SMALLEST_TEXT, self.frame.text * 0.6)
        steps = math.ceil(self.frame.text - least)
        return [*(self.frame.text - step for step in range(steps)), least]

    def _set_columns(self, size: float) -> Columns:
        count = len(self.sheet.entries)
        most = min(math.ceil(count / 3), 5) if count <= 40 else 12
        leading = 1.3 if self.style.large or count > 60 else 1.55
        entry = Type(self.style, size, leading=leading)
        return Columns(self.sheet.entries, entry, self.frame.width, most)

    def _cell_beside(self, parts: list[list[Block]], size: float) -> float:
        """The cell that the parts leave room for, with wide gaps if the letters can spare them."""
        room = self.frame.height - sum(map(height_of, parts))
        gaps = sum(1 for part in parts if part) * size
        least = 0.9 if self.style.large else 1.3
        tight, airy = ((room - gaps * space) / self.area.height for space in (least, 2.2))
        return min(self.widest_cell, tight, max(airy, size * 2.4))

    def _page(self, heading: list[Block], below: list[list[Block]], size: float) -> Block:
        """Spare height widens the gaps a little, and the rest falls to the foot."""
        parts = [part for part in (heading, [self.grid()], *below) if part]
        spare = self.frame.height - sum(map(height_of, parts))
        space = min(spare / max(len(parts) - 1, 1), max(size * 2.2, min(spare / 7, size * 4)))
        left = spare - space * (len(parts) - 1)
        if heading and left > self.frame.height / 4:
            # A small puzzle sits a little above the middle, not jammed under its title.
            parts[0] = [*heading, gap((left - self.frame.height / 4) * 0.4)]
        return stack(_spaced(parts, space), self.frame.width)

    def _overflow(self, message: list[Block]) -> list[Block]:
        """The pages after the grid's, with the largest text that needs the fewest of them."""
        width, height, text = self.frame
        label = Type(self.style, text, bold=True, role="muted")
        suffix = self.options.labels["continued"]
        title = label.clipped(self.title, max(width - label.width(f" ({suffix})") - text, text))
        running = label.clipped(f"{title} ({suffix})" if title else suffix, width)
        head = [label.line(running), gap(text)]
        room = height - height_of(head)

        def filled(size: float) -> list[list[Block]]:
            lists = list(self._columns(size).pages(room))
            pages = fill([*lists, gap(size * 1.3), *message] if message else lists, _height, room)
            return [page for page in pages if any(block.shapes for block in page)]

        fewest = min(map(filled, self._text_sizes()), key=len)
        return [stack([*head, *blocks], width) for blocks in fewest]

    def _name_line(self, note: Type) -> Block:
        width, em, labels = self.frame.width, note.size, self.options.labels
        shapes: list[Shape] = []
        rules = []
        for key, start, end in (("name", 0, width * 0.62), ("date", width * 0.66, width)):
            label = note.line(note.clipped(labels[key], (end - start) * 0.7))
            shapes += label.at(start, em * 0.5)
            rules.append(((start + label.width + em / 2, em * 1.7), (end, em * 1.7)))
        return Block(width, em * 3, (*shapes, Lines(tuple(rules), 0.5, self.style.quiet)))


def warn_of_small_print(cells: Iterable[tuple[str, float]], style: Style) -> None:
    """`cells` holds the name and the cell size of each puzzle."""
    least = LARGE_PRINT if style.large else _SMALLEST_TILE
    small = [(name, style.tile(cell)) for name, cell in cells if style.tile(cell) < least - 0.05]
    if small:
        verdict = f"under the {least} pt of large print" if style.large else "hard to read"
        warn(
            f"On this paper the letters of {listed(name for name, _ in small)} come to "
            f"{min(size for _, size in small):.1f} pt, which is {verdict}. "
            "Choose larger paper with paper=, or a smaller grid.",
        )


def _height(block: Block) -> float:
    return block.height


def _spaced(parts: Iterable[list[Block]], space: float) -> list[Block]:
    return [block for part in parts if part for block in (gap(space), *part)][1:]
