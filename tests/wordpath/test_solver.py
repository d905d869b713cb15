from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.wordpath.brute import tracings
from ws_widget import GaveUp, PuzzleError, wordpath
from ws_widget.wordpath import all_words, one_word
from ws_widget.wordpath.dictionaries import indexed

GRID = ["ABC", "FIN", "TOR"]
RECORD_BOARD = ["PERS", "LATG", "SINE", "TERS"]


@st.composite
def grids(draw):
    columns = draw(st.integers(1, 4))
    row = st.lists(st.sampled_from([*"AAABBC#", "AB"]), min_size=columns, max_size=columns)
    return draw(st.lists(row, min_size=1, max_size=3))


def assert_path(path, length):
    assert len(set(path)) == length
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(path))


def test_bit_needs_diagonals():
    assert wordpath.find(GRID, "bit", neighbours=8) == ((0, 1), (1, 1), (2, 0))
    assert wordpath.find(GRID, "bit", neighbours=4) is None


def test_the_grid_and_the_words_are_left_as_they_were():
    grid, words = [list(row) for row in GRID], ["ton", "bit", "fin"]
    assert list(wordpath.find_all(grid, words)) == ["bit", "fin", "ton"]
    assert (grid, words) == ([list(row) for row in GRID], ["ton", "bit", "fin"])


@pytest.mark.parametrize("grid", [[["Qu", "i"], ["x", "t"]], ["QU I", "X T"], "qu i/x t"])
def test_a_tile_may_hold_qu(grid):
    assert wordpath.find(grid, "quit") == ((0, 0), (0, 1), (1, 1))
    assert list(wordpath.find_all(grid, ["quit", "qit", "uit"])) == ["quit"]


@pytest.mark.parametrize(
    "grid", ["ABC\nFIN\nTOR\n", "abc/fin/tor", "ABC FIN TOR", "A B C,F I N,T O R"]
)
def test_a_grid_may_be_one_string(grid):
    assert wordpath.find(grid, "bit") == wordpath.find(GRID, "bit")


def test_words_keep_their_spelling():
    found = wordpath.find_all(["ŽEN", "ßAI"], ["Žena", "Z\u030cen", "n-i a", "Aße", "en"])
    assert set(found) == {"Žena", "Z\u030cen", "n-i a", "Aße"}


@pytest.mark.parametrize("small_grid", [49, 0])
def test_the_record_board(shared, monkeypatch, small_grid):
    monkeypatch.setattr(all_words, "_SMALL_GRID", small_grid)
    found = wordpath.find_all(RECORD_BOARD, (shared / "words" / "enable2k.txt").read_text().split())
    assert (len(found), wordpath.score(found)) == (1045, 3625)
    assert all(path in tracings(RECORD_BOARD, word) for word, path in found.items())


def test_boggle_scores():
    assert [wordpath.score("a" * n) for n in range(2, 10)] == [0, 1, 1, 2, 3, 5, 11, 11]
    assert wordpath.score(["quite", "QUITE", "cat"]) == 3


@pytest.mark.parametrize("neighbours", [4, 8])
@pytest.mark.parametrize("side", [6, 30])
def test_a_grid_of_one_letter_is_settled(side, neighbours):
    grid, cells = [["A"] * side for _ in range(side)], side * side
    for word in ("A" * 20 + "B", "A" * (cells - 1) + "B", "A" * (cells + 1)):
        assert wordpath.find(grid, word, neighbours=neighbours) is None
        assert wordpath.find_all(grid, [word], neighbours=neighbours) == {}
    grid[2][3], grid[2][4], grid[0][0] = "B", "C", "B"
    assert wordpath.find(grid, "A" * 12 + "BCB" + "A" * 12, neighbours=neighbours) is None
    assert_path(wordpath.find(grid, "A" * (cells - 8) + "B", neighbours=neighbours), cells - 7)


def test_a_path_longer_than_the_recursion_limit():
    assert_path(wordpath.find(["A" * 50] * 50, "A" * 2500), 2500)


def test_running_out_of_time_is_not_none():
    with pytest.raises(GaveUp, match="may still exist"):
        wordpath.find(["A" * 50] * 50, "A" * 2500, time_limit=1e-9)


