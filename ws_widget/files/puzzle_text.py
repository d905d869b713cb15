"""A grid with its words, as a saved puzzle or a worksheet has them.

The lines fall into paragraphs. The grid is the one in which most of the others can be found.
"""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import groupby, takewhile
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import MAX_SIDE, Grid
from ws_widget.core.words import Spelling, WordList, matched
from ws_widget.files.grid import (
    UnevenRows,
    cut_rows,
    in_direction,
    is_rule,
    read_grid,
    spelling_of,
    split_row,
)
from ws_widget.files.limits import PUZZLE_TEXT_CHARACTERS, PUZZLE_WORDS
from ws_widget.files.text import tidy
from ws_widget.files.wordlist import words_from_text
from ws_widget.files.wordlist.headings import role
from ws_widget.files.wordlist.marks import MARK, PAIR

LAYOUT = "A word search is its grid's rows, an empty line, then its words."
RIGHT_TO_LEFT = "// right to left"
"""The line that marks a grid whose rows are read from their last cell."""

# "# A B" is a row of a shaped grid, but "# by Ann" is a comment.
_COMMENT = r"\s*(//|#+ .*\b(?=\w*[a-z])\w{4}|#+ .*[a-z]{2} .*[A-Z:]|#+ .*\w{5})"
_SEPARATOR = re.compile(r"[\s,;|]+")
_ROW_LABEL = re.compile(r"^\d{1,3}[.:) ]+(?=[^\W\d])")
_BESIDE = r"(?m)^( *(?:\w[ ,;\t]{1,2}){2,99}\w)(?:[,;\t]+| {2,})(\w{3}.*)"
_ANSWERS = re.compile(r"\W*(answer key|answers?|solutions?)(\W*|: .*)", re.IGNORECASE)
_REMARK = rf"©|___|_ _|message:|^(?!.*(?:{PAIR.pattern})).*[a-z] .*[.!]$"
_CANDIDATES = 8
_SAMPLE_LINES = 200

Holds = Callable[[str], bool]


class PuzzleText(NamedTuple):
    """`lines` are the numbers of the grid's lines, and `word_text` is the file with only its words.

    `straight` and `bent` count the words that may lie that way, going by their bare letters.
    """

    grid: Grid
    words: WordList
    notes: tuple[str, ...]
    lines: range
    straight: int
    bent: int
    word_text: str

    @property
    def is_convincing(self) -> bool:
        """Whether it is more than two lists. Small words turn up by chance in any block."""
        rows = {_bare("".join(row)) for row in self.grid}
        words = [word for word in map(_bare, self.words) if word not in rows]
        letters, area = sum(map(len, words)), len(self.grid) * len(self.grid[0])
        if self.word_text == self.word_text.upper() and 0 < self.straight == len(self.words):
            return True
        if len(self.grid) < 2 or len(self.grid[0]) < 3 or letters <= 2 * len(words):
            return False
        if letters * 10 < area and len(words) < 3:
            return False
        is_traced = letters > 12 and self.straight + self.bent == len(self.words)
        return (self.straight - len(self.words) + len(words)) * 2 > len(words) or is_traced


class _Line(NamedTuple):
    number: int
    text: str


class _Letters:
    """A grid's bare letters as bitboards, to ask quickly whether a word may be in it."""

    def __init__(self, rows: Sequence[Sequence[str]]) -> None:
        stride = max(map(len, rows), default=0) + 1
        self.steps = (1, stride - 1, stride, stride + 1)
        self.cells: dict[str, int] = {}
        for row, tiles in enumerate(rows):
            for column, tile in enumerate(map(_bare, tiles)):
                self.cells[tile] = self.cells.get(tile, 0) | 1 << row * stride + column
        groups = sorted((tile for tile in self.cells if tile[1:]), key=len, reverse=True)
        self.tile = re.compile("|".join([*groups[:50], "."]))

    def has_straight(self, text: str) -> bool:
        boards = self._boards(text)
        for way in (boards, boards[::-1]) if boards and all(boards) else ():
            for step in self.steps:
                ends = way[0]
                if all(ends := ends << step & board for board in way[1:]):
                    return True
        return False

    def has_path(self, text: str) -> bool:
        first, *others = self._boards(text) or [0]
        for board in others:
            around = 0
            for step in self.steps:
                around |= first << step | first >> step
            first = around & board
        return bool(first)

    def _boards(self, text: str) -> list[int]:
        return [self.cells.get(tile, 0) for tile in self.tile.findall(_bare(text[:400]))]


