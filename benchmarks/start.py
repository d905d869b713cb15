"""How soon the command line answers, beside a Python that does nothing.

Each figure is the median wall-clock time of a whole new process. The commands take turns, so
that a busy moment slows all alike, and a first round that warms the caches is not counted.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import duration, print_table, seconds

ROUNDS = 15
BARE = "python -c pass"
COMMANDS = (
    BARE,
    "ws-widget --version",
    "ws-widget generate --help",
    "ws-widget solve puzzle.txt",
    "ws-widget generate words.txt --columns 8 --rows 8 --seed 1",
)
FILES = {"puzzle.txt": "CAT\nYES\n\nCAT\n", "words.txt": "zebra\nlion\ntiger\notter\n"}


def run(command: str, folder: str) -> None:
    program, *arguments = command.split()
    module = ["-m", "ws_widget"] if program == "ws-widget" else []
    line = [sys.executable, *module, *arguments]
    # An installed package has its bytecode, so this one is given somewhere to keep it.
    cache = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
    subprocess.run(line, cwd=folder, env=os.environ | cache, check=True, capture_output=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in FILES.items():
            Path(folder, name).write_text(text)
        rounds = [
            {command: seconds(partial(run, command, folder)) for command in COMMANDS}
            for _ in range(ROUNDS + 1)
        ]
    times = {c: statistics.median(each[c] for each in rounds[1:]) for c in COMMANDS}
    print_table(
        ["command", "time", "over bare Python"],
        [[f"`{c}`", duration(t), duration(t - times[BARE])] for c, t in times.items()],
    )


if __name__ == "__main__":
    main()
