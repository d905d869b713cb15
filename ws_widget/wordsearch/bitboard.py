"""A grid as big integers, one bit a cell, so that one AND tests every start at once."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import compress, count

from ws_widget.core.grid import STEPS, Cell
from ws_widget.core.words import Tiles

# One direction along each of the four axes. A word that reads the same both ways takes these.
FORWARDS = ("E", "S", "SE", "NE")
OPPOSITE = {a: b for a in STEPS for b in STEPS if STEPS[a] == (-STEPS[b][0], -STEPS[b][1])}

_BINARY = bytes.maketrans(b"01", b"\0\1")
_FEW_BITS = 24


class BitGrid:
    """Bit `row * (columns + 1) + column` is a cell. The spare column stops runs from wrapping."""

    def __init__(self, columns: int, rows: int) -> None:
        self.stride = columns + 1
        self.cells = [(row, column) for row in range(rows) for column in range(self.stride)]
        self.steps = {name: down * self.stride + right for name, (down, right) in STEPS.items()}
        self.everywhere = sum((1 << columns) - 1 << row * self.stride for row in range(rows))

    def index(self, cell: Cell) -> int:
        return cell[0] * self.stride + cell[1]

    def mask(self, cells: Iterable[Cell]) -> int:
        return self.masks((cell, "") for cell in cells)[""]

    def masks(self, tiles: Iterable[tuple[Cell, str]]) -> defaultdict[str, int]:
        """The cells of each tile; 0 for a tile that is nowhere."""
        stride, size = self.stride, len(self.cells) // 8 + 1
        bits: defaultdict[str, bytearray] = defaultdict(lambda: bytearray(size))
        for (row, column), tile in tiles:
            at = row * stride + column
            bits[tile][at >> 3] |= 1 << (at & 7)
        return defaultdict(int, {tile: int.from_bytes(b, "little") for tile, b in bits.items()})

    def run(self, start: int, direction: str, length: int) -> int:
        """The mask of `length` cells from the bit `start`."""
        step = self.steps[direction]
        lowest = min(start, start + step * (length - 1))
        return ((1 << abs(step) * length) - 1) // ((1 << abs(step)) - 1) << lowest


@lru_cache(maxsize=8)
def layout(columns: int, rows: int) -> BitGrid:
    return BitGrid(columns, rows)


def back(mask: int, offset: int) -> int:
    """The cells from which a move by `offset` lands in `mask`."""
    return mask >> offset if offset >= 0 else mask << -offset


def starts(masks: Sequence[int], step: int) -> int:
    """The starts of the runs whose first cell is in `masks[0]`, the next in `masks[1]`, …"""
    found, offset = masks[0], 0
    for mask in masks[1:]:
        offset += step
        found &= mask >> offset if step > 0 else mask << -offset
        if not found:
            break
    return found


def flags(mask: int) -> bytes:
    """A byte for each bit, lowest first, for `itertools.compress`."""
    return f"{mask:b}".encode().translate(_BINARY)[::-1]


def indexes(mask: int) -> list[int]:
    """The set bits, lowest first."""
    if mask.bit_count() > _FEW_BITS:
        return list(compress(count(), flags(mask)))
    found = []
    while mask:
        found.append(mask.bit_length() - 1)
        mask ^= 1 << found[-1]
    return found[::-1]


def readings(tiles: Tiles, directions: Sequence[str]) -> Sequence[str]:
    """`directions`, less those in which a palindrome or a single tile would repeat a place."""
    if tiles != tiles[::-1]:
        return directions
    kept = [d for d in directions if d in FORWARDS or OPPOSITE[d] not in directions]
    if len(tiles) == 1:
        return ["E"] if "E" in kept else kept[:1]
    return kept
