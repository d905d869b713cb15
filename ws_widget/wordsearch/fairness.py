"""What a grid shows that its designer did not put there: stray words and rude ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse, pairwise

from ws_widget.core.errors import listed
from ws_widget.core.grid import Cell, Grid, cell_name
from ws_widget.core.wording import wording
from ws_widget.core.words import Entry, Spelling, Tiles
from ws_widget.dictionary import forbidden
from ws_widget.wordgrid.picture import has_clues
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.occurrences import Finder, count, matched_grid, matched_tiles, occurrences
from ws_widget.wordsearch.placement import Placement

_OPENING = 4
_SMALL_GRID = 900


class Enclosing:
    """Which placements a run of cells lies wholly inside."""

    def __init__(self, placements: Iterable[Placement]) -> None:
        self._over: defaultdict[Cell, list[str]] = defaultdict(list)
        for placement in placements:
            for cell in placement.cells:
                self._over[cell].append(placement.word)

    def move(self, old: Placement, new: Placement) -> None:
        for cell in old.cells:
            self._over[cell].remove(old.word)
        for cell in new.cells:
            self._over[cell].append(new.word)

    def of(self, run: Placement) -> set[str]:
        # Both are straight, so sharing the two ends is sharing all that lies between.
        return set(self._over.get(run.start, ())).intersection(self._over.get(run.end, ()))


def strays(draft: WordSearch) -> list[Placement]:
    """The occurrences that are neither on their word's own cells nor wholly inside another's.

    A draft is fair when there is none. Bonus words count like listed ones.
    """
    return [stray for found in _strays_by_word(draft, draft.entries) for stray in found]


def stray_words(draft: WordSearch, among: Container[str]) -> list[str]:
    """Those of some words that have a stray. It is quick even where there are millions."""
    entries = [entry for entry in draft.entries if entry.word in among]
    firsts = (next(found, None) for found in _strays_by_word(draft, entries))
    return [stray.word for stray in firsts if stray]


def _strays_by_word(draft: WordSearch, entries: Sequence[Entry]) -> Iterator[Iterator[Placement]]:
    if draft.columns * draft.rows <= _SMALL_GRID:
        # Most words are in the text just once, which is quicker to see than where they lie.
        text, placed = _lines(draft.grid), draft.placement_of
        entries = [entry for entry in entries if _occurs(entry.word, text, entry.word in placed)]
    if not entries:
        return
    finder, enclosing = Finder(draft.grid), None
    for entry in entries:
        starts = finder.find(entry.tiles)
        if count(starts) > (entry.word in draft.placement_of):
            enclosing = enclosing or Enclosing(draft.placements)
            yield filterfalse(enclosing.of, finder.placements(entry, starts))


def rude_occurrences(draft: WordSearch, censor: bool = True) -> list[Placement]:
    """Rude and banned words, except those that are the user's own words or light, or part of one.

    Leftover letters read off a grid may be mere filler, so are not excused.
    """
    grid = matched_grid(draft.grid)
    by_opening, text = _by_opening(draft.spelling, draft.settings.banned, censor), _lines(grid)
    placed = " ".join(draft.placement_of)
    openings = zip(*(text[at:] for at in range(_OPENING)), strict=False)
    entries = [
        Entry(word, tiles)
        for opening in ((), *sorted(set(filter(by_opening.__contains__, openings))))
        for word, tiles in by_opening.get(opening, ())
        if word not in draft.entry_of and _occurs(word, text, word in placed)
    ]
    if not entries:
        return []
    light = {} if draft.leftover else {cell: at for at, cell in enumerate(draft.light_cells)}
    places = [place for found in occurrences(grid, entries).values() for place in found]
    starts = {place.start for place in places}
    enclosing = Enclosing(
        p for p in draft.placements if not starts.isdisjoint(draft.cells_of[p.word])
    )
    return [p for p in places if not enclosing.of(p) and not _is_quoted(p.cells, light)]


def _occurs(word: str, text: str, again: bool) -> bool:
    """Whether the word is in the text; with `again`, more than once."""
    return text.find(word, text.find(word) + 1 if again else 0) >= 0


def _is_quoted(cells: Iterable[Cell], light: Mapping[Cell, int]) -> bool:
    """Whether `cells` show a stretch of the light. `light` has each cell's place in the message."""
    places = [light.get(cell, -1) for cell in cells]
    return min(places) >= 0 and all(abs(a - b) == 1 for a, b in pairwise(places))


@lru_cache(maxsize=1)
def _lines(grid: Grid) -> str:
    """Every row, column and diagonal both ways round, as one text."""
    tiles = [tile for row in grid for tile in (*row, " ")]
    width = len(grid[0])
    steps = (1, width, width + 1, width + 2)
    lines: list[str] = []
    for step in steps:
        for at in range(step):
            lines += (*tiles[at::step], " ")
    return "".join([*lines, *reversed(lines)])


@lru_cache(maxsize=4)
def watched(spelling: Spelling, banned: tuple[str, ...], censor: bool) -> list[Tiles]:
    """The rude and banned words in order, with one form for letters that match."""
    return sorted(set(map(matched_tiles, forbidden(spelling, banned, censor))))


@lru_cache(maxsize=4)
def _by_opening(
    spelling: Spelling, banned: tuple[str, ...], censor: bool
) -> dict[tuple[str, ...], list[tuple[str, Tiles]]]:
    """Those words by their first letters; under () where they are too short for that."""
    words: dict[tuple[str, ...], list[tuple[str, Tiles]]] = {}
    for tiles in watched(spelling, banned, censor):
        word = "".join(tiles)
        opening = tuple(word[:_OPENING]) if len(word) >= _OPENING else ()
        words.setdefault(opening, []).append((word, tiles))
    return words


def warning(draft: WordSearch) -> str:
    """What a player should know; empty for a fair puzzle."""
    say = wording(draft.spelling.language)
    if not (repeated := stray_words(draft, draft.entry_of)):
        return ""
    if not draft.show_words or has_clues(draft) or not set(repeated).isdisjoint(draft.bonus):
        return say("Some words can be found in more than one place. Any of them counts.")
    return say(
        "{words} can be found in more than one place. Any of them counts.",
        words=say.listed([*repeated[:5], *["…"] * (len(repeated) > 5)]),
    )


def faults(draft: WordSearch) -> list[str]:
    """What the maker should know, unless the settings allow it."""
    found = []
    if draft.settings.fair and (repeated := stray_words(draft, draft.entry_of)):
        found.append(f"It is not fair: {listed(repeated, 5)} can be found in more than one place.")
    if rude := rude_occurrences(draft, draft.settings.censor):
        places = (f"{p.word} ({p.direction} from {cell_name(p.start)})" for p in rude)
        found.append(f"It spells {listed(places, 3)} by accident.")
    return found
