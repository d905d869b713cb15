"""What every widget owes every player: a visible focus, room for a finger, and no forced motion."""

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import press
from tests.e2e.browser.lab import lab_page

EVERY_WIDGET = """
from ws_widget import ladder, sudoku, wordpath
words = ["otter", "heron"]
editor = ws.Editor(words=words)
editor.selected = "otter"
puzzles = [
    ws.generate(words, seed=1),
    wordpath.generate(words, seed=1),
    sudoku.generate(seed=1),
    ladder.generate(seed=1),
]
stepper = ws.Stepper(ws.trace("backtracking", words, columns=5, rows=5, seed=1))
display(editor, *map(ws.Game, puzzles), stepper)
"""
CONTROLS = "button, input, select, textarea, summary, [role=option]"
TOO_SMALL = """controls => controls.filter(control => {
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    return control.checkVisibility() && Math.round(Math.min(width, height)) < 44;
}).map(control => control.outerHTML.slice(0, 120))"""
MOVING = """elements => elements.filter(element => {
    const style = getComputedStyle(element);
    return style.animationName !== "none" || style.transitionDuration !== "0s";
}).length"""


@pytest.fixture(scope="module")
def tablet(browser, server):
    with lab_page(browser, server, 900, 1200, has_touch=True, is_mobile=True) as lab:
        lab.open(EVERY_WIDGET)
        expect(lab.page.locator(".ws-root")).to_have_count(6)
        lab.widget().get_by_role("button", name="Show more").wait_for()
        yield lab


def test_tab_passes_through_each_widget_with_a_visible_focus(tablet):
    for widget in tablet.page.locator(".ws-root").all():
        widget.locator(CONTROLS).locator("visible=true").and_(
            tablet.page.locator(":enabled")
        ).first.focus()
        outlines = []
        for _ in range(60):
            tablet.page.keyboard.press("Tab")
            focused = widget.locator(":focus")
            if not focused.count():
                break
            outlines.append(focused.evaluate("control => getComputedStyle(control).outlineStyle"))
        else:
            pytest.fail("Tab never leaves the widget.")
        assert set(outlines) == {"solid"}


def test_every_control_has_room_for_a_finger(tablet):
    controls = tablet.page.locator(".ws-root").locator(CONTROLS)
    for name in ("Options", "Report", "Words", "Download"):
        press(tablet.widget(), name)
        assert controls.evaluate_all(TOO_SMALL) == []
    tablet.page.keyboard.press("Escape")


def test_reduced_motion_stops_every_animation(tablet):
    elements = tablet.page.locator(".ws-root *")
    assert elements.evaluate_all(MOVING) > 0
    tablet.page.emulate_media(reduced_motion="reduce")
    assert elements.evaluate_all(MOVING) == 0
