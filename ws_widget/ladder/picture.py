"""The scene and the page text of a ladder."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from ws_widget.core.grid import BLANK
from ws_widget.core.scene import Clue, Mark, Scene, Sheet
from ws_widget.core.wording import translatable, wording
from ws_widget.core.words import Spelling
from ws_widget.ladder.graph import USUAL_LETTERS, Ladder
from ws_widget.ladder.words import shown

_SHORT_LADDER = 7  # rows
_EXAMPLE = ("cold", "cord", "card", "ward", "warm")


def scene(rows: Ladder, spelling: Spelling) -> Scene:
    """A row is a word or "". Each step that is made has a ring on the letter that it changes."""
    letters = max(map(len, rows)) or USUAL_LETTERS
    way = -1 if spelling.right_to_left else 1
    grid = [tuple(map(spelling.capital, word or BLANK * letters))[::way] for word in rows]
    ends = tuple((row, column) for row in (0, len(rows) - 1) for column in range(letters))
    changed = tuple(
        (row, column)
        for row, (above, below) in enumerate(pairwise(rows), 1)
        if above and below
        for column in range(letters)
        if above[::way][column] != below[::way][column]
    )
    marks = [Mark("fill", "muted", ends), Mark("ink", "given", ends)]
    if changed:
        marks.append(Mark("ring", "found", changed))
    return Scene(tuple(grid), tuple(marks), ruled=True)


def level(start: str, end: str, steps: int) -> str:
    """Length makes a ladder hard, and so do steps that bring no letter of the end."""
    detours = steps - sum(a != b for a, b in zip(start, end, strict=True))
    if steps >= 8 or detours >= 3:
        return translatable("hard")
    return translatable("easy") if steps <= 4 and not detours else translatable("medium")


def sheet(
    rows: Ladder,
    clues: Mapping[int, str],
    spelling: Spelling,
    title: str,
    author: str,
    par: int | None = None,
) -> Sheet:
    """`clues` are by row. `par` is the setter's number of steps, where any number wins."""
    say, steps = wording(spelling.language), len(rows) - 1
    page = Sheet(
        scene(rows, spelling),
        title=title or say("Word ladder"),
        author=author,
        clues=tuple(Clue(text, row=row) for row, text in sorted(clues.items())),
        language=spelling.language or spelling.rules.code,
        game=say("Word ladder"),
        rules=say("Each step changes one letter and makes a word, and no word comes twice."),
        example=scene(_EXAMPLE, Spelling()) if spelling.rules.code == "en" else None,
        per_page=4 if clues or len(rows) > _SHORT_LADDER else 6,
    )
    if not (rows[0] and rows[-1]):
        return page
    ends = {"start": shown(rows[0], spelling), "end": shown(rows[-1], spelling)}
    if par:
        task = say(
            "Turn {start} into {end} in as few steps as you can; it can be done in {count}.",
            **ends,
            count=par,
        )
    else:
        task = say.plural(
            "Turn {start} into {end} in exactly {count} step.",
            "Turn {start} into {end} in exactly {count} steps.",
            steps,
            **ends,
        )
    if any(0 < row < steps for row in clues):
        task += " " + say("A rung with a clue takes the word that fits it.")
    graded = say(level(rows[0], rows[-1], par or steps))
    return replace(page, instructions=f"{task} {page.rules}", task=task, level=graded)
