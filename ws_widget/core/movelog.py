"""A player's move log, and what is left of it after undo. The mirror of js/game/session.ts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, convert

_SESSION_MOVES = ("undo", "redo", "hint", "give-up", "restart")


class Turns(NamedTuple):
    """The moves that stand, those that redo would bring back, and the hints since a restart."""

    done: list[Move]
    undone: list[Move]
    hints: int


@dataclass(frozen=True)
class MoveLog:
    """Every accepted move in order: the game's own, and those in `_SESSION_MOVES`.

    A restart can be undone like any other move, and holds the time on the clock before it.
    """

    moves: tuple[Move, ...] = ()
    seconds: float = 0

    @classmethod
    def from_data(cls, data: Record) -> MoveLog:
        moves = convert(data.get("moves") or [], tuple[Move, ...], "moves")
        for move in moves:
            convert(move.get("type"), str, "type")
            _seconds(move)
        return cls(moves, _seconds(data))

    def to_data(self) -> Record:
        return {"moves": list(self.moves), "seconds": self.seconds}

    def then(self, move: Move) -> MoveLog:
        if move["type"] == "restart":
            return MoveLog((*self.moves, move | {"seconds": self.seconds}))
        taken_back = self.turns.done[-1:] if move["type"] == "undo" else []
        seconds = next((_seconds(m) for m in taken_back if m["type"] == "restart"), self.seconds)
        return MoveLog((*self.moves, move), seconds)

    @cached_property
    def turns(self) -> Turns:
        # Each turn has the hints of its attempt, which undo does not take back.
        done: list[tuple[Move, list[Move]]] = [({}, [])]
        undone: list[tuple[Move, list[Move]]] = []
        for move in self.moves:
            hints = done[-1][1]
            if move["type"] == "hint":
                hints.append(move)
            elif move["type"] == "undo":
                undone += [done.pop()] if done[1:2] else []
            elif move["type"] == "redo":
                done += [undone.pop()] if undone else []
            else:
                done.append((move, [] if move["type"] == "restart" else hints))
                undone.clear()
        return Turns([m for m, _ in done[1:]], [m for m, _ in undone], len(done[-1][1]))

    @property
    def gave_up(self) -> bool:
        return any(move["type"] == "give-up" for move in self.turns.done[-1:])

    @property
    def played(self) -> list[Move]:
        """The game's own moves that stand, since the last restart."""
        done = self.turns.done
        first = max((at for at, move in enumerate(done) if move["type"] == "restart"), default=0)
        return [move for move in done[first:] if move["type"] not in _SESSION_MOVES]

    def check(self, puzzle: Playable) -> None:
        """Raise for a malformed move, even one that was undone."""
        puzzle.replay([move for move in self.moves if move["type"] not in _SESSION_MOVES])
        self.standing(puzzle)

    def standing(self, puzzle: Playable) -> Standing:
        return puzzle.replay(self.played)


def _seconds(record: Record) -> float:
    seconds = convert(record.get("seconds") or 0, float, "seconds")
    if not 0 <= seconds < math.inf:
        raise PuzzleError(f"'seconds' must be 0 or more, not {seconds}.")
    return seconds
