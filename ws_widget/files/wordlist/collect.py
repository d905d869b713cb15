"""From the chosen cells to a WordList, with a note for each that is skipped or merged."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ws_widget.core.errors import listed, quoted
from ws_widget.core.words import Spelling, WordList, clean_text
from ws_widget.files.limits import WORD_CHARACTERS
from ws_widget.files.wordlist.columns import Choice, open_ended
from ws_widget.files.wordlist.marks import series, split_pair
from ws_widget.files.wordlist.table import Row, Table, word_count

_SPELLING = Spelling()
_ALTERNATIVES = re.compile(r"\w{3} ?/ ?\w{3}")
_PART_OF_SPEECH = re.compile(
    r"\(?(n|v|vb|adj|adv|prep|pron|conj|noun|verb|adjective|adverb)\.?\)?", re.IGNORECASE
)
_NOT_WORDS = {
    "a spreadsheet error": re.compile(r"#(N/A|[A-Z/0]+[!?])"),
    "a date": re.compile(r"\d{4}-\d\d-\d\d( [\d:.]+)?|\d\d?[./]\d\d?[./]\d{4}"),
}


class Item(NamedTuple):
    line: int
    word: str
    clue: str = ""


def collect(table: Table, items: Iterable[Item]) -> WordList:
    """The distinct words; two are the same where they would fill the same cells."""
    first: dict[tuple[str, ...], Item] = {}
    for line, text, clue in items:
        word = clean_text("A word", text)
        if fault := _fault(word):
            table.note(line, f"skipped {quoted(word)}, {fault}.")
            continue
        if _ALTERNATIVES.search(word):
            table.note(line, f"kept {quoted(word)} as one word. List each apart if they are two.")
        if _PART_OF_SPEECH.fullmatch(clue):
            table.note(line, f"skipped {quoted(clue)}, a part of speech, which is no clue.")
            clue = ""
        item = Item(line, word, clue and clean_text("A clue", clue))
        earlier = first.setdefault(tiles := _SPELLING.tiles(word), item)
        if earlier is not item:
            first[tiles] = earlier._replace(clue=earlier.clue or item.clue)
            lost = ", whose clue is kept" if item.clue not in ("", first[tiles].clue) else ""
            where = f"{table.unit.lower()} {earlier.line}"
            table.note(line, f"merged {quoted(word)} with {quoted(earlier.word)} of {where}{lost}.")
    kept = first.values()
    clues = {item.word: item.clue for item in kept if item.clue}
    return WordList([item.word for item in kept], clues, table.take_notes())


def chosen_items(table: Table, choice: Choice, *, strict: bool = True) -> Iterator[Item]:
    """Row by row. With `strict`, a row that has something, but no word, is noted."""
    end = open_ended(table, choice)
    paired: list[int] = []
    words = sorted(set(choice.words))
    for row in table.rows:
        columns = [at for at in words[: len(row.cells)] if row.cell(at)]
        if not columns and strict:
            table.skip(row, "which has no word")
        for at in columns:
            if row.cells[at].isalpha() and at not in choice.clues:
                yield Item(row.line, row.cells[at])
            elif clue := _clue(table, row, choice.clues.get(at), end):
                yield Item(row.line, row.cells[at], clue)
            else:
                for word, clue in map(split_pair, _parts(table, row, at, len(words) > 1)):
                    paired += [row.line] * bool(clue and not _PART_OF_SPEECH.fullmatch(clue))
                    yield Item(row.line, word, clue)
    if paired:
        lines = f"{table.unit}{'s' * (len(paired) > 1)} {listed(map(str, paired))}"
        table.note(0, f"{lines}: what follows the word was taken as its clue.")


def _clue(table: Table, row: Row, column: int | None, end: int | None) -> str:
    if column is None:
        return ""
    if column == end:
        return f"{table.delimiter.strip()} ".join(filter(None, row.cells[column:]))
    return row.cell(column)


def _parts(table: Table, row: Row, column: int, in_a_run: bool) -> list[str]:
    """The words in one cell: usually one."""
    cell = row.cells[column]
    is_quoted = column in row.quoted
    if in_a_run and table.layout != "sheet" and table.unit == "Line":
        if column == len(row.cells) - 1 and column:
            cell = _without_ending(cell)
            if " and " in cell and not is_quoted:
                table.note(row.line, f"kept {quoted(cell)} whole. A comma would make it two words.")
        marks = "[;\t|]" if is_quoted or "(" in cell else "[,;\t|]"
        return [part.strip() for part in re.split(marks, cell) if part.strip()]
    if "\n" in cell and max(map(word_count, cell.split("\n"))) <= 2:
        parts = [part for part in cell.split("\n") if part.strip()]
    elif (is_quoted and len(table.rows) > 1) or split_pair(cell)[1] or not (parts := series(cell)):
        return [cell.rstrip(",;") or cell]
    if table.layout != "pairs":
        table.note(row.line, f"split {quoted(cell)} into {len(parts)} words.")
    return parts


def _without_ending(cell: str) -> str:
    """The last word of "cat, dog, and bird." without the sentence around it."""
    cell = cell.removeprefix("and ")
    return cell[:-1] if cell.endswith(".") and cell.count(".") == 1 and len(cell) > 3 else cell


def _fault(word: str) -> str:
    if len(word) > WORD_CHARACTERS:
        return f"which is longer than {WORD_CHARACTERS} characters"
    if word.isascii() and word.isalpha():
        return ""
    if not _SPELLING.tiles(word):
        return "which has no letters or digits"
    return next((fault for fault, form in _NOT_WORDS.items() if form.fullmatch(word)), "")
