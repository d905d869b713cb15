"""The local search: pack the words, then mend the grid until it has no fault.

To mend, a few words at a fault are lifted and laid again by backtracking, which turns away as
soon as the new faults outweigh the old. A word that stays faulty grows heavier.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import accumulate
from random import Random

from ws_widget.core.budget import Clock
from ws_widget.core.grid import Cell
from ws_widget.core.words import Tiles
from ws_widget.wordpath.bitboard import Path, bits, letters
from ws_widget.wordpath.design import BentPaths
from ws_widget.wordpath.fairness import Checker
from ws_widget.wordpath.generator.faults import Fault, FaultFinder
from ws_widget.wordpath.generator.packing import (
    BitPaths,
    Packer,
    PartialLayout,
    cover,
    holdings,
    shared,
    without,
)

_MOST_COVERED = 0.85  # of a grid with filler
_TEMPERATURE = 0.24
_UNPLACED_COST = 2
_PACKINGS_A_CELL = 40  # before packing starts afresh
_MENDS, _MENDS_A_CELL = 200, 12  # likewise for mending
_STRICT = 3000  # mends, before rude words that bend are let be
_PENALTY = 0.05  # what a word's faults gain in weight each time one is picked
_LEAST_GAIN = 0.5  # what a mend must gain
_TRIES_A_LETTER = 5
_LIFTED = (1, 1, 1, 1, 2, 2, 2, 3)  # words at a time
_EXCHANGES = 0.15  # of the mends
_STAYS = 0.5  # of the others
_REACH = 2  # cells from where the words lay
_FILLER_DRAWS = 6
_SHORT = 4  # letters: a longer rude word is looked for only once it has turned up
_MOST_ORDERS = 600  # of a forbidden word's equal letters, each of which may be a tracing

Result = tuple[dict[str, Path], tuple[tuple[Cell, str], ...]]
"""Each word's path, and the filler."""


