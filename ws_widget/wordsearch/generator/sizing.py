"""Choosing the sides that the user has not set: as square as the words and the light allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from itertools import count
from math import inf

from ws_widget.core.errors import PuzzleError
from ws_widget.core.grid import DIRECTIONS, MAX_SIDE
from ws_widget.wordsearch.generator.counting import is_exact, letter_count
from ws_widget.wordsearch.generator.running import Run, Style
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.shapes import SHAPES, Shape, outside_cells

Size = tuple[int, int]
SIDES = range(1, MAX_SIDE + 1)

EASY_DENSITY = 1.12
_GREAT_DENSITY = 1.6
_POOL_DENSITY, _POOL_WORD_LENGTH = 1.25, 6
_LEAST_SHAPE = 9  # cells a side; on fewer a heart is no heart
_GROWTH = (0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 2 * MAX_SIDE)
_SKEWS = (0, 1, 2, -1, 3, -2)  # columns less rows, by which a small shape may be stretched
_SMALL_SHAPE = 100  # letters
# (length ÷ width, density): each round admits longer and denser grids, and tries harder.
_ROUNDS = ((1.5, 1.25), (1.5, 1.3), (2, 1.35), (3, 1.45), (inf, inf))
_DENSITY_FOR_RATIO = 0.08  # a grid twice as long as wide is as bad as a density that far off
_LETTERS_A_ROUND, _MOST_SIZES_A_ROUND = 1200, 4
_SHORT_LIST = 12  # words; a shorter list is content with the first size that works
_BUDGET_FOR_A_BETTER_MIX = 8
_WORTH_TIGHTENING, _BUDGET_TO_TIGHTEN = 0.96, 0.25


def sized(draft: Draft, size: Size, shape: Shape | None) -> Draft:
    """`draft` on another grid, without the placements that do not fit there."""
    name = shape.strip().lower() if isinstance(shape, str) else None
    bare = draft.replace(
        columns=size[0],
        rows=size[1],
        outside=frozenset() if shape is None else outside_cells(shape, *size),
        shape=name if name in SHAPES else None,
        placements=(),
        filler=(),
    )
    kept = tuple(p for p in draft.placements if all(map(bare.has_cell, p.cells)))
    return bare.replace(placements=kept, locked=draft.locked) if kept else bare


def is_open(draft: Draft, shape: Shape | None) -> bool:
    """Whether the size is the generator's to choose. A painted shape has its own."""
    return (draft.auto_columns or draft.auto_rows) and (shape is not None or not draft.outside)


def set_at_any_size(
    run: Run, draft: Draft, shape: Shape | None, style: Style, budget: float | None
) -> Generator[None, None, Puzzle | None]:
    """`Run.search`, on whichever size suits where that is open."""
    if not is_open(draft, shape):
        return (yield from run.search(draft, style, budget))
    if not (draft.words or draft.settings.word_count):
        raise PuzzleError("A pool alone sets no size. Give a size, a word count or some words.")
    return (yield from Sizer(draft, shape, style).search(run, budget))


