"""Rows to a table: titles, the header, headings and footers are set aside.

Wording alone drops no line that could be a word. It takes the line's place, shape or capitals.
"""

from __future__ import annotations

import re
from typing import Literal

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.files.wordlist.table import Ambiguous, Row, Table, has_letters, word_count

Role = Literal["word", "term", "name", "kind", "clue", "number", "theme", "remark", "language"]
WORD_ROLES: tuple[Role, ...] = ("word", "term", "name")
"""Headings of a column of words, from the surest to those that are often words themselves."""

_HEADINGS: dict[Role, str] = {
    "word": (
        "(?:(?:spelling|key|target|sight|vocab|vocabulary|hidden|search|head) ?)?words?"
        "(?: ?list| bank)?|words to find|vocab|vocabulary|mots?|wort|wörter|palabras?|palavras?"
        "|parol[ae]|woord|woorden|slov[oa]|słow[oa]|szó|szavak|kelime|kelimeler|слов[оа]|λέξη"
        "|λέξεις|كلمة|الكلمة|מילה|单词|単語|단어"
    ),
    "term": "terms?|answers?|begriffe?|front|lemma",
    "name": "names?|items?|entry|entries|solutions?|text|spellings?|ord|sana|nom|nombre|název",
    "kind": (
        "(animal|fruit|vegetable|food|colou?r|planet|sport|job|thing|element|state|place)s?"
        "|countr(y|ies)|cit(y|ies)"
    ),
    "clue": (
        "clues?|hints?|definitions?|meanings?|descriptions?|questions?|translations?|indices?|back"
        "|facts?|about( it)?|explanation|examples?|sentences?|what it (is|means)"
        "|définitions?|hinweise?|bedeutung|beschreibung|frage|pistas?|definición|dicas?|indizio"
        "|definizione|omschrijving|aanwijzing|nápověda|definice|podpowiedź|definicja|ipucu"
        "|подсказка|определение|ορισμός"
    ),
    "number": "#|№|no|nr|n°|nº|num|number|id|index|rank|count|frequency",
    "remark": "notes?|remarks?|comments?|tags?|level|type|pos|part of speech|gender|pronunciation",
    "theme": "themes?|topics?|category|puzzle|title|list|thème|thema|tema|téma|тема",
    "language": (
        "english|french|spanish|german|italian|portuguese|dutch|czech|polish|russian|arabic|latin"
        "|chinese|japanese|korean|deutsch|englisch|français|anglais|español|inglés|en|de|fr|es"
    ),
}
_ROLES = {role: re.compile(names) for role, names in _HEADINGS.items()}
_TITLE = re.compile(
    r"\b(word ?(list|search|bank)|(spelling|vocabulary|vocab) (list|words|test)|list of"
    r"|(week|unit|lesson|chapter|grade|year|class|list|term) #?\d+)\b|^(?-i:[A-Z]).* words$|___",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(grand )?(total|count|sum)( words)?\W+\d[\d\W]*(words)?"
    r"|\(?\d+ (words|rows)\)?|page \d+( of \d+)?",
    re.IGNORECASE,
)
_TOP_ROWS = 10
_SAMPLE_ROWS = 200


def plain_name(heading: str) -> str:
    """A heading without its number and asides: "Word 2", "Clue (optional)"."""
    return " ".join(re.sub(r"\([^()]*\)|[\d:：.*_]", " ", heading[:60]).lower().split())


def role(heading: str) -> Role | None:
    """What a column holds, going by its heading."""
    name = plain_name(heading)
    return next((role for role, names in _ROLES.items() if names.fullmatch(name)), None)


def same_name(one: str, other: str) -> bool:
    return one.casefold().rstrip(":").split() == other.casefold().rstrip(":").split()


def is_like_a_header(row: Row) -> bool:
    """Whether several cells all read like headings, as "English, Spanish" do."""
    return len(row.filled) > 1 and all(map(role, row.filled[:50]))


def take_header(table: Table, at: int) -> None:
    """Make row `at` the header. What stands above it is the title."""
    header = table.header = table.rows[at]
    reasons = {row.line: "a title" for row in table.rows[:at]}
    if len(header.filled) > 1:
        reasons |= {row.line: "the header again" for row in table.rows if row.cells == header.cells}
    _drop(table, reasons | {header.line: "the header"})


def set_aside_headings(table: Table, names: list[str], header: int | None) -> None:
    """Leave only the rows of entries. `names` are headings that the user asked for."""
    if table.header or not table.rows:
        return
    if header is None:
        _find_header(table, names)
    elif header is not False:
        take_header(table, _stated_header(table, header))
    rows = table.rows
    reasons = {row.line: "a heading" for at, row in enumerate(rows[:-1]) if _is_label(rows, at)}
    if len(rows) > 2 and not table.typed:
        reasons |= _outside_the_list(rows) | _footers(table)
    if header is False:
        reasons.pop(rows[0].line, None)
    _drop(table, reasons)


def _drop(table: Table, reasons: dict[int, str]) -> None:
    for row in table.rows if reasons else ():
        if row.line in reasons:
            table.skip(row, reasons[row.line])
    table.rows = [row for row in table.rows if row.line not in reasons]


