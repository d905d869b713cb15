"""Which searches suit a spec, when each begins, and how much of the time it gets."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from ws_widget.wordsearch.generator.engine.spec import Spec

SEARCHES = ("local", "beam", "belief", "exhaustive")

_EVEN_LIST = 25  # words, for which the beam and the local search get the same time
_LONG_LIST = 40  # words; the local search has no start on these
_TIGHT, _DENSE = 0.85, 1.2  # letters for each cell, and for each of the room; else it is easy
_CELLS_A_SLOWER_STEP = 900
# NumPy takes a while to load, so the searches that need it wait.
_STEPS_BEFORE_ARRAYS, _STEPS_BEFORE_NEEDLESS_ARRAYS = 700, 2000
_LEAST_WORDS, LONGEST_WORD, MOST_LETTERS = 5, 32, 126  # different ones: two codes each in a byte
_MOST_MESSAGES = 600_000  # letters × cells
# Belief propagation finds crossings, and the beam packs. The latter is all that most lists need.
_VERY_DENSE, _SHARE_IF_VERY_DENSE = 1.3, 5.0
_STEPS_BEFORE_NEEDLESS_BELIEFS, _SHARE_OF_NEEDLESS_BELIEFS = 8000, 0.5
# The exhaustive search stands a chance on a small grid, or with few words.
_SMALL_GRID, _FEW_WORDS = 42, 8
_STEPS_BEFORE_EXHAUSTIVE, _SHARE_OF_SMALL_GRID, _SHARE_OF_FEW_WORDS = 256, 2.0, 0.5


class Share(NamedTuple):
    """A search takes `rate` steps in each unit of time, from the time `start` on."""

    start: float
    rate: float


def local_step(spec: Spec) -> int:
    """What a move of the local search counts for, in steps."""
    return 1 + len(spec.lines.cells) // _CELLS_A_SLOWER_STEP


def shares(spec: Spec, searches: Collection[str]) -> dict[str, Share]:
    """Those of `searches` that can take the spec and, beside the local search, are worth it."""
    if not {*searches} <= {*SEARCHES}:
        raise ValueError(f"searches must be some of {SEARCHES}, not {searches!r}.")
    words, cells = spec.word_count - len(spec.locked), len(spec.lines.cells)
    # The longer the list, the less the local search can do that the others cannot.
    local = _EVEN_LIST**3 / max(spec.word_count, _EVEN_LIST) ** 3
    start = _start_of_the_beam(spec, words, local)
    found = {"local": Share(1, local)}
    no_local = "local" not in searches
    if 1 < max(map(len, spec.words)) <= LONGEST_WORD and (
        words >= _LEAST_WORDS or spec.pool or no_local
    ):
        if len({*spec.letter_counts, *spec.light}) <= MOST_LETTERS:
            found["beam"] = Share(start, 1)
        if spec.letters * spec.lines.size <= _MOST_MESSAGES and words > 0:
            found["belief"] = (
                Share(start + 1, _SHARE_IF_VERY_DENSE)
                if spec.letters > _VERY_DENSE * spec.room and not spec.pool
                else Share(start + _STEPS_BEFORE_NEEDLESS_BELIEFS, _SHARE_OF_NEEDLESS_BELIEFS)
            )
    if cells <= _SMALL_GRID or no_local:
        found["exhaustive"] = Share(_STEPS_BEFORE_EXHAUSTIVE, _SHARE_OF_SMALL_GRID)
    elif words <= _FEW_WORDS:
        found["exhaustive"] = Share(_STEPS_BEFORE_EXHAUSTIVE, _SHARE_OF_FEW_WORDS)
    return {name: share for name, share in found.items() if name in searches}


def _start_of_the_beam(spec: Spec, words: int, local_rate: float) -> float:
    tight = spec.letters > _TIGHT * len(spec.lines.cells)
    # The local search starts from the words placed by hand, and the others do not.
    if spec.start or not (tight or (spec.exact and spec.letters > _DENSE * spec.room)):
        return (words + _STEPS_BEFORE_NEEDLESS_ARRAYS * local_step(spec)) / local_rate
    if words > _LONG_LIST and spec.letters > spec.room:
        return 0
    return words / local_rate + _STEPS_BEFORE_ARRAYS
