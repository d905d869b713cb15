"""Edits to a draft's word list."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.core.words import Entry, Words, clean_text, make_entries, make_entry
from ws_widget.wordsearch.edits import Edit, entry_for, with_entries, without
from ws_widget.wordsearch.puzzle import Draft


def add_words(draft: Draft, words: Words, bonus: bool = False) -> Edit:
    """Append the new words. One that is listed already stays, and gains a clue if it had none."""
    typed = make_entries(words, draft.spelling, bonus)
    if not draft.entries and not draft.spelling.language and any("ı" in e.text for e in typed):
        # Only Turkish and its kin have the dotless ı, and they capitalise i as İ.
        draft = draft.replace(spelling=replace(draft.spelling, language="tr"))
        typed = [make_entry(e.text, draft.spelling, e.clue, bonus) for e in typed]
    entries, repeats = dict(draft.entry_of), []
    for entry in typed:
        known = entries.setdefault(entry.word, entry)
        if known is not entry:
            entries[entry.word] = replace(known, clue=known.clue or entry.clue)
            repeats.append(entry.word)
    added = [entry for word, entry in entries.items() if word not in draft.entry_of]
    warnings = [f"Already in the list: {listed(dict.fromkeys(repeats))}."] if repeats else []
    # Asking for a word makes it the designer's own, which the generator may not drop.
    grown = draft.replace(entries=tuple(entries.values()), picked=draft.picked - set(repeats))
    what = added[0].word if len(added) == 1 else plural(len(added), "word")
    return Edit(grown, f"Added {what}.", (*warnings, *_too_long(draft, added)))


def _too_long(draft: Draft, entries: Iterable[Entry]) -> tuple[str, ...]:
    long = [entry for entry in entries if len(entry.tiles) > max(draft.columns, draft.rows)]
    if not long:
        return ()
    return (
        f"Too long for a grid of {draft.columns}×{draft.rows}: {listed(e.word for e in long)}. "
        f"Make it {max(len(entry.tiles) for entry in long)} cells wide or high.",
    )


def remove(draft: Draft, words: Iterable[str]) -> Edit:
    gone = dict.fromkeys(entry_for(draft, word).word for word in words)
    entries = tuple(entry for word, entry in draft.entry_of.items() if word not in gone)
    shrunk = draft.replace(entries=entries, placements=without(draft, gone))
    return Edit(shrunk, f"Removed {listed(gone, most=4) or 'nothing'}.")


def rename(draft: Draft, word: str, text: str) -> Edit:
    old = entry_for(draft, word)
    new = make_entry(text, draft.spelling, old.clue, old.bonus)
    if new.word != old.word and new.word in draft.entry_of:
        raise PuzzleError(f"{new.word} is in the list already. Choose another word.")
    edit = with_entries(draft, {old.word: new}, f"Renamed {old.word} to {new.word}.")
    return edit._replace(warnings=(*edit.warnings, *_too_long(draft, [new])))


def set_clue(draft: Draft, word: str, clue: str | None) -> Edit:
    entry = entry_for(draft, word)
    clued = replace(entry, clue=clean_text("A clue", "" if clue is None else clue))
    return with_entries(draft, {entry.word: clued}, f"Set the clue for {entry.word}.")


def set_bonus(draft: Draft, word: str, bonus: bool) -> Edit:
    entry = entry_for(draft, word)
    done = f"{entry.word} is {'a bonus word, off' if bonus else 'on'} the solver's list."
    return with_entries(draft, {entry.word: replace(entry, bonus=bool(bonus))}, done)
