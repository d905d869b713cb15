"""The scene and the page text of a bent-path puzzle."""

from __future__ import annotations

from collections.abc import Container, Iterator
from dataclasses import replace
from itertools import cycle

from ws_widget.core.scene import Mark, Scene, Sheet, palette
from ws_widget.core.wording import wording
from ws_widget.wordgrid import picture
from ws_widget.wordpath.design import BentPaths

_AMBER = 1
_SMALL_BOARD = 64  # cells
_EXAMPLE = Scene(
    tuple(map(tuple, ["LIZE", "NOBR", "GERA", "ITOK"])),
    (
        Mark("path", "found", ((0, 0), (0, 1), (1, 1), (1, 0)), 0),
        Mark("path", "found", ((0, 2), (0, 3), (1, 2), (1, 3), (2, 3)), 1),
        Mark("path", "found", ((3, 1), (3, 0), (2, 0), (2, 1), (2, 2)), 2),
        Mark("fill", "light", ((3, 2), (3, 3))),
        Mark("ink", "light", ((3, 2), (3, 3))),
    ),
)


def hue_cycle(design: BentPaths) -> Iterator[int]:
    """The colours for its words, without the one that a spangram's would be taken for."""
    numbers = range(len(palette()["hues"]))
    return cycle(hue for hue in numbers if not (design.spangram and hue == _AMBER))


def hues(design: BentPaths) -> dict[str, int]:
    """Each placed word's colour, going by where it starts so that near words differ."""
    in_order = sorted(design.paths, key=design.paths.__getitem__)
    return dict(zip(in_order, hue_cycle(design), strict=False))


def path_marks(design: BentPaths, words: Container[str]) -> list[Mark]:
    return [
        Mark("path", "spangram", design.paths[word])
        if word == design.spangram
        else Mark("path", "found", design.paths[word], hue)
        for word, hue in hues(design).items()
        if word in words
    ]


def sheet(design: BentPaths, solution: bool = False, found: Container[str] = ()) -> Sheet:
    say = wording(design.spelling.language)
    marks = path_marks(design, design.paths if solution else found)
    if not design.show_words:
        aim = say("Trace the words that fit the theme.")
    elif picture.has_clues(design):
        aim = say("Solve the clues and trace the answers.")
    else:
        aim = say("Trace the words.")
    if design.neighbours == 8:
        steps = say(
            "They bend from cell to touching cell, diagonals included, and use no cell twice."
        )
    else:
        steps = say(
            "They bend from cell to touching cell, never diagonally, and use no cell twice."
        )
    more = [say("One word touches two opposite sides.")] if design.spangram else []
    if design.tiling:
        alone = say("No two words share a cell.")
        more.insert(0, alone if design.light else say("Each cell is in exactly one word."))
    light = picture.light_instruction(design)
    unusual = [] if picture.lists_the_words(design) else [aim]
    if design.neighbours == 4:
        unusual = [aim, steps]
    return replace(
        picture.sheet(design, marks, found, solution, say("Bent-path word search")),
        instructions=" ".join([aim, steps, *more, light]).strip(),
        rules=say(
            "Trace each word in the grid. A word bends from cell to touching cell and uses no "
            "cell twice. Diagonal steps count, unless the puzzle says otherwise. Where a puzzle "
            "has blanks, the letters left over spell a hidden message, row by row."
        ),
        task=" ".join([*unusual, *more]),
        level="" if solution or design.missing() else say(picture.LEVELS[_level(design)]),
        example=_EXAMPLE if say.language == "en" else None,
    )


def _level(design: BentPaths) -> str:
    """A step up each for diagonal steps, a large board, and words that are not listed."""
    is_large = design.columns * design.rows - len(design.outside) > _SMALL_BOARD
    steps = (design.neighbours == 8) + is_large + (not picture.lists_the_words(design))
    return list(picture.LEVELS)[steps]
