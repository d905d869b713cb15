import os
import subprocess
import sys
from random import Random

import pytest

import ws_widget as ws
from tests.wordpath.brute import tracings
from ws_widget import dictionary, wordpath

ZOO = ["tiger", "zebra", "monkey", "giraffe", "lion", "otter", "panda", "camel"]
COMMON = [word for word in dictionary.words("common") if 4 <= len(word) <= 8]


def assert_fair(puzzle):
    for word in puzzle.words:
        hosts = [set(path) for w, path in puzzle.paths.items() if word in w or word[::-1] in w]
        for path in tracings(puzzle.grid, word, puzzle.neighbours):
            assert any(set(path) <= host for host in hosts), (word, path)


def rude_in(puzzle):
    """Rude words that can be traced, apart from those that the setter's own text holds."""
    own = " ".join([*puzzle.words, puzzle.light or ""])
    letters = {tile for row in puzzle.grid for tile in row}
    suspects = (
        w for w in dictionary.rude_words() if set(w) <= letters and w not in own + own[::-1]
    )
    return [word for word in suspects if tracings(puzzle.grid, word, puzzle.neighbours)]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize(
    "options", [{}, {"light": "Well done!"}, {"tiling": True}, {"tiling": True, "light": "Hi"}]
)
def test_the_guarantees_hold_for_random_lists(options, neighbours, seed):
    words = Random(seed).sample(COMMON, 3 + 2 * seed)
    puzzle = wordpath.generate(words, neighbours=neighbours, seed=seed, bonus_words=None, **options)
    assert puzzle.words == tuple(word.upper() for word in words)
    for word, path in puzzle.paths.items():
        assert path in tracings(puzzle.grid, word, neighbours)
    assert rude_in(puzzle) == []
    covered = [cell for path in puzzle.paths.values() for cell in path]
    if options:
        assert_fair(puzzle)
        cells = [((r, c), t) for r, row in enumerate(puzzle.grid) for c, t in enumerate(row)]
        left = "".join(tile for cell, tile in cells if cell not in covered and tile != "#")
        assert left == "".join(filter(str.isalpha, options.get("light", ""))).upper()
    if "tiling" in options:
        assert len(covered) == len(set(covered)) and puzzle.tiling


def test_the_checks_catch_what_the_options_allow():
    loose = [
        wordpath.generate(ZOO, tiling=True, fair=False, censor=False, seed=seed)
        for seed in range(12)
    ]
    assert any(map(rude_in, loose))
    with pytest.raises(AssertionError):
        for puzzle in loose:
            assert_fair(puzzle)


def test_words_share_cells_where_the_grid_is_tight():
    puzzle = wordpath.generate(ZOO, columns=7, rows=6, light="Roar", seed=1)
    assert (puzzle.columns, puzzle.rows, len(puzzle.free_cells)) == (7, 6, 4)
    assert not puzzle.tiling
    assert_fair(puzzle)
    assert wordpath.generate(ZOO, columns=6, rows=6, seed=1).words == puzzle.words


@pytest.mark.parametrize(
    "words",
    [["cat", "catfish", "dog"], ["stop", "pots", "level"], ["a"], ["class", "zzzzzzzzzzzz"]],
)
def test_awkward_lists_tile(words):
    puzzle = wordpath.generate(words, tiling=True, neighbours=4, seed=1)
    assert puzzle.tiling
    assert_fair(puzzle)


@pytest.mark.parametrize("size", [{"columns": 1}, {"rows": 1}, {"columns": 4}, {"rows": 5}])
@pytest.mark.parametrize("options", [{}, {"tiling": True}])
def test_one_side_may_be_given(size, options):
    puzzle = wordpath.generate(["cat", "horse", "bug"], seed=1, **size, **options)
    assert all(getattr(puzzle, side) == count for side, count in size.items())


def test_other_alphabets_and_qu():
    puzzle = wordpath.generate(["žába", "chata"], digraphs=["ch"], light="Čau", seed=1)
    assert (len(puzzle.paths["CHATA"]), puzzle.light) == (4, "ČAU")
    assert len(wordpath.generate(["queen"], digraphs=["qu"], seed=1).paths["QUEEN"]) == 4
    greek = wordpath.generate(["γάτα", "σκύλος"], accents="strip", seed=1)
    assert all("Α" <= tile <= "Ω" for row in greek.grid for tile in row)


def test_bonus_words_are_the_clean_unlisted_words_in_the_grid():
    puzzle = wordpath.generate(["class", "room"], seed=1)
    everything = {word.upper() for word in wordpath.find_all(puzzle.grid)}
    assert "ASS" in everything
    unfit = {word.upper() for word in dictionary.unsuitable(puzzle.spelling)}
    assert set(puzzle.bonus) == everything - {"CLASS", "ROOM"} - unfit


