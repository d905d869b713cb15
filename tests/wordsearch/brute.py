"""Slow, obvious versions of the rules, and random grids to try them on."""

from itertools import product

from hypothesis import strategies as st

from ws_widget import Draft, Placement
from ws_widget.core.grid import DIRECTIONS, STEPS
from ws_widget.core.words import Spelling, make_entries
from ws_widget.wordsearch.settings import Settings


def runs(columns, rows, length, directions=DIRECTIONS):
    """Each (direction, cells) that stays in the grid."""
    for row, column, direction in product(range(rows), range(columns), directions):
        down, right = STEPS[direction]
        cells = tuple((row + i * down, column + i * right) for i in range(length))
        if all(0 <= r < rows and 0 <= c < columns for r, c in cells):
            yield direction, cells


def found(grid, word):
    """The sets of cells on which `word` can be read."""
    return {
        frozenset(cells)
        for _, cells in runs(len(grid[0]), len(grid), len(word))
        if "".join(grid[r][c] for r, c in cells) == word
    }


def left_by(grid, runs_of_cells):
    covered = {cell for cells in runs_of_cells for cell in cells}
    return "".join(
        tile
        for r, row in enumerate(grid)
        for c, tile in enumerate(row)
        if (r, c) not in covered and tile not in ".#"
    )


def lights(grid, words):
    """The light of every possible choice of occurrences."""
    options = [places for word in words if (places := found(grid, word))]
    return {left_by(grid, choice) for choice in product(*options)}


def places(draft, word):
    """Each (direction, cells, crossings) at which `word` could go."""
    letters = {
        cell: letter
        for p in draft.placements
        if p.word != word
        for cell, letter in zip(p.cells, p.word, strict=True)
    }
    for direction, cells in runs(draft.columns, draft.rows, len(word), draft.settings.directions):
        crossings = sum(cell in letters for cell in cells)
        if (
            draft.outside.isdisjoint(cells)
            and all(letters.get(c, w) == w for c, w in zip(cells, word, strict=True))
            and (draft.settings.overlap or not crossings)
        ):
            yield direction, cells, crossings


def drafted(columns, rows, *placed, unplaced=(), **fields):
    """A draft from (word, start, direction) triples."""
    entries = make_entries([*(word for word, _, _ in placed), *unplaced], Spelling())
    placements = tuple(Placement(word, start, way, len(word)) for word, start, way in placed)
    return Draft(
        columns=columns, rows=rows, entries=tuple(entries), placements=placements, **fields
    )


words = st.text("ABC", min_size=1, max_size=4)


@st.composite
def grids(draw, tiles="AABBC"):
    columns = draw(st.integers(1, 4))
    row = st.lists(st.sampled_from(tiles), min_size=columns, max_size=columns).map("".join)
    return draw(st.lists(row, min_size=1, max_size=3))


@st.composite
def drafts(draw):
    """Small and crowded, with a shape, settings, unplaced words and some filler."""
    columns, rows = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    directions = draw(st.just(DIRECTIONS) | st.sets(st.sampled_from(DIRECTIONS), min_size=1))
    draft = drafted(
        columns,
        rows,
        unplaced=draw(st.lists(words, min_size=2, max_size=7, unique=True)),
        outside=draw(st.frozensets(cells, max_size=3)),
        filler=tuple(draw(st.dictionaries(cells, st.sampled_from("ABC"))).items()),
        settings=Settings(directions=directions, overlap=draw(st.integers(0, 3)) < 3),
    )
    for word in draft.words[1:]:
        if options := list(places(draft, word)):
            direction, run, _ = draw(st.sampled_from(options))
            placement = Placement(word, run[0], direction, len(word))
            draft = draft.replace(placements=(*draft.placements, placement))
    return draft
