"""A word search as text: the grid's rows, an empty line, then the words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import BLANK, MAX_SIDE, Grid, row_strings
from ws_widget.core.kind import Match
from ws_widget.core.words import Entry, Spelling, WordList, make_entries
from ws_widget.files.limits import PUZZLE_TEXT_CHARACTERS, PUZZLE_WORDS
from ws_widget.wordsearch.grid_text import read_grid, spelling_of, split_row
from ws_widget.wordsearch.occurrences import Finder
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.solver import read_draft

LAYOUT = "A word search is its grid's rows, an empty line, then its words."

# "# A B" is a row of a shaped grid, but "# by Ann" is a comment.
_COMMENT = re.compile(r"\s*(//|#+ .*\b(?=\w*[a-z])\w{4}|#+ .*[a-z]{2} .*[A-Z:]|#+ .*\w{5})")
_RULE = re.compile(r"[-=_*+|\s\u2500-\u257f]*[-=─━═]{3}[-=_*+|\s\u2500-\u257f]*")
_PROSE = re.compile(r"\w{4}[ :]|[ :]\w{4}|[A-Z][a-z]{2}")
_PLAIN_WORD = re.compile("[A-Z]{1,100}")
_TITLE_LINES = 3
_BENT_SAMPLE = 50


class Line(NamedTuple):
    number: int
    text: str


class Listing(NamedTuple):
    """What a text holds. `grid_end` is the number of the grid's last line."""

    grid: Grid
    entries: list[Entry]
    notes: list[str]
    grid_end: int

    @property
    def straight(self) -> int:
        """How many of the words stand in the grid in a straight line."""
        finder = Finder(self.grid)
        return sum(bool(finder.sight(entry.tiles)) for entry in self.entries)

    @property
    def is_bent(self) -> bool:
        """Whether all the words are there as bent paths, and too few straight for a slip."""
        if not self.entries or self.straight * 3 > len(self.entries) * 2:
            return False
        from ws_widget.wordpath import find

        try:
            return all(find(self.grid, entry.word) for entry in self.entries[:_BENT_SAMPLE])
        except PuzzleError:
            return False

    @property
    def plain_text(self) -> str:
        return "\n".join([*row_strings(self.grid), "", *(entry.word for entry in self.entries)])


def read_listing(text: str) -> Listing:
    """`text` has LF line ends."""
    notes: list[str] = []
    blocks = _blocks(text, notes)
    if not blocks:
        raise PuzzleError(f"There is nothing in it. {LAYOUT}")
    rows, rest = _part(_without_title(blocks, notes), notes)
    grid = _grid(rows, has_words=bool(rest))
    words = _words(rest, _occurs_in(grid))
    check_word_count(len(words))
    if not words and not any(BLANK in row for row in grid):
        raise PuzzleError(f"There are no words below the grid. {LAYOUT}")
    entries = make_entries(words, spelling_of(grid, Spelling()))
    return Listing(grid, entries, notes + words.notes, rows[-1].number)


def grid_lines(text: str) -> int:
    """How many lines the grid takes, where `text` is a saved word search; otherwise 0."""
    if len(text) > PUZZLE_TEXT_CHARACTERS:
        return 0
    try:
        listing = read_listing(text)
    except PuzzleError:
        return 0
    is_grid = len(listing.grid) > 1 and len(listing.grid[0]) > 2
    return listing.grid_end if is_grid and _mostly_hidden(listing) else 0


def check_word_count(count: int) -> None:
    if count > PUZZLE_WORDS:
        raise PuzzleError(
            f"A puzzle may list up to {PUZZLE_WORDS:,} words, not {count:,}. Shorten the list."
        )


def _mostly_hidden(listing: Listing) -> bool:
    """Small words turn up by chance in any block of letters, so they count for less."""
    letters = sum(len(entry.tiles) for entry in listing.entries)
    if letters * 10 < len(listing.grid) * len(listing.grid[0]) and len(listing.entries) < 3:
        return False
    return listing.straight * 2 > len(listing.entries) or (letters > 12 and listing.is_bent)


