import nbformat
import pytest
from nbclient.exceptions import CellExecutionError
from nbformat.v4 import new_code_cell, new_notebook, new_output

from scripts.run_notebooks import WIDGET_VIEW, Edited, ShowsPath, rerun, tidy


def write(folder, *sources):
    path = folder / "page.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(source) for source in sources]), path)
    return path


def test_a_notebook_reads_its_neighbours_and_leaves_no_file(tmp_path):
    (tmp_path / "words.txt").write_text("cat")
    path = write(tmp_path, "print(open('words.txt').read())", "open('litter', 'w').close()")
    rerun(path)
    notebook = nbformat.read(path, as_version=4)
    assert notebook.cells[0].outputs[0].text == "cat\n"
    assert [cell.metadata for cell in notebook.cells] == [{}, {}]
    assert sorted(file.name for file in tmp_path.iterdir()) == ["page.ipynb", "words.txt"]


@pytest.mark.parametrize(
    ("source", "error"), [("1 / 0", CellExecutionError), ("import os; os.getcwd()", ShowsPath)]
)
def test_a_faulty_notebook_is_left_as_it_was(tmp_path, source, error):
    path = write(tmp_path, source)
    before = path.read_bytes()
    with pytest.raises(error):
        rerun(path)
    assert path.read_bytes() == before


def test_an_edit_saved_during_the_run_is_kept(tmp_path):
    path = write(tmp_path, f"open({str(tmp_path / 'page.ipynb')!r}, 'w').write('edited')")
    with pytest.raises(Edited):
        rerun(path)
    assert path.read_text() == "edited"


def tidied(*sources):
    notebook = new_notebook(cells=[new_code_cell(source) for source in sources])
    tidy(notebook)
    return [cell.id for cell in notebook.cells]


def test_ids_are_distinct_and_survive_a_new_cell():
    ids = tidied("a", "b", "a")
    assert len(set(ids)) == 3
    assert tidied("new", "a", "b", "a")[1:] == ids


def test_a_widget_is_saved_as_its_picture():
    output = new_output("display_data", {WIDGET_VIEW: {"model_id": "1"}, "image/png": "AAAA"})
    notebook = new_notebook(cells=[new_code_cell(outputs=[output])], metadata={"widgets": {}})
    tidy(notebook)
    assert output.data == {"image/png": "AAAA"}
    assert set(notebook.metadata) == {"kernelspec", "language_info"}
