"""Runs the built scripts in Node, with no browser, so that tests can hold them against Python."""

import json
import shutil
import subprocess
from contextlib import contextmanager

from ws_widget import kinds
from ws_widget.printing.html import STATIC, bundle_source, game_data

# Answers each line of [script, game, data] with one of JSON.
_SERVE = """
import { createInterface } from "node:readline";
const { Game } = loadScript("game/game");
for await (const line of createInterface({ input: process.stdin })) {
    const [script, sent, data] = JSON.parse(line);
    try {
        const { session } = new Game(sent);
        console.log(JSON.stringify({ value: eval(script)(session.rules, data, session) }));
    } catch (error) {
        console.log(JSON.stringify({ error: error.stack }));
    }
}
"""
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
def node(folder):
    """Gives run(puzzle, script, data), where `script` is `(rules, data, session) => result`."""
    scripts = {name: path for name in kinds.names() if (path := STATIC / f"{name}.js").exists()}
    program = folder / "games.mjs"
    program.write_text(bundle_source("game", scripts) + _SERVE, encoding="utf-8")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([shutil.which("node") or "node", program], **pipes) as process:

        def run(puzzle, script, data=None, **options):
            line = json.dumps([script, game_data(puzzle, **options), data])
            print(line, file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            assert "error" not in reply, reply["error"]
            return reply["value"]

        yield run


def assert_script_follows(run, puzzle, game, found="found"):
    """The script refuses the moves that a fixture says, and finds the words that Python does."""
    result = run(puzzle, FOLLOW, game["moves"])
    for move, reason in zip(game["moves"], result["reasons"], strict=True):
        assert move["refused"] in reason if "refused" in move else reason is None, (move, reason)
    assert result["solved"] == game["solved"]
    assert tuple(result["state"][found]) == puzzle.replay(game["moves"]).found
