"""Puzzles of any size, made at once, and a game that the painters have never heard of."""

import random
import string
from dataclasses import dataclass, replace

from ws_widget.core.grid import DIRECTIONS, run
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Clue, Mark, Scene, Sheet
from ws_widget.core.words import Spelling


@dataclass(frozen=True)
class Drawn(Document):
    """A document that is nothing but its two sheets."""

    puzzle: Sheet
    answer: Sheet | None = None

    kind = "drawn"

    def sheet(self, solution=False):
        return (solution and self.answer) or self.puzzle

    def to_data(self):
        raise NotImplementedError

    @classmethod
    def from_data(cls, data):
        raise NotImplementedError


def word_search(columns, rows, words, *, title="At the Zoo", light="Well done, you!", clues=False):
    chance = random.Random(columns * rows + words)

    def letters(count):
        return "".join(chance.choices(string.ascii_uppercase, k=count))

    marks = []
    while len(marks) < words:
        start = chance.randrange(rows), chance.randrange(columns)
        row, column = end = run(start, chance.choice(DIRECTIONS), chance.randint(1, 9))[-1]
        if 0 <= row < rows and 0 <= column < columns:
            marks.append(Mark("capsule", "found", (start, end), len(marks)))
    entries = sorted(letters(chance.randint(3, 11)) for _ in range(words))
    clued = []
    if clues:
        clue = "A large animal that lives by a river and yawns a great deal in the afternoon sun"
        clued = [Clue(clue[: chance.randint(15, 80)].strip(), str(len(w)), w) for w in entries]
        entries = []
    sheet = Sheet(
        Scene(tuple(tuple(letters(columns)) for _ in range(rows))),
        title=title,
        instructions="Find the words. The letters left over spell a hidden message, row by row.",
        entries=tuple(entries),
        blanks=tuple(Spelling().pieces(light)),
        clues=tuple(clue._replace(answer="") for clue in clued),
    )
    solved = sheet.scene.with_marks(marks)
    return Drawn(sheet, replace(sheet, scene=solved, answered=True, clues=tuple(clued)))


def every_mark():
    grid = tuple(
        tuple(row.split()) for row in ("# A B C #", "D SCH . E F", "G H Ж Ω QU", "# I J K #")
    )
    marks = (
        Mark("label", "muted", ((1, 2),), text="7", size=0.3),
        Mark("label", "muted", ((1, -1.2),), text="start", size=0.4),
        Mark("fill", "light", ((0, 1), (0, 2))),
        Mark("ink", "light", ((0, 1),)),
        Mark("capsule", "clash", ((1, 0), (3, 2))),
        Mark("path", "found", ((0, 3), (1, 4), (2, 4), (2, 3)), hue=0),
        Mark("ring", "hint", ((3, 3),)),
        Mark("rule", "given", ((-0.5, 2.5), (3.5, 2.5))),
        Mark("link", "trying", ((2, 0), (3, 1))),
    )
    return Drawn(Sheet(Scene(grid, marks, ruled=True), title="Every mark"))


def write_font(path, characters, *, restricted=False):
    """A TrueType font that draws each of `characters` as a square."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 700), (800, 700), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "square": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "square": (900, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    names = {"familyName": "Squares", "styleName": "Regular", "fullName": "Squares"}
    builder.setupNameTable(names | {"psName": "Squares"})
    builder.setupOS2(fsType=2 if restricted else 0)
    builder.setupPost()
    builder.save(path)
    return path
