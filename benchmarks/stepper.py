"""How fast the Stepper jumps in a trace of 100,000 steps, and what tracing costs when it is off.

Jumps: each trace is saved as a page and opened in Chromium at 1280×900, with every panel on.
A press on the chart at each of 100 seeded places is timed from the event until the canvas is
painted and the page laid out. "To the next frame" also waits for the browser's own paint, which
comes with the display's refresh. "Processor time" is the page's main thread's, a jump, which
other load on the machine does not stretch.

Tracing off: the generator runs as shipped, with no observer, beside a copy of its local search
whose observer hooks are cut out of the syntax tree. Both must set the same puzzles. They take
turns, and the least processor time of each puzzle counts. A second, uncut copy shows the noise.
"""

from __future__ import annotations

import ast
import inspect
import statistics
import tempfile
import time
from pathlib import Path
from random import Random
from unittest import mock

import ws_widget as ws
from benchmarks.measure import SHARED, duration, print_table
from tests.e2e.browser.chromium import chromium
from ws_widget.tracing import Trace
from ws_widget.wordsearch.generator.engine import local, portfolio

JUMPS = 100
SEEDS = range(6)
ROUNDS = 10
LIGHT = "Far away in the deep sky"

TIME_JUMPS = """async (shares) => {
    const slider = document.querySelector("[role=slider]");
    slider.setPointerCapture = () => {};  // No real pointer is down.
    const { left, width } = slider.getBoundingClientRect();
    const frame = () => new Promise(requestAnimationFrame);
    const times = [];
    for (const share of shares) {
        await frame();
        await new Promise((go) => setTimeout(go));
        let drawing = 0;
        // Frame callbacks run in order, so these two enclose the stepper's own.
        requestAnimationFrame(() => { drawing = performance.now(); });
        const began = performance.now();
        slider.dispatchEvent(new PointerEvent("pointerdown", { clientX: left + share * width }));
        await null;  // Preact draws in a microtask.
        const handled = performance.now() - began;
        await frame();
        document.body.offsetHeight;
        const work = handled + performance.now() - drawing;
        await new Promise((go) => setTimeout(go));
        times.push([work, performance.now() - began, slider.getAttribute("aria-valuenow")]);
    }
    return times;
}"""


def churn(board) -> None:
    """The worst for the data panel: locals that are all new at every step."""
    while True:
        scores = [board.random.random() for _ in range(12)]
        costs = {word: board.random.random() for word in board.words}
        board.note(f"{max(scores):.3f} against {min(costs.values()):.3f}")


def wander(board) -> None:
    """A search that forgets where it has been, and so covers the word graph."""
    walk = [board.start]
    while True:
        walk.append(board.random.choice(board.neighbours(walk[-1])))


def long_traces(words: list[str]) -> dict[str, list[Trace]]:
    hard = (SHARED / "sudoku" / "top95.txt").read_text().split()[0]
    placing = ws.trace("backtracking", words, columns=11, rows=11)
    sudoku = ws.trace("backtracking", hard)
    paths = ws.trace("depth-first", words, grid="PERS LATG SINE TERS", neighbours=8)
    traces = {
        "placing": [placing],
        "Sudoku": [sudoku],
        "a student's changing locals": [ws.trace(churn, words, columns=11, rows=11)],
        "a student's walk on the word graph": [ws.trace(wander, start="cold", end="warm")],
        "a race of three": [placing, sudoku, paths],
    }
    assert all(trace.steps == 100_000 for each in traces.values() for trace in each)
    return traces


def jump_rows(words: list[str]) -> list[list[str]]:
    rows, rng = [], Random(1)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        for name, traces in long_traces(words).items():
            path = ws.Stepper(traces).save(Path(folder) / "stepper.html")
            page = browser.new_page(viewport={"width": 1280, "height": 900})
            page.goto(path.as_uri())
            page.wait_for_selector(".ws-lane canvas")
            opened = page.evaluate("performance.now()")
            closed = page.locator(".ws-bar [aria-pressed=false]:not([title])")
            while closed.count():
                closed.first.click()
            meter = page.context.new_cdp_session(page)
            meter.send("Performance.enable", {"timeDomain": "threadTicks"})
            jumps = page.evaluate(TIME_JUMPS, [rng.random() for _ in range(JUMPS)])
            metrics = meter.send("Performance.getMetrics")["metrics"]
            busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
            work, framed, reached = zip(*jumps, strict=True)
            assert len(set(reached)) > 0.9 * JUMPS
            times = (
                opened,
                statistics.median(work),
                max(work),
                statistics.median(framed),
                1000 * busy / JUMPS,
            )
            size = f"{path.stat().st_size / 1000:,.0f} kB"
            rows.append([name, size, *(duration(ms / 1000) for ms in times)])
            page.close()
    return rows


class _WithoutHooks(ast.NodeTransformer):
    cut = 0

    def visit_If(self, node: ast.If) -> ast.AST:
        hook = ast.unparse(node.test) == "self.listener"
        return self._cut(node) if hook else self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        return self._cut(node) if ast.unparse(node).startswith("self._tell(") else node

    def _cut(self, node: ast.AST) -> ast.AST:
        self.cut += 1
        return ast.copy_location(ast.Pass(), node)


def search_copy(hooks: bool) -> type:
    tree = ast.parse(inspect.getsource(local))
    if not hooks:
        cutter = _WithoutHooks()
        tree = cutter.visit(tree)
        assert cutter.cut
    namespace = {"__name__": local.__name__}
    exec(compile(tree, local.__file__, "exec"), namespace)
    return namespace["LocalSearch"]


def tracing_rows(words: list[str]) -> list[list[str]]:
    searches = {
        "hooks cut out": search_copy(hooks=False),
        "as shipped, tracing off": local.LocalSearch,
        "an uncut copy (noise)": search_copy(hooks=True),
    }
    least = {name: [float("inf")] * len(SEEDS) for name in searches}
    for _ in range(ROUNDS):
        for seed in SEEDS:
            puzzles = set()
            for name, each in searches.items():
                with mock.patch.object(portfolio, "LocalSearch", each):
                    began = time.process_time()
                    puzzle = ws.generate(words, columns=12, rows=11, light=LIGHT, seed=seed)
                    least[name][seed] = min(least[name][seed], time.process_time() - began)
                puzzles.add(puzzle.grid)
            assert len(puzzles) == 1
    base = sum(least["hooks cut out"])
    return [[n, duration(sum(t)), f"{sum(t) / base - 1:+.1%}"] for n, t in least.items()]


def main() -> None:
    words = (SHARED / "class-sheet.txt").read_text().split()
    head = ["100,000 steps", "page", "opens in", "median jump", "worst jump", "to the next frame"]
    print_table([*head, "processor time"], jump_rows(words))
    print_table(["generator", f"{len(SEEDS)} puzzles", "cost"], tracing_rows(words))


if __name__ == "__main__":
    main()
