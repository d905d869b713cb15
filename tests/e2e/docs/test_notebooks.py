"""nbval runs every notebook and compares its outputs. scripts/run_notebooks.py renews them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from tests.e2e.docs.pages import ROOT, page_name
from tests.files.helpers import workbook

NOTEBOOKS = sorted(
    path for path in ROOT.glob("notebooks/**/*.ipynb") if ".ipynb_checkpoints" not in path.parts
)


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=page_name)
def test_it_shows_what_was_saved(notebook, tmp_path):
    # In a copy, because notebooks write files beside themselves.
    folder = shutil.copytree(notebook.parent, tmp_path / "copy")
    nbval = ["--nbval", "--nbval-current-env", "--nbval-cell-timeout=300"]
    nbval += ["-p", "tests.e2e.docs.nbval_plugin"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "--color=no", *nbval, notebook.name],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize("source", ["mine.xlsx", "mine.csv", "mine"])
def test_the_book_notebook_reads_a_users_own_lists_and_can_be_run_twice(
    source, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    rows = [["Pets", "Giants"], ["cat", "hippopotamus"], ["dog", "whale"]]
    Path("mine.xlsx").write_bytes(workbook(*rows))
    Path("mine.csv").write_text("\n".join(map(",".join, rows)))
    Path("mine").mkdir()
    for title, *words in zip(*rows, strict=True):
        Path("mine", f"{title}.txt").write_text("\n".join(words))
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    namespace = {}
    for cell in nbformat.read(ROOT / "notebooks" / "book.ipynb", 4).cells:
        code = cell.source.replace('= "sample-themes.xlsx"', f"= {source!r}")
        for _ in range(2 * (cell.cell_type == "code")):
            exec(code.replace("seed=", "workers=1, seed="), namespace)
    assert {puzzle.title for puzzle in namespace["searches"]} == {"Pets", "Giants"}
    assert len(namespace["book"]) == 10 and Path("rainy-day.pdf").is_file()
    assert {file: file.read_bytes() for file in before} == before
