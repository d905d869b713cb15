"""What a running search tells the outside."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ws_widget.wordsearch.generator.engine.events import Action
from ws_widget.wordsearch.placement import Placement


class Progress(NamedTuple):
    """The most words `placed` at once so far, of `total`, after `steps` of search."""

    placed: int
    total: int
    steps: int


class Contender(NamedTuple):
    """A layout in a turn of the beam. Its last placement is new, and its score is in crossings.

    `parent` counts from 0 among the layouts that survived the turn before, best first.
    """

    placements: tuple[Placement, ...]
    parent: int
    score: float
    survives: bool


class Event(NamedTuple):
    """One act of a search. `cost` is its distance from the goal, and 0 there.

    The local search: replaying "place" and "lift" on an empty grid gives its board. "accept" ends
    a step that changed it. "reject" is a step that did not, with the placement it refused, if any.
    The exhaustive search: "try" and "undo" a placement, on a board of its own.
    The beam: a "turn", with its best `layouts` in order; the cost is the words still to place.
    """

    kind: Action
    placement: Placement | None
    cost: float
    layouts: tuple[Contender, ...] = ()


Observer = Callable[[Event], object]
