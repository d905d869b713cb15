"""The rules of the ladder game. `js/kinds/ladder/rules.ts` has the same ones."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from ws_widget.core.errors import PuzzleError, listed, quoted, whole_number
from ws_widget.core.grid import MAX_SIDE
from ws_widget.core.puzzle import Move, Standing
from ws_widget.core.records import Record, optional, required
from ws_widget.files.dictionaries import fold
from ws_widget.ladder import picture

if TYPE_CHECKING:
    from ws_widget.ladder.puzzle import Puzzle

FEWEST_STEPS = 2
MOST_STEPS = MAX_SIDE - 1


class Position(NamedTuple):
    """`rungs` are the words typed between the ends; `steps` is None for any length."""

    steps: int | None
    rungs: tuple[str, ...] = ()


def one_apart(a: str, b: str) -> bool:
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def is_solved(puzzle: Puzzle, position: Position) -> bool:
    steps, rungs = position
    return bool(rungs) and steps in (None, len(rungs) + 1) and one_apart(rungs[-1], puzzle.end)


def refusal(puzzle: Puzzle, position: Position, word: str) -> str | None:
    """The name of the rule that `word` breaks as the next rung, if any."""
    climbed = (puzzle.start, *position.rungs)
    is_last = len(climbed) + 1 == (position.steps or MOST_STEPS)
    broken = {
        "length": len(word) != puzzle.letters,
        "used": word in climbed,
        "change": not one_apart(climbed[-1], word),
        "early": word == puzzle.end,
        "unknown": word not in puzzle.words,
        "last": is_last and not one_apart(word, puzzle.end),
    }
    return next((rule for rule, is_broken in broken.items() if is_broken), None)


def after(puzzle: Puzzle, position: Position, move: Move) -> Position:
    kind = required(move, "type", str)
    if kind == "rung":
        word = fold(required(move, "word", str))
        if refusal(puzzle, position, word):
            return position
        return position._replace(rungs=(*position.rungs, word))
    if kind == "back":
        keep = whole_number("keep", required(move, "keep", int), 0)
        return position._replace(rungs=position.rungs[:keep])
    if kind == "steps":
        steps = optional(move, "steps", int)
        if steps is None:
            return position._replace(steps=None)
        steps = whole_number("steps", steps, FEWEST_STEPS, MOST_STEPS)
        cut = Position(steps, position.rungs[: steps - 1])
        return cut if is_solved(puzzle, cut) else Position(steps, position.rungs[: steps - 2])
    raise PuzzleError(f"A ladder has no move of type {quoted(kind)}.")


def replay(puzzle: Puzzle, moves: Sequence[Move]) -> Standing:
    position = Position(None if puzzle.free_length else puzzle.steps)
    for move in moves:
        moved = after(puzzle, position, move)
        position = position if is_solved(puzzle, position) else moved
    solved = is_solved(puzzle, position)
    sheet = picture.sheet(puzzle, position.rungs, position.steps, solved)
    return Standing(solved, position.rungs, sheet)


def read_move(puzzle: Puzzle, details: Sequence[Any]) -> Move:
    """A word is the next rung; a number is the number of steps, and None frees the length."""
    if len(details) != 1:
        raise PuzzleError('A ladder move is one word, such as play("cord"), or a number of steps.')
    (detail,) = details
    if isinstance(detail, str):
        return {"type": "rung", "word": fold(detail)}
    if detail is not None:
        detail = whole_number("The number of steps", detail, FEWEST_STEPS, MOST_STEPS)
        if detail not in (offered := puzzle._routes.by_steps):
            raise PuzzleError(
                f"This game offers no ladder of {detail} steps. Pick one of "
                f"{listed(map(str, offered), 20)}."
            )
    return {"type": "steps", "steps": detail}


def answer_key(puzzle: Puzzle) -> Record:
    routes = puzzle._routes
    return {
        "start": puzzle.start,
        "end": puzzle.end,
        "steps": None if puzzle.free_length else puzzle.steps,
        "shortest": list(routes.shortest),
        "routes": [list(ladder) for ladder in routes.by_steps.values()],
        "familiar": " ".join(sorted(puzzle.familiar - routes.unspoken)),
        "rare": " ".join(sorted(puzzle.words - puzzle.familiar - routes.unspoken)),
        "unspoken": " ".join(sorted(routes.unspoken)),
    }
