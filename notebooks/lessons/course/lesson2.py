"""The checks of lesson 2. Each takes the answer, and any cases beyond its own."""

from functools import partial

from .checking import Answer, Wrong, ask, expect, finish, near, run, show_grid, takes

# Full grids, each of whose rows and columns is a word. They are as crowded as a grid can be.
FULL_GRIDS = (
    "CAT ORE WED",
    "NOON ONCE NEON",
    "AAAAA BBBBB CCCCC DDDDD EEEEE",
    "AAAAA AAAAB AAABB AABBB ABBBB",
    "ABCDEF GHIJKL MNOPQR STUVWX YZABCD EFGHIJ",
)


def count_layouts(answer: Answer, *more) -> str:
    takes(answer, "board")
    for words, wanted in (
        (["cat"], 16),
        (["cat", "dog"], 48),
        (["cat", "dog", "hen"], 96),
        (["cat", "cow", "toe"], 152),
        (["cat", "dog", "hen", "fly"], 0),
        *more,
    ):
        case = f"For {', '.join(words).upper()} in 3×3"
        advice = "Try each spot of the first unplaced word once, and take the word back after each."
        got = finish(answer, case, advice, words, columns=3, rows=3, max_steps=20_000).returned
        hint = "A full grid counts as 1. Any other counts as the sum over the next word's spots."
        if got is True or near(got, 1):
            hint = "Do not stop at the first layout: add up the counts of all the word's spots."
        expect(case, got, wanted, hint)
    return "To count the layouts, or to prove that there are none, takes the whole tree."


def pigeon_nodes(answer: Answer, *more) -> str:
    takes(answer, "n")
    for n, wanted in (3, 30), (2, 8), (4, 128), (5, 650), (8, 219_200), (12, 2_604_122_688), *more:
        case = f"For n = {n}"
        got = ask(answer, case, n)
        hint = "The first word has 2n spots. How many has the second? Add up all the levels."
        if near(got, wanted / 2):
            hint = "That is half: the first word may lie across or down."
        elif near(got, wanted + 1):
            hint = "That is one too many: only a `place` is a node, so the empty grid is none."
        expect(case, got, wanted, hint)
    return "The sum tends to 2e × n!, which is why the last column of the table settles near 5.44."


def hopeless(answer: Answer, *more) -> str:
    takes(answer, "board")
    for grid in *FULL_GRIDS, *more:
        rows = grid.split()
        across = {word: (word, (at, 0), "E") for at, word in enumerate(rows)}
        columns = map("".join, zip(*rows, strict=True))
        down = {word: (word, (0, at), "S") for at, word in enumerate(columns)}
        for layout in across, down | across:
            size = {"columns": len(rows[0]), "rows": len(rows)}
            case = f"For {', '.join(layout)} in {size['columns']}×{size['rows']}"
            audit = partial(_audit, answer, case, list(layout.values()))
            finish(audit, case, "It needs no search.", list(layout), **size, max_steps=2_000)
    for letters in "ABCDEF", "ZYXWVU":
        case, words = f"For six words such as {letters[0] * 5} in 5×5", [c * 5 for c in letters]
        trace = run(partial(_prune, answer), case, words, columns=5, rows=5, max_steps=200)
        if trace.outcome == "stopped":
            raise Wrong(
                f"It cut off no answer here, but it cuts too little. {case}, the search still "
                f"takes over 200 steps. {words[0]} needs five cells with its letter, however it "
                "crosses other words."
            )
    return f"It cut off no answer, and refutes the 5×5 pigeonhole in {trace.steps} steps."


def _audit(answer: Answer, case: str, layout: list, board) -> None:
    """Builds a layout in several orders. No grid on the way to it is hopeless."""
    for _ in range(6):
        for spot in *layout, None:
            before = board.placements
            if answer(board):
                if not board.unplaced:
                    raise Wrong(f"{case}, it calls a finished grid hopeless. An exact fit will do.")
                left = ", ".join(board.unplaced)
                raise Wrong(
                    f"{case}, it calls the grid {show_grid(board.grid)} hopeless, with {left} to "
                    "place. Yet that grid can be finished. Words can share cells with each other, "
                    "and use letters that are there already."
                )
            if board.placements != before:
                raise Wrong(f"{case}, it changed the board. It should only count letters.")
            if spot:
                board.place(spot)
        board.clear()
        board.random.shuffle(layout)


def _prune(answer: Answer, board) -> None:
    for spot in () if answer(board) else board.candidates(board.unplaced[0]):
        board.place(spot)
        _prune(answer, board)
        board.remove(spot)


CHECKS = {"2.1": count_layouts, "2.2": pigeon_nodes, "2.3": hopeless}
