"""One puzzle as a Word document, with the grid as a table that a teacher can edit."""

from __future__ import annotations

import io
import math
import textwrap
import unicodedata
import zipfile
from collections.abc import Iterator
from datetime import datetime
from html import escape
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import (
    WD_ALIGN_VERTICAL,
    WD_ROW_HEIGHT_RULE,
    WD_TABLE_ALIGNMENT,
    WD_TABLE_DIRECTION,
)
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import OUTSIDE, Cell, heading, run
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Mark, Sheet, palette
from ws_widget.printing.content import chosen_sheet, direction, labels, reads_from_the_right
from ws_widget.printing.options import A4, PageOptions, read_options
from ws_widget.printing.painter import Letters, paint, tint, with_few_hues

MOST_COLUMNS = 63
_MARGIN, _TITLE_SIZE, _LARGEST_CELL, _GAP = 46, 24, 44, 8
_SIDES = {"top": (-0.5, 0), "left": (0, -0.5), "bottom": (0.5, 0), "right": (0, 0.5)}
_HEAVY, _RULING = 'w:sz="14" w:color="000000"', 'w:sz="6" w:color="999999"'
_DATE = datetime(2000, 1, 1)
# Word sets the text, so a character's width in ems is an estimate, and a generous one.
_PROSE_WIDTH, _CAPITAL_WIDTH = 0.56, 0.72


class _Paragraph(NamedTuple):
    text: str
    above: float = 4
    is_title: bool = False
    bold: bool = False


def to_docx(document: Document, **options: Any) -> bytes:
    """The puzzle, then its solution on a page of its own. docs/printing.md has the options."""
    chosen = read_options("docx", options)
    first = chosen_sheet(document, False, chosen)
    if first.scene.columns > MOST_COLUMNS:
        raise PuzzleError(f"Word's tables have at most {MOST_COLUMNS} columns. Save it as PDF.")
    file = _styled_file(chosen)
    about = file.core_properties
    about.title, about.author, about.comments = first.title[:255], first.author[:255], ""
    about.created = about.modified = _DATE
    for page, solved in enumerate([False, True] if chosen.solution is None else [chosen.solution]):
        _Worksheet(file, chosen_sheet(document, solved, chosen), chosen, solved).write(page > 0)
    saved = io.BytesIO()
    file.save(saved)
    return _undated(saved)


def _text_size(options: PageOptions) -> int:
    return 16 if options.large_print else 11


def _line_height(size: int) -> int:
    """Fixed, so that a sheet keeps to its page whichever font the computer has."""
    return max(16, round(size * 1.25))


def _styled_file(options: PageOptions) -> Any:
    file: Any = docx.Document()
    section, paper = file.sections[0], options.paper or A4
    section.page_width, section.page_height = Pt(paper.width), Pt(paper.height)
    section.left_margin = section.right_margin = Pt(_MARGIN)
    section.top_margin = section.bottom_margin = Pt(_MARGIN)
    normal, title = file.styles["Normal"], file.styles["Heading 1"]
    # Word has no Andika. This has the same a and g, and is on Windows and macOS.
    normal.font.name = "Comic Sans MS" if options.lowercase else "Arial"
    title.font.color.rgb = RGBColor(0, 0, 0)
    title.element.rPr.remove(title.element.rPr.rFonts)
    for style, size in ((normal, _text_size(options)), (title, _TITLE_SIZE)):
        _set_size(style.font, size)
        style.paragraph_format.space_after = Pt(0)
        style.paragraph_format.line_spacing = Pt(_line_height(size))
    return file