def _stated_header(table: Table, header: int) -> int:
    """True is the first row that is as wide as the table; a number is a line of the file."""
    rows = table.rows[:_SAMPLE_ROWS]
    if header is True:
        return next(at for at, row in enumerate(rows) if len(row.filled) >= min(_width(rows), 2))
    line = whole_number("header (unless True or False)", header, 1)
    for at in (at for at, row in enumerate(table.rows) if row.line == line):
        return at
    raise PuzzleError(f"{table.unit} {line} holds nothing, so it cannot be the header.")


def _find_header(table: Table, names: list[str]) -> None:
    rows = table.rows[:_SAMPLE_ROWS]
    titles, at_top = 0, not table.typed
    for at, row in enumerate(rows[:_TOP_ROWS]):
        below = rows[at + 1 :]
        is_named = any(same_name(name, cell) for name in names for cell in row.filled)
        if (
            is_named
            or _names_columns(table, row, at_top)
            or (at_top and _is_header(table, row, below))
        ):
            return take_header(table, at)
        is_count = row.text == str(len(table.rows) - 1) and has_letters(rows[-1].text)
        is_title = at_top and (is_count or _is_title(row, below))
        titles += is_title and titles == at
        at_top = at_top and (is_title or len(row.filled) == 1 < _width(below))
    _drop(table, {row.line: "a title (header=False keeps it)" for row in rows[:titles]})
    if not table.typed and len(rows) > titles + 2:
        _doubt(table, rows[titles], rows[titles + 1 :])
    return None


def _names_columns(table: Table, row: Row, at_top: bool) -> bool:
    """Whether a row reads like "Word, Clue", and stands over columns."""
    roles = [role(cell) for cell in row.filled]
    if not ("clue" in roles and set(roles) & {*WORD_ROLES}) or row.marked:
        return False
    if len(table.rows) == 1 and not table.typed:
        return None not in roles
    if table.typed or table.layout == "run":
        return table.delimiter in ("\t", "|") and row is table.rows[0] and len(table.rows) > 1
    is_table = table.layout != "loose" or len(roles) <= 3
    return is_table and (at_top or (table.layout == "sheet" and row.text != row.text.lower()))


def _is_header(table: Table, row: Row, below: list[Row]) -> bool:
    width, is_sheet = _width(below), table.layout == "sheet"
    is_narrow = len(row.filled) < width - 1 or (len(row.filled) == 1 < width and row.cells[0])
    if row.marked or not below or is_narrow or table.layout == "run":
        return False
    if any((word_count(cell) > 3 and not role(cell)) or "___" in cell for cell in row.filled):
        return False
    roles = {role(cell) for cell in row.filled}
    has_own_capitals = _has_own_capitals(row, below)
    if len(row.filled) == 1:
        evidence = is_sheet + has_own_capitals + (word_count(row.text) > 1)
        return evidence >= (1 if "word" in roles else 2 if roles & {*WORD_ROLES, "kind"} else 9)
    if not (table.layout != "loose" or all(len(r.filled) <= len(row.cells) + 1 for r in below)):
        return False
    if roles & {"word", "term", "clue"} and (has_own_capitals or None not in roles):
        return True
    if is_sheet and ("word" in roles or (roles - {None, "language"} and has_own_capitals)):
        return True
    is_label = _labels_sentences(row, below) and (roles != {None} or _is_capitalised(row))
    return is_label or _labels_numbers(row, below) or (row.styled and not below[0].styled)


def _is_capitalised(row: Row) -> bool:
    return not any(cell[0].islower() for cell in row.filled)


def _has_own_capitals(row: Row, below: list[Row]) -> bool:
    """Whether a cell is in a case that no other in its column has."""
    for column, cell in enumerate(row.cells[:50]):
        cases = {_case(other.cell(column)) for other in below if other.cell(column)}
        if cell and cases and _case(cell) not in cases and (cell[0].isupper() or cases == {"AA"}):
            return True
    return False


def _case(text: str) -> str:
    """ "T-shirt" and "eBay" count as lower case, as they would in a list that is."""
    return "AA" if text.isupper() else "Aa" if text[:1].isupper() and text[1:2].islower() else "aa"


def _labels_sentences(row: Row, below: list[Row]) -> bool:
    for column, label in enumerate(row.cells[:50]):
        lengths = [word_count(other.cell(column)) for other in below if other.cell(column)]
        if word_count(label) == 1 and len(lengths) > 1 and min(lengths) > 2:
            return True
    return False


def _labels_numbers(row: Row, below: list[Row]) -> bool:
    for column, label in enumerate(row.cells[:50]):
        under = [other.cell(column) for other in below if other.cell(column)]
        is_name = has_letters(label) or label == "#"
        if is_name and len(under) * 2 > len(below) and not any(map(has_letters, under)):
            return True
    return False


