"""Runs moves and scripts through a bundle's rules, with no view, and through Python's."""

from contextlib import contextmanager
from itertools import pairwise

from ws_widget.printing.html import bundle_source

_LOAD = """async (source) => {
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    window.game = (await import(url)).game;
}"""
FOLLOW = """(rules, moves) => {
    let state = rules.start;
    const reasons = moves.map((move) => {
        const outcome = rules.apply(state, move);
        state = outcome.state ?? state;
        return outcome.refused ?? null;
    });
    const plain = state instanceof Map ? { found: [...state.keys()] } : state;
    return { reasons, solved: rules.solved(state), state: plain };
}"""


@contextmanager
def rules_runner(browser, kind):
    """Gives run(puzzle, script, data), where `script` is `(rules, data) => result`."""
    page = browser.new_page()
    try:
        page.evaluate(
            _LOAD, f'{bundle_source(kind)}export const {{ game }} = loadScript("{kind}");'
        )
        yield lambda puzzle, script, data=None: page.evaluate(
            f"([key, data]) => ({script})(game.rules(key), data)", [puzzle.answer_key(), data]
        )
    finally:
        page.close()


def assert_browser_follows(run, puzzle, game, found="found"):
    """The browser refuses the moves that a fixture says, and finds the words that Python does."""
    result = run(puzzle, FOLLOW, game["moves"])
    for move, reason in zip(game["moves"], result["reasons"], strict=True):
        assert move["refused"] in reason if "refused" in move else reason is None, (move, reason)
    assert result["solved"] == game["solved"]
    assert tuple(result["state"][found]) == puzzle.replay(game["moves"]).found


def browser_replay(browser, puzzle, moves):
    """For each move, whether the browser accepts it; and whether the puzzle ends solved."""
    with rules_runner(browser, puzzle.kind) as run:
        result = run(puzzle, FOLLOW, moves)
    return {"accepted": [why is None for why in result["reasons"]], "solved": result["solved"]}


def python_replay(puzzle, moves):
    standings = [puzzle.replay(moves[:count]) for count in range(len(moves) + 1)]
    accepted = [after != before for before, after in pairwise(standings)]
    return {"accepted": accepted, "solved": standings[-1].solved}
