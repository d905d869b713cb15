"""What a search may show beside its grid. js/stepper/diagrams/ draws each from `to_data`."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from ws_widget.core.records import Record
from ws_widget.core.scene import Scene

_MOST_EDGES = 1500
_MOST_CELLS_OF_CARDS = 2_000_000
_CELLS_OF_A_CAPTION = 150


class Diagram(Protocol):
    def to_data(self) -> Record: ...


class SearchGraph:
    """The part of a graph that a search from `start`, or from both ends, has seen.

    An event is (step, vertex, parent, whether it is visited or only reached).
    """

    def __init__(self, start: str, end: str, neighbours: Callable[[str], Iterable[str]]) -> None:
        self._neighbours = neighbours
        self._number = {start: 0, end: 1}
        self._events: list[int] = []
        self._from_the_end: set[str] = set()

    def reach(self, step: int, vertex: str, parent: str, backwards: bool = False) -> None:
        """Put `vertex` on the frontier. A search's own root has "" as its parent."""
        self._add(step, vertex, parent, backwards, visited=False)

    def visit(self, step: int, vertex: str, parent: str, backwards: bool = False) -> None:
        self._add(step, vertex, parent, backwards, visited=True)

    def _add(self, step: int, vertex: str, parent: str, backwards: bool, visited: bool) -> None:
        if backwards and (vertex not in self._number or not parent):
            self._from_the_end.add(vertex)
        number = self._number.setdefault(vertex, len(self._number))
        self._events += (step, number, self._number.get(parent, -1), int(visited))

    def to_data(self) -> Record:
        number = self._number
        near = {v: [other for other in self._neighbours(v) if other in number] for v in number}
        edges = [(number[a], number[b]) for a in near for b in near[a] if number[a] < number[b]]
        layers = self._layers(near)
        return {
            "type": "graph",
            "labels": [vertex.upper() for vertex in number],
            "layers": [layers[vertex] for vertex in number],
            "edges": edges if len(edges) <= _MOST_EDGES else [],
            "events": self._events,
        }

    def _layers(self, near: Mapping[str, list[str]]) -> dict[str, int]:
        """Steps from the start; or, for what was reached from the end, -1 less the steps to it."""
        start, end, *_ = near
        layers = {start: 0} | ({end: -1} if self._from_the_end else {})
        queue = list(layers)
        for vertex in queue:
            backwards = layers[vertex] < 0
            for other in near[vertex]:
                if other not in layers and (other in self._from_the_end) == backwards:
                    layers[other] = layers[vertex] + (-1 if backwards else 1)
                    queue.append(other)
        return dict.fromkeys(near, -1) | layers


class CoverMatrix:
    """An exact-cover matrix. The browser deletes what the chosen rows cover or clash with.

    `columns` gives each one's group, and lists a group's columns together. An event is
    (step, row chosen, row taken back, column looked at), with -1 for none.
    """

    def __init__(self, rows: Mapping[Any, Sequence[str]], columns: Mapping[str, str]) -> None:
        self._groups = list(columns.values())
        self._columns = {name: at for at, name in enumerate(columns)}
        self._rows = {key: at for at, key in enumerate(rows)}
        self._ones = [[self._columns[name] for name in names] for names in rows.values()]
        self._events: list[int] = []

    def choose(self, step: int, row: Hashable) -> None:
        self._events += (step, self._rows[row], -1, -1)

    def take_back(self, step: int, row: Hashable) -> None:
        self._events += (step, -1, self._rows[row], -1)

    def look_at(self, step: int, column: str) -> None:
        self._events += (step, -1, -1, self._columns[column])

    def to_data(self) -> Record:
        return {
            "type": "matrix",
            "columns": list(self._columns),
            "groups": self._groups,
            "rows": self._ones,
            "events": self._events,
        }


class Card(NamedTuple):
    """One layout of a beam. `rank` and `parent` count from 1, and a `parent` of 0 is none."""

    scene: Scene
    rank: int
    score: float
    parent: int
    survives: bool


class BeamTurns:
    """Each turn's layouts: shown at its step, and sorted into survivors at the next."""

    def __init__(self) -> None:
        self._turns: list[Record] = []
        self._cells = 0

    def add(self, step: int, cards: Iterable[Card]) -> None:
        if self._cells > _MOST_CELLS_OF_CARDS:
            if self._turns[-1]["cards"]:
                self._turns.append({"step": step, "cards": []})
            return
        cards = list(cards)
        self._cells += sum(c.scene.rows * c.scene.columns + _CELLS_OF_A_CAPTION for c in cards)
        told = [card._asdict() | {"scene": card.scene.to_data()} for card in cards]
        self._turns.append({"step": step, "cards": told})

    def to_data(self) -> Record:
        return {"type": "beam", "turns": self._turns}
