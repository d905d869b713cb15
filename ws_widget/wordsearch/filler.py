"""Letters for the free cells that hide the words and spell nothing by accident."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import accumulate
from random import Random
from typing import TypeVar

from ws_widget.core import budget
from ws_widget.core.errors import PuzzleError
from ws_widget.core.words import Tiles
from ws_widget.wordgrid.filler import letter_weights
from ws_widget.wordsearch.accidents import Numbering, Proofreader
from ws_widget.wordsearch.design import WordSearch

__all__ = ["refill"]

T = TypeVar("T")
W = TypeVar("W", bound=WordSearch)
_DECOY_TRIES = 60
_REDRAWS_PER_CELL = 40


def to_the_end(steps: Generator[object, None, T]) -> T:
    """Run resumable work without a pause, and return its result."""
    try:
        while True:
            next(steps)
    except StopIteration as done:
        result: T = done.value
        return result


def refill(draft: W, seed: int | None = None) -> W:
    """`draft` with fresh filler in the free cells that the light leaves. No word moves.

    The leftover letters of a grid that was read from a file count as filler.
    """
    if draft.leftover:
        draft = draft.replace(message=None, leftover=False, punctuated=False)
    if draft.message is not None and not draft.settings.pad:
        raise PuzzleError(
            "The free cells belong to the light, so there is no filler. "
            "Clear the light, or turn on pad."
        )
    filled = to_the_end(fill(draft, budget.dice(seed)))
    if filled is None:
        raise PuzzleError(
            "Every filler tried spells a listed or banned word by accident. "
            "Remove the shortest of those words, or use fair=False."
        )
    return filled


def fill(
    draft: W, rng: Random, reader: Proofreader | None = None
) -> Generator[None, None, W | None]:
    """`draft` filled, in resumable steps; None if the filler keeps causing accidents."""
    filling = _Filling(draft, rng)
    yield
    if draft.settings.decoys:
        yield from filling.plant_decoys()
    filling.fill_blanks()
    if not (yield from filling.correct(reader or Proofreader(draft))):
        return None
    cell = filling.numbering.cell
    return draft.replace(filler=tuple((cell(at), filling.tiles[at]) for at in filling.spare))


class _Filling:
    """A draft's grid as a flat list, whose `spare` cells take filler."""

    def __init__(self, draft: WordSearch, rng: Random) -> None:
        self.numbering = Numbering(draft.columns, draft.rows)
        number = self.numbering.number
        self.rng = rng
        self.words = [entry.tiles for entry in draft.entries]
        self.headings = [
            number(p.end) - number(p.cells[-2]) for p in draft.placements if p.length > 1
        ]
        self.tiles = [""] * self.numbering.size
        self.owners = [0] * self.numbering.size
        for index, placement in enumerate(draft.placements):
            for cell in placement.cells:
                self.tiles[number(cell)] = draft.covered[cell]
                self.owners[number(cell)] |= 1 << index
        self.light = {number(cell): at for at, cell in enumerate(draft.light_cells)}
        for at, position in self.light.items():
            self.tiles[at] = draft.light_tiles[position]
        self.spare = [number(cell) for cell in draft.free_cells[len(self.light) :]]
        weights = letter_weights(draft)
        self.alphabet, self.running = list(weights), list(accumulate(weights.values()))

    def draw(self) -> str:
        return self.rng.choices(self.alphabet, cum_weights=self.running)[0]

    def fill_blanks(self) -> None:
        for at in self.spare:
            self.tiles[at] = self.tiles[at] or self.draw()

    def plant_decoys(self) -> Iterator[None]:
        """Give each word a near miss where there is room: its start, then a wrong letter."""
        blank = set(self.spare)
        for word in self.words:
            for kept in range(len(word) - 1, max(len(word) // 2, 2) - 1, -1):
                if not blank or not self.headings or self._plant(word, kept, blank):
                    break
            yield

    def _plant(self, word: Tiles, kept: int, blank: set[int]) -> bool:
        wrong = self.draw()
        decoy = (*word[:kept], wrong)
        for _ in range(_DECOY_TRIES * (wrong != word[kept])):
            start, step = self.rng.choice(self.spare), self.rng.choice(self.headings)
            cells = range(start, start + step * len(decoy), step)
            pairs = list(zip(cells, decoy, strict=True))
            # The spare cells round the grid match nothing, so `all` stops before it runs off.
            if start in blank and all(at in blank or self.tiles[at] == t for at, t in pairs):
                for at, tile in pairs:
                    self.tiles[at] = tile
                blank.difference_update(cells)
                return True
        return False

    def correct(self, reader: Proofreader) -> Generator[None, None, bool]:
        """Redraw filler until none is part of an accident, a row's reading at a time."""
        spare, start = set(self.spare), 0
        redraws = 0
        while start < len(self.tiles):
            ends = range(start, min(start + 100, len(self.tiles)))
            start = ends.stop
            for cells in reader.accidents(self.tiles, self.owners, self.light, ends):
                if mine := [at for at in cells if at in spare]:
                    redraws += 1
                    if redraws > _REDRAWS_PER_CELL * (len(spare) + 10):
                        return False
                    # The last cell costs the least re-reading, but may have no good letter.
                    start = mine[-1] if self.rng.random() < 0.9 else self.rng.choice(mine)
                    self.tiles[start] = self.draw() if redraws % 2 else self._any_tile()
                    break
            yield
        return True

    def _any_tile(self) -> str:
        return self.rng.choice(self.alphabet)
