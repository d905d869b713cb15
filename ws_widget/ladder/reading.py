"""A setter's own ladder and dictionary, as a design."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ws_widget import dictionary
from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.words import Spelling
from ws_widget.files.dictionaries import Source, is_tier, read_source
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.solver import WordGraph
from ws_widget.ladder.words import read_clues


def read_text(text: str, *, words: Source | None = None, language: str | None = None) -> Puzzle:
    """The puzzle whose solution is `text`: its words in order, one a line or comma separated."""
    solution = split_rungs(text)
    draft = with_dictionary(Draft(), words, language, solution)
    return replace(draft, rows=solution).finished(with_design=False)


def split_rungs(text: str) -> Ladder:
    if not isinstance(text, str):
        raise PuzzleError(f"text must be the words of a ladder, not {quoted(text)}.")
    lines = text.lstrip("\ufeff").replace(",", "\n").replace(";", "\n").splitlines()
    rows = [pieces for line in lines if (pieces := line.split())]
    # "C O L D" is one rung, where "cold cord" is two.
    spaced = len(rows) > 1 and all(len(piece) == 1 for row in rows for piece in row)
    return tuple(word for row in rows for word in (["".join(row)] if spaced else row))


def with_dictionary(
    draft: Draft, words: Source | None, language: str | None, own: Sequence[object]
) -> Draft:
    """`draft` with these words and their clues, in the spelling that they and `own` call for."""
    typed = [word for word in own if isinstance(word, str)]
    spelling = Spelling(language=language)
    if words is None or is_tier(words):
        # The shipped words are English, whatever language the instructions are in.
        in_english = spelling.rules.code != "en" and set(Spelling().folded(typed)).issubset(
            dictionary.words("full")
        )
        spelling = replace(spelling, detected="en") if in_english else spelling.for_words(typed)
        tier = None if words is None else frozenset(read_source(words))
        return replace(draft, words=tier, familiar=None, spelling=spelling)
    entries = read_source(words, language)
    spelling = spelling.for_words(word for word in (*entries, *typed) if isinstance(word, str))
    clues = words if isinstance(words, Mapping) else getattr(words, "clues", None)
    return replace(
        draft,
        words=frozenset(WordGraph(entries, language=spelling)),
        familiar=None,
        clues={**draft.clues, **read_clues(clues or getattr(entries, "clues", {}), spelling)},
        spelling=spelling,
    )