def _blocks(text: str, notes: list[str]) -> list[list[Line]]:
    """The runs of lines between empty ones, without comments and rules."""
    blocks: list[list[Line]] = [[]]
    for number, line in enumerate(text.split("\n"), 1):
        if _COMMENT.match(line[:200]):
            notes.append(f"Line {number}: skipped {quoted(line.strip())}, a comment.")
        elif not line.strip().strip(",;\t") or (len(line) < 500 and _RULE.fullmatch(line)):
            blocks.append([])
        else:
            blocks[-1].append(Line(number, line.strip()))
    return [block for block in blocks if block]


@lru_cache(maxsize=4 * MAX_SIDE)
def _cells(text: str) -> tuple[str, ...]:
    return tuple(split_row(re.sub('["│┃║]', " ", text)))


def _form(line: Line) -> tuple[int, bool]:
    """A row's width, and whether its cells are set apart."""
    return len(_cells(line.text)), re.search(r"[\s,;|]", line.text) is not None


def _is_even(lines: Sequence[Line]) -> bool:
    return len({_form(line)[0] for line in lines[: MAX_SIDE + 1]}) == 1


def _without_title(blocks: list[list[Line]], notes: list[str]) -> list[list[Line]]:
    first, *others = blocks
    title: list[Line] = []
    stands_apart = len(others) > 1 and len(others[0]) > 1 and _is_even(others[0])
    if stands_apart and _is_title(first, others[0]):
        title, blocks = first, others
    elif count := next((n for n in (1, 2, 3) if _opens_with_title(first, n)), 0):
        title, blocks = first[:count], [first[count:], *others]
    notes += [f"Line {number}: skipped {quoted(text)}, a title." for number, text in title]
    return blocks


def _is_title(lines: list[Line], rows: list[Line]) -> bool:
    if len(lines) > 1:
        is_prose = all(_PROSE.search(line.text) for line in lines)
        return is_prose and len(lines) <= _TITLE_LINES and not _is_even(lines)
    return _form(lines[0]) != _form(rows[0]) or lines[0].text.isupper() != rows[0].text.isupper()


def _opens_with_title(block: list[Line], count: int) -> bool:
    """Whether the first lines are prose. A row that is only too short is an error instead."""
    rows = block[count:]
    return (
        len(rows) > 1
        and _is_even(rows)
        and all(_PROSE.search(line.text) for line in block[:count])
        and not any(_PROSE.search(row.text) for row in rows[:MAX_SIDE])
    )


def _part(blocks: list[list[Line]], notes: list[str]) -> tuple[list[Line], list[Line]]:
    """The grid's lines and the words' lines."""
    rows, *rest = blocks
    form = _form(rows[0])
    if not rest:
        alike = list(takewhile(lambda line: _form(line) == form, rows[: MAX_SIDE + 1]))
        below = rows[len(alike) :]
        # Without an empty line, only the spacing tells the last row from the first word.
        differs = below and (_form(below[0])[1] != form[1] or _has_word_label(below[0].text))
        is_list = differs and len(alike) > 1 and _form(below[-1]) != form
        return (alike, below) if is_list else (rows, [])
    end = rows[-1].number
    while len(rest) > 1 and len(rows) <= MAX_SIDE and _continues(rows, rest[0]):
        rows = rows + rest.pop(0)
    if rows[-1].number > end:
        notes.append(f"The grid was read on past empty lines, to line {rows[-1].number}.")
    return rows, [line for block in rest for line in block]


def _continues(rows: list[Line], block: list[Line]) -> bool:
    """Whether `block` holds more rows, as in a double-spaced file, rather than words."""
    if len(block) > MAX_SIDE or any(_form(line) != _form(rows[0]) for line in block):
        return False
    return not any(map(_occurs_in(_grid(rows, has_words=True)), (line.text for line in block)))


