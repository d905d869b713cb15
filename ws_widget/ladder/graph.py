"""Words of one length as a graph of numbers, and the searches by distance."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, reduce
from operator import or_

Ladder = tuple[str, ...]
Route = list[int]
"""A ladder, as the numbers of its words."""

USUAL_LETTERS = 4
_RADIUS = 3
LARGEST_COMPONENT = 8000
"""Memory grows as the square of a component's words, to about 28 MB here."""


class NumberedGraph:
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
    def components(self) -> list[frozenset[int]]:
        """For each word, all the words that ladders join it to."""
        found: dict[int, frozenset[int]] = {}
        for number in range(len(self.words)):
            if number not in found:
                component = frozenset[int]().union(*self.rings(number))
                found.update(dict.fromkeys(component, component))
        return [found[number] for number in range(len(self.words))]

    def shortest(self, start: int, end: int) -> Route | None:
        """Breadth first from both ends, always widening the smaller ring."""
        if end not in self.components[start]:
            return None
        if len(self.components[start]) <= LARGEST_COMPONENT:
            return self._neighbourhoods.shortest(start, end)
        ahead, behind = [set(), {start}], [set(), {end}]
        while ahead[-1].isdisjoint(behind[-1]):
            self.widen(ahead if len(ahead[-1]) <= len(behind[-1]) else behind)
        middle = min(ahead[-1] & behind[-1])
        return self.descend(middle, ahead[1:-1])[::-1] + self.descend(middle, behind[1:-1])[1:]

    @cached_property
    def _neighbourhoods(self) -> Neighbourhoods:
        return Neighbourhoods(self)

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


class Neighbourhoods:
    """`within[k][n]` holds the words within k steps of word n, as bits of its component.

    They spare a search its widest rings. A component above `LARGEST_COMPONENT` has none.
    """

    def __init__(self, graph: NumberedGraph) -> None:
        self._graph = graph
        near = [0] * len(graph.words)
        for component in set(graph.components):
            if len(component) <= LARGEST_COMPONENT:
                for place, word in enumerate(sorted(component)):
                    near[word] = 1 << place
        self._within = [near]
        for _ in range(_RADIUS):
            pairs = zip(near, graph.links, strict=True)
            near = [reduce(or_, map(near.__getitem__, links), own) for own, links in pairs]
            self._within.append(near)

    def shortest(self, start: int, end: int) -> Route:
        """The two ends, in one component, reach a step further in turn until they meet."""
        ahead, behind = (_Frontier(self._graph, self._within, word) for word in (start, end))
        while not (both := ahead.reached & behind.reached):
            (ahead if ahead.cost <= behind.cost else behind).reach_further()
        middle = 1 << both.bit_length() - 1
        return ahead.route_to(middle) + behind.route_to(middle)[-2::-1]


class _Frontier:
    """What one end has reached: its own neighbourhoods, then those of each ring."""

    def __init__(self, graph: NumberedGraph, within: list[list[int]], word: int) -> None:
        self._graph, self._within = graph, within
        self._rings: list[set[int]] = [set(), {word}]
        self._radius = 0
        self.reached, self.cost = self._within[0][word], 0

    def reach_further(self) -> None:
        if self._radius < _RADIUS:
            self._radius += 1
            self.cost = self._radius // _RADIUS  # Its own are free; a ring costs its size.
        else:
            self.cost = len(self._graph.widen(self._rings))
        self.reached = reduce(or_, map(self._within[self._radius].__getitem__, self._rings[-1]), 0)

    def route_to(self, bit: int) -> Route:
        """The route from this end to the word `bit`, which is among the farthest reached."""
        near = self._within[self._radius]
        word = min([word for word in self._rings[-1] if near[word] & bit])
        route = self._graph.descend(word, self._rings[1:-1])[::-1]
        for near in reversed(self._within[: self._radius]):
            for word in self._graph.links[route[-1]]:
                if near[word] & bit:
                    route.append(word)
                    break
        return route
