"""The checks of lesson 1. Each takes the answer, and any cases beyond its own."""

from itertools import pairwise

import ws_widget as ws

from .checking import Answer, Trace, Wrong, ask, expect, is_number, near, run, still_going, takes


def spot_count(answer: Answer, *more) -> str:
    takes(answer, "length", "columns", "rows")
    cases = (3, 3, 3), (8, 10, 10), (4, 9, 5), (5, 7, 3), (6, 3, 8), (2, 2, 1), (6, 3, 4)
    for length, columns, rows in *cases, *more:
        case = f"For {length} letters in {columns}×{rows}"
        got = ask(answer, case, length, columns, rows)
        wanted = 0
        if length <= max(columns, rows):
            words = ["abcdefghijkl"[:length]]
            wanted = ws.trace(_count_spots, words, columns=columns, rows=rows).returned
        hint = "Count across, down and the two diagonals apart."
        if near(got, wanted / 2):
            hint = "That is half of them: a word can also run backwards."
        elif length > min(columns, rows):
            hint = "The word is longer than one side. No direction has fewer than 0 spots."
        expect(case, got, wanted, hint)
    return "It agrees with the board on square, oblong and narrow grids."


def _count_spots(board) -> int:
    return len(board.candidates(board.words[0]))


def budget_for(answer: Answer, *more) -> str:
    takes(answer, "p", "wanted")
    cases = (0.5, 0.9, 4), (0.1, 0.99, 44), (0.002, 0.95, 1497), (0.5, 0.75, 2), (0.9, 0.5, 1)
    for p, wanted, budget in *cases, *more:
        case = f"For p = {p} and a wanted chance of {wanted}"
        got = ask(answer, case, p, wanted)
        hint = "All of k throws miss with chance (1 − p) ** k, which may be 1 − wanted at most."
        if is_number(got) and budget - 1 <= got < budget:
            hint = "That is just too few: round up, to a whole number of throws that is enough."
        elif near(got, budget + 1):
            chance = 1 - (1 - p) ** budget
            hint = (
                f"That is one too many: {budget} gives a chance of {chance:.6g}, which is enough."
            )
        expect(case, got, budget, hint)
    return "To be 95% sure takes about 3/p throws: three times the average."


def place_with_restarts(answer: Answer, *more) -> str:
    """The grids are small, so that dead ends are common and yet any sensible budget succeeds."""
    takes(answer, "board")
    wipes = 0
    for words, columns, rows in (["cat", "dog", "hen", "fly"], 4, 3), *more:
        for seed in range(8):
            case = f"For {', '.join(words).upper()} in {columns}×{rows}, with seed={seed}"
            options = {"columns": columns, "rows": rows, "seed": seed, "max_steps": 50_000}
            trace = run(answer, case, words, **options)
            wipes += _count_wipes(case, trace)
            if trace.outcome == "stopped":
                raise Wrong(f"{case}, {still_going(trace)} {_why_endless(trace, len(words))}")
            if not trace.solved:
                raise Wrong(
                    f"{case}, it ended with words still out. When a word is stuck, wipe the grid "
                    "and begin again from the first word. Return only when all are in."
                )
    if not wipes:
        raise Wrong("It never started again. Throw at random, and call board.clear() when stuck.")
    return f"It placed every word with each of 8 seeds, and started again {wipes:,} times in all."


def _count_wipes(case: str, trace: Trace) -> int:
    wipes = 0
    for step, following in pairwise(trace):
        if step.kind == "undo" and following.kind != "undo":
            if step.depth:
                raise Wrong(
                    f"{case}, it took back some words and kept others. That is backtracking, "
                    "which is lesson 2. Here, start again from an empty grid with board.clear()."
                )
            wipes += 1
    return wipes


def _why_endless(trace: Trace, words: int) -> str:
    if trace.depth == words:
        return "It had every word in, and went on. Return when board.unplaced is empty."
    if trace.backtracks < 50:
        return "It seldom or never starts again. Call board.clear() after 100 misses or so."
    return "It keeps starting again. Wipe the grid only when a word has spent its whole budget."


CHECKS = {"1.1": spot_count, "1.2": budget_for, "1.3": place_with_restarts}
