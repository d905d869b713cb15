"""From a draft to a puzzle, or to an error with a way out, in steps that anything can drive."""

from __future__ import annotations

from collections.abc import Generator

from ws_widget.core.errors import GaveUp, Impossible, PuzzleError, listed, plural
from ws_widget.wordsearch.generator.advice import advise
from ws_widget.wordsearch.generator.events import Observer, Progress
from ws_widget.wordsearch.generator.problem import is_exact
from ws_widget.wordsearch.generator.running import OutOfTime, Run
from ws_widget.wordsearch.generator.sizing import Sizer
from ws_widget.wordsearch.puzzle import Draft, Puzzle


def finish(
    draft: Draft,
    *,
    seed: int | None = None,
    time_limit: float = 30,
    observer: Observer | None = None,
    fit: bool = False,
) -> Generator[Progress, None, Puzzle]:
    """Place every word of `draft` around its locked ones, and return the puzzle.

    It yields its progress every few milliseconds; to cancel, close it. Unlocked words start where
    they are and may move, and unlocked words from the pool are picked afresh. `time_limit` counts
    running time only. `observer` is told each act of the local search. With `fit`, the draft's
    size and placements give way to the tightest grid that works.
    """
    draft = _without_picks(draft)
    if fit:
        return (yield from finish_at_any_size(_refitter(draft), seed=seed, time_limit=time_limit))
    run = _start(draft, seed, time_limit)
    yield run.progress
    try:
        puzzle = yield from run.timed(run.search(draft, observer=observer), run.time_limit)
    except OutOfTime:
        best = run.attempt.best() if run.attempt else draft
    else:
        if puzzle:
            return puzzle
        reason = run.obstacle
        raise Impossible(f"{reason} {(yield from advise(run, draft))}")
    advice = yield from advise(run, draft, best.unplaced)
    raise GaveUp(f"{_shortfall(run, best)} {advice}", best)


def finish_at_any_size(
    sizer: Sizer, *, seed: int | None, time_limit: float
) -> Generator[Progress, None, Puzzle]:
    """`finish`, on the tightest of the sizer's grids that works."""
    run = _start(sizer.draft, seed, time_limit)
    if not sizer.draft.words:
        raise PuzzleError("A pool alone sets no size. Give columns and rows, or some words.")
    try:
        puzzle = yield from run.timed(sizer.tightest(run), run.time_limit)
    except OutOfTime:
        best = sizer.best or (run.attempt.best() if run.attempt else sizer.at(sizer.fallback()))
    else:
        if puzzle:
            return puzzle
        size, reason = next(iter(sizer.obstacles.items()))
        if len(sizer.obstacles) > 1:
            reason = f"All {len(sizer.obstacles)} likely sizes are ruled out. {reason}"
        raise Impossible(f"{reason} {(yield from advise(run, sizer.at(size), sizer=sizer))}")
    if sizer.best:
        raise GaveUp(
            f"Gave up the search for the tightest grid after {run.time_limit:g} s. Raise "
            f"time_limit, or use {plural(best.columns, 'column')} and {plural(best.rows, 'row')}: "
            "that puzzle is this error's draft.",
            best,
        )
    advice = yield from advise(run, best.replace(placements=()), best.unplaced, sizer)
    raise GaveUp(f"{_shortfall(run, best)} {advice}", best)


def _refitter(draft: Draft) -> Sizer:
    if draft.locked:
        raise PuzzleError("Locked words hold the grid at its size. Unlock them to fit the size.")
    if draft.outside and not draft.shape:
        raise PuzzleError("A painted shape has its own size. Clear it, or pick a built-in one.")
    return Sizer(draft.replace(placements=(), filler=()), shape=draft.shape)


def _start(draft: Draft, seed: int | None, time_limit: float) -> Run:
    if not draft.words and not draft.settings.pool:
        raise PuzzleError("There are no words to place. Add some, or name a pool.")
    return Run(seed, time_limit, len(draft.entries))


def _without_picks(draft: Draft) -> Draft:
    if not (stale := draft.picked - draft.locked):
        return draft
    return draft.replace(
        entries=tuple(entry for entry in draft.entries if entry.word not in stale),
        placements=tuple(p for p in draft.placements if p.word not in stale),
    )


def _shortfall(run: Run, best: Draft) -> str:
    spare = best.free_count - len(best.light_tiles)
    if best.unplaced:
        state = f"{listed(best.unplaced, 5)} still out of the grid"
    elif spare < 0 or (spare and is_exact(best)):
        amount = f"{plural(abs(spare), 'free cell')} too {'few' if spare < 0 else 'many'}"
        state = f"every word placed, but {amount} for the light"
    else:
        state = "every word placed, but a listed or banned word spelt by accident"
    return f"Gave up after {run.time_limit:g} s with {state}. A longer time_limit may do it."
