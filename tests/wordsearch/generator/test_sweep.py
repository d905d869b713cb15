"""The beam search by itself, with no local search to mend what it gets wrong."""

import random
from collections import Counter
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch.generator.brute import STEPS, accidents, buried, check
from tests.wordsearch.generator.test_finishing import draft_of
from tests.wordsearch.generator.test_guarantees import drawn, seeds
from ws_widget import dictionary
from ws_widget.wordsearch.filler import to_the_end
from ws_widget.wordsearch.generator.attempt import Attempt
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.sweep.hazards import Hazards
from ws_widget.wordsearch.generator.sweep.index import Index
from ws_widget.wordsearch.generator.sweep.sheet import BARRED, BLANK, LIT
from ws_widget.wordsearch.settings import Settings
from ws_widget.wordsearch.shapes import outside_cells


def codes(alphabet, least, most):
    return st.lists(st.sampled_from(alphabet), min_size=least, max_size=most).map(bytes)


def swept(draft, seed=1, sweeps=1):
    """The drafts that the last of some sweeps offers."""
    attempt = Attempt(Problem(draft), seed)
    for _ in range(sweeps):
        offered = to_the_end(attempt.sweeps.next(0, 0))
    drafts = []
    for spots in offered:
        to_the_end(attempt.search.adopt(spots))
        drafts.append(attempt.problem.draft_of(attempt.board))
    return drafts


def letters_in(draft):
    return {c: tile for p in draft.placements for c, tile in zip(p.cells, p.word, strict=True)}


def strays(draft, letters):
    """Of the words that a sweep watches for. Long rude ones are left to the referee."""
    rude = [word for word in dictionary.rude_words() if len(word) <= 5]
    return accidents(letters, [p.cells for p in draft.placements], [*draft.words, *rude])


@settings(max_examples=200)
@given(
    st.lists(codes([1, 2], 1, 6), min_size=1, max_size=4),
    codes([BLANK, 1, 1, 2, 2, BARRED], 0, 5),
    codes([BLANK, 1, 1, 2, 2, LIT + 1], 0, 5),
    st.booleans(),
)
def test_the_index_has_every_way_through_a_cell(words, behind, ahead, overlap):
    readings = [reading for word in sorted(words, key=len) for reading in (word, word[::-1])]
    index = Index(readings, overlap)
    behind, ahead = behind[: index.longest - 1], ahead[: index.longest - 1]
    line, expected = behind + bytes([BLANK]) + ahead, [0] * 4
    for (number, reading), offset in product(enumerate(readings), range(len(behind) + 1)):
        under = line[len(behind) - offset :][: len(reading)]
        if offset < len(reading) == len(under):
            met = [old == new for old, new in zip(under, reading, strict=True) if old != BLANK]
            if all(met) and (overlap or not met):
                for least in range(min(len(met), 3) + 1):
                    expected[least] |= 1 << offset * len(readings) + number
    assert list(index.lookups[len(behind)][line]) == expected


@settings(max_examples=200)
@given(st.lists(codes([1, 2], 1, 8), max_size=5), codes([1, 2, LIT + 1], 17, 17))
def test_hazards_are_found_whatever_their_length(words, line):
    plain = bytes(code % LIT for code in line)
    assert set(Hazards(words).spelt(line, [8], [1])) == {
        range(start, stop)
        for start, stop in product(range(9), range(9, 18))
        if plain[start:stop] in words or plain[start:stop][::-1] in words
    }


@settings(max_examples=40)
@given(
    seeds,
    st.sampled_from([tuple(STEPS), ("E", "S"), ("N", "E", "NW"), ("W",)]),
    st.booleans(),
    st.sampled_from([None, "heart", "ring"]),
    st.booleans(),
    st.integers(1, 3),
)
def test_its_layouts_keep_the_rules(seed, directions, overlap, shape, exact, sweeps):
    words = list(dict.fromkeys([*drawn(seed, 60), "SUN", "SUNFLOWER", "WOLF", "ZEBRA"]))
    outside = outside_cells(shape, 12, 12) if shape else frozenset()
    spare = 144 - len(outside) - len("".join(words)) + 8 * overlap
    draft = draft_of(
        words,
        12,
        12,
        ("ZEBRA", (3, 8), "W") if shape != "ring" else ("ZEBRA", (10, 8), "W"),
        locked=frozenset({"ZEBRA"}),
        message="Q" * spare if exact else None,
        outside=outside,
        settings=Settings(directions=directions, overlap=overlap),
    )
    for layout in swept(draft, seed, sweeps):
        assert len(layout.placements) > 5
        assert draft.placements[0] in layout.placements
        assert {p.direction for p in layout.placements if p.word != "ZEBRA"} <= set(directions)
        letters = letters_in(layout)
        assert overlap or len(letters) == sum(len(p.word) for p in layout.placements)
        assert not buried(layout)
        assert strays(layout, letters) == []


def test_a_long_light_is_clean_and_spread_as_it_is_written():
    words = list(dict.fromkeys(drawn(4, 1650)))
    light = "".join(random.Random(4).choices(words, k=60))[:240]
    layout, *_ = swept(draft_of(words, 40, 40, message=light))
    letters = letters_in(layout)
    free = [cell for cell in product(range(33), range(40)) if cell not in letters]
    letters |= dict(zip(free, light, strict=False))
    assert [word for word, cells in strays(layout, letters) if max(cells)[0] < 33] == []
    by_third = Counter(row // 11 for row, _ in free)
    assert all(40 < count < 100 for count in by_third.values()), by_third


@pytest.mark.parametrize("seed", range(3))
def test_a_tight_grid_is_set_in_few_steps_and_in_every_direction(seed):
    light, words = "EVERYCELLHASITSUSE", list(dict.fromkeys(drawn(seed, 480)))
    puzzle = to_the_end(Attempt(Problem(draft_of(words, 20, 20, message=light)), seed).run(5000))
    check(puzzle, words, light)
    assert {p.direction for p in puzzle.placements} == set(STEPS)
    assert sum(len(p.direction) == 2 for p in puzzle.placements) > len(words) / 5


@pytest.mark.parametrize("seed", range(3))
def test_a_dense_grid_neither_shows_its_light_nor_stacks_its_words(seed):
    words, light = list(dict.fromkeys(drawn(seed, 690))), "Q" * 120
    puzzle = ws.generate(words, columns=25, rows=25, light=light, seed=seed, time_limit=300)
    check(puzzle, words, light)
    assert not any("Q" * 7 in "".join(row) for row in puzzle.grid)
    assert sum(p.direction in "EW" for p in puzzle.placements) < 0.45 * len(words)


def test_an_alphabet_too_large_for_a_byte_is_left_to_the_local_search():
    words = ["".join(chr(0x4E00 + 4 * n + i) for i in range(4)) for n in range(40)]
    assert swept(draft_of(words, 13, 13, message="一" * 9)) == []
    check(ws.generate(words, columns=14, rows=13, light="龍" * 22, seed=1), words, "龍" * 22)
