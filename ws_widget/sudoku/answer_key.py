"""What the browser needs to referee a Sudoku and to hint from any position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ws_widget.core.records import Record
from ws_widget.core.scene import Mark, Point, palette
from ws_widget.sudoku.picture import PENCIL_SIZE, box_rules, pencil_offset
from ws_widget.sudoku.step import Step

if TYPE_CHECKING:
    from ws_widget.sudoku.puzzle import Puzzle

_SINGLES = ("Full house", "Hidden single", "Naked single")

Need = tuple[int, int, int]
"""An earlier step's number, and the cell and the digit that it ruled out."""


def answer_key(puzzle: Puzzle) -> Record:
    shape, grade = puzzle.givens.geometry, puzzle.grade
    return {
        "size": shape.size,
        "boxColumns": shape.box_columns,
        "givens": list(puzzle.givens.digits),
        "solution": list(puzzle.solution.digits),
        "units": [{"name": unit.name, "cells": list(unit.cells)} for unit in shape.units],
        "rules": [mark.to_data() for mark in box_rules(shape)],
        "digitSize": palette()["sizes"]["tile"],
        "pencil": {"size": PENCIL_SIZE, "offsets": [pencil_offset(shape, d) for d in shape.digits]},
        "grade": {name: getattr(grade, name) for name in ("difficulty", "rating", "technique")},
        "steps": _path(puzzle.steps),
    }


def needs(steps: Sequence[Step]) -> list[list[Need]]:
    """For each step, the eliminations that it rests on and that the digits alone do not show."""
    struck: list[Need] = []
    found = []
    for number, step in enumerate(steps):
        deduction = step._deduction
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
            peers = step._shape.peers[cell]
            struck = [n for n in struck if n[1] != cell and not (n[2] == digit and n[1] in peers)]
    return found


def _path(steps: Sequence[Step]) -> list[Record]:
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
        _step_data(steps[number])
        | {"needs": [[renumbered[earlier], *rest] for earlier, *rest in rests_on[number]]}
        for number in renumbered
    ]


def _step_data(step: Step) -> Record:
    deduction = step._deduction
    return {
        "technique": deduction.technique,
        "look": deduction.look,
        "why": deduction.sentence,
        "place": deduction.placement,
        "strike": deduction.eliminations,
        "area": _grouped(step._area()),
        "marks": _grouped(step._marks()),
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
