"""Finds the words that turn up in a grid by accident: listed ones again, and rude ones.

Cells are numbered row by row with one spare number after each row, and a list of tiles ends in
a spare row. So a walk in any direction meets an empty tile when it leaves the grid.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ws_widget import dictionary
from ws_widget.core.grid import Cell
from ws_widget.core.words import Spelling, Tiles
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.fairness import is_quoted


class Numbering(NamedTuple):
    columns: int
    rows: int

    @property
    def size(self) -> int:
        """How long a list of tiles is, spare cells included."""
        return (self.rows + 1) * (self.columns + 1) + 1

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """What one step east, south, south-east and south-west adds to a number."""
        return 1, self.columns + 1, self.columns + 2, self.columns

    def number(self, cell: Cell) -> int:
        return cell[0] * (self.columns + 1) + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.columns + 1)


_Trie = dict[str | None, Any]


def forbidden(draft: WordSearch) -> frozenset[Tiles]:
    """The rude and banned words, as tiles."""
    return _forbidden(draft.settings.censor, draft.settings.banned, draft.spelling)[0]


@lru_cache(maxsize=4)
def _forbidden(
    censor: bool, banned: tuple[str, ...], spelling: Spelling
) -> tuple[frozenset[Tiles], _Trie]:
    words = dictionary.forbidden(spelling, banned, censor)
    trie: _Trie = {}
    _learn(trie, words)
    return words, trie


def _learn(trie: _Trie, words: Iterable[Tiles]) -> None:
    """Add each word both ways round. The key None ends a word, and holds the lesser reading."""
    for word in words:
        for reading in (word, word[::-1]):
            node = trie
            for tile in reading:
                node = node.setdefault(tile, {})
            node[None] = min(word, word[::-1])


class Proofreader:
    """Reads a grid backwards from each cell, along tries of the words to watch for."""

    def __init__(self, draft: WordSearch) -> None:
        settings = draft.settings
        self._steps = sorted(set(Numbering(draft.columns, draft.rows).steps))
        self._fair = settings.fair
        self._rude, self._rude_trie = _forbidden(settings.censor, settings.banned, draft.spelling)
        self._listed_trie: _Trie = {}
        self._listed: set[Tiles] = set()
        self.longest = max(map(len, self._rude), default=1)
        self.watch(entry.tiles for entry in draft.entries)

    def watch(self, words: Iterable[Tiles]) -> None:
        """Take `words` as the puzzle's list from now on."""
        listed = {min(word, word[::-1]) for word in words}
        if self._fair:
            _learn(self._listed_trie, listed - self._listed)
            self.longest = max([self.longest, *map(len, listed)])
        self._listed = listed

    def watched(self) -> frozenset[Tiles]:
        return self._rude.union(self._listed if self._fair else ())

    def accidents(
        self,
        tiles: Sequence[str],
        owners: Sequence[int],
        light: Mapping[int, int],
        ends: Iterable[int],
        steps: Sequence[int] = (),
    ) -> Iterator[range]:
        """The cells of each accident whose last cell is among `ends`.

        `owners` has a bit for each word over a cell, and `light` gives the position in the
        message of each cell that shows it. `steps` limits the reading to some families of lines.
        """
        tries, steps = ((self._listed_trie, True), (self._rude_trie, False)), steps or self._steps
        for end in ends:
            for trie, of_listed in tries:
                if (root := trie.get(tiles[end])) is None:
                    continue
                alone = None in root
                for step in steps:
                    # Most readings end at their second tile, so that one is looked at first.
                    if not alone and tiles[end - step] not in root:
                        continue
                    node, start = root, end
                    while node is not None:
                        # With both ends in one word, the whole run lies inside it.
                        if None in node and not owners[start] & owners[end]:
                            cells = range(start, end + 1, step)
                            if (node[None] in self._listed) == of_listed and (
                                of_listed or not is_quoted(cells, light)
                            ):
                                yield cells
                        start -= step
                        node = node.get(tiles[start])
