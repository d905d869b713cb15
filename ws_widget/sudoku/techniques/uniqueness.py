"""Arguments from the promise that a puzzle has one solution."""

from __future__ import annotations

from collections.abc import Iterator

from ws_widget.sudoku.geometry import mask_of, members
from ws_widget.sudoku.picture import Candidate
from ws_widget.sudoku.position import ANY_DIGIT, Deduction, Position, Premise
from ws_widget.sudoku.techniques.subsets import locked_sets

_Escape = tuple[str, list[Candidate], list[Premise], float]
"""How a loop is avoided: the sentence, what goes, further premises, and the extra rating."""

_LOOP_RATINGS = {4: 0.0, 6: 0.1, 8: 0.2, 10: 0.5}
"""What a loop adds to the rating, by its number of corners."""


def unique_loops(position: Position) -> Iterator[Deduction]:
    """A rectangle, or a longer loop, cannot be down to one pair: the two could be swapped."""
    found, say = [], position.say
    for corners, pair, roof in dict.fromkeys(_loops(position)):
        cells, is_rectangle = position.named(corners), corners.bit_count() == 4
        for reason, gone, premises, extra in _escapes(position, roof, pair):
            if gone:
                danger = say(
                    "If {cells} held only {digits}, the two could be swapped for a second "
                    "solution.",
                    cells=cells,
                    digits=position.all_of(pair),
                )
                deduction = Deduction(
                    "Unique rectangle" if is_rectangle else "Unique loop",
                    say("Look at the rectangle {cells}.", cells=cells)
                    if is_rectangle
                    else say("Look at the loop {cells}.", cells=cells),
                    f"{danger} {reason}",
                    premises=[(corners, ANY_DIGIT), *premises],
                    pattern=position.candidates(corners, pair),
                    eliminations=gone,
                    extra=_LOOP_RATINGS[corners.bit_count()] + extra,
                )
                found.append(deduction)
    yield from sorted(found, key=lambda deduction: deduction.extra)


def _loops(position: Position) -> Iterator[tuple[int, int, int]]:
    """(corners, pair, roof). A unit has no corner, or one from each of two alternating sides."""
    shape, options = position.shape, position.options
    bare = mask_of(position.cells_with(2))
    for start in members(bare):
        first, second = members(options[start])
        holders = position.places[first] & position.places[second]
        paths = [(start, 1 << start, 0)]
        while paths:
            last, side, other_side = paths.pop()
            corners = side | other_side
            if all(bool(unit.mask & side) == bool(unit.mask & other_side) for unit in shape.units):
                yield corners, options[start], corners & ~bare
            elif corners.bit_count() < max(_LOOP_RATINGS):
                paths += [
                    (cell, other_side | 1 << cell, side)
                    for cell in members(holders & shape.sees[last] & ~corners)
                    if not shape.sees[cell] & other_side
                    and ((corners | 1 << cell) & ~bare).bit_count() <= 2
                ]


def _escapes(position: Position, roof: int, pair: int) -> Iterator[_Escape]:
    """`roof` holds the corners that have a digit beyond the pair."""
    say = position.say
    if roof.bit_count() == 1:
        gone = position.candidates(roof, pair)
        yield say("So {result}.", result=position.ruled_out(gone)), gone, [], 0.0
        return
    spare = mask_of(digit for _, digit in position.candidates(roof, ~pair))
    needed = {"corners": position.named(roof), "spare": position.either(spare)}
    if spare.bit_count() == 1:
        gone = position.candidates(position.shape.seeing_all(roof), spare)
        result = position.ruled_out(gone)
        yield (
            say("So one of {corners} is {spare}, and {result}.", **needed, result=result),
            gone,
            [],
            0,
        )
    for unit in position.shape.units:
        if roof & ~unit.mask:
            continue
        rest = unit.mask ^ roof
        for digit in members(pair):
            if not position.places[digit] & rest:
                gone = position.candidates(roof, pair ^ 1 << digit)
                reason = say(
                    "In {unit}, {digit} must be in one of these corners, so {result}.",
                    unit=unit.said(say),
                    digit=digit,
                    result=position.ruled_out(gone),
                )
                yield reason, gone, [(rest, 1 << digit)], 0
        # Between them the two corners act as one cell that holds the spare digits.
        stand_in = members(roof)[0]
        options = {cell: position.options[cell] for cell in members(rest)} | {stand_in: spare}
        for count in (2, 3, 4):
            for cells, digits in locked_sets(options, count):
                if cells & roof:
                    others = cells & rest
                    gone = position.candidates(rest ^ others, digits)
                    reason = say(
                        "So one of {corners} is {spare}. With {cells} that uses up {digits} in "
                        "{unit}, so {result}.",
                        **needed,
                        cells=position.named(others),
                        digits=position.all_of(digits),
                        unit=unit.said(say),
                        result=position.ruled_out(gone),
                    )
                    yield reason, gone, [(others, ~digits)], (count - 1) / 10


def bivalue_graves(position: Position) -> Iterator[Deduction]:
    """A grid where every digit left has two places in each unit has no single solution."""
    shape, say = position.shape, position.say
    odd = position.empty ^ mask_of(position.cells_with(2))
    if odd.bit_count() != 1 or len(options := position.candidates(odd)) != 3:
        return
    for cell, digit in options:
        without = [places ^ odd * (each == digit) for each, places in enumerate(position.places)]
        if all((p & unit.mask).bit_count() in (0, 2) for p in without for unit in shape.units):
            yield Deduction(
                "Bivalue universal grave",
                say("Look for the one empty cell that has more than two candidates."),
                say(
                    "Without the {digit} in {cell}, every cell would have two candidates and "
                    "every digit two places, which never gives one solution. So it is {digit}.",
                    digit=digit,
                    cell=shape.label(cell),
                ),
                premises=[(position.empty, ANY_DIGIT)],
                placement=(cell, digit),
            )
