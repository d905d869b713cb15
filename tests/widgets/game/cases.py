"""The fixtures that pin the word search's move rules in Python and in the browser."""

import json
from pathlib import Path

import pytest

import ws_widget as ws

FIXTURE = Path(__file__).parent / "fixtures" / "wordsearch.json"


def cases():
    for case in json.loads(FIXTURE.read_text(encoding="utf-8")):
        moves = [{"type": "select", "start": start, "end": end} for start, end, _ in case["moves"]]
        expected = {"accepted": [move[2] for move in case["moves"]], "solved": case["solved"]}
        puzzle = ws.solve(case["grid"], case["words"]).draft
        yield pytest.param(puzzle, moves, expected, id=case["name"])
