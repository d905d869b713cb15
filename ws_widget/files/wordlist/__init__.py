"""Word lists as people keep them, read in four stages.

1. Bytes to rows: `lines` for text, `workbook` for .xlsx, `json_rows` for JSON.
2. Rows to a table: `headings` sets aside titles, the header and footers.
3. `columns` chooses the columns of words and of clues.
4. `entries` cleans each entry, and merges repeats.

A stage that could go two ways raises `Ambiguous`, and names the option that settles it.
"""

from __future__ import annotations

from collections.abc import Iterable

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.words import WordList
from ws_widget.files.text import tidy
from ws_widget.files.wordlist.columns import ALL, Choice, choose, wanted_columns
from ws_widget.files.wordlist.entries import Item, chosen_items, merged
from ws_widget.files.wordlist.headings import set_aside_headings
from ws_widget.files.wordlist.lines import split_text
from ws_widget.files.wordlist.table import ListOptions, Table


def words_from_text(text: str) -> WordList:
    """Words typed or pasted into a box, where the first is never taken for a title or header."""
    if not isinstance(text, str):
        raise PuzzleError(f"The words must be text, not {quoted(text)}.")
    return read_table(split_text(tidy(text), typed=True), ListOptions())


def read_table(table: Table, options: ListOptions) -> WordList:
    return merged(table, table_items(table, options)[1])


def table_items(table: Table, options: ListOptions) -> tuple[Choice, Iterable[Item]]:
    """Stages 2 and 3: the columns that were chosen, and their entries."""
    if table.fault:
        raise PuzzleError(table.fault)
    wanted, header = wanted_columns(options.column), options.header
    if wanted == [ALL] and header is None and all(len(row.filled) == 1 for row in table.rows):
        header = False
    # "A" and "2" name a column by its place, though a cell may hold the same.
    names = [n for n in (*wanted, options.clues) if isinstance(n, str) and n[1:] and n != ALL]
    set_aside_headings(table, names, header)
    if not table.rows:
        return Choice([], {}), []
    choice = choose(table, wanted, options.clues)
    items = chosen_items(table, choice)
    if options.clues is False:
        return Choice(choice.words, {}), (item._replace(clue="") for item in items)
    return choice, items
