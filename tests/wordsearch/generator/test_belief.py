"""Belief propagation by itself."""

import random
from itertools import product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch.generator.brute import buried, check
from tests.wordsearch.generator.test_engine import encoded, some_directions
from tests.wordsearch.generator.test_guarantees import drawn, seeds
from tests.wordsearch.generator.test_proposing import draft_of
from ws_widget.core.budget import to_the_end
from ws_widget.wordsearch.generator import finish
from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.belief.rows import Rows
from ws_widget.wordsearch.generator.engine.belief.search import BeliefSearch
from ws_widget.wordsearch.generator.engine.lines import Lines
from ws_widget.wordsearch.generator.engine.portfolio import Engine
from ws_widget.wordsearch.generator.engine.weights import BeliefWeights
from ws_widget.wordsearch.settings import Settings
from ws_widget.wordsearch.shapes import outside_cells

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def guesses(draft, sweeps, seed=1):
    """The cost and the layout after each sweep."""
    encoding, spec = encoded(draft)
    words, events = [w for w in range(len(spec.words)) if w not in spec.locked], []
    finder, rng = AccidentFinder(spec), random.Random(seed)
    search = BeliefSearch(spec, words, False, finder, rng, BeliefWeights(), events.append)
    for _ in range(sweeps):
        search.sweep(True)
    return [(event.cost, encoding.draft_of(event.spots)) for event in events]


@settings(max_examples=40)
@given(seeds, st.lists(st.lists(st.integers(0, 2), min_size=1, max_size=5), min_size=1, max_size=5))
def test_shifted_rows_give_what_a_loop_over_the_spots_gives(seed, words):
    lines, words = Lines(4, 3, frozenset({6}), frozenset(range(8))), sorted(words, key=len)
    steps = [way * step for step in lines.steps for way in (1, -1)]
    rng, rows = random.Random(seed), Rows(words, lines.size, steps)
    factor = {key: rng.randint(1, 3) for key in product(range(5), range(3), lines.cells)}
    row_of = {}
    for row, key in enumerate(zip(rows.word.tolist(), rows.letter.tolist(), strict=True)):
        if row_of.setdefault(key, row) == row:
            rows.factors[row] = [factor.get((*key, cell), 0) for cell in range(lines.size)]
    products, sums = np.zeros_like(rows.products), np.zeros_like(rows.factors)
    for (word, text), (heading, step), first in product(
        enumerate(words), enumerate(steps), lines.cells
    ):
        spot = [(word, letter, first + at * step) for at, letter in enumerate(text)]
        if value := prod(factor.get(key, 0) for key in spot):
            products[heading, rows.slots[word], first] = value
            for _, letter, cell in spot:
                sums[row_of[word, letter], cell] += value

    rows.multiply_along_spots()
    rows.add_up_spots(found := np.empty_like(sums))
    assert (rows.products == products).all()
    assert (found[:, lines.cells] == sums[:, lines.cells]).all()


@settings(max_examples=15)
@given(
    seeds,
    some_directions,
    st.booleans(),
    st.sampled_from([None, "heart"]),
)
def test_every_guess_keeps_the_rules(seed, directions, overlap, shape):
    words = list(dict.fromkeys([*drawn(seed, 40), "SUN", "SUNFLOWER", "WOLF", "ZEBRA", "ZEBRAS"]))
    draft = draft_of(
        words,
        12,
        12,
        ("ZEBRA", (3, 8), "W"),
        locked=frozenset({"ZEBRA"}),
        outside=outside_cells(shape, 12, 12) if shape else frozenset(),
        settings=Settings(directions=directions, overlap=overlap),
    )
    # A draft cannot be made of words that clash or leave the shape.
    for _, layout in guesses(draft, 40, seed):
        assert draft.placements[0] in layout.placements
        assert {p.direction for p in layout.placements if p.word != "ZEBRA"} <= set(directions)
        assert overlap or layout.density == 1
        assert not buried(layout)


def test_it_sets_a_dense_grid_alone_and_ends_on_a_guess_that_is_whole():
    words, light, events = list(dict.fromkeys(drawn(1, 262))), "EVERYCELLHASITSOWNUSES", []
    draft = draft_of(words, 15, 15, message=light)
    puzzle = to_the_end(finish(draft, seed=1, observer=events.append, searches=["belief"]))
    check(puzzle, words, light)
    assert puzzle.density > 1.28
    first, *_, last = [event for event in events if event.kind == "sweep"]
    assert len(first.guess) < len(last.guess) == len(words)


def test_it_sets_a_roomy_grid_with_filler():
    words = list(dict.fromkeys(drawn(2, 90)))
    check(to_the_end(finish(draft_of(words, 14, 14), seed=1, searches=["belief"])), words, None)


def test_the_longest_words_stay_within_the_range_of_a_float():
    rng = random.Random(1)
    words = ["".join(rng.choices("ABCDEFGH", k=32)) for _ in range(5)]
    assert min(cost for cost, _ in guesses(draft_of(words, 32, 6), 400)) == 0


def test_a_word_with_no_spot_stays_out():
    cost, layout = guesses(draft_of(["OWL", "GIRAFFE"], 4, 4), 30)[-1]
    assert cost and "GIRAFFE" in layout.unplaced


def test_a_search_that_cannot_take_the_list_gives_up_in_time():
    with pytest.raises(ws.GaveUp):
        to_the_end(finish(draft_of(["A", "B"], 3, 3), time_limit=0.05, searches=["belief"]))


def test_it_gets_most_of_the_steps_on_a_very_dense_grid():
    _, spec = encoded(draft_of(list(dict.fromkeys(drawn(5, 150))), 10, 10, message="TOODENSE"))
    kinds = []
    engine = Engine(spec, 1, lambda event: kinds.append(event.action))
    engine.advance(8000)
    sweep = BeliefSearch(
        spec, [0, 1], False, AccidentFinder(spec), random.Random(1), BeliefWeights()
    )
    assert kinds.count("sweep") * sweep.steps_a_sweep > 0.3 * engine.steps
