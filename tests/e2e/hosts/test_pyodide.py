"""The wheel in real Pyodide, under Node. wasm.py says which dependencies are left out."""

import json
import shutil
from pathlib import Path

import pytest

from tests.e2e.hosts import engine
from tests.e2e.hosts.installing import run

pytestmark = pytest.mark.filterwarnings("ignore:A .txt file drops")


@pytest.fixture(scope="module")
def pyodide(wheel, wasm_wheels, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    for each in (wheel, *wasm_wheels):
        shutil.unpack_archive(each, site, "zip")
    here = Path(__file__).parent
    return lambda code: run("node", here / "pyodide.mjs", code, site, here, timeout=400)


def test_a_seed_gives_the_same_four_games_and_files_as_here(pyodide, tmp_path):
    printed = pyodide("import engine, json; print(json.dumps([sys.platform, engine.results('.')]))")
    platform, results = json.loads(printed)
    assert platform == "emscripten"
    assert results == engine.results(tmp_path)
    assert results["light"] == "ICP"


def test_the_widgets_answer_their_messages(pyodide):
    printed = pyodide("import frontend\nfor job in frontend.JOBS: job(); print(job.__name__)")
    assert printed.split() == ["edit_and_generate", "cancel_generating", "play", "step"]
