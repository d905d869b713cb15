"""The ladder's rules and hints in TypeScript."""

from itertools import product
from random import Random

import pytest

from tests.js.node import FOLLOW, assert_script_follows
from tests.ladder.brute import assert_legal, every_ladder
from tests.move_fixtures import scripted_games
from ws_widget import ladder

# Makes `moves`, then takes hints to the end. Gives the hints' texts and the rungs.
FOLLOW_HINTS = """(rules, moves) => {
    let state = moves.reduce((state, move) => rules.apply(state, move).state ?? state, rules.start);
    const texts = [];
    while (!rules.solved(state) && texts.length < 200) {
        texts.push(rules.hint(state, 0).text);
        state = rules.apply(state, rules.hint(state, 1).move).state;
    }
    return { texts, rungs: state.rungs };
}"""


@pytest.fixture(scope="module")
def puzzle():
    return ladder.generate(5, start="cold", end="warm")


def rungs(*words):
    return [{"type": "rung", "word": word} for word in words]


@pytest.mark.parametrize("data, game", scripted_games("ladder"))
def test_the_rules(run, data, game):
    assert_script_follows(run, ladder.Puzzle.from_data(data), game, "rungs")


@pytest.mark.parametrize("steps", [7, 12, 40, 99])
def test_hints_finish_the_players_own_ladder_at_its_exact_length(run, puzzle, steps):
    moves = [{"type": "steps", "steps": steps}, *rungs("colt", "cult")]
    end = run(puzzle, FOLLOW_HINTS, moves)["rungs"]
    assert end[:2] == ["colt", "cult"]
    assert_legal(
        ["cold", *end, "warm"], puzzle.words - set(puzzle.answer_key()["unspoken"].split()), steps
    )


def test_hints_go_back_exactly_as_far_as_brute_force_says(run):
    went_back = 0
    for seed in range(40):
        rng = Random(seed)
        words = rng.sample(["".join(w) for w in product("abc", "abc", "ab")], 9)
        ladders = sorted(each for each in every_ladder(words) if len(each) > 3)
        solution = rng.choice(ladders)
        start, *_, end = solution
        tries = [
            e for e in ladders if e[0] == start and end not in e and len(e) < len(solution) - 1
        ]
        typed = rng.choice(tries or [(start,)])
        answers = [e for e in ladders if (e[0], e[-1], len(e)) == (start, end, len(solution))]
        sound = max(n for n in range(len(typed) + 1) for e in answers if e[:n] == typed[:n])

        result = run(ladder.Puzzle(solution=solution, words=words), FOLLOW_HINTS, rungs(*typed[1:]))
        finished = (start, *result["rungs"], end)
        assert finished in answers and finished[:sound] == typed[:sound]
        assert result["texts"][0].startswith("There is no way") == (sound < len(typed))
        went_back += sound < len(typed)
    assert went_back > 3


def test_hints_never_use_a_rude_word(run):
    words = ["ship", "shit", "spit", "shin", "spin", "spot"]
    puzzle = ladder.generate(start="ship", end="spot", words=words, free_length=True)
    assert run(puzzle, FOLLOW_HINTS, [])["rungs"] == ["shin", "spin", "spit"]


@pytest.fixture(scope="module")
def clued():
    words = ["cold", "cord", "bold", "bord", "card", "word", "ward", "warm", "worm", "wold"]
    solution = ["cold", "cord", "word", "ward", "warm"]
    return ladder.Puzzle(solution=solution, words=words, clues={"word": "It has letters"})


def test_a_clued_rung_takes_its_own_word_as_in_python(run, clued):
    moves = [{"type": "steps", "steps": 6}, *rungs("cord", "card", "word", "worm")]
    result = run(clued, FOLLOW, moves)
    assert [bool(reason) for reason in result["reasons"]] == [True, False, True, False, False]
    assert result["solved"] and tuple(result["state"]["rungs"]) == clued.replay(moves).found


@pytest.mark.parametrize(("first", "kept"), [("wold", True), ("bold", False)])
def test_hints_lead_through_the_clued_rungs(run, clued, first, kept):
    finished = run(clued, FOLLOW_HINTS, rungs(first))["rungs"]
    assert (finished[0] == first, finished[1]) == (kept, "word")


def test_turkish_rungs_are_typed_as_they_are_shown(run):
    words = ["kir", "kır", "kar", "sır", "sor", "bir"]
    puzzle = ladder.generate(start="bir", end="sır", words=words, language="tr")
    result = run(puzzle, FOLLOW, rungs("KIR", "KİR", "KIR"))
    assert result["reasons"][0].startswith("KIR") and result["state"]["rungs"] == ["kir", "kır"]
