"""Jupyter puts every widget's styles on one page, where a name used twice would clash."""

import re
from itertools import combinations

from tests.e2e.hosts.installing import ROOT

JS = ROOT / "js"


def classes(folder):
    styles = "".join(path.read_text("utf-8") for path in folder.glob("*.css"))
    return set(re.findall(r"\.(ws-[\w-]+)", styles))


def test_no_two_widgets_style_the_same_class():
    common = classes(JS / "ui")
    own = {name: classes(JS / name) - common for name in ("editor", "stepper", "game")}
    own |= {game.name: classes(game) - common - own["game"] for game in JS.glob("kinds/*")}
    assert all(own[name] for name in ("editor", "stepper", "game", "sudoku"))
    assert [(a, b, own[a] & own[b]) for a, b in combinations(own, 2) if own[a] & own[b]] == []


def test_safari_gets_its_own_user_select():
    for path in JS.rglob("*.css"):
        styles = path.read_text("utf-8")
        assert styles.count(" user-select:") == styles.count(" -webkit-user-select:"), path
