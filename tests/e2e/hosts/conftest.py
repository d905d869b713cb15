import shutil

import pytest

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
