"""The edits that only bent paths have. Each makes a new draft and says what it did."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from ws_widget.core.budget import to_the_end
from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.grid import Cell, cell_name
from ws_widget.core.words import Words
from ws_widget.files.dictionaries import is_tier, read_source
from ws_widget.wordgrid import edits as shared
from ws_widget.wordpath.bitboard import Path, is_path, read_cells, read_neighbours, touching
from ws_widget.wordpath.generator import set_board
from ws_widget.wordpath.puzzle import Draft

_SECONDS_TO_FILL = 10


def configure(draft: Draft, **options: Any) -> Edit[Draft]:
    """A side of None is left to the generator, and `words` are added."""
    if not is_tier(source := options.get("bonus_words", "full")):
        options["bonus_words"] = () if source is None else read_source(source)
    if options.get("tiling"):
        draft = draft.replace(filler=())
    setters: dict[str, Callable[[Draft, Any], Edit[Draft]]] = {
        "neighbours": _set_neighbours,
        "words": add_words,
        "spangram": set_spangram,
        "light": shared.set_light,
    }
    return shared.configured(draft, options, draft.settings, resize, setters)


def add_words(draft: Draft, words: Words) -> Edit[Draft]:
    """Add words, or a mapping of word to clue."""
    return replace(shared.add_entries(draft, words), result=None)


def _listed(draft: Draft, word: str) -> tuple[Draft, str]:
    """The draft with `word` in its list, and the word as it stands in the grid."""
    if not isinstance(word, str):
        raise PuzzleError(f"Give one word at a time, not {quoted(word)}.")
    if word not in draft.entry_of:
        draft = shared.add_entries(draft, [word]).draft
    return draft, shared.spelt(draft, word)


def place(draft: Draft, word: str, cells: Sequence[Cell]) -> Edit[Draft]:
    """Draw a word's path: a cell for each letter. Unlocked words in its way go back to the list.

    A word that is not in the list yet is added.
    """
    draft, word = _listed(draft, word)
    path, tiles = read_cells(cells, draft.columns, draft.rows), draft.entry_of[word].tiles
    if path == draft.paths.get(word):
        return Edit(draft, f"{word} is there already.")
    shared.unlocked(draft, word)
    _check_path(draft, word, path)
    others = draft.lifted({word})
    taken = {
        cell
        for cell, tile in zip(path, tiles, strict=True)
        if cell in others.covered and (draft.settings.tiling or others.covered[cell] != tile)
    }
    in_the_way = [other for other, own in others.paths.items() if not taken.isdisjoint(own)]
    if held := [other for other in in_the_way if other in draft.locked]:
        cell = min(taken.intersection(draft.paths[held[0]]))
        raise PuzzleError(
            f"{held[0]} is locked at {cell_name(cell)}, where {word} would go. Go round it, or "
            "unlock it."
        )
    drawn = others.lifted(in_the_way).placed_over(word, path)
    done = f"Drew {word} from {cell_name(path[0])}."
    return Edit(drawn, done, (*shared.losses(draft, drawn), *_short_of_the_sides(drawn, word)))


def _check_path(draft: Draft, word: str, path: Path) -> None:
    if len(path) != (length := len(draft.entry_of[word].tiles)):
        raise PuzzleError(
            f"{word} has {plural(length, 'letter')}, but the path has {plural(len(path), 'cell')}. "
            "Give a cell for each letter."
        )
    for a, b in pairwise(path):
        if a != b and not touching(a, b, draft.neighbours):
            ways = "" if draft.neighbours == 8 else ", and not diagonally"
            raise PuzzleError(
                f"{word} jumps from {cell_name(a)} to {cell_name(b)}. Each cell must touch the "
                f"one before{ways}."
            )
    if twice := [cell for at, cell in enumerate(path) if cell in path[:at]]:
        raise PuzzleError(
            f"{word} uses {cell_name(twice[0])} twice. Give each letter its own cell."
        )


def _short_of_the_sides(draft: Draft, word: str) -> tuple[str, ...]:
    if word != draft.spangram or not draft.spangram_path or draft.spans(draft.spangram_path):
        return ()
    return (f"As the spangram, {word} must touch two opposite sides.",)


def set_spangram(draft: Draft, word: str | None) -> Edit[Draft]:
    """Choose the word that touches two opposite sides, adding it if need be; None for none."""
    if word is None:
        return Edit(draft.replace(spangram=None), "There is no spangram.")
    draft, word = _listed(draft, word)
    if word == draft.spangram:
        return Edit(draft)
    chosen = draft.replace(spangram=word)
    return Edit(chosen, f"{word} is the spangram.", _short_of_the_sides(chosen, word))


def _set_neighbours(draft: Draft, neighbours: int) -> Edit[Draft]:
    neighbours = read_neighbours(neighbours)
    broken = {word for word, path in draft.paths.items() if not is_path(path, neighbours)}
    changed = draft.lifted(broken).replace(neighbours=neighbours)
    done = f"Words {'may' if neighbours == 8 else 'may not'} step diagonally."
    return Edit(changed, done, shared.losses(draft, changed))


def resize(draft: Draft, columns: int | None = None, rows: int | None = None) -> Edit[Draft]:
    """Change the size, and return the words that went back to the list."""
    frame = shared.sized(draft, columns, rows)
    if (frame["columns"], frame["rows"]) != (draft.columns, draft.rows):
        frame["outside"] = frozenset()
    return shared.resized(draft, frame)


def fill(draft: Draft, *, seed: int | None = None) -> Edit[Draft]:
    """Put fresh filler in the free cells. No word moves."""
    if draft.message is not None or draft.settings.tiling:
        raise PuzzleError("With a light or a tiling there is no filler. Turn that off first.")
    if not draft.paths:
        raise PuzzleError("No word is on the board yet. Draw one, or generate.")
    fixed = draft.replace(
        entries=tuple(map(draft.entry_of.__getitem__, draft.paths)),
        locked=frozenset(draft.paths),
        spangram=None,
        auto_columns=False,
        auto_rows=False,
    )
    filled, note = to_the_end(set_board(fixed, seed, _SECONDS_TO_FILL))
    return Edit(draft.replace(filler=filled.filler), "Filled the free cells.", (note,) * bool(note))
