"""What goes on each page of a book.

Page numbers are needed before the pages are set, for the contents, the cross-references and the
inner margin. So everything is planned to fit, and planned again where the typesetter finds that
it does not.
"""

from __future__ import annotations

import math
import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, quoted
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Sheet
from ws_widget.core.words import clean_text
from ws_widget.printing.content import Data, art, chosen_sheet, labels, locale, prose, sheet_data
from ws_widget.printing.options import A4, PER_PAGE, PageOptions, clean_lines, existing_file
from ws_widget.printing.pdf import Bookmark

# Amazon KDP's inner margins: (most pages, inches).
_GUTTERS = ((150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (math.inf, 0.875))
_GUTTER_TO_SPARE = 0.125


@dataclass(frozen=True)
class Page:
    """A page of your own in a book: a title, text, a picture's file, or several of these."""

    title: str = ""
    text: str = ""
    picture: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", clean_text("A page's title", self.title))
        object.__setattr__(self, "text", clean_lines("A page's text", self.text))
        if self.picture is not None:
            object.__setattr__(self, "picture", existing_file(self.picture, "picture").absolute())


class Section(NamedTuple):
    """One with a title begins with a divider."""

    title: str
    items: Sequence[Document | Page]


class Front(NamedTuple):
    title: str
    subtitle: str
    author: str


class Numbered(NamedTuple):
    """A puzzle's number in the book, and its two sheets."""

    number: int
    sheet: Sheet
    answer: Sheet

    @property
    def shape(self) -> Hashable:
        """Puzzles of one shape go as many to a page as each other."""
        return self.sheet.game, self.sheet.scene.rows, self.sheet.scene.columns


@dataclass
class Leaf:
    """What begins on a new page. `key` stays the same from one plan to the next."""

    key: Hashable
    data: Data
    heading: str = ""
    puzzles: list[Numbered] = field(default_factory=list)
    page: int = 0
    pages: int = 1

    @property
    def is_solution(self) -> bool:
        return bool(self.data.get("solved"))


class Plan:
    def __init__(self, sections: Sequence[Section], front: Front, options: PageOptions) -> None:
        self.front, self.options, self.paper = front, options, options.paper or A4
        self.puzzles: list[Numbered] = []
        self._sections = [(title, list(map(self._numbered, items))) for title, items in sections]
        if not self.puzzles:
            raise PuzzleError("This book has no puzzles. Add some.")
        self.language = Counter(p.sheet.language for p in self.puzzles).most_common(1)[0][0]
        self.locale = locale(
            next(p.sheet for p in self.puzzles if p.sheet.language == self.language)
        )
        self.labels = labels(self.language, options)
        self._titled = options.title_page and bool(front.title)
        if options.imprint and not self._titled:
            raise PuzzleError("The imprint goes on the back of a title page. Give the book one.")
        whole = self._titled and not options.solution
        self._has_contents = whole if options.contents is None else options.contents
        own_rules = options.instructions is not None
        self._has_rules = (
            whole and not own_rules if options.how_to_play is None else options.how_to_play
        )
        self._lengths: dict[Hashable, int] = {}
        self._most: dict[Hashable, int] = {}
        self._thickest = 0
        self._arrange()

    @property
    def pages(self) -> int:
        return self.leaves[-1].page + self.leaves[-1].pages - 1

    def book(self) -> Data:
        """`job.book` of templates/main.typ."""
        inches = next(inches for most, inches in _GUTTERS if self._thickest <= most)
        return {
            "title": self._prose(self.front.title),
            "rtl": self.locale["rtl"],
            "inner": (inches + _GUTTER_TO_SPARE) * 72,
        }

    def data(self, leaf: Leaf) -> Data:
        """Made only when it is needed, since a long book's would fill the memory."""
        data = self.locale | {"numbered": True, "page": leaf.page, "pages": leaf.pages} | leaf.data
        if data["type"] == "contents":
            return data | {"entries": list(self._contents())}
        if not leaf.puzzles:
            return data
        if leaf.is_solution:
            make = self._small_solution if data["type"] == "solutions" else self._whole_solution
            return data | {"sheets": list(map(make, leaf.puzzles))}
        pages = sorted({self._solved_on.get(puzzle.number, 0) for puzzle in leaf.puzzles})
        # A sheet with a line for the name is handed out alone, away from its solution.
        if pages[0] and not self.options.name_line:
            name = self.labels["solution" if len(leaf.puzzles) == 1 else "solutions"]
            where = f"{pages[0]}–{pages[-1]}" if len(pages) > 1 else pages[0]
            data["pointer"] = self._prose(f"{name}: {self.labels['page']} {where}")
        return data | {"sheets": list(map(self._puzzle, leaf.puzzles))}

    def correct(self, lengths: dict[Hashable, int], crowded: list[tuple[Leaf, int]]) -> bool:
        """Take in the leaves' real lengths, and the puzzles that had too little of a page.

        It tells whether the plan has changed.
        """
        if not crowded and all(self._lengths.get(k, 1) == n for k, n in lengths.items()):
            return False
        self._lengths |= lengths
        for leaf, number in crowded:
            fewer = _fewer(leaf.data["count"])
            self._most[leaf.is_solution, self.puzzles[number - 1].shape] = fewer
        self._arrange()
        return True

    def fewer_than_asked(self) -> bool:
        return bool(self.options.per_page) and any(
            leaf.puzzles and not leaf.is_solution and leaf.data["count"] != self.options.per_page
            for leaf in self.leaves
        )

    def bookmarks(self) -> Iterator[Bookmark]:
        for leaf in self.leaves:
            if leaf.heading:
                yield Bookmark(leaf.heading, leaf.page)
            yield from (Bookmark(self._name(puzzle), leaf.page, 1) for puzzle in leaf.puzzles)

    def _numbered(self, item: Document | Page) -> Numbered | Page:
        if isinstance(item, Page):
            return item
        number = len(self.puzzles) + 1
        if missing := item.missing():
            name = f" ({quoted(title)})" if (title := item.sheet().title) else ""
            raise PuzzleError(
                f"Puzzle {number}{name} is an unfinished draft. {missing} Finish it, or leave it "
                "out of the book."
            )
        sheets = (chosen_sheet(item, solved, self.options) for solved in (False, True))
        self.puzzles.append(Numbered(number, *sheets))
        return self.puzzles[-1]

    def _arrange(self) -> None:
        front = list(self._front_matter())
        body = [] if self.options.solution else list(self._body())
        back = [] if self.options.solution is False else list(self._solutions())
        # The rules follow a preface, so that they come just before what they explain.
        opening = next((at for at, leaf in enumerate(body) if leaf.data["type"] != "own"), 0)
        body[opening:opening] = self._rules()
        self.leaves, page = [*front, *body, *back], 1
        for leaf in self.leaves:
            leaf.page, leaf.pages = page, self._lengths.get(leaf.key, 1)
            page += leaf.pages
        # The inner margin never narrows again, or two plans could each call for the other.
        self._thickest = max(self._thickest, self.pages)
        self._printed_on, self._solved_on = (
            {puzzle.number: leaf.page for leaf in leaves for puzzle in leaf.puzzles}
            for leaves in (body, back)
        )

    def _front_matter(self) -> Iterator[Leaf]:
        if self._titled:
            yield self._cover("title", self.front, divider=False)
            imprint = "\n".join(map(self._prose, self.options.imprint.splitlines()))
            yield Leaf("imprint", {"type": "imprint", "text": imprint, "numbered": False})
        if self._has_contents:
            title = self.labels["contents"]
            yield Leaf("contents", {"type": "contents", "title": self._prose(title)}, title)

    def _cover(self, key: Hashable, front: Front, divider: bool) -> Leaf:
        texts = {name: self._prose(text) for name, text in front._asdict().items()}
        data = {"type": "cover", "divider": divider, "numbered": False}
        return Leaf(key, data | texts, front.title)

    def _rules(self) -> Iterator[Leaf]:
        games = {p.sheet.game: p.sheet for p in reversed(self.puzzles) if p.sheet.rules}
        for game in dict.fromkeys(p.sheet.game for p in self.puzzles if self._has_rules):
            if sheet := games.get(game):
                label = self.labels["how_to_play"]
                data = {
                    "type": "rules",
                    "label": self._prose(label),
                    "title": self._prose(game),
                    "text": self._prose(sheet.rules),
                    "art": sheet.example and art(sheet.example, self.options),
                }
                yield Leaf(("rules", game), data, f"{label}: {game}")

    def _body(self) -> Iterator[Leaf]:
        for place, (title, items) in enumerate(self._sections):
            if title:
                yield self._cover(("divider", place), Front(title, "", ""), divider=True)
            heading = "" if title else self.labels["puzzles"]
            for _, run in groupby(enumerate(items), lambda pair: isinstance(pair[1], Page)):
                pairs = list(run)
                yield from (self._own((place, at), p) for at, p in pairs if isinstance(p, Page))
                run_of_puzzles = (p for _, p in pairs if isinstance(p, Numbered))
                for places, puzzles in _share_pages(run_of_puzzles, self._per_page):
                    # A puzzle that is left alone on a page is not put in its corner.
                    count = places if len(puzzles) > 1 or self.options.per_page else 1
                    data = {"type": "sheets", "count": count}
                    yield Leaf(("puzzle", puzzles[0].number, count), data, heading, puzzles)
                    heading = ""

    def _own(self, key: Hashable, page: Page) -> Leaf:
        paragraphs = (
            "\n".join(map(self._prose, paragraph.strip().splitlines()))
            for paragraph in page.text.split("\n\n")
        )
        data = {
            "type": "own",
            "title": self._prose(page.title),
            "paragraphs": list(filter(None, paragraphs)),
            "picture": page.picture,
        }
        return Leaf(key, data, page.title)

    def _per_page(self, item: Numbered) -> int:
        usual = 1 if self.options.name_line else item.sheet.per_page
        count = self.options.per_page or (_fewer(usual) if self.options.large_print else usual)
        return min(count, self._most.get((False, item.shape), count))

    def _solutions(self) -> Iterator[Leaf]:
        heading = title = self.labels["solutions"]
        for count, puzzles in _share_pages(self.puzzles, self._solutions_per_page):
            kind = "sheets" if count == 1 else "solutions"
            data = {"type": kind, "count": count, "solved": True, "title": self._prose(title)}
            yield Leaf(("solution", puzzles[0].number, count), data, heading, puzzles)
            heading = ""

    def _solutions_per_page(self, puzzle: Numbered) -> int:
        """A grid that plainly needs more room gets it at once, which saves setting it twice."""
        most = self._most.get((True, puzzle.shape), self.options.solutions_per_page)
        scene, cell = puzzle.answer.scene, 14.3 if self.options.large_print else 10
        wide = self.paper.width > self.paper.height
        for count, shares in ((6, (2, 3)), (4, (2, 2)), (2, (1, 2))):
            across, down = reversed(shares) if wide else shares
            width, height = self.paper.width * 0.81 / across, self.paper.height * 0.8 / down - 25
            if count <= most and scene.columns * cell <= width and scene.rows * cell <= height:
                return count
        return 1

    def _contents(self) -> Iterator[tuple[str, int, int]]:
        """Puzzles are listed where their titles tell them apart."""
        titles = Counter(puzzle.sheet.title for puzzle in self.puzzles)
        for leaf in self.leaves:
            if leaf.heading and leaf.key not in ("title", "contents"):
                yield self._prose(leaf.heading), leaf.page, 0
            for puzzle in () if leaf.is_solution else leaf.puzzles:
                if titles[puzzle.sheet.title] == 1 and puzzle.sheet.title != puzzle.sheet.game:
                    yield self._prose(self._name(puzzle)), leaf.page, 1

    def _puzzle(self, puzzle: Numbered) -> Data:
        number, sheet, _ = puzzle
        if self._has_rules and sheet.rules and self.options.instructions is None:
            sheet = replace(sheet, instructions=sheet.task)
        return sheet_data(sheet, self.options, False, f"{self.labels['puzzle']} {number}", number)

    def _whole_solution(self, puzzle: Numbered) -> Data:
        parts = f"{self.labels['solution']} {puzzle.number}", self._reference(puzzle)
        sheet = replace(puzzle.answer, entries=_listed_only_in_solution(puzzle))
        return sheet_data(sheet, self.options, True, " · ".join(filter(None, parts)), puzzle.number)

    def _small_solution(self, puzzle: Numbered) -> Data:
        sheet, script = puzzle.answer, locale(puzzle.answer)
        answers = [
            f"{number}.\u00a0{clue.answer}"
            for number, clue in enumerate(sheet.clues, 1)
            if clue.answer and clue.row is None
        ]
        message = "".join(piece for piece, _ in sheet.blanks) if sheet.answered else ""
        return script | {
            "key": puzzle.number,
            "art": art(sheet.scene, self.options),
            "title": prose(self._name(puzzle), script["rtl"]),
            "reference": prose(self._reference(puzzle), script["rtl"]),
            "message": prose(message, script["rtl"]),
            "entries": [*answers, *_listed_only_in_solution(puzzle)],
        }

    def _name(self, puzzle: Numbered) -> str:
        number, title = puzzle.number, puzzle.sheet.title
        return f"{number}. {title}" if title else f"{self.labels['puzzle']} {number}"

    def _reference(self, puzzle: Numbered) -> str:
        page = self._printed_on.get(puzzle.number)
        return f"{self.labels['page']} {page}" if page else ""

    def _prose(self, text: str) -> str:
        return prose(text, self.locale["rtl"])


def _listed_only_in_solution(puzzle: Numbered) -> tuple[str, ...]:
    seen = set(puzzle.sheet.entries)
    return tuple(entry for entry in puzzle.answer.entries if entry not in seen)


def _fewer(count: int) -> int:
    return max((each for each in PER_PAGE if each < count), default=1)


def _share_pages(
    puzzles: Iterable[Numbered], most: Callable[[Numbered], int]
) -> Iterator[tuple[int, list[Numbered]]]:
    """Each page's number of places, and its puzzles. The one that needs most room decides."""
    page: list[Numbered] = []
    places = max(PER_PAGE)
    for puzzle in puzzles:
        if len(page) >= min(places, most(puzzle)):
            yield places, page
            page, places = [], max(PER_PAGE)
        page.append(puzzle)
        places = min(places, most(puzzle))
    if page:
        yield places, page
