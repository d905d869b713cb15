"""Sets a book's pages, in parts that keep the memory bounded, and joins them."""

from __future__ import annotations

import base64
import html
import sys
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, NamedTuple

from ws_widget.book.pagination import Front, Leaf, Page, Plan, Section
from ws_widget.book.progress import progress_bar
from ws_widget.core.errors import PuzzleError, plural, quoted, warn
from ws_widget.core.scene import Sheet
from ws_widget.printing.content import Data, texts_in, warn_of_small_letters
from ws_widget.printing.fonts import stand_ins
from ws_widget.printing.options import A4, read_options
from ws_widget.printing.pdf import JoinedPdf
from ws_widget.printing.preview import compact_png
from ws_widget.printing.typesetter import Proof, Typesetter, age_cache, typesetter

# A part's size bounds the memory.
_CELLS_IN_A_PART = 9000
_CELLS_A_PAGE_IS_WORTH = 120
_THREADS = 2
_SMALLEST_LETTERS = 7
_PAGES_SHOWN = 12


class _Part(NamedTuple):
    leaves: list[Leaf]
    reports: list[Data]


def bind(
    sections: Sequence[Section],
    front: Front,
    options: Mapping[str, Any],
    progress: bool | None = None,
) -> bytes:
    """The PDF. docs/printing.md has the options."""
    plan = Plan(sections, front, read_options("book", options))
    title = front.title or plan.labels["puzzles"]
    about = {"Title": title, "Author": front.author, "Subject": front.subtitle}
    documents = [item for _, items in sections for item in items if not isinstance(item, Page)]
    with _typesetter(plan) as setter, progress_bar(progress, 1, "Setting pages", "page") as bar:
        while True:
            bar.reset(plan.pages)
            with _setting(plan, setter) as coming:
                # This thread's own work is done while the others set pages.
                joined, parts = JoinedPdf(), []
                faults = [" ".join(document.faults()) for document in documents]
                for part, pdf in coming:
                    joined.add(pdf)
                    parts.append(part)
                    bar.update(sum(leaf.pages for leaf in part.leaves))
            if not _correct(plan, parts):
                break
    _warn(plan, faults, parts)
    if plan.options.for_print:
        return joined.to_bytes()
    return joined.to_bytes(plan.bookmarks(), about | {"Creator": "ws_widget"})


def check_printable(options: Mapping[str, Any], texts: Iterable[str]) -> None:
    """Refuse the options, or a character of `texts`, that `bind` would, before puzzles are made."""
    chosen = read_options("book", options)
    own = (chosen.instructions or "", chosen.imprint, *chosen.labels.values())
    with typesetter(chosen, [*texts, *own]) as setter:
        blank = {"type": "imprint", "text": "", "language": "en", "rtl": False}
        setter.set([blank], A4).pdf()


def book_images(
    sections: Sequence[Section],
    front: Front,
    options: Mapping[str, Any],
    pages: slice = slice(0, _PAGES_SHOWN),
) -> tuple[list[bytes], int]:
    """Some pages as PNGs, and how many the book has.

    The others are not set, so the numbers do not allow for a list that runs over on one of them.
    """
    plan = Plan(sections, front, read_options("book", options))
    with _typesetter(plan) as setter:
        while True:
            wanted = range(1, plan.pages + 1)[pages]
            leaves = [
                leaf
                for leaf in plan.leaves
                if wanted and min(wanted) - leaf.pages < leaf.page <= max(wanted)
            ]
            if not leaves:
                return [], plan.pages
            proof = _proof(plan, setter, leaves)
            if not _correct(plan, [_Part(leaves, proof.reports)]):
                images = proof.images("png", 72 * 720 / plan.paper.height)
                return [compact_png(images[n - leaves[0].page]) for n in wanted], plan.pages


def book_html(sections: Sequence[Section], front: Front, options: Mapping[str, Any] = {}) -> str:
    """The first pages in a strip to leaf through. It has no script, so every notebook shows it."""
    images, total = book_images(sections, front, options)
    pages = "".join(
        f'<img alt="Page {number}" src="data:image/png;base64,{base64.b64encode(image).decode()}" '
        'style="height:440px;width:auto;max-width:none;flex:none;margin:0;background:#fff;'
        'border:1px solid #999;scroll-snap-align:start">'
        for number, image in enumerate(images, 1)
    )
    extent = plural(total, "page")
    caption = extent if total == len(images) else f"The first {len(images)} of {extent}"
    return (
        f'<div tabindex="0" role="group" aria-label="{html.escape(front.title or "Book")}" '
        'style="display:flex;gap:12px;overflow-x:auto;padding:4px 0 10px;'
        f'scroll-snap-type:x proximity">{pages}</div><div>{caption}</div>'
    )


