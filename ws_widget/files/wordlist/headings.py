"""What stands above, between and below the words: a title, a header, headings and totals."""

from __future__ import annotations

import re
from statistics import median
from typing import Literal

from ws_widget.core.errors import quoted
from ws_widget.files.wordlist.table import Row, Table, has_letters, word_count

Role = Literal["word", "name", "clue", "number", "theme", "remark"]

_HEADINGS: dict[Role, str] = {
    "word": (
        "(?:(?:spelling|key|target|sight|vocab|vocabulary|hidden|search) ?)?words?(?: ?list| bank)?"
        "|words to find|terms?|answers?|vocab|vocabulary|mots?|wort|wörter|begriffe?|palabras?"
        "|palavras?|parol[ae]|woord|woorden|slov[oa]|słow[oa]|szó|szavak|kelime|kelimeler"
        "|слов[оа]|λέξη|λέξεις"
    ),
    "name": "names?|items?|entry|entries|solutions?|text|spellings?|ord|sana|nom|nombre|název",
    "clue": (
        "clues?|hints?|definitions?|meanings?|descriptions?|questions?|translations?|indices?"
        "|facts?|about( it)?|explanation|examples?|sentences?|what it (is|means)"
        "|définitions?|hinweise?|bedeutung|beschreibung|frage|pistas?|definición|dicas?|indizio"
        "|definizione|omschrijving|aanwijzing|nápověda|definice|podpowiedź|definicja|ipucu"
        "|подсказка|определение|ορισμός"
    ),
    "number": "#|№|no|nr|n°|nº|num|number|id|index",
    "remark": "notes?|remarks?|comments?",
    "theme": "themes?|topics?|category|puzzle|title|list|thème|thema|tema|téma|тема",
}
_ROLES = {role: re.compile(names) for role, names in _HEADINGS.items()}
_TITLE_WORDS = re.compile(
    r"\b(word ?(list|search|bank)|(spelling|vocabulary|vocab) (list|words|test)|list of"
    r"|(week|unit|lesson|chapter|grade|year|class|list|term) #?\d+)\b|\w words$|___",
    re.IGNORECASE,
)
# These name a column more often than they are the first word in it.
_CATEGORY = re.compile(
    "(animal|fruit|vegetable|food|colou?r|planet|sport|job|verb|noun|adjective|thing|element"
    "|capital|state|place|student|pupil)s?|countr(y|ies)|cit(y|ies)|english|french|spanish|german",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"(grand )?(total|count|sum)( words)?\W+\d[\d\W]*(words)?"
    r"|\(?\d+ (words|rows)\)?|page \d+( of \d+)?",
    re.IGNORECASE,
)
_TOP_ROWS = 10
_SAMPLE_ROWS = 200


def role(heading: str) -> Role | None:
    """What a column holds, going by its heading: "Word 2", "Clue (optional)"."""
    name = re.sub(r"\([^()]*\)|[\d:.*_]", " ", heading[:60]).lower()
    name = " ".join(name.split())
    return next((role for role, names in _ROLES.items() if names.fullmatch(name)), None)


def same_name(one: str, other: str) -> bool:
    return one.casefold().rstrip(":").split() == other.casefold().rstrip(":").split()


def has_word_heading(table: Table) -> bool:
    at = _header_row(table)
    return at is not None and "word" in map(role, table.rows[at].filled)


def take_header(table: Table, at: int, reason: str = "the header") -> None:
    """Make row `at` the header. What stands above it is the title."""
    for row in table.rows[:at]:
        table.skip(row, "a title")
    header = table.header = table.rows[at]
    table.skip(header, reason)
    table.rows = table.rows[at + 1 :]
    if len(header.filled) > 1:
        _drop(table, {r.line: "the header again" for r in table.rows if r.filled == header.filled})


def set_aside_headings(table: Table, names: list[str], may_guess: bool) -> None:
    """Leave only the rows of words. `names` are headings that the user asked for."""
    at = _named_row(table, names)
    if at is None:
        at = _header_row(table)
    if at is not None:
        take_header(table, at)
    elif may_guess and not table.typed and (at := _label_row(table)) is not None:
        take_header(table, at, "likely a header (column= with a letter keeps it)")
    elif not table.typed:
        _drop_titles(table)
    rows = table.rows
    reasons = {row.line: "a heading" for at, row in enumerate(rows) if _is_heading(rows, at)}
    if len(rows) > 2 and not table.typed:
        reasons |= {row.line: "a heading" for row in _capitalised_openings(rows)}
        reasons |= {row.line: "a footer" for row in rows[-2:] if _is_footer(row, rows[0])}
        reasons |= {row.line: "a word's number" for row in _numbers_between(rows)}
        if _is_remark(table):
            reasons[rows[-1].line] = "a remark"
    _drop(table, reasons)


