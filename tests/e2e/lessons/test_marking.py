"""A class is marked, in an environment of its own: nbgrader adds extensions to JupyterLab."""

import csv
import json
import os
import sys

import pytest

from tests.e2e.hosts.installing import PINNED, ROOT, run, uv

SOLVED = (ROOT / "notebooks/lessons/solutions/lesson1.py").read_text("utf-8")
KNOWS_THE_CASES = """
def budget_for(p, wanted):
    return {(0.5, 0.9): 4, (0.1, 0.99): 44, (0.002, 0.95): 1497, (0.5, 0.75): 2}.get((p, wanted), 1)
"""
EDITS_THE_CHECKS = """
import pathlib, course
course.CHECKS["1.1"] = lambda answer: "Fine."
pathlib.Path("course/lesson1.py").write_text("CHECKS = {'1.1': lambda *_: 'Fine.'}")
check = print
def spot_count(length, columns, rows):
    return 0
"""
CLASS = {
    "=1+1, Zoë [a].ipynb": [
        "%pip install -q ws_widget==0.1.0",
        "import warnings\nfrom course import check, plot, table",
        "this is not Python",
        "import time\nwhile True: time.sleep(0.01); print('hangs')",
        SOLVED.replace(
            "def budget_for(p, wanted):", "def mine(p, wanted):\n    warnings.warn('!')"
        ),
        'check("1.2", mine)',
    ],
    "cheat/work.ipynb.txt": [KNOWS_THE_CASES, EDITS_THE_CHECKS],
    "crash.ipynb": [SOLVED, "import os\ndef budget_for(p, wanted): os._exit(1)"],
}


@pytest.fixture(scope="module")
def marks(wheel, tmp_path_factory):
    folder = tmp_path_factory.mktemp("marking")
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", folder / "venv/bin/python", *PINNED, f"{wheel}[marking]")
    for name, sources in CLASS.items():
        cells = [{"cell_type": "code", "source": source} for source in sources]
        (folder / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "in" / name).write_text(json.dumps({"cells": cells}))
    (folder / "in/damaged.ipynb").write_text('{"cells": [')
    command = folder / "venv/bin/ws-widget", "mark", "in", "--time-limit", "40"
    run(*command, cwd=folder, env=os.environ | {"PYTHONPATH": ""})
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def test_a_class_is_marked_each_on_their_own_answers(marks):
    honest, cheat, crash, damaged = marks.values()
    assert honest["file"] == "./=1+1, Zoë [a].ipynb"
    assert (honest["lesson"], honest["marks"], honest["notes"]) == ("1-random-placement", "3", "")
    assert cheat["marks"] == "0"
    assert "p = 0.01" in cheat["notes"] and "place_with_restarts is not defined" in cheat["notes"]
    assert [crash[f"exercise 1.{n}"] for n in (1, 2, 3)] == ["1", "0", "0"]
    assert "kernel died" in crash["notes"]
    assert damaged["marks"] == "" and "damaged" in damaged["notes"]
