"""`generate`: from a designer's arguments to a draft, and from any draft to a puzzle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterable, Sequence
from typing import Literal

from ws_widget.core import budget
from ws_widget.core.errors import Impossible, PuzzleError, listed, warn
from ws_widget.core.words import Spelling, Words, make_entries, make_entry, text_items
from ws_widget.files.dictionaries import Source
from ws_widget.wordgrid.design import merged, word_list
from ws_widget.wordgrid.filler import letter_weights
from ws_widget.wordpath.design import PathSettings
from ws_widget.wordpath.fairness import findings
from ws_widget.wordpath.generator.local import PathSearch
from ws_widget.wordpath.generator.sizing import sized
from ws_widget.wordpath.puzzle import Draft, Puzzle

# About as often as in English words, so that filler makes bonus words.
_ENGLISH = (
    "EEEEEEEEEEEAAAAAAAAIIIIIIIOOOOOOUUURRRRRRRSSSSSSTTTTTTTNNNNNNLLLLLDDDDCCCMMMPPPGGHHBBFFWYKV"
)


def generate(
    words: Words,
    *,
    columns: int | None = None,
    rows: int | None = None,
    light: str | None = None,
    question: str = "",
    tiling: bool = False,
    spangram: str | None = None,
    neighbours: int = 8,
    fair: bool = True,
    censor: bool = True,
    banned: Iterable[str] = (),
    bonus_words: Source | None = "full",
    show_words: bool = True,
    accents: Literal["keep", "strip"] = "keep",
    digraphs: Sequence[str] = (),
    language: str | None = None,
    title: str = "",
    author: str = "",
    seed: int | None = None,
    time_limit: float = 30,
) -> Puzzle:
    """A grid that hides `words` as bent paths.

    The free cells spell `light` exactly, which answers `question`, or hold filler. With `tiling`
    no cell is shared and, but for a light, none is free. Those two kinds are `fair`: no listed
    word can be traced astray. The `spangram` touches two opposite sides, and joins the list if it
    is not there. `censor` keeps accidental rude words out, and `banned` those that you name.
    Whatever else of `bonus_words` the grid holds scores in the game. Without `show_words` the
    solver sees only the title and a count. Raises Impossible where counting shows that the words
    cannot fit, and GaveUp at `time_limit`.
    """
    typed = word_list(words)
    spelling = Spelling(accents, tuple(text_items("digraphs", digraphs)), language)
    spelling = spelling.for_words(t for t in (*typed, spangram, light) if isinstance(t, str))
    entries = merged(make_entries(typed, spelling))
    across = None if spangram is None else make_entry(spangram, spelling)
    if across and all(entry.word != across.word for entry in entries):
        entries = (*entries, across)
    draft = Draft(
        columns=1 if columns is None else columns,
        rows=1 if rows is None else rows,
        auto_columns=columns is None,
        auto_rows=rows is None,
        entries=entries,
        spangram=across.word if across else None,
        message=light,
        question=question,
        neighbours=neighbours,
        show_words=show_words,
        spelling=spelling,
        settings=PathSettings(tiling, fair, censor, tuple(text_items("banned", banned))),
        title=title,
        author=author,
    )
    puzzle, note = budget.to_the_end(set_board(draft, seed, time_limit))
    if note:
        warn(note)
    return puzzle.with_bonus(bonus_words).finished()


def set_board(
    draft: Draft, seed: int | None, time_limit: float
) -> Generator[None, None, tuple[Puzzle, str]]:
    """The puzzle around the locked paths, and what it had to settle for. It pauses often."""
    if not draft.entries:
        raise PuzzleError("There are no words to hide. Give at least one.")
    draft = sized(draft.lifted(draft.entry_of.keys() - draft.locked).replace(filler=()))
    fair = draft.settings.fair and (draft.message is not None or draft.settings.tiling)
    _check_locked(draft, fair)
    advice = "Use a larger grid or fewer words, or raise the time limit."
    if fair:
        advice = "Change the words or the size, use 4 neighbours, or raise the time limit."
    if draft.locked:
        advice = "Unlock a word, change the size, or raise the time limit."
    clock = budget.Clock(time_limit, f"setting a {draft.columns}×{draft.rows} grid", advice)
    search = PathSearch(draft, fair, _filler_tiles(draft), budget.seeded_rng(seed), clock)
    paths, filler = yield from search.run()
    note = (
        "No rude or banned word reads in a straight line, but one may be traced round a corner; "
        "the game never shows or scores it. A larger grid or 4 neighbours avoids this."
    )
    puzzle = draft.replace(paths=paths, filler=filler).finished()
    return puzzle, note if not search.is_strict and findings(puzzle).rude else ""


def _check_locked(draft: Draft, fair: bool) -> None:
    """Refuse locked paths with a fault that no other word could mend."""
    if not draft.locked:
        return
    if draft.settings.tiling and draft.shares_cells:
        raise Impossible("Locked words share a cell, which no tiling allows. Unlock one of them.")
    if draft.spangram in draft.locked and not draft.spans(draft.spangram_path):
        raise Impossible(
            f"The spangram, {draft.spangram}, is locked where it does not touch two opposite "
            "sides. Unlock it, or draw it again."
        )
    strays = (
        findings(draft.replace(message=None) if draft.unplaced else draft).strays if fair else {}
    )
    if stuck := [word for word in strays if word in draft.locked or draft.settings.tiling]:
        raise Impossible(
            f"{listed(stuck)} can be traced a second way whatever else is set. Unlock a "
            "word there, or draw it again."
        )


def _filler_tiles(draft: Draft) -> Counter[str]:
    """How often to draw each tile. The words' own count, so that none stands out."""
    own = Counter(tile for entry in draft.entries for tile in entry.tiles)
    if draft.spelling.rules.code == "en" and all(t.isascii() and t.isalpha() for t in own):
        return own + Counter(_ENGLISH)
    return Counter(letter_weights(draft))
