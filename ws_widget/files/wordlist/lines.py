"""Text to a table: finds what separates the cells, and sets comments aside."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ws_widget.core.errors import quoted
from ws_widget.files.wordlist.marks import MARK, PAIR, series, split_pair, unmarked
from ws_widget.files.wordlist.table import Row, Table, check_extent, word_count

_DELIMITERS = "\t;|,\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}"
_WIDE_GAP = "  "
_SAMPLE_LINES = 2000
_LINES_IN_A_CELL = 20

_DECLARED = re.compile(r'"?sep=([^\w\s"]|\t)"?[,;\t ]*', re.IGNORECASE)
# "#,Word" heads a column of numbers, "#1 cat" is numbered, and "#N/A" is a cell.
_COMMENT = re.compile(r"//|#(?![,;\t|]|\d+[.):]?\s|N/A|[A-Z/0]+[!?])")
_REMARK = re.compile(r"([^\W\d][^#,;\t|:\"]*) (# [^\W\d].*)")
_RULE = re.compile(r"[-=_*~+|:─═ ]{3,}")
_QUOTED = r'"[^"]*(?:""[^"]*)*"|“[^“”]*”'
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|]) ?"[^"]*$')
_CLOSE_QUOTE = re.compile(r'[^"]*"(?:[,;\t|]|$)')
_BEAD = re.compile(" [-–/•·] ")
_INNER_NUMBER = re.compile(r"(?<=\s)(?=\d{1,3}[.)] ?[^\W\d])")


def split_text(text: str, *, spreadsheet: bool = False, typed: bool = False) -> Table:
    """`text` has LF line ends. `spreadsheet` says that it was saved as CSV or TSV."""
    check_extent(text.count("\n"), sum(map(text.count, _DELIMITERS)))
    table = Table(typed=typed)
    lines = _content(text, table)
    if lines and (declared := _DECLARED.fullmatch(lines[0].text)):
        table.delimiter, spreadsheet = declared[1], True
        del lines[0]
    rows = _cut(lines, table, spreadsheet)
    check_extent(0, sum(len(row.cells) for row in rows))
    table.rows = _without_empty(rows)
    return table


def _cut(lines: list[Row], table: Table, spreadsheet: bool) -> list[Row]:
    """The lines cut into cells. The way that they are cut decides the table's layout."""
    sample = [_skeleton(line.text) for line in lines[:_SAMPLE_LINES]]
    if not table.delimiter:
        for fits, separator in ((_is_strung, _BEAD), (_numbered_across, _INNER_NUMBER)):
            if fits(sample):
                table.layout = "run"
                return unmarked([_with_cells(row, separator.split(row.text)) for row in lines])
        if _mostly_pairs(sample):
            table.layout = "pairs"
            return [row for line in unmarked(lines) for row in _pairs(line)]
        if len(lines) % 2 == 0 and _alternates(sample):
            table.layout = "pairs"
            table.note(0, "Every second line was taken as the clue for the one above it.")
            pairs = zip(lines[::2], lines[1::2], strict=True)
            return unmarked([_with_cells(word, [word.text, clue.text]) for word, clue in pairs])
        table.delimiter = _delimiter(sample)
    if spreadsheet or (table.delimiter in "\t|" and len(lines) > 1):
        table.layout = "sheet"
    field = _field_pattern(table.delimiter)
    return unmarked([_split(row, field) for row in lines])


def _content(text: str, table: Table) -> list[Row]:
    """A one-celled row for each line that is not empty, a comment or a rule."""
    rows: list[Row] = []
    gap = False
    for number, line in _records(text.split("\n")):
        if " # " in line and (remark := _REMARK.fullmatch(line)):
            table.note(number, f"skipped {quoted(remark[2])}, a comment.")
            line = remark[1]
        bare = line.strip()
        row = Row(number, (line if "\t" in line else bare,), bare, gap and bool(rows))
        if _RULE.fullmatch(row.text) and rows:
            if len(rows) == 1 or rows[-1].after_gap or "|" in line:
                rows[-1] = rows[-1]._replace(styled=True)
        elif _COMMENT.match(row.text):
            table.skip(row, "a comment")
        elif row.text and not _RULE.fullmatch(row.text):
            rows.append(row)
        gap = not row.text
    return rows


