"""What the editor does with a Sudoku."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ws_widget.core.budget import Clock
from ws_widget.core.editing import Edit, Generating, Tools
from ws_widget.core.errors import GaveUp, PuzzleError, plural
from ws_widget.core.records import Record
from ws_widget.sudoku import edits
from ws_widget.sudoku.analysis import MOST_COUNTED, Analysis, analyse, ungraded
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.generator import complete
from ws_widget.sudoku.pattern import SYMMETRIES, orbit, why_never_unique
from ws_widget.sudoku.picture import PENCIL_SIZE, box_rules, pencil_offset
from ws_widget.sudoku.position import NO_WORDING, Position
from ws_widget.sudoku.puzzle import Draft
from ws_widget.sudoku.reasoning import DIFFICULTIES, deductions, difficulty_of, grade_of
from ws_widget.sudoku.solver import solve
from ws_widget.sudoku.techniques import RATINGS

# For one search of an analysis, which no edit can interrupt.
_SECONDS_A_SEARCH = 2


def _open(value: Draft | Board) -> Draft:
    if isinstance(value, Board):
        return Draft(value)
    return Draft(value.givens, value.title, value.author, value.language, value.design)


def _view(draft: Draft) -> Record:
    shape, design, clashes = draft.givens.geometry, draft.design, draft.givens.clashes()
    pattern, locked = (list(map(shape.index, cells)) for cells in (design.pattern, design.locked))
    return {
        "size": shape.size,
        "digits": list(draft.givens.digits),
        "clashes": sorted({cell for cells in clashes for cell in cells}),
        "clash": next(iter(clashes.values()), ""),
        "pattern": pattern,
        "patternFault": why_never_unique(shape.size, {*pattern, *locked}) if pattern else "",
        "locked": locked,
        "twins": [list(orbit(shape.size, design.symmetry, cell)) for cell in shape.cells],
        "symmetry": design.symmetry,
        "difficulty": design.difficulty,
        "technique": design.technique,
        "language": draft.language,
        "banned": list(design.banned),
        "symmetries": list(SYMMETRIES),
        "levels": {
            level: [name for name, (least, _) in RATINGS.items() if difficulty_of(least) == level]
            for level in DIFFICULTIES
        },
        "rules": [mark.to_data() for mark in box_rules(shape)],
        "pencil": {"size": PENCIL_SIZE, "offsets": [pencil_offset(shape, d) for d in shape.digits]},
    }


def analysis(draft: Draft) -> Analysis:
    """The solutions, the grade, and which givens and cells matter."""
    return analyse(draft.givens)


def findings(draft: Draft) -> Generator[None, None, Record]:
    shape, failure = draft.givens.geometry, ""
    clock = Clock(_SECONDS_A_SEARCH, "analysing the givens")
    searches = ungraded(draft.givens, clock)
    try:
        while True:
            yield next(searches)
            clock.restart()
    except StopIteration as finished:
        found = finished.value
    except GaveUp:
        found, failure = Analysis(solutions=0), "It is too slow for these givens. Add another."
    offer = found.suggestion
    return {
        "digits": list(draft.givens.digits),
        "failure": failure,
        "solutions": found.solutions,
        "isExact": found.solutions < MOST_COUNTED,
        "candidates": [list(found.candidates.get(shape.cell(cell), ())) for cell in shape.cells],
        "suspects": list(map(shape.index, found.suspects)),
        "redundant": list(map(shape.index, found.redundant)),
        "suggestion": offer
        and {
            "cell": shape.index(offer[0]),
            "digit": offer[1],
            "enough": found.suggestion_is_enough,
        },
    }


def grading(draft: Draft) -> Generator[None, None, Record]:
    solve(draft.givens)
    used = []
    for rating, deduction in deductions(Position(draft.givens.digits, NO_WORDING)):
        used.append((rating, deduction.technique))
        yield
    return {"digits": list(draft.givens.digits), "grade": vars(grade_of(used))}


def _reapply(draft: Draft, name: str, arguments: Record, _: Record) -> Edit[Draft] | None:
    """The cell's own lock gives way to its new digit."""
    if name != "set_digit":
        return None
    free = edits.unlock(draft, arguments["cell"]).draft
    edit = edits.set_digit(free, **arguments)
    if free == draft or not arguments["digit"]:
        return edit
    return replace(edit, draft=edits.lock(edit.draft, arguments["cell"]).draft)


def _alternatives(draft: Draft) -> dict[str, Draft]:
    return {
        "Aim for no grade": edits.configure(draft, difficulty=None, technique=None).draft,
        "Leave out the pattern": edits.set_pattern(draft, None).draft,
    }


def _generate(
    draft: Draft, *, seed: int | None = None, time_limit: float = 30, **options: Any
) -> Generating[Draft]:
    draft = edits.configure(draft, **options).draft
    for givens in complete(draft, seed, time_limit):
        if givens:
            draft = replace(draft, givens=givens)
        yield None
    return Edit(draft, f"Generated a Sudoku: {', '.join(_figures(draft))}.")


def _figures(draft: Draft) -> list[str]:
    figures = [plural(sum(map(bool, draft.givens.digits)), "given")]
    with suppress(PuzzleError):
        grade = draft.finished().grade
        figures += [grade.difficulty, grade.technique]
    return figures


TOOLS = Tools[Draft](
    new=Draft,
    open=_open,
    finished=Draft.finished,
    view=_view,
    generate=_generate,
    configure=edits.configure,
    edits=(
        edits.set_digit,
        edits.set_givens,
        edits.clear,
        edits.lock,
        edits.unlock,
        edits.paint,
        edits.set_pattern,
        edits.make_unique,
        edits.minimise,
    ),
    queries=(analysis,),
    analyses=(findings, grading),
    attributes=("givens", "size", "design"),
    figures=_figures,
    alternatives=_alternatives,
    reapply=_reapply,
    layout=lambda draft: (draft.givens, draft.design),
)
