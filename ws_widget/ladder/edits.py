"""Every change that a designer can make to a ladder. Each gives a new draft."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from ws_widget.core.editing import Edit, check_options
from ws_widget.core.errors import PuzzleError, listed, plural, whole_number
from ws_widget.core.words import text_items
from ws_widget.ladder.analysis import can_finish, read_row, shortest
from ws_widget.ladder.graph import Ladder
from ws_widget.ladder.puzzle import Draft
from ws_widget.ladder.reading import split_rungs, with_dictionary
from ws_widget.ladder.solver import WordGraph
from ws_widget.ladder.words import (
    FEWEST_STEPS,
    MOST_LETTERS,
    MOST_STEPS,
    check_words,
    read_banned,
    read_clues,
    read_ladder,
    read_rung,
    shown,
)

_PLAIN = ("title", "author", "free_length")
_OPTIONS = ("start", "end", "steps", "letters", "words", "clues", "banned", "language", *_PLAIN)


def set_word(draft: Draft, row: int, word: str | None) -> Edit[Draft]:
    """Put `word` in `row` and lock it; None or "" empties the row. Row 0 is the start, -1 the end.

    Other rungs that no longer fit are taken out.
    """
    row = read_row(draft, row)
    if word is None or word == "":
        return Edit(_emptied(draft, [row]), f"Emptied {draft.row_name(row)}.")
    if row in (0, draft.steps):
        return configure(draft, **{"end" if row else "start": word})
    draft = _respelt(draft, [word])
    rung = read_rung(word, draft.spelling)
    name, alone = _named(draft, [rung]), _ends_only(draft, draft.steps)
    check_words([*filter(None, alone), rung])
    rows = (*alone[:row], rung, *alone[row + 1 :])
    for at in (0, draft.steps):
        if rows[at] and (changes := _changes(rung, rows[at])) > abs(row - at):
            raise PuzzleError(
                f"{name} differs from {_named(draft, [rows[at]])} in {plural(changes, 'letter')}, "
                f"and rung {row} is {plural(abs(row - at), 'step')} from it. Pick another word."
            )
    placed = replace(draft, rows=rows)
    is_listed = rung in replace(placed, rows=("",) * len(rows)).vocabulary.accepted
    if is_listed and not can_finish(placed, rows) and can_finish(placed, alone):
        raise PuzzleError(
            f"No ladder of {draft.steps} steps has {name} as rung {row}. Pick one of the words "
            "on offer, or change the number of steps."
        )
    after, notes = _refitted(placed, draft, row)
    own = () if is_listed else (f"{name} is not in the dictionary. This puzzle will accept it.",)
    return Edit(_locked(after, [rung]), f"Rung {row} is {name}.", (*own, *notes))


def set_ladder(draft: Draft, words: str | Iterable[str]) -> Edit[Draft]:
    """Replace the whole ladder with `words`, from the start to the end, and lock them."""
    typed = split_rungs(words) if isinstance(words, str) else text_items("words", words)
    draft = _respelt(draft, typed)
    rows = read_ladder(typed, draft.spelling)
    after = replace(draft, rows=rows, locked=frozenset(rows))
    return Edit(after, f"Entered a ladder of {plural(after.steps, 'step')}.")


def set_clue(draft: Draft, word: str | int, clue: str | None) -> Edit[Draft]:
    """Give a word, or the one in a row, a clue and a lock; None or "" takes the clue away."""
    if isinstance(word, int):
        row = read_row(draft, word)
        if not (word := draft.rows[row]):
            raise PuzzleError(f"No word is chosen for {draft.row_name(row)}. Pick one first.")
    (rung,) = _in_ladder(draft, [word])
    new = read_clues({rung: clue}, draft.spelling)
    clues = {each: text for each, text in draft.clues.items() if each != rung} | new
    done = f"{'Set' if new else 'Removed'} the clue for {_named(draft, [rung])}."
    return Edit(_locked(replace(draft, clues=clues), new), done)


def lock(draft: Draft, *words: str) -> Edit[Draft]:
    """Make Generate keep `words` in their rows, or with none named, all the words."""
    rungs = _in_ladder(draft, words)
    return Edit(_locked(draft, rungs), f"Locked {_named(draft, rungs) or 'nothing'}.")


def unlock(draft: Draft, *words: str) -> Edit[Draft]:
    """Let Generate replace `words`, or with none named, all the words."""
    rungs = _in_ladder(draft, words)
    after = replace(draft, locked=draft.locked.difference(rungs))
    return Edit(after, f"Unlocked {_named(draft, rungs) or 'nothing'}.")


def clear(draft: Draft) -> Edit[Draft]:
    """Empty every rung between the ends."""
    return Edit(_emptied(draft, range(1, draft.steps)), "Emptied the rungs.")


def reverse(draft: Draft) -> Edit[Draft]:
    """Swap the start and the end."""
    return Edit(replace(draft, rows=draft.rows[::-1]), "Turned the ladder round.")


def add_words(draft: Draft, words: Any) -> Edit[Draft]:
    """Add to a dictionary of your own, which takes the place of the shipped one."""
    added = _with_words(draft, words, draft.language)
    known = (added.words or frozenset()) | (draft.words or frozenset())
    after = _with_usual_length(replace(added, words=known, familiar=None))
    return Edit(after, f"Your dictionary has {plural(len(known), 'word')}.")


def configure(draft: Draft, **options: Any) -> Edit[Draft]:
    """Take the keywords of `ladder.generate`, but for `via`, `seed` and `time_limit`."""
    check_options(options, _OPTIONS)
    after = replace(draft, **{name: options[name] for name in _PLAIN if name in options})
    if "words" in options or "language" in options:
        words, language = options.get("words", draft.words), options.get("language", draft.language)
        after = _with_usual_length(_with_words(after, words, language))
        after = after if "words" in options else replace(after, familiar=draft.familiar)
    notes: tuple[str, ...] = ()
    if options.keys() & {"start", "end", "steps", "letters"}:
        after, notes = _reshaped(after, options)
    if "clues" in options:
        clues = read_clues(options["clues"] or {}, after.spelling)
        after = _locked(replace(after, clues={**after.clues, **clues}), clues)
    if "banned" in options:
        banned = read_banned(options["banned"], after.spelling)
        gone = [row for row, word in enumerate(after.rows) if word in banned]
        notes += _taken_out(after, [after.rows[row] for row in gone])
        after = replace(_emptied(after, gone), banned=banned)
    return Edit(after, f"Set the {listed(name.replace('_', ' ') for name in options)}.", notes)


def _reshaped(draft: Draft, options: Mapping[str, Any]) -> tuple[Draft, tuple[str, ...]]:
    """With new ends or a new length. Without `steps`, ends too far apart make it longer."""
    draft = _respelt(draft, [options[name] for name in ("start", "end") if options.get(name)])
    given = {
        name: read_rung(options[name], draft.spelling) if options[name] not in (None, "") else ""
        for name in ("start", "end")
        if name in options
    }
    typed = [word for word in given.values() if word]
    letters = options.get("letters")
    letters = len((typed or ["." * draft.letters])[0]) if letters is None else letters
    letters = whole_number("letters", letters, 1, MOST_LETTERS)
    if typed and len(typed[0]) != letters:
        raise PuzzleError(f"{_named(draft, typed[:1])} does not have {letters} letters.")
    if "start" not in given and draft.start:
        check_words([draft.start, *typed])
    ends = {"start": draft.start, "end": draft.end} if letters == draft.letters else {}
    start, end = ((ends | given).get(name, "") for name in ("start", "end"))
    steps = options.get("steps")
    steps = draft.steps if steps is None else whole_number("steps", steps, FEWEST_STEPS, MOST_STEPS)
    after = replace(draft, rows=(start, *[""] * (steps - 1), end), letters=letters)
    notes: tuple[str, ...] = ()
    if start and end and not can_finish(after, after.rows):
        quickest, way = shortest(after), f"{_named(draft, [start])} to {_named(draft, [end])}"
        fewest = len(quickest[0]) - 1 if quickest else 0
        if FEWEST_STEPS <= fewest <= MOST_STEPS and options.get("steps") is None:
            after = replace(after, rows=_ends_only(after, fewest))
            notes = (f"The ladder now has {fewest} steps: none of {steps} leads from {way}.",)
        else:
            advice = f"Try {fewest}." if fewest >= FEWEST_STEPS else "Pick another end."
            notes = (f"No ladder of {steps} steps leads from {way}. {advice}",)
    after, lost = _refitted(after, draft, after.steps if "start" not in given else 0)
    return _locked(after, typed), notes + lost


def _refitted(new: Draft, old: Draft, changed: int) -> tuple[Draft, tuple[str, ...]]:
    """`new` with those of `old`'s rungs that still fit, the farthest from row `changed` first."""
    rows = list(new.rows)
    for row in sorted(range(1, min(old.steps, new.steps)), key=lambda row: -abs(row - changed)):
        word = old.rows[row]
        if len(word) == new.letters and not rows[row] and word not in rows:
            near = (
                _changes(word, other) <= abs(row - at) for at, other in enumerate(rows) if other
            )
            rows[row] = word * all(near)
    after = replace(new, rows=tuple(rows), locked=old.locked)
    # Where the dictionary has no ladder at all, the designer is writing one without it.
    if after.rows != new.rows and not can_finish(after, after.rows) and can_finish(after, new.rows):
        order = sorted(range(new.steps), key=lambda row: -abs(row - changed))
        after = replace(
            after, rows=_merged(after, new.rows, [r for r in order if rows[r] != new.rows[r]])
        )
    # A word that another has taken the place of needs no remark.
    replaced = [old.start * bool(new.start), old.end * bool(new.end)]
    replaced += [old.rows[changed]] if 0 < changed < new.steps else []
    lost = [word for word in old.rows if word and word not in (*after.rows, *replaced)]
    return after, _taken_out(old, lost)


