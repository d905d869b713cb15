"""How long Cancel may have to wait: the longest stretch of work between two pauses of `finish`.

Each job runs to its end, or for 3 s and then through its advice. The editor answers Cancel at the
first pause after its own slice of work. Beside it is the delay of a real Ctrl-C (SIGINT), sent
halfway through the same job; Python delivers that wherever the search is.
"""

from __future__ import annotations

import argparse
import os
import signal
import threading
import time
from contextlib import suppress
from itertools import pairwise
from random import Random

import ws_widget as ws
from benchmarks.measure import duration, print_table
from benchmarks.word_sets import dense_case, draft_of, draw_light, draw_words
from ws_widget.wordsearch.generator import finish
from ws_widget.wordsearch.generator.sizing import sized
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.settings import Settings

SECONDS = 3


def jobs() -> dict[str, tuple[Draft, bool]]:
    """By name, a draft and whether its size is to be fitted."""
    rng = Random(1)
    words, light = draw_words(rng, count=1500), draw_light(rng, 1000)
    decoys, pool = Settings(decoys=True), Settings(pool="full")
    heart = sized(draft_of(9, 9, words[:800], light[:700]), (9, 9), "heart")
    star = sized(draft_of(9, 9, words, None), (9, 9), "star")
    return {
        "20×20 at density 1.5": (draft_of(*dense_case(20, 1.5, 1)), False),
        "100×100, 1,500 words, a light": (draft_of(100, 100, words, light), False),
        "the same, filler and decoys": (
            draft_of(100, 100, words, None, settings=decoys),
            False,
        ),
        "30×30 from the full dictionary": (draft_of(30, 30, [], light[:60], settings=pool), False),
        "fitting a heart to 800 words": (heart, True),
        "fitting a star to 1,500 words": (star, True),
    }


def longest_stretch(draft: Draft, fit: bool) -> tuple[float, float]:
    """That, and the time of the whole job."""
    pauses = [time.perf_counter()]
    with suppress(ws.GaveUp, ws.Impossible):
        for _ in finish(draft, seed=1, time_limit=SECONDS, fit=fit):
            pauses.append(time.perf_counter())
    pauses.append(time.perf_counter())
    return max(b - a for a, b in pairwise(pauses)), pauses[-1] - pauses[0]


def interrupt_delay(draft: Draft, fit: bool, after: float) -> float:
    due = time.perf_counter() + after
    threading.Timer(after, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        while True:
            longest_stretch(draft, fit)
    except KeyboardInterrupt:
        return time.perf_counter() - due


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-interrupt", action="store_true", help="leave Ctrl-C out")
    options = parser.parse_args()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    rows = []
    for name, job in jobs().items():
        stretch, whole = longest_stretch(*job)
        delay = "" if options.no_interrupt else duration(interrupt_delay(*job, whole / 2))
        rows.append([name, duration(stretch), delay])
    print_table(["job", "longest stretch", "Ctrl-C"], rows)


if __name__ == "__main__":
    main()
