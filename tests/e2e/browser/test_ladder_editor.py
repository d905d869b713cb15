"""Designing a ladder by real mouse and keys in JupyterLab."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import axe_violations, press

ROWS = "e.draft.rows"


def enter(editor, label, text):
    editor.get_by_role("textbox", name=label, exact=True).fill(text)
    editor.page.keyboard.press("Enter")


@pytest.mark.essential
def test_a_ladder_is_picked_from_its_routes_clued_and_played(lab):
    editor = lab.open("e = ws.Editor(kind='ladder'); e")
    keys, counts = lab.page.keyboard, editor.locator(".ws-solutions")
    enter(editor, "Start", "cold")
    enter(editor, "End", "warm")
    expect(counts).to_contain_text("A shorter ladder exists, of 4 steps")
    editor.get_by_label("Steps").fill("4")
    keys.press("Enter")
    expect(counts).to_contain_text("No shorter ladder exists")
    expect(counts).to_contain_text(f"{lab.value('e.analysis().solutions')} solutions")

    press(editor, "CORD as rung 1")
    lab.expect(ROWS, ("cold", "cord", "", "", "warm"))
    expect(editor).to_contain_text("words for rung 2")
    editor.get_by_role("option", name="WORD").click()
    worm = editor.get_by_role("button", name="WORM as rung 3")
    expect(editor.get_by_role("button", name="CARD as rung 2")).to_have_attribute(
        "data-fits", "false"
    )
    editor.get_by_role("button", name="WARD as rung 3").focus()
    keys.press("ArrowRight")
    expect(worm).to_be_focused()
    keys.press("Enter")
    lab.expect(ROWS, ("cold", "cord", "word", "worm", "warm"))
    expect(counts).to_contain_text("other solutions")

    enter(editor, "Rung 1", "cola")
    expect(editor.locator(".ws-status")).to_contain_text("COLA differs from WARM")
    expect(editor.get_by_role("textbox", name="Rung 1", exact=True)).to_have_value("CORD")
    press(editor, "CARD as rung 2")
    expect(editor.locator(".ws-status")).to_contain_text("Took out WORM")
    enter(editor, "Clue for rung 2", "An ace, for one")
    expect(counts).to_contain_text("1 solution")
    press(editor, "Generate")
    expect(counts).to_contain_text("No other solution")
    assert lab.value("e.puzzle.solution") == ("cold", "cord", "card", "ward", "warm")
    assert not axe_violations(lab.page)

    lab.run("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)", wait=False)
    enter(editor, "Rung 2", "word")
    enter(editor, "Clue for rung 2", "It has letters")
    (lab.folder / "go").touch()
    lab.expect("e.clues.get('word')", "It has letters")
    press(editor, "Undo")
    press(editor, "Undo")

    press(editor, "Play")
    expect(editor.locator(".ws-aside")).to_contain_text("An ace, for one")
    press(editor, "Back to the design")
    enter(editor, "Start", "head heal teal tell tall tail")
    lab.expect("e.start, e.end, e.steps", ("head", "tail", 5))
