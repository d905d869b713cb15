"""The edits that both games have: to the list, the locks and the spelling.

Each makes a new draft and says what it did.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields, replace
from typing import Any, TypeVar

from ws_widget.core.editing import Edit, check_options
from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.records import Record
from ws_widget.core.words import Entry, Spelling, Words, clean_text, make_entries, make_entry
from ws_widget.wordgrid.design import WordGrid
from ws_widget.wordgrid.draft import GridDraft

G = TypeVar("G", bound=GridDraft)

WORDING = ("title", "author", "question", "show_clues", "show_words")
_SPELLING = ("accents", "digraphs", "language")


def spelt(draft: WordGrid, word: str) -> str:
    """`word` as it stands in the grid, however it is typed."""
    if isinstance(word, str) and word in draft.entry_of:
        return word
    return make_entry(word, draft.spelling).word


def entry_for(draft: WordGrid, word: str) -> Entry:
    if found := draft.entry_of.get(spelt(draft, word)):
        return found
    raise PuzzleError(f"{quoted(word)} is not in the word list. Add it first.")


def unlocked(draft: WordGrid, word: str) -> Entry:
    entry = entry_for(draft, word)
    if entry.word in draft.locked:
        raise PuzzleError(f"{entry.word} is locked. Unlock it first.")
    return entry


def placed(draft: WordGrid, word: str) -> Entry:
    entry = entry_for(draft, word)
    if entry.word not in draft.cells_of:
        raise PuzzleError(f"{entry.word} is not in the grid. Place it first.")
    return entry


def losses(before: WordGrid, after: WordGrid) -> tuple[str, ...]:
    """Names the words that have left the grid, and the locks that went with them."""
    return _went_back([word for word in after.unplaced if word in before.cells_of], before.locked)


def _went_back(lifted: list[str], locked: frozenset[str]) -> tuple[str, ...]:
    if not lifted:
        return ()
    freed = [word for word in lifted if word in locked]
    locks = f" {listed(freed)} {'is' if len(freed) == 1 else 'are'} no longer locked."
    return (f"{listed(lifted, most=30)} went back to the list.{locks if freed else ''}",)


def add_entries(draft: G, words: Words, bonus: bool = False) -> Edit[G]:
    """A word that is listed already stays, and gains a clue if it had none.

    The result is the words that were asked for, as they stand in the grid.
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
    asked = [entry.word for entry in typed]
    known_already = [f"Already in the list: {listed(dict.fromkeys(repeats))}."] if repeats else []
    if entries == draft.entry_of:
        return Edit(draft, "".join(known_already), result=asked)
    added = [word for word in entries if word not in draft.entry_of]
    done = f"Added {added[0] if len(added) == 1 else plural(len(added), 'word')}."
    grown = draft.replace(entries=tuple(entries.values()))
    return Edit(grown, done, (*respelled.warnings, *known_already), asked)


def remove(draft: G, *words: str) -> Edit[G]:
    """Take words out of the list, and off the grid."""
    named = dict.fromkeys(spelt(draft, word) for word in words)
    gone = [word for word in named if word in draft.entry_of]
    absent = [word for word in named if word not in draft.entry_of]
    entries = tuple(entry for word, entry in draft.entry_of.items() if word not in named)
    return Edit(
        draft.lifted(named).replace(entries=entries),
        f"Removed {listed(gone, most=4) or 'nothing'}.",
        (f"Not in the list: {listed(absent)}.",) if absent else (),
    )


def rename(draft: G, word: str, new: str) -> Edit[G]:
    """A placed word keeps its place if the new one fits there."""
    if spelt(draft, word) not in draft.entry_of and spelt(draft, new) in draft.entry_of:
        return Edit(draft)
    old = entry_for(draft, word)
    entry = make_entry(new, draft.spelling, old.clue, old.bonus)
    if entry.word != old.word and entry.word in draft.entry_of:
        raise PuzzleError(f"{entry.word} is in the list already. Choose another word.")
    edit = with_entries(draft, {old.word: entry}, f"Renamed {old.word} to {entry.word}.")
    return replace(edit, renamed={old.word: entry.word})


