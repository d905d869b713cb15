"""An estimate of how hard a word search is. docs/generating.md explains the method."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from math import fsum, log2

from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.settings import as_read

RATINGS = {30: "easy", 50: "medium", 70: "hard", 101: "expert"}
"""Each rating, by the score that it stays below."""

WEIGHTS = {"directions": 66, "size": 12, "false starts": 9, "crossings": 7, "clues": 6}
_AWKWARDNESS = {"E": 0, "S": 0.15, "SE": 0.5, "NE": 0.65, "W": 0.75, "N": 0.8, "SW": 1, "NW": 1}


def points(draft: WordSearch) -> dict[str, int]:
    """What each factor adds to a score of at most 100. Some word must be placed."""
    inside = draft.columns * draft.rows - len(draft.outside)
    placed = [draft.entry_of[placement.word] for placement in draft.placements]
    directions = as_read((p.direction for p in draft.placements), draft.right_to_left)
    shares = {
        # Words spread evenly over all eight directions score 0.61.
        "directions": _mean(_AWKWARDNESS[name] for name in directions) / 0.825,
        "size": log2(inside / 56) / 3.2,
        "false starts": log2(1 + _false_starts(draft)) / 3.6,
        "crossings": (draft.density - 1) / 0.3,
        "clues": _mean(
            e.bonus or not draft.show_words or (draft.show_clues and bool(e.clue)) for e in placed
        ),
    }
    return {name: round(WEIGHTS[name] * min(max(share, 0), 1)) for name, share in shares.items()}


def rating(score: int) -> str:
    return next(name for limit, name in RATINGS.items() if score < limit)


def _false_starts(draft: WordSearch) -> float:
    """How many other places show a word's first two letters side by side, on average."""
    pairs: Counter[tuple[str, ...]] = Counter()
    for row in draft.grid:
        pairs.update(pairwise(row))
    for upper, lower in pairwise(draft.grid):
        for above, below in ((upper, lower), (upper, lower[1:]), (upper[1:], lower)):
            pairs.update(zip(above, below, strict=False))
    openings = (draft.entry_of[placement.word].tiles[:2] for placement in draft.placements)
    return _mean(max(pairs[opening] + pairs[opening[::-1]] - 1, 0) for opening in openings)


def _mean(values: Iterable[float]) -> float:
    # The statistics module would add to every command's start.
    numbers = list(values)
    return fsum(numbers) / len(numbers)
