"""The scene and the page text of a bent-path puzzle."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.core.words import Entry, alphabetical

if TYPE_CHECKING:
    from ws_widget.wordpath.puzzle import Puzzle


def shown(puzzle: Puzzle, entry: Entry) -> str:
    """The word in capitals, with its spaces."""
    return "".join(piece for piece, _ in puzzle.spelling.pieces(entry.text))


def label(puzzle: Puzzle, entry: Entry) -> str:
    """What the list shows for a word that is still to find."""
    length = len(puzzle.paths[entry.word])
    return f"{entry.clue} ({length})" if entry.clue else shown(puzzle, entry)


def listed_entries(puzzle: Puzzle) -> list[Entry]:
    return sorted(puzzle.entries, key=lambda entry: alphabetical(label(puzzle, entry)))


def hues(puzzle: Puzzle) -> dict[str, int]:
    """Each word's colour, going by where it starts so that near words differ."""
    return {
        word: hue for hue, word in enumerate(sorted(puzzle.words, key=puzzle.paths.__getitem__))
    }


def instructions(puzzle: Puzzle) -> str:
    clued = any(entry.clue for entry in puzzle.entries)
    ways = "diagonals included" if puzzle.neighbours == 8 else "never diagonally"
    text = [
        "Solve the clues and trace the answers." if clued else "Trace the words.",
        f"They bend from cell to touching cell, {ways}, and use no cell twice.",
    ]
    if puzzle.tiling:
        text.append(
            "No two words share a cell." if puzzle.light else "Each cell is in exactly one word."
        )
    if puzzle.light:
        text.append("The letters left over spell a hidden message, row by row.")
    return " ".join(text)


def sheet(puzzle: Puzzle, found: Collection[str]) -> Sheet:
    """The page with the listed words in `found` drawn in, and the light once all are."""
    solved = all(word in found for word in puzzle.words)
    marks = [
        Mark("path", "found", puzzle.paths[word], hue)
        for word, hue in hues(puzzle).items()
        if word in found
    ]
    if solved and puzzle.light:
        marks += [Mark("fill", "light", puzzle.free_cells), Mark("ink", "light", puzzle.free_cells)]
    return Sheet(
        Scene(puzzle.grid, tuple(marks)),
        title=puzzle.title or "Bent-path word search",
        author=puzzle.author,
        instructions=instructions(puzzle),
        entries=tuple(
            f"{shown(puzzle, entry)}: {entry.clue}"
            if entry.clue and entry.word in found
            else label(puzzle, entry)
            for entry in listed_entries(puzzle)
        ),
        blanks=tuple(puzzle.spelling.pieces(puzzle.message or "")) if puzzle.light else (),
        answered=solved,
    )
