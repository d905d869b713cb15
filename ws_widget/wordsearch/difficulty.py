"""An estimate of how hard a word search is. docs/solving.md explains the method."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from math import log2
from statistics import fmean

from ws_widget.wordsearch.puzzle import Draft

RATINGS = {30: "easy", 55: "medium", 80: "hard", 101: "expert"}
"""Each rating, by the score that it stays below."""

WEIGHTS = {"directions": 35, "size": 25, "false starts": 15, "crossings": 10, "clues": 15}
_AWKWARDNESS = {"E": 0, "S": 0.15, "SE": 0.5, "NE": 0.65, "W": 0.75, "N": 0.8, "SW": 1, "NW": 1}


def points(draft: Draft) -> dict[str, int]:
    """What each factor adds to a score of at most 100. Some word must be placed."""
    inside = draft.columns * draft.rows - len(draft.outside)
    placed = [draft.entry_of[placement.word] for placement in draft.placements]
    shares = {
        # Words spread evenly over all eight directions score in full.
        "directions": fmean(_AWKWARDNESS[p.direction] for p in draft.placements) / 0.6,
        "size": log2(inside / 36) / 4,
        "false starts": log2(1 + _false_starts(draft)) / 4,
        "crossings": (draft.density - 1) / 0.3,
        "clues": fmean(e.bonus or (draft.show_clues and bool(e.clue)) for e in placed),
    }
    return {name: round(WEIGHTS[name] * min(max(share, 0), 1)) for name, share in shares.items()}


def rating(score: int) -> str:
    return next(name for limit, name in RATINGS.items() if score < limit)


def _false_starts(draft: Draft) -> float:
    """How many other places show a word's first two letters side by side, on average."""
    pairs: Counter[tuple[str, ...]] = Counter()
    for row in draft.grid:
        pairs.update(pairwise(row))
    for upper, lower in pairwise(draft.grid):
        for above, below in ((upper, lower), (upper, lower[1:]), (upper[1:], lower)):
            pairs.update(zip(above, below, strict=False))
    openings = (draft.entry_of[placement.word].tiles[:2] for placement in draft.placements)
    return fmean(max(pairs[opening] + pairs[opening[::-1]] - 1, 0) for opening in openings)
