"""Copy the fonts that pages are set in, and their licences, from Debian's packages.

    apt-get install fonts-dejavu-core fonts-inter fonts-noto-core fonts-sil-andika
    python scripts/build_fonts.py

The files are shipped unchanged; each PDF embeds only the glyphs that it uses. The one derived
file is the small web font in which a game shows lower case.
"""

import logging
import shutil
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

DATA = Path(__file__).resolve().parents[1] / "ws_widget" / "data"
INSTALLED = Path("/usr/share/fonts")
WEIGHTS = ("Regular", "Bold")
SCRIPTS = ("SansHebrew", "NaskhArabic", "SansDevanagari", "SerifThai")
# Each licence file's name, with its Debian package and its fonts.
SOURCES = {
    "andika": ("fonts-sil-andika", [f"truetype/andika/Andika-{w}.ttf" for w in WEIGHTS]),
    "dejavu": ("fonts-dejavu-core", ["truetype/dejavu/DejaVuSans.ttf"]),
    "inter": ("fonts-inter", [f"opentype/inter/Inter-{w}.otf" for w in WEIGHTS]),
    "noto": (
        "fonts-noto-core",
        [
            "truetype/noto/NotoSerif-Bold.ttf",
            *(f"truetype/noto/Noto{script}-{w}.ttf" for script in SCRIPTS for w in WEIGHTS),
        ],
    ),
}


def licence(package: str, font: Path) -> str:
    """Debian's notice for the fonts, then the one that the fonts themselves carry."""
    notice = Path("/usr/share/doc", package, "copyright")
    if not notice.exists():
        sys.exit(f"Install Debian's {package} first.")
    # Debian's packaging and the fonts' build tools are not shipped, so their stanzas go.
    stanzas = [
        stanza
        for stanza in notice.read_text(encoding="utf-8").split("\n\n")
        if (stanza.startswith("Files: *") or not stanza.startswith("Files:"))
        and not stanza.startswith("License: GPL")
    ]
    names = TTFont(font)["name"]
    text = "\n\n".join([*stanzas, names.getDebugName(0), names.getDebugName(13)])
    return "\n".join(line.rstrip() for line in text.strip().splitlines()) + "\n"


def write_early_reader(source: Path, target: Path) -> None:
    """Andika's Latin and Cyrillic lower case, renamed, as its licence asks of a changed font."""
    font = TTFont(source, recalcTimestamp=False)
    letters = (chr(code) for code in (*range(0x180), *range(0x430, 0x460)))
    subsetter = subset.Subsetter(subset.Options(hinting=False, layout_features=[], name_IDs=[0]))
    subsetter.populate(text="".join(c for c in letters if c.islower() or c.isdecimal()))
    subsetter.subset(font)
    for number, name in {1: "Early Reader", 2: "Regular", 6: "EarlyReader"}.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.flavor = "woff"
    font.save(target)


def main() -> None:
    # It remarks on each table that it drops.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    fonts = DATA / "fonts"
    fonts.mkdir(exist_ok=True)
    for name, (package, files) in SOURCES.items():
        notice = licence(package, INSTALLED / files[0])
        (DATA / "licences" / f"{name}.txt").write_text(notice, encoding="utf-8")
        for file in files:
            shutil.copyfile(INSTALLED / file, fonts / Path(file).name)
    write_early_reader(fonts / "Andika-Regular.ttf", fonts / "early-reader.woff")


if __name__ == "__main__":
    main()
