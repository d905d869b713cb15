"""The board for placing words in a grid."""

from __future__ import annotations

from collections.abc import Iterator

from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import BLANK, Cell, Grid, cell_name, read_cell, read_direction
from ws_widget.core.scene import Mark, Scene
from ws_widget.core.words import Entry
from ws_widget.teaching.boards.base import Board, Judgement
from ws_widget.teaching.boards.proof import Proof
from ws_widget.teaching.boards.wording import WAYS
from ws_widget.teaching.recorder import Recorder
from ws_widget.wordsearch.bitboard import indexes, layout, readings, starts
from ws_widget.wordsearch.placement import Candidate, Placement
from ws_widget.wordsearch.puzzle import Draft

Spot = Candidate | Placement

_MOST_CANDIDATES_DRAWN = 6
_GHOST_SIZE = 0.46


class PlacingBoard(Board):
    """An empty grid of `columns` × `rows`, and `words` to place in it. Words may cross."""

    _topic = "placing"

    def __init__(self, draft: Draft, recorder: Recorder, seed: int) -> None:
        super().__init__(recorder, seed)
        self.columns, self.rows = draft.columns, draft.rows
        self.words = tuple(draft.entry_of)
        self._draft, self._seed = draft, seed
        self._number = {word: number for number, word in enumerate(self.words)}
        self._placed: dict[str, Placement] = {}
        self._tiles: dict[Cell, str] = {}
        self._users: dict[Cell, int] = {}
        self._proof = Proof()
        self._layout = layout(draft.columns, draft.rows)
        self.in_bounds: dict[str, list[Candidate]] = {}
        # Bitboards of the cells in use, and of those that hold each tile.
        self._used = 0
        self._holding = {tile: 0 for entry in draft.entries for tile in entry.tiles}
        recorder.begin(Scene(draft.grid, ruled=True), self.words)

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
        rows, columns = range(self.rows), range(self.columns)
        return tuple(tuple(self._tiles.get((r, c), BLANK) for c in columns) for r in rows)

    @property
    def free_count(self) -> int:
        return self.columns * self.rows - len(self._tiles)

    @property
    def solved(self) -> bool:
        """Every word is placed and, with a light, the free cells are as many as its letters."""
        light = self._draft.light
        return len(self._placed) == len(self.words) and (
            light is None or self.free_count == len(self._draft.light_tiles)
        )

    def candidates(self, word: str) -> list[Candidate]:
        """Every spot where `word` fits now, in a seeded random order. One step."""
        entry = self._entry(word)
        spots = list(self._fitting(entry, self._used))
        self.random.shuffle(spots)
        self._proof.offer(entry.word, [spot[:3] for spot in spots])
        if spots:
            drawn = [_capsule("trying", spot) for spot in spots[:_MOST_CANDIDATES_DRAWN]]
            some = "; a few are shown" if len(drawn) < len(spots) else ""
            caption = f"{entry.word} fits in {plural(len(spots), 'place')}{some}."
            self._recorder.step("try", caption, *drawn)
        else:
            self._recorder.step("clash", f"{entry.word} fits nowhere.")
        return spots

    def random_spot(self, word: str) -> Placement:
        """Any spot that keeps `word` inside the grid, whatever letters are there. No step."""
        entry = self._entry(word)
        if entry.word not in self.in_bounds:
            self.in_bounds[entry.word] = list(self._fitting(entry, used=0))
        return self.random.choice(self.in_bounds[entry.word]).placement

    def fits(self, spot: Spot) -> bool:
        """Whether the letters in the grid allow `spot`. One step."""
        placement = self._read(spot)
        if self._clashes(placement):
            return False
        self._recorder.step("try", f"{_where(placement)} fits.", *self._ghost("trying", placement))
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
        self._recorder.tree.branch(word, self._recorder.steps + 1)
        sharing = f", sharing {plural(len(crossed), 'letter')}" if crossed else ""
        marks = Mark("fill", "placed", placement.cells), Mark("ring", "crossing", crossed)
        self._recorder.step("place", f"Write {_where(placement)}{sharing}.", *marks)
        self._remember_if_solved()

    def remove(self, spot: Spot | str) -> None:
        """Take a word out again, given it or its spot. One step, and one backtrack."""
        word = self._entry(spot if isinstance(spot, str) else self._read(spot).word).word
        if word not in self._placed:
            raise PuzzleError(f"{word} is not in the grid, so it cannot be removed.")
        placement = self._lift(word)
        self._recorder.step("undo", f"Take {word} back.", *self._ghost("undone", placement))

    def clear(self) -> None:
        """Take every word out, to start again. One step, and one backtrack."""
        marks = [_capsule("undone", self._lift(word)) for word in list(self._placed)[::-1]]
        self._recorder.step("undo", "Wipe the grid and start again.", *marks)

    def _put(self, placement: Placement) -> tuple[Cell, ...]:
        """Returns the cells that it shares."""
        recorder, word, cells = self._recorder, placement.word, placement.cells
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
        if len(self._placed) == len(self.words) and not self.solved:
            self._proof.offer("the light", ())
        self._show(word, Mark("capsule", "placed", (cells[0], cells[-1]), self._number[word]))
        return crossed

    def _lift(self, word: str) -> Placement:
        recorder = self._recorder
        recorder.allow_step()
        if word == next(reversed(self._placed)):
            recorder.tree.back(recorder.steps + 1)
        else:
            recorder.tree.drop()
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
        self._recorder.keep(word, capsule)
        self._recorder.tick(self._number[word], capsule is not None)
        self._recorder.depth = len(self._placed)

    def _fitting(self, entry: Entry, used: int) -> Iterator[Candidate]:
        word, length, grid = entry.word, len(entry.tiles), self._layout
        allowing = [self._holding[tile] | grid.everywhere & ~used for tile in entry.tiles]
        for direction in readings(entry.tiles, self._draft.settings.directions):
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
        self._recorder.step("clash", why, *marks, Mark("ink", "clash", tuple(wrong)))
        return why

    def _ghost(self, role: str, placement: Placement) -> Iterator[Mark]:
        """A word that is not in the grid: its outline, and its letters in the empty cells."""
        if self._recorder.filming:
            yield _capsule(role, placement)
            for cell, tile in self._letters(placement):
                if cell not in self._tiles:
                    yield Mark("label", role, (cell,), None, tile, _GHOST_SIZE)

    def _letters(self, placement: Placement) -> Iterator[tuple[Cell, str]]:
        return zip(placement.cells, self._draft.entry_of[placement.word].tiles, strict=True)

    def _entry(self, word: object) -> Entry:
        entries = self._draft.entry_of
        if isinstance(word, str):
            entry = entries.get(word) or entries.get("".join(self._draft.spelling.tiles(word)))
            if entry:
                return entry
        raise PuzzleError(f"{quoted(word)} is not one of board.words: {listed(self.words)}.")

    def _read(self, spot: object) -> Placement:
        if not isinstance(spot, tuple) or len(spot) < 3 or not isinstance(spot[0], str):
            raise PuzzleError(
                "A spot is one item of board.candidates(word), or (word, (row, column), "
                f"direction), not {quoted(spot)}."
            )
        entry = self._entry(spot[0])
        start, direction = read_cell(spot[1], self.columns, self.rows), read_direction(spot[2])
        placement = Placement(entry.word, start, direction, len(entry.tiles))
        if direction not in self._draft.settings.directions:
            allowed = listed(self._draft.settings.directions)
            raise PuzzleError(f"{entry.word} cannot run {direction}: the directions are {allowed}.")
        row, column = placement.end
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise PuzzleError(f"{_where(placement)} would run off the grid.")
        return placement

    def _problem(self) -> str:
        light = self._draft.light
        leaving = "" if light is None else f", leaving {self.light_cells()} for the light"
        count = plural(len(self.words), "word")
        return f"Place {count} in a grid of {self.columns}×{self.rows}{leaving}."

    def light_cells(self) -> str:
        return plural(len(self._draft.light_tiles), "cell")

    def _result(self) -> Draft:
        return self._draft.replace(placements=tuple(self._placed.values()))

    def _judge(self, returned: object) -> Judgement:
        if self.solved:
            density = self._result().density
            return Judgement("solved", f"Every word is placed, at a density of {density:.2f}.")
        if self._proof.complete and returned is not True:
            return Judgement(
                "failed", "Every choice led to a dead end: a proof that there is no answer."
            )
        if unplaced := self.unplaced:
            lack = f"{listed(unplaced, 4)} {'is' if len(unplaced) == 1 else 'are'} not in the grid"
        else:
            free = plural(self.free_count, "cell")
            lack = f"it leaves {free} free, and the light needs {self.light_cells()}"
        return self._unsolved(returned, lack)


def _capsule(role: str, spot: Spot) -> Mark:
    return Mark("capsule", role, (spot.start, spot.end))


def _where(spot: Spot) -> str:
    return f"{spot.word} {WAYS[spot.direction]} from {cell_name(spot.start)}"
