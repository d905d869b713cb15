"""The bent-path tools for the editor. js/kinds/wordpath/editor/ is their other side."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from ws_widget.core.editing import Edit, Generating, Tools
from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import row_strings
from ws_widget.core.records import Record
from ws_widget.wordgrid import edits as shared
from ws_widget.wordpath import edits, fairness, picture
from ws_widget.wordpath.bitboard import Path
from ws_widget.wordpath.generator import set_board
from ws_widget.wordpath.puzzle import Draft


def new() -> Draft:
    return Draft(columns=6, rows=8, auto_columns=True, auto_rows=True)


def generate(draft: Draft, *, seed: int | None = None, time_limit: float = 30) -> Generating[Draft]:
    puzzle, note = yield from set_board(draft, seed, time_limit)
    done = f"Set {plural(len(puzzle.entries), 'word')} in {puzzle.columns}×{puzzle.rows}."
    return Edit(puzzle, done, (note,) * bool(note))


def second_tracings(draft: Draft) -> dict[str, list[Path]]:
    """For each word that can be traced off its own cells, up to three such paths."""
    return fairness.findings(draft).strays


def view(draft: Draft) -> Record:
    return {
        "rows": row_strings(draft.grid),
        "tiles": [entry.tiles for entry in draft.entries],
        "shown": [draft.spelling.shown(entry.text) for entry in draft.entries],
        "hues": list(islice(picture.hue_cycle(draft), len(draft.entries))),
        "lightLetters": len(draft.light_tiles),
        "lightCells": draft.light_cells,
        "cells": draft.columns * draft.rows - len(draft.outside),
        "missing": draft.missing(),
    }


def findings(draft: Draft) -> Record:
    strays, rude = found = fairness.findings(draft)
    lines = {
        "Grid": f"{draft.columns}×{draft.rows}, {plural(draft.free_count, 'free cell')}",
        "Words": f"{len(draft.paths)} of {len(draft.entries)} drawn",
        "Second tracings": listed(strays) or "none",
        "Rude words": listed(rude) or "none",
        "Bonus words": "" if draft.missing() else f"{len(draft.bonus):,}",
    }
    return {
        "strays": strays if draft.must_be_fair or draft.missing() else {},
        "rude": [path for paths in rude.values() for path in paths],
        "faults": found.faults(draft),
        "lines": [line for line in lines.items() if line[1]],
    }


def _figures(draft: Draft) -> list[str]:
    size = f"{draft.columns}×{draft.rows}"
    return [size, draft.missing() or plural(len(draft.bonus), "bonus word")]


def _alternatives(draft: Draft) -> dict[str, Draft]:
    return {
        "Let Generate choose the size": edits.configure(draft, columns=None, rows=None).draft,
        "Turn Tiling off": edits.configure(draft, tiling=False).draft,
    }


def _reapply(draft: Draft, name: str, arguments: Record, earlier: Record) -> Edit[Draft] | None:
    if name == "place" and (word := shared.spelt(draft, arguments["word"])) in draft.locked:
        # The cell's own lock gives way to its new path.
        edit = edits.place(shared.unlock(draft, word).draft, **arguments)
        return replace(edit, draft=shared.lock(edit.draft, word).draft)
    if name in ("configure", "add_words"):
        return shared.relist(draft, TOOLS.edit(name), arguments, earlier)
    return None


TOOLS: Tools[Draft] = Tools(
    new=new,
    open=Draft.settled,
    finished=Draft.finished,
    view=view,
    generate=generate,
    configure=edits.configure,
    edits=(
        edits.add_words,
        shared.remove,
        shared.rename,
        shared.set_clue,
        edits.set_spangram,
        edits.place,
        shared.lock,
        shared.unlock,
        shared.lift,
        shared.clear,
        edits.fill,
        edits.resize,
    ),
    queries=(second_tracings,),
    analyses=(findings,),
    attributes=("grid", "words", "unplaced", "paths", "spangram"),
    traits={"columns": "columns", "rows": "rows", "light": "message", "free_count": "free_count"},
    select=lambda draft, word: shared.entry_for(draft, word).word,
    losses=shared.losses,
    figures=_figures,
    alternatives=_alternatives,
    layout=shared.layout,
    reapply=_reapply,
)
