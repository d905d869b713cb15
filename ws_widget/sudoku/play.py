"""The rules of play and the answer key. js/kinds/sudoku/rules.ts repeats the rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ws_widget.core.errors import PuzzleError, quoted, whole_number
from ws_widget.core.grid import read_cell
from ws_widget.core.puzzle import Move
from ws_widget.core.records import Record, convert
from ws_widget.core.scene import Mark, Point, palette
from ws_widget.core.wording import Wording
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.picture import PENCIL_SIZE, box_rules, candidates_in, pencil, pencil_offset
from ws_widget.sudoku.position import Position
from ws_widget.sudoku.reasoning import Grade
from ws_widget.sudoku.step import Step

_SINGLES = ("Full house", "Hidden single", "Naked single")

Need = tuple[int, int, int]
"""An earlier step's number, and the cell and the digit that it ruled out."""


class Entries:
    """A player's digits and pencil marks, the latter as a mask of digits for each cell.

    `notes` are written by hand. With `auto` on, a cell shows instead every digit that no peer
    holds, less those `struck`. Switching between the two loses neither.
    """

    def __init__(self, givens: Board, solution: Board) -> None:
        self.shape = givens.geometry
        self.givens, self.solution = givens.digits, solution.digits
        self.digits = list(givens.digits)
        self.notes = [0] * len(self.digits)
        self.struck = [0] * len(self.digits)
        self.auto = False

    @property
    def solved(self) -> bool:
        return tuple(self.digits) == self.solution

    def shown(self) -> list[int]:
        if self.auto:
            legal = Position(self.digits).options
            return [options & ~struck for options, struck in zip(legal, self.struck, strict=True)]
        return [0 if digit else notes for digit, notes in zip(self.digits, self.notes, strict=True)]

    def pencil_marks(self) -> list[Mark]:
        return pencil(self.shape, candidates_in(self.shown(), self.shape.cells))

    def make(self, move: Move) -> None:
        kind = convert(move, Record, "move").get("type")
        if kind == "enter":
            self._enter(self._cell(move), self._digit(move))
        elif kind == "erase":
            self._erase(self._cell(move))
        elif kind == "note":
            self._note(self._cell(move), self._digit(move))
        elif kind == "strike":
            named = convert(move.get("candidates", []), list[Record], "candidates")
            self._strike([(self._cell(each), self._digit(each)) for each in named])
        elif kind == "auto":
            self.auto = convert(move.get("on"), bool, "on")
        else:
            raise PuzzleError(f"Sudoku has no move of type {quoted(kind)}.")

    def _enter(self, cell: int, digit: int) -> None:
        if self.givens[cell] or self.solved:
            return
        self.digits[cell] = digit
        # A digit that clashes is a slip, and should not cost the player their notes.
        if all(self.digits[peer] != digit for peer in self.shape.peers[cell]):
            for peer in self.shape.peers[cell]:
                self.notes[peer] &= ~(1 << digit)

    def _erase(self, cell: int) -> None:
        if self.givens[cell] or self.solved:
            return
        if self.digits[cell]:
            self.digits[cell] = 0
        else:
            (self.struck if self.auto else self.notes)[cell] = 0

    def _note(self, cell: int, digit: int) -> None:
        if self.digits[cell]:
            return
        if not self.auto:
            self.notes[cell] ^= 1 << digit
        elif all(self.digits[peer] != digit for peer in self.shape.peers[cell]):
            self.struck[cell] ^= 1 << digit

    def _strike(self, candidates: Sequence[tuple[int, int]]) -> None:
        for cell, digit in candidates:
            if not self.digits[cell]:
                self.struck[cell] |= 1 << digit
                self.notes[cell] &= ~(1 << digit)

    def _cell(self, move: Move) -> int:
        size = self.shape.size
        row, column = read_cell(move.get("cell"), size, size)
        return row * size + column

    def _digit(self, move: Move) -> int:
        return whole_number("The digit", move.get("digit"), 1, self.shape.size)


