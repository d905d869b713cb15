"""An installed package works outside the checkout, with no Node and no test tools."""

import os
import shutil
import sys
import zipfile

import pytest
from pypdf import PdfReader

from tests.e2e.hosts.installing import PINNED, ROOT, run, uv

USE = """
import sys
import ws_widget as ws

assert ws.__file__.startswith(sys.prefix), ws.__file__
puzzle = ws.generate(ws.read_words("words.txt"), title="Zoo", seed=1)
for suffix in ("pdf", "html", "png", "svg"):
    puzzle.save(f"zoo.{suffix}")
ws.Book([puzzle, ws.sudoku.generate(size=4, seed=1), ws.ladder.generate(seed=1)]).save("book.pdf")
trace = ws.trace("backtracking", ["cat", "cow"], columns=4, rows=4, seed=1)
for widget in (ws.Editor(), ws.Game(puzzle), ws.Stepper(trace)):
    assert "export default" in widget.get_state()["_esm"]
    assert widget._repr_mimebundle_()[0]["image/png"]
"""


@pytest.fixture
def venv(tmp_path):
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    return tmp_path / "venv" / "bin"


def without_node(venv):
    """An environment in which the only commands are the venv's and git."""
    (venv / "git").symlink_to(shutil.which("git"))
    return os.environ | {"PATH": str(venv), "PYTHONPATH": ""}


def assert_it_works(venv, environment, folder):
    folder.mkdir()
    (folder / "words.txt").write_text("zebra\nlion\nžirafa\n", encoding="utf-8")
    run(venv / "python", "-c", USE, cwd=folder, env=environment)
    assert "ŽIRAFA" in PdfReader(folder / "zoo.pdf").pages[0].extract_text()
    assert "mountPage" in (folder / "zoo.html").read_text(encoding="utf-8")

    run(venv / "ws-widget", "lab", "tour", "--copy-only", cwd=folder, env=environment)
    for name in ("tour.ipynb", "lessons/course/__init__.py"):
        assert (folder / "tour" / name).read_bytes() == (ROOT / "notebooks" / name).read_bytes()


def test_from_a_wheel(wheel, venv, tmp_path):
    uv("pip", "install", "--python", venv / "python", *PINNED, wheel)
    assert_it_works(venv, without_node(venv), tmp_path / "work")


def test_from_git_with_pip(repository, venv, tmp_path):
    # uv fetches the dependencies only because it is quicker; pip builds and installs the package.
    wanted = ["-r", repository / "pyproject.toml", "pip"]
    uv("pip", "install", "--python", venv / "python", *PINNED, *wanted)
    environment = without_node(venv)
    run(venv / "pip", "install", f"git+{repository.as_uri()}", cwd=tmp_path, env=environment)
    assert_it_works(venv, environment, tmp_path / "work")


def test_the_wheel_is_pure_and_holds_the_package_and_its_notebooks(wheel, repository):
    assert wheel.name.endswith("-py3-none-any.whl")
    tracked = run("git", "ls-files", "ws_widget", "notebooks", cwd=repository).splitlines()
    wanted = {name if name.startswith("ws_widget") else f"ws_widget/{name}" for name in tracked}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted
