"""The rules of the word search and of bent paths in TypeScript."""

import pytest

import ws_widget as ws
from tests.js.node import FOLLOW, assert_script_follows
from tests.move_fixtures import scripted_games
from tests.widgets.game.cases import cases
from ws_widget import wordpath

WORDS = ["otter", "heron", "trout"]
SAID = """(rules, moves, session) => moves.map((move) => {
    session.play(move);
    return session.notice.value?.text;
})"""
HINT = {"type": "hint"}


@pytest.mark.parametrize(("puzzle", "moves", "expected"), list(cases()))
def test_the_word_search_rules(run, puzzle, moves, expected):
    result = run(puzzle, FOLLOW, moves)
    accepted = [reason is None for reason in result["reasons"]]
    assert {"accepted": accepted, "solved": result["solved"]} == expected


@pytest.mark.parametrize("data, game", scripted_games("wordpath"))
def test_the_bent_path_rules(run, data, game):
    puzzle = wordpath.Puzzle.from_data(data | {"neighbours": game["neighbours"]})
    assert_script_follows(run, puzzle, game)


def test_a_hint_names_a_hidden_word_only_as_it_gives_it(run):
    where, way, given = run(ws.generate(WORDS, show_words=False, seed=1), SAID, [HINT] * 3)
    assert where.startswith("A word starts at row") and way.startswith("A word runs")
    assert given == "Here is HERON."


def test_three_bonus_words_earn_a_hint_for_one_word(run):
    puzzle = wordpath.generate(WORDS, columns=5, rows=5, show_words=False, seed=1)
    paths = wordpath.find_all(puzzle.grid, puzzle.bonus)
    bonus = [puzzle.read_move(path) for path in list(paths.values())[:3]]
    assert len(puzzle.bonus) >= 6
    said = run(puzzle, SAID, [HINT, *bonus[:2], HINT, bonus[2], HINT, HINT, HINT, HINT])
    assert said[0] == said[-1] == "Find 3 more bonus words to earn a hint."
    assert said[3] == "Find 1 more bonus word to earn a hint."
    assert said[5].startswith("A word starts") and said[7] == "Here is HERON."


@pytest.mark.parametrize(
    ("word", "language", "shown"), [("kırık", "tr", "kırık"), ("ΚΟΣΜΟΣ", "el", "κοσμος")]
)
def test_lower_case_follows_the_language(run, word, language, shown):
    puzzle = ws.generate([word], language=language, seed=1)
    (said,) = run(puzzle, SAID, [puzzle.read_move(puzzle.placements[0])], lowercase=True)
    assert f" {shown}." in said
