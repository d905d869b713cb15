"""A document's sheet under the options, and as the data that the templates set."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from ws_widget.core import languages
from ws_widget.core.errors import listed, warn
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Scene, Sheet
from ws_widget.core.wording import wording
from ws_widget.core.words import Spelling
from ws_widget.printing.options import PageOptions
from ws_widget.printing.painter import paint

Data = dict[str, Any]
"""JSON for the templates. A leaf is one that starts a new page: templates/main.typ lists them."""

_UNBROKEN = re.compile(r"[0-9A-Za-zÀ-ɏΆ-ԯ_/.-]{28,}")
_SHEET_LABELS = ("name", "date", "message", "words", "continued")
_ISOLATE, _END_ISOLATE, _MAY_BREAK = "\u2068", "\u2069", "\u200b"


def chosen_sheet(document: Document, solution: bool, options: PageOptions) -> Sheet:
    """With the user's wording and letters. A solution needs no instructions or level."""
    sheet = document.sheet(solution)
    instructions = sheet.instructions if options.instructions is None else options.instructions
    title = sheet.title if options.title is None else options.title
    level = sheet.level[:1].upper() + sheet.level[1:]
    sheet = replace(sheet, title=title, instructions=instructions, level=level)
    if solution:
        sheet = replace(sheet, instructions="", level="")
    if not options.lowercase:
        return sheet
    lower = Spelling(language=sheet.language).lower
    grid = tuple(tuple(map(lower, row)) for row in sheet.scene.grid)
    return replace(
        sheet,
        scene=replace(sheet.scene, grid=grid),
        entries=tuple(map(lower, sheet.entries)),
        clues=tuple(clue._replace(answer=lower(clue.answer)) for clue in sheet.clues),
        blanks=tuple((lower(piece), is_blank) for piece, is_blank in sheet.blanks),
    )


def labels(language: str, options: PageOptions) -> dict[str, str]:
    say = wording(language)
    return {
        "puzzle": say("Puzzle"),
        "puzzles": say("Puzzles"),
        "solution": say("Solution"),
        "solutions": say("Solutions"),
        "message": say("Hidden message"),
        "page": say("page"),
        "continued": say("continued"),
        "name": say("Name"),
        "date": say("Date"),
        "contents": say("Contents"),
        "how_to_play": say("How to play"),
        "words": say("Words to find"),
        "draft": say("Draft"),
    } | options.labels


def reads_from_the_right(sheet: Sheet) -> bool:
    """The grid's letters decide; a grid of digits goes by the language."""
    found = direction(tile[0] for row in sheet.scene.grid for tile in row if tile)
    return languages.language(sheet.language).right_to_left if found is None else found


def locale(sheet: Sheet) -> Data:
    return {"language": sheet.language.partition("-")[0], "rtl": reads_from_the_right(sheet)}


def prose(text: str, rtl: bool) -> str:
    """Text of the other direction keeps its own, and an endless word may break."""
    text = _UNBROKEN.sub(lambda word: _MAY_BREAK.join(word[0]), text)
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if direction(text) is (not rtl) else text


def sheet_data(sheet: Sheet, options: PageOptions, solved: bool, label: str, key: int) -> Data:
    """`label` stands above the title. `key` names the sheet in the templates' reports."""
    script, fixed = locale(sheet), labels(sheet.language, options)

    def isolated(text: str) -> str:
        return prose(text, script["rtl"])

    clues = [
        {
            "number": number,
            "text": isolated(clue.text),
            "lengths": clue.lengths,
            "answer": isolated(clue.answer) if solved and clue.row is None else "",
            "row": clue.row,
        }
        for number, clue in enumerate(sheet.clues, 1)
    ]
    # An answer that is not printed must not be in the job either.
    pieces = [(p if sheet.answered or not blank else "", blank) for p, blank in sheet.blanks]
    words = groupby(pieces, lambda piece: piece[0].isspace())
    # Arabic letters join, so their answer is written out whole.
    message = "".join(piece for piece, _ in pieces) if sheet.answered else ""
    joins = "AL" in map(unicodedata.bidirectional, message)
    return script | {
        "key": key,
        "solved": solved,
        "art": art(sheet.scene, options),
        "title": isolated(sheet.title or label),
        "label": isolated(label) if sheet.title else "",
        "level": isolated(sheet.level),
        "author": isolated(sheet.author),
        "instructions": isolated(sheet.instructions),
        "question": isolated(sheet.question),
        "name-line": options.name_line and not solved,
        "entries": list(map(isolated, sheet.entries)),
        "clues": clues,
        "unlisted": 0 if solved else sheet.unlisted,
        "blanks": [list(word) for is_space, word in words if not is_space],
        "joined": message if joins else "",
        "labels": {key: isolated(fixed[key]) for key in _SHEET_LABELS},
    }


def art(scene: Scene, options: PageOptions) -> Data:
    """For templates/grid.typ. `rows` hold indexes into `tiles`."""
    painting = paint(scene, options.monochrome, options.filler)
    tiles, rows = painting.indexed_tiles()
    text = "".join(tile.text for tile in tiles)
    shapes = [shape._asdict() for shape in painting.shapes]
    drawing = {"shapes": shapes, "outline": painting.outline, "tiles": tiles, "rows": rows}
    is_wide = any(unicodedata.east_asian_width(c) == "W" for c in text)
    is_tall = is_wide or not text or any(c.isupper() or c.isdigit() for c in text)
    return {
        "box": painting.box,
        # Typst hashes a function's arguments at every call, and a string is quick to hash.
        "drawing": to_json(drawing),
        "rectangular": painting.rectangular,
        "ruled": scene.ruled,
        "marked": any(mark.kind in ("capsule", "path") for mark in scene.marks),
        "labels": painting.labels,
        # How high the letters stand, in ems, to centre them; low ones are set larger.
        "rise": 0.72 if is_tall else 0.54,
        "scale": 1 if is_tall else 1.12,
    }


def to_json(data: object) -> str:
    import msgspec

    return msgspec.json.encode(data).decode()


def texts_in(data: object) -> Iterator[str]:
    """Every string in some JSON."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict):
        yield from texts_in(list(data.values()))
    elif isinstance(data, list | tuple):
        for each in data:
            yield from texts_in(each)


def warn_of_small_letters(sizes: Iterable[tuple[str, float]], least: float, large: bool) -> None:
    """`sizes` holds the name of each grid and the size of its letters, in points."""
    least = 16 if large else least
    if small := [(name, size) for name, size in sizes if size < least - 0.05]:
        verdict = "under the 16 pt of large print" if large else "hard to read"
        warn(
            f"On this paper the letters of {listed(name for name, _ in small)} come to "
            f"{min(size for _, size in small):.1f} pt, which is {verdict}. "
            "Choose larger paper with paper=, or a smaller grid.",
        )


def direction(characters: Iterable[str]) -> bool | None:
    """Whether the first letter is written from right to left; None without letters."""
    classes = map(unicodedata.bidirectional, characters)
    return next((each != "L" for each in classes if each in ("L", "R", "AL")), None)
