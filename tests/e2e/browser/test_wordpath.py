import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import Board, axe_violations, press
from ws_widget import wordpath

GRID, WORDS = ["CAHI", "STYE", "DONS", "GLIO"], ["cats", "dog", "lions"]
CATS = [(0, 0), (0, 1), (1, 1), (1, 0)]
DOG = [(2, 0), (2, 1), (3, 0)]
LIONS = [(3, 1), (3, 2), (3, 3), (2, 2), (2, 3)]
PUZZLE = wordpath.Puzzle.from_data(
    {
        "title": "</script><b>Pets",
        "columns": 4,
        "grid": GRID,
        "neighbours": 8,
        "light": "Hi, ye!",
        "words": [{"text": w, "cells": c} for w, c in zip(WORDS, [CATS, DOG, LIONS], strict=True)],
        "bonus": "CAT HAT STONE",
    }
)


@pytest.fixture
def play(open_page, tmp_path):
    return lambda **options: open_page(PUZZLE.save(tmp_path / "paths.html"), **options)


def status(widget):
    return expect(widget.locator(".ws-status"))


def traced(widget):
    return expect(widget.locator(".ws-traced"))


def test_the_page_is_played_to_the_end_by_mouse(play):
    widget = play()
    board = Board(widget)
    expect(widget.locator(".ws-title")).to_have_text("</script><b>Pets")
    board.drag((0, 0), (0, 1), (0, 2), (0, 3), (0, 2), (0, 1), (1, 1), (1, 0))
    status(widget).to_have_text("Found CATS. 2 words to go.")
    board.drag((1, 0), (1, 1), (2, 1), (2, 2), (1, 3))
    status(widget).to_have_text("Bonus word: STONE, for 2 points.")
    board.click((1, 1))
    board.drag(*DOG)
    board.click(*LIONS[:3], (2, 3), LIONS[2])
    traced(widget).to_have_text("LIO")
    board.click(*LIONS[3:])
    expect(widget.locator(".ws-result")).to_contain_text("6 points, with 1 bonus word.")
    expect(widget.locator(".ws-message")).to_have_text("Hi, ye!")


def test_a_stray_tracing_counts_and_leaves_the_light_alone(play):
    widget = play()
    expect(widget.locator(".ws-warning")).to_contain_text("LIONS")
    board = Board(widget)
    blank = board.colour((3, 3), (0, -0.25))
    board.drag((3, 1), (3, 2), (2, 1), (2, 2), (2, 3))
    status(widget).to_contain_text("Found LIONS")
    assert board.colour((3, 3), (0, -0.25)) != blank == board.colour((2, 1), (0.25, 0))


def test_keys_trace_back_up_and_speak(play):
    widget = play()
    widget.get_by_role("application").focus()

    def keys(names):
        for name in names.split():
            widget.page.keyboard.press(name if name[0] in "EBS" else f"Arrow{name}")

    keys("Enter Right Space Right Space Backspace")
    traced(widget).to_have_text("CA")
    expect(widget.locator(".ws-speech").first).to_have_text("C A")
    keys("Down Enter Enter")
    status(widget).to_have_text("Bonus word: CAT, for 1 point.")
    keys("Enter Escape")
    traced(widget).to_have_text("")
    keys("Up Left Enter Right Enter Down Enter Left Enter")
    keys("Down Enter Right Enter Down Left Enter")
    keys("Right Enter Right Enter Right Enter Up Left Enter Right Enter")
    expect(widget.locator(".ws-result")).to_contain_text("Solved")


def test_a_phone_swipes_taps_and_takes_hints(play):
    widget = play(phone=True)
    board = Board(widget)
    board.swipe(*LIONS)
    board.tap(*CATS)
    status(widget).to_have_text("Found CATS. 1 word to go.")
    press(widget, "Hint")
    status(widget).to_have_text("DOG starts at row 3, column 1.")
    for _ in range(2):
        press(widget, "Hint")
    expect(widget.locator(".ws-result")).to_contain_text("3 hints")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(play, theme):
    widget = play(color_scheme=theme)
    Board(widget).drag(*DOG)
    for name in ("Hint", "Give up"):
        press(widget, name)
        assert axe_violations(widget.page, None) == []


def test_it_is_played_to_the_end_in_jupyterlab(lab):
    widget = lab.open(f"game = ws.Game(ws.wordpath.generate({WORDS}, tiling=True, seed=1))\ngame")
    paths = lab.value("game.puzzle.paths")
    board = Board(widget)
    board.drag(*paths["CATS"])
    lab.expect("game.found", ("CATS",))
    board.click(paths["DOG"][0])
    lab.page.keyboard.press("Escape")
    traced(widget).to_have_text("")
    board.click(*paths["DOG"])
    board.drag(*paths["LIONS"])
    expect(widget.locator(".ws-result")).to_contain_text("Solved")
    lab.expect("game.solved", True)
