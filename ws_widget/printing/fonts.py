"""Which fonts a text needs. Typst would print a box, with no error, for a character in none."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import typst

from ws_widget.core.errors import PuzzleError, listed, quoted

SHIPPED = Path(__file__).parents[1] / "data" / "fonts"
FALLBACKS = {
    "Inter": "Inter-Regular.otf",
    "Noto Sans Hebrew": "NotoSansHebrew-Regular.ttf",
    "Noto Naskh Arabic": "NotoNaskhArabic-Regular.ttf",
    "Noto Sans Devanagari": "NotoSansDevanagari-Regular.ttf",
    "Noto Serif Thai": "NotoSerifThai-Regular.ttf",
    "DejaVu Sans": "DejaVuSans.ttf",
}
"""The shipped families that stand in for what a theme's fonts lack, in order."""

_NOT_EMBEDDABLE = 0x0002
# Japanese, Korean and Chinese draw some of the same characters differently.
_REGIONAL = {"ja": "JP", "ko": "KR", "zh-tw": "TC", "zh-hant": "TC", "zh-hk": "HK"}
_CJK = ("CJK", "HIRAGANA", "KATAKANA", "HANGUL", "IDEOGRAPHIC", "FULLWIDTH", "BOPOMOFO")


class Installed(NamedTuple):
    """A family on this computer, with its regular and bold files."""

    family: str
    files: tuple[Path, ...]


def stand_ins(
    texts: Iterable[str], own: Sequence[Path] = (), language: str = "", strict: bool = True
) -> list[Installed]:
    """The computer's fonts for what the shipped ones and `own` lack.

    The others are never loaded, so that most pages are the same on every computer. If `strict`,
    a character in no font is an error.
    """
    unusual = [text for text in texts if not text.isascii()]
    missing = set(filter(_needs_a_glyph, set("".join(unusual))))
    for file in own:
        missing -= _own_characters(file)
    for name in FALLBACKS.values():
        if missing:
            missing -= _characters(SHIPPED / name, 0)
    found = []
    while missing:
        first = min(missing)
        font = next(_fonts_with(first, language), None)
        if font is None and strict:
            absent = [c for c in sorted(missing)[:20] if not any(_fonts_with(c, language))]
            example = min(
                (text for text in unusual if first in text), key=lambda t: (len(t) < 2, t)
            )
            raise PuzzleError(
                f"No font here has {listed(map(_named, absent), 3)}, as in {quoted(example)}. "
                f"Install {listed(dict.fromkeys(map(_font_for, absent[:3])))}, or pass font= "
                "the path of a font that has it."
            )
        missing.discard(first)
        if font:
            missing -= _characters(Path(font.path), font.index)
            family = (f for f in _installed() if f.family == font.family and f.weight == 700)
            files = {font.path, *(bold.path for bold in family if bold.stretch == font.stretch)}
            found.append(Installed(font.family, tuple(map(Path, sorted(files)))))
    return found


def _needs_a_glyph(character: str) -> bool:
    """Spaces, joiners, marks of direction and variation selectors draw nothing."""
    return not (
        character.isascii()
        or unicodedata.category(character) in ("Cf", "Cc", "Cs", "Zs", "Zl", "Zp")
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )


def _fonts_with(character: str, language: str) -> Iterator[Any]:
    """The best first: made for the script and the region, sans serif, and of regular weight."""
    script = _font_for(character).removeprefix("Noto Sans ").split()[0]
    code = language.lower()
    region = _REGIONAL.get(code) or _REGIONAL.get(code.partition("-")[0], "SC")

    def rank(font: Any) -> tuple[object, ...]:
        words = font.family.split()
        unsuited = script not in words, "Sans" not in words, region not in words
        return *unsuited, abs(font.weight - 400), len(words), font.family, font.path

    fonts = sorted(_installed(), key=rank)
    return (font for font in fonts if character in _characters(Path(font.path), font.index))


@cache
def _installed() -> list[Any]:
    fonts = typst.Fonts(include_embedded_fonts=False).fonts()
    # macOS's Last Resort has a box for every character.
    return [
        font
        for font in fonts
        if font.path and font.style == "normal" and "lastresort" not in font.path.lower()
    ]


@cache
def _characters(file: Path, index: int) -> frozenset[str]:
    try:
        characters, embeddable = _read(file, index)
    except PuzzleError:
        return frozenset()
    return characters if embeddable else frozenset()


def _own_characters(file: Path) -> frozenset[str]:
    characters, embeddable = _read(file, 0)
    if not embeddable:
        name = quoted(str(file), 200)
        raise PuzzleError(f"The licence of {name} forbids embedding it. Choose another font.")
    return characters


def _read(file: Path, index: int) -> tuple[frozenset[str], bool]:
    """A font's characters, and whether its licence lets a PDF embed it."""
    from fontTools.ttLib import TTFont

    try:
        with file.open("rb") as stream:
            font = TTFont(stream, fontNumber=index, lazy=True)
            # Without this the glyphs' names are worked out, which takes ten times as long.
            font.setGlyphOrder(list(map(str, range(font["maxp"].numGlyphs))))
            embeddable = "OS/2" not in font or font["OS/2"].fsType & 0xF != _NOT_EMBEDDABLE
            return frozenset(map(chr, font.getBestCmap())), embeddable
    # A damaged table can raise almost anything in the parser.
    except Exception as error:
        raise not_a_font(file) from error


def not_a_font(file: Path) -> PuzzleError:
    name = quoted(str(file), 200)
    return PuzzleError(f"{name} is not a font, or is damaged. Give a .ttf, .otf or .ttc file.")


def _named(character: str) -> str:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"{character} ({name})"


def _font_for(character: str) -> str:
    """The Noto font that has a character: they are named after Unicode's scripts."""
    from fontTools.unicodedata import script, script_name

    if unicodedata.name(character, "").startswith(_CJK):
        return "Noto Sans CJK"
    if script(character) in ("Zyyy", "Zinh", "Zzzz"):
        return "Noto Color Emoji" if character >= "\U0001f300" else "Noto Sans Symbols"
    return f"Noto Sans {script_name(script(character)).replace('_', ' ')}"
