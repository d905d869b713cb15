"""Carrying out orders on all cores or on any executor, losing none when a worker dies."""

from __future__ import annotations

import multiprocessing
import queue
import signal
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import suppress
from typing import Any

from ws_widget.book.tasks import Order, Outcome, carry_out
from ws_widget.core.errors import PuzzleError, plural, quoted, warn, whole_number

Orders = Mapping[int, Order]
Deliver = Callable[[int, Outcome], None]

_DIED = "Its worker process died, also when it ran alone. It may have run out of memory."


class Workshop:
    """Runs orders, and hands each outcome to `deliver` in the calling thread."""

    def __init__(self, workers: int | None, executor: Any) -> None:
        if workers is not None and executor is not None:
            raise PuzzleError("Give workers= or executor=, not both: an executor has its own.")
        self.workers = None if workers is None else whole_number("workers", workers, 1, 1024)
        # A Dask client is not an Executor, but has one.
        self.executor = executor.get_executor() if hasattr(executor, "get_executor") else executor
        if not (self.executor is None or isinstance(self.executor, Executor)):
            raise PuzzleError(
                "executor must be a concurrent.futures.Executor or a Dask Client, "
                f"not {quoted(executor)}."
            )

    def run(self, orders: Orders, deliver: Deliver) -> None:
        left = dict(orders)

        def settle(index: int, outcome: Outcome) -> None:
            deliver(index, outcome)
            del left[index]

        if self.executor is not None:
            lost = _submit(self.executor, dict(left), settle, cancel=True)
            if not lost:
                return
            self.executor = None
            warn(
                f"The executor failed ({type(next(iter(lost.values()))).__name__}), so "
                f"{plural(len(lost), 'puzzle')} will be made on this computer instead.",
            )
        self._run_here(left, settle)

    def _run_here(self, left: dict[int, Order], settle: Deliver) -> None:
        """`settle` takes each finished order out of `left`."""
        workers = min(self.workers or _cores(), len(left)) if _can_start_processes() else 1
        try:
            while left and workers > 1:
                _in_new_pool(workers, dict(left), settle)
                # Whatever broke the pool was among the first in line. Alone, it shows itself.
                for index in list(left)[:workers]:
                    _in_new_pool(1, {index: left[index]}, settle)
                    if index in left:
                        settle(index, Outcome(None, _DIED))
        except _NoProcesses as refusal:
            self.workers = 1
            warn(
                f"Worker processes cannot be used ({refusal}), so the puzzles are made one at a "
                "time. Pass workers=1 to choose that."
            )
        for index, order in list(left.items()):
            settle(index, carry_out(order))


class _NoProcesses(Exception):
    """The system refuses to start a process, or to make the locks that a pool needs."""


def _can_start_processes() -> bool:
    in_browser = sys.platform in ("emscripten", "wasi")
    return not (in_browser or multiprocessing.current_process().daemon)


def _cores() -> int:
    try:
        from loky import cpu_count
    except ImportError:
        return 1
    return int(cpu_count())


def _in_new_pool(workers: int, orders: Orders, deliver: Deliver) -> None:
    """Deliver every order but those that were waiting when a worker died."""
    try:
        # Unlike the standard pool's, loky's workers neither fork nor run the user's script again.
        from loky import ProcessPoolExecutor

        pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
    except (ImportError, NotImplementedError, OSError) as error:
        raise _NoProcesses(repr(error)) from error
    try:
        # Killing the workers fails their futures, which cancelled ones would refuse noisily.
        lost = _submit(pool, orders, deliver, cancel=False)
    except BaseException:
        pool.shutdown(kill_workers=True)
        raise
    pool.shutdown()
    for reason in lost.values():
        # Such as a function that cannot be pickled; it can still run in this process.
        if not isinstance(reason, BrokenExecutor):
            raise _NoProcesses(repr(reason))


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _submit(
    executor: Executor, orders: Orders, deliver: Deliver, cancel: bool
) -> dict[int, BaseException]:
    """Deliver what the executor finishes, and return what it lost, with the reason."""
    finished: queue.SimpleQueue[Future[Outcome]] = queue.SimpleQueue()
    waiting: dict[Future[Outcome], int] = {}
    lost: dict[int, BaseException] = {}

    def collect(future: Future[Outcome]) -> None:
        index = waiting.pop(future)
        if error := CancelledError() if future.cancelled() else future.exception():
            lost[index] = error
        else:
            deliver(index, future.result())

    try:
        for index, order in orders.items():
            try:
                future = executor.submit(carry_out, order)
            # Each kind of executor has errors of its own for being broken or closed.
            except Exception as error:
                lost |= {later: error for later in orders if later >= index}
                break
            waiting[future] = index
            future.add_done_callback(finished.put)
        while waiting:
            # Windows cannot interrupt a wait that has no end.
            with suppress(queue.Empty):
                collect(finished.get(timeout=0.2))
    except KeyboardInterrupt:
        for future in list(waiting):
            if future.done():
                collect(future)
            elif cancel:
                future.cancel()
        raise
    return lost