def set_clue(draft: G, word: str, clue: str | None) -> Edit[G]:
    """Give a word a clue, which the solver sees in its place; None takes it away."""
    entry = entry_for(draft, word)
    clued = replace(entry, clue=clean_text("A clue", "" if clue is None else clue))
    return with_entries(draft, {entry.word: clued}, f"Set the clue for {entry.word}.")


def relist(
    draft: G, edit: Callable[..., Edit[G]], arguments: Record, earlier: Record
) -> Edit[G] | None:
    """Carry over only the difference of a list that was changed in a cell, so that words added or
    removed by hand stay so. None where the call has no list, or adds quite another.
    """
    if "words" not in arguments or "words" not in earlier:
        return None
    old = {entry.word: entry for entry in make_entries(earlier["words"], draft.spelling)}
    now = {entry.word: entry for entry in make_entries(arguments["words"], draft.spelling)}
    if edit.__name__ == "add_words" and old.keys().isdisjoint(now):
        return None
    draft = remove(draft, *(old.keys() - now.keys())).draft
    for word in now.keys() & old.keys() & draft.entry_of.keys():
        if now[word].clue != old[word].clue:
            draft = set_clue(draft, word, now[word].clue).draft
    gained = {entry.text: entry.clue for word, entry in now.items() if word not in old}
    return edit(draft, **arguments | {"words": gained})


def lift(draft: G, word: str) -> Edit[G]:
    """Take a word off the grid and back to the list."""
    word = unlocked(draft, word).word
    return Edit(draft.lifted({word}), f"Lifted {word}.")


def clear(draft: G) -> Edit[G]:
    """Lift every word that is not locked, and drop the filler."""
    loose = draft.cells_of.keys() - draft.locked
    return Edit(draft.lifted(loose).replace(filler=()), f"Lifted {plural(len(loose), 'word')}.")


def lock(draft: G, *words: str) -> Edit[G]:
    """Keep words where they are, for `generate` too. With no words, all placed ones."""
    names = [placed(draft, word).word for word in words] or list(draft.cells_of)
    done = f"Locked {listed(names, most=4) or 'nothing'}."
    return Edit(draft.replace(locked=draft.locked.union(names)), done)


def unlock(draft: G, *words: str) -> Edit[G]:
    """With no words, all of them."""
    names = [entry_for(draft, word).word for word in words] or list(draft.cells_of)
    done = f"Unlocked {listed(names, most=4) or 'nothing'}."
    return Edit(draft.replace(locked=draft.locked.difference(names)), done)


def reframed(draft: G, done: str, **frame: object) -> Edit[G]:
    """The draft in another size or shape, with the words that still fit in it."""
    bare = draft.lifted(draft.entry_of).replace(**frame)
    if len(bare.outside) == bare.columns * bare.rows:
        raise PuzzleError("That would leave no cell inside the shape. Keep at least one.")
    cut = {word for word, cells in draft.cells_of.items() if not all(map(bare.has_cell, cells))}
    framed = draft.lifted(cut).replace(**frame)
    return Edit(framed, done, losses(draft, framed))


def sized(draft: G, columns: int | None, rows: int | None) -> Record:
    """The frame of the draft with these sides set. None leaves a side as it is."""
    sides = {"columns": columns, "rows": rows}
    frame: Record = {name: getattr(draft, name) for name in sides}
    for name, side in sides.items():
        if side is not None:
            frame |= {name: whole_number(name, side, 1, draft.max_side), f"auto_{name}": False}
    return frame


def resized(draft: G, frame: Record) -> Edit[G]:
    """Its result is the words that went back to the list."""
    edit = reframed(draft, f"The grid is {frame['columns']}×{frame['rows']}.", **frame)
    return replace(edit, result=tuple(w for w in edit.draft.unplaced if w in draft.cells_of))


