"""Running installers and what they install."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
PINNED = ("-c", ROOT / "constraints.txt")


def run(*command, **options):
    """What the command printed. If it fails, so does the test, with the reason."""
    result = subprocess.run(
        [str(part) for part in command], capture_output=True, encoding="utf-8", **options
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-4000:]
    return result.stdout


def uv(*arguments):
    return run(sys.executable, "-m", "uv", *arguments)
