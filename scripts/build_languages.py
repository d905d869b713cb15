"""Build ws_widget/data/languages.json from Unicode's CLDR (npm `cldr-core`, `cldr-misc-full`).

    python scripts/build_languages.py

CLDR lists a language's letters in its own order, and writes those that sort as one letter
without a space between them: "aá b c č". `ws_widget/core/languages.py` describes the fields.
"""

from __future__ import annotations

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from ws_widget.core.languages import script_of

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "ws_widget" / "data"
CORE = ROOT / "node_modules" / "cldr-core"
LOCALES = ROOT / "node_modules" / "cldr-misc-full" / "main"

# Beside the languages that CLDR covers well.
ALSO = ("dv", "fy", "haw", "ku", "la", "lb", "mt", "se", "sr-Latn", "ug", "yi")
# Where a list fits several languages, these come first, and then the most widely spoken.
LIKELIEST = ("en", "de", "fr", "es", "it", "pt", "sv", "da", "cs", "pl", "hu", "tr", "ru", "ar")
# As in CLDR's de-ASCII transform, which the npm packages named above do not hold.
SPELT_OUT = {"de": {"ä": "ae", "ö": "oe", "ü": "ue"}}
# Thousands of characters, of which a puzzle uses only its own.
NO_ALPHABET = ("CJK", "HANGUL", "IDEOGRAPHIC")


def read(path: Path) -> Any:
    return json.loads(path.read_text("utf-8"))


def locale_data(code: str, name: str) -> Any:
    return read(LOCALES / code / f"{name}.json")["main"][code][name]


def groups(exemplars: str) -> list[list[str]]:
    """The letters of "[aá b {ch}]" as [["a", "á"], ["b"], ["ch"]]."""
    found = (re.findall(r"\{(.+?)\}|(.)", group) for group in exemplars[1:-1].split())
    letters = ([several or one for several, one in group] for group in found)
    kept = (
        [
            x
            for x in group
            if x[0].isalpha() and x[0] not in "ʻʼ" and script_of(x) not in NO_ALPHABET
        ]
        for group in letters
    )
    return [group for group in kept if group]


def record(code: str) -> dict[str, Any]:
    characters = locale_data(code, "characters")
    index = {x.lower() for group in groups(characters.get("index", "[]")) for x in group}
    # A ligature or a pair is a letter only if a dictionary gives it a heading: Danish Æ, Czech CH.
    order = [
        [x for x in group if x in index or (len(x) == 1 and x not in "ßæœİ")]
        for group in groups(characters["exemplarCharacters"])
    ]
    order = [group for group in order if group]
    single = [[x for x in group if len(x) == 1] for group in order]
    if any(x.islower() and script_of(x) != "GEORGIAN" for group in single for x in group):
        alphabet = [x for group in single for x in group if x == group[0] or x.isascii()]
    else:
        # Where letters have no case, only the index tells them from signs and rare forms.
        alphabet = [x for group in single for x in group if x in index or not index]
    lists = locale_data(code, "listPatterns")["listPattern-type-standard"]
    direction = locale_data(code, "layout")["orientation"]["characterOrder"]
    letters = [x for group in single for x in group]
    ligatures = [x for x in "ßæœ" if x in characters["exemplarCharacters"]]
    fields = {
        "script": Counter(map(script_of, letters)).most_common(1)[0][0] if letters else "",
        "letters": "".join(dict.fromkeys(letters + ligatures)),
        "order": " ".join(",".join(group) for group in order),
        "alphabet": "".join(alphabet),
        "spelt_out": SPELT_OUT.get(code),
        "right_to_left": direction == "right-to-left",
        "conjunctions": [lists[name][3:-3] for name in ("middle", "2")],
    }
    return {name: value for name, value in fields.items() if value}


def speakers() -> Counter[str]:
    counts: Counter[str] = Counter()
    territories = read(CORE / "supplemental" / "territoryInfo.json")["supplemental"]
    for territory in territories["territoryInfo"].values():
        for code, share in territory.get("languagePopulation", {}).items():
            counts[code] += int(float(share["_populationPercent"]) * int(territory["_population"]))
    return counts


def main() -> None:
    levels = read(CORE / "coverageLevels.json")["effectiveCoverageLevels"]
    covered = {c for c, level in levels.items() if level in ("modern", "moderate") and c.isalpha()}
    many = speakers()
    others = sorted(covered.union(ALSO) - {"und", *LIKELIEST}, key=lambda c: (-many[c], c))
    lines = (
        f'"{code}": {json.dumps(record(code), ensure_ascii=False)}'
        for code in (*LIKELIEST, *others)
    )
    (DATA / "languages.json").write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())
    (DATA / "licences" / "cldr.txt").write_bytes((CORE / "LICENSE").read_bytes())


if __name__ == "__main__":
    main()
