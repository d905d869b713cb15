import json
import os
import subprocess
import sys

import pytest

import ws_widget as ws
from tests.ladder.brute import assert_legal
from tests.move_fixtures import assert_python_follows, scripted_games
from ws_widget import dictionary, ladder
from ws_widget.core.words import Spelling
from ws_widget.printing.html import game_html

COMMON = set(dictionary.words("common"))
RUDE = {word.lower() for word in dictionary.rude_words()}


@pytest.fixture(scope="module")
def puzzle():
    return ladder.generate(6, start="cold", end="warm", title="Thaw")


@pytest.mark.parametrize("letters, steps", [(3, 4), (4, 2), (4, 5), (4, 8), (5, 7), (6, 5)])
def test_a_puzzle_is_set_from_common_words_and_has_no_short_cut(letters, steps):
    full = ladder.WordGraph(letters=letters)
    for seed in range(3):
        puzzle = ladder.generate(steps=steps, letters=letters, seed=seed)
        assert_legal(puzzle.solution, COMMON - RUDE, steps)
        assert puzzle.letters == letters
        assert len(full.shortest(puzzle.start, puzzle.end)) == steps + 1
        assert puzzle.words == set(full.distances(puzzle.start))


def test_defaults_and_given_ends():
    assert (ladder.generate().steps, ladder.generate().letters) == (5, 4)
    assert ladder.generate(start="COLD", end="warm").steps == 4
    assert ladder.generate(start="sleep").start == "sleep"
    assert ladder.generate(end="dog", steps=3).end == "dog"
    assert_legal(ladder.generate(99, seed=1).solution, COMMON, 99)


def test_a_seed_gives_one_puzzle_under_any_hash_seed():
    code = """if True:
        from ws_widget import dictionary, ladder, sudoku
        print(ladder.generate(seed=7).answer_key())
        sets = {"via": {"cord", "bard", "ward"}, "banned": {"card", "word", "69", "12"}}
        print(ladder.generate(7, words=set(dictionary.words()), seed=7, **sets).to_data())
        print(sudoku.generate(banned=sets["banned"], seed=7).to_data())
    """
    keys = {
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(keys) == 1
    assert len({ladder.generate(seed=seed).start for seed in range(6)}) > 3


def test_rude_words_are_accepted_but_never_shown():
    words = ["ship", "shit", "spit", "chip", "chin", "shin", "spin", "spot"]
    puzzle = ladder.generate(start="ship", end="spot", words=words)
    key = puzzle.answer_key()
    assert key.pop("unspoken") == "shit"
    assert "shit" not in json.dumps(key)
    assert puzzle.replay([puzzle.read_move("shit")]).found == ("shit",)


def test_the_key_has_a_ladder_for_each_length_on_offer(puzzle):
    routes = puzzle.answer_key()["routes"]
    assert len(routes) == 13
    for steps, route in enumerate(routes, 4):
        assert_legal(route, COMMON, steps)
        assert (route[0], route[-1]) == ("cold", "warm")


@pytest.mark.parametrize("letters", range(4, 8))
def test_the_page_is_small_for_every_word_length(letters):
    island = ladder.WordGraph(letters=letters).components()[0]
    words = frozenset(island)
    solution = ladder.WordGraph(words).exact(2)
    puzzle = ladder.Puzzle(solution=solution, words=words, spelling=Spelling(language="ru"))
    assert len(game_html(puzzle, lowercase=True).encode()) < 150_000


def test_a_saved_puzzle_opens_without_the_dictionary(puzzle, tmp_path, monkeypatch):
    path = puzzle.save(tmp_path / "thaw.json")
    monkeypatch.setattr(dictionary, "words", lambda tier: ())
    assert ws.load(path) == puzzle
    assert ws.load(path).answer_key() == puzzle.answer_key()


@pytest.mark.parametrize(
    "text",
    [
        "COLD\nCORD\nCARD\n",
        "\ufeffcold\r\n\r\ncord \r\ncard",
        "cold, cord; card",
        "C O L D\nC O R D\nC A R D",
    ],
)
def test_text_is_read_as_people_write_it(text):
    puzzle = ladder.read_text(text)
    assert puzzle.solution == ("cold", "cord", "card")
    assert puzzle.to_text()[0] == "COLD\nCORD\nCARD\n"


def test_the_page_hides_the_rungs_and_the_solution_shows_them(puzzle):
    assert str(puzzle) == "C O L D\n" + "_ _ _ _\n" * 5 + "W A R M"
    assert ["".join(row) for row in puzzle.sheet().scene.grid] == ["COLD", *["...."] * 5, "WARM"]
    assert tuple("".join(row).lower() for row in puzzle.sheet(True).scene.grid) == puzzle.solution


@pytest.mark.parametrize("data, game", scripted_games("ladder"))
def test_the_rules(data, game):
    puzzle = ladder.Puzzle.from_data(data)
    assert_python_follows(puzzle, game)
    assert list(puzzle.replay(game["moves"]).found) == game["rungs"]


@pytest.mark.parametrize(
    "move",
    [
        {"type": "jump"},
        {"type": "rung"},
        {"type": "back", "keep": -1},
        {"type": "steps", "steps": 1},
    ],
)
def test_a_malformed_move_is_an_error(puzzle, move):
    with pytest.raises(ws.PuzzleError):
        puzzle.replay([move])


def test_a_game_is_played_from_python(puzzle):
    game = ws.Game(puzzle)
    assert [game.play(move) for move in ("cord", "xord", 4, "card")] == [True, False, True, True]
    with pytest.raises(ws.PuzzleError, match="no ladder of 3 steps"):
        game.play(3)
    assert game.play("ward") and game.solved


@pytest.mark.parametrize(
    "options, error, message",
    [
        ({"steps": 3, "start": "cold", "end": "warm"}, ws.Impossible, "Try 4"),
        ({"start": "cold", "end": "xyzq"}, ws.Impossible, "No ladder"),
        ({"start": "xyzq"}, ws.Impossible, "XYZQ"),
        ({"letters": 30}, ws.Impossible, "shorter words"),
        ({"steps": 3, "words": ["cat", "cot", "cog"]}, ws.Impossible, "fewer steps"),
        ({"start": "cold", "end": "cold"}, ws.PuzzleError, "two different words"),
        ({"start": "cold", "end": "hot"}, ws.PuzzleError, "differ in length"),
        ({"start": "cold", "letters": 5}, ws.PuzzleError, "does not have 5"),
        ({"start": "a b"}, ws.PuzzleError, "only letters"),
        ({"steps": 100}, ws.PuzzleError, "from 2 to 99"),
        ({"free_length": "yes"}, ws.PuzzleError, "True or False"),
    ],
)
def test_what_cannot_be_set_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        ladder.generate(**options)


@pytest.mark.parametrize(
    "text, message",
    [("cold\ncord", "from 3"), ("cold cord cold", "twice"), ("cold card ward", "not a step")],
)
def test_a_false_ladder_is_refused(text, message):
    with pytest.raises(ws.PuzzleError, match=message):
        ladder.read_text(text)


def test_one_seed_gives_each_length_its_own_start():
    assert len({ladder.generate(steps, seed=1).start for steps in range(4, 9)}) == 5
