"""Ladders of an exact length: a quick try, then a search that proves what it says."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Set
from heapq import nlargest
from itertools import islice
from random import Random

from ws_widget.core.budget import Clock
from ws_widget.ladder.graph import NumberedGraph, Route

_QUICK_TRIES = 8
_LONGEST_DETOUR = 12
_MOST_REMEMBERED = 2_000_000  # words, over all the positions kept


class ExactSearch:
    """Each search returns a route of `steps` steps, or None once none can exist."""

    def __init__(self, graph: NumberedGraph, steps: int, rng: Random, clock: Clock) -> None:
        self.graph, self.steps, self.rng, self.clock = graph, steps, rng, clock
        self._tried: set[tuple[int, int, frozenset[int]]] = set()
        self._remembered = 0

    def joining(self, start: int, end: int) -> Route | None:
        route = self.graph.shortest(start, end)
        if route is None or len(route) > self.steps:
            return route if route and len(route) == self.steps + 1 else None
        component = self.graph.components[start]
        if start == end or len(component) <= self.steps:
            return None
        quick = lengthen(self.graph, route, self.steps, component, self.clock)
        return quick or self._exhaust(start, end, component)

    def leaving(self, starts: list[int]) -> Route | None:
        """A route from any of `starts` to anywhere."""
        components = self.graph.components
        starts = [start for start in starts if len(components[start]) > self.steps]
        if not starts or self.steps == 0:
            return starts[:1] or None
        for turn in range(_QUICK_TRIES):
            start = starts[turn % len(starts)]
            route = random_walk(self.graph, start, self.steps, self.rng)
            if longer := lengthen(self.graph, route, self.steps, components[start], self.clock):
                return longer
            if turn == 0 and not (starts := self._large_enough(starts)):
                return None
        routes = (self._exhaust(start, None, components[start]) for start in starts)
        return next(filter(None, routes), None)

    def _large_enough(self, starts: list[int]) -> list[int]:
        """Those of `starts` whose components may be large enough."""
        components = self.graph.components
        samples = {components[start]: start for start in starts}
        room = {
            component: most_steps(self.graph, start, component)[len(starts) > 1]
            for component, start in samples.items()
        }
        return [start for start in starts if room[components[start]] >= self.steps]

    def _exhaust(self, start: int, end: int | None, component: Set[int]) -> Route | None:
        """Depth first over every route that the limits leave open."""
        route = [start]
        stack = [self._options(start, end, self.steps, set(component))]
        while stack:
            self.clock.check()
            option = next(stack[-1], None)
            if option is None:
                stack.pop()
                route.pop()
                continue
            word, usable = option
            route.append(word)
            if len(route) > self.steps:
                return route
            stack.append(self._options(word, end, self.steps + 1 - len(route), set(usable)))
        return None

    def _options(
        self, word: int, end: int | None, steps: int, usable: set[int]
    ) -> Iterator[tuple[int, frozenset[int]]]:
        """The words worth trying after `word`, with `steps` to go, and those still usable."""
        if end is not None:
            usable = self._on_the_way(word, end, steps, usable)
        elif most_steps(self.graph, word, usable)[0] < steps:
            usable = set()
        left = frozenset(usable - {word})
        if len(left) < steps or not self._is_new((word, steps, left)):
            return iter(())
        links = self.graph.links
        options = [
            other
            for other in links[word]
            if other in left and (end is None or (other == end) == (steps == 1))
        ]
        # Using up the words with the fewest ways on keeps the others within reach.
        options.sort(key=lambda option: len(left.intersection(links[option])))
        return ((option, left) for option in options)

    def _on_the_way(self, word: int, end: int, steps: int, usable: set[int]) -> set[int]:
        """The words that a route of `steps` from `word` to `end` could pass through."""
        back = list(islice(self.graph.rings(end, usable), steps + 1))
        to_go = {other: distance for distance, ring in enumerate(back) for other in ring}
        if word not in to_go:
            return set()
        near = {
            other
            for gone, ring in enumerate(self.graph.rings(word, set(to_go)))
            for other in ring
            if gone + to_go[other] <= steps
        }
        near = between(self.graph, word, end, near) | {word}
        # Without a step that stays within a ring, every route has the shortest one's parity.
        if (steps - to_go[word]) % 2 and not any(
            self.graph.beyond(ring & near) & ring & near for ring in back
        ):
            return set()
        return near

    def _is_new(self, position: tuple[int, int, frozenset[int]]) -> bool:
        """Whether this position is met for the first time; by another order, it has failed."""
        if position in self._tried:
            return False
        if self._remembered < _MOST_REMEMBERED:
            self._remembered += len(position[2]) + 8
            self._tried.add(position)
        return True


def random_walk(graph: NumberedGraph, start: int, steps: int, rng: Random) -> Route:
    """A random walk of up to `steps` that repeats no word and shuns dead ends."""
    links = graph.links
    route, used = [start], {start}
    while len(route) <= steps:
        options = [word for word in links[route[-1]] if word not in used]
        if not options:
            break
        route.append(rng.choice([w for w in options if not used.issuperset(links[w])] or options))
        used.add(route[-1])
    return route


def lengthen(
    graph: NumberedGraph, route: Route, steps: int, within: Set[int], clock: Clock
) -> Route | None:
    """`route` with the same ends and `steps` steps, by detours. Failing proves nothing."""
    spare = set(within).difference(route)
    while len(route) <= steps:
        wanted = steps + 1 - len(route)
        longer = route[:1]
        for word in route[1:]:
            clock.check()
            if wanted:
                extra = _detour(graph, longer[-1], word, spare, min(wanted, _LONGEST_DETOUR))
                spare.difference_update(extra)
                wanted -= len(extra)
                longer += extra
            longer.append(word)
        if len(longer) == len(route):
            return None
        route = longer
    return route


def _detour(graph: NumberedGraph, left: int, right: int, spare: set[int], most: int) -> Route:
    """The fewest `spare` words, up to `most`, that lead from `left` to `right`; or none."""
    landings = spare.intersection(graph.links[right])
    if not landings:
        return []
    rings: list[set[int]] = []
    for ring in graph.rings(left, spare):
        if met := ring & landings:
            return graph.descend(min(met), rings[1:])[::-1]
        if len(rings) == most:
            break
        rings.append(ring)
    return []


def _blocks(graph: NumberedGraph, root: int, within: Set[int]) -> Iterator[tuple[int, list[int]]]:
    """Each block as (its word nearest to `root`, its other words), the farthest first.

    A block is a part of the graph that no single word cuts. A ladder that leaves one cannot come
    back without repeating the word that it left by, so it runs along a chain of blocks.
    This is Hopcroft and Tarjan's search, on a stack of its own.
    """
    links = graph.links
    rank, low = {root: 0}, {root: 0}
    unassigned: list[int] = []
    stack = [(root, iter(links[root]), 0)]
    while stack:
        word, others, mark = stack[-1]
        for other in others:
            if other in rank:
                if rank[other] < low[word]:
                    low[word] = rank[other]
            elif other in within:
                rank[other] = low[other] = len(rank)
                stack.append((other, iter(links[other]), len(unassigned)))
                unassigned.append(other)
                break
        else:
            stack.pop()
            if not stack:
                return
            parent = stack[-1][0]
            low[parent] = min(low[parent], low[word])
            if low[word] >= rank[parent]:
                yield parent, unassigned[mark:]
                del unassigned[mark:]


def between(graph: NumberedGraph, start: int, end: int, within: Set[int]) -> set[int]:
    """The words that some ladder from `start` to `end` can use, `start` left out."""
    usable: set[int] = set()
    for head, members in _blocks(graph, start, within):
        if end in members:
            usable.update(members)
            end = head
    return usable


def most_steps(graph: NumberedGraph, start: int, within: Set[int]) -> tuple[int, int]:
    """Steps that no ladder exceeds: from `start`, and from anywhere that it can reach."""
    onward: dict[int, int] = defaultdict(int)
    anywhere = 0
    for head, members in _blocks(graph, start, within):
        best, second, *_ = [*nlargest(2, (onward[word] for word in members)), 0]
        anywhere = max(anywhere, len(members) + best + max(second, onward[head]))
        onward[head] = max(onward[head], len(members) + best)
    return onward[start], anywhere
