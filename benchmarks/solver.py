"""Finding places and words: the bitboards beside a plain scan of every cell and direction.

The plain scan is written here, as a careful programmer would without bitboards: it stops at the
first wrong letter, and looks for a word only from the cells that hold its first one. It lists
places and occurrences but neither ranks nor chooses, so it does less. Both must agree.

The words are common ones of 4 to 9 letters, drawn with a fixed seed. The 100×100 grid has 1,500
of them, each at a random place with the most crossings. Each time is the median of 15 runs,
except that the scans which take seconds run once.
"""

from __future__ import annotations

import random
import string
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import ws_widget as ws
from benchmarks.measure import duration, print_table, seconds
from ws_widget import dictionary
from ws_widget.core.grid import BLANK, STEPS, Cell, Grid, run
from ws_widget.core.words import Spelling, make_entries
from ws_widget.wordsearch.bitboard import indexes, layout, starts
from ws_widget.wordsearch.candidates import candidates
from ws_widget.wordsearch.fairness import strays

Place = tuple[Cell, str]


def reads(grid: Grid, word: str, start: Cell, direction: str, wild: str = "") -> bool:
    (row, column), (down, right) = start, STEPS[direction]
    span = len(word) - 1
    if not (0 <= row + span * down < len(grid) and 0 <= column + span * right < len(grid[0])):
        return False
    for letter in word:
        if grid[row][column] not in (letter, wild):
            return False
        row, column = row + down, column + right
    return True


def scan_places(grid: Grid, word: str) -> list[Place]:
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    return [(cell, d) for cell in cells for d in STEPS if reads(grid, word, cell, d, BLANK)]


def scan_words(grid: Grid, words: tuple[str, ...]) -> dict[str, list[Place]]:
    cells_of = defaultdict(list)
    for r, row in enumerate(grid):
        for c, letter in enumerate(row):
            cells_of[letter].append((r, c))
    return {
        word: [(cell, d) for cell in cells_of[word[0]] for d in STEPS if reads(grid, word, cell, d)]
        for word in words
    }


def scattered(side: int, count: int) -> ws.Draft:
    """A draft of `count` random words, each crossing as many of the earlier ones as it can."""
    rng, board = random.Random(1), layout(side, side)
    pool = [word.upper() for word in dictionary.words() if 4 <= len(word) <= 9]
    letters, empty, placements = defaultdict(int), board.everywhere, []
    for word in rng.sample([word for word in pool if word != word[::-1]], 2 * count):
        options = []
        for direction, step in board.steps.items():
            found = starts([empty | letters[letter] for letter in word], step)
            crossing = found & ~starts([empty] * len(word), step)
            options += [(start, direction) for start in indexes(crossing or found)[:40]]
        if options and len(placements) < count:
            rng.shuffle(options)
            start, direction = min(
                options, key=lambda o: (board.run(*o, len(word)) & empty).bit_count()
            )
            placements.append(ws.Placement(word, board.cells[start], direction, len(word)))
            for cell, letter in zip(run(*placements[-1][1:]), word, strict=True):
                letters[letter] |= 1 << board.index(cell)
            empty &= ~board.run(start, direction, len(word))
    assert len(placements) == count
    entries = tuple(make_entries([p.word for p in placements], Spelling()))
    return ws.Draft(columns=side, rows=side, entries=entries, placements=tuple(placements))


def compared(
    name: str, ours: Callable[[], object], scan: Callable[[], object], scan_repeats: int = 1
) -> list[str]:
    fast, slow = seconds(ours, repeats=15), seconds(scan, repeats=scan_repeats)
    return [name, duration(fast), duration(slow), f"{slow / fast:.1f}×"]


def candidate_row(side: int, count: int, word: str) -> list[str]:
    draft = scattered(side, count)
    ours, scan = partial(candidates, draft, word), partial(scan_places, draft.grid, word)
    assert {(c.start, c.direction) for c in ours()} == set(scan())
    name = f"All {len(ours()):,} candidates of {word}, {side}×{side} with {count:,} words"
    return compared(name, ours, scan, scan_repeats=15)


def solving_rows() -> list[list[str]]:
    draft, rng = scattered(100, 1500), random.Random(1)
    filler = tuple((cell, rng.choice(string.ascii_uppercase)) for cell in draft.free_cells)
    puzzle = draft.replace(filler=filler)
    solve = partial(ws.solve, ["".join(row) for row in puzzle.grid], puzzle.words)
    scan = partial(scan_words, puzzle.grid, puzzle.words)
    assert not solve().missing
    assert solve().repeated == {word: len(at) for word, at in scan().items() if len(at) > 1}
    all_a, runs_of_a = (("A",) * 100,) * 100, tuple("A" * length for length in range(2, 12))
    return [
        compared("`solve`, 100×100 with 1,500 words", solve, scan),
        compared("Fairness check of the same", partial(strays, puzzle), scan),
        compared(
            "`solve`, 100×100 of A's with 10 words of A's",
            partial(ws.solve, all_a, runs_of_a),
            partial(scan_words, all_a, runs_of_a),
        ),
    ]


def main() -> None:
    cases = [(30, 0, "CAT"), (30, 0, "ELEPHANT"), (30, 60, "ELEPHANT"), (100, 0, "CAT")]
    rows = [candidate_row(*case) for case in (*cases, (100, 1000, "ELEPHANT"))]
    print_table(["work", "ws_widget", "plain scan", "speed-up"], [*rows, *solving_rows()])


if __name__ == "__main__":
    main()
