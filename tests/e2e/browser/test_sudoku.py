import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import Board, axe_violations, press
from tests.sudoku.samples import MOVES, NEEDING, REFERENCE, moves_of
from ws_widget import sudoku
from ws_widget.printing.html import game_html

PUZZLE = sudoku.Puzzle(REFERENCE)
ANSWERS = [step.placements[0] for step in PUZZLE.steps]


@pytest.fixture
def play(open_page, tmp_path):
    def play(puzzle=PUZZLE, moves=(), **options):
        path = tmp_path / "sudoku.html"
        path.write_text(game_html(puzzle, {"moves": list(moves), "seconds": 0}), encoding="utf-8")
        assert path.stat().st_size < 150_000
        return open_page(path, **options)

    return play


def pad(widget, digit):
    return widget.locator(".ws-sudoku-digit").nth(digit - 1)


def status(widget):
    return expect(widget.locator(".ws-status"))


def fill_in(widget, answers):
    """Clicks each cell, and takes the keyboard and the pad in turn."""
    for turn, (cell, digit) in enumerate(answers):
        Board(widget).click(cell)
        if turn % 2:
            pad(widget, digit).click()
        else:
            widget.page.keyboard.press(str(digit))


def test_the_page_is_played_to_the_end(play):
    widget = play()
    board, keys = Board(widget), widget.page.keyboard
    board.click((0, 0))
    keys.press("1")
    status(widget).to_have_text("That 5 is given, so it stays.")
    board.click((0, 2))
    keys.press("7")
    status(widget).to_have_text("There is another 7 in row 1.")
    red, _, blue, _ = board.colour((0, 4))
    assert red > blue
    keys.press("1")
    press(widget, "Check")
    status(widget).to_have_text("1 wrong digit is ringed.")
    press(widget, "Hint")
    status(widget).to_have_text("Something is wrong with a digit in the top left box.")
    press(widget, "Hint")
    status(widget).to_contain_text("The 1 in row 1, column 3 leads to no solution.")
    keys.press("Backspace")
    press(widget, "Hint")
    status(widget).to_have_text("Look at the bottom right box: one digit has only one place left.")
    press(widget, "Hint")
    status(widget).to_contain_text(PUZZLE.steps[0].sentence)
    fill_in(widget, ANSWERS[:20])
    widget.page.reload()
    fill_in(widget, ANSWERS[20:])
    expect(widget.locator(".ws-result")).to_contain_text("with 4 hints!")


def test_the_keyboard_alone_plays_and_a_screen_reader_follows(play):
    puzzle = sudoku.Puzzle(MOVES["givens"])
    widget = play(puzzle)
    keys, speech = widget.page.keyboard, expect(widget.locator(".ws-speech"))
    while not Board(widget).frame.evaluate("frame => frame === document.activeElement"):
        keys.press("Tab")
    speech.to_have_text("1, row 1, column 1, given")
    for key in [
        "ArrowRight",
        "Shift+Digit2",
        "n",
        "3",
        "n",
        "4",
        "Control+z",
        "ArrowRight",
        "ArrowLeft",
    ]:
        keys.press(key)
    speech.to_have_text("Empty, row 1, column 2, notes 2 3")
    for key in ["a", "ArrowRight"]:
        keys.press(key)
    speech.to_have_text("Empty, row 1, column 3, notes 3")
    for row in puzzle.solution.rows:
        keys.press("Home")
        for digit in row:
            keys.press(str(digit))
            keys.press("ArrowRight")
        keys.press("ArrowDown")
    expect(widget.locator(".ws-result")).to_contain_text("Solved")


@pytest.mark.parametrize("size", [6, 9])
def test_a_phone_shows_grid_and_pad_together_and_plays_by_touch(play, size):
    puzzle = sudoku.generate("easy", size=size, seed=1)
    widget = play(puzzle, moves_of(puzzle.steps[:-4]), phone=True)
    for control in widget.locator(".ws-sudoku-panel button").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 375 and box["y"] + box["height"] <= 740
    for step in puzzle.steps[-4:]:
        [(cell, digit)] = step.placements
        Board(widget).tap(cell)
        pad(widget, digit).tap()
    expect(widget.locator(".ws-result")).to_contain_text("Solved")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(play, theme):
    widget = play(sudoku.Puzzle(NEEDING["Forcing net"]), color_scheme=theme)
    for name in ("Notes", "Hint", "Give up"):
        press(widget, name)
        assert axe_violations(widget.page, None) == []


def test_it_is_played_to_the_end_in_jupyterlab(lab):
    widget = lab.open(f"game = ws.Game(ws.sudoku.Puzzle({REFERENCE!r}))\ngame")
    Board(widget).click((0, 2))
    # JupyterLab would make these a new cell and a heading.
    for key in ("a", "1", "Control+z"):
        lab.page.keyboard.press(key)
    expect(widget.get_by_role("button", name="Auto notes")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)
    lab.run(f"game.play(*{ANSWERS[0]})")
    status(widget).to_contain_text("1 in row 9, column 7.")
    fill_in(widget, ANSWERS[1:-1])
    assert lab.value("game.solved") is False
    fill_in(widget, ANSWERS[-1:])
    expect(widget.locator(".ws-result")).to_contain_text("Solved")
    lab.expect("game.solved", True)