def read_move(size: int, details: Sequence[Any]) -> Move:
    """(cell, digit) or (row, column, digit); a digit of 0 or None erases."""
    if len(details) not in (2, 3):
        raise PuzzleError(
            "A Sudoku move is a cell and a digit, such as play((0, 2), 4); 0 erases the cell."
        )
    *place, digit = details
    row, column = read_cell(place[0] if len(place) == 1 else place, size, size)
    digit = whole_number("The digit", 0 if digit is None else digit, 0, size)
    if not digit:
        return {"type": "erase", "cell": [row, column]}
    return {"type": "enter", "cell": [row, column], "digit": digit}


def answer_key(
    givens: Board, solution: Board, grade: Grade, steps: Sequence[Step], say: Wording
) -> Record:
    """What the browser needs to referee, and to hint from any position."""
    shape = givens.geometry
    return {
        "size": shape.size,
        "boxColumns": shape.box_columns,
        "givens": list(givens.digits),
        "solution": list(solution.digits),
        "units": [{"name": unit.said(say), "cells": list(unit.cells)} for unit in shape.units],
        "rules": [mark.to_data() for mark in box_rules(shape)],
        "digitSize": palette()["sizes"]["tile"],
        "pencil": {"size": PENCIL_SIZE, "offsets": [pencil_offset(shape, d) for d in shape.digits]},
        "grade": {
            "difficulty": say(grade.difficulty),
            "rating": grade.rating,
            "technique": say(grade.technique),
        },
        "steps": _path(steps, say),
    }


def needs(steps: Sequence[Step]) -> list[list[Need]]:
    """For each step, the eliminations that it rests on and that the digits alone do not show."""
    struck: list[Need] = []
    found = []
    for number, step in enumerate(steps):
        deduction = step.deduction
        found.append(
            [
                (earlier, cell, digit)
                for earlier, cell, digit in struck
                if any(cells >> cell & digits >> digit & 1 for cells, digits in deduction.premises)
            ]
        )
        struck += [(number, cell, digit) for cell, digit in deduction.eliminations]
        if deduction.placement:
            cell, digit = deduction.placement
            peers = Board(step.digits).geometry.peers[cell]
            struck = [n for n in struck if n[1] != cell and not (n[2] == digit and n[1] in peers)]
    return found


def _path(steps: Sequence[Step], say: Wording) -> list[Record]:
    """The placements, and those eliminations that some placement comes to rest on.

    Singles that the digits alone show are left out: the browser finds them on the player's grid.
    """
    rests_on = needs(steps)
    kept = {
        number
        for number, step in enumerate(steps)
        if step.placements and (rests_on[number] or step.technique not in _SINGLES)
    }
    for number in reversed(range(len(steps))):
        if number in kept:
            kept.update(earlier for earlier, _, _ in rests_on[number])
    renumbered = {number: new for new, number in enumerate(sorted(kept))}
    return [
        _step_data(steps[number], say)
        | {"needs": [[renumbered[earlier], *rest] for earlier, *rest in rests_on[number]]}
        for number in renumbered
    ]


def _step_data(step: Step, say: Wording) -> Record:
    deduction = step.deduction
    return {
        "technique": say(deduction.technique),
        "look": deduction.look,
        "why": deduction.sentence,
        "place": deduction.placement,
        "strike": deduction.eliminations,
        "area": _grouped(step.area()),
        "marks": _grouped(step.marks()),
    }


def _grouped(marks: Sequence[Mark]) -> list[Record]:
    """Marks that differ only in their points are sent once, which keeps a hard puzzle small."""
    groups: dict[Mark, list[tuple[Point, ...]]] = {}
    for mark in marks:
        groups.setdefault(mark._replace(points=()), []).append(mark.points)
    return [
        {name: value for name, value in mark.to_data().items() if name != "points"} | {"each": each}
        for mark, each in groups.items()
    ]
