import shutil
import zipfile
from importlib import metadata

import pytest

from tests.e2e.hosts import wasm
from tests.e2e.hosts.installing import ROOT, run, uv


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git repository of what `git add -A` would commit, so that work in hand is tested."""
    folder = tmp_path_factory.mktemp("repository")
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "-A"], [*identity, "commit", "-nm", "Snapshot"]):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="session")
def wheel(repository, tmp_path_factory):
    """Built by way of the source archive, which checks that too."""
    folder = tmp_path_factory.mktemp("dist")
    uv("build", "--out-dir", folder, repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="session")
def wasm_wheels(wheel, tmp_path_factory):
    """All that the package needs on Pyodide, and that PyPI has."""
    with zipfile.ZipFile(wheel) as archive:
        (folder,) = [each for each in zipfile.Path(archive).iterdir() if "dist-info" in each.name]
        names = wasm.dependencies(metadata.PathDistribution(folder).requires)
    return wasm.download(tmp_path_factory.mktemp("wheels"), names, "micropip")
