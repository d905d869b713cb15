"""The checks of lesson 5. Each takes the answer, and any cases beyond its own."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from ws_widget import ladder

from .checking import Answer, Wrong, expect, finish, is_number, show, takes

ONCE = "Ask for the neighbours of each word only once: keep a set of the words that are done."


@cache
def graph() -> ladder.WordGraph:
    return ladder.WordGraph("common")


def expect_ladder(case: str, got: object, start: str, end: str) -> None:
    if got is None:
        raise Wrong(f"{case}, it gave None, but there is a ladder to find.")
    if not (isinstance(got, list | tuple) and got and all(isinstance(word, str) for word in got)):
        raise Wrong(f"{case}, it gave {show(got)}. Return the ladder, as a list of words.")
    if (got[0], got[-1]) != (start, end):
        raise Wrong(f"{case}, it gave {show(got)}. It must begin with {start}, and end with {end}.")
    for word, following in pairwise(got):
        if following not in graph().neighbours(word):
            raise Wrong(f"{case}, it gave {show(got)}, but {following} is no neighbour of {word}.")


def _price(route: Sequence[str]) -> int:
    letters = (pair for step in pairwise(route) for pair in zip(*step, strict=True))
    return sum(abs(ord(a) - ord(b)) for a, b in letters)


@cache
def _cheapest(end: str) -> dict[str, int]:
    """The least price from each word to `end`, by relaxing until nothing changes."""
    prices, changed = {end: 0}, [end]
    for word in changed:
        for near in graph().neighbours(word):
            price = prices[word] + _price([word, near])
            if price < prices.get(near, price + 1):
                prices[near] = price
                changed.append(near)
    return prices


def count_shortest(answer: Answer, *more) -> str:
    takes(answer, "board")
    for start, end in ("cat", "cot"), ("cold", "warm"), ("ape", "man"), ("work", "play"), *more:
        case = f"From {start.upper()} to {end.upper()}"
        got = finish(answer, case, ONCE, start=start, end=end, max_steps=10_000).returned
        hint = "A word's count is the sum of the counts of all its neighbours one layer nearer."
        expect(case, got, len(graph().all_shortest(start, end)), hint)
    case = "From COLD to UGLY, which no ladder joins"
    got = finish(answer, case, ONCE, start="cold", end="ugly", max_steps=10_000).returned
    expect(case, got, 0, "When the layers run out, there are no ladders.")
    return "One pass counts them all, without listing any."


def cheapest_ladder(answer: Answer, *more) -> str:
    takes(answer, "board")
    for start, end in ("cat", "dog"), ("ape", "man"), ("pig", "cow"), ("wet", "dry"), *more:
        case = f"From {start.upper()} to {end.upper()}"
        got = finish(answer, case, ONCE, start=start, end=end, max_steps=20_000).returned
        expect_ladder(case, got, start, end)
        if (price := _price(got)) > (least := _cheapest(end)[start]):
            raise Wrong(
                f"{' → '.join(got).upper()} costs {price}, but a ladder exists that costs "
                f"{least}. Go on from the cheapest word so far, let a cheaper way to a word "
                "replace a dearer one, and stop only when the goal comes out of the queue."
            )
    return "It found the cheapest ladder for every pair. This is Dijkstra's algorithm."


def estimate(answer: Answer, *more) -> str:
    takes(answer, "word", "end")
    for end in "dog", "man", *more:
        prices, case = _cheapest(end), f"Towards {end.upper()}"
        start = graph().neighbours(end)[0]
        ask_all = partial(_guess_each, answer, prices)
        guesses = finish(ask_all, case, "", start=start, end=end, max_steps=10_000).returned
        share = sum(guesses) / sum(prices.values())
        if share < 0.5:
            raise Wrong(
                f"{case} it is never too high, but it sees only {share:.0%} of the true price, "
                "and 50% is needed. How far must each letter travel, at the least?"
            )
    return f"It is never too high, and towards {end.upper()} it sees {share:.0%} of the true price."


def _guess_each(answer: Answer, prices: dict[str, int], board) -> list[float]:
    guesses = []
    for word, price in prices.items():
        case = f"From {word.upper()} to {board.end.upper()}"
        board.note(case)  # A step, so that each call has the whole of the time allowed.
        guess = answer(word, board.end)
        if not is_number(guess):
            raise Wrong(f"{case}, it gave {show(guess)}, which is not a number.")
        if guess > price:
            raise Wrong(
                f"{case} it estimates {guess}, but the cheapest ladder costs {price}. "
                "An estimate that is too high can mislead A*."
            )
        guesses.append(guess)
    return guesses


CHECKS = {"5.1": count_shortest, "5.2": cheapest_ladder, "5.3": estimate}
