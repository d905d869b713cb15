"""The JupyterLite site, served from this machine to a Chromium that can reach nothing else."""

import hashlib
import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.e2e.browser.chromium import PATIENCE_MS, press
from tests.e2e.browser.lab import free_port, serving
from tests.e2e.browser.test_hosts import CELLS, page_at, visit
from tests.e2e.hosts.installing import PINNED, ROOT, run, uv
from tests.e2e.hosts.wasm import NOT_ON_PYPI

pytestmark = pytest.mark.slow

LOADING_MS = 8 * PATIENCE_MS
# The site has its own versions of these, which do nothing.
BUILT_IN = ("widgetsnbextension",)
# Pillow only shrinks the picture that is saved beside a widget. With this, that picture is empty.
NO_PILLOW = "from unittest.mock import MagicMock\nImage = MagicMock()\n"


def local_pyodide(folder, wheels):
    """That of npm has no packages: two are added, and empty ones stand for those not on PyPI."""
    shutil.copytree(ROOT / "node_modules" / "pyodide", folder)
    lock = json.loads((folder / "pyodide-lock.json").read_text())
    packages = {name: lock["packages"][name] for name in ("micropip", "numpy", *NOT_ON_PYPI)}
    for name in ("micropip", "numpy"):
        packages[name]["file_name"] = Path(shutil.copy(next(wheels.glob(f"{name}-*")), folder)).name
    for name, package in packages.items():
        file = folder / package["file_name"]
        if name in NOT_ON_PYPI:
            with zipfile.ZipFile(file, "w") as empty:
                about = f"Metadata-Version: 2.1\nName: {name}\nVersion: {package['version']}\n"
                empty.writestr(f"{name}-{package['version']}.dist-info/METADATA", about)
                if name == "pillow":
                    empty.writestr("PIL.py", NO_PILLOW)
        package |= {"depends": [], "sha256": hashlib.sha256(file.read_bytes()).hexdigest()}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": packages}))
    return folder


@pytest.fixture(scope="module")
def site(wheel, wasm_wheels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lite")
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv/bin/python", *PINNED, f"{wheel}[site]")
    (folder / "wheels").mkdir()
    for each in wasm_wheels:
        if not each.name.startswith(BUILT_IN):
            shutil.copy(each, folder / "wheels")
    local_pyodide(folder / "pyodide/pyodide", folder / "wheels")
    arguments = ["site", "public", "--pyodide", "pyodide", "--piplite-wheels", "wheels"]
    run(folder / "venv/bin/ws-widget", *arguments, cwd=folder, env=os.environ | {"PYTHONPATH": ""})
    port = free_port()
    with serving([sys.executable, "-m", "http.server", "-b", "127.0.0.1", str(port)], port, folder):
        yield folder / "public", f"http://127.0.0.1:{port}/public"


def test_it_holds_the_notebooks_and_no_solutions(site):
    names = {file.name for file in (site[0] / "files").rglob("*")}
    assert {"tour.ipynb", "2-backtracking.ipynb"} <= names and "solutions" not in names


def run_cells(page, count):
    page.locator(".jp-CodeCell .cm-content").first.click()
    for _ in range(count):
        page.keyboard.press("Shift+Enter")


def test_a_student_edits_plays_and_steps_through_a_lesson(browser, site, tmp_path):
    address = f"{site[1]}/notebooks/index.html?path=lessons/2-backtracking.ipynb"
    with page_at(browser, address) as page:
        page.set_default_timeout(LOADING_MS)
        page.get_by_role("button", name="Python (Pyodide)").wait_for()
        run_cells(page, 8)
        stepper, errors = page.locator(".ws-root").first, page.get_by_text("Traceback")
        stepper.or_(errors).first.wait_for()
        assert not errors.count(), page.locator(".jp-OutputArea", has=errors).first.inner_text()[
            -2000:
        ]
        expect(stepper).to_contain_text("Step 0 of")
        press(stepper, "Step forward")
        expect(stepper).to_contain_text("Step 1 of")
        # The same kernel then runs what every other host is given.
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Escape")
        page.keyboard.press("Control+a")
        for key in "dd":
            page.keyboard.press(key)
        expect(page.locator(".ws-root")).to_have_count(0)
        for cell in CELLS:
            page.locator(".jp-CodeCell .cm-content").last.fill(cell)
            page.keyboard.press("Shift+Enter")
        visit(page, tmp_path)
