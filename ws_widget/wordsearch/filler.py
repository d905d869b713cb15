"""Letters for the free cells that hide the words and spell nothing by accident."""

from __future__ import annotations

from collections.abc import Generator, Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, compress, product
from operator import eq
from random import Random
from typing import TypeVar

from ws_widget.core import budget
from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import Cell
from ws_widget.core.words import Spelling, Tiles, matched
from ws_widget.wordgrid.filler import letter_weights
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.fairness import watched
from ws_widget.wordsearch.occurrences import matched_tiles

W = TypeVar("W", bound=WordSearch)
_Openings = dict[Tiles, list[Tiles]]
_OPENING = 3
_STRETCH = 250
_DECOY_TRIES = 60
_REDRAWS_PER_CELL = 40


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
    filled = budget.to_the_end(fill(draft, budget.seeded_rng(seed)))
    if filled is None:
        raise PuzzleError(
            "Every filler tried spells a listed or banned word by accident. "
            "Remove the shortest of those words, or use fair=False."
        )
    return filled


def fill(draft: W, rng: Random) -> Generator[None, None, W | None]:
    """`draft` filled, in resumable steps; None if the filler keeps causing accidents."""
    filling = _Filling(draft, rng)
    yield
    if draft.settings.decoys:
        yield from filling.plant_decoys()
    filling.fill_blanks()
    if not (yield from filling.correct()):
        return None
    return draft.with_filler(map(filling.tiles.__getitem__, filling.spare))


def _by_opening(words: Iterable[Tiles]) -> _Openings:
    """Each word both ways round, by its first tiles."""
    openings: _Openings = {}
    for word in words:
        for reading in (word, word[::-1]):
            openings.setdefault(reading[:_OPENING], []).append(reading)
    return openings


@lru_cache(maxsize=4)
def _forbidden(spelling: Spelling, banned: tuple[str, ...], censor: bool) -> _Openings:
    return _by_opening(watched(spelling, banned, censor))


class _Filling:
    """A draft's grid as a flat list, whose `spare` cells take filler.

    An empty tile follows each row, and three empty rows the last. So a walk in any direction meets
    one when it leaves the grid.
    """

    def __init__(self, draft: WordSearch, rng: Random) -> None:
        self.stride = stride = draft.columns + 1

        def number(cell: Cell) -> int:
            return cell[0] * stride + cell[1]

        self.rng = rng
        self.words = [entry.tiles for entry in draft.entries]
        runs = draft.cells_of.values()
        self.headings = [number(run[1]) - number(run[0]) for run in runs if len(run) > 1]
        self.tiles = [""] * ((draft.rows + 3) * stride + 3)
        light = zip(draft.light_cells, draft.light_tiles, strict=False)
        for cell, tile in (*draft.covered.items(), *light):
            self.tiles[number(cell)] = tile
        self.spare = list(map(number, draft.free_cells[len(draft.light_cells) :]))
        settings = draft.settings
        self.listed = _by_opening(map(matched_tiles, self.words) if settings.fair else ())
        self.rude = _forbidden(draft.spelling, settings.banned, settings.censor)
        self.openings = {*self.listed, *self.rude}
        self.lengths = sorted(set(map(len, self.openings)))
        weights = letter_weights(draft)
        self.alphabet, self.running = list(weights), list(accumulate(weights.values()))

    def draw(self) -> str:
        return self.rng.choices(self.alphabet, cum_weights=self.running)[0]

    def fill_blanks(self) -> None:
        drawn = self.rng.choices(self.alphabet, cum_weights=self.running, k=len(self.spare))
        for at, tile in zip(self.spare, drawn, strict=True):
            self.tiles[at] = self.tiles[at] or tile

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

    def correct(self) -> Generator[None, None, bool]:
        """Redraw filler until none is part of an accident, reading a stretch at a time."""
        spare, start = set(self.spare), 0
        forms = list(matched_tiles(tuple(self.tiles)))
        redraws = 0
        while start < len(forms):
            ends = range(start, min(start + _STRETCH, len(forms)))
            start = ends.stop
            for cells in self._accidents(forms, ends):
                if mine := [at for at in cells if at in spare]:
                    redraws += 1
                    if redraws > _REDRAWS_PER_CELL * (len(spare) + 10):
                        return False
                    # The last cell costs the least re-reading, but may have no good letter.
                    start = mine[0] if self.rng.random() < 0.9 else self.rng.choice(mine)
                    tile = self.draw() if redraws % 2 else self.rng.choice(self.alphabet)
                    self.tiles[start], forms[start] = tile, matched(tile)
                    break
            yield
        return True

    def _accidents(self, forms: list[str], ends: range) -> Iterator[range]:
        """The cells, last first, of each watched word that ends in one of `ends`."""
        steps = sorted({1, self.stride - 1, self.stride, self.stride + 1})
        # The last cells are empty, so they serve as the margin before the first.
        margin = (_OPENING - 1) * steps[-1]
        first = ends.start - margin
        text = forms[first : ends.stop] if first >= 0 else forms[first:] + forms[: ends.stop]
        likely: list[tuple[int, int, int]] = []
        for step, length in product(steps, self.lengths):
            openings = zip(*[text[margin - back * step :] for back in range(length)], strict=False)
            found = compress(ends, map(self.openings.__contains__, openings))
            likely += [(end, step, length) for end in found]
        for end, step, length in sorted(likely):
            key = (forms[end], forms[end - step], forms[end - 2 * step])[:length]
            following = forms[end - _OPENING * step]
            for word in (*self.listed.get(key, ()), *self.rude.get(key, ())):
                if len(word) <= _OPENING or word[_OPENING] == following:
                    cells = range(end, end - step * len(word), -step)
                    if all(map(eq, map(forms.__getitem__, cells), word)):
                        yield cells
