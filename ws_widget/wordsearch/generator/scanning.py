"""Where a word could go: every spot of the grid at once, by shifts and ANDs."""

from __future__ import annotations

from random import Random

from ws_widget.core.words import Tiles
from ws_widget.wordsearch.generator.board import Board

# For each letter of a word, four masks shifted back to the word's start: the empty cells, those
# that are no clash whatever they hold, those that may clash, and those that count as crossings.
Terrain = list[tuple[int, int, int, int]]


def fits(board: Board, reading: Tiles, starts: int, overlap: bool) -> list[int]:
    """Those of `starts` where `reading` clashes with nothing, by its number of crossings."""
    empty, exactly = board.empty, [starts]
    for shift, tile in enumerate(reading):
        blank = empty >> shift
        match = board.holding[tile] >> shift if overlap else 0
        fewer, grown = 0, []
        for mask in exactly:
            grown.append(mask & blank | fewer & match)
            fewer = mask
        exactly = [*grown, most] if (most := fewer & match) else grown
        if not any(exactly):
            return []
    return exactly


def near_fits(
    matches: list[int], starts: int, terrain: Terrain
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Two ways to sort `starts`, for a reading whose i-th tile is in the cells `matches[i]`.

    By obstruction: none; words of the same line only; one clash; two clashes.
    By crossings: exactly 0, 1, 2 and 3; 4 or more.
    """
    clear = none = one = two = starts
    first = second = third = fourth = 0
    for shift, (empty, passable, soft, crossable) in enumerate(terrain):
        match = matches[shift] >> shift
        good = passable | match
        two = two & good | one & soft
        one = one & good | none & soft
        none &= good
        if clear:
            clear &= empty | match
        match &= crossable
        fourth |= third & match
        third |= second & match
        second |= first & match
        first |= match
    return (
        (clear, none ^ clear, one ^ none, two ^ one),
        (starts ^ starts & first, first ^ second, second ^ third, third ^ fourth, fourth),
    )


def any_bit(mask: int, rng: Random) -> int:
    """The position of a set bit, each as likely as the next."""
    skip, position = int(rng.random() * mask.bit_count()), 0
    while (half := mask.bit_length() >> 1) > 0:
        low = mask & (1 << half) - 1
        if skip < (count := low.bit_count()):
            mask = low
        else:
            mask, skip, position = mask >> half, skip - count, position + half
    return position


def some_bits(mask: int, most: int, rng: Random) -> list[int]:
    """The positions of the set bits, or of a random stretch of at most `most` of them."""
    if mask.bit_count() > most:
        mask &= (2 << any_bit(mask, rng)) - 1
    positions: list[int] = []
    while mask and len(positions) < most:
        positions.append(position := mask.bit_length() - 1)
        mask ^= 1 << position
    return positions
