"""The scene and the page text of a word search."""

from __future__ import annotations

from collections.abc import Container

from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import DIRECTIONS
from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.core.words import Entry, alphabetical
from ws_widget.wordsearch.design import WordSearch

_WAYS = {
    "across": ("E",),
    "down": ("S",),
    "up": ("N",),
    "backwards": ("W",),
    "diagonally": ("NE", "SE", "SW", "NW"),
}


def capsules(draft: WordSearch, words: Container[str] | None = None) -> list[Mark]:
    """A capsule for each placed word, or for those in `words`. A word keeps its colour."""
    placed = draft.placement_of
    return [
        Mark("capsule", "found", (placed[word].start, placed[word].end), hue)
        for hue, word in enumerate(draft.entry_of)
        if word in placed and (words is None or word in words)
    ]


def light_marks(draft: WordSearch) -> list[Mark]:
    cells = draft.light_cells
    return [Mark("fill", "light", cells), Mark("ink", "light", cells)] if cells else []


def label(draft: WordSearch, entry: Entry) -> str:
    """What the solver's list shows for a word: its clue, or the word with its spaces."""
    if draft.show_clues and entry.clue:
        return f"{entry.clue} ({_enumeration(draft, entry)})"
    return shown(draft, entry)


def _enumeration(draft: WordSearch, entry: Entry) -> str:
    """The answer's lengths as crosswords give them: "3, 5" for ICE CREAM, "1-5" for T-SHIRT."""
    pieces = draft.spelling.pieces(entry.text)
    outline = "".join("#" if is_tile else p for p, is_tile in pieces if is_tile or p in " -")
    words = (filter(None, word.split("-")) for word in outline.split())
    return ", ".join(filter(None, ("-".join(str(len(part)) for part in word) for word in words)))


def shown(draft: WordSearch, entry: Entry) -> str:
    return "".join(piece for piece, _ in draft.spelling.pieces(entry.text))


def listed_entries(draft: WordSearch) -> list[Entry]:
    """The solver's list. Clues sort by their own text, or the order would give words away."""
    entries = (entry for entry in draft.entries if not entry.bonus)
    return sorted(entries, key=lambda entry: alphabetical(label(draft, entry)))


def instructions(draft: WordSearch) -> str:
    used = {placement.direction for placement in draft.placements}
    ways = [way for way, directions in _WAYS.items() if used.intersection(directions)]
    clued = draft.show_clues and draft.clues
    text = ["Solve the clues and find the answers." if clued else "Find the words."]
    if len(ways) == len(_WAYS) or len(used) > len(DIRECTIONS) // 2:
        text.append("They run in straight lines in any direction, backwards too.")
    elif ways:
        text.append(f"They run {listed(ways)}.")
    if draft.bonus:
        verb = "is" if len(draft.bonus) == 1 else "are"
        text.append(f"{plural(len(draft.bonus), 'bonus word')} {verb} not on the list.")
    if draft.light and not draft.leftover:
        first = "first " if len(draft.light_cells) < draft.free_count else ""
        text.append(f"The {first}letters left over spell a hidden message, row by row.")
    return " ".join(text)


def sheet(draft: WordSearch, solution: bool, marked: bool) -> Sheet:
    marks = [*capsules(draft), *([] if draft.leftover else light_marks(draft))] if marked else []
    lines = [label(draft, entry) for entry in listed_entries(draft)]
    if solution:
        lines = [
            f"{shown(draft, entry)}: {entry.clue}" if draft.show_clues and entry.clue else line
            for entry, line in zip(listed_entries(draft), lines, strict=True)
        ]
        lines += [f"{shown(draft, entry)} (bonus)" for entry in draft.entries if entry.bonus]
    message = draft.message if draft.light and not draft.leftover else None
    return Sheet(
        Scene(draft.grid, tuple(marks), ruled=bool(draft.unfinished())),
        title=draft.title or "Word search",
        author=draft.author,
        instructions=instructions(draft),
        entries=tuple(lines),
        blanks=tuple(draft.spelling.pieces(message or "")),
        answered=marked,
    )
