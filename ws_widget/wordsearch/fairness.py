"""What a grid shows that its designer did not put there: stray words and rude ones."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse

from ws_widget.core.errors import listed
from ws_widget.core.grid import Cell
from ws_widget.core.words import Entry, Spelling
from ws_widget.dictionary import rude_words
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.occurrences import Finder, count, occurrences
from ws_widget.wordsearch.placement import Placement


class Hosts:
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
    if not entries:
        return
    finder, hosts = Finder(draft.grid), None
    for entry in entries:
        sightings = finder.sight(entry.tiles)
        if count(sightings) > (entry.word in draft.placement_of):
            hosts = hosts or Hosts(draft.placements)
            yield filterfalse(hosts.of, finder.placements(entry, sightings))


def rude_occurrences(draft: WordSearch) -> list[Placement]:
    """Rude and banned words, except those that are the user's own words or light, or part of one.

    Leftover letters read off a grid may be mere filler, so are not excused.
    """
    entries = _rude_entries(draft.settings.banned, draft.spelling)
    found = occurrences(draft.grid, (e for e in entries if e.word not in draft.entry_of))
    light = set(() if draft.leftover else draft.light_cells)
    suspects = [p for places in found.values() for p in places if not light.issuperset(p.cells)]
    return list(filterfalse(Hosts(draft.placements).of, suspects)) if suspects else []


def warning(draft: WordSearch) -> str:
    """What whoever hands the puzzle out should know; empty for a sound one."""
    notes = []
    if repeated := stray_words(draft, draft.entry_of):
        notes.append(
            f"{listed(repeated, most=5)} can be found in more than one place. Any of them counts."
        )
    return " ".join(notes)


@lru_cache(maxsize=4)
def _rude_entries(banned: tuple[str, ...], spelling: Spelling) -> list[Entry]:
    texts = (*sorted(rude_words()), *banned)
    return [Entry(text, tiles) for text in texts if (tiles := spelling.tiles(text))]
