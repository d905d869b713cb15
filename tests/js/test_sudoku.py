"""Sudoku's rules and hints in TypeScript."""

from random import Random

import pytest

from tests.js.node import FOLLOW
from tests.sudoku.samples import MOVES, NEEDING, moves_of, paper_summary
from ws_widget import sudoku
from ws_widget.sudoku.position import Position
from ws_widget.sudoku.techniques import singles


@pytest.mark.parametrize("case", MOVES["cases"], ids=lambda case: case["name"])
def test_the_move_rules(run, case):
    result = run(sudoku.Puzzle(MOVES["givens"]), FOLLOW, case["moves"])
    refused = [number for number, reason in enumerate(result["reasons"]) if reason]
    assert (refused, result["solved"]) == (case["refused"], case["solved"])
    fields = (result["state"][name] for name in ("digits", "notes", "struck", "auto"))
    assert paper_summary(*fields) == case["paper"]


FOLLOW_HINTS = """(rules, moves) => {
    let state = moves.reduce((now, move) => rules.apply(now, move).state, rules.start);
    const taken = [];
    while (!rules.solved(state) && taken.length < 500) {
        const { move } = rules.hint(state, 2);
        taken.push({ why: rules.hint(state, 1).text, move });
        state = rules.apply(state, move).state;
    }
    return taken;
}"""


@pytest.mark.parametrize("technique", ["Pointing", "XY-Wing", "Unique loop", "Forcing net"])
def test_hints_alone_solve_it_from_a_spoilt_position(run, technique):
    puzzle = sudoku.Puzzle(NEEDING[technique])
    *_, lost, later, first = [move for move in moves_of(puzzle.steps) if move["type"] == "enter"]
    spoilt = [move | {"digit": move["digit"] % 9 + 1} for move in (first, later)]
    moves = [{"type": "auto", "on": True}, lost | {"type": "note"}, *spoilt]
    hints = run(puzzle, FOLLOW_HINTS, moves)
    made = [hint["move"] for hint in hints]
    assert made[:3] == [
        {"type": "erase", "cell": first["cell"]},
        {"type": "erase", "cell": later["cell"]},
        lost | {"type": "note"},
    ]
    assert any(hint["why"].startswith(technique) for hint in hints)
    assert puzzle.replay(moves + made).solved


def test_a_hint_skips_what_the_player_has_done(run):
    puzzle = sudoku.Puzzle(NEEDING["Pointing"])
    hints = run(puzzle, FOLLOW_HINTS, [])
    at = next(n for n, hint in enumerate(hints) if hint["move"]["type"] == "strike")
    before = [hint["move"] for hint in hints[:at]]
    noted = [each | {"type": "note"} for each in hints[at]["move"]["candidates"]]
    assert run(puzzle, FOLLOW_HINTS, before + noted)[0] == hints[at]
    assert run(puzzle, FOLLOW_HINTS, before + noted + noted)[0] == hints[at + 1]


def easiest_singles(digits):
    position = Position(digits)
    return (
        list(singles.full_houses(position))
        or list(singles.hidden_singles(position, in_boxes=True))
        or list(singles.hidden_singles(position, in_boxes=False))
        or list(singles.naked_singles(position))
    )


@pytest.mark.parametrize("technique", ["Pointing", "XY-Wing", "Forcing net"])
def test_a_hint_takes_the_easiest_single_that_the_player_has_opened(run, technique):
    puzzle = sudoku.Puzzle(NEEDING[technique])
    moves = [move for move in moves_of(puzzle.steps) if move["type"] == "enter"]
    Random(1).shuffle(moves)
    script = """(rules, moves) => {
        let state = rules.start;
        return moves.map((move) => {
            state = rules.apply(state, move).state;
            return [state.digits, rules.hint(state, 0).text, rules.hint(state, 1).text];
        });
    }"""
    checked = 0
    for digits, look, why in run(puzzle, script, moves):
        if easiest := easiest_singles(digits):
            wanted = [
                (d.look, f"{d.technique}: {d.sentence} Hint again to fill it in.") for d in easiest
            ]
            assert (look, why) in wanted
            checked += 1
    assert checked > 30
