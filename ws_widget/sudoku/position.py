"""What a person knows part-way through a puzzle, and one deduction from it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import isqrt
from typing import NamedTuple

from ws_widget.core.wording import Wording
from ws_widget.sudoku.geometry import ENGLISH, Unit, geometry, mask_of, members
from ws_widget.sudoku.picture import Candidate

ANY_DIGIT = -1

Premise = tuple[int, int]
"""Masks of cells and of digits: the argument uses that some of those digits cannot go there."""


class Deduction(NamedTuple):
    """`look` says where without giving it away; `pattern` holds the candidates argued from.

    `extra` is what this instance adds to its technique's rating.
    """

    technique: str
    look: str
    sentence: str
    premises: Sequence[Premise]
    units: Sequence[Unit] = ()
    pattern: Sequence[Candidate] = ()
    links: Sequence[tuple[Candidate, Candidate]] = ()
    placement: Candidate | None = None
    eliminations: Sequence[Candidate] = ()
    extra: float = 0.0


class _NoWording(Wording):
    def __call__(self, text: str, /, **values: object) -> str:
        return ""

    def listed(self, items: Iterable[str]) -> str:
        return ""


NO_WORDING = _NoWording()
"""For grading, which reads no sentence and should not wait for any."""


class Position:
    """Digits and candidates, kept both ways: `options[cell]` and `places[digit]` are masks.

    `say` words the deductions that are made from it.
    """

    def __init__(self, digits: Sequence[int], say: Wording = ENGLISH) -> None:
        self.say = say
        self.shape = shape = geometry(isqrt(len(digits)))
        self.digits = list(digits)
        self.empty = mask_of(cell for cell in shape.cells if not digits[cell])
        self.places = [0] + [self.empty] * shape.size
        for cell, digit in enumerate(digits):
            self.places[digit] &= ~shape.sees[cell]
        self.options = [0] * len(digits)
        for digit in shape.digits:
            for cell in members(self.places[digit]):
                self.options[cell] |= 1 << digit

    def apply(self, deduction: Deduction) -> None:
        for cell, digit in deduction.eliminations:
            self.eliminate(cell, digit)
        if deduction.placement:
            self.place(*deduction.placement)

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        self.empty &= ~(1 << cell)
        for option in members(self.options[cell]):
            self.eliminate(cell, option)
        for peer in members(self.places[digit] & self.shape.sees[cell]):
            self.eliminate(peer, digit)

    def eliminate(self, cell: int, digit: int) -> None:
        self.options[cell] &= ~(1 << digit)
        self.places[digit] &= ~(1 << cell)

    def candidates(self, cells: int, digits: int = ANY_DIGIT) -> list[Candidate]:
        """The candidates still open among a mask of cells and a mask of digits."""
        return [(c, digit) for c in members(cells) for digit in members(self.options[c] & digits)]

    def cells_with(self, count: int) -> list[int]:
        return [cell for cell, mask in enumerate(self.options) if mask.bit_count() == count]

    def named(self, cells: int) -> str:
        return self.say.listed(map(self.shape.label, members(cells)))

    def spelt_out(self, cell: int) -> str:
        """A cell's name for a beginner, who may not know r4c7."""
        say, (row, column) = self.say, self.shape.cell(cell)
        return say("row {row}, column {column}", row=row + 1, column=column + 1)

    def unit_names(self, *units: Unit) -> str:
        return self.say.listed(unit.said(self.say) for unit in units)

    def all_of(self, digits: int) -> str:
        return self.say.listed(map(str, members(digits)))

    def either(self, digits: int) -> str:
        return self.one_of(map(str, members(digits)))

    def one_of(self, names: Iterable[str]) -> str:
        say, (*others, last) = self.say, list(names) or [""]
        return say("{others} or {last}", others=", ".join(others), last=last) if others else last

    def ruled_out(self, eliminations: Iterable[Candidate]) -> str:
        """'r1c2 and r1c5 cannot be 3 or 7; r1c9 cannot be 3'."""
        digits_of: dict[int, int] = {}
        for cell, digit in eliminations:
            digits_of[cell] = digits_of.get(cell, 0) | 1 << digit
        cells_of: dict[int, int] = {}
        for cell, digits in digits_of.items():
            cells_of[digits] = cells_of.get(digits, 0) | 1 << cell
        say = self.say
        return "; ".join(
            say("{cells} cannot be {digits}", cells=self.named(cells), digits=self.either(digits))
            for digits, cells in cells_of.items()
        )
