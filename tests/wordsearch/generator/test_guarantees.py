import json
import os
import random
import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch.generator.brute import (
    STEPS,
    accidents,
    buried,
    check,
    layouts,
    letters_of,
    rude_accidents,
)
from ws_widget import dictionary

COMMON = [word.upper() for word in dictionary.words("common") if 4 <= len(word) <= 8]
REFERENCE = ["TURTLE", "HOME", "HIT", "ONE", "HER", "HI"]
seeds = st.integers(0, 10**6)


def drawn(seed, letters):
    """Common words with at least that many letters between them."""
    words = random.Random(seed).sample(COMMON, letters // 4 + 1)
    return next(words[:n] for n in range(len(words) + 1) if len("".join(words[:n])) >= letters)


def test_the_checker_counts_the_fills_of_the_reference_case():
    fills = [fair for fair, _ in layouts(REFERENCE, 6, 3, "ICP")]
    assert (len(fills), sum(fills)) == (344, 98)


def test_the_reference_case_gets_fair_and_varied_answers():
    puzzles = [ws.generate(REFERENCE, columns=6, rows=3, light="ICP", seed=s) for s in range(12)]
    for puzzle in puzzles:
        check(puzzle, REFERENCE, "ICP")
        assert not buried(puzzle)
    assert len({puzzle.grid for puzzle in puzzles}) > 5


@settings(max_examples=25)
@given(seeds, st.integers(10, 14), st.integers(10, 14))
def test_every_word_is_placed_and_the_light_is_exact(seed, columns, rows):
    light = "".join(drawn(seed + 1, 40))[: columns * rows // 6]
    words = drawn(seed, int(1.1 * (columns * rows - len(light))))
    check(ws.generate(words, columns=columns, rows=rows, light=light, seed=seed), words, light)


@settings(max_examples=40)
@given(
    seeds,
    st.lists(st.text("ABES", min_size=3, max_size=6), min_size=1, max_size=6, unique=True),
    st.sets(st.sampled_from(sorted(STEPS)), min_size=1),
    st.booleans(),
    st.booleans(),
    st.sampled_from([None, "", "HELLO"]),
)
def test_filler_stays_fair_and_clean_where_accidents_are_likely(
    seed, words, directions, overlap, decoys, light
):
    options = {"directions": directions, "overlap": overlap, "decoys": decoys, "pad": True}
    puzzle = ws.generate(words, columns=10, rows=9, light=light, seed=seed, **options)
    check(puzzle, words, light)
    check(puzzle.refill(seed), words, light)


@settings(max_examples=150)
@given(
    st.lists(st.text("ABC", min_size=1, max_size=4), min_size=1, max_size=3, unique=True),
    st.sampled_from([(3, 2), (2, 3), (3, 3), (4, 2), (5, 1), (1, 6), (2, 2)]),
    st.text("ABZ", max_size=4),
    st.sampled_from([tuple(STEPS), ("E", "S"), ("W", "SE")]),
    st.booleans(),
    st.booleans(),
)
def test_small_grids_are_impossible_exactly_when_brute_force_finds_nothing(
    words, size, light, directions, overlap, fair
):
    found = layouts(words, *size, light, directions, overlap)
    burials = {inside for is_fair, inside in found if is_fair or not fair}
    options = {"light": light, "directions": directions, "overlap": overlap, "fair": fair}
    if burials:
        puzzle = ws.generate(words, columns=size[0], rows=size[1], seed=1, **options)
        check(puzzle, words, light)
        assert bool(buried(puzzle)) == all(burials)
    else:
        with pytest.raises(ws.Impossible):
            ws.generate(words, columns=size[0], rows=size[1], seed=1, **options)


def test_unfair_lists_work_once_fairness_is_lifted(monkeypatch):
    monkeypatch.setattr("ws_widget.wordsearch.generator.advice._SECONDS", 4)
    words, options = ["AT", "TO", "IN"], {"columns": 13, "rows": 1, "light": "AT" * 4, "seed": 1}
    with pytest.raises(ws.Impossible, match="fair=False"):
        ws.generate(words, **options)
    check(ws.generate(words, fair=False, **options), words, options["light"])


def test_censoring_is_what_keeps_rude_words_out():
    words, rude = ["SASH", "AXES", "SEAS"], dictionary.rude_words()
    loose = [ws.generate(words, columns=20, rows=20, seed=s, censor=False) for s in range(3)]
    assert any(rude_accidents(puzzle, rude) for puzzle in loose)
    for seed in range(3):
        check(ws.generate(words, columns=20, rows=20, seed=seed, banned=["ha", "eee"]), words)


@pytest.mark.parametrize(
    ("words", "light", "columns"),
    [(["CLASS"], "", 5), (["ASS"], "", 3), (["MULE"], "BADASSES", 12), (["MULE"], "HISSAT", 10)],
)
def test_the_users_own_words_and_light_are_never_censored(words, light, columns):
    check(ws.generate(words, columns=columns, rows=1, light=light, seed=1), words, light)


def test_a_light_that_holds_a_listed_word_is_broken_up():
    words, light = [*drawn(3, 88), "FIND"], "FINDTHEMALLFINDTHEM"
    check(ws.generate(words, columns=10, rows=10, light=light, seed=1), words, light)


def test_a_long_light_is_cleaned_from_the_top_down():
    rng = random.Random(1)
    words = sorted({"".join(rng.choices("AEISTR", k=5)) for _ in range(30)})
    words = [word for word in words if word[::-1] not in words]
    light = "".join(rng.choices("AEISTRNO", k=400 - 135))
    check(ws.generate(words, columns=20, rows=20, light=light, seed=1), words, light)


def test_the_checker_sees_a_stray():
    puzzle = ws.generate(["AB"], columns=12, rows=12, fair=False, seed=1)
    assert accidents(letters_of(puzzle), [puzzle.placements[0].cells], ["AB"])


@pytest.mark.parametrize("name", ["cs-martin6720", "fr-relaxweb-36604", "nl-tjalling-1"])
def test_published_puzzles_are_rebuilt(shared, name):
    data = json.loads((shared / "published" / f"{name}.json").read_text("utf-8"))
    size = {"columns": len(data["grid"][0]), "rows": len(data["grid"])}
    puzzle = ws.generate(data["words"], light=data["light"], seed=1, **size)
    assert len(puzzle.words) == len(data["words"])
    check(puzzle, puzzle.words, "".join(filter(str.isalpha, data["light"].upper())))


SCRIPT = """
import ws_widget as ws, ws_widget.dictionary
words = {"žába", "kočka", "slon", "tygr", "zebra", "opice", "velbloud", "lev"}
print(ws.generate(words, seed=5, decoys=True, banned={"ab", "oo"}).grid)
print(ws.generate(words, columns=9, rows=9, light="ahoj", pool="common", seed=5).grid)
print(ws.generate(["hit", "turtle", "one", "home", "hi", "her"], light="icp", seed=5).grid)
tight = [word for word in ws.dictionary.words("common") if len(word) == 6][::40][:55]
print(ws.generate(tight, columns=17, rows=17, light="a beam search", seed=5).grid)
"""


def test_a_seed_gives_the_same_puzzle_under_any_hash_seed():
    outputs = {
        subprocess.check_output(
            [sys.executable, "-Xutf8", "-c", SCRIPT], env=os.environ | {"PYTHONHASHSEED": value}
        )
        for value in ("1", "2")
    }
    assert len(outputs) == 1


def test_the_speed_of_the_clock_changes_nothing(monkeypatch):
    options = {"columns": 12, "rows": 12, "light": "ALLDONEATLAST", "seed": 2, "time_limit": 1e9}
    expected = ws.generate(drawn(1, 155), **options)
    ticks = iter(range(10**9))
    monkeypatch.setattr("ws_widget.wordsearch.generator.running.perf_counter", lambda: next(ticks))
    assert ws.generate(drawn(1, 155), **options) == expected


def test_no_seed_is_fresh_and_the_global_source_is_left_alone():
    state = random.getstate()
    grids = [ws.generate(REFERENCE, columns=9, rows=9).grid for _ in range(3)]
    assert all(a != b for a, b in pairwise(grids))
    assert random.getstate() == state
