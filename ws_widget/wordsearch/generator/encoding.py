"""The seam: a draft as the engine's integers, and the engine's layouts as drafts again.

A right-to-left grid is mirrored on the way in and out, so the engine's light always reads from
the left.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ws_widget import dictionary
from ws_widget.core.grid import Cell
from ws_widget.core.words import Entry, Tiles
from ws_widget.wordsearch.generator.counting import is_exact, letter_count, room
from ws_widget.wordsearch.generator.engine.lines import OUT, Lines
from ws_widget.wordsearch.generator.engine.spec import (
    PER_MILLE,
    Action,
    EngineEvent,
    Letters,
    Spec,
    Spots,
)
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.settings import as_read


class BeamLayout(NamedTuple):
    """A layout in a turn of the beam. Its last placement is new, and its score is in crossings.

    `parent` counts from 0 among the layouts that survived the turn before, best first.
    """

    placements: tuple[Placement, ...]
    parent: int
    score: float
    survives: bool


HEADINGS = ("E", "W", "S", "N", "SE", "NW", "SW", "NE")
_LARGEST_KEPT = 900  # cells
_COVER_WITH_FILLER = 0.75  # the share of the grid that a pool fills
_LEAST_POOL_DENSITY = 1.05  # what a pool is picked for where nothing more can be had


class Event(NamedTuple):
    """One act of a search. `cost` is its distance from the goal, and 0 there.

    The local search: replaying "place" and "lift" on an empty grid gives its board. "accept" ends
    a step that changed it. "reject" is a step that did not, with the placement it refused, if any.
    The exhaustive search: "try" and "undo" a placement, on a board of its own.
    The beam: a "turn", with its best `layouts` in order; the cost is the words still to place.
    Belief propagation: a "sweep", with its `guess`: each word's likeliest spot, if none clashes.
    """

    kind: Action
    placement: Placement | None
    cost: float
    layouts: tuple[BeamLayout, ...] = ()
    guess: tuple[Placement, ...] = ()


Observer = Callable[[Event], object]


def _letters(tiles: Tiles) -> Letters:
    """A number for each tile that is the same in every puzzle, so that tries can be kept."""
    return tuple(
        [ord(t) if len(t) == 1 else int.from_bytes(t.encode("utf-32-be"), "big") for t in tiles]
    )


@lru_cache(maxsize=4)
def _forbidden(words: frozenset[Tiles]) -> frozenset[Letters]:
    return frozenset(map(_letters, words))


_kept_lines = lru_cache(maxsize=8)(Lines)


def lines_of(draft: Draft) -> Lines:
    """A class set or a book lays out one small grid again and again, so the last few are kept."""
    outside = frozenset(_number(draft, cell) for cell in draft.outside)
    headings = frozenset(
        map(HEADINGS.index, as_read(draft.settings.directions, draft.right_to_left))
    )
    make = _kept_lines if draft.columns * draft.rows <= _LARGEST_KEPT else Lines
    return make(draft.columns, draft.rows, outside, headings)


def _mirrored(draft: Draft, cell: Cell) -> Cell:
    return (cell[0], draft.columns - 1 - cell[1]) if draft.right_to_left else cell


def _number(draft: Draft, cell: Cell) -> int:
    row, column = _mirrored(draft, cell)
    return row * (draft.columns + 1) + column


class Encoding:
    """A draft's words are numbered in its order, and those of the `pool` after them."""

    def __init__(self, draft: Draft, lines: Lines, pool: list[Entry]) -> None:
        self.draft, self.lines, self.pool = draft, lines, pool
        self.entries = [*draft.entries, *pool]

    def spec(self, density: float | None) -> Spec:
        """With at least that density."""
        draft, settings = self.draft, self.draft.settings
        locked, start = {}, {}
        for word, entry in enumerate(draft.entries):
            if placement := draft.placement_of.get(entry.word):
                if entry.word in draft.locked:
                    locked[word] = self._spot(placement)
                elif placement.direction in settings.directions:
                    start[word] = self._spot(placement)
        per_mille = ceil(round(PER_MILLE * (density or 0), 6))
        least, usual = self._letters_wanted(per_mille) if settings.pool else (1, 0)
        return Spec(
            lines=self.lines,
            words=tuple(_letters(entry.tiles) for entry in self.entries),
            required=len(draft.entries),
            light=_letters(draft.light_tiles),
            exact=is_exact(draft),
            overlap=settings.overlap,
            fair=settings.fair,
            forbidden=_forbidden(
                dictionary.forbidden(draft.spelling, settings.banned, settings.censor)
            ),
            locked=locked,
            start=start,
            count=(settings.word_count or 0) if settings.pool else 0,
            least_letters=least,
            usual_letters=usual,
            density=per_mille,
        )

    def _letters_wanted(self, per_mille: int) -> tuple[int, int]:
        """The least letters that the words and the picks must have, and the number to aim for."""
        draft, settings = self.draft, self.draft.settings
        own, spare = letter_count(draft), sum(len(entry.tiles) for entry in self.pool)
        density = per_mille / PER_MILLE or (_LEAST_POOL_DENSITY if settings.overlap else 1)
        if is_exact(draft):
            least = -(-room(draft) * per_mille // PER_MILLE)
            return max(least, 1), min(max(least, int(density * room(draft))), own + spare)
        usual = min(ceil(density * _COVER_WITH_FILLER * room(draft)), own + spare)
        if settings.word_count:
            picks = settings.word_count - len(draft.entries)
            return 1, min(own + picks * spare // max(len(self.pool), 1), int(density * room(draft)))
        return (usual if per_mille and not settings.density else 1), usual

    def _spot(self, placement: Placement) -> int:
        heading = HEADINGS.index(as_read([placement.direction], self.draft.right_to_left)[0])
        lowest = _number(self.draft, placement.end if heading & 1 else placement.start)
        return self.lines.spot(lowest, heading >> 1, heading & 1)

    def placement(self, word: int, spot: int) -> Placement:
        entry, lines = self.entries[word], self.lines
        first = lines.cell_at[(spot >> 1) + (len(entry.tiles) - 1) * (spot & 1)]
        (direction,) = as_read([HEADINGS[lines.heading(spot)]], self.draft.right_to_left)
        start = _mirrored(self.draft, divmod(first, lines.width))
        return Placement(entry.word, start, direction, len(entry.tiles))

    def placements(self, spots: Spots) -> tuple[Placement, ...]:
        return tuple([self.placement(word, spot) for word, spot in spots.items()])

    def draft_of(self, spots: Spots) -> Draft:
        """The draft with that layout, its words from the pool included, and no filler."""
        picked = [self.entries[word] for word in sorted(spots) if word >= len(self.draft.entries)]
        return self.draft.replace(
            entries=(*self.draft.entries, *picked),
            placements=self.placements(spots),
            picked=self.draft.picked.union(entry.word for entry in picked),
            filler=(),
        )

    def event(self, act: EngineEvent) -> Event:
        placement = None if act.spot == OUT else self.placement(act.word, act.spot)
        layouts = tuple(
            BeamLayout(
                self.placements(each.spots), each.parent, each.score / PER_MILLE, each.survives
            )
            for each in act.layouts
        )
        return Event(act.action, placement, act.cost, layouts, self.placements(act.spots or {}))
