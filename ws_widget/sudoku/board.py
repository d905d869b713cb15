"""A grid of digits that draws itself."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import isqrt

from ws_widget.core.errors import Impossible, listed, plural
from ws_widget.core.grid import BLANK, Grid, cell_name, row_strings
from ws_widget.core.records import Record, convert
from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.files.saving import Saveable
from ws_widget.sudoku.geometry import Geometry, geometry
from ws_widget.sudoku.picture import box_rules
from ws_widget.sudoku.reading import read_digits


@dataclass(frozen=True, repr=False)
class Board(Saveable):
    """Digits row by row, with 0 for an empty cell; `str()` gives them as one line."""

    kind = "sudoku"

    digits: tuple[int, ...]
    marks: tuple[Mark, ...] = field(default=(), compare=False)

    @property
    def size(self) -> int:
        return isqrt(len(self.digits))

    @property
    def rows(self) -> tuple[tuple[int, ...], ...]:
        starts = range(0, len(self.digits), self.size)
        return tuple(self.digits[start : start + self.size] for start in starts)

    @property
    def grid(self) -> Grid:
        """Rows of tiles, with "." for an empty cell."""
        return tuple(tuple(str(digit or BLANK) for digit in row) for row in self.rows)

    def __str__(self) -> str:
        return "".join(map(str, self.digits))

    def __repr__(self) -> str:
        return f"<Board {self}>"

    @property
    def geometry(self) -> Geometry:
        return geometry(self.size)

    def clashes(self) -> dict[tuple[int, ...], str]:
        """Each group of cells that hold one digit in one unit, with that fact in words."""
        shape = self.geometry
        clashes: dict[tuple[int, ...], str] = {}
        for unit in shape.lines + shape.boxes:
            held = [self.digits[cell] for cell in unit.cells if self.digits[cell]]
            if len(set(held)) == len(held):
                continue
            for digit in sorted({digit for digit in held if held.count(digit) > 1}):
                cells = tuple(cell for cell in unit.cells if self.digits[cell] == digit)
                names = listed(f"({cell_name(shape.cell(cell))})" for cell in cells)
                count = plural(len(cells), "time") if len(cells) > 2 else "twice"
                clashes.setdefault(cells, f"{digit} is in {unit.name} {count}, at {names}")
        return clashes

    def check(self) -> None:
        """Raise Impossible, naming the cells, if a unit holds a digit twice."""
        if clashes := self.clashes():
            shown = list(clashes.values())
            more = f"; and {len(shown) - 3} more" if len(shown) > 3 else ""
            raise Impossible(
                f"The givens clash, so there is no solution: {'; '.join(shown[:3])}{more}. "
                "Correct or remove one of each."
            )

    def scene(self) -> Scene:
        return Scene(self.grid, (*box_rules(self.geometry), *self.marks), ruled=True)

    def sheet(self, solution: bool = False) -> Sheet:
        return Sheet(self.scene())

    def to_text(self) -> tuple[str, list[str]]:
        return "".join(f"{row}\n" for row in row_strings(self.grid)), []

    def to_data(self) -> Record:
        return {"rows": row_strings(self.grid)}

    @classmethod
    def from_data(cls, data: Record) -> Board:
        return cls(read_digits(convert(data.get("rows"), list[str], "rows")))


def read_board(source: object) -> Board:
    """The Board of a Puzzle, a Board, or any spelling that `read_digits` knows."""
    givens = getattr(source, "givens", source)
    return Board(givens.digits if isinstance(givens, Board) else read_digits(source))
