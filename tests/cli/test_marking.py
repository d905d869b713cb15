"""`handout`, and what `mark` refuses. tests/e2e/lessons/test_marking.py runs nbgrader."""

import json
from pathlib import Path

import pytest


def test_the_handout_gives_nothing_away(run):
    assert run("handout class").status == 0
    assert {path.name for path in Path("class").iterdir() if path.suffix != ".ipynb"} == {"course"}
    notebooks = [json.loads(path.read_bytes()) for path in Path("class").glob("*.ipynb")]
    assert len(notebooks) == 7 and Path("class/course/lesson7.py").is_file()
    assert not any(cell.get("outputs") for each in notebooks for cell in each["cells"])


def test_a_folder_with_the_solutions_is_no_handout(run):
    run("lab mine --copy-only --solutions")
    for folder in "mine", "mine/lessons":
        assert "would be handed out too" in run("handout", folder).err


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("mark words.txt", "not a folder"),
        ("mark empty", "nothing to mark"),
        ("mark . -o words.txt", "should end in .csv"),
        ("mark . --lessons empty", "solutions/hidden.py"),
        ("mark .", "pip install nbgrader"),
    ],
)
def test_mark_says_what_is_missing(run, monkeypatch, line, why):
    monkeypatch.setattr("ws_widget.cli.mark.find_spec", lambda name: None)
    Path("empty").mkdir()
    result = run(line)
    assert result.status == 1 and why in result.err
