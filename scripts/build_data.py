"""Build the shipped word lists from SCOWL (Debian `scowl`) and `cuss` (npm).

    python scripts/build_data.py           # write ws_widget/data/words/ and the licences
    python scripts/build_data.py --check   # fail if what is committed differs

The rules are in docs/solving.md. The exceptions to them, in word_labels.json, are
model-labelled.
"""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
DATA = ROOT / "ws_widget" / "data"
SCOWL = Path("/usr/share/dict/scowl")
SCOWL_LICENCE = Path("/usr/share/doc/scowl/copyright")
CUSS = ROOT / "node_modules" / "cuss"

COMMON_SIZE, FULL_SIZE = 35, 70
SURELY_PROFANE = 2
# Shorter entries of cuss are mostly obscure (GENI, RERE, LEBOS), and turn up in every dense grid.
SHORTEST_UNLABELLED = 6


def labelled(name: str) -> set[str]:
    labels = json.loads((ROOT / "scripts" / "word_labels.json").read_text("utf-8"))
    return set(" ".join(labels[name]).split())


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


def rude_words(ratings: dict[str, int], dictionary: set[str]) -> set[str]:
    """Entries rated surely profane that are no ordinary word, and the labelled clear cases."""
    clear = labelled("rude")
    if unknown := clear - ratings.keys():
        sys.exit(f"Labelled rude, but not in cuss: {' '.join(sorted(unknown))}")
    sure = {w for w, n in ratings.items() if n == SURELY_PROFANE and len(w) >= SHORTEST_UNLABELLED}
    return clear | sure - dictionary - labelled("innocent")


def build() -> dict[str, str]:
    """The text of each file, by its path under ws_widget/data."""
    full = scowl_words(FULL_SIZE, ("english", "american", "british"))
    rude = rude_words(cuss_ratings(), full)
    unsuitable = inflections(rude | labelled("unsuitable")) - labelled("innocent")
    common = scowl_words(COMMON_SIZE, ("english", "american")) - unsuitable - labelled("obscure")
    lists = {"common": common, "rare": full - common, "rude/en": rude}
    lists["unsuitable/en"] = unsuitable & full - rude
    return {
        **{f"words/{name}.txt": "\n".join(sorted(words)) + "\n" for name, words in lists.items()},
        "licences/SCOWL.txt": SCOWL_LICENCE.read_text("utf-8"),
        "licences/cuss.txt": (CUSS / "license").read_text("utf-8"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the shipped word lists.")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    if not (SCOWL.is_dir() and CUSS.is_dir()):
        sys.exit("The sources are missing. Run `apt-get install scowl` and `npm ci`.")
    for name, text in build().items():
        if not check:
            (DATA / name).write_bytes(text.encode())
        elif (DATA / name).read_bytes() != text.encode():
            sys.exit(f"{name} is out of date. Run `python scripts/build_data.py`.")


if __name__ == "__main__":
    main()
