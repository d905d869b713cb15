"""From a real click or key in JupyterLab to the end of the frame that shows its result.

Each editor, saving to a file, makes its usual edit: placing a word, drawing a path, typing a digit,
picking a rung. An edit is timed until it is "confirmed" by Python's snapshot, and placing also
until it is "shown", as a word waiting in its place. The peer is the least that a round trip can
cost: a bare anywidget button whose click Python counts. Edits come 100 to 800 ms apart, so some
land while the kernel is still analysing the last.
"""

from __future__ import annotations

import random
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Locator

from benchmarks.measure import print_table
from tests.e2e.browser.chromium import Board, chromium
from tests.e2e.browser.lab import Lab, jupyter_server, lab_page

ROUNDS = 40

PUZZLE = """
import random
from ws_widget import dictionary
words = random.Random(1).sample([w for w in dictionary.words("common") if 5 <= len(w) <= 7], {})
puzzle = ws.generate(words, columns={side}, rows={side}, seed=1, time_limit=300)
"""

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


class Stopwatch:
    def __init__(self, lab: Lab) -> None:
        self.lab, self.chance = lab, random.Random(1)
        self.laps: dict[str, list[float]] = {}

    def time(
        self, name: str, element: Locator, event: str, act: Callable[[], None], trip: bool = True
    ) -> None:
        """From `event` to the next frame; with `trip`, to the one after Python has answered."""
        self.lab.page.wait_for_timeout(self.chance.randrange(100, 800))
        element.evaluate(STOPWATCH, [event, trip])
        act()
        self.laps.setdefault(name, []).append(self.lab.page.evaluate("lap"))

    def click(self, board: Board, cell: tuple[int, int]) -> Callable[[], None]:
        return partial(self.lab.page.mouse.click, *board.point(cell))


def word_search(watch: Stopwatch, side: int, count: int) -> None:
    lab, keys = watch.lab, watch.lab.page.keyboard
    cells = PUZZLE.format(count, side=side), "ws.Editor(puzzle, path='a.json')", "ws.Game(puzzle)"
    editor, game = lab.open(*cells), lab.widget(1)
    # Words whose first cell is theirs alone, so that a click there selects them.
    runs = lab.value(
        "[(p.start, p.end) for p in puzzle.placements[:200]"
        " if sum(p.start in q.cells for q in puzzle.placements) == 1]"
    )
    board = Board(editor)
    for number, (start, end) in enumerate(islice(cycle(runs), ROUNDS * 3 // 2)):
        watch.time("selecting", editor, "pointerdown", watch.click(board, start), trip=False)
        keys.press("Delete")
        editor.get_by_text("Lifted").wait_for()
        board.click(start)
        name = "placing, confirmed" if number % 3 else "placing, shown"
        watch.time(name, editor, "pointerup", watch.click(board, end), trip=bool(number % 3))
        editor.locator(".ws-status").get_by_text("running").wait_for()
        keys.press("Escape")
    board = Board(game)
    for start, end in islice(cycle(runs), ROUNDS):
        board.click(start)
        watch.time("finding, in the game", game, "pointerup", watch.click(board, end), trip=False)
        keys.press("Control+z")


def bent_paths(watch: Stopwatch) -> None:
    words = "violin, cello, flute, trumpet, oboe, harp, tuba, drum, orchestra"
    options = f"kind='wordpath', words='{words}', columns=6, rows=8, tiling=True, path='a.json'"
    editor = watch.lab.open(f"e = ws.Editor({options}); e.generate(seed=1); e")
    board = Board(editor)
    for *rest, last in islice(cycle(watch.lab.value("list(e.paths.values())")), ROUNDS):
        board.click(last)
        watch.lab.page.keyboard.press("Delete")
        editor.get_by_text("Lifted").wait_for()
        board.click(*rest)
        watch.time("drawing, confirmed", editor, "pointerup", watch.click(board, last))
        editor.get_by_text("Drew").wait_for()


def sudoku(watch: Stopwatch) -> None:
    """Types a puzzle in and erases it again, since few givens are the slowest to analyse."""
    editor = watch.lab.open("ws.Editor(kind='sudoku', path='a.json')")
    digits = watch.lab.value("ws.sudoku.generate('hard', seed=1).givens.digits")
    givens = [(divmod(cell, 9), str(digit)) for cell, digit in enumerate(digits) if digit]
    for cell, key in [*givens, *((cell, "Delete") for cell, _ in givens)]:
        Board(editor).click(cell)
        press_key = partial(watch.lab.page.keyboard.press, key)
        watch.time("typing, confirmed", editor, "keydown", press_key)


def ladder(watch: Stopwatch) -> None:
    editor = watch.lab.open("ws.Editor(kind='ladder', start='cold', end='warm', path='a.json')")
    offers = editor.locator(".ws-routes [aria-pressed=false]")
    for _ in range(ROUNDS):
        editor.locator(".ws-routes[aria-busy=false]").wait_for()
        word = offers.nth(watch.chance.randrange(offers.count()))
        word = editor.get_by_role("button", name=word.get_attribute("aria-label"), exact=True)
        watch.time("picking a rung, confirmed", editor, "pointerup", word.click)


def bare_widget(watch: Stopwatch) -> None:
    watch.lab.open("ws.Editor()", BARE)
    bare = watch.lab.page.locator(".bare")
    for _ in range(ROUNDS):
        watch.time("round trip", bare, "pointerup", bare.click)


CASES: dict[str, Callable[[Stopwatch], None]] = {
    "word search, 15×15, 25 words": partial(word_search, side=15, count=25),
    "word search, 100×100, 1,500 words": partial(word_search, side=100, count=1500),
    "bent paths, 6×8": bent_paths,
    "Sudoku, 9×9": sudoku,
    "ladder, 5 steps": ladder,
    "bare anywidget": bare_widget,
}


def main() -> None:
    rows = []
    with (
        tempfile.TemporaryDirectory() as folder,
        chromium() as browser,
        jupyter_server(Path(folder)) as server,
    ):
        for case, run in CASES.items():
            with lab_page(browser, server) as lab:
                run(watch := Stopwatch(lab))
            for name, laps in watch.laps.items():
                figures = statistics.median(laps), statistics.quantiles(laps, n=20)[-1]
                rows.append((case, name, *(f"{figure:.0f} ms" for figure in figures)))
    print_table(("puzzle", "action", "median", "95th percentile"), rows)


if __name__ == "__main__":
    main()
