"""With `-p tests.no_skips`, a skipped test fails the run: CI installs all that any test needs.

The one exception is other people's data, which a plain clone does not have.
"""

import pytest

NO_SHARED_DATA = "the ../shared data folder is absent"


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", []) if reporter else []
    unexcused = [report for report in skipped if NO_SHARED_DATA not in str(report.longrepr)]
    if unexcused and session.exitstatus == pytest.ExitCode.OK:
        reporter.write_line("\nA test was skipped, and here none may be.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