def read_puzzle_text(text: str, *, square: bool = False) -> PuzzleText:
    """The grid in `text`, and the words above or below it, if any. `square` is read_grid's."""
    if isinstance(found := _read_once(check_length(text), square), str):
        raise PuzzleError(found)
    return found._replace(words=WordList(found.words, found.words.clues, found.words.notes))


def spelling_in(text: str) -> Spelling:
    """The spelling of the puzzle in `text`."""
    found = read_puzzle_text(text)
    spelling = spelling_of(found.grid, Spelling(), found.words)
    # Rows that were typed, or saved in format version 1, begin where their reading does.
    return in_direction(spelling, found.grid, RIGHT_TO_LEFT in text)


def without_grid(text: str) -> tuple[str, list[str]]:
    """Where `text` is a puzzle, only its words are left, on the lines that they had."""
    if re.search(r"\S\s*\n[\s,;]*\n\s*\S|^\w[ ,;\t]\w[ ,;\t]\w\b", text[:40_000], re.MULTILINE):
        with suppress(PuzzleError):
            if (found := read_puzzle_text(text)).is_convincing and found.word_text:
                lines = f"Lines {found.lines[0]} to {found.lines[-1]}"
                return found.word_text, [*found.notes, f"{lines}: skipped the grid of a puzzle."]
    return text, []


def check_length(text: str) -> str:
    if len(text) > PUZZLE_TEXT_CHARACTERS:
        raise PuzzleError(
            f"A puzzle's text may have up to {PUZZLE_TEXT_CHARACTERS:,} characters, and this has "
            f"{len(text):,}. Check that it is the right file."
        )
    return text


def check_word_count(count: int) -> None:
    if count > PUZZLE_WORDS:
        raise PuzzleError(
            f"A puzzle may list up to {PUZZLE_WORDS:,} words, not {count:,}. Shorten the list."
        )


@lru_cache(maxsize=1)
def _read_once(text: str, square: bool) -> PuzzleText | str:
    """Each game is asked in turn whether a text is its own, so the answer or fault is kept."""
    try:
        return _read(tidy(text), square)
    except PuzzleError as error:
        return str(error)


def _read(text: str, square: bool) -> PuzzleText:
    """Words that stand beside the rows are first moved below them."""
    notes: list[str] = []
    beside = [words for _, words in re.findall(_BESIDE, text)]
    if len(beside) > 1 and max(map(len, beside)) > 3:
        text = "\n".join([re.sub(_BESIDE, r"\1", text), "", *beside])
    paragraphs = _paragraphs(text, notes)
    if not paragraphs:
        raise PuzzleError(f"There is nothing in it. {LAYOUT}")
    lines = [line for paragraph in paragraphs for line in paragraph]
    rows = max(_candidates(paragraphs, lines), key=lambda rows: _evidence(rows, lines))
    span = range(rows[0].number, rows[-1].number + 1)
    grid = _grid(rows, lines[-1].number - lines[0].number < len(lines), square)
    letters = _Letters(grid)
    others = [kept for each in paragraphs if (kept := [x for x in each if x.number not in span])]
    check_word_count(len(lines) - len(rows))
    word_text = _word_text(others, span, letters, notes)
    words = words_from_text(word_text)
    check_word_count(len(words))
    crooked = [word for word in words if not letters.has_straight(word)]
    counts = len(words) - len(crooked), sum(map(letters.has_path, crooked))
    return PuzzleText(grid, words, tuple(notes), span, *counts, word_text)


@lru_cache(maxsize=1000)
def _bare(text: str) -> str:
    plain = unicodedata.normalize("NFKD", matched(text).casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, plain))


def _width(line: _Line) -> int:
    return len(split_row(_ROW_LABEL.sub("", line.text[:1000])))


def _form(line: _Line) -> str:
    """Whether a line is single letters set apart, one run of them, or more like prose."""
    groups = [group for group in _SEPARATOR.split(line.text[:1000]) if group]
    if len(groups) > 1:
        return "spaced" if sum(len(g.strip('"')) < 2 for g in groups) * 2 > len(groups) else "prose"
    return "prose" if re.match(r"[A-Z][a-z]{2}|\w+:", line.text) else "solid"


