"""Setting ladder puzzles."""

from __future__ import annotations

from functools import lru_cache
from itertools import islice
from random import Random

from ws_widget.core import budget
from ws_widget.core.errors import Impossible, PuzzleError, plural, quoted, whole_number
from ws_widget.core.words import clean_text
from ws_widget.files.dictionaries import Source, fold, read_source, rude
from ws_widget.ladder.graph import USUAL_LETTERS, Ladder, WordGraph
from ws_widget.ladder.picture import shown
from ws_widget.ladder.play import FEWEST_STEPS, MOST_STEPS
from ws_widget.ladder.puzzle import Puzzle, read_ladder

USUAL_STEPS = 5
_STARTS_WEIGHED = 24


class _Lists:
    """The words of one length that a puzzle accepts, and those that it is set from."""

    def __init__(self, accepted: set[str], setting: set[str], own: tuple[str, ...]) -> None:
        self.accepted = WordGraph(accepted.union(own))
        self.setting = WordGraph((setting - rude()).union(own))
        self.clean = WordGraph((accepted - rude()).union(own))

    def puzzle(self, solution: Ladder, free_length: bool, title: str, author: str) -> Puzzle:
        # A word that no ladder reaches from the start can never be a rung.
        reachable = frozenset(self.accepted.distances(solution[0]))
        return Puzzle(
            solution=solution,
            words=reachable,
            familiar=reachable.intersection(self.setting),
            free_length=free_length,
            title=title,
            author=author,
        )


def _lists(words: Source | None, letters: int | None, own: tuple[str, ...]) -> _Lists:
    """`own` are the setter's words: always allowed, and never censored."""
    if words is None:
        return _shipped(
            whole_number("letters", USUAL_LETTERS if letters is None else letters, 1), own
        )
    graph = words if isinstance(words, WordGraph) else WordGraph(words)
    given = graph._groups[graph._length(letters)]
    return _Lists(given, given, own)


@lru_cache(maxsize=4)
def _shipped(letters: int, own: tuple[str, ...]) -> _Lists:
    full, common = ({w for w in read_source(t) if len(w) == letters} for t in ("full", "common"))
    return _Lists(full, common, own)


def generate(
    steps: int | None = None,
    *,
    letters: int | None = None,
    start: str | None = None,
    end: str | None = None,
    words: Source | None = None,
    free_length: bool = False,
    title: str = "",
    author: str = "",
    seed: int | None = None,
    time_limit: float = 30,
) -> Puzzle:
    """A ladder puzzle of `steps` steps: five, or the fewest possible where both ends are given.

    It is set from common words of `letters` letters (four) and accepts the full dictionary,
    or uses `words` for both. Free ends are chosen so that no shorter ladder joins them, where
    the words allow it. Raises Impossible where no ladder exists, and GaveUp at `time_limit`.
    """
    if steps is not None:
        steps = whole_number("steps", steps, FEWEST_STEPS, MOST_STEPS)
    dice = budget.dice(seed, steps or USUAL_STEPS)
    clock = budget.Clock(time_limit, "setting a ladder")
    ends = tuple(_read_end(word, letters) for word in (start, end) if word is not None)
    lists = _lists(words, len(ends[0]) if ends else letters, ends)
    if len(ends) == 2:
        solution = _joining(lists, ends[0], ends[1], steps, time_limit)
    else:
        solution = _choosing(lists, ends, steps or USUAL_STEPS, dice, clock, time_limit)
    backwards = start is None and end is not None
    return lists.puzzle(solution[::-1] if backwards else solution, free_length, title, author)


