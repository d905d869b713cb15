"""A word search in the formats that other programs read: plain text and ipuz.

Each writer returns the file's text, and the names of the things that it drops.
"""

from __future__ import annotations

import html
import json

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import OUTSIDE, row_strings
from ws_widget.core.words import alphabetical
from ws_widget.wordsearch.design import WordSearch

IPUZ_VERSION = "http://ipuz.org/v2"
IPUZ_KIND = "http://ipuz.org/wordsearch"
IPUZ_ORIGIN = "ws_widget"
IPUZ_FILLER = "The free cells hold filler, not a message."


def write_text(draft: WordSearch) -> tuple[str, list[str]]:
    used = sorted(draft.placement_of, key=alphabetical)
    held = {
        "the title": draft.title,
        "the author": draft.author,
        "the question": draft.question,
        "the clues": draft.clues,
        "spaces and punctuation in words": any(not e.text.isalnum() for e in draft.entries),
        "the light's spaces and punctuation": draft.message and not draft.message.isalnum(),
        "which words are bonus words": draft.bonus,
        "that the list is hidden": not draft.show_words,
        "the unplaced words": draft.unplaced,
        "the light": draft.message and not draft.light_fits,
        "where the light ends": draft.light_fits and draft.free_count > len(draft.light_tiles),
    }
    text = "".join(f"{line}\n" for line in [*row_strings(draft.grid), "", *used])
    return text, [name for name, value in held.items() if value]


def write_ipuz(draft: WordSearch) -> tuple[str, list[str]]:
    if reason := draft.unfinished():
        raise PuzzleError(f"An .ipuz file needs a finished puzzle; .json keeps a draft. {reason}")
    placements = sorted(draft.placements, key=lambda placement: alphabetical(placement.word))
    # Leftover letters may be mere filler, so are not offered as the explanation.
    light = "" if draft.leftover else draft.message
    texts = {"title": draft.title, "author": draft.author, "explanation": light}
    data = {
        "version": IPUZ_VERSION,
        "kind": [f"{IPUZ_KIND}#1"],
        "origin": IPUZ_ORIGIN,
        **{name: html.escape(text, quote=False) for name, text in texts.items() if text},
        **({"annotation": IPUZ_FILLER} if draft.message is None else {}),
        "dimensions": {"width": draft.columns, "height": draft.rows},
        "puzzle": [[None if tile == OUTSIDE else tile for tile in row] for row in draft.grid],
        "solution": {p.word: {"cells": [[c, r] for r, c in p.cells]} for p in placements},
        "zigzag": False,
    }
    dropped = {
        "the question": draft.question,
        "the clues": draft.clues,
        "spaces and punctuation in words": any(not e.text.isalnum() for e in draft.entries),
        "which words are bonus words": draft.bonus,
        "that the list is hidden": not draft.show_words,
    }
    lines = (
        f" {json.dumps(name)}: {json.dumps(v, ensure_ascii=False)}" for name, v in data.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n", [name for name, held in dropped.items() if held]
