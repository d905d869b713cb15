"""Ways out of a failed search. Each is tried before it is offered, so it works when followed."""

from __future__ import annotations

from collections import deque
from collections.abc import Container, Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from ws_widget.core.errors import listed, plural
from ws_widget.core.grid import DIRECTIONS
from ws_widget.wordsearch.generator.events import Progress
from ws_widget.wordsearch.generator.lines import lines_of
from ws_widget.wordsearch.generator.problem import is_exact, letter_count, longest_first, room
from ws_widget.wordsearch.generator.running import OutOfTime, Run
from ws_widget.wordsearch.generator.sizing import EASY_DENSITY, Sizer
from ws_widget.wordsearch.puzzle import Draft

# Changes of one kind, as (what to do, the draft once it is done), least drastic first.
Remedies = Iterator[tuple[str, Draft]]

_SECONDS = 0.5
_STEPS = 300
_ENOUGH = 5


def advise(
    run: Run, draft: Draft, stuck: tuple[str, ...] = (), sizer: Sizer | None = None
) -> Generator[Progress, None, str]:
    """A sentence of advice.

    `stuck` words were left out of the best layout. With a `sizer`, the size is free to change.
    """
    working: dict[int, str] = {}
    refuted: set[str] = set()
    kinds = [_padding(draft, sizer), _other_sizes(draft), _other_lights(draft), _fewer_locks(draft)]
    kinds += [_fewer_words(draft, stuck), *_fewer_rules(draft)]
    kinds.insert(1 if sizer else len(kinds), _pooling(draft, sizer))
    kinds += [] if sizer else [_padding_and_growing(draft)]
    with suppress(OutOfTime):
        yield from run.timed(_try_each(run, kinds, working, refuted), _SECONDS, report=False)
    if not sizer and 0 in working:
        working.pop(len(kinds) - 1, None)  # padding is enough without growing
    found = [working[kind] for kind in sorted(working)[:_ENOUGH]]
    if len(found) > 1:
        return f"Any one of these works: {'; '.join(found)}."
    if found:
        return f"It works if you {found[0]}."
    last_resort = "use fewer or shorter words" if room(draft) > 0 else "shorten the light"
    guess = ", or ".join(_guesses(draft, sizer, refuted)) or last_resort
    return f"The likeliest way out is to {guess}."


def _try_each(
    run: Run, kinds: list[Remedies], working: dict[int, str], refuted: set[str]
) -> Generator[None, None, None]:
    """Note the first remedy of each kind that works. The kinds take turns, as time is short."""
    turns = deque(enumerate(kinds))
    while turns:
        kind, remedies = turns.popleft()
        for text, draft in islice(remedies, 1):
            if (yield from run.search(draft, _STEPS + 3 * len(draft.entries))):
                working[kind] = text
                continue
            if run.obstacle:
                refuted.add(text)
            turns.append((kind, remedies))


def _guesses(draft: Draft, sizer: Sizer | None, refuted: Container[str]) -> list[str]:
    def open_to_doubt(remedies: Remedies) -> list[str]:
        return [text for text, _ in remedies if text not in refuted]

    if sizer and is_exact(draft):
        return open_to_doubt(_padding(draft, sizer))
    sizes = [] if sizer else open_to_doubt(_other_sizes(draft))
    return open_to_doubt(_padding(draft)) + sizes[:1] + open_to_doubt(_other_lights(draft))[-1:]


def _other_sizes(draft: Draft) -> Remedies:
    if draft.outside and not draft.shape:
        return
    bare = draft.replace(placements=(), outside=frozenset())
    sizer = Sizer(bare, shape=draft.shape, skew=draft.columns - draft.rows)
    least_area = 0 if is_exact(draft) else draft.columns * draft.rows + 1
    for columns, rows in islice(sizer.candidates(least_area), 8):
        resized = sizer.at((columns, rows))
        kept = tuple(p for p in draft.placements if all(map(resized.has_cell, p.cells)))
        changed = (columns, rows) != (draft.columns, draft.rows)
        if changed and draft.locked <= {placement.word for placement in kept}:
            text = f"use {plural(columns, 'column')} and {plural(rows, 'row')}"
            yield text, resized.replace(placements=kept, locked=draft.locked)


