"""One step of reasoning, as a sentence and a picture."""

from __future__ import annotations

from dataclasses import dataclass
from math import dist

from ws_widget.core.grid import Cell
from ws_widget.core.scene import Mark, MarkKind, Point, Scene, Sheet, palette
from ws_widget.printing.pictured import Pictured
from ws_widget.sudoku.board import Board
from ws_widget.sudoku.geometry import Geometry, mask_of, members
from ws_widget.sudoku.picture import PENCIL_SIZE, candidates_in, inks, pencil, pencil_point
from ws_widget.sudoku.position import Deduction

_UNIT_TINT = 0.45
_THIN = 0.35


@dataclass(frozen=True, repr=False)
class Step(Pictured):
    """It places one digit or rules candidates out. Both are given as (cell, digit)."""

    rating: float
    deduction: Deduction
    _givens: tuple[int, ...]
    digits: tuple[int, ...]
    """The grid before the step."""
    _options: tuple[int, ...]
    _heading: str
    """The technique, in the sentence's language."""

    @property
    def technique(self) -> str:
        return self.deduction.technique

    @property
    def sentence(self) -> str:
        return self.deduction.sentence

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The cells that the sentence argues from and about."""
        return tuple(map(self._shape.cell, members(self._involved)))

    @property
    def placements(self) -> tuple[tuple[Cell, int], ...]:
        placed = self.deduction.placement
        return ((self._shape.cell(placed[0]), placed[1]),) if placed else ()

    @property
    def eliminations(self) -> tuple[tuple[Cell, int], ...]:
        return tuple((self._shape.cell(c), digit) for c, digit in self.deduction.eliminations)

    def __str__(self) -> str:
        return f"{self._heading}: {self.sentence}"

    def __repr__(self) -> str:
        return f"<Step {self}>"

    def preview(self) -> Sheet:
        return self._board().preview()

    def scene(self, pencilled: bool = True) -> Scene:
        """The grid before the step with the step drawn on it, and all other candidates too."""
        return self._board(pencilled).scene()

    def _board(self, pencilled: bool = True) -> Board:
        shape = self._shape
        rest = [cell for cell in shape.cells if pencilled and not self._involved >> cell & 1]
        notes = pencil(shape, candidates_in(self._options, rest))
        return Board(self.digits, (*inks(shape, self._givens), *notes, *self.marks()))

    @property
    def _shape(self) -> Geometry:
        return Board(self.digits).geometry

    @property
    def _involved(self) -> int:
        deduction = self.deduction
        named = [*deduction.pattern, *deduction.eliminations, *filter(None, [deduction.placement])]
        return mask_of(cell for cell, _ in named)

    def area(self) -> list[Mark]:
        """Where to look: the units, or else the cells."""
        cells = mask_of(cell for unit in self.deduction.units for cell in unit.cells)
        return [self._on_cells("fill", cells or self._involved)._replace(size=_UNIT_TINT)]

    def marks(self) -> list[Mark]:
        """The whole argument, with the candidates of its own cells."""
        shape, deduction = self._shape, self.deduction
        gone = deduction.eliminations
        pattern = [each for each in dict.fromkeys(deduction.pattern) if each not in gone]
        cells = sorted({cell for cell, _ in (*pattern, *gone)})
        others = [c for c in candidates_in(self._options, cells) if c not in (*pattern, *gone)]
        links = [(one, other) for one, other in deduction.links if one[0] != other[0]]
        marks = [
            *(self.area() if deduction.units else []),
            self._on_cells("fill", mask_of(cell for cell, _ in pattern)),
            *(_link(pencil_point(shape, one), pencil_point(shape, other)) for one, other in links),
            *pencil(shape, others),
            *pencil(shape, pattern, "hint"),
            *pencil(shape, gone, "clash"),
            *(_strike(pencil_point(shape, each)) for each in gone),
        ]
        if deduction.placement:
            cell, digit = deduction.placement
            written = self._on_cells("label", 1 << cell)
            marks += [
                self._on_cells("ring", 1 << cell),
                self._on_cells("ink", self._witnesses()),
                self._on_cells("fill", self._witnesses()),
                written._replace(text=str(digit), size=palette()["sizes"]["tile"]),
            ]
        return [mark for mark in marks if mark.points]

    def _witnesses(self) -> int:
        """The digits on the grid that rule out the other choices of a placement."""
        shape, found = self._shape, 0
        for cells, digits in self.deduction.premises if self.deduction.units else ():
            for cell in (cell for cell in members(cells) if not self.digits[cell]):
                for digit in members(digits & mask_of(shape.digits)):
                    holders = mask_of(p for p in shape.peers[cell] if self.digits[p] == digit)
                    if not holders & found:
                        found |= holders & -holders
        return found

    def _on_cells(self, kind: MarkKind, cells: int) -> Mark:
        return Mark(kind, "hint", tuple(map(self._shape.cell, members(cells))))


def _link(start: Point, end: Point) -> Mark:
    """A line that stops short of the two pencil marks that it joins."""
    gap = 0.6 * PENCIL_SIZE / dist(start, end)
    points = tuple(
        (round(a[0] + (b[0] - a[0]) * gap, 2), round(a[1] + (b[1] - a[1]) * gap, 2))
        for a, b in ((start, end), (end, start))
    )
    return Mark("link", "hint", points, size=_THIN)


def _strike(point: Point) -> Mark:
    """A stroke through a pencil mark, so that colour is not the only sign that it goes."""
    ends = tuple((round(point[0] + way, 2), round(point[1] - way, 2)) for way in (0.13, -0.13))
    return Mark("link", "letter", ends, size=_THIN)
