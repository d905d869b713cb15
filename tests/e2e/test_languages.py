"""Each language by its own rules, through the public calls. The values are model-labelled."""

import json
from pathlib import Path

import pytest

import ws_widget as ws
from ws_widget import ladder, sudoku, wordpath
from ws_widget.printing.html import game_data

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
CASES = json.loads((Path(__file__).parent / "languages.json").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=range(len(CASES)))
def test_a_call_gives_the_right_letters(case):
    assert eval(case["call"], {"ws": ws, "wordpath": wordpath}) == case["expected"]


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (lambda **o: ws.generate(["Hund", "Katze"], **o), "Finde die Wörter."),
        (lambda **o: wordpath.generate(["Hund", "Katze"], **o), "Verfolge die Wörter."),
        (lambda **o: ladder.generate(start="cold", end="warm", **o), "Mache aus COLD"),
        (lambda **o: sudoku.generate(size=4, **o), "Fülle das Gitter"),
    ],
    ids=["wordsearch", "wordpath", "ladder", "sudoku"],
)
def test_the_language_words_the_sheet_and_the_game_after_saving(make, text, tmp_path):
    puzzle = ws.load(make(language="de", seed=1).save(tmp_path / "puzzle.json"))
    assert text in puzzle.sheet().instructions
    assert '<html lang="de">' in puzzle.save(tmp_path / "game.html").read_text("utf-8")
    assert "Aufgeben" in json.dumps(game_data(puzzle))


def test_filler_spells_no_rude_word_of_the_language():
    # These letters make PIS and CACA likely in any grid that does not watch for them.
    words = ["pasa", "isa", "capas", "picas"]
    for seed in range(5):
        grid = ws.generate(words, columns=20, rows=20, language="es", seed=seed).grid
        assert set(ws.solve(grid, ["pis", "caca", "pasa"]).missing) == {"PIS", "CACA"}
