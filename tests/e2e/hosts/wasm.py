"""The package's dependencies as Pyodide can run them, without Pyodide's CDN.

Wheels come from PyPI. The libraries in NOT_ON_PYPI have builds for Pyodide only on that CDN,
which tests do not use, so what needs them is not tried here.
"""

import sys
from importlib import metadata

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.e2e.hosts.installing import run

NOT_ON_PYPI = {"lxml", "matplotlib", "pillow", "regex"}
# Its builds for Pyodide start at a later version than Python 3.10 can have.
UNPINNED = {"numpy"}
MARKERS = {"sys_platform": "emscripten", "python_version": "3.14", "extra": ""}
TARGET = ("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32")


def dependencies(requirements):
    """The names of all that `requirements` need in a browser, by what is installed here."""
    found, waiting = set(), list(requirements)
    while waiting:
        requirement = Requirement(waiting.pop())
        name = canonicalize_name(requirement.name)
        applies = not requirement.marker or requirement.marker.evaluate(MARKERS)
        if applies and name not in found | NOT_ON_PYPI:
            found.add(name)
            waiting += metadata.requires(name) or []
    return found


def download(folder, names, *more):
    wanted = [n if n in UNPINNED else f"{n}=={metadata.version(n)}" for n in sorted(names)]
    options = ["--quiet", "--no-deps", "--only-binary", ":all:", "--pre", *TARGET]
    run(sys.executable, "-m", "pip", "download", *options, "--dest", folder, *wanted, *more)
    return sorted(folder.glob("*.whl"))
