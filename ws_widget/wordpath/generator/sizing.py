"""The size of a bent-path grid: chosen, or checked by counting."""

from __future__ import annotations

import math
from collections import Counter
from itertools import product

from ws_widget.core.errors import Impossible, PuzzleError, plural
from ws_widget.core.grid import Cell
from ws_widget.wordpath.design import MAX_SIDE
from ws_widget.wordpath.puzzle import Draft

_FILLED_BY_WORDS = 0.72
_LETTERS_A_SHARE = 14


def free_wanted(draft: Draft) -> int | None:
    """How many cells must stay free; None where filler takes any number."""
    exact = draft.message is not None or draft.settings.tiling
    return len(draft.light_tiles) if exact else None


def sized(draft: Draft) -> Draft:
    """`draft` with the sides chosen that the user left open. Its paths stay where they are."""
    columns = None if draft.auto_columns else draft.columns
    rows = None if draft.auto_rows else draft.rows
    if draft.spangram_path and not (columns and rows):
        # A spangram that is drawn already settles the side that it spans.
        used_rows, used_columns = map(set, zip(*draft.spangram_path, strict=True))
        if len(used_columns) == draft.columns:
            columns = draft.columns
        elif len(used_rows) == draft.rows:
            rows = draft.rows
    for across, down in ((columns, rows), (draft.columns, rows), (columns, draft.rows)):
        if not (across and down):
            across, down, outside = _choose(draft, across, down)
            if all(r < down and c < across and (r, c) not in outside for r, c in draft.covered):
                draft = draft.replace(columns=across, rows=down, outside=outside)
                break
        elif columns and rows:
            break
    _check(draft)
    return draft


def _choose(
    draft: Draft, columns: int | None, rows: int | None
) -> tuple[int, int, frozenset[Cell]]:
    """The sides, and the cells cut from the last line where no rectangle suits."""
    letters, free = _letters(draft), free_wanted(draft)
    most = letters + (free or 0)
    if most > MAX_SIDE * (columns or rows or MAX_SIDE):
        raise PuzzleError(
            f"{plural(most, 'letter')} need more than {MAX_SIDE} cells a side. Use fewer "
            "words, or give both columns and rows to make words share cells."
        )
    span = _span(draft)
    if free is None:
        cells = math.ceil(letters / _FILLED_BY_WORDS)
        return *_around(cells, columns, rows, span), frozenset()
    spare = min(letters // _LETTERS_A_SHARE, (letters - _fewest_cells(draft)) // 4)
    sides = range(1, MAX_SIDE + 1)
    whole = [
        (across, down)
        for across, down in product([columns] if columns else sides, [rows] if rows else sides)
        if 0 <= most - across * down <= (0 if draft.settings.tiling else max(spare, 0))
        and (columns or rows or across <= down <= 1.5 * across)
        and min(across, down) <= span
    ]
    if whole:
        return *min(whole, key=lambda size: (-math.prod(size), abs(size[1] - size[0]))), frozenset()
    across, down = _around(most, columns, rows, span)
    order = sorted(product(range(down), range(across)), key=lambda c: c[::-1] if rows else c)
    return across, down, frozenset(order[most:])


def _around(cells: int, columns: int | None, rows: int | None, span: int) -> tuple[int, int]:
    """The columns and rows of a rectangle with about `cells` cells, near square if it is free."""
    narrowest = math.ceil(cells / MAX_SIDE)
    square = max(min(round(math.sqrt(cells)), span), narrowest)
    columns = min(columns or (math.ceil(cells / rows) if rows else square), MAX_SIDE)
    return columns, rows or min(math.ceil(cells / columns), MAX_SIDE)


def _span(draft: Draft) -> int:
    """The longest side that the spangram could cross."""
    return len(draft.entry_of[draft.spangram].tiles) if draft.spangram else MAX_SIDE


def _letters(draft: Draft) -> int:
    """The cells that the words take if no more are shared than now."""
    return len(draft.covered) + sum(len(draft.entry_of[word].tiles) for word in draft.unplaced)


def _fewest_cells(draft: Draft) -> int:
    """The cells needed if every letter were shared that could be."""
    needed = Counter(draft.covered.values())
    for entry in draft.entries:
        needed |= Counter(entry.tiles)
    return needed.total()


def _check(draft: Draft) -> None:
    letters, free = _letters(draft), free_wanted(draft)
    room = draft.columns * draft.rows - len(draft.outside) - (free or 0)
    grid = f"{draft.columns}×{draft.rows}"
    have = f"a {grid} grid has {plural(max(room, 0), 'cell')} for them"
    have += " beside the light" if free else ""
    way_out = "or leave the size open"
    if free is not None and letters < room:
        raise Impossible(
            f"The words have {plural(letters, 'letter')}, and {have}. "
            f"Add {plural(room - letters, 'letter')}, {way_out}."
        )
    if draft.settings.tiling and letters > room:
        raise Impossible(
            f"The words have {plural(letters, 'letter')}, and {have}. "
            f"Drop {plural(letters - room, 'letter')}, {way_out}."
        )
    if (fewest := _fewest_cells(draft)) > room:
        raise Impossible(
            f"The words need {plural(fewest, 'cell')} even if they share all they can, and "
            f"{have}. Use a larger grid, {way_out}."
        )
    if (shortest := min(draft.columns, draft.rows)) > _span(draft):
        raise Impossible(
            f"The spangram, {draft.spangram}, has {plural(_span(draft), 'letter')}, and crossing "
            f"a {grid} grid takes {shortest}. Use a longer word or a narrower grid."
        )