def _width(rows: list[Row]) -> int:
    return sorted(len(row.filled) for row in rows)[len(rows) // 2] if rows else 0


def _is_title(row: Row, below: list[Row]) -> bool:
    width, text = _width(below), " ".join(row.filled)
    if row.marked or not below or 1 < len(row.filled) == width:
        return False
    if _TITLE.search(text) and not _TITLE.search(below[-1].text):
        return True
    is_apart = below[0].after_gap and not any(other.after_gap for other in below[1:])
    if len(row.filled) > 1:
        return is_apart and width == 1 and len(below) > 2 and text[0].isupper()
    if text.endswith((":", "：")) or (row.styled and not any(other.styled for other in below[1:])):
        return True
    if width > 2 and text[0].isupper():
        return is_apart or word_count(text) > 2 or below[0].filled[0].islower()
    return is_apart and len(below) > 2 and not text.islower()


def _doubt(table: Table, row: Row, below: list[Row]) -> None:
    """Stop at a first row that is as likely a header as not, and name one that only stands out."""
    if row.marked or below[0].marked or table.layout == "run" or _openings([row, *below]):
        return
    first, is_alone = row.filled[0], len(row.filled) == 1 == _width(below)
    kind = role(first.split()[-1]) if is_alone else None
    is_long = word_count(first) >= 3 + max(word_count(other.filled[0]) for other in below)
    is_known = is_alone and role(first) in (*WORD_ROLES, "kind")
    if (
        (is_known and (kind == "word" or table.layout == "sheet"))
        or (is_alone and is_long)
        or (len(row.filled) > 1 and table.layout == "sheet" and _labels_sentences(row, below))
    ):
        raise Ambiguous(
            f"{table.unit} {row.line}, {quoted(row.text)}, may be a heading or the first entry. "
            "Pass header=True to skip it, or header=False to keep it.",
            header=row.line,
        )
    is_apart = below[0].after_gap and not any(other.after_gap for other in below[1:])
    is_odd = not has_letters(first) and all(has_letters(other.filled[0]) for other in below)
    is_heading = kind == "term" or (kind == "kind" and first[0].isupper() and first[-1] == "s")
    has_capitals = _has_own_capitals(row._replace(cells=row.cells[:1]), below)
    if is_apart or is_odd or is_heading or has_capitals or is_like_a_header(row):
        advice = "If it is a heading, pass header=True."
        table.note(row.line, f"kept {quoted(first)} as a word. {advice}")


def _is_label(rows: list[Row], at: int) -> bool:
    """Whether a row opens a section, as "Birds:" does."""
    row, ends = rows[at], (":", "：")
    is_one_of_many = at > 0 and rows[at + 1].text.endswith(ends)
    return row.text.endswith(ends) and len(row.filled) == 1 and not (row.marked or is_one_of_many)


def _outside_the_list(rows: list[Row]) -> dict[int, str]:
    """Where entries have bullets, bars or numbers, a paragraph above a run of them has none."""
    reasons = {row.line: "a heading" for row in _openings(rows)}
    numbers, words = rows[::2], rows[1::2]
    if all(row.text.rstrip(".)") == str(n) for n, row in enumerate(numbers, 1)):
        reasons |= {r.line: "a word's number" for r in numbers if has_letters(words[0].text)}
    if sum(row.marked or row.text[0] == "|" for row in rows) * 2 < len(rows):
        return reasons
    plain: list[Row] = []
    for at, row in enumerate(rows):
        if row.marked or row.text[0] == "|":
            if len(plain) <= 3 or max(word_count(other.text) for other in plain) > 3:
                kind = "a title (header=False keeps it)" if len(plain) == at else "a heading"
                reasons |= {other.line: kind for other in plain}
            plain = []
        elif plain or row.after_gap or at == 0:
            plain.append(row)
    return reasons | {row.line: "a remark" for row in plain if word_count(row.text) > 3}


def _openings(rows: list[Row]) -> list[Row]:
    """The first lines of the blocks, where they alone have capitals: Birds, emu, owl."""
    openings = [rows[0], *(row for row in rows[1:] if row.after_gap)]
    are_capitalised = all(len(row.filled) == 1 and row.text[0].isupper() for row in openings)
    others = (row.text.islower() for row in rows[1:] if not row.after_gap)
    return (
        openings if 1 < len(openings) <= len(rows) / 3 and are_capitalised and all(others) else []
    )


def _footers(table: Table) -> dict[int, str]:
    """A total unlike the other rows, or a sentence set apart: "Test on Friday!"."""
    *above, last = table.rows[-_SAMPLE_ROWS:]
    reasons = {
        row.line: "a footer"
        for row in (above[-1], last)
        if _FOOTER.fullmatch(" ".join(row.filled)[:60])
        and not (row.text.islower() and re.search(r"\d$", above[0].text))
        and not _FOOTER.fullmatch(above[0].text[:60])
    }
    if last.after_gap and len(last.filled) == 1 and not last.marked and table.layout != "run":
        text = last.filled[0]
        longest = max(word_count(row.cell(last.cells.index(text))) for row in above)
        least = 3 if text.endswith((".", "!", "?")) else 4 if _width(above) > 1 else None
        if least and word_count(text) >= max(least, longest + 1):
            reasons[last.line] = "a remark"
    return reasons
