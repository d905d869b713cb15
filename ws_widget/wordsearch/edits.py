"""The edits that are a word search's own. Each makes a new draft and says what it did."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, listed, plural
from ws_widget.core.grid import (
    DIRECTIONS,
    MAX_SIDE,
    STEPS,
    Cell,
    cell_name,
    heading,
    read_cell,
    read_direction,
)
from ws_widget.core.words import Entry, Words
from ws_widget.wordgrid import edits as shared
from ws_widget.wordgrid.edits import (
    add_entries,
    entry_for,
    placed,
    reframed,
    unlocked,
    with_entries,
)
from ws_widget.wordsearch import shapes
from ws_widget.wordsearch.candidates import candidates, why_no_place
from ws_widget.wordsearch.filler import refill
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft


def add_words(draft: Draft, words: Words, *, bonus: bool = False) -> Edit[Draft]:
    """Add words, or a mapping of word to clue. Bonus words are hidden but not listed.

    One that is listed already stays, and gains a clue if it had none.
    """
    edit = add_entries(draft, words, bonus)
    grown, asked = edit.draft, set(edit.result)
    # Asking for a word makes it the designer's own, which the generator may not drop.
    grown = grown.replace(picked=grown.picked - asked) if grown.picked & asked else grown
    added = [grown.entry_of[word] for word in edit.result if word not in draft.entry_of]
    return _with_room(replace(edit, draft=grown, result=None), added)


def rename(draft: Draft, word: str, new: str) -> Edit[Draft]:
    """A placed word keeps its start and direction if the new one fits there."""
    edit = shared.rename(draft, word, new)
    return _with_room(edit, map(edit.draft.entry_of.__getitem__, edit.renamed.values()))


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


def set_bonus(draft: Draft, word: str, bonus: bool = True) -> Edit[Draft]:
    """Hide a word without listing it, or list it again."""
    entry = entry_for(draft, word)
    done = f"{entry.word} is {'a bonus word, off' if bonus else 'on'} the solver's list."
    return with_entries(draft, {entry.word: replace(entry, bonus=bool(bonus))}, done)


def _placement(draft: Draft, word: str) -> Placement:
    return draft.placement_of[placed(draft, word).word]


def place_at(draft: Draft, word: str, start: Cell, direction: str) -> Edit[Draft]:
    entry = entry_for(draft, word)
    start = read_cell(start, draft.columns, draft.rows)
    new = Placement(entry.word, start, read_direction(direction), len(entry.tiles))
    if new == draft.placement_of.get(entry.word):
        return Edit(draft, f"{entry.word} is there already.")
    unlocked(draft, word)
    if new.length > max(draft.columns, draft.rows):
        raise PuzzleError(why_no_place(draft, entry.word))
    others = (other for other in draft.placements if other.word != entry.word)
    moved = draft.replace(placements=(*others, new))
    return Edit(moved, f"Placed {entry.word} from {cell_name(start)}, running {new.direction}.")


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
    return place_at(draft, word, start, _placement(draft, word).direction)


def nudge(draft: Draft, word: str, direction: str) -> Edit[Draft]:
    """Move a placed word by one cell."""
    row, column = _placement(draft, word).start
    down, right = STEPS[read_direction(direction)]
    if not draft.in_bounds((row + down, column + right)):
        raise PuzzleError(f"{word} is at the edge of the grid already.")
    return move(draft, word, (row + down, column + right))


def turn(draft: Draft, word: str, direction: str | None = None) -> Edit[Draft]:
    """Turn about the first letter: to `direction`, or clockwise to the next one that fits."""
    now = _placement(draft, word)
    if direction is not None:
        return place_at(draft, word, now.start, direction)
    unlocked(draft, word)
    at = DIRECTIONS.index(now.direction)
    for way in (*DIRECTIONS[at + 1 :], *DIRECTIONS[:at]):
        with suppress(PuzzleError):
            return place_at(draft, word, now.start, way)
    raise PuzzleError(f"{now.word} has no room to turn about its first letter. Move it first.")


def resize(draft: Draft, columns: int | None = None, rows: int | None = None) -> Edit[Draft]:
    """Change the size, and return the words that went back to the list."""
    frame = shared.sized(draft, columns, rows)
    if draft.shape in shapes.SHAPES:
        frame["outside"] = shapes.outside_cells(str(draft.shape), frame["columns"], frame["rows"])
    return shared.resized(draft, frame)


def set_shape(draft: Draft, shape: shapes.Shape | None) -> Edit[Draft]:
    """A built-in shape's name, text art or a picture; None for the whole rectangle."""
    if shape is None:
        return reframed(draft, "The grid is a rectangle.", outside=frozenset(), shape=None)
    name = shape.strip().lower() if isinstance(shape, str) else None
    outside = shapes.outside_cells(shape, draft.columns, draft.rows)
    built_in = name if name in shapes.SHAPES else None
    return reframed(draft, "Changed the shape.", outside=outside, shape=built_in)


def paint(draft: Draft, cells: Iterable[Cell], *, inside: bool) -> Edit[Draft]:
    """Put cells into the shape, or cut them away."""
    painted = {read_cell(cell, draft.columns, draft.rows) for cell in cells}
    outside = draft.outside - painted if inside else draft.outside | painted
    done = f"{'Restored' if inside else 'Cut away'} {plural(len(painted), 'cell')}."
    return reframed(draft, done, outside=outside, shape=None)


def fill(draft: Draft, *, seed: int | None = None) -> Edit[Draft]:
    """Put fresh filler in the free cells. No word moves."""
    return Edit(refill(draft, seed), "Filled the free cells.")
