"""How well set, and how soon, a puzzle is when it has a light and no size.

Each list has 6 to 25 common words, and a light of 5 to 20 letters. A list of 12 words or more is
well set with at least 25% diagonals, at most 50% on one axis, and a length of at most 1.5 times
its width. The figures come from the report, which shares no code with the search. Then 208 words
are the pool for a 15×15 with a light, and 14 words are set at each level. NumPy is loaded first.
"""

from __future__ import annotations

import argparse
import importlib
import statistics
import warnings
from random import Random

import ws_widget as ws
from benchmarks.measure import duration, print_table
from benchmarks.word_sets import draw_light, draw_words, timed
from ws_widget.wordsearch.settings import LEVELS


def ratio(report) -> float:
    return max(report.columns, report.rows) / min(report.columns, report.rows)


def is_well_set(report) -> bool:
    return report.diagonal_share >= 0.25 and report.axis_share <= 0.5 and ratio(report) <= 1.5


def lists(count: int, clock: str) -> None:
    runs = []
    for seed in range(count):
        rng = Random(seed)
        words, light = draw_words(rng, count=6 + seed % 20), draw_light(rng, rng.randint(5, 20))
        runs.append((len(words), len(light), *timed(clock, words, light=light, seed=seed)))
    rows = []
    for least, most, letters in ((6, 11, 5), (12, 25, 5), (12, 25, 8), (6, 25, 5)):
        mine = [run for words, light, *run in runs if least <= words <= most and light >= letters]
        reports = [puzzle.report() for _, puzzle in mine if puzzle]
        times = [taken for taken, _ in mine]
        rows.append(
            [
                f"{least} to {most}",
                f"{letters} to 20",
                f"{sum(map(is_well_set, reports))} of {len(mine)}",
                f"{statistics.median(report.diagonal_share for report in reports):.0%}",
                f"{statistics.median(report.uncrossed_share for report in reports):.0%}",
                f"{max(map(ratio, reports)):.1f}",
                sum(report.light_run > 3 for report in reports),
                duration(statistics.median(times)),
                duration(max(times)),
            ]
        )
    head = ["words", "light", "well set", "median diagonal", "median uncrossed", "longest ÷ widest"]
    print_table([*head, "4 light letters in a row", "median", "slowest"], rows)


def pools(count: int, clock: str) -> None:
    rng = Random(208)
    pool, light = draw_words(rng, count=208), draw_light(rng, 20)
    runs = [timed(clock, pool=pool, columns=15, rows=15, light=light, seed=n) for n in range(count)]
    reports = [puzzle.report() for _, puzzle in runs if puzzle]
    figures = [
        f"{len(reports)} of {count}",
        f"{min(report.density for report in reports):.2f}",
        f"{max(report.uncrossed_share for report in reports):.0%}",
        duration(statistics.median(taken for taken, _ in runs)),
    ]
    print_table(["set from the pool", "least density", "most uncrossed", "median"], [figures])


def levels(count: int, clock: str) -> None:
    rows = []
    for level in LEVELS:
        rows.append([level])
        for letters in (0, 10):
            runs = []
            for seed in range(count):
                rng = Random(seed)
                words, light = draw_words(rng, count=14), draw_light(rng, letters) or None
                runs.append(timed(clock, words, light=light, difficulty=level, seed=seed))
            right = sum(bool(p) and p.report().difficulty == level for _, p in runs)
            rows[-1] += [f"{right} of {count}", duration(statistics.median(t for t, _ in runs))]
    print_table(["level", "with filler", "median", "with a light", "median"], rows)


def main() -> None:
    parts = {"lists": lists, "pools": pools, "levels": levels}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--lists", type=int, default=140, help="the others get a fourteenth")
    parser.add_argument("--clock", choices=("wall", "cpu"), default="wall")
    options = parser.parse_args()
    importlib.import_module("numpy")
    warnings.simplefilter("ignore", ws.PuzzleWarning)
    for name in options.parts:
        parts[name](options.lists if name == "lists" else options.lists // 14, options.clock)


if __name__ == "__main__":
    main()
