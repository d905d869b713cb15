"""Quick games for the workers, some of which misbehave."""

import multiprocessing
import os
import random
import signal
import time
import warnings
from pathlib import Path

from tests.printing.samples import Drawn
from ws_widget import GaveUp, PuzzleWarning
from ws_widget.core.scene import Scene, Sheet


def die():
    assert multiprocessing.parent_process(), "not in a worker"
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


def digits(words=(), *, seed, title="", light=None, time_limit=1, different=10**9, pause=0):
    time.sleep(pause)
    if "hard" in words and time_limit < 5:
        raise GaveUp("Out of time.")
    if "bug" in words:
        raise KeyError("oops")
    if "crash" in words:
        die()
    if "odd" in words:
        warnings.warn("An odd word.", PuzzleWarning, stacklevel=1)
    if "stop" in words and time_limit < 5:
        raise KeyboardInterrupt
    grid = (tuple(f"{random.Random(seed).randrange(different):09}"),)
    return Drawn(Sheet(Scene(grid), title=title, instructions=light or ""))


def dying_once(*, seed, folder, after=5):
    """Kills the worker that takes the next puzzle once `after` have been started."""
    started = len(list(Path(folder).iterdir()))
    Path(folder, str(seed)).touch()
    if started >= after:
        try:
            Path(folder, "killed").touch(exist_ok=False)
        except FileExistsError:
            return digits(seed=seed)
        die()
    return digits(seed=seed)


def process_id(*, seed):
    return digits(seed=seed, title=str(os.getpid()), pause=0.05)
