"""ws-widget convert"""

from __future__ import annotations

import click

from ws_widget import loading
from ws_widget.cli import console, inputs, outputs
from ws_widget.cli.command import PATH, Command, Flags, given
from ws_widget.core.errors import PuzzleError
from ws_widget.core.options import Option
from ws_widget.files.disk import read_file

_HELP = """Save a puzzle in other formats.

PUZZLE is a .txt, .json or .ipuz file. Each FILE's suffix names its format; - is standard input or
output.

\b
ws-widget convert zoo.txt zoo.html
ws-widget convert zoo.json sheet.pdf --paper letter --large-print
ws-widget convert zoo.json key.png --solution
ws-widget convert zoo.ipuz - --format txt"""

_READING = (
    Option("light", str, "the hidden message, where a text file leaves a doubt"),
    inputs.ENCODING,
)
# The formats that are read as well as written, and so may hold the only copy of someone's work.
_SOURCES = (".txt", ".json", ".ipuz")


def command() -> Command:
    parameters = [
        click.Argument(["puzzle"], type=PATH),
        click.Argument(["targets"], type=PATH, nargs=-1, metavar="FILE..."),
        *outputs.output_flags("the same as FILE"),
        click.Option(["--force"], is_flag=True, help="replace a puzzle or list that exists"),
    ]
    return Command(run, _HELP, parameters, {"Reading": _READING, "Pages": outputs.PAGE})


def run(flags: Flags) -> int:
    paths = [*flags.get("targets", ()), *flags.get("output", ())]
    if not (targets := outputs.plan_targets(paths, flags, outputs.PAGE)):
        raise PuzzleError("Name the file to write, as in: ws-widget convert zoo.txt zoo.pdf")
    source = inputs.read_source(flags["puzzle"])
    saved = loading.load_bytes(*source, **given(flags, _READING))
    contents = outputs.render(saved, targets)
    for path, suffix, _ in targets:
        is_at_risk = "force" not in flags and suffix in _SOURCES and inputs.is_file(path)
        if is_at_risk and read_file(path) not in (b"", contents[path]):
            raise PuzzleError(
                f"{path} exists, and would be replaced by the puzzle in {flags['puzzle']}. "
                "Convert one puzzle at a time, to a new name; or add --force."
            )
    outputs.write(contents)
    return console.DONE
