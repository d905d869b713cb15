"""A player's move log, and what is left of it after undo. The mirror of js/game/session.ts."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, items, optional, required


@dataclass(frozen=True)
class Progress:
    """Every accepted move in order, with "undo", "redo", "hint" and "give-up" among them."""

    moves: tuple[Move, ...] = ()
    seconds: float = 0

    @classmethod
    def from_data(cls, data: Record) -> Progress:
        moves = items(data, "moves", dict)
        for move in moves:
            required(move, "type", str)
        seconds = optional(data, "seconds", float) or 0
        if not 0 <= seconds < math.inf:
            raise PuzzleError(f"'seconds' must be 0 or more, not {seconds}.")
        return cls(tuple(moves), seconds)

    def to_data(self) -> Record:
        return {"moves": list(self.moves), "seconds": self.seconds}

    def then(self, move: Move) -> Progress:
        return (
            Progress() if move["type"] == "restart" else Progress((*self.moves, move), self.seconds)
        )

    @property
    def hints(self) -> int:
        return sum(move["type"] == "hint" for move in self.moves)

    @property
    def gave_up(self) -> bool:
        return any(move["type"] == "give-up" for move in self.turns()[0])

    def turns(self) -> tuple[list[Move], list[Move]]:
        """The moves that stand, and those that redo would bring back."""
        done: list[Move] = []
        undone: list[Move] = []
        for move in self.moves:
            if move["type"] in ("undo", "redo"):
                source, target = (done, undone) if move["type"] == "undo" else (undone, done)
                target.extend(source[-1:])
                del source[-1:]
            elif move["type"] != "hint":
                done.append(move)
                undone.clear()
        return done, undone

    def check(self, puzzle: Playable) -> None:
        """Raise for a malformed move, even one that was undone."""
        own = ("undo", "redo", "hint", "give-up")
        for moves in (self.moves, self.turns()[0]):
            puzzle.replay([move for move in moves if move["type"] not in own])

    def standing(self, puzzle: Playable) -> Standing:
        return puzzle.replay([move for move in self.turns()[0] if move["type"] != "give-up"])
