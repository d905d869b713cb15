"""Digits locked into a few cells: where a box meets a line, and naked and hidden subsets.

The "direct" forms are those that a person sees without pencil marks, as they place a digit.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import combinations

from ws_widget.core.wording import Wording
from ws_widget.sudoku.geometry import Unit, mask_of, members
from ws_widget.sudoku.position import Deduction, Position

_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def _in_a_sentence(technique: str, say: Wording) -> str:
    return technique.lower() if say.language == "en" else say(technique)


def locked_sets(masks: Mapping[int, int], count: int) -> Iterator[tuple[int, int]]:
    """`count` keys whose masks have just `count` bits between them: (keys, bits), as masks."""
    small = [key for key, mask in masks.items() if 2 <= mask.bit_count() <= count]
    for keys in combinations(small, count):
        union = 0
        for key in keys:
            union |= masks[key]
        if union.bit_count() == count:
            yield mask_of(keys), union


def intersections(position: Position, pointing: bool) -> Iterator[Deduction]:
    say = position.say
    for home, other, digit, places in _confined(position, pointing):
        gone = position.candidates(other.mask & ~home.mask, 1 << digit)
        yield Deduction(
            "Pointing" if pointing else "Claiming",
            say("Look at where {digits} can go in {units}.", digits=digit, units=home.said(say)),
            say(
                "In {unit}, {digit} must lie in {other}, so {result}.",
                unit=home.said(say),
                digit=digit,
                other=other.said(say),
                result=position.ruled_out(gone),
            ),
            premises=[(home.mask & ~other.mask, 1 << digit)],
            units=[home, other],
            pattern=position.candidates(places, 1 << digit),
            eliminations=gone,
        )


def direct_pointing(position: Position) -> Iterator[Deduction]:
    """There is no direct claiming: whatever that would place, this places first."""
    shape, say = position.shape, position.say
    for home, other, digit, places in _confined(position, pointing=True):
        for unit in shape.crossing[other]:
            left = position.places[digit] & unit.mask & ~other.mask
            if left.bit_count() == 1 and not unit.mask & home.mask:
                yield Deduction(
                    "Direct pointing",
                    say(
                        "Look at where {digit} can go in {unit}, and then in {other}.",
                        digit=digit,
                        unit=home.said(say),
                        other=unit.said(say),
                    ),
                    say(
                        "In {unit}, {digit} must lie in {line}. That leaves {cell} as the only "
                        "place for {digit} in {other}.",
                        unit=home.said(say),
                        digit=digit,
                        line=other.said(say),
                        cell=position.named(left),
                        other=unit.said(say),
                    ),
                    premises=[((home.mask | unit.mask) & ~other.mask, 1 << digit)],
                    units=[home, unit],
                    pattern=position.candidates(places, 1 << digit),
                    placement=(left.bit_length() - 1, digit),
                )


def _confined(position: Position, pointing: bool) -> Iterator[tuple[Unit, Unit, int, int]]:
    """A unit whose places for a digit all lie in another, which has further places for it."""
    shape = position.shape
    for home in shape.boxes if pointing else shape.lines:
        for digit in shape.digits:
            places = position.places[digit] & home.mask
            if 2 <= places.bit_count() <= shape.box_columns:
                for other in shape.crossing[home]:
                    there = position.places[digit] & other.mask
                    if there & places == places != there:
                        yield home, other, digit, places


def naked_subsets(position: Position, count: int) -> Iterator[Deduction]:
    name, say = f"Naked {_NAMES[count]}", position.say
    for unit in position.shape.units:
        options = {cell: position.options[cell] for cell in unit.cells}
        for cells, digits in locked_sets(options, count):
            if gone := position.candidates(unit.mask ^ cells, digits):
                yield Deduction(
                    name,
                    say(
                        "Look for a {technique} in {unit}.",
                        technique=_in_a_sentence(name, say),
                        unit=unit.said(say),
                    ),
                    say(
                        "In {unit}, {cells} can hold only {digits} between them, so {result}.",
                        unit=unit.said(say),
                        cells=position.named(cells),
                        digits=position.all_of(digits),
                        result=position.ruled_out(gone),
                    ),
                    premises=[(cells, ~digits)],
                    units=[unit],
                    pattern=position.candidates(cells),
                    eliminations=gone,
                )


def hidden_subsets(position: Position, count: int) -> Iterator[Deduction]:
    name, say = f"Hidden {_NAMES[count]}", position.say
    for unit, digits, cells in _hidden(position, count):
        if gone := position.candidates(cells, ~digits):
            yield Deduction(
                name,
                say(
                    "Look for a {technique} in {unit}.",
                    technique=_in_a_sentence(name, say),
                    unit=unit.said(say),
                ),
                say(
                    "In {unit}, {digits} fit only in {cells}, so {result}.",
                    unit=unit.said(say),
                    digits=position.all_of(digits),
                    cells=position.named(cells),
                    result=position.ruled_out(gone),
                ),
                premises=[(unit.mask ^ cells, digits)],
                units=[unit],
                pattern=position.candidates(cells, digits),
                eliminations=gone,
            )


def direct_hidden_subsets(position: Position, count: int) -> Iterator[Deduction]:
    say = position.say
    for unit, digits, cells in _hidden(position, count):
        for digit in members(mask_of(position.shape.digits) & ~digits):
            left = position.places[digit] & unit.mask & ~cells
            if left.bit_count() == 1:
                yield Deduction(
                    f"Direct hidden {_NAMES[count]}",
                    say(
                        "Look at where {digits} can go in {units}.",
                        digits=position.all_of(digits),
                        units=unit.said(say),
                    ),
                    say(
                        "In {unit}, {digits} fit only in {cells}. That leaves {cell} as the only "
                        "place for {digit}.",
                        unit=unit.said(say),
                        digits=position.all_of(digits),
                        cells=position.named(cells),
                        cell=position.named(left),
                        digit=digit,
                    ),
                    premises=[(unit.mask ^ cells, digits | 1 << digit)],
                    units=[unit],
                    pattern=position.candidates(cells, digits),
                    placement=(left.bit_length() - 1, digit),
                )


def _hidden(position: Position, count: int) -> Iterator[tuple[Unit, int, int]]:
    for unit in position.shape.units:
        if (position.empty & unit.mask).bit_count() > count:
            places = {digit: position.places[digit] & unit.mask for digit in position.shape.digits}
            for digits, cells in locked_sets(places, count):
                yield unit, digits, cells