def _merged(draft: Draft, kept: Ladder, rows: list[int]) -> Ladder:
    """`kept` with as many of the draft's words in `rows` as fit. Halving spares a long ladder."""
    more = tuple(draft.rows[row] if row in rows else word for row, word in enumerate(kept))
    if can_finish(draft, more):
        return more
    if len(rows) < 2:
        return kept
    half = len(rows) // 2
    return _merged(draft, _merged(draft, kept, rows[:half]), rows[half:])


def _taken_out(draft: Draft, words: list[str]) -> tuple[str, ...]:
    return (f"Took out {_named(draft, words)}. Undo brings that back.",) if words else ()


def _changes(a: str, b: str) -> int:
    return sum(x != y for x, y in zip(a, b, strict=True))


def _ends_only(draft: Draft, steps: int) -> Ladder:
    return (draft.start, *[""] * (steps - 1), draft.end)


def _emptied(draft: Draft, rows: Iterable[int]) -> Draft:
    gone = set(rows)
    return replace(draft, rows=tuple(w * (row not in gone) for row, w in enumerate(draft.rows)))


def _locked(draft: Draft, words: Iterable[str]) -> Draft:
    return replace(draft, locked=draft.locked.union(words))


def _named(draft: Draft, words: Iterable[str]) -> str:
    return listed(shown(word, draft.spelling) for word in words)


def _in_ladder(draft: Draft, words: Iterable[str]) -> list[str]:
    rungs = [read_rung(word, draft.spelling) for word in words]
    for rung in rungs:
        if rung not in draft.rows:
            raise PuzzleError(
                f"{_named(draft, [rung])} is not in the ladder. Put it in a row first."
            )
    return rungs or list(filter(None, draft.rows))


def _respelt(draft: Draft, typed: Iterable[Any]) -> Draft:
    """The shipped dictionary says nothing of the spelling, so a designer's own words settle it."""
    if draft.words is not None:
        return draft
    return with_dictionary(draft, None, draft.language, [*filter(None, draft.rows), *typed])


def _with_words(draft: Draft, words: Any, language: str | None) -> Draft:
    return with_dictionary(draft, words, language, list(filter(None, draft.rows)))


def _with_usual_length(draft: Draft) -> Draft:
    if draft.words is None or any(draft.rows):
        return draft
    return replace(draft, letters=WordGraph(draft.words, language=draft.spelling).word_length(None))
