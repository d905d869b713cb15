"""Reasons why no puzzle exists that take no search to see."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator

from ws_widget.core.errors import listed, plural
from ws_widget.core.words import Tiles
from ws_widget.wordsearch.accidents import Proofreader
from ws_widget.wordsearch.generator.board import Board
from ws_widget.wordsearch.generator.lines import HEADINGS, bits
from ws_widget.wordsearch.generator.pool import theme_entries
from ws_widget.wordsearch.generator.problem import Problem
from ws_widget.wordsearch.generator.scanning import fits

_MOST_WORDS_COMPARED = 1000  # a bound for some of the words holds for all


def obstacle(problem: Problem) -> Generator[None, None, str]:
    """What makes the problem impossible, as a sentence; empty if counting shows nothing."""
    board = problem.board()
    for check in (_too_long, _light_too_long, _too_few_letters, _too_many_letters, _lone_letter):
        yield
        if reason := check(problem, board):
            return reason
    if board.locked:
        return (yield from _shut_out(problem, board)) or _locked_accident(problem, board)
    return ""


def _grid(problem: Problem) -> str:
    draft = problem.draft
    return f"{draft.columns}×{draft.rows} {'shape' if draft.outside else 'grid'}"


def _space(problem: Problem) -> str:
    if light := len(problem.draft.light_tiles):
        left = plural(problem.room, "cell")
        return f"a light of {plural(light, 'letter')} leaves {left} of the {_grid(problem)}"
    return f"the {_grid(problem)} has {plural(problem.room, 'cell')}"


def _too_long(problem: Problem, board: Board) -> str:
    longest = problem.lines.longest
    words = [board.entries[word].word for word in board.out if board.length(word) > longest]
    if not words:
        return ""
    allowed = "" if len(problem.draft.settings.directions) == 8 else " in the allowed directions"
    return (
        f"{listed(word if len(word) < 40 else word[:39] + '…' for word in words)} "
        f"{'is' if len(words) == 1 else 'are'} too long: the longest line of the "
        f"{_grid(problem)}{allowed} has {plural(longest, 'cell')}."
    )


def _light_too_long(problem: Problem, board: Board) -> str:
    if problem.room > 0:
        return ""
    return (
        f"The light has {plural(len(problem.draft.light_tiles), 'letter')} and the "
        f"{_grid(problem)} {plural(len(problem.lines.cells), 'cell')}, so no word fits."
    )


def _too_few_letters(problem: Problem, board: Board) -> str:
    if not problem.exact or isinstance(problem.draft.settings.pool, str):
        return ""
    pool = theme_entries(problem.draft, problem.lines.longest)
    most = board.covered + board.letters_out + sum(len(entry.tiles) for entry in pool)
    if most >= problem.room:
        return ""
    return (
        f"The light is too short: the words {'and the pool ' * bool(pool)}cover at most "
        f"{plural(most, 'cell')}, but {_space(problem)} to cover."
    )


def _too_many_letters(problem: Problem, board: Board) -> str:
    least = board.covered + board.letters_out
    if least > problem.room and problem.overlap:
        least = _fewest_cells(problem, board)
    if least <= problem.room:
        return ""
    return f"The words need at least {plural(least, 'cell')}, but {_space(problem)}."


def _fewest_cells(problem: Problem, board: Board) -> int:
    """The best of several lower bounds on the cells that the words cover."""
    words = [entry.tiles for entry in board.entries.values()][:_MOST_WORDS_COMPARED]
    each_tile: Counter[str] = Counter()
    for word in words:
        each_tile |= Counter(word)
    headings = {*problem.draft.settings.directions}
    headings.update(problem.draft.placement_of[word].direction for word in problem.draft.locked)
    families = sum(not headings.isdisjoint(pair) for pair in HEADINGS)
    shared = _most_shared_in_line(words)
    # A cell lies on one line of each family, and words of one line overlap only by `shared`.
    by_lines = -(-(sum(map(len, words)) - sum(shared)) // families)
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
    for index in sorted(range(len(words)), key=lambda index: -len(words[index]))[:30]:
        tiles = set(words[index])
        lost = max(shared[index], 1) * sum(not tiles.isdisjoint(other) for other in earlier)
        if lost < len(words[index]):
            total += len(words[index]) - lost
            earlier.append(tiles)
    return total


def _lone_letter(problem: Problem, board: Board) -> str:
    draft = problem.draft
    light = set(draft.light_tiles) if draft.settings.fair else ()
    words = [entry.word for entry in draft.entries if len(entry.tiles) == 1 and entry.word in light]
    return f"The word {words[0]} is also a letter of the light, which is unfair." if words else ""


def _shut_out(problem: Problem, board: Board) -> Generator[None, None, str]:
    starts = problem.lines.forwards, problem.lines.backwards
    for word in board.out:
        yield
        pairs = zip(board.readings[word], starts, strict=True)
        if not any(fits(board, reading, allowed, problem.overlap) for reading, allowed in pairs):
            return f"The locked words leave no place for {board.entries[word].word}."
    return ""


def _locked_accident(problem: Problem, board: Board) -> str:
    """An accident among locked words stays, unless a word still to come can lie over it."""
    if problem.draft.settings.pool:
        return ""
    to_come = " ".join("".join(reading) for word in board.out for reading in board.readings[word])
    ends = (cell for cell in problem.lines.cells if board.tiles[cell])
    for cells in Proofreader(problem.draft).accidents(board.tiles, board.owners, {}, ends):
        if (text := "".join(board.tiles[cell] for cell in cells)) not in to_come:
            under = {board.entries[w].word for cell in cells for w in bits(board.owners[cell])}
            spelt = text if text in problem.draft.entry_of else text[::-1]
            what = f"{spelt} again" if spelt in problem.draft.entry_of else "a banned word"
            return f"The locked words {listed(sorted(under))} spell {what} between them."
    return ""
