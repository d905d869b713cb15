"""Ways out of a failed search. Each is tried before it is offered, so it works when followed."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import DIRECTIONS
from ws_widget.wordsearch.generator.counting import is_exact, letter_count, room
from ws_widget.wordsearch.generator.encoding import lines_of
from ws_widget.wordsearch.generator.levels import WrongLevel, set_to_order
from ws_widget.wordsearch.generator.running import OutOfTime, Progress, Run
from ws_widget.wordsearch.generator.sizing import EASY_DENSITY, is_open
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.shapes import Shape

_SECONDS, _SECONDS_FOR_THE_FIRST = 0.5, 1.5
_BUDGET = 1
_MOST_OFFERED = 5
_MOST_UNLOCKED, _MOST_REMOVED = 4, 8
_FEW_LETTERS = 60
_LONGEST_LABEL = 200
_STAND_IN = "Q"  # for a longer light; no run of it is a rude word, as one of X is


class Remedy(NamedTuple):
    """A change that was tried: the `label` of its button, and the `puzzle` that it gave."""

    name: str
    label: str
    puzzle: Puzzle


class _Change(NamedTuple):
    """`text` says what to do, `keyword` how a program does it, and `draft` is the result.

    In `text`, {size} stands for the size that the trial chose.
    """

    name: str
    text: str
    draft: Draft
    keyword: str = ""

    def worded(self, result: Draft) -> str:
        size = f"{plural(result.columns, 'column')} and {plural(result.rows, 'row')}"
        return self.text.replace("{size}", size)

    def advice(self, result: Draft) -> str:
        return self.worded(result) + (f" ({self.keyword})" if self.keyword else "")


# Changes of one kind, least drastic first.
_Changes = Iterator[_Change]


def advise(
    run: Run, draft: Draft, shape: Shape | None, stuck: tuple[str, ...] = ()
) -> Generator[Progress, None, tuple[tuple[Remedy, ...], str]]:
    """The remedies that a button can apply, and a sentence of advice for a program's author.

    `stuck` words were left out of the best layout.
    """
    kinds = _kinds(draft, shape, stuck)
    working: dict[int, tuple[_Change, Puzzle]] = {}
    trials = _try_each(run, shape, kinds, working)
    for seconds in (_SECONDS, _SECONDS_FOR_THE_FIRST):
        with suppress(OutOfTime):
            yield from run.timed(trials, seconds, report=False)
        if working:
            break
    found = [working[kind] for kind in sorted(working)]
    if any(change.name == "pad" for change, _ in found):
        found = [pair for pair in found if pair[0].name != "size and pad"]
    # Only the designer can reword the light, so that was tried with stand-ins and is no button.
    remedies = tuple(_remedy(draft, *pair) for pair in found if pair[0].name != "light")
    advice = [change.advice(puzzle) for change, puzzle in found[:_MOST_OFFERED]]
    if len(advice) > 1:
        sentence = f"Any one of these works: {'; '.join(advice)}."
    elif advice:
        sentence = f"It works if you {advice[0]}."
    else:
        sentence = f"The likeliest way out is to {_guess(draft, shape)}."
    return remedies[:_MOST_OFFERED], sentence


def _remedy(draft: Draft, change: _Change, puzzle: Puzzle) -> Remedy:
    text = change.worded(puzzle)
    puzzle = puzzle.replace(auto_columns=draft.auto_columns, auto_rows=draft.auto_rows).finished()
    return Remedy(change.name, text[0].upper() + text[1:], puzzle)


def _guess(draft: Draft, shape: Shape | None) -> str:
    if is_open(draft, shape):
        largest = draft.replace(
            columns=draft.max_side if draft.auto_columns else draft.columns,
            rows=draft.max_side if draft.auto_rows else draft.rows,
        )
        if is_exact(draft) and room(largest) > letter_count(draft):
            return "put filler after the light (pad=True)"
        draft = largest
    elif min(draft.columns, draft.rows) < draft.max_side:
        return "leave the size open"
    return "use fewer or shorter words" if room(draft) > 0 else "shorten the light"


def _kinds(draft: Draft, shape: Shape | None, stuck: tuple[str, ...]) -> list[_Changes]:
    """In the order in which they are offered."""
    if is_open(draft, shape):
        kinds = [_padding(draft), _pooling(draft)]
    else:
        roomy = letter_count(draft) < EASY_DENSITY * room(draft)
        kinds = [_padding(draft)] if roomy else []
        kinds += [_other_size(draft, shape), _other_lights(draft)]
        kinds += [_pooling(draft)] if roomy else []
    kinds += [_fewer_locks(draft), _fewer_words(draft, shape, stuck), *_fewer_rules(draft)]
    if is_exact(draft) and not is_open(draft, shape):
        # The way out that hardly ever fails.
        text = "use {size}, and put filler after the light"
        larger = _other_size(_ruled(draft, pad=True), shape)
        kinds.append(_Change("size and pad", text, each.draft, "pad=True") for each in larger)
    return kinds


def _try_each(
    run: Run, shape: Shape | None, kinds: list[_Changes], working: dict[int, tuple[_Change, Puzzle]]
) -> Generator[None, None, None]:
    """Note the first change of each kind that works. The kinds take turns, as time is short."""
    turns = deque(enumerate(kinds))
    while turns:
        kind, changes = turns.popleft()
        if change := next(changes, None):
            run.rewind()
            with suppress(WrongLevel):
                if puzzle := (yield from set_to_order(run, change.draft, shape, _BUDGET)):
                    working[kind] = change, puzzle
                    continue
            turns.append((kind, changes))


def _ruled(draft: Draft, **changes: Any) -> Draft:
    return draft.replace(settings=replace(draft.settings, **changes))


def _padding(draft: Draft) -> _Changes:
    if is_exact(draft):
        yield _Change("pad", "put filler after the light", _ruled(draft, pad=True), "pad=True")


def _pooling(draft: Draft) -> _Changes:
    latin = all(entry.word.isascii() for entry in draft.entries)
    if is_exact(draft) and latin and not draft.settings.pool:
        pooled = _ruled(draft, pool="common")
        yield _Change("pool", "add words from the dictionary", pooled, "pool='common'")


def _other_size(draft: Draft, shape: Shape | None) -> _Changes:
    free = draft.replace(auto_columns=True, auto_rows=True)
    if is_open(free, shape) and (draft.words or draft.settings.word_count):
        yield _Change("size", "use {size}", free)


def _other_lights(draft: Draft) -> _Changes:
    if draft.message is None:
        return
    light, letters, now = draft.light_tiles, letter_count(draft), room(draft)
    densities = (1.0, 1.06, EASY_DENSITY) if now * EASY_DENSITY > letters else (1.25, EASY_DENSITY)
    rooms = [min(int(letters / density), now + len(light)) for density in densities]
    if letters < _FEW_LETTERS:
        rooms += [letters, *(min(now, letters) + step for step in (1, -1, 2, -2, 3, -3))]
    for other in dict.fromkeys(rooms if draft.settings.overlap else [letters]):
        if 0 < other < now and is_exact(draft):
            longer = draft.replace(message=draft.message + _STAND_IN * (now - other))
            yield _Change("light", f"add {plural(now - other, 'letter')} to the light", longer)
        elif now < other <= now + len(light):
            shorter = draft.replace(message=" ".join(light[: now - other]))
            yield _Change("light", f"drop {plural(other - now, 'letter')} from the light", shorter)


def _longest_first(draft: Draft) -> list[str]:
    return [entry.word for entry in sorted(draft.entries, key=lambda entry: -len(entry.tiles))]


def _fewer_locks(draft: Draft) -> _Changes:
    locked = [word for word in _longest_first(draft) if word in draft.locked]
    for word in locked[:_MOST_UNLOCKED]:
        yield _Change("unlock", f"unlock {word}", draft.replace(locked=draft.locked - {word}))
    if len(locked) > 1:
        yield _Change("unlock", "unlock the locked words", draft.replace(locked=frozenset()))


def _fewer_words(draft: Draft, shape: Shape | None, stuck: tuple[str, ...]) -> _Changes:
    words = _longest_first(draft)
    longest = draft.max_side if is_open(draft, shape) else lines_of(draft).longest
    choices = [[word for word in words if len(draft.entry_of[word].tiles) > longest]]
    choices += [list(stuck), words[:1], words[-1:], words[1:2], words[:2]]
    for gone in dict.fromkeys(map(tuple, choices)):
        if 0 < len(gone) <= _MOST_REMOVED and not set(draft.words) <= set(gone):
            rest = draft.replace(
                entries=tuple(entry for entry in draft.entries if entry.word not in gone),
                placements=tuple(p for p in draft.placements if p.word not in gone),
            )
            yield _Change("remove", f"remove {listed(gone)}"[:_LONGEST_LABEL], rest)


def _fewer_rules(draft: Draft) -> Iterator[_Changes]:
    rules: list[tuple[str, str, object, str]] = [
        ("let words cross", "overlap", True, "True"),
        ("allow all eight directions", "directions", DIRECTIONS, "'all'"),
        ("let words occur more than once", "fair", False, "False"),
        ("clear the banned words", "banned", (), "()"),
        ("allow rude words by accident", "censor", False, "False"),
    ]
    if draft.settings.pool:
        rules[:0] = [
            ("accept any density", "density", None, "None"),
            ("accept any number of words", "word_count", None, "None"),
            ("accept pool words of any length", "min_length", None, "None"),
        ]
    for text, name, value, code in rules:
        if getattr(draft.settings, name) != value:
            yield iter([_Change(name, text, _ruled(draft, **{name: value}), f"{name}={code}")])
