"""ws-widget site"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import zipfile
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from subprocess import PIPE, STDOUT

import click

import ws_widget
from ws_widget.cli import console
from ws_widget.cli.command import PATH, Command, Flags
from ws_widget.cli.notebooks import SOLUTIONS, shipped_files
from ws_widget.core.errors import PuzzleError
from ws_widget.files.disk import to_path

_HELP = """Build a website on which the notebooks run.

It is a static JupyterLite site, with the tour and the lessons: a class needs only its link.

\b
ws-widget site public
ws-widget site public --solutions
ws-widget site public --pyodide pyodide.tar.bz2 --piplite-wheels wheels/

Whatever follows FOLDER goes to `jupyter lite build`."""

# A static page cannot install a front end, so these are built into it.
_EXTENSIONS = (
    "anywidget",
    "@jupyter-widgets/jupyterlab-manager",
    "@jupyterlite/pyodide-kernel-extension",
)
_MARK = "jupyter-lite.json"


def command() -> Command:
    parameters = [
        click.Argument(["folder"], type=PATH),
        click.Argument(["passed_on"], nargs=-1, metavar=""),
        SOLUTIONS,
    ]
    return Command(run, _HELP, parameters, {}, ignore_unknown_options=True)


def run(flags: Flags) -> int:
    if find_spec("jupyterlite_pyodide_kernel") is None:
        raise PuzzleError(
            "JupyterLite, the 'site' extra, is not installed. On Python 3.11 or later: "
            "pip install jupyterlite-pyodide-kernel jupyter-server"
        )
    folder = to_path(flags["folder"]).absolute()
    if folder.exists() and not (folder / _MARK).exists() and any(folder.iterdir()):
        raise PuzzleError(f"{folder} holds other files. Name an empty folder, or a new one.")
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        _write_notebooks(source / "files", "solutions" in flags)
        _write_wheel(source / "pypi")
        _write_settings(source)
        build = [sys.executable, "-m", "jupyterlite_core", "build", f"--lite-dir={source}"]
        build += [f"--config={source / 'settings.json'}", f"--output-dir={folder}"]
        # Paths that are passed on would be taken from the scratch folder.
        build += [
            str(Path(a).absolute()) if Path(a).exists() else a for a in flags.get("passed_on", ())
        ]
        result = subprocess.run(build, cwd=source, stdout=PIPE, stderr=STDOUT, text=True)
    if result.returncode:
        raise PuzzleError(f"JupyterLite could not build the site:\n{result.stdout[-2000:]}")
    console.say(
        f"Built {folder}. Put it on any web server, and hand out the link to "
        "lab/index.html?path=tour.ipynb"
    )
    return console.DONE


def _write_notebooks(folder: Path, with_solutions: bool) -> None:
    """Each starts by installing the package, with anywidget at the version that is built in."""
    wanted = f"ws_widget=={ws_widget.__version__} anywidget=={metadata.version('anywidget')}"
    cell: dict[str, object] = {
        "cell_type": "code",
        "id": "install",
        "metadata": {},
        "execution_count": None,
        "outputs": [],
    }
    for name, data in shipped_files(with_solutions).items():
        if name.suffix == ".ipynb":
            notebook = json.loads(data)
            plots = " matplotlib" if name.parent.name == "lessons" else ""
            notebook["cells"].insert(0, cell | {"source": f"%pip install -q {wanted}{plots}"})
            notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python"}
            data = json.dumps(notebook).encode()
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _write_wheel(folder: Path) -> None:
    """The package as it is installed, so that the site runs the teacher's own version."""
    package, stem = Path(ws_widget.__file__).parent, f"ws_widget-{ws_widget.__version__}"
    folder.mkdir()
    with zipfile.ZipFile(folder / f"{stem}-py3-none-any.whl", "w", zipfile.ZIP_DEFLATED) as wheel:
        for file in sorted(package.rglob("*")):
            name = file.relative_to(package.parent)
            if file.is_file() and {"__pycache__", "notebooks"}.isdisjoint(name.parts):
                wheel.write(file, name)
        for record in ("METADATA", "WHEEL"):
            text = metadata.distribution("ws_widget").read_text(record)
            wheel.writestr(f"{stem}.dist-info/{record}", text or "")
        wheel.writestr(f"{stem}.dist-info/RECORD", "")


def _write_settings(source: Path) -> None:
    extensions = [
        str(Path(sys.prefix, "share", "jupyter", "labextensions", name)) for name in _EXTENSIONS
    ]
    build = {"ignore_sys_prefix": True, "federated_extensions": extensions, "no_sourcemaps": True}
    (source / "settings.json").write_text(json.dumps({"LiteBuildConfig": build}))
