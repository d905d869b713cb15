"""The Stepper as a page of its own, and in JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, axe_violations, press
from tests.teaching.examples import GRID, SUDOKU, WORDS, race_from_the_docs
from ws_widget.printing.html import bundle_source


@pytest.fixture(scope="module")
def trace():
    return ws.trace("backtracking", WORDS, **GRID)


@pytest.fixture
def show(open_page, tmp_path):
    def show(stepper, **options):
        widget = open_page(stepper.save(tmp_path / "stepper.html"), **options)
        widget.locator(".ws-frame[data-cell]").first.wait_for()
        return widget

    return show


def expect_step(widget, step):
    expect(widget.get_by_role("slider")).to_have_attribute("aria-valuenow", str(step))


def current_step(widget):
    return int(widget.get_by_role("slider").get_attribute("aria-valuenow"))


def expect_to_show(widget, trace, number):
    step, steps = trace.step(number), list(trace)[:number]
    expect(widget.locator(".ws-caption > :last-child")).to_have_text(step.caption)
    expect(widget.locator(".ws-lines [aria-current]")).to_have_text(step.line)
    counts = number, sum(each.kind == "undo" for each in steps), step.depth
    expect(widget.locator("[data-counter]")).to_have_text([f"{count:,}" for count in counts])


def test_keys_and_buttons_drive_the_clock(show, trace):
    widget = show(ws.Stepper(trace))
    keyboard = widget.page.keyboard
    undos = [number for number, step in enumerate(trace, 1) if step.kind == "undo"]
    for key, number in [
        ("ArrowRight", 1),
        ("Shift+ArrowRight", 11),
        ("ArrowLeft", 10),
        ("b", undos[0]),
        ("b", undos[1]),
        ("Shift+B", undos[0]),
        ("End", trace.steps),
    ]:
        keyboard.press(key)
        expect_to_show(widget, trace, number)
        expect(widget.locator(".ws-speech")).to_contain_text(trace.step(number).caption)
    expect(widget.locator(".ws-verdict")).to_contain_text(trace.verdict)
    expect(widget.locator(".ws-ticked")).to_have_count(len(WORDS))
    for name, number in [
        ("First step", 0),
        ("Next backtrack", undos[0]),
        ("Last step", trace.steps),
    ]:
        press(widget, name)
        expect_step(widget, number)
    press(widget, "Step back")
    expect(widget.locator(".ws-verdict")).to_be_hidden()
    press(widget, "Python")
    expect(widget.locator(".ws-lines [aria-current]")).to_contain_text("board.candidates(word)")


def test_it_plays_to_the_end_and_stops(show, trace):
    widget = show(ws.Stepper(trace, speed=1000))
    widget.page.keyboard.press("+")
    expect(widget.get_by_label("Speed")).to_have_value("10000")
    widget.page.keyboard.press(" ")
    expect_step(widget, trace.steps)
    widget.get_by_label("Speed").select_option("0.5")
    press(widget, "Play")
    press(widget, "Pause")
    assert current_step(widget) < 10


def test_dragging_the_chart_scrubs(show, trace):
    widget = show(ws.Stepper(trace))
    box, mouse = widget.get_by_role("slider").bounding_box(), widget.page.mouse
    mouse.move(box["x"] + 5, box["y"] + 20)
    mouse.down()
    mouse.move(box["x"] + box["width"] / 2, box["y"] + 200)
    mouse.up()
    assert current_step(widget) == pytest.approx(trace.steps / 2, rel=0.01)
    expect_to_show(widget, trace, current_step(widget))


def test_the_browser_rebuilds_the_scenes_that_python_does(browser):
    trace = ws.trace("fewest-candidates", "0" * 81)
    long = ws.trace("backtracking", SUDOKU)
    page = browser.new_page()
    page.add_script_tag(content=f"{bundle_source('stepper')}; window.Film = Film", type="module")
    page.wait_for_function("!!window.Film")
    script = """async ([packed, steps]) => {
        const film = await Film.unpack(packed);
        return JSON.stringify(steps.map((step) => film.frame(step).scene));
    }"""
    for each, steps in (trace, [40, 0, 81, 1]), (long, [long.steps, 255, 256, 257, 5000, 512]):
        scenes = json.loads(page.evaluate(script, [each._packed, steps]))
        for step, scene in zip(steps, scenes, strict=True):
            wanted = each._film.scene(step)
            assert tuple(map(tuple, scene["grid"])) == wanted.grid
            assert scene["marks"] == json.loads(json.dumps(wanted.to_data()["marks"]))
    page.close()


def test_the_canvas_and_the_tree_follow_the_step(show):
    def mine(board):
        board.place(("SUN", (0, 0), "E"))
        board.place(("SKY", (0, 0), "S"))
        board.remove("SKY")
        board.place(("SKY", (2, 0), "E"))

    widget = show(ws.Stepper(ws.trace(mine, ["sun", "sky"], columns=3, rows=3)))
    board, labels = Board(widget), widget.locator(".ws-tree text")
    assert board.colour((2, 1))[3] == 0
    expect(labels).to_have_count(0)
    press(widget, "Last step")
    assert board.colour((2, 1))[3] > 0
    expect(labels).to_have_text(["SKY", "SUN", "SKY"])
    widget.locator(".ws-tree text[data-state=dead]").click()
    expect_step(widget, 2)


def test_a_cut_trace_says_so_from_the_start(show):
    widget = show(ws.Stepper(ws.trace("backtracking", SUDOKU, max_steps=50)))
    expect(widget.locator(".ws-position")).to_have_text("Step 0 of 50 (cut short)")


def test_a_trace_with_no_steps_shows_its_verdict(show):
    widget = show(ws.Stepper(ws.trace(lambda board: True, SUDOKU)))
    press(widget, "Play")
    expect(widget.locator(".ws-verdict")).to_contain_text("It returned True, but")
    expect(widget.get_by_role("button", name="Play")).to_be_visible()


def test_a_students_text_stays_text(show):
    markup = "</script><b id=x>"
    trace = ws.trace(lambda board: board.note("</script><b id=x>"), SUDOKU, name=markup)
    widget = show(ws.Stepper(trace, step=1))
    expect(widget.locator("h1")).to_have_text(markup)
    expect(widget.locator(".ws-caption")).to_contain_text(markup)
    expect(widget.locator("#x")).to_have_count(0)


@pytest.mark.parametrize(("scheme", "phone"), [("light", True), ("dark", False)])
@pytest.mark.parametrize("names", [["most-constrained"], ["random", "most-constrained"]])
def test_axe_finds_no_fault_and_nothing_overflows(show, names, scheme, phone):
    stepper = ws.Stepper(ws.trace(name, WORDS, **GRID) for name in names)
    stepper.step = stepper.steps
    page = show(stepper, color_scheme=scheme, phone=phone).page
    assert axe_violations(page, within=None) == []
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")


def test_a_students_placer_from_the_manual_races_in_jupyterlab(lab, open_page):
    words, race = race_from_the_docs()
    assert len(race.partition("\n\n")[0].splitlines()) <= 15
    widget = lab.open(words, race)
    names = ["my_placer", "random", "backtracking", "most-constrained"]
    expect(widget.locator(".ws-lane-name")).to_have_text(names)
    mine = widget.get_by_role("group", name="my_placer")

    press(widget, "Step forward")
    lab.page.keyboard.press("ArrowRight")
    expect(mine.locator(".ws-lines [aria-current]")).to_have_text("board.place(spot)")
    expect(mine.locator(".ws-caption")).to_contain_text("Write ASTEROID")
    expect(widget.locator("[data-counter=steps]")).to_have_text(["2"] * 4)
    # JupyterLab restyles some elements inside an output, which once stacked the counters.
    assert len({each.bounding_box()["y"] for each in mine.locator("[data-counter]").all()}) == 1
    lab.page.keyboard.type("dd")
    lab.expect("race.step", 2)

    lab.run("race.speed = 2000; race.play()")
    badges = ["Solved 2nd", "Unsolved", "Solved 3rd", "Solved 1st"]
    expect(widget.locator(".ws-verdict:visible .ws-badge")).to_have_text(badges)
    lab.expect("(race.step == race.steps, race.playing)", (True, False))

    with lab.page.expect_download() as arrival:
        press(widget, "Download as a web page")
    arrival.value.save_as(lab.folder / "race.html")
    page = open_page(lab.folder / "race.html")
    expect(page.locator(".ws-verdict:visible .ws-badge")).to_have_text(badges)


def test_two_views_a_reload_and_a_lost_kernel(lab):
    made = f"stepper = ws.Stepper(ws.trace('backtracking', {WORDS}, **{GRID}), step=5)"
    first = lab.open(f"{made}\nstepper", "stepper")
    expect_step(first, 5)
    press(first, "Step forward")
    expect_step(lab.widget(1), 6)
    lab.expect("stepper.step", 6)

    widget = lab.reload()
    expect_step(widget, 6)
    lab.run("stepper.forward(4)")
    expect_step(widget, 10)
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert axe_violations(lab.page) == []

    lab.restart_kernel()
    expect(widget.get_by_role("alert")).to_have_text(re.compile("stopped or restarted.*step on"))
    press(widget, "Step forward")
    expect_step(widget, 11)
