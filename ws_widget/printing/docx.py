"""One puzzle as a Word document, with the grid as a table that a teacher can edit."""

from __future__ import annotations

import io
import math
import zipfile
from collections.abc import Iterator
from datetime import datetime
from itertools import groupby, pairwise
from typing import Any

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import OUTSIDE, Cell, heading, run
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Mark, Sheet, palette
from ws_widget.printing.content import chosen_sheet, labels, prose, reads_from_the_right
from ws_widget.printing.options import A4, PageOptions, read_options
from ws_widget.printing.painter import paint, tint

MOST_COLUMNS = 63
_MARGIN = 50
_SIDES = {"top": (-0.5, 0), "left": (0, -0.5), "bottom": (0.5, 0), "right": (0, 0.5)}
_DATE = datetime(2000, 1, 1)


def to_docx(document: Document, **options: Any) -> bytes:
    """The puzzle, then its solution on a page of its own. docs/printing.md has the options."""
    import docx
    from docx.shared import Pt, RGBColor

    chosen = read_options("docx", options)
    first = chosen_sheet(document, False, chosen)
    if first.scene.columns > MOST_COLUMNS:
        raise PuzzleError(f"Word's tables have at most {MOST_COLUMNS} columns. Save it as PDF.")
    file, paper = docx.Document(), chosen.paper or A4
    section = file.sections[0]
    section.page_width, section.page_height = Pt(paper.width), Pt(paper.height)
    section.left_margin = section.right_margin = Pt(_MARGIN)
    section.top_margin = section.bottom_margin = Pt(_MARGIN)
    normal: Any = file.styles["Normal"]
    # Word has no Andika. This has the same a and g, and is on Windows and macOS.
    normal.font.name = "Comic Sans MS" if chosen.lowercase else "Arial"
    _set_size(normal.font, 16 if chosen.large_print else 11)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1
    title: Any = file.styles["Heading 1"]
    title.font.color.rgb = RGBColor(0, 0, 0)
    _set_size(title.font, 24)
    title.element.rPr.remove(title.element.rPr.rFonts)
    about = file.core_properties
    about.title, about.author, about.comments = first.title[:255], first.author[:255], ""
    about.created = about.modified = _DATE
    wanted = [False, True] if chosen.solution is None else [chosen.solution]
    for solved in wanted:
        _Worksheet(file, chosen_sheet(document, solved, chosen), chosen).write(solved, wanted[0])
    saved = io.BytesIO()
    file.save(saved)
    return _undated(saved)


