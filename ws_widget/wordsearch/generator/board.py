"""The grid that a search works on: words go in and out, and the bitboards follow."""

from __future__ import annotations

from collections import defaultdict

from ws_widget.core.words import Entry, Tiles
from ws_widget.wordsearch.generator.lines import Lines, bits
from ws_widget.wordsearch.placement import Placement

OUT = -1


class Board:
    """Words are numbers, and a set of words is a bit mask. A word is `out` or lies on a spot."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        # By word.
        self.entries: dict[int, Entry] = {}
        self.readings: list[tuple[Tiles, Tiles]] = []
        self.spots: list[int] = []
        self.crossings: list[int] = []
        self.out: list[int] = []
        self.locked = 0
        # By cell.
        self.tiles = [""] * lines.numbering.size
        self.owners = [0] * lines.numbering.size
        # Bitboards. `odd` and `along` count modulo 2, which is cheap to keep, and right where it
        # matters: under a single word. `along` has the bit of that word's own line.
        self.empty = lines.inside
        self.holding: defaultdict[str, int] = defaultdict(int)
        self.odd = 0
        self.along = 0
        self.covered = 0
        self.letters = 0
        self.letters_out = 0
        self.shortest = len(lines.cells)
        self._vacant: list[int] = []

    def enlist(self, entry: Entry) -> int:
        """Add a word, which starts out of the grid, and return its number."""
        word = self._vacant.pop() if self._vacant else len(self.spots)
        self.entries[word] = entry
        self.readings[word : word + 1] = [(entry.tiles, entry.tiles[::-1])]
        self.spots[word : word + 1] = [OUT]
        self.crossings[word : word + 1] = [0]
        self.out.append(word)
        self.shortest = min(self.shortest, len(entry.tiles))
        self.letters += len(entry.tiles)
        self.letters_out += len(entry.tiles)
        return word

    def retire(self, word: int) -> Entry:
        """Forget a word that is out."""
        self.out.remove(word)
        self._vacant.append(word)
        self.letters -= self.length(word)
        self.letters_out -= self.length(word)
        return self.entries.pop(word)

    def length(self, word: int) -> int:
        return len(self.readings[word][0])

    def cells(self, word: int, spot: int) -> list[int]:
        """In reading order, whichever way the word runs."""
        return self.lines.cell_at[spot >> 1 : (spot >> 1) + len(self.readings[word][0])]

    def place(self, word: int, spot: int) -> None:
        reading, start = self.readings[word][spot & 1], spot >> 1
        owners, masks, crossings = self.owners, self.lines.masks, self.crossings
        bit, fresh, crossed, count = 1 << word, 0, 0, 0
        for cell, tile in zip(self.lines.cell_at[start : start + len(reading)], reading):  # noqa: B905
            if others := owners[cell]:
                crossed |= masks[cell]
                count += 1
                if not others & others - 1:
                    crossings[others.bit_length() - 1] += 1
            else:
                fresh |= masks[cell]
                self.holding[tile] ^= masks[cell]
                self.tiles[cell] = tile
            owners[cell] = others | bit
        self._flip(fresh, crossed, start, len(reading))
        self.spots[word], crossings[word] = spot, count
        self.covered += len(reading) - count
        self.letters_out -= len(reading)
        self.out.remove(word)

    def lift(self, word: int) -> None:
        length, start = len(self.readings[word][0]), self.spots[word] >> 1
        owners, masks, crossings, tiles = self.owners, self.lines.masks, self.crossings, self.tiles
        bit, freed, crossed = 1 << word, 0, 0
        for cell in self.lines.cell_at[start : start + length]:
            others = owners[cell] = owners[cell] ^ bit
            if others:
                crossed |= masks[cell]
                if not others & others - 1:
                    crossings[others.bit_length() - 1] -= 1
            else:
                freed |= masks[cell]
                self.holding[tiles[cell]] ^= masks[cell]
                tiles[cell] = ""
        self._flip(freed, crossed, start, length)
        self.spots[word] = OUT
        self.covered -= length - crossings[word]
        self.letters_out += length
        self.out.append(word)

    def _flip(self, own: int, crossed: int, start: int, length: int) -> None:
        self.empty ^= own
        self.odd ^= own | crossed
        self.along ^= (1 << length) - 1 << start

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

    def placed(self) -> list[int]:
        return [word for word in self.entries if self.spots[word] != OUT]

    def placement(self, word: int, spot: int) -> Placement:
        return self.lines.placement(self.entries[word].word, self.length(word), spot)