def _records(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines; those that a quoted cell spans are joined. A stray quote joins nothing."""
    at = 0
    while at < len(lines):
        end = at + 1
        if lines[at].count('"') % 2 and _OPEN_QUOTE.search(lines[at].replace('""', "")):
            for after, line in enumerate(lines[end : at + _LINES_IN_A_CELL], end + 1):
                if '"' in (bare := line.replace('""', "")):
                    end = after if _CLOSE_QUOTE.match(bare) else end
                    break
        yield at + 1, "\n".join(lines[at:end])
        at = end


def _skeleton(line: str) -> str:
    """A line without its quoted and bracketed parts, whose punctuation separates nothing."""
    return re.sub(rf"{_QUOTED}|(?<= )\([^()]*\)", "x", line)


def _bare(line: str) -> str:
    return line[mark.end() :] if (mark := MARK.match(line)) else line


def _is_strung(sample: list[str]) -> bool:
    """Whether the lines are like "cat - dog - bird" or "cat • dog • bird"."""
    lines = [_BEAD.split(_bare(line)) for line in sample]
    is_short = all(part.count(" ") < 2 and not part.isdecimal() for line in lines for part in line)
    has_commas = any(re.search("[,;]", line) for line in sample)
    return (
        bool(lines)
        and is_short
        and not has_commas
        and len(lines[0]) > (2 if len(lines) == 1 else 3)
    )


def _alternates(sample: list[str]) -> bool:
    """Whether each word has a sentence on the line below it."""
    words, clues = map(_bare, sample[::2]), sample[1::2]
    return (
        len(clues) > 2
        and all(word_count(word) < 3 and not re.search("[,;\t|]", word) for word in words)
        and all(word_count(clue) > 2 and not series(clue) for clue in clues)
        and not any(word.endswith(":") for word in sample[::2])
    )


def _mostly_pairs(sample: list[str]) -> bool:
    def is_pair(line: str) -> bool:
        mark = PAIR.search(line)
        return mark is not None and not re.search("[\t;|,]", line[: mark.start()])

    def is_table(line: str) -> bool:
        return re.search(r"\t|[;|,]\S", line) is not None

    lines = list(map(_bare, sample))
    pairs = sum(map(is_pair, lines))
    return pairs * 2 > len(lines) and (len(lines) == 1 or sum(map(is_table, lines)) < pairs)


def _pairs(line: Row) -> list[Row]:
    """One row, or several for "cat - a pet; dog - it barks"."""
    text = " ".join(line.cells[0].split())
    for mark in ";,":
        parts = [split_pair(part.strip()) for part in text.split(mark)]
        if len(parts) > 1 and all(clue for _, clue in parts):
            return [line._replace(cells=part) for part in parts]
    return unmarked([line._replace(cells=split_pair(text))])


def _numbered_across(sample: list[str]) -> bool:
    """Whether lines hold several numbered words: "1. cat  2. dog"."""
    across = [line for line in sample if MARK.match(line) and _INNER_NUMBER.search(line, 2)]
    return len(across) * 2 >= len(sample) > 0 and not any(map(PAIR.search, across))


def _delimiter(sample: list[str]) -> str:
    lines = list(map(_bare, sample))

    def evidence(mark: str) -> tuple[int, int]:
        # Programs put no space after a delimiter; the commas in a clue have one.
        tight = re.compile(re.escape(mark) + r"\S")
        return sum(mark in line for line in lines), sum(bool(tight.search(x)) for x in lines)

    best = max(_DELIMITERS, key=evidence)
    count = evidence(best)[0]
    if evidence("\t")[0] * 2 > len(lines):
        return "\t"
    gaps = [len(re.findall(r"(?<=[^\s,;|])  +(?=[^\s,;|])", line)) for line in lines]
    if sum(gaps) > 1 and sum(map(bool, gaps)) > max(len(lines) / 2, count - 1):
        return _WIDE_GAP
    return best if count else ","


def _field_pattern(delimiter: str) -> re.Pattern[str]:
    if delimiter == _WIDE_GAP:
        return re.compile(r"()(\S+(?: \S+)*)")
    mark = re.escape(delimiter)
    plain = rf"(?:[^{mark}(]+|\([^()\t]*\)|\()*"
    return re.compile(rf"(?:^|{mark})(?: *({_QUOTED}) *(?={mark}|\Z)|({plain}))")


def _split(row: Row, field: re.Pattern[str]) -> Row:
    if row.cells[0].isalpha():
        return row
    # The space keeps an empty first cell from matching twice.
    found = field.findall(" " + row.cells[0])
    cells = [inside[1:-1].replace('""', '"') or plain for inside, plain in found]
    in_quotes = frozenset(column for column, (inside, _) in enumerate(found) if inside)
    return _with_cells(row, cells)._replace(quoted=in_quotes)


def _with_cells(row: Row, cells: list[str]) -> Row:
    return row._replace(cells=tuple([cell.strip() for cell in cells]))


def _without_empty(rows: list[Row]) -> list[Row]:
    """A spreadsheet saves an empty row as ",,,"; it is a gap like an empty line."""
    kept: list[Row] = []
    gap = False
    for row in rows:
        if any(row.cells):
            kept.append(row._replace(after_gap=True) if gap and kept else row)
        gap = not any(row.cells)
    return kept
