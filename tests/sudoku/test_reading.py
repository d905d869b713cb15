import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sudoku.samples import REFERENCE
from ws_widget import PuzzleError, sudoku
from ws_widget.sudoku.reading import read_digits

DIGITS = tuple(map(int, REFERENCE))
LINES = [REFERENCE[start : start + 9] for start in range(0, 81, 9)]
NESTED = [list(map(int, line)) for line in LINES]
BOXED = str(sudoku.Puzzle(REFERENCE))


def table(separator, blank="", edge=""):
    rows = (separator.join(digit.replace("0", blank) for digit in line) for line in LINES)
    return "\n".join(edge + row + edge for row in rows)


def framed(top, wall):
    body = (f"{wall} {line.replace('|', wall)} {wall}" for line in BOXED.splitlines())
    return "\n".join([top, *(top if "-" in line else line for line in body), top])


SPELLINGS = {
    "zeros": REFERENCE,
    "dots": REFERENCE.replace("0", "."),
    "dashes": REFERENCE.replace("0", "-"),
    "underscores": table(" ", "_"),
    "nine lines": "\n".join(LINES),
    "nine lines of dashes": table("", "-"),
    "three lines": "\n".join(REFERENCE[start : start + 27] for start in (0, 27, 54)),
    "windows": "\ufeff" + "\r\n".join(LINES) + "\r\n\r\n",
    "boxed": BOXED,
    "framed": framed("+-------+-------+-------+", "|"),
    "framed with dots": framed(".-------.-------.-------.", "|"),
    "box drawing": framed("├───────┼───────┼───────┤", "│"),
    "heading": "Grid 01\n" + "\n".join(LINES),
    "comment": f"# From page 12\n{REFERENCE}  # easy",
    "rated": f"{REFERENCE} 1.2",
    "csv": table(","),
    "csv with empty lines": ",,,,,,,,\n" + table(",") + "\n,,,,,,,,\n",
    "csv with a title": "Exported 2024-03-01 12:30:00\n\n" + table(","),
    "trailing commas": table(",").replace("\n", ",\n") + ",",
    "fenced": f"```text\n{BOXED}\n```",
    "named": f"0000183b305c {REFERENCE}  1.2",
    "lists on lines": str(NESTED).replace("], ", "],\n "),
    "semicolons": table(";", '""'),
    "tabs": table("\t"),
    "markdown": table(" | ", " ", "|"),
    "json": json.dumps(NESTED),
    "indented json": json.dumps(NESTED, indent=1),
    "full width": "".join(chr(0xFF10 + digit) for digit in DIGITS),
    "nested lists": NESTED,
    "nones": [[digit or None for digit in row] for row in NESTED],
    "floats": [[float(digit or "nan") for digit in row] for row in NESTED],
    "tiles": [list(line.replace("0", ".")) for line in LINES],
    "flat list": list(DIGITS),
    "list of lines": LINES,
}


@pytest.mark.parametrize("name", SPELLINGS)
def test_every_usual_spelling_reads_the_same(name):
    assert read_digits(SPELLINGS[name]) == DIGITS


def test_arrays_are_read():
    numpy = pytest.importorskip("numpy")
    assert read_digits(numpy.array(NESTED)) == DIGITS


@pytest.mark.parametrize(
    "text", ["1---\n----\n--2-\n---3", "1,,,\n,,,\n,,2,\n,,,3", "1\t\t\t\n\t\t\t\n\t\t2\t\n\t\t\t3"]
)
def test_an_empty_row_is_not_taken_for_a_rule(text):
    assert read_digits(text) == tuple(map(int, "1000000000200003"))


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("", "0 cells"),
        (REFERENCE[:-1], "80 cells"),
        (REFERENCE + "1", "82 cells"),
        ("\n".join(LINES[:4]), "36 cells in 4 rows"),
        ("\n".join([*LINES[:2], LINES[2][:-1], LINES[3] + "0", *LINES[4:]]), "Row 3 .* 8 cells"),
        (f"{REFERENCE}\n{REFERENCE}", "2 Sudokus"),
        ("q" + REFERENCE[1:], "'q' at row 1, column 1"),
        ("1234" * 3 + "1235", "'5' at row 4, column 4.*1 to 4"),
        ([[10, *NESTED[0][1:]], *NESTED[1:]], "10 at row 1, column 1"),
        ([2.5, *DIGITS[1:]], "2.5 at row 1"),
        ([True, *DIGITS[1:]], "True at row 1"),
        (table(",").replace(",9,8", ",n/a,8"), "'n/a' at row 3, column 2"),
        (int(REFERENCE), "text or a list of rows"),
        (None, "text or a list of rows"),
        ("monday.json", "names a file.*ws.load"),
    ],
)
def test_bad_input_is_named(source, message):
    with pytest.raises(PuzzleError, match=message):
        read_digits(source)


@given(st.text("0123456789.-|+, \n#ax", max_size=120))
def test_any_text_is_a_grid_or_a_puzzle_error(text):
    assert read_digits(f"{REFERENCE} # {text.replace(chr(10), ' ')}") == DIGITS
    try:
        assert len(read_digits(text)) in (16, 36, 81)
    except PuzzleError as error:
        assert "Sudoku" in str(error)