class _Worksheet:
    def __init__(self, file: Any, sheet: Sheet, options: PageOptions) -> None:
        self.file, self.sheet, self.options = file, sheet, options
        self.rtl, self.labels = reads_from_the_right(sheet), labels(sheet.language, options)
        self.size = 16 if options.large_print else 11
        self.width, self.height = (side - 2 * _MARGIN for side in options.paper or A4)

    def write(self, solved: bool, first: bool) -> None:
        sheet, words = self.sheet, self.labels
        if self.options.name_line and not solved:
            self.paragraph(f"{words['name']} {'_' * 24}    {words['date']} {'_' * 10}", 0)
        title = ": ".join(filter(None, [sheet.title, words["solution"] if solved else ""]))
        top = self.paragraph(title, 8, "Heading 1")
        top.paragraph_format.page_break_before = solved != first
        for text in (" · ".join(filter(None, [sheet.level, sheet.author])), sheet.instructions):
            if text:
                self.paragraph(text, 6)
        self.paragraph("", 0)
        lines = [*self.clues(solved), *["_" * 14] * (0 if solved else sheet.unlisted)]
        longest = max(map(len, sheet.entries), default=1)
        across = max(1, min(4, int(self.width / (longest * 0.75 + 1.5) / self.size)))
        rows = math.ceil(len(sheet.entries) / across) + len(lines)
        self.grid(self.height - self.size * (12 + 1.7 * rows + (7 if sheet.blanks else 0)))
        self.paragraph("", 0)
        for line in lines:
            self.paragraph(line, 6)
        if sheet.entries:
            self.word_list(across)
        if sheet.blanks:
            self.message()

    def paragraph(self, text: str, above: float, style: str | None = None) -> Any:
        return self.fill(self.file.add_paragraph(style=style), text, above)

    def fill(self, paragraph: Any, text: str, above: float) -> Any:
        from docx.shared import Pt

        is_foreign = prose(text, self.rtl).startswith("\u2068")
        words = paragraph.add_run(text)
        if self.rtl != is_foreign:
            _add(paragraph.paragraph_format.element.get_or_add_pPr(), "bidi")
            words.font.rtl = True
        paragraph.paragraph_format.space_before = Pt(above)
        return paragraph

    def clues(self, solved: bool) -> Iterator[str]:
        for number, clue in enumerate(self.sheet.clues, 1):
            if clue.row is not None:
                yield f"{clue.row + 1}. {clue.text}"
            else:
                yield f"{number}. {clue}" + ("" if solved else f" {'_' * 16}")

    def grid(self, room: float) -> None:
        from docx.enum.table import WD_ALIGN_VERTICAL, WD_ROW_HEIGHT_RULE, WD_TABLE_ALIGNMENT
        from docx.enum.text import WD_ALIGN_PARAGRAPH
        from docx.shared import Pt, RGBColor

        scene = self.sheet.scene
        height = max(room / scene.rows, min(self.size * 1.5, self.height * 0.85 / scene.rows))
        side = min(self.width / scene.columns, height, 44)
        table = self.file.add_table(scene.rows, scene.columns)
        table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
        for column in table.columns:
            column.width = Pt(side)
        shades = _shades(scene.marks, self.options.monochrome)
        heavy = {
            middle for mark in scene.marks if mark.kind == "rule" for middle in _edges_along(mark)
        }
        inside = {
            (r, c) for r, row in enumerate(scene.grid) for c, t in enumerate(row) if t != OUTSIDE
        }
        tiles = paint(scene, self.options.monochrome, self.options.filler).tiles
        size = max(side * 0.56, min(self.size, side * 0.72))
        for r, row in enumerate(table.rows):
            row.height, row.height_rule = Pt(side), WD_ROW_HEIGHT_RULE.EXACTLY
            for c, cell in enumerate(row.cells):
                cell.width = Pt(side)
                properties = cell.paragraphs[0].paragraph_format.element.getparent().tcPr
                borders = _add(properties, "tcBorders")
                for name, (down, right) in _SIDES.items() if (r, c) in inside else ():
                    if (r + down, c + right) in heavy or (
                        r + 2 * down,
                        c + 2 * right,
                    ) not in inside:
                        _add(borders, name, val="single", sz=14, color="000000")
                    elif scene.ruled:
                        _add(borders, name, val="single", sz=6, color="999999")
                if (r, c) in shades:
                    _add(properties, "shd", val="clear", fill=shades[r, c][1:])
                margins = _add(properties, "tcMar")
                for name in ("left", "right"):
                    _add(margins, name, w=0, type="dxa")
                cell.vertical_alignment = WD_ALIGN_VERTICAL.CENTER
                text, colour, bold = tiles[r][c]
                cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
                font = cell.paragraphs[0].add_run(text).font
                _set_size(font, round(size if len(text) < 2 else size * 0.75))
                font.bold, font.color.rgb = bold, RGBColor.from_string(colour[1:].upper())

    def word_list(self, across: int) -> None:
        from docx.enum.table import WD_TABLE_DIRECTION

        rows = math.ceil(len(self.sheet.entries) / across)
        table = self.file.add_table(rows, across)
        if self.rtl:
            table.table_direction = WD_TABLE_DIRECTION.RTL
        cells = [row.cells for row in table.rows]
        for at, entry in enumerate(self.sheet.entries):
            self.fill(cells[at % rows][at // rows].paragraphs[0], entry, 4)

    def message(self) -> None:
        sheet = self.sheet
        self.paragraph(self.labels["message"], self.size * 1.4).runs[0].bold = True
        if sheet.question:
            self.paragraph(sheet.question, 4)
        if sheet.answered:
            self.paragraph("".join(piece for piece, _ in sheet.blanks), 6)
            return
        words = (
            "\u00a0".join("__" if is_blank else piece for piece, is_blank in word)
            for is_space, word in groupby(sheet.blanks, lambda piece: piece[0].isspace())
            if not is_space
        )
        self.paragraph("     ".join(words), 10).paragraph_format.line_spacing = 1.8


def _shades(marks: tuple[Mark, ...], monochrome: bool) -> dict[Cell, str]:
    """A table cannot ring a word, so its cells are shaded."""
    shades: dict[Cell, str] = {}
    hues, roles = palette()["hues"], palette()["roles"]
    for mark in marks:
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
    from docx.shared import Pt

    font.size = Pt(points)
    properties = font.element.rPr
    properties.remove_all("w:szCs")
    properties.sz.addnext(_add(properties, "szCs", val=2 * points))


def _add(parent: Any, tag: str, **attributes: object) -> Any:
    """An element that python-docx has no property for."""
    from docx.oxml import OxmlElement
    from docx.oxml.ns import qn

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
