"""The Stepper as a page of its own, and in JupyterLab."""

import json
import re

import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, axe_violations, press
from tests.teaching.examples import ENDS, GRID, RUNGS, SUDOKU, WORDS, race_from_the_docs
from ws_widget.printing.html import bundle_source


@pytest.fixture(scope="module")
def trace():
    return ws.trace("backtracking", WORDS, **GRID)


@pytest.fixture
def show(open_page, tmp_path):
    def show(stepper, **options):
        widget = open_page(stepper.save(tmp_path / "stepper.html"), **options)
        widget.locator(".ws-frame[data-cell], .ws-race").first.wait_for()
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


def test_space_after_a_click_plays_and_does_not_repeat_the_button(show, trace):
    widget = show(ws.Stepper(trace, speed=0.1))
    press(widget, "Last step")
    press(widget, "Step back")
    widget.page.keyboard.press(" ")
    expect_step(widget, trace.steps)


def table(widget, name):
    rows = widget.locator(f'table[data-variable="{name}"] tbody tr').all()
    return tuple(tuple(row.locator("td").all_text_contents()) for row in rows)


def test_a_star_shows_its_queue_and_its_graph_and_takes_a_turn_by_hand(show):
    trace = ws.trace("a-star", RUNGS, **ENDS)
    widget = show(ws.Stepper(trace, step=1))
    assert table(widget, "queue") == trace.data(1)["queue"].rows
    frontier = widget.locator(".ws-graph g[data-state=frontier]")
    expect(frontier).to_have_text(["BOLD", "CORD", "GOLD", "WOLD"])
    press(widget, "My turn")
    frontier.filter(has_text="GOLD").click()
    expect(widget.get_by_role("status")).to_contain_text("Not the algorithm's move")
    expect_step(widget, 1)
    frontier.filter(has_text="CORD").click()
    expect(widget.get_by_role("status")).to_have_text("The algorithm does the same.")
    expect_step(widget, 2)
    widget.get_by_label("Next word").select_option("CARD")
    expect_step(widget, 3)
    expect(widget.locator(".ws-hand")).to_contain_text("1 of 2 at first try")
    press(widget, "Last step")
    route = widget.locator(".ws-graph g[data-state=current]")
    expect(route).to_have_count(5)
    assert {word.lower() for word in route.all_text_contents()} == set(trace.result)


def test_a_word_is_placed_and_taken_back_by_hand(show):
    def mine(board):
        for spot in [("SUN", (0, 0), "E"), ("SKY", (0, 0), "S")]:
            board.fits(spot)
            board.place(spot)
        board.remove("SKY")

    widget = show(ws.Stepper(ws.trace(mine, ["sun", "sky"], columns=3, rows=3)))
    press(widget, "My turn")
    widget.locator(".ws-board[data-cell]").wait_for()
    board, status = Board(widget), widget.get_by_role("status")
    board.drag((0, 2), (0, 0))
    expect(status).to_contain_text("It runs the other way.")
    board.drag((0, 0), (0, 2))
    expect_step(widget, 2)
    expect(widget.locator("[data-variable=spot]")).to_have_text("spot = ('SUN', (0, 0), 'E')")
    press(widget, "Take back")
    expect(status).to_contain_text("It does not take anything back yet.")
    board.click((0, 0))
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        widget.page.keyboard.press(key)
    expect_step(widget, 4)
    assert [row[0] for row in table(widget, "stack of choices")] == ["SKY", "SUN"]
    press(widget, "Take back")
    expect_step(widget, 5)


def test_the_matrix_shrinks_as_digits_are_written_by_hand(show):
    trace = ws.trace("exact-cover", SUDOKU)
    sizes = ws.trace(lambda board: [len(rows) for rows in board.matrix().values()], SUDOKU).returned
    widget = show(ws.Stepper(trace))
    matrix = widget.locator(".ws-matrix")
    expect(matrix).to_contain_text(f"{sum(sizes) // 4} rows × 204 columns")
    press(widget, "My turn")
    widget.locator(".ws-board[data-cell]").wait_for()
    Board(widget).click((4, 4))
    widget.page.keyboard.press("1")
    expect(widget.get_by_role("status")).to_contain_text("It takes that cell, but not for 1.")
    Board(widget).click((4, 4))
    press(widget, "5")
    expect(matrix).to_contain_text("× 200 columns")
    press(widget, "Last step")
    expect(matrix).to_contain_text("0 rows × 0 columns")