def _drop(table: Table, reasons: dict[int, str]) -> None:
    for row in table.rows:
        if row.line in reasons:
            table.skip(row, reasons[row.line])
    table.rows = [row for row in table.rows if row.line not in reasons]


def _named_row(table: Table, names: list[str]) -> int | None:
    for at, row in enumerate(table.rows[:_TOP_ROWS]):
        if any(same_name(name, cell) for name in names for cell in row.filled):
            return at
    return None


def _header_row(table: Table) -> int | None:
    rows = table.rows[:_SAMPLE_ROWS]
    if table.layout == "run" or (table.typed and table.delimiter not in ("\t", "|")):
        return None
    if len(rows) == 1 and not table.typed:
        roles = set(map(role, rows[0].filled))
        return 0 if "word" in roles and None not in roles else None
    at_top = True
    for at, row in enumerate(rows[: min(_TOP_ROWS, len(rows) - 1)]):
        roles = set(map(role, row.filled))
        if roles & {"word", "name"} and "clue" in roles and (at_top or len(roles - {None}) > 1):
            return at
        if at_top and not table.typed and _is_header(table, row, rows[at + 1 :]):
            return at
        is_narrow = len(row.filled) == 1 < _width(rows[at + 1 :])
        at_top = at_top and (is_narrow or _is_title(row, rows[at + 1 :]))
    return None


def _label_row(table: Table) -> int | None:
    """A header in words of the user's own: "Animal", or a short label over sentences."""
    rows = table.rows[:_SAMPLE_ROWS]
    width = _width(rows)
    at = next((at for at, row in enumerate(rows[:4]) if len(row.filled) >= width), len(rows))
    if len(below := rows[at + 1 :]) < 2 or rows[at].marked or table.layout == "run":
        return None
    if table.layout == "sheet" and _CATEGORY.fullmatch(rows[at].filled[0]):
        return at if rows[at].filled[0][0].isupper() or width > 1 else None
    for column, label in enumerate(rows[at].cells[:50]):
        lengths = [word_count(row.cell(column)) for row in below if row.cell(column)]
        if width > 1 and word_count(label) == 1 and len(lengths) > 1 and min(lengths) > 2:
            return at if table.layout == "sheet" else None
    return None


def _is_header(table: Table, row: Row, below: list[Row]) -> bool:
    width = _width(below)
    if row.marked or len(row.filled) < min(width - 1, 2) or len(row.filled) == 1 < width - 1:
        return False
    roles = set(map(role, row.filled))
    if len(row.filled) == 1:
        aligned = any(other.cell(row.cells.index(row.filled[0])) for other in below)
        is_known = roles == {"word"} or (roles == {"name"} and table.layout == "sheet")
        return is_known and aligned and (width == 1 or not row.cells[0])
    is_table = table.layout != "loose" or all(len(r.cells) == len(row.cells) for r in below)
    if is_table and (roles & {"word", "clue"} or (table.layout == "sheet" and "name" in roles)):
        return len(row.filled) >= width - 1
    if len(row.filled) < width:
        return False
    return (row.styled and not below[0].styled) or _heads_numbers(row, below)


def _heads_numbers(row: Row, below: list[Row]) -> bool:
    """Whether `row` has a name over a column of numbers."""
    for column, cell in enumerate(row.cells[:50]):
        under = [other.cell(column) for other in below if other.cell(column)]
        is_name = has_letters(cell) or cell == "#"
        if is_name and len(under) * 2 > len(below) and not any(map(has_letters, under)):
            return True
    return False


def _width(rows: list[Row]) -> float:
    return median(len(row.filled) for row in rows) if rows else 0


def _drop_titles(table: Table) -> None:
    rows = table.rows[:_SAMPLE_ROWS]
    titles = _title_block(rows)
    while titles < min(_TOP_ROWS, len(rows) - 1) and _is_title(rows[titles], rows[titles + 1 :]):
        titles += 1
    way_out = ' (column="all" keeps it)' if _width(rows) == 1 else ""
    _drop(table, {row.line: f"a title{way_out}" for row in rows[:titles]})
    if not titles and len(rows) > 2 and _stands_out(rows[0], rows[1:]):
        name = rows[0].filled[0]
        table.note(
            rows[0].line,
            f"kept {quoted(name)} as a word. If it is a heading, pass column={quoted(name)}.",
        )


