"""Solving a word search: where the words lie, and which light they leave."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ws_widget.core.errors import GaveUp, PuzzleError, listed, plural, quoted, warn
from ws_widget.core.grid import BLANK, OUTSIDE, Grid, cell_name
from ws_widget.core.scene import Sheet
from ws_widget.core.words import (
    Entry,
    Spelling,
    Words,
    clean_text,
    make_entries,
)
from ws_widget.files.grid import read_grid, spelling_of
from ws_widget.printing.pictured import Pictured
from ws_widget.wordgrid.design import grid_fields, light_for, word_list
from ws_widget.wordsearch.cover import Choice, OutOfSteps
from ws_widget.wordsearch.fairness import stray_words
from ws_widget.wordsearch.leftovers import Choices
from ws_widget.wordsearch.placement import Placement
from ws_widget.wordsearch.puzzle import Draft

__all__ = ["Solution", "solve"]

_MOST_TIES = 10
_LONGEST_DRAWN_LIGHT = 200


@dataclass(frozen=True, repr=False, kw_only=True)
class Solution(Pictured):
    """What `solve` found.

    `placements` has one occurrence of each word that is there, and `light` is the letters that
    they leave. `missing` words occur nowhere; `repeated` says how often a word occurs, where
    that is more than once. `ties` lists `light` and up to nine others, where equally wide
    choices leave different lights. `proved` is False when the choice ran out of steps, so that
    a wider one may exist. `draft` is the grid with its words: a Puzzle, once all are found.
    """

    placements: tuple[Placement, ...]
    light: str
    missing: tuple[str, ...]
    repeated: Mapping[str, int] = field(hash=False)
    ties: tuple[str, ...]
    proved: bool
    draft: Draft

    def __str__(self) -> str:
        width = max((len(p.word) for p in self.placements), default=0)
        places = [
            f"{p.word:{width}}  {p.direction:2} from {cell_name(p.start)}"
            for p in sorted(self.placements, key=lambda p: self.draft.spelling.sort_key(p.word))
        ]
        return "\n".join([*places, *([""] if places else []), *self._findings()])

    def __repr__(self) -> str:
        words = plural(len(self.draft.entries), "word")
        found = f"{len(self.placements)} of {words}" if self.missing else words
        return f"<Solution: {found}, light {quoted(self.light)}>"

    def _findings(self) -> list[str]:
        findings = {
            "Light": self.light or "no letter is left",
            "Missing": ", ".join(self.missing),
            "Repeated": ", ".join(f"{word} ×{n:,}" for word, n in self.repeated.items()),
            "Tied with": ", ".join(self.ties[1:]),
            "Not proved": "" if self.proved else "another choice may cover more cells",
        }
        return [f"{name}: {text}" for name, text in findings.items() if text]

    def preview(self) -> Sheet:
        draft = self.draft.replace(leftover=False)
        sheet = draft.sheet(solution=True)
        notes = {word: f" ×{number:,}" for word, number in self.repeated.items()}
        notes |= dict.fromkeys(self.missing, " (missing)")
        words = sorted(draft.entry_of, key=draft.spelling.sort_key)
        return replace(
            sheet,
            clues=(),
            entries=tuple(word + notes.get(word, "") for word in words),
            blanks=sheet.blanks if len(self.light) <= _LONGEST_DRAWN_LIGHT else (),
        )


def solve(
    grid: str | Iterable[str] | Iterable[Sequence[str]] | Draft,
    words: Words | None = None,
    *,
    light: str | None = None,
) -> Solution:
    """Find `words` in `grid`, and the light that they leave.

    The grid is text, rows of text, rows of tiles, or a Draft, whose own words are the default.
    Of a repeated word's occurrences, the one is chosen with which the most cells are covered.
    Give `light` to choose those that leave it instead.
    """
    if isinstance(grid, Draft):
        tiles, spelling = grid.grid, grid.spelling
        entries = grid.entries if words is None else make_entries(words, spelling)
    else:
        tiles = read_grid(grid)
        if words is None:
            raise PuzzleError("There are no words to look for. Call solve(grid, words).")
        spelling = spelling_of(tiles, Spelling(), typed := word_list(words))
        entries = make_entries(typed, spelling)
    return _solve(tiles, entries, spelling, light)


def read_draft(
    grid: Grid, entries: Iterable[Entry], *, spelling: Spelling, light: str | None = None
) -> Draft:
    """The word search in a file that stores no placements: a Puzzle where it is finished.

    It warns of missing words, unfair repeats and ties.
    """
    # The light of a grid with blanks is not in it yet, so cannot be checked.
    unfinished = light is not None and any(BLANK in row for row in grid)
    entries = list(entries)
    solution = _solve(grid, entries, spelling, None if unfinished else light)
    for doubt in _doubts(solution):
        warn(doubt)
    return solution.draft.replace(message=light).settled() if unfinished else solution.draft


def _solve(grid: Grid, entries: Sequence[Entry], spelling: Spelling, light: str | None) -> Solution:
    """A grid that is read from the right is searched as its mirror image."""
    mirrored = spelling.right_to_left
    choices = Choices(tuple(row[::-1] for row in grid) if mirrored else grid, entries, spelling)
    by_light, proved = choices.widest()
    if light is not None:
        light = clean_text("The light", light)
        try:
            by_light, proved = {"": _leaving(choices, light, by_light)}, True
        except PuzzleError:
            if mirrored:
                # Some setters run the message from the left whatever the script.
                with suppress(PuzzleError):
                    return _solve(grid, entries, replace(spelling, version=1), light)
            raise
    placements = choices.placements(next(iter(by_light.values())))
    if mirrored:
        placements = tuple(placement.mirrored(len(grid[0])) for placement in placements)
    spelt = _as_spelt(grid, choices.entries, placements)
    taken = {cell for placement in placements for cell in placement.cells}
    columns = range(len(grid[0]))[:: -1 if mirrored else 1]
    rest = (row[c] for r, row in enumerate(grid) for c in columns if (r, c) not in taken)
    left = tuple(tile for tile in rest if tile != OUTSIDE)
    lit = light_for(left, light, spelling)
    draft = Draft(
        **grid_fields(grid) | (lit or {"spelling": spelling}),
        entries=tuple(spelt.values()),
        placements=tuple(p._replace(word=spelt[p.word].word) for p in placements),
        leftover=bool(lit) and light is None,
    )
    return Solution(
        placements=draft.placements,
        light="".join(tile for tile in left if tile != BLANK),
        missing=draft.unplaced,
        repeated={spelt[word].word: n for word, n in choices.counts.items() if n > 1},
        ties=tuple(by_light)[:_MOST_TIES] if len(by_light) > 1 else (),
        proved=proved,
        draft=draft.settled(),
    )


def _leaving(choices: Choices, light: str, widest: dict[str, Choice]) -> Choice:
    """A choice that leaves the typed `light`."""
    way_out = f"Covering the most cells leaves {quoted(next(iter(widest)), 80)}."
    if missing := [word for word, number in choices.counts.items() if not number]:
        way_out += f" The grid lacks {listed(missing)}, so check the word list too."
    for text in choices.spelling.respellings(light, choices.present):
        letters = "".join(choices.spelling.tiles(text))
        try:
            choice = widest[letters] if letters in widest else choices.leaving(letters)
        except OutOfSteps:
            raise GaveUp(
                f"The words repeat too often to tell whether they can leave {quoted(light)}. "
                f"Leave out light=. {way_out}"
            ) from None
        if choice is not None:
            return choice
    raise PuzzleError(
        f"No way of crossing out the words leaves {quoted(light, 80)}. "
        f"Correct light=, or leave it out. {way_out}"
    )


def _as_spelt(
    grid: Grid, entries: Mapping[str, Entry], placements: Iterable[Placement]
) -> dict[str, Entry]:
    """Each entry with the forms of its letters that the grid has."""
    spelt = dict(entries)
    for placement in placements:
        if not placement.word.isascii():
            tiles = tuple(grid[row][column] for row, column in placement.cells)
            spelt[placement.word] = replace(spelt[placement.word], tiles=tiles)
    return spelt


def _doubts(solution: Solution) -> Iterable[str]:
    if missing := solution.missing:
        yield (
            f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} not in the grid, so this "
            "is an unfinished draft. Correct the grid or the list, or finish it in the Editor."
        )
    if unfair := stray_words(solution.draft, solution.repeated):
        yield (
            f"The puzzle is not fair: {listed(unfair)} can be found in more than one place. It "
            "still plays, and any true occurrence counts. Generate it again for a fair one."
        )
    if solution.ties:
        yield (
            f"Equally good choices leave different letters: {listed(map(quoted, solution.ties), 4)}"
            ". The first was taken; pass light= to settle it."
        )
    if not solution.proved:
        yield (
            "The words repeat too often to try every choice, so the leftover letters may not be "
            "the intended light. If you know it, pass light=."
        )
