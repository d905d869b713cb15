"""Sudoku: top95 beside sudokutools' dancing links and OR-Tools CP-SAT, and generation times.

Every solver goes from the puzzle's text to its first solution, one puzzle at a time on one
core, and the answers are compared. CP-SAT has one AllDifferent for each unit and one worker;
building its model is left out of its time. `sudoku.solve` is also timed as it runs by default,
when it goes on to prove that there is no second solution. Ours is the median of five runs.

Generation is timed over seeds 0 to 20 at 9×9: for each difficulty, for four techniques, and for
patterns with half-turn symmetry, of which each seed draws its own. An edit is timed with the view
and the JSON that follow it, as a puzzle's givens are typed one by one; its analysis is timed apart.
"""

from __future__ import annotations

import statistics
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from ortools.sat.python import cp_model
from sudokutools.solve import dlx
from sudokutools.sudoku import Sudoku

from benchmarks.measure import SHARED, duration, print_table, seconds
from ws_widget import sudoku
from ws_widget.core.budget import to_the_end
from ws_widget.sudoku import edits, tools
from ws_widget.sudoku.geometry import geometry
from ws_widget.sudoku.pattern import why_never_unique
from ws_widget.sudoku.reasoning import DIFFICULTIES

SEEDS = range(21)
TECHNIQUES = ("Hidden pair", "X-Wing", "Skyscraper", "XY-Wing")

Job = Callable[[], str]


def ours(text: str, unique: bool) -> Job:
    return lambda: str(sudoku.solve(text, unique=unique))


def dancing_links(text: str) -> Job:
    return lambda: next(dlx(Sudoku.decode(text.replace(".", "0")))).encode()


def cp_sat(text: str) -> Job:
    model = cp_model.CpModel()
    bounds = [(1, 9) if tile == "." else (int(tile), int(tile)) for tile in text]
    cells = [model.new_int_var(low, high, "") for low, high in bounds]
    for unit in geometry(9).units:
        model.add_all_different([cells[cell] for cell in unit.cells])

    def job() -> str:
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.solve(model)
        return "".join(str(solver.value(cell)) for cell in cells)

    return job


def timed(jobs: Sequence[Job], answers: Sequence[str], repeats: int) -> float:
    def run() -> None:
        if [job() for job in jobs] != answers:
            raise AssertionError("The solvers disagree.")

    return seconds(run, repeats)


def solving() -> None:
    puzzles = (SHARED / "sudoku" / "top95.txt").read_text().split()
    answers = [str(sudoku.solve(text)) for text in puzzles]
    solvers = {
        "ws_widget": (partial(ours, unique=False), 5),
        "ws_widget, proving uniqueness too": (partial(ours, unique=True), 5),
        "OR-Tools CP-SAT": (cp_sat, 1),
        "sudokutools dlx": (dancing_links, 1),
    }
    times = {
        name: timed([prepare(text) for text in puzzles], answers, repeats)
        for name, (prepare, repeats) in solvers.items()
    }
    first, proved, *_ = times.values()
    print_table(
        ["top95", "total", "a puzzle", "against our first solution", "against our proof"],
        (
            [
                name,
                duration(t),
                duration(t / len(puzzles)),
                f"{t / first:.1f}×",
                f"{t / proved:.1f}×",
            ]
            for name, t in times.items()
        ),
    )


def pattern(givens: int, seed: int) -> list[str]:
    rng = Random(seed)
    while True:
        half = rng.sample(range(40), givens // 2)
        cells = {*half, *(80 - cell for cell in half)}
        if not why_never_unique(9, cells):
            return ["".join(".X"[9 * r + c in cells] for c in range(9)) for r in range(9)]


def spread(name: str, times: Sequence[float]) -> list[str]:
    return [name, duration(statistics.median(times)), duration(max(times))]


def generating() -> None:
    tasks = {name: [{"difficulty": name}] * len(SEEDS) for name in DIFFICULTIES}
    tasks |= {name: [{"technique": name}] * len(SEEDS) for name in TECHNIQUES}
    for givens in (28, 26):
        tasks[f"a pattern of {givens}"] = [{"pattern": pattern(givens, seed)} for seed in SEEDS]
    rows = [
        spread(name, [seconds(partial(sudoku.generate, seed=s, **options[s])) for s in SEEDS])
        for name, options in tasks.items()
    ]
    print_table(["generate", "median", "slowest"], rows)


def editing() -> None:
    typing, analysing = [], []
    for seed in range(3):
        draft = sudoku.Draft()
        for cell, digit in enumerate(sudoku.generate("hard", seed=seed).givens.digits):
            if digit:
                typing.append(seconds(partial(confirm, draft, divmod(cell, 9), digit)))
                draft = confirm(draft, divmod(cell, 9), digit)
                analysing.append(seconds(partial(to_the_end, tools.findings(draft))))
    rows = [spread("an edit", typing), spread("the analysis after it", analysing)]
    print_table(["editor, in Python", "median", "slowest"], rows)


def confirm(draft: sudoku.Draft, cell: tuple[int, int], digit: int) -> sudoku.Draft:
    draft = edits.set_digit(draft, cell, digit).draft
    tools.TOOLS.view(draft)
    draft.to_data()
    return draft


if __name__ == "__main__":
    solving()
    generating()
    editing()
