"""The ladders of one length in which some rows have their word already."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import count, pairwise
from random import Random
from typing import Any

from ws_widget.core.budget import Clock
from ws_widget.ladder.graph import Ladder, NumberedGraph, Route

_TRIES_A_WORD = 300
_TRIES_A_LADDER = 30


class _OutOfTries(Exception):
    pass


class Routes:
    """`rows` holds a word of `graph` or "" for each row. Open rows take only `allowed` words.

    `layers` holds for each row the words that some walk has there. A walk may repeat a word
    and a ladder may not, so the searches still have to check each.
    """

    def __init__(self, graph: NumberedGraph, rows: Sequence[str], allowed: Set[str]) -> None:
        self.graph, self.rows = graph, rows
        spare = {graph.number[word] for word in allowed if word not in rows}
        self.layers = layers = [{graph.number[word]} if word else spare for word in rows]
        pinned = [row for row, word in enumerate(rows) if word] or [0]
        # Going outwards from a known word keeps the sets small.
        first, last = pinned[0], len(rows) - 1
        for sweep in (range(first, last + 1), range(last, -1, -1)):
            for before, row in pairwise(sweep):
                layers[row] = layers[row] & graph.beyond(layers[before])
        for row in range(1, first + 1):
            layers[row] = layers[row] & graph.beyond(layers[row - 1])
        self._anchor = min(range(len(rows)), key=lambda row: len(layers[row]))

    def any(self, rng: Random, clock: Clock) -> Ladder | None:
        """One drawn by lot, or None once none can exist."""
        for doubling in count():
            clock.check()
            try:
                tries = (_TRIES_A_WORD + len(self.rows)) << doubling // 4
                words = self.layers[self._anchor]
                found = self._search(self._anchor, words, lambda *_: rng.random(), tries, clock)
                route = next(found, None)
            except _OutOfTries:
                continue
            return None if route is None else self.graph.spell(route)
        raise AssertionError

    def through(
        self, row: int, word: str, order: Callable[[int, str], Any] | None = None
    ) -> Ladder | None:
        """A ladder with `word` in `row`, or None if none is soon found.

        `order` sorts the words that are tried in each other row.
        """
        first = self.layers[row] & {self.graph.number[word]}
        tries = _TRIES_A_WORD + len(self.rows)
        try:
            route = next(self._search(row, first, order, tries), None)
        except _OutOfTries:
            return None
        return None if route is None else self.graph.spell(route)

    def options(self, row: int) -> Ladder:
        """The words that may have a ladder through them in `row`."""
        return self.graph.spell(sorted(self.layers[row]))

    def count(self, limit: int) -> tuple[int, bool]:
        """How many ladders there are, up to `limit`, and whether those are all."""
        found, words = 0, self.layers[self._anchor]
        try:
            for _ in self._search(self._anchor, words, None, _TRIES_A_LADDER * limit):
                found += 1
                if found == limit:
                    return found, False
        except _OutOfTries:
            return found, False
        return found, True

    def _search(
        self,
        anchor: int,
        words: Set[int],
        order: Callable[[int, str], Any] | None,
        tries: int,
        clock: Clock | None = None,
    ) -> Iterator[Route]:
        """Depth first, up and down from the row `anchor` in turn, so a dead end shows soon."""
        rows = sorted(range(len(self.rows)), key=lambda row: abs(row - anchor))
        route, used = [-1] * len(rows), set[int]()

        def ordered(row: int, options: list[int]) -> Iterator[int]:
            if order:
                options.sort(key=lambda number: order(row, self.graph.words[number]))
            return iter(options)

        stack = [ordered(anchor, sorted(words))]
        while stack:
            row = rows[len(stack) - 1]
            used.discard(route[row])
            route[row] = word = next(stack[-1], -1)
            if word < 0:
                stack.pop()
                continue
            if (tries := tries - 1) < 0:
                raise _OutOfTries
            if clock and not tries % 1000:
                clock.check()
            used.add(word)
            if len(stack) == len(rows):
                yield route
                continue
            row = rows[len(stack)]
            beside, layer = route[row + 1 if row < anchor else row - 1], self.layers[row]
            options = [n for n in self.graph.links[beside] if n in layer and n not in used]
            stack.append(ordered(row, options))