def _grid(rows: list[Line], has_words: bool) -> Grid:
    widths = [_form(row)[0] for row in rows[: MAX_SIDE + 1]]
    usual, count = Counter(widths).most_common(1)[0]
    if count * 2 <= len(widths) > 2 and not has_words:
        raise PuzzleError(
            f"This looks like a word list, which has to be generated into a puzzle first. {LAYOUT}"
        )
    for row, width in zip(rows, widths, strict=False):
        if width != usual:
            way_out = "Make the rows equally long, with '.' for a blank cell."
            no_words = f"{LAYOUT} If this is a word list, generate a puzzle from it."
            raise PuzzleError(
                f"Line {row.number}, {quoted(row.text)}, has {plural(width, 'cell')}, but the "
                f"grid is {usual} wide. {way_out if has_words else no_words}"
            )
    if len(rows) > MAX_SIDE:
        raise PuzzleError(f"A grid may have up to {MAX_SIDE} rows, not {len(rows):,}. {LAYOUT}")
    return read_grid([_cells(row.text) for row in rows])


def _occurs_in(grid: Grid) -> Callable[[str], bool]:
    finder, spelling = Finder(grid), spelling_of(grid, Spelling())
    return lambda text: bool((tiles := spelling.tiles(text)) and finder.sight(tiles))


def _words(lines: list[Line], occurs: Callable[[str], bool]) -> WordList:
    """A list just as `save` writes it needs no list reader, which is slow to load."""
    check_word_count(len(lines))
    texts = [line.text for line in lines]
    is_plain = all(map(_PLAIN_WORD.fullmatch, texts)) and len(set(texts)) == len(texts)
    if is_plain and all(map(occurs, texts[:1])):
        return WordList(texts)
    from ws_widget.files.wordlist import words_from_text

    return words_from_text(_word_text(lines, occurs))


def _has_word_label(line: str) -> bool:
    from ws_widget.files.wordlist.headings import role

    return role(line.partition(":")[0]) == "word"


def _word_text(lines: list[Line], occurs: Callable[[str], bool]) -> str:
    """The words' lines in their own places, so that notes give the file's line numbers."""
    texts = {number: _with_commas(text, occurs) for number, text in lines[1:]}
    if lines:
        label, _, after = lines[0].text.partition(":")
        is_label = (_has_word_label(label) or label.lower().startswith("find")) and not occurs(
            label
        )
        texts[lines[0].number] = _with_commas(after if is_label else lines[0].text, occurs)
    return "\n".join(texts.get(number, "") for number in range(1, max(texts, default=0) + 1))


def _with_commas(line: str, occurs: Callable[[str], bool]) -> str:
    """Only the grid can tell ICE CREAM, one word, from CAT DOG, two."""
    from ws_widget.files.wordlist.marks import MARK, PAIR

    parts = line.split()
    if len(parts) < 2 or re.search("[,;(]", line) or MARK.match(line) or PAIR.search(line):
        return line
    check_word_count(len(parts))
    if occurs(line) or sum(map(occurs, parts)) * 2 < len(parts):
        return line
    groups = re.split(r"\t|  +", line)
    return ", ".join(p for group in groups for p in ([group] if occurs(group) else group.split()))


def recognise(text: str) -> Match:
    return Match.STRONG if grid_lines(text) else Match.POSSIBLE


def read_puzzle(text: str, light: str | None) -> tuple[Draft, list[str]]:
    listing = read_listing(text)
    if listing.entries and not listing.straight and not any(BLANK in row for row in listing.grid):
        raise PuzzleError(
            f"None of the words is in the grid. If this is a word list, generate from it. {LAYOUT}"
        )
    draft = read_draft(listing.grid, listing.entries, spelling=Spelling(), light=light)
    return draft, listing.notes
