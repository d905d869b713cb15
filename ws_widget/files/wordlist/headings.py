"""Rows to a table: titles, the header, headings and footers are set aside.

Wording alone drops no line that could be a word. It takes the line's place, shape or capitals.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import Literal

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.files.wordlist.marks import PAIR
from ws_widget.files.wordlist.table import Ambiguous, ListRow, Table, has_letters, word_count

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
_COLONS = (":", "：")
_TITLE_NOTE = "a title (header=False keeps it)"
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


def is_like_a_header(row: ListRow) -> bool:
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
    if len(table.rows) > 2 and not table.typed:
        _drop(table, _remarks(table))
    reasons = {} if table.typed or header is False else _numbered_sections(table.rows)
    if header is None:
        _find_header(table, names)
    elif header is not False:
        take_header(table, _stated_header(table, header))
    rows = table.rows
    for at, (row, below) in enumerate(pairwise(rows)):
        is_label = row.text.endswith(_COLONS) and len(row.filled) == 1 and not row.marked
        if is_label and not (at and below.text.endswith(_COLONS)):
            reasons[row.line] = "a heading"
    if len(rows) > 2 and not table.typed:
        reasons |= _outside_the_list(rows)
    if header is False:
        reasons.pop(rows[0].line, None)
    _drop(table, reasons)


def _drop(table: Table, reasons: dict[int, str]) -> None:
    for row in (row for row in table.rows if row.line in reasons):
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
        if is_named or _is_word_and_clue(table, row) or (at_top and _is_header(table, row, below)):
            return take_header(table, at)
        is_count = row.text == str(len(table.rows) - 1) and has_letters(rows[-1].text)
        is_title = at_top and (is_count or _is_title(row, below))
        titles += is_title and titles == at
        at_top = at_top and (is_title or len(row.filled) == 1 < _width(below))
    _drop(table, {row.line: _TITLE_NOTE for row in rows[:titles]})
    if not table.typed and len(rows) > titles + 2:
        _doubt(table, rows[titles], rows[titles + 1 :])
    return None


def _is_word_and_clue(table: Table, row: ListRow) -> bool:
    """Such a header counts wherever a sheet has it, and in cells pasted into a box."""
    roles = [role(cell) for cell in row.filled]
    if row.marked or "clue" not in roles or set(roles).isdisjoint(WORD_ROLES):
        return False
    if table.typed:
        return table.form == "sheet" and row is table.rows[0]
    is_alone = len(table.rows) == 1
    return None not in roles if is_alone else table.form == "sheet" and not row.text.islower()


def _is_header(table: Table, row: ListRow, below: list[ListRow]) -> bool:
    """A short row that labels sentences or numbers, or a known heading with signs to back it."""
    cells, width = row.filled, _width(below)
    is_narrow = len(cells) < width - 1 or (len(cells) == 1 < width and row.cells[0])
    is_run = table.form == "loose" and any(len(r.filled) > len(row.cells) + 1 for r in below)
    if row.marked or not below or is_narrow or table.form == "run" or (is_run and cells[1:]):
        return False
    if any((word_count(cell) > 3 and not role(cell)) or "___" in cell for cell in cells):
        return False
    roles, signs = [role(cell) for cell in cells], _contrasts(row, below)
    known = set(roles) - {None, "language"} if cells[1:] else {*roles} & {*WORD_ROLES, "kind"}
    is_worded = bool(known & {"word", "term", "clue"}) and roles.count(None) * 2 < len(roles)
    points = bool(known) + ("word" in known) + (table.form == "sheet") + ("capitals" in signs)
    points += 2 * is_worded if cells[1:] else word_count(row.text) > 1
    if not known and any(cell[0].islower() for cell in cells):
        signs.discard("sentences")
    return bool((known and points > 2) or (row.cells[1:] and signs - {"capitals"}))


def _contrasts(row: ListRow, below: list[ListRow]) -> set[str]:
    """The ways in which a row's form differs from that of the rows under it."""
    found = {"bold"} if row.styled and not any(other.styled for other in below[1:]) else set()
    for column, label in enumerate(row.cells[:50]):
        under = [other.cell(column) for other in below if other.cell(column)]
        cases = set(map(_case, under))
        if (
            label
            and cases
            and _case(label) not in cases
            and (label[0].isupper() or cases == {"AA"})
        ):
            found.add("capitals")
        if word_count(label) == 1 and len(under) > 1 and min(map(word_count, under)) > 2:
            found.add("sentences")
        # pandas and R leave the heading of their row numbers empty.
        is_name = has_letters(label) or label == "#" or (not label and under[:1] in (["0"], ["1"]))
        if is_name and len(under) * 2 > len(below) and not any(map(has_letters, under)):
            found.add("numbers")
    return found


def _case(text: str) -> str:
    """ "T-shirt" and "eBay" count as lower case, as they would in a list that is."""
    return "AA" if text.isupper() else "Aa" if text[:1].isupper() and text[1:2].islower() else "aa"


