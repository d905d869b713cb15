"""The widgets need no thread, which JupyterLite could not give them."""

import threading

import pytest

from tests.e2e.hosts.frontend import JOBS


@pytest.mark.parametrize("job", JOBS)
def test_with_threads_refused(job, monkeypatch):
    tried = []

    def refuse(thread):
        tried.append(thread)
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    job()
    assert not tried
