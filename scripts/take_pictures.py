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
RACE = """
names = ("random", "backtracking")
ws.Stepper([ws.trace(name, words[:10], columns=8, rows=8, seed=3) for name in names], step=24)
"""


def take(lab: Lab, widget: Locator, name: str) -> None:
    lab.page.wait_for_timeout(1000)
    widget.screenshot(path=IMAGES / f"{name}.png")


def take_all(lab: Lab) -> None:
    editor = lab.open(PUZZLE, "editor = ws.Editor(puzzle); editor", "ws.Game(puzzle)", RACE)
    editor.get_by_role("option", name="MARS").click()
    lab.page.mouse.move(0, 0)
    take(lab, editor, "editor")

    game = lab.widget(1)
    for start, end in lab.value("[(p.start, p.end) for p in puzzle.placements[:11]]"):
        Board(game).drag(start, end)
    take(lab, game, "game")
    take(lab, lab.widget(2), "stepper")

    lab.theme("dark")
    lab.run("editor.lock(*words[:3])\nfor word in words[9:]: editor.lift(word)")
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
        lab_page(browser, server, device_scale_factor=1.5) as lab,
    ):
        take_all(lab)


if __name__ == "__main__":
    main()
