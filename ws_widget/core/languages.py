"""One record for each language. `scripts/build_languages.py` builds them from Unicode's CLDR."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted

LATIN = "LATIN"
_ENGLISH_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_DOTTED_I = ("tr", "az")


@dataclass(frozen=True, eq=False)
class Language:
    """All letters are in lower case.

    `letters` are those that its words are written with, and `alphabet` those among them that
    are letters of their own: Spanish ñ, but not á. `order` lists them as a dictionary does, with
    commas between those that sort as one. `conjunctions` join a list, and its last two items.
    """

    code: str
    script: str = ""
    letters: str = ""
    alphabet: str = ""
    order: str = ""
    spelt_out: Mapping[str, str] = field(default_factory=dict)
    right_to_left: bool = False
    conjunctions: Collection[str] = (", ", " and ")

    @property
    def dotted_i(self) -> bool:
        """Whether the capital of i is İ, and I is the capital of ı."""
        return self.code in _DOTTED_I

    @cached_property
    def ranks(self) -> dict[str, int]:
        """Each letter's place in the order. Some are pairs, such as Czech ch."""
        groups = enumerate(self.order.split())
        return {letter: rank for rank, group in groups for letter in group.split(",")}

    def own_letter(self, letter: str) -> str | None:
        """The letter of the alphabet that `letter` is, or is a form of: Hungarian ö for ő."""
        rank = self.ranks.get(letter)
        return next((own for own in self.alphabet if self.ranks[own] == rank), None)


ENGLISH = Language("en", LATIN, _ENGLISH_LETTERS, _ENGLISH_LETTERS, " ".join(_ENGLISH_LETTERS))


@cache
def _records() -> dict[str, dict[str, Any]]:
    source = Path(__file__).parents[1] / "data" / "languages.json"
    records: dict[str, dict[str, Any]] = json.loads(source.read_bytes())
    return records


def codes() -> list[str]:
    """The languages that have a record, the likeliest first."""
    return list(_records())


@cache
def language(code: str | None) -> Language:
    """The record for a code, or for its first part. None is English; an unknown has no letters."""
    base = (code or "en").partition("-")[0]
    if base == "en":
        return ENGLISH
    known = code if code in _records() else base
    return Language(known, **_records().get(known, {}))


def read_code(code: object) -> str:
    """A language's code as standards write it: "cs", "pt-BR", "sr-Latn"."""
    if isinstance(code, str) and re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z]{2,4})?", code.strip()):
        base, *rest = re.split("[-_]", code.strip().lower())
        if len(base) == 2 or base in _records():
            return "-".join([base, *(p.title() if len(p) == 4 else p.upper() for p in rest)])
    raise PuzzleError(
        f"language must be a two-letter code such as 'cs' or 'tr', not {quoted(code)}."
    )


def script_of(text: str) -> str:
    """The first word of the Unicode name of the first character: LATIN, HEBREW, DIGIT."""
    name = unicodedata.name(text[0], "").partition(" ")[0]
    return "HIRAGANA" if name.startswith("KATAKANA") else name


def likeliest(letters: Iterable[str], script: str) -> list[Language]:
    """The languages of a script that have the most of these lower-case letters."""
    wanted = set(letters)
    scores = {
        code: len(wanted.intersection(record["letters"]))
        for code, record in _records().items()
        if record.get("script") == script
    }
    best = max(scores.values(), default=0)
    return [language(code) for code, score in scores.items() if score == best]


def detect(texts: Collection[str], given: str | None = None) -> str | None:
    """The language that the letters of `texts` give away, unless `given` is of their script."""
    text = "".join(texts)
    if not text or (text.isascii() and language(given).script == LATIN):
        return None
    text = unicodedata.normalize("NFKC", text)
    counts = {c: n for c, n in Counter(text).items() if c.isalpha()}
    scripts: Counter[str] = Counter()
    for letter, count in counts.items():
        scripts[script_of(letter)] += count
    script = max(scripts, key=scripts.__getitem__, default=LATIN)
    if given and language(given).script in (script, ""):
        return None
    letters = {letter.lower()[0] for letter in counts if script_of(letter) == script}
    found = likeliest(letters, script)
    if script == LATIN:
        found = _latin(found, letters, texts)
    kin = [each for each in found if given and each.code.startswith(f"{given}-")]
    return next((each.code for each in (*kin, *found)), "en" if given else None)


def _latin(found: list[Language], letters: set[str], texts: Collection[str]) -> list[Language]:
    """A borrowed word or a foreign name does not change the language of a list."""
    if "ı" in letters:
        return [each for each in found if each.dotted_i] or [language("tr")]
    marked = {"İ", *(x for a in letters for x in (a, a.upper()[0]) if not x.isascii())}
    composed = (unicodedata.normalize("NFC", text) for text in texts if not text.isascii())
    if 5 * sum(not marked.isdisjoint(text) for text in composed) < len(texts):
        return []
    # Turkish changes every i, so it takes a letter that no neighbour has.
    turkish = any(mark in text for text in texts for mark in "İğĞşŞ")
    whole = [each for each in found if letters.issubset(each.letters)]
    others = [] if ENGLISH in whole else [each for each in whole if not each.dotted_i]
    return [each for each in whole if each.dotted_i and turkish] or others
