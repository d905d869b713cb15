"""Tracings that must not be possible: strays of listed words, and rude or banned words.

A listed word may be traced on its own cells, or within a listed word that contains it forwards
or backwards; any other tracing is a stray. A rude word may be traced only within a listed word
or a light that contains it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from ws_widget.core.budget import Clock
from ws_widget.core.errors import GaveUp, listed
from ws_widget.core.grid import cell_name
from ws_widget.core.wording import wording
from ws_widget.core.words import Spelling
from ws_widget.dictionary import forbidden
from ws_widget.wordgrid.picture import has_clues
from ws_widget.wordpath.all_words import walks
from ws_widget.wordpath.bitboard import Lattice, Path, folded_grid, letters
from ws_widget.wordpath.design import BentPaths
from ws_widget.wordpath.one_word import BitPath, all_paths
from ws_widget.wordpath.prefixes import Prefix, growing_tree

_SECONDS_TO_CHECK = 2
_TRACINGS_A_WORD = 3


class Tracing(NamedTuple):
    word: str
    path: BitPath


class Checker:
    """Finds the forbidden tracings in grids of one design's words. All its text is folded."""

    def __init__(self, design: BentPaths) -> None:
        spelling, settings = design.spelling, design.settings
        self.lattice = Lattice(design.columns, design.rows, design.neighbours)
        self.words = [letters(word, spelling) for word in design.entry_of]
        self._light = letters(design.light or "", spelling)
        self._listed = growing_tree(self.words)
        self.rude, self._rude = _rude(spelling, settings.banned, settings.censor)

    def hosts(self, word: str) -> list[int]:
        """The numbers of the words that `word` may be traced within. The light comes last."""
        texts = self.words if word in self.words else [*self.words, self._light]
        return [host for host, text in enumerate(texts) if word in text or word[::-1] in text]

    def strays(
        self, holding: Mapping[str, int], own_cells: Sequence[int], clock: Clock
    ) -> Iterator[Tracing]:
        """A few for each word. `own_cells` holds those of each word, then those of the light."""
        for word, options in walks(self.lattice, holding, self._listed, clock):
            yield from islice(self._astray(word, options, own_cells, clock), _TRACINGS_A_WORD)

    def accidents(
        self, holding: Mapping[str, int], own_cells: Sequence[int], clock: Clock, bent: bool = True
    ) -> Iterator[Tracing]:
        """Likewise for rude words: all their tracings, or without `bent` the straight ones."""
        for word, options in walks(self.lattice, holding, self._rude, clock):
            if word not in self.words:
                found = self._astray(word, options, own_cells, clock)
                yield from islice(found if bent else filter(_is_straight, found), _TRACINGS_A_WORD)

    def _astray(
        self, word: str, options: Sequence[int], own_cells: Sequence[int], clock: Clock
    ) -> Iterator[Tracing]:
        allowed = [own_cells[host] for host in self.hosts(word)]
        touched, near = 0, self.lattice.everywhere
        for cells in reversed(options):
            touched |= cells & near
            near = self.lattice.around(cells & near)
        # A word of one repeated letter has too many tracings of its own to go through.
        if all(touched & ~own for own in allowed):
            for path in all_paths(self.lattice, options, clock):
                if all(sum(path) & ~own for own in allowed):
                    yield Tracing(word, path)


def _is_straight(tracing: Tracing) -> bool:
    return len({a.bit_length() - b.bit_length() for a, b in pairwise(tracing.path)}) <= 1


@lru_cache(maxsize=4)
def _rude(spelling: Spelling, banned: tuple[str, ...], censor: bool) -> tuple[list[str], Prefix]:
    words = sorted({letters("".join(w), spelling) for w in forbidden(spelling, banned, censor)})
    return words, growing_tree(words)


class Findings(NamedTuple):
    """Some paths for each word that has any, by the word as it stands in the grid."""

    strays: dict[str, list[Path]]
    rude: dict[str, list[Path]]

    def faults(self, design: BentPaths) -> list[str]:
        """What the maker should know, unless the settings allow it."""
        found = []
        if self.strays and design.settings.fair and design.must_be_fair:
            words = listed(self.strays, 5)
            found.append(f"It is not fair: {words} can be traced in more than one place.")
        if self.rude:
            places = (f"{word} (from {cell_name(at[0][0])})" for word, at in self.rude.items())
            found.append(f"It spells {listed(places, 3)} by accident.")
        return found


def findings(design: BentPaths, bent_rude: bool = True) -> Findings:
    """The second tracings and the rude words in a design, as far as a quick check shows."""
    checker, found = Checker(design), Findings({}, {})
    lattice, clock = checker.lattice, Clock(_SECONDS_TO_CHECK, "checking the grid")
    holding = lattice.holding(folded_grid(design.grid, design.spelling))
    paths = [*(design.paths.get(word, ()) for word in design.entry_of), design.light_cells]
    own_cells = [sum(map(lattice.bit, path)) for path in paths]
    name = dict(zip(checker.words, design.entry_of, strict=True))
    with suppress(GaveUp):
        for word, path in checker.strays(holding, own_cells, clock):
            found.strays.setdefault(name[word], []).append(lattice.cells(path))
        for _, path in checker.accidents(holding, own_cells, clock, bent_rude):
            cells = lattice.cells(path)
            found.rude.setdefault(design.text_at(cells), []).append(cells)
    strays = {word: found.strays[word] for word in design.entry_of if word in found.strays}
    return found._replace(strays=strays)


def warning(design: BentPaths) -> str:
    """What a player should know; empty for a fair puzzle."""
    say = wording(design.spelling.language)
    if not (design.must_be_fair and (strays := findings(design, bent_rude=False).strays)):
        return ""
    words = say.listed([*list(strays)[:5], *["…"] * (len(strays) > 5)])
    first = say("{words} can be traced in more than one place.", words=words)
    if not design.show_words or has_clues(design):
        first = say("Some words can be traced in more than one place.")
    return f"{first} " + say("Any tracing counts, and the game then shows the one that was meant.")
