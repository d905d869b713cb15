"""Undo, hints, giving up and playing again: js/game/session.ts against core/movelog.py."""

from random import Random

from tests.reference import reference_puzzle
from ws_widget.core.movelog import MoveLog

PLAY = """(rules, moves, session) => moves.map((move) => {
    session.play(move);
    const { state, ending } = session.position.value;
    const found = [...state.keys()].map(({ word }) => word);
    const can = [session.canUndo, session.canRedo];
    return [session.progress, found, ending, session.attempt.hints, can];
})"""


def test_python_reads_every_log_as_the_session_played_it(run):
    puzzle, rng = reference_puzzle(), Random(1)
    own = ["undo"] * 4 + ["redo", "redo", "hint", "hint", "give-up", "restart"]
    choices = [*({"type": name} for name in own), *map(puzzle.read_move, puzzle.placements * 2)]
    endings = set()
    for _ in range(8):
        for log, found, ending, hints, can in run(puzzle, PLAY, rng.choices(choices, k=50)):
            progress = MoveLog.from_data(log)
            standing, turns = progress.standing(puzzle), progress.turns
            assert (list(standing.found), turns.hints) == (found, hints)
            assert (standing.solved, progress.gave_up) == (ending == "solved", ending == "gave-up")
            assert [bool(turns.done), bool(turns.undone)] == can
            endings.add(ending)
    assert endings == {None, "solved", "gave-up"}


def test_undo_after_play_again_brings_back_the_clock(run):
    puzzle = reference_puzzle()
    script = """(rules, moves, session) => moves.map((move) => {
        session.play(move);
        session.restore(session.progress);
        return Math.floor(session.seconds);
    })"""
    saved = {"moves": [puzzle.read_move(puzzle.placements[0])], "seconds": 90}
    assert run(puzzle, script, [{"type": "restart"}, {"type": "undo"}], progress=saved) == [0, 90]
    restarted = MoveLog.from_data(saved).then({"type": "restart"})
    assert (restarted.seconds, restarted.then({"type": "undo"}).seconds) == (0, 90)