@pytest.mark.parametrize("quick_backtracks", [60, 0])
@settings(max_examples=150)
@given(
    grid=grids(),
    words=st.lists(st.text("AAABBC", min_size=1, max_size=7), max_size=8),
    neighbours=st.sampled_from([4, 8]),
)
def test_every_search_matches_brute_force(quick_backtracks, grid, words, neighbours):
    found = wordpath.find_all(grid, words, neighbours=neighbours, min_length=1)
    prepared = wordpath.Dictionary(words)
    assert wordpath.find_all(grid, prepared, neighbours=neighbours, min_length=1) == found
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(one_word, "_QUICK_BACKTRACKS", quick_backtracks)
        for word in words:
            true_paths = tracings(grid, word, neighbours) or [None]
            assert wordpath.find(grid, word, neighbours=neighbours) in true_paths
            assert found.get(word) in true_paths


def test_a_prepared_dictionary_serves_many_grids():
    prepared = wordpath.Dictionary("common")
    large = [row * 2 for row in RECORD_BOARD * 2]
    for grid in (GRID, RECORD_BOARD, ["QU I T", "E S A"], large):
        assert wordpath.find_all(grid, prepared) == wordpath.find_all(grid, "common") != {}


@pytest.mark.parametrize(
    "words, found", [([], []), (["", "!"], []), (["Bit", "bit", "", "bit" * 700], ["Bit"])]
)
def test_a_prepared_dictionary_takes_any_list(words, found):
    assert list(wordpath.find_all(GRID, wordpath.Dictionary(words))) == found
    assert list(wordpath.find_all(GRID, words)) == found


def test_a_list_is_indexed_once_until_it_changes():
    words = ["bit", "cat"]
    assert indexed(words) is indexed(words)
    words[1] = "fin"
    assert list(wordpath.find_all(GRID, words)) == ["bit", "fin"]


@pytest.mark.parametrize("prepare", [list, wordpath.Dictionary])
def test_letters_beyond_a_to_z_are_told_apart(prepare):
    words = prepare(["été", "ite", "кот", "ток", "коток", "ét1"])
    assert list(wordpath.find_all(["ÉTÉ", "1E#", "КОТ"], words)) == ["ét1", "été", "кот", "ток"]


def test_a_word_gets_its_first_path_in_reading_order():
    assert wordpath.find_all(["ABA"], ["ab", "aba"], min_length=2) == {
        "ab": ((0, 0), (0, 1)),
        "aba": ((0, 0), (0, 1), (0, 2)),
    }


@pytest.mark.parametrize(
    "grid, word, options, message",
    [
        (["AB", "C"], "a", {}, "Row 2 of the grid has 1 cell"),
        ([], "a", {}, "empty"),
        (5, "a", {}, "text or a list"),
        (["A%"], "a", {}, "not a letter or digit"),
        (["A" * 101], "a", {}, "exceed 100"),
        (GRID, "", {}, "no letters"),
        (GRID, None, {}, "must be text"),
        (GRID, "a", {"neighbours": 6}, "8 .* or 4"),
    ],
)
def test_bad_input_names_its_cause(grid, word, options, message):
    with pytest.raises(PuzzleError, match=message):
        wordpath.find(grid, word, **options)


@pytest.mark.parametrize("prepare", [list, wordpath.Dictionary])
@pytest.mark.parametrize(
    "grid, words, found",
    [
        (["MER", "XXE"], ["mère", "mer"], ["mer", "mère"]),
        (["MER", "ÈXE"], ["mèr", "mère"], []),
        (["BAE", "XXR"], ["Bär"], ["Bär"]),
        (["ANO", "ÑXL"], ["año", "añ", "ñáno", "olé"], ["ñáno"]),
        (["שלו", "אאמ"], ["שָׁלוֹם"], ["שָׁלוֹם"]),
        (["ΦΩΣ"], ["φώς"], ["φώς"]),
        (["KIR", "XXX"], ["kır", "kir"], ["kır"]),
    ],
)
def test_letters_match_as_their_language_has_it(prepare, grid, words, found):
    assert sorted(wordpath.find_all(grid, prepare(words))) == found
