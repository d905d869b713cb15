"""Words of one length as a graph of numbers, and the searches by distance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from ws_widget.ladder import lookahead

Route = list[int]


class Network:
    """`words` is sorted; `links[n]` holds the numbers of word n's neighbours, in order."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted(words)
        self.number = {word: number for number, word in enumerate(self.words)}
        linked: list[list[int]] = [[] for _ in self.words]
        for family in self._families():
            for at, member in enumerate(family):
                linked[member] += family[:at] + family[at + 1 :]
        self.links = [tuple(sorted(numbers)) for numbers in linked]

    def _families(self) -> Iterator[list[int]]:
        """The groups of words that differ in one and the same place."""
        for place in range(len(self.words[0]) if self.words else 0):
            families = defaultdict(list)
            for number, word in enumerate(self.words):
                families[word[:place] + word[place + 1 :]].append(number)
            yield from (family for family in families.values() if len(family) > 1)

    def spell(self, route: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.words[number] for number in route])

    def beyond(self, ring: Iterable[int]) -> set[int]:
        return set().union(*map(self.links.__getitem__, ring))

    def rings(self, centre: int, within: set[int] | None = None) -> Iterator[set[int]]:
        """The words 0, 1, 2, … steps from `centre`, going only through those `within`."""
        inner: set[int] = set()
        ring = {centre}
        while ring:
            yield ring
            inner, ring = ring, self.beyond(ring) - ring - inner
            if within is not None:
                ring &= within

    @cached_property
    def islands(self) -> list[frozenset[int]]:
        """For each word, all the words that ladders join it to."""
        found: dict[int, frozenset[int]] = {}
        for number in range(len(self.words)):
            if number not in found:
                island = frozenset[int]().union(*self.rings(number))
                found.update(dict.fromkeys(island, island))
        return [found[number] for number in range(len(self.words))]

    def shortest(self, start: int, end: int) -> Route | None:
        """Breadth first from both ends, always widening the smaller ring."""
        if end not in self.islands[start]:
            return None
        if len(self.islands[start]) <= lookahead.LARGEST_ISLAND:
            return self._sight.shortest(start, end)
        ahead, behind = [set(), {start}], [set(), {end}]
        while ahead[-1].isdisjoint(behind[-1]):
            self.widen(ahead if len(ahead[-1]) <= len(behind[-1]) else behind)
        middle = min(ahead[-1] & behind[-1])
        return self.descend(middle, ahead[1:-1])[::-1] + self.descend(middle, behind[1:-1])[1:]

    @cached_property
    def _sight(self) -> lookahead.Sight:
        return lookahead.Sight(self)

    def widen(self, rings: list[set[int]]) -> set[int]:
        """Add the next ring to `rings`, and give it."""
        rings.append(self.beyond(rings[-1]).difference(rings[-1], rings[-2]))
        return rings[-1]

    def descend(self, word: int, rings: list[set[int]]) -> Route:
        """From `word`, just outside the last of `rings`, through each to their centre."""
        route = [word]
        for ring in reversed(rings):
            for word in self.links[route[-1]]:
                if word in ring:
                    route.append(word)
                    break
        return route

    def all_shortest(self, start: int, end: int) -> Iterator[Route]:
        """Every shortest route, in alphabetical order."""
        rings = []
        for ring in self.rings(end):
            if start in ring:
                break
            rings.append(ring)
        else:
            return
        pending = [[start]]
        while pending:
            route = pending.pop()
            if route[-1] == end:
                yield route
            else:
                nearer = rings[-len(route)].intersection(self.links[route[-1]])
                pending += [[*route, word] for word in sorted(nearer, reverse=True)]
