"""The standard streams, and the exit statuses."""

from __future__ import annotations

import io
import os
import re
import sys
from contextlib import suppress

DONE, FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141
ARGUMENTS = "ws_widget.arguments"
"""Where Click's context keeps the command line as it was typed."""

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def prepare() -> None:
    """Pipes and files get UTF-8. A console keeps its own encoding and escapes what it lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def say(message: str) -> None:
    """A line for the person, on standard error, so that standard output stays data."""
    with suppress(OSError):
        print(_CONTROL.sub("?", message), file=sys.stderr, flush=True)


def abandon_output() -> None:
    """Python flushes standard output again as it exits, which would complain of the same fault."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