def _title_block(rows: list[Row]) -> int:
    """How many rows stand before the bullets or the numbering begin."""
    first = next((at for at, row in enumerate(rows) if row.marked), 0)
    marked = sum(row.marked for row in rows)
    return first if first <= 3 and marked > 1 and marked * 3 >= 2 * (len(rows) - first) else 0


def _is_title(row: Row, below: list[Row]) -> bool:
    if row.marked or not below:
        return False
    width, text = _width(below), " ".join(row.filled)
    if len(row.filled) > 1 and len(row.filled) == width:
        return False
    if _TITLE_WORDS.search(text) and not _TITLE_WORDS.search(below[-1].text):
        return True
    is_apart = below[0].after_gap and not any(other.after_gap for other in below[1:])
    if len(row.filled) > 1:
        return is_apart and width == 1 and len(below) > 2 and text[0].isupper()
    if text.endswith(":") or (row.styled and not any(other.styled for other in below[1:])):
        return True
    if len(below) > 2 and word_count(text) >= 3 + max(word_count(r.filled[0]) for r in below[2:]):
        return True
    if width > 2 and text[0].isupper():
        return is_apart or word_count(text) > 2 or below[0].filled[0].islower()
    return is_apart and len(below) > 2 and not text.islower()


def _stands_out(row: Row, below: list[Row]) -> bool:
    """Whether `row` differs from all the rest in a way that a heading might."""
    if row.marked or _capitalised_openings([row, *below]):
        return False
    if len(row.filled) == 1 and below[0].after_gap and not any(r.after_gap for r in below[1:]):
        return True
    first, others = row.filled[0], [other.filled[0] for other in below]
    noun = first.split()[-1] if first.endswith(("s", "S")) else first
    if len(row.filled) == 1 and _CATEGORY.fullmatch(noun) and not first.islower():
        return True
    if len(row.filled) > 1 and word_count(row.filled[-1]) < 3:
        return len(below) > 2 and all(word_count(other.filled[-1]) > 3 for other in below)
    if not has_letters(first):
        return all(map(has_letters, others))
    if first.isupper():
        return len(first) > 3 and not any(other.isupper() for other in others)
    return first[0].isupper() and all(other.islower() for other in others)


def _capitalised_openings(rows: list[Row]) -> list[Row]:
    """The first lines of the blocks, where they alone have capitals: Birds, emu, owl."""
    openings = [rows[0], *(row for row in rows[1:] if row.after_gap)]
    if not 1 < len(openings) <= len(rows) / 3:
        return []
    are_capitalised = all(len(row.filled) == 1 and row.text[0].isupper() for row in openings)
    others = (row for row in rows[1:] if not row.after_gap)
    return openings if are_capitalised and all(row.text.islower() for row in others) else []


def _is_heading(rows: list[Row], at: int) -> bool:
    """Whether a row opens a section: "Birds:", or a plain line between two bulleted blocks."""
    row = rows[at]
    if row.marked or at + 1 == len(rows) or not (row.after_gap or row.text.endswith(":")):
        return False
    if row.text.endswith(":"):
        return len(row.filled) == 1 and not (rows[at + 1].text.endswith(":") and at)
    return len(row.filled) == 1 and at > 0 and rows[at - 1].marked and rows[at + 1].marked


def _numbers_between(rows: list[Row]) -> list[Row]:
    """Every other row, where they count 1, 2, 3, as in a table pasted a cell to a line."""
    numbers, words = rows[::2], rows[1::2]
    counts = all(row.text.rstrip(".)") == str(n) for n, row in enumerate(numbers, 1))
    return numbers if counts and all(has_letters(row.text) for row in words) else []


def _is_remark(table: Table) -> bool:
    """Whether the last row is a sentence set apart below the words: "Test on Friday!"."""
    *above, last = table.rows[-_SAMPLE_ROWS:]
    if last.marked or not last.after_gap or len(last.filled) > 1 or table.layout == "run":
        return False
    text = last.filled[0]
    longest = max(word_count(row.cell(last.cells.index(text))) for row in above)
    is_sentence = text.endswith((".", "!", "?"))
    lacks_columns = table.layout == "sheet" and _width(above) > 1
    least = 3 if is_sentence else 4
    return (is_sentence or lacks_columns) and word_count(text) >= max(least, longest + 1)


def _is_footer(row: Row, first: Row) -> bool:
    text = " ".join(row.filled)
    is_like_the_rest = row.text.islower() and len(row.filled) == len(first.filled) > 1
    return len(text) < 60 and _FOOTER.fullmatch(text) is not None and not is_like_the_rest
