"""Set up a checkout, with the standard library alone. Each step is skipped once it is done."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CHROMIUMS = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
# What the tests run: a Debian package, and the commands of which any one will do.
TEST_PROGRAMS = {
    "chromium": CHROMIUMS,
    "git": ("git",),
    "npm": ("npm",),
    "poppler-utils": ("pdftoppm",),
    "firefox-esr": ("firefox-esr", "firefox"),
}
# Debian packages of fonts for the scripts that the tests print, and that the package does not ship.
TEST_FONTS = {"fonts-noto-core": "noto/NotoSansThai-Regular.ttf", "fonts-wqy-microhei": "wqy"}


def run(*command, advice=""):
    if subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(f"This failed: {' '.join(map(str, command))}\n{advice}".strip())


def once(stamp, sources, install):
    """Call `install`, unless `stamp` shows that it succeeded here for the same `sources`."""
    contents = [bytes(ROOT), *((ROOT / name).read_bytes() for name in sources)]
    digest = hashlib.sha256(b"".join(contents)).hexdigest()
    if not (stamp.exists() and stamp.read_text() == digest):
        install()
        stamp.write_text(digest)


def python_packages(extras, group=None):
    """Install the checkout into .venv, at the versions in constraints.txt."""

    def install():
        print("Installing into .venv. Next time this is skipped.", flush=True)
        if not (PYTHON.exists() and shutil.which("uv", path=PYTHON.parent)):
            advice = "It needs Python 3.10 or later; on Debian and Ubuntu, also python3-venv."
            run(sys.executable, "-m", "venv", VENV, advice=advice)
            run(PYTHON, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "uv")
        wanted = ["-e", f".[{extras}]", *(["--group", group] if group else [])]
        options = ["--quiet", "--compile-bytecode", "-c", "constraints.txt", "--python", PYTHON]
        run(PYTHON, "-m", "uv", "pip", "install", *options, *wanted)

    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit(f"ws_widget needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    once(VENV / f".installed-{group or extras}", ["pyproject.toml", "constraints.txt"], install)


def node_packages():
    once(
        ROOT / "node_modules" / ".installed",
        ["package.json", "package-lock.json"],
        lambda: run(shutil.which("npm"), "ci", "--no-audit", "--no-fund"),
    )


def system_packages():
    """Install the missing ones where there is apt-get; elsewhere, name them."""
    missing = [name for name, found in TEST_PROGRAMS.items() if not any(map(shutil.which, found))]
    if shutil.which("apt-get"):
        fonts = Path("/usr/share/fonts/truetype")
        missing += [name for name, file in TEST_FONTS.items() if not (fonts / file).exists()]
    if not missing:
        return
    advice = f"Install {', '.join(missing)}, then run this again."
    if not shutil.which("apt-get") or (os.geteuid() and not shutil.which("sudo")):
        sys.exit(advice)
    print(f"Installing {', '.join(missing)} with apt-get.", flush=True)
    apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    run(*apt, "update", "-qq", advice=advice)
    run(*apt, "install", "-qq", "--no-install-recommends", *missing, advice=advice)


def for_tests():
    system_packages()
    python_packages("lab,dask", "dev")
    node_packages()


def become(module, *arguments):
    """Hand over to a module in .venv, so that Ctrl-C and the exit status are its own."""
    os.chdir(ROOT)
    os.environ["PATH"] = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    for_tests()
