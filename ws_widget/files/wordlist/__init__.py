"""Word lists as people save them: text, CSV and .xlsx.

Text (`lines`) and sheets (`workbook`) both become a `Table`. Its titles and header are set
aside (`headings`), its columns are chosen (`columns`), and their cells become words (`collect`).
"""

from __future__ import annotations

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.words import WordList
from ws_widget.files.text import decode, tidy
from ws_widget.files.wordlist.collect import chosen_items, collect
from ws_widget.files.wordlist.columns import Wanted, choose, is_all, wanted_columns
from ws_widget.files.wordlist.headings import has_word_heading, set_aside_headings
from ws_widget.files.wordlist.lines import split_text
from ws_widget.files.wordlist.marks import split_pair
from ws_widget.files.wordlist.saved import json_words, without_brackets, without_grid
from ws_widget.files.wordlist.table import Table, check_extent, word_count
from ws_widget.files.wordlist.workbook import is_workbook

SPREADSHEET_SUFFIXES = (".csv", ".tsv")
_PHRASE = 3


def words_from_text(text: str) -> WordList:
    """Words typed or pasted into a box, where the first is never taken for a title or header."""
    if not isinstance(text, str):
        raise PuzzleError(f"The words must be text, not {quoted(text)}.")
    return read_table(split_text(without_brackets(tidy(text)), typed=True), None)


def read_list(
    data: bytes, suffix: str, column: Wanted, encoding: str | None, sheet: str | int | None
) -> WordList:
    if is_workbook(data):
        words = read_table(_one_sheet(data, sheet), column)
    elif sheet is not None:
        raise PuzzleError("Only an .xlsx file has sheets. Leave out sheet=.")
    else:
        text, notes = decode(data, encoding)
        if (found := json_words(text)) is None:
            text, skipped = without_grid(without_brackets(text))
            found = read_table(split_text(text, spreadsheet=suffix in SPREADSHEET_SUFFIXES), column)
            notes += skipped
        words = WordList(found, found.clues, notes + found.notes)
    if not words:
        reason = "".join(f" {note}" for note in words.notes[:3])
        raise PuzzleError(f"There are no words in it.{reason} Put in some words, one a line.")
    return words


def read_table(table: Table, column: Wanted) -> WordList:
    wanted = wanted_columns(column)
    is_one_column = all(len(row.filled) == 1 for row in table.rows)
    if not (is_all(wanted) and is_one_column):
        # "A" and "2" name a column by its place, though a cell may hold the same.
        names = [name for name in wanted if isinstance(name, str) and len(name) > 1]
        set_aside_headings(table, [] if is_all(wanted) else names, may_guess=not wanted)
    if not table.rows:
        return WordList(notes=table.take_notes())
    if is_one_column and (is_all(wanted) or not wanted):
        _settle_spaces(table, split=bool(wanted))
    return collect(table, chosen_items(table, choose(table, wanted)))


def _settle_spaces(table: Table, split: bool) -> None:
    """Lines of many words are phrases, or words with only spaces between them."""
    counts = [word_count(row.filled[0]) for row in table.rows]
    if sum(count >= _PHRASE for count in counts) * 2 <= len(counts):
        return
    if any(row.text[0] in '"“' or row.marked or split_pair(row.filled[0])[1] for row in table.rows):
        return
    if split or (len(counts) == 1 and counts[0] > _PHRASE + table.typed):
        check_extent(0, sum(counts))
        table.rows = [row._replace(cells=tuple(row.filled[0].split())) for row in table.rows]
        table.layout = "run"
        if not split:
            table.note(0, "The line was split at its spaces. Put a phrase in quotes to keep it.")
    elif table.typed:
        table.note(0, "Each line was taken as one phrase. Put commas between separate words.")
    else:
        table.note(0, 'Each line was taken as one phrase; column="all" splits them at spaces.')


def _one_sheet(data: bytes, wanted: str | int | None) -> Table:
    from ws_widget.files.wordlist.workbook import read_sheets

    sheets = read_sheets(data, wanted)
    if len(sheets) <= 1:
        return next(iter(sheets.values()), Table())
    headed = [name for name, table in sheets.items() if has_word_heading(table)]
    if len(headed) != 1:
        raise PuzzleError(
            f"The words could be on any of the sheets {listed(map(repr, sheets))}. "
            f"Choose one, as in sheet={(headed or list(sheets))[0]!r}."
        )
    table = sheets.pop(headed[0])
    table.note(0, f"Read the sheet {headed[0]!r}, and skipped {listed(map(repr, sheets))}.")
    return table
