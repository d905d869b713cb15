"""What a designer wants to know about a draft or a puzzle before printing it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from itertools import groupby

from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import DIRECTIONS, cell_name
from ws_widget.wordsearch import difficulty
from ws_widget.wordsearch.design import WordSearch
from ws_widget.wordsearch.fairness import Enclosing, rude_occurrences, strays
from ws_widget.wordsearch.placement import Placement

__all__ = ["Report"]

_AXES = (("E", "W"), ("S", "N"), ("SE", "NW"), ("SW", "NE"))


@dataclass(frozen=True, repr=False, kw_only=True)
class Report:
    """The figures of a word search.

    `directions` counts the placed words in each direction in use. `strays` are the occurrences
    that make it unfair, and `rude_places` those of rude words that are not the user's own.
    `buried` words lie wholly inside another. `points` says what each factor adds to the
    difficulty, and is empty while no word is placed. `uncrossed` words share no cell with
    another. `light_run` is the most letters of the light that stand side by side in a row, and
    `light_rows` the number of rows that hold some of it.
    """

    columns: int
    rows: int
    placed: int
    unplaced: tuple[str, ...]
    free_count: int
    density: float
    directions: Mapping[str, int] = field(hash=False)
    strays: tuple[Placement, ...]
    rude_places: tuple[Placement, ...]
    buried: tuple[str, ...]
    points: Mapping[str, int] = field(hash=False)
    uncrossed: tuple[str, ...] = ()
    light_run: int = 0
    light_rows: int = 0

    @property
    def diagonal_share(self) -> float:
        """The share of the placed words that run diagonally."""
        return sum(self._axis_shares()[2:])

    @property
    def axis_share(self) -> float:
        """The share on the most-used axis: rows, columns, or one of the two diagonals."""
        return max(self._axis_shares())

    @property
    def uncrossed_share(self) -> float:
        return len(self.uncrossed) / max(self.placed, 1)

    def _axis_shares(self) -> list[float]:
        counts = (sum(self.directions.get(name, 0) for name in axis) for axis in _AXES)
        return [count / max(self.placed, 1) for count in counts]

    @property
    def fair(self) -> bool:
        return not self.strays

    @property
    def repeated(self) -> tuple[str, ...]:
        """The words that can also be found where they were not put."""
        return tuple(dict.fromkeys(stray.word for stray in self.strays))

    @property
    def rude(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(place.word for place in self.rude_places))

    @property
    def score(self) -> int:
        """The estimated difficulty, from 0 to 100."""
        return sum(self.points.values())

    @property
    def difficulty(self) -> str | None:
        """One of easy, medium, hard and expert; None while no word is placed."""
        return difficulty.rating(self.score) if self.points else None

    def figures(self) -> list[tuple[str, str]]:
        """The few figures by which to compare layouts, as (heading, short text)."""
        return [
            ("Size", f"{self.columns}×{self.rows}"),
            ("Difficulty", self.difficulty or ""),
            ("Density", f"{self.density:.2f}"),
            ("Diagonal", f"{self.diagonal_share:.0%}"),
            ("Busiest axis", f"{self.axis_share:.0%}"),
            ("Uncrossed", f"{self.uncrossed_share:.0%}"),
        ]

    def lines(self) -> list[tuple[str, str]]:
        """The report as (heading, plain text)."""
        unplaced = f"; not yet {listed(self.unplaced)}" if self.unplaced else ""
        factors = ", ".join(f"{name} {points}" for name, points in self.points.items() if points)
        estimate = f"{self.difficulty}, {self.score} of 100" + (f" ({factors})" if factors else "")
        mix = (
            f"{self.diagonal_share:.0%} diagonal, {self.axis_share:.0%} on the busiest axis, "
            f"{self.uncrossed_share:.0%} crossing nothing"
        )
        spread = f"in {self.light_rows} of {plural(self.rows, 'row')}, "
        spread += f"at most {plural(self.light_run, 'letter')} side by side"
        lines = {
            "Grid": f"{self.columns}×{self.rows}, {plural(self.free_count, 'free cell')}",
            "Words": f"{self.placed:,} placed{unplaced}",
            "Density": f"{self.density:.2f}" if self.placed else "",
            "Directions": ", ".join(f"{name} {n:,}" for name, n in self.directions.items()),
            "Mix": mix if self.placed else "",
            "Light": spread if self.light_rows else "",
            "Repeated words": _places_text(self.strays),
            "Rude words": _places_text(self.rude_places),
            "Buried words": listed(self.buried),
            "Difficulty": estimate if self.points else "",
        }
        return [(heading, text) for heading, text in lines.items() if text]

    def __str__(self) -> str:
        return "\n".join(f"{heading:16}{text}" for heading, text in self.lines())

    def __repr__(self) -> str:
        notes = [f"density {self.density:.2f}", "fair" if self.fair else "unfair", self.difficulty]
        return f"<Report {self.columns}×{self.rows}, {', '.join(filter(None, notes))}>"

    def _repr_html_(self) -> str:
        left = 'style="text-align:left"'
        rows = (
            f'<tr><th scope="row" {left}>{heading}</th><td {left}>{escape(text)}</td></tr>'
            for heading, text in self.lines()
        )
        return f"<table>{''.join(rows)}</table>"


def _places_text(places: tuple[Placement, ...]) -> str:
    """Each word with the first place where it is seen."""
    counts = Counter(place.word for place in places)
    first = {place.word: place for place in reversed(places)}

    def where(word: str) -> str:
        more = f", and {counts[word] - 1:,} more" if counts[word] > 1 else ""
        return f"{word} ({first[word].direction} from {cell_name(first[word].start)}{more})"

    return listed(map(where, counts), most=5) or "none"


def _light_run(draft: WordSearch) -> int:
    lit = enumerate(sorted(draft.light_cells))
    runs = groupby((row, column - index) for index, (row, column) in lit)
    return max((len(list(run)) for _, run in runs), default=0)


def make_report(draft: WordSearch) -> Report:
    depth = Counter(cell for cells in draft.cells_of.values() for cell in cells)
    used = Counter(placement.direction for placement in draft.placements)
    enclosing = Enclosing(draft.placements)
    return Report(
        columns=draft.columns,
        rows=draft.rows,
        placed=len(draft.placements),
        unplaced=draft.unplaced,
        free_count=draft.free_count,
        density=draft.density,
        directions={name: used[name] for name in DIRECTIONS if used[name]},
        strays=tuple(strays(draft)),
        rude_places=tuple(rude_occurrences(draft)),
        buried=tuple(p.word for p in draft.placements if enclosing.of(p) != {p.word}),
        points=difficulty.points(draft) if draft.placements else {},
        uncrossed=tuple(
            word for word, cells in draft.cells_of.items() if all(depth[c] == 1 for c in cells)
        ),
        light_run=_light_run(draft),
        light_rows=len({row for row, _ in draft.light_cells}),
    )
