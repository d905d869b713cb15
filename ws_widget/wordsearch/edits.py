"""Edits to a draft's grid. Each makes a new draft and says what it did."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import (
    DIRECTIONS,
    STEPS,
    Cell,
    cell_name,
    heading,
    read_cell,
    read_direction,
)
from ws_widget.core.words import Entry, Spelling, make_entry
from ws_widget.wordsearch import shapes
from ws_widget.wordsearch.candidates import candidates, why_no_place
from ws_widget.wordsearch.filler import refill
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft


def spelt(draft: Draft, word: str) -> str:
    """`word` as it stands in the grid, however it is typed."""
    if isinstance(word, str) and word in draft.entry_of:
        return word
    return make_entry(word, draft.spelling).word


def entry_for(draft: Draft, word: str) -> Entry:
    if found := draft.entry_of.get(spelt(draft, word)):
        return found
    raise PuzzleError(f"{quoted(word)} is not in the word list. Add it first.")


def without(draft: Draft, words: Iterable[str]) -> tuple[Placement, ...]:
    gone = set(words)
    return tuple(placement for placement in draft.placements if placement.word not in gone)


def losses(before: Draft, after: Draft) -> tuple[str, ...]:
    """Names the words that have left the grid, and the locks that went with them."""
    lifted = [word for word in after.unplaced if word in before.placement_of]
    return _went_back(lifted, before.locked)


def _went_back(lifted: list[str], locked: frozenset[str]) -> tuple[str, ...]:
    if not lifted:
        return ()
    unlocked = [word for word in lifted if word in locked]
    locks = f" {listed(unlocked)} {'is' if len(unlocked) == 1 else 'are'} no longer locked."
    return (f"{listed(lifted, most=30)} went back to the list.{locks if unlocked else ''}",)


def _unlocked(draft: Draft, word: str) -> Entry:
    entry = entry_for(draft, word)
    if entry.word in draft.locked:
        raise PuzzleError(f"{entry.word} is locked. Unlock it first.")
    return entry


def _placement(draft: Draft, entry: Entry) -> Placement:
    if entry.word not in draft.placement_of:
        raise PuzzleError(f"{entry.word} is not in the grid. Place it first.")
    return draft.placement_of[entry.word]


def place_at(draft: Draft, word: str, start: Cell, direction: str) -> Edit[Draft]:
    entry = entry_for(draft, word)
    start = read_cell(start, draft.columns, draft.rows)
    new = Placement(entry.word, start, read_direction(direction), len(entry.tiles))
    if new == draft.placement_of.get(entry.word):
        return Edit(draft, f"{entry.word} is there already.")
    _unlocked(draft, word)
    if new.length > max(draft.columns, draft.rows):
        raise PuzzleError(why_no_place(draft, entry.word))
    placed = draft.replace(placements=(*without(draft, [entry.word]), new))
    return Edit(placed, f"Placed {entry.word} from {cell_name(start)}, running {new.direction}.")


def place_between(draft: Draft, word: str, start: Cell, end: Cell) -> Edit[Draft]:
    entry = entry_for(draft, word)
    direction, length = heading(*(read_cell(c, draft.columns, draft.rows) for c in (start, end)))
    if length != len(entry.tiles):
        raise PuzzleError(
            f"{entry.word} has {plural(len(entry.tiles), 'letter')}, but {start} to {end} is "
            f"{plural(length, 'cell')}. Move the end, or give a direction in its place."
        )
    return place_at(draft, word, start, direction)


def place_best(draft: Draft, word: str) -> Edit[Draft]:
    entry = entry_for(draft, word)
    if entry.word in draft.locked:
        return Edit(draft, f"{entry.word} is locked in its place.")
    if not (offers := candidates(draft, entry.word)):
        raise PuzzleError(why_no_place(draft, entry.word))
    best = offers[0]
    which = "its only place" if len(offers) == 1 else f"the best of {len(offers):,} places"
    done = f"Placed {entry.word} at {which}, with {plural(best.crossings, 'crossing')}."
    return replace(place_at(draft, entry.word, best.start, best.direction), done=done)


def move(draft: Draft, word: str, start: Cell) -> Edit[Draft]:
    """Move a placed word's first letter to `start`, keeping its direction."""
    return place_at(draft, word, start, _placement(draft, entry_for(draft, word)).direction)


def nudge(draft: Draft, word: str, direction: str) -> Edit[Draft]:
    """Move a placed word by one cell."""
    row, column = _placement(draft, entry_for(draft, word)).start
    down, right = STEPS[read_direction(direction)]
    if not draft.in_bounds((row + down, column + right)):
        raise PuzzleError(f"{word} is at the edge of the grid already.")
    return move(draft, word, (row + down, column + right))


def turn(draft: Draft, word: str, direction: str | None = None) -> Edit[Draft]:
    """Turn about the first letter: to `direction`, or clockwise to the next one that fits."""
    now = _placement(draft, entry_for(draft, word))
    if direction is not None:
        return place_at(draft, word, now.start, direction)
    _unlocked(draft, word)
    at = DIRECTIONS.index(now.direction)
    for way in (*DIRECTIONS[at + 1 :], *DIRECTIONS[:at]):
        with suppress(PuzzleError):
            return place_at(draft, word, now.start, way)
    raise PuzzleError(f"{now.word} has no room to turn about its first letter. Move it first.")


