"""The wheel in real Pyodide, under Node.

Pyodide's own builds of regex and Pillow come from its CDN, which tests do not use. So only
pure-Python dependencies are here, the words are ASCII, and no PNG or PDF is drawn.
"""

import json
import sys

import pytest

from tests.e2e.hosts import engine
from tests.e2e.hosts.installing import PINNED, ROOT, run, uv

pytestmark = [pytest.mark.pinned, pytest.mark.filterwarnings("ignore:A .txt file drops")]


@pytest.fixture(scope="module")
def pyodide(wheel, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    uv("pip", "install", "--python", sys.executable, "--target", site, *PINNED, wheel)
    # Builds for this machine, which Pyodide cannot load. Those with a pure twin fall back on it.
    for compiled in site.rglob("*.so"):
        compiled.unlink()
    here = ROOT / "tests" / "hosts"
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
