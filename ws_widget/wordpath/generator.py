"""Setting bent-path puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from ws_widget.core import budget
from ws_widget.core.errors import PuzzleError, quoted, warn
from ws_widget.core.grid import OUTSIDE, Grid
from ws_widget.core.words import Spelling, Tiles, Words, clean_text
from ws_widget.files.dictionaries import Source, fold
from ws_widget.wordpath.board import Lattice, bits
from ws_widget.wordpath.faults import Inspector
from ws_widget.wordpath.packing import Packer
from ws_widget.wordpath.puzzle import Puzzle
from ws_widget.wordpath.reading import bonus_in, read_entries
from ws_widget.wordpath.search import Search
from ws_widget.wordpath.sizing import choose_size

# About as often as in English words, so that filler makes bonus words.
_ENGLISH = (
    "EEEEEEEEEEEAAAAAAAAIIIIIIIOOOOOOUUURRRRRRRSSSSSSTTTTTTTNNNNNNLLLLLDDDDCCCMMMPPPGGHHBBFFWYKV"
)
_MOST_COVERED = 0.85


def generate(
    words: Words,
    *,
    columns: int | None = None,
    rows: int | None = None,
    light: str | None = None,
    tiling: bool = False,
    neighbours: int = 8,
    fair: bool = True,
    censor: bool = True,
    bonus_words: Source | None = "full",
    accents: Literal["keep", "strip"] = "keep",
    digraphs: Sequence[str] = (),
    language: str | None = None,
    title: str = "",
    author: str = "",
    seed: int | None = None,
    time_limit: float = 30,
) -> Puzzle:
    """A grid that hides `words` as bent paths.

    The free cells spell `light` exactly, or hold filler. With `tiling` no cell is shared and,
    but for a light, none is free. Those two kinds are `fair`: no listed word can be traced
    astray. `censor` keeps accidental rude words out. Whatever else of `bonus_words` the grid
    holds scores in the game. Raises Impossible where counting shows that the words cannot
    fit, and GaveUp at `time_limit`.
    """
    for name, flag in (("tiling", tiling), ("fair", fair), ("censor", censor)):
        if not isinstance(flag, bool):
            raise PuzzleError(f"{name} must be True or False, not {quoted(flag)}.")
    spelling = Spelling(accents, digraphs, language)  # type: ignore[arg-type]
    entries = read_entries(words, spelling)
    hidden = [entry.tiles for entry in entries]
    message = None if light is None else clean_text("The light", light)
    free = spelling.tiles(message or "") if tiling or message is not None else None
    size = choose_size(hidden, None if free is None else len(free), tiling, columns, rows)
    lattice = Lattice(size.columns, size.rows, neighbours)
    zigzag = [lattice.bit(cell) for cell in size.zigzag()]
    room = round(size.cells * _MOST_COVERED) if free is None else size.cells - len(free)
    fair = fair and free is not None
    advice = "Use a larger grid or fewer words, or raise time_limit."
    if fair:
        advice = (
            "Change the words or the size, try neighbours=4 or fair=False, or raise time_limit."
        )
    search = Search(
        Packer(lattice, zigzag, hidden, max(sum(map(len, hidden)) - room, 0), budget.dice(seed)),
        Inspector(
            lattice,
            [fold(entry.word) for entry in entries],
            fold("".join(free or ())),
            fair=fair,
            censor=censor,
        ),
        free,
        _alphabet(hidden),
        budget.Clock(time_limit, f"setting a {size.columns}×{size.rows} grid", advice),
    )
    done = search.run()
    if censor and not search.inspector.rude_paths:
        warn(
            "No rude word reads in a straight line, but one may be traced round a corner; the "
            "game never shows or scores it. A larger grid or neighbours=4 avoids this."
        )
    grid = _grid(lattice, done.holding)
    return Puzzle(
        grid=grid,
        entries=tuple(entries),
        paths={e.word: lattice.path(trail) for e, trail in zip(entries, done.layout, strict=True)},
        neighbours=lattice.neighbours,
        message=message,
        bonus=bonus_in(grid, lattice.neighbours, bonus_words),
        spelling=spelling,
        title=title,
        author=author,
    )


def _alphabet(words: Sequence[Tiles]) -> list[str]:
    """Tiles to draw filler from: the words' own, so that none stands out."""
    own = [tile for word in words for tile in word]
    english = all(tile.isascii() and tile.isalpha() for tile in own)
    return own + list(_ENGLISH) if english else own


def _grid(lattice: Lattice, holding: dict[str, int]) -> Grid:
    rows = [[OUTSIDE] * lattice.columns for _ in range(lattice.rows)]
    for tile, cells in holding.items():
        for row, column in lattice.path(bits(cells)):
            rows[row][column] = tile
    return tuple(map(tuple, rows))
