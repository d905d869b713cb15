"""The board for Sudoku."""

from __future__ import annotations

from functools import cache

from ws_widget import sudoku
from ws_widget.core.errors import PuzzleError, listed, plural, whole_number
from ws_widget.core.grid import BLANK, Cell, cell_name, read_cell
from ws_widget.core.scene import Mark
from ws_widget.sudoku.geometry import Geometry, mask_of, members
from ws_widget.sudoku.picture import inks, pencil
from ws_widget.teaching.boards.base import Board, Judgement
from ws_widget.teaching.recorder import Recorder


class SudokuBoard(Board):
    """A Sudoku of `size` × `size`, to be filled with `digits`."""

    _topic = "sudoku"

    def __init__(self, givens: sudoku.Board, recorder: Recorder, seed: int) -> None:
        super().__init__(recorder, seed)
        self._givens, self._shape = givens, givens.geometry
        self.size, self.digits = givens.size, tuple(self._shape.digits)
        self._cells = [self._shape.cell(index) for index in self._shape.cells]
        self._index_of = {cell: index for index, cell in enumerate(self._cells)}
        self._filled = list(givens.digits)
        self._written: list[int] = []
        # Masks of digits: those in each unit, those reasoned away, and those pencilled in.
        self._units_of = [list(map(self._shape.units.index, own)) for own in self._shape.units_of]
        self._held = [mask_of(givens.digits[c] for c in unit.cells) for unit in self._shape.units]
        self._allowed = [mask_of(self.digits)] * len(self._cells)
        self._pencilled: list[int] = []
        self._forced: dict[tuple[int, int], str] = {}
        recorder.begin(givens.scene().with_marks(inks(self._shape, givens.digits)))

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """Rows of digits, with 0 for an empty cell."""
        return self._result().rows

    @property
    def empty(self) -> list[Cell]:
        """The empty cells, row by row."""
        return [cell for cell, digit in zip(self._cells, self._filled, strict=True) if not digit]

    @property
    def solved(self) -> bool:
        return all(self._filled)

    def candidates(self, cell: Cell) -> list[int]:
        """The digits that an empty cell's row, column and box allow. One step if there are none."""
        index = self._index(cell)
        digits = members(self._options(index))
        if not digits and not self._filled[index]:
            caption = f"No digit fits {self._name(index)}."
            self._recorder.step("clash", caption, *self._on(index, "clash"))
        return digits

    def candidate_count(self, cell: Cell) -> int:
        """How many candidates a cell has. No step."""
        return self._options(self._index(cell)).bit_count()

    def single(self) -> tuple[Cell, int] | None:
        """A forced (cell, digit): a cell's only digit, or a digit's only place. No step."""
        options = [self._options(index) for index in self._shape.cells]
        for index, digits in enumerate(options):
            if digits.bit_count() == 1:
                return self._cells[index], members(digits)[0]
        for unit in self._shape.units:
            once = twice = 0
            for index in unit.cells:
                once, twice = once | options[index], twice | once & options[index]
            for digit in members(once & ~twice):
                index = next(index for index in unit.cells if options[index] >> digit & 1)
                self._forced = {(index, digit): f"its only place in {unit.name}"}
                return self._cells[index], digit
        return None

    def fits(self, cell: Cell, digit: int) -> bool:
        """Whether `digit` may go in an empty cell. One step."""
        index, digit = self._vacant(cell), whole_number("A digit", digit, 1, self.size)
        if self._clashes(index, digit):
            return False
        marks = *self._on(index, "trying"), self._ghost(index, digit, "trying")
        self._recorder.step("try", f"{digit} fits {self._name(index)}.", *marks)
        return True

    def place(self, cell: Cell, digit: int) -> None:
        """Write a digit. One step."""
        index, digit = self._vacant(cell), whole_number("A digit", digit, 1, self.size)
        if clash := self._clashes(index, digit):
            raise PuzzleError(
                f"{clash} Take digits from board.candidates(cell), or ask board.fits."
            )
        choices = members(self._options(index))
        why = "the only digit that fits" if len(choices) == 1 else self._forced.get((index, digit))
        self._forced = {}
        self._write(index, digit)
        self._recorder.tree.branch(str(digit), self._recorder.steps + 1)
        caption = (
            f"Write {digit} at {self._name(index)}: {why}."
            if why
            else f"Guess {digit} at {self._name(index)}, out of {listed(map(str, choices), 9)}."
        )
        self._recorder.step("place", caption, Mark("fill", "placed", (self._cells[index],)))
        self._remember_if_solved()

    def remove(self, cell: Cell) -> None:
        """Rub out a digit that was written. One step, and one backtrack."""
        index, recorder = self._index(cell), self._recorder
        digit = self._filled[index]
        if index not in self._written:
            state = "holds a given" if digit else "is empty"
            raise PuzzleError(f"The cell at {self._name(index)} {state}, so it cannot be removed.")
        recorder.allow_step()
        if index == self._written[-1]:
            recorder.tree.back(recorder.steps + 1)
        else:
            recorder.tree.drop()
        self._write(index, 0)
        marks = *self._on(index, "undone"), self._ghost(index, digit, "undone")
        recorder.step("undo", f"Rub out the {digit} at {self._name(index)}.", *marks)

    def pencil_marks(self) -> None:
        """Draw every empty cell's candidates, from the next step on. No step."""
        if not self._pencilled and self._recorder.filming:
            self._pencilled = [0] * len(self._cells)
            for index in self._shape.cells:
                self._pencil(index, self._options(index))

    def _write(self, index: int, digit: int) -> None:
        self._recorder.allow_step()
        for unit in self._units_of[index]:
            self._held[unit] ^= 1 << (digit or self._filled[index])
        self._filled[index] = digit
        (self._written.append if digit else self._written.remove)(index)
        self._recorder.write(self._cells[index], str(digit or BLANK))
        self._recorder.depth = len(self._written)
        for each in (index, *self._shape.peers[index]) if self._pencilled else ():
            self._pencil(each, self._options(each))

    def _pencil(self, index: int, digits: int) -> None:
        if self._pencilled and (changed := self._pencilled[index] ^ digits):
            for digit in members(changed):
                mark = _pencil_mark(self._shape, index, digit) if digits >> digit & 1 else None
                self._recorder.keep((index, digit), mark)
            self._pencilled[index] = digits

    def _options(self, index: int) -> int:
        if self._filled[index]:
            return 0
        box, row, column = self._units_of[index]
        return self._allowed[index] & ~(self._held[box] | self._held[row] | self._held[column])

    def _clashes(self, index: int, digit: int) -> str:
        """Why the digit cannot go there, shown as a step; empty if it can."""
        for unit in reversed(self._shape.units_of[index]):
            for other in (other for other in unit.cells if self._filled[other] == digit):
                why = f"{digit} cannot go at {self._name(index)}: {unit.name} has one."
                marks = *self._on(index, "trying"), self._ghost(index, digit, "clash")
                self._recorder.step("clash", why, *marks, *self._on(other, "clash"))
                return why
        return ""

    def _on(self, index: int, role: str) -> tuple[Mark, Mark]:
        cells = (self._cells[index],)
        return Mark("fill", role, cells), Mark("ring", role, cells)

    def _ghost(self, index: int, digit: int, role: str) -> Mark:
        """A digit that is not in the grid. Pencil marks would lie under it."""
        text = "" if self._pencilled else str(digit)
        return Mark("label", role, (self._cells[index],), text=text, size=0.56)

    def _index(self, cell: object) -> int:
        known = self._index_of.get(cell) if type(cell) is tuple else None
        return self._index_of[read_cell(cell, self.size, self.size)] if known is None else known

    def _vacant(self, cell: object) -> int:
        index = self._index(cell)
        if digit := self._filled[index]:
            advice = (
                "Remove it first." if index in self._written else "Take cells from board.empty."
            )
            raise PuzzleError(f"There is a {digit} at {self._name(index)} already. {advice}")
        return index

    def _name(self, index: int) -> str:
        return cell_name(self._cells[index])

    def _problem(self) -> str:
        return f"Fill the {plural(self._givens.digits.count(0), 'empty cell')} of the Sudoku."

    def _result(self) -> sudoku.Board:
        return sudoku.Board(tuple(self._filled), tuple(inks(self._shape, self._givens.digits)))

    def _judge(self, returned: object) -> Judgement:
        if self.solved:
            return Judgement("solved", "Every cell is filled, and nothing clashes.")
        if not returned and not sudoku.count_solutions(self._givens):
            return Judgement("failed", "It found no solution, and rightly: there is none.")
        count = self._filled.count(0)
        return self._unsolved(returned, f"{plural(count, 'cell is', 'cells are')} still empty")


@cache
def _pencil_mark(shape: Geometry, index: int, digit: int) -> Mark:
    return pencil(shape, [(index, digit)])[0]
