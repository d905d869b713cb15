"""Text to rows: one way of cutting is chosen for all the lines, and comments are set aside."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from ws_widget.core.errors import quoted
from ws_widget.files.wordlist.headings import role
from ws_widget.files.wordlist.marks import (
    COMMAS,
    DEFINED,
    GRAMMAR_AFTER,
    MARK,
    PAIR,
    SEMICOLONS,
    is_grammar,
    series,
    split_pair,
    unmarked,
    without_markup,
)
from ws_widget.files.wordlist.table import ListRow, Table, check_extent, word_count

_DELIMITERS = f"\t{SEMICOLONS}|{COMMAS}"
_SAMPLE_LINES = 2000
_LINES_IN_A_CELL = 20

_PROGRAM_LIST = re.compile(r"""\s*(?:\w[\w ]{0,60}= ?)?[\[({]\s*(['"].*)[\])}];?\s*""", re.DOTALL)
_DECLARED = re.compile(r'\s*"?sep=([^\w\s"]|\t)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
# "#,Word" heads a column of numbers, "#1 cat" is numbered, and "#N/A" is a cell.
_COMMENT = re.compile(
    r"//|#(?![,;\t|]|\d+[.):]?\s|N/A|[A-Z/0]+[!?])|<!--|/\*|\[[^\W\d][\w ]+\]$|([-=*]{2,}) .+ \1$"
)
_REMARK = re.compile(r"([^\W\d][^#,;\t|:\"]*) (# [^\W\d].*)")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_ASIDE = re.compile(r'"[^"]*(?:""[^"]*)*"|“[^“”]*”|(?<= )\([^()]*\)')
# The commas of "10,000 Maniacs" and "Washington, D.C." separate nothing.
_INNER_COMMA = rf"{GRAMMAR_AFTER}|(?<=\d)(?:,\d{{3}}){{1,4}}(?= \w)|, (?:D\.C|Jr|Inc)\."
_BETWEEN_WORDS = re.compile(" [-–/•·] |・|(?<=\\w) +(?=[☐□] )")
_INNER_NUMBER = re.compile(r"(?<=\s)(?=\d{1,3}[.)] ?[^\W\d])")
_WIDE_GAP = re.compile(r"(?<=[^\s,;|])(?:  +|\u3000+)(?=[^\s,;|])")
_LATIN, _OTHER = "A-Za-z\xc0-\u024f", "\u0370-\u1dff\u3040-\ud7ff"
_TWO_SCRIPTS = (
    f"([{_LATIN}]{{2}}[^{_OTHER}\t,;|]*)([{_OTHER}][^{_LATIN}\t|]*)",
    f"([{_OTHER}][^{_LATIN}\t,;|]*)[- ]([{_LATIN}]{{2}}[^{_OTHER}\t|]*)",
)

Cut = Callable[[str], list[str]]


def split_text(text: str, *, spreadsheet: bool = False, typed: bool = False) -> Table:
    """`text` has LF line ends. `spreadsheet` says that it was saved as CSV or TSV."""
    check_extent(text.count("\n"), sum(map(text.count, _DELIMITERS)))
    table = Table(typed=typed)
    if inside := _PROGRAM_LIST.fullmatch(text):
        text = inside[1]
    if declared := _DECLARED.match(text):
        table.delimiter, spreadsheet = declared[1], True
        text = text.replace(declared[0].strip(), "", 1)
    elif (stems := without_flags(text)) is not text:
        table.note(0, "This is a Hunspell dictionary; its count and flags were skipped.")
        text = stems
    lines = without_markup(text).split("\n")
    cut = None if table.delimiter else _choose_cut(_sample(lines), table)
    if table.delimiter and (spreadsheet or (table.delimiter in "\t|" and "\n" in text.strip())):
        table.form = "sheet"
    rows = list(_rows(lines, table, cut))
    check_extent(0, sum(len(row.cells) for row in rows))
    if table.form == "pairs" and (fields := _field_names(rows)):
        table.form, table.header = "sheet", ListRow(0, fields, "")
        records = zip(*[iter(rows)] * len(fields), strict=True)
        rows = [each[0]._replace(cells=tuple(row.cell(1) for row in each)) for each in records]
    elif _alternate(rows):
        table.form, table.delimiter = "pairs", ""
        table.note(0, "Every second line was taken as the clue for the one above it.")
        pairs = zip(rows[::2], rows[1::2], strict=True)
        rows = [word._replace(cells=(word.text, clue.text)) for word, clue in pairs]
    table.rows = unmarked(rows)
    return table


def without_flags(text: str) -> str:
    """The stems of a Hunspell dictionary: a count, then lines such as "card/MDS". Or `text`."""
    is_hunspell = re.match(r"\s*\d+\n", text) and text.count("/") * 5 > text.count("\n")
    return re.sub(r"\A\s*\d+|[/\t].*", "", text) if is_hunspell else text


def _sample(lines: list[str]) -> list[str]:
    """The lines that hold entries, without the parts whose punctuation separates nothing."""
    texts = [line.strip(" ") for line in lines[:_SAMPLE_LINES] if line.strip()]
    texts = [text for text in texts if not _COMMENT.match(text) and not _RULE.fullmatch(text)]
    marked = [text for text in texts if MARK.match(text) or text[0] == "|"]
    entries = marked if len(marked) * 2 >= len(texts) else texts
    bare = (re.sub(_INNER_COMMA, "", text[:2000]) if "," in text else text for text in entries)
    return [_ASIDE.sub(_stand_in, text[:2000]) for text in bare]


def _stand_in(aside: re.Match[str]) -> str:
    return "(n)" if is_grammar(aside[0][1:-1]) and aside[0][0] == "(" else "x"


def _choose_cut(sample: list[str], table: Table) -> Cut | None:
    """Set the table's form or its delimiter. A delimiter needs no cut of its own."""
    lines = [line[mark.end() :] if (mark := MARK.match(line)) else line for line in sample]

    def most(fits: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(fits(line)) for line in lines) > share * len(lines)

    parts = [part for line in lines for part in _BETWEEN_WORDS.split(line)]
    if len(parts) > 3 * len(lines) - (len(lines) == 1) and series(",".join(parts)) == parts:
        table.form = "run"
        return _BETWEEN_WORDS.split
    if any(map(MARK.match, sample)) and most(_INNER_NUMBER.search, 0.49) and not most(PAIR.search):
        table.form = "run"
        return _INNER_NUMBER.split
    is_table = len(lines) > 1 and most(re.compile(r"\t|[;|,]\S").search, 0.8)
    if most(_starts_a_pair) and not is_table:
        table.form = "pairs"
        return _pair
    if len(lines) > 1 and most(_two_scripts, 0.75) and not most(re.compile("[\t|]|,\\S").search):
        table.form = "pairs"
        return lambda line: _two_scripts(line) or [line]

    def evidence(mark: str) -> tuple[int, int]:
        # Programs put no space after a delimiter; the commas in a clue have one.
        tight = re.compile(re.escape(mark) + r"\S")
        return sum(mark in line for line in lines), sum(bool(tight.search(x)) for x in lines)

    best = "\t" if most(lambda line: "\t" in line) else max(_DELIMITERS, key=evidence)
    count, gaps = evidence(best)[0], [len(_WIDE_GAP.findall(line)) for line in lines]
    is_spaced = sum(gaps) > 1 and sum(map(bool, gaps)) > max(len(lines) / 2, count - 1)
    if is_spaced and not (best == "\t" and count):
        return _WIDE_GAP.split
    table.delimiter = best if count else ","
    return None


def _starts_a_pair(line: str) -> bool:
    """The dash of "1 - cat" follows a number, not a word."""
    start = re.sub(r"^\d{1,3} [-–] (?=\S+( \S+)?($| [-–] ))|[\t;|,].*", "", line)
    return bool(PAIR.search(start) or (" " in start and re.fullmatch(DEFINED, start[:500])))


def _pair(line: str) -> list[str]:
    mark = MARK.match(line)
    word, clue = split_pair(" ".join(line[mark.end() if mark else 0 :].split()))
    if word.isdecimal() and PAIR.search(clue):  # "1 - cat - a pet"
        number, (word, clue) = word, split_pair(clue)
        word = f"{number} {word}"
    return [mark[0] + word if mark else word, clue]


def _two_scripts(line: str) -> list[str]:
    """The two sides of a line that changes script once, as a vocabulary's does."""
    if len(line) > 200 or max(line, default="") < "\u0370":
        return []
    start = mark.end() if (mark := MARK.match(line)) else 0
    found = (re.compile(sides).fullmatch(line, start) for sides in _TWO_SCRIPTS)
    return next(([line[: m.end(1)], m[2]] for m in found if m and "(" not in m[1][-2:]), [])


def _rows(lines: list[str], table: Table, cut: Cut | None) -> Iterator[ListRow]:
    """A row for each line that is not empty, a comment or a rule."""
    at, gap = 0, False
    while at < len(lines):
        line, number = lines[at], at + 1
        text, at = line.strip(), number
        if line.isalpha() and (at == len(lines) or lines[at].isalpha()):
            yield ListRow(number, (line,), line, gap)
            gap = False
            continue
        if _COMMENT.match(text):
            table.note(number, f"skipped {quoted(text)}, a comment.")
            gap = gap or text.startswith("##")
            continue
        if _RULE.fullmatch(text):
            continue
        if " # " in line and (remark := _REMARK.fullmatch(line)):
            table.note(number, f"skipped {quoted(remark[2])}, a comment.")
            line = remark[1]
        if cut:
            cells = cut(line.strip())
        elif '"' in line and (record := _record(lines, number - 1, table.delimiter)):
            cells, at = record
            text = "\n".join(lines[number - 1 : at]).strip()
        else:
            cells = _fields(line, table.delimiter)
        # A spreadsheet saves an empty row as ",,,", which is a gap like an empty line.
        if any(stripped := tuple([cell.strip() for cell in cells])):
            below = lines[at].strip() if at < len(lines) else ""
            is_underlined = bool(_RULE.fullmatch(below)) and (gap or number == 1 or "|" in below)
            yield ListRow(number, stripped, text, gap, styled=is_underlined)
        gap = not any(stripped)


def _record(lines: list[str], at: int, delimiter: str) -> tuple[list[str], int] | None:
    """The CSV record that starts at line `at`, and where it ends. A stray quote starts none."""
    ahead = (line.rstrip(" ") + "\n" for line in lines[at : at + _LINES_IN_A_CELL])
    reader = csv.reader(ahead, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        return next(reader), at + reader.line_num
    return None


def _fields(line: str, delimiter: str) -> list[str]:
    """Cut at each delimiter outside brackets and quotes, but not before a plural's ending."""
    if delimiter in line and delimiter != "\t" and not re.match(r"-\w+, -", line):
        uncut = f"{_ASIDE.pattern}|{_INNER_COMMA}"
        line = re.sub(uncut, lambda part: part[0].replace(delimiter, "\n"), line)
    return [cell.replace("\n", delimiter) for cell in line.split(delimiter)]


def _field_names(rows: list[ListRow]) -> tuple[str, ...]:
    """The names that repeat where lines are the fields of records: "Word: cat", "Clue: a pet"."""
    starts = tuple(row.cells[0] for row in rows)
    names = tuple(dict.fromkeys(starts[:20]))
    are_known = len(names) > 1 and (any(map(role, names)) or names == ("Q", "A"))
    return names if are_known and starts == names * max(len(rows) // len(names), 2) else ()


def _alternate(rows: list[ListRow]) -> bool:
    """Whether each word has a sentence on the line below it."""
    words, clues = rows[:_SAMPLE_LINES:2], rows[1:_SAMPLE_LINES:2]
    return (
        len(rows) % 2 == 0
        and len(clues) > 2
        and all(len(row.filled) == 1 and not row.text.endswith(":") for row in words)
        and all(word_count(MARK.sub("", row.text, 1)) < 3 for row in words)
        and all(word_count(row.text) > 2 and not series(row.text) for row in clues)
        and sum(row.text.split()[-1][0].isupper() for row in clues) < len(clues)  # not titles
    )
