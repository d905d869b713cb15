"""The word lists and the plain baseline that the generator's benchmarks share."""

from __future__ import annotations

import time
from random import Random
from typing import NamedTuple

import ws_widget as ws
from ws_widget import dictionary
from ws_widget.core.grid import STEPS
from ws_widget.core.words import Spelling, make_entries


class Case(NamedTuple):
    columns: int
    rows: int
    words: list[str]
    light: str


def draw_words(rng: Random, letters: int | None = None, count: int | None = None) -> list[str]:
    """Common words of 4 to 9 letters, none inside another: `count` of them, or `letters` in all."""
    common = [word.upper() for word in dictionary.words("common") if 4 <= len(word) <= 9]
    words: list[str] = []
    left = letters or 10 * (count or 0)
    while left and len(words) != count:
        word = rng.choice(common)
        back = word[::-1]
        nested = any(word in w or back in w or w in word or w in back for w in words)
        if not nested and (left == len(word) or left - len(word) >= 4):
            words.append(word)
            left -= len(word)
    return words


def draw_light(rng: Random, letters: int) -> str:
    """Common words run together."""
    return "".join(rng.choices(dictionary.words("common"), k=letters))[:letters].upper()


def dense_case(side: int, density: float, seed: int) -> Case:
    """A square with a light of 10% of its cells, and words for at least that density."""
    rng = Random(seed * 1000 + side)
    light = round(side * side / 10)
    letters = -(-round(density * 100) * (side * side - light) // 100)
    return Case(side, side, draw_words(rng, letters=letters), draw_light(rng, light))


def draft_of(columns: int, rows: int, words: list[str], light: str | None, **fields) -> ws.Draft:
    entries = tuple(make_entries(words, Spelling()))
    return ws.Draft(columns=columns, rows=rows, entries=entries, message=light, **fields)


def timed(clock: str, *words, **options) -> tuple[float, ws.Puzzle | None]:
    """The seconds that `generate` takes by the "wall" or "cpu" clock, and its checked puzzle."""
    now = time.process_time if clock == "cpu" else time.perf_counter
    began = now()
    try:
        puzzle = ws.generate(*words, **options)
    except ws.PuzzleError:
        return now() - began, None
    taken, report = now() - began, puzzle.report()
    assert report.fair and not report.rude and not report.unplaced
    return taken, puzzle


def random_retry(case: Case, seed: int, seconds: float) -> bool:
    """Put each word, longest first, in a random place that fits, and start again when stuck.

    It succeeds with every word placed and at least the light's cells free; it checks no fairness.
    """
    rng, deadline = Random(seed), time.perf_counter() + seconds
    starts = [
        (row, column, *step)
        for row in range(case.rows)
        for column in range(case.columns)
        for step in STEPS.values()
    ]
    while time.perf_counter() < deadline:
        grid: dict[tuple[int, int], str] = {}
        rng.shuffle(starts)
        words = sorted(case.words, key=len, reverse=True)
        placed = all(_drop(word, grid, starts, case, rng) for word in words)
        if placed and case.columns * case.rows - len(grid) >= len(case.light):
            return True
    return False


def _drop(word, grid, starts, case, rng) -> bool:
    cut, span = rng.randrange(len(starts)), len(word) - 1
    for row, column, down, right in starts[cut:] + starts[:cut]:
        if 0 <= row + down * span < case.rows and 0 <= column + right * span < case.columns:
            for i, letter in enumerate(word):
                if grid.get((row + down * i, column + right * i), letter) != letter:
                    break
            else:
                grid.update({(row + down * i, column + right * i): c for i, c in enumerate(word)})
                return True
    return False


def peer_retry(case: Case, seed: int, seconds: float) -> bool:
    """Call word-search-generator, longest word first, until it places every word.

    It has no hidden message, so it too need only leave at least the light's cells free.
    """
    import random

    from word_search_generator import WordSearch
    from word_search_generator.core.game import MissingWordError

    random.seed(seed)  # it draws from the global source
    deadline = time.perf_counter() + seconds
    text = ",".join(sorted(case.words, key=len, reverse=True))
    while time.perf_counter() < deadline:
        try:
            puzzle = WordSearch(
                text, level=3, size=case.columns, require_all_words=True, validators=[]
            )
        except MissingWordError:
            continue
        covered = {cell for word in puzzle.placed_words for cell in word.coordinates}
        free = case.columns * case.rows - len(covered)
        if len(puzzle.placed_words) == len(case.words) and free >= len(case.light):
            return True
    return False
