"""Chains of "if not this, then that": one of the two ends must be true."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from ws_widget.core.wording import translatable
from ws_widget.sudoku.geometry import members
from ws_widget.sudoku.position import Deduction, Position
from ws_widget.sudoku.techniques.implications import Implications, length_rating


def x_chains(position: Position, longest: int | None = None) -> Iterator[Deduction]:
    graph = Implications(position, one_digit=True)
    if chain := _shortest_chain(graph, longest):
        extra = 0.0 if longest else length_rating(len(chain))
        yield _deduction(position, graph, chain, "X-Chain")._replace(extra=extra)


def alternating_chains(position: Position) -> Iterator[Deduction]:
    graph = Implications(position)
    if chain := _shortest_chain(graph, None):
        cells = [graph.candidates[node][0] for node in chain]
        name = "XY-Chain" if cells[::2] == cells[1::2] else "Alternating chain"
        yield _deduction(position, graph, chain, name)._replace(extra=length_rating(len(chain)))


def _shortest_chain(graph: Implications, longest: int | None) -> list[int]:
    """Nodes that are false, true, false… true in turn, whose two ends have a rival in common."""
    best: list[int] = []
    linked = sum(1 << node for node in graph.nodes if graph.partners[node])
    for start in members(linked):
        limit = len(best) - 2 if best else longest or 2 * len(graph.nodes)
        best = _chain_from(graph, start, linked, limit) or best
    return best


def _chain_from(graph: Implications, start: int, linked: int, limit: int) -> list[int]:
    chains, unvisited = [[start]], linked ^ 1 << start
    for chain in chains:
        if len(chain) >= limit:
            break
        for end in graph.partners[chain[-1]]:
            if graph.rivals[start] & graph.rivals[end]:
                return [*chain, end]
            onward = graph.rivals[end] & unvisited
            unvisited ^= onward
            chains += [[*chain, end, node] for node in members(onward)]
    return []


def _deduction(position: Position, graph: Implications, chain: list[int], name: str) -> Deduction:
    pattern = [graph.candidates[node] for node in chain]
    common = graph.rivals[chain[0]] & graph.rivals[chain[-1]]
    gone = [graph.candidates[node] for node in members(common)]
    say, (forced, *rest) = position.say, map(graph.claim, chain[1::2])
    for claim in rest:
        forced = say("{cause}, so {result}", cause=forced, result=claim)
    strong = zip(chain[::2], chain[1::2], strict=True)
    return Deduction(
        name,
        graph.claim(chain[0], translatable("Follow a chain: what if {cell} is not {digit}?")),
        say(
            "Either {claim}, or else {chain}. Both ways, {result}.",
            claim=graph.claim(chain[0]),
            chain=forced,
            result=position.ruled_out(gone),
        ),
        premises=[graph.partners[false][true].premise for false, true in strong],
        pattern=pattern,
        links=list(pairwise(pattern)),
        eliminations=gone,
    )
