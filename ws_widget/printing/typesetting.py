"""Text as blocks: paragraphs, lists in columns, and blanks to write on."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple, TypeVar

from ws_widget.core.words import clean_text, graphemes
from ws_widget.printing.drawing import CENTRE, LEFT, Block, Lines, Shape, Text, height_of, stack
from ws_widget.printing.style import Style

T = TypeVar("T")
Piece = tuple[str, bool]

# A clue's length, such as (7), stays with the word before it.
_WORD = re.compile(r"\S+(?: \([\d,-]+\)$)?")

# In ems.
_COLUMN_GAP = 1.6
_NARROWEST_WRAPPED_COLUMN = 19
_HANGING_INDENT = 1.0
_BLANK, _BLANK_GAP, _WORD_GAP, _BLANK_LINE = 1.45, 0.4, 1.3, 2.2


class Type(NamedTuple):
    """A style's font at one size, weight and colour. `leading` is a line's height in ems."""

    style: Style
    size: float
    bold: bool = False
    role: str = "letter"
    leading: float = 1.4

    def width(self, text: str) -> float:
        return self.style.font.width(text, self.size, self.bold)

    def line(self, text: str, align: float = LEFT) -> Block:
        """`align` is the point that holds still should a viewer substitute another font."""
        width, height = self.width(text), self.size * self.leading
        baseline = (height + self.size * self.style.font.cap_height) / 2
        colour = self.style.colour(self.role)
        shape = Text(((width * align, text),), baseline, self.size, colour, self.bold, align)
        return Block(width, height, (shape,) if text else ())

    def wrap(self, text: str, width: float, indent: float = 0) -> list[str]:
        """Lines within `width`, less `indent` after the first. Only overlong words are split."""
        lines: list[str] = []
        for word in _WORD.findall(printable(text)):
            room = width - (indent if len(lines) > 1 else 0)
            if lines and self.width(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            elif self.width(word) <= width - (indent if lines else 0):
                lines.append(word)
            else:
                lines += self._split(word, width - indent)
        return lines

    def paragraph(self, text: str, width: float, align: float = CENTRE) -> list[Block]:
        """One block a line. Centred lines are evened out, so that no word is left alone."""
        lines = self.wrap(text, width)
        if align == CENTRE and 1 < len(lines) <= 4:
            even = max(self.width(text) / len(lines), *map(self.width, text.split()))
            tries = (self.wrap(text, min(even * (1 + step / 25), width)) for step in range(12))
            lines = next((tried for tried in tries if len(tried) == len(lines)), lines)
        return [self.line(line, align) for line in lines]

    def clipped(self, text: str, width: float) -> str:
        """`text` on one line, ending in an ellipsis where it is too long."""
        text = printable(text)
        if self.width(text) <= width:
            return text
        return next(self._split(text, width - self.width("…") * 1.2)).rstrip(" ,.:;") + "…"

    def _split(self, word: str, width: float) -> Iterator[str]:
        part = ""
        for letter in graphemes(word):
            if part and self.width(part + letter) > width:
                yield part
                part = ""
            part += letter
        yield part


def printable(text: str) -> str:
    # A soft hyphen is invisible where it was typed, but fonts draw it.
    return clean_text("Text", text).replace("\u00ad", "")


class Columns:
    """A list set in columns and read downwards, with a hanging indent where an entry wraps."""

    def __init__(self, entries: Sequence[str], type_: Type, width: float, most: int) -> None:
        self._width, self._gap, self._em = width, _COLUMN_GAP * type_.size, type_.size
        indent = _HANGING_INDENT * type_.size
        widest = max(map(type_.width, entries), default=0.0)
        word = max(
            (type_.width(word) for entry in entries for word in _WORD.findall(entry)), default=0.0
        )
        narrowest = min(widest, max(word + indent, _NARROWEST_WRAPPED_COLUMN * type_.size))
        self._count = max(1, min(int((width + self._gap) / (narrowest + self._gap + 1e-6)), most))
        column = (width + self._gap) / self._count - self._gap
        wrapped = [type_.wrap(entry, column, indent) for entry in entries]
        # Wrapped entries keep their own lines closer together than their neighbours.
        close = type_._replace(leading=1.25) if any(len(w) > 1 for w in wrapped) else type_
        spacing = (type_.leading - close.leading) * type_.size
        self._entries = [_hanging(lines, close, indent, spacing) for lines in wrapped if lines]

    def block(self, span: float = 0) -> Block:
        """All of it, with the columns spread towards `span` where they are narrower."""
        return self._joined(self._balanced(self._entries), span)

    def pages(self, height: float) -> Iterator[Block]:
        """All of it, in blocks no higher than `height`."""
        entries = [
            part
            for lines in self._entries
            for part in ([lines] if height_of(lines) <= height else [[line] for line in lines])
        ]
        columns = fill(entries, height_of, height)
        for first in range(0, len(columns), self._count):
            page = [entry for column in columns[first : first + self._count] for entry in column]
            yield self._joined(self._balanced(page, height), self._width)

    def _balanced(self, entries: list[list[Block]], most: float = math.inf) -> list[Block]:
        height = min(sum(map(height_of, entries)) / self._count, most)
        while len(columns := fill(entries, height_of, height)) > self._count:
            height = min(height + self._em / 2, most)
        return [stack((line for entry in c for line in entry), align=LEFT) for c in columns]

    def _joined(self, columns: list[Block], span: float) -> Block:
        if not columns:
            return Block(0, 0)
        *others, last = columns
        tight = max((column.width for column in others), default=0.0) + self._gap
        spread = (min(span, self._width) - last.width) / max(len(others), 1)
        pitch = max(tight, min(spread, tight + 4 * self._em))
        shapes = tuple(s for index, c in enumerate(columns) for s in c.at(index * pitch, 0))
        return Block(len(others) * pitch + last.width, max(c.height for c in columns), shapes)


def _hanging(lines: list[str], type_: Type, indent: float, spacing: float) -> list[Block]:
    first, *rest = map(type_.line, lines)
    blocks = [first, *(Block(b.width + indent, b.height, b.at(indent, 0)) for b in rest)]
    return [*blocks[:-1], blocks[-1]._replace(height=blocks[-1].height + spacing)]


def fill(items: Sequence[T], size: Callable[[T], float], room: float) -> list[list[T]]:
    """`items` in order, in as few groups as keep within `room`."""
    groups: list[list[T]] = []
    used = 0.0
    for item in items:
        if not groups or used + size(item) > room + 1e-6:
            groups.append([])
            used = 0.0
        groups[-1].append(item)
        used += size(item)
    return groups


def blanks(pieces: Sequence[Piece], answered: bool, type_: Type, width: float) -> list[Block]:
    """Lines of blanks for a hidden message. They break between its words where they can."""
    em = type_.size

    def advance(piece: Piece) -> float:
        text, is_tile = piece
        return (_BLANK * em if is_tile else type_.width(text)) + _BLANK_GAP * em

    def length(word: list[Piece]) -> float:
        return sum(map(advance, word)) + _WORD_GAP * em

    words = [
        part
        for is_space, word in groupby(pieces, lambda piece: not printable(piece[0]))
        if not is_space
        for part in fill(list(word), advance, width)
    ]
    room = width + _WORD_GAP * em
    lines = fill(words, length, room)
    even = sum(map(length, words)) / max(len(lines), 1)
    tries = (fill(words, length, min(even + step * em, room)) for step in range(12))
    lines = next((tried for tried in tries if len(tried) == len(lines)), lines)
    return [_blank_line(line, answered, type_) for line in lines]


def _blank_line(words: list[list[Piece]], answered: bool, type_: Type) -> Block:
    style, em = type_.style, type_.size
    rule = round((_BLANK_LINE - 0.35) * em)
    baseline, x = rule - 0.25 * em, 0.0
    rules, letters = [], []
    shapes: list[Shape] = []
    for word in words:
        for text, is_tile in word:
            width = _BLANK * em if is_tile else type_.width(text)
            piece = (x + width / 2, text)
            if not is_tile:
                shapes.append(Text((piece,), baseline, em, style.text, align=CENTRE))
            else:
                rules.append(((x, rule), (x + width, rule)))
                letters += [piece] if answered else []
            x += width + _BLANK_GAP * em
        x += _WORD_GAP * em
    if letters:
        widest = max(style.font.width(text, 1, True) for _, text in letters)
        size = em * min(1, _BLANK / max(widest, 1))
        shapes.append(Text(tuple(letters), baseline, size, style.colour("light"), True, CENTRE))
    if rules:
        shapes.append(Lines(tuple(rules), max(em / 18, style.hairline), style.frame))
    return Block(x - (_WORD_GAP + _BLANK_GAP) * em, _BLANK_LINE * em, tuple(shapes))
