"""Writing a word search as ipuz. It lies below the values, which the reader makes."""

from __future__ import annotations

import html
import json

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import OUTSIDE
from ws_widget.wordgrid.record import beyond_words
from ws_widget.wordsearch.design import WordSearch

IPUZ_VERSION = "http://ipuz.org/v2"
IPUZ_KIND = "http://ipuz.org/wordsearch"
IPUZ_ORIGIN = "ws_widget"
IPUZ_FILLER = "The free cells hold filler, not a message."


def write_ipuz(draft: WordSearch) -> tuple[str, list[str]]:
    """The file's text, and the names of the things that it drops."""
    if reason := draft.unfinished():
        raise PuzzleError(f"An .ipuz file needs a finished puzzle; .json keeps a draft. {reason}")
    placements = sorted(draft.placements, key=lambda p: draft.spelling.sort_key(p.word))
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
        **({"ws_widget:rtl": True} if draft.right_to_left else {}),
    }
    dropped = beyond_words(draft)
    lines = (
        f" {json.dumps(name)}: {json.dumps(v, ensure_ascii=False)}" for name, v in data.items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n", [name for name, held in dropped.items() if held]
