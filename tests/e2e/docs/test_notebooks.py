"""nbval runs every notebook and compares its outputs. scripts/run_notebooks.py renews them."""

import shutil
import subprocess
import sys

import pytest

from tests.e2e.docs.pages import ROOT, page_name

NOTEBOOKS = sorted(
    path for path in ROOT.glob("notebooks/**/*.ipynb") if ".ipynb_checkpoints" not in path.parts
)


@pytest.mark.pinned
@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=page_name)
def test_it_shows_what_was_saved(notebook, tmp_path):
    # In a copy, because notebooks write files beside themselves.
    folder = shutil.copytree(notebook.parent, tmp_path / "copy")
    nbval = ["--nbval", "--nbval-current-env", "--nbval-cell-timeout=300"]
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-qx", "--color=no", *nbval, notebook.name],
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout + result.stderr
