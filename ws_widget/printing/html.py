"""One-file web pages that run a widget's own bundle with no kernel and no network."""

from __future__ import annotations

import base64
import hashlib
import html
import inspect
import json
import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.puzzle import Playable
from ws_widget.core.records import Record, convert
from ws_widget.core.scene import palette
from ws_widget.core.wording import wording
from ws_widget.printing.options import LABELS as PRINT_LABELS

STATIC = Path(__file__).resolve().parents[1] / "static"
_LOWERCASE_FONT = Path(__file__).resolve().parents[1] / "data" / "fonts" / "early-reader.woff"

# What `labels=` can change, and its text in js/game/.
_LABELS = {
    "message": "Hidden message",
    "hint": "Hint",
    "undo": "Undo",
    "redo": "Redo",
    "give_up": "Give up",
    "play_again": "Play again",
    "print": "Print",
}

_REQUIRED = re.compile(r"""\brequire\(["']([\w-]+)""")

# Runs a CommonJS script on first use. "ui/button" is what the script "ui" exports as "./button".
_LOADER = """const modules = {};
function loadScript(id) {
  const [name] = id.split("/");
  if (!modules[name]) {
    if (!scripts[name]) throw new Error(`This widget has no script "${name}".`);
    modules[name] = { exports: {} };
    scripts[name](modules[name], modules[name].exports, loadScript);
  }
  const { exports } = modules[name];
  return id === name ? exports : exports[`.${id.slice(name.length)}`];
}
"""

_PAGE = """<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>
body {{ margin: 0; padding: clamp(0px, 4vw - 16px, 24px); background: {paper[light]}; }}
@media screen and (prefers-color-scheme: dark) {{ body {{ background: {paper[dark]}; }} }}
</style>
</head>
<body>
<main><noscript>This page needs JavaScript. Open it in a web browser.</noscript></main>
<script type="application/json" id="data">{data}</script>
<script type="module">
{script}
const data = JSON.parse(document.getElementById("data").text);
loadScript("{name}").mountPage(document.querySelector("main"), data);
</script>
</body>
</html>
"""


def kind_script(kind: str, folder: Path, part: str = "game") -> dict[str, Path]:
    """A kind's "game" or "editor" script by its name, or nothing where it has none.

    js/build.mjs builds ours. Any other kind keeps game.js and editor.js in its own `folder`.
    """
    name = kind if part == "game" else f"{kind}-{part}"
    paths = (folder / f"{part}.js", STATIC / f"{name}.js")
    return next(({name: path} for path in paths if path.exists()), {})


def bundle_source(name: str, kind_scripts: Mapping[str, Path] = {}) -> str:
    """The script `name`, the kinds' scripts and all that they require, each once."""
    sources: dict[str, str] = {}
    wanted = [name, *kind_scripts]
    for each in wanted:
        if each not in sources:
            sources[each] = kind_scripts.get(each, STATIC / f"{each}.js").read_text("utf-8")
            wanted += _REQUIRED.findall(sources[each])
    table = "".join(
        f"{json.dumps(each)}(module, exports, require) {{\n{source}\n}},\n"
        for each, source in sources.items()
    )
    return f"const scripts = {{\n{table}}};\n{_LOADER}"


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def packed(data: object) -> str:
    """What `unpacked` in js/ui/files.ts reads."""
    return base64.b64encode(zlib.compress(compact_json(data).encode())).decode()


def page(
    bundle: str,
    title: str,
    data: Record,
    kind_scripts: Mapping[str, Path] = {},
    language: str = "en",
) -> str:
    """A page that calls the bundle's `mountPage(host, data)`."""
    return _PAGE.format(
        title=html.escape(title),
        language=html.escape(language),
        paper=palette()["paper"],
        # With no "<" left in it, no text of the user's can close the script element.
        data=compact_json(data).replace("<", "\\u003c"),
        script=bundle_source(bundle, kind_scripts),
        name=bundle,
    )


def game_data(puzzle: Playable, progress: Record | None = None, lowercase: bool = False) -> Record:
    """What js/game/ needs to run a puzzle, in a notebook or a page."""
    sheet = puzzle.sheet()
    data: Record = {
        "title": sheet.title,
        "author": sheet.author,
        "instructions": sheet.instructions,
        "warning": puzzle.warning(),
        "key": puzzle.answer_key(),
        "progress": progress or {"moves": [], "seconds": 0},
    }
    # A page files its progress under this, so two puzzles never share a slot.
    data["id"] = hashlib.sha256(compact_json(data).encode()).hexdigest()[:16]
    if convert(lowercase, bool, "lowercase"):
        data["lowercase"] = base64.b64encode(_LOWERCASE_FONT.read_bytes()).decode()
    return data | {
        "kind": puzzle.kind,
        "question": sheet.question,
        "language": sheet.language,
        "wording": wording(sheet.language).to_data(),
    }


def game_html(
    puzzle: Playable,
    progress: Record | None = None,
    *,
    instructions: str | None = None,
    labels: Mapping[str, str] | None = None,
    lowercase: bool = False,
) -> str:
    data = game_data(puzzle, progress, lowercase)
    if instructions is not None:
        data["instructions"] = convert(instructions, str, "instructions")
    scripts = kind_script(puzzle.kind, Path(inspect.getfile(type(puzzle))).parent)
    if not scripts:
        raise PuzzleError(f"The game {quoted(puzzle.kind)} has no game.js, so no page can play it.")
    source, catalogue = bundle_source("game", scripts), data["wording"]
    # The other games' wording would only add to the size.
    used = {text: forms for text, forms in catalogue["messages"].items() if text in source}
    catalogue["messages"] = used | _relabelled(labels or {})
    return page("game", data["title"], {"game": packed(data)}, scripts, catalogue["language"])


def _relabelled(labels: Mapping[str, str]) -> dict[str, list[str]]:
    """`labels=` as entries of a catalogue."""
    given = convert(labels, dict[str, str], "labels")
    # Those of a printed page pass, so that the same labels serve every format.
    if unknown := sorted(set(given) - {*_LABELS, *PRINT_LABELS}):
        raise PuzzleError(
            f"A web page has no label {listed(map(quoted, unknown))}. It has {listed(_LABELS, 12)}."
        )
    entries = {text: [given[name]] for name, text in _LABELS.items() if name in given}
    return entries | ({"The hidden message:": [given["message"]]} if "message" in given else {})
