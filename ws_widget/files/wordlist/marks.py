"""What people put around a word: markup, bullets, numbers, quotes, grammar and a clue."""

from __future__ import annotations

import html
import re
from itertools import pairwise

from ws_widget.files.wordlist.table import Row, word_count

COMMAS = ",，、،"
SEMICOLONS = ";；؛"

_BULLET = (
    r"(?:[•‣◦▪▫■□●○◆►▶➢➤→·・☐☑✓✔\uf020-\uf0ff]|[-–—](?!\d)|[*+>](?!\S*\*)|o\t)\s*(?:\[[ xX]?\] )?"
)
_NUMBER = r"[(（\[#]?\d{1,6}(?:\.\)|\.-|[.):\]．）、])(?:\s+|(?=[^\W\d]))|#\d{1,6}\s+|[①-⑳]\s*"
MARK = re.compile(f"(?:{_BULLET}|{_NUMBER})(?=\\S)")
# These may belong to the word (1 Peter, T. rex), so they count only where the lines count.
_COUNTER = re.compile(r"(?:(\d{1,6})(?: ?[-–—])?|\(?([A-Za-z]|[ivxIVX]{2,4})[.)])\s+(\S.*)", re.S)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]

PAIR = re.compile(
    r" (?:--?|–|=|->|=>|→|::) |[—：＝]|: |(?<=\w)[-–] (?!and |or |und )|(?<=[^\W\d])[:=](?=\w)"
)
_BRACKETED = re.compile(r"([^()（）]+)(?: \(|（)([^()（）]+)[)）]")
_WRAPPERS = ("**", "__", "*", "`", '"', "'", "“”", "‘’", "„“", "„”", "«»", "「」")

_TAGS = "a|b|i|u|s|p|em|strong|span|div|font|sup|sub|small|big|mark|code|ul|ol|li|ruby|center"
_MARKUP = {
    r"<(?:br|hr|/?(?:div|p|li))(?: [^<>\n]{0,500})?/?>": " ",
    r"<img [^<>\n]{0,500}>|<rt>[^<>\n]*</rt>|\[sound:[^][\n]*\]|!\[[^][\n]*\]\([^()\n]*\)": "",
    rf"</(?:{_TAGS})>|<(?:{_TAGS})(?: [^<>\n]{{0,500}})?>(?=.{{0,999}}</)": "",
    r"\[([^][\n]+)\]\([^()\s]*(?:\([^()\s]*\))?\)": r"\1",
    r"\{\{c\d+::([^{}:\n]*)(?:::[^{}\n]*)?\}\}": r"\1",
    r"\[\[([^][\n\"']+)\]\]": r"\1",
}
_SHORT_FORMS = (
    "n[mf]?|[mf](?:pl)?|nt|pl|sg|v[bitr]?|adj|adv|prep|pron|conj|interj|art|det|num|phr|masc|fem"
)
_LABEL = f"(?:{_SHORT_FORMS}|noun|verb|adjective|adverb|preposition|pronoun|conjunction|plural)"
_ENDING = r'(?:[¨"äöü]?[-–][¨"]?(?:e[nrs]?|[nsax]|se|nen|[nlt]e|ve|euse|trice)?|¨(?:er?)?)'
_GRAMMAR = rf"(?:{_LABEL}|{_ENDING})(?:[./,& ]+(?:{_LABEL}|{_ENDING})){{0,3}}\.?"
_SOUNDS = r"[^][/]{0,40}[ˈˌːəɪʊʃʒθðŋæɑɒɔɛʌɜ][^][/]{0,40}"
_ENDINGS_AFTER = rf'(?:, (?:{_ENDING}|[¨"]?[-–][^\W\d]{{1,5}})){{1,2}}'
# These are slow to compile, and a plain list never needs them.
_GRAMMAR_AFTER = (
    rf" ?[(\[{{（](?i:{_GRAMMAR}|e|s|es|a|in|ne|le)[)\]}}）]|,? (?:(?:{_SHORT_FORMS})\.)+$"
    rf"|(?:{_ENDINGS_AFTER}|, [mfn])$| [\[/]{_SOUNDS}[\]/]"
)
_GRAMMAR_BEFORE = rf"(?:\({_GRAMMAR}\)|(?:(?:{_SHORT_FORMS})\.)+) "
DEFINED = rf"([^\s,;]+(?: [^\s,;]+)? (?:\({_GRAMMAR}\)|(?:n|v[ti]?|adj|adv)\.(?= [a-z]))) (\w.*)"
"""A dictionary's line, where the part of speech parts the word from its meaning."""
PLURAL_ENDING = rf"(?<=\w\w)(?:{_ENDINGS_AFTER}|, [mfn]\.?)(?=$|[\t;:]| [-–=(]|  )"
"""The comma of "der Hund, -e" separates nothing."""


