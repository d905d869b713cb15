"""A word search as an immutable value: a Draft while it is edited, a Puzzle once finished."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ws_widget.core.errors import plural
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.wordgrid.draft import GridDraft
from ws_widget.wordsearch import fairness, filler, ipuz_writer, picture, play, record
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.report import Report, make_report


class Draft(WordSearch, GridDraft):
    """A grid still being edited. Words may be unplaced and cells blank, but nothing clashes."""

    kind = "wordsearch"

    def report(self) -> Report:
        """Density, directions, repeated and rude words, and a difficulty estimate."""
        return make_report(self)

    def refill(self, seed: int | None = None) -> Puzzle:
        """The same words in the same places, with fresh filler."""
        return filler.refill(self, seed).finished()

    def replace(self, **changes: Any) -> Draft:
        """A changed copy, always a Draft: an edit may unfinish a puzzle."""
        return Draft(**self.fields() | changes)

    def finished(self) -> Puzzle:
        return self if isinstance(self, Puzzle) else self._finished_as(Puzzle)

    def settled(self) -> Draft:
        """The Puzzle where it is finished, else itself."""
        return self if self.unfinished() else self.finished()

    def faults(self) -> list[str]:
        return fairness.faults(self)

    def sheet(self, solution: bool = False) -> Sheet:
        return picture.sheet(self, solution)

    def to_text(self) -> tuple[str, list[str]]:
        return record.to_text(self)

    def to_ipuz(self) -> tuple[str, list[str]]:
        return ipuz_writer.write_ipuz(self)

    def to_data(self) -> Record:
        return record.to_data(self)

    @classmethod
    def from_data(cls, data: Record) -> Draft:
        return Draft(**record.read_fields(data)).settled()

    def __repr__(self) -> str:
        count = plural(len(self.entries), "word")
        placed = f"{len(self.placements)} of {count} placed" if self.unplaced else count
        return f"<{type(self).__name__} {self.columns}×{self.rows}, {placed}>"


class Puzzle(Draft, Playable):
    """A finished word search: every word is present and no cell is blank."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_finished()

    def warning(self) -> str:
        return fairness.warning(self)

    def answer_key(self) -> Record:
        return play.answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        return play.replay(self, moves)

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self, details)
