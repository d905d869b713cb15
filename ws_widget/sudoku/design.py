"""What a setter asks of Generate."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from ws_widget.core.errors import Impossible, PuzzleError, listed, quoted, whole_number
from ws_widget.core.grid import Cell
from ws_widget.core.words import Spelling
from ws_widget.files.dictionaries import Source, read_source
from ws_widget.sudoku.geometry import BOX_SHAPES
from ws_widget.sudoku.pattern import SYMMETRIES
from ws_widget.sudoku.reasoning import DIFFICULTIES, difficulty_of
from ws_widget.sudoku.techniques import RATINGS


def read_size(size: object) -> int:
    if (size := whole_number("size", size, 1)) not in BOX_SHAPES:
        raise PuzzleError(f"size must be 4, 6 or 9, not {size}.")
    return size


@dataclass(frozen=True)
class Design:
    """`pattern` holds the cells to give, if they are set, and `locked` those that keep their digit.

    `difficulty` and `technique` are the grade that is wanted; either may be left open.
    """

    pattern: tuple[Cell, ...] = ()
    locked: tuple[Cell, ...] = ()
    symmetry: str = "rotational"
    difficulty: str | None = None
    technique: str | None = None
    banned: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        level, name = self.difficulty, self.technique
        level = None if level is None else _choice("difficulty", level, DIFFICULTIES)
        name = None if name is None else _choice("technique", name, RATINGS)
        if level and name:
            levels = dict.fromkeys(map(difficulty_of, RATINGS[name]))
            if level not in levels:
                raise Impossible(
                    f"A Sudoku whose hardest step is {name} is {' or '.join(levels)}, not {level}. "
                    "Leave the difficulty out."
                )
        settled = {
            "pattern": tuple(sorted(set(self.pattern))),
            "locked": tuple(sorted(set(self.locked))),
            "symmetry": _choice("symmetry", self.symmetry, SYMMETRIES),
            "difficulty": level,
            "technique": name,
        }
        for field, value in settled.items():
            object.__setattr__(self, field, value)


def read_banned(banned: Source | None) -> tuple[str, ...]:
    words = [] if banned is None else read_source(banned)
    return tuple(sorted(set(Spelling().folded(words)) - {""}))


def _choice(name: str, value: object, choices: Iterable[str]) -> str:
    """Case, spaces and hyphens are ignored: "x wing" is X-Wing."""
    known = {_bare(choice): choice for choice in choices}
    if isinstance(value, str) and _bare(value) in known:
        return known[_bare(value)]
    if len(known) > 8 and (near := get_close_matches(_bare(str(value)[:40]), known, 1)):
        raise PuzzleError(f"There is no {name} {quoted(value)}. Did you mean {known[near[0]]!r}?")
    names = listed(map(repr, known.values()), len(known)).replace("' and '", "' or '")
    raise PuzzleError(f"{name} must be {names}, not {quoted(value)}.")


def _bare(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))
