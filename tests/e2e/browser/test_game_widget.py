"""The Game among other widgets in JupyterLab, and its picture in an exported notebook."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, expect_in_view, press
from tests.e2e.browser.lab import lab_page, write_notebook

SETUP = """
import ipywidgets as w
words = ["otter", "heron"]
puzzle = ws.generate(words, columns=6, rows=6, seed=1, title="Pond")
trace = ws.trace("backtracking", words, columns=5, rows=5, seed=1)
three = lambda: [ws.Game(puzzle), ws.Editor(puzzle), ws.Stepper(trace)]
game, sudoku = ws.Game(puzzle), ws.Game(ws.sudoku.generate("hard", seed=1))
box = w.VBox()
"""
DROP = """(root, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.json"));
    root.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def lab(browser, server):
    with lab_page(browser, server, 1366, 650) as lab:
        lab.open(SETUP, "game", "sudoku", "box")
        yield lab
        assert not lab.errors


@pytest.mark.essential
def test_open_and_drop_change_the_kind_and_keep_the_earlier_games(lab):
    game = lab.widget()
    Board(game).drag(*lab.value("puzzle.placements[0].start, puzzle.placements[0].end"))
    lab.run("script = game._esm")
    with lab.page.expect_file_chooser() as chooser:
        press(game, "Open a puzzle")
    chooser.value.set_files(
        ws.ladder.generate(start="cold", end="warm").save(lab.folder / "l.json")
    )
    expect(game.locator(".ws-status")).to_contain_text("kept under Earlier games")
    game.get_by_role("textbox").fill("cord")
    press(game, "Add")
    game.evaluate(DROP, ws.sudoku.generate(seed=1).save(lab.folder / "s.json").read_text())
    expect(game.locator(".ws-title")).to_have_text("Sudoku")

    game = lab.reload()
    for title, found in (("Pond", 1), ("Word ladder", 1)):
        press(game, "Earlier games")
        game.get_by_role("menuitem", name=title).click()
        expect(game.locator(".ws-title")).to_have_text(title)
        lab.expect("len(game.found), game._esm is script", (found, True))
    expect(game.get_by_role("textbox")).to_have_attribute("placeholder", "After CORD")


def test_a_hint_is_in_view_on_a_low_screen(lab):
    sudoku = lab.widget(1)
    sudoku.evaluate("root => root.scrollIntoView()")
    press(sudoku, "Hint")
    expect_in_view(sudoku.locator(".ws-status"), Board(sudoku).frame)
    # With only the top of the widget on screen.
    sudoku.locator(".ws-sudoku-digit").nth(3).evaluate("key => key.scrollIntoView(false)")
    press(sudoku, "Hint")
    expect(sudoku.locator(".ws-status")).to_contain_text("Hint again")
    expect_in_view(sudoku.locator(".ws-status"))


@pytest.mark.parametrize(
    "container",
    [
        "w.HBox(three())",
        "w.VBox([w.HBox([w.Label('A'), w.VBox([each])]) for each in three()])",
        "w.GridBox(three(), layout={'grid_template_columns': 'auto 1fr'})",
        "w.Tab(three())",
    ],
)
def test_every_widget_has_room_in_a_container(lab, container):
    widgets = lab.page.locator(".widget-box .ws-root")
    lab.run("box.children = []")
    expect(widgets).to_have_count(0)
    lab.run(f"box.children = [{container}]")
    expect(widgets).to_have_count(3)
    for index, widget in enumerate(widgets.all()):
        if "Tab" in container:
            lab.run(f"box.children[0].selected_index = {index}")
        frame = Board(widget).frame
        expect(frame).to_be_visible()
        Board(widget).point((0, 0))
        assert float(frame.get_attribute("data-cell")) >= 25
        box = widget.bounding_box()
        assert box["width"] >= 300 and box["x"] + box["width"] <= 1366
        if index == 0:
            Board(widget).drag(*lab.value("puzzle.placements[0].start, puzzle.placements[0].end"))
            expect(widget).to_contain_text("1 of 2 found")


def test_nbconvert_shows_each_widgets_picture_offline(browser, tmp_path):
    write_notebook(tmp_path / "n.ipynb", ["import ws_widget as ws", SETUP, "display(*three())"])
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to=html", "n.ipynb"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto((tmp_path / "n.html").as_uri())
        shown = page.locator(".jupyter-widgets.jp-OutputArea-output").evaluate_all(
            """all => all.map((output) => [
                getComputedStyle(output, "::before").content.slice(0, 19), output.clientHeight > 100
            ])"""
        )
    assert shown == [['url("data:image/png', True]] * 3
