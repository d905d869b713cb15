"""The designer's choices about how a word search is set."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from numbers import Real

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import DIRECTIONS, MAX_SIDE, read_directions
from ws_widget.core.words import text_items

DICTIONARY_POOLS = ("common", "full")
LEVELS = ("easy", "medium", "hard", "expert")
_EAST_FOR_WEST = str.maketrans("EW", "WE")


@dataclass(frozen=True)
class Settings:
    """Each field is the `generate` argument of the same name."""

    directions: tuple[str, ...] = DIRECTIONS
    overlap: bool = True
    fair: bool = True
    pad: bool = False
    decoys: bool = False
    pool: str | tuple[str, ...] = ()
    censor: bool = True
    banned: tuple[str, ...] = ()
    difficulty: str | None = None
    density: float | None = None
    word_count: int | None = None
    min_length: int | None = None

    def __post_init__(self) -> None:
        for name in ("overlap", "fair", "pad", "decoys", "censor"):
            if not isinstance(value := getattr(self, name), bool):
                raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        object.__setattr__(self, "directions", read_directions(self.directions))
        object.__setattr__(self, "banned", tuple(text_items("banned", self.banned)))
        if not (isinstance(self.pool, str) and self.pool in DICTIONARY_POOLS):
            object.__setattr__(self, "pool", tuple(text_items("pool", self.pool)))
        if self.difficulty is not None and self.difficulty not in LEVELS:
            raise PuzzleError(
                "difficulty must be 'easy', 'medium', 'hard' or 'expert', "
                f"not {quoted(self.difficulty)}."
            )
        if self.density is not None:
            object.__setattr__(self, "density", _read_density(self.density))
        for name, most in (("word_count", MAX_SIDE * MAX_SIDE), ("min_length", MAX_SIDE)):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, whole_number(name, value, 1, most))


def _read_density(value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 1 <= float(value) <= 2:
        raise PuzzleError(
            "density is the words' letters divided by the cells that they cover: "
            f"a number from 1 to 2, not {quoted(value)}."
        )
    return float(value)


def as_read(directions: Iterable[str], right_to_left: bool) -> tuple[str, ...]:
    """The directions that mean to the script's reader what these mean to a reader of English."""
    return tuple(name.translate(_EAST_FOR_WEST) if right_to_left else name for name in directions)
