"""Solving a word search: where the words lie, and which light they leave."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ws_widget.core.errors import GaveUp, PuzzleError, listed, plural, quoted, warn
from ws_widget.core.grid import BLANK, OUTSIDE, Grid, cell_name
from ws_widget.core.scene import Sheet
from ws_widget.core.words import (
    Entry,
    Spelling,
    Tiles,
    Words,
    alphabetical,
    clean_text,
    make_entries,
)
from ws_widget.printing.pictured import Pictured
from ws_widget.wordsearch.cover import Choice, OutOfSteps
from ws_widget.wordsearch.fairness import stray_words
from ws_widget.wordsearch.grid_text import read_grid, respellings, spelling_of
from ws_widget.wordsearch.leftovers import CrossingOut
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
            for p in sorted(self.placements, key=lambda p: alphabetical(p.word))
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
        words = sorted(draft.entry_of, key=alphabetical)
        return replace(
            sheet,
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
        spelling = spelling_of(tiles, Spelling())
        entries = make_entries(words, spelling)
    return _solve(tiles, entries, spelling, light)


def read_draft(
    grid: Grid, entries: Iterable[Entry], *, spelling: Spelling, light: str | None = None
) -> Draft:
    """The word search in a file that stores no placements: a Puzzle where it is finished.

    It warns of missing words, unfair repeats and ties.
    """
    # The light of a grid with blanks is not in it yet, so cannot be checked.
    unfinished = light is not None and any(BLANK in row for row in grid)
    solution = _solve(grid, entries, spelling_of(grid, spelling), None if unfinished else light)
    for doubt in _doubts(solution):
        warn(doubt)
    return solution.draft.replace(message=light).settled() if unfinished else solution.draft


def _solve(grid: Grid, entries: Iterable[Entry], spelling: Spelling, light: str | None) -> Solution:
    crossing = CrossingOut(grid, entries, spelling)
    by_light, proved = crossing.widest()
    if light is not None:
        light = clean_text("The light", light)
        by_light, proved = _settle(crossing, light, by_light), True
    left, choice = next(iter(by_light.items()))
    draft = _draft(grid, crossing, choice, light)
    return Solution(
        placements=draft.placements,
        light=left,
        missing=draft.unplaced,
        repeated={word: number for word, number in crossing.counts.items() if number > 1},
        ties=tuple(by_light)[:_MOST_TIES] if len(by_light) > 1 else (),
        proved=proved,
        draft=draft,
    )


def _settle(crossing: CrossingOut, light: str, widest: dict[str, Choice]) -> dict[str, Choice]:
    """The one choice that leaves the typed `light`, by the light as it stands in the grid."""
    way_out = f"Covering the most cells leaves {quoted(next(iter(widest)), 80)}."
    if missing := [word for word, number in crossing.counts.items() if not number]:
        way_out += f" The grid lacks {listed(missing)}, so check the word list too."
    for text in respellings(light, crossing.spelling, crossing.present):
        letters = "".join(crossing.spelling.tiles(text))
        try:
            choice = widest[letters] if letters in widest else crossing.leaving(letters)
        except OutOfSteps:
            raise GaveUp(
                f"The words repeat too often to tell whether they can leave {quoted(light)}. "
                f"Leave out light=. {way_out}"
            ) from None
        if choice is not None:
            return {letters: choice}
    raise PuzzleError(
        f"No way of crossing out the words leaves {quoted(light, 80)}. "
        f"Correct light=, or leave it out. {way_out}"
    )


def _draft(grid: Grid, crossing: CrossingOut, choice: Choice, light: str | None) -> Draft:
    placements = crossing.placements(choice)
    covered = {cell for placement in placements for cell in placement.cells}
    rest = [
        ((r, c), tile)
        for r, row in enumerate(grid)
        for c, tile in enumerate(row)
        if (r, c) not in covered
    ]
    free = [(cell, tile) for cell, tile in rest if tile != OUTSIDE]
    tiles = tuple(tile for _, tile in free)
    message, spelling = _message(tiles, light, crossing)
    return Draft(
        columns=len(grid[0]),
        rows=len(grid),
        entries=tuple(crossing.entries.values()),
        placements=placements,
        message=message,
        leftover=light is None and message is not None,
        filler=tuple(pair for pair in free if pair[1] != BLANK) if message is None else (),
        outside=frozenset(cell for cell, tile in rest if tile == OUTSIDE),
        spelling=spelling,
    ).settled()


def _message(tiles: Tiles, light: str | None, crossing: CrossingOut) -> tuple[str | None, Spelling]:
    """A text that spells just `tiles`, as near to the typed light as can be; None for blanks."""
    spelling = crossing.spelling
    texts = []
    if light is not None:
        texts = [(light, spelling), (light, replace(spelling, accents="strip"))]
        texts += [(text, spelling) for text in respellings(light, spelling, crossing.present)]
    # A space keeps a leftover C and H from becoming one tile.
    texts += [("".join(tiles), spelling), (" ".join(tiles), spelling)]
    return next((pair for pair in texts if pair[1].tiles(pair[0]) == tiles), (None, spelling))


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
