"""The back of a book: solutions several to a page, and alone where they would be too small."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ws_widget.core.scene import Sheet
from ws_widget.printing.drawing import CENTRE, Block, Shape, gap, height_of, stack
from ws_widget.printing.options import SOLUTION_GRIDS, Options
from ws_widget.printing.page import Frame, Layout
from ws_widget.printing.painter import extent, paint
from ws_widget.printing.typesetting import Type

_SMALLEST_TILE, _SMALLEST_LARGE_TILE = 4.8, 10


class Solution(NamedTuple):
    """`news` are the lines of its list that the puzzle's own page does not have."""

    number: int
    sheet: Sheet
    news: tuple[str, ...]
    page: int | None


class SolutionPage(NamedTuple):
    content: Block
    starts: tuple[Solution, ...]


class _Card(NamedTuple):
    """A solution in small. Its caption is set once the size of its grid is known."""

    solution: Solution
    cell: float
    notes: list[Block]


def solution_pages(
    solutions: Sequence[Solution], frame: Frame, options: Options
) -> Iterator[SolutionPage]:
    return _Setter(frame, options).pages(solutions)


class _Setter:
    def __init__(self, frame: Frame, options: Options) -> None:
        self.frame, self.options, self.style = frame, options, options.style
        self.across, self.down = SOLUTION_GRIDS[options.solutions_per_page]
        heading = Type(self.style, frame.text * 1.35, bold=True)
        title = heading.clipped(options.labels["solutions"], frame.width)
        self.heading = stack([heading.line(title, CENTRE), gap(frame.text * 1.2)], frame.width)
        self.gap = frame.text * 1.7
        self.width = (frame.width + self.gap) / self.across - self.gap
        self.height = (frame.height - self.heading.height + self.gap) / self.down - self.gap
        self.note = Type(self.style, max(frame.text * 0.78, 7.5), leading=1.35)

    def pages(self, solutions: Sequence[Solution]) -> Iterator[SolutionPage]:
        cards: list[_Card] = []
        for solution in solutions:
            card = self.card(solution) if self.across * self.down > 1 else None
            if cards and (card is None or len(cards) == self.across * self.down):
                yield self.page(cards)
                cards = []
            if card is None:
                yield from self.alone(solution)
            else:
                cards.append(card)
        if cards:
            yield self.page(cards)

    def card(self, solution: Solution) -> _Card | None:
        """None where the grid would be too small to read."""
        sheet, area = solution.sheet, extent(solution.sheet.scene, self.style)
        least = _SMALLEST_LARGE_TILE if self.style.large else _SMALLEST_TILE
        message = "".join(piece for piece, _ in sheet.blanks) if sheet.answered else ""
        told = self.note._replace(role="light", bold=True).paragraph(message, self.width)
        small = self.note._replace(size=max(self.note.size * 0.85, 6.5))
        news = small.paragraph("; ".join(solution.news), self.width)

        def cell_above(notes: list[Block]) -> float:
            room = self.height - self.caption(solution, self.width).height - height_of(notes)
            return min(area.cell_within(self.width, room - self.note.size), self.frame.text * 2.6)

        # The grid is the answer; the list joins it only where there is room to spare.
        notes = told + news if cell_above(told + news) >= cell_above(told) * 0.85 else told
        cell = cell_above(notes)
        return _Card(solution, cell, notes) if self.style.tile(cell) >= least else None

    def caption(self, solution: Solution, width: float) -> Block:
        """The number and title on the left, and the puzzle's page on the right."""
        labels, bold = self.options.labels, self.note._replace(bold=True)
        quiet = self.note._replace(role="muted")
        page = quiet.line(quiet.clipped(self.reference(solution), width / 2))
        title = solution.sheet.title
        name = f"{solution.number}. {title}" if title else f"{labels['puzzle']} {solution.number}"
        left = bold.line(bold.clipped(name, width - page.width - self.note.size))
        return Block(width, left.height * 1.2, left.shapes + page.at(width - page.width, 0))

    def reference(self, solution: Solution) -> str:
        return f"{self.options.labels['page']} {solution.page}" if solution.page else ""

    def drawn(self, card: _Card) -> Block:
        grid = paint(card.solution.sheet.scene, card.cell, self.style)
        wanted = self.note._replace(bold=True).width(f"{card.solution.sheet.title} 0000. page 000")
        caption = self.caption(card.solution, min(max(grid.width, wanted), self.width))
        return stack([caption, grid, gap(self.note.size * 0.6), *card.notes], self.width)

    def page(self, cards: list[_Card]) -> SolutionPage:
        shapes: list[Shape] = list(self.heading.shapes)
        for place, card in enumerate(cards):
            row, column = divmod(place, self.across)
            x, y = column * (self.width + self.gap), row * (self.height + self.gap)
            shapes += self.drawn(card).at(x, self.heading.height + y)
        content = Block(self.frame.width, self.frame.height, tuple(shapes))
        return SolutionPage(content, tuple(card.solution for card in cards))

    def alone(self, solution: Solution) -> Iterator[SolutionPage]:
        parts = f"{self.options.labels['solution']} {solution.number}", self.reference(solution)
        kicker = " · ".join(filter(None, parts))
        sheet = replace(solution.sheet, entries=solution.news)
        first, *rest = Layout(sheet, self.frame, self.options, kicker, solved=True).pages()
        yield SolutionPage(first, (solution,))
        yield from (SolutionPage(content, ()) for content in rest)
