"""The time to set 45 words of one theme on 15×15 with a light of 20 letters, at density 1.36.

Each seed draws 45 of the words below that have 279 letters between them. The list was written for
this benchmark. NumPy is loaded first.
"""

from __future__ import annotations

import argparse
import importlib
import math
import statistics
import time
from random import Random

import ws_widget as ws
from benchmarks.measure import duration, print_table
from benchmarks.word_sets import draft_of
from ws_widget.core.budget import to_the_end
from ws_widget.wordsearch.generator import propose

LIGHT, WORDS, LETTERS, LIMIT = "Time to set the table now", 45, 279, 10
KITCHEN = """
apron baking basil batter blender boil bowl bread broth butter carrot casserole cereal cheese
cinnamon colander cream cucumber custard dessert dough flour fork freezer garlic ginger grater
gravy grill honey kettle knife ladle lemon lettuce marinade mustard noodle nutmeg onion oven
parsley pasta pastry pepper plate potato recipe rice roast salad salt sauce sieve simmer skillet
soup spatula spice spoon steam stew stove sugar timer toaster tomato tongs vinegar whisk yeast
barbecue biscuit broccoli cabbage chocolate cookbook cupboard mushroom omelette pancake porridge
pudding sandwich saucepan sausage spinach strainer teaspoon vanilla
"""


def draft_for(seed: int) -> ws.Draft:
    rng, words = Random(seed), []
    while sum(map(len, words)) != LETTERS:
        words = rng.sample(KITCHEN.split(), WORDS)
    return draft_of(15, 15, words, LIGHT)


def seconds_taken(seed: int) -> float:
    draft, began = draft_for(seed), time.perf_counter()
    outcome = to_the_end(propose(draft, seed=seed, time_limit=LIMIT))
    return time.perf_counter() - began if outcome.puzzles else math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10, help="how many")
    seeds = range(parser.parse_args().seeds)
    importlib.import_module("numpy")
    times = list(map(seconds_taken, seeds))
    done = f"{sum(map(math.isfinite, times))} of {len(times)}"
    figures = map(duration, (min(times), statistics.median(times), max(times)))
    print_table([f"within {LIMIT} s", "quickest", "median", "slowest"], [[done, *figures]])


if __name__ == "__main__":
    main()
