"""Build the shipped word lists from SCOWL (Debian `scowl`) and three npm lists of rude words.

    python scripts/build_data.py           # write ws_widget/data/words/ and the licences
    python scripts/build_data.py --check   # fail if what is committed differs

The rules are in docs/languages.md. The exceptions to them, in word_labels.json, are
model-labelled:

    rude        kept out of grids, though no rule takes them
    unsuitable  never chosen by a game, nor are their inflections
    roots       patterns that make any word unsuitable
    innocent    everyday words that a list or a rule would take by mistake
    obscure     short words that SCOWL counts as common
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from ws_widget.core.languages import language, script_of

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "ws_widget" / "data"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_LICENCE = Path("/usr/share/doc/scowl/copyright")
CUSS = ROOT / "node_modules" / "cuss"
NAUGHTY = ROOT / "node_modules" / "naughty-words"
PROFANE = ROOT / "node_modules" / "profane-words"
LABELS = json.loads((ROOT / "scripts" / "word_labels.json").read_text("utf-8"))

COMMON_SIZE, FULL_SIZE, LARGEST_SIZE = 35, 70, 95
SURELY_PROFANE = 2
# Shorter entries of cuss are mostly obscure (GENI, RERE, LEBOS), and turn up in every dense grid.
SHORTEST_UNLABELLED = 6
# Two letters meet by chance all over a grid.
SHORTEST_IN_A_GRID = 3
SAME_LIST = {"nb": "no", "nn": "no"}
NAUGHTY_CREDIT = """\
The lists in data/words/rude and data/words/unsuitable are adapted from the List of Dirty, Naughty,
Obscene, and Otherwise Bad Words, (c) Shutterstock, Inc. Entries were left out and others added.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words

"""


def labelled(name: str, code: str = "en") -> set[str]:
    return set(" ".join(LABELS[code][name]).split())


def json_words(path: Path) -> set[str]:
    """The single words of a list, which also holds phrases and disguises such as "sh1t"."""
    entries = (entry.strip().lower() for entry in json.loads(path.read_text("utf-8")))
    return {entry for entry in entries if not re.search(r"[ -@_|]", entry)}


def scowl_words(size: int, spellings: Iterable[str]) -> set[str]:
    """Plain words up to a SCOWL size. Names and abbreviations are in other files."""
    paths = (path for name in spellings for path in SCOWL.glob(f"{name}-words.*"))
    lines = (
        line
        for path in paths
        if int(path.suffix[1:]) <= size
        for line in path.read_text("utf-8").splitlines()
    )
    # Asking for a vowel drops the plurals of letters (cs, ms).
    return {w for w in lines if re.fullmatch("[a-z]{2,}", w) and re.search("[aeiouy]", w)}


def cuss_ratings() -> dict[str, int]:
    source = (CUSS / "index.js").read_text("utf-8")
    return {word: int(n) for word, n in re.findall(r"^  ([a-z]+): (\d)", source, re.MULTILINE)}


def inflections(stems: Iterable[str]) -> set[str]:
    """Regular English forms of each stem. Most are no words, which does no harm."""
    forms = set()
    for stem in stems:
        forms |= {stem, *(stem + ending for ending in ("s", "es", "ly", "ness"))}
        for root in (stem.removesuffix("e"), stem + stem[-1], re.sub("y$", "i", stem)):
            endings = ("es", "ed", "ing", "er", "ers", "est", "y", "ier", "iest", "iness")
            forms |= {root + ending for ending in endings}
    return forms


def english() -> dict[str, set[str]]:
    spellings = ("english", "american", "british")
    full, largest = scowl_words(FULL_SIZE, spellings), scowl_words(LARGEST_SIZE, spellings)
    innocent, ratings = labelled("innocent"), cuss_ratings()
    sure = {word for word, rating in ratings.items() if rating == SURELY_PROFANE}
    naughty = json_words(NAUGHTY / "en.json")
    listed = naughty | json_words(PROFANE / "words.json")
    long = {word for word in sure if len(word) >= SHORTEST_UNLABELLED}
    plain = {word for word in naughty if word.isascii() and len(word) >= SHORTEST_IN_A_GRID}
    rude = labelled("rude") | (long | plain) - full - innocent

    stems = rude | labelled("unsuitable")
    roots = re.compile("|".join(sorted(labelled("roots"))))
    # A user's dictionary may hold more than the shipped one, hence SCOWL's largest size.
    unsuitable = inflections(stems) & largest | set(filter(roots.search, largest))
    unsuitable |= stems | {f"{word}s" for word in rude if not word.endswith("s")}
    unsuitable |= {word for word in (sure | listed) - full if word.isascii() and len(word) > 3}
    unsuitable -= innocent
    common = scowl_words(COMMON_SIZE, spellings[:2]) - unsuitable - labelled("obscure")
    return {
        "common": common,
        "rare": full - common,
        "rude/en": rude,
        "unsuitable/en": unsuitable - rude,
    }


def other_rude_words(code: str) -> set[str]:
    """The entries in the language's own script: the Russian list has transliterations too."""
    script = language(code).script
    listed = {
        word
        for word in json_words(NAUGHTY / f"{code}.json")
        if len(word) >= SHORTEST_IN_A_GRID and all(script_of(x) == script for x in word)
    }
    return listed - labelled("innocent", code) | labelled("rude", code)


def build() -> dict[str, str]:
    """The text of each file, by its path under ws_widget/data."""
    lists = english()
    for code in LABELS.keys() - {"en"} | SAME_LIST.keys():
        lists[f"rude/{code}"] = other_rude_words(SAME_LIST.get(code, code))
    return {
        **{f"words/{name}.txt": "\n".join(sorted(words)) + "\n" for name, words in lists.items()},
        "licences/SCOWL.txt": SCOWL_LICENCE.read_text("utf-8"),
        "licences/cuss.txt": (CUSS / "license").read_text("utf-8"),
        "licences/naughty-words.txt": NAUGHTY_CREDIT + (NAUGHTY / "LICENSE").read_text("utf-8"),
        "licences/profane-words.txt": (PROFANE / "LICENSE.md").read_text("utf-8"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the shipped word lists.")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    if not (all(source.is_dir() for source in (SCOWL, CUSS, NAUGHTY, PROFANE))):
        sys.exit("The sources are missing. Run `apt-get install scowl` and `npm ci`.")
    for name, text in build().items():
        if not check:
            (DATA / name).write_bytes(text.encode())
        elif (DATA / name).read_bytes() != text.encode():
            sys.exit(f"{name} is out of date. Run `python scripts/build_data.py`.")


if __name__ == "__main__":
    main()
