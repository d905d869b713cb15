"""Shortest routes with a look-ahead, which spares a search its widest rings."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ws_widget.ladder.network import Network, Route

SIGHT = 3
LARGEST_ISLAND = 8000
"""Memory grows as the square of an island's words, to about 28 MB here."""


class Sight:
    """`views[k][n]` holds the words within k steps of word n, as bits that count its island.

    Words on an island above `LARGEST_ISLAND` see nothing.
    """

    def __init__(self, network: Network) -> None:
        self._network = network
        view = [0] * len(network.words)
        for island in set(network.islands):
            if len(island) <= LARGEST_ISLAND:
                for place, word in enumerate(sorted(island)):
                    view[word] = 1 << place
        self._views = [view]
        for _ in range(SIGHT):
            pairs = zip(view, network.links, strict=True)
            view = [reduce(or_, map(view.__getitem__, links), own) for own, links in pairs]
            self._views.append(view)

    def shortest(self, start: int, end: int) -> Route:
        """The two ends, on one island, take turns to see a step further until they see one word."""
        ahead, behind = _Side(self, start), _Side(self, end)
        while not (both := ahead.seen & behind.seen):
            (ahead if ahead.effort <= behind.effort else behind).look_further()
        middle = 1 << both.bit_length() - 1
        return ahead.route_to(middle) + behind.route_to(middle)[-2::-1]


class _Side:
    """What one end sees: first its own views, then those of ring after ring around it."""

    def __init__(self, sight: Sight, word: int) -> None:
        self._network, self._views = sight._network, sight._views
        self._rings: list[set[int]] = [set(), {word}]
        self._range = 0
        self.seen, self.effort = self._views[0][word], 0

    def look_further(self) -> None:
        if self._range < SIGHT:
            self._range += 1
            self.effort = self._range // SIGHT  # Its own views are free; a ring costs its size.
        else:
            self.effort = len(self._network.widen(self._rings))
        self.seen = reduce(or_, map(self._views[self._range].__getitem__, self._rings[-1]), 0)

    def route_to(self, bit: int) -> Route:
        """The route from this end to the word `bit`, which is at the edge of what it sees."""
        view = self._views[self._range]
        word = min([word for word in self._rings[-1] if view[word] & bit])
        route = self._network.descend(word, self._rings[1:-1])[::-1]
        for view in reversed(self._views[: self._range]):
            for word in self._network.links[route[-1]]:
                if view[word] & bit:
                    route.append(word)
                    break
        return route
