"""The exported games and the Stepper in the system's Firefox, which Playwright cannot drive."""

import shutil

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette

import ws_widget as ws
from tests.e2e.browser.chromium import PATIENCE_MS
from tests.e2e.browser.lab import free_port

pytestmark = pytest.mark.browser

WORDS = ["zebra", "lion", "otter"]
CENTRE = """const [row, column] = arguments;
    const frame = document.querySelector(".ws-frame[data-cell]");
    const box = frame.firstChild.getBoundingClientRect();
    const along = (cell) => 3 + (cell + 0.5) * Number(frame.dataset.cell);
    return [box.left + along(column), box.top + along(row)].map(Math.round);"""


class Page:
    def __init__(self, firefox):
        self.firefox = firefox

    def wait_until(self, condition):
        Wait(self.firefox, PATIENCE_MS / 1000).until(lambda _: condition())

    def find(self, selector):
        self.wait_until(lambda: self.firefox.find_elements(By.CSS_SELECTOR, selector))
        return self.firefox.find_element(By.CSS_SELECTOR, selector)

    def expect(self, text):
        self.wait_until(lambda: text in self.find(".ws-root").text)

    def drag(self, first, *through):
        self.find(".ws-frame[data-cell]")
        mouse = self.firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(*self.firefox.execute_script(CENTRE, list(first))).pointer_down()
        for cell in through:
            mouse.pointer_move(*self.firefox.execute_script(CENTRE, list(cell)))
        mouse.pointer_up().perform()

    def type(self, text):
        self.firefox.actions.sequence("key", "keyboard").send_keys(text).perform()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    assert found, "No Firefox on PATH. Install it."
    log = str(tmp_path_factory.mktemp("firefox") / "log")
    firefox = Marionette(port=free_port(), bin=found, headless=True, gecko_log=log)
    firefox.start_session()
    firefox.set_window_rect(width=1366, height=900)
    yield firefox
    firefox.cleanup()


@pytest.fixture
def show(firefox, tmp_path):
    def show(value):
        firefox.navigate(value.save(tmp_path / "page.html").as_uri())
        return Page(firefox)

    return show


def test_a_word_search(show):
    page = show(puzzle := ws.generate(WORDS, seed=1))
    for placement in puzzle.placements:
        page.drag(placement.start, placement.end)
    page.expect("Solved")


def test_bent_paths(show):
    page = show(puzzle := ws.wordpath.generate(WORDS, seed=1))
    for cells in puzzle.paths.values():
        page.drag(*cells)
    page.expect("Solved")


def test_a_sudoku(show):
    page = show(puzzle := ws.sudoku.generate(size=4, seed=1))
    for step in puzzle.steps:
        for cell, digit in step.placements:
            page.drag(cell)
            page.type(str(digit))
    page.expect("Solved")


def test_a_ladder(show):
    page = show(puzzle := ws.ladder.generate(start="cold", end="warm", seed=1))
    page.find("input[type=text], input:not([type])").click()
    page.type("".join(f"{rung}\ue007" for rung in puzzle.solution[1:-1]))
    page.expect("Solved")


def test_the_stepper(show):
    page = show(ws.Stepper(trace := ws.trace("backtracking", WORDS, columns=5, rows=5, seed=1)))
    page.find("[aria-label='Step forward']").click()
    page.expect("Step 1 of")
    page.find("[aria-label='Last step']").click()
    page.expect(list(trace)[-1].caption)
