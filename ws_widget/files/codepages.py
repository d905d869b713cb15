"""Which old code page a text is in, judged by how well its words spell some language.

A word list is too short for statistical detectors: it may hold one accented letter. So each
reading is charged for its accented letters, and more for those that stand where the language
never puts them. The cheapest wins, unless another is close.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted


class _Language(NamedTuple):
    pages: str
    cost: float  # how unusual the language is
    common: str
    rare: str
    odd: str  # a pattern of spellings that it avoids; V is a vowel and C a consonant


_WESTERN = "cp1252 mac_roman cp850"
_CENTRAL = "cp1250 iso8859_2 cp852"
_CYRILLIC = "cp1251 koi8_r cp866"
_LANGUAGES = {
    "English": _Language(_WESTERN, 0, "", "éñïèçûüöë", r"\b[ñïèë]|ñ(?!V)|(?<!V)ñ|è(?!C+es?\b)"),
    "French": _Language(
        _WESTERN, 0, "éèêâçô", "àîûëïùœü",
        r"[kwj]|è(?!C{1,2}u?e|s\b)|[êûîô](?!C)|[aeo][èê]|ç(?![aou])|à\B|ù\B|(?<!o)ù|(?<!V)ï"
        r"|œ(?![ui])|\bè|(?<!V)ë",
    ),
    "Spanish": _Language(
        _WESTERN, 0, "áéíóñ", "úü", r"[kw]|ñ(?!V)|(?<!V)ñ|(?<!g)ü|[áéíóú]\w*[áéíóú]"
    ),
    "Portuguese": _Language(
        _WESTERN, 0, "ãçáéíóê", "úõâôà", r"[kwy]|õ(?!e)|ã(?![oes]|\b)|ç(?!V)|[êâô]V|\Bà|\bê"
    ),
    "Italian": _Language(_WESTERN, 0, "àèùòì", "é", r"[jkwxy]|[àèùòìé]\B|[bcdfgmpstvz]\b"),
    "German": _Language(_WESTERN, 0, "äöüß", "é", r"(?<!V)ß"),
    "Dutch": _Language(_WESTERN, 1, "ë", "éïèöüê", r"(?<!V)[ëï]|[èê](?!C+es?\b)"),
    "Catalan": _Language(
        _WESTERN, 1, "àéèíóò", "úïüç", r"[kwy]|[àéèíóòú]\w*[àéèíóòú]|[aeo][èò]|\b[èò]V"
    ),
    "Swedish, Finnish": _Language(_WESTERN, 1, "åäö", "é", r"[qwz]"),
    "Danish, Norwegian": _Language(_WESTERN, 1, "æøå", "é", r"[cqwxz]|V[æøå]|[æø][aiouáí]|a\b"),
    "Icelandic": _Language(
        _WESTERN, 4, "áðíóúþæö", "éý", r"[cqwz]|\bð|(?<![aeiouyáéíóúýæörgf])ð|\Bþ|þ\b|ý\b"
    ),
    "Czech": _Language(
        _CENTRAL, 1, "áéíýěščřž", "ůúňťďó",
        r"[qwxg]|(?<![bdfmnptv])ě|ě[aeiu]|\b[ůýéě]|Vů|[ňťď][eiěí]|[čřšž][yý]|Cč[lmrtvsd]|Vý|ýV"
        r"|ř[rl]|[čřň]s\b|[ií]čr",
    ),
    "Slovak": _Language(
        _CENTRAL, 2, "áéíýúščžťľ", "ňôäďóĺŕ",
        r"[qwx]|Vý|ýV|Cč[lmrtvsd]|Vŕ|ŕ(?!C)|Vĺ|ĺ(?!C)|\b[ýéŕĺ]",
    ),
    "Polish": _Language(
        _CENTRAL, 1, "ąćęłóśż", "ńź", r"[qvx]|[ćńśź]V|\b[ąęń]|[aeouy][ąę]|[ąę]V|ę[mnrv]|ó\b"
    ),
    "Hungarian": _Language(_CENTRAL, 1, "áéíóöőü", "úű", r"[qwx]|őes\b|[ao]ű"),
    "Croatian, Slovene": _Language(
        _CENTRAL, 1, "čćšž", "đ", r"[qwxy]|Cč[lmrtvsd]|čs\b|[ií]čr|Cć[^aeiu]|\bćC|đ(?!V)"
    ),
    "Romanian": _Language(_CENTRAL, 1, "ăşţ", "âî", r"[kqwy]|ăo|\Bî|ţC"),
    "Turkish": _Language("cp1254", 1, "çğıöşü", "â", r"[qwx]|(?<!V)ğ|Vı|ıV"),
    "Lithuanian": _Language("cp1257", 3, "ąčėįšųūž", "ę", r"[qwx]|č(?!V)|[ąę]\B|\b[ųę]|[aeo]ė"),
    "Latvian": _Language("cp1257", 3, "āēīšūņļ", "čģķž", r"[qwxy]|[āēīū]V|V[āēīū]"),
    "Estonian": _Language(_WESTERN, 3, "äõüö", "šž", r"[cqwxyz]"),
    "Russian": _Language(
        _CYRILLIC, 1, "оеаинтсрвлкмдпуяыьгзбч", "йхжшюцщэфъё",
        r"\b[ьъы]|V[ьъы]|Cй|ъ(?![еёюя])|C{4}|V{3}|[жшчщ][ыяю]|[гкх][ыь]|Cэ|\bC{2,}\b",
    ),
    "Ukrainian": _Language(
        _CYRILLIC, 2, "оаниівтерсклудмпяьзбгч", "йхцжшюєїщфґ", r"\b[ьи]|Vь|Cй|C{4}|V{3}|\bC{2,}\b"
    ),
    "Bulgarian, Serbian": _Language(
        _CYRILLIC, 3, "аоеинтрсвлкдпмзгбу", "яъчцжшщйхфюьјљњћђџ", r"\b[ьъ]|V[ьъ]|C{4}|V{3}|ъ\b"
    ),
    "Greek": _Language(
        "cp1253", 1, "αοιετσνηυρπκμλςάέίόήύωγδ", "χθφβξζψώϊϋΐΰ",
        r"ς\B|σ\b|[βγδζθκλμπτφχ]\b|C{4}|[άέίόήύώ]\w*[άέίόήύώ]|(?<!V)[ϊϋΐΰ]",
    ),
}  # fmt: skip
_VOWELS = "aeiouyáàâãäåæéèêëěíìîïıóòôõöøőúùûüůűýąęăėįųūāēīаеёиоуыэюяіїєαεηιουωάέήίόύώ"
_PUNCTUATION = frozenset("‘’‚“”„–—…•«»·€°\xa0\xad№©®™×")

_COMMON, _RARE, _ODD, _FOREIGN = 1.0, 2.0, 4.0, 9.0
_OTHER_PAGE = 4.0  # Windows' code pages are by far the likeliest.
_MARGIN = 1.5
_POOR_FIT = 2.5  # a cost per accented letter that no true reading reaches
_SAMPLE_BYTES = 100_000
_SAMPLE_WORDS = 150


class _Reading(NamedTuple):
    cost: float
    encoding: str
    words: tuple[str, ...]


def guess(data: bytes) -> tuple[str, list[str]]:
    """The encoding of text that is not UTF-8, and a note that shows what it makes of a word."""
    start = re.search(rb"[\x80-\xff]", data)
    at = data.rfind(b"\n", 0, start.start() if start else 0) + 1
    runs = re.findall(rb"[A-Za-z\x80-\xff]+", data[at : at + _SAMPLE_BYTES])
    _refuse_mixture(data, runs)
    sample = list(dict.fromkeys(run[:40] for run in runs))
    accented = [run for run in sample if not run.isascii()][:_SAMPLE_WORDS]
    plain = b" ".join(re.findall(rb"\b[A-Za-z]{3,}\b(?![\x80-\xff])", data[:2000])).decode().lower()
    readings = sorted(_readings(accented, plain))
    high = sum(byte > 127 for run in accented for byte in run)
    if not readings or readings[0].cost > _POOR_FIT * high + _FOREIGN:
        raise _unknown(data)
    best = readings[0]
    rivals = {r.words: r for r in reversed(readings) if r.cost < best.cost + _MARGIN}
    if len(rivals) > 1:
        raise _ambiguous(sorted(rivals.values()))
    word = next((w for w in best.words if any(c > "\x7f" and c.isalpha() for c in w)), None)
    note = (
        f"Not UTF-8, so read as {best.encoding}, which gives {word!r}. "
        "If that is wrong, name another with encoding=."
    )
    return best.encoding, [note] if word else []


def _readings(runs: list[bytes], plain: str) -> list[_Reading]:
    readings = []
    for language in _LANGUAGES.values():
        consonant = f"[^\\W\\d{_VOWELS}]"
        pattern = language.odd.replace("C", consonant)
        odd = re.compile(pattern.replace("V", f"[{_VOWELS}]"))
        for rank, page in enumerate(language.pages.split()):
            try:
                words = tuple(run.decode(page) for run in runs)
            except UnicodeDecodeError:
                continue
            cost = language.cost + _OTHER_PAGE * bool(rank)
            cost += sum(_cost(word, language, odd) for word in words)
            # Unaccented words say little: a list of names may come from anywhere.
            cost += min(len(odd.findall(plain)) * 0.5, 2.0)
            readings.append(_Reading(cost, page, words))
    return readings


def _cost(word: str, language: _Language, odd: re.Pattern[str]) -> float:
    small = word.replace("İ", "i").lower()
    cost = 0.0
    for at, letter in enumerate(small):
        if letter.isascii():
            cost += _ODD * (language.common[:1] > "\u0370")
        elif letter in language.common:
            cost += _COMMON
        elif letter in language.rare:
            cost += _RARE
        elif letter in _PUNCTUATION or (at == 0 and letter in "¿¡"):
            inside = 0 < at < len(small) - 1 and letter not in "’–—\xa0\xad"
            cost += _FOREIGN if inside else _RARE
        else:
            cost += _FOREIGN
    if word.isalpha() and not (word.isupper() or word[1:] == word[1:].lower()):
        cost += _ODD
    # A foreign letter is charged once; a loanword may well have a K or a W.
    return cost + sum(1.0 if hit.isascii() else _ODD for hit in odd.findall(small))


def _refuse_mixture(data: bytes, runs: list[bytes]) -> None:
    """Two files joined end to end may be in UTF-8 only in part."""
    accented = [run for run in runs if not run.isascii()]
    valid = [run for run in accented if "\ufffd" not in run.decode(errors="replace")]
    if len(valid) * 3 >= len(accented) and any(len(run) > 3 for run in valid):
        text = data.decode(errors="replace")
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise PuzzleError(
            f"Line {line} is not in UTF-8, though other lines are. "
            "Retype it, or name the file's encoding with encoding=."
        )


def _ambiguous(readings: list[_Reading]) -> PuzzleError:
    columns = zip(*(reading.words for reading in readings), strict=True)
    words = max(columns, key=lambda column: len(set(column)))
    choices = [
        f'{quoted(word)} with encoding="{reading.encoding}"'
        for word, reading in zip(words, readings, strict=True)
    ]
    return PuzzleError(
        f"This is not UTF-8, and its encoding is unclear: one word reads {listed(choices[:3])}. "
        "Pass the right one, or save the file as UTF-8."
    )


def _unknown(data: bytes) -> PuzzleError:
    from charset_normalizer import from_bytes

    match = from_bytes(data[:_SAMPLE_BYTES]).best()
    hint = f' (perhaps encoding="{match.encoding}")' if match else " with encoding="
    return PuzzleError(
        "This is not UTF-8, nor a European language in a Windows code page. "
        f"Save it as UTF-8, or name its encoding{hint}."
    )
