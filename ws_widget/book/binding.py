"""A book's pages in order, with mirrored margins, page numbers and bookmarks."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ws_widget.book.progress import progress_bar
from ws_widget.book.solutions import Solution, solution_pages
from ws_widget.core.errors import PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.printing.drawing import LEFT, Block, Lines, Shape, gap, height_of, stack
from ws_widget.printing.glyphs import check_glyphs, warn_of_shaping
from ws_widget.printing.options import A4, Options
from ws_widget.printing.page import Frame, Layout, margin, text_size, warn_of_small_print
from ws_widget.printing.pdf import Bookmark, Metadata, Page, write_pdf
from ws_widget.printing.typesetting import Type


class Front(NamedTuple):
    title: str
    subtitle: str
    author: str


@dataclass
class _Leaf:
    """A page before it is numbered. `puzzle` is the number of the one that starts on it."""

    content: Block
    numbered: bool = True
    puzzle: int | None = None
    bookmarks: list[Bookmark] = field(default_factory=list)


def bind(
    puzzles: Sequence[Document], front: Front, options: Options, progress: bool | None
) -> bytes:
    binder = _Binder(front, options, len(puzzles))
    with progress_bar(progress, 2 * len(puzzles), "Setting pages", "step") as bar:
        if options.title_page and front.title:
            binder.add_title_page()
        elif options.imprint:
            raise PuzzleError("The imprint goes on the back of a title page. Give the book one.")
        solutions = []
        for number, puzzle in enumerate(puzzles, 1):
            solutions.append(binder.add_puzzle(number, puzzle))
            bar.update()
        if options.solution is not False:
            binder.add_solutions(solutions)
        warn_of_small_print(binder.cells, options.style)
        warn_of_shaping(leaf.content for leaf in binder.leaves)
        bar.total = len(puzzles) + len(binder.leaves)
        pages = binder.pages(bar.update)
        metadata = Metadata(front.title or options.labels["puzzles"], front.author, front.subtitle)
        return write_pdf(pages, options.style.font, metadata)


class _Binder:
    def __init__(self, front: Front, options: Options, count: int) -> None:
        self.front, self.options, self.style = front, options, options.style
        self.paper = paper = options.paper or A4
        text = text_size(paper, self.style)
        self.footer = Type(self.style, text * 0.75 if self.style.large else max(text * 0.72, 7.5))
        # A thick book swallows more of its inner margin.
        gutter = min(12 + count / 25, 36, paper.width * 0.08)
        self.outer = margin(paper, self.style) - 2
        self.inner, self.top = self.outer + gutter, margin(paper, self.style)
        self.foot = paper.height - max(margin(paper, self.style) * 0.7, 27) - self.footer.size * 1.4
        height = self.foot - self.footer.size * 2.4 - self.top
        self.frame = Frame(paper.width - self.inner - self.outer, height, text)
        self.leaves: list[_Leaf] = []
        self.cells: list[tuple[str, float]] = []
        self.solved_on: dict[int, int] = {}
        self.bound = False

    def add_title_page(self) -> None:
        """With its back, so that the first puzzle is on a right-hand page."""
        blocks = next((b for b in self._title_pages() if height_of(b) <= self.frame.height), None)
        if blocks is None:
            raise PuzzleError("The title page's text is too long for one page. Shorten it.")
        above = gap((self.frame.height - height_of(blocks)) * 0.36)
        content = stack([above, *blocks], self.frame.width)
        self.leaves.append(_Leaf(content, False, bookmarks=[Bookmark(self.front.title)]))
        self.leaves.append(_Leaf(self._imprint(), numbered=False))
        self.bound = True

    def add_puzzle(self, number: int, puzzle: Document) -> Solution:
        sheet, answer = self.options.sheet(puzzle, False), self.options.sheet(puzzle, True)
        seen = set(sheet.entries)
        news = tuple(entry for entry in answer.entries if entry not in seen)
        if self.options.solution:
            return Solution(number, answer, news, None)
        layout = Layout(sheet, self.frame, self.options, self._name(number, ""))
        first, *rest = layout.pages()
        # A grid and its list belong on facing pages.
        if rest and self.bound and len(self.leaves) % 2 == 0:
            self.leaves.append(_Leaf(Block(0, 0), numbered=False))
        bookmarks = [Bookmark(self.options.labels["puzzles"])] if number == 1 else []
        bookmarks.append(Bookmark(self._name(number, sheet.title), 1))
        page = len(self.leaves) + 1
        self.leaves += _Leaf(first, puzzle=number, bookmarks=bookmarks), *map(_Leaf, rest)
        self.cells.append((f"puzzle {number}", layout.cell))
        return Solution(number, answer, news, page)

    def add_solutions(self, solutions: Sequence[Solution]) -> None:
        bookmarks = [Bookmark(self.options.labels["solutions"])]
        for content, starts in solution_pages(solutions, self.frame, self.options):
            bookmarks += (Bookmark(self._name(s.number, s.sheet.title), 1) for s in starts)
            self.leaves.append(_Leaf(content, bookmarks=bookmarks))
            self.solved_on |= {solution.number: len(self.leaves) for solution in starts}
            bookmarks = []

    def pages(self, done: Callable[[], object]) -> Iterator[Page]:
        for number, leaf in enumerate(self.leaves, 1):
            left = self.inner if number % 2 else self.outer
            shapes = leaf.content.at(left, self.top)
            if leaf.numbered:
                shapes += self._footer(number, leaf).at(left, self.foot)
            page = Block(*self.paper, shapes)
            try:
                check_glyphs([page], self.style.font)
            except PuzzleError as error:
                where = f"puzzle {leaf.puzzle}" if leaf.puzzle else f"page {number}"
                raise PuzzleError(f"In {where}: {error}") from None
            yield Page(page, tuple(leaf.bookmarks))
            done()

    def _name(self, number: int, title: str) -> str:
        return f"{number}. {title}" if title else f"{self.options.labels['puzzle']} {number}"

    def _imprint(self) -> Block:
        """The small print at the foot of the title page's back."""
        width, height, _ = self.frame
        lines = [
            line
            for paragraph in self.options.imprint
            for line in self.footer.paragraph(paragraph, width, LEFT) or [gap(self.footer.size)]
        ]
        if height_of(lines) > height:
            raise PuzzleError("The imprint is too long for one page. Shorten it.")
        return stack([gap(height - height_of(lines)), *lines], width, LEFT)

    def _title_pages(self) -> Iterator[list[Block]]:
        """The title page's lines, from the grandest setting down."""
        width, (title, subtitle, author) = self.frame.width, self.front
        for scale in (1.0, 0.8, 0.6, 0.45, 0.3):
            em = min(self.paper) / 14 * scale
            type_ = Type(self.style, em, bold=True, leading=1.2)
            lines = type_.paragraph(title, width * 0.92)
            splits_a_word = any(type_.width(word) > width * 0.92 for word in title.split())
            if scale > 0.3 and (len(lines) > 4 or splits_a_word):
                continue
            small = Type(self.style, max(em * 0.42, self.frame.text))
            rule = Lines((((0, em * 0.8), (em * 1.6, em * 0.8)),), em / 28, self.style.text)
            yield [
                *lines,
                Block(em * 1.6, em * 1.6, (rule,)),
                *small.paragraph(subtitle, width * 0.85),
                gap(em * 1.6 if subtitle and author else 0),
                *small._replace(bold=True).paragraph(author, width * 0.85),
            ]

    def _footer(self, number: int, leaf: _Leaf) -> Block:
        """From the outer edge: the page number, the book's title, and where the solution is."""
        labels, width, em = self.options.labels, self.frame.width, self.footer.size
        quiet = self.footer._replace(role="muted")
        folio = self.footer._replace(bold=True).line(str(number))
        # A sheet with a line for the name is handed out alone, away from its solution.
        page = None if self.options.name_line else self.solved_on.get(leaf.puzzle or 0)
        pointer = f"{labels['solution']}: {labels['page']} {page}" if page else ""
        solution = quiet.line(quiet.clipped(pointer, width * 0.65))
        room = width - folio.width - solution.width - 3 * em
        title = quiet.line(quiet.clipped(self.front.title, room) if room > 4 * em else "")
        shapes: list[Shape] = []
        for part, inset in (
            (folio, 0.0),
            (title, folio.width + em),
            (solution, width - solution.width),
        ):
            shapes += part.at(width - inset - part.width if number % 2 else inset, 0)
        return Block(width, folio.height, tuple(shapes))
