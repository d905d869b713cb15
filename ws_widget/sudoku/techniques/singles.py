"""A digit with one place left, or a cell with one digit left."""

from __future__ import annotations

from collections.abc import Iterator

from ws_widget.sudoku.position import ANY_DIGIT, Deduction, Position


def full_houses(position: Position) -> Iterator[Deduction]:
    say = position.say
    for unit in position.shape.units:
        gaps = position.empty & unit.mask
        if gaps.bit_count() == 1:
            cell = gaps.bit_length() - 1
            digit = position.options[cell].bit_length() - 1
            yield Deduction(
                "Full house",
                say("Look at {unit}: it is nearly full.", unit=unit.said(say)),
                say(
                    "Only {digit} is missing from {unit}, so it goes in {cell}.",
                    digit=digit,
                    unit=unit.said(say),
                    cell=position.spelt_out(cell),
                ),
                premises=(),
                units=[unit],
                placement=(cell, digit),
            )


def hidden_singles(position: Position, in_boxes: bool) -> Iterator[Deduction]:
    shape, say = position.shape, position.say
    for digit in shape.digits:
        for unit in shape.boxes if in_boxes else shape.lines:
            places = position.places[digit] & unit.mask
            if places.bit_count() == 1:
                cell = places.bit_length() - 1
                yield Deduction(
                    "Hidden single",
                    say("Look at {unit}: one digit has only one place left.", unit=unit.said(say)),
                    say(
                        "In {unit}, the only place left for {digit} is {cell}.",
                        unit=unit.said(say),
                        digit=digit,
                        cell=position.spelt_out(cell),
                    ),
                    premises=[(unit.mask ^ places, 1 << digit)],
                    units=[unit],
                    placement=(cell, digit),
                )


def naked_singles(position: Position) -> Iterator[Deduction]:
    say = position.say
    for cell in position.cells_with(1):
        digit = position.options[cell].bit_length() - 1
        name = position.spelt_out(cell)
        yield Deduction(
            "Naked single",
            say("Look at {cell}: which digits can still go there?", cell=name),
            say(
                "Every other digit is ruled out of {cell}, so it is {digit}.",
                cell=name,
                digit=digit,
            ),
            premises=[(1 << cell, ANY_DIGIT)],
            units=position.shape.units_of[cell],
            placement=(cell, digit),
        )
