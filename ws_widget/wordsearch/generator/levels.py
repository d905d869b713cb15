"""Setting a puzzle at a level: try a preset, rate the result, and move along the presets."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from typing import NamedTuple

from ws_widget.core.grid import DIRECTIONS
from ws_widget.wordsearch import difficulty
from ws_widget.wordsearch.generator.running import Run, Style
from ws_widget.wordsearch.generator.sizing import set_at_any_size
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.settings import as_read
from ws_widget.wordsearch.shapes import Shape


class Preset(NamedTuple):
    directions: str
    decoys: bool
    style: Style


# From the easiest to the hardest. Decoys need free cells, so the last ones have larger grids.
_PRESETS = (
    Preset("E S", False, Style(density=1.0, fullness=0.75)),
    Preset("E S SE", False, Style(density=1.04, fullness=0.75)),
    Preset("E S SE NE", False, Style(density=1.08, fullness=0.7)),
    Preset("E S SE NE W N", False, Style(density=1.08, fullness=0.7)),
    Preset(" ".join(DIRECTIONS), False, Style(density=1.12, fullness=0.7)),
    Preset("S SE NE W N SW NW", True, Style(density=1.12, fullness=0.6)),
    Preset("NE W N SW NW", True, Style(density=1.16, fullness=0.5)),
    Preset("W N SW NW", True, Style(density=1.2, fullness=0.3)),
)
_FIRST_PRESET = {"easy": 0, "medium": 2, "hard": 4, "expert": 6}
_FREEST_PRESET = _FIRST_PRESET["hard"]
_MOST_PUZZLES = 10
_LUCK = 5  # the points that another layout from the same preset may gain or lose
_FIRST_BUDGET = 4


class WrongLevel(Exception):
    """No preset gives the level."""

    def __init__(self, nearest: Puzzle) -> None:
        self.nearest = nearest


def set_to_order(
    run: Run, draft: Draft, shape: Shape | None, budget: float | None = None
) -> Generator[None, None, Puzzle | None]:
    """A puzzle at the draft's level, if it names one; None as for `Run.search`."""
    level = draft.settings.difficulty
    if level is None:
        return (yield from set_at_any_size(run, draft, shape, Style(), budget))
    number, patience = _FIRST_PRESET[level], _FIRST_BUDGET
    misses: list[tuple[int, Puzzle]] = []
    while len(misses) < _MOST_PUZZLES:
        trial = _following(draft, _PRESETS[number])
        # Fewer directions may leave no layout at all, so such a search is not waited for.
        narrowed = trial.settings.directions != draft.settings.directions
        limit = budget or (patience if narrowed else None)
        puzzle = yield from set_at_any_size(run, trial, shape, _PRESETS[number].style, limit)
        run.fallback = None
        if puzzle is None:
            if not narrowed:
                break
            number += 1 if number < _FREEST_PRESET else -1
            patience += _FIRST_BUDGET
            continue
        puzzle = puzzle.replace(settings=draft.settings).finished()
        if not (excess := _excess(puzzle, level)):
            return puzzle
        misses.append((abs(excess), puzzle))
        before, number = number, min(max(number + (-1 if excess > 0 else 1), 0), len(_PRESETS) - 1)
        if number == before and abs(excess) > _LUCK:
            break
        run.reseed()
    if misses:
        raise WrongLevel(min(misses, key=lambda miss: miss[0])[1])
    return None


def _following(draft: Draft, preset: Preset) -> Draft:
    """The draft with the preset's choices, where its own are still the defaults."""
    settings = draft.settings
    if settings.directions == DIRECTIONS:
        directions = as_read(preset.directions.split(), draft.right_to_left)
        settings = replace(settings, directions=directions)
    return draft.replace(settings=replace(settings, decoys=settings.decoys or preset.decoys))


def _excess(puzzle: Puzzle, level: str) -> int:
    """The points by which the puzzle is too hard for the level; below 0 if it is too easy."""
    score = sum(difficulty.points(puzzle).values())
    scores = [each for each in range(101) if difficulty.rating(each) == level]
    return score - min(max(score, scores[0]), scores[-1])
