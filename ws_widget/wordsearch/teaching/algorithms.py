"""Ways to place and to find words. A `#:` comment is the pseudocode shown for its line."""

from __future__ import annotations

from itertools import permutations

from ws_widget.wordsearch.placement import Candidate
from ws_widget.wordsearch.teaching.finding import FindingBoard
from ws_widget.wordsearch.teaching.placing import PlacingBoard

Domains = dict[str, list[Candidate]]


def place_at_random(board: PlacingBoard, budget: int = 100) -> bool:
    """Throw each word at the grid until it sticks, `budget` times at most."""
    for word in board.words:  #: for each word:
        for throw in range(budget):  #: repeat, until the budget is spent:
            board.watch("throws left", budget - throw - 1)
            spot = board.random_spot(word)  #: pick a spot at random
            if board.fits(spot):  #: if the word fits there:
                board.place(spot)  #: place it
                break  #: go on to the next word
        else:  #: if the budget ran out:
            board.note(f"{word} missed {budget} times: give up.")  #: give up
            return False
    return board.solved


def place_greedily(board: PlacingBoard) -> bool:
    """Give each word the spot where it shares most letters, and never think again."""
    for word in sorted(board.words, key=len, reverse=True):  #: for each word, longest first:
        spots = board.candidates(word)  #: list the spots where it fits
        if not spots:  #: if there are none:
            return False  #: give up
        best = max(spots, key=lambda spot: spot.crossings)  #: pick the one with most crossings
        board.place(best)  #: place the word there, for good
    return board.solved


def place_by_backtracking(board: PlacingBoard) -> bool:
    """Try every spot of the next word, and take it back if the rest will not fit."""
    if not board.unplaced:  #: if no word is left:
        return board.solved  #: succeed
    word = board.unplaced[0]  #: take the next word
    for spot in board.candidates(word):  #: for each spot where it fits:
        board.place(spot)  #: place it there
        if place_by_backtracking(board):  #: if the rest can be placed (recurse):
            return True  #: succeed
        board.remove(spot)  #: take it back
    return False  #: fail


def place_most_constrained(board: PlacingBoard) -> bool:
    """Backtrack, with the word that has fewest spots first; turn back once any word has none."""
    if not board.unplaced:  #: if no word is left:
        return board.solved  #: succeed
    options: Domains = {}
    board.watch("spots", options)
    for word in sorted(board.unplaced, key=len, reverse=True):  #: for each word that is left:
        options[word] = board.candidates(word)  #: list the spots where it fits
        if not options[word]:  #: if there are none:
            return False  #: fail at once (prune)
    fewest = min(options.values(), key=len)  #: take the word with the fewest spots
    for spot in sorted(fewest, key=lambda s: -s.crossings):  #: for each, most crossings first:
        board.place(spot)  #: place it there
        if place_most_constrained(board):  #: if the rest can be placed (recurse):
            return True  #: succeed
        board.watch("spots", options)
        board.remove(spot)  #: take it back
    return False  #: fail


def place_by_forward_checking(board: PlacingBoard) -> bool:
    """Backtrack, and strike from each word's domain the spots that a new word rules out."""
    domains = {word: board.candidates(word) for word in board.words}  #: list each word's spots
    return _search(board, domains, arcs=False)  #: search with these domains


def place_by_arc_consistency(board: PlacingBoard) -> bool:
    """Check forwards, and also strike the spots that would leave another word with none."""
    domains = {word: board.candidates(word) for word in board.words}  #: list each word's spots
    if not _make_consistent(board, domains):  #: if they cannot be made consistent:
        return False  #: fail
    return _search(board, domains, arcs=True)  #: search with these domains


def _search(board: PlacingBoard, domains: Domains, arcs: bool) -> bool:  #: to search:
    if not domains:  #: if no word is left:
        return board.solved  #: succeed
    word = min(domains, key=lambda each: len(domains[each]))  #: take the smallest domain
    for spot in sorted(domains[word], key=board.crossings, reverse=True):  #: for each spot in it:
        rest = {other: spots for other, spots in domains.items() if other != word}
        board.watch("domains", rest)
        board.place(spot)  #: place the word there
        alive = _check_forwards(board, rest, spot)  #: narrow the other domains
        alive = alive and (not arcs or _make_consistent(board, rest))
        if alive and _search(board, rest, arcs):  #: if none is empty, and the search succeeds:
            return True  #: succeed
        board.watch("domains", domains)
        board.remove(spot)  #: take it back, and restore the domains
    return False  #: fail


def _check_forwards(board: PlacingBoard, domains: Domains, new: Candidate) -> bool:  #: to narrow:
    for word, spots in domains.items():  #: for each word that is left:
        kept = [spot for spot in spots if board.compatible(spot, new)]
        board.narrow(domains, word, kept, by=new.word)  #: strike the spots that clash
        if not kept:  #: if none remains:
            return False  #: fail at once
    return True


def _make_consistent(board: PlacingBoard, domains: Domains) -> bool:  #: to be consistent (AC-3):
    arcs = dict.fromkeys(permutations(domains, 2))  #: queue every pair of words (A, B)
    board.watch("queue of arcs", arcs.keys())
    while arcs:  #: while the queue holds a pair:
        del arcs[arc := next(iter(arcs))]
        a, b = arc
        kept = [s for s in domains[a] if any(board.compatible(s, t) for t in domains[b])]
        if board.narrow(domains, a, kept, by=b):  #: strike A's spots that clash with all of B's
            if not kept:  #: if none remains:
                arcs.clear()
                return False  #: fail at once
            arcs.update({(c, a): None for c in domains if c not in arc})  #: queue each (C, A) again
    return True


def find_by_scanning(board: FindingBoard) -> None:
    """Hold each word against every cell and direction."""
    for word in board.words:  #: for each word:
        for cell in board.cells:  #: for each cell:
            for direction in board.directions:  #: for each direction:
                line = board.line(cell, direction)
                if cells := board.match(word, line):  #: if the letters there match:
                    board.found(cells)  #: report the word


def find_by_prefix(board: FindingBoard) -> None:
    """Read each line once, for all words together, and only while it could become one."""
    for cell in board.cells:  #: for each cell:
        for direction in board.directions:  #: for each direction:
            line = board.line(cell, direction)
            for length in range(1, len(line) + 1):  #: until the edge:
                text = board.read(line[:length])  #: read one more letter
                if not board.is_prefix(text):  #: if no word starts like that:
                    break  #: leave this line (prune)
                if board.is_word(text):  #: if it is a word:
                    board.found(line[:length])  #: report it
