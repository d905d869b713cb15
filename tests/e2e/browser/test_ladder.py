import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import Board, axe_violations, press
from tests.ladder.brute import assert_legal
from ws_widget import ladder

SETTING = 'ladder.generate(5, start="cold", end="warm")'
ANSWER = ["bold", "bald", "bard", "ward"]


@pytest.fixture(scope="module")
def puzzle():
    return ladder.generate(5, start="cold", end="warm")


@pytest.fixture
def play(open_page, tmp_path, puzzle):
    return lambda **options: open_page(puzzle.save(tmp_path / "ladder.html"), **options)


def type_in(widget, *words):
    widget.page.keyboard.type("".join(f"{word}\n" for word in words))


def status(widget):
    return expect(widget.locator(".ws-status"))


def test_the_page_is_played_to_the_end_by_keys_alone(play, puzzle):
    widget = play()
    keys = widget.page.keyboard
    while not widget.get_by_role("application").evaluate("(e) => e.matches(':focus')"):
        keys.press("Tab")
    type_in(widget, "colx")
    status(widget).to_have_text("COLX is not in the word list.")
    type_in(widget, "cord", "card", "ward", "warm")
    status(widget).to_contain_text("too early")
    for key in ["Escape", "Backspace", "Backspace", "Backspace"]:
        keys.press(key)
    status(widget).to_have_text("Back at COLD.")
    type_in(widget, *ANSWER)
    lists = widget.locator(".ws-ladder-results ol")
    expect(lists.first).to_have_text("COLD BOLD BALD BARD WARD WARM")
    assert_legal(lists.last.text_content().lower().split(), puzzle.words, 4)


def test_a_phone_picks_the_steps_and_a_letter_and_resumes(play):
    widget = play(phone=True)
    widget.get_by_label("Steps").select_option("4")
    Board(widget).tap((0, 3))
    widget.page.keyboard.type("r")
    widget.get_by_role("button", name="Add").tap()
    status(widget).to_have_text("CORD fits. 2 words to go.")
    widget.page.reload()
    for _ in range(4):
        press(widget, "Hint")
    expect(widget.locator(".ws-result")).to_contain_text("Yours: 4 steps")
    assert widget.page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_long_ladder_folds_so_that_its_letters_stay_large(open_page, tmp_path):
    puzzle = ladder.generate(30, start="cold", end="warm")
    widget = open_page(puzzle.save(tmp_path / "long.html"), phone=True)
    board, entry = Board(widget), widget.get_by_role("textbox")
    entry.focus()
    type_in(widget, *puzzle.solution[1:16])
    board.tap((7, 1))  # Below the start, a gap and five earlier rungs.
    expect(entry).to_have_value(puzzle.solution[15])
    assert float(board.frame.get_attribute("data-cell")) >= 36  # in one column it would be half


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(play, theme):
    widget = play(color_scheme=theme)
    for name in ("Hint", "Give up"):
        press(widget, name)
        assert axe_violations(widget.page, None) == []


def test_it_is_played_to_the_end_in_jupyterlab(lab):
    widget = lab.open(f"game = ws.Game(ws.{SETTING})\ngame")
    Board(widget).click((3, 2))
    type_in(widget, *ANSWER[:2])
    lab.expect("game.found", tuple(ANSWER[:2]))
    lab.run(f"game.play({ANSWER[2]!r})")
    status(widget).to_have_text("BARD fits. 1 word to go.")
    type_in(widget, ANSWER[3], "a")
    expect(widget.locator(".ws-result")).to_contain_text("Solved")
    lab.expect("game.solved", True)
    # Had they reached JupyterLab, A and B would have made cells.
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)
