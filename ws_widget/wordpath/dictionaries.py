"""The word lists that `find_all` takes, made ready to search."""

from __future__ import annotations

from collections.abc import Callable, Set
from copy import copy
from functools import cache
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, plural, quoted
from ws_widget.core.words import Spelling, without_accents
from ws_widget.files.dictionaries import Source, is_tier, read_source
from ws_widget.wordpath.bitboard import letters
from ws_widget.wordpath.prefixes import Prefix, growing_tree, whole_tree

_PLAIN = Spelling()


def spelled(word: object, spelling: Spelling = _PLAIN) -> str:
    """A word as the tiles of a path spell it: folded, without spaces and punctuation."""
    if not isinstance(word, str):
        raise PuzzleError(f"A word must be text, not {quoted(word)}.")
    is_plain = word.isascii() and word.isalpha()
    return spelling.fold(word if is_plain else "".join(spelling.tiles(word)))


class PrefixIndex(NamedTuple):
    """`as_given` has the words that each path of the tree stands for, unless it is just itself."""

    root: Prefix
    as_given: dict[str, list[str]]


class IndexedWords:
    """Words, and their indexes for grids with accents and for grids without."""

    def __init__(self, source: Source, tree: Callable[[list[str]], Prefix] = growing_tree) -> None:
        given = read_source(source)
        self.spelling, self.words, self._tree = _PLAIN, given, tree
        self._given: dict[str, str] = {}
        if _PLAIN.folded(given) is not given:
            self.spelling = _PLAIN.for_words(given)
            folds = (spelled(word, self.spelling) for word in given[::-1])
            self._given = dict(zip(folds, given[::-1], strict=True))
            self.words = list(self._given)
        self._marked = {c for c in set("".join(self._given)) if _is_marked(c.upper())}
        self._indexes: dict[frozenset[str] | None, PrefixIndex] = {}

    def index(self, tiles: Set[str] = frozenset()) -> PrefixIndex:
        """For a grid of `tiles`. A word loses its accents where the grid has none.

        A letter that is the language's own, such as Spanish Ñ, is no accent.
        """
        own = None
        if self._marked:
            marked = {tile for tile in tiles if _is_marked(tile)}
            alphabet = frozenset(map(self.spelling.capital, self.spelling.rules.alphabet))
            own = None if marked - alphabet else alphabet if marked else frozenset()
        if own not in self._indexes:
            self._indexes[own] = self._build(own)
        return self._indexes[own]

    def _build(self, kept: frozenset[str] | None) -> PrefixIndex:
        """`kept` are the marked letters that stay; None is all."""
        if not self._given:
            return PrefixIndex(self._tree(self.words), {})
        spelling = self.spelling
        tables: list[dict[int, str]] = [{}, {}]
        for letter in () if kept is None else self._marked:
            as_it_is, *others = spelling.respellings(letter, kept or ())
            bare, written_out = (others[0], others[-1]) if others else (as_it_is, as_it_is)
            tables[0][ord(letter)], tables[1][ord(letter)] = bare, written_out
        as_given: dict[str, list[str]] = {}
        for word in self.words:
            for form in dict.fromkeys(letters(word.translate(t), spelling) for t in tables):
                as_given.setdefault(form, []).append(self._given[word])
        return PrefixIndex(self._tree(list(as_given)), as_given)


def _is_marked(capital: str) -> bool:
    return len(capital) == 1 and without_accents(capital) != capital


class Dictionary:
    """A word list prepared in full, for `find_all` on many grids.

    `words` is a list, a file's path, "common" or "full".
    """

    def __init__(self, words: Source = "full") -> None:
        self.indexes = IndexedWords(words, whole_tree)
        self.indexes.index()

    def __repr__(self) -> str:
        return f"<Dictionary of {plural(len(set(self.indexes.words) - {''}), 'word')}>"


_latest: tuple[object, IndexedWords] | None = None


def indexed(words: Source | Dictionary) -> IndexedWords:
    """That of the latest collection is kept, since a loop over grids passes it again."""
    global _latest
    if isinstance(words, Dictionary):
        return words.indexes
    if is_tier(words):
        return _shipped(str(words))
    if not isinstance(words, list | tuple | set | frozenset):
        return IndexedWords(words)
    latest = _latest
    if latest is None or (latest[0] is not words and latest[0] != words):
        latest = _latest = copy(words), IndexedWords(words)
    return latest[1]


@cache
def _shipped(tier: str) -> IndexedWords:
    return IndexedWords(tier)
