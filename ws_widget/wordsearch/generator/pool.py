"""Takes words from a pool, and swaps them, until the light comes out exactly."""

from __future__ import annotations

from collections.abc import Iterator

from ws_widget import dictionary
from ws_widget.core.words import Entry, make_entries, make_entry
from ws_widget.wordsearch.accidents import forbidden
from ws_widget.wordsearch.generator.board import OUT
from ws_widget.wordsearch.generator.plugging import plug
from ws_widget.wordsearch.generator.scanning import any_bit
from ws_widget.wordsearch.generator.search import Search
from ws_widget.wordsearch.puzzle import Draft

_PLUGS = 600
_DRAWS = 40  # words tried in a row before a gap is left to the search


def theme_entries(draft: Draft, longest: int) -> list[Entry]:
    """The words of the designer's own pool that could be added to the draft."""
    if isinstance(draft.settings.pool, str):
        return []
    entries = {entry.word: entry for entry in make_entries(draft.settings.pool, draft.spelling)}
    return [
        entry
        for word, entry in entries.items()
        if word not in draft.entry_of and len(entry.tiles) <= longest
    ]


class Picker:
    """Between rounds of search, changes which of the pool's words are on the board."""

    def __init__(self, search: Search) -> None:
        self.search, self.board, self.rng = search, search.board, search.rng
        self.problem = problem = search.problem
        draft, pool = problem.draft, problem.draft.settings.pool
        self._own = len(draft.entries)
        self._dictionary = dictionary.words(pool) if isinstance(pool, str) else ()
        self._theme = theme_entries(draft, problem.lines.longest)
        self._shunned = forbidden(draft)
        self._usage = dict.fromkeys(draft.settings.directions, 0)
        self._plugging = bool(self._dictionary) and problem.exact and problem.overlap
        self._rounds = 0

    @property
    def patience(self) -> int:
        """Steps between exchanges: few at first, for a new word is the quickest fix."""
        return min(8 + self._rounds, 256)

    def release_all(self) -> None:
        for word in [word for word in self.board.entries if word >= self._own]:
            self._release(word)

    def exchange(self) -> Iterator[None]:
        board = self.board
        self._rounds += 1
        for word in [word for word in board.out if word >= self._own]:
            self._release(word)
        if self._rounds > 1 and (board.out or self._gap() < 0):
            picked = [word for word in board.entries if word >= self._own]
            if picked:
                self._release(self.rng.choice(picked))
        yield from self._fill_gaps()
        if self._plugging:
            yield from self._plug_holes()
        if self.problem.exact and not (self._plugging and self._rounds % 8):
            self._top_up()

    def _plug_holes(self) -> Iterator[None]:
        """Look up words for the empty cells, and clear picked words from around stubborn ones."""
        board, tier = self.board, str(self.problem.draft.settings.pool)
        for attempt in range(1, _PLUGS):
            if (gap := self._gap()) <= 0:
                return
            yield
            hole = board.lines.cell_at[any_bit(board.empty, self.rng)]
            if found := plug(board, tier, hole, gap, self.rng):
                self._try_at(*found)
            elif attempt % _DRAWS == 0:
                steps = board.lines.numbering.steps
                beside = board.owners[hole + self.rng.choice(steps) * self.rng.choice((-1, 1))]
                if beside.bit_length() > self._own:
                    self._release(beside.bit_length() - 1)

    def _try_at(self, text: str, spot: int) -> None:
        entry = self._suitable(text)
        # A digraph or a dotted İ would make other tiles than the ones looked up.
        if entry and entry.tiles == tuple(text.upper()):
            word = self.search.enlist(entry)
            cells = self.board.cells(word, spot)
            pairs = zip(cells, self.board.readings[word][spot & 1], strict=True)
            fitting = all(self.board.tiles[cell] in ("", tile) for cell, tile in pairs)
            if fitting and not self.board.buries(word, spot):
                self.search.place(word, spot)
            else:
                self._release(word)

    def _gap(self) -> int:
        """How many cells the pool should still cover. With filler, a quarter is left to that."""
        room = self.problem.room if self.problem.exact else max(self.problem.room * 3 // 4, 1)
        return room - self.board.covered - self.board.letters_out

    def _fill_gaps(self) -> Iterator[None]:
        """Add words for as long as some fit without pushing others out."""
        board, misses = self.board, 0
        while (gap := self._gap()) > 0 and misses < _DRAWS:
            yield
            misses += 1
            if (entry := self._draw()) is None:
                continue
            word, length = self.search.enlist(entry), len(entry.tiles)
            spot = self.search.mover.free_spot(word, max(length - gap, 1), self._usage)
            if spot != OUT:
                new = sum(not board.owners[cell] for cell in board.cells(word, spot))
                if 0 < new <= gap or not board.covered:
                    self.search.place(word, spot)
                    self._usage[board.lines.heading(spot)] += 1
                    misses = 0
                    continue
            self._release(word)

    def _top_up(self) -> None:
        """Hand the search enough words to cover what is left, by rearranging."""
        for _ in range(_DRAWS * 10):
            if self._gap() <= 0:
                return
            if entry := self._draw():
                self.search.enlist(entry)

    def _draw(self) -> Entry | None:
        """A random word of the pool, or None if it turns out unsuitable or none is left."""
        if not self._dictionary:
            used = {entry.word for entry in self.board.entries.values()}
            unused = [entry for entry in self._theme if entry.word not in used]
            return self.rng.choice(unused) if unused else None
        longest = self.problem.lines.longest
        lengths = range(4 if longest > 5 else 2, min(longest, 9) + 1)
        texts = (self.rng.choice(self._dictionary) for _ in range(2000))
        text = next((text for text in texts if len(text) in lengths), None)
        return self._suitable(text) if text else None

    def _suitable(self, text: str) -> Entry | None:
        """A dictionary word's entry, unless it is rude or nests with a word of the puzzle."""
        used = [entry.word for entry in self.board.entries.values()]
        entry = make_entry(text, self.problem.draft.spelling)
        readings = entry.word, entry.word[::-1]
        nested = any(a in b or (len(b) > 2 and b in a) for a in readings for b in used)
        return None if nested or entry.tiles in self._shunned else entry

    def _release(self, word: int) -> None:
        if self.board.spots[word] != OUT:
            self.search.lift(word)
        self.board.retire(word)