def lift(draft: Draft, word: str) -> Edit[Draft]:
    """Take a word off the grid and back to the list."""
    word = _unlocked(draft, word).word
    return Edit(draft.replace(placements=without(draft, [word])), f"Lifted {word}.")


def clear(draft: Draft) -> Edit[Draft]:
    """Lift every word that is not locked, and drop the filler."""
    kept = tuple(p for p in draft.placements if p.word in draft.locked)
    done = f"Lifted {plural(len(draft.placements) - len(kept), 'word')}."
    return Edit(draft.replace(placements=kept, filler=()), done)


def lock(draft: Draft, *words: str) -> Edit[Draft]:
    """Keep words where they are, for `generate` too. With no words, all placed ones."""
    names = [_placement(draft, entry_for(draft, word)).word for word in words]
    names = names or list(draft.placement_of)
    done = f"Locked {listed(names, most=4) or 'nothing'}."
    return Edit(draft.replace(locked=draft.locked.union(names)), done)


def unlock(draft: Draft, *words: str) -> Edit[Draft]:
    """With no words, all of them."""
    names = [entry_for(draft, word).word for word in words] or list(draft.placement_of)
    done = f"Unlocked {listed(names, most=4) or 'nothing'}."
    return Edit(draft.replace(locked=draft.locked.difference(names)), done)


def _reframed(draft: Draft, done: str, **frame: Any) -> Edit[Draft]:
    """The draft in another frame, with the words that still fit in it."""
    bare = draft.replace(placements=(), **frame)
    if len(bare.outside) == bare.columns * bare.rows:
        raise PuzzleError("That would leave no cell inside the shape. Keep at least one.")
    kept = tuple(p for p in draft.placements if all(map(bare.has_cell, p.cells)))
    framed = draft.replace(placements=kept, **frame)
    return Edit(framed, done, losses(draft, framed))


def resize(draft: Draft, columns: int | None = None, rows: int | None = None) -> Edit[Draft]:
    """Change the size, and return the words that went back to the list."""
    size = Draft(
        columns=draft.columns if columns is None else columns,
        rows=draft.rows if rows is None else rows,
    )
    outside = draft.outside
    if draft.shape in shapes.SHAPES:
        outside = shapes.outside_cells(str(draft.shape), size.columns, size.rows)
    edit = _reframed(
        draft,
        f"The grid is {size.columns}×{size.rows}.",
        columns=size.columns,
        rows=size.rows,
        auto_columns=draft.auto_columns and columns is None,
        auto_rows=draft.auto_rows and rows is None,
        outside=outside,
    )
    return replace(edit, result=tuple(w for w in edit.draft.unplaced if w in draft.placement_of))


def set_shape(draft: Draft, shape: shapes.Shape | None) -> Edit[Draft]:
    """A built-in shape's name, text art or a picture; None for the whole rectangle."""
    if shape is None:
        return _reframed(draft, "The grid is a rectangle.", outside=frozenset(), shape=None)
    name = shape.strip().lower() if isinstance(shape, str) else None
    outside = shapes.outside_cells(shape, draft.columns, draft.rows)
    built_in = name if name in shapes.SHAPES else None
    return _reframed(draft, "Changed the shape.", outside=outside, shape=built_in)


def paint(draft: Draft, cells: Iterable[Cell], *, inside: bool) -> Edit[Draft]:
    """Put cells into the shape, or cut them away."""
    painted = {read_cell(cell, draft.columns, draft.rows) for cell in cells}
    outside = draft.outside - painted if inside else draft.outside | painted
    done = f"{'Restored' if inside else 'Cut away'} {plural(len(painted), 'cell')}."
    return _reframed(draft, done, outside=outside, shape=None)


def set_light(draft: Draft, message: str | None) -> Edit[Draft]:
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


def fill(draft: Draft, *, seed: int | None = None) -> Edit[Draft]:
    """Put fresh filler in the free cells. No word moves."""
    return Edit(refill(draft, seed), "Filled the free cells.")


def respell(draft: Draft, spelling: Spelling, adding: Iterable[str] = ()) -> Edit[Draft]:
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


def with_entries(draft: Draft, new: dict[str, Entry], done: str) -> Edit[Draft]:
    """Swap entries, keyed by the words that they replace, keeping places where they can."""
    changed = [word for word, entry in new.items() if entry.tiles != draft.entry_of[word].tiles]
    result = draft.replace(
        entries=tuple(new.get(word, entry) for word, entry in draft.entry_of.items()),
        placements=without(draft, changed),
    )
    lifted = []
    for old in filter(None, map(draft.placement_of.get, changed)):
        try:
            result = place_at(result, new[old.word].word, old.start, old.direction).draft
        except PuzzleError:
            lifted.append(new[old.word].word)
    locked = frozenset(new[word].word if word in new else word for word in draft.locked)
    return Edit(result.replace(locked=locked), done, _went_back(lifted, locked))
