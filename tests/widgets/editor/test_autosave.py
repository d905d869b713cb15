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
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])
    assert "zoo.json" in json.loads(editor._snapshot)["saveFault"]
    editor.add_words(["emu"])
    assert ws.load(path).words == ("CAT", "DOG", "EMU")
    assert json.loads(editor._snapshot)["saveFault"] == ""


def test_an_old_editor_does_not_overwrite_a_newer_one(tmp_path):
    path = tmp_path / "zoo.json"
    old, new = ws.Editor(path=path), ws.Editor(path=path)
    new.add_words(["cat"])
    with pytest.warns(ws.PuzzleWarning, match="something else has changed"):
        old.add_words(["dog"])
    assert ws.load(path).words == ("CAT",)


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
