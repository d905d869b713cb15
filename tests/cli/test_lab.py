import os
import subprocess
from pathlib import Path

import pytest

from ws_widget.cli import lab, notebooks


@pytest.fixture
def shipped(folder, monkeypatch):
    source = folder / "shipped"
    litter = ".ipynb_checkpoints/old.ipynb", "lessons/__pycache__/a.pyc"
    for name in ("tour.ipynb", "lessons/__init__.py", "data/a.csv", *litter):
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(name)
    monkeypatch.setattr(notebooks, "shipped_folder", lambda: source)


def names(folder):
    return sorted(p.relative_to(folder).as_posix() for p in Path(folder).rglob("*") if p.is_file())


def test_the_users_work_is_never_overwritten(run, shipped):
    assert run("lab my/work --copy-only").status == 0
    assert names("my/work") == ["data/a.csv", "lessons/__init__.py", "tour.ipynb"]
    Path("my/work/tour.ipynb").write_text("mine")
    Path("my/work/data/a.csv").unlink()
    result = run("lab my/work --copy-only")
    assert Path("my/work/tour.ipynb").read_text() == "mine"
    assert Path("my/work/data/a.csv").read_text() == "data/a.csv"
    assert "Kept your own tour.ipynb." in result.err


@pytest.mark.parametrize(("line", "name"), [("work", "work"), ("", "puzzle-studio")])
def test_jupyterlab_gets_the_tour_and_the_other_arguments(run, shipped, monkeypatch, line, name):
    commands = []
    monkeypatch.setattr(lab, "find_spec", lambda name: name)
    monkeypatch.setattr(os, "execv", lambda *_: None)
    monkeypatch.setattr(subprocess, "call", lambda command: commands.append(command) or 0)
    assert run(f"lab {line} --port 9000 --no-browser").status == 0
    assert commands[0][1:] == [
        *("-m", "jupyterlab", "--LabApp.default_url=/lab/tree/tour.ipynb"),
        *("--port", "9000", "--no-browser", str(Path(name).absolute())),
    ]


def test_a_missing_extra_is_named(run, monkeypatch):
    monkeypatch.setattr(lab, "find_spec", lambda name: None)
    result = run("lab")
    assert (result.status, "pip install jupyterlab" in result.err) == (1, True)


def test_a_file_in_the_folders_place(run, shipped):
    assert "Cannot create the folder" in run("lab words.txt --copy-only").err


def test_the_real_notebooks_are_found(run):
    assert run("lab --copy-only").status == 0
    assert "tour.ipynb" in names("puzzle-studio")


def test_solutions_are_copied_only_when_asked_for(run):
    for flag in ("", "--solutions"):
        assert run(f"lab work --copy-only {flag}").status == 0
        assert any("solutions" in name for name in names("work")) == bool(flag)
