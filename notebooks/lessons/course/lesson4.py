"""The checks of lesson 4. Each takes the answer, and any cases beyond its own."""

from functools import partial

import ws_widget as ws

from .checking import Answer, Wrong, ask, expect, finish, takes

EASY = "001200437007000000300047010019060380706301904053090670030910005000000800295008100"
MEDIUM = "001200037007000000000040010010060080006381900050090070030010000000000800290008100"
EXPERT = "000081020030700050000000408006200810002000900073008500604000000080009060090540000"


def allowed(answer: Answer, *more) -> str:
    takes(answer, "grid", "row", "column")
    for puzzle in EASY, EXPERT, *more:
        grid, domains = ws.trace(_domains, puzzle).returned
        for (row, column), wanted in domains.items():
            case = f"For the cell ({row}, {column}) of {puzzle}"
            got = ask(answer, case, grid, row, column)
            hint = "Return a set: the digits 1 to 9 that are not in its row, column or box."
            if isinstance(got, set) and (extra := (got - wanted) & set(range(1, 10))):
                digit = min(extra)
                in_column = any(line[column] == digit for line in grid)
                unit = "row" if digit in grid[row] else "column" if in_column else "box"
                hint = f"Its {unit} has a {digit} already."
            expect(case, set(got) if isinstance(got, frozenset) else got, wanted, hint)
    return "It agrees with the board on every empty cell of two puzzles."


def _domains(board):
    return board.grid, {cell: set(board.candidates(cell)) for cell in board.empty}


def propagate(answer: Answer, *more) -> str:
    takes(answer, "board")
    for puzzle in EASY, MEDIUM, EXPERT, *more:
        case = f"On {puzzle}"
        advice = "Write only a cell's last candidate, and stop after a round that writes nothing."
        trace = finish(partial(_grid_after, answer), case, advice, puzzle, max_steps=2_000)
        if trace.backtracks:
            raise Wrong(f"{case}, it took a digit back. Propagation never guesses.")
        ws.trace(partial(_replay, case, trace.returned), puzzle)
    return "It wrote only forced digits, and stopped exactly when none was left."


def _grid_after(answer: Answer, board):
    answer(board)
    return board.grid


def _replay(case: str, grid, board) -> None:
    """Writes the digits of `grid` that are naked singles. That must be all, and leave none."""
    written = {(row, column): grid[row][column] for row, column in board.empty if grid[row][column]}
    while forced := [cell for cell in written if list(board.candidates(cell)) == [written[cell]]]:
        board.place(forced[0], written.pop(forced[0]))
    for cell, digit in written.items():
        raise Wrong(
            f"{case}, it wrote {digit} at {cell}, whose candidates were {board.candidates(cell)}. "
            "Write a digit only where it is the cell's one candidate."
        )
    if left := [cell for cell in board.empty if board.candidate_count(cell) == 1]:
        raise Wrong(
            f"{case}, it stopped while {left[0]} had one candidate. A digit can force a cell "
            "that you have passed, so go round again until a whole round writes nothing."
        )


def naked_pairs(answer: Answer, *more) -> str:
    takes(answer, "unit")
    for unit, wanted, hint in (
        ("12 12 123 245", "12 12 3 45", "The pair keeps its digits; the other cells lose them."),
        ("12 13 123", "12 13 123", "The two cells must have the same two candidates."),
        ("123 123 1234 34", "123 123 1234 34", "Two cells cannot use up three digits."),
        ("189 89 18 89", "1 89 1 89", "A pair can lie anywhere, and a cell can lose one digit."),
        ("15 27 15 27 1234 3457", "15 27 15 27 34 34", "A unit can hold more than one pair."),
        *more,
    ):
        case = f"For the candidates {unit}"
        got = ask(answer, case, _sets(unit))
        if not (isinstance(got, list) and all(isinstance(cell, set | frozenset) for cell in got)):
            hint = "Return a list of sets, one for each cell."
        expect(case, got, _sets(wanted), hint)
    return "It rubs out what a pair forbids, and nothing else."


def _sets(unit: str) -> list[set[int]]:
    return [set(map(int, cell)) for cell in unit.split()]


CHECKS = {"4.1": allowed, "4.2": propagate, "4.3": naked_pairs}
