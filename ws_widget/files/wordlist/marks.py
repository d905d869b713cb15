"""What people put around a word: markup, bullets, numbers, quotes, grammar and a clue."""

from __future__ import annotations

import html
import re
from itertools import pairwise

from ws_widget.files.wordlist.table import ListRow, word_count

COMMAS = ",，、،､፣"
SEMICOLONS = ";；؛፤"

_BULLET = (
    r"(?:[•‣◦▪▫■□●○◆►▶➢➤→·・☐☑✓✔\uf020-\uf0ff]|[-–—](?!\d)|[*+>](?!\S*\*)|o\t)\s*(?:\[[ xX]?\] )?"
)
_NUMBER = r"[(（\[#]?\d{1,6}(?:\.\)|\.-|[.):\]．）、])(?:\s+|(?=[^\W\d]))|#\d{1,6}\s+|[①-⑳]\s*"
MARK = re.compile(f"(?:{_BULLET}|{_NUMBER})(?=\\S)")
# These may belong to the word (1 Peter, T. rex), so they count only where the lines count.
_COUNTER = re.compile(r"(?:(\d{1,6})(?: ?[-–—])?|\(?([A-Za-z]|[ivxIVX]{2,4})[.)])\s+(\S.*)", re.S)
_ROMAN = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"]

PAIR = re.compile(
    r" (?:--?|–|=|--?>|=>|→|::|\.{4,}) |[—：＝՝፦]|: "
    r"|(?<=\w)[-–] (?!and |or |und )|(?<=[^\W\d])[:=](?=\w)"
)
_BRACKETED = re.compile(r"([^()（）]+)(?: \(|（)([^()（）]+)[)）]")
_WRAPPERS = ("**", "__", "*", "_", "~~", "`", '"', "'", "“”", "‘’", "„“", "„”", "«»", "「」")

_MARKUP = {
    r"<(?:br|hr|/?(?:div|p|li|td))(?: [^<>\n]{0,500})?/?>": " ",
    r"<img [^<>\n]{0,500}>|<rt>[^<>\n]*</rt>|\[sound:[^][\n]*\]|!\[[^][\n]*\]\([^()\n]*\)": "",
    r"<([a-z]\w{0,9})(?: [^<>\n]{0,500})?>(?=.{0,999}</\1>)|</[a-z]\w{0,9}>": "",
    r"\[([^][\n]+)\](?:\([^()\s]*(?:\([^()\s]*\)| \"[^\"\n]*\")?\)|\[\w+\])": r"\1",
    r"\{\{c\d+::([^{}:\n]*)(?:::[^{}\n]*)?\}\}": r"\1",
    r"\[\[([^][\n\"']+)\]\]": r"\1",
}
_SHORT_FORMS = "n[mf]?|[mf](?:pl)?|nt|pl|sg|v[bitr]?|adj|adv|prep|pron|conj|interj|det|phr|masc|fem"
_LONG_FORMS = "noun|verb|adjective|adverb|preposition|pronoun|conjunction|plural"
_LABEL = f"(?:{_SHORT_FORMS}|art|num|{_LONG_FORMS})"
_ENDING = r'(?:[¨"äöü]?[-–][¨"]?(?:e[nrs]?|[nsax]|se|nen|[nlt]e|ve|euse|trice)?|¨(?:er?)?)'
_GRAMMAR = rf"(?:{_LABEL}|{_ENDING})(?:[./,& ]+(?:{_LABEL}|{_ENDING})){{0,3}}\.?"
ARTICLE = "der|die|das|het|de|el|le|la"
_SOUNDS = r"[\[/][^][/]{0,40}[ˈˌːəɪʊʃʒθðŋæɑɒɔɛʌɜ][^][/]{0,40}[\]/]"
_LABELS = rf"(?:(?:{_SHORT_FORMS})\.(?:,? |/)?){{1,4}}(?:[ABC][12])?"
_ENDINGS = rf'(?:, (?:-[ÄÖÜäöü],? ?e?r?|{_ENDING}|[¨"]?[-–][^\W\d]{{1,5}}|[mfn]\.?)){{1,3}}'
# These are slow to compile, and a plain list never needs them.
GRAMMAR_AFTER = rf"(?<=\w\w)(?:{_ENDINGS}|,? {_LABELS})(?=$|[\t;:]|, | [-–=(]|  )"
"""The commas of "der Hund, -e" and "about prep., adv." separate nothing."""
_GRAMMAR_IN_A_WORD = (
    rf" ?[*_]?[(\[{{（](?i:{_GRAMMAR}|{ARTICLE}|e|s|es|a|in|ne|pl\.? [\w ]+)[)\]}}）][*_]?"
    rf"|{GRAMMAR_AFTER}$| {_SOUNDS}| ?\[[^][]*\]$|(?<=\w{{3}})(?: n?[mf]|[/*]-?(?:in|a|e))$"
)
_GRAMMAR_IN_A_CLUE = (
    rf"^(?:\({_GRAMMAR}\)|(?:(?:{_SHORT_FORMS})\.)+) | \((?:{_GRAMMAR}|pl\. [\w ]+)\)$"
    rf"|(?<=[a-zß]{{2}}), {_ENDING}$"
)
DEFINED = (
    rf"(\*\*[^*]+\*\*|[^\s,;]+(?: [^\s,;]+)? "
    rf"(?:\({_GRAMMAR}\)|{_SOUNDS}|(?:n|v[ti]?|adj|adv)\.(?= [a-z]+(?!\w*\.,? ?\w*$)))) (\w.*)"
)
"""A dictionary's line, where bold type, the sounds or the part of speech end the word."""
_WITH_PLURAL = re.compile(r"\b(d(?:er|ie|as) (\w{2,60})), ((?:die )?(\w{2,60}))")


