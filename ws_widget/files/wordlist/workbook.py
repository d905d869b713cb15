"""The sheets of an .xlsx file as tables."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.files.limits import MEGABYTE, UNPACKED_BYTES
from ws_widget.files.text import tidy
from ws_widget.files.wordlist.marks import unmarked
from ws_widget.files.wordlist.table import Row, Table, check_extent

_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_CELL = re.compile(rb"<(?:\w+:)?v>|<(?:\w+:)?is>")
_STYLED_ROWS = 200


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
    from openpyxl import load_workbook

    has_formulas = _inspect(data)
    values = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    formulas = load_workbook(io.BytesIO(data), read_only=True) if has_formulas else None
    sheets = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
    if wanted is not None:
        sheets = [_find(values.worksheets if isinstance(wanted, str) else sheets, wanted)]
    tables = {s.title: _table(s, formulas[s.title] if formulas else None) for s in sheets}
    return {name: table for name, table in tables.items() if table.rows}


def _inspect(data: bytes) -> bool:
    """Check the limits before anything is parsed, and tell whether there are formulas."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > UNPACKED_BYTES:
            raise PuzzleError(
                f"This spreadsheet unpacks to more than {UNPACKED_BYTES // MEGABYTE} MB. "
                "Copy the words into a new one, or save them as .csv."
            )
        sheets = [archive.read(part) for part in parts if "/worksheets/" in part.filename]
    check_extent(0, sum(len(_CELL.findall(sheet)) for sheet in sheets))
    return any(map(_FORMULA.search, sheets))


def _find(sheets: list[Any], wanted: str | int) -> Any:
    if isinstance(wanted, str):
        for sheet in sheets:
            if sheet.title.strip().casefold() == wanted.strip().casefold():
                return sheet
    else:
        wanted = whole_number("sheet", wanted, 1)
    for number, sheet in enumerate(sheets, 1):
        if str(number) == str(wanted):
            return sheet
    names = listed(repr(sheet.title) for sheet in sheets)
    raise PuzzleError(f"There is no sheet {quoted(wanted)}. The sheets are {names}.")


def _table(sheet: Any, formulas: Any) -> Table:
    table = Table(layout="sheet", unit="Row")
    rows: list[Row] = []
    written = _rows(formulas) if formulas else None
    cell_count = 0
    for line, cells in enumerate(_rows(sheet), 1):
        texts = [_text(cell.value) for cell in cells]
        if written:
            _check_computed(cells, next(written))
        while texts and not texts[-1]:
            texts.pop()
        # Formatting alone makes empty cells, which cost little.
        cell_count += len(texts) + len(cells) // 50
        check_extent(line if texts else line // 4, cell_count)
        if texts:
            gap = bool(rows) and rows[-1].line < line - 1
            styled = len(rows) < _STYLED_ROWS and all(_is_bold(c) for c in cells if c.value)
            rows.append(Row(line, tuple(texts), ", ".join(filter(None, texts)), gap, styled=styled))
    table.rows = [row for row in unmarked(rows) if any(row.cells)]
    return table


def _rows(sheet: Any) -> Iterator[tuple[Any, ...]]:
    # Some programs state a wrong size, which would cut the rows short.
    sheet.reset_dimensions()
    rows: Iterator[tuple[Any, ...]] = sheet.iter_rows()
    return rows


def _check_computed(values: tuple[Any, ...], written: tuple[Any, ...]) -> None:
    for value, cell in zip(values, written, strict=False):
        if cell.data_type == "f" and value.value is None and value.data_type == "n":
            raise PuzzleError(
                f"Cell {cell.coordinate} has a formula that was never computed. "
                "Open the file in a spreadsheet program and save it again."
            )


def _is_bold(cell: Any) -> bool:
    return bool(cell.font and cell.font.bold)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else tidy(str(value).replace("_x000D_", "")).strip()


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data
