"""The system's Chromium, and real gestures on a widget's canvas."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).resolve().parents[3] / "node_modules" / "axe-core" / "axe.min.js"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]
PATIENCE_MS = 30_000


@contextmanager
def chromium():
    names = [os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    found = next(filter(None, (shutil.which(name) for name in names if name)), None)
    if not found:
        raise RuntimeError("No Chromium on PATH. Install it, or set CHROMIUM to its path.")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        browser.close()


class Board:
    """The canvas inside `widget`, a locator of its `.ws-root`. Cells are (row, column)."""

    def __init__(self, widget, index=0):
        self.page = widget.page
        self.frame = widget.locator(".ws-frame[data-cell]").nth(index)

    def point(self, cell):
        """Scrolls the cell into view and gives its centre on the page."""
        return self.frame.evaluate(
            """async (frame, [row, column]) => {
                const painted = () => new Promise(requestAnimationFrame);
                await painted();
                const size = Number(frame.dataset.cell);
                const [x, y] = [3 + (column + 0.5) * size, 3 + (row + 0.5) * size];
                const outside = (at, from, room) =>
                    at < from + size / 2 || at > from + room - size / 2;
                if (outside(x, frame.scrollLeft, frame.clientWidth)) frame.scrollLeft = x - 100;
                if (outside(y, frame.scrollTop, frame.clientHeight)) frame.scrollTop = y - 100;
                const centre = () => {
                    const box = frame.firstChild.getBoundingClientRect();
                    return [box.left + x, box.top + y];
                };
                if (!frame.contains(frame.getRootNode().elementFromPoint(...centre()))) {
                    frame.scrollIntoView({block: "center"});
                    await painted();
                }
                return centre();
            }""",
            list(cell),
        )

    def hover(self, cell):
        self.page.mouse.move(*self.point(cell))

    def click(self, *cells):
        for cell in cells:
            self.page.mouse.click(*self.point(cell))

    def tap(self, *cells):
        for cell in cells:
            self.page.touchscreen.tap(*self.point(cell))

    def drag(self, first, *through):
        self.hover(first)
        self.page.mouse.down()
        for cell in through:
            self.page.mouse.move(*self.point(cell), steps=2)
        self.page.mouse.up()

    def swipe(self, *cells):
        """A drag with a finger."""
        self._touch(map(self.point, cells))

    def scroll_by_finger(self, cell, distance):
        """Pulls the grid to the left from a cell, and waits until it has come to rest."""
        x, y = self.point(cell)
        self._touch((x - moved, y) for moved in range(0, distance, 12))
        self.frame.evaluate(
            """async (frame) => {
                const place = () => `${frame.scrollLeft} ${frame.scrollTop}`;
                for (let last; last !== place(); ) {
                    last = place();
                    await new Promise((resolve) => setTimeout(resolve, 250));
                }
            }"""
        )

    def _touch(self, points):
        touch = self.page.context.new_cdp_session(self.page)
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def colour(self, cell, offset=(0.3, 0)):
        """The canvas's RGBA beside a cell's letter; `offset` is in cells from its centre."""
        return self.frame.evaluate(
            """(frame, [x, y, down, right]) => {
                const canvas = frame.querySelector("canvas");
                const box = canvas.getBoundingClientRect();
                const size = Number(frame.dataset.cell);
                const at = [x + right * size - box.left, y + down * size - box.top];
                const pixel = at.map((value) => Math.round(value * devicePixelRatio));
                return [...canvas.getContext("2d").getImageData(...pixel, 1, 1).data];
            }""",
            [*self.point(cell), *offset],
        )


def press(widget, name):
    """Clicks the button, tab or menu item with exactly this accessible name."""
    button, tab, item = (
        widget.get_by_role(role, name=name, exact=True) for role in ("button", "tab", "menuitem")
    )
    button.or_(tab).or_(item).click()


def expect_in_view(*parts):
    """Each is wholly on screen, and cut off by nothing that scrolls."""
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


def download(widget, suffix, folder):
    """Picks the download menu's first item for `suffix`, and gives the saved file."""
    press(widget, "Download")
    with widget.page.expect_download() as arrival:
        widget.get_by_role("menuitem").filter(has_text=suffix).first.click()
    path = folder / arrival.value.suggested_filename
    arrival.value.save_as(path)
    return path


def axe_violations(page, within=".ws-root"):
    """What axe-core finds wrong; `within=None` checks the whole page."""
    page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("(within) => axe.run(within ?? document)", within)["violations"]
    return [f"{v['id']}: {node['html'][:160]}" for v in found for node in v["nodes"]]
