"""The few figures of a draft that sizing, advice and the search all go by."""

from __future__ import annotations

from typing import NamedTuple

from ws_widget.wordsearch.puzzle import Draft


class Style(NamedTuple):
    """What a level asks for: a `density`, and the letters for each cell of a grid with filler."""

    density: float | None = None
    fullness: float = 1.0


def room(draft: Draft) -> int:
    """The cells that the light leaves for words."""
    return draft.columns * draft.rows - len(draft.outside) - len(draft.light_tiles)


def is_exact(draft: Draft) -> bool:
    """Whether the words must cover all of their room, rather than at most that."""
    return draft.message is not None and not draft.settings.pad


def letter_count(draft: Draft) -> int:
    return sum(len(entry.tiles) for entry in draft.entries)