def _paragraphs(text: str, notes: list[str]) -> list[list[_Line]]:
    """Runs of lines of one form, between empty lines and rules."""
    paragraphs: list[list[_Line]] = [[]]
    if text.count("\n") > 3 * PUZZLE_WORDS:
        check_word_count(len(re.findall(r"^.*\w", text, re.MULTILINE)))
    for number, content in enumerate(text.split("\n"), 1):
        line, last = _Line(number, content.strip()), paragraphs[-1]
        if line.text == RIGHT_TO_LEFT:
            continue
        if re.match(_COMMENT, content[:200]):
            notes.append(f"Line {number}: skipped {quoted(line.text)}, a comment.")
        elif not _SEPARATOR.sub("", content) or is_rule(content[:1000]):
            paragraphs += [[]] if last else []
        elif not last or _is_alike(last[-1], line):
            last.append(line)
        elif len(last) == 1 and _is_slip(paragraphs[-2:-1], line):
            paragraphs[-2:] = [[*paragraphs[-2], *last, line]]
        else:
            paragraphs.append([line])
    return [paragraph for paragraph in paragraphs if paragraph]


def _is_alike(one: _Line, other: _Line) -> bool:
    is_as_spaced = bool(_SEPARATOR.search(one.text)) == bool(_SEPARATOR.search(other.text))
    is_as_long = len(one.text) == len(other.text) and len(f"{one.text}{other.text}".split()) == 1
    return (
        _form(one) == _form(other) or is_as_long or (is_as_spaced and _width(one) == _width(other))
    )


def _is_slip(before: list[list[_Line]], line: _Line) -> bool:
    """Whether `line` goes on with the rows that one odd line broke off."""
    return any(
        rows[-1].number == line.number - 2 and _width(rows[-1]) == _width(line)
        for rows in before
        if rows and _form(rows[-1]) == _form(line)
    )


def _candidates(paragraphs: list[list[_Line]], lines: list[_Line]) -> Iterator[list[_Line]]:
    """The runs of lines that may be the grid, with the likeliest first."""
    runs: list[list[_Line]] = []
    at = 0
    while at < len(paragraphs) and len(runs) < 20 * _CANDIDATES:
        rows = paragraphs[at]
        more = list(takewhile(partial(_all_like, rows[-1]), paragraphs[at + 1 : at + 2 + MAX_SIDE]))
        # A double-spaced grid runs on over empty lines, and its first words may be as wide.
        for end in sorted({0, *range(max(len(more) - 2, 0), len(more) + 1)}):
            runs.append([line for paragraph in (rows, *more[:end]) for line in paragraph])
        runs += _amid_words(rows)
        at += max(len(more) - 1, 1)
    runs = [rows for rows in runs if rows[1:] or rows[0] is lines[0] or len(lines) < 5] or runs
    runs.sort(key=lambda rows: len(rows) < 2 or _form(rows[-1]) == "prose")
    largest = sorted(runs, key=lambda rows: -_even_cells(rows))[:_CANDIDATES]
    return (_with_labels(rows, lines) for rows in runs if rows in largest or rows is runs[0])


def _all_like(row: _Line, lines: list[_Line]) -> bool:
    return all(_form(x) == _form(row) and _width(x) == _width(row) for x in lines[: MAX_SIDE + 1])


def _even_cells(rows: list[_Line]) -> int:
    width, count = Counter(map(_width, rows[:MAX_SIDE])).most_common(1)[0]
    return width * count


def _amid_words(lines: list[_Line]) -> list[list[_Line]]:
    """A paragraph's longest run of even lines, where words adjoin it with no empty line."""
    lines = lines[: 2 * _SAMPLE_LINES]
    rows = max((list(run) for _, run in groupby(lines, _width)), key=len)
    rest = [line for line in lines if line not in rows and not line.text.isdecimal()]
    if len(rows) < 3 or len(rest) < 2 or _width(rows[0]) > MAX_SIDE:
        return []
    letters = _Letters([split_row(line.text) for line in rows])
    found = [line for line in rest if letters.has_straight(line.text) and len(line.text) > 2]
    return [rows, rows[:-1], rows[1:]] if len(found) * 2 > len(rest) else []


def _with_labels(rows: list[_Line], lines: list[_Line]) -> list[_Line]:
    """`rows` with the size line or the column labels above them."""
    at = lines.index(rows[0])
    for start in range(max(at - 2, 0), at) if len(rows) <= MAX_SIDE else ():
        if len(cut_rows([line.text for line in lines[start:at] + rows])) <= len(rows):
            return lines[start:at] + rows
    return rows


