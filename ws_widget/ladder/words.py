"""The words of one length that a ladder accepts, and those that it may show."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.grid import MAX_SIDE
from ws_widget.core.words import Spelling, clean_text, text_items
from ws_widget.files.dictionaries import Source, read_source
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.solver import WordGraph

FEWEST_STEPS = 2
MOST_STEPS = MAX_SIDE - 1
USUAL_STEPS = 5
MOST_LETTERS = MAX_SIDE


@dataclass(frozen=True)
class RungWords:
    """A player may type any `accepted` word. The product shows only `suitable` ones, and of
    those the `familiar` by preference. Each set holds the next.
    """

    accepted: frozenset[str]
    suitable: frozenset[str]
    familiar: frozenset[str]
    spelling: Spelling

    def with_own(self, own: Iterable[str]) -> RungWords:
        """A setter's own words are always allowed, and never censored."""
        words = frozenset(own) - {""}
        sets = {name: getattr(self, name) for name in ("accepted", "suitable", "familiar")}
        return replace(self, **{name: s if words <= s else s | words for name, s in sets.items()})

    def graph(self, words: frozenset[str]) -> WordGraph:
        """The graph of one of the three sets."""
        return _graph(words, self.spelling)


@lru_cache(maxsize=6)
def _graph(words: frozenset[str], spelling: Spelling) -> WordGraph:
    return WordGraph(words, language=spelling)


@lru_cache(maxsize=4)
def vocabulary(
    letters: int,
    spelling: Spelling,
    words: frozenset[str] | None = None,
    familiar: frozenset[str] | None = None,
    banned: tuple[str, ...] = (),
) -> RungWords:
    """From folded `words`, or else from the shipped dictionary."""

    def of_length(entries: Iterable[str]) -> frozenset[str]:
        return frozenset([word for word in entries if len(word) == letters])

    accepted = of_length(dictionary.words("full") if words is None else words).difference(banned)
    suitable = accepted - dictionary.unsuitable(spelling)
    preferred = dictionary.words("common") if words is None else familiar
    return RungWords(
        accepted, suitable, suitable & of_length(preferred) if preferred else suitable, spelling
    )


def one_apart(a: str, b: str) -> bool:
    return len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1


def shown(word: str, spelling: Spelling) -> str:
    """In capitals, with one for each letter."""
    return "".join(map(spelling.capital, word))


def read_rung(word: object, spelling: Spelling) -> str:
    rung = spelling.fold(clean_text("A word of the ladder", word))
    if not rung.isalnum() or len(rung) > MOST_LETTERS:
        raise PuzzleError(
            f"{quoted(word)} cannot be a rung. Use only letters or digits, up to {MOST_LETTERS}."
        )
    return rung


def read_ladder(words: object, spelling: Spelling) -> Ladder:
    """`words` as a legal ladder in lower case, or an error that names the first fault."""
    ladder = tuple(read_rung(word, spelling) for word in text_items("solution", words))
    check_rows(ladder)
    return ladder


def check_rows(rows: Ladder) -> None:
    """Raise for the first fault in a ladder's words, where "" is a row that is still open."""
    if not FEWEST_STEPS < len(rows) <= MOST_STEPS + 1:
        raise PuzzleError(
            f"A ladder puzzle has from {FEWEST_STEPS + 1} to {MOST_STEPS + 1} words, "
            f"ends included, not {len(rows):,}. Add or remove rungs."
        )
    words = [word for word in rows if word]
    check_words(words)
    for above, below in pairwise(rows):
        if above and below and not one_apart(above, below):
            raise PuzzleError(
                f"{quoted(above)} to {quoted(below)} is not a step. Change exactly one letter."
            )


def check_words(words: list[str]) -> None:
    """Raise unless `words` could all stand in one ladder."""
    for at, word in enumerate(words):
        if word in words[:at]:
            raise PuzzleError(f"{quoted(word)} is in the ladder twice. Replace one of the two.")
        if len(word) != len(words[0]):
            raise PuzzleError(
                f"{quoted(words[0])} and {quoted(word)} differ in length. A step changes one "
                "letter and adds none, so pick words of the same length."
            )


def read_clues(clues: object, spelling: Spelling) -> dict[str, str]:
    """Clues by folded word, in the order given, without the empty ones."""
    if not isinstance(clues, Mapping):
        raise PuzzleError(f"clues must map each word to its clue, not {quoted(clues)}.")
    return {
        spelling.fold(clean_text("A clued word", word)): text
        for word, clue in clues.items()
        if (text := clean_text("A clue", "" if clue is None else clue))
    }


def read_banned(banned: Source | None, spelling: Spelling) -> tuple[str, ...]:
    words = [] if banned is None else read_source(banned)
    return tuple(sorted(set(spelling.folded(words)) - {""}))


def check_allowed(own: Iterable[str], banned: Set[str] | tuple[str, ...]) -> None:
    for word in own:
        if word in banned:
            raise PuzzleError(f"{quoted(word)} is both in the ladder and banned. Drop one of them.")
