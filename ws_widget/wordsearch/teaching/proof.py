"""Checks, as a search goes, whether its dead ends add up to a proof that there is no answer."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field


@dataclass
class _Position:
    """Every answer from here makes one choice from each of `offers`. None makes a `refuted` one."""

    offers: dict[str, list[Hashable]] = field(default_factory=dict)
    refuted: set[Hashable] = field(default_factory=set)

    @property
    def dead(self) -> bool:
        return any(self.refuted.issuperset(choices) for choices in self.offers.values())


class Refutation:
    """What is known of the empty board, and of the board after each choice that stands."""

    def __init__(self) -> None:
        self._positions = [_Position()]

    @property
    def complete(self) -> bool:
        return self._positions[0].dead

    def offer(self, name: str, choices: Iterable[Hashable]) -> None:
        """Every answer from here makes one of `choices`; so none at all is a dead end."""
        self._positions[-1].offers[name] = list(choices)

    def choose(self) -> None:
        self._positions.append(_Position())

    def take_back(self, choice: Hashable, number: int) -> None:
        """Undo the choice at index `number`. What was learnt after later ones no longer holds."""
        after, *later = self._positions[number + 1 :]
        if after.dead:
            self._positions[number].refuted.add(choice)
        self._positions[number + 1 :] = [_Position() for _ in later]