class PathSearch:
    """Sets the unplaced words of a design. `weights` says how often filler draws each tile."""

    def __init__(
        self, design: BentPaths, fair: bool, weights: Mapping[str, int], rng: Random, clock: Clock
    ) -> None:
        self.design, self.fair, self.rng, self.clock = design, fair, rng, clock
        self.checker = Checker(design)
        self.lattice = lattice = self.checker.lattice
        self.alphabet, self.running = list(weights), list(accumulate(weights.values()))
        words = [entry.tiles for entry in design.entries]
        exact = design.message is not None or design.settings.tiling
        self.light = design.light_tiles if exact else None
        tiles = {*weights, *design.light_tiles, *(tile for word in words for tile in word)}
        self.folded = {tile: letters(tile, design.spelling) for tile in tiles}

        # In the order in which the light reads.
        self.cells = [lattice.bit(cell) for cell in design.free_cells]
        locked = [list(map(lattice.bit, design.paths.get(word, ()))) for word in design.entry_of]
        self.fixed = cover(locked)
        self.inside = sum(self.cells) | self.fixed
        if exact and not design.unplaced:
            self.fixed = self.inside
        room = self.inside.bit_count() - len(self.light or ())
        self.least_shares = sum(map(len, words)) - room
        shares = self.least_shares + (0 if exact else room - round(room * _MOST_COVERED))
        spangram = design.words.index(design.spangram) if design.spangram else None
        self.packer = Packer(lattice, self.inside, words, locked, spangram, max(shares, 0), rng)

        self.is_strict = True
        """Whether rude words that bend are faults too."""
        self.times_picked: Counter[str] = Counter()
        self.paths: BitPaths = []
        self.free: dict[int, str] = {}
        self.faults: list[Fault] = []
        self.finder: FaultFinder

    def run(self) -> Generator[None, None, Result]:
        strict_mends = _STRICT
        while True:
            self._start((yield from self._pack()))
            for _ in range(_MENDS + _MENDS_A_CELL * len(self.cells)):
                self.clock.check()
                yield
                self.faults = self.faults or self._check()
                if not self.faults:
                    return self._result()
                _Mend(self).attempt()
                strict_mends -= 1
                if not strict_mends:
                    # Some lists spell a rude word round a corner however they lie.
                    self.is_strict = False
                    self._start(self.paths)

    def _result(self) -> Result:
        cells = self.lattice.cells
        filler = (
            zip(cells(self.free), self.free.values(), strict=True) if self.light is None else ()
        )
        return dict(zip(self.design.entry_of, map(cells, self.paths), strict=True)), tuple(filler)

    def leeway(self) -> float:
        """How much worse the next change may be: annealing, at one temperature."""
        return -_TEMPERATURE * math.log(1 - self.rng.random())

    def any_of(self, cells: int) -> int:
        return self.rng.choice(list(bits(cells)))

    def draw(self) -> str:
        return self.rng.choices(self.alphabet, cum_weights=self.running)[0]

    def _shortfall(self, paths: BitPaths) -> int:
        unplaced = sum(not path for path in paths)
        return _UNPLACED_COST * unplaced + max(self.least_shares - shared(paths), 0)

    def _pack(self) -> Generator[None, None, BitPaths]:
        patience = _PACKINGS_A_CELL * self.inside.bit_count()
        while True:
            paths = self.packer.first()
            for _ in range(patience):
                if not (shortfall := self._shortfall(paths)):
                    return paths
                self.clock.check()
                yield
                empty = self.inside & ~cover(paths)
                focus = self.any_of(empty if empty and self.rng.random() < 0.5 else self.inside)
                other = self.packer.lay_again(paths, focus)
                if self._shortfall(other) <= shortfall + self.leeway():
                    paths = other
            patience *= 2

    def _start(self, paths: BitPaths) -> None:
        covered = cover(paths)
        free = [cell for cell in self.cells if not cell & covered]
        tiles = [self.draw() for _ in free] if self.light is None else self.light
        self.paths, self.free, self.faults = paths, dict(zip(free, tiles, strict=True)), []
        held = Counter(tile for word in self._contents()[0] for tile in word)
        self.finder = FaultFinder(self.lattice, self.inside, held)
        for word in self.packer.words if self.fair else ():
            self._forbid(tuple(map(self.folded.__getitem__, word)))
        present = set(self.folded.values())
        for rude in self.checker.rude if self.is_strict else ():
            if len(rude) <= _SHORT and present.issuperset(rude) and rude not in self.checker.words:
                self._forbid(tuple(rude))
        for owner, (word, path) in enumerate(zip(*self._contents(), strict=True)):
            for tile, cell in zip(word, path, strict=True):
                self.faults += self.finder.put(cell, tile, owner)
        self.faults = [fault for fault in self.faults if fault.cells & ~self.fixed]
        self.finder.keep()

    def _contents(self) -> tuple[list[Tiles], BitPaths]:
        """The folded tiles and the cells of each word, and last of the free cells."""
        words = [*self.packer.words, tuple(self.free.values())]
        folded = [tuple(map(self.folded.__getitem__, word)) for word in words]
        return folded, [*self.paths, list(self.free)]

    def _forbid(self, tiles: Tiles) -> None:
        orders = math.prod(map(math.factorial, Counter(tiles).values()))
        if orders <= _MOST_ORDERS and tiles not in self.finder.forbidden:
            self.finder.add(tiles, self.checker.hosts("".join(tiles)))

    def _check(self) -> list[Fault]:
        """The faults that a whole check finds, which shares nothing with the fault finder."""
        words, paths = self._contents()
        holding, own_cells = holdings(words, paths), list(map(sum, paths))
        found = list(self.checker.accidents(holding, own_cells, self.clock, self.is_strict))
        for tracing in found if self.is_strict else ():
            self._forbid(tuple(map(self.finder.tile, tracing.path)))
        if self.fair:
            found += self.checker.strays(holding, own_cells, self.clock)
        faults = (Fault(word, sum(path)) for word, path in found)
        return [fault for fault in faults if fault.cells & ~self.fixed]


