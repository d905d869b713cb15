from random import Random

import pytest

import ws_widget as ws
from tests.move_fixtures import assert_python_follows, scripted_games
from ws_widget import dictionary, wordpath
from ws_widget.printing.html import game_html

CLUES = {"queen bee": "She rules the hive", "ant": "", "moth": ""}


@pytest.fixture(scope="module")
def puzzle():
    return wordpath.generate(CLUES, light="Buzz!", digraphs=["qu"], title="Bugs", seed=1)


def test_a_saved_puzzle_opens_without_the_dictionary(puzzle, tmp_path, monkeypatch):
    path = puzzle.save(tmp_path / "bugs.json")
    monkeypatch.setattr(dictionary, "words", lambda tier: ())
    assert ws.load(path) == puzzle
    assert hash(ws.load(path)) == hash(puzzle)
    assert ws.load(path).bonus


def test_text_keeps_the_grid_and_the_words(puzzle):
    text, dropped = puzzle.to_text()
    for variant in (text, "\ufeff\r\n" + text.lower().replace("\n", " \r\n"), str(puzzle)):
        again = wordpath.read_text(variant, light="buzz")
        assert (again.grid, set(again.words)) == (puzzle.grid, set(puzzle.words))
    assert {"the clues", "the title"} <= set(dropped)


def test_the_page_gives_nothing_away_and_the_solution_all(puzzle):
    page, solution = puzzle.sheet(), puzzle.sheet(solution=True)
    assert (*page.entries, *map(str, page.clues)) == ("ANT", "MOTH", "She rules the hive (4, 3)")
    assert not page.scene.marks and not page.answered
    assert list(map(str, solution.clues)) == ["QUEEN BEE: She rules the hive"]
    paths = {mark.points for mark in solution.scene.marks if mark.kind == "path"}
    assert paths == set(puzzle.paths.values())


def test_a_grid_that_lets_words_stray_comes_with_a_warning(puzzle):
    assert puzzle.warning() == ""
    assert "CAT" in wordpath.from_grid(["CAT", "HIT"], ["cat"], light="hit").warning()
    assert wordpath.from_grid(["CAT", "HIT"], ["cat"]).warning() == ""


def test_the_largest_richest_grid_makes_a_small_page():
    letters = Random(1).choices("EEEEAAAIIIOOSSSTTTRRRNNLLDCMPGUHB", k=625)
    grid = [letters[at : at + 25] for at in range(0, 625, 25)]
    puzzle = wordpath.from_grid(grid, ["tea"])
    assert len(puzzle.bonus) > 5000
    assert len(game_html(puzzle, lowercase=True).encode()) < 150_000


@pytest.mark.parametrize("data, game", scripted_games("wordpath"))
def test_the_rules(data, game):
    puzzle = wordpath.Puzzle.from_data(data | {"neighbours": game["neighbours"]})
    assert_python_follows(puzzle, game)
    assert list(puzzle.replay(game["moves"]).found) == game["found"]


def test_a_game_is_played_from_python(puzzle):
    game = ws.Game(puzzle)
    assert game.play(*puzzle.paths["ANT"]) and game.play(puzzle.paths["MOTH"])
    assert not game.play("ant")
    assert game.play("queen bee") and game.solved
    for move in [(), ("zebra",), ((0, 99),), (5,)]:
        with pytest.raises(ws.PuzzleError):
            game.play(*move)


@pytest.mark.parametrize(
    "damage, message",
    [
        ({"light": "Fizz"}, "free cells spell 'BUZZ'"),
        ({"words": []}, "no words"),
        ({"words": [{"text": "ant", "cells": [[0, 0]]}]}, "not a path that spells"),
        ({"words": [{"text": "ant", "cells": [[0, 99]]}]}, "column must be"),
        ({"grid": ["AB", "C"]}, "2 rows of"),
        ({"columns": 17}, "17"),
        ({"neighbours": 5}, "neighbours must be"),
        ({"bonus": 5}, "must be text"),
    ],
)
def test_a_damaged_file_is_refused(puzzle, damage, message):
    with pytest.raises(ws.PuzzleError, match=message):
        wordpath.Puzzle.from_data(puzzle.to_data() | damage)


def test_characters_that_no_file_can_hold_are_dropped(puzzle):
    assert wordpath.Puzzle.from_data(puzzle.to_data() | {"bonus": "TEA \ud800"}).bonus == ("TEA",)


def test_a_word_that_is_not_in_the_grid_is_named():
    with pytest.raises(ws.PuzzleError, match="BIT cannot be traced with 4"):
        wordpath.from_grid(["ABC", "FIN", "TOR"], ["fin", "bit"], neighbours=4)
