"""The Book: puzzles of any kind, in order, with a title."""

from __future__ import annotations

import copy
import itertools
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple

from ws_widget import kinds
from ws_widget.book import making
from ws_widget.book.binding import bind, book_html, check_printable
from ws_widget.book.lists import Lights, Lists, lights_by_title, own_lights, read_lists, word_list
from ws_widget.book.making import Slot
from ws_widget.book.pagination import Front, Page, Section
from ws_widget.book.tasks import Failure, Generate, Task
from ws_widget.book.workers import Workers
from ws_widget.core.errors import PuzzleError, plural, quoted, warn, whole_number
from ws_widget.core.puzzle import Document
from ws_widget.core.words import Words, clean_text
from ws_widget.files.disk import PathLike, check_writable, write_atomic
from ws_widget.files.saving import require_finished

MAX_PUZZLES = 100_000


class _Item(NamedTuple):
    section: str
    content: Slot | Page


class Book:
    """Puzzles of any mix of kinds, to be printed as one PDF with the solutions at the back.

    Among `puzzles`, a Page is one of your own, and a Book is a section under its title.

    `from_lists`, `class_set` and `generate` make the puzzles as well. They share these options:

    seed      decides every puzzle, whatever the workers; one is drawn if none is given
    workers   how many processes to use: all cores by default, and none but this one for 1
    executor  any concurrent.futures.Executor, or a Dask Client, to use in their place
    progress  True or False for the progress bar, which otherwise shows for long work
    font      a font file for `save`, where this computer has none for the words' script

    Other keywords go to the game's `generate`. If some puzzles fail, or you interrupt the
    work, they warn and return a book of those that are finished.
    """

    def __init__(
        self,
        puzzles: Iterable[Document | Page | Book],
        *,
        title: str = "",
        subtitle: str = "",
        author: str = "",
    ) -> None:
        if not isinstance(puzzles, Iterable) or isinstance(puzzles, str | bytes):
            raise PuzzleError(
                f"A book takes a list of puzzles, not {quoted(puzzles)}. "
                "To make them from word lists, use Book.from_lists."
            )
        items = [_items_of(number, each) for number, each in enumerate(puzzles, 1)]
        self._items = tuple(itertools.chain.from_iterable(items))
        self._page_defaults: dict[str, Any] = {}
        self.title = clean_text("The title", title)
        self.subtitle = clean_text("The subtitle", subtitle)
        self.author = clean_text("The author", author)

    @classmethod
    def from_lists(
        cls,
        lists: Lists,
        *,
        lights: Lights | None = None,
        sheet: str | int | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        header: bool | int | None = None,
        clues: str | int | bool | None = None,
        using: Generate | None = None,
        title: str = "",
        subtitle: str = "",
        author: str = "",
        seed: int | None = None,
        workers: int | None = None,
        executor: Executor | None = None,
        progress: bool | None = None,
        font: PathLike | None = None,
        **options: Any,
    ) -> Book:
        """A word search for each list: a folder's files, a sheet's columns or a mapping's values.

        `lights` gives each list its hidden message, by title, in order, or from a sheet of
        titles and lights; a workbook's own sheet named Lights is the default. `sheet` to
        `clues` are as for `read_words`. `using` names another game that is made from words,
        such as `wordpath.generate`.
        """
        themes = read_lists(
            lists, sheet=sheet, encoding=encoding, column=column, header=header, clues=clues
        )
        seed, options = _read_seed(seed), _reusable(options)
        if lights is None and "light" not in options:
            lights = own_lights(lists, sheet)
        light_of = {} if lights is None else lights_by_title(lights, list(themes))
        generate = kinds.get(kinds.DEFAULT).generate if using is None else using
        tasks = []
        for name, words in themes.items():
            own = {"title": name} | ({"light": light_of[name]} if name in light_of else {})
            tasks.append(Task(generate, (words,), options | own, seed, key=name, name=name))
        book = cls((), title=title, subtitle=subtitle, author=author)
        return book._made(tasks, Workers(workers, executor), progress, font)

    @classmethod
    def class_set(
        cls,
        words: Words,
        copies: int,
        *,
        using: Generate | None = None,
        title: str = "",
        subtitle: str = "",
        author: str = "",
        seed: int | None = None,
        workers: int | None = None,
        executor: Executor | None = None,
        progress: bool | None = None,
        font: PathLike | None = None,
        **options: Any,
    ) -> Book:
        """`copies` different grids of the same words, each with a line for the pupil's name."""
        book = cls((), title=title, subtitle=subtitle, author=author)
        book._page_defaults = {"name_line": True, "title_page": False}
        generate = kinds.get(kinds.DEFAULT).generate if using is None else using
        task = Task(
            generate,
            (word_list(words),),
            _reusable(options) | {"title": title},
            _read_seed(seed),
            "",
        )
        tasks = _numbered(task, whole_number("copies", copies, 1, MAX_PUZZLES))
        return book._made(tasks, Workers(workers, executor), progress, font)

    @classmethod
    def generate(
        cls,
        using: Generate,
        count: int,
        *,
        title: str = "",
        subtitle: str = "",
        author: str = "",
        seed: int | None = None,
        workers: int | None = None,
        executor: Executor | None = None,
        progress: bool | None = None,
        font: PathLike | None = None,
        **options: Any,
    ) -> Book:
        """`count` different puzzles from any function that takes `seed=`: `sudoku.generate`."""
        book = cls((), title=title, subtitle=subtitle, author=author)
        task = Task(using, (), _reusable(options), _read_seed(seed), _seed_key(options))
        tasks = _numbered(task, whole_number("count", count, 1, MAX_PUZZLES))
        return book._made(tasks, Workers(workers, executor), progress, font)

    def retry(
        self,
        *,
        workers: int | None = None,
        executor: Executor | None = None,
        progress: bool | None = None,
        **options: Any,
    ) -> Book:
        """This book with its missing puzzles made, in their places. `options` override theirs."""
        if "seed" in options:
            raise PuzzleError("A book keeps its seed. Change another option, such as time_limit.")
        slots = [
            Slot(None, task._replace(options=task.options | _reusable(options)))
            if puzzle is None and task
            else Slot(puzzle, task)
            for puzzle, task, _ in self._slots
        ]
        pool = Workers(workers, executor)
        if not self.failures:
            return self
        return Book._refill(copy.copy(self), making.make(slots, pool, progress))

    @property
    def puzzles(self) -> tuple[Document, ...]:
        return tuple(slot.puzzle for slot in self._slots if slot.puzzle is not None)

    @property
    def failures(self) -> tuple[Failure, ...]:
        """The puzzles that were asked for and are missing, each with its reason."""
        return making.failures(self._slots)

    @property
    def interrupted(self) -> bool:
        return any(failure.reason == making.INTERRUPTED for failure in self.failures)

    @property
    def seed(self) -> int | None:
        """The seed that makes these puzzles again; None unless they all come from one."""
        seeds = {slot.task.book_seed if slot.task else None for slot in self._slots}
        return seeds.pop() if len(seeds) == 1 else None

    def to_pdf(self, *, progress: bool | None = None, **options: Any) -> bytes:
        """The bytes that `save` would write."""
        given = {name: value for name, value in options.items() if value is not None}
        if not self.puzzles:
            raise PuzzleError("This book has no puzzles. Add some.")
        return bind(self._sections(), self._front(), self._page_defaults | given, progress)

    def save(self, path: str | os.PathLike[str], **options: Any) -> Path:
        """Write the PDF, and return its path. docs/printing.md has the options.

        A book with puzzles missing replaces no file: book.pdf then becomes book-partial.pdf.
        """
        target = check_writable(path)
        if target.suffix.lower() != ".pdf":
            raise PuzzleError(
                f"A book is saved as PDF, so end {quoted(target.name)} with .pdf. "
                "For other formats, save each of book.puzzles."
            )
        (path,) = partial_paths([target]) if self.failures else [target]
        saved = write_atomic(path, self.to_pdf(**options))
        if saved != target:
            warn(f"Puzzles are missing, so {target.name} is kept, and this book is {saved.name}.")
        return saved

    def __len__(self) -> int:
        return len(self.puzzles)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.puzzles)

    def __getitem__(self, index: int) -> Document:
        return self.puzzles[index]

    def __add__(self, other: Book | Page) -> Book:
        """Both books' puzzles, under the first one's title. Each keeps its title as a section."""
        if not isinstance(other, Book | Page):
            return NotImplemented
        both = type(self)(
            [self, other], title=self.title, subtitle=self.subtitle, author=self.author
        )
        both._page_defaults = self._page_defaults
        return both

    def __repr__(self) -> str:
        title = f" {self.title!r}," if self.title else ""
        missing = f", {len(self.failures):,} missing" if self.failures else ""
        return f"<Book{title} {plural(len(self), 'puzzle')}{missing}>"

    def _repr_html_(self) -> str | None:
        if not self.puzzles:
            return None
        return book_html(self._sections(), self._front(), self._page_defaults)

    def as_sections(self) -> list[_Item]:
        """What it holds, as part of another book: there its own title names a section."""
        return [_Item(section or self.title, content) for section, content in self._items]

    @property
    def _slots(self) -> list[Slot]:
        return [content for _, content in self._items if isinstance(content, Slot)]

    def _front(self) -> Front:
        return Front(self.title, self.subtitle, self.author)

    def _sections(self) -> list[Section]:
        # The title page already heads a book that has no other title in it.
        has_dividers = any(item.section not in ("", self.title) for item in self._items)
        present = [
            (section if has_dividers else "", shown)
            for section, content in self._items
            if (shown := content.puzzle if isinstance(content, Slot) else content) is not None
        ]
        return [
            Section(title, [shown for _, shown in group])
            for title, group in itertools.groupby(present, itemgetter(0))
        ]

    def _made(
        self, tasks: Sequence[Task], pool: Workers, progress: bool | None, font: PathLike | None
    ) -> Book:
        self._page_defaults |= {} if font is None else {"font": font}
        texts = {self.title, self.subtitle, self.author}.union(*map(Task.texts, tasks))
        if font is not None or not all(map(str.isascii, texts)):
            check_printable(self._page_defaults, texts)
        slots = making.make([Slot(None, task) for task in tasks], pool, progress)
        self._items = tuple(_Item("", slot) for slot in slots)
        return self

    def _refill(self, slots: Iterable[Slot]) -> Book:
        fresh = iter(slots)
        self._items = tuple(
            _Item(section, next(fresh) if isinstance(content, Slot) else content)
            for section, content in self._items
        )
        return self