def _width(rows: list[ListRow]) -> int:
    return sorted(len(row.filled) for row in rows)[len(rows) // 2] if rows else 0


def _is_apart(below: list[ListRow]) -> bool:
    return below[0].after_gap and not any(other.after_gap for other in below[1:])


def _excess(row: ListRow, others: list[ListRow]) -> int:
    """By how many words a row's first cell is longer than any of the others'."""
    return word_count(row.filled[0]) - max(word_count(other.filled[0]) for other in others)


def _is_title(row: ListRow, below: list[ListRow]) -> bool:
    width, text = _width(below), " ".join(row.filled)
    if row.marked or not below or 1 < len(row.filled) == width:
        return False
    signs, is_apart = _contrasts(row, below), _is_apart(below)
    if _TITLE.search(text) and not _TITLE.search(last := below[-1].text):
        has_extras = re.search(r"[\d_]", text) and not re.search(r"\d", last)
        if signs or has_extras or below[0].after_gap or width > 1 or _excess(row, below) > 1:
            return True
    if len(row.filled) > 1:
        return is_apart and width == 1 and len(below) > 2 and text[0].isupper()
    if width > 2 and text[0].isupper() and (word_count(text) > 2 or "capitals" in signs):
        return True
    is_apart = is_apart and (len(below) > 2 or width > 2) and not text.islower()
    return is_apart or text.endswith(_COLONS) or "bold" in signs


def _doubt(table: Table, row: ListRow, below: list[ListRow]) -> None:
    """Stop at a first row that is as likely a header as not, and name one that only stands out."""
    if row.marked or below[0].marked or table.form == "run" or _openings([row, *below]):
        return
    first, is_sheet, signs = row.filled[0], table.form == "sheet", _contrasts(row, below)
    kind = role(first.split()[-1]) if (is_alone := len(row.filled) == 1 == _width(below)) else None
    doubtful = WORD_ROLES if first.islower() else (*WORD_ROLES, "kind")
    is_known = role(first) in (doubtful if is_sheet else ("word",))
    is_titled = _TITLE.search(first) and not _TITLE.search(below[-1].text)
    is_long = _excess(row, below) > 2 and not PAIR.search(first)
    if (is_known or is_titled or is_long) if is_alone else (is_sheet and "sentences" in signs):
        raise Ambiguous(
            f"{table.unit} {row.line}, {quoted(row.text)}, may be a heading or the first entry. "
            "Pass header=True to skip it, or header=False to keep it.",
            header=row.line,
        )
    is_odd = not has_letters(first) and all(has_letters(other.filled[0]) for other in below)
    is_heading = kind == "term" or (kind == "kind" and first[0].isupper() and first[-1] == "s")
    has_capitals = "capitals" in _contrasts(row._replace(cells=row.cells[:1]), below)
    if _is_apart(below) or is_odd or is_heading or has_capitals or is_like_a_header(row):
        advice = "If it is a heading, pass header=True."
        table.note(row.line, f"kept {quoted(first)} as a word. {advice}")


def _numbered_sections(rows: list[ListRow]) -> dict[int, str]:
    """Lines that repeat the first with another number: "Week 2", or a bare "2" above its word."""
    first = re.sub(r"\d+", "0", rows[0].text[:60])
    if "0" not in first or not (_TITLE.search(first) or rows[0].text.rstrip(".)") == "1"):
        return {}
    lines = {row.line for row in rows if re.sub(r"\d+", "0", row.text[:60]) == first}
    are_few = 1 < len(lines) <= len(rows) / 2 and has_letters(rows[-1].text)
    reason = "a heading" if has_letters(first) else "a word's number"
    return dict.fromkeys(lines, reason) if are_few and rows[1].line not in lines else {}


def _outside_the_list(rows: list[ListRow]) -> dict[int, str]:
    """Where entries have bullets, bars or numbers, a paragraph above a run of them has none."""
    reasons = {row.line: "a heading" for row in _openings(rows)}
    if sum(row.marked or row.text[0] == "|" for row in rows) * 2 < len(rows):
        return reasons
    plain: list[ListRow] = []
    for at, row in enumerate(rows):
        if row.marked or row.text[0] == "|":
            if len(plain) <= 3 or max(word_count(other.text) for other in plain) > 3:
                kind = _TITLE_NOTE if len(plain) == at else "a heading"
                reasons |= {other.line: kind for other in plain}
            plain = []
        elif plain or row.after_gap or at == 0:
            plain.append(row)
    return reasons | {row.line: "a remark" for row in plain if word_count(row.text) > 3}


def _openings(rows: list[ListRow]) -> list[ListRow]:
    """The first lines of the blocks, where they alone have capitals: Birds, emu, owl."""
    openings = [rows[0], *(row for row in rows[1:] if row.after_gap)]
    are_capitalised = all(len(r.filled) == 1 and r.filled[0][0].isupper() for r in openings)
    others = (row.text.islower() for row in rows[1:] if not row.after_gap)
    are_few = 1 < len(openings) <= len(rows) / 3
    return openings if are_few and are_capitalised and all(others) else []


def _remarks(table: Table) -> dict[int, str]:
    """A total unlike the other rows, and sentences set apart that are longer than any entry."""
    rows = table.rows
    is_total = not _FOOTER.fullmatch(rows[0].text[:60])
    reasons = {
        row.line: "a footer"
        for row in rows[-2:]
        if is_total and _FOOTER.fullmatch(" ".join(row.filled)[:60])
        if not (row.text.islower() and rows[0].text[-1].isdigit())
    }
    is_table = _width(rows[-_SAMPLE_ROWS:]) > 1
    apart = {
        row.line: row
        for row, below in zip(rows, [*rows[1:], None], strict=True)
        if row.after_gap and len(row.filled) == 1 and not row.marked and table.form != "run"
        if not below or (below.after_gap and row.text.endswith("."))
        if word_count(row.text) >= (3 if row.filled[0][-1] in ".!?" else 4 if is_table else 999)
    }
    entries = [row for row in rows[-_SAMPLE_ROWS:] if row.line not in apart]
    longer = (r for r in apart.values() if len(entries) > len(apart) and _excess(r, entries) > 0)
    return reasons | {row.line: "a remark" for row in longer}
