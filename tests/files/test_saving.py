import errno
import os
import stat
import warnings

import pytest

import ws_widget as ws
from ws_widget.files import disk, saving

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes and links")


@pytest.fixture(scope="module")
def puzzle():
    return ws.generate(["zebra", "lion"], columns=6, rows=6, seed=1)


@pytest.mark.parametrize(
    ("suffix", "start"),
    [(".PDF", b"%PDF"), (".png", b"\x89PNG"), (".svg", b"<"), (".html", b"<!"), (".json", b"{")],
)
def test_the_suffix_picks_the_format(puzzle, tmp_path, suffix, start):
    path = puzzle.save(tmp_path / f"zoo{suffix}")
    assert path.read_bytes().startswith(start)
    assert path.read_bytes() == saving.export(puzzle, suffix)
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("zoo.doc", {}, "'.doc' is not a known format"),
        ("zoo", {}, "no suffix"),
        ("missing/zoo.txt", {}, "there is no folder"),
        (".", {}, "it is a folder"),
        ("z" * 300 + ".txt", {}, "too long"),
        ("zoo.txt", {"paper": "a4"}, "no option 'paper'"),
        ("zoo.pdf", {"papre": "a4"}, "papre"),
    ],
)
def test_refusals_leave_nothing_behind(puzzle, tmp_path, name, options, cause):
    with pytest.raises(ws.PuzzleError, match=cause):
        puzzle.save(tmp_path / name, **options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", [".txt", ".ipuz"])
def test_saving_says_what_the_format_drops(puzzle, tmp_path, suffix):
    clued = ws.generate({"polar bear": "White"}, columns=9, rows=3, seed=1)
    with pytest.warns(ws.PuzzleWarning, match="the clues.* and spaces") as caught:
        clued.save(tmp_path / f"zoo{suffix}")
    assert caught[0].filename == __file__
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        puzzle.save(tmp_path / f"zoo{suffix}")


@pytest.mark.parametrize(
    ("fault", "raised", "cause"),
    [
        (OSError(errno.ENOSPC, "No space"), ws.PuzzleError, "disk is full"),
        (OSError(errno.EROFS, "Read-only"), ws.PuzzleError, "read-only"),
        (KeyboardInterrupt("stop"), KeyboardInterrupt, "stop"),
    ],
)
def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch, fault, raised, cause):
    def fail(_):
        raise fault

    path = disk.write_atomic(tmp_path / "zoo.txt", b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(raised, match=cause):
        disk.write_atomic(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(("locked", "cause"), [("", "folder .* read-only"), ("a", "file is read")])
def test_read_only(tmp_path, monkeypatch, locked, cause):
    disk.write_atomic(tmp_path / "a", b"old")
    # Modes do not bind root, so the system's answer is stood in for.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path.resolve() / locked)
    with pytest.raises(ws.PuzzleError, match=cause):
        disk.write_atomic(tmp_path / "a", b"new")


@posix
def test_links_and_permissions_survive(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    disk.write_atomic(link, b"new")
    assert link.is_symlink()
    assert (real.read_bytes(), stat.S_IMODE(real.stat().st_mode)) == (b"new", 0o640)


@posix
def test_a_new_file_gets_the_usual_permissions(tmp_path):
    (tmp_path / "plain").touch()
    mode = disk.write_atomic(tmp_path / "new", b"").stat().st_mode
    assert mode == (tmp_path / "plain").stat().st_mode


def test_home_is_expanded(puzzle, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    assert puzzle.save("~/zoo.json") == tmp_path / "zoo.json"
    assert ws.load("~/zoo.json") == puzzle


def test_unreadable_paths(tmp_path):
    (tmp_path / "words.txt").touch()
    for path, cause in [
        (tmp_path / "word.txt", r"Did you mean .*words\.txt"),
        (tmp_path, "is a folder"),
        (tmp_path / ("x" * 300), "Cannot read|no file"),
        (None, "Expected the path"),
        ("CAT\nYES", "Expected the path"),
    ]:
        for reader in (ws.load, ws.read_words):
            with pytest.raises(ws.PuzzleError, match=cause):
                reader(path)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Zoo / Farm?", "zoo-farm.pdf"),
        ("../../etc", "etc.pdf"),
        ("</script>", "script.pdf"),
        ("", "puzzle.pdf"),
        ("CON", "con-puzzle.pdf"),
        ("Žluťoučký кот", "žluťoučký-кот.pdf"),
        ("ж" * 200, "ж" * 50 + ".pdf"),
    ],
)
def test_file_names(title, name):
    assert disk.file_name(title, ".pdf") == name
