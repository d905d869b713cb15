"""Cleaning each entry: the chosen cells become words, with a note for all that is left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ws_widget.core.errors import listed, quoted
from ws_widget.core.words import Spelling, WordList, clean_text
from ws_widget.files.limits import WORD_CHARACTERS
from ws_widget.files.wordlist.columns import Choice, open_ended
from ws_widget.files.wordlist.marks import COMMAS, SEMICOLONS, series, split_pair, without_grammar
from ws_widget.files.wordlist.table import AM_OR_PM, ListRow, Table, word_count

_SPELLING = Spelling()
_ALTERNATIVES = re.compile(r"\w{3} ?/ ?\w{3}")
_TIME = rf"(\d\d?:\d\d(:[\d.]+)?({AM_OR_PM})?|\d\d?(\.\d\d)?{AM_OR_PM})"
_NOT_WORDS = {
    "a spreadsheet error": re.compile(r"#(N/A|NV|[A-Z/0]+[!?])"),
    "a date": re.compile(rf"(\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[./]\d\d?[./]\d\d(\d\d)?)([ T]{_TIME})?"),
    "a time": re.compile(rf"(-?\d+ days?, )?{_TIME}"),
    "a web address": re.compile(r"<?https?://\S+"),
}


class Item(NamedTuple):
    line: int
    word: str
    clue: str = ""


def chosen_items(table: Table, choice: Choice, *, strict: bool = True) -> Iterator[Item]:
    """Row by row. With `strict`, a row that has something, but no word, is noted."""
    end = open_ended(table, choice)
    paired: list[int] = []
    is_plain = choice == Choice([0], {})
    for row in table.rows:
        if is_plain and row.cells[0].isalpha():
            yield Item(row.line, row.cells[0])
            continue
        columns = [at for at in choice.words[: len(row.cells)] if row.cell(at)]
        if not columns and strict:
            table.skip(row, "which has no word")
        for at in columns:
            word, clue = row.cells[at], _clue(table, row, choice.clues.get(at), end)
            if table.form == "pairs" and clue:
                yield from (Item(row.line, *pair) for pair in _pairs(word, clue))
            elif clue or word.isalpha() or table.unit == "Item":
                yield Item(row.line, word, clue)
            else:
                for word, clue in map(split_pair, _parts(table, row, at)):
                    paired += [row.line] * bool(without_grammar(word, clue)[1])
                    yield Item(row.line, word, clue)
    if paired:
        lines = f"{table.unit}{'s' * (len(paired) > 1)} {listed(map(str, paired))}"
        table.note(0, f"{lines}: what follows the word was taken as its clue.")


def cleaned(table: Table, items: Iterable[Item]) -> Iterator[Item]:
    """The items that are words, without their marks of grammar."""
    for item in items:
        line, word, clue = item
        if not clue and word.isascii() and word.isalpha() and len(word) <= WORD_CHARACTERS:
            yield item
            continue
        word, clue = clean_text("A word", word), clean_text("A clue", clue)
        if fault := _fault(word):
            table.note(line, f"skipped {quoted(word)}, {fault}.")
            continue
        word, clue, marks = without_grammar(word, clue)
        if marks:
            table.note(line, f"skipped {quoted(' '.join(marks))}, a mark of grammar or sound.")
        if _ALTERNATIVES.search(word):
            table.note(line, f"kept {quoted(word)} as one word. List each apart if they are two.")
        if not _fault(word):
            yield Item(line, word, clue)


def merged(table: Table, items: Iterable[Item]) -> WordList:
    """The distinct words; two are the same where they would fill the same cells."""
    items = list(cleaned(table, items))
    spelling = Spelling().for_words(item.word for item in items[:1000])
    first: dict[tuple[str, ...], Item] = {}
    for item in items:
        earlier = first.setdefault(tiles := spelling.tiles(item.word), item)
        if earlier is not item:
            first[tiles] = earlier._replace(clue=earlier.clue or item.clue)
            lost = ", whose clue is kept" if item.clue not in ("", first[tiles].clue) else ""
            where = f"{quoted(earlier.word)} of {table.unit.lower()} {earlier.line}"
            table.note(item.line, f"merged {quoted(item.word)} with {where}{lost}.")
    clues = {item.word: item.clue for item in first.values() if item.clue}
    return WordList([item.word for item in first.values()], clues, table.take_notes())


def _clue(table: Table, row: ListRow, column: int | None, end: int | None) -> str:
    if column is not None and column == end:
        return f"{table.delimiter.strip()} ".join(filter(None, row.cells[column:]))
    return "" if column is None else row.cell(column)


def _pairs(word: str, clue: str) -> list[tuple[str, str]]:
    """One pair, or several for "cat - a pet; dog - it barks"."""
    for mark in SEMICOLONS + COMMAS:
        first, *others = clue.split(mark)
        pairs = [split_pair(part.strip()) for part in others if not part.endswith(")")]
        if others and len(pairs) == len(others) and all(clue for _, clue in pairs):
            return [(word, first), *pairs]
    return [(word, clue)]


def _parts(table: Table, row: ListRow, column: int) -> list[str]:
    """The words in one cell: usually one."""
    cell = row.cells[column]
    is_quoted = any(f"{a}{cell}{b}" in row.text[:9999] for a, b in ('""', "“”"))
    if table.form == "run":
        if column == len(row.cells) - 1 and column:
            cell = cell.removeprefix("and ")
            cell = cell[:-1] if re.fullmatch(r"[^.]{3,}[.。]", cell) else cell
            if " and " in cell and not is_quoted:
                table.note(row.line, f"kept {quoted(cell)} whole. A comma would make it two words.")
        commas = "" if is_quoted or "(" in cell or table.delimiter == "," else ","
        parts = re.split(f"[{commas}{COMMAS[1:]}{SEMICOLONS}\t|]", cell)
        return [part.strip() for part in parts if part.strip()]
    if "\n" in cell and max(map(word_count, cell.split("\n"))) <= 2:
        parts = [part for part in cell.split("\n") if part.strip()]
    elif (is_quoted and len(table.rows) > 1) or split_pair(cell)[1] or not (parts := series(cell)):
        return [cell.rstrip(COMMAS + SEMICOLONS) or cell]
    if table.form != "pairs":
        table.note(row.line, f"split {quoted(cell)} into {len(parts)} words.")
    return parts


def _fault(word: str) -> str:
    if len(word) > WORD_CHARACTERS:
        return f"which is longer than {WORD_CHARACTERS} characters"
    if not (word.isascii() and word[:1].isalnum()) and not _SPELLING.tiles(word):
        return "which has no letters or digits"
    return next((fault for fault, form in _NOT_WORDS.items() if form.fullmatch(word)), "")
