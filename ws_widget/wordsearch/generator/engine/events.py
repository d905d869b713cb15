"""What the searches tell an observer, in the engine's numbers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from ws_widget.wordsearch.generator.engine.lines import OUT
from ws_widget.wordsearch.generator.engine.spec import Spots

Action = Literal["place", "lift", "accept", "reject", "try", "undo", "turn"]


class Ranked(NamedTuple):
    """One layout of a turn of the beam, with its score in thousandths of a crossing."""

    spots: Spots
    parent: int
    score: int
    survives: bool


class Act(NamedTuple):
    action: Action
    cost: int
    word: int = 0
    spot: int = OUT
    layouts: tuple[Ranked, ...] = ()


Listener = Callable[[Act], object]
