"""A word ladder to be played or printed, and one that is still being designed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.puzzle import Move, Playable, Standing
from ws_widget.core.records import Record, convert
from ws_widget.core.scene import Sheet
from ws_widget.core.words import Spelling, clean_text, text_items
from ws_widget.files.dictionaries import read_source
from ws_widget.files.saving import Saveable
from ws_widget.ladder import picture, play
from ws_widget.ladder.graph import USUAL_LETTERS, Ladder
from ws_widget.ladder.solver import WordGraph
from ws_widget.ladder.words import (
    MOST_LETTERS,
    USUAL_STEPS,
    RungWords,
    check_allowed,
    check_rows,
    read_clues,
    read_ladder,
    read_rung,
    shown,
    vocabulary,
)


@dataclass(frozen=True, repr=False, kw_only=True)
class Puzzle(Saveable, Playable):
    """Two ends and a number of steps. `solution` is one answer, ends included.

    `words` are the words accepted as rungs, and `familiar` those of them that hints prefer.
    The puzzle holds them itself, so it never depends on a dictionary. With `free_length`
    a ladder of any length wins. A rung whose word is in `clues` takes no other word.
    """

    kind = "ladder"

    solution: Ladder
    words: frozenset[str]
    familiar: frozenset[str] = frozenset()
    free_length: bool = False
    title: str = ""
    author: str = ""
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)
    spelling: Spelling = field(default_factory=Spelling)
    draft: Draft | None = field(default=None, compare=False)
    """The design that it came from, so that the editor can take that up again."""

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        if self.spelling == Spelling():
            settle("spelling", self.spelling.for_words(text_items("solution", self.solution)))
        settle("solution", read_ladder(self.solution, self.spelling))
        clues = read_clues(self.clues, self.spelling)
        settle("clues", {word: clues[word] for word in self.solution if word in clues})
        _settle_wording(self, self.solution)
        for name, implied in (("familiar", self.solution), ("words", None)):
            given = self.spelling.folded(read_source(getattr(self, name)))
            rungs = frozenset([w for w in given if len(w) == len(self.start) and w.isalnum()])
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
    def language(self) -> str | None:
        return self.spelling.language

    @property
    def shortest(self) -> Ladder:
        """A ladder between the same ends with the fewest steps, of those fit for a classroom."""
        return self._rules.shortest

    def __str__(self) -> str:
        return _as_text(self._rows((), self.steps), self._clues_by_row, self.spelling)

    def __repr__(self) -> str:
        return f"<Puzzle {self.start} to {self.end} in {plural(self.steps, 'step')}>"

    @cached_property
    def _rules(self) -> play.LadderRules:
        suitable = self.words - dictionary.unsuitable(self.spelling).difference(self.solution)
        words = RungWords(self.words, suitable, self.familiar & suitable, self.spelling)
        clues = [self.clues.get(word, "") for word in self.solution]
        return play.LadderRules(self.solution, clues, words, self.free_length)

    @property
    def _clues_by_row(self) -> dict[int, str]:
        return {self.solution.index(word): clue for word, clue in self.clues.items()}

    def _rows(self, rungs: Ladder, steps: int) -> Ladder:
        return (self.start, *rungs, *[""] * (steps - 1 - len(rungs)), self.end)

    def _sheet(self, rows: Ladder, free_length: bool) -> Sheet:
        last = len(rows) - 1
        clues = {last if row == self.steps else row: c for row, c in self._clues_by_row.items()}
        par = self.steps if free_length else None
        return picture.sheet(rows, clues, self.spelling, self.title, self.author, par)

    def sheet(self, solution: bool = False) -> Sheet:
        rows = self.solution if solution else self._rows((), self.steps)
        return self._sheet(rows, self.free_length)

    def to_text(self) -> tuple[str, list[str]]:
        held = {
            "the title": self.title,
            "the author": self.author,
            "the clues": self.clues,
            "the language": self.language,
            "the free length": self.free_length,
            "the accepted words": len(self.words) > len(self.solution),
        }
        text = "".join(f"{shown(word, self.spelling)}\n" for word in self.solution)
        return text, [name for name, value in held.items() if value]

    def to_data(self) -> Record:
        data = _shared_data(self) | {
            "solution": list(self.solution),
            "familiar_words": " ".join(sorted(self.familiar)),
            "other_words": " ".join(sorted(self.words - self.familiar)),
        }
        return data | ({"design": self.draft.design_data()} if self.draft else {})

    @classmethod
    def from_data(cls, data: Record) -> Puzzle:
        saved, words = convert(data, _LadderRecord), convert(data, _WordsRecord)
        familiar, other = words.familiar_words.split(), words.other_words.split()
        return cls(
            solution=words.solution,
            words=frozenset(other),
            familiar=frozenset(familiar),
            free_length=bool(saved.free_length),
            title=saved.title or "",
            author=saved.author or "",
            clues=saved.clues,
            spelling=_saved_spelling(saved, [*words.solution, *familiar, *other]),
            draft=Draft.from_data(data) if saved.design else None,
        )

    def answer_key(self) -> Record:
        return self._rules.answer_key()

    def replay(self, moves: Sequence[Move]) -> Standing:
        steps, rungs = typed = self._rules.replay(moves)
        solved = self._rules.is_solved(typed)
        drawn = len(rungs) + 1 if solved else max(steps or self.steps, len(rungs) + 2)
        return Standing(solved, rungs, self._sheet(self._rows(rungs, drawn), steps is None))

    def read_move(self, *details: Any) -> Move:
        return self._rules.read_move(details)

    def as_played(self, moves: Sequence[Move]) -> Puzzle:
        steps = self._rules.replay(moves).steps
        solution = self._rules.of_length(steps or self.steps) or self.solution
        return replace(self, solution=solution, free_length=steps is None, draft=None)


@dataclass(frozen=True, repr=False, kw_only=True)
class Draft(Saveable):
    """`rows` holds each word from the start to the end, or "" where none is chosen yet.

    Generate keeps the `locked` words. `words` is the setter's dictionary, or None for the shipped
    one. `clues` may hold those of words that are not in the ladder now.
    """

    kind = "ladder"

    rows: Ladder = ("",) * (USUAL_STEPS + 1)
    locked: frozenset[str] = frozenset()
    letters: int = USUAL_LETTERS
    clues: Mapping[str, str] = field(default_factory=dict, hash=False)
    words: frozenset[str] | None = None
    familiar: frozenset[str] | None = None
    banned: tuple[str, ...] = ()
    free_length: bool = False
    title: str = ""
    author: str = ""
    spelling: Spelling = field(default_factory=Spelling)

    def __post_init__(self) -> None:
        rows = tuple(word and read_rung(word, self.spelling) for word in self.rows)
        check_rows(rows)
        check_allowed(rows, self.banned)
        object.__setattr__(self, "rows", rows)
        object.__setattr__(self, "letters", max(map(len, rows)) or self.letters)
        object.__setattr__(self, "locked", self.locked.intersection(rows) - {""})
        _settle_wording(self, rows)

    @property
    def start(self) -> str:
        return self.rows[0]

    @property
    def end(self) -> str:
        return self.rows[-1]

    @property
    def steps(self) -> int:
        return len(self.rows) - 1

    @property
    def language(self) -> str | None:
        return self.spelling.language

    @cached_property
    def vocabulary(self) -> RungWords:
        """The dictionary's words of this length, and the ladder's own."""
        words = vocabulary(self.letters, self.spelling, self.words, self.familiar, self.banned)
        return words.with_own(self.rows)

    def __str__(self) -> str:
        rows = tuple(word or "_" * self.letters for word in self.rows)
        return _as_text(rows, self._clues_by_row, self.spelling)

    def __repr__(self) -> str:
        return f"<Ladder draft {' '.join(word or '?' for word in self.rows)}>"

    @property
    def _clues_by_row(self) -> dict[int, str]:
        return {row: self.clues[word] for row, word in enumerate(self.rows) if word in self.clues}

    def missing(self) -> str:
        gaps = [self.row_name(row) for row, word in enumerate(self.rows) if not word]
        return f"No word is chosen for {listed(gaps)}." if gaps else ""

    def row_name(self, row: int) -> str:
        return {0: "the start", self.steps: "the end"}.get(row, f"rung {row}")

    def finished(self, with_design: bool = True) -> Puzzle:
        """The puzzle, or an error that names the rows that are open."""
        return self._puzzle if with_design else replace(self._puzzle, draft=None)

    @cached_property
    def _puzzle(self) -> Puzzle:
        if reason := self.missing():
            raise PuzzleError(f"The ladder is not finished. {reason}")
        words = self.vocabulary
        # A word that no ladder reaches from the start can never be a rung.
        graph = words.graph(words.accepted).numbered(self.letters)
        reachable = frozenset(graph.spell(graph.components[graph.number[self.start]]))
        return Puzzle(
            solution=self.rows,
            words=reachable,
            familiar=reachable & words.familiar,
            free_length=self.free_length,
            title=self.title,
            author=self.author,
            clues={word: self.clues[word] for word in self.rows if word in self.clues},
            spelling=self.spelling,
            draft=self,
        )

    def sheet(self, solution: bool = False) -> Sheet:
        rows = self.rows if solution else (self.start, *[""] * (self.steps - 1), self.end)
        par = self.steps if self.free_length else None
        return picture.sheet(rows, self._clues_by_row, self.spelling, self.title, self.author, par)

    def preview(self) -> Sheet:
        return self.sheet(solution=True)

    def to_text(self) -> tuple[str, list[str]]:
        return self.finished().to_text()

    def to_data(self) -> Record:
        if self.missing():
            return _shared_data(self) | {"design": self.design_data()}
        return self.finished().to_data()

    def design_data(self) -> Record:
        """What the puzzle itself does not hold."""
        return {
            "rows": list(self.rows),
            "locked": sorted(self.locked),
            "letters": self.letters,
            "clues": dict(self.clues),
            "words": None if self.words is None else " ".join(sorted(self.words)),
            "familiar": None if self.familiar is None else " ".join(sorted(self.familiar)),
            "banned": list(self.banned),
        }

    @classmethod
    def from_data(cls, data: Record) -> Draft:
        saved = convert(data, _LadderRecord)
        if not (design := saved.design):
            return cls.of(Puzzle.from_data(data))
        spelling = _saved_spelling(saved, [])
        return cls(
            rows=design.rows,
            locked=frozenset(design.locked),
            letters=whole_number("letters", design.letters, 1, MOST_LETTERS),
            clues=read_clues(design.clues, spelling),
            words=None
            if design.words is None
            else frozenset(WordGraph(design.words.split(), language=spelling)),
            familiar=None if design.familiar is None else frozenset(design.familiar.split()),
            banned=design.banned,
            free_length=bool(saved.free_length),
            title=saved.title or "",
            author=saved.author or "",
            spelling=spelling,
        )

    @classmethod
    def of(cls, puzzle: Puzzle) -> Draft:
        """A puzzle as a design, with its ends and clued words locked."""
        wording = {name: getattr(puzzle, name) for name in ("title", "author", "free_length")}
        if puzzle.draft and puzzle.draft.rows == puzzle.solution:
            return replace(puzzle.draft, **wording)
        draft = cls(
            rows=puzzle.solution,
            locked=frozenset((puzzle.start, puzzle.end, *puzzle.clues)),
            clues=puzzle.clues,
            spelling=puzzle.spelling,
            **wording,
        )
        if draft.finished().words == puzzle.words:
            return draft
        return replace(draft, words=puzzle.words, familiar=puzzle.familiar)


def from_data(data: Record) -> Puzzle | Draft:
    """A Puzzle where the ladder is whole. Only a file with a `design` may hold less."""
    is_draft = data.get("design") and "solution" not in data
    return Draft.from_data(data) if is_draft else Puzzle.from_data(data)


@dataclass
class _DesignRecord:
    rows: tuple[str, ...]
    locked: tuple[str, ...] = ()
    letters: int = USUAL_LETTERS
    clues: dict[str, str] = field(default_factory=dict)
    words: str | None = None
    familiar: str | None = None
    banned: tuple[str, ...] = ()


@dataclass
class _LadderRecord:
    title: str | None = None
    author: str | None = None
    free_length: bool | None = None
    clues: dict[str, str] = field(default_factory=dict)
    spelling: Record | None = None
    design: _DesignRecord | None = None


@dataclass
class _WordsRecord:
    solution: tuple[str, ...]
    familiar_words: str
    other_words: str


def _shared_data(ladder: Puzzle | Draft) -> Record:
    data: Record = {name: getattr(ladder, name) for name in ("title", "author", "free_length")}
    if isinstance(ladder, Puzzle) and ladder.clues:
        data["clues"] = dict(ladder.clues)
    return data | {"spelling": ladder.spelling.to_data()}


def _saved_spelling(saved: _LadderRecord, words: list[str]) -> Spelling:
    """A file without one keeps the old rules only where today's would change or turn a word."""
    if saved.spelling:
        return Spelling.from_data(saved.spelling, words)
    today = Spelling().for_words(words)
    return (
        today if today.folded(words) == words and not today.right_to_left else Spelling(version=1)
    )


def _settle_wording(ladder: Puzzle | Draft, rows: Ladder) -> None:
    object.__setattr__(ladder, "title", clean_text("The title", ladder.title))
    object.__setattr__(ladder, "author", clean_text("The author", ladder.author))
    if not isinstance(ladder.free_length, bool):
        raise PuzzleError(f"free_length must be True or False, not {quoted(ladder.free_length)}.")
    if ladder.free_length and any(word in ladder.clues for word in rows[1:-1]):
        raise PuzzleError(
            "A rung with a clue fixes the ladder's length. Turn free_length off, or drop the clues."
        )


def _as_text(rows: Ladder, clues: Mapping[int, str], spelling: Spelling) -> str:
    tiles = (" ".join(shown(word or "_" * len(rows[0]), spelling)) for word in rows)
    return "\n".join(f"{line}  {clues.get(row, '')}".rstrip() for row, line in enumerate(tiles))
