"""Ends a student's loop that the step cap cannot: one that takes no step, or hoards memory.

It is a trace function, not a thread or a signal, so it works on every host and in Pyodide.
"""

from __future__ import annotations

import dis
import importlib
import os
import sys
import time
from collections import Counter, defaultdict
from functools import cache, lru_cache
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from ws_widget.core.errors import quoted
from ws_widget.tracing.listing import source_line
from ws_widget.tracing.recorder import Recorder, Stop

_LIBRARIES = (str(Path(__file__).parents[1]) + os.sep, str(Path(os.__file__).parent), "<frozen")
_GIGABYTE = 2**30
_MOST_MEMORY = _GIGABYTE
_MEMORY_OF_A_STEP = 1000  # bytes, which the recording takes and the student is not charged
_SECONDS_BETWEEN_MEMORY_CHECKS = 0.02


class Watchdog:
    """While entered, stops the student's code once it takes no step for `patience` seconds.

    Libraries are left alone: one that is stopped halfway, as in `print`, may keep a lock.
    `place` is then the loop at fault: the outermost one that still went round near the end.
    """

    def __init__(self, recorder: Recorder, patience: float, entry: CodeType | None) -> None:
        self._recorder = recorder
        self._patience = patience
        self._own_file = entry and entry.co_filename
        self._watching = False
        self._steps = 0
        self._is_near_a_limit = False
        self._lines_run: defaultdict[FrameType, Counter[int]] = defaultdict(Counter)
        self.place: tuple[CodeType, int] | None = None
        self.where = ""
        self._memory = _memory_in_use()
        self._since = self._memory_checked = time.monotonic()

    def __enter__(self) -> None:
        self._before = sys.gettrace()
        self._watching = True
        sys.settrace(self._on_call)

    def __exit__(self, *details: object) -> None:
        self._watching = False
        sys.settrace(self._before)
        self._lines_run.clear()

    def resume(self, frame: FrameType) -> None:
        if self._watching:
            frame.f_trace = self._on_line
            sys.settrace(self._on_call)

    def _on_call(self, frame: FrameType, event: str, arg: Any) -> Any:
        file = frame.f_code.co_filename
        if file != self._own_file and is_library(file):
            return None
        frame.f_trace_opcodes = _jumps_on_the_spot(frame.f_code)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, arg: Any) -> Any:
        self._check()
        if self._recorder.stopped and not self.place:
            self._find_loop(frame)
        if not self._is_near_a_limit or event == "return":
            self._lines_run.pop(frame, None)
        elif event != "exception":
            self._lines_run[frame][frame.f_lineno] += 1
        if self._recorder.stopped and event in ("line", "opcode") and self._watching:
            raise _Interruption(self, frame)
        return self._on_line

    def _find_loop(self, innermost: FrameType) -> None:
        self.place, within = (innermost.f_code, innermost.f_lineno), "at"
        frame: FrameType | None = innermost
        while frame:
            counts = self._lines_run.get(frame, Counter())
            for line in sorted((line for line in counts if counts[line] > 2), reverse=True):
                if source_line(frame.f_code, line).text.startswith(("while", "for ")):
                    self.place, within = (frame.f_code, line), "in the loop at"
            frame = frame.f_back
        function, line, text = source_line(*self.place)
        self.where = f"{within} line {line} of {function}" + (f" ({quoted(text, 60)})" * bool(text))

    def _check(self) -> None:
        recorder, now = self._recorder, time.monotonic()
        if recorder.steps > self._steps:
            self._steps, self._since = recorder.steps, now
        elif now - self._since > self._patience:
            recorder.stopped = recorder.stopped or (
                f"Stopped after {self._patience:g} s without a step on the board",
                "Look for a loop that never ends, or raise patience.",
            )
        self._is_near_a_limit = (
            2 * (now - self._since) > self._patience or 2 * recorder.steps > recorder.max_steps
        )
        if now - self._memory_checked > _SECONDS_BETWEEN_MEMORY_CHECKS:
            self._memory_checked = now
            if _memory_in_use() - self._memory > _MOST_MEMORY + recorder.steps * _MEMORY_OF_A_STEP:
                recorder.stopped = recorder.stopped or (
                    f"Stopped after it took {_MOST_MEMORY / _GIGABYTE:g} GB of memory",
                    "Look for a list that grows without end.",
                )


def _memory_in_use() -> int:
    psutil = _psutil()
    return int(psutil.Process().memory_info().rss) if psutil else 0


@cache
def _psutil() -> Any:
    """It comes with Jupyter's kernel. Pyodide has none, and raises MemoryError by itself."""
    try:
        return importlib.import_module("psutil")
    except ImportError:
        return None


@lru_cache(maxsize=1024)
def is_library(file: str) -> bool:
    return file.startswith(_LIBRARIES) or not {"site-packages", "dist-packages"}.isdisjoint(
        Path(file).parts
    )


@lru_cache(maxsize=256)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` on one line, in which Python 3.11 sees no new line to report."""
    return any("JUMP" in op.opname and op.argval == op.offset for op in dis.get_instructions(code))


class _Interruption(Stop):
    """Python drops a trace function that raises. If a bare `except:` swallows this, re-arm it."""

    def __init__(self, watchdog: Watchdog, frame: FrameType) -> None:
        self._watchdog, self._frame = watchdog, frame

    def __del__(self) -> None:
        self._watchdog.resume(self._frame)
