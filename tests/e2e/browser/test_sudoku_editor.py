"""Setting a Sudoku by real mouse and keys in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import Board, axe_violations, press
from tests.sudoku.samples import NEEDING, REFERENCE

GIVENS = "str(e.givens)"


@pytest.mark.essential
def test_givens_are_typed_pasted_and_analysed(lab):
    editor = lab.open("e = ws.Editor(kind='sudoku'); e")
    board, keys, panel = Board(editor), lab.page.keyboard, editor.get_by_role("tabpanel")
    expect(panel).to_contain_text("At least 1,000 solutions")

    editor.get_by_label("Advance after each digit").check()
    board.click((0, 0))
    keys.type("53.5")
    expect(panel).to_contain_text("5 is in row 1 twice")
    keys.press("Backspace")
    press(editor, "6")
    lab.expect(GIVENS, "5306".ljust(81, "0"))

    board.click((0, 0))
    keys.type("l7")
    expect(editor.locator(".ws-status")).to_contain_text("The 5 at row 1, column 1 is locked")

    lab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    lab.page.evaluate("text => navigator.clipboard.writeText(text)", NEEDING["X-Wing"])
    keys.press("Control+V")
    expect(panel).to_contain_text("One solution")
    expect(panel).to_contain_text("Hard, 3.4. Hardest step: Hidden pair.")
    assert not axe_violations(lab.page)

    lab.run(f"e.set_givens({REFERENCE!r}); e.set_digit((0, 2), 1)")
    expect(panel).to_contain_text("Without any one of the ringed givens")
    board.click((0, 2))
    keys.press("Delete")
    expect(panel).to_contain_text("in dashed rings")
    editor.get_by_label("Symmetry").select_option("none")
    press(editor, "Minimise")
    expect(panel).to_contain_text("the puzzle is minimal")

    board.click(divmod(lab.value(f"{GIVENS}.index('7')"), 9))
    keys.press("Delete")
    expect(panel).to_contain_text("can take more than one digit")
    editor.get_by_role("button", name="for one solution").click()
    lab.expect("e.analysis().solutions", 1)


def test_a_painted_pattern_is_finished_around_a_locked_digit_and_played(lab):
    editor = lab.open("e = ws.Editor(kind='sudoku', path='mine.json'); e")
    board, keys = Board(editor), lab.page.keyboard
    editor.get_by_label("Size").select_option("6")
    expect(editor.get_by_role("button", name="7", exact=True)).to_have_count(0)
    board.click((0, 0))
    keys.type("4lp")
    press(editor, "Pattern")
    expect(editor.locator(".ws-tool-row")).to_contain_text("2 cells painted")
    for first, last in (((1, 1), (1, 2)), ((2, 3), (2, 4)), ((0, 4), (1, 4))):
        board.drag(first, last)
    expect(editor.locator(".ws-tool-row")).to_contain_text("14 cells painted")
    editor.get_by_label("Aim for").select_option("easy")
    press(editor, "Generate")
    expect(editor.get_by_role("tabpanel")).to_contain_text("One solution")
    given = "tuple(divmod(c, 6) for c, digit in enumerate(e.givens.digits) if digit)"
    assert lab.value(given) == lab.value("e.design.pattern")
    assert lab.value("e.givens.digits[0], e.puzzle.grade.difficulty") == (4, "easy")
    lab.expect("ws.load('mine.json') == e.puzzle", True)

    press(editor, "Play")
    expect(editor).to_contain_text("holds 1 to 6")
    press(editor, "Back to the design")
    press(editor, "Undo")
    lab.expect(GIVENS, "4".ljust(36, "0"))
