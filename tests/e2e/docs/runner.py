"""Run one page's examples, in one namespace:  python -m tests.e2e.docs.runner PAGE FOLDER"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

from tests.e2e.docs.pages import blocks

# A command, which may go on after a backslash, and the output shown under it.
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def run_python(page, block, namespace):
    # Padded, so that tracebacks and `inspect` find each line in the page itself.
    exec(compile("\n" * (block.first_line - 1) + block.text, page, "exec"), namespace)


def run_console(page, block):
    """Each command must succeed, and print what is shown, if any is. `...` matches anything."""
    if not block.text.startswith("$ "):
        sys.exit(f"{page}, line {block.first_line}: a console block starts with `$ `.")
    for match in COMMAND.finditer(block.text):
        command, shown = match.groups()
        line = block.first_line + block.text.count("\n", 0, match.start())
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-ec", command],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            sys.exit(f"{page}, line {line}: `{command}` failed:\n{result.stdout}")
        loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        if shown.strip() and not doctest.OutputChecker().check_output(
            shown, result.stdout, loosely
        ):
            sys.exit(f"{page}, line {line}: `{command}` printed:\n{result.stdout}")


if __name__ == "__main__":
    page = Path(sys.argv[1]).resolve()
    os.chdir(sys.argv[2])
    namespace = {"__name__": "__main__"}
    for block in blocks(page):
        if block.language == "python":
            run_python(page, block, namespace)
        elif block.language == "console":
            run_console(page, block)