def _other_lights(draft: Draft) -> Remedies:
    if draft.message is None:
        return
    light, letters, now = draft.light_tiles, letter_count(draft), room(draft)
    densities = (1.0, 1.06, EASY_DENSITY) if now * EASY_DENSITY > letters else (1.25, EASY_DENSITY)
    rooms = [min(int(letters / density), now + len(light)) for density in densities]
    if letters < 60:
        rooms += [letters, *(min(now, letters) + step for step in (1, -1, 2, -2, 3, -3))]
    for other in dict.fromkeys(rooms if draft.settings.overlap else [letters]):
        if 0 < other < now and is_exact(draft):
            longer = draft.replace(message=draft.message + "X" * (now - other))
            yield f"add {plural(now - other, 'letter')} to the light", longer
        elif now < other <= now + len(light):
            shorter = draft.replace(message=" ".join(light[: now - other]))
            yield f"drop {plural(other - now, 'letter')} from the light", shorter


def _padding(draft: Draft, sizer: Sizer | None = None) -> Remedies:
    density = EASY_DENSITY if draft.settings.overlap else 1
    if is_exact(draft) and (sizer or letter_count(draft) < density * room(draft)):
        yield "put filler after the light (pad=True)", _roomy(draft, sizer, pad=True)


def _padding_and_growing(draft: Draft) -> Remedies:
    """The way out that hardly ever fails."""
    if is_exact(draft):
        for text, larger in islice(_other_sizes(_ruled(draft, pad=True)), 1, None):
            yield f"{text}, and put filler after the light (pad=True)", larger


def _pooling(draft: Draft, sizer: Sizer | None) -> Remedies:
    latin = all(entry.word.isascii() for entry in draft.entries)
    spacious = sizer or letter_count(draft) < room(draft)
    if is_exact(draft) and latin and not draft.settings.pool and spacious:
        yield "add words from the dictionary (pool='common')", _roomy(draft, sizer, pool="common")


def _roomy(draft: Draft, sizer: Sizer | None, **changes: Any) -> Draft:
    """`draft` under other rules; where the size is free, at one that it would grow to."""
    if sizer is None:
        return _ruled(draft, **changes)
    sizer = sizer.like(_ruled(sizer.draft, **changes))
    return sizer.at([sizer.fallback(), *islice(sizer.candidates(), 5)][-1])


def _fewer_locks(draft: Draft) -> Remedies:
    locked = [e.word for e in longest_first(draft.entries) if e.word in draft.locked]
    for word in locked[:4]:
        yield f"unlock {word}", draft.replace(locked=draft.locked - {word})
    if len(locked) > 1:
        yield "unlock the locked words", draft.replace(locked=frozenset())


def _fewer_words(draft: Draft, stuck: tuple[str, ...]) -> Remedies:
    entries, longest = longest_first(draft.entries), lines_of(draft).longest
    words = [entry.word for entry in entries]
    choices = [[entry.word for entry in entries if len(entry.tiles) > longest]]
    choices += [list(stuck), words[:1], words[-1:], words[1:2], words[:2]]
    for gone in dict.fromkeys(map(tuple, choices)):
        if 0 < len(gone) < min(len(words), 9):
            rest = draft.replace(
                entries=tuple(entry for entry in draft.entries if entry.word not in gone),
                placements=tuple(p for p in draft.placements if p.word not in gone),
            )
            yield f"remove {listed(gone)}"[:200], rest


def _fewer_rules(draft: Draft) -> Iterator[Remedies]:
    for text, name, value in (
        ("let words cross (overlap=True)", "overlap", True),
        ("allow all eight directions (directions='all')", "directions", DIRECTIONS),
        ("let words occur more than once (fair=False)", "fair", False),
        ("clear the banned words (banned=())", "banned", ()),
        ("allow rude words by accident (censor=False)", "censor", False),
    ):
        if getattr(draft.settings, name) != value:
            yield iter([(text, _ruled(draft, **{name: value}))])


def _ruled(draft: Draft, **changes: Any) -> Draft:
    return draft.replace(settings=replace(draft.settings, **changes))
