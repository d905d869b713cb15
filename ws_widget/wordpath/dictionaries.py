"""The word lists that `find_all` takes, made ready to search."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import cache
from typing import NamedTuple

from ws_widget.core.errors import plural
from ws_widget.files.dictionaries import Source, folded, is_tier, read_source
from ws_widget.wordpath.board import spelled
from ws_widget.wordpath.prefixes import Prefix, growing_tree, whole_tree


class Index(NamedTuple):
    """`as_given` is each word's first spelling; it is empty where no word needed tidying."""

    root: Prefix
    words: list[str]
    as_given: dict[str, str]


class Dictionary:
    """A word list prepared in full, for `find_all` on many grids.

    `words` is a list, a file's path, "common" or "full".
    """

    def __init__(self, words: Source = "full") -> None:
        self._index = _index(words, whole_tree)

    def __repr__(self) -> str:
        return f"<Dictionary of {plural(len(set(self._index.words) - {''}), 'word')}>"


_latest: tuple[object, Index] | None = None


def index_of(words: Source | Dictionary) -> Index:
    """The index of the latest collection is kept, since a loop over grids passes it again."""
    global _latest
    if isinstance(words, Dictionary):
        return words._index
    if is_tier(words):
        return _shipped(str(words))
    if not isinstance(words, list | tuple | set | frozenset):
        return _index(words, growing_tree)
    latest = _latest
    if latest is None or (latest[0] is not words and latest[0] != words):
        latest = _latest = copy(words), _index(words, growing_tree)
    return latest[1]


@cache
def _shipped(tier: str) -> Index:
    return _index(tier, growing_tree)


def _index(source: Source, tree: Callable[[list[str]], Prefix]) -> Index:
    given = read_source(source)
    if folded(given) is given:
        return Index(tree(given), given, {})
    plain = [spelled(word) for word in given]
    return Index(tree(plain), plain, dict(zip(plain[::-1], given[::-1], strict=True)))
