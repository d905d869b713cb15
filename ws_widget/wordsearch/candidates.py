"""Where a word can go, why it cannot, and which words can go in a run of cells."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, product, repeat, zip_longest

from ws_widget import dictionary
from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import DIRECTIONS, MAX_SIDE, Cell, heading, read_cell, run
from ws_widget.core.words import Entry, Spelling, Tiles, make_entry
from ws_widget.wordsearch.bitboard import OPPOSITE, back, indexes, layout, readings, starts
from ws_widget.wordsearch.placement import Candidate
from ws_widget.wordsearch.puzzle import Draft


class _Room:
    """The grid as one word finds it: the other placed words, and empty cells around them."""

    def __init__(self, draft: Draft, word: str) -> None:
        known = draft.entry_of.get(word) if isinstance(word, str) else None
        entry = known or make_entry(word, draft.spelling)
        self.entry: Entry = draft.entry_of.get(entry.word, entry)
        self.word, self.tiles = self.entry.word, self.entry.tiles
        self.others = [p for p in draft.placements if p.word != self.word]
        self.directions = readings(self.tiles, draft.settings.directions)
        self.layout = layout(draft.columns, draft.rows)
        self.inside = self.layout.everywhere & ~self.layout.mask(draft.outside)
        covered = draft.covered
        if self.word in draft.placement_of:
            covered = {cell: covered[cell] for other in self.others for cell in other.cells}
        letters = self.layout.masks(covered.items())
        self.empty = self.inside & ~sum(letters.values())
        self.matches = [letters[tile] for tile in self.tiles]
        self.shareable = self.matches if draft.settings.overlap else [0] * len(self.tiles)

    def starts(self, direction: str, empty: int, shareable: Sequence[int]) -> int:
        return starts([empty | mask for mask in shareable], self.layout.steps[direction])

    def fits(self, empty: int, shareable: Sequence[int], directions: Iterable[str]) -> bool:
        return any(self.starts(direction, empty, shareable) for direction in directions)

    def tally(self, found: int, direction: str, masks: Sequence[int]) -> list[int]:
        """The starts in `found`, split by how many of the word's tiles land in their masks."""
        levels = [found]
        for i, mask in enumerate(masks):
            if hit := found & back(mask, i * self.layout.steps[direction]):
                pairs = zip([*levels, 0], [0, *levels], strict=True)
                levels = [stays & ~hit | rises & hit for stays, rises in pairs]
        return levels

    def nested(self) -> dict[str, int]:
        """By direction, the starts at which the word lies wholly in another or holds one."""
        spellings = (self.word, "".join(self.tiles[::-1]))
        nested = dict.fromkeys(self.directions, 0)
        for other in self.others:
            if any(word in other.word or other.word in word for word in spellings):
                first, last = self.layout.index(other.start), self.layout.index(other.end)
                cells = self.layout.run(first, other.direction, other.length)
                for direction in nested:
                    span = (len(self.tiles) - 1) * self.layout.steps[direction]
                    nested[direction] |= cells & back(cells, span)
                    nested[direction] |= self._over(first, direction) & self._over(last, direction)
        return nested

    def _over(self, index: int, direction: str) -> int:
        """The starts from which the word would cover one cell."""
        step = self.layout.steps[direction]
        return sum(back(1 << index, i * step) for i in range(len(self.tiles)))


def candidates(draft: Draft, word: str) -> list[Candidate]:
    """Every place for `word`, best first, as if it were not placed.

    More crossings rank higher, but places that bury a word in another come last. Among equals
    the directions take turns, the least used first, each starting where the grid is emptiest.
    """
    room = _Room(draft, word)
    nested, distances = room.nested(), _distances_from_space(draft, room)
    groups: dict[tuple[bool, int], list[Iterator[Candidate]]] = {}
    for direction in _least_used_first(room):
        found = room.starts(direction, room.empty, room.shareable)
        for crossings, level in enumerate(room.tally(found, direction, room.shareable)):
            for buried in (False, True):
                if mask := level & (nested[direction] if buried else ~nested[direction]):
                    offers = _offers(room, mask, direction, crossings, distances)
                    groups.setdefault((buried, -crossings), []).append(offers)
    turns = chain.from_iterable(zip_longest(*groups[rank]) for rank in sorted(groups))
    return list(filter(None, chain.from_iterable(turns)))


