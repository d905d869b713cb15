"""The last resorts: suppose a candidate, and follow it until something breaks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ws_widget.sudoku.geometry import members
from ws_widget.sudoku.position import ANY_DIGIT, Deduction, Position
from ws_widget.sudoku.solver import exact_cover
from ws_widget.sudoku.techniques.implications import (
    WOULD_BE,
    Constraint,
    Implications,
    length_rating,
)


class _Refutation(NamedTuple):
    """`forced` maps the nodes that follow, in order, to the constraints that force them."""

    length: int
    start: int
    forced: dict[int, Constraint]
    broken: Constraint
    links: list[tuple[int, int]]


def nishio(position: Position) -> Iterator[Deduction]:
    return _refute(position, "Nishio", Implications(position, one_digit=True), branching=True)


def forcing_chains(position: Position) -> Iterator[Deduction]:
    return _refute(position, "Forcing chains", Implications(position), branching=False)


def forcing_nets(position: Position) -> Iterator[Deduction]:
    return _refute(position, "Forcing net", Implications(position), branching=True)


def trial(position: Position) -> Iterator[Deduction]:
    solution = next(exact_cover(position.shape.size).solutions(position.digits))
    cell = min(members(position.empty), key=lambda cell: position.options[cell].bit_count())
    name, say = position.shape.label(cell), position.say
    yield Deduction(
        "Trial and error",
        say("No pattern helps here. Try each candidate of {cell} in turn.", cell=name),
        say(
            "No pattern helps here. {cell} is {digits}, and a search shows that only {digit} "
            "leads to a solution.",
            cell=name,
            digits=position.either(position.options[cell]),
            digit=solution[cell],
        ),
        premises=[(1 << cell, ANY_DIGIT)],
        placement=(cell, solution[cell]),
    )


def _refute(
    position: Position, name: str, graph: Implications, branching: bool
) -> Iterator[Deduction]:
    proofs = [proof for node in graph.nodes if (proof := _suppose(graph, node, branching))]
    if not proofs:
        return
    length, start, forced, broken, links = min(proofs, key=lambda proof: proof.length)
    say, (cell, digit), result = position.say, graph.candidates[start], graph.failure(broken)
    if forced:
        consequences = say.listed(graph.claim(node, WOULD_BE) for node in forced)
        result = say("{cause}; then {result}", cause=consequences, result=result)
    supposed = {"cell": position.shape.label(cell), "digit": digit}
    yield Deduction(
        name,
        say("Follow the consequences: what if {cell} is {digit}?", **supposed),
        say(
            "If {cell} were {digit}, {result}. So {cell} cannot be {digit}.",
            **supposed,
            result=result,
        ),
        premises=[constraint.premise for constraint in (*forced.values(), broken)],
        pattern=[graph.candidates[node] for node in (*forced, *members(broken.nodes))],
        links=[(graph.candidates[cause], graph.candidates[effect]) for cause, effect in links],
        eliminations=[graph.candidates[start]],
        extra=length_rating(length),
    )


def _suppose(graph: Implications, start: int, branching: bool) -> _Refutation | None:
    """Without `branching`, a node is forced only by a constraint that had two to begin with."""
    true, false = [start], 0
    forced_by: dict[int, Constraint] = {}
    struck_by: dict[int, int] = {}
    for node in true:
        struck = graph.rivals[node] & ~false
        for rival in members(struck):
            false |= 1 << rival
            struck_by[rival] = node
            for constraint in graph.constraints[rival]:
                left = constraint.nodes & ~false
                if not left:
                    return _proof(start, constraint, forced_by, struck_by)
                if not left & (left - 1) and (branching or constraint.nodes.bit_count() == 2):
                    last = left.bit_length() - 1
                    if last != start and last not in forced_by and not left & struck:
                        forced_by[last] = constraint
                        true.append(last)
    return None


def _proof(
    start: int, broken: Constraint, forced_by: dict[int, Constraint], struck_by: dict[int, int]
) -> _Refutation:
    """Only those consequences that the contradiction needs."""
    links = [(struck_by[node], node) for node in members(broken.nodes)]
    needed = {start}
    for cause, _ in links:
        if cause not in needed:
            needed.add(cause)
            others = members(forced_by[cause].nodes ^ 1 << cause)
            links += [(struck_by[node], cause) for node in others]
    forced = {node: constraint for node, constraint in forced_by.items() if node in needed}
    return _Refutation(len(needed) + len(links), start, forced, broken, links)