class _Worksheet:
    def __init__(self, file: Any, sheet: Sheet, options: PageOptions, solved: bool) -> None:
        self.file, self.sheet, self.options, self.solved = file, sheet, options, solved
        self.rtl, self.labels = reads_from_the_right(sheet), labels(sheet.language, options)
        self.size = _text_size(options)
        self.width, self.height = (side - 2 * _MARGIN for side in options.paper or A4)

    def write(self, on_a_new_page: bool) -> None:
        above, clues, message = list(self.heading()), list(self.clues()), list(self.message())
        unlisted = range(1, 1 + (0 if self.solved else self.sheet.unlisted))
        entries = [*self.sheet.entries, *(f"{number} {'_' * 14}" for number in unlisted)]
        longest = max(map(len, entries), default=1)
        across = max(1, min(4, int(self.width / ((longest * _CAPITAL_WIDTH + 1) * self.size))))
        rows, spacing = math.ceil(len(entries) / across), _GAP if unlisted else 0
        used = sum(map(self.height_of, (*above, *clues, *message)))
        used += rows * (_line_height(self.size) + spacing) + 4 * _GAP
        top, *_ = [self.fill(self.file.add_paragraph(), each) for each in above]
        top.paragraph_format.page_break_before = on_a_new_page
        self.gap()
        self.grid(self.height - used)
        self.gap()
        for each in clues:
            self.fill(self.file.add_paragraph(), each)
        if entries:
            self.word_list([_Paragraph(entry, spacing) for entry in entries], rows, across)
        for each in message:
            self.fill(self.file.add_paragraph(), each)

    def heading(self) -> Iterator[_Paragraph]:
        sheet, words = self.sheet, self.labels
        if self.options.name_line and not self.solved:
            yield _Paragraph(f"{words['name']} {'_' * 22}   {words['date']} {'_' * 10}")
        title = ": ".join(filter(None, [sheet.title, words["solution"] if self.solved else ""]))
        yield _Paragraph(title, 6, is_title=True)
        about = " · ".join(filter(None, [sheet.level, sheet.author]))
        yield from map(_Paragraph, filter(None, [about, sheet.instructions]))

    def clues(self) -> Iterator[_Paragraph]:
        for number, clue in enumerate(self.sheet.clues, 1):
            if clue.row is None:
                yield _Paragraph(f"{number}. {clue}" + ("" if self.solved else f" {'_' * 16}"))
        if self.sheet.unlisted and not self.solved:
            yield _Paragraph(f"{self.labels['words']}: {self.sheet.unlisted}", bold=True)

    def message(self) -> Iterator[_Paragraph]:
        sheet = self.sheet
        if not sheet.blanks:
            return
        yield _Paragraph(self.labels["message"], _GAP, bold=True)
        if sheet.question:
            yield _Paragraph(sheet.question)
        if sheet.answered:
            yield _Paragraph("".join(piece for piece, _ in sheet.blanks))
            return
        words = (
            "\u00a0".join("__" if is_blank else piece for piece, is_blank in word)
            for is_space, word in groupby(sheet.blanks, lambda piece: piece[0].isspace())
            if not is_space
        )
        # A paragraph for each line leaves room to write. Its spaces are half as wide as a letter.
        for line in self.lines("    ".join(words), self.size * 0.8):
            yield _Paragraph(line, 6)

    def lines(self, text: str, size: float) -> list[str]:
        return textwrap.wrap(text, max(1, int(self.width / (size * _PROSE_WIDTH)))) or [""]

    def height_of(self, paragraph: _Paragraph) -> float:
        size = _TITLE_SIZE if paragraph.is_title else self.size
        return paragraph.above + len(self.lines(paragraph.text, size)) * _line_height(size)

    def fill(self, target: Any, paragraph: _Paragraph) -> Any:
        if paragraph.is_title:
            target.style = "Heading 1"
        words = target.add_run(paragraph.text)
        words.bold = paragraph.bold or None
        if (own := direction(paragraph.text)) or (own is None and self.rtl):
            _add(target.paragraph_format.element.get_or_add_pPr(), "bidi")
            words.font.rtl = True
        target.paragraph_format.space_before = Pt(paragraph.above)
        return target

    def gap(self) -> None:
        self.file.add_paragraph().paragraph_format.line_spacing = Pt(_GAP)

    def grid(self, room: float) -> None:
        """Clues that belong to its rows go in a last, wide column."""
        scene = self.sheet.scene
        clues = {clue.row: clue.text for clue in self.sheet.clues if clue.row is not None}
        height = max(room / scene.rows, min(self.size * 1.3, self.height * 0.85 / scene.rows))
        side = min(self.width / (2 if clues else 1) / scene.columns, height, _LARGEST_CELL)
        widths = [side] * scene.columns + ([self.width - side * scene.columns] if clues else [])
        table = self.file.add_table(scene.rows, len(widths))
        table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(width)
        size = round(max(side * 0.56, min(self.size, side * 0.75)))
        style = self.letters_style(size)
        shades = _shades(scene.marks, self.options.monochrome)
        heavy = {at for mark in scene.marks if mark.kind == "rule" for at in _edges_along(mark)}
        inside = {
            (r, c) for r, row in enumerate(scene.grid) for c, t in enumerate(row) if t != OUTSIDE
        }
        tiles = paint(scene, self.options.monochrome, self.options.filler).tiles
        for r, row in enumerate(table.rows):
            row.height = Pt(side)
            row.height_rule = WD_ROW_HEIGHT_RULE.AT_LEAST if clues else WD_ROW_HEIGHT_RULE.EXACTLY
            cells = row.cells
            if clues:
                cells[-1].width = Pt(widths[-1])
                cells[-1].vertical_alignment = WD_ALIGN_VERTICAL.CENTER
                self.fill(cells[-1].paragraphs[0], _Paragraph(clues.get(r, ""), 0))
            for c, letters in enumerate(tiles[r]):
                borders = {}
                for name, (down, right) in _SIDES.items() if (r, c) in inside else ():
                    is_outline = (r + 2 * down, c + 2 * right) not in inside
                    if (is_heavy := is_outline or (r + down, c + right) in heavy) or scene.ruled:
                        borders[name] = _HEAVY if is_heavy else _RULING
                xml = _cell_xml(letters, side, borders, shades.get((r, c)), style, size)
                cells[c].paragraphs[0].paragraph_format.element.getparent()[:] = parse_xml(xml)

    def letters_style(self, size: int) -> str:
        """A style lets a teacher change all the grid's letters at once."""
        name = "Solution letters" if self.solved else "Grid letters"
        style = self.file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style = self.file.styles["Normal"]
        style.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
        style.paragraph_format.line_spacing = 1
        _set_size(style.font, size)
        return str(style.style_id)

    def word_list(self, entries: list[_Paragraph], rows: int, across: int) -> None:
        table = self.file.add_table(rows, across)
        if self.rtl:
            table.table_direction = WD_TABLE_DIRECTION.RTL
        cells = [row.cells for row in table.rows]
        for at, entry in enumerate(entries):
            self.fill(cells[at % rows][at // rows].paragraphs[0], entry)


def _cell_xml(
    letters: Letters, side: float, borders: dict[str, str], shade: str | None, style: str, size: int
) -> str:
    """As XML, since setting so many properties one by one takes most of a second for a grid."""
    lines = "".join(f'<w:{name} w:val="single" {pen}/>' for name, pen in borders.items())
    shading = f'<w:shd w:val="clear" w:fill="{shade[1:]}"/>' if shade else ""
    font = ("<w:b/><w:bCs/>" if letters.bold else "") + f'<w:color w:val="{letters.colour[1:]}"/>'
    if sum(unicodedata.category(each) != "Mn" for each in letters.text) > 1:
        font += "".join(f'<w:{tag} w:val="{round(size * 1.5)}"/>' for tag in ("sz", "szCs"))
    return (
        f'<w:tc {nsdecls("w")}><w:tcPr><w:tcW w:w="{Pt(side).twips}" w:type="dxa"/>'
        f"<w:tcBorders>{lines}</w:tcBorders>{shading}"
        '<w:tcMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tcMar>'
        f'<w:vAlign w:val="center"/></w:tcPr><w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>'
        f"<w:r><w:rPr>{font}</w:rPr><w:t>{escape(letters.text)}</w:t></w:r></w:p></w:tc>"
    )


def _shades(marks: tuple[Mark, ...], monochrome: bool) -> dict[Cell, str]:
    """A table cannot ring a word, so its cells are shaded."""
    shades: dict[Cell, str] = {}
    hues, roles = palette()["hues"], palette()["roles"]
    for mark in with_few_hues(marks):
        cells = [(int(row), int(column)) for row, column in mark.points]
        if mark.kind == "capsule":
            cells = list(run(cells[0], *heading(cells[0], cells[-1])))
        if mark.kind in ("fill", "capsule", "path", "ring"):
            look = roles[mark.role] if mark.hue is None else hues[mark.hue % len(hues)]
            strength = 0.8 if mark.role in ("light", "spangram") else 0.3
            colour = tint("#777777" if monochrome else look["dark"], strength)
            shades |= dict.fromkeys(cells, colour)
    return shades


def _edges_along(rule: Mark) -> Iterator[tuple[float, float]]:
    """The middle of each cell's edge that a rule covers."""
    for (row, column), (last_row, last_column) in pairwise(rule.points):
        length = round(abs(last_row - row) + abs(last_column - column))
        for step in range(length):
            down, right = (last_row - row) / length, (last_column - column) / length
            yield row + down * (step + 0.5), column + right * (step + 0.5)


def _set_size(font: Any, points: int) -> None:
    """Word keeps a second size for Hebrew, Arabic, Thai and the scripts of India."""
    font.size = Pt(points)
    properties = font.element.rPr
    properties.remove_all("w:szCs")
    properties.sz.addnext(_add(properties, "szCs", val=2 * points))


def _add(parent: Any, tag: str, **attributes: object) -> Any:
    """An element that python-docx has no property for."""
    child = OxmlElement(f"w:{tag}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})
    parent.append(child)
    return child


def _undated(archive: io.BytesIO) -> bytes:
    """A zip file stamps its members with the time, which would change the bytes."""
    file = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(file, "w") as target:
        for name in source.namelist():
            target.writestr(zipfile.ZipInfo(name), source.read(name), zipfile.ZIP_DEFLATED)
    return file.getvalue()
