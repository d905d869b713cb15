"""A word ladder to be played or printed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, items, optional, required
from ws_widget.core.scene import Sheet
from ws_widget.core.words import clean_text, text_items
from ws_widget.files.dictionaries import folded, read_source
from ws_widget.files.saving import Saveable
from ws_widget.ladder import picture, play, routes
from ws_widget.ladder.graph import Ladder


@dataclass(frozen=True, repr=False, kw_only=True)
class Puzzle(Saveable, Playable):
    """Two ends and a number of steps. `solution` is one answer, ends included.

    `words` are the words accepted as rungs, and `familiar` those of them that hints prefer.
    The puzzle holds them itself, so it never depends on a dictionary. With `free_length`
    a ladder of any length wins.
    """

    kind = "ladder"

    solution: Ladder
    words: frozenset[str]
    familiar: frozenset[str] = frozenset()
    free_length: bool = False
    title: str = ""
    author: str = ""

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        settle("solution", read_ladder(self.solution))
        settle("title", clean_text("The title", self.title))
        settle("author", clean_text("The author", self.author))
        if not isinstance(self.free_length, bool):
            raise PuzzleError(f"free_length must be True or False, not {quoted(self.free_length)}.")
        for name, implied in (("familiar", self.solution), ("words", None)):
            given = folded(read_source(getattr(self, name)))
            rungs = frozenset(w for w in given if len(w) == self.letters and w.isalnum())
            settle(name, rungs.union(implied or self.familiar))

    @property
    def start(self) -> str:
        return self.solution[0]

    @property
    def end(self) -> str:
        return self.solution[-1]

    @property
    def steps(self) -> int:
        return len(self.solution) - 1

    @property
    def letters(self) -> int:
        return len(self.start)

    @property
    def shortest(self) -> Ladder:
        """A ladder between the same ends with the fewest steps, rude words apart."""
        return self._routes.shortest

    def __str__(self) -> str:
        gaps = [" ".join("_" * self.letters)] * (self.steps - 1)
        ends = [" ".join(picture.capitals(word)) for word in (self.start, self.end)]
        return "\n".join([ends[0], *gaps, ends[1]])

    def __repr__(self) -> str:
        return f"<Puzzle {self.start} to {self.end} in {plural(self.steps, 'step')}>"

    @cached_property
    def _routes(self) -> routes.Routes:
        return routes.Routes(self)

    def sheet(self, solution: bool = False) -> Sheet:
        steps = None if self.free_length else self.steps
        return picture.sheet(self, self.solution[1:-1] if solution else (), steps, solution)

    def to_text(self) -> tuple[str, list[str]]:
        held = {
            "the title": self.title,
            "the author": self.author,
            "the free length": self.free_length,
            "the accepted words": len(self.words) > len(self.solution),
        }
        text = "".join(f"{picture.shown(word)}\n" for word in self.solution)
        return text, [name for name, value in held.items() if value]

    def to_data(self) -> Record:
        return {
            "title": self.title,
            "author": self.author,
            "solution": list(self.solution),
            "free_length": self.free_length,
            "familiar_words": " ".join(sorted(self.familiar)),
            "other_words": " ".join(sorted(self.words - self.familiar)),
        }

    @classmethod
    def from_data(cls, data: Record) -> Puzzle:
        return cls(
            solution=tuple(items(data, "solution", str)),
            words=frozenset(required(data, "other_words", str).split()),
            familiar=frozenset(required(data, "familiar_words", str).split()),
            free_length=bool(optional(data, "free_length", bool)),
            title=optional(data, "title", str) or "",
            author=optional(data, "author", str) or "",
        )

    def answer_key(self) -> Record:
        return play.answer_key(self)

    def replay(self, moves: Sequence[Move]) -> Standing:
        return play.replay(self, moves)

    def read_move(self, *details: Any) -> Move:
        return play.read_move(self, details)


def read_ladder(words: object) -> Ladder:
    """`words` as a legal ladder in lower case, or an error that names the first fault."""
    ladder = tuple(folded(text_items("solution", words)))
    if not play.FEWEST_STEPS < len(ladder) <= play.MOST_STEPS + 1:
        raise PuzzleError(
            f"A ladder puzzle has from {play.FEWEST_STEPS + 1} to {play.MOST_STEPS + 1} words, "
            f"ends included, not {len(ladder):,}. Add or remove rungs."
        )
    for at, word in enumerate(ladder):
        if not word.isalnum() or len(word) > picture.MOST_LETTERS:
            raise PuzzleError(
                f"{quoted(word)} cannot be a rung. Use up to {picture.MOST_LETTERS} letters or "
                "digits, and nothing else."
            )
        if word in ladder[:at]:
            raise PuzzleError(f"{quoted(word)} is in the ladder twice. Replace one of the two.")
    for above, below in pairwise(ladder):
        if not play.one_apart(above, below):
            raise PuzzleError(
                f"{quoted(above)} to {quoted(below)} is not a step. Change exactly one letter."
            )
    return ladder