def test_a_beams_layouts_stand_side_by_side_until_the_best_are_kept(show):
    trace = ws.trace("beam", WORDS, width=3, **GRID)
    cards = trace.recording.diagram["turns"][2]["cards"]
    widget = show(ws.Stepper(trace, step=5))
    expect(widget.locator(".ws-cards canvas")).to_have_count(len(cards))
    expect(widget.locator("[data-fate]")).to_have_count(0)
    press(widget, "Step forward")
    expect(widget.locator("[data-fate=kept]")).to_have_count(3)
    expect(widget.locator("[data-fate=dropped]")).to_have_count(len(cards) - 3)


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
    source = (
        f"{bundle_source('stepper')}; window.Recording = loadScript('stepper/recording').Recording"
    )
    page.add_script_tag(content=source, type="module")
    page.wait_for_function("!!window.Recording")
    script = """async ([packed, steps]) => {
        const recording = await Recording.unpack(packed);
        return JSON.stringify(steps.map((step) => recording.frame(step).scene));
    }"""
    for each, steps in (trace, [40, 0, 81, 1]), (long, [long.steps, 255, 256, 257, 5000, 512]):
        scenes = json.loads(page.evaluate(script, [each.packed, steps]))
        for step, scene in zip(steps, scenes, strict=True):
            wanted = each.recording.scene(step)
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
@pytest.mark.parametrize("names", [["forward-checking"], ["beam"], ["a-star"], ["random", "beam"]])
def test_axe_finds_no_fault_and_nothing_overflows(show, names, scheme, phone):
    problem = ENDS if names == ["a-star"] else GRID | {"words": WORDS}
    stepper = ws.Stepper(ws.trace(name, **problem) for name in names)
    stepper.step = stepper.steps
    page = show(stepper, color_scheme=scheme, phone=phone).page
    assert axe_violations(page, within=None) == []
    assert page.evaluate("document.documentElement.scrollWidth <= visualViewport.width")


def test_a_students_placer_from_the_manual_races_in_jupyterlab(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    words, race = race_from_the_docs()
    assert len(race.partition("\n\n")[0].splitlines()) <= 15
    widget = lab.open(words, race, "ws.Stepper(race.traces * 2, step=race.steps)")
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

    room = lab.page.locator(".jp-WindowedPanel-outer").first.bounding_box()["height"]
    expect(lab.widget(1).locator(".ws-lane")).to_have_count(8)
    assert max(lab.widget(n).bounding_box()["height"] for n in (0, 1)) < room


def test_each_diagram_fits_a_laptop_and_works_in_a_box(lab):
    lab.page.set_viewport_size({"width": 1366, "height": 768})
    problems = {
        "a-star": ENDS,
        "exact-cover": {"problem": SUDOKU},
        "beam": GRID | {"words": WORDS},
        "forward-checking": GRID | {"words": WORDS},
    }
    boxes = "HBox", "VBox", "GridBox", "Tab"
    lab.open(
        f"""import ipywidgets
steppers = [
    ws.Stepper(ws.trace(name, options.pop("problem", None), **options), step=4)
    for name, options in {problems}.items()
]""",
        *(f"ipywidgets.{box}([steppers[{n}]])" for n, box in enumerate(boxes)),
        "ipywidgets.HBox([ipywidgets.Label('Beside'), steppers[3]])",
    )
    room = lab.page.locator(".jp-WindowedPanel-outer").first.bounding_box()["height"]
    for number in range(5):
        widget = lab.widget(number)
        press(widget, "Step forward")
        expect_step(widget, 5 + (number == 4))
        assert widget.locator(".ws-frame[data-cell]").bounding_box()["width"] > 150
        assert widget.locator(".ws-lines").bounding_box()["width"] > 250
        assert widget.bounding_box()["height"] < room, number


def test_two_views_a_reload_and_a_lost_kernel(lab, open_page):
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
    lab.run("for _ in range(4000): stepper.forward(); stepper.back()\nstepper.step = 20")
    expect_step(widget, 20)
    expect(lab.page.get_by_text("IOPub message rate exceeded")).to_have_count(0)
    for theme in ("dark", "light"):
        lab.theme(theme)
        assert axe_violations(lab.page) == []

    lab.restart_kernel()
    expect(widget.get_by_role("alert")).to_have_text(re.compile("stopped or restarted.*step on"))
    press(widget, "Step forward")
    expect_step(widget, 21)
    with lab.page.expect_download() as arrival:
        press(widget, "Download as a web page")
    arrival.value.save_as(lab.folder / "saved.html")
    expect_step(open_page(lab.folder / "saved.html"), 21)
