"""What every kind of puzzle offers to the files, painters, books and widgets."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from ws_widget.core.errors import PuzzleError
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet

Move = Record
"""A player's move as JSON: {"type": "select", ...}. Each game defines its own types."""

D = TypeVar("D", bound="Document")


class Document(ABC):
    """A puzzle or a draft, as an immutable value. `files.saving.Saveable` adds `save`."""

    kind: ClassVar[str]
    """Its name in JSON, and that of its game's script."""

    @abstractmethod
    def sheet(self, solution: bool = False) -> Sheet:
        """The picture and the text of its page."""

    @abstractmethod
    def to_data(self) -> Record:
        """Everything that it holds, as JSON."""

    @classmethod
    @abstractmethod
    def from_data(cls: type[D], data: Record) -> D:
        """The inverse of `to_data`; raises PuzzleError for anything else."""

    def missing(self) -> str:
        """What keeps a draft from being a puzzle, as a sentence."""
        return ""

    def finished(self) -> Playable:
        """The puzzle that a draft has become; raises PuzzleError while something is missing."""
        if not isinstance(self, Playable):
            raise PuzzleError(f"The puzzle is not finished. {self.missing()}".strip())
        return self

    def faults(self) -> list[str]:
        """What its maker should know before handing it out."""
        return []

    def to_text(self) -> tuple[str, list[str]]:
        """Its .txt file, and the names of the things that this drops."""
        return f"{self}\n", []

    def to_ipuz(self) -> tuple[str, list[str]]:
        """Its .ipuz file, and the names of the things that this drops."""
        raise PuzzleError("Only straight word searches are saved as .ipuz. Save this as .json.")


class Standing(NamedTuple):
    """Where a player stands: `found` are the words found or the rungs typed."""

    solved: bool
    found: tuple[str, ...]
    sheet: Sheet


class Playable(Document):
    """A finished puzzle, which the browser can referee from its answer key."""

    @abstractmethod
    def answer_key(self) -> Record:
        """All that `js/kinds/<kind>/` needs to check moves and give hints, as JSON."""

    @abstractmethod
    def replay(self, moves: Sequence[Move]) -> Standing:
        """The position after `moves`, by the same rules as the browser.

        Undo, hints and giving up are dealt with by the caller and never arrive here. A move
        that the rules refuse changes nothing; a malformed one raises PuzzleError.
        """

    @abstractmethod
    def read_move(self, *details: Any) -> Move:
        """The move that `Game.play(*details)` means, such as two cells or a word."""

    def warning(self) -> str:
        """What a player should know about a flawed puzzle; empty for a sound one."""
        return ""

    def faults(self) -> list[str]:
        return [warning] if (warning := self.warning()) else []

    def as_played(self, moves: Sequence[Move]) -> Playable:
        """The blank puzzle with the player's choices in it, such as a ladder's length."""
        return self
