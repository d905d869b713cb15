"""Bytes to text, whichever way they were saved."""

from __future__ import annotations

import re
import unicodedata

from ws_widget.core.errors import PuzzleError, quoted

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# With few to choose from, a short list is enough to go on.
_CODE_PAGES = (*(f"cp{page}" for page in (*range(1250, 1258), 850, 866, 932, 949)), "gb18030")
_ENCODINGS = (*_UNICODE, *_CODE_PAGES, "mac-roman")

_AS_TEXT = "Save it as plain text (.txt), or copy the words into a text file."
# What to say of a file that is often given by mistake, by its MIME type or its first characters.
_OTHER_FILES = {
    "application/pdf": f"a PDF. {_AS_TEXT}",
    "image/": "a picture. Type its words into a .txt file.",
    r"application/\S*(wordprocessingml|opendocument.text)": f"a Word document. {_AS_TEXT}",
    r"application/\S*presentation": f"a presentation. {_AS_TEXT}",
    r"application/\S*opendocument.spread": "an .ods spreadsheet. Save it as .xlsx or .csv.",
    r"application/\S*spreadsheetml": "a spreadsheet. Save it as .csv, or a word list as .xlsx.",
    r"application/\S*(zip|7z|rar|xz)": "a zip archive or a damaged .xlsx file. Unpack it first.",
    r"\S+ \xd0\xcf": "an old Office file (.xls, .doc) or has a password. Save it as .xlsx or .txt.",
    r"\S+ \{\\rtf": f"rich text (.rtf). {_AS_TEXT}",
    r"\S+ \W*<(?i:!doctype|html|\?xml|svg|table)\b": f"a web page or other XML. {_AS_TEXT}",
}
_TERMINAL_CODES = re.compile(rb"\x1b\[[0-9;]*m|(?<=[\n -~])\x1a\Z")
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]"
    "|^```[a-z]*$",  # the fence around text copied from a chat or a wiki
    re.MULTILINE,
)
_LOST_LETTER = re.compile("\ufffd|Ã[\xa1-\xbf]|â€")
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,40}[^\s\x00-\x7f]\w*")


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, tidied, and a note where its encoding was a guess."""
    import chardet

    data = _TERMINAL_CODES.sub(b"", data)
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    for sign, kind in _OTHER_FILES.items():
        if re.match(sign, f"{found['mime_type']} {data[:99].decode('latin-1')}", re.ASCII):
            raise PuzzleError(f"This is {kind}")
    # A byte-order mark outranks encoding=, which may be meant for the other files of a folder.
    is_marked = found["encoding"] in ("utf-8-sig", "utf-16", "utf-32")
    name = found["encoding"] if encoding is None or is_marked else encoding
    if name is None:
        raise PuzzleError("This is not a text file. Save it as plain text (.txt) or CSV, in UTF-8.")
    try:
        text = tidy(data.decode(name))
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise PuzzleError(
            f"Line {line} is not valid {name}. Name the right encoding=, or save it as UTF-8."
        ) from None
    except (LookupError, TypeError, ValueError):
        raise PuzzleError(
            f"{quoted(name)} is not a text encoding. Use one such as 'utf-8' or 'cp1252'."
        ) from None
    if "\0" in text:
        raise PuzzleError("This is not a text file, or not in that encoding. Save it as UTF-8.")
    if lost := _LOST_LETTER.search(text):
        line = text.count("\n", 0, lost.start())
        shown = quoted(text.split("\n")[line])
        raise PuzzleError(
            f"Line {line + 1}, {shown}, has letters that an earlier save "
            "lost or garbled. Retype it, and save as UTF-8."
        )
    if encoding or name in _UNICODE or not (word := _ACCENTED_WORD.search(text)):
        return text, []
    note = f"Not UTF-8, so read as {name}, which gives {quoted(word[0])}."
    return text, [f"{note} If that is wrong, name another with encoding=."]


def tidy(text: str) -> str:
    """`text` composed, with LF line ends and without the marks that take no room."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