def _least_used_first(room: _Room) -> list[str]:
    used = Counter(other.direction for other in room.others)
    familiar = ("E", "S", "SE", "NE", "W", "N", "NW", "SW")
    return sorted(room.directions, key=lambda d: (used[d], familiar.index(d)))


def _offers(
    room: _Room, mask: int, direction: str, crossings: int, distances: list[int]
) -> Iterator[Candidate]:
    length = len(room.tiles)
    middle = (length - 1) // 2 * room.layout.steps[direction]
    # Rotating the table makes a start look up the distance of the word's middle.
    order = sorted(indexes(mask), key=(distances[middle:] + distances[:middle]).__getitem__)
    cells = map(room.layout.cells.__getitem__, order)
    fields = zip(repeat(room.word), cells, repeat(direction), repeat(length), repeat(crossings))
    # There are thousands, and this skips the named tuple's constructor, which is Python code.
    return map(tuple.__new__, repeat(Candidate), fields)


def _distances_from_space(draft: Draft, room: _Room) -> list[int]:
    """How far each cell is from the middle of the emptiest of nine overlapping windows."""
    height, width = (draft.rows + 1) // 2, (draft.columns + 1) // 2
    stride = room.layout.stride
    window = sum((1 << width) - 1 << row * stride for row in range(height))
    tops, lefts = ((spare // 2, 0, spare) for spare in (draft.rows - height, draft.columns - width))
    top, left = max(
        product(tops, lefts),
        key=lambda corner: (room.empty >> room.layout.index(corner) & window).bit_count(),
    )
    downs = [(2 * (row - top) - height + 1) ** 2 for row in range(draft.rows)]
    acrosses = [(2 * (column - left) - width + 1) ** 2 for column in range(stride)]
    return [down + across for down in downs for across in acrosses]


def why_no_place(draft: Draft, word: str) -> str:
    """Why `word` has no candidate, and the way out; empty where it has one."""
    room = _Room(draft, word)
    if room.fits(room.empty, room.shareable, room.directions):
        return ""
    if room.fits(room.inside, room.shareable, room.directions):
        return _blocked(draft, room)
    return _too_long(draft, room)


def _too_long(draft: Draft, room: _Room) -> str:
    length = len(room.tiles)
    has = f"{room.word} has {plural(length, 'letter')}"
    if length > max(draft.columns, draft.rows):
        way_out = f"Make the grid {length} cells wide or high, or shorten the word."
        if length > MAX_SIDE:
            way_out = f"No side can exceed {MAX_SIDE} cells, so shorten the word."
        return f"{has}, too many for a grid of {draft.columns}×{draft.rows}. {way_out}"
    longest = max(
        n for n in range(length) if n == 0 or room.fits(room.inside, [0] * n, room.directions)
    )
    if others := [d for d in DIRECTIONS if room.starts(d, room.inside, room.shareable)]:
        return (
            f"{has}, but the longest line in the allowed directions has {plural(longest, 'cell')}. "
            f"Allow one of {', '.join(others)}, or make the grid bigger."
        )
    return (
        f"{has}, but the longest line inside the shape has {plural(longest, 'cell')}. "
        "Make the grid bigger, or change the shape."
    )


def _blocked(draft: Draft, room: _Room) -> str:
    blocked = f"Every place for {room.word} is blocked by other words."
    if room.fits(room.empty, room.matches, room.directions):
        blocked = f"{room.word} fits only across other words, and overlap is off. Turn it on."
    if helpful := _worth_lifting(draft, room):
        which = listed(helpful).replace(" and ", " or ")
    else:
        which = listed(_fewest_blockers(room), most=MAX_SIDE)
    return f"{blocked} Lifting {which} would make room, as would a bigger grid."


def _worth_lifting(draft: Draft, room: _Room) -> list[str]:
    """The words that make room by leaving alone: unlocked and short ones first."""
    runs, seen, shared = {}, 0, 0
    for other in room.others:
        cells = room.layout.run(room.layout.index(other.start), other.direction, other.length)
        runs[other] = cells
        shared |= seen & cells
        seen |= cells
    order = sorted(runs, key=lambda other: (other.word in draft.locked, other.length))
    helpful = (
        other.word
        for other in order
        if room.fits(room.empty | runs[other] & ~shared, room.shareable, room.directions)
    )
    return list(islice(helpful, 4))


def _fewest_blockers(room: _Room) -> list[str]:
    """The words in the way at a place with the fewest clashing cells."""
    clashes = [room.inside & ~room.empty & ~mask for mask in room.shareable]
    _, direction, mask = min(
        (count, direction, level)
        for direction in room.directions
        for found in [room.starts(direction, room.inside, room.shareable)]
        for count, level in enumerate(room.tally(found, direction, clashes))
        if level
    )
    cells = run(room.layout.cells[indexes(mask)[0]], direction, len(room.tiles))
    clashing = {c for c, m in zip(cells, clashes, strict=True) if m >> room.layout.index(c) & 1}
    return [other.word for other in room.others if not clashing.isdisjoint(other.cells)]


def fitting(draft: Draft, start: Cell, end: Cell) -> list[tuple[str, Candidate]]:
    """The words that fill the run exactly, as (text as typed, its place).

    The draft's unplaced words come first; then those of its pool, or with none the common
    dictionary. Of each, those that read from `start` to `end` come before those that read back.
    """
    start, end = (read_cell(cell, draft.columns, draft.rows) for cell in (start, end))
    direction, length = heading(start, end)
    cells = run(start, direction, length)
    crossings = sum(cell in draft.covered for cell in cells)
    if not draft.outside.isdisjoint(cells) or (crossings and not draft.settings.overlap):
        return []
    ways = {direction: cells, OPPOSITE[direction]: cells[::-1]}
    if length == 1:
        ways = {draft.settings.directions[0]: cells}
    pool = draft.settings.pool or "common"
    unfit: frozenset[str] = frozenset()
    if isinstance(pool, str) and draft.settings.censor:
        unfit = dictionary.unsuitable(draft.spelling, draft.settings.banned)
    own = [draft.entry_of[word] for word in draft.unplaced]
    spare = (e for e in _of_length(pool, draft.spelling, length) if e.word not in draft.entry_of)
    sources = (
        [entry for entry in own if len(entry.tiles) == length],
        [entry for entry in spare if draft.spelling.fold(entry.text) not in unfit],
    )
    # By its cells, so that a palindrome is offered once.
    offers: dict[tuple[str, Tiles], tuple[str, Candidate]] = {}
    for words, way in product(sources, (way for way in ways if way in draft.settings.directions)):
        for i, cell in enumerate(ways[way]):
            if tile := draft.covered.get(cell):
                words = [entry for entry in words if entry.tiles[i] == tile]
        for entry in words:
            key = entry.word, entry.tiles if way == direction else entry.tiles[::-1]
            place = Candidate(entry.word, ways[way][0], way, length, crossings)
            offers.setdefault(key, (entry.text, place))
    return list(offers.values())


@lru_cache(maxsize=16)
def _of_length(pool: str | tuple[str, ...], spelling: Spelling, length: int) -> list[Entry]:
    texts: Iterable[str] = pool
    if isinstance(pool, str):
        longest = length * max(map(len, spelling.digraphs), default=1)
        texts = (text for text in dictionary.words(pool) if length <= len(text) <= longest)
    first_typed: dict[Tiles, str] = {}
    for text in texts:
        first_typed.setdefault(spelling.tiles(text), text)
    return [Entry(text, tiles) for tiles, text in first_typed.items() if len(tiles) == length]