def read_text(text: str, *, words: Source | None = None) -> Puzzle:
    """The puzzle whose solution is `text`: its words in order, one a line or comma separated."""
    if not isinstance(text, str):
        raise PuzzleError(f"text must be the words of a ladder, not {quoted(text)}.")
    lines = text.lstrip("\ufeff").replace(",", "\n").replace(";", "\n").splitlines()
    rows = [pieces for line in lines if (pieces := line.split())]
    # "C O L D" is one rung, where "cold cord" is two.
    spaced = len(rows) > 1 and all(len(piece) == 1 for row in rows for piece in row)
    solution = read_ladder([w for row in rows for w in (["".join(row)] if spaced else row)])
    return _lists(words, len(solution[0]), solution).puzzle(solution, False, "", "")


def _read_end(word: str, letters: int | None) -> str:
    end = fold(clean_text("An end of the ladder", word))
    if not end.isalnum():
        raise PuzzleError(f"{quoted(word)} cannot end a ladder. Use only letters or digits.")
    if letters not in (None, len(end)):
        raise PuzzleError(
            f"{shown(end)} does not have {quoted(letters)} letters. Leave letters out."
        )
    return end


def _joining(lists: _Lists, start: str, end: str, steps: int | None, time_limit: float) -> Ladder:
    if start == end:
        raise PuzzleError(f"Both ends are {shown(start)}. Pick two different words.")
    ends = f"{shown(start)} to {shown(end)}"
    shortest = lists.setting.shortest(start, end) or lists.clean.shortest(start, end)
    if shortest is None:
        raise Impossible(f"No ladder of clean words leads from {ends}. Pick another end.")
    steps = steps or max(len(shortest) - 1, FEWEST_STEPS)
    for graph in (lists.setting, lists.clean):
        if ladder := graph.exact(steps, start=start, end=end, time_limit=time_limit):
            return ladder
    advice = f"Try {len(shortest) - 1}." if len(shortest) > FEWEST_STEPS else "Pick another end."
    raise Impossible(
        f"No ladder of clean words leads from {ends} in exactly {steps} steps. {advice}"
    )


def _choosing(
    lists: _Lists,
    given: tuple[str, ...],
    steps: int,
    dice: Random,
    clock: budget.Clock,
    time_limit: float,
) -> Ladder:
    """A ladder from the `given` word, or from the best of some drawn by lot."""
    graph = lists.setting
    groups = [group for group in graph.components() if len(group) > steps]
    starts = [word for group in groups for word in group if not given or word in given]
    dice.shuffle(starts)
    pairs = []
    for start in starts[:_STARTS_WEIGHED]:
        clock.check()
        pairs.append(_best_end(lists, start, steps, dice))
    for _, start, end in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if ladder := graph.exact(steps, start=start, end=end, time_limit=time_limit):
            return ladder
    if given:
        ladder = graph.exact(steps, start=given[0], time_limit=time_limit)
        ladder = ladder or lists.clean.exact(steps, start=given[0], time_limit=time_limit)
    else:
        ladder = graph.exact(steps, time_limit=time_limit) if starts else None
    if ladder:
        return ladder
    where = f"reaches {shown(given[0])}" if given else "exists in the words to set it from"
    raise Impossible(
        f"No ladder of {plural(steps, 'step')} {where}. Ask for fewer steps or shorter words, "
        "or give more words."
    )


def _best_end(
    lists: _Lists, start: str, steps: int, dice: Random
) -> tuple[tuple[int, ...], str, str]:
    """How good a puzzle the best end for `start` makes, and the two words."""
    network, number = lists.setting._locate(start)
    *_, farthest = islice(network.rings(number), steps + 1)
    ends = list(network.spell(sorted(farthest)))
    dice.shuffle(ends)
    network, number = lists.accepted._locate(start)
    rings = list(islice(network.rings(number), steps))

    def merit(end: str) -> tuple[int, ...]:
        number = network.number[end]
        fewest = next((at for at, ring in enumerate(rings) if number in ring), steps)
        inflected = sum(word.endswith(("s", "ed")) for word in (start, end))
        return fewest, sum(a != b for a, b in zip(start, end, strict=True)) - inflected

    end = max(ends, key=merit)
    return merit(end), start, end
