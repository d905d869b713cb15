"""What one candidate's truth says about the others: the graph that chains run through."""

from __future__ import annotations

from typing import NamedTuple

from ws_widget.core.wording import translatable
from ws_widget.sudoku.geometry import Unit, mask_of, members
from ws_widget.sudoku.position import ANY_DIGIT, Position, Premise

IS = translatable("{cell} is {digit}")
WOULD_BE = translatable("{cell} would be {digit}")


class Constraint(NamedTuple):
    """Exactly one of the mask `nodes` is true: a digit's places in `unit`, or a cell's digits."""

    nodes: int
    premise: Premise
    unit: Unit | None


class Implications:
    """Candidates as numbered nodes.

    `rivals[node]` masks those that are false if it is true. `partners[node]` maps those that
    are true if it is false to the constraint that says so. With `one_digit`, what a cell's
    digits say about each other is left out.
    """

    def __init__(self, position: Position, one_digit: bool = False) -> None:
        shape, self.position = position.shape, position
        self.candidates = position.candidates(position.empty)
        self.nodes = range(len(self.candidates))
        self.rivals = [0 for _ in self.nodes]
        self.partners: list[dict[int, Constraint]] = [{} for _ in self.nodes]
        self.constraints: list[list[Constraint]] = [[] for _ in self.nodes]
        node_of = {candidate: node for node, candidate in enumerate(self.candidates)}
        groups: list[tuple[Premise, Unit | None]] = [
            ((unit.mask, 1 << digit), unit)
            for unit in shape.units
            for digit in shape.digits
            if position.places[digit] & unit.mask
        ]
        if not one_digit:
            groups += [((1 << cell, ANY_DIGIT), None) for cell in members(position.empty)]
        for premise, unit in groups:
            nodes = [
                node_of[each]
                for each in position.candidates(premise[0] & position.empty, premise[1])
            ]
            self._add(Constraint(mask_of(nodes), premise, unit), nodes)

    def _add(self, constraint: Constraint, nodes: list[int]) -> None:
        for node in nodes:
            self.rivals[node] |= constraint.nodes ^ 1 << node
            self.constraints[node].append(constraint)
        if len(nodes) == 2:
            one, other = nodes
            self.partners[one][other] = self.partners[other][one] = constraint

    def claim(self, node: int, text: str = IS) -> str:
        """`text` about the node's cell and digit."""
        cell, digit = self.candidates[node]
        return self.position.say(text, cell=self.position.shape.label(cell), digit=digit)

    def failure(self, constraint: Constraint) -> str:
        """In words, that none of its nodes is true."""
        say, (cells, digits) = self.position.say, constraint.premise
        if constraint.unit is None:
            return say("no digit would be left for {cell}", cell=self.position.named(cells))
        unit, digit = constraint.unit.said(say), digits.bit_length() - 1
        return say("{unit} would have no place for {digit}", unit=unit, digit=digit)


def length_rating(length: int) -> float:
    """Sudoku Explainer adds 0.1 for each of 4, 6, 8, 12, 16, 24… that a chain's length exceeds."""
    return sum(length > base << power for base in (4, 6) for power in range(10)) / 10
