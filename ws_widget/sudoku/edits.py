"""Every change that a setter can make to a Sudoku. Each gives a new draft."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ws_widget.core.editing import Edit, check_options
from ws_widget.core.errors import PuzzleError, listed, plural, whole_number
from ws_widget.core.grid import Cell, cell_name, read_cell
from ws_widget.files.disk import read_file
from ws_widget.files.text import decode
from ws_widget.sudoku.analysis import analyse
from ws_widget.sudoku.board import Board, read_board
from ws_widget.sudoku.design import read_banned, read_size
from ws_widget.sudoku.pattern import orbit, orbits, read_pattern
from ws_widget.sudoku.puzzle import Draft
from ws_widget.sudoku.solver import count_solutions, solve

_WORDING = ("title", "author", "language")
_GOAL = ("symmetry", "difficulty", "technique")
_OPTIONS = ("size", "givens", "pattern", *_GOAL, "banned", *_WORDING)


def set_digit(draft: Draft, cell: Cell, digit: int | None) -> Edit[Draft]:
    """Write a given; 0 or None erases it. A clash is shown, not refused."""
    (index,) = _indexes(draft, [cell])
    digit = whole_number("The digit", 0 if digit is None else digit, 0, draft.size)
    place, digits = draft.givens.geometry.cell(index), list(draft.givens.digits)
    if place in draft.design.locked and digits[index] != digit:
        raise PuzzleError(f"The {digits[index]} at {cell_name(place)} is locked. Unlock it first.")
    digits[index] = digit
    done = f"Wrote {digit} at {cell_name(place)}." if digit else f"Erased {cell_name(place)}."
    return Edit(_with_digits(draft, digits), done)


def set_givens(draft: Draft, givens: object) -> Edit[Draft]:
    """Replace all the digits, from a file or any spelling that `sudoku.solve` reads."""
    if isinstance(givens, os.PathLike):
        givens, _ = decode(read_file(givens), None)
    board = read_board(givens)
    after = _with_digits(_resized(draft, board.size), board.digits)
    return Edit(after, f"Entered {_count(after)}.", _losses(draft, after))


def clear(draft: Draft) -> Edit[Draft]:
    """Erase every digit that is not locked."""
    locked = _indexes(draft, draft.design.locked)
    digits = [digit * (cell in locked) for cell, digit in enumerate(draft.givens.digits)]
    return Edit(_with_digits(draft, digits), "Erased the digits that are not locked.")


def lock(draft: Draft, *cells: Cell) -> Edit[Draft]:
    """Make Generate keep the digits in `cells`, or with none named, all the digits."""
    shape, digits = draft.givens.geometry, draft.givens.digits
    indexes = _indexes(draft, cells) or [cell for cell in shape.cells if digits[cell]]
    for cell in indexes:
        if not digits[cell]:
            raise PuzzleError(f"There is no digit to lock at {cell_name(shape.cell(cell))}.")
    locked = (*draft.design.locked, *map(shape.cell, indexes))
    return Edit(_designed(draft, locked=locked), f"Locked {plural(len(indexes), 'digit')}.")


def unlock(draft: Draft, *cells: Cell) -> Edit[Draft]:
    """Unlock the digits in `cells`, or with none named, all of them."""
    freed = set(map(draft.givens.geometry.cell, _indexes(draft, cells))) or {*draft.design.locked}
    locked = tuple(cell for cell in draft.design.locked if cell not in freed)
    return Edit(_designed(draft, locked=locked), f"Unlocked {plural(len(freed), 'digit')}.")


def paint(draft: Draft, *cells: Cell, given: bool = True) -> Edit[Draft]:
    """Add `cells` and their twins under the symmetry to the pattern, or take them out."""
    size, shape, design = draft.size, draft.givens.geometry, draft.design
    twins = {
        shape.cell(twin)
        for cell in _indexes(draft, cells)
        for twin in orbit(size, design.symmetry, cell)
    }
    pattern = twins.union(design.pattern) if given else set(design.pattern) - twins
    return _patterned(draft, pattern)


def set_pattern(draft: Draft, pattern: object) -> Edit[Draft]:
    """Text art of the cells that Generate gives; "givens" for those given now; None for any."""
    if pattern is None:
        return _patterned(draft, ())
    if isinstance(pattern, str) and pattern == "givens":
        size, cells = draft.size, frozenset(c for c, d in enumerate(draft.givens.digits) if d)
    else:
        size, cells = read_pattern(pattern)
    if size != draft.size and any(draft.givens.digits):
        raise PuzzleError(
            f"The pattern is {size}×{size} and the givens are {draft.size}×{draft.size}. "
            "Change the size first."
        )
    draft = _resized(draft, size)
    return _patterned(draft, map(draft.givens.geometry.cell, cells))


def make_unique(draft: Draft) -> Edit[Draft]:
    """Add givens, each the one that leaves the fewest solutions, until one solution remains."""
    solve(draft.givens, unique=False)
    after, added = draft, []
    while count_solutions(after.givens) > 1:
        suggestion = analyse(after.givens).suggestion
        assert suggestion
        after = set_digit(after, *suggestion).draft
        added.append(f"{suggestion[1]} at {cell_name(suggestion[0])}")
    if not added:
        return Edit(draft, "It has one solution already.")
    return Edit(after, f"Added {added[0] if len(added) == 1 else plural(len(added), 'given')}.")


def minimise(draft: Draft) -> Edit[Draft]:
    """Erase unlocked givens, with their twins under the symmetry, while one solution remains."""
    digits, locked = draft.finished().givens.digits, set(_indexes(draft, draft.design.locked))
    for cells in filter(locked.isdisjoint, orbits(draft.size, draft.design.symmetry)):
        fewer = tuple([0 if cell in cells else digit for cell, digit in enumerate(digits)])
        if fewer != digits and count_solutions(Board(fewer)) == 1:
            digits = fewer
    gone = digits.count(0) - draft.givens.digits.count(0)
    done = f"Erased {plural(gone, 'given')}." if gone else "The symmetry and locks let no given go."
    return Edit(_with_digits(draft, digits), done)


def configure(draft: Draft, **options: Any) -> Edit[Draft]:
    """Take the keywords of `sudoku.generate`, but for `seed` and `time_limit`."""
    check_options(options, _OPTIONS)
    after = _resized(draft, read_size(options.get("size", draft.size)))
    if options.get("givens") is not None:
        after = set_givens(after, options["givens"]).draft
    if "pattern" in options:
        after = set_pattern(after, options["pattern"]).draft
    if options.get("size", after.size) != after.size:
        raise PuzzleError(
            f"size is {options['size']}, but the grid given is {after.size}×{after.size}. "
            "Leave size out."
        )
    goal = {name: options[name] for name in _GOAL if name in options}
    if goal.get("difficulty") or goal.get("technique"):
        # Each is a way to say how hard, so the new one takes the place of both.
        goal = {"difficulty": None, "technique": None} | goal
    if "banned" in options:
        goal["banned"] = read_banned(options["banned"])
    wording = {name: options[name] for name in _WORDING if name in options}
    after = replace(_designed(after, **goal), **wording)
    names = [name for name in options if not goal or options[name] is not None] or list(options)
    return Edit(after, f"Set the {listed(names)}.", _losses(draft, after))


def _indexes(draft: Draft, cells: Iterable[object]) -> list[int]:
    return [draft.givens.geometry.index(read_cell(cell, draft.size, draft.size)) for cell in cells]


def _count(draft: Draft) -> str:
    return plural(sum(map(bool, draft.givens.digits)), "given")


def _designed(draft: Draft, **changes: Any) -> Draft:
    return replace(draft, design=replace(draft.design, **changes))


def _patterned(draft: Draft, cells: Iterable[Cell]) -> Edit[Draft]:
    after = _designed(draft, pattern=tuple(cells))
    count = len(after.design.pattern)
    return Edit(after, f"The pattern has {plural(count, 'cell')}." if count else "No pattern.")


def _with_digits(draft: Draft, digits: Sequence[int]) -> Draft:
    """A lock lasts as long as its digit does."""
    index, old = draft.givens.geometry.index, draft.givens.digits
    locked = [cell for cell in draft.design.locked if digits[index(cell)] == old[index(cell)]]
    return replace(_designed(draft, locked=tuple(locked)), givens=Board(tuple(digits)))


def _resized(draft: Draft, size: int) -> Draft:
    if size == draft.size:
        return draft
    return replace(_designed(draft, pattern=(), locked=()), givens=Board((0,) * size * size))


def _losses(before: Draft, after: Draft) -> tuple[str, ...]:
    if before.size != after.size and (any(before.givens.digits) or before.design.pattern):
        return (f"The {before.size}×{before.size} grid is gone. Undo brings it back.",)
    lost = len(before.design.locked) - len(after.design.locked)
    return (f"That replaced {plural(lost, 'locked digit')}.",) if lost > 0 else ()
