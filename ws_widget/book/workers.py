"""Runs tasks on all cores or on any executor, losing none when a worker dies."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, Executor, wait
from contextlib import suppress
from typing import Any

from ws_widget.book.tasks import Outcome, Task, run_task
from ws_widget.core.errors import PuzzleError, plural, quoted, warn, whole_number

Deliver = Callable[[int, Outcome], None]

_DIED = "Its worker process died, also when it ran alone. It may have run out of memory."


class Workers:
    """Runs tasks, and hands each outcome to `deliver` in the calling thread."""

    def __init__(self, count: int | None, executor: Any) -> None:
        if count is not None and executor is not None:
            raise PuzzleError("Give workers= or executor=, not both: an executor has its own.")
        self.count = None if count is None else whole_number("workers", count, 1, 1024)
        # A Dask client is not an Executor, but has one.
        self.executor = executor.get_executor() if hasattr(executor, "get_executor") else executor
        if not (self.executor is None or isinstance(self.executor, Executor)):
            raise PuzzleError(
                "executor must be a concurrent.futures.Executor or a Dask Client, "
                f"not {quoted(executor)}."
            )

    def run(self, tasks: Mapping[int, Task], deliver: Deliver) -> None:
        left = dict(tasks)

        def settle(index: int, outcome: Outcome) -> None:
            deliver(index, outcome)
            del left[index]

        try:
            if self.executor is not None:
                _run_on(self.executor, dict(left), settle, cancel=True)
            elif self.count != 1 and len(left) > 1 and sys.platform != "emscripten":
                self._run_in_processes(left, settle)
        # Each kind of executor has errors of its own, for being closed or for what it cannot send.
        except Exception as error:
            self.count, self.executor = (None if self.executor else 1), None
            where = "one at a time" if self.count else "on this computer"
            warn(
                f"The workers failed ({type(error).__name__}), so "
                f"{plural(len(left), 'puzzle')} will be made {where} instead."
            )
            self.run(left, deliver)
            return
        for index, task in list(left.items()):
            settle(index, run_task(task))

    def _run_in_processes(self, left: dict[int, Task], settle: Deliver) -> None:
        """`settle` takes each finished task out of `left`."""
        import loky

        count = min(self.count or loky.cpu_count(), len(left))
        while left and count > 1:
            _run_in_new_pool(count, dict(left), settle)
            # Whatever broke the pool was among the first in line. Alone, it shows itself.
            for index in list(left)[:count]:
                _run_in_new_pool(1, {index: left[index]}, settle)
                if index in left:
                    settle(index, Outcome(None, _DIED))


def _run_in_new_pool(count: int, tasks: Mapping[int, Task], deliver: Deliver) -> None:
    """Deliver every task but those that were waiting when a worker died."""
    # Unlike the standard pool's, loky's workers neither fork nor run the user's script again.
    import loky

    worker_end, parent_end = multiprocessing.Pipe(duplex=False)
    with worker_end, parent_end:
        pool = loky.ProcessPoolExecutor(count, initializer=_start_worker, initargs=(worker_end,))
        try:
            # Killing the workers fails their futures, which cancelled ones would refuse noisily.
            with suppress(BrokenExecutor):
                _run_on(pool, tasks, deliver, cancel=False)
        except BaseException:
            pool.shutdown(kill_workers=True)
            raise
        pool.shutdown()


def _start_worker(to_parent: Any) -> None:
    """Leave Ctrl-C to the parent, and end with it: however it dies, its end of the pipe closes."""

    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            to_parent.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()


def _run_on(executor: Executor, tasks: Mapping[int, Task], deliver: Deliver, cancel: bool) -> None:
    """Deliver all that the executor finishes, and then raise the first error of its own."""
    index_of = {executor.submit(run_task, task): index for index, task in tasks.items()}

    def collect(seconds: float) -> bool:
        done, waiting = wait(index_of, seconds)
        for future in done:
            if not future.cancelled() and not future.exception():
                deliver(index_of.pop(future), future.result())
        return bool(waiting)

    try:
        # Windows cannot interrupt a wait that has no end.
        while collect(0.2):
            pass
    except KeyboardInterrupt:
        collect(0)
        for future in index_of if cancel else ():
            future.cancel()
        raise
    for future in index_of:
        future.result()
