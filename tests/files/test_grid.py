import pytest

from ws_widget import PuzzleError
from ws_widget.files.grid import read_grid

ROWS = ["OTTERW", "HERONE", "NEWTLL", "TROUTD"]


def drawn(form, gap=" "):
    rows = enumerate(ROWS, 1)
    return "\n".join(form.format(n=n, z=n - 1, a=chr(64 + n), r=gap.join(r)) for n, r in rows)


def shown(source, **options):
    return [
        "".join(t if len(t) == 1 else f"({t})" for t in r) for r in read_grid(source, **options)
    ]


@pytest.mark.parametrize(
    "source",
    [
        ROWS,
        [list(row.lower()) for row in ROWS],
        "/".join(ROWS),
        " ".join(ROWS),
        ",".join(ROWS),
        str([list(row) for row in ROWS]),
        *(drawn("{r}", gap) for gap in ("", " ", ",", ", ", ";", "\t", " | ", "，")),
        drawn("{r},", ","),
        drawn('"{r}"', '","'),
        drawn("{r}", "").title(),
        drawn("+-+-+-+-+-+-+\n|{r}|", "|"),
        *(size + "\n" + drawn("{r}") for size in ("4 6", "6x4", "4,6", "6 × 4", "4\n6")),
        *(drawn(form) for form in ("{n} {r}", "{z}: {r}", "{n}. {r}", "0{n} | {r}", "{n} {r} {n}")),
        drawn("{n} {r}", ""),
        "1 2 3 4 5 6\n" + drawn("{r}"),
        "  012345\n" + drawn("{z} {r}", ""),
        "  1 2 3 4 5 6\n" + drawn("{n} {r}"),
        "  A B C D E F\n" + drawn("{n} {r}"),
        "  1 2 3 4 5 6\n" + drawn("{a} {r}"),
        ",0,1,2,3,4,5\n" + drawn("{z},{r}", ","),
        "4 6\n  1 2 3 4 5 6\n" + drawn("{n} {r}"),
    ],
)
def test_every_way_of_writing_a_grid_reads_the_same(source):
    assert shown(source) == ROWS


@pytest.mark.parametrize(
    ("source", "rows"),
    [
        ("C,A,T", ["CAT"]),
        ("ABC\nDEF\nGHI", ["ABC", "DEF", "GHI"]),
        ("A B\nB C\nC D", ["AB", "BC", "CD"]),
        ("123\n245\n367", ["123", "245", "367"]),
        ("2 2\n1 5\n3 4", ["22", "15", "34"]),
        ("ABC DEF\nGHI JKL", ["ABCDEF", "GHIJKL"]),
        (["QuIT", "ESA"], ["(QU)IT", "ESA"]),
        (["quit", "esa"], ["(QU)IT", "ESA"]),
        (["QUIT", "ESAU"], ["QUIT", "ESAU"]),
        ("CH A T\nS I #", ["(CH)AT", "SI#"]),
        ("HI!\nYO?", ["HI!", "YO?"]),
        ("H I ,\nY O U", ["HI,", "YOU"]),
        ("C,,T\nD,O,G", ["C.T", "DOG"]),
    ],
)
def test_cells_that_look_like_something_else(source, rows):
    assert shown(source) == rows


def test_a_run_of_letters_is_a_square_only_on_request():
    assert shown("catdogxyz", square=True) == ["CAT", "DOG", "XYZ"]
    assert shown("quitdogxyz", square=True) == ["(QU)IT", "DOG", "XYZ"]
    assert shown("catdogxyz") == shown(["catdogxyz"], square=True) == ["CATDOGXYZ"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "empty"),
        ("CAT\nDO\nEMU", "Row 2 of the grid has 2 cells, but the grid is 3"),
        ("C$T", r"'\$' at row 1, column 2"),
        ("A" * 101, "exceed 100"),
        (5, "text or a list"),
        ([[5]], "must be text"),
    ],
)
def test_faults_are_named(source, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_grid(source)
