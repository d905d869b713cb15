"""The word search's tools for the editor. js/kinds/wordsearch/editor/ is their other side."""

from __future__ import annotations

from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any, TypeVar

from ws_widget.core.editing import Edit, Generating, Proposals, Tools, best_attempt
from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import DIRECTION_PRESETS, Cell, row_strings
from ws_widget.core.records import Record
from ws_widget.wordgrid import edits as shared
from ws_widget.wordsearch import candidates as places
from ws_widget.wordsearch import edits, generator, shapes
from ws_widget.wordsearch.placement import Candidate, Placement
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.report import Report

T = TypeVar("T")

_FIRST_SIDE = 12
_MOST_FLAGGED = 200


def new() -> Draft:
    return Draft(columns=_FIRST_SIDE, rows=_FIRST_SIDE, auto_columns=True, auto_rows=True)


def configure(draft: Draft, **options: Any) -> Edit[Draft]:
    """A side of None is left to the generator, and `words` are added."""
    setters: dict[str, Callable[[Draft, Any], Edit[Draft]]] = {
        "shape": edits.set_shape,
        "words": edits.add_words,
        "light": shared.set_light,
    }
    return shared.configured(draft, options, draft.settings, edits.resize, setters)


def place(
    draft: Draft,
    word: str | Candidate | Placement,
    start: Cell | None = None,
    direction: str | None = None,
    *,
    end: Cell | None = None,
) -> Edit[Draft]:
    """Place a candidate; a word from `start` in a `direction` or up to `end`; or a word
    alone, at its best place. A word that is not in the list yet is added.
    """
    if isinstance(word, Candidate | Placement):
        word, start, direction = word[:3]
    if not isinstance(word, str):
        raise PuzzleError(f"Place one word or candidate at a time, not {quoted(word)}.")
    if word not in draft.entry_of:
        draft = edits.add_words(draft, [word]).draft
    name = shared.spelt(draft, word)
    if start is None and direction is None and end is None:
        edit = replace(edits.place_best(draft, name), select=name)
    elif start is not None and direction is not None and end is None:
        edit = edits.place_at(draft, name, start, direction)
    elif start is not None and direction is None and end is not None:
        edit = edits.place_between(draft, name, start, end)
    else:
        raise PuzzleError("Give a start with either a direction or an end, or none of them.")
    return replace(edit, result=edit.draft.placement_of[name])


def candidates(draft: Draft, word: str) -> list[Candidate]:
    """Every place for `word`, best first."""
    return places.candidates(draft, word)


def fitting(draft: Draft, start: Cell, end: Cell) -> list[Candidate]:
    """The words that fill a run of cells: unplaced ones, then the pool's or the dictionary's."""
    return [candidate for _, candidate in places.fitting(draft, start, end)]


def report(draft: Draft) -> Report:
    """Density, directions, repeated and rude words, and the difficulty."""
    return draft.report()


def generate(draft: Draft, **options: Any) -> Generating[Draft]:
    return _generated((yield from _counted(generator.finish(_loosened(draft), **options))))


def propose(draft: Draft, **options: Any) -> Generator[tuple[int, int], None, Proposals[Draft]]:
    outcome = yield from _counted(generator.propose(_loosened(draft), **options))
    remedies = {remedy.label: _generated(remedy.puzzle) for remedy in outcome.remedies}
    if outcome.best and outcome.best.placements:
        remedies |= best_attempt(outcome.best)
    return Proposals([*map(_generated, outcome.puzzles)], outcome.cause, remedies)


def _loosened(draft: Draft) -> Draft:
    # The search starts from the words' places, and on a finished puzzle new ones are wanted.
    return shared.clear(draft).draft if isinstance(draft, Puzzle) else draft


def _counted(steps: Generator[generator.Progress, None, T]) -> Generator[tuple[int, int], None, T]:
    with closing(steps):
        while True:
            try:
                progress = next(steps)
            except StopIteration as finished:
                result: T = finished.value
                return result
            yield progress.placed, progress.total


def _generated(puzzle: Puzzle) -> Edit[Draft]:
    size = f"{puzzle.columns}×{puzzle.rows}"
    words = plural(len(puzzle.entries), "word")
    return Edit(puzzle, f"Set {words} in {size}, at density {puzzle.density:.2f}.")


def _figures(draft: Draft) -> list[str]:
    if isinstance(draft, Puzzle):
        return [f"{name}: {text}" for name, text in draft.report().figures()]
    unplaced = [f"Not placed: {listed(draft.unplaced)}"] if draft.unplaced else []
    return [f"Size: {draft.columns}×{draft.rows}", *unplaced, f"Light: {draft.message or 'none'}"]


