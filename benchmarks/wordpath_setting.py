"""Setting bent-path boards: python -m benchmarks.wordpath_setting [SEEDS]

Each seed draws its own words, of 4 to 9 letters, from the common dictionary. Every board has 8
neighbours and the default options, and the time includes finding its bonus words. A board is
"clean" when no rude word can be traced in it, even round a corner.
"""

from __future__ import annotations

import sys
import time
import warnings
from collections.abc import Callable
from random import Random
from statistics import median
from typing import Any

from benchmarks.measure import duration, print_table
from ws_widget import GaveUp, PuzzleWarning, dictionary, wordpath

WORDS = [word for word in dictionary.words("common") if 4 <= len(word) <= 9]


def tiling_with_spangram(rng: Random) -> dict[str, Any]:
    while True:
        words = rng.sample(WORDS, rng.randint(6, 8))
        if sum(map(len, words)) == 48 and len(words[0]) >= 8:
            return {"words": words, "spangram": words[0], "tiling": True, "columns": 6, "rows": 8}


def with_light(count: int) -> Callable[[Random], dict[str, Any]]:
    return lambda rng: {"words": rng.sample(WORDS, count), "light": "Well done, everybody!"}


def row(name: str, arguments: Callable[[Random], dict[str, Any]], seeds: int) -> list[object]:
    times, fair, clean = [], 0, 0
    for seed in range(seeds):
        chosen, began = arguments(Random(seed)), time.perf_counter()
        try:
            puzzle = wordpath.generate(**chosen, seed=seed)
        except GaveUp:
            puzzle = None
        times.append(time.perf_counter() - began)
        if puzzle and not puzzle.warning():
            fair, clean = fair + 1, clean + (not puzzle.faults())
    return [name, duration(median(times)), duration(max(times)), f"{fair} of {seeds}", clean]


def main() -> None:
    seeds = int(sys.argv[1]) if sys.argv[1:] else 5
    warnings.simplefilter("ignore", PuzzleWarning)
    rows = [
        row("6×8 tiling with a spangram", tiling_with_spangram, 4 * seeds),
        row("30 words and a light", with_light(30), seeds),
        row("60 words and a light", with_light(60), seeds),
    ]
    print_table(["board", "median", "slowest", "set and fair", "clean"], rows)


if __name__ == "__main__":
    main()
