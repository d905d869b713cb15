"""Patterns of one digit across several units."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from ws_widget.sudoku.geometry import Geometry, Unit, mask_of, members
from ws_widget.sudoku.position import Deduction, Position
from ws_widget.sudoku.techniques.subsets import locked_sets

_NAMES = {2: "X-Wing", 3: "Swordfish", 4: "Jellyfish"}


def fish(position: Position, count: int) -> Iterator[Deduction]:
    shape, say = position.shape, position.say
    ways = (shape.rows, shape.columns), (shape.columns, shape.rows)
    for digit, (lines, across) in product(shape.digits, ways):
        places = position.places[digit]
        crossed = {
            number: mask_of(n for n, cell in enumerate(line.cells) if places >> cell & 1)
            for number, line in enumerate(lines)
            if places & line.mask
        }
        for base_numbers, cover_numbers in locked_sets(crossed, count):
            bases = [lines[number] for number in members(base_numbers)]
            covers = [across[number] for number in members(cover_numbers)]
            base, cover = sum(unit.mask for unit in bases), sum(unit.mask for unit in covers)
            if gone := position.candidates(cover & ~base, 1 << digit):
                units = position.unit_names(*bases)
                yield Deduction(
                    _NAMES[count],
                    say("Look at where {digits} can go in {units}.", digits=digit, units=units),
                    say(
                        "In {units}, {digit} fits only in {others}. That uses up the {digit} of "
                        "each, so {result}.",
                        units=units,
                        digit=digit,
                        others=position.unit_names(*covers),
                        result=position.ruled_out(gone),
                    ),
                    premises=[(base & ~cover, 1 << digit)],
                    units=bases,
                    pattern=position.candidates(base, 1 << digit),
                    eliminations=gone,
                )


class _Fork(NamedTuple):
    """A unit whose digit lies in the `near` cells or else in the `far` ones."""

    unit: Unit
    near: int
    far: int


def turbot_fish(position: Position, grouped: bool = False) -> Iterator[Deduction]:
    """Two forks whose near ends see each other, so that one of the far ends is true."""
    shape, say = position.shape, position.say
    found = []
    for digit in shape.digits:
        forks = list(_forks(position, digit, grouped))
        seen = {fork.near: shape.seeing_all(fork.near) for fork in forks}
        for one, other in combinations(forks, 2):
            if other.near & ~seen[one.near] or (one.near | one.far) & (other.near | other.far):
                continue
            if gone := position.candidates(seen[one.far] & seen[other.far], 1 << digit):
                found.append((_turbot_kind(shape, one.unit, other.unit, grouped), one, other, gone))
    for (extra, name), one, other, gone in sorted(found):
        digit = gone[0][1]
        cells = one.near | one.far | other.near | other.far
        ends = [(members(end)[0], digit) for end in (one.far, one.near, other.near, other.far)]
        units = position.unit_names(one.unit, other.unit)
        far = position.one_of(map(shape.label, members(one.far | other.far)))
        yield Deduction(
            name,
            say("Look at where {digits} can go in {units}.", digits=digit, units=units),
            say(
                "Both {units} need their {digit}. {cells} see each other, so can supply only "
                "one. The other is in {others}, so {result}.",
                units=units,
                digit=digit,
                cells=position.named(one.near | other.near),
                others=far,
                result=position.ruled_out(gone),
            ),
            premises=[((one.unit.mask | other.unit.mask) & ~cells, 1 << digit)],
            units=[one.unit, other.unit],
            pattern=position.candidates(cells, 1 << digit),
            links=[(ends[0], ends[1]), (ends[1], ends[2]), (ends[2], ends[3])],
            eliminations=gone,
            extra=extra,
        )


def _forks(position: Position, digit: int, grouped: bool) -> Iterator[_Fork]:
    for unit in position.shape.units:
        places = position.places[digit] & unit.mask
        if places.bit_count() == 2:
            parts = {places & -places}
        elif grouped:
            parts = {places & other.mask for other in position.shape.crossing[unit]} - {0, places}
        else:
            continue
        for near in sorted(parts | {places ^ part for part in parts}):
            yield _Fork(unit, near, places ^ near)


def _turbot_kind(shape: Geometry, one: Unit, other: Unit, grouped: bool) -> tuple[float, str]:
    in_box = one in shape.boxes or other in shape.boxes
    if grouped:
        return 0.0, "Empty rectangle" if in_box else "Grouped turbot fish"
    if in_box:
        return 0.2, "Turbot fish"
    return (0.1, "Two-string kite") if one.mask & other.mask else (0.0, "Skyscraper")
