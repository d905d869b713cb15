"""A few cells that must hold a certain digit somewhere among them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, permutations

from ws_widget.sudoku.geometry import mask_of, members
from ws_widget.sudoku.position import ANY_DIGIT, Deduction, Position

_LARGE_NAMES = {3: "WXYZ-Wing", 4: "VWXYZ-Wing"}


def wings(position: Position, pivot_size: int) -> Iterator[Deduction]:
    shape, options, say = position.shape, position.options, position.say
    name = "XY-Wing" if pivot_size == 2 else "XYZ-Wing"
    pairs = mask_of(position.cells_with(2))
    for pivot in position.cells_with(pivot_size):
        for one, other in combinations(members(pairs & shape.sees[pivot]), 2):
            shared = options[one] & options[other]
            if shared.bit_count() != 1 or options[pivot] | shared != options[one] | options[other]:
                continue
            cells = mask_of((pivot, one, other))
            holders = cells & position.places[shared.bit_length() - 1]
            if gone := position.candidates(shape.seeing_all(holders), shared):
                hinge = shape.label(pivot)
                choices = (
                    say(
                        "{cell} is {digit}",
                        cell=shape.label(cell),
                        digit=position.either(options[cell]),
                    )
                    for cell in (pivot, one, other)
                )
                yield Deduction(
                    name,
                    say(
                        "Look for an {technique} that hinges on {cell}.",
                        technique=say(name),
                        cell=hinge,
                    ),
                    say(
                        "{choices}. Whichever {cell} is, one of {cells} is {digit}, so {result}.",
                        choices=say.listed(choices),
                        cell=hinge,
                        cells=position.named(holders),
                        digit=position.either(shared),
                        result=position.ruled_out(gone),
                    ),
                    premises=[(cells, ANY_DIGIT)],
                    pattern=position.candidates(cells),
                    links=[
                        ((pivot, digit), (wing, digit))
                        for wing in (one, other)
                        for digit in members(options[wing] ^ shared)
                    ],
                    eliminations=gone,
                )


def large_wings(position: Position, count: int) -> Iterator[Deduction]:
    """`count` cells of a unit with one digit to spare, and a two-digit cell that can take it."""
    shape, options, places = position.shape, position.options, position.places
    pairs, say = position.cells_with(2), position.say
    for cells, digits in _almost_locked(position, count):
        for wing in pairs:
            if options[wing] & ~digits or cells >> wing & 1:
                continue
            for taken, digit in permutations(members(options[wing])):
                if cells & places[taken] & ~shape.sees[wing]:
                    continue
                holders = cells & places[digit] | 1 << wing
                if gone := position.candidates(shape.seeing_all(holders), 1 << digit):
                    names = {"cell": shape.label(wing), "cells": position.named(cells)}
                    yield Deduction(
                        _LARGE_NAMES[count],
                        say("Look at {cell} together with {cells}.", **names),
                        say(
                            "Either {cell} is {digit}, or it is {other} and leaves {cells} just "
                            "{digits}. Both ways one of these cells is {digit}, so {result}.",
                            **names,
                            digit=digit,
                            other=taken,
                            digits=position.all_of(digits ^ 1 << taken),
                            result=position.ruled_out(gone),
                        ),
                        premises=[(cells | 1 << wing, ANY_DIGIT)],
                        pattern=position.candidates(cells | 1 << wing),
                        eliminations=gone,
                    )


def _almost_locked(position: Position, count: int) -> Iterator[tuple[int, int]]:
    for unit in position.shape.units:
        for cells in combinations(members(position.empty & unit.mask), count):
            digits = 0
            for cell in cells:
                digits |= position.options[cell]
            if digits.bit_count() == count + 1:
                yield mask_of(cells), digits
