"""From text as people type it to the tiles that stand in a grid."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any, Literal

from ws_widget.core import languages
from ws_widget.core.errors import PuzzleError, listed, quoted, warn
from ws_widget.core.languages import Language

Tiles = tuple[str, ...]

# Letters that Unicode does not take apart into a base and an accent.
_PLAIN = str.maketrans(
    {"ẞ": "SS", "Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ħ": "H", "Ё": "Е"}
)
_WRITTEN_OUT = {"Ä": "AE", "Ö": "OE", "Ü": "UE", "Å": "AA", "Ø": "OE"}
_FIRST_CYRILLIC = "\u0400"
# Hebrew finals, final sigma, small kana, and the Arabic letters that vary by position or country.
_FORMS = str.maketrans(
    "ךםןףץςぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶأإآٱةىیک",
    "כמנפצσあいうえおつやゆよわかけアイウエオツヤユヨワカケااااهييك",
)
_VOWEL_POINTS = "[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]"
# After a Greek or Cyrillic letter, but not in Macedonian Ѓ and Ќ.
_STRESS = "((?![ГгКк])[\u0370-\u052f][\u0306\u0308]?)[\u0300\u0301\u0313\u0314\u0342\u0345]+"
# Vowel signs that NFKC would tear in two.
_THAI_AND_LAO_AM = "\u0e33\u0eb3"
_GEORGIAN = {chr(0x1C90 + at): chr(0x10D0 + at) for at in range(48)}
_WITHOUT_CAPITALS = str.maketrans(_GEORGIAN)
_LONGEST_PHRASE = 3
_AFTER_UNICODE = 0x110000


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


def unpointed(text: str) -> str:
    """`text` composed, without vowel points and stress marks, which are no part of a letter."""
    if max(text, default="") >= "\u0370":
        text = re.sub(_STRESS, r"\1", re.sub(_VOWEL_POINTS, "", unicodedata.normalize("NFD", text)))
        # Thai ำ is often typed as its two halves.
        text = text.replace("\u0e4d\u0e32", "\u0e33")
    return unicodedata.normalize("NFC", text)


def matched(text: str) -> str:
    """`text` with one form for letters that match: ם and מ, っ and つ, ς and σ. Case stays."""
    if text.isascii():
        return text
    # Format version 1 gave the second half of Thai ำ a cell of its own.
    return unpointed(text).translate(_FORMS | _WITHOUT_CAPITALS | {0x0E33: "\u0e4d\u0e32"})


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
    """How text becomes tiles, and how words are compared, shown and sorted.

    `digraphs` are letter groups that share a cell (CH, IJ, QU). `language` is the code that the
    user gave, and chooses the wording too. `detected` is the one that the words give away, where
    none was given or they are in another script. `version` is 1 only for a saved puzzle that
    today's rules would change.
    """

    accents: Literal["keep", "strip"] = "keep"
    digraphs: tuple[str, ...] = ()
    language: str | None = None
    detected: str | None = None
    version: int = 2

    def __post_init__(self) -> None:
        if self.accents not in ("keep", "strip"):
            raise PuzzleError(f"accents must be 'keep' or 'strip', not {quoted(self.accents)}.")
        if self.version not in (1, 2):
            raise PuzzleError(f"The spelling's version must be 1 or 2, not {quoted(self.version)}.")
        for name in ("language", "detected"):
            if getattr(self, name) is not None:
                object.__setattr__(self, name, languages.read_code(getattr(self, name)))
        groups = {"".join(self._letters(g)): g for g in text_items("digraphs", self.digraphs)}
        for group, typed in groups.items():
            if len(group) < 2:
                raise PuzzleError(f"A digraph needs two letters or more, not {quoted(typed)}.")
        object.__setattr__(self, "digraphs", tuple(sorted(groups, key=lambda g: (-len(g), g))))

    def for_words(self, texts: Iterable[str]) -> Spelling:
        """This spelling with what a puzzle's words give away: Turkish İ, a right-to-left script."""
        if self.version == 1:
            return self
        return replace(self, detected=languages.detect(list(texts), self.language))

    def to_data(self) -> dict[str, Any]:
        return asdict(self) | {"digraphs": list(self.digraphs)}

    @classmethod
    def from_data(cls, data: Mapping[str, Any] | None, texts: Iterable[str]) -> Spelling:
        """The spelling of a saved puzzle, whose words and light are `texts`."""
        data = data or {}
        if unknown := data.keys() - cls.__dataclass_fields__.keys():
            raise PuzzleError(f"'spelling' has an unknown field, {quoted(min(unknown))}.")
        saved = cls(**{"version": 1, **data})
        if "version" in data:
            return saved
        texts = [text for text in texts if text]
        current = replace(saved, version=2).for_words(texts)
        same = all(saved.pieces(text) == current.pieces(text) for text in texts)
        return current if same and not (texts and current.right_to_left) else saved

    @cached_property
    def rules(self) -> Language:
        """The record of the language that the words are in."""
        return languages.language(self.detected or self.language)

    @property
    def right_to_left(self) -> bool:
        """Whether words run forwards to the left, and rows are read from the right."""
        return self.version > 1 and self.rules.right_to_left

    def tiles(self, text: str) -> Tiles:
        """The cells' worth of `text`: capitals and digits, without spaces and punctuation."""
        if self._is_plain(text) and text.isalnum():
            return tuple(text.upper())
        return tuple(piece for piece, is_tile in self.pieces(text) if is_tile)

    def pieces(self, text: str) -> list[tuple[str, bool]]:
        """All of `text` in order, as (tile, True) or (space or punctuation, False)."""
        if self._is_plain(text):
            return [(character, character.isalnum()) for character in text.upper()]
        letters = [piece for g in graphemes(self._unpointed(text)) for piece in self._capitals(g)]
        pieces: list[tuple[str, bool]] = []
        at = 0
        while at < len(letters):
            span = next(
                (len(g) for g in self.digraphs if "".join(letters[at : at + len(g)]) == g), 1
            )
            pieces.append(("".join(letters[at : at + span]), _takes_a_cell(letters[at])))
            at += span
        return pieces

    def respellings(self, text: str, present: Collection[str]) -> list[str]:
        """`text` in capitals as it is, then without accents, then with them written out (Ä as AE).

        Only letters that are not `present` in the grid change: one that has an Á means its A to
        be an A. Nor do the language's own letters, if it was given or the grid has any of them.
        """
        pieces = self.pieces(text)
        own = {self.capital(letter) for letter in self.rules.alphabet if not letter.isascii()}
        settled = {*present, *(own if self._given or not own.isdisjoint(present) else ())}

        def respelt(written_out: Mapping[str, str]) -> str:
            return "".join(
                written_out.get(piece) or "".join(map(without_accents, graphemes(piece)))
                if is_tile and piece not in settled
                else piece
                for piece, is_tile in pieces
            )

        as_it_is = "".join(piece for piece, _ in pieces)
        return list(dict.fromkeys([as_it_is, respelt({}), respelt(_WRITTEN_OUT)]))

    def shown(self, text: str) -> str:
        """`text` for a printed list: with every mark as typed, and in capitals that keep them."""
        if self._is_plain(text):
            return text.upper()
        if self.version > 1 and any("\u0370" <= letter < _FIRST_CYRILLIC for letter in text):
            return text
        return self._upper(text)

    def capital(self, letter: str) -> str:
        """The one capital of a folded letter; ß has none."""
        return letter if len(letter.upper()) > 1 else self._upper(letter)

    def lower(self, text: str) -> str:
        dotless = text.replace("I", "ı") if self.rules.dotted_i else text
        return dotless.replace("İ", "i").lower()

    def fold(self, word: str) -> str:
        """A word or a tile as dictionaries hold it: the same for lower case and for capitals."""
        if word.isascii() and not self.rules.dotted_i:
            return word.strip().lower()
        return self.lower(self._unpointed(word.strip())).replace("ς", "σ")

    def folded(self, words: list[str]) -> list[str]:
        """Each word folded; the same list where all are plain lower case already."""
        try:
            text = "".join(words)
        except TypeError:
            odd = next(word for word in words if not isinstance(word, str))
            raise PuzzleError(f"Each item of words must be text, not {quoted(odd)}.") from None
        if text.isascii() and not text.encode().translate(None, b"abcdefghijklmnopqrstuvwxyz"):
            return words
        return list(map(self.fold, words))

    def sort_key(self, text: str) -> tuple[tuple[int, ...], str]:
        """The language's order: Czech CH after H, Swedish Å after Z, and É under E."""
        ranks = self.rules.ranks
        pairs = sorted((letter for letter in ranks if len(letter) > 1), key=len, reverse=True)
        letters = (
            plain
            for letter in re.findall("|".join([*pairs, "."]), self.fold(text))
            for plain in ([letter] if letter in ranks else self._plain(letter))
        )
        return tuple(_AFTER_UNICODE + ranks[x] if x in ranks else ord(x) for x in letters), text

    def letter_tables(self, letters: Iterable[str]) -> dict[str, dict[str, str]]:
        """How a browser is to treat a puzzle's folded `letters`, where it would not by itself.

        `capitals` has the tile for a letter, and `typed` the letter for a character that is typed.
        """
        own = sorted(set(letters))
        capitals = {letter: self.capital(letter) for letter in own}
        letter_of = {matched(letter): letter for letter in own}
        # Greek, Cyrillic, Hebrew and Arabic hold all that fold to another letter or to none.
        others = map(chr, range(0x300, 0x700)) if any("\u0370" <= x < "\u0700" for x in own) else ()
        typed = {}
        for character in (*capitals.values(), *"Iİ", *map(chr, _FORMS), *others):
            letter = self.fold(character)
            letter = letter if letter in capitals else letter_of.get(matched(letter), letter)
            if letter != character.lower() and (letter in capitals or not letter):
                typed[character] = letter
        return {
            "capitals": {x: c for x, c in capitals.items() if c != x.upper()},
            "typed": typed,
        }

    @property
    def _given(self) -> bool:
        """Whether the words are in the language that the user named."""
        return self.version > 1 and self.language is not None and self.detected is None

    def _is_plain(self, text: str) -> bool:
        return text.isascii() and not self.digraphs and not self.rules.dotted_i

    def _unpointed(self, text: str) -> str:
        return unpointed(text) if self.version > 1 else unicodedata.normalize("NFC", text)

    def _upper(self, text: str) -> str:
        # str.upper would turn ß into two letters.
        text = (text.replace("i", "İ") if self.rules.dotted_i else text).replace("ß", "ẞ").upper()
        return text.translate(_WITHOUT_CAPITALS) if self.version > 1 else text

    def _plain(self, letter: str) -> str:
        return without_accents(self._upper(letter)).lower()

    def _letters(self, text: str) -> list[str]:
        capitals = (c for g in graphemes(self._unpointed(text)) for c in self._capitals(g))
        return list(filter(_takes_a_cell, capitals))

    def _capitals(self, grapheme: str) -> list[str]:
        if (capital := self._upper(grapheme)).isascii() and grapheme.isascii():
            return [capital]
        # The 2 of H₂O and the Ⅷ of a king's name are not letters until NFKC has opened them.
        numeral = grapheme[0].isdigit() or unicodedata.category(grapheme[0]) == "Nl"
        if not (_takes_a_cell(grapheme) or (numeral and self.version > 1)):
            return [grapheme]
        if self.version == 1 or grapheme[-1] not in _THAI_AND_LAO_AM:
            grapheme = unicodedata.normalize("NFKC", grapheme)
        letters = [letter for letter in graphemes(self._upper(grapheme)) if _takes_a_cell(letter)]
        if self.accents == "strip":
            return graphemes("".join(map(self._stripped, letters)))
        return letters

    def _stripped(self, capital: str) -> str:
        """The own letters of a language that was given stay, or are spelt out."""
        if self._given and not capital.isascii():
            letter = self.lower(capital)
            own = self.rules.own_letter(letter) if letter in self.rules.ranks else None
            if letter in self.rules.spelt_out:
                return self._upper(self.rules.spelt_out[letter])
            if own and capital.isupper():
                return self._upper(own)
        return without_accents(capital)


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
        text = items.translate({ord(mark): "\n" for mark in ",;\t،؛，、；"})
        if text.splitlines() == [items] and len(text.split()) > _LONGEST_PHRASE:
            raise PuzzleError(
                f"{quoted(items)} could be one phrase or several words. "
                "Put commas between the words, or one after the phrase."
            )
        items = [line for line in text.splitlines() if line.strip()]
    if not isinstance(items, Iterable) or isinstance(items, bytes):
        raise PuzzleError(
            f"{name} must be a list of strings, not {quoted(items)}. "
            "To read a file, use read_words(path)."
        )
    texts = [clean_text(f"Each item of {name}", item) for item in items]
    # A set's order differs from one process to the next, and the puzzle would with it.
    return sorted(texts) if isinstance(items, set | frozenset) else texts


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
    entries = [
        make_entry(text, spelling, clue_of.get(text, ""), bonus)
        for text in text_items("words", words)
    ]
    if note := lost_symbols(entries):
        warn(note)
    return entries


def lost_symbols(entries: Iterable[Entry]) -> str:
    """A note on the words that mean something else in the grid, as C++ does; or nothing."""
    changed = [
        f"{quoted(entry.text)} stands in the grid as {entry.word}"
        for entry in entries
        if not entry.text.isalpha() and any(map(_is_spoken, entry.text))
    ]
    advice = "since a cell holds only letters and digits. Spell out a symbol to keep it."
    return f"{listed(changed)}, {advice}" if changed else ""


def _is_spoken(character: str) -> bool:
    symbol = character in "#%&@°" or unicodedata.category(character) in ("Sm", "Sc")
    return symbol or (character.isnumeric() and "⁄" in unicodedata.normalize("NFKC", character))
