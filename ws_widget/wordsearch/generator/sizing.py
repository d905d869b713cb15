"""Choosing a grid's size: the tightest near-square one that a short search can fill."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Generator, Iterator
from functools import cache, partial

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import MAX_SIDE
from ws_widget.wordsearch.generator.problem import is_exact, letter_count
from ws_widget.wordsearch.generator.running import Run
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.shapes import SHAPES, Shape, outside_cells

Size = tuple[int, int]
SIDES = range(1, MAX_SIDE + 1)
EASY_DENSITY = 1.12
_STEPS = 3000
_FAVOURITES = 4  # sizes that get all the steps of a round; the others get a glance
# Oblongs are tried when no near-square grid works: all for a short list, a few for a long one.
_SHORT_LIST, _ODD_SIZES = 100, 8
_GREAT_DENSITY = 1.6
_LEAST_SHAPE = 9  # cells a side; on fewer a heart is no heart


def sized(draft: Draft, size: Size, shape: Shape | None) -> Draft:
    """`draft`, which has nothing placed, on another grid."""
    name = shape.strip().lower() if isinstance(shape, str) else None
    return draft.replace(
        columns=size[0],
        rows=size[1],
        outside=frozenset() if shape is None else outside_cells(shape, *size),
        shape=name if name in SHAPES else None,
    )


class Sizer:
    """The drafts that differ from `draft` in size alone.

    `columns` or `rows` fixes that side. `skew` is the columns less the rows of a grid that counts
    as square.
    """

    def __init__(
        self,
        draft: Draft,
        *,
        columns: int | None = None,
        rows: int | None = None,
        shape: Shape | None = None,
        skew: int = 0,
    ) -> None:
        self.draft, self.skew = draft, skew
        self.letters = letter_count(draft)
        self.best: Puzzle | None = None
        self.obstacles: dict[Size, str] = {}
        self.like = partial(Sizer, columns=columns, rows=rows, shape=shape, skew=skew)
        self.at = cache(partial(sized, draft, shape=shape))
        self.room = cache(partial(self._room, shape))
        self._longest = max((len(entry.tiles) for entry in draft.entries), default=1)
        self._capped = is_exact(draft) and not draft.settings.pool
        self._any_ratio, self._shaped = not (columns or rows), shape is not None
        if columns or rows:
            sizes = [(columns or side, rows or side) for side in SIDES]
        else:
            sides = SIDES if shape is None or self._capped else SIDES[_LEAST_SHAPE - 1 :]
            sizes = [(side + skew + more, side) for side in sides for more in (0, 1)]
        sizes = [size for size in sizes if size[0] in SIDES]
        self.sizes = [size for size in sizes if max(size) >= self._longest] or sizes[-1:]

    def _room(self, shape: Shape | None, size: Size) -> int:
        try:
            outside = 0 if shape is None else len(outside_cells(shape, *size))
        except PuzzleError:  # the shape is too thin to show at this size
            return 0
        return size[0] * size[1] - outside - len(self.draft.light_tiles)

    def fallback(self) -> Size:
        """The smallest grid with a line for the longest word, and room beside the light."""
        return self.sizes[min(bisect_right(self.sizes, 0, key=self.room), len(self.sizes) - 1)]

    def candidates(self, least_area: int = 0) -> Iterator[Size]:
        """The sizes worth trying, likeliest first."""
        return filter(None, self._candidates(least_area))

    def _first_with(self, cells: float, sizes: list[Size]) -> Generator[None, None, int]:
        """The index of the first size with that much room. Drawing a large shape takes a while."""
        low, high = 0, len(sizes)
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.room(sizes[middle]) < cells else (low, middle)
            yield
        return low

    def _candidates(self, least_area: int = 0) -> Iterator[Size | None]:
        """`candidates`, with None for a pause."""
        sizes = [size for size in self.sizes if size[0] * size[1] >= least_area]
        if self._capped:
            sizes = sizes[: (yield from self._first_with(self.letters + 1, sizes))]
        easy = self.letters / (EASY_DENSITY if self.draft.settings.overlap else 1)
        start = min((yield from self._first_with(easy, sizes)), len(sizes) - 1)
        larger = [start + step for step in (0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, len(sizes))]
        order = [min(index, len(sizes) - 1) for index in larger] + [start - 1]
        yield from (
            sizes[index]
            for index in dict.fromkeys(order)
            if index >= 0 and self.room(sizes[index]) > 0
        )
        if self._capped and self._any_ratio:
            yield from self._stretched(easy) if self._shaped else self._oblongs(easy)

    def _stretched(self, easy: float) -> list[Size]:
        """A small shape grows by many cells a size, so try it a little wider or taller too."""
        if self.letters > _SHORT_LIST:
            return []
        _, side = self.sizes[min(bisect_left(self.sizes, easy, key=self.room), len(self.sizes) - 1)]
        sizes = [
            size
            for rows in range(max(side - 3, 1), min(side + 2, MAX_SIDE))
            for size in ((rows + self.skew + more, rows) for more in (2, -1, 3, -2))
            if size[0] in SIDES and easy / _GREAT_DENSITY < self.room(size) <= self.letters
        ]
        return sorted(sizes, key=lambda size: abs(self.room(size) - easy))

    def _oblongs(self, easy: float) -> list[Size]:
        light, settings = len(self.draft.light_tiles), self.draft.settings
        least = light + (self._longest if settings.overlap else self.letters)
        sizes = [
            (columns, rows)
            for columns in SIDES
            for rows in SIDES[: (self.letters + light) // columns]
            if max(columns, rows) >= self._longest
            and columns * rows >= least
            and columns - rows - self.skew not in (0, 1)
        ]

        def oddness(size: Size) -> tuple[bool, bool, float, int]:
            columns, rows = size
            cells = columns * rows - light
            # A tall grid is as hard as its wide twin, so it waits until the others have failed.
            twin = (rows > columns) != (self.skew < 0) and rows != columns
            oblong = abs(columns - rows - self.skew) + 10 * abs(cells - easy) / easy
            return cells * _GREAT_DENSITY < self.letters, twin, oblong, rows

        return sorted(sizes, key=oddness)[: _ODD_SIZES if self.letters > _SHORT_LIST else None]

    def tightest(self, run: Run) -> Generator[None, None, Puzzle | None]:
        """The first size that works, then smaller ones while they do; None if all are refuted."""
        for candidate in self._candidates():
            if candidate:
                self.obstacles[candidate] = ""
            yield
        self.obstacles = self.obstacles or {self.fallback(): ""}
        steps = _STEPS
        while sizes := [size for size, obstacle in self.obstacles.items() if not obstacle]:
            searched = 0
            for size in sizes:
                share, before = steps if searched < _FAVOURITES else steps // 16, run.attempt
                if puzzle := (yield from run.search(self.at(size), self._budget(share))):
                    return (yield from self._tighten(run, puzzle))
                self.obstacles[size] = run.obstacle
                searched += run.attempt is not before
            steps *= 4
        return None

    def _tighten(self, run: Run, puzzle: Puzzle) -> Generator[None, None, Puzzle]:
        for size in reversed(self.sizes):
            # On a large grid the next size is too close to be worth a search.
            if size[0] * size[1] <= 0.96 * puzzle.columns * puzzle.rows and self.room(size) > 0:
                self.best = puzzle
                tighter = yield from run.search(self.at(size), self._budget(_STEPS))
                if tighter is None:
                    break
                puzzle = tighter
        return puzzle

    def _budget(self, steps: int) -> int:
        """A step costs more on a large grid, so fewer are spent there."""
        return len(self.draft.entries) + steps * 500 // max(self.letters, 500)
