"""Choosing the columns: which hold the words, and which their clues."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.files.wordlist.headings import (
    WORD_ROLES,
    is_like_a_header,
    plain_name,
    role,
    same_name,
)
from ws_widget.files.wordlist.marks import ARTICLE, is_grammar, series, split_pair, without_grammar
from ws_widget.files.wordlist.table import (
    Ambiguous,
    Column,
    Table,
    check_extent,
    column_letters,
    has_letters,
    word_count,
)

Columns = dict[int, list[str]]
ALL = "all"
_SAMPLE = 200
_COUNTED = re.compile(r"(.*[^\W\d]) \(?(\d+(?:\.\d+)?)%?\)?|(\d+(?:\.\d+)?) ([^\W\d]\S*)")


class Choice(NamedTuple):
    """The columns of words, and the column of clues for each that has one."""

    words: list[int]
    clues: dict[int, int]


def wanted_columns(column: Column | Sequence[Column] | None) -> list[Column]:
    if column is None:
        return []
    several = column if isinstance(column, list | tuple) and column else [column]
    wanted = [
        each if isinstance(each, str) else whole_number("column", each, 1) for each in several
    ]
    return [ALL] if [str(each).lower() for each in wanted] == [ALL] else wanted


def choose(table: Table, wanted: list[Column], clues: Column | None) -> Choice:
    """Notes the columns that it leaves out, and raises where the table reads two ways."""
    if table.unit == "Line" and all(len(row.filled) == 1 for row in table.rows):
        _cut_at_spaces(table, wanted)
    columns = table.columns()
    text = {at: cells for at, cells in columns.items() if _is_text(cells)} or columns
    clue = None if clues is None or clues is False else _find(table, columns, clues, "clues")
    others = {at: cells for at, cells in text.items() if at != clue}
    if wanted == [ALL]:
        words = list(others if table.form == "sheet" else columns.keys() - {clue})
    elif wanted:
        words = [_find(table, columns, each, "column") for each in wanted]
    else:
        words = _guess(table, others, [at for at in columns if at != clue]) if others else []
    if not words or clue in words:
        raise PuzzleError("One column cannot hold both words and clues. Change column= or clues=.")
    found = _clues(table, text, words) if clue is None else dict.fromkeys(words, clue)
    choice = Choice(sorted(set(words)), found)
    end = open_ended(table, choice)
    used = {*words, *found.values()}
    unused = [at for at in columns if at not in used and (end is None or at < end)]
    if unused and not wanted:
        names = listed(_describe(table, columns, at) for at in unused)
        table.note(0, f"Skipped column{'s' * (len(unused) > 1)} {names}.")
    return choice


def open_ended(table: Table, choice: Choice) -> int | None:
    """The last column, where it has clues that unquoted commas may spread over further cells."""
    last = max([*choice.words, *choice.clues.values()])
    if last in choice.words or not table.delimiter:
        return None
    rows = [table.header] if table.header else [r for r in table.rows[:_SAMPLE] if r.cell(last)]
    return last if any(len(row.cells) == last + 1 for row in rows) else None


def is_prose(cells: list[str], least: float = 2.5) -> bool:
    return sum(map(_length, cells[:_SAMPLE])) >= least * len(cells[:_SAMPLE])


def _length(cell: str) -> int:
    return 1 if cell.isalpha() else word_count(without_grammar(cell[:500], "")[0])


def _cut_at_spaces(table: Table, wanted: list[Column]) -> None:
    """In a single column, spaces may part a word from its count, or many words on a line."""
    cells = [row.filled[0] for row in table.rows]
    if wanted != [ALL] and len(cells) > 2 and all(map(_COUNTED.fullmatch, cells)):
        parts = [(m[1] or m[4], m[2] or m[3]) for m in map(_COUNTED.fullmatch, cells) if m]
        words, counts = [word for word, _ in parts], [float(count) for _, count in parts]
        are_names = sum(word[0].isupper() for word in words) * 2 > len(words)
        is_ranking = counts == sorted(counts, reverse=True) and not (are_names and len(words) < 10)
        if wanted or (is_ranking and len(set(words)) * 2 > len(words) + 1):
            table.rows = [r._replace(cells=p) for r, p in zip(table.rows, parts, strict=True)]
        elif not (are_names or table.typed) and len(set(words)) == len(words):
            raise Ambiguous(
                f"Each line has a number, as in {quoted(cells[0])}. Pass column=1 to leave the "
                'numbers out, or column="all" if they belong to the words.',
                column=1,
            )
    lengths = list(map(_length, cells[:_SAMPLE]))
    if sum(length > 2 for length in lengths) * 2 <= len(lengths) or wanted not in ([], [ALL]):
        return
    if any(row.text[0] in '"“' or row.marked or split_pair(row.filled[0])[1] for row in table.rows):
        return
    if wanted or (len(cells) == 1 and lengths[0] > 3 + table.typed):
        check_extent(0, sum(map(word_count, cells)))
        table.rows = [row._replace(cells=tuple(row.filled[0].split())) for row in table.rows]
        table.form = "run"
        if not wanted:
            table.note(0, "The line was split at its spaces. Put a phrase in quotes to keep it.")
    else:
        way_out = "put commas between words" if table.typed else 'column="all" splits at spaces'
        table.note(0, f"Each line was taken as one phrase; {way_out}.")


def _is_text(cells: list[str]) -> bool:
    return sum(map(has_letters, cells[:_SAMPLE])) * 2 > len(cells[:_SAMPLE])


def _is_labels(table: Table, column: int, cells: list[str]) -> bool:
    """Whether a column says what kind of word each is: a level, a theme, a part of speech."""
    if role(table.heading(column)) in ("theme", "number", "remark"):
        return True
    marks = ((column and is_grammar(cell)) or re.fullmatch(ARTICLE, cell) for cell in cells)
    repeat = len(cells) > 2 and len(set(cells)) * 2 <= len(cells) and not table.typed
    return repeat or (len(cells) > 1 and all(marks))


def _is_clues(table: Table, column: int, cells: list[str]) -> bool:
    return role(table.heading(column)) == "clue" or is_prose(cells)


def _describe(table: Table, columns: Columns, column: int) -> str:
    return f"{column_letters(column)} ({quoted(table.heading(column) or columns[column][0], 24)})"


def _find(table: Table, columns: Columns, wanted: Column, option: str) -> int:
    name = wanted.strip() if isinstance(wanted, str) else str(whole_number(option, wanted, 1))
    by_heading = (at for at in columns if same_name(name, table.heading(at)))
    by_place = (at for at in columns if name.upper() in (column_letters(at), str(at + 1)))
    for at in (*(by_heading if isinstance(wanted, str) and name else ()), *by_place):
        return at
    raise PuzzleError(
        f"There is nothing in a column {quoted(wanted)}. The columns are "
        f"{listed(_describe(table, columns, at) for at in columns)}; "
        f"give {option}= a heading, a letter or a number from 1."
    )


def _clues(table: Table, text: Columns, words: list[int]) -> dict[int, int]:
    """A column headed Clue, or else one of sentences, or else the other one of two."""
    headed = {at for at in text.keys() - set(words) if role(table.heading(at)) == "clue"}
    if len(words) > 1:
        return {at: at + 1 for at in words if at + 1 in headed}
    others = [at for at in text if at not in words and not _is_labels(table, at, text[at])]
    is_vocabulary = len(others) == 1 and not any(map(series, text.get(words[0], [])))
    clues = headed or [at for at in others if is_prose(text[at]) or is_vocabulary]
    return {words[0]: min(clues, key=lambda at: (at != words[0] + 1, at))} if clues else {}


def _guess(table: Table, text: Columns, columns: list[int]) -> list[int]:
    """The column headed Word, or else the only one of short entries, or else every cell."""
    if table.form == "run" or len(columns) == 1:
        return columns
    for wanted in WORD_ROLES:
        headed = [at for at in columns if role(table.heading(at)) == wanted]
        if len({plain_name(table.heading(at)) for at in headed}) == 1:
            return headed
        if headed:
            return _every_cell(table, {at: text.get(at, ["?"]) for at in headed}, columns)
    if len(text) == 1 and (table.form != "loose" or len(table.rows) > 1):
        return list(text)
    if table.form == "pairs":
        return [_side_of_pairs(table, *text.values())]
    if len(table.rows) == 1 and not table.header:
        is_clued = len(text) == 2 and sum(is_prose(cells, 4) for cells in text.values()) == 1
        is_typed = table.typed and table.delimiter != "\t"
        if not is_clued or is_typed or split_pair(table.rows[0].filled[0])[1]:
            table.form = "run"
            return columns
    entries = {at: c for at, c in text.items() if not _is_labels(table, at, c)} or text
    short = [at for at, c in entries.items() if len(entries) == 1 or not _is_clues(table, at, c)]
    if short and _is_clue_split(table, text, short[0]):
        short = short[:1]
    # In loose text, one phrase in a run of words makes no column of clues.
    is_table = table.form == "sheet" or sum(len(cells) > 1 for cells in text.values()) > 1
    if is_table and len(short) == 1 and len(text[short[0]]) * 2 > len(table.rows):
        return short
    for one, other in (tuple(text), tuple(reversed(text))) if len(text) == 2 else ():
        rows = [row for row in table.rows[:_SAMPLE] if row.cell(other)]
        lengths = [(_length(row.cell(one)), _length(row.cell(other))) for row in rows]
        if len(rows) > 2 and all(0 < word < clue for word, clue in lengths):
            return [one]
    return _every_cell(table, text, columns)


def _side_of_pairs(table: Table, left: list[str], right: list[str]) -> int:
    if len(table.rows) == 1 and role(left[0]) == "word" and not table.typed:
        table.rows = [table.rows[0]._replace(cells=("", right[0].replace(",", "\n")))]
        return 1
    if all(map(series, right)):
        if len(table.rows) == 1 or table.typed:
            return 1
        raise Ambiguous(
            f"Line {table.rows[0].line} may be the word {quoted(left[0])} with its clue, or a "
            "heading with its words. Pass column=1 for the first, or column=2 for the second.",
            column=2,
        )
    return int(is_prose(left) and not is_prose(right, 2) and len(right) == len(left))


def _is_clue_split(table: Table, text: Columns, column: int) -> bool:
    """Whether the rows are a word and a sentence that its own commas have cut up."""
    rests = [row.cells[column + 1 :] for row in table.rows[:_SAMPLE] if row.cell(column + 1)]
    lengths = {len(rest) for rest in rests}
    if not table.delimiter or len(lengths) < 2 or min(lengths) > 1:
        return False
    return is_prose(text.get(column + 1, [""]), 2) and is_prose([" ".join(r) for r in rests], 3)


def _every_cell(table: Table, text: Columns, columns: list[int]) -> list[int]:
    """A block or a run of words, unless the columns may mean different things."""
    several = [row for row in table.rows if len(row.filled) > 1]
    is_even = len({len(row.cells) for row in table.rows}) == 1
    is_sheet = table.form == "sheet" and (is_even or not table.delimiter)
    is_rare = len(several) * 3 <= len(table.rows) and not is_sheet
    wraps = bool(table.delimiter) and table.rows[0].text.endswith(table.delimiter)
    if not table.typed and (
        is_sheet or table.header or (len(text) == 2 and not is_rare and not wraps)
    ):
        first = min(text, key=lambda at: is_prose(text[at]))
        top = table.rows[0]
        header = {"header": top.line} if not table.header and is_like_a_header(top) else {}
        name = top.cell(first) if header else column_letters(first)
        raise Ambiguous(
            f"The words could be in any of {plural(len(text), 'column')}: "
            f"{listed(_describe(table, text, at) for at in text)}. Choose by heading or letter, "
            f'as in column="{name}", or pass column="all" for every cell.',
            column=first + 1,
            **header,
        )
    if is_sheet:
        table.note(0, f"Every cell of {plural(len(text), 'column')} was taken as a word.")
        return list(text)
    for row in several if is_rare and not table.typed else ():
        table.note(row.line, f"split {quoted(row.text)}. Put it in quotes to keep it whole.")
    table.form = "run"
    return columns
