"""Bytes to text, whichever way they were saved."""

from __future__ import annotations

import codecs
import re
import unicodedata

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.files.signatures import refuse_foreign

# UTF-32 first: its little-endian mark starts with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LINE_END = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    "[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]"
    "|\x1b\\[[0-9;]*m"  # a terminal's colours
    "|^```[a-z]*$",  # the fence around text copied from a chat or a wiki
    re.MULTILINE,
)
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_TWICE_ENCODED = re.compile("Ã[\xa1-\xbf]|â€")


def decode(data: bytes, encoding: str | None) -> tuple[str, list[str]]:
    """The text, tidied, and a note where its encoding was a guess."""
    refuse_foreign(data)
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    known = _checked(encoding) if encoding is not None else None
    if known := marked or known or _unmarked_utf16(data):
        text, notes = _decode_as(data, known), list[str]()
    else:
        text, notes = _detect(data)
    text = tidy(text)
    if _CONTROL.search(text):
        raise _not_text()
    if "\ufffd" in text:
        raise _spoilt(text, text.index("\ufffd"), "a letter that an earlier save lost")
    if encoding is None and (twice := _TWICE_ENCODED.search(text)):
        raise _spoilt(text, twice.start(), "letters that an earlier save garbled")
    return text, notes


def tidy(text: str) -> str:
    """`text` composed, with LF line ends and without the marks that take no room."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))


def _checked(encoding: object) -> str:
    if isinstance(encoding, str):
        try:
            "a".encode(encoding)
            return encoding
        except (LookupError, ValueError):
            pass
    raise PuzzleError(
        f"{quoted(encoding)} is not a text encoding. Use one such as 'utf-8' or 'cp1252'."
    )


def _unmarked_utf16(data: bytes) -> str | None:
    """In any alphabet, the high bytes of UTF-16 are few in kind and mostly control codes."""
    if len(data) % 2 or not re.search(rb"[\0-\x06]", data):
        return None
    for high, name in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if sum(map(high.count, range(7))) > 0.7 * len(high):
            return name
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise PuzzleError(
            f"Line {line} is not valid {encoding}. Retype it, or save the file again as UTF-8."
        ) from None


def _detect(data: bytes) -> tuple[str, list[str]]:
    try:
        return data.decode(), []
    except UnicodeDecodeError:
        if _CONTROL.search(data.decode("latin-1")):
            raise _not_text() from None
    from ws_widget.files.codepages import guess

    encoding, notes = guess(data)
    return _decode_as(data, encoding), notes


def _not_text() -> PuzzleError:
    return PuzzleError("This is not a text file. Save it as plain text (.txt) or CSV, in UTF-8.")


def _spoilt(text: str, at: int, fault: str) -> PuzzleError:
    line = text.count("\n", 0, at)
    shown = quoted(text.split("\n")[line])
    return PuzzleError(f"Line {line + 1}, {shown}, has {fault}. Retype it, and save as UTF-8.")
