"""Finding one word: a cell for each of its tiles, all different, and each next to the last.

A word's *options* are, for each of its tiles, the set of cells where that tile might lie.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ws_widget.core.budget import Clock
from ws_widget.wordpath.bitboard import Lattice, bits

BitPath = list[int]
"""A path, as the bit of each cell."""

_QUICK_BACKTRACKS = 60


def find_path(lattice: Lattice, options: Sequence[int], clock: Clock) -> BitPath | None:
    """A path through `options`, or None where there is none.

    Plain backtracking from the last tile settles nearly every real word. The rest, such as
    a long run of one letter, go on to a search that reasons at each step.
    """
    around = lattice.around
    path: BitPath = []
    untried: list[int] = []
    at, used, patience = len(options) - 1, 0, _QUICK_BACKTRACKS
    choices = options[at]
    while patience:
        if choices:
            cell = choices & -choices
            path.append(cell)
            if at == 0:
                return path[::-1]
            untried.append(choices ^ cell)
            used |= cell
            at -= 1
            choices = around(cell) & options[at] & ~used
        elif path:
            used ^= path.pop()
            choices = untried.pop()
            at += 1
            patience -= 1
        else:
            return None
    return _reason(lattice, list(options), clock)


def all_paths(lattice: Lattice, options: Sequence[int], clock: Clock) -> Iterator[BitPath]:
    pending = [[cell] for cell in bits(options[-1])]
    while pending:
        clock.check()
        tail = pending.pop()
        if len(tail) == len(options):
            yield tail
        else:
            before = lattice.around(tail[0]) & options[-len(tail) - 1] & ~sum(tail)
            pending += [[cell, *tail] for cell in bits(before)]


def _narrow(lattice: Lattice, options: Sequence[int]) -> list[int] | None:
    """`options` without the cells that no path can use; None if that shows there is no path."""
    options = list(options)
    taken = 0
    while True:
        for order in (range(len(options)), range(len(options) - 1, -1, -1)):
            near = lattice.everywhere
            for at in order:
                cells = options[at] & near
                if cells & (cells - 1):
                    cells &= ~taken
                if not cells:
                    return None
                options[at] = cells
                near = lattice.around(cells)
        settled = [cells for cells in options if not cells & (cells - 1)]
        if len(set(settled)) < len(settled):
            return None
        if sum(settled) == taken:
            return options
        taken = sum(settled)


def _crowded(options: list[int]) -> bool:
    """Whether some group of tiles has fewer cells between them than they need."""
    groups: list[tuple[int, int]] = []
    for cells in options:
        if cells & (cells - 1):
            count = 1
            for group in [group for group in groups if group[0] & cells]:
                groups.remove(group)
                cells, count = cells | group[0], count + group[1]
            if cells.bit_count() < count:
                return True
            groups.append((cells, count))
    return False


def _reason(lattice: Lattice, options: list[int], clock: Clock) -> BitPath | None:
    """Depth first, settling the tile with the fewest cells left and narrowing the others."""
    stack: list[Iterator[list[int]]] = [iter([options])]
    while stack:
        clock.check()
        guess = next(stack[-1], None)
        if guess is None:
            stack.pop()
        elif (narrowed := _narrow(lattice, guess)) and not _crowded(narrowed):
            if not any(cells & (cells - 1) for cells in narrowed):
                return narrowed
            stack.append(_guesses(lattice, narrowed))
    return None


def _guesses(lattice: Lattice, options: list[int]) -> Iterator[list[int]]:
    """Each way to settle the tightest tile, hemmed-in cells first so that none is stranded."""
    unsettled = [(cells.bit_count(), at) for at, cells in enumerate(options) if cells & (cells - 1)]
    _, at = min(unsettled)
    free = 0
    for _, other in unsettled:
        free |= options[other]
    for cell in sorted(bits(options[at]), key=lambda c: (lattice.around(c) & free).bit_count()):
        yield [*options[:at], cell, *options[at + 1 :]]
