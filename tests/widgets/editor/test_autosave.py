import errno
import json
import os

import pytest

import ws_widget as ws


def test_running_the_cell_again_loses_nothing(tmp_path):
    def cell():
        return ws.Editor(columns=5, rows=5, words=["cat"], path=tmp_path / "zoo.json")

    first = cell()
    first.resize(7, 6)
    first.place("dog")
    first.lock()
    first.light = "Woof!"
    assert cell().draft == first.draft


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_failed_save_says_so_and_leaves_the_old_file_whole(tmp_path, monkeypatch, fault):
    path = tmp_path / "zoo.json"
    editor = ws.Editor(words=["cat"], path=path)
    before = path.read_bytes()

    def fail(*_):
        raise OSError(fault, os.strerror(fault))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        with pytest.warns(ws.PuzzleWarning, match="Not saved"):
            editor.add_words(["dog"])
    assert (path.read_bytes(), list(tmp_path.rglob("*.tmp"))) == (before, [])
    assert "zoo.json" in json.loads(editor._snapshot)["saveFault"]
    editor.add_words(["emu"])
    assert ws.load(path).words == ("CAT", "DOG", "EMU")
    assert json.loads(editor._snapshot)["saveFault"] == ""


def test_a_file_has_one_editor_by_whatever_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    old, new = ws.Editor(path="zoo.json"), ws.Editor(path=tmp_path / "." / "zoo.json")
    new.add_words(["cat"])
    old.add_words(["dog"])
    assert new.words == ws.load("zoo.json").words == ("CAT", "DOG")


def test_another_programs_change_is_not_overwritten_and_both_are_kept(tmp_path):
    path = tmp_path / "zoo.json"
    editor = ws.Editor(path=path)
    ws.Editor(words=["cat"]).save(path)
    with pytest.warns(ws.PuzzleWarning, match="something else has changed"):
        editor.add_words(["dog"])
    assert ws.load(path).words == ws.Editor(path=path).words == ("CAT",)
    assert editor.versions[0].words == ("DOG",)


def test_a_damaged_file_is_refused_and_kept(tmp_path):
    path = tmp_path / "zoo.json"
    path.write_text('{"format": "ws_w')
    with pytest.raises(ws.PuzzleError, match=r"zoo\.json"):
        ws.Editor(path=path)
    assert path.read_text() == '{"format": "ws_w'


def test_only_json_can_be_the_path(tmp_path):
    with pytest.raises(ws.PuzzleError, match=r"must end in \.json"):
        ws.Editor(path=tmp_path / "zoo.txt")


def test_a_misspelt_option_is_refused_even_where_the_file_exists(tmp_path):
    ws.Editor(words=["cat"], path=tmp_path / "zoo.json").add_words(["dog"])
    with pytest.raises(ws.PuzzleError, match="no option 'colums'"):
        ws.Editor(colums=5, path=tmp_path / "zoo.json")
