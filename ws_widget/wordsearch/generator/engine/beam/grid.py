"""The grid as the beam holds it: a byte for each cell, and an order in which to fill them."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ws_widget.wordsearch.generator.engine.lines import GAP
from ws_widget.wordsearch.generator.engine.spec import Letters, Spec, Spots

Array = NDArray[Any]

# A cell is OPEN until the beam has passed it, and SKIPPED if it was left free then. Letters are
# numbered from LETTER, and those of the light after them.
OPEN, WALL, SKIPPED, LETTER = range(4)
PATTERN = 4  # cells in line that are scored together
_LAST_ROWS, _FEWEST_LAST_ROWS = 7, 2
_MOST_UNWRITTEN = 30  # letters of the light in the last rows, which are slow to clean
_LARGE_GRID, _WATCHED, _WATCHED_IF_LARGE = 900, 5, 8  # cells; letters in the longest word watched
_SHORTEST_POOL_WORD_WATCHED = 4


def look_up(table: bytes, codes: Array) -> Array:
    """`table[codes]` for bytes, several times faster than indexing."""
    return np.frombuffer(codes.tobytes().translate(table), np.uint8).reshape(codes.shape)


class ByteGrid:
    """Cells are numbered as in `Lines`, plus a `margin` of wall.

    The `order` in which cells are filled leaves the last words a corner and not a thin strip. It is
    `diagonal`, from the opposite corner, or else row by row and the last rows column by column.
    With `writes_light`, a cell that is skipped in a whole row gets its letter of the light at once.
    No word can cover it after that, but the light's accidents show as they are made.
    """

    def __init__(self, spec: Spec, diagonal: bool, writes_light: bool) -> None:
        self.spec, lines = spec, spec.lines
        letters = sorted({*spec.letter_counts, *spec.light})
        self.code = {letter: code for code, letter in enumerate(letters, LETTER)}
        self.lit = LETTER + len(letters)
        self.codes = self.lit + len(letters)
        self.kinds = bytes(SKIPPED if c >= self.lit else min(c, LETTER) for c in range(256))
        self._unlit = bytes(c - len(letters) if c >= self.lit else c for c in range(256))
        self.light = np.array([*(self.code[c] + len(letters) for c in spec.light), WALL], np.uint8)

        self.steps = np.array(lines.steps, np.intp)
        self.margin = (PATTERN - 1) * max(lines.steps)
        self.size = lines.rows * lines.width + 2 * self.margin
        rows = _MOST_UNWRITTEN * lines.rows // len(spec.light) if writes_light else _LAST_ROWS
        rows = min(max(rows, _FEWEST_LAST_ROWS), _LAST_ROWS)
        whole_rows = max(lines.cells[-1] // lines.width + 1 - rows, 0)
        last_rows = whole_rows * lines.width
        if diagonal:
            order = sorted(lines.cells, key=lambda cell: sum(divmod(cell, lines.width)))
        else:
            order = sorted(lines.cells, key=lambda cell: cell % lines.width * (cell >= last_rows))
        self.order = np.array(order, np.intp) + self.margin
        self.rank = np.full(self.size, len(order), np.int16)
        self.rank[self.order] = np.arange(len(order))
        # By position on the lines: the cell, or a wall; and whether a word may read each way there.
        self.cell_at = np.array(
            [c + self.margin if c != GAP else 0 for c in lines.cell_at], np.intp
        )
        self.starts = np.array(
            [np.isin(2 * np.array(lines.axis_at) + way, [*lines.headings]) for way in (0, 1)]
        )
        self.lit_rows = whole_rows if writes_light else 0
        self.lit_until = self.margin + last_rows if writes_light else 0

        self._longest = _WATCHED_IF_LARGE if len(order) > _LARGE_GRID else _WATCHED
        self._next, self._ends = self._trie(self._watched())

    def cells(self, spots: Spots, passed: int) -> Array:
        """A layout as bytes, when the beam has `passed` so many cells."""
        cells = np.full(self.size, WALL, np.uint8)
        cells[self.order] = OPEN
        cells[self.order[:passed]] = SKIPPED
        for word, spot in spots.items():
            letters = self.spec.words[word][:: -1 if spot & 1 else 1]
            run = [cell + self.margin for cell in self.spec.lines.run(spot, len(letters))]
            cells[run] = [self.code[letter] for letter in letters]
        lit = np.flatnonzero(cells[: self.lit_until] == SKIPPED)
        cells[lit] = self.light.take(np.arange(len(lit)), mode="clip")
        return cells

    def _watched(self) -> list[Letters]:
        """The words that the beam avoids spelling. `AccidentFinder` checks all words later."""
        spec, known = self.spec, self.code.keys()
        pool = (w for w in spec.words[spec.required :] if len(w) >= _SHORTEST_POOL_WORD_WATCHED)
        listed = [*spec.words[: spec.required], *pool] if spec.fair else []
        words = (*listed, *sorted(spec.forbidden - {*spec.words}))
        return [word for word in words if 1 < len(word) <= self._longest and known >= {*word}]

    def _trie(self, words: list[Letters]) -> tuple[Array, Array]:
        """The node after each node and code, and whether a word ends there. 1 is the root."""
        edges: dict[int, int] = {}
        ends = []
        for reading in (*words, *(word[::-1] for word in words)):
            node = 1
            for letter in reading:
                node = edges.setdefault(node * self.lit + self.code[letter], len(edges) + 2)
            ends.append(node)
        following = np.zeros((len(edges) + 2) * self.lit, np.int32)
        following[list(edges)] = list(edges.values())
        return following, np.isin(np.arange(len(edges) + 2), ends)

    def spelling(self, cells: Array, new: Array, axis: Array, before: Array, after: Array) -> Array:
        """Those of the `new` letters, as flat indexes, that complete a watched word.

        The word that brought each lies on `axis`, with so many letters `before` and `after` it.
        """
        reach, axes = self._longest - 1, len(self.steps)
        along = np.arange(-reach, reach + 1)[:, None, None] * self.steps[:, None]
        text = look_up(self._unlit, cells.take(new + along, mode="clip")).ravel()
        lines = axes * len(new)
        start = np.flatnonzero(text[: (reach + 1) * lines] >= LETTER)
        node: Array = np.ones(1, np.int32)
        spelling = [start[:0]]
        for depth in range(self._longest):
            node = self._next.take(node * self.lit + text[depth * lines :].take(start))
            alive = np.flatnonzero(node != 0)
            start, node = start.take(alive), node.take(alive)
            if len(found := start[self._ends.take(node)]):
                first, line = np.divmod(found, lines)
                found_axis, letter = np.divmod(line, len(new))
                back, ahead = reach - first, first + depth - reach
                own = (found_axis == axis[letter]) & (back <= before[letter])
                spelling.append(letter[(ahead >= 0) & ~(own & (ahead <= after[letter]))])
        return new[np.concatenate(spelling)]
