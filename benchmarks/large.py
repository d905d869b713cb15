"""Time and peak memory for long lists of common words with an exact light, within 30 s.

Each puzzle is set in a fresh process, so the time includes loading NumPy, and the peak resident
memory includes Python and the imports. Each seed has its own list, and a light of common words run
together. A shorter light needs tighter packing, and a longer one more crossings and more care over
accidents. word-search-generator stops at 50×50 and 100 words, so the baseline is random retry,
with 10 s for the easier task of leaving at least the light's cells free.
"""

from __future__ import annotations

import argparse
import math
import resource
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random

from benchmarks.measure import duration, print_table
from benchmarks.word_sets import Case, draw_light, draw_words, random_retry, timed

LIMIT = 30
# By name: the side (None to have it chosen), the words, and the light's letters.
ROWS = {
    "600-words": (None, 600, 18),
    **{f"light-{letters}": (100, 1500, letters) for letters in (200, 500, 1000, 2000)},
}


def case_of(name: str, seed: int) -> Case:
    side, words, letters = ROWS[name]
    rng = Random(seed)
    return Case(side, side, draw_words(rng, count=words), draw_light(rng, letters))


def measure(case: Case, seed: int) -> tuple[float, float]:
    """Seconds, or infinity, and megabytes."""
    taken, puzzle = timed("wall", **case._asdict(), seed=seed, time_limit=LIMIT)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    assert puzzle is None or puzzle.light == case.light
    return taken if puzzle else math.inf, peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--seeds", type=int, default=1, help="how many")
    parser.add_argument("--no-baseline", action="store_true", help="leave random retry out")
    options = parser.parse_args()
    rows = []
    for name in options.rows:
        results = []
        for seed in range(1, options.seeds + 1):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                results.append(fresh.submit(measure, case_of(name, seed), seed).result())
        times, peaks = zip(*results, strict=True)
        figures = [duration(statistics.median(times)), duration(max(times)), f"{max(peaks):.0f} MB"]
        baseline = ""
        if ROWS[name][0] and not options.no_baseline:
            baseline = "done" if random_retry(case_of(name, 1), 1, 10) else "no"
        rows.append([name, f"{sum(map(math.isfinite, times))} of {len(times)}", *figures, baseline])
    print_table(["case", "set", "median", "slowest", "peak memory", "random retry, 10 s"], rows)


if __name__ == "__main__":
    main()
