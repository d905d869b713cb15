"""The tour's design by hand: its advice works, and running it again loses nothing."""

import re

import nbformat
import pytest
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook

import ws_widget as ws
from scripts.run_notebooks import ROOT


@pytest.fixture
def cells():
    cells = nbformat.read(ROOT / "notebooks" / "tour.ipynb", as_version=4).cells
    at = next(at for at, cell in enumerate(cells) if "ws.Editor(" in cell.source)
    return re.search(r"Click \*\*(\w+)\*\*", cells[at - 1].source)[1], cells[at].source


def test_the_words_places_differ_and_the_best_can_be_completed(cells, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    word, code = cells
    exec(code, names := {"ws": ws})
    editor = names["editor"]
    places = editor.candidates(word)
    assert places[0].crossings > places[-1].crossings
    editor.place(places[0])
    editor.lock(word)
    editor.generate(seed=1)
    assert editor.puzzle.light == "ICP"


def test_the_cell_can_be_run_again(cells, tmp_path):
    word, code = cells
    sources = "import ws_widget as ws", code, f"editor.place({word!r}); work = editor.draft", code
    notebook = new_notebook(cells=[*map(new_code_cell, (*sources, "assert editor.draft == work"))])
    NotebookClient(notebook, resources={"metadata": {"path": str(tmp_path)}}).execute()
    assert not any(output.output_type == "stream" for output in notebook.cells[3].outputs)
