"""Each search by itself, with no other to repair what it gets wrong."""

import random
import subprocess
import sys
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch.generator.brute import STEPS, accidents, buried, check
from tests.wordsearch.generator.test_guarantees import drawn, seeds
from tests.wordsearch.generator.test_proposing import draft_of
from ws_widget import dictionary
from ws_widget.core.budget import to_the_end
from ws_widget.wordsearch.generator import finish
from ws_widget.wordsearch.generator.encoding import Encoding, lines_of
from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.beam.grid import ByteGrid
from ws_widget.wordsearch.generator.engine.beam.index import WordIndex
from ws_widget.wordsearch.generator.engine.beam.lookahead import look_ahead
from ws_widget.wordsearch.generator.engine.beam.restarts import Restarts
from ws_widget.wordsearch.generator.engine.beam.scoring import Prices, Tally
from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import bits
from ws_widget.wordsearch.generator.engine.portfolio import Engine
from ws_widget.wordsearch.generator.engine.shares import SEARCHES
from ws_widget.wordsearch.generator.engine.weights import BeamWeights
from ws_widget.wordsearch.settings import Settings
from ws_widget.wordsearch.shapes import outside_cells

some_directions = st.sampled_from([tuple(STEPS), ("E", "S"), ("N", "E", "NW"), ("W",)])


def encoded(draft):
    encoding = Encoding(draft, lines_of(draft), [])
    return encoding, encoding.spec(None)


def beam_layout(draft, seed=1, writes_light=False):
    """The best layout of one narrow run of the beam."""
    encoding, spec = encoded(draft)
    restarts = Restarts(spec, 4, writes_light, random.Random(seed), BeamWeights(), None)
    return encoding.draft_of(to_the_end(restarts.next(False))[0])


def strays(draft, letters):
    """Of the words that the beam watches for."""
    watched = [word for word in (*draft.words, *dictionary.rude_words()) if len(word) <= 5]
    return accidents(letters, [p.cells for p in draft.placements], watched)


@settings(max_examples=60)
@given(seeds, st.lists(st.text("AB", min_size=1, max_size=4), min_size=1, max_size=4, unique=True))
def test_the_accident_finder_sees_what_brute_force_sees(seed, words):
    draft = draft_of(words, 5, 4, settings=Settings(fair=False, censor=False))
    laid = to_the_end(finish(draft, seed=seed)).replace(settings=Settings(censor=False))
    light = "".join(random.Random(seed).choices("AB", k=laid.free_count))
    laid = laid.replace(message=light, filler=())
    _, spec = encoded(laid)
    found = AccidentFinder(spec).accidents(WorkingGrid(spec, spec.start))
    letters = {(r, c): tile for r, row in enumerate(laid.grid) for c, tile in enumerate(row)}
    expected = accidents(letters, [p.cells for p in laid.placements], words)
    assert {frozenset(divmod(cell, 6) for cell in run) for run in found} == {
        frozenset(run) for _, run in expected
    }


@settings(max_examples=20)
@given(
    seeds,
    some_directions,
    st.booleans(),
    st.sampled_from([None, "heart"]),
    st.booleans(),
)
def test_the_beams_layouts_keep_the_rules(seed, directions, overlap, shape, exact):
    words = list(dict.fromkeys([*drawn(seed, 60), "SUN", "SUNFLOWER", "WOLF", "ZEBRA"]))
    outside = outside_cells(shape, 12, 12) if shape else frozenset()
    spare = 144 - len(outside) - len("".join(words)) + 8 * overlap
    draft = draft_of(
        words,
        12,
        12,
        ("ZEBRA", (3, 8), "W"),
        locked=frozenset({"ZEBRA"}),
        message="Q" * spare if exact else None,
        outside=outside,
        settings=Settings(directions=directions, overlap=overlap),
    )
    layout = beam_layout(draft, seed)
    assert len(layout.placements) > 5
    assert draft.placements[0] in layout.placements
    assert {p.direction for p in layout.placements if p.word != "ZEBRA"} <= set(directions)
    assert overlap or layout.density == 1
    assert not buried(layout)
    assert strays(layout, layout.covered) == []


@pytest.mark.parametrize("seed", range(4))
def test_forward_checking_agrees_with_a_scan_of_the_board(seed):
    rules = Settings(directions=("E", "N", "SW", "NW") if seed % 2 else tuple(STEPS))
    draft = draft_of(list(dict.fromkeys(drawn(seed, 62))), 8, 7, settings=rules)
    _, spec = encoded(draft)
    rng, board = random.Random(seed), WorkingGrid(spec, {})

    def spots(word):
        scans = board.scan(word)
        return [2 * at + s.backwards for s in scans for at in bits(s.by_obstruction[0])]

    grid, words = ByteGrid(spec, False, False), list(range(len(spec.words)))
    index = WordIndex(grid, words, rng, BeamWeights())
    # The empty grid comes second, so that every position is in view.
    for word in words[:5]:
        if options := spots(word):
            board.place(word, rng.choice(options))
    cells = np.stack([grid.cells(board.layout(), 0), grid.cells({}, 0)])
    unused = index.masks(np.isin(index.word, board.out))
    outlook = look_ahead(grid, index, cells, np.stack([unused, index.everything]))

    runs = [[board.cells(word, spot) for spot in spots(word)] for word in board.out]
    most = [max((sum(board.owners[c] > 0 for c in run) for run in w), default=0) for w in runs]
    in_reach = {cell for word in runs for run in word for cell in run}
    assert (outlook.stretches[:, 0] == 0).sum() == runs.count([])
    assert outlook.crossings[0] == sum(min(crossings, 4) for crossings in most)
    assert outlook.dead[0] == len(set(board.free_cells()) - in_reach)


