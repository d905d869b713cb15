"""Files that are often given by mistake, known by their first bytes."""

from __future__ import annotations

import re

from ws_widget.core.errors import PuzzleError

ZIP = b"PK\x03\x04"
AS_TEXT = "Save it as plain text (.txt), or copy the words into a text file."
AS_SHEET = "Save it as .xlsx or .csv."

_FOREIGN = {
    rb"%PDF-": "a PDF. Use the file that it was made from, or copy its text into a .txt file.",
    rb"\xd0\xcf\x11\xe0": (
        "an old Office file (.xls, .doc) or one with a password. "
        "Save it as .xlsx, .csv or .txt, without a password."
    ),
    rb"\{\\rtf": f"rich text (.rtf). {AS_TEXT}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP": "a picture. Type its words into a .txt file.",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ": "a compressed archive. Unpack it first.",
    rb"(\xef\xbb\xbf)?\s*<(?i:!doctype|html|\?xml|svg|table)\b": (
        "a web page or a drawing (HTML, XML or SVG). Use a .txt, .csv, .xlsx or .json file."
    ),
}
_ZIPPED = {
    b"word/document.xml": f"a Word document. {AS_TEXT}",
    b"opendocument.spreadsheet": f"an OpenDocument spreadsheet (.ods). {AS_SHEET}",
    b"opendocument.text": f"an OpenDocument text (.odt). {AS_TEXT}",
    b"ppt/presentation.xml": "a PowerPoint presentation. Copy the words into a text file.",
    b"Index/Document.iwa": "a Numbers or Pages document. Export it as .xlsx, .csv or .txt.",
    b"xl/workbook.bin": f"a binary Excel workbook (.xlsb). {AS_SHEET}",
    b"xl/workbook.xml": "a spreadsheet. It can be read as a word list, but not as a puzzle.",
}


def is_workbook(data: bytes) -> bool:
    return data.startswith(ZIP) and b"xl/workbook.xml" in data


def refuse_foreign(data: bytes) -> None:
    """Raise where `data` is a known kind of file that is not plain text."""
    if data.startswith(ZIP):
        kinds = [kind for part, kind in _ZIPPED.items() if part in data]
        kinds.append("a zip archive, or a damaged .xlsx file. Unpack it, or save it again.")
    else:
        kinds = [kind for start, kind in _FOREIGN.items() if re.match(start, data[:999], re.S)]
    if kinds:
        raise PuzzleError(f"This is {kinds[0]}")
