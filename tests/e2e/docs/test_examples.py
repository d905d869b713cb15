"""Every python and console block in the manual runs: a page at a time, in an empty folder."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.e2e.docs.pages import PAGES, ROOT, blocks, page_name

# The rest set up a checkout or start a server (sh), or are not code to run.
RUN, SHOWN = {"python", "console"}, {"sh", "text", "json", "csv", "html", "ts", ""}


def run_page(page, folder):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, "-m", "tests.e2e.docs.runner", page, folder],
        cwd=ROOT,
        env=os.environ | {"PATH": path, "MPLBACKEND": "agg", "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_the_examples_run(page, tmp_path):
    languages = {block.language for block in blocks(page)}
    assert languages <= RUN | SHOWN, "an example under another label would never be run"
    if languages & RUN:
        result = run_page(page, tmp_path)
        assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("language", "last", "complaint"),
    [
        ("python", "assert answer == 41", r'page\.md", line 10'),
        ("console", "$ false | cat", r"page\.md, line 10: `false \| cat` failed"),
        ("console", "$ cat answer.txt\n41", r"line 10: .* printed:\n42"),
    ],
)
def test_a_wrong_example_fails_by_its_line(language, last, complaint, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "```python\nanswer = 42\n```\n"
        "```console\n$ echo 42 | tee answer.txt\n42\n```\n\n"
        f"```{language}\n{last}\n```\n"
    )
    result = run_page(page, tmp_path)
    assert result.returncode and re.search(complaint, result.stderr), result.stderr
