"""Redraw the page of each theme in docs/images/: python scripts/draw_themes.py"""

import io
from pathlib import Path

from PIL import Image, ImageOps

import ws_widget as ws
from ws_widget.files.saving import export

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"

ZOO = "zebra giraffe lion otter panda tiger koala camel penguin monkey rhino lemur"
GARDEN = """rose tulip daisy compost trowel hedge orchard blossom seedling lavender meadow
foxglove clover bramble thistle poppy nectar willow"""
WEATHER = {
    "drizzle": "Hardly worth an umbrella",
    "thunder": "It is always late for the flash",
    "frost": "Jack, who paints windows",
    "breeze": "Something easily done",
    "rainbow": "An arch with no stones",
    "fog": "A cloud that stayed in bed",
    "monsoon": "A wet season's wind",
    "hail": "Call a taxi",
}


def main() -> None:
    shared = {"pad": True, "seed": 1}
    zoo = ws.generate(
        ZOO.split(),
        columns=10,
        rows=10,
        title="A Day at the Zoo",
        question="Why is there no card game at the zoo?",
        light="Too many cheetahs!",
        **shared,
    )
    weather = ws.generate(WEATHER, columns=10, rows=9, title="Outlook", show_clues=True, seed=1)
    garden = ws.generate(
        GARDEN.split(), columns=13, rows=12, title="In the Garden", light="Time to weed", **shared
    )
    for theme, puzzle in {"classroom": zoo, "magazine": weather, "large-print": garden}.items():
        page = export(puzzle, "png", theme=theme, paper="a4", dpi=80, name_line=puzzle is zoo)
        framed = ImageOps.expand(Image.open(io.BytesIO(page)), 1, "#bbbbbb")
        framed.save(IMAGES / f"theme-{theme}.png", optimize=True)


if __name__ == "__main__":
    main()
