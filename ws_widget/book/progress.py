"""The progress bar of long work."""

from __future__ import annotations

from typing import Any

from ws_widget.core.errors import PuzzleError, quoted

_SECONDS_BEFORE_IT_SHOWS = 1.0


def progress_bar(wanted: bool | None, total: int, task: str, unit: str) -> Any:
    """With `wanted` None, it shows in a terminal or a notebook once the work proves long."""
    if wanted is not None and not isinstance(wanted, bool):
        raise PuzzleError(f"progress must be True, False or None, not {quoted(wanted)}.")
    from tqdm.auto import tqdm

    # Without the monitor, which is a thread: Pyodide has none.
    threadless = type("Bar", (tqdm,), {"monitor_interval": 0})
    return threadless(
        total=total,
        desc=task,
        unit=unit,
        miniters=1,
        leave=bool(wanted),
        disable=None if wanted is None else not wanted,
        delay=0 if wanted else _SECONDS_BEFORE_IT_SHOWS,
    )