def is_grammar(text: str) -> re.Match[str] | None:
    """Whether `text` is a part of speech, a gender or an ending: "adj.", "m/f", "-en"."""
    return re.fullmatch(_GRAMMAR, text, re.IGNORECASE)


def without_markup(text: str) -> str:
    """`text` without HTML, Markdown links, and a flashcard's sounds and gaps. Lines keep count."""
    for markup, kept in _MARKUP.items() if re.search(r"[<\[{]", text) else ():
        text = re.sub(markup, kept, text)
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]).replace("\n", " "), text)


def without_grammar(word: str, clue: str) -> tuple[str, str, list[str]]:
    """The word and its clue, and the marks of grammar and pronunciation that were taken off."""
    marks = [mark.strip(", ") for mark in re.findall(_GRAMMAR_AFTER, word[1:])]
    word = word[:1] + re.sub(_GRAMMAR_AFTER, "", word[1:])
    if mark := is_grammar(clue) or re.match(_GRAMMAR_BEFORE, clue):
        return word, clue[mark.end() :], [*marks, mark[0].strip()]
    return word, clue, marks


def unmarked(rows: list[Row]) -> list[Row]:
    """The rows without their bullets, numbering and quotes."""
    counted = _are_counted(rows[:200])
    return [row if row.text.isalpha() else _bare_row(row, counted) for row in rows]


def split_pair(text: str) -> tuple[str, str]:
    """The two sides of "cat - a pet" or "cat (a pet)"; the second is empty for a plain word."""
    if (mark := PAIR.search(text)) and mark.start():
        return _unwrapped(text[: mark.start()].strip()), text[mark.end() :].strip()
    if match := re.fullmatch(DEFINED, text):
        return match[1], match[2]
    if (match := _BRACKETED.fullmatch(text)) and not is_grammar(match[2]):
        return _unwrapped(match[1].strip()), match[2].strip()
    return text, ""


def series(text: str) -> list[str]:
    """The items of "cat, dog, bird"; empty where `text` reads more like a sentence."""
    items = [item.strip() for item in re.split(f"[{COMMAS}{SEMICOLONS}\n]", text) if item.strip()]
    is_series = len(items) > 2 and max(map(word_count, items)) <= 2
    return items if is_series and not all(map(PAIR.search, items[1:])) else []


def _bare_row(row: Row, counted: bool) -> Row:
    cells: list[str] = []
    marked = row.marked
    for cell in row.cells:
        is_ending = any(cells) and is_grammar(cell)
        if (mark := MARK.match(cell)) and not is_ending:
            cell, marked = cell[mark.end() :], marked or not any(cells)
        elif counted and not cells and (counter := _COUNTER.match(cell)):
            cell, marked = counter[3], True
        cells.append(_unwrapped(cell))
    return row._replace(cells=tuple(cells), marked=marked)


def _unwrapped(text: str) -> str:
    if "**" in text:
        text = re.sub(r"\*\*([^*]+)\*\*", r"\1", text)
    for wrapper in () if text[:1].isalnum() else _WRAPPERS:
        opening, closing = tuple(wrapper) if len(set(wrapper)) == 2 else (wrapper, wrapper)
        inside = text.removeprefix(opening).removesuffix(closing)
        is_whole = closing not in inside or closing in "'’"
        if inside and is_whole and text == opening + inside + closing:
            return inside.strip()
    return text


def _are_counted(rows: list[Row]) -> bool:
    """Whether the lines count 1, 2, 3 or a, b, c, each with another entry, and never go back.

    A line without a number must be a title or a heading, and only there may the count restart.
    """
    counts: list[tuple[int, str]] = []
    restarts = True
    for at, row in enumerate(rows):
        restarts = restarts or row.after_gap
        if counter := _COUNTER.match(row.cells[0]):
            label = (counter[1] or counter[2]).lower()
            last = counts[-1][0] if counts else 0
            is_roman = label in _ROMAN and (len(label) > 1 or ord(label) - 97 != last)
            number = _ROMAN.index(label) + 1 if is_roman else ord(label[0]) - 96
            number = int(label) if label.isdecimal() else number
            if not (last < number <= last + 2 or (restarts and number <= 1)):
                return False
            counts.append((number, counter[3]))
            restarts = False
        elif row.after_gap or row.text.endswith(":") or (not counts and at < 3):
            restarts = True
        elif len(rows) - len(counts) > 2 or len(counts) < 3:
            return False
    differ = all(one[1] != other[1] for one, other in pairwise(counts))
    return len(counts) * 2 > len(rows) > 1 and counts[0][0] <= 1 and differ
