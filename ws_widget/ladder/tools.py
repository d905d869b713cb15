"""What the editor does with a word ladder."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from ws_widget.core.editing import Edit, Generating, Tools
from ws_widget.core.errors import plural
from ws_widget.core.records import Record
from ws_widget.ladder import edits
from ws_widget.ladder.analysis import Analysis, analyse, choices, route_map, routes, shortest
from ws_widget.ladder.generator import complete
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.picture import level
from ws_widget.ladder.puzzle import Draft, Puzzle
from ws_widget.ladder.words import FEWEST_STEPS, MOST_STEPS, shown

_WORDS_A_ROW = 7


def _open(value: Draft | Puzzle) -> Draft:
    return Draft.of(value) if isinstance(value, Puzzle) else value


def _view(draft: Draft) -> Record:
    return {
        "rows": [
            {
                "word": shown(word, draft.spelling),
                "locked": word in draft.locked,
                "clue": draft.clues.get(word, ""),
            }
            for word in draft.rows
        ],
        "letters": draft.letters,
        "limits": [FEWEST_STEPS, MOST_STEPS],
        "freeLength": draft.free_length,
        "ownWords": None if draft.words is None else len(draft.words),
        "banned": list(draft.banned),
        "language": draft.language,
    }


def analysis(draft: Draft) -> Analysis:
    """How many solutions there are, and whether a shorter ladder joins the ends."""
    return analyse(draft)


def findings(draft: Draft) -> Generator[None, None, Record]:
    found = analyse(draft)
    yield
    rows = route_map(draft, _WORDS_A_ROW)
    yield
    chosen = routes(draft, draft.rows)
    return {
        "solutions": found.solutions,
        "exact": found.is_exact,
        "shortest": [shown(word, draft.spelling) for word in found.shortest or ()],
        "map": [
            [
                node | {"fits": bool(chosen.through(row, word))}
                for word, node in zip(words, _nodes(draft, tuple(words)), strict=True)
            ]
            for row, words in enumerate(rows)
        ],
    }


def offers(draft: Draft, row: int) -> Record:
    return {"row": row, "words": _nodes(draft, choices(draft, row))}


def _nodes(draft: Draft, words: Ladder) -> list[Record]:
    listed = replace(draft, rows=("",) * len(draft.rows)).vocabulary
    return [{"word": shown(w, draft.spelling), "rare": w not in listed.familiar} for w in words]


def _generate(
    draft: Draft, *, seed: int | None = None, time_limit: float = 30, **options: Any
) -> Generating[Draft]:
    draft = edits.configure(draft, **options).draft
    yield None
    after = replace(draft, rows=complete(draft, seed, time_limit))
    if draft.locked.issuperset(after.rows):
        return Edit(after, "Every word is locked. Unlock some for Generate to replace.")
    return Edit(after, f"Generated {_figures(after)[0]} in {plural(after.steps, 'step')}.")


def _alternatives(draft: Draft) -> dict[str, Draft]:
    lengths = {len(way) - 1 for way in shortest(draft)} if draft.start and draft.end else set()
    return {
        f"Use {steps} steps": edits.configure(draft, steps=steps).draft
        for steps in sorted(lengths)
        if FEWEST_STEPS <= steps <= MOST_STEPS
    }


def _figures(draft: Draft) -> list[str]:
    if missing := draft.missing():
        return [missing]
    start, end = (shown(word, draft.spelling) for word in (draft.start, draft.end))
    return [f"{start} to {end}", level(draft.start, draft.end, draft.steps)]


TOOLS = Tools[Draft](
    new=Draft,
    open=_open,
    finished=Draft.finished,
    view=_view,
    generate=_generate,
    configure=edits.configure,
    edits=(
        edits.set_word,
        edits.set_ladder,
        edits.set_clue,
        edits.lock,
        edits.unlock,
        edits.clear,
        edits.reverse,
        edits.add_words,
    ),
    queries=(analysis, choices),
    analyses=(findings, offers),
    attributes=("start", "end", "steps", "clues", "locked"),
    figures=_figures,
    alternatives=_alternatives,
    layout=lambda draft: (draft.rows, draft.letters, draft.words, draft.banned),
)
