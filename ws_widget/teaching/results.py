"""One line of a comparison, which its table and its plot both show."""

from __future__ import annotations

from typing import NamedTuple


class Row(NamedTuple):
    """One algorithm on the first `words` words, whose letters are `load` × the grid's cells.

    `steps` and `backtracks` are medians over all runs. `cut` counts the runs that were stopped.
    """

    algorithm: str
    words: int | None
    load: float | None
    runs: int
    solved: int
    cut: int
    steps: int
    backtracks: int

    @property
    def success(self) -> float:
        return self.solved / self.runs
