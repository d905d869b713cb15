"""The designer's choices about how a word search is set."""

from __future__ import annotations

from dataclasses import dataclass

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import DIRECTIONS, read_directions
from ws_widget.core.words import text_items

DICTIONARY_POOLS = ("common", "full")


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

    def __post_init__(self) -> None:
        for name in ("overlap", "fair", "pad", "decoys", "censor"):
            if not isinstance(value := getattr(self, name), bool):
                raise PuzzleError(f"{name} must be True or False, not {quoted(value)}.")
        object.__setattr__(self, "directions", read_directions(self.directions))
        object.__setattr__(self, "banned", tuple(text_items("banned", self.banned)))
        if not (isinstance(self.pool, str) and self.pool in DICTIONARY_POOLS):
            object.__setattr__(self, "pool", tuple(text_items("pool", self.pool)))
