"""Ladders of an exact length: a quick try, then a search that proves what it says."""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import islice
from random import Random

from ws_widget.core.budget import Clock
from ws_widget.ladder.blocks import between, most_steps
from ws_widget.ladder.network import Network, Route
from ws_widget.ladder.stretch import stretch, wander

_QUICK_TRIES = 8
_MOST_REMEMBERED = 2_000_000  # words, over all the positions kept


class ExactSearch:
    """Each search returns a route of `steps` steps, or None once none can exist."""

    def __init__(self, network: Network, steps: int, dice: Random, clock: Clock) -> None:
        self.network, self.steps, self.dice, self.clock = network, steps, dice, clock
        self._tried: set[tuple[int, int, frozenset[int]]] = set()
        self._remembered = 0

    def joining(self, start: int, end: int) -> Route | None:
        route = self.network.shortest(start, end)
        if route is None or len(route) > self.steps:
            return route if route and len(route) == self.steps + 1 else None
        island = self.network.islands[start]
        if start == end or len(island) <= self.steps:
            return None
        quick = stretch(self.network, route, self.steps, island, self.clock)
        return quick or self._exhaust(start, end, island)

    def leaving(self, starts: list[int]) -> Route | None:
        """A route from any of `starts` to anywhere."""
        islands = self.network.islands
        starts = [start for start in starts if len(islands[start]) > self.steps]
        if not starts or self.steps == 0:
            return starts[:1] or None
        for turn in range(_QUICK_TRIES):
            start = starts[turn % len(starts)]
            route = wander(self.network, start, self.steps, self.dice)
            if longer := stretch(self.network, route, self.steps, islands[start], self.clock):
                return longer
            if turn == 0 and not (starts := self._roomy(starts)):
                return None
        routes = (self._exhaust(start, None, islands[start]) for start in starts)
        return next(filter(None, routes), None)

    def _roomy(self, starts: list[int]) -> list[int]:
        """Those of `starts` whose islands may be large enough."""
        islands = self.network.islands
        samples = {islands[start]: start for start in starts}
        room = {
            island: most_steps(self.network, start, island)[len(starts) > 1]
            for island, start in samples.items()
        }
        return [start for start in starts if room[islands[start]] >= self.steps]

    def _exhaust(self, start: int, end: int | None, island: Set[int]) -> Route | None:
        """Depth first over every route that the limits leave open."""
        route = [start]
        stack = [self._options(start, end, self.steps, set(island))]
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
        elif most_steps(self.network, word, usable)[0] < steps:
            usable = set()
        left = frozenset(usable - {word})
        if len(left) < steps or not self._is_new((word, steps, left)):
            return iter(())
        links = self.network.links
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
        back = list(islice(self.network.rings(end, usable), steps + 1))
        to_go = {other: distance for distance, ring in enumerate(back) for other in ring}
        if word not in to_go:
            return set()
        near = {
            other
            for gone, ring in enumerate(self.network.rings(word, set(to_go)))
            for other in ring
            if gone + to_go[other] <= steps
        }
        near = between(self.network, word, end, near) | {word}
        # Without a step that stays within a ring, every route has the shortest one's parity.
        if (steps - to_go[word]) % 2 and not any(
            self.network.beyond(ring & near) & ring & near for ring in back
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
