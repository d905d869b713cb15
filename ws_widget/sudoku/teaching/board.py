"""The board for Sudoku."""

from __future__ import annotations

from functools import cache, cached_property
from itertools import product
from operator import itemgetter

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.grid import BLANK, Cell, cell_name, read_cell
from ws_widget.core.scene import Mark
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.geometry import Geometry, mask_of, members
from ws_widget.sudoku.picture import inks, pencil
from ws_widget.sudoku.solver import count_solutions
from ws_widget.sudoku.step import Step
from ws_widget.tracing.board import Judgement, TeachingBoard
from ws_widget.tracing.diagrams import CoverMatrix
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.recording import Gesture, HandInput

_GROUPS = "cell", "digit in row", "digit in column", "digit in box"


class SudokuBoard(TeachingBoard):
    """A Sudoku of `size` × `size`, to be filled with `digits`."""

    def __init__(self, givens: Board, recorder: Recorder, seed: int) -> None:
        super().__init__(recorder, seed)
        self.givens, self._shape = givens, givens.geometry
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
        self._matrix: CoverMatrix | None = None
        prompt = "Pick the cell that it fills next, then the digit."
        recorder.begin(
            givens.scene().with_marks(inks(self._shape, givens.digits)),
            hand=HandInput("cell", prompt, tuple(map(str, self.digits))),
            stack=("cell", "digit", "out of"),
        )

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """Rows of digits, with 0 for an empty cell."""
        return self.result().rows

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
            self.recorder.step("clash", caption, *self._on(index, "clash"))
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
        self.recorder.step("try", f"{digit} fits {self._name(index)}.", *marks)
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
        rivals = "forced" if why else " ".join(map(str, choices))
        self.recorder.choose(str(digit), self._shape.label(index), str(digit), rivals)
        caption = (
            f"Write {digit} at {self._name(index)}: {why}."
            if why
            else f"Guess {digit} at {self._name(index)}, out of {listed(map(str, choices), 9)}."
        )
        cells = (self._cells[index],)
        gesture = Gesture(cells, str(digit))
        self.recorder.step("place", caption, Mark("fill", "placed", cells), gesture=gesture)
        self._remember_if_solved()

    def remove(self, cell: Cell) -> None:
        """Rub out a digit that was written. One step, and one backtrack."""
        index, recorder = self._index(cell), self.recorder
        digit = self._filled[index]
        if index not in self._written:
            state = "holds a given" if digit else "is empty"
            raise PuzzleError(f"The cell at {self._name(index)} {state}, so it cannot be removed.")
        recorder.allow_step()
        recorder.take_back(index == self._written[-1])
        self._write(index, 0)
        marks = *self._on(index, "undone"), self._ghost(index, digit, "undone")
        recorder.step("undo", f"Rub out the {digit} at {self._name(index)}.", *marks)

    def pencil_marks(self) -> None:
        """Draw every empty cell's candidates, from the next step on. No step."""
        if not self._pencilled and self.recorder.keeps_steps:
            self._pencilled = [0] * len(self._cells)
            self.watch("candidates, fewest first", self._candidates_by_cell)
            for index in self._shape.cells:
                self._pencil(index, self._options(index))

    def matrix(self) -> dict[str, list[tuple[Cell, int]]]:
        """The exact-cover matrix: each open column, with its (cell, digit) rows. No step."""
        columns = self._open_columns()
        if self.recorder.keeps_steps and not self._matrix:
            self._draw_matrix()
        self.watch("columns, fewest rows first", self._column_sizes)
        return columns

    def choices(self, column: str) -> list[tuple[Cell, int]]:
        """The rows of one column of `matrix`, of which an answer has exactly one. One step."""
        rows = self.matrix().get(column) if isinstance(column, str) else None
        if rows is None:
            raise PuzzleError(
                f"{quoted(column)} is not an open column. Take a key of board.matrix()."
            )
        self.recorder.allow_step()
        if self._matrix:
            self._matrix.look_at(self.recorder.steps + 1, column)
        if not rows:
            self.recorder.step("clash", f"No row is left to cover “{column}”.")
            return rows
        if len(rows) == 1:
            self._forced = {
                (self._index_of[rows[0][0]], rows[0][1]): f"the only row for “{column}”"
            }
        cells = tuple(dict.fromkeys(cell for cell, _ in rows))
        caption = f"The column “{column}” has {plural(len(rows), 'row')}."
        self.recorder.step(
            "try", caption, Mark("fill", "trying", cells), Mark("ring", "trying", cells)
        )
        return rows

    def deduce(self, step: Step) -> None:
        """Show a step of `sudoku.explain(board.givens)`, then do what it proves. Two steps."""
        recorder, index_of = self.recorder, self._index_of
        self.pencil_marks()
        recorder.cost_name, recorder.cost = "candidates", self._all_candidates()
        # The step draws the candidates of the cells that it argues from.
        argued = [index_of[cell] for cell in step.cells]
        for index in argued:
            self._pencil(index, 0)
        gestures = (Gesture((cell,), str(digit)) for cell, digit in step.placements)
        recorder.step("found", str(step), *step.marks(), gesture=next(gestures, None))
        for cell, digit in step.eliminations:
            self._allowed[index_of[cell]] &= ~(1 << digit)
        for index in (*argued, *(index_of[cell] for cell, _ in step.eliminations)):
            self._pencil(index, self._options(index))
        for cell, digit in step.placements:
            self._write(index_of[cell], digit)
        recorder.cost = self._all_candidates()
        recorder.drop_choices()
        if step.placements:
            ((cell, digit),) = step.placements
            caption = f"Write {digit} at {cell_name(cell)}."
            recorder.step("place", caption, Mark("fill", "placed", (cell,)))
        else:
            cells = tuple(dict.fromkeys(cell for cell, _ in step.eliminations))
            caption = f"Rub out {plural(len(step.eliminations), 'candidate')}."
            recorder.step("note", caption, Mark("fill", "undone", cells))

    def _all_candidates(self) -> int:
        return sum(self._options(index).bit_count() for index in self._shape.cells)

    def _candidates_by_cell(self) -> dict[str, str]:
        options = {at: self._options(at) for at in self._shape.cells if not self._filled[at]}
        fewest = sorted(options, key=lambda at: options[at].bit_count())
        return {self._labels[at]: _digits_text(options[at]) for at in fewest}

    @cached_property
    def _labels(self) -> list[str]:
        return [self._shape.label(index) for index in self._shape.cells]

    @cached_property
    def _covered(self) -> dict[tuple[int, int], list[str]]:
        """The four columns in which each (index, digit) has a one."""
        shape = self._shape
        units = {"row": shape.rows, "column": shape.columns, "box": shape.boxes}
        covered = {(at, digit): [self._labels[at]] for at in shape.cells for digit in self.digits}
        for noun, group in units.items():
            for unit in group:
                for index, digit in product(unit.cells, self.digits):
                    covered[index, digit].append(f"{digit} in {noun} {unit.number + 1}")
        return covered

    @cached_property
    def _columns(self) -> dict[str, str]:
        """Each with its group."""
        groups = zip(_GROUPS, zip(*self._covered.values(), strict=True), strict=True)
        return {name: group for group, names in groups for name in names}

    def _open_columns(self) -> dict[str, list[tuple[Cell, int]]]:
        columns: dict[str, list[tuple[Cell, int]]] = {name: [] for name in self._columns}
        for index, written in enumerate(self._filled):
            for name in self._covered[index, written] if written else ():
                del columns[name]
            for digit in members(self._options(index)):
                for name in self._covered[index, digit]:
                    columns[name].append((self._cells[index], digit))
        return columns

    def _column_sizes(self) -> dict[str, int]:
        sizes = {name: len(rows) for name, rows in self._open_columns().items()}
        return dict(sorted(sizes.items(), key=itemgetter(1)))

    def _draw_matrix(self) -> None:
        """As the givens leave it, with the digits written so far as chosen rows."""
        givens = [key for key in enumerate(self.givens.digits) if key[1]]
        met = {name for key in givens for name in self._covered[key]}
        rows = {key: names for key, names in self._covered.items() if met.isdisjoint(names)}
        columns = {name: group for name, group in self._columns.items() if name not in met}
        self._matrix = CoverMatrix(rows, columns)
        self.recorder.diagram = self._matrix
        for index in self._written:
            self._matrix.choose(self.recorder.steps + 1, (index, self._filled[index]))

    def _write(self, index: int, digit: int) -> None:
        self.recorder.allow_step()
        for unit in self._units_of[index]:
            self._held[unit] ^= 1 << (digit or self._filled[index])
        if self._matrix:
            record = self._matrix.choose if digit else self._matrix.take_back
            record(self.recorder.steps + 1, (index, digit or self._filled[index]))
        self._filled[index] = digit
        (self._written.append if digit else self._written.remove)(index)
        self.recorder.write(self._cells[index], str(digit or BLANK))
        self.recorder.depth = len(self._written)
        for each in (index, *self._shape.peers[index]) if self._pencilled else ():
            self._pencil(each, self._options(each))

    def _pencil(self, index: int, digits: int) -> None:
        if self._pencilled and (changed := self._pencilled[index] ^ digits):
            for digit in members(changed):
                mark = _pencil_mark(self._shape, index, digit) if digits >> digit & 1 else None
                self.recorder.keep((index, digit), mark)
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
                self.recorder.step("clash", why, *marks, *self._on(other, "clash"))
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

    def task(self) -> str:
        return f"Fill the {plural(self.givens.digits.count(0), 'empty cell')} of the Sudoku."

    def result(self) -> Board:
        return Board(tuple(self._filled), tuple(inks(self._shape, self.givens.digits)))

    def judge(self, returned: object) -> Judgement:
        if self.solved:
            return Judgement("solved", "Every cell is filled, and nothing clashes.")
        if not returned and not count_solutions(self.givens):
            return Judgement("failed", "It found no solution, and rightly: there is none.")
        count = self._filled.count(0)
        return self._unsolved(returned, f"{plural(count, 'cell is', 'cells are')} still empty")


@cache
def _pencil_mark(shape: Geometry, index: int, digit: int) -> Mark:
    return pencil(shape, [(index, digit)])[0]


@cache
def _digits_text(mask: int) -> str:
    return " ".join(map(str, members(mask))) or "none"
