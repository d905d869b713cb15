"""The grid that a search works on: words go in and out, and the bitboards follow."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from ws_widget.wordsearch.generator.engine.lines import OUT, bits
from ws_widget.wordsearch.generator.engine.spec import Spec, Spots

MANY = 4  # crossings, beyond which a scan stops counting


class Scan(NamedTuple):
    """Every start of a word that is read one way, sorted twice.

    By obstruction: none; words of the same line only; one clash; two clashes.
    By crossings: exactly 0, 1, 2 and 3; `MANY` or more.
    """

    backwards: int
    by_obstruction: tuple[int, int, int, int]
    by_crossings: tuple[int, int, int, int, int]


class WorkingGrid:
    """The words `in_play` are each `out` or on a spot. A set of words is a bit mask."""

    def __init__(self, spec: Spec, spots: Spots) -> None:
        self.spec, self.lines = spec, spec.lines
        # By word.
        self.readings = [(word, word[::-1]) for word in spec.words]
        self.spots = [OUT] * len(spec.words)
        self.crossings = [0] * len(spec.words)
        self.in_play: list[int] = []
        self.out: list[int] = []
        self.locked = sum(1 << word for word in spec.locked)
        # By cell.
        self.letter_at = [0] * self.lines.size
        self.owners = [0] * self.lines.size
        # Bitboards. `odd` and `along` count modulo 2, which is cheap to keep, and right where it
        # matters: under a single word. `along` has the bit of that word's own line.
        self.empty = self.lines.inside
        self.holding: defaultdict[int, int] = defaultdict(int)
        self.odd = self.along = 0
        self.covered = self.letters = self.letters_out = 0
        self.on_axis = [0, 0, 0, 0]
        self.shortest = min(map(len, spec.words), default=0)
        for word in (*range(spec.required), *(word for word in spots if word >= spec.required)):
            self.add_word(word)
        for word, spot in spots.items():
            self.place(word, spot)

    @property
    def short(self) -> int:
        """How many more crossings there must be; below 0 when there are too many."""
        return self.covered + self.letters_out - self.spec.room_for(self.letters)

    @property
    def cost(self) -> int:
        """0 where only accidents could still spoil the layout."""
        figures = len(self.in_play), self.letters, self.covered + self.letters_out
        return len(self.out) + self.spec.shortfall(*figures)

    def layout(self) -> Spots:
        return {word: self.spots[word] for word in self.in_play if self.spots[word] != OUT}

    def length(self, word: int) -> int:
        return len(self.readings[word][0])

    def cells(self, word: int, spot: int) -> list[int]:
        return self.lines.run(spot, len(self.readings[word][0]))

    def top(self, word: int) -> int:
        """A placed word's lowest cell, which is in its top row."""
        return self.lines.cell_at[self.spots[word] >> 1]

    def free_cells(self) -> list[int]:
        return [cell for cell in self.lines.cells if not self.owners[cell]]

    def add_word(self, word: int) -> None:
        """Bring a word into play, out of the grid."""
        self.in_play.append(word)
        self.out.append(word)
        self.letters += self.length(word)
        self.letters_out += self.length(word)

    def drop_word(self, word: int) -> None:
        """Send a word that is out back to the pool."""
        self.in_play.remove(word)
        self.out.remove(word)
        self.letters -= self.length(word)
        self.letters_out -= self.length(word)

    def place(self, word: int, spot: int) -> None:
        reading, start = self.readings[word][spot & 1], spot >> 1
        owners, masks, crossings = self.owners, self.lines.masks, self.crossings
        bit, fresh, crossed, count = 1 << word, 0, 0, 0
        for cell, letter in zip(self.lines.cell_at[start : start + len(reading)], reading):  # noqa: B905
            if others := owners[cell]:
                crossed |= masks[cell]
                count += 1
                if not others & others - 1:
                    crossings[others.bit_length() - 1] += 1
            else:
                fresh |= masks[cell]
                self.holding[letter] ^= masks[cell]
                self.letter_at[cell] = letter
            owners[cell] = others | bit
        self._flip(fresh, crossed, start, len(reading))
        self.spots[word], crossings[word] = spot, count
        self.covered += len(reading) - count
        self.letters_out -= len(reading)
        self.on_axis[self.lines.axis_at[start]] += 1
        self.out.remove(word)

    def lift(self, word: int) -> None:
        length, start = len(self.readings[word][0]), self.spots[word] >> 1
        owners, masks, crossings = self.owners, self.lines.masks, self.crossings
        bit, freed, crossed = 1 << word, 0, 0
        for cell in self.lines.cell_at[start : start + length]:
            others = owners[cell] = owners[cell] ^ bit
            if others:
                crossed |= masks[cell]
                if not others & others - 1:
                    crossings[others.bit_length() - 1] -= 1
            else:
                freed |= masks[cell]
                self.holding[self.letter_at[cell]] ^= masks[cell]
                self.letter_at[cell] = 0
        self._flip(freed, crossed, start, length)
        self.spots[word] = OUT
        self.covered -= length - crossings[word]
        self.letters_out += length
        self.on_axis[self.lines.axis_at[start]] -= 1
        self.out.append(word)

    def _flip(self, own: int, crossed: int, start: int, length: int) -> None:
        self.empty ^= own
        self.odd ^= own | crossed
        self.along ^= (1 << length) - 1 << start

    def scan(self, word: int, within: int = -1, soft: int = 0, in_line: int = 0) -> list[Scan]:
        """All the spots of a word at once, by shifts and ANDs, for those that start `within`.

        A clash is allowed on the positions in `soft`. Those `in_line` hold a word of the same
        line, which would be pushed out whole, so they are neither clashes nor crossings.
        """
        readings, empty, scans = self.readings[word], self.empty, []
        shifts = range(len(readings[0]))
        blanks = [empty >> shift for shift in shifts]
        holding = self.holding if self.spec.overlap else defaultdict(int)
        for backwards, reading in enumerate(readings):
            clear = none = one = two = starts = self.lines.starts[backwards] & within
            first = second = third = fourth = 0
            for shift in shifts:
                match = holding[reading[shift]] >> shift
                good = blanks[shift] | match
                clear &= good
                if soft:
                    yielding, may_clash = in_line >> shift, soft >> shift
                    good |= yielding
                    two = two & good | one & may_clash
                    one = one & good | none & may_clash
                    none &= good
                    match ^= match & yielding
                fourth |= third & match
                third |= second & match
                second |= first & match
                first |= match
            obstructed = (none ^ clear, one ^ none, two ^ one) if soft else (0, 0, 0)
            crossing = first ^ second, second ^ third, third ^ fourth, fourth
            scans.append(
                Scan(backwards, (clear, *obstructed), (starts ^ starts & first, *crossing))
            )
        return scans

    def buries(self, word: int, spot: int, leaving: int = 0) -> bool:
        """Whether `word` on `spot` would lie wholly in a word that stays, or hold one."""
        owners, cells = self.owners, self.cells(word, spot)
        if owners[cells[0]] & owners[cells[-1]] & ~leaving:
            return True
        touched = 0
        for cell in cells:
            touched |= owners[cell]
        for other in bits(touched & ~leaving):
            theirs = self.cells(other, self.spots[other])
            if theirs[0] in cells and theirs[-1] in cells:
                return True
        return False
