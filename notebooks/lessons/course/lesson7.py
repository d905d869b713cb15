"""The checks of lesson 7. Each takes the answer, and any cases beyond its own."""

from collections import Counter
from collections.abc import Hashable
from itertools import combinations, product

from .checking import Answer, Wrong, ask, expect, near, show, takes


def sudoku_columns(answer: Answer, *more) -> str:
    """Any names will do. Two choices must share a column exactly when they rule each other out."""
    takes(answer, "row", "column", "digit")
    lines = (0, 1, 2, 3, 8, *more)
    choices = {}
    for choice in product(lines, lines, (1, 2, 3)):
        case = f"For {_choice(choice)}"
        choices[choice] = got = _names(case, ask(answer, case, *choice))
        if len(got) != 4:
            raise Wrong(
                f"{case}, it gave {show(got)}. It should name four different columns: for the "
                "cell, and for the digit in its row, in its column and in its box."
            )
    for one, other in combinations(choices, 2):
        both = f"{_choice(one)} and {_choice(other)}"
        shared, why = choices[one] & choices[other], _clash(one, other)
        if why and not shared:
            raise Wrong(f"{both} share no column, yet they cannot both stand: {why}.")
        if shared and not why:
            raise Wrong(f"{both} can both stand, yet they share {show(next(iter(shared)))}.")
    return "Two choices share a column exactly when the rules forbid them together."


def _choice(choice: tuple[int, int, int]) -> str:
    return f"{choice[2]} at {choice[:2]}"


def _clash(one: tuple[int, int, int], other: tuple[int, int, int]) -> str:
    if one[:2] == other[:2]:
        return "they are in one cell"
    if one[2] == other[2]:
        for unit, same in (
            ("row", one[0] == other[0]),
            ("column", one[1] == other[1]),
            ("box", (one[0] // 3, one[1] // 3) == (other[0] // 3, other[1] // 3)),
        ):
            if same:
                return f"they are in one {unit}"
    return ""


def _names(case: str, got: object) -> set:
    if not isinstance(got, set | frozenset):
        raise Wrong(f"{case}, it gave {show(got)}, which is not a set of columns.")
    return set(got)


def count_covers(answer: Answer, *more) -> str:
    takes(answer, "columns", "rows")
    for columns, rows, wanted in (
        ("AB", "A B AB", 2),
        ("ABC", "AB BC AC", 0),
        ("ABC", "A B", 0),
        ("ABCD", "AB CD AC BD AD BC", 3),
        ("ABC", "A B C AB BC AC ABC", 5),
        ("AB", "A A B", 2),
        ("ABCDEFGHIJKL", "A B C D E F G H I J K L AB BC CD DE EF FG GH HI IJ JK KL", 233),
        *more,
    ):
        case = f"For the columns {columns} and the rows {rows}"
        got = ask(answer, case, set(columns), dict(enumerate(map(set, rows.split()), 1)))
        hint = "Pick one column, and add up the counts over the rows that cover it."
        if wanted > 1 and near(got, 1):
            hint = "Do not stop at the first cover: add up the counts of all the column's rows."
        elif wanted == 0:
            hint = "A cover has every column, and no column twice."
        expect(case, got, wanted, hint)
    return "Branching on one column meets each cover once, whatever the order of its rows."


def queens(answer: Answer, *more) -> str:
    takes(answer, "n")
    for n, wanted in (1, 1), (4, 2), (2, 0), (3, 0), (5, 10), (6, 4), *more:
        case = f"For n = {n}"
        columns, rows = _problem(case, ask(answer, case, n))
        squares = set(product(range(n), repeat=2))
        if missing := squares - rows.keys():
            raise Wrong(f"{case}, there is no row named {min(missing)}. Each square needs one.")
        found: Counter[frozenset] = Counter()
        for cover in _covers(columns, rows):
            placed = frozenset(cover) & squares
            _expect_queens(case, n, sorted(placed))
            found[placed] += 1
            if found[placed] > 1:
                raise Wrong(f"{case}, two covers have the queens {sorted(placed)}. One should.")
        hint = (
            "Two queens should share a column only if they attack each other. And most diagonals "
            "hold no queen, yet each column must be covered: what else could cover it?"
        )
        expect(f"{case}, counting its exact covers", len(found), wanted, hint)
    return "Its exact covers are the placings of the queens, one for one."


def _problem(case: str, got: object) -> tuple[set, dict]:
    if not (isinstance(got, tuple | list) and len(got) == 2 and isinstance(got[1], dict)):
        raise Wrong(f"{case}, it gave {show(got)}. Return a set of columns and a dict of rows.")
    columns, rows = _names(case, got[0]), {name: _names(case, got[1][name]) for name in got[1]}
    for name, row in rows.items():
        if stray := row - columns:
            raise Wrong(f"{case}, the row {name} has {show(stray.pop())}, which is no column.")
    return columns, rows


def _expect_queens(case: str, n: int, placed: list[tuple[int, int]]) -> None:
    for (a, b), (c, d) in combinations(placed, 2):
        if a == c or b == d or abs(a - c) == abs(b - d):
            raise Wrong(
                f"{case}, a cover has queens on {a, b} and {c, d}, which attack each other. "
                "Their rows must share a column."
            )
    if len(placed) != n:
        raise Wrong(f"{case}, a cover has {len(placed)} queens. Each rank must have one.")


def _covers(columns: set, rows: dict[Hashable, set]):
    stack = [(columns, list(rows), ())]
    while stack:
        left, usable, chosen = stack.pop()
        if not left:
            yield chosen
            continue
        for name in min(([n for n in usable if column in rows[n]] for column in left), key=len):
            apart = [other for other in usable if rows[other].isdisjoint(rows[name])]
            stack.append((left - rows[name], apart, (*chosen, name)))


CHECKS = {"7.1": sudoku_columns, "7.2": count_covers, "7.3": queens}