class Sizer:
    """The drafts that differ from `draft` in its open sides alone."""

    def __init__(self, draft: Draft, shape: Shape | None, style: Style = Style()) -> None:  # noqa: B008
        self.draft, self.shape, self.style = draft, shape, style
        self._letters = letter_count(draft)
        self._longest = max((len(entry.tiles) for entry in draft.entries), default=1)
        # With an exact light and no pool, a grid can be too large as well as too small.
        self._bounded = is_exact(draft) and not draft.settings.pool
        self._both = draft.auto_columns and draft.auto_rows
        self._rooms: dict[Size, int] = {}
        if self._both:
            sides = SIDES if shape is None or self._bounded else SIDES[_LEAST_SHAPE - 1 :]
            ladder = [(side + more, side) for side in sides for more in (0, 1)][:-1]
        elif draft.auto_columns:
            ladder = [(side, draft.rows) for side in SIDES]
        else:
            ladder = [(draft.columns, side) for side in SIDES]
        self._ladder = list(filter(self._holds_the_words, ladder)) or ladder[-1:]

    def at(self, size: Size) -> Draft:
        return sized(self.draft, size, self.shape)

    def smallest(self) -> Draft:
        """On the smallest grid with a line for the longest word, and room beside the light."""
        return self.at(next((s for s in self._ladder if self._room(s) > 0), self._ladder[-1]))

    def _holds_the_words(self, size: Size) -> bool:
        locked = (cell for word in self.draft.locked for cell in self.draft.cells_of[word])
        return max(size) >= self._longest and all(r < size[1] and c < size[0] for r, c in locked)

    def _room(self, size: Size) -> int:
        if size not in self._rooms:
            try:
                outside = 0 if self.shape is None else len(outside_cells(self.shape, *size))
            except PuzzleError:  # the shape is too thin to show at this size
                outside = size[0] * size[1]
            self._rooms[size] = size[0] * size[1] - outside - len(self.draft.light_tiles)
        return self._rooms[size]

    def _ideal_room(self) -> float:
        settings, letters = self.draft.settings, self._letters
        if settings.pool and settings.word_count:
            more = max(settings.word_count - len(self.draft.entries), 0)
            letters += more * max(_POOL_WORD_LENGTH, (settings.min_length or 0) + 1)
        if not is_exact(self.draft):
            return letters / self.style.fullness
        if not settings.overlap or (settings.pool and not settings.word_count):
            return letters
        if settings.pool:
            return letters / (settings.density or _POOL_DENSITY)
        return letters / min(self.style.density or EASY_DENSITY, EASY_DENSITY)

    def candidates(self) -> Generator[None, None, list[Size]]:
        """The sizes worth trying, likeliest first."""
        ladder, ideal = self._ladder, self._ideal_room()
        low, high = 0, len(ladder) - 1
        while low < high:  # a bisection with pauses, since a large shape is slow to draw
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self._room(ladder[middle]) < ideal else (low, middle)
            yield
        if not self._bounded:
            return list(dict.fromkeys(ladder[min(low + step, len(ladder) - 1)] for step in _GROWTH))
        sizes = []
        for size in dict.fromkeys(
            [*ladder[max(low - 2, 0) : low + 4], *self._oblongs(ladder[low])]
        ):
            if self._holds_the_words(size) and 0 < self._room(size) <= self._letters:
                sizes.append(size)
            yield

        def oddness(size: Size) -> float:
            miss = abs(self._letters / self._room(size) - self._letters / ideal)
            return miss + _DENSITY_FOR_RATIO * (self._ratio(size) - 1)

        return sorted(sizes, key=oddness)

    def _oblongs(self, square: Size) -> list[Size]:
        if not self._both:
            return []
        if self.shape is not None:
            rows = range(max(square[1] - 3, 1), square[1] + 2)
            sizes = [(side + skew, side) for side in rows for skew in _SKEWS]
            return [s for s in sizes if self._letters <= _SMALL_SHAPE and {*s} <= {*SIDES}]
        light = len(self.draft.light_tiles)
        least, most = light + int(self._letters / _GREAT_DENSITY), light + self._letters
        # With every direction allowed, a tall grid is as hard as its wide twin.
        tall = self.draft.settings.directions != DIRECTIONS or bool(self.draft.locked)
        return [
            (columns, rows)
            for columns in SIDES
            for rows in SIDES[max(least - 1, 0) // columns : most // columns]
            if rows <= columns or tall
        ]

    def _ratio(self, size: Size) -> float:
        """Length ÷ width, where that is the generator's doing."""
        return max(size) / min(size) if self._both else 1

    def search(self, run: Run, budget: float | None) -> Generator[None, None, Puzzle | None]:
        """The first well-set puzzle, or else the best of the first rounds that give any."""
        sizes = yield from self.candidates()
        if len(self.draft.placements) > len(self.draft.locked) or self.draft.locked:
            sizes.insert(0, (self.draft.columns, self.draft.rows))  # where the hand put them
        sizes = list(dict.fromkeys(sizes))
        at_once = min(max(_LETTERS_A_ROUND // max(self._letters, 1), 1), _MOST_SIZES_A_ROUND)
        obstacles: dict[Size, str] = {}
        best: tuple[int, Puzzle] | None = None
        tried = 0  # rounds in which some size was searched
        spent = 0.0
        tries: Counter[Size] = Counter()
        is_short = len(self.draft.entries) < _SHORT_LIST and self._bounded
        for turn in count():
            sizes = [size for size in sizes if size not in obstacles]
            if not sizes or (budget is not None and tried > budget):
                break
            searched, (ratio, density) = 0, _ROUNDS[min(turn, len(_ROUNDS) - 1)]
            # A short list may fit only an odd size, so each has a try before any has a long one.
            for size in sorted(sizes, key=tries.__getitem__) if is_short else sizes:
                doublings = min(tries[size], max(turn + 2 - len(_ROUNDS), 1)) if is_short else tried
                if self._ratio(size) > ratio or self._letters > density * max(self._room(size), 1):
                    continue
                tries[size] += 1
                patience = min(1 << doublings, budget or inf)
                if (trial := self.at(size)).locked != self.draft.locked:
                    obstacles[size] = "The locked words do not fit the shape."
                elif puzzle := (yield from run.search(trial, self.style, patience)):
                    if best is None or run.flaws < best[0]:
                        best, run.fallback = (run.flaws, puzzle), puzzle
                    if not run.flaws or len(puzzle.entries) < _SHORT_LIST:
                        return (yield from self._tightened(run, *best))
                elif run.obstacle:
                    obstacles[size] = run.obstacle
                # With a puzzle in hand, only a little more is spent on a better one.
                if best and (spent := spent + patience) >= _BUDGET_FOR_A_BETTER_MIX:
                    return (yield from self._tightened(run, *best))
                if (searched := searched + (size not in obstacles)) >= at_once + turn:
                    break
            if best and (tried or at_once == 1):
                break
            if searched:
                tried += 1
                run.reseed()
        if best:
            return (yield from self._tightened(run, *best))
        if not (sizes or obstacles):
            return (yield from run.search(self.smallest(), self.style, budget))
        run.obstacle = "" if sizes else _summary(list(obstacles.values()))
        return None

    def _tightened(self, run: Run, flaws: int, puzzle: Puzzle) -> Generator[None, None, Puzzle]:
        """With filler and no level: on smaller grids, while a short search sets them as well."""
        draft = self.draft
        if is_exact(draft) or self.style != Style() or draft.settings.pool or draft.placements:
            return puzzle
        for size in reversed(self._ladder):
            area = puzzle.columns * puzzle.rows
            if size[0] * size[1] <= _WORTH_TIGHTENING * area and self._room(size) > 0:
                tighter = yield from run.search(self.at(size), self.style, _BUDGET_TO_TIGHTEN)
                if tighter is None or run.flaws > flaws:
                    break
                puzzle = run.fallback = tighter
        return puzzle


def _summary(obstacles: list[str]) -> str:
    many = f"All {len(obstacles)} likely sizes are ruled out. " if len(obstacles) > 1 else ""
    return many + obstacles[0]