def _evidence(rows: list[_Line], lines: list[_Line]) -> tuple[int, int]:
    """How many letters of the other lines are found in `rows`, and how few rows are left over."""
    if len(rows) == len(lines):
        return 0, 0
    if max(len(rows), _width(rows[-1])) > MAX_SIDE + 4:
        return 0, 0 if rows[0] is lines[0] else -len(lines)
    if len(rows) < 4 and all(_form(row) == "prose" and not row.text.isupper() for row in rows):
        return 0, -len(lines)  # A sentence that lists the words holds them too.
    letters = _Letters(cut_rows([line.text[:1000] for line in rows]))
    others = [line for line in lines if not rows[0].number <= line.number <= rows[-1].number]
    text = " ".join(line.text for line in others[:_SAMPLE_LINES])
    words = list(dict.fromkeys(re.findall(r"\w{2,}", text[:20_000])))
    found = sum(
        len(word) * (2 if letters.has_straight(word) else letters.has_path(word))
        for word in words[: 2 * _SAMPLE_LINES]
    )
    if rows[0] is lines[0] and words and all(map(letters.has_path, words)):
        found += len(text) * 1000  # as it is saved, even if its words would make a grid too
    strays = [line for line in others[:_SAMPLE_LINES] if _all_like(rows[-1], [line])]
    return found, -sum(not letters.has_straight(line.text) for line in strays)


def _grid(rows: list[_Line], is_one_block: bool, square: bool) -> Grid:
    try:
        return read_grid("\n".join(line.text for line in rows), square=square)
    except UnevenRows as uneven:
        if is_one_block and _even_cells(rows) * 2 <= uneven.width * len(rows[:MAX_SIDE]):
            raise PuzzleError(
                f"This looks like a word list, so generate a puzzle from it. {LAYOUT}"
            ) from None
        labels = len(rows) - len(cut_rows([line.text for line in rows]))
        line = rows[min(uneven.row + labels, len(rows) - 1)]
        raise PuzzleError(
            f"Line {line.number}, {quoted(line.text)}, has {plural(uneven.cells, 'cell')}, but the "
            f"grid is {uneven.width} wide. Make the rows equally long, with '.' for a blank cell."
            + " If this is a word list, generate a puzzle from it."
            * is_one_block
        ) from None


def _word_text(
    paragraphs: list[list[_Line]], grid: range, letters: _Letters, notes: list[str]
) -> str:
    """The words on their own lines of the file, so that notes give the right numbers."""
    sample = re.findall(r"\w{3,}", " ".join(x.text for p in paragraphs for x in p)[:5000])
    is_straight = sum(map(letters.has_straight, sample)) * 2 >= sum(map(letters.has_path, sample))
    holds = letters.has_straight if is_straight else letters.has_path
    above = [line for each in paragraphs for line in each if line.number < grid[0]]
    below = [line for each in paragraphs for line in each if line.number > grid[0]]

    def count_words(line: _Line) -> int:
        parts = re.findall(r"[^\W\d_]{2,}", line.text[:1000])
        found = sum(map(holds, parts))
        return 1 if holds(line.text) else found if found * 2 > len(parts) else 0

    # One word above the grid may be its title.
    found = [line for line in above if count_words(line)]
    if sum(map(count_words, found)) > 1:
        hits, forms = set(found), {_form(line) for line in found}
        beside = [x for each in paragraphs if not hits.isdisjoint(each) for x in each]
        found += [line for line in beside if line.number < grid[0] and _form(line) in forms]
        first, last = min(found).number, max(found).number
    else:
        first = last = 0
    end = next((x.number for x in below if _ANSWERS.fullmatch(x.text) and not holds(x.text)), None)
    texts = {}
    for line in above + below:
        label, _, after = line.text.partition(":")
        is_prose = len(line.text.split()) > 3 and not re.search(f",|{PAIR.pattern}", line.text)
        is_aside = (is_prose and not line.text.isupper()) or re.search(_REMARK, line.text[:200])
        is_count = line.text.isdecimal() and not any(map(str.isdecimal, letters.cells))
        is_within = first <= line.number <= last or grid[0] < line.number < (end or line.number + 1)
        if (role(label) == "word" or re.match(r"(?i)find\b", label)) and not holds(label):
            texts[line.number] = _with_commas(after, holds)
        elif not is_within or is_count or (is_aside and not count_words(line)):
            notes.append(f"Line {line.number}: skipped {quoted(line.text)}, which lists no words.")
        else:
            texts[line.number] = _with_commas(line.text.strip("_ "), holds)
    return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))


def _with_commas(line: str, holds: Holds) -> str:
    """Only the grid can tell ICE CREAM, one word, from CAT DOG, two."""
    parts = line.split()
    if len(parts) < 2 or re.search("[,;(]", line) or MARK.match(line) or PAIR.search(line):
        return line
    check_word_count(len(parts))
    if holds(line) or sum(map(holds, parts)) * 2 < len(parts):
        return line
    groups = re.split(r"\t|  +", line)
    return ", ".join(p for group in groups for p in ([group] if holds(group) else group.split()))
