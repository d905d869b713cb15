"""The check that a font can set a page's text, made before anything is written."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable

from ws_widget.core.errors import PuzzleError, listed, quoted, warn
from ws_widget.printing.drawing import Block
from ws_widget.printing.fonts import Font

# From Hebrew to Myanmar, and Khmer: scripts that run right to left or reorder their letters.
_SHAPED = (("\u0590", "\u0dff"), ("\u0f00", "\u109f"), ("\u1780", "\u17ff"))


def check_glyphs(pages: Iterable[Block], font: Font, viewer_helps: bool = False) -> None:
    """Refuse text that would print as boxes. An SVG's viewer has fonts of its own."""
    pieces = dict.fromkeys(
        (piece, text.bold) for page in pages for text in page.texts() for _, piece in text.pieces
    )
    missing = {
        glyph.character: piece
        for piece, bold in sorted(pieces, key=lambda pair: len(pair[0]))
        for glyph in font.glyphs(piece, bold)
        if glyph.character not in glyph.face.advances
    }
    if missing:
        names = listed((f"{c} ({_name(c)})" for c in missing), most=3)
        problem = (
            f"The font has no glyph for {names}, as in {quoted(next(iter(missing.values())))}."
        )
        way_out = "Pass font= the path of a .ttf file that has it, such as a Noto font."
        if not viewer_helps:
            raise PuzzleError(f"{problem} {way_out}")
        warn(f"{problem} The viewer will use a font of its own. {way_out}")


def warn_of_shaping(pages: Iterable[Block]) -> None:
    pieces = (piece for page in pages for text in page.texts() for _, piece in text.pieces)
    shaped = (p for p in pieces if len(p) > 1 and not p.isascii() and any(map(_needs_shaping, p)))
    if example := next(shaped, None):
        warn(
            f"Text such as {quoted(example)} is set letter by letter from left to right, which is "
            "wrong for its script. Save as SVG or HTML, and print that from a browser."
        )


def _name(character: str) -> str:
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()


def _needs_shaping(character: str) -> bool:
    return any(first <= character <= last for first, last in _SHAPED)
