import io
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.files.helpers import REFERENCE, SUDOKU
from ws_widget.cli import main


class Result(NamedTuple):
    status: int
    data: bytes
    err: str

    @property
    def out(self):
        return self.data.decode()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("zebra\nlion\ntiger\notter\nice bear\n")
    Path("hit.txt").write_text(REFERENCE)
    Path("sudoku.txt").write_text(SUDOKU)
    return tmp_path


@pytest.fixture
def run(capsysbinary, monkeypatch):
    """Run a command line in this process: a string that is split at spaces, then further words."""

    def run(line, *more, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([*line.split(), *more])
        out, err = capsysbinary.readouterr()
        return Result(status, out, err.decode())

    return run
