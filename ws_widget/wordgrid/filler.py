"""Which letters fill a grid, so that its words do not stand out."""

from __future__ import annotations

from collections import Counter

from ws_widget.core.words import without_accents
from ws_widget.wordgrid.alphabets import alphabet
from ws_widget.wordgrid.design import WordGrid


def letter_weights(draft: WordGrid) -> dict[str, int]:
    """The list's own letter counts, plus a plain alphabet that weighs as much as a few words.

    So a long list is mimicked closely, and a short one does not flood the grid with its letters.
    """
    used = Counter(tile for entry in draft.entries for tile in entry.tiles)
    tiles = alphabet([*used, *draft.spelling.tiles(draft.message or "")] or "A", draft.spelling)
    # An accented letter that no word has would stand out if it were as common as the others.
    shares = {t: 4 if t in used or without_accents(t) == t else 1 for t in tiles}
    whole, plain = sum(shares.values()), 20 + used.total() // 6
    return {tile: used[tile] * whole + share * plain for tile, share in shares.items()}
