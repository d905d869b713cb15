"""One folder, tests/odd_one_out, and one registration give a new game all that the others have."""

import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import ws_widget as ws
from tests.e2e.browser.chromium import Board
from ws_widget import kinds
from ws_widget.cli import main


@pytest.fixture
def puzzle(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(kinds, "_MODULES", dict(kinds._MODULES))
    kinds.register("odd", "tests.odd_one_out.kind")
    return kinds.get("odd").generate(side=4, seed=1)


@pytest.mark.parametrize("name", ["odd.json", "odd.txt"])
def test_it_generates_saves_loads_and_solves(puzzle, name, capsys):
    assert main(["generate", "--game", "odd", "--side", "4", "--seed", "1", "-o", name]) == 0
    assert ws.load(name) == puzzle
    assert main(["solve", name, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"game": "odd", "cell": list(puzzle.odd)}


def test_it_prints_and_goes_into_a_book(puzzle):
    assert puzzle.save("odd.png").read_bytes().startswith(b"\x89PNG")
    assert "odd one out" in PdfReader(puzzle.save("odd.pdf")).pages[0].extract_text()
    puzzle.save("odd.json")
    ws.sudoku.generate(size=4, seed=1).save("sudoku.json")
    for sources in ("odd.json sudoku.json", "--game odd --copies 3 --workers 2 --title Odd"):
        assert main(f"book {sources} -o book.pdf".split()) == 0
        assert any("odd one out" in page.extract_text() for page in PdfReader("book.pdf").pages)


def test_it_plays_from_a_cell(puzzle):
    game = ws.Game(puzzle)
    assert not game.play((puzzle.odd[0] - 1, 0))
    assert game.play(puzzle.odd) and game.solved
    assert "That is a Q." in game.get_state()["_esm"]


def test_it_plays_in_a_browser(puzzle, open_page):
    row, column = puzzle.odd
    widget = open_page(puzzle.save("odd.html").absolute())
    Board(widget).click(((row + 1) % 4, column))
    expect(widget).to_contain_text("That is a Q.")
    Board(widget).click(puzzle.odd)
    expect(widget).to_contain_text("Solved")


def test_without_its_script_no_page_is_saved(puzzle, monkeypatch):
    monkeypatch.setattr(type(puzzle), "kind", "scriptless")
    monkeypatch.setattr("tests.odd_one_out.kind.__file__", "kind.py")
    with pytest.raises(ws.PuzzleError, match=r"has no game\.js"):
        puzzle.save("odd.html")
