"""Rebuild each published hidden-message puzzle from its words, size and light alone.

One call of `generate` a puzzle and seed, on one core, with a limit of 10 s; the time is the whole
call, once NumPy is loaded. Each result is checked for its light and for fairness by the report,
which shares no code with the search. Beside it, random retry gets 1 s for an easier task: every
word in, and at least the light's cells free. No open peer sets a hidden message.
"""

from __future__ import annotations

import argparse
import importlib
import json
import math
import statistics
import time

import ws_widget as ws
from benchmarks.measure import SHARED, duration, print_table
from benchmarks.word_sets import Case, random_retry
from ws_widget.core.words import Spelling

LIMIT = 10


def read_case(path) -> Case:
    data, tiles = json.loads(path.read_text("utf-8")), Spelling().tiles
    words = ["".join(tiles(word)) for word in data["words"]]
    return Case(len(data["grid"][0]), len(data["grid"]), words, "".join(tiles(data["light"])))


def rebuild(case: Case, seed: int) -> float:
    """Seconds taken, or infinity."""
    began = time.perf_counter()
    try:
        puzzle = ws.generate(**case._asdict(), seed=seed, time_limit=LIMIT)
    except ws.GaveUp:
        return math.inf
    taken = time.perf_counter() - began
    assert "".join(puzzle.grid[row][column] for row, column in puzzle.free_cells) == case.light
    assert set(puzzle.words) == set(case.words) and puzzle.report().fair
    return taken


def summary(times: list[float]) -> list[object]:
    within = [sum(taken <= seconds for taken in times) for seconds in (LIMIT, 1)]
    return [*within, duration(statistics.median(times))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--no-baseline", action="store_true", help="leave random retry out")
    options = parser.parse_args()
    seeds = options.seeds
    ws.generate(["warm", "up"], seed=0)
    importlib.import_module("numpy")
    rows, times = [], []
    for path in sorted((SHARED / "published").glob("*.json")):
        case = read_case(path)
        times.append([rebuild(case, seed) for seed in seeds])
        density = sum(map(len, case.words)) / (case.columns * case.rows - len(case.light))
        ours = [duration(taken) if taken < math.inf else "gave up" for taken in times[-1]]
        baseline = (
            "" if options.no_baseline else "done" if random_retry(case, seeds[0], 1) else "no"
        )
        size = f"{case.columns}×{case.rows}"
        rows.append([path.stem, size, len(case.words), f"{density:.2f}", *ours, baseline])
    names = [f"seed {seed}" for seed in seeds]
    print_table(["puzzle", "size", "words", "density", *names, "random retry, 1 s"], rows)
    totals = [[name, *summary([each[n] for each in times])] for n, name in enumerate(names)]
    totals.append(["each puzzle's median", *summary(list(map(statistics.median, times)))])
    print_table([f"of {len(times)}", f"within {LIMIT} s", "within 1 s", "median"], totals)


if __name__ == "__main__":
    main()
