"""Retake the screenshots in docs/images/, in real JupyterLab: python -m scripts.take_pictures"""

import tempfile
from pathlib import Path

from playwright.sync_api import Locator

from tests.e2e.browser.chromium import Board, chromium
from tests.e2e.browser.lab import Lab, jupyter_server, lab_page

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"

PUZZLE = """
words = '''mercury venus earth mars jupiter saturn uranus neptune asteroid comet galaxy
nebula orbit gravity eclipse telescope meteor satellite astronaut universe'''.split()
light = "Reach for the stars, and then go on!"
puzzle = ws.generate(words, columns=12, rows=12, light=light, title="Space", seed=1)
"""
STEPPER = 'ws.Stepper(ws.trace("a-star", start="black", end="white"), step=14)'
SUDOKU = """
editor = ws.Editor(kind="sudoku")
editor.set_givens(ws.sudoku.generate(technique="X-Wing", seed=1).givens)
cells = [divmod(at, 9) for at, digit in enumerate(editor.givens.digits) if digit]
editor.set_pattern("givens")
editor.lock(*cells[:2])
editor.set_digit(cells[-1], 0)
editor.set_digit(cells[-2], 0)
editor
"""
BENT_PATHS = """
band = "violin, cello, flute, trumpet, oboe, harp, tuba, drum"
editor = ws.Editor(kind="wordpath", words=band, columns=6, rows=8, tiling=True)
editor.set_spangram("orchestra")
editor.place("orchestra", [(2, 0), (2, 1), (3, 1), (3, 2), (4, 2), (4, 3), (4, 4), (4, 5), (5, 5)])
editor.lock()
editor.place("harp", [(4, 1), (4, 0), (5, 0), (6, 0)])
editor.place("violin", [(0, 0), (1, 1), (0, 2), (0, 3), (1, 3), (2, 4)])
editor.place("tuba", [(7, 2), (6, 3), (7, 4), (7, 5)])
editor.selected = "orchestra"
editor
"""
LADDER = """
editor = ws.Editor(kind="ladder", start="cold", end="warm", steps=5)
editor.set_word(1, "bold")
editor.set_clue("bold", "Daring")
editor
"""


def take(lab: Lab, widget: Locator, name: str) -> None:
    widget.scroll_into_view_if_needed()
    lab.page.mouse.move(0, 0)
    lab.page.wait_for_timeout(3000)
    widget.screenshot(path=IMAGES / f"{name}.png")


def take_all(lab: Lab) -> None:
    others = {"sudoku": SUDOKU, "wordpath": BENT_PATHS, "ladder": LADDER}
    cells = PUZZLE, "search = ws.Editor(puzzle); search", "ws.Game(puzzle)", STEPPER
    editor = lab.open(*cells, *others.values())
    editor.get_by_role("option", name="MARS").click()
    take(lab, editor, "editor")

    game = lab.widget(1)
    for start, end in lab.value("[(p.start, p.end) for p in puzzle.placements[:11]]"):
        Board(game).drag(start, end)
    take(lab, game, "game")
    take(lab, lab.widget(2), "stepper")
    for index, kind in enumerate(others, 3):
        take(lab, lab.widget(index), f"editor-{kind}")

    lab.theme("dark")
    lab.run("search.lock(*words[:3])\nfor word in words[9:]: search.lift(word)")
    editor.get_by_role("option", name="METEOR").click()
    offers = editor.get_by_role("listbox", name="On offer")
    offers.get_by_role("option").first.wait_for()
    offers.press("ArrowDown")
    take(lab, editor, "editor-dark")


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter_server(Path(folder)) as server,
        lab_page(browser, server, width=1366, device_scale_factor=1.5) as lab,
    ):
        take_all(lab)


if __name__ == "__main__":
    main()
