"""The time to a complete 12×12 puzzle from the 20 words of the class sheet, with no light.

`generate` runs on 100 seeds, and each puzzle must be fair and clean. word-search-generator is
called again and again (level=3, require_all_words=True, validators=[], longest word first) until
it has placed every word. The methods take turns, so that a busy moment slows all alike. Imports
and one first call are outside the clock.
"""

from __future__ import annotations

import statistics
import time
from collections import Counter

import ws_widget as ws
from benchmarks.measure import SHARED, duration, print_table
from benchmarks.word_sets import Case, peer_retry, random_retry

LIMIT, SEEDS = 10, 100


def ours(case: Case, seed: int, seconds: float) -> ws.Puzzle | None:
    try:
        return ws.generate(case.words, columns=12, rows=12, seed=seed, time_limit=seconds)
    except ws.GaveUp:
        return None


METHODS = {
    "ws_widget": ours,
    "word-search-generator, retried": peer_retry,
    "random retry, unchecked": random_retry,
}


def main() -> None:
    case = Case(12, 12, (SHARED / "class-sheet.txt").read_text("utf-8").upper().split(), "")
    times: dict[str, list[float]] = {name: [] for name in METHODS}
    done = Counter[str]()
    for seed in (SEEDS, *range(SEEDS)):
        for name, method in METHODS.items():
            began = time.perf_counter()
            result = method(case, seed, LIMIT)
            taken = time.perf_counter() - began
            if isinstance(result, ws.Puzzle):
                report = result.report()
                result = report.fair and not report.rude and len(result.placements) == 20
            if seed < SEEDS:
                times[name].append(taken)
                done[name] += bool(result)
    rows = []
    for name, taken in times.items():
        figures = statistics.median(taken), statistics.mean(taken), max(taken)
        ratio = f"{figures[0] / statistics.median(times['ws_widget']):.1f}×"
        rows.append([name, f"{done[name]} of {SEEDS}", *map(duration, figures), ratio])
    print_table(["method", "complete", "median", "mean", "slowest", "median ÷ ours"], rows)


if __name__ == "__main__":
    main()
