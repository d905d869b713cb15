"""Edits to a draft's grid and settings. Each makes a new draft and says what it did."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple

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
from ws_widget.wordsearch.settings import Settings

_OPTIONS: dict[type, list[str]] = {
    Draft: ["title", "author", "show_clues"],
    Settings: [field.name for field in fields(Settings)],
    Spelling: [field.name for field in fields(Spelling)],
}


class Edit(NamedTuple):
    """The new draft, what was done, and what the user should know besides."""

    draft: Draft
    done: str
    warnings: tuple[str, ...] = ()


def entry_for(draft: Draft, word: str) -> Entry:
    """The list's entry for `word`, however it is typed."""
    exact = draft.entry_of.get(word) if isinstance(word, str) else None
    if found := exact or draft.entry_of.get(make_entry(word, draft.spelling).word):
        return found
    raise PuzzleError(f"{quoted(word)} is not in the word list. Add it first.")


def without(draft: Draft, words: Iterable[str]) -> tuple[Placement, ...]:
    gone = set(words)
    return tuple(placement for placement in draft.placements if placement.word not in gone)


def _went_back(lifted: list[str]) -> tuple[str, ...]:
    return (f"{listed(lifted, most=30)} went back to the list.",) if lifted else ()


def _unlocked(draft: Draft, word: str) -> Entry:
    entry = entry_for(draft, word)
    if entry.word in draft.locked:
        raise PuzzleError(f"{entry.word} is locked. Unlock it first.")
    return entry


def _placement(draft: Draft, entry: Entry) -> Placement:
    if entry.word not in draft.placement_of:
        raise PuzzleError(f"{entry.word} is not in the grid. Place it first.")
    return draft.placement_of[entry.word]


def place(draft: Draft, word: str, start: Cell, direction: str) -> Edit:
    entry = _unlocked(draft, word)
    start = read_cell(start, draft.columns, draft.rows)
    new = Placement(entry.word, start, read_direction(direction), len(entry.tiles))
    if new.length > max(draft.columns, draft.rows):
        raise PuzzleError(why_no_place(draft, entry.word))
    placed = draft.replace(placements=(*without(draft, [entry.word]), new))
    return Edit(placed, f"Placed {entry.word} from {cell_name(start)}, running {new.direction}.")


def place_between(draft: Draft, word: str, start: Cell, end: Cell) -> Edit:
    entry = entry_for(draft, word)
    direction, length = heading(*(read_cell(c, draft.columns, draft.rows) for c in (start, end)))
    if length != len(entry.tiles):
        raise PuzzleError(
            f"{entry.word} has {plural(len(entry.tiles), 'letter')}, but {start} to {end} is "
            f"{plural(length, 'cell')}. Move the end, or give a direction in its place."
        )
    return place(draft, word, start, direction)


def place_best(draft: Draft, word: str) -> Edit:
    entry = _unlocked(draft, word)
    if not (offers := candidates(draft, entry.word)):
        raise PuzzleError(why_no_place(draft, entry.word))
    best = offers[0]
    which = "its only place" if len(offers) == 1 else f"the best of {len(offers):,} places"
    done = f"Placed {entry.word} at {which}, with {plural(best.crossings, 'crossing')}."
    return place(draft, entry.word, best.start, best.direction)._replace(done=done)


def move(draft: Draft, word: str, start: Cell) -> Edit:
    return place(draft, word, start, _placement(draft, entry_for(draft, word)).direction)


def nudge(draft: Draft, word: str, direction: str) -> Edit:
    row, column = _placement(draft, entry_for(draft, word)).start
    down, right = STEPS[read_direction(direction)]
    if not draft.in_bounds((row + down, column + right)):
        raise PuzzleError(f"{word} is at the edge of the grid already.")
    return move(draft, word, (row + down, column + right))


def turn(draft: Draft, word: str, direction: str | None = None) -> Edit:
    """Turn about the first letter: to `direction`, or clockwise to the next one that fits."""
    now = _placement(draft, _unlocked(draft, word))
    if direction is not None:
        return place(draft, word, now.start, direction)
    at = DIRECTIONS.index(now.direction)
    for way in (*DIRECTIONS[at + 1 :], *DIRECTIONS[:at]):
        with suppress(PuzzleError):
            return place(draft, word, now.start, way)
    raise PuzzleError(f"{now.word} has no room to turn about its first letter. Move it first.")


def lift(draft: Draft, word: str) -> Edit:
    word = _placement(draft, _unlocked(draft, word)).word
    return Edit(draft.replace(placements=without(draft, [word])), f"Lifted {word}.")


def clear(draft: Draft) -> Edit:
    kept = tuple(p for p in draft.placements if p.word in draft.locked)
    done = f"Lifted {plural(len(draft.placements) - len(kept), 'word')}."
    return Edit(draft.replace(placements=kept, filler=()), done)


