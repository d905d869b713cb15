"""CI passes on a plain clone, and fails on any other skip."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.no_skips import NO_SHARED_DATA


@pytest.mark.parametrize(("reason", "status"), [(NO_SHARED_DATA, 0), ("no browser", 1)])
def test_only_the_shared_data_may_be_missing(tmp_path, reason, status):
    (tmp_path / "test_it.py").write_text(f"import pytest\ndef test_it(): pytest.skip({reason!r})")
    root = str(Path(__file__).parents[2])
    environment = os.environ | {"PYTHONPATH": root, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "tests.no_skips"]
    assert subprocess.call(command, cwd=tmp_path, env=environment) == status
