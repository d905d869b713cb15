"""Designing bent paths, by real mouse and keys in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import Board, axe_violations, press

CELL = """
e = ws.Editor(kind="wordpath", columns=4, rows=5, tiling=True, words="zebra, lion, tapir, monkey")
e
"""
ZEBRA = ((0, 0), (0, 1), (0, 2), (1, 2), (1, 3))


def word(editor, name):
    return editor.get_by_role("listbox", name="Words").get_by_role("option").filter(has_text=name)


@pytest.mark.essential
def test_a_board_is_drawn_locked_generated_and_played(lab):
    editor = lab.open(CELL)
    board, keys, status = Board(editor), lab.page.keyboard, editor.locator(".ws-status")
    expect(editor.locator(".ws-tally")).to_contain_text("fits")

    # With nothing selected a drag draws the first word, and one that stops short can go on.
    board.drag(*ZEBRA[:3])
    expect(status).to_contain_text("ZEBRA needs 2 more cells")
    board.drag(*ZEBRA[2:], (2, 3))
    lab.expect("e.paths", {"ZEBRA": ZEBRA})
    expect(word(editor, "ZEBRA")).to_contain_text(", drawn")
    keys.press("s")
    keys.press("l")
    lab.expect("(e.spangram, sorted(e.draft.locked))", ("ZEBRA", ["ZEBRA"]))

    # By keys alone, from the cursor at (1, 2), with one step taken back.
    board.click((1, 2))
    for key in [
        "n",
        "ArrowLeft",
        "Enter",
        "ArrowLeft",
        "Enter",
        "ArrowDown",
        "Enter",
        "Backspace",
        "ArrowRight",
    ]:
        keys.press(key)
    for key in ["Enter", "ArrowLeft", "Enter"]:
        keys.press(key)
    lab.expect("e.paths.get('LION')", ((1, 1), (1, 0), (2, 1), (2, 0)))

    # TAPIR's R beside ZEBRA's B and A gives ZEBRA a second tracing.
    word(editor, "TAPIR").click()
    board.click((4, 3), (4, 2), (3, 2), (2, 2), (1, 2))
    expect(status).to_contain_text("ZEBRA is locked at row 2, column 3")
    board.drag((3, 2), (3, 3), (2, 3), (2, 2), (3, 1))
    expect(word(editor, "TAPIR")).to_contain_text(", drawn")
    lab.run("e.lift('lion'); e.place('tapir', [(3, 1), (3, 0), (2, 0), (2, 1), (1, 1)])")
    expect(word(editor, "ZEBRA")).not_to_contain_text("twice")
    lab.run("e.place('lion', [(4, 0), (4, 1), (4, 2), (4, 3)]); e.rename('lion', 'pita')")
    expect(word(editor, "PITA")).to_contain_text("twice")
    word(editor, "PITA").click()
    expect(status).to_contain_text("PITA can also be traced along the dashed line")
    assert not axe_violations(lab.page)
    press(editor, "Lift")
    lab.expect("e.unplaced", ("PITA", "MONKEY"))
    lab.run("e.rename('pita', 'lion'); e.unlock(); e.lift('zebra')")

    top = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 3))
    expect(word(editor, "ZEBRA")).to_contain_text("not drawn")
    word(editor, "ZEBRA").click()
    board.drag(*top)
    expect(word(editor, "ZEBRA")).to_contain_text(", drawn")
    press(editor, "Lock")
    press(editor, "Generate")
    lab.expect("(e.unplaced, e.paths['ZEBRA'], e.second_tracings())", ((), top, {}))
    assert lab.value("e.puzzle.tiling")
