"""Which columns hold the words, and which the clues."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import mean
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.files.wordlist.headings import role, same_name
from ws_widget.files.wordlist.marks import series
from ws_widget.files.wordlist.table import Row, Table, column_letters, has_letters, word_count

Wanted = str | int | Sequence[str | int] | None
Columns = dict[int, list[str]]


class Choice(NamedTuple):
    """The columns of words, and the column of clues for each that has one."""

    words: list[int]
    clues: dict[int, int]


def wanted_columns(column: Wanted) -> list[str | int]:
    if column is None:
        return []
    several = column if isinstance(column, list | tuple) and column else [column]
    return [each if isinstance(each, str) else whole_number("column", each, 1) for each in several]


def is_all(wanted: list[str | int]) -> bool:
    return len(wanted) == 1 and str(wanted[0]).lower() == "all"


def choose(table: Table, wanted: list[str | int]) -> Choice:
    """Notes the columns that it leaves out, and raises where the table reads two ways."""
    columns = table.columns()
    text = {at: cells for at, cells in columns.items() if _is_text(cells)} or columns
    if is_all(wanted):
        choice = Choice(list(columns if table.layout != "sheet" else text), {})
    elif wanted:
        words = [_find(table, columns, each) for each in wanted]
        choice = Choice(words, _clues(table, text, words))
    else:
        choice = _guess(table, text, columns)
    used = {*choice.words, *choice.clues.values()}
    end = open_ended(table, choice)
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
    return last if len((table.header or _shortest_with(table, last)).cells) == last + 1 else None


def is_prose(cells: list[str], least: float = 2.5) -> bool:
    return mean(map(word_count, cells[:200])) >= least


def _shortest_with(table: Table, column: int) -> Row:
    rows = (row for row in table.rows[:200] if row.cell(column))
    return min(rows, key=lambda row: len(row.cells), default=table.rows[0])


def _is_text(cells: list[str]) -> bool:
    return sum(map(has_letters, cells[:200])) * 2 > len(cells[:200])


def _heading(table: Table, column: int) -> str:
    return table.header.cell(column) if table.header else ""


def _describe(table: Table, columns: Columns, column: int) -> str:
    sample = _heading(table, column) or columns[column][0]
    return f"{column_letters(column)} ({quoted(sample, 24)})"


def _find(table: Table, columns: Columns, wanted: str | int) -> int:
    name = str(wanted).strip()
    by_heading = (at for at in columns if same_name(name, _heading(table, at)))
    by_place = (at for at in columns if name.upper() in (column_letters(at), str(at + 1)))
    for at in (*(by_heading if isinstance(wanted, str) and name else ()), *by_place):
        return at
    raise PuzzleError(
        f"There are no words in a column {quoted(wanted)}. The columns are "
        f"{listed(_describe(table, columns, at) for at in columns)}; "
        "name one by its heading, its letter or its number from 1."
    )


def _clues(table: Table, text: Columns, words: list[int]) -> dict[int, int]:
    others = sorted(text.keys() - set(words))
    others = [at for at in others if role(_heading(table, at)) != "remark"]
    headed = {at for at in others if role(_heading(table, at)) == "clue"}
    if len(words) > 1:
        return {at: at + 1 for at in words if at + 1 in headed}
    if table.layout == "pairs" and others and not any(map(series, text.get(words[0], []))):
        return {words[0]: others[0]}
    clues = headed or {at for at in others if is_prose(text[at])}
    return {words[0]: min(clues, key=lambda at: (at != words[0] + 1, at))} if clues else {}


def _guess(table: Table, text: Columns, columns: Columns) -> Choice:
    if table.layout == "run" or len(columns) == 1:
        return Choice(list(columns), {})
    roles = {at: role(_heading(table, at)) for at in columns}
    for wanted in ("word", "name"):
        if words := [at for at in columns if roles[at] == wanted]:
            return Choice(words, _clues(table, text, words))
    if table.layout == "pairs":
        return _guess_pairs(table, text)
    if len(table.rows) == 1 and not table.header and not _is_one_clued_word(table, text):
        return _as_run(table, columns)
    others = ("clue", "theme", "number", "remark")
    short = [at for at in text if roles[at] not in others and not is_prose(text[at])]
    if len(short) > 1 and not table.typed:
        short = [at for at in short if not _is_category(text[at])] or short
    if short and _is_clue_split(table, text, short[0]):
        short = short[:1]
    if len(text) == 1 or (len(short) == 1 and _is_full(table, text, short[0])):
        words = short or list(text)
        return Choice(words, _clues(table, text, words))
    if len(text) == 2 and (pair := _shorter_and_longer(table, text)):
        return Choice([pair[0]], {pair[0]: pair[1]})
    return _every_cell(table, text, columns)


def _guess_pairs(table: Table, text: Columns) -> Choice:
    if len(text) == 1:
        return Choice(list(text), {})
    left, right = text.values()
    if all(map(series, right)):
        if len(table.rows) == 1 or table.typed:
            return Choice([1], {})
        raise PuzzleError(
            f"Line {table.rows[0].line} may be the word {quoted(left[0])} with its clue, or a "
            "heading with its words. Pass column=1 for the first, or column=2 for the second."
        )
    if len(table.rows) == 1 and role(left[0]) == "word" and not table.typed:
        return Choice([1], {})
    if is_prose(left) and not is_prose(right, 2) and len(right) == len(left):
        return Choice([1], {1: 0})
    return Choice([0], {0: 1})


def _is_one_clued_word(table: Table, text: Columns) -> bool:
    is_pair = len(text) == 2 and sum(is_prose(cells, 4) for cells in text.values()) == 1
    return is_pair and (table.delimiter == "\t" or not table.typed)


def _is_category(cells: list[str]) -> bool:
    """Whether a column repeats a few values, as parts of speech or levels do."""
    return len(cells) > 2 and len(set(cells)) * 2 <= len(cells)


def _is_full(table: Table, text: Columns, column: int) -> bool:
    """Whether a column could be the words: the rest is not one phrase in a run of words."""
    if table.layout == "sheet":
        return len(text[column]) * 2 > len(table.rows)
    others = [cells for at, cells in text.items() if at != column]
    return len(text[column]) * 2 > len(table.rows) and max(map(len, others)) > 1


def _is_clue_split(table: Table, text: Columns, column: int) -> bool:
    """Whether the rows are a word and a sentence that its own commas have cut up."""
    rests = [row.cells[column + 1 :] for row in table.rows[:200] if row.cell(column + 1)]
    lengths = {len(rest) for rest in rests}
    if not table.delimiter or len(lengths) < 2 or min(lengths) > 1:
        return False
    return is_prose(text.get(column + 1, [""]), 2) and is_prose([" ".join(r) for r in rests], 3)


def _shorter_and_longer(table: Table, text: Columns) -> tuple[int, int] | None:
    """Words and clues, where in every row one cell has more words than the other."""
    for short, long in (tuple(text), tuple(reversed(text))):
        rows = [row for row in table.rows[:200] if row.cell(long)]
        if len(rows) > 2 and all(
            0 < word_count(row.cell(short)) < word_count(row.cell(long)) for row in rows
        ):
            return short, long
    return None


def _every_cell(table: Table, text: Columns, columns: Columns) -> Choice:
    """A grid or a run of words, unless the columns may mean different things."""
    several = [row for row in table.rows if len(row.filled) > 1]
    widths = {len(row.cells) for row in table.rows}
    is_sheet = table.layout == "sheet" and (len(widths) == 1 or not table.delimiter)
    is_rare = len(several) * 3 <= len(table.rows) and not is_sheet
    in_twos = len(text) == 2 and not is_rare and not table.rows[0].text.endswith(table.delimiter)
    if not table.typed and (is_sheet or in_twos or table.header):
        first = min(text, key=lambda at: is_prose(text[at]))
        raise PuzzleError(
            f"The words could be in any of {plural(len(text), 'column')}: "
            f"{listed(_describe(table, columns, at) for at in text)}. Choose by heading or "
            f'letter, as in column="{column_letters(first)}", or pass column="all" for every cell.'
        )
    if is_rare and not table.typed:
        for row in several:
            table.note(row.line, f"split {quoted(row.text)}. Put it in quotes to keep it whole.")
    elif is_sheet:
        table.note(0, f"Every cell of {plural(len(text), 'column')} was taken as a word.")
        return Choice(list(text), {})
    return _as_run(table, columns)


def _as_run(table: Table, columns: Columns) -> Choice:
    table.layout = "run"
    return Choice(list(columns), {})
