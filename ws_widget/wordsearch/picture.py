"""The scene and the page text of a word search."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from ws_widget.core.grid import DIRECTIONS
from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.core.wording import wording
from ws_widget.wordgrid import picture
from ws_widget.wordsearch import difficulty
from ws_widget.wordsearch.design import WordSearch

_LIGHT = ((1, 2), (1, 3), (2, 1), (2, 3))
_RUNS = (((0, 0), (0, 3)), ((0, 0), (3, 0)), ((0, 0), (2, 2)), ((3, 0), (3, 3)))
_EXAMPLE = Scene(
    tuple(map(tuple, ["BEAR", "UAGO", "LOTD", "LION"])),
    (
        *(Mark("capsule", "found", ends, hue) for hue, ends in enumerate(_RUNS)),
        Mark("fill", "light", _LIGHT),
        Mark("ink", "light", _LIGHT),
    ),
)


def capsules(draft: WordSearch, words: Container[str]) -> list[Mark]:
    """A capsule for each of `words` that is placed. A word keeps its colour."""
    placed = draft.placement_of
    return [
        Mark("capsule", "found", (placed[word].start, placed[word].end), hue)
        for hue, word in enumerate(draft.entry_of)
        if word in placed and word in words
    ]


def sheet(draft: WordSearch, solution: bool = False, found: Container[str] = ()) -> Sheet:
    say = wording(draft.spelling.language)
    marks = capsules(draft, draft.entry_of if solution else found)
    aim, ways, bonus = _aim(draft), _ways(draft), ""
    if draft.bonus:
        bonus = say.plural(
            "{count} bonus word is not on the list.",
            "{count} bonus words are not on the list.",
            len(draft.bonus),
        )
    any_way = say("They run in straight lines in any direction, backwards too.")
    light = picture.light_instruction(draft)
    return replace(
        picture.sheet(draft, marks, found, solution, say("Word search")),
        instructions=_sentences(aim, ways or any_way, bonus, light),
        rules=say(
            "Find each word in the grid. Words run in straight lines in any direction, backwards "
            "too, unless the puzzle says otherwise. Where a puzzle has blanks, the letters left "
            "over spell a hidden message, row by row."
        ),
        task=_sentences(aim if ways or not picture.lists_the_words(draft) else "", ways, bonus),
        example=_EXAMPLE if say.language == "en" else None,
        level="" if solution or draft.missing() else say(picture.LEVELS[_level(draft)]),
    )


def _level(draft: WordSearch) -> str:
    return difficulty.rating(sum(difficulty.points(draft).values()))


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def _aim(draft: WordSearch) -> str:
    say = wording(draft.spelling.language)
    if not draft.show_words:
        return say("Find the words that fit the theme.")
    if picture.has_clues(draft):
        return say("Solve the clues and find the answers.")
    return say("Find the words.")


def _ways(draft: WordSearch) -> str:
    """The few ways in which the words run; empty where they run in most."""
    say = wording(draft.spelling.language)
    used = {placement.direction for placement in draft.placements}
    forwards, backwards = "WE" if draft.right_to_left else "EW"
    every = [
        (say("across"), {forwards}),
        (say("down"), {"S"}),
        (say("up"), {"N"}),
        (say("backwards"), {backwards}),
        (say("diagonally"), {"NE", "SE", "SW", "NW"}),
    ]
    ways = [way for way, directions in every if used & directions]
    if not ways or len(used) > len(DIRECTIONS) // 2:
        return ""
    return say("They run {ways}.", ways=say.listed(ways))
