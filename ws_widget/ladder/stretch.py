"""Long ladders found quickly, by luck and detours. Failing here proves nothing."""

from __future__ import annotations

from collections.abc import Set
from random import Random

from ws_widget.core.budget import Clock
from ws_widget.ladder.network import Network, Route

_LONGEST_DETOUR = 12


def wander(network: Network, start: int, steps: int, dice: Random) -> Route:
    """A random walk of up to `steps` that repeats no word and shuns dead ends."""
    links = network.links
    route, used = [start], {start}
    while len(route) <= steps:
        options = [word for word in links[route[-1]] if word not in used]
        if not options:
            break
        route.append(dice.choice([w for w in options if not used.issuperset(links[w])] or options))
        used.add(route[-1])
    return route


def stretch(
    network: Network, route: Route, steps: int, within: Set[int], clock: Clock
) -> Route | None:
    """`route` with the same ends and `steps` steps, by turning single steps into detours."""
    spare = set(within).difference(route)
    while len(route) <= steps:
        wanted = steps + 1 - len(route)
        longer = route[:1]
        for word in route[1:]:
            clock.check()
            if wanted:
                extra = _detour(network, longer[-1], word, spare, min(wanted, _LONGEST_DETOUR))
                spare.difference_update(extra)
                wanted -= len(extra)
                longer += extra
            longer.append(word)
        if len(longer) == len(route):
            return None
        route = longer
    return route


def _detour(network: Network, left: int, right: int, spare: set[int], most: int) -> Route:
    """The fewest `spare` words, up to `most`, that lead from `left` to `right`; or none."""
    landings = spare.intersection(network.links[right])
    if not landings:
        return []
    rings: list[set[int]] = []
    for ring in network.rings(left, spare):
        if met := ring & landings:
            return network.descend(min(met), rings[1:])[::-1]
        if len(rings) == most:
            break
        rings.append(ring)
    return []