def configured(
    draft: G,
    options: Record,
    settings: Any,
    resize: Callable[..., Edit[G]],
    setters: Mapping[str, Callable[[G, Any], Edit[G]]],
) -> Edit[G]:
    """Set the options that both games have, then those of `setters` in their order.

    `settings` is the draft's dataclass of the generator's options.
    """
    names = [field.name for field in fields(settings)]
    check_options(options, ("columns", "rows", *setters, *WORDING, *names, *_SPELLING))

    def chosen(*names: str) -> Record:
        return {name: options[name] for name in names if name in options}

    steps = [Edit(draft.replace(settings=replace(settings, **chosen(*names)), **chosen(*WORDING)))]
    if spelling := chosen(*_SPELLING):
        steps.append(respell(steps[-1].draft, replace(draft.spelling, **spelling)))
    if size := chosen("columns", "rows"):
        opened = {f"auto_{side}": True for side, value in size.items() if value is None}
        steps.append(resize(steps[-1].draft.replace(**opened), **size))
    for name, value in chosen(*setters).items():
        steps.append(setters[name](steps[-1].draft, value))
    warnings = tuple(warning for step in steps for warning in step.warnings)
    return Edit(steps[-1].draft, steps[-1].done, warnings)


def layout(draft: WordGrid) -> object:
    """All that Generate depends on."""
    apart = ("entries", "saved_bonus", *WORDING)
    rest = [value for name, value in draft.fields().items() if name not in apart]
    return [entry.tiles for entry in draft.entries], rest


def set_light(draft: G, message: str | None) -> Edit[G]:
    if message == draft.message:
        return Edit(draft)
    lit = respell(draft.replace(message=message, leftover=False), draft.spelling).draft
    letters, cells = len(lit.light_tiles), lit.columns * lit.rows - len(lit.outside)
    if letters >= cells and not (lit.auto_columns or lit.auto_rows):
        warning = (
            f"The light has {plural(letters, 'letter')}, which leaves no room for words in "
            f"{plural(cells, 'cell')}. Shorten it, or make the grid bigger."
        )
        return Edit(lit, "", (warning,))
    return Edit(lit, "The light fits, and fills the free cells." if lit.light_cells else "")


def respell(draft: G, spelling: Spelling, adding: Iterable[str] = ()) -> Edit[G]:
    """Spell every word anew, by the language that they and `adding` are in.

    One whose tiles change stays where it is only if it still fits.
    """
    spelling = spelling.for_words([*(e.text for e in draft.entries), *adding, draft.message or ""])
    if spelling == draft.spelling:
        return Edit(draft)
    new = {e.word: make_entry(e.text, spelling, e.clue, e.bonus) for e in draft.entries}
    first: dict[str, Entry] = {}
    for entry in new.values():
        if (other := first.setdefault(entry.word, entry)) is not entry:
            raise PuzzleError(
                f"{quoted(other.text)} and {quoted(entry.text)} would both be {entry.word}. "
                "Remove one of them first."
            )
    return with_entries(draft.replace(spelling=spelling, filler=()), new, "Respelled the words.")


def with_entries(draft: G, new: dict[str, Entry], done: str) -> Edit[G]:
    """Swap entries, keyed by the words that they replace, keeping places where they can."""
    changed = [word for word, entry in new.items() if entry.tiles != draft.entry_of[word].tiles]
    result = draft.lifted(set(changed)).renamed(new)
    lifted = []
    for word in filter(draft.cells_of.__contains__, changed):
        try:
            result = result.placed_over(new[word].word, draft.cells_of[word])
        except PuzzleError:
            lifted.append(new[word].word)
    locked = frozenset(new[word].word if word in new else word for word in draft.locked)
    return Edit(result.replace(locked=locked), done, _went_back(lifted, locked))
