"""Which cell is running. Outside a notebook, a script or a function stands for the cell."""

from __future__ import annotations

import inspect
import traceback
from typing import NamedTuple

from IPython.core.getipython import get_ipython

from ws_widget.widgets.editor.archive import digest


class NotebookCell(NamedTuple):
    """`name` lasts through edits where the host gives cells an id. `run` is new each time."""

    name: str
    source: str
    run: object


class CallSite(NamedTuple):
    function: str
    line: int


def running_cell() -> NotebookCell | None:
    shell = get_ipython()
    if not (run := shell and shell.displayhook.exec_result):
        return None
    source = digest(run.info.raw_cell.encode(errors="replace"))
    return NotebookCell(getattr(run.info, "cell_id", None) or source, source, run)


def call_sites() -> list[CallSite]:
    """The user's own calls that led here, innermost first."""
    return [
        CallSite(f"{frame.f_code.co_filename}:{frame.f_code.co_name}", line)
        for frame, line in traceback.walk_stack(inspect.currentframe())
        if not frame.f_globals.get("__name__", "").startswith(("ws_widget.", "traitlets."))
    ]
