"""Nothing is lost, whatever JupyterLab does: reloads, dead kernels, floods and crowds."""

import base64
import os
import re
import signal

import nbformat
import pytest
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, download, press

# Far too dense to finish, and too large to prove so: it runs until it is stopped.
ENDLESS = """
from ws_widget import dictionary
words = [w for w in dictionary.words("common") if len(w) == 7][::40][:60]
e = ws.Editor(columns=14, rows=14, words=words)
e.place(words[0])
before = e.draft
e
"""
GAME = "p = ws.generate(['cat', 'dog', 'emu'], columns=5, rows=5, seed=1); g = ws.Game(p); g"
STEPPER = "s = ws.Stepper(ws.trace('backtracking', ['cat', 'dog'], columns=4, rows=4, seed=1)); s"
ENDS = "[(x.start, x.end) for x in p.placements]"

# Counts what the bundles, which load from blob URLs, leave running on the page.
LEDGER = """
window.ledger = new Set();
const ours = () => new Error().stack.includes("blob:");
const listen = EventTarget.prototype.addEventListener;
for (const target of [window, document]) {
  target.addEventListener = function (type, listener, options) {
    if (ours()) {
      ledger.add(listener);
      if (options?.signal) listen.call(options.signal, "abort", () => ledger.delete(listener));
    }
    return listen.call(this, type, listener, options);
  };
  target.removeEventListener = function (type, listener, options) {
    ledger.delete(listener);
    return EventTarget.prototype.removeEventListener.call(this, type, listener, options);
  };
}
for (const { prototype } of [MutationObserver, ResizeObserver]) {
  const { observe, disconnect } = prototype;
  prototype.observe = function (...values) {
    if (ours()) ledger.add(this);
    return observe.apply(this, values);
  };
  prototype.disconnect = function () {
    ledger.delete(this);
    return disconnect.call(this);
  };
}
const [later, cancel] = [setTimeout, clearTimeout];
window.setTimeout = (work, delay, ...values) => {
  if (!ours()) return later(work, delay, ...values);
  const id = later(() => { ledger.delete(id); work(); }, delay);
  ledger.add(id);
  return id;
};
window.clearTimeout = (id) => { ledger.delete(id); cancel(id); };
"""


def test_a_reload_mid_edit_mid_generation_and_mid_game(lab):
    editor = lab.open(ENDLESS, GAME)
    first, second, _ = lab.value(ENDS)
    Board(lab.widget(1)).drag(*first)
    editor.get_by_label("Words to add").fill("zebra")
    press(editor, "Add")
    lab.expect("'ZEBRA' in e.words, len(g.found)", (True, 1))

    editor = lab.reload()
    expect(editor).to_contain_text("1 of 61 placed")
    expect(lab.widget(1)).to_contain_text("1 of 3 found")
    Board(lab.widget(1)).drag(*second)
    lab.expect("len(g.found)", 2)
    press(editor, "Undo")
    lab.expect("e.draft == before", True)

    press(editor, "Generate")
    expect(editor.get_by_role("progressbar")).to_be_visible()
    editor = lab.reload()
    seconds = lab.value("e._progress['seconds']")
    lab.expect(f"e._progress['seconds'] > {seconds}", True)
    press(editor, "Cancel")
    expect(editor.locator(".ws-status")).to_contain_text("Cancelled")
    assert lab.value("e.draft == before")


def test_giving_up_offers_the_best_attempt_and_an_interrupt_stops_a_cell(lab):
    editor = lab.open(ENDLESS)
    lab.run("e.generate()", wait=False)
    expect(editor).to_contain_text("Interrupt the kernel to stop")
    lab.command("notebook:interrupt-kernel")
    expect(editor.get_by_role("progressbar")).to_be_hidden()
    assert lab.value("e.draft == before")

    press(editor, "Options")
    editor.get_by_text("Generator", exact=True).click()
    editor.get_by_label("Seconds").fill("1")
    press(editor, "Generate")
    press(editor, "Use the best attempt")
    lab.expect("len(e.placements) > 10", True)


