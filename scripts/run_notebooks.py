"""Run notebooks again and save their outputs, in a form that keeps diffs small.

    python scripts/run_notebooks.py                          all under notebooks/
    python scripts/run_notebooks.py notebooks/tour.ipynb     these notebooks or folders

Each runs in a temporary copy of its folder, so it finds the files beside it and leaves none
behind. A notebook that raises, or shows a path of this machine, is reported and left as it was.
"""

import argparse
import hashlib
import shutil
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[1]
SECONDS_A_CELL = 300
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
# A view names a model that died with its kernel, and would hide the picture saved beside it.
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
# With no view left, the style sheet that paints a picture in its place has nothing to do.
PICTURE_STYLE = '<style class="ws-picture-'


class ShowsPath(Exception):
    """An output holds a path that means nothing on another machine."""


class Edited(Exception):
    """The file was saved while it ran, and writing to it would lose that edit."""


def notebooks_in(paths: list[Path]) -> list[Path]:
    found = []
    for path in paths:
        found += sorted(path.rglob("*.ipynb")) if path.is_dir() else [path]
    return [path for path in found if ".ipynb_checkpoints" not in path.parts]


def rerun(path: Path) -> None:
    before = path.read_bytes()
    notebook = nbformat.reads(before.decode(), as_version=4)
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary, "notebook")
        shutil.copytree(path.parent, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
        NotebookClient(
            notebook,
            kernel_name="python3",
            timeout=SECONDS_A_CELL,
            coalesce_streams=True,
            record_timing=False,
            store_widget_state=False,
            resources={"metadata": {"path": str(folder)}},
        ).execute()
    tidy(notebook)
    refuse_paths(notebook, [ROOT, Path(temporary), Path(sys.prefix, "lib")])
    nbformat.validate(notebook)
    if path.read_bytes() != before:
        raise Edited("It was saved while it ran. Run it again.")
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def tidy(notebook: NotebookNode) -> None:
    """Leave what was written and what it shows. A cell's id comes from its text alone."""
    notebook.metadata = nbformat.from_dict(METADATA)
    notebook.nbformat_minor = 5
    earlier: list[str] = []
    for cell in notebook.cells:
        text = f"{earlier.count(cell.source)} {cell.source}"
        cell.id = hashlib.sha256(text.encode()).hexdigest()[:8]
        earlier.append(cell.source)
        for name in cell.metadata.keys() - {"tags", "jupyter", "slideshow"}:
            del cell.metadata[name]
        for output in list(cell.get("outputs", [])):
            data = output.get("data", {})
            data.pop(WIDGET_VIEW, None)
            if data.get("text/html", "").startswith(PICTURE_STYLE):
                cell.outputs.remove(output)


def refuse_paths(notebook: NotebookNode, paths: list[Path]) -> None:
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            data = output.get("data", {})
            shown = output.get("text", "") + data.get("text/plain", "") + data.get("text/html", "")
            for path in (*paths, Path(tempfile.gettempdir(), "ipykernel")):
                if str(path) in shown:
                    raise ShowsPath(f"Cell [{cell.execution_count}] shows {path}:\n{shown[:400]}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Run notebooks again and save their outputs.")
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "notebooks"])
    paths = parser.parse_args().paths
    if missing := [str(path) for path in paths if not path.exists()]:
        parser.error(f"no such notebook or folder: {', '.join(missing)}")
    failed = False
    for path in notebooks_in(paths):
        began = time.monotonic()
        try:
            rerun(path)
        except (CellExecutionError, CellTimeoutError, DeadKernelError, ShowsPath, Edited) as error:
            print(f"{path.name} is left as it was. {error}", file=sys.stderr)
            failed = True
        else:
            size = path.stat().st_size / 1000
            print(f"{path.name}: {time.monotonic() - began:.0f} s, {size:.0f} kB")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
