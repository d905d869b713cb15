"""A digit with one place left, or a cell with one digit left."""

from __future__ import annotations

from collections.abc import Iterator

from ws_widget.core.grid import cell_name
from ws_widget.sudoku.position import ANY_DIGIT, Deduction, Position


def full_houses(position: Position) -> Iterator[Deduction]:
    for unit in position.shape.units:
        gaps = position.empty & unit.mask
        if gaps.bit_count() == 1:
            cell = gaps.bit_length() - 1
            digit = position.options[cell].bit_length() - 1
            yield Deduction(
                "Full house",
                f"Look at {unit.name}: it is nearly full.",
                f"Only {digit} is missing from {unit.name}, so it goes in "
                f"{cell_name(position.shape.cell(cell))}.",
                premises=(),
                units=[unit],
                placement=(cell, digit),
            )


def hidden_singles(position: Position, in_boxes: bool) -> Iterator[Deduction]:
    shape = position.shape
    for digit in shape.digits:
        for unit in shape.boxes if in_boxes else shape.lines:
            places = position.places[digit] & unit.mask
            if places.bit_count() == 1:
                cell = places.bit_length() - 1
                yield Deduction(
                    "Hidden single",
                    f"Look at {unit.name}: one digit has only one place left.",
                    f"In {unit.name}, the only place left for {digit} is "
                    f"{cell_name(shape.cell(cell))}.",
                    premises=[(unit.mask ^ places, 1 << digit)],
                    units=[unit],
                    placement=(cell, digit),
                )


def naked_singles(position: Position) -> Iterator[Deduction]:
    for cell in position.cells_with(1):
        digit = position.options[cell].bit_length() - 1
        name = cell_name(position.shape.cell(cell))
        yield Deduction(
            "Naked single",
            f"Look at {name}: which digits can still go there?",
            f"Every other digit is ruled out of {name}, so it is {digit}.",
            premises=[(1 << cell, ANY_DIGIT)],
            units=position.shape.units_of[cell],
            placement=(cell, digit),
        )
