"""What only a real process shows: its streams, its signals and its imports."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

COMMAND = [sys.executable, "-m", "ws_widget"]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")


def test_output_is_utf8_in_any_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    result = subprocess.run(
        [*COMMAND, "generate", "-"], input="кот".encode(), capture_output=True, env=ascii_only
    )
    assert (result.returncode, result.stdout.decode().split()[-1]) == (0, "КОТ")


@posix
def test_a_closed_pipe_is_no_error_message():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run(
        [*COMMAND, "solve", "sudoku.txt"], stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_behind_standard_output():
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run(
            [*COMMAND, "solve", "sudoku.txt"], stdout=full, stderr=subprocess.PIPE
        )
    assert (result.returncode, result.stderr) == (1, b"error: No space left on device.\n")


@posix
def test_ctrl_c():
    os.mkfifo("slow.txt")
    process = subprocess.Popen(
        [*COMMAND, "generate", "slow.txt"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    # Opening returns once the command is waiting for its words.
    with process, Path("slow.txt").open("wb"):
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == (b"Interrupted.\n", 130)


def test_standard_input_is_an_input_too():
    with Path("words.txt").open("rb") as words:
        result = subprocess.run([*COMMAND, "generate", "-", "-o", "words.txt"], stdin=words)
    assert (result.returncode, Path("words.txt").read_text().split()[0]) == (1, "zebra")


@pytest.mark.parametrize("line", ["generate words.txt", "solve hit.txt"])
def test_a_short_command_loads_no_heavy_library(line):
    script = f"import sys, ws_widget.cli as c; assert c.main({line.split()}) == 0"
    command = [sys.executable, "-c", f"{script}; print(*sys.modules)"]
    loaded = subprocess.check_output(command, text=True).split()
    assert "ws_widget.cli" in loaded
    assert not {"anywidget", "IPython", "numpy", "openpyxl", "PIL", "regex", "typst"} & set(loaded)