@pytest.mark.parametrize("ending", ["restart", "kill"])
def test_a_lost_kernel_is_announced_and_nothing_is_lost(lab, ending):
    cell = "e = ws.Editor(columns=5, rows=5, path='zoo.json'); e"
    editor = lab.open(cell, GAME, STEPPER)
    kernel = lab.value("__import__('os').getpid()")
    game, stepper, ends = lab.widget(1), lab.widget(2), lab.value(ENDS)
    editor.get_by_label("Words to add").fill("zebra")
    press(editor, "Add")
    expect(editor).to_contain_text("0 of 1 placed")
    lab.run("import time; time.sleep(600)", wait=False)
    editor.get_by_label("Words to add").fill("yak")
    press(editor, "Add")
    if ending == "restart":
        lab.restart_kernel()
    else:
        os.kill(kernel, signal.SIGKILL)
        lab.page.locator(".jp-Dialog .jp-mod-accept").click()

    for widget in (editor, game):
        expect(widget.get_by_role("alert")).to_contain_text("stopped or restarted")
    with lab.page.expect_download() as arrival:
        press(editor, "Download last state")
    arrival.value.save_as(lab.folder / "rescued.json")
    assert ws.load(lab.folder / "rescued.json").words == ("ZEBRA", "YAK")
    for start, end in ends:
        Board(game).drag(start, end)
    expect(game.locator(".ws-result")).to_contain_text("Solved")
    assert ws.Game(download(game, ".json", lab.folder)).solved
    before = stepper.inner_text()
    stepper.get_by_role("slider").first.press("End")
    expect(stepper).not_to_have_text(before, use_inner_text=True)

    lab.command("notebook:run-all-cells")
    expect(lab.widget()).to_contain_text("Made the edits that were waiting")
    lab.expect("ws.load('zoo.json').words", ("ZEBRA", "YAK"))
    expect(lab.widget().get_by_role("alert")).to_have_count(0)


def test_a_saved_notebook_shows_pictures_trusted_untrusted_and_exported(lab):
    editor = lab.open("e = ws.Editor(columns=5, rows=5, words=['cat']); e", GAME)
    lab.widget(1)
    outputs = lab.page.locator(".jp-OutputArea-output.lm-Panel")
    painted = "all => all.map(output => getComputedStyle(output, '::before').content)"
    assert set(outputs.evaluate_all(painted)) == {"none"}

    editor.get_by_role("option").dblclick()
    lab.expect("e.unplaced", ())
    latest = lab.value("e._encoded_picture()")
    lab.page.wait_for_function(
        "png => [...document.querySelectorAll('style')].some(s => s.textContent.includes(png))",
        arg=latest,
    )
    lab.command("docmanager:save")
    lab.restart_kernel()
    lab.page.reload()
    expect(outputs).to_contain_text(["model not found"] * 2)
    pictures = [re.search('base64,([^"]*)', text)[1] for text in outputs.evaluate_all(painted)]
    assert pictures[0] == latest
    assert base64.b64decode(pictures[1]).startswith(b"\x89PNG")

    notebook = nbformat.read(lab.folder / "test.ipynb", 4)
    exported, _ = HTMLExporter().from_notebook_node(notebook)
    assert len(re.findall('<img [^>]*src="data:image/png', exported)) == 2

    # A notebook that was changed outside JupyterLab is no longer trusted.
    notebook.cells[0].source += "  # changed"
    nbformat.write(notebook, lab.folder / "test.ipynb")
    lab.page.reload()
    expect(lab.page.locator(".jp-RenderedImage img")).to_have_count(2)
    expect(lab.page.locator(".jp-Notebook")).not_to_contain_text("base64")


def test_a_failed_autosave_shows_in_the_widget_and_leaves_the_file(lab):
    editor = lab.open("e = ws.Editor(words=['cat'], path='zoo.json'); e")
    # A size limit fails writes as a full disk does, and binds root too.
    lab.run("import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, -1))")
    editor.get_by_label("Words to add").fill("dog")
    press(editor, "Add")
    expect(editor.get_by_role("alert")).to_contain_text("Not saved")
    expect(editor).to_contain_text("0 of 2 placed")
    assert ws.load(lab.folder / "zoo.json").words == ("CAT",)

    lab.run("resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))")
    editor.get_by_role("option").first.dblclick()
    expect(editor.get_by_role("alert")).to_have_count(0)
    assert ws.load(lab.folder / "zoo.json").words == ("CAT", "DOG")


def test_two_views_stay_in_step_and_download_once(lab):
    first = lab.open("e = ws.Editor(columns=4, rows=2, words=['cat']); e", "e", GAME, "g")
    second, downloads = lab.widget(1), []
    lab.page.on("download", lambda file: downloads.append(file))
    first.get_by_role("option").click()
    Board(second).drag((0, 0), (0, 2))
    expect(first).to_contain_text("1 of 1 placed")
    download(second, ".txt", lab.folder)
    Board(lab.widget(2)).drag(*lab.value(ENDS)[0])
    expect(lab.widget(3)).to_contain_text("1 of 3 found")
    assert len(downloads) == 1


