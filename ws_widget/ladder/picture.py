"""The scene and the page text of a ladder."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from ws_widget.core.errors import plural
from ws_widget.core.grid import BLANK, MAX_SIDE
from ws_widget.core.scene import Mark, Scene, Sheet

if TYPE_CHECKING:
    from ws_widget.ladder.puzzle import Puzzle

MOST_LETTERS = MAX_SIDE


def capitals(word: str) -> tuple[str, ...]:
    """One tile a letter: ß stays as it is, where str.upper would make two."""
    return tuple(letter if len(letter.upper()) > 1 else letter.upper() for letter in word)


def shown(word: str) -> str:
    return "".join(capitals(word))


def instructions(puzzle: Puzzle, steps: int | None) -> str:
    length = (
        f"in exactly {plural(steps, 'step')}"
        if steps
        else f"in as few steps as you can; it can be done in {puzzle.steps}"
    )
    return (
        f"Turn {shown(puzzle.start)} into {shown(puzzle.end)} {length}. Each step changes one "
        "letter and makes a word, and no word comes twice."
    )


def sheet(puzzle: Puzzle, rungs: Sequence[str], steps: int | None, solved: bool) -> Sheet:
    """The ladder with `rungs` filled in from the top, and the letter that each step changes."""
    climbed = [puzzle.start, *rungs, *([puzzle.end] if solved else [])]
    gaps = 0 if solved else max((steps or puzzle.steps) - 1 - len(rungs), 1)
    words = [puzzle.start, *rungs, *[BLANK * puzzle.letters] * gaps, puzzle.end]
    columns = range(puzzle.letters)
    ends = tuple((row, column) for row in (0, len(words) - 1) for column in columns)
    changed = tuple(
        (row, column)
        for row, (above, below) in enumerate(pairwise(climbed), 1)
        for column in columns
        if above[column] != below[column]
    )
    marks = [Mark("fill", "muted", ends), Mark("ink", "given", ends)]
    if changed:
        marks.append(Mark("ring", "found", changed))
    return Sheet(
        Scene(tuple(map(capitals, words)), tuple(marks), ruled=True),
        title=puzzle.title or "Word ladder",
        author=puzzle.author,
        instructions=instructions(puzzle, steps),
    )
