"""The board for placing words in a grid."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sequence
from numbers import Real
from typing import Any

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.grid import BLANK, Cell, Grid, cell_name, read_cell, read_direction
from ws_widget.core.scene import Mark, Scene
from ws_widget.core.words import Entry
from ws_widget.tracing.board import Judgement, TeachingBoard
from ws_widget.tracing.diagrams import BeamTurns, Card
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.recording import Gesture, HandInput
from ws_widget.wordsearch.bitboard import indexes, layout, readings, starts
from ws_widget.wordsearch.placement import Candidate, Placement
from ws_widget.wordsearch.puzzle import Draft
from ws_widget.wordsearch.teaching.captions import WAYS
from ws_widget.wordsearch.teaching.proof import Refutation

Spot = Candidate | Placement

_MOST_CANDIDATES_DRAWN = 6
_GHOST_SIZE = 0.46
_MOST_BITS_KEPT = 2**27  # spots × cells
_MOST_CHECKED = 20_000
_MOST_CARDS, _LEAST_DROPPED_CARDS = 12, 4
_HAND = HandInput("run", "Drag from the first letter of the next word to its last.")


class PlacingBoard(TeachingBoard):
    """An empty grid of `columns` × `rows`, and `words` to place in it. Words may cross."""

    def __init__(self, draft: Draft, recorder: Recorder, seed: int) -> None:
        super().__init__(recorder, seed)
        self.columns, self.rows = draft.columns, draft.rows
        self.words = tuple(draft.entry_of)
        self.draft = draft
        self._number = {word: number for number, word in enumerate(self.words)}
        self._placed: dict[str, Placement] = {}
        self._tiles: dict[Cell, str] = {}
        self._users: dict[Cell, int] = {}
        self._proof = Refutation()
        self._layout = layout(draft.columns, draft.rows)
        self._in_bounds: dict[str, list[Candidate]] = {}
        # Bitboards of the cells in use, and of those that hold each tile.
        self._used = 0
        self._holding = {tile: 0 for entry in draft.entries for tile in entry.tiles}
        self._masks: dict[tuple[Any, ...], tuple[int, dict[str, int]]] = {}
        # A beam reads the same spots at every level. Each entry keeps its spot, and so its id.
        self._checked: dict[int, tuple[Candidate, Placement]] = {}
        self._beam = BeamTurns()
        self._survivors: dict[frozenset[Placement], int] = {}
        stack = ("word", "from", "direction")
        recorder.begin(Scene(draft.grid, ruled=True), self.words, hand=_HAND, stack=stack)

    @property
    def unplaced(self) -> list[str]:
        """The words that are not in the grid, in the order given."""
        return [word for word in self.words if word not in self._placed]

    @property
    def placements(self) -> list[Placement]:
        """The words in the grid, oldest first."""
        return list(self._placed.values())

    @property
    def grid(self) -> Grid:
        """Rows of letters, with "." for an empty cell."""
        return self._grid(self._tiles)

    @property
    def free_count(self) -> int:
        return self.columns * self.rows - len(self._tiles)

    @property
    def solved(self) -> bool:
        """Every word is placed and, with a light, the free cells are as many as its letters."""
        light = self.draft.light
        return len(self._placed) == len(self.words) and (
            light is None or self.free_count == len(self.draft.light_tiles)
        )

    def candidates(self, word: str) -> list[Candidate]:
        """Every spot where `word` fits now, in a seeded random order. One step."""
        entry = self._entry(word)
        spots = list(self._fitting(entry, self._used, self._holding))
        self.random.shuffle(spots)
        self._proof.offer(entry.word, [spot[:3] for spot in spots])
        if spots:
            drawn = [_capsule("trying", spot) for spot in spots[:_MOST_CANDIDATES_DRAWN]]
            some = "; a few are shown" if len(drawn) < len(spots) else ""
            caption = f"{entry.word} fits in {plural(len(spots), 'place')}{some}."
            self.recorder.step("try", caption, *drawn)
        else:
            self.recorder.step("clash", f"{entry.word} fits nowhere.")
        return spots

    def random_spot(self, word: str) -> Placement:
        """Any spot that keeps `word` inside the grid, whatever letters are there. No step."""
        entry = self._entry(word)
        if entry.word not in self._in_bounds:
            self._in_bounds[entry.word] = list(self._fitting(entry, 0, {}))
        return self.random.choice(self._in_bounds[entry.word]).placement

    def fits(self, spot: Spot) -> bool:
        """Whether the letters in the grid allow `spot`. One step."""
        placement = self._read(spot)
        if self._clashes(placement):
            return False
        self.recorder.step("try", f"{_where(placement)} fits.", *self._ghost("trying", placement))
        return True

    def place(self, spot: Spot) -> None:
        """Write a word into the grid. One step."""
        placement = self._read(spot)
        word = placement.word
        if word in self._placed:
            raise PuzzleError(
                f"{word} is in the grid already. Remove it before you place it again."
            )
        if clash := self._clashes(placement):
            raise PuzzleError(f"{clash} Take spots from board.candidates(word), or ask board.fits.")
        crossed = self._put(placement)
        sharing = f", sharing {plural(len(crossed), 'letter')}" if crossed else ""
        marks = Mark("fill", "placed", placement.cells), Mark("ring", "crossing", crossed)
        self.recorder.step(
            "place", f"Write {_where(placement)}{sharing}.", *marks, gesture=_drag(placement)
        )
        self._remember_if_solved()

    def remove(self, spot: Spot | str) -> None:
        """Take a word out again, given it or its spot. One step, and one backtrack."""
        word = self._entry(spot if isinstance(spot, str) else self._read(spot).word).word
        if word not in self._placed:
            raise PuzzleError(f"{word} is not in the grid, so it cannot be removed.")
        placement = self._lift(word)
        self.recorder.step("undo", f"Take {word} back.", *self._ghost("undone", placement))

    def clear(self) -> None:
        """Take every word out, to start again. One step, and one backtrack."""
        marks = [_capsule("undone", self._lift(word)) for word in list(self._placed)[::-1]]
        self.recorder.step("undo", "Wipe the grid and start again.", *marks)

    def refuse(self, spot: Spot, why: str) -> None:
        """Show a spot that was weighed and not taken. One step."""
        self.recorder.step("clash", why, *self._ghost("clash", self._read(spot)))

    def spots(self, word: str, layout: Iterable[Spot] | None = None) -> list[Candidate]:
        """Every spot where `word` fits the grid, or a `layout` of spots in its place. No step."""
        used, holding = (self._used, self._holding) if layout is None else self._united(layout)
        return list(self._fitting(self._entry(word), used, holding))

    def crossings(self, spot: Spot) -> int:
        """How many of the spot's cells hold a letter now. No step."""
        return (self._masks_of(spot)[0] & self._used).bit_count()

    def compatible(self, one: Spot, other: Spot) -> bool:
        """Whether two spots have the same letter in every cell that they share. No step."""
        (cells, letters), (others, theirs) = self._masks_of(one), self._masks_of(other)
        shared = cells & others
        return not shared or shared == sum(m & theirs.get(tile, 0) for tile, m in letters.items())

    def narrow(
        self, domains: MutableMapping[str, Any], word: str, spots: Iterable[Spot], *, by: str = ""
    ) -> bool:
        """Leave only `spots` in `domains[word]`, because of the word `by`. One step if any go."""
        if not isinstance(domains, MutableMapping) or word not in domains:
            raise PuzzleError(f"domains must be a dict that holds the spots of {quoted(word)}.")
        before, kept = len(domains[word]), list(spots)
        domains[word] = kept
        self.watch("domains", domains)
        if self.trusted:
            self._proof.offer(word, [spot[:3] for spot in kept])
        if len(kept) >= before:
            return False
        cause = f"{by} rules out" if by else "Strike"
        struck = f"{cause} {before - len(kept):,} of {word}'s {plural(before, 'spot')}"
        caption = f"{struck}: {len(kept):,} left." if kept else f"{struck}: a dead end."
        self.recorder.step("try" if kept else "clash", caption, *self._domain_marks(kept))
        return True

    def show_beam(
        self, layouts: Iterable[Iterable[Spot]], scores: Iterable[float], width: int
    ) -> None:
        """Draw layouts side by side, then keep `width` and put the best on the grid. Two steps."""
        recorder, width = self.recorder, whole_number("width", width, 1)
        layouts, scores = list(layouts), list(scores)
        are_numbers = all(isinstance(s, Real) and math.isfinite(s) for s in scores)
        if len(layouts) != len(scores) or not are_numbers:
            raise PuzzleError("Give one finite score for each layout, in the same order.")
        if not layouts:
            recorder.step("clash", "No layout has room for another word.")
            return
        # Reading a layout is dear, so those that are neither kept nor shown are left unread.
        order = sorted(range(len(layouts)), key=lambda at: -scores[at])[: width + _MOST_CARDS]
        ranked = [(self._read_layout(layouts[at]), float(scores[at])) for at in order]
        best, score = ranked[0]
        self._united(best)
        recorder.allow_step()
        recorder.drop_choices()
        if recorder.keeps_steps:
            recorder.diagram = self._beam
            self._beam.add(recorder.steps + 1, self._cards(ranked, width))
            self._survivors = {frozenset(s): n for n, (s, _) in enumerate(ranked[:width], 1)}
        caption = f"Score {plural(len(layouts), 'layout')} of {plural(len(best), 'word')}."
        recorder.step("try", caption, gesture=_drag(best[-1]) if best else None)
        for word, placement in list(self._placed.items()):
            if placement not in best:
                self._lift(word)
        for placement in best:
            if placement.word not in self._placed:
                self._put(placement)
        kept = "all" if width >= len(ranked) else f"the best {width:,}"
        marks = [Mark("fill", "placed", spot.cells) for spot in best[-1:]]
        recorder.step("place", f"Keep {kept}. The grid shows the first, at {score:.4g}.", *marks)
        self._remember_if_solved()

    def _cards(self, ranked: Sequence[tuple[list[Placement], float]], width: int) -> Iterator[Card]:
        """The best survivors, and the best of the rest."""
        dropped = min(max(len(ranked) - width, 0), _LEAST_DROPPED_CARDS)
        top = min(width, _MOST_CARDS - dropped)
        for rank in [*range(top), *range(width, width + _MOST_CARDS - top)]:
            if rank < len(ranked):
                spots, score = ranked[rank]
                tiles = {cell: tile for spot in spots for cell, tile in self._letters(spot)}
                newest = tuple(_capsule("placed", spot) for spot in spots[-1:])
                scene = Scene(self._grid(tiles), (Mark("fill", "muted", tuple(tiles)), *newest))
                parent = self._survivors.get(frozenset(spots[:-1]), 0)
                yield Card(scene, rank + 1, score, parent, rank < width)

    def _domain_marks(self, spots: Sequence[Spot]) -> list[Mark]:
        """A few spots are drawn one by one; more, as a heat map in a few shades."""
        if not self.recorder.keeps_steps:
            return []
        if len(spots) <= _MOST_CANDIDATES_DRAWN:
            return [_capsule("trying", self._read(spot)) for spot in spots]
        heat = Counter(at for spot in spots for at in indexes(self._masks_of(spot)[0]))
        most, cells = max(heat.values()), self._layout.cells
        return [
            Mark("fill", "candidate", (cells[at],), size=math.ceil(4 * count / most) / 2)
            for at, count in sorted(heat.items())
        ]

    def _masks_of(self, spot: Spot) -> tuple[int, dict[str, int]]:
        """Bitboards of a spot's cells, and of those that hold each of its tiles."""
        try:
            return self._masks[spot]
        except (KeyError, TypeError):
            placement = self._read(spot)
        masks = self._layout.mask(placement.cells), self._layout.masks(self._letters(placement))
        if len(self._masks) * len(self._layout.cells) < _MOST_BITS_KEPT:
            self._masks[spot if isinstance(spot, Candidate) else placement] = masks
        return masks

    def _read_layout(self, layout: object) -> list[Placement]:
        if not isinstance(layout, Iterable) or isinstance(layout, str | Spot):
            raise PuzzleError(f"A layout is a list or tuple of spots, not {quoted(layout)}.")
        return [self._read(spot) for spot in layout]

    def _united(self, layout: Iterable[Spot]) -> tuple[int, dict[str, int]]:
        """The same bitboards for a whole layout, which has to be a possible one."""
        spots, used = self._read_layout(layout), 0
        holding: dict[str, int] = {}
        for spot in spots:
            cells, letters = self._masks_of(spot)
            for tile, mask in letters.items():
                holding[tile] = holding.get(tile, 0) | mask
            used |= cells
        if sum(mask.bit_count() for mask in holding.values()) > used.bit_count():
            raise PuzzleError("Two spots of the layout clash. Use board.spots(word, layout).")
        for word, count in Counter(spot.word for spot in spots).most_common(1):
            if count > 1:
                raise PuzzleError(f"The layout has {word} twice.")
        return used, holding

    def _grid(self, tiles: Mapping[Cell, str]) -> Grid:
        rows, columns = range(self.rows), range(self.columns)
        return tuple(tuple(tiles.get((r, c), BLANK) for c in columns) for r in rows)

    def _put(self, placement: Placement) -> tuple[Cell, ...]:
        """Returns the cells that it shares."""
        recorder, word, cells = self.recorder, placement.word, placement.cells
        recorder.allow_step()
        crossed = tuple([cell for cell in cells if cell in self._tiles])
        for cell, tile in self._letters(placement):
            self._users[cell] = self._users.get(cell, 0) + 1
            if cell not in self._tiles:
                self._tiles[cell] = tile
                self._flip(cell, tile)
                recorder.write(cell, tile)
        self._placed[word] = placement
        self._proof.choose()
        recorder.choose(word, word, cell_name(placement.start), placement.direction)
        if len(self._placed) == len(self.words) and not self.solved:
            self._proof.offer("the light", ())
        self._show(word, Mark("capsule", "placed", (cells[0], cells[-1]), self._number[word]))
        return crossed

    def _lift(self, word: str) -> Placement:
        recorder = self.recorder
        recorder.allow_step()
        recorder.take_back(word == next(reversed(self._placed)))
        self._proof.take_back(self._placed[word][:3], list(self._placed).index(word))
        placement = self._placed.pop(word)
        for cell in placement.cells:
            self._users[cell] -= 1
            if not self._users[cell]:
                self._flip(cell, self._tiles.pop(cell))
                recorder.write(cell, BLANK)
        self._show(word, None)
        return placement

    def _flip(self, cell: Cell, tile: str) -> None:
        bit = 1 << self._layout.index(cell)
        self._used ^= bit
        self._holding[tile] ^= bit

    def _show(self, word: str, capsule: Mark | None) -> None:
        self.recorder.keep(word, capsule)
        self.recorder.tick(self._number[word], capsule is not None)
        self.recorder.depth = len(self._placed)

    def _fitting(self, entry: Entry, used: int, holding: Mapping[str, int]) -> Iterator[Candidate]:
        word, length, grid = entry.word, len(entry.tiles), self._layout
        allowing = [holding.get(tile, 0) | grid.everywhere & ~used for tile in entry.tiles]
        for direction in readings(entry.tiles, self.draft.settings.directions):
            for start in indexes(starts(allowing, grid.steps[direction])):
                crossings = (grid.run(start, direction, length) & used).bit_count()
                yield Candidate(word, grid.cells[start], direction, length, crossings)

    def _clashes(self, placement: Placement) -> str:
        """Why the word cannot go there, shown as a step; empty if it can."""
        pairs = self._letters(placement)
        wrong = {cell: tile for cell, tile in pairs if self._tiles.get(cell, tile) != tile}
        if not wrong:
            return ""
        cell, tile = next(iter(wrong.items()))
        why = (
            f"{placement.word} needs {tile} at {cell_name(cell)}, but {self._tiles[cell]} is there."
        )
        marks = *self._ghost("trying", placement), Mark("ring", "clash", tuple(wrong))
        self.recorder.step("clash", why, *marks, Mark("ink", "clash", tuple(wrong)))
        return why

    def _ghost(self, role: str, placement: Placement) -> Iterator[Mark]:
        """A word that is not in the grid: its outline, and its letters in the empty cells."""
        if self.recorder.keeps_steps:
            yield _capsule(role, placement)
            for cell, tile in self._letters(placement):
                if cell not in self._tiles:
                    yield Mark("label", role, (cell,), None, tile, _GHOST_SIZE)

    def _letters(self, placement: Placement) -> Iterator[tuple[Cell, str]]:
        return zip(placement.cells, self.draft.entry_of[placement.word].tiles, strict=True)

    def _entry(self, word: object) -> Entry:
        entries = self.draft.entry_of
        if isinstance(word, str):
            entry = entries.get(word) or entries.get("".join(self.draft.spelling.tiles(word)))
            if entry:
                return entry
        raise PuzzleError(f"{quoted(word)} is not one of board.words: {listed(self.words)}.")

    def _read(self, spot: object) -> Placement:
        if known := self._checked.get(id(spot)):
            return known[1]
        if not isinstance(spot, tuple) or len(spot) < 3 or not isinstance(spot[0], str):
            raise PuzzleError(
                "A spot is one item of board.candidates(word), or (word, (row, column), "
                f"direction), not {quoted(spot)}."
            )
        entry = self._entry(spot[0])
        start, direction = read_cell(spot[1], self.columns, self.rows), read_direction(spot[2])
        placement = Placement(entry.word, start, direction, len(entry.tiles))
        if direction not in self.draft.settings.directions:
            allowed = listed(self.draft.settings.directions)
            raise PuzzleError(f"{entry.word} cannot run {direction}: the directions are {allowed}.")
        row, column = placement.end
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise PuzzleError(f"{_where(placement)} would run off the grid.")
        if type(spot) is Candidate and len(self._checked) < _MOST_CHECKED:
            self._checked[id(spot)] = spot, placement
        return placement

    def task(self) -> str:
        light = self.draft.light
        leaving = "" if light is None else f", leaving {self._light_cells()} for the light"
        count = plural(len(self.words), "word")
        return f"Place {count} in a grid of {self.columns}×{self.rows}{leaving}."

    def _light_cells(self) -> str:
        return plural(len(self.draft.light_tiles), "cell")

    def result(self) -> Draft:
        return self.draft.replace(placements=tuple(self._placed.values()))

    def judge(self, returned: object) -> Judgement:
        if self.solved:
            density = self.result().density
            return Judgement("solved", f"Every word is placed, at a density of {density:.2f}.")
        if self._proof.complete and returned is not True:
            return Judgement(
                "failed", "Every choice led to a dead end: a proof that there is no answer."
            )
        if unplaced := self.unplaced:
            lack = f"{listed(unplaced, 4)} {'is' if len(unplaced) == 1 else 'are'} not in the grid"
        else:
            free = plural(self.free_count, "cell")
            lack = f"it leaves {free} free, and the light needs {self._light_cells()}"
        return self._unsolved(returned, lack)


def _capsule(role: str, spot: Spot) -> Mark:
    return Mark("capsule", role, (spot.start, spot.end))


def _drag(spot: Spot) -> Gesture:
    return Gesture((spot.start, spot.end))


def _where(spot: Spot) -> str:
    return f"{spot.word} {WAYS[spot.direction]} from {cell_name(spot.start)}"
