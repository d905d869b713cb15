"""Solutions to lesson 7: exact cover."""


def sudoku_columns(row, column, digit):
    """7.1. The first item of each name keeps "5 in row 2" apart from "5 in column 2"."""
    box = row // 3, column // 3
    return {
        ("cell", row, column),
        ("row", row, digit),
        ("column", column, digit),
        ("box", box, digit),
    }


def count_covers(columns, rows):
    """7.2. Each cover has exactly one of a column's rows, so none is counted twice."""
    if not columns:
        return 1
    choices = min(([row for row in rows.values() if each in row] for each in columns), key=len)
    return sum(
        count_covers(columns - row, {name: kept for name, kept in rows.items() if not kept & row})
        for row in choices
    )


def queens(n):
    """7.3. A diagonal has one queen at most. A spare row of its own covers it when it has none."""
    rows = {
        (rank, file): {("rank", rank), ("file", file), ("up", rank + file), ("down", rank - file)}
        for rank in range(n)
        for file in range(n)
    }
    columns = set().union(*rows.values())
    rows |= {column: {column} for column in columns if column[0] in ("up", "down")}
    return columns, rows
