"""What each of the engine's searches is worth: six jobs, with all four and with each left out.

A job ends with a puzzle, or for the last with a proof that there is none. Each cell is the median
time of the seeds, with a limit of 6 s. NumPy is loaded first.
"""

from __future__ import annotations

import argparse
import importlib
import math
import statistics
import time
from collections.abc import Callable
from random import Random

import ws_widget as ws
from benchmarks import themed
from benchmarks.measure import SHARED, duration, print_table
from benchmarks.published import read_case
from benchmarks.word_sets import dense_case, draft_of, draw_light, draw_words
from ws_widget.wordsearch.generator.engine.shares import SEARCHES
from ws_widget.wordsearch.generator.running import OutOfTime, Run, Style

LIMIT = 6
DENSEST = SHARED / "published" / "fr-le-parisien-1344.json"


def nearly_full(seed: int) -> ws.Draft:
    rng = Random(seed)
    return draft_of(30, 30, draw_words(rng, letters=1050), draw_light(rng, 15))


JOBS: dict[str, Callable[[int], ws.Draft]] = {
    "20 words on 13×13, filler": lambda n: draft_of(13, 13, draw_words(Random(n), count=20), None),
    "12×12 at density 1.22": lambda seed: draft_of(*dense_case(12, 1.22, seed)),
    "30×30 with a light of 15 letters": nearly_full,
    "a published 12×9 at density 1.53": lambda _: draft_of(*read_case(DENSEST)),
    "45 theme words on 15×15": themed.draft_for,
    "4 words that do not fit 4×4": lambda _: draft_of(4, 4, ["LION", "BEAR", "WOLF", "DEER"], "HI"),
}


def seconds_taken(draft: ws.Draft, seed: int, searches: list[str]) -> float:
    run, began = Run(seed, LIMIT, len(draft.entries), None, searches), time.perf_counter()
    try:
        for _ in run.timed(run.search(draft, Style(), None), LIMIT):
            pass
    except OutOfTime:
        return math.inf
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3, help="how many")
    seeds = range(parser.parse_args().seeds)
    importlib.import_module("numpy")
    rows = []
    for name, draft_for in JOBS.items():
        rows.append([name])
        for left_out in (None, *SEARCHES):
            searches = [search for search in SEARCHES if search != left_out]
            median = statistics.median(seconds_taken(draft_for(n), n, searches) for n in seeds)
            rows[-1].append(duration(median) if median < math.inf else f"over {LIMIT} s")
    print_table(["job", "all four", *(f"no {search}" for search in SEARCHES)], rows)


if __name__ == "__main__":
    main()