def test_a_rude_word_that_cannot_be_avoided_is_reported():
    with pytest.warns(ws.PuzzleWarning, match="round a corner"):
        puzzle = wordpath.generate(["seax"], columns=2, rows=2, seed=1)
    assert "SEX" not in puzzle.bonus


def test_a_seed_gives_one_puzzle_under_any_hash_seed():
    code = f"""if True:
        from ws_widget.wordpath import generate
        sets = dict(banned={{'tea', 'ant'}}, bonus_words={{'ion', 'key'}}, digraphs={{'ff', 'tt'}})
        print(generate(set({ZOO}), light='Hello', seed=3, **sets).to_data())"""
    grids = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(grids) == 1


@pytest.mark.parametrize(
    "options, error, message",
    [
        ({"columns": 7, "rows": 7, "tiling": True}, ws.Impossible, "Add 7 letters"),
        ({"columns": 6, "rows": 6, "tiling": True}, ws.Impossible, "Drop 6 letters"),
        ({"columns": 8, "rows": 8, "light": "hi"}, ws.Impossible, "Add 20 letters"),
        ({"columns": 3, "rows": 3}, ws.Impossible, "even if they share"),
        ({"columns": 7, "rows": 3, "time_limit": 0.05}, ws.GaveUp, "may still exist"),
        ({"columns": 1}, ws.PuzzleError, "more than 25"),
        ({"columns": 26}, ws.PuzzleError, "from 1 to 25"),
        ({"tiling": 1}, ws.PuzzleError, "True or False"),
        ({"words": []}, ws.PuzzleError, "no words"),
    ],
)
def test_what_cannot_be_set_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        wordpath.generate(**{"words": ZOO, "seed": 1} | options)


BAND = ["violin", "cello", "flute", "trumpet", "oboe", "harp", "tuba", "drum"]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    "options", [{"tiling": True}, {"tiling": True, "neighbours": 4}, {"light": "Bravo"}, {}]
)
def test_a_spangram_touches_two_opposite_sides(options, seed):
    puzzle = wordpath.generate(BAND, spangram="orchestra", seed=seed, bonus_words=None, **options)
    rows, columns = map(set, zip(*puzzle.paths["ORCHESTRA"], strict=True))
    assert {0, puzzle.rows - 1} <= rows or {0, puzzle.columns - 1} <= columns
    if options:
        assert_fair(puzzle)
    if "tiling" in options:
        assert (puzzle.columns, puzzle.rows, puzzle.tiling) == (6, 8, True)
    own = [mark.points for mark in puzzle.sheet(True).scene.marks if mark.role == "spangram"]
    assert own == [puzzle.paths["ORCHESTRA"]]
    assert [w["word"] for w in puzzle.answer_key()["words"] if w.get("spangram")] == ["ORCHESTRA"]


def test_a_short_spangram_narrows_the_grid_or_is_refused():
    assert wordpath.generate(BAND, spangram="oboe", seed=1).columns == 4
    with pytest.raises(ws.Impossible, match=r"OBOE, has 4 letters.* takes 7"):
        wordpath.generate(BAND, spangram="oboe", columns=7, rows=9)


def test_a_long_list_is_fair_with_diagonals_and_a_light():
    words = Random(1).sample(COMMON, 40)
    puzzle = wordpath.generate(words, light="Well done", censor=False, bonus_words=None, seed=1)
    assert puzzle.neighbours == 8
    assert_fair(puzzle)


@pytest.mark.parametrize("censor", [True, False])
def test_banned_words_can_be_neither_traced_nor_scored(censor):
    banned = ["tea", "ear", "net", "tan", "ion"]
    free = wordpath.generate(ZOO, light="Hi", censor=censor, seed=1)
    assert {"TEA", "EAR", "NET", "TAN"} & set(free.bonus)
    puzzle = wordpath.generate(ZOO, light="Hi", censor=censor, banned=banned, seed=1)
    assert not any(tracings(puzzle.grid, word) for word in banned[:4])
    assert "ION" not in puzzle.bonus and tracings(puzzle.grid, "ion")


def test_bonus_words_are_fit_for_a_classroom():
    puzzle = wordpath.from_grid(["WOGSX", "VODKA", "WIGSX"], ["wig"])
    found = wordpath.find_all(puzzle.grid, ["wogs", "vodka", "wigs"])
    assert len(found) == 3 and {"WOGS", "VODKA", "WIGS"} & set(puzzle.bonus) == {"WIGS"}


def test_the_english_dictionary_gives_no_bonus_in_another_language():
    words = ["árbol", "niño", "perro", "casa"]
    assert wordpath.generate(words, language="es", seed=1).bonus == ()
    own = wordpath.generate(
        words, language="es", accents="strip", bonus_words=["ár-b", "niñ"], seed=1
    )
    assert own.bonus == ("ARB", "NIÑ")