def is_grammar(text: str) -> re.Match[str] | None:
    """Whether `text` is a part of speech, a gender or an ending: "adj.", "m/f", "-en"."""
    return re.fullmatch(_GRAMMAR, text, re.IGNORECASE)


def without_markup(text: str) -> str:
    """`text` without HTML, links, or a flashcard's sounds and gaps, and with plurals bracketed."""
    for markup, kept in _MARKUP.items() if re.search(r"[<\[{]", text) else ():
        text = re.sub(markup, kept, text)
    text = _WITH_PLURAL.sub(_bracketed_plural, text) if ", " in text else text
    return re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]).replace("\n", " "), text)


def _bracketed_plural(match: re.Match[str]) -> str:
    """ "der Mann, Männer" is one noun, where "der Mann, die Frau" are two."""
    noun, plural = (match[at].translate(str.maketrans("ÄÖÜäöü", "AOUaou")) for at in (2, 4))
    stem = re.sub("(?<=...)(um|us|a)$", "", noun)
    is_plural = re.fullmatch(f"(?:{noun}|{stem})(?:e[nr]?|[ns]|se|nen)?", plural)
    return f"{match[1]} (pl. {match[3]})" if is_plural else match[0]


def without_grammar(word: str, clue: str) -> tuple[str, str, list[str]]:
    """The word and its clue, and the marks of grammar and pronunciation that were taken off."""
    # Beside a clue, brackets after the word can only be a gloss.
    pattern = _GRAMMAR_IN_A_WORD + r"|(?: \(|（)[^()（）]*[)）]$" * bool(clue)
    marks = re.findall(pattern, word)
    if mark := clue and (is_grammar(clue) or re.search(_GRAMMAR_IN_A_CLUE, clue)):
        clue, marks = clue[: mark.start()] + clue[mark.end() :], [*marks, mark[0]]
    return re.sub(pattern, "", word).strip() or word, clue, [mark.strip(", ") for mark in marks]


def unmarked(rows: list[ListRow]) -> list[ListRow]:
    """The rows without their bullets, numbering and quotes."""
    counted = _are_counted(rows[:200])
    return [row if row.text.isalpha() else _bare_row(row, counted) for row in rows]


def split_pair(text: str) -> tuple[str, str]:
    """The two sides of "cat - a pet" or "cat (a pet)"; the second is empty for a plain word."""
    if (mark := PAIR.search(text)) and mark.start():
        return _unwrapped(text[: mark.start()].strip()), text[mark.end() :].strip()
    if match := re.fullmatch(DEFINED, text):
        return _unwrapped(match[1]), match[2]
    if (match := _BRACKETED.fullmatch(text)) and without_grammar(text, "")[0] == text:
        return _unwrapped(match[1].strip()), match[2].strip()
    return text, ""


def series(text: str) -> list[str]:
    """The items of "cat, dog, bird"; empty where `text` reads more like a sentence."""
    text = re.sub(GRAMMAR_AFTER, "", text) if ", " in text else text
    items = [item.strip() for item in re.split(f"[{COMMAS}{SEMICOLONS}\n]", text) if item.strip()]
    is_series = len(items) > 2 and max(map(word_count, items)) <= 2
    return items if is_series and not all(map(PAIR.search, items[1:])) else []


def _bare_row(row: ListRow, counted: bool) -> ListRow:
    cells: list[str] = []
    marked = row.marked
    for cell in row.cells:
        is_ending = any(cells) and is_grammar(cell)
        if (mark := MARK.match(cell)) and not is_ending:
            cell, marked = cell[mark.end() :], marked or not any(cells)
        elif counted and not cells and (counter := _COUNTER.match(cell)):
            cell, marked = counter[3], True
        cells.append(_unwrapped(cell.rstrip("_ ") if marked and "___" in cell else cell))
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


def _are_counted(rows: list[ListRow]) -> bool:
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