@contextmanager
def _typesetter(plan: Plan) -> Iterator[Typesetter]:
    """With the front matter settled: that is quick, and moves every later page."""
    texts = [*plan.labels.values(), *texts_in([plan.data(p) for p in plan.leaves if not p.puzzles])]
    for number, sheet, answer in plan.puzzles:
        own = [text for each in (sheet, answer) for text in _texts(each) if not text.isascii()]
        try:
            stand_ins(own, plan.options.font if own else (), plan.language)
        except PuzzleError as error:
            raise PuzzleError(f"In puzzle {number}: {error}") from None
        texts += own
    with typesetter(plan.options, [plan.front.title, *texts], plan.language) as setter:
        for leaf in [leaf for leaf in plan.leaves if leaf.data["type"] in ("contents", "own")]:
            _correct(plan, [_Part([leaf], _proof(plan, setter, [leaf]).reports)])
        yield setter


def _texts(sheet: Sheet) -> Iterator[str]:
    yield from (sheet.title, sheet.author, sheet.instructions, sheet.task, sheet.question)
    yield from (sheet.level, *sheet.entries, *map(str, sheet.clues))
    yield "".join(piece for piece, _ in sheet.blanks)
    yield from map("".join, sheet.scene.grid)
    yield from (mark.text for mark in sheet.scene.marks if mark.text)


@contextmanager
def _setting(plan: Plan, setter: Typesetter) -> Iterator[Iterator[tuple[_Part, bytes]]]:
    """The parts in order, each with its PDF."""

    def part(leaves: list[Leaf]) -> tuple[_Part, bytes]:
        proof = _proof(plan, setter, leaves)
        pdf, reports = proof.pdf(), proof.reports
        age_cache()
        return _Part(leaves, reports), pdf

    # Typst lets go of the GIL. Pyodide has no threads.
    threads = ThreadPoolExecutor(_THREADS)
    try:
        yield (map if sys.platform == "emscripten" else threads.map)(part, _split(plan.leaves))
    finally:
        threads.shutdown(cancel_futures=True)


def _split(leaves: list[Leaf]) -> Iterator[list[Leaf]]:
    part, cells = [], 0
    for leaf in leaves:
        part.append(leaf)
        cells += _CELLS_A_PAGE_IS_WORTH
        cells += sum(p.sheet.scene.rows * p.sheet.scene.columns for p in leaf.puzzles)
        if cells >= _CELLS_IN_A_PART or leaf is leaves[-1]:
            yield part
            part, cells = [], 0


def _proof(plan: Plan, setter: Typesetter, leaves: list[Leaf]) -> Proof:
    data = list(map(plan.data, leaves))
    for leaf in data:
        if leaf.get("picture"):
            leaf["picture"] = setter.add_picture(leaf["picture"])
    return setter.set(data, plan.paper, **plan.book())


def _correct(plan: Plan, parts: list[_Part]) -> bool:
    lengths: dict[Hashable, int] = {}
    crowded = []
    for leaves, reports in parts:
        at = ended = 0
        for report in reports:
            if "overfull" in report:
                name = quoted(leaves[at].heading)
                raise PuzzleError(f"The title page of {name} has too much text. Shorten it.")
            if "crowded" in report:
                crowded.append((leaves[at], report["sheet"]))
            elif "ends" in report:
                lengths[leaves[at].key], ended = report["page"] - ended, report["page"]
                at += 1
    return plan.correct(lengths, crowded)


def _warn(plan: Plan, faults: list[str], parts: list[_Part]) -> None:
    if told := [f"Puzzle {number}: {text}" for number, text in enumerate(faults, 1) if text]:
        more = f" There are faults in {len(told) - 5:,} more." if len(told) > 5 else ""
        warn(" ".join(told[:5]) + more)
    if plan.fewer_than_asked():
        warn(
            f"Some puzzles do not fit {plan.options.per_page} to a page, so their pages hold "
            "fewer. Choose larger paper, or a smaller per_page."
        )
    # A puzzle's report comes before its solution's, which is allowed smaller letters.
    sizes: dict[str, float] = {}
    for report in (report for part in parts for report in part.reports if "letters" in report):
        sizes.setdefault(f"puzzle {report['sheet']}", report["letters"])
    large = plan.options.large_print and not plan.options.solution
    warn_of_small_letters(sizes.items(), _SMALLEST_LETTERS, large)