def set_locked(draft: Draft, words: Iterable[str], locked: bool) -> Edit:
    """With no words, every placed one."""
    names = [_placement(draft, entry_for(draft, word)).word for word in words]
    names = names or list(draft.placement_of)
    now = draft.locked.union(names) if locked else draft.locked.difference(names)
    done = f"{'Locked' if locked else 'Unlocked'} {listed(names, most=4) or 'nothing'}."
    return Edit(draft.replace(locked=now), done)


def _reframed(draft: Draft, done: str, **frame: Any) -> Edit:
    """The draft in another frame, with the words that still fit in it."""
    bare = draft.replace(placements=(), **frame)
    if len(bare.outside) == bare.columns * bare.rows:
        raise PuzzleError("That would leave no cell inside the shape. Keep at least one.")
    kept = tuple(p for p in draft.placements if all(map(bare.has_cell, p.cells)))
    framed = draft.replace(placements=kept, **frame)
    return Edit(framed, done, _went_back([w for w in framed.unplaced if w in draft.placement_of]))


def resize(draft: Draft, columns: int | None, rows: int | None) -> Edit:
    size = Draft(
        columns=draft.columns if columns is None else columns,
        rows=draft.rows if rows is None else rows,
    )
    outside = draft.outside
    if draft.shape in shapes.SHAPES:
        outside = shapes.outside_cells(str(draft.shape), size.columns, size.rows)
    done = f"The grid is {size.columns}×{size.rows}."
    return _reframed(draft, done, columns=size.columns, rows=size.rows, outside=outside)


def set_shape(draft: Draft, shape: shapes.Shape | None) -> Edit:
    if shape is None:
        return _reframed(draft, "The grid is a rectangle.", outside=frozenset(), shape=None)
    name = shape.strip().lower() if isinstance(shape, str) else None
    outside = shapes.outside_cells(shape, draft.columns, draft.rows)
    built_in = name if name in shapes.SHAPES else None
    return _reframed(draft, "Changed the shape.", outside=outside, shape=built_in)


def paint(draft: Draft, cells: Iterable[Cell], inside: bool) -> Edit:
    painted = {read_cell(cell, draft.columns, draft.rows) for cell in cells}
    outside = draft.outside - painted if inside else draft.outside | painted
    done = f"{'Restored' if inside else 'Cut away'} {plural(len(painted), 'cell')}."
    return _reframed(draft, done, outside=outside, shape=None)


def set_light(draft: Draft, message: str | None) -> Edit:
    lit = draft.replace(message=message, leftover=False)
    letters, cells = len(lit.light_tiles), lit.columns * lit.rows - len(lit.outside)
    if letters >= cells:
        warning = (
            f"The light has {plural(letters, 'letter')}, which leaves no room for words in "
            f"{plural(cells, 'cell')}. Shorten it, or make the grid bigger."
        )
        return Edit(lit, "", (warning,))
    return Edit(lit, "The light fits, and fills the free cells." if lit.light_cells else "")


def fill(draft: Draft, seed: int | None) -> Edit:
    return Edit(refill(draft, seed), "Filled the free cells.")


def check_options(options: Iterable[str]) -> None:
    known = [name for names in _OPTIONS.values() for name in names]
    if unknown := [name for name in options if name not in known]:
        raise PuzzleError(
            f"There is no option {quoted(unknown[0])}. The options are {listed(known, len(known))}."
        )


def configure(draft: Draft, options: dict[str, Any]) -> Edit:
    """Change any of the title, author, settings and spelling."""
    check_options(options)
    chosen = {
        kind: {n: options[n] for n in names if n in options} for kind, names in _OPTIONS.items()
    }
    changed = draft.replace(settings=replace(draft.settings, **chosen[Settings]), **chosen[Draft])
    return respell(changed, replace(draft.spelling, **chosen[Spelling]))


def respell(draft: Draft, spelling: Spelling) -> Edit:
    """Spell every word anew. One whose tiles change stays where it is only if it still fits."""
    if spelling == draft.spelling:
        return Edit(draft, "")
    new = {e.word: make_entry(e.text, spelling, e.clue, e.bonus) for e in draft.entries}
    first: dict[str, Entry] = {}
    for entry in new.values():
        if (other := first.setdefault(entry.word, entry)) is not entry:
            raise PuzzleError(
                f"{quoted(other.text)} and {quoted(entry.text)} would both be {entry.word}. "
                "Remove one of them first."
            )
    return with_entries(draft.replace(spelling=spelling, filler=()), new, "Respelled the words.")


def with_entries(draft: Draft, new: dict[str, Entry], done: str) -> Edit:
    """Swap entries, keyed by the words that they replace, keeping places where they can."""
    changed = [word for word, entry in new.items() if entry.tiles != draft.entry_of[word].tiles]
    result = draft.replace(
        entries=tuple(new.get(word, entry) for word, entry in draft.entry_of.items()),
        placements=without(draft, changed),
    )
    lifted = []
    for old in filter(None, map(draft.placement_of.get, changed)):
        try:
            result = place(result, new[old.word].word, old.start, old.direction).draft
        except PuzzleError:
            lifted.append(new[old.word].word)
    locked = frozenset(new[word].word if word in new else word for word in draft.locked)
    return Edit(result.replace(locked=locked), done, _went_back(lifted))
