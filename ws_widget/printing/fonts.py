"""Fonts and their measurements, so that every back end breaks lines at the same places."""

from __future__ import annotations

import io
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ws_widget.core.errors import PuzzleError, quoted

FontPath = str | os.PathLike[str]
FontChoice = FontPath | tuple[FontPath, FontPath] | None

_SHIPPED = Path(__file__).parents[1] / "data" / "fonts"
_NOT_EMBEDDABLE = 0x0002


class Face:
    """One TrueType file. Lengths are in ems."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        tables = self.tables()
        em = tables["head"].unitsPerEm
        glyph_of = {chr(code): glyph for code, glyph in tables.getBestCmap().items()}
        metrics = tables["hmtx"].metrics
        self.family: str = tables["name"].getBestFamilyName() or ""
        self.advances: dict[str, float] = {c: metrics[g][0] / em for c, g in glyph_of.items()}
        self.kerning = {pair: gap / em for pair, gap in _kerned_pairs(tables, glyph_of)}
        self.has_outlines = "glyf" in tables
        self.embeddable = "OS/2" not in tables or tables["OS/2"].fsType != _NOT_EMBEDDABLE
        capital = tables["glyf"][glyph_of["H"]] if self.has_outlines and "H" in glyph_of else None
        self.cap_height: float = getattr(capital, "yMax", 0.72 * em) / em

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Around a library's reading of the file, where a damaged table raises almost anything."""
        try:
            yield
        except Exception as error:
            raise PuzzleError(
                f"The font {quoted(self.family)} cannot be used ({error}). Choose another."
            ) from error

    def tables(self) -> Any:
        from fontTools.ttLib import TTFont

        return TTFont(io.BytesIO(self.data), fontNumber=0, lazy=True, recalcTimestamp=False)


def _kerned_pairs(tables: Any, glyph_of: dict[str, str]) -> Iterator[tuple[str, int]]:
    character = {glyph: c for c, glyph in reversed(glyph_of.items())}
    for table in tables["kern"].kernTables if "kern" in tables else ():
        for (left, right), gap in getattr(table, "kernTable", {}).items():
            if left in character and right in character:
                yield character[left] + character[right], gap


class Glyph(NamedTuple):
    """A character, the face that draws it, and its place along the line in ems."""

    face: Face
    character: str
    start: float
    advance: float


class Font:
    """Faces in order of preference, for each weight: the user's, then the shipped ones."""

    def __init__(self, regular: tuple[Face, ...], bold: tuple[Face, ...]) -> None:
        self._faces = {False: regular, True: bold}
        self.cap_height = regular[0].cap_height
        self.glyphs = lru_cache(maxsize=4096)(self._glyphs)

    def faces(self, bold: bool) -> tuple[Face, ...]:
        return self._faces[bold]

    def width(self, text: str, size: float, bold: bool = False) -> float:
        if not text:
            return 0.0
        last = self.glyphs(text, bold)[-1]
        return (last.start + last.advance) * size

    def _glyphs(self, text: str, bold: bool) -> tuple[Glyph, ...]:
        faces = self._faces[bold]
        glyphs: list[Glyph] = []
        pen, previous = 0.0, ""
        for character in text:
            face = next((each for each in faces if character in each.advances), faces[-1])
            pen += face.kerning.get(previous + character, 0.0)
            advance = face.advances.get(character)
            if advance is None:
                # The room that a browser's own fallback is likely to need.
                advance = 0.0 if unicodedata.category(character) in ("Mn", "Cf") else 1.0
            glyphs.append(Glyph(face, character, pen, advance))
            pen, previous = pen + advance, character
        return tuple(glyphs)


@cache
def shipped_font() -> Font:
    regular, bold = (
        Face((_SHIPPED / f"DejaVuSans{style}.ttf").read_bytes()) for style in ("", "-Bold")
    )
    return Font((regular,), (bold, regular))


def read_font(choice: FontChoice) -> Font:
    """The font that `font=` names. DejaVu Sans stands in for the characters that it lacks."""
    shipped = shipped_font()
    if choice is None:
        return shipped
    paths = choice if isinstance(choice, tuple | list) and len(choice) == 2 else (choice,)
    faces = [_read_face(path) for path in paths]
    return Font((faces[0], *shipped.faces(False)), (*reversed(faces), *shipped.faces(True)))


def _read_face(path: object) -> Face:
    if not isinstance(path, str | os.PathLike):
        raise PuzzleError(
            f"font must be the path of a .ttf file, or a pair (regular, bold), not {quoted(path)}."
        )
    file = Path(path).expanduser()
    name = quoted(str(file), 200)
    try:
        data = file.read_bytes() if file.is_file() else None
    except (OSError, ValueError):
        data = None
    if data is None:
        raise PuzzleError(f"There is no font file to read at {name}. Give a .ttf file's path.")
    try:
        face = _parsed(data)
    # A damaged table can raise almost anything in the parser.
    except Exception as error:
        raise PuzzleError(f"{name} is not a font, or is damaged. Give a .ttf file.") from error
    if not face.has_outlines:
        raise PuzzleError(f"{name} has no TrueType outlines. Use the font's .ttf edition.")
    if not face.embeddable:
        raise PuzzleError(f"The licence of {name} forbids embedding it. Choose another font.")
    return face


_parsed = lru_cache(maxsize=4)(Face)