def _items_of(number: int, item: object) -> Sequence[_Item]:
    if isinstance(item, Book):
        return item.as_sections()
    if isinstance(item, Page):
        return [_Item("", item)]
    if not isinstance(item, Document):
        raise PuzzleError(
            f"Item {number} of the book is {quoted(item)}, which is not a puzzle. "
            "Use load(path) for a file, and Book.from_lists for word lists."
        )
    require_finished(item)
    return [_Item("", Slot(item))]


def _read_seed(seed: int | None) -> int:
    return secrets.randbelow(10**9) if seed is None else whole_number("seed", seed, 0)


def _reusable(options: dict[str, Any]) -> dict[str, Any]:
    """An iterator would be used up by the first puzzle."""
    return {k: list(v) if isinstance(v, Iterator) else v for k, v in options.items()}


def _numbered(task: Task, count: int) -> list[Task]:
    return [task._replace(key=f"{task.key}{number}") for number in range(count)]


def _seed_key(options: dict[str, Any]) -> str:
    """Easy and hard Sudokus from one seed would otherwise share their solutions."""
    plain = {k: v for k, v in options.items() if isinstance(v, str | int) and k != "time_limit"}
    return "".join(f"{name}={plain[name]}/" for name in sorted(plain))


def partial_paths(paths: Sequence[Path]) -> list[Path]:
    """Where the files of a book with puzzles missing go: in the place of no file that exists."""
    endings = itertools.chain(
        ["", "-partial"], (f"-partial-{number}" for number in itertools.count(2))
    )
    renamed = ([path.with_stem(path.stem + ending) for path in paths] for ending in endings)
    return next(each for each in renamed if not any(map(Path.is_file, each)))
