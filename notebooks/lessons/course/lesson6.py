"""The checks of lesson 6. Each takes the answer, and any cases beyond its own."""

from functools import partial
from itertools import combinations

from .checking import Answer, Wrong, ask, expect, finish, near, show, show_grid, takes
from .lesson5 import ONCE, expect_ladder


def layouts_scored(answer: Answer, *more) -> str:
    takes(answer, "branches", "depth", "width")
    cases = (5, 1, 1, 5), (5, 4, 1, 20), (3, 3, 2, 15), (2, 5, 6, 38), (3, 4, 100, 120)
    for branches, depth, width, wanted in *cases, *more:
        case = f"For {branches} branches, depth {depth} and width {width}"
        got = ask(answer, case, branches, depth, width)
        hint = "A level scores every child of the layouts that were kept at the level above."
        if near(got, branches * depth * width):
            hint = "That is the bound. The beam starts as one layout, and takes a while to fill."
        elif near(got, wanted + 1):
            hint = "That is one too many: the empty grid is not scored."
        expect(case, got, wanted, hint)
    return "It grows as the tree does until the beam is full, and by the same amount after that."


def canonical(answer: Answer, *more) -> str:
    takes(answer, "grid")
    # The first four have the same words, in ways that no turn or mirror relates.
    grids = "CAT ... DOG", "CAT DOG ...", "CAT ... GOD", "DOG CAT ...", "HEN .A. ..R", "AB C."
    # These have the same rows and columns, in another order.
    grids += ".A.. B... .... ....", ".A.. .... B... ...."
    forms = {}
    for grid in (tuple(rows.split()) for rows in (*grids, *more)):
        forms[grid] = _form(answer, grid)
        for how, twin in _twins(grid):
            if (other := _form(answer, twin)) != forms[grid]:
                raise Wrong(
                    f"It gave {show(forms[grid])} for {show_grid(grid)}, but {show(other)} for "
                    f"{show_grid(twin)}, which is the same grid {how}. There are eight twins."
                )
    for one, other in combinations(forms, 2):
        if forms[one] == forms[other]:
            raise Wrong(
                f"It gave {show(forms[one])} for both {show_grid(one)} and {show_grid(other)}, "
                "but no turn or mirror makes one into the other."
            )
    return "Twins get one form, and all others differ. A set of these forms keeps a beam varied."


def _form(answer: Answer, grid: tuple[str, ...]) -> object:
    case = f"For {show_grid(grid)}"
    form = ask(answer, case, grid)
    if form is None:
        raise Wrong(f"{case}, it gave None. Is a return missing?")
    try:
        hash(form)
    except TypeError:
        raise Wrong(
            f"{case}, it gave {show(form)}, which cannot go in a set. Use a tuple or a string."
        ) from None
    return form


def _twins(grid: tuple[str, ...]):
    columns = tuple(map("".join, zip(*grid, strict=True)))
    yield "mirrored top to bottom", grid[::-1]
    yield "mirrored left to right", tuple(row[::-1] for row in grid)
    yield "after a half turn", tuple(row[::-1] for row in grid[::-1])
    yield "mirrored in a diagonal", columns
    yield "after a quarter turn", columns[::-1]
    yield "after a quarter turn", tuple(row[::-1] for row in columns)
    yield "mirrored in a diagonal", tuple(row[::-1] for row in columns[::-1])


def beam_ladder(answer: Answer, *more) -> str:
    takes(answer, "board", "width")
    for start, end, width, steps in (
        ("cold", "warm", 1, 4),
        ("head", "tail", 3, 7),
        ("head", "tail", 5, 5),
        ("work", "play", 1, None),
        ("work", "play", 2, 12),
        ("ape", "man", 3, 10),
        ("cold", "ugly", 2, None),
        *more,
    ):
        case = f"From {start.upper()} to {end.upper()} at width {width}"
        search = partial(_at_width, answer, width)
        got = finish(search, case, ONCE, start=start, end=end, max_steps=2_500).returned
        rule = (
            "Of the neighbours of the whole beam, leave out the words that have been in a beam, "
            "and keep the best `width` different ones, by (board.distance(word), word)."
        )
        if steps is None:
            if got is not None:
                raise Wrong(f"{case}, it gave {show(got)}, but this beam dies out: None. {rule}")
        elif got is None:
            raise Wrong(f"{case}, it gave None, but this beam finds a ladder. {rule}")
        else:
            expect_ladder(case, got, start, end)
            if len(got) - 1 != steps:
                raise Wrong(f"{case}, its ladder has {len(got) - 1} steps, not {steps}. {rule}")
    return "A narrow beam misses ladders, or finds long ones. A wide one is breadth-first search."


def _at_width(answer: Answer, width: int, board):
    return answer(board, width)


CHECKS = {"6.1": layouts_scored, "6.2": canonical, "6.3": beam_ladder}
