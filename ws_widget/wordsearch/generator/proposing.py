"""From a draft to puzzles, or to a failure with ways out, in steps that anything can drive."""

from __future__ import annotations

from collections.abc import Collection, Generator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ws_widget.core.errors import GaveUp, Impossible, PuzzleError, listed, plural
from ws_widget.wordsearch.generator.advice import Remedy, advise
from ws_widget.wordsearch.generator.counting import is_exact
from ws_widget.wordsearch.generator.encoding import Observer
from ws_widget.wordsearch.generator.engine.shares import SEARCHES
from ws_widget.wordsearch.generator.levels import WrongLevel, set_to_order
from ws_widget.wordsearch.generator.running import OutOfTime, Progress, Run
from ws_widget.wordsearch.generator.sizing import Sizer, is_open
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.shapes import Shape

_SECONDS_FOR_ALTERNATIVES = 3
_TRIES_FOR_EACH_ALTERNATIVE = 3


class SearchResult(NamedTuple):
    """Puzzles; or else the `cause` in words that need no keyword, and the `error` for a program.

    `best` is the layout that came nearest, where a search was cut short.
    """

    puzzles: tuple[Puzzle, ...] = ()
    cause: str = ""
    remedies: tuple[Remedy, ...] = ()
    best: Draft | None = None
    error: PuzzleError | None = None


def finish(
    draft: Draft,
    *,
    seed: int | None = None,
    time_limit: float = 30,
    observer: Observer | None = None,
    fit: bool = False,
    shape: Shape | None = None,
    searches: Collection[str] = SEARCHES,
) -> Generator[Progress, None, Puzzle]:
    """`propose` one puzzle, and return it or raise the error."""
    outcome = yield from propose(
        draft,
        seed=seed,
        time_limit=time_limit,
        observer=observer,
        fit=fit,
        shape=shape,
        searches=searches,
    )
    if outcome.error:
        raise outcome.error
    return outcome.puzzles[0]


def propose(
    draft: Draft,
    count: int = 1,
    *,
    seed: int | None = None,
    time_limit: float = 30,
    observer: Observer | None = None,
    fit: bool = False,
    shape: Shape | None = None,
    searches: Collection[str] = SEARCHES,
) -> Generator[Progress, None, SearchResult]:
    """Up to `count` different puzzles with every word of `draft`, around its locked ones.

    It yields its progress every few milliseconds; to cancel, close it. Unlocked words start where
    they are and may move, and unlocked words from the pool are picked afresh. `time_limit` counts
    running time only. `observer` is told what each search does. A side that the user has not set
    is chosen, and with `fit` both are. `shape` is a picture to draw afresh at each size.
    `searches` leaves some of the `SEARCHES` out, for a lesson or a benchmark.
    """
    draft = _without_picks(_with_open_size(draft) if fit else draft)
    if not draft.words and not draft.settings.pool:
        raise PuzzleError("There are no words to place. Add some, or name a pool.")
    shape = draft.shape if shape is None else shape
    run = Run(seed, time_limit, len(draft.entries), observer, searches)
    yield run.progress
    try:
        puzzle = yield from run.timed(set_to_order(run, draft, shape), run.time_limit)
    except OutOfTime:
        return (yield from _gave_up(run, draft, shape))
    except WrongLevel as miss:
        return _wrong_level(draft, miss.nearest)
    if puzzle is None:
        return (yield from _refuted(run, draft, shape))
    puzzles = [puzzle]
    with suppress(OutOfTime):
        more = _alternatives(run, draft, shape, puzzles, count)
        yield from run.timed(more, min(max(_SECONDS_FOR_ALTERNATIVES, count * run.spent), run.left))
    return SearchResult(tuple(puzzles))


def _alternatives(
    run: Run, draft: Draft, shape: Shape | None, puzzles: list[Puzzle], count: int
) -> Generator[None, None, None]:
    """Add to `puzzles` until there are `count`, or fresh starts only repeat them."""
    for _ in range(_TRIES_FOR_EACH_ALTERNATIVE * (count - 1)):
        run.reseed()
        bare = draft.replace(
            placements=tuple(p for p in draft.placements if p.word in draft.locked)
        )
        with suppress(WrongLevel):
            other = yield from set_to_order(run, bare, shape)
            if other and all(other.placements != each.placements for each in puzzles):
                puzzles.append(other)
        if len(puzzles) == count:
            return


def _with_open_size(draft: Draft) -> Draft:
    if draft.locked:
        raise PuzzleError("Locked words hold the grid at its size. Unlock them to fit the size.")
    if draft.outside and not draft.shape:
        raise PuzzleError("A painted shape has its own size. Clear it, or pick a built-in one.")
    return draft.replace(placements=(), auto_columns=True, auto_rows=True)


def _without_picks(draft: Draft) -> Draft:
    if not (stale := draft.picked - draft.locked):
        return draft
    return draft.replace(
        entries=tuple(entry for entry in draft.entries if entry.word not in stale),
        placements=tuple(p for p in draft.placements if p.word not in stale),
    )


def _refuted(
    run: Run, draft: Draft, shape: Shape | None
) -> Generator[Progress, None, SearchResult]:
    cause = run.obstacle
    remedies, advice = yield from advise(run, draft, shape)
    return SearchResult((), cause, remedies, None, Impossible(f"{cause} {advice}"))


def _gave_up(
    run: Run, draft: Draft, shape: Shape | None
) -> Generator[Progress, None, SearchResult]:
    failure = partial(SearchResult, ())
    if found := run.fallback:
        cause = f"Gave up the search for a better grid after {run.time_limit:g} s."
        remedy = Remedy("accept", "Use the best one found", found)
        advice = "Raise time_limit, or use the best puzzle found: it is this error's draft."
        return failure(cause, (remedy,), found, GaveUp(f"{cause} {advice}", found))
    if run.attempt:
        best = run.attempt.best().replace(settings=draft.settings)
    else:
        best = Sizer(draft, shape).smallest() if is_open(draft, shape) else draft
    cause = f"Gave up after {run.time_limit:g} s with {_shortfall(best)}."
    remedies, advice = yield from advise(run, draft, shape, best.unplaced)
    error = GaveUp(f"{cause} A longer time_limit may do it. {advice}", best)
    return failure(cause, remedies, best, error)


def _shortfall(best: Draft) -> str:
    spare, settings = best.free_count - len(best.light_tiles), best.settings
    if best.unplaced:
        return f"{listed(best.unplaced, 5)} still out of the grid"
    if spare < 0 or (spare and is_exact(best)):
        amount = f"{plural(abs(spare), 'free cell')} too {'few' if spare < 0 else 'many'}"
        return f"every word placed, but {amount} for the light"
    if settings.pool and settings.word_count not in (None, len(best.entries)):
        return f"{plural(len(best.entries), 'word')} placed, of the {settings.word_count} wanted"
    if settings.pool and best.density < (settings.density or 0):
        return f"every word placed, but a density of only {best.density:.2f}"
    return "every word placed, but a listed or banned word spelt by accident"


def _wrong_level(draft: Draft, nearest: Puzzle) -> SearchResult:
    wanted, level = draft.settings.difficulty, nearest.report().difficulty
    cause = f"These words and settings give no {wanted} puzzle. The nearest level is {level}."
    puzzle = nearest.replace(settings=replace(nearest.settings, difficulty=level)).finished()
    advice = f"Use difficulty={level!r}, or leave more of the size and directions open."
    remedy = Remedy("difficulty", f"Make it {level}", puzzle)
    return SearchResult((), cause, (remedy,), puzzle, PuzzleError(f"{cause} {advice}"))