def _reapply(draft: Draft, name: str, arguments: Record, earlier: Record) -> Edit[Draft] | None:
    if name == "place":
        return _place_regardless(draft, arguments)
    if (
        name in ("move", "turn")
        and (word := shared.spelt(draft, arguments["word"])) in draft.locked
    ):
        edit = TOOLS.edit(name)(shared.unlock(draft, word).draft, **arguments)
        return replace(edit, draft=shared.lock(edit.draft, word).draft)
    if name in ("configure", "add_words"):
        return shared.relist(draft, TOOLS.edit(name), arguments, earlier)
    return None


def _place_regardless(draft: Draft, arguments: Record) -> Edit[Draft]:
    """The cell's own lock gives way to its new place, and so do the unlocked words there."""
    with suppress(PuzzleError):
        return place(draft, **arguments)
    alone = place(draft.replace(placements=()), **arguments)
    wanted, tiles = alone.result, alone.draft.covered
    clashes = {cell for cell, tile in tiles.items() if draft.covered.get(cell, tile) != tile}
    in_the_way = {p.word for p in draft.placements if not clashes.isdisjoint(p.cells)}
    edit = place(draft.lifted({wanted.word} | in_the_way - draft.locked), **arguments)
    placed = edit.draft.replace(locked=draft.locked)
    return replace(edit, draft=placed, warnings=shared.losses(draft, placed))


def view(draft: Draft) -> Record:
    return {
        "rows": row_strings(draft.grid),
        "tiles": [" ".join(entry.tiles) for entry in draft.entries],
        "free": draft.free_count,
        "lightLetters": len(draft.light_tiles),
        "lightFits": draft.light_fits,
        "rightToLeft": draft.right_to_left,
        "shapes": list(shapes.SHAPES),
        "presets": DIRECTION_PRESETS,
    }


def offers(draft: Draft, word: str, count: int) -> Record:
    """The first `count` places, and as a heat map the best crossings from each start."""
    if word not in draft.entry_of:
        return {"total": 0, "places": []}
    found = places.candidates(draft, word)
    heat = bytearray(b"." * draft.columns * draft.rows)
    for _, (row, column), _, _, crossings in reversed(found):
        heat[row * draft.columns + column] = ord("0") + (crossings if crossings < 9 else 9)
    return {
        "total": len(found),
        "places": [_offer(draft, word, candidate) for candidate in found[:count]],
        "heat": heat.decode(),
        "why": "" if found else places.why_no_place(draft, word),
    }


def fits(draft: Draft, start: Cell, end: Cell, containing: str, count: int) -> Record:
    letters = "".join(draft.spelling.tiles(containing))
    found = [pair for pair in places.fitting(draft, start, end) if letters in pair[1].word]
    return {"total": len(found), "places": [_offer(draft, *pair) for pair in found[:count]]}


def _offer(draft: Draft, text: str, candidate: Candidate) -> Record:
    entry = draft.entry_of.get(candidate.word)
    return {
        "word": candidate.word if entry else text,
        "tiles": entry.tiles if entry else draft.spelling.tiles(text),
        "start": candidate.start,
        "direction": candidate.direction,
        "crossings": candidate.crossings,
    }


def findings(draft: Draft) -> Generator[None, None, Record]:
    found = draft.report()
    yield
    flagged = (*(found.rude_places if draft.settings.censor else ()), *found.strays)
    is_sound = not (found.strays or found.rude_places)
    return {
        "lines": found.lines(),
        "faults": [] if draft.unplaced or is_sound else draft.faults(),
        "repeated": found.repeated,
        "flagged": [(p.start, p.end) for p in flagged[:_MOST_FLAGGED]],
    }


TOOLS: Tools[Draft] = Tools(
    new=new,
    open=Draft.settled,
    finished=Draft.finished,
    view=view,
    generate=generate,
    propose=propose,
    configure=configure,
    edits=(
        edits.add_words,
        shared.remove,
        edits.rename,
        edits.set_bonus,
        shared.set_clue,
        place,
        edits.move,
        edits.nudge,
        edits.turn,
        shared.lock,
        shared.unlock,
        shared.lift,
        shared.clear,
        edits.fill,
        edits.resize,
        edits.set_shape,
        edits.paint,
    ),
    queries=(candidates, fitting, report),
    analyses=(offers, fits, findings),
    attributes=("grid", "words", "unplaced", "placements"),
    traits={"columns": "columns", "rows": "rows", "light": "message", "free_count": "free_count"},
    select=lambda draft, word: shared.entry_for(draft, word).word,
    losses=shared.losses,
    figures=_figures,
    layout=shared.layout,
    reapply=_reapply,
)
