"""The rules of the ladder game. `js/kinds/ladder/rules.ts` has the same ones."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from ws_widget.core.errors import GaveUp, PuzzleError, listed, quoted, whole_number
from ws_widget.core.puzzle import Move
from ws_widget.core.records import Record, convert
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.words import FEWEST_STEPS, MOST_STEPS, RungWords, one_apart

_LENGTHS_ABOVE_SHORTEST = 12
_LENGTHS_AROUND_SET = 3
_SECONDS_A_LENGTH = 1


class TypedRungs(NamedTuple):
    """`rungs` are the words typed between the ends; `steps` is None for any length."""

    steps: int | None
    rungs: tuple[str, ...] = ()


class LadderRules:
    """`clues` has one for each word of `solution`, or "". A clued rung takes only its own word."""

    def __init__(
        self, solution: Ladder, clues: Sequence[str], words: RungWords, free_length: bool
    ) -> None:
        self.solution, self.clues, self.words = solution, clues, words
        self.start, self.end, self.steps = solution[0], solution[-1], len(solution) - 1
        self.fixed = {row: solution[row] for row in range(1, self.steps) if clues[row]}
        self.opening = TypedRungs(None if free_length else self.steps)

    def is_solved(self, typed: TypedRungs) -> bool:
        steps, rungs = typed
        return bool(rungs) and steps in (None, len(rungs) + 1) and one_apart(rungs[-1], self.end)

    def refusal(self, typed: TypedRungs, word: str) -> str | None:
        """The name of the rule that `word` breaks as the next rung, if any."""
        climbed = (self.start, *typed.rungs)
        is_last = len(climbed) + 1 == (typed.steps or MOST_STEPS)
        wanted = self.fixed.get(len(climbed))
        broken = {
            "length": len(word) != len(self.start),
            "used": word in climbed,
            "change": not one_apart(climbed[-1], word),
            "early": word == self.end,
            "unknown": word not in self.words.accepted,
            "clue": word != wanted if wanted else word in self.fixed.values(),
            "last": is_last and not one_apart(word, self.end),
        }
        return next((rule for rule, is_broken in broken.items() if is_broken), None)

    def after(self, typed: TypedRungs, move: Move) -> TypedRungs:
        kind = move.get("type")
        if kind == "rung":
            word = self._folded(convert(move.get("word"), str, "word"))
            if self.refusal(typed, word):
                return typed
            return typed._replace(rungs=(*typed.rungs, word))
        if kind == "back":
            keep = whole_number("keep", move.get("keep"), 0)
            return typed._replace(rungs=typed.rungs[:keep])
        if kind == "steps":
            if move.get("steps") is None:
                return typed if self.fixed else typed._replace(steps=None)
            steps = whole_number("steps", move["steps"], FEWEST_STEPS, MOST_STEPS)
            if self.fixed:
                return typed
            cut = TypedRungs(steps, typed.rungs[: steps - 1])
            return cut if self.is_solved(cut) else TypedRungs(steps, typed.rungs[: steps - 2])
        raise PuzzleError(f"A ladder has no move of type {quoted(kind)}.")

    def replay(self, moves: Sequence[Move]) -> TypedRungs:
        typed = self.opening
        for move in moves:
            moved = self.after(typed, move)
            typed = typed if self.is_solved(typed) else moved
        return typed

    def read_move(self, details: Sequence[Any]) -> Move:
        """A word is the next rung; a number is the number of steps, and None frees the length."""
        if len(details) != 1:
            raise PuzzleError(
                'A ladder move is one word, such as play("cord"), or a number of steps.'
            )
        (detail,) = details
        if isinstance(detail, str):
            return {"type": "rung", "word": self._folded(detail)}
        if detail is not None:
            detail = whole_number("The number of steps", detail, FEWEST_STEPS, MOST_STEPS)
            if detail not in self.offered:
                raise PuzzleError(
                    f"This game offers no ladder of {detail} steps. Pick one of "
                    f"{listed(map(str, self.offered), 20)}."
                )
        return {"type": "steps", "steps": detail}

    def answer_key(self) -> Record:
        words, rows = self.words, range(self.steps + 1)
        return self._letter_tables | {
            "start": self.start,
            "end": self.end,
            "steps": self.opening.steps,
            "shortest": list(self.shortest),
            "routes": [list(ladder) for ladder in self.offered.values()],
            "clues": list(self.clues) if any(self.clues) else [],
            "fixed": [self.fixed.get(row) for row in rows] if self.fixed else [],
            "rightToLeft": words.spelling.right_to_left,
            "familiar": " ".join(sorted(words.familiar)),
            "rare": " ".join(sorted(words.suitable - words.familiar)),
            "unspoken": " ".join(sorted(words.accepted - words.suitable)),
        }

    @cached_property
    def shortest(self) -> Ladder:
        """Of those as short, the setter's comes first, and then one in familiar words."""
        graphs = map(self.words.graph, (self.words.familiar, self.words.suitable))
        found = (graph.shortest(self.start, self.end) for graph in graphs)
        return min([self.solution, *filter(None, found)], key=len)

    @cached_property
    def offered(self) -> dict[int, Ladder]:
        """A ladder for each number of steps that the player may pick."""
        if self.fixed:
            return {self.steps: self.solution}
        fewest = len(self.shortest) - 1
        lengths = {
            *range(fewest, fewest + _LENGTHS_ABOVE_SHORTEST + 1),
            *range(self.steps - _LENGTHS_AROUND_SET, self.steps + _LENGTHS_AROUND_SET + 1),
        }
        possible = (steps for steps in sorted(lengths) if FEWEST_STEPS <= steps <= MOST_STEPS)
        return {steps: ladder for steps in possible if (ladder := self.of_length(steps))}

    def of_length(self, steps: int) -> Ladder | None:
        if steps == self.steps:
            return self.solution
        for graph in map(self.words.graph, (self.words.familiar, self.words.suitable)):
            with suppress(GaveUp):
                if ladder := graph.exact(
                    steps, start=self.start, end=self.end, time_limit=_SECONDS_A_LENGTH
                ):
                    return ladder
        return None

    @cached_property
    def _letter_tables(self) -> Record:
        return self.words.spelling.letter_tables("".join(self.words.accepted))

    def _folded(self, word: str) -> str:
        typed = str.maketrans(self._letter_tables["typed"])
        return self.words.spelling.fold(word).translate(typed)
