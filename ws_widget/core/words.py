"""From text as people type it to the tiles that stand in a grid."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from ws_widget.core.errors import PuzzleError, quoted

Tiles = tuple[str, ...]

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN = str.maketrans(
    {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ё": "Е"}
)
_FIRST_CYRILLIC = "\u0400"
_DOTTED_I_LANGUAGES = ("tr", "az")


def graphemes(text: str) -> list[str]:
    """What a reader sees as the single characters of `text`, composed."""
    if text.isascii():
        return list(text)
    import regex

    return regex.findall(r"\X", unicodedata.normalize("NFC", text))


def without_accents(capital: str) -> str:
    """A capital's plain form. Marks beyond Latin and Greek make other letters (Й), so stay."""
    base = unicodedata.normalize("NFD", capital)[0]
    return (base if base < _FIRST_CYRILLIC else capital).translate(_PLAIN)


def alphabetical(word: str) -> tuple[str, str]:
    """A sort key that files É under E, whatever the machine's locale."""
    plain = word.upper() if word.isascii() else map(without_accents, graphemes(word.upper()))
    return "".join(plain), word


def clean_text(name: str, text: object) -> str:
    """`text` composed and on one line, without characters that no page could show."""
    if not isinstance(text, str):
        raise PuzzleError(f"{name} must be text, not {quoted(text)}.")
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or not _is_unshowable(c))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _is_unshowable(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cs") or character in "\ufffe\uffff"


@dataclass(frozen=True)
class Spelling:
    """How text becomes tiles.

    `digraphs` are letter groups that share a cell (CH, IJ, QU). `language` is an ISO 639-1
    code: "tr" and "az" capitalise i as İ, and any known code picks the filler's alphabet.
    """

    accents: Literal["keep", "strip"] = "keep"
    digraphs: tuple[str, ...] = ()
    language: str | None = None

    def __post_init__(self) -> None:
        if self.accents not in ("keep", "strip"):
            raise PuzzleError(f"accents must be 'keep' or 'strip', not {quoted(self.accents)}.")
        if self.language is not None:
            code = clean_text("language", self.language).lower()
            if not (len(code) == 2 and code.isascii() and code.isalpha()):
                raise PuzzleError(
                    f"language must be a two-letter code such as 'cs' or 'tr', not {quoted(code)}."
                )
            object.__setattr__(self, "language", code)
        groups = {"".join(self._letters(g)): g for g in text_items("digraphs", self.digraphs)}
        for group, typed in groups.items():
            if len(group) < 2:
                raise PuzzleError(f"A digraph needs two letters or more, not {quoted(typed)}.")
        object.__setattr__(self, "digraphs", tuple(sorted(groups, key=lambda g: (-len(g), g))))

    def tiles(self, text: str) -> Tiles:
        """The cells' worth of `text`: capitals and digits, without spaces and punctuation."""
        if self._is_plain(text) and text.isalnum():
            return tuple(text.upper())
        return tuple(piece for piece, is_tile in self.pieces(text) if is_tile)

    def pieces(self, text: str) -> list[tuple[str, bool]]:
        """All of `text` in order, as (tile, True) or (space or punctuation, False)."""
        if self._is_plain(text):
            return [(character, character.isalnum()) for character in text.upper()]
        letters = [piece for g in graphemes(text) for piece in self._capitals(g)]
        pieces: list[tuple[str, bool]] = []
        at = 0
        while at < len(letters):
            span = next(
                (len(g) for g in self.digraphs if "".join(letters[at : at + len(g)]) == g), 1
            )
            pieces.append(("".join(letters[at : at + span]), _takes_a_cell(letters[at])))
            at += span
        return pieces

    @property
    def _dotted(self) -> bool:
        return self.language in _DOTTED_I_LANGUAGES

    def _is_plain(self, text: str) -> bool:
        return text.isascii() and not self.digraphs and not self._dotted

    def _letters(self, text: str) -> list[str]:
        return [c for g in graphemes(text) if _takes_a_cell(g) for c in self._capitals(g)]

    def _capitals(self, grapheme: str) -> list[str]:
        if not _takes_a_cell(grapheme):
            return [grapheme]
        if grapheme == "i" and self._dotted:
            grapheme = "İ"
        if grapheme.isascii():
            return [grapheme.upper()]
        # NFKC opens ligatures and full-width forms; str.upper would turn ß into two letters.
        capital = unicodedata.normalize("NFKC", grapheme).replace("ß", "ẞ").upper()
        letters = [letter for letter in graphemes(capital) if _takes_a_cell(letter)]
        if self.accents == "strip":
            return graphemes("".join(map(without_accents, letters)))
        return letters


def _takes_a_cell(grapheme: str) -> bool:
    # U+02BB and U+02BC are apostrophes that Unicode counts as letters.
    return (grapheme[0].isalpha() or grapheme[0].isdecimal()) and grapheme[0] not in "ʻʼ"


@dataclass(frozen=True)
class Entry:
    """One word of a puzzle: as typed, as tiles, its clue, and whether it is an unlisted bonus."""

    text: str
    tiles: Tiles
    clue: str = ""
    bonus: bool = False

    @property
    def word(self) -> str:
        """The word as it stands in the grid: ICECREAM."""
        return "".join(self.tiles)


class WordList(list[str]):
    """Words as typed, with `clues` by word and `notes` on what reading skipped or merged."""

    def __init__(
        self,
        words: Iterable[str] = (),
        clues: Mapping[str, str] | None = None,
        notes: Iterable[str] = (),
    ) -> None:
        super().__init__(words)
        self.clues = dict(clues or {})
        self.notes = list(notes)


Words = Iterable[str] | Mapping[str, str]
"""What a `words` argument takes: words, a mapping of word to clue, or text with commas."""


def text_items(name: str, items: object) -> list[str]:
    """A collection of strings; one string is split at commas, semicolons, tabs and lines."""
    if isinstance(items, str):
        lines = items.translate({ord(mark): "\n" for mark in ",;\t"}).splitlines()
        items = [line for line in lines if line.strip()]
    if not isinstance(items, Iterable) or isinstance(items, bytes):
        raise PuzzleError(
            f"{name} must be a list of strings, not {quoted(items)}. "
            "To read a file, use read_words(path)."
        )
    return [clean_text(f"Each item of {name}", item) for item in items]


def make_entry(text: str, spelling: Spelling, clue: str = "", bonus: bool = False) -> Entry:
    text = clean_text("A word", text)
    tiles = spelling.tiles(text)
    if not tiles:
        raise PuzzleError(f"{quoted(text)} has no letters or digits. Remove it or spell it out.")
    return Entry(text, tiles, clean_text("A clue", clue), bonus)


def make_entries(words: Words, spelling: Spelling, bonus: bool = False) -> list[Entry]:
    """Entries in the order given, repeats included."""
    clues = words if isinstance(words, Mapping) else getattr(words, "clues", {})
    clue_of = {clean_text("A word", word): clue or "" for word, clue in clues.items()}
    return [
        make_entry(text, spelling, clue_of.get(text, ""), bonus)
        for text in text_items("words", words)
    ]
