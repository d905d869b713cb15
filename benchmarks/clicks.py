"""From a real mouse click in JupyterLab to the end of the frame that shows its result.

Each round selects a word on the grid, lifts it, and places it again by two clicks; then it finds a
word in the game. Placing is timed by turns until it is "shown", as a word waiting in its place,
and until it is "confirmed" by Python's snapshot. The peer is the least that a round trip can cost:
a bare anywidget button whose click Python counts. Clicks come 100 to 500 ms apart, so some land
while the kernel is still working out the heat map or the report.
"""

from __future__ import annotations

import random
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from playwright.sync_api import Locator

from benchmarks.measure import print_table
from tests.e2e.browser.chromium import Board, chromium, press
from tests.e2e.browser.lab import Lab, jupyter_server, lab_page

ROUNDS = 40
GRIDS = ((15, 25), (100, 1500))

PUZZLE = """
import random
from ws_widget import dictionary
words = random.Random(1).sample([w for w in dictionary.words("common") if 5 <= len(w) <= 7], {})
puzzle = ws.generate(words, columns={side}, rows={side}, seed=1, time_limit=300)
"""

# At their usual sizes, beside the smaller word search. Each has one Generate to undo and redo.
OTHERS = {
    "bent-path": "ws.Editor(kind='wordpath', words=words[:8])",
    "Sudoku": "ws.Editor(kind='sudoku')",
    "ladder": "ws.Editor(kind='ladder', start='cold', end='warm')",
}

BARE = '''
import anywidget, traitlets
class Bare(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        el.innerHTML = '<button class="bare" data-revision="0">0</button>';
        el.firstChild.onpointerup = () => model.send({});
        model.on("change:count", () => {
            el.firstChild.dataset.revision = el.firstChild.textContent = model.get("count");
        });
    } }"""
    count = traitlets.Int().tag(sync=True)
bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "count", bare.count + 1))
bare
'''

# A task posted from an animation frame runs once that frame has been painted.
STOPWATCH = """(element, [type, roundTrip]) => {
    window.lap = new Promise((resolve) => {
        window.addEventListener(type, ({ timeStamp }) => {
            const stop = () => requestAnimationFrame(() => {
                const { port1, port2 } = new MessageChannel();
                port1.onmessage = () => resolve(performance.now() - timeStamp);
                port2.postMessage(0);
            });
            if (!roundTrip) return stop();
            const before = element.dataset.revision;
            const observer = new MutationObserver(() => {
                if (element.dataset.revision === before) return;
                observer.disconnect();
                stop();
            });
            observer.observe(element, { attributeFilter: ["data-revision"] });
        }, { capture: true, once: true });
    });
}"""


def measure(lab: Lab, side: int, count: int) -> dict[str, list[float]]:
    others = OTHERS if (side, count) == GRIDS[0] else {}
    editor = lab.open(
        PUZZLE.format(count, side=side),
        "e = ws.Editor(puzzle); e",
        "ws.Game(puzzle)",
        *(f"other = {call}; other.generate(seed=1); other" for call in others.values()),
        BARE,
    )
    game, bare, page = lab.widget(1), lab.page.locator(".bare"), lab.page
    chance = random.Random(1)
    laps: dict[str, list[float]] = {}

    def timed(name: str, element: Locator, event: str, trip: bool, act: Callable[[], None]) -> None:
        page.wait_for_timeout(chance.randrange(100, 500))
        element.evaluate(STOPWATCH, [event, trip])
        act()
        laps.setdefault(name, []).append(page.evaluate("lap"))

    def click(board: Board, cell: tuple[int, int]) -> Callable[[], None]:
        return partial(page.mouse.click, *board.point(cell))

    # Words whose first cell is theirs alone, so that a click there selects them.
    runs = lab.value(
        "[(p.start, p.end) for p in puzzle.placements[:200]"
        " if sum(p.start in q.cells for q in puzzle.placements) == 1]"
    )
    rounds = [runs[number % len(runs)] for number in range(ROUNDS)]
    board = Board(editor)
    for number, (start, end) in enumerate(rounds + rounds[: ROUNDS // 2]):
        timed("editor, selecting", editor, "pointerdown", False, click(board, start))
        page.keyboard.press("Delete")
        editor.get_by_text("Lifted").wait_for()
        board.click(start)
        name = "editor, placing, confirmed" if number % 2 else "editor, placing, shown"
        timed(name, editor, "pointerup", bool(number % 2), click(board, end))
        editor.locator(".ws-status").get_by_text("running").wait_for()
        page.keyboard.press("Escape")
    board = Board(game)
    for start, end in rounds:
        board.click(start)
        timed("game, finding", game, "pointerup", False, click(board, end))
        page.keyboard.press("Control+z")
    for index, kind in enumerate(others, 2):
        other = lab.widget(index)
        for number in range(ROUNDS // 2):
            step = partial(press, other, "Redo" if number % 2 else "Undo")
            timed(f"{kind} editor, undoing, confirmed", other, "pointerup", True, step)
    for _ in rounds:
        timed("bare anywidget round trip", bare, "pointerup", True, bare.click)
    return laps


def main() -> None:
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter_server(Path(folder)) as server,
    ):
        for side, count in GRIDS:
            with lab_page(browser, server) as lab:
                for name, laps in measure(lab, side, count).items():
                    figures = statistics.median(laps), statistics.quantiles(laps, n=20)[-1]
                    grid = f"{side}×{side}, {count:,} words"
                    rows.append((grid, name, *(f"{figure:.0f} ms" for figure in figures)))
    print_table(("grid", "click", "median", "95th percentile"), rows)


if __name__ == "__main__":
    main()
