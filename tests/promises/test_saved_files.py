"""Whatever a release saved opens, whole. The fixtures are never edited."""

import json
from pathlib import Path

import pytest

import ws_widget as ws
from ws_widget.files.native import VERSION

FIXTURES = Path(__file__).parent / "fixtures"
pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")


def only_fields_of(old, new):
    """`new`, less the fields that later versions added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: only_fields_of(old[name], new[name]) for name in new if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_fields_of, old, new))
    return new


def rows(puzzle):
    return ["".join(row) for row in puzzle.grid]


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("v*.json")), ids=lambda path: path.stem)
def test_json_loses_nothing_on_the_way_through(path, tmp_path):
    saved = json.loads(path.read_text(encoding="utf-8"))
    opened = ws.Game(path) if "progress" in saved else ws.load(path)
    again = json.loads(opened.save(tmp_path / "again.json").read_text(encoding="utf-8"))
    assert only_fields_of(saved, again) == saved | {"version": VERSION}


def test_a_draft():
    draft = ws.load(FIXTURES / "v1-draft.json")
    assert draft.grid[0] == ("CH", "L", "É", "B", "D", "O", "B")
    assert (draft.unplaced, draft.bonus, draft.locked) == (("ICECREAM", "SŮL"), ("ČAJ",), {"CHLÉB"})
    assert (draft.message, draft.title, draft.outside) == ("Dobrou chuť!", "Kitchen", {(4, 6)})
    assert draft.clues == {"CHLÉB": "Bread", "SŮL": "Salt"}
    assert (draft.settings.pool, draft.spelling.language) == (("med", "mák"), "cs")


@pytest.mark.parametrize("suffix", ["json", "txt", "ipuz"])
def test_a_word_search(suffix):
    puzzle = ws.load(FIXTURES / f"v1-wordsearch.{suffix}")
    assert (rows(puzzle), puzzle.light) == (["HIHOME", "IIECNP", "TURTLE"], "ICP")
    assert sorted(puzzle.words) == ["HER", "HI", "HIT", "HOME", "ONE", "TURTLE"]


@pytest.mark.parametrize("suffix", ["json", "txt"])
def test_the_other_games(suffix):
    sudoku, ladder, paths = (
        ws.load(FIXTURES / f"v1-{kind}.{suffix}") for kind in ("sudoku", "ladder", "wordpath")
    )
    assert (str(sudoku.givens), str(sudoku.solution)) == ("0041013004203200", "2341413214233214")
    assert ladder.solution == ("cold", "cord", "card", "ward", "warm")
    assert (rows(paths), paths.words) == (["ABC", "FIN", "TOR"], ("BIT", "FOR"))
    assert paths.light == ("ACN" if suffix == "json" else None)


@pytest.mark.parametrize(
    ("kind", "found"),
    [("wordsearch", ("TURTLE",)), ("ladder", ("cord",)), ("wordpath", ("BIT",)), ("sudoku", ())],
)
def test_a_game_resumes(kind, found):
    game = ws.Game(FIXTURES / f"v1-{kind}.json")
    assert (game.found, game.undo(), game.undo()) == (found, True, False)


def test_the_fields_of_version_2():
    search, draft, paths, sudoku, ladder = (
        ws.load(FIXTURES / f"v2-{name}.json")
        for name in ("wordsearch", "draft", "wordpath", "sudoku-draft", "ladder-draft")
    )
    assert (search.right_to_left, search.question, search.show_words) == (True, "מה נשמע?", False)
    assert (draft.unplaced, draft.auto_columns) == (("AÑO", "NIÑO"), True)
    assert (draft.settings.difficulty, draft.settings.word_count) == ("easy", 8)
    assert (paths.spangram, paths.show_words) == ("BAND", False)
    assert str(sudoku.givens) == "3" + "0" * 15 and len(sudoku.design.pattern) == 8
    assert (ladder.rows[1], dict(ladder.clues)) == ("cord", {"cord": "Thick string"})
