"""A word ladder as text: its rungs in order."""

from __future__ import annotations

from itertools import pairwise

from ws_widget.core.errors import PuzzleError
from ws_widget.core.kind import Match
from ws_widget.core.puzzle import Document
from ws_widget.core.words import Spelling
from ws_widget.files.grid import has_old_tiles
from ws_widget.ladder.puzzle import Draft
from ws_widget.ladder.reading import read_text


def recognise(text: str) -> Match:
    typed = text.split()
    if len(set(map(len, typed[:100]))) > 3:  # A long list is spared the folding.
        return Match.NONE
    rungs = list(map(_spelling(text).fold, typed))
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
    if (spelling := _spelling(text)).version == 1:
        return Draft(rows=tuple(text.split()), spelling=spelling).finished(with_design=False), []
    return read_text(text), []


def _spelling(text: str) -> Spelling:
    return Spelling(version=1) if has_old_tiles(set(text)) else Spelling().for_words(text.split())
