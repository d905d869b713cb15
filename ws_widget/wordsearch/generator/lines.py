"""Every row, column and diagonal of a grid, laid end to end as the bits of one integer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ws_widget.wordsearch.accidents import Numbering
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.settings import Settings

# A family of lines is read forwards or backwards; the order is that of `Numbering.steps`.
HEADINGS = (("E", "W"), ("S", "N"), ("SE", "NW"), ("SW", "NE"))
GAP = -1

_LARGEST_KEPT = 900  # cells


def bits(mask: int) -> Iterator[int]:
    """The positions of the set bits, highest first."""
    while mask:
        position = mask.bit_length() - 1
        yield position
        mask ^= 1 << position


class _CellMasks(dict[int, int]):
    """The four bits of each cell, made on first use: on a large grid they are megabytes."""

    def __init__(self, positions: list[list[int]]) -> None:
        self._positions = positions

    def __missing__(self, cell: int) -> int:
        across, down, falling, rising = self._positions[cell]
        self[cell] = mask = 1 << across | 1 << down | 1 << falling | 1 << rising
        return mask


class Lines:
    """A grid's lines, with a gap bit after each. A cell has one bit in each family.

    A *spot* is where a word lies: twice the position of its lowest bit, plus one if it is read
    backwards.
    """

    def __init__(self, draft: Draft) -> None:
        self.numbering = numbering = Numbering(draft.columns, draft.rows)
        self.cells = [
            numbering.number((row, column))
            for row in range(draft.rows)
            for column in range(draft.columns)
            if (row, column) not in draft.outside
        ]
        self.cell_at: list[int] = []
        self.family_at: list[int] = []
        self.positions: list[list[int]] = [[] for _ in range(numbering.size)]
        self.masks = _CellMasks(self.positions)
        self.heading_masks: dict[str, int] = {}
        self.longest = 0
        allowed = set(draft.settings.directions)
        for family in range(len(HEADINGS)):
            self._lay(family, allowed)
        self.forwards = sum(self.heading_masks[h] for h, _ in HEADINGS if h in allowed)
        self.backwards = sum(self.heading_masks[h] for _, h in HEADINGS if h in allowed)
        self.inside = sum(self.heading_masks[heading] for heading, _ in HEADINGS)
        self._from_rows = {0: self.inside}

    def _lay(self, family: int, allowed: set[str]) -> None:
        step, inside, mask = self.numbering.steps[family], set(self.cells), 0
        for first in self.cells:
            if first - step in inside:
                continue
            start, cell = len(self.cell_at), first
            while cell in inside:
                self.positions[cell].append(len(self.cell_at))
                self.cell_at.append(cell)
                cell += step
            length = len(self.cell_at) - start
            mask |= (1 << length) - 1 << start
            self.cell_at.append(GAP)
            self.family_at += [family] * (length + 1)
            if allowed.intersection(HEADINGS[family]):
                self.longest = max(self.longest, length)
        self.heading_masks.update(dict.fromkeys(HEADINGS[family], mask))

    def from_row(self, row: int) -> int:
        """The bits of the cells in `row` and below."""
        width = self.numbering.columns + 1
        for done in range(len(self._from_rows) - 1, row):
            cells = range(done * width, (done + 1) * width)
            mask = sum(self.masks[cell] for cell in cells if self.positions[cell])
            self._from_rows[done + 1] = self._from_rows[done] ^ mask
        return self._from_rows[row]

    def heading(self, spot: int) -> str:
        return HEADINGS[self.family_at[spot >> 1]][spot & 1]

    def placement(self, word: str, length: int, spot: int) -> Placement:
        start = self.cell_at[(spot >> 1) + (length - 1) * (spot & 1)]
        return Placement(word, self.numbering.cell(start), self.heading(spot), length)

    def spot(self, placement: Placement) -> int:
        family = next(f for f, pair in enumerate(HEADINGS) if placement.direction in pair)
        backwards = HEADINGS[family].index(placement.direction)
        lowest = placement.end if backwards else placement.start
        return 2 * self.positions[self.numbering.number(lowest)][family] + backwards


def lines_of(draft: Draft) -> Lines:
    """A class set or a book lays out one small grid again and again, so the last few are kept."""
    if draft.outside or draft.columns * draft.rows > _LARGEST_KEPT:
        return Lines(draft)
    return _rectangle(draft.columns, draft.rows, draft.settings.directions)


@lru_cache(maxsize=8)
def _rectangle(columns: int, rows: int, directions: tuple[str, ...]) -> Lines:
    return Lines(Draft(columns=columns, rows=rows, settings=Settings(directions=directions)))
