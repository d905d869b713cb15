"""The word search game, in JupyterLab and in its HTML file."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import ws_widget as ws
from tests.e2e.browser.chromium import Board, axe_violations, download, press
from tests.reference import TEXT, reference_editor, reference_puzzle
from ws_widget import dictionary


def test_played_to_the_end_in_jupyterlab(lab):
    (lab.folder / "reference.txt").write_text(TEXT)
    game = lab.open("g = ws.Game('reference.txt'); g")
    board, keys, struck = Board(game), lab.page.keyboard, game.locator(".ws-words s")
    expect(game.locator(".ws-warning")).to_contain_text("more than one place")
    assert board.colour((2, 2))[3] == 0
    board.drag((2, 0), (2, 5))
    assert board.colour((2, 2))[3] > 0, "a capsule is drawn"
    board.click((0, 2), (2, 2))
    board.drag((1, 1), (1, 3))
    expect(game.locator(".ws-status")).to_have_text("IEC is not one of the words.")
    for key in ("ArrowUp", "ArrowRight", "Enter", "End", "Enter", "d", "d"):
        keys.press(key)
    expect(struck).to_have_text(["HER", "HOME", "TURTLE"])
    lab.expect("g.found", ("TURTLE", "HER", "HOME"))

    press(game, "Undo")
    lab.expect("g.found", ("TURTLE", "HER"))
    lab.run("g.redo(); g.play((0, 3), (2, 5))")
    expect(struck).to_have_count(4)
    assert ws.Game(download(game, ".json", lab.folder)).found[-1] == "ONE"
    press(game, "Give up")
    lab.expect("g.gave_up, g.solved", (True, False))
    press(game, "Undo")
    for said in ("HI starts at", "HI runs", "Here is HI"):
        press(game, "Hint")
        expect(game.locator(".ws-status")).to_contain_text(said)
    expect(game.get_by_role("timer")).not_to_have_text("0:00")
    board.drag((0, 2), (2, 0))
    expect(game.locator(".ws-result")).to_contain_text("after seeing the answer")
    expect(game.locator(".ws-result")).to_contain_text("The leftover letters: ICP")
    lab.expect("g.solved, g.hints", (True, 3))
    for theme in ("light", "dark"):
        lab.theme(theme)
        assert axe_violations(lab.page) == []


def test_the_keyboard_alone_plays_and_a_screen_reader_follows(open_page, tmp_path):
    editor = ws.Editor(columns=3, rows=2)
    editor.place("cat", (0, 0), "E")
    editor.light = "Yes"
    game = open_page(editor.save(tmp_path / "game.html"))
    keys, speech = game.page.keyboard, game.locator("[aria-live]")
    for _ in range(12):
        if not game.locator(".ws-board:focus-visible").count():
            keys.press("Tab")
    keys.press("ArrowDown")
    expect(speech).to_have_text("Y, row 2, column 1")
    for key in ("ArrowUp", "Enter", "End"):
        keys.press(key)
    expect(speech).to_have_text("Selecting C A T")
    keys.press("Enter")
    expect(speech).to_contain_text("Solved")
    expect(game.locator(".ws-message")).to_have_text("YES")


def test_the_page_plays_by_touch_and_remembers(open_page, tmp_path):
    puzzle = reference_puzzle()
    game = open_page(puzzle.save(tmp_path / "game.html"), phone=True)
    first, second, *rest = puzzle.placements
    Board(game).swipe(*first.cells)
    Board(game).tap(second.start, second.end)
    game.page.reload()
    expect(game).to_contain_text("2 of 6 found")
    assert game.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert game.get_by_role("button", name="Hint").bounding_box()["height"] >= 44
    for placement in rest:
        Board(game).swipe(*placement.cells)
    expect(game.locator(".ws-message")).to_have_text("I C-P!")
    press(game, "Play again")
    expect(game).to_contain_text("0 of 6 found")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_page_keeps_text_as_text_and_is_accessible(open_page, tmp_path, scheme):
    nasty = "</script><b>bold</b><!--"
    editor = reference_editor(title=nasty, author=nasty)
    editor.set_clue("turtle", nasty)
    game = open_page(editor.save(tmp_path / "game.html"), color_scheme=scheme)
    expect(game.get_by_role("heading")).to_have_text(nasty)
    expect(game.get_by_role("listitem").last).to_have_text(f"1. {nasty} (6)")
    assert (game.page.title(), game.page.locator("b").count()) == (nasty, 0)
    assert game.get_attribute("data-theme") == scheme
    assert axe_violations(game.page, within=None) == []


def test_the_page_prints_on_one_sheet_without_its_buttons(open_page, tmp_path):
    words = dictionary.words("common")[100::900][:30]
    puzzle = ws.generate(words, columns=20, rows=20, seed=1, title="Printed")
    game = open_page(puzzle.save(tmp_path / "game.html"), phone=True, color_scheme="dark")
    Board(game).hover((0, 0))
    game.page.pdf(path=tmp_path / "game.pdf")
    (page,) = PdfReader(tmp_path / "game.pdf").pages
    assert "Printed" in page.extract_text()
    assert "Hint" not in page.extract_text()
    assert "".join(puzzle.grid[-1]) in "".join(page.extract_text().split())


def test_a_tablet_gives_the_grid_its_whole_width(open_page, tmp_path):
    puzzle = ws.generate(["otter"], columns=14, rows=14, seed=1)
    game = open_page(puzzle.save(tmp_path / "game.html"), viewport={"width": 620, "height": 960})
    assert float(Board(game).frame.get_attribute("data-cell")) >= 38


def test_a_hint_comes_to_the_middle_and_the_focus_ring_is_for_keys(open_page, tmp_path):
    editor = ws.Editor(columns=80, rows=80)
    editor.place("otter", (50, 50), "SE")
    editor.fill(seed=1)
    game = open_page(editor.save(tmp_path / "game.html"))
    board = Board(game)
    board.click((0, 0))
    expect(board.frame).to_have_css("outline-style", "none")
    game.page.keyboard.press("Escape")
    expect(board.frame).to_have_css("outline-style", "solid")
    press(game, "Hint")
    middle = "f => Math.floor((f.scrollLeft + f.clientWidth / 2) / f.dataset.cell)"
    assert board.frame.evaluate(middle) == 50
