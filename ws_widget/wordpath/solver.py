"""Finding words as bent paths, and scoring them."""

from __future__ import annotations

from collections.abc import Iterable

from ws_widget.core.budget import Clock
from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.files.dictionaries import Source
from ws_widget.wordpath.board import GridLike, Path, read_grid, read_neighbours, spelled
from ws_widget.wordpath.dictionaries import Dictionary, index_of
from ws_widget.wordpath.prefixes import growing_tree
from ws_widget.wordpath.sweeps import by_cell, by_prefix

SHORTEST_WORD = 3
POINTS = (0, 0, 0, 1, 1, 2, 3, 5, 11)
"""Boggle's points, by the number of letters; longer words score as the last."""


def find(grid: GridLike, word: str, *, neighbours: int = 8, time_limit: float = 10) -> Path | None:
    """The cells of `word` as a path that uses no cell twice, or None where there is none."""
    if not spelled(word):
        raise PuzzleError(f"{quoted(word)} has no letters or digits. Give a word to look for.")
    clock = Clock(time_limit, f"looking for {quoted(word)}")
    found = by_prefix(read_grid(grid), neighbours, growing_tree([spelled(word)]), clock)
    return found.get(spelled(word))


def find_all(
    grid: GridLike,
    words: Source | Dictionary = "full",
    *,
    neighbours: int = 8,
    min_length: int = SHORTEST_WORD,
    time_limit: float = 30,
) -> dict[str, Path]:
    """Each of `words` that the grid holds, spelled as given and sorted, with a path for it."""
    rows, neighbours = read_grid(grid), read_neighbours(neighbours)
    min_length = whole_number("min_length", min_length, 1)
    clock = Clock(time_limit, "looking for paths")
    root, _, as_given = index_of(words)
    found = by_cell(rows, neighbours, root)
    if found is None:
        found = by_prefix(rows, neighbours, root, clock)
    ordered = {word: found[word] for word in sorted(found) if len(word) >= min_length}
    return {as_given[word]: path for word, path in ordered.items()} if as_given else ordered


def score(words: str | Iterable[str]) -> int:
    """The Boggle points of a word, or of several together. QU counts as two letters."""
    if isinstance(words, str) or not isinstance(words, Iterable):
        words = [words]
    return sum(POINTS[min(len(word), len(POINTS) - 1)] for word in set(map(spelled, words)))
