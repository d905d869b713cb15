"""A word ladder as text: its rungs in order."""

from __future__ import annotations

from itertools import pairwise

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.ladder import generator


def recognise(text: str) -> Match:
    rungs = text.lower().split()
    is_ladder = (
        len(rungs) > 1
        and all(map(str.isalpha, rungs))
        and all(
            len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
            for a, b in pairwise(rungs)
        )
    )
    return Match.CERTAIN if is_ladder else Match.NONE


def read_puzzle(text: str, light: str | None) -> tuple[Document, list[str]]:
    if light is not None:
        raise PuzzleError("A word ladder has no light. Leave out light=.")
    return generator.read_text(text), []
