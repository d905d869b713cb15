"""Designing bent paths from a cell."""

import pytest

import ws_widget as ws
from tests.wordpath.brute import tracings
from tests.wordpath.test_generator import assert_fair
from ws_widget import wordpath

TOP = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 3))


@pytest.fixture
def editor():
    words = "zebra, lion, tapir, monkey"
    editor = ws.Editor(kind="wordpath", columns=4, rows=5, tiling=True, words=words)
    editor.place("zebra", TOP)
    yield editor
    editor.close()


@pytest.mark.parametrize("seed", range(3))
def test_generate_finishes_around_the_locked_paths(editor, seed):
    editor.lock("zebra")
    editor.place("lion", [(4, 0), (4, 1), (4, 2), (4, 3)])
    editor.generate(seed=seed)
    assert editor.paths["ZEBRA"] == TOP and editor.puzzle.tiling
    assert_fair(editor.puzzle)


@pytest.mark.parametrize("options", [{}, {"light": "Well done"}, {"tiling": True}])
def test_an_open_size_is_chosen_around_the_locked_paths(options):
    editor = ws.Editor(kind="wordpath", words="lion, tapir, monkey, giraffe, camel", **options)
    path = tuple((2, column) for column in range(5, 0, -1))
    editor.place("zebra", path)
    editor.lock()
    editor.generate(seed=1)
    assert editor.puzzle.paths["ZEBRA"] == path
    editor.close()


def test_an_unfinished_design_saves_whole_and_prints_nothing(editor, tmp_path):
    editor.lock("zebra")
    editor.configure(spangram="monkey", banned="tofu", light="Hi", question="?", show_words=False)
    editor.set_clue("lion", "It roars")
    again = ws.load(editor.save(tmp_path / "design.json"))
    assert again == editor.draft and type(again) is wordpath.Draft
    assert not again.sheet().scene.marks and not again.sheet().answered
    with pytest.raises(ws.PuzzleError, match="LION, TAPIR and MONKEY are not in the grid"):
        again.save(tmp_path / "design.svg")


def test_second_tracings_are_true_ones(editor):
    assert editor.second_tracings() == {}
    editor.place("tapir", [(3, 1), (3, 2), (2, 3), (2, 2), (1, 2)])
    others = set(tracings(editor.grid, "zebra")) - {TOP}
    assert others and set(editor.second_tracings()["ZEBRA"]) == others
    editor.lock()
    with pytest.raises(ws.Impossible, match="ZEBRA can be traced a second way"):
        editor.generate()


def test_a_path_lifts_the_unlocked_words_in_its_way(editor):
    with pytest.warns(ws.PuzzleWarning, match="ZEBRA went back"):
        editor.place("lion", [(1, 3), (2, 3), (3, 3), (4, 3)])
    assert list(editor.paths) == ["LION"]


@pytest.mark.parametrize(
    "cells, message",
    [
        ([(2, 0), (2, 1)], "4 letters, but the path has 2 cells"),
        ([(2, 0), (2, 1), (2, 3), (3, 3)], "jumps from row 3, column 2 to row 3, column 4"),
        ([(2, 0), (2, 1), (3, 1), (2, 0)], "uses row 3, column 1 twice"),
        ([(2, 0), (2, 1), (2, 2), (1, 3)], "ZEBRA is locked at row 2, column 4"),
        ([(2, 0), (2, 1), (2, 2), (2, 9)], "column must be"),
        ("abcd", "A path is a list"),
    ],
)
def test_a_bad_path_is_explained_and_changes_nothing(editor, cells, message):
    editor.lock()
    before = editor.draft
    with pytest.raises(ws.PuzzleError, match=message):
        editor.place("lion", cells)
    assert editor.draft == before


def test_a_renamed_spangram_keeps_its_path_lock_and_part(editor):
    editor.set_spangram("zebra")
    editor.lock()
    editor.rename("zebra", "camel")
    assert (editor.paths, editor.spangram) == ({"CAMEL": TOP}, "CAMEL")
    assert editor.draft.locked == {"CAMEL"}


def test_a_spangram_that_falls_short_is_no_puzzle():
    draft = wordpath.from_grid(["CAX", "XTX", "XXX"], ["cat"]).replace(spangram="CAT")
    assert "must touch two opposite sides" in draft.missing()


def test_words_that_no_longer_fit_go_back_to_the_list(editor):
    editor.place("lion", [(2, 0), (3, 1), (3, 0), (4, 0)])
    with pytest.warns(ws.PuzzleWarning, match="LION went back"):
        editor.configure(neighbours=4)
    with pytest.warns(ws.PuzzleWarning, match="ZEBRA went back"):
        assert editor.resize(columns=3) == ("ZEBRA",)


def test_filler_finishes_a_board_that_was_drawn_by_hand(editor):
    editor.configure(tiling=False)
    editor.remove("lion", "tapir", "monkey")
    editor.fill(seed=1)
    assert editor.puzzle.paths == {"ZEBRA": TOP} and editor.puzzle.faults() == []
