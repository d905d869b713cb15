"""Edits to a draft's word list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.core.grid import MAX_SIDE
from ws_widget.core.words import Entry, Words, clean_text, make_entries, make_entry
from ws_widget.wordsearch.edits import entry_for, resize, respell, spelt, with_entries, without
from ws_widget.wordsearch.puzzle import Draft


def add_words(draft: Draft, words: Words, *, bonus: bool = False) -> Edit[Draft]:
    """Add words, or a mapping of word to clue. Bonus words are hidden but not listed.

    One that is listed already stays, and gains a clue if it had none.
    """
    typed = make_entries(words, draft.spelling, bonus)
    respelled = respell(draft, draft.spelling, (entry.text for entry in typed))
    if respelled.draft is not draft:
        draft = respelled.draft
        typed = [make_entry(e.text, draft.spelling, e.clue, bonus) for e in typed]
    entries, repeats = dict(draft.entry_of), []
    for entry in typed:
        known = entries.setdefault(entry.word, entry)
        if known is not entry:
            entries[entry.word] = replace(known, clue=known.clue or entry.clue)
            repeats.append(entry.word)
    added = [entry for word, entry in entries.items() if word not in draft.entry_of]
    known_already = [f"Already in the list: {listed(dict.fromkeys(repeats))}."] if repeats else []
    # Asking for a word makes it the designer's own, which the generator may not drop.
    grown = draft.replace(entries=tuple(entries.values()), picked=draft.picked - set(repeats))
    if grown.fields() == draft.fields():
        return Edit(draft, "".join(known_already))
    what = added[0].word if len(added) == 1 else plural(len(added), "word")
    warnings = (*respelled.warnings, *known_already)
    return _with_room(Edit(grown, f"Added {what}.", warnings), added)


def _with_room(edit: Edit[Draft], entries: Iterable[Entry]) -> Edit[Draft]:
    """Grow a side that the user has not set to hold the longest word, or else warn of it."""
    draft = edit.draft
    long = [entry for entry in entries if len(entry.tiles) > max(draft.columns, draft.rows)]
    if not long:
        return edit
    side = max(len(entry.tiles) for entry in long)
    auto = {"auto_columns": draft.auto_columns, "auto_rows": draft.auto_rows}
    if any(auto.values()) and side <= MAX_SIDE:
        if draft.placements and draft.shape:
            return edit
        grown = resize(draft, *(side if is_auto else None for is_auto in auto.values())).draft
        return replace(edit, draft=grown.replace(**auto))
    warning = (
        f"Too long for a grid of {draft.columns}×{draft.rows}: {listed(e.word for e in long)}. "
        f"Make it {side} cells wide or high."
    )
    return replace(edit, warnings=(*edit.warnings, warning))


def remove(draft: Draft, *words: str) -> Edit[Draft]:
    """Take words out of the list, and off the grid."""
    named = dict.fromkeys(spelt(draft, word) for word in words)
    gone = [word for word in named if word in draft.entry_of]
    absent = [word for word in named if word not in draft.entry_of]
    entries = tuple(entry for word, entry in draft.entry_of.items() if word not in named)
    return Edit(
        draft.replace(entries=entries, placements=without(draft, gone)),
        f"Removed {listed(gone, most=4) or 'nothing'}.",
        (f"Not in the list: {listed(absent)}.",) if absent else (),
    )


def rename(draft: Draft, word: str, new: str) -> Edit[Draft]:
    """A placed word keeps its start and direction if the new one fits there."""
    if spelt(draft, word) not in draft.entry_of and spelt(draft, new) in draft.entry_of:
        return Edit(draft)
    old = entry_for(draft, word)
    entry = make_entry(new, draft.spelling, old.clue, old.bonus)
    if entry.word != old.word and entry.word in draft.entry_of:
        raise PuzzleError(f"{entry.word} is in the list already. Choose another word.")
    edit = with_entries(draft, {old.word: entry}, f"Renamed {old.word} to {entry.word}.")
    return _with_room(replace(edit, renamed={old.word: entry.word}), [entry])


def set_clue(draft: Draft, word: str, clue: str | None) -> Edit[Draft]:
    """Give a word a clue, which the solver sees in its place; None takes it away."""
    entry = entry_for(draft, word)
    clued = replace(entry, clue=clean_text("A clue", "" if clue is None else clue))
    return with_entries(draft, {entry.word: clued}, f"Set the clue for {entry.word}.")


def set_bonus(draft: Draft, word: str, bonus: bool = True) -> Edit[Draft]:
    """Hide a word without listing it, or list it again."""
    entry = entry_for(draft, word)
    done = f"{entry.word} is {'a bonus word, off' if bonus else 'on'} the solver's list."
    return with_entries(draft, {entry.word: replace(entry, bonus=bool(bonus))}, done)
