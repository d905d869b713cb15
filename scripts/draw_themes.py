"""Redraw the pages of each theme in docs/images/: python scripts/draw_themes.py"""

import io
from pathlib import Path

from PIL import Image, ImageOps

import ws_widget as ws
from ws_widget import ladder, sudoku, wordpath
from ws_widget.core.puzzle import Document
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
RUNGS = {"cord": "Thick string", "card": "An ace, say", "ward": "Hospital room"}


def draw(name: str, puzzle: Document, **options: object) -> None:
    page = export(puzzle, "png", paper="a4", dpi=80, **options)
    framed = ImageOps.expand(Image.open(io.BytesIO(page)), 1, "#bbbbbb")
    framed.save(IMAGES / f"theme-{name}.png", optimize=True)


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
    weather = ws.generate(WEATHER, columns=10, rows=9, title="Remaining", show_clues=True, seed=1)
    garden = ws.generate(
        GARDEN.split(), columns=13, rows=12, title="In the Garden", light="Time to weed", **shared
    )
    birds = ["robin", "wren", "heron", "swift", "finch", "owl"]
    paths = wordpath.generate(birds, spangram="feathers", title="On the Wing", seed=1)
    rungs = ladder.generate(start="cold", end="warm", via=list(RUNGS), clues=RUNGS, seed=1)
    draw("classroom", zoo, name_line=True)
    draw("magazine", weather, theme="magazine")
    draw("large-print", garden, theme="large-print")
    draw("classroom-paths", paths, solution=True)
    draw("magazine-ladder", rungs, theme="magazine")
    draw("large-print-sudoku", sudoku.generate(seed=1), theme="large-print")


if __name__ == "__main__":
    main()
