"""The public names, each with its signature. Run this module to record new ones."""

import importlib
import inspect
import json
import re
from functools import cached_property
from pathlib import Path

import click
import traitlets

import ws_widget as ws
from ws_widget.book.tasks import Failure
from ws_widget.cli import program
from ws_widget.core.puzzle import Document, Playable
from ws_widget.ladder.teaching.board import LadderBoard
from ws_widget.sudoku.teaching.board import SudokuBoard
from ws_widget.teaching.comparing import Comparison
from ws_widget.teaching.results import Row
from ws_widget.tracing import Step, Trace
from ws_widget.wordpath.teaching.board import PathBoard
from ws_widget.wordsearch.placement import Candidate
from ws_widget.wordsearch.report import Report
from ws_widget.wordsearch.solver import Solution
from ws_widget.wordsearch.teaching.finding import FindingBoard
from ws_widget.wordsearch.teaching.placing import PlacingBoard

SNAPSHOT = Path(__file__).parent / "fixtures" / "public-names.json"
PAGES = (Path(__file__).parents[2] / "docs").glob("*.md")
MANUAL = " ".join(
    code
    for page in PAGES
    if page.name != "architecture.md"
    for code in re.findall(r"```.*?```|`[^`]*`", page.read_text(encoding="utf-8"), re.DOTALL)
)
MODULES = ["", ".sudoku", ".ladder", ".wordpath", ".dictionary", ".teaching.algorithms"]
# Classes that users meet as results, or as the argument of their own algorithm.
MET = [Candidate, Comparison, Failure, Report, Row, Solution, Step, Trace]
MET += [FindingBoard, LadderBoard, PathBoard, PlacingBoard, SudokuBoard]
# Classes that users call. Functions make the other values, whose constructors are not promised.
BUILT = [ws.Book, ws.Editor, ws.Game, ws.Placement, ws.Stepper]
BUILT += [ws.ladder.WordGraph, ws.sudoku.Puzzle, ws.wordpath.Dictionary]


def parameters(function):
    """Each as [name, kind, default]; the default is None where the argument is required."""
    return [
        [p.name, p.kind.name, None if p.default is p.empty else repr(p.default)]
        for p in inspect.signature(function).parameters.values()
        if p.name != "self"
    ]


def members(prefix, cls):
    for owner in reversed(cls.__mro__):
        if not owner.__module__.startswith("ws_widget"):
            continue
        for name in (*getattr(owner, "__annotations__", {}), *vars(owner)):
            value = vars(owner).get(name)
            if name.startswith("_"):
                continue
            is_value = isinstance(value, property | cached_property | traitlets.TraitType)
            is_method = not is_value and inspect.isroutine(value) and callable(getattr(cls, name))
            yield f"{prefix}.{name}", parameters(getattr(cls, name)) if is_method else None


def flags():
    root = click.Context(program, **program.context_settings)
    for name in program.list_commands(root):
        command = program.get_command(root, name)
        for parameter in command.get_params(click.Context(command, root)):
            for flag in (*parameter.opts, *parameter.secondary_opts):
                if flag.startswith("-"):
                    yield f"ws-widget {name} {flag}", None


def documented(name):
    """Whether the manual shows it. Other members are the package's own, and may change."""
    last = re.escape(re.split("[. ]", name)[-1])
    if " " in name:
        return re.search(rf"(?<![\w-]){last}\b", MANUAL) is not None
    # The plug-in interface shares words with the manual, such as `kind` and `sheet`.
    is_interface = last in {*vars(Document), *vars(Playable), *Document.__annotations__}
    return not is_interface and re.search(rf"[.`]{last}(?![\w=])", MANUAL) is not None


def surface():
    found = dict(flags())
    for suffix in MODULES:
        module = importlib.import_module(ws.__name__ + suffix)
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            called = value in BUILT if inspect.isclass(value) else callable(value)
            found[path] = parameters(value) if called else None
            if inspect.isclass(value):
                found.update(members(path, value))
    for cls in MET:
        found.update(members(f"<{cls.__name__}>", cls))
    return found


def breaks(old, new):
    """How a call that worked with the `old` parameters could fail with the `new`."""
    if old is None or new is None:
        return [] if old == new else ["is no longer the same kind of thing"]
    positional = [[p for p in side if p[1].startswith("POSITIONAL")] for side in (old, new)]
    faults = [f"lost or changed {p[0]}" for p in old if p not in new and not loosened(p, new)]
    if [p[0] for p in positional[0]] != [p[0] for p in positional[1]][: len(positional[0])]:
        faults.append("reordered its arguments")
    names = {p[0] for p in old}
    added = [p for p in new if p[0] not in names and not p[1].startswith("VAR")]
    return faults + [f"now requires {p[0]}" for p in added if p[2] is None]


def loosened(parameter, new):
    return parameter[2] is None and any(p[:2] == parameter[:2] for p in new)


def record():
    kept = json.loads(SNAPSHOT.read_text(encoding="utf-8")) if SNAPSHOT.exists() else {}
    now = {name: new for name, new in surface().items() if name in kept or documented(name)}
    grown = {name: new for name, new in now.items() if not breaks(kept.get(name, new), new)}
    lines = [f" {json.dumps(k)}: {json.dumps(v)}" for k, v in sorted((kept | grown).items())]
    SNAPSHOT.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    record()