class _Mend:
    """One attempt to be rid of one fault. It checks the tiles that the packer lays."""

    def __init__(self, search: PathSearch) -> None:
        self.search, self.packer, self.finder = search, search.packer, search.finder
        self.target = search.rng.choice(search.faults)
        search.times_picked[self.target.word] += 1
        self.free_owner = len(search.paths)
        self.new: list[Fault] = []
        self.allowance = search.leeway() - _LEAST_GAIN
        self.emptied = 0
        self.costs: dict[tuple[int, str], float] = {}
        """What a tile in a cell is known to cost, whatever else is laid."""
        self.saved: list[tuple[int, list[Fault], float, int]] = []

    def attempt(self) -> None:
        search = self.search
        focus = search.any_of(self.target.cells & ~search.fixed)
        plan, room = self._plan(focus)
        lifted = [word for word, _ in plan]
        layout = self.packer.layout(without(search.paths, lifted), room)
        for word in lifted:
            self.finder.disown(search.paths[word], word)
        self.finder.disown([cell for cell in search.free if cell & room], self.free_owner)
        self._credit(room & ~layout.covered)
        lengths = [len(self.packer.words[word]) for word in lifted]
        if shared(layout.paths) == self.packer.shares and 1 not in lengths:
            layout.spare = (room & ~layout.covered).bit_count() - sum(lengths)
        layout.tries, layout.check = _TRIES_A_LETTER * sum(lengths), self
        for _ in self._lay_all(layout, plan, cover(search.paths[word] for word in lifted)):
            self._save()
            if (free := self._fill(layout)) is not None:
                kept = [fault for fault in search.faults if not fault.cells & self.emptied]
                search.paths, search.free, search.faults = layout.paths, free, kept + self.new
                self.finder.keep()
                return
            self.leave()
        self.finder.undo(0)

    def _plan(self, focus: int) -> tuple[list[tuple[int, int]], int]:
        """The words to lay again, each with the cells that it may take; and all those cells."""
        search, rng, paths = self.search, self.search.rng, self.search.paths
        if search.light is None and focus in search.free:
            return [], focus
        lifted = self.packer.near(paths, focus, rng.choice(_LIFTED))
        if lifted and rng.random() < _EXCHANGES:
            one, locked = lifted[0], self.packer.locked
            alike = [w for w, t in enumerate(paths) if len(t) == len(paths[one]) and not locked[w]]
            if (other := rng.choice(alike)) != one:
                here, there = sum(paths[one]), sum(paths[other])
                return [(other, here), (one, there)], here | there
        room = focus | cover(paths[word] for word in lifted)
        # Words that stay on the lifted cells do not shift the light.
        if search.light is None or rng.random() >= _STAYS:
            room = search.lattice.within(room, _REACH) & search.inside
        rng.shuffle(lifted)
        return [(word, room) for word in lifted], room

    def _lay_all(
        self, layout: PartialLayout, plan: Sequence[tuple[int, int]], hole: int
    ) -> Iterator[None]:
        if not plan:
            yield
            return
        (word, room), *rest = plan
        owed = self.packer.shares and not rest and self.search.least_shares - shared(layout.paths)
        for _ in self.packer.lay(layout, word, room, hole, max(owed, 0)):
            yield from self._lay_all(layout, rest, hole)

    def _fill(self, layout: PartialLayout) -> dict[int, str] | None:
        """The free cells with their tiles, or None if those cost too much."""
        search = self.search
        cells = [cell for cell in search.cells if not cell & layout.covered]
        if search.light is None:
            free = {cell: search.free.get(cell, "") for cell in cells}
            for cell in bits(self.emptied & ~layout.covered):
                if not (tile := self._filler_for(cell)):
                    return None
                free[cell] = tile
            return free
        free = dict(zip(cells, search.light, strict=True))
        shifted = [c for c in cells if not c & self.emptied and free[c] != search.free[c]]
        self.finder.disown(shifted, self.free_owner)
        self._credit(sum(shifted))
        due = (cell for cell in cells if cell & self.emptied)
        return free if all(self._put(cell, free[cell], self.free_owner) for cell in due) else None

    def _filler_for(self, cell: int) -> str:
        for _ in range(_FILLER_DRAWS):
            if self.enter(cell, tile := self.search.draw(), self.free_owner):
                self.saved.pop()
                return tile
            self.leave()
        return ""

    def _weight(self, fault: Fault) -> float:
        return 1 + _PENALTY * self.search.times_picked[fault.word]

    def _credit(self, cells: int) -> None:
        """Note that `cells` are now empty, and allow for the faults that went with their tiles."""
        gone = (f for f in self.search.faults if f.cells & cells and not f.cells & self.emptied)
        self.allowance += sum(map(self._weight, gone))
        self.allowance += sum(self._weight(f) for f in self.new if f.cells & cells)
        self.new = [fault for fault in self.new if not fault.cells & cells]
        self.emptied |= cells

    def _put(self, cell: int, tile: str, owner: int) -> bool:
        if found := self.finder.put(cell, self.search.folded[tile], owner):
            self.new = self.new + found
            self.allowance -= sum(map(self._weight, found))
            return self.allowance >= 0 and self.target not in found
        return True

    def _save(self) -> None:
        self.saved.append((self.finder.mark(), self.new, self.allowance, self.emptied))

    def refuses(self, cell: int, tile: str) -> bool:
        return self.costs.get((cell, tile), -math.inf) > self.allowance

    def enter(self, cell: int, tile: str, word: int) -> bool:
        self._save()
        known = len(self.new)
        is_allowed = self._put(cell, tile, word)
        if fixed := [f for f in self.new[known:] if f.cells & self.emptied == cell]:
            self.costs[cell, tile] = (
                math.inf if self.target in fixed else sum(map(self._weight, fixed))
            )
        return is_allowed

    def leave(self) -> None:
        mark, self.new, self.allowance, self.emptied = self.saved.pop()
        self.finder.undo(mark)