def test_the_beam_keeps_a_long_light_clean_and_spread_as_it_writes_it():
    words = list(dict.fromkeys(drawn(4, 930)))
    light = "".join(random.Random(4).choices(words, k=60))[:135]
    layout = beam_layout(draft_of(words, 30, 30, message=light), writes_light=True)
    free = [cell for cell in product(range(21), range(30)) if cell not in layout.covered]
    letters = layout.covered | dict(zip(free, light, strict=False))
    assert [word for word, cells in strays(layout, letters) if max(cells)[0] < 21] == []
    assert all(15 < sum(row // 7 == third for row, _ in free) < 50 for third in range(3))


def test_the_beam_spreads_a_light_that_is_a_small_share_of_a_large_grid():
    words = list(dict.fromkeys(drawn(4, 2600)))
    light = "".join(random.Random(4).choices(words, k=60))[:120]
    layout = beam_layout(draft_of(words, 50, 50, message=light), writes_light=True)
    free = [
        row for row, column in product(range(40), range(50)) if (row, column) not in layout.covered
    ]
    assert 60 < len(free) < 110


def test_a_run_goes_back_to_a_word_that_is_to_blame():
    words = list(dict.fromkeys(drawn(4, 2600)))
    _, spec = encoded(draft_of(words, 50, 50, message="Q" * 200))
    restarts = Restarts(spec, 4, True, random.Random(1), BeamWeights(), None)
    before = list(to_the_end(restarts.next(False))[0].items())
    restarts.go_back_to([before[200][0]])
    after = list(to_the_end(restarts.next(False))[0].items())
    assert after[:50] == before[:50]
    assert after[:201] != before[:201]


@pytest.mark.parametrize(
    ("search", "side", "kinds"),
    [
        ("local", 8, {"place"}),
        ("beam", 8, {"turn"}),
        ("belief", 8, {"sweep"}),
        ("exhaustive", 4, {"try", "undo"}),
    ],
)
def test_every_search_picks_from_a_pool_and_reports_to_the_observer(search, side, kinds):
    pool = drawn(7, 400) if side > 4 else ["ORE", "TEN", "NOTE", "EAR", "TEA", "RAT", "SOON"]
    rules, events = Settings(pool=tuple(pool)), []
    draft = draft_of(["LION"], side, side, message="HELLO", settings=rules)
    puzzle = to_the_end(finish(draft, seed=1, observer=events.append, searches=[search]))
    check(puzzle, ["LION"], "HELLO")
    assert puzzle.picked
    assert kinds <= {event.kind for event in events}
    assert puzzle == to_the_end(finish(draft, seed=1, searches=[search]))


def test_a_turn_of_the_beam_shows_which_layouts_survive_and_whose_children_they_are():
    events, draft = [], draft_of(drawn(1, 100), 10, 10, message="ALLDONENOW")
    to_the_end(finish(draft, seed=1, observer=events.append, searches=["beam"]))
    survivors = [()]
    for turn in [event.layouts for event in events if event.kind == "turn"][:10]:
        assert [each.placements[:-1] for each in turn] == [survivors[e.parent] for e in turn]
        assert [each.score for each in turn] == sorted((e.score for e in turn), reverse=True)
        assert turn[0].survives
        survivors = [each.placements for each in turn if each.survives]
    assert not all(each.survives for event in events for each in event.layouts)


def test_how_the_work_is_cut_up_changes_nothing():
    _, spec = encoded(draft_of(drawn(1, 270), 15, 15, message="EVERYCELLHASITSUSE"))
    engines = {steps: Engine(spec, 1, None, SEARCHES) for steps in (1, 500)}
    for steps, engine in engines.items():
        while not engine.is_done:
            engine.advance(steps)
    assert engines[1].solution == engines[500].solution


def test_an_alphabet_too_large_for_a_byte_is_left_to_the_local_search():
    words = ["".join(chr(0x4E00 + 4 * n + i) for i in range(4)) for n in range(40)]
    check(ws.generate(words, columns=14, rows=13, light="龍" * 22, seed=1), words, "龍" * 22)


def test_short_easy_lists_do_not_load_numpy():
    script = """
import sys, ws_widget as ws
words = "tiger zebra monkey giraffe panda otter llama rabbit camel lion badger walrus".split()
for options in ({}, {"columns": 12, "rows": 12}, {"light": "Off to the zoo"}):
    ws.generate(words, seed=1, **options)
print("numpy" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"


def test_the_beam_goes_on_when_its_picks_have_more_letters_than_were_wanted():
    words = ["BREAD", "PASTA", "PEPPER", "CARROT", "TOMATO"]
    _, spec = encoded(draft_of(words, 6, 6))
    tally = Tally(*[np.array([figure]) for figure in (40, 37, 0, 0, 0, 0, 0, 0, 0, 0, 0)])
    grid = ByteGrid(replace(spec, required=4), False, False)
    prices = Prices(grid, tally, np.ones(grid.codes, np.int64), 4, BeamWeights(), 1)
    assert prices.words == 1


def test_a_search_that_does_not_exist_is_refused():
    with pytest.raises(ValueError, match="beleif"):
        to_the_end(finish(draft_of(["OWL"], 4, 4), searches=["beleif"]))
