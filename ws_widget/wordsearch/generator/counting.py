"""A draft's cells and letters, and the proofs by counting that no puzzle exists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator

from ws_widget.core.errors import listed, plural
from ws_widget.core.words import Tiles
from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.lines import bits
from ws_widget.wordsearch.generator.engine.spec import Spec
from ws_widget.wordsearch.puzzle import Draft


def room(draft: Draft) -> int:
    """The cells that the light leaves for words."""
    return draft.columns * draft.rows - len(draft.outside) - len(draft.light_tiles)


_MOST_WORDS_COMPARED, _MOST_WORDS_PAIRED = 1000, 30  # a bound for some words holds for all
_LONGEST_SHOWN = 40


def is_exact(draft: Draft) -> bool:
    """Whether the words must cover all of their room, rather than at most that."""
    return draft.message is not None and not draft.settings.pad


def letter_count(draft: Draft) -> int:
    return sum(len(entry.tiles) for entry in draft.entries)


def obstacle(draft: Draft, spec: Spec, whole_pool: bool) -> Generator[None, None, str]:
    """What makes the puzzle impossible, as a sentence; empty if counting shows nothing."""
    board = WorkingGrid(spec, spec.locked)
    checks = [_too_long, _light_too_long, _wrong_count, _too_many_letters, _lone_letter]
    checks += [_too_few_letters] if whole_pool else []
    for check in checks:
        if reason := check(draft, board):
            return reason
        yield
    if spec.locked:
        return (yield from _shut_out(draft, board)) or _locked_accident(draft, board)
    return ""


def _grid(draft: Draft) -> str:
    return f"{draft.columns}×{draft.rows} {'shape' if draft.outside else 'grid'}"


def _space(draft: Draft, room: int) -> str:
    if light := len(draft.light_tiles):
        left = plural(room, "cell")
        return f"a light of {plural(light, 'letter')} leaves {left} of the {_grid(draft)}"
    return f"the {_grid(draft)} has {plural(room, 'cell')}"


def _too_long(draft: Draft, board: WorkingGrid) -> str:
    longest = board.lines.longest
    words = [draft.entries[word].word for word in board.out if board.length(word) > longest]
    if not words:
        return ""
    shown = (w if len(w) < _LONGEST_SHOWN else w[: _LONGEST_SHOWN - 1] + "…" for w in words)
    allowed = "" if len(draft.settings.directions) == 8 else " in the allowed directions"
    return (
        f"{listed(shown)} {'is' if len(words) == 1 else 'are'} too long: the longest line of the "
        f"{_grid(draft)}{allowed} has {plural(longest, 'cell')}."
    )


def _light_too_long(draft: Draft, board: WorkingGrid) -> str:
    if board.spec.room > 0:
        return ""
    return (
        f"The light has {plural(len(draft.light_tiles), 'letter')} and the "
        f"{_grid(draft)} {plural(len(board.lines.cells), 'cell')}, so no word fits."
    )


def _wrong_count(draft: Draft, board: WorkingGrid) -> str:
    spec = board.spec
    if not spec.words:
        return f"No word of the pool is long enough and fits the {_grid(draft)}."
    if not spec.count or spec.required <= spec.count <= len(spec.words):
        return ""
    wanted = f"The puzzle is to have {plural(spec.count, 'word')}"
    if spec.count < spec.required:
        return f"{wanted}, but the list alone has {spec.required:,}."
    return f"{wanted}, but the list and the pool have only {len(spec.words):,} that fit."


def _too_few_letters(draft: Draft, board: WorkingGrid) -> str:
    spec = board.spec
    picks = sorted(map(board.length, spec.pool), reverse=True)
    spare = sum(picks[: spec.count - spec.required] if spec.count else picks)
    whose = f"the words {'and the pool ' * bool(spec.pool)}"
    if spec.exact and (most := board.covered + board.letters_out + spare) < spec.room:
        return (
            f"The light is too short: {whose}cover at most {plural(most, 'cell')}, "
            f"but {_space(draft, spec.room)} to cover."
        )
    if (letters := board.letters + spare) < spec.least_letters:
        return (
            f"That density takes {plural(spec.least_letters, 'letter')} on the {_grid(draft)}, "
            f"but {whose}give at most {letters:,}."
        )
    return ""


def _too_many_letters(draft: Draft, board: WorkingGrid) -> str:
    spec, least = board.spec, board.covered + board.letters_out
    if (draft.settings.density or 1) > 1 and spec.pool and not spec.overlap:
        return "Words that may not cross have a density of 1."
    if least > spec.room and spec.overlap:
        least = _fewest_cells(draft, board)
    if least <= spec.room:
        return ""
    return f"The words need at least {plural(least, 'cell')}, but {_space(draft, spec.room)}."


def _fewest_cells(draft: Draft, board: WorkingGrid) -> int:
    """The best of several lower bounds on the cells that the words cover."""
    words = [entry.tiles for entry in draft.entries[:_MOST_WORDS_COMPARED]]
    each_tile: Counter[str] = Counter()
    for word in words:
        each_tile |= Counter(word)
    locked = (board.lines.axis_at[spot >> 1] for spot in board.spec.locked.values())
    shared = _most_shared_in_line(words)
    # A cell lies on one line of each axis, and words of one line overlap only by `shared`.
    by_lines = -(-(sum(map(len, words)) - sum(shared)) // len({*board.lines.axes, *locked}))
    return max(board.covered, each_tile.total(), by_lines, _by_pairs(words, shared))


def _most_shared_in_line(words: list[Tiles]) -> list[int]:
    """For each word, the most cells it could share with a word of its line that is no shorter.

    That is all of them if it could lie inside another, and else its longest matching end.
    """
    texts = ["".join(word) for word in words]
    everything = " ".join(texts)
    ends = [{each[:size] for each in (w, w[::-1]) for size in range(1, len(w))} for w in words]
    starting = Counter(end for own in ends for end in own)
    shared = []
    for word, text, own in zip(words, texts, ends, strict=True):
        back = "".join(word[::-1])
        if everything.count(text) > 1 or (back != text and back in everything):
            shared.append(len(word))
        else:
            # One word's end, read outwards, is the other's end read inwards.
            meeting = (len(end) for end in own if starting[end[::-1]] > (end[::-1] in own))
            shared.append(max(meeting, default=0))
    return shared


def _by_pairs(words: list[Tiles], shared: list[int]) -> int:
    """Two words share one cell by crossing, or `shared` cells in line, or none."""
    total = 0
    earlier: list[set[str]] = []
    for index in sorted(range(len(words)), key=lambda index: -len(words[index]))[
        :_MOST_WORDS_PAIRED
    ]:
        tiles = set(words[index])
        lost = max(shared[index], 1) * sum(not tiles.isdisjoint(other) for other in earlier)
        if lost < len(words[index]):
            total += len(words[index]) - lost
            earlier.append(tiles)
    return total


def _lone_letter(draft: Draft, board: WorkingGrid) -> str:
    light = set(draft.light_tiles) if draft.settings.fair else ()
    words = [entry.word for entry in draft.entries if len(entry.tiles) == 1 and entry.word in light]
    return f"The word {words[0]} is also a letter of the light, which is unfair." if words else ""


def _shut_out(draft: Draft, board: WorkingGrid) -> Generator[None, None, str]:
    for word in board.out:
        yield
        if not any(scan.by_obstruction[0] for scan in board.scan(word)):
            return f"The locked words leave no place for {draft.entries[word].word}."
    return ""


def _locked_accident(draft: Draft, board: WorkingGrid) -> str:
    """An accident among locked words stays, unless a word still to come can lie over it."""
    if board.spec.pool:
        return ""
    to_come = " ".join(draft.entries[word].word for word in board.out)
    for cells in AccidentFinder(board.spec).accidents(board, with_light=False):
        owners = [next(bits(board.owners[cell])) for cell in cells]
        tile_of = {
            n: t
            for w in owners
            for n, t in zip(board.spec.words[w], draft.entries[w].tiles, strict=True)
        }
        tiles = [tile_of[board.letter_at[cell]] for cell in cells]
        readings = "".join(tiles), "".join(tiles[::-1])
        if not any(text in to_come for text in readings):
            under = {draft.entries[w].word for cell in cells for w in bits(board.owners[cell])}
            what = next((f"{t} again" for t in readings if t in draft.entry_of), "a banned word")
            return f"The locked words {listed(sorted(under))} spell {what} between them."
    return ""
