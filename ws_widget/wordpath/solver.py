"""Finding words as bent paths, and scoring them."""

from __future__ import annotations

from collections.abc import Iterable

from ws_widget.core.budget import Clock
from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import Grid
from ws_widget.files.dictionaries import Source
from ws_widget.wordpath.all_words import by_cell, by_prefix
from ws_widget.wordpath.bitboard import GridLike, Path, folded_grid, read_grid, read_neighbours
from ws_widget.wordpath.dictionaries import Dictionary, IndexedWords, PrefixIndex, indexed, spelled

SHORTEST_WORD = 3
POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)
"""Boggle's points, by the number of letters; longer words score as the last."""


def find(grid: GridLike, word: str, *, neighbours: int = 8, time_limit: float = 10) -> Path | None:
    """The cells of `word` as a path that uses no cell twice, or None where there is none."""
    if not spelled(word):
        raise PuzzleError(f"{quoted(word)} has no letters or digits. Give a word to look for.")
    clock = Clock(time_limit, f"looking for {quoted(word)}")
    folded, (root, _) = _prepared(grid, IndexedWords([word]))
    return next(iter(by_prefix(folded, neighbours, root, clock).values()), None)


def find_all(
    grid: GridLike,
    words: Source | Dictionary = "full",
    *,
    neighbours: int = 8,
    min_length: int = SHORTEST_WORD,
    time_limit: float = 30,
) -> dict[str, Path]:
    """Each of `words` that the grid holds, spelled as given and sorted, with a path for it."""
    rows, (root, as_given) = _prepared(grid, indexed(words))
    neighbours = read_neighbours(neighbours)
    min_length = whole_number("min_length", min_length, 1)
    clock = Clock(time_limit, "looking for paths")
    found = by_cell(rows, neighbours, root)
    if found is None:
        found = by_prefix(rows, neighbours, root, clock)
    ordered = {word: found[word] for word in sorted(found) if len(word) >= min_length}
    if not as_given:
        return ordered
    return {given: path for word, path in ordered.items() for given in as_given[word]}


def _prepared(grid: GridLike, indexes: IndexedWords) -> tuple[Grid, PrefixIndex]:
    spelling = indexes.spelling
    rows = read_grid(grid, spelling if spelling.rules.dotted_i else None)
    return folded_grid(rows, spelling), indexes.index(set().union(*rows))


def score(words: str | Iterable[str]) -> int:
    """The Boggle points of a word, or of several together. QU counts as two letters."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        words = [words]
    return sum(POINTS[min(len(word), len(POINTS) - 1)] for word in set(map(spelled, words)))
