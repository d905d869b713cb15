"""Real processes, really killed. Whatever happens to them, the book is the same."""

import _thread
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from tests.book.games import digits, dying_once, process_id
from ws_widget import Book, PuzzleWarning

ROOT = Path(__file__).parents[2]
COUNT = 16


@pytest.fixture(scope="module")
def expected():
    return Book.generate(digits, COUNT, seed=1, workers=1).puzzles


def script(tmp_path, code, **how):
    (file := tmp_path / "make.py").write_text(code)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, file], cwd=tmp_path, env=environment, **pipes, **how)


def test_threads_give_the_same_book(expected):
    with ThreadPoolExecutor(3) as threads:
        assert Book.generate(digits, COUNT, seed=1, executor=threads).puzzles == expected
        assert threads.submit(int, "1").result() == 1


def test_other_processes_do_the_work_by_default(monkeypatch):
    monkeypatch.setattr("loky.cpu_count", lambda: 2)
    made_by = {puzzle.sheet().title for puzzle in Book.generate(process_id, 4)}
    assert str(os.getpid()) not in made_by


def test_a_killed_worker_of_the_default_pool_costs_nothing(expected, tmp_path):
    book = Book.generate(dying_once, COUNT, seed=1, workers=2, folder=tmp_path)
    assert (tmp_path / "killed").exists()
    assert book.puzzles == expected


def test_a_puzzle_that_always_kills_its_worker_is_named():
    lists = {name: ["crash" if name == "C" else "fine"] for name in "ABCDEF"}
    with pytest.warns(PuzzleWarning, match=r"Puzzle 3 \(C\): Its worker process died"):
        book = Book.from_lists(lists, using=digits, seed=1, workers=2)
    assert [puzzle.sheet().title for puzzle in book] == list("ABDEF")


def test_a_users_spawned_pool_that_breaks_is_taken_over(expected, tmp_path):
    pool = ProcessPoolExecutor(2, multiprocessing.get_context("spawn"))
    with pool, pytest.warns(PuzzleWarning, match=r"workers failed \(BrokenProcessPool\)"):
        book = Book.generate(dying_once, COUNT, seed=1, executor=pool, folder=tmp_path)
    assert book.puzzles == expected


def test_an_interrupt_cancels_what_a_users_executor_has_not_started():
    started = []

    def interrupting(seed):
        started.append(seed)
        if len(started) == 3:
            time.sleep(0.3)
            _thread.interrupt_main()
            time.sleep(1)
        return digits(seed=seed)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with ThreadPoolExecutor(1) as thread, pytest.warns(PuzzleWarning, match="Interrupted"):
            book = Book.generate(interrupting, 50, executor=thread)
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(book) == 2 and len(started) < 50


def test_a_closed_executor_is_taken_over(expected):
    (closed := ThreadPoolExecutor(1)).shutdown()
    with pytest.warns(PuzzleWarning, match="1 puzzle will be made on this computer"):
        assert Book.generate(digits, 1, seed=1, executor=closed).puzzles == expected[:1]


def test_a_dask_cluster_with_a_worker_killed_midway(expected, tmp_path):
    distributed = pytest.importorskip("distributed")
    loopback = "127.0.0.1"
    cluster = distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host=loopback,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": f"{loopback}:0"},
        local_directory=tmp_path,
    )
    (folder := tmp_path / "started").mkdir()
    with cluster, distributed.Client(cluster) as client:
        executor = client.get_executor()
        book = Book.generate(dying_once, COUNT, seed=1, executor=executor, folder=folder)
        assert Book.generate(digits, COUNT, seed=1, executor=client).puzzles == expected
    assert (folder / "killed").exists()
    assert book.puzzles == expected


@pytest.mark.parametrize("fault", [OSError, NotImplementedError])
def test_without_processes_the_work_is_done_here(expected, monkeypatch, fault):
    def refuse(*_, **__):
        raise fault

    monkeypatch.setattr("loky.ProcessPoolExecutor", refuse)
    with pytest.warns(PuzzleWarning, match=f"failed .{fault.__name__}.*one at a time"):
        assert Book.generate(digits, COUNT, seed=1, workers=2).puzzles == expected


def test_a_function_that_cannot_be_sent_to_a_worker_runs_here(expected):
    lock = threading.Lock()

    def locked(seed):
        with lock:
            return digits(seed=seed)

    with pytest.warns(PuzzleWarning, match="failed .PicklingError"):
        assert Book.generate(locked, COUNT, seed=1, workers=2).puzzles == expected


def test_a_browser_needs_neither_processes_nor_threads(expected, monkeypatch):
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("A thread was started."))
    monkeypatch.setattr("ws_widget.book.workers.sys.platform", "emscripten")
    book = Book.generate(digits, COUNT, seed=1, workers=2, progress=True)
    assert book.puzzles == expected
    assert book.to_pdf(progress=True).startswith(b"%PDF")


def test_a_script_needs_no_main_guard_and_may_bring_its_own_function(tmp_path):
    code = """
import multiprocessing, ws_widget as ws
multiprocessing.set_start_method("spawn")
def pets(seed):
    return ws.generate(["cat", "dog"], columns=5, rows=5, seed=seed)
print("once")
many, one = (ws.Book.generate(pets, 4, seed=1, workers=n) for n in (2, 1))
print(many.to_pdf() == one.to_pdf())
"""
    assert script(tmp_path, code).communicate(timeout=120) == ("once\nTrue\n", "")


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_ctrl_c_in_a_terminal_stops_the_workers_and_keeps_the_finished(tmp_path):
    code = """
import os, pathlib, signal, ws_widget as ws
from tests.book.games import digits
signal.signal(signal.SIGINT, signal.default_int_handler)
def slow(words, seed, title):
    if title > "B":
        pathlib.Path(f"{os.getpid()}.busy").touch()
    return digits(seed=seed, title=title, pause=600 if title > "B" else 0)
book = ws.Book.from_lists(dict.fromkeys("ABCDEFGHIJ", ["cat"]), using=slow, workers=2)
print(len(book), book.interrupted)
"""
    child = script(tmp_path, code, start_new_session=True)
    try:
        while len(busy := list(tmp_path.glob("*.busy"))) < 2 and child.poll() is None:
            time.sleep(0.05)
        time.sleep(0.5)
        os.killpg(child.pid, signal.SIGINT)
        said, complained = child.communicate(timeout=60)
    finally:
        if child.poll() is None:
            os.killpg(child.pid, signal.SIGKILL)
    assert said == "2 True\n"
    assert "Interrupted" in complained and "Traceback" not in complained
    for file in busy:
        with pytest.raises(ProcessLookupError):
            os.kill(int(file.stem), 0)


@pytest.mark.skipif(os.name != "posix", reason="sends SIGKILL")
def test_the_workers_end_when_their_parent_is_killed(tmp_path):
    code = """
import os, pathlib, time, ws_widget as ws
def endless(seed):
    pathlib.Path(f"{os.getpid()}.busy").touch()
    time.sleep(600)
ws.Book.generate(endless, 4, workers=2)
"""
    child = script(tmp_path, code, start_new_session=True)
    try:
        while len(list(tmp_path.glob("*.busy"))) < 2:
            assert child.poll() is None
            time.sleep(0.05)
        child.kill()
        # The workers hold the same pipes, which close only once all of them have gone.
        child.communicate(timeout=60)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGKILL)
    assert child.returncode == -signal.SIGKILL
