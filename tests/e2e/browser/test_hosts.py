"""The same visit to each notebook host: edit, generate, download, play and step."""

import sys
import textwrap
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import PATIENCE_MS, Board, download, press
from tests.e2e.browser.lab import free_port, jupyter_server, serving, write_notebook
from tests.reference import WORDS

# Each cell shows one widget. Python hands the editor's puzzle to the game, which changes its
# kind, and answers a win.
CELLS = [
    "import ws_widget as ws\neditor = ws.Editor(columns=6, rows=3)\neditor",
    """game = ws.Game(ws.sudoku.generate(seed=1))
editor.observe(lambda _: isinstance(editor.draft, ws.Puzzle) and game.load(editor.puzzle), "draft")
game""",
    """stepper = ws.Stepper(ws.trace("backtracking", ["cat", "cow"], columns=4, rows=4, seed=1))
game.observe(lambda _: stepper.forward(), "solved")
stepper""",
]

# Whether a canvas has letters in the theme's ink: near white on dark, near black on light.
HAS_INK = """([canvas, theme]) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const ink = (value) => (theme === "dark" ? value > 225 : value < 50);
    return data.some((a, at) => at % 4 === 3 && a > 250 && data.slice(at - 3, at).every(ink));
}"""


def type_in(widget, label, text):
    widget.get_by_label(label, exact=True).click()
    widget.page.keyboard.type(text)
    widget.page.keyboard.press("Enter")


def visit(page, folder):
    widgets = page.locator(".ws-root")
    expect(widgets).to_have_count(3, timeout=4 * PATIENCE_MS)
    editor, game, stepper = widgets.all()

    (folder / "words.txt").write_text("\n".join(WORDS[3:]))
    with page.expect_file_chooser() as chooser:
        press(editor, "Import")
    chooser.value.set_files(folder / "words.txt")
    type_in(editor, "Words to add", ", ".join(WORDS[:3]))
    editor.get_by_role("listbox", name="Words").get_by_text("TURTLE", exact=True).click()
    Board(editor).drag((2, 0), (2, 5))
    expect(editor.locator(".ws-tally")).to_contain_text("12 free cells")
    type_in(editor, "Hidden message (light)", "ICP")
    press(editor, "Generate")
    expect(editor.locator(".ws-status")).to_contain_text("Set 6 words")
    puzzle = ws.load(download(editor, ".txt", folder))
    assert puzzle.light == "ICP"

    expect(game).to_contain_text("0 of 6 found")
    for placement in puzzle.placements:
        Board(game).drag(placement.start, placement.end)
    expect(game.locator(".ws-result")).to_contain_text("ICP")
    expect(stepper).to_contain_text("Step 1 of")

    press(stepper, "Last step")
    expect(stepper.locator(".ws-ticked")).to_have_count(2)
    # None of these may reach the host, where they would delete or add a cell.
    for key in ("d", "d", "a", "Home"):
        page.keyboard.press(key)
    expect(stepper.locator(".ws-ticked")).to_have_count(0)
    expect(widgets).to_have_count(3)


def expect_theme(page, theme):
    expect(page.locator(f".ws-root[data-theme={theme}]")).to_have_count(3, timeout=4 * PATIENCE_MS)
    canvas = page.locator(".ws-root canvas").nth(1)
    canvas.scroll_into_view_if_needed()
    page.wait_for_function(HAS_INK, arg=[canvas.element_handle(), theme], timeout=PATIENCE_MS)


@contextmanager
def page_at(browser, url):
    """A page that reaches only its own server. An error in a widget's script fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 1000}) as context:
        context.route(lambda address: "//127.0.0.1:" not in address, lambda route: route.abort())
        page = context.new_page()
        page.set_default_timeout(4 * PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        page.goto(url)
        yield page
    assert not [error for error in errors if "blob:" in error or "/@file/" in error]


def own_settings(folder):
    names = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
    names += ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME")
    return {name: str(folder / ".settings") for name in names}


@pytest.mark.oldest
@pytest.mark.essential
def test_jupyterlab(lab):
    lab.open(*CELLS)
    visit(lab.page, lab.folder)
    expect_theme(lab.page, "light")
    lab.theme("dark")
    expect_theme(lab.page, "dark")


@pytest.mark.slow
def test_jupyter_notebook(browser, tmp_path):
    write_notebook(tmp_path / "test.ipynb", CELLS)
    with (
        jupyter_server(tmp_path, "notebook") as server,
        page_at(browser, f"{server.url}/notebooks/test.ipynb?token={server.token}") as page,
    ):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.status === 'idle'")
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        visit(page, tmp_path)
        expect(page.locator(".jp-CodeCell")).to_have_count(len(CELLS))
        expect_theme(page, "light")
        page.evaluate(
            "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
        )
        expect_theme(page, "dark")


@pytest.mark.slow
def test_voila(browser, tmp_path):
    write_notebook(tmp_path / "test.ipynb", CELLS)
    port = free_port()
    command = [sys.executable, "-m", "voila", "test.ipynb", "--no-browser", f"--port={port}"]
    with (
        serving([*command, "--Voila.ip=127.0.0.1"], port, tmp_path, own_settings(tmp_path)),
        page_at(browser, f"http://127.0.0.1:{port}") as page,
    ):
        visit(page, tmp_path)
        expect_theme(page, "light")
        page.goto(f"http://127.0.0.1:{port}/?theme=dark")
        expect_theme(page, "dark")


@pytest.mark.parametrize("mode", ["edit", "run"])
@pytest.mark.slow
def test_marimo(browser, tmp_path, mode):
    cells = [
        f"@app.cell\ndef _():\n{textwrap.indent(cell, '    ')}\n    return\n" for cell in CELLS
    ]
    (tmp_path / "app.py").write_text("\n".join(["import marimo", "app = marimo.App()", *cells]))
    (tmp_path / ".marimo.toml").write_text(
        '[display]\ntheme = "system"\n[runtime]\nauto_instantiate = true\n'
    )
    port = free_port()
    command = [sys.executable, "-m", "marimo", "-y", mode, "app.py", "--headless", "--no-token"]
    environment = own_settings(tmp_path) | {"MARIMO_SKIP_UPDATE_CHECK": "1"}
    with (
        serving([*command, "--host=127.0.0.1", f"--port={port}"], port, tmp_path, environment),
        page_at(browser, f"http://127.0.0.1:{port}") as page,
    ):
        visit(page, tmp_path)
        expect_theme(page, "light")
        page.emulate_media(color_scheme="dark")
        expect_theme(page, "dark")
