"""The highest density that each method reaches within 10 s on 9 seeds of 10.

A case is a square grid, a light of 10% of its cells, and common words of 4 to 9 letters, none
inside another, drawn beforehand. Its density is their letters ÷ the cells that the light leaves.
ws_widget must make the light exact and the puzzle fair and clean. The others need only place every
word and leave at least the light's cells free, so they can score below 1. CP-SAT has one worker,
and building its model is not counted.

A method climbs a ladder of densities from a likely rung until a rung fails, or descends until one
holds. A rung stops at its second failure. Rungs are 0.02 apart for ws_widget and 0.1 for the
others, whose true figure may so be up to 0.1 higher. A full run takes many minutes on two
cores. `--at 15:1.33 20:1.40` tries just those rungs, for
ws_widget alone, and gives the time of each seed.
"""

from __future__ import annotations

import argparse
import math
import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import ws_widget as ws
from benchmarks.measure import duration, print_table
from benchmarks.word_sets import Case, dense_case, peer_retry, random_retry
from ws_widget.core.grid import STEPS, run

SECONDS, SEEDS = 10, 10
SIDES = [10, 15, 20]
START = {"word-search-generator": 0.8, "random-retry": 0.9, "cp-sat": 0.5}


def ours(case: Case, seed: int, seconds: float) -> bool:
    try:
        puzzle = ws.generate(**case._asdict(), seed=seed, time_limit=seconds)
    except (ws.GaveUp, ws.Impossible):
        return False
    report = puzzle.report()
    return puzzle.light == case.light and report.fair and not report.rude


def cp_sat(case: Case, seed: int, seconds: float) -> bool:
    """One Boolean for each place of each word, and one for each letter of each cell."""
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    cells = {(row, column) for row in range(case.rows) for column in range(case.columns)}
    alphabet = sorted(set("".join(case.words)))
    shows = {(cell, c): model.new_bool_var("") for cell in sorted(cells) for c in alphabet}
    for cell in sorted(cells):
        model.add_at_most_one(shows[cell, letter] for letter in alphabet)
    for word in case.words:
        lines = [run(cell, direction, len(word)) for cell in sorted(cells) for direction in STEPS]
        places = {line: model.new_bool_var("") for line in lines if line[-1] in cells}
        model.add_exactly_one(places.values())
        needing = defaultdict(list)
        for line, place in places.items():
            for need in zip(line, word, strict=True):
                needing[need].append(place)
        for need, users in needing.items():
            model.add_at_most_one([*users, ~shows[need]])
    model.add(sum(shows.values()) <= len(cells) - len(case.light))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.num_workers = 1
    solver.parameters.random_seed = seed
    return solver.solve(model) in (cp_model.OPTIMAL, cp_model.FEASIBLE)


METHODS = {
    "ws_widget": ours,
    "word-search-generator": peer_retry,
    "random-retry": random_retry,
    "cp-sat": cp_sat,
}


def holds(method: str, side: int, density: float) -> bool:
    failures = 0
    for seed in range(SEEDS):
        failures += not METHODS[method](dense_case(side, density, seed), seed, SECONDS)
        if failures == 2 or seed - failures + 1 == SEEDS - 1:
            break
    verdict = "fails" if failures == 2 else "holds"
    print(f"{method}, {side}×{side}: {density:.2f} {verdict}", file=sys.stderr)
    return failures < 2


def highest(method: str, side: int) -> float:
    """The top rung that holds; 0 if none does."""
    density, step = START.get(method, 1.04 + 0.018 * side), 0.1 if method in START else 0.02
    density = round(density, 2)
    if holds(method, side, density):
        while holds(method, side, round(density + step, 2)):
            density = round(density + step, 2)
        return density
    while (density := round(density - step, 2)) > 0.25:
        if holds(method, side, density):
            return density
    return 0


def seconds_taken(side: int, density: float, seed: int) -> float:
    began = time.perf_counter()
    done = ours(dense_case(side, density, seed), seed, SECONDS)
    return time.perf_counter() - began if done else math.inf


def try_rungs(rungs: list[str], workers: ProcessPoolExecutor) -> None:
    rows = []
    for side, density in (rung.split(":") for rung in rungs):
        times = sorted(workers.map(partial(seconds_taken, int(side), float(density)), range(SEEDS)))
        done = [duration(taken) for taken in times if taken < math.inf]
        rows.append([f"{side}×{side}", density, f"{len(done)} of {SEEDS}", ", ".join(done)])
    print_table(["grid", "density", f"within {SECONDS} s", "times"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=SIDES)
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=list(METHODS))
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--at", nargs="+", metavar="SIDE:DENSITY")
    options = parser.parse_args()
    if options.at:
        with ProcessPoolExecutor(options.workers) as workers:
            try_rungs(options.at, workers)
        return
    sides, methods = options.sizes, options.methods
    jobs = [(method, side) for method in methods for side in reversed(sides)]
    with ProcessPoolExecutor(options.workers) as workers:
        results = dict(zip(jobs, workers.map(highest, *zip(*jobs, strict=True)), strict=True))
    print_table(
        ["method", *(f"{side}×{side}" for side in sides)],
        [[method, *(f"{results[method, side]:.2f}" for side in sides)] for method in methods],
    )


if __name__ == "__main__":
    main()
