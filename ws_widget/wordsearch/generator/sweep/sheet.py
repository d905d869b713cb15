"""The grid as the sweep holds it: a byte for each cell, so that a line is a slice."""

from __future__ import annotations

from collections.abc import Iterable

from ws_widget.core.words import Tiles
from ws_widget.wordsearch.generator.board import Board
from ws_widget.wordsearch.generator.sweep.terrain import LETTER, MARGIN, OPEN, WALL

# A byte of text is BLANK, a tile's code, that code plus LIT for a letter of the light, or BARRED.
BLANK, LIT, BARRED = 0, 128, 255
MOST_TILES = 126
_LAST_ROWS = 7


class Sheet:
    """Cells are numbered as on the `board`, but from `margin`, and walls surround them.

    The board has only the locked words placed. The sweep takes the cells in `order`, which leaves
    the last words a corner and not a thin strip: `slanting` from the opposite corner, or else row
    by row and the last rows column by column.
    """

    def __init__(self, board: Board, tiles: Iterable[str], reach: int, slanting: bool) -> None:
        self.board, lines = board, board.lines
        self.codes = {tile: code for code, tile in enumerate(sorted(tiles), 1)}
        self.steps = lines.numbering.steps
        self.margin = margin = max(reach, MARGIN) * max(self.steps)
        size = lines.numbering.size + 2 * margin
        text, kinds = bytearray([BARRED]) * size, bytearray([WALL]) * size
        for cell in lines.cells:
            tile = board.tiles[cell]
            text[margin + cell] = self.codes[tile] if tile else BLANK
            kinds[margin + cell] = LETTER if tile else OPEN
        self.text, self.kinds = bytes(text), bytes(kinds)

        self._width = width = lines.numbering.columns + 1
        self._whole_rows = rows = max(lines.cells[-1] // width + 1 - _LAST_ROWS, 0)
        if slanting:
            cells = sorted(lines.cells, key=lambda cell: sum(divmod(cell, width)))
        else:
            cells = sorted(lines.cells, key=lambda cell: cell % width * (cell >= rows * width))
        self.order = [margin + cell for cell in cells]
        self.light, self.settled_rows, self.settled = b"", 0, 0

    def settle(self, light: Tiles) -> None:
        """In the rows that are swept whole, give each skipped cell its letter of the light at once.

        No word can cover it after that, but the light's accidents show as they are made.
        """
        self.light = bytes(LIT + code for code in self.encode(light))
        self.settled_rows = self._whole_rows
        self.settled = self.margin + self.settled_rows * self._width

    def encode(self, tiles: Iterable[str]) -> bytes:
        return bytes(map(self.codes.__getitem__, tiles))

    def room_around(self, cell: int, family: int, most: int) -> tuple[int, int]:
        """How many cells, up to `most`, its line has before `cell` and after it."""
        step = self.steps[family]
        line = self.kinds[cell - most * step : cell + (most + 1) * step : step]
        return most - 1 - line.rfind(WALL, 0, most), (line + b"#").find(WALL, most) - most - 1

    def spot(self, start: int, family: int, backwards: int) -> int:
        return 2 * self.board.lines.positions[start - self.margin][family] + backwards
