"""Keep the gettext catalogues in ws_widget/data/locale in step with the code.

    python scripts/catalogues.py               # update them, and print what is untranslated
    python scripts/catalogues.py --add FILE    # the same, after taking translations from FILE

What is printed is JSON, {English: {language: translation}}, with the translations left empty and
a list for the forms of a plural. Filled in, it is a FILE. A .po editor does as well.
"""

from __future__ import annotations

import argparse
import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polib

ROOT = Path(__file__).resolve().parents[1]
LOCALE = ROOT / "ws_widget" / "data" / "locale"
TEMPLATE = LOCALE / "template.pot"
METADATA = {"Project-Id-Version": "ws_widget", "Content-Type": "text/plain; charset=UTF-8"}

# The calls that mark wording, and how many of their first arguments are texts.
MARKERS = {"say": 1, "translatable": 1, "say.plural": 2}
IN_ENGLISH = r"/(cli|editor|stepper|teaching)/|\.test\."
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_SCRIPT_CALL = re.compile(rf"\b(say\.plural|say|translatable)\(\s*{_STRING}(?:,\s*{_STRING})?")


def in_python(source: str) -> Iterator[list[str]]:
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = re.sub(r".*\b_?(say(\.plural)?)$", r"\1", ast.unparse(call.func))
            texts = [getattr(argument, "value", None) for argument in call.args]
            texts = texts[: MARKERS.get(name, 0)]
            if texts and all(isinstance(text, str) for text in texts):
                yield texts


def in_script(source: str) -> Iterator[list[str]]:
    code = re.sub(r"(?m)^\s*(//|/?\*).*", "", source)
    for name, *literals in _SCRIPT_CALL.findall(code):
        yield [ast.literal_eval(literal) for literal in literals[: MARKERS[name]]]


def extract() -> polib.POFile:
    """Every marked text, with the files that it is in."""
    entries: dict[str, polib.POEntry] = {}
    for pattern, reader in (("ws_widget/**/*.py", in_python), ("js/**/*.ts*", in_script)):
        for path in sorted(ROOT.glob(pattern)):
            source, name = path.read_text("utf-8"), path.relative_to(ROOT).as_posix()
            if re.search(IN_ENGLISH, name) or not re.search("say|translatable", source):
                continue
            for one, *many in reader(source):
                entry = entries.setdefault(one, polib.POEntry(msgid=one))
                if many:
                    entry.msgid_plural, entry.msgstr_plural = many[0], {0: "", 1: ""}
                entry.flags = ["python-brace-format"] if "{" in one else []
                entry.occurrences = list(dict.fromkeys([*entry.occurrences, (name, "")]))
    template = polib.POFile(wrapwidth=100)
    template.header = (
        "The wording of ws_widget's sheets and games. Copy it to CODE.po to translate."
    )
    template.metadata = METADATA | {"Plural-Forms": "nplurals=2; plural=(n != 1);"}
    template.extend(sorted(entries.values(), key=lambda entry: (entry.occurrences, entry.msgid)))
    return template


def plural_forms(catalogue: polib.POFile) -> int:
    return int(re.findall(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[0])


def update(path: Path, template: polib.POFile, added: dict[str, Any]) -> dict[str, Any]:
    """Rewrite one catalogue with the template's texts. Returns those that it lacks."""
    catalogue = polib.pofile(str(path), wrapwidth=100)
    known = {
        entry.msgid: list(entry.msgstr_plural.values()) or entry.msgstr
        for entry in catalogue.translated_entries()
    }
    catalogue.clear()
    missing = {}
    for wanted in template:
        entry = polib.POEntry(msgid=wanted.msgid, msgid_plural=wanted.msgid_plural)
        entry.occurrences, entry.flags = wanted.occurrences, wanted.flags
        empty = [""] * plural_forms(catalogue) if wanted.msgid_plural else ""
        text = added.get(wanted.msgid, {}).get(path.stem) or known.get(wanted.msgid)
        if type(text) is not type(empty):
            text = empty
        if wanted.msgid_plural:
            entry.msgstr_plural = dict(enumerate(text))
        else:
            entry.msgstr = text
        if not entry.translated():
            missing[wanted.msgid] = empty
        catalogue.append(entry)
    catalogue.save(newline="\n")
    return missing


def main() -> None:
    parser = argparse.ArgumentParser(description="Update the gettext catalogues.")
    parser.add_argument("--add", type=Path, metavar="FILE", help="translations, as JSON")
    source = parser.parse_args().add
    added = json.loads(source.read_text("utf-8")) if source else {}
    template = extract()
    template.save(str(TEMPLATE), newline="\n")
    missing: dict[str, Any] = {}
    for path in sorted(LOCALE.glob("*.po")):
        for text, empty in update(path, template, added).items():
            missing.setdefault(text, {})[path.stem] = empty
    rows = (f"{json.dumps(text)}: {json.dumps(empty)}" for text, empty in missing.items())
    print("{" + ",\n ".join(rows) + "}")


if __name__ == "__main__":
    main()
