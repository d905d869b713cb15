"""A fifth kind of game, whole: find the one O in a grid of Qs. game.js plays it."""

import re
from dataclasses import asdict, dataclass

from ws_widget.core.budget import seeded_rng
from ws_widget.core.errors import whole_number
from ws_widget.core.kind import Answer, Kind, Match
from ws_widget.core.options import Option
from ws_widget.core.puzzle import Playable, Standing
from ws_widget.core.records import convert
from ws_widget.core.scene import Mark, Scene, Sheet
from ws_widget.files.saving import Saveable


@dataclass(frozen=True)
class Puzzle(Saveable, Playable):
    kind = "odd"

    side: int
    odd: tuple[int, int]
    title: str = ""

    def __str__(self):
        return "\n".join(map("".join, self.sheet().scene.grid))

    def sheet(self, solution=False):
        cells = range(self.side)
        grid = tuple(tuple("QO"[(row, column) == self.odd] for column in cells) for row in cells)
        marks = (Mark("ring", "found", (self.odd,)),) if solution else ()
        return Sheet(Scene(grid, marks), self.title, instructions="Find the odd one out.")

    def to_data(self):
        return asdict(self)

    @classmethod
    def from_data(cls, data):
        return convert(data, cls)

    def answer_key(self):
        return {"grid": self.sheet().scene.grid, "odd": self.odd}

    def read_move(self, cell):
        return {"type": "pick", "cell": list(cell)}

    def replay(self, moves):
        solved = any(tuple(move["cell"]) == self.odd for move in moves)
        return Standing(solved, (), self.sheet(solved))


def generate(*, side=5, title="", seed=None):
    place = seeded_rng(seed).randrange(whole_number("side", side, 3, 20) ** 2)
    return Puzzle(side, divmod(place, side), title)


def recognise(text):
    return Match.CERTAIN if re.fullmatch(r"[Q\n]*O[Q\n]*", text) else Match.NONE


def read_text(text, light):
    rows = text.split()
    return Puzzle(len(rows), divmod("".join(rows).index("O"), len(rows))), []


def solve(puzzle):
    row, column = (read_text(puzzle, None)[0] if isinstance(puzzle, str) else puzzle).odd
    return Answer(f"Row {row + 1}, column {column + 1}", {"cell": [row, column]})


KIND = Kind(
    name="odd",
    noun="odd one out",
    from_data=Puzzle.from_data,
    recognise=recognise,
    read_text=read_text,
    generate=generate,
    options=(Option("side", int, "the grid's side"), Option("seed", int, "decides the place")),
    word_use=None,
    solve=solve,
)
