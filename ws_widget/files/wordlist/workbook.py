"""The sheets of an .xlsx file to rows: what a person sees on them."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.files.limits import MEGABYTE, UNPACKED_BYTES
from ws_widget.files.text import tidy
from ws_widget.files.wordlist.marks import unmarked, without_markup
from ws_widget.files.wordlist.table import ListRow, Table, check_extent

# openpyxl's streaming reader tells neither hidden rows nor, beside values, formulas.
_VALUE = re.compile(rb"<(?:\w+:)?(?:v|is)>")
_HIDDEN_ROW = re.compile(rb'<(?:\w+:)?row(?=[^<>]* hidden="(?:1|true)")[^<>]* r="(\d+)"')
_FORMULA = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="(\w+)"[^<>]*>\s*<(?:\w+:)?f[ >/]')
_STALE = re.compile(rb'fullCalcOnLoad="(?:1|true)"')
_STYLED_ROWS = 200


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def read_sheets(data: bytes, sheet: str | int | None) -> dict[str, Table]:
    """The sheet asked for or, by name, all the visible ones that are not empty."""
    try:
        with warnings.catch_warnings():
            # openpyxl warns of features that it would lose on saving, and nothing is saved.
            warnings.simplefilter("ignore")
            return _tables(data, sheet)
    except PuzzleError:
        raise
    except Exception as error:  # zip, XML and openpyxl each fail in many ways of their own
        raise PuzzleError(
            "This spreadsheet is damaged. Open it, and save it again as .xlsx or .csv."
        ) from error


def _tables(data: bytes, wanted: str | int | None) -> dict[str, Table]:
    from openpyxl.reader.excel import ExcelReader

    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(p.file_size for p in archive.infolist() if "/media/" not in p.filename) > UNPACKED_BYTES:
        raise PuzzleError(
            f"This spreadsheet unpacks to more than {UNPACKED_BYTES // MEGABYTE} MB. "
            "Copy the words into a new one, or save them as .csv."
        )
    if b"purl.oclc.org/ooxml" in (settings := archive.read("xl/workbook.xml")):
        raise PuzzleError(
            "This is a Strict Open XML spreadsheet. Save it as an ordinary Excel workbook or .csv."
        )
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    sheets = [sheet for sheet in reader.wb.worksheets if sheet.sheet_state == "visible"]
    if wanted is not None:
        sheets = [_find(reader.wb.worksheets if isinstance(wanted, str) else sheets, wanted)]
    sources = [archive.read(parts[sheet.title]) for sheet in sheets]
    check_extent(0, sum(len(_VALUE.findall(xml)) for xml in sources))
    is_stale = bool(_STALE.search(settings))
    tables = {s.title: _table(s, xml, is_stale) for s, xml in zip(sheets, sources, strict=True)}
    return {name: table for name, table in tables.items() if table.rows or table.fault}


def _find(sheets: list[Any], wanted: str | int) -> Any:
    name = wanted if isinstance(wanted, str) else str(whole_number("sheet", wanted, 1))
    named = [s for s in sheets if s.title.strip().casefold() == name.strip().casefold()]
    numbered = [sheet for number, sheet in enumerate(sheets, 1) if str(number) == name]
    for sheet in (*(named if isinstance(wanted, str) else ()), *numbered):
        return sheet
    names = listed(repr(sheet.title) for sheet in sheets)
    raise PuzzleError(f"There is no sheet {quoted(wanted)}. The sheets are {names}.")


def _table(sheet: Any, xml: bytes, is_stale: bool) -> Table:
    table = Table(form="sheet", unit="Row")
    hidden = set(map(int, _HIDDEN_ROW.findall(xml)))
    formulas = {name.decode() for name in _FORMULA.findall(xml)}
    cell_count, gap = 0, False
    sheet.reset_dimensions()  # Some programs state a wrong size, which would cut the rows short.
    for line, cells in enumerate(sheet.iter_rows(), 1):
        texts = [_text(cell.value) for cell in cells]
        for at, cell in enumerate(cells if formulas and line not in hidden else ()):
            # Programs that cannot compute store nothing or 0, and so does =A1 of an empty cell.
            if texts[at] in ("", "0") and getattr(cell, "coordinate", "") in formulas:
                if cell.data_type == "n" and (is_stale or cell.value is None):
                    table.fault = table.fault or (
                        f"Cell {cell.coordinate} has a formula that was never computed. "
                        "Open the file in a spreadsheet program and save it again."
                    )
                texts[at] = ""
        while texts and not texts[-1]:
            texts.pop()
        # Formatting alone makes empty cells, which cost little.
        cell_count += len(texts) + len(cells) // 50
        check_extent(line if texts else line // 4, cell_count)
        row = ListRow(line, tuple(texts), ", ".join(filter(None, texts)), gap)
        if texts and line in hidden:
            table.skip(row, "a hidden row")
        elif texts:
            is_early = len(table.rows) < _STYLED_ROWS
            is_bold = is_early and all(c.font and c.font.bold for c in cells if c.value)
            table.rows.append(row._replace(styled=is_bold))
        gap = not texts
    table.rows = [row for row in unmarked(table.rows) if any(row.cells)]
    return table


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else without_markup(tidy(str(value).replace("_x000D_", ""))).strip()