def test_500_fast_clicks_while_a_cell_runs(lab):
    editor = lab.open("e = ws.Editor(columns=25, rows=20); e")
    press(editor, "Paint the shape")
    lab.run("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)", wait=False)
    board, cells = Board(editor), [(row, column) for row in range(20) for column in range(25)]
    (x, y), size = board.point((0, 0)), float(board.frame.get_attribute("data-cell"))
    for row, column in [*cells[1:], cells[1]]:
        lab.page.mouse.click(x + column * size, y + row * size)
    expect(editor).to_contain_text("500 edits waiting")
    expect(editor.get_by_role("alert")).to_contain_text("not answering")
    (lab.folder / "go").touch()
    expect(editor.locator(".ws-tally")).to_contain_text("2 free cells ")
    expect(editor.locator(".ws-waiting")).to_be_hidden()
    assert lab.value("e.draft.free_cells") == ((0, 0), (0, 1))
    expect(editor.get_by_role("alert")).to_have_count(0)

    lab.run("for n in range(3000): e.light = f'N{n}'")
    expect(editor.get_by_label("Hidden message (light)")).to_have_value("N2999")


def test_30_widgets_respond_and_leave_nothing_behind_when_closed(lab):
    lab.page.add_init_script(LEDGER)
    lab.open(
        "import threading\n"
        "p = ws.generate(['cat', 'dog', 'emu'], columns=5, rows=5, seed=1)\n"
        "t = ws.trace('backtracking', ['cat', 'dog'], columns=4, rows=4, seed=1)\n"
        "threads = set(threading.enumerate())\n"
        "made = [w for _ in range(10) for w in (ws.Stepper(t), ws.Editor(p), ws.Game(p))]\n"
        "display(*made)"
    )
    expect(lab.page.locator(".ws-root")).to_have_count(30)
    Board(lab.widget(29)).drag(*lab.value(ENDS)[0])
    lab.widget(28).get_by_label("Words to add").fill("yak")
    press(lab.widget(28), "Add")
    lab.expect("len(made[29].found), len(made[28].words)", (1, 4))
    assert lab.page.evaluate("ledger.size") >= 30

    lab.run("for widget in made: widget.close()")
    expect(lab.page.locator(".ws-root")).to_have_count(0)
    lab.page.wait_for_function("ledger.size === 0")
    started = lab.value("[type(t).__module__ for t in set(threading.enumerate()) - threads]")
    # The kernel's own sockets start one thread for good, at their first large message.
    assert started in ([], ["zmq.utils.garbage"])


@pytest.mark.essential
def test_running_the_cell_again_never_costs_work(lab):
    cell = (
        "e = ws.Editor(columns=6, rows=6, words=['cat', 'dog'], title='Pets')\n"
        "e.place('cat', (0, 0), 'E')\ne.lock()\ne"
    )
    editor, keys = lab.open(cell, "e"), lab.page.keyboard
    box = editor.get_by_label("Words to add")
    box.fill("emu")
    box.press("Shift+Enter")
    keys.type("yak")
    expect(box).to_have_value("emu\nyak")
    keys.press("Enter")
    expect(editor).to_contain_text("1 of 4 placed")

    def run_again(source):
        lab.page.evaluate(
            """source => {
                const notebook = jupyterapp.shell.currentWidget.content;
                notebook.activeCellIndex = 1;
                notebook.activeCell.model.sharedModel.setSource(source);
                jupyterapp.commands.execute("notebook:run-cell");
            }""",
            source,
        )

    # This edit is still waiting, in the old view, when the cell runs.
    lab.run("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)", wait=False)
    box.fill("owl")
    box.press("Enter")
    run_again(cell)
    (lab.folder / "go").touch()
    expect(lab.page.locator(".jp-InputPrompt").nth(1)).to_have_text("[4]:")
    for view in (0, 1):
        expect(lab.widget(view)).to_contain_text("1 of 5 placed")

    run_again(cell.replace("columns=6", "columns=8").replace("(0, 0)", "(1, 1)"))
    expect(editor.locator(".ws-status")).to_contain_text("in the cell: columns and place()")
    assert lab.value("e.columns, e.placements[0].start, len(e.words)") == (8, (1, 1), 5)
    press(editor, "Earlier versions")
    expect(editor.get_by_role("option").first).to_contain_text("Before a changed cell was run")
    press(editor, "Bring this back")
    lab.expect("e.columns, e.placements[0].start", (6, (0, 0)))

    box.fill("half a wo")
    press(editor, "Options")
    editor.get_by_label("Also ban").evaluate("field => { field.closest('details').open = true }")
    editor.get_by_label("Also ban").fill("rat")
    keys.press("Control+s")
    lab.expect("e.draft.settings.banned", ("rat",))
    expect(lab.reload().get_by_label("Words to add")).to_have_value("half a wo")


def test_work_with_no_file_is_an_earlier_version_after_a_restart(lab):
    editor = lab.open("e = ws.Editor(kind='sudoku', size=4); e")
    press(editor, "3")
    expect(editor).to_contain_text("1 given")
    lab.restart_kernel()
    expect(editor.get_by_role("alert")).to_contain_text("Run the cell again")
    lab.command("notebook:run-all-cells")
    expect(editor).to_contain_text("is under Earlier versions")
    press(editor, "Earlier versions")
    press(editor, "Bring this back")
    lab.expect("e.givens.digits[:2]", (3, 0))
