"""Reads a game's moves.json, which pins its rules in Python and in the browser alike.

A move that the rules must refuse has "refused": part of the reason that the browser gives.
"""

import json
from pathlib import Path

import pytest


def scripted_games(kind):
    """pytest parameters of (the puzzle's JSON data, one game)."""
    path = Path(__file__).parent / kind / "moves.json"
    fixture = json.loads(path.read_text(encoding="utf-8"))
    return [pytest.param(fixture["puzzle"], game, id=game["name"]) for game in fixture["games"]]


def assert_python_follows(puzzle, game):
    moves = game["moves"]
    for count, move in enumerate(moves):
        unchanged = puzzle.replay(moves[: count + 1]) == puzzle.replay(moves[:count])
        assert unchanged == ("refused" in move), move
    assert puzzle.replay(moves).solved == game["solved"]
