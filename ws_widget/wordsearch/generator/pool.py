"""The words of a pool that a search may pick from."""

from __future__ import annotations

from collections.abc import Generator
from functools import lru_cache
from random import Random

from ws_widget import dictionary
from ws_widget.core.words import Entry, Spelling, make_entries
from ws_widget.wordsearch.generator.counting import room
from ws_widget.wordsearch.puzzle import Draft

_LEAST_OFFER, _WORDS_A_CELL = 500, 0.5  # more words than these would only slow the search
_SHORTEST, _SHORTEST_ON_A_SMALL_GRID, _SMALL_GRID, _LONGEST = 4, 2, 5, 9
_MORE_LENGTHS = 3  # offered above a `min_length`, however great
_SHORTEST_NESTED = 3  # letters; nearly every word holds a shorter one
_WORDS_A_PAUSE = 200


def offer(
    draft: Draft, longest: int, rng: Random
) -> Generator[None, None, tuple[list[Entry], bool]]:
    """Words of at most `longest` tiles to add to the draft, and whether the pool has no others."""
    pool, shortest = draft.settings.pool, draft.settings.min_length
    most = max(_LEAST_OFFER, int(_WORDS_A_CELL * room(draft)), 2 * (draft.settings.word_count or 0))
    if isinstance(pool, str):
        shortest = shortest or (_SHORTEST if longest > _SMALL_GRID else _SHORTEST_ON_A_SMALL_GRID)
        lengths = range(shortest, min(longest, max(_LONGEST, shortest + _MORE_LENGTHS)) + 1)
        texts = _of_lengths(pool, lengths)
        yield
        return (yield from _from_dictionary(draft, texts, most, rng)), not texts
    banned = {draft.spelling.tiles(text) for text in draft.settings.banned}
    entries = [
        entry
        for entry in _entries(pool, draft.spelling)
        if (shortest or 1) <= len(entry.tiles) <= longest
        and entry.word not in draft.entry_of
        and entry.tiles not in banned
    ]
    return (entries, True) if len(entries) <= most else (rng.sample(entries, most), False)


@lru_cache(maxsize=2)
def _entries(pool: tuple[str, ...], spelling: Spelling) -> list[Entry]:
    return list({entry.word: entry for entry in make_entries(pool, spelling)}.values())


@lru_cache(maxsize=4)
def _of_lengths(tier: str, lengths: range) -> list[str]:
    return [text for text in dictionary.words(tier) if len(text) in lengths]


def _from_dictionary(
    draft: Draft, texts: list[str], most: int, rng: Random
) -> Generator[None, None, list[Entry]]:
    """Random words that are fit for a classroom, and of which none lies inside another."""
    spelling = draft.spelling
    unsuitable = dictionary.unsuitable(Spelling(), draft.settings.banned)  # the tiers are English
    taken: set[str] = set()
    inside: set[str] = set()

    def take(word: str) -> None:
        taken.update((word, word[::-1]))
        inside.update(_parts(word), _parts(word[::-1]))

    for word in draft.entry_of:
        take(word)
    entries: list[Entry] = []
    for count, text in enumerate(rng.sample(texts, min(len(texts), 3 * most))):
        entry = Entry(text, spelling.tiles(text))
        if text not in unsuitable and entry.word not in inside:
            parts = (part for part in _parts(entry.word) if len(part) >= _SHORTEST_NESTED)
            if taken.isdisjoint(parts):
                entries.append(entry)
                take(entry.word)
        if len(entries) == most:
            break
        if count % _WORDS_A_PAUSE == 0:
            yield
    return entries


def _parts(word: str) -> list[str]:
    return [word[a:b] for a in range(len(word)) for b in range(a + 2, len(word) + 1)]
