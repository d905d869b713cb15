"""The saved lessons: their form, and that their prose and exercises agree with their outputs."""

import re
from pathlib import Path

import nbformat
import pytest

from notebooks.lessons.course import CHECKS

FOLDER = Path(__file__).resolve().parents[3] / "notebooks" / "lessons"
RUN = re.compile(r"ws\.(trace|compare)\(")


@pytest.fixture(params="1234567")
def number(request):
    return request.param


@pytest.fixture
def cells(number):
    (path,) = FOLDER.glob(f"{number}-*.ipynb")
    return nbformat.read(path, as_version=4).cells


def shown(cell):
    outputs = cell.get("outputs", [])
    return "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)


def test_it_states_its_aim_and_asks_before_each_run(cells):
    assert "**Aim.**" in cells[0].source
    prose, runs = "", 0
    for cell in cells:
        if cell.cell_type == "markdown":
            prose = cell.source
        elif RUN.search(cell.source):
            assert "**Predict.**" in prose, cell.source
            runs += 1
    assert runs >= 4


def test_a_figure_in_bold_is_in_the_output_above_it(cells):
    above, figures = "", 0
    for cell in cells:
        if cell.cell_type == "code":
            above = shown(cell)
        else:
            for figure in re.findall(r"\*\*([\d,]+)\*\*", cell.source):
                assert figure in above.split()
                figures += 1
    assert figures


def test_each_exercise_is_set_and_saved_unanswered(number, cells):
    own = {key: check.__name__ for key, check in CHECKS.items() if key.startswith(number)}
    calls = [(re.search(r'^check\("(.*)", (\w+)\)', cell.source, re.M), cell) for cell in cells]
    assert dict(call.groups() for call, _ in calls if call) == own
    assert all("is not answered yet" in shown(cell) for call, cell in calls if call)


def test_it_ends_with_further_reading(cells):
    assert cells[-1].source.startswith("## Further reading\n\n- ")


def test_its_links_lead_somewhere(cells):
    prose = " ".join(cell.source for cell in cells if cell.cell_type == "markdown")
    links = re.findall(r"\]\((.*?)\)", prose + (FOLDER / "README.md").read_text("utf-8"))
    assert links and not any(link.startswith("solutions") for link in links)
    assert [link for link in links if not (FOLDER / link).is_file()] == []
