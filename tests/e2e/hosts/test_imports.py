"""Jupyter, the PDF library and other heavy ones load only on use."""

import sys

import pytest

from tests.e2e.hosts.installing import run

JUPYTER = {"IPython", "anywidget", "comm", "ipykernel", "ipywidgets", "jupyterlab", "traitlets"}
HEAVY = JUPYTER | {"PIL", "fontTools", "loky", "matplotlib", "numpy", "openpyxl", "typst"}
CLI = "from ws_widget.cli import main; assert main({!r}.split()) == 0"


def heavy_libraries(code, folder):
    (folder / "words.txt").write_text("cat\ndog\n")
    script = f"{code}\nimport sys; print(); print(*sys.modules)"
    return HEAVY & set(run(sys.executable, "-c", script, cwd=folder).splitlines()[-1].split())


@pytest.mark.parametrize(
    "code",
    [
        "import ws_widget",
        "import ws_widget as ws; ws.trace, ws.sudoku, ws.ladder, ws.wordpath",
        "import ws_widget as ws; ws.load(ws.generate(['cat'], seed=1).save('cat.json'))",
        CLI.format("generate words.txt -o pets.txt -o pets.html"),
        CLI.format("solve --start cold --end warm"),
    ],
)
def test_none_is_loaded_without_need(code, tmp_path):
    assert heavy_libraries(code, tmp_path) == set()


@pytest.mark.parametrize("command", ["generate", "book"])
def test_printing_loads_the_pdf_library_and_no_jupyter(command, tmp_path):
    loaded = heavy_libraries(CLI.format(f"{command} words.txt -o pets.pdf"), tmp_path)
    assert "typst" in loaded and not loaded & JUPYTER
