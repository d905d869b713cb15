"""Answers that students plausibly give: wrong ones, and right ones unlike the solutions."""

import random
from collections import Counter
from functools import partial
from heapq import heappop, heappush
from itertools import combinations, count
from math import ceil, factorial, log, perm

import ws_widget as ws
from notebooks.lessons.solutions import lesson1, lesson3, lesson4, lesson5, lesson6, lesson7
from notebooks.lessons.solutions.lesson3 import in_the_way


def unclamped_spots(length, columns, rows):
    across, down = columns - length + 1, rows - length + 1
    return 2 * (across * rows + down * columns + 2 * across * down)


def counted_budget(p, wanted):
    return next(k for k in count(1) if 1 - (1 - p) ** k >= wanted)


def throw_for_ever(board):
    for word in board.words:
        while not board.fits(spot := board.random_spot(word)):
            pass
        board.place(spot)


def restarts(board, budget=100, wipe=lambda board: board.clear()):
    while board.unplaced:
        spots = (board.random_spot(board.unplaced[0]) for _ in range(budget))
        if spot := next(filter(board.fits, spots), None):
            board.place(spot)
        else:
            wipe(board)


def never_stuck(board):
    for word in board.words:
        board.place(next(spot for spot in board.candidates(word) if spot.direction == "S"))


def never_take_back(board):
    for spot in board.candidates(board.unplaced[0]):
        board.place(spot)


def count_without_a_base_case(board):
    total = 0
    for spot in board.candidates(board.unplaced[0]):
        board.place(spot)
        total += count_without_a_base_case(board)
        board.remove(spot)
    return total


def new_letters(board):
    present = {letter for row in board.grid for letter in row}
    most = {c: max(word.count(c) for word in board.unplaced) for c in "".join(board.unplaced)}
    return sum(n for letter, n in most.items() if letter not in present) > board.free_count


def lift_to_count(board, spot):
    board.remove(spot)
    return 0


def subtract_crossings(board, spot):
    others = [other for other in board.placements if other.word != spot.word]
    return len(spot.cells) - sum(cell in other.cells for other in others for cell in spot.cells)


def moves(board, looks=30, choose=min, most=99):
    while board.unplaced:
        word = random.Random(board.random.random()).choice(board.unplaced)
        spots = [board.random_spot(word) for _ in range(looks)]
        spot = choose(spots, key=lambda spot: len(in_the_way(board, spot)))
        if len(others := in_the_way(board, spot)) > most:
            board.note("Refused.")
            continue
        for other in others:
            board.remove(other)
        board.place(spot)


def no_box(grid, row, column):
    return set(range(1, 10)) - set(grid[row]) - {line[column] for line in grid}


def one_round(board):
    for cell in board.empty:
        if len(digits := board.candidates(cell)) == 1:
            board.place(cell, digits[0])


def until_full(board):
    while board.empty:
        for cell in board.empty:
            if len(digits := board.candidates(cell)) == 1:
                board.place(cell, digits[0])


def hidden_singles_too(board):
    while forced := board.single():
        board.place(*forced)


def any_twins(unit):
    twins = [cell for cell in unit if unit.count(cell) == 2]
    return [cell.difference(*(twin for twin in twins if twin != cell)) for cell in unit]


def first_pair(unit):
    pair = next((a for a, b in combinations(unit, 2) if a == b and len(a) == 2), set())
    return [cell if cell == pair else cell - pair for cell in unit]


def first_parent_only(board):
    ways, queue = {board.start: 1}, [board.start]
    for word in queue:
        for near in board.neighbours(word):
            if near not in ways:
                ways[near] = ways[word]
                queue.append(near)
    return ways.get(board.end, 0)


def nothing_seen(board):
    layer = Counter([board.start])
    while board.end not in layer:
        following = Counter()
        for word, ways in layer.items():
            following.update(dict.fromkeys(board.neighbours(word), ways))
        layer = following
    return layer[board.end]


def dijkstra(board, seen_on_entry=False, stop_on_entry=False):
    heap, best = [(0, [board.start])], {board.start: 0}
    while heap:
        paid, route = heappop(heap)
        if route[-1] == board.end:
            return route
        for near in board.neighbours(route[-1]):
            if stop_on_entry and near == board.end:
                return [*route, near]
            price = paid + lesson5.price(route[-1], near)
            if near not in best or (not seen_on_entry and price < best[near]):
                best[near] = price
                heappush(heap, (price, [*route, near]))
    return None


def beam(board, width, forget=False, bar_all=False):
    routes, seen = [[board.start]], {board.start}
    while routes:
        if routes[0][-1] == board.end:
            return routes[0]
        new = {n: [*r, n] for r in routes[::-1] for n in board.neighbours(r[-1]) if n not in seen}
        kept = sorted(new, key=lambda word: (board.distance(word), word))[:width]
        seen.update(() if forget else new if bar_all else kept)
        routes = [new[word] for word in kept]
    return None


def lines_either_way(grid):
    lines = [*grid, *map("".join, zip(*grid, strict=True))]
    return frozenset(min(line, line[::-1]) for line in lines)


def turns_only(grid):
    return min(grid := tuple(zip(*grid[::-1], strict=True)) for _ in range(4))


def every_order(columns, rows):
    fitting = [row for row in rows.values() if row <= columns]
    return sum(every_order(columns - row, rows) for row in fitting) if columns else 1


def first_column(columns, rows):
    fitting = [row for row in rows.values() if row <= columns and min(columns) in row]
    return sum(first_column(columns - row, rows) for row in fitting) if columns else 1


def queens_with(n, lines, spares):
    columns, rows = lesson7.queens(n)
    columns = {column for column in columns if column[0] in lines}
    return columns, {
        name: row & columns for name, row in rows.items() if len(row) == 4 or name[0] in spares
    }


LINES = "rank", "file", "up", "down"
FINISHED = "can be finished"
WRONG = [
    ("1.1", lambda *sizes: lesson1.spot_count(*sizes) // 2, "backwards"),
    ("1.1", unclamped_spots, "longer than one side"),
    ("1.1", lambda length, size: 0, "(length, columns, rows)"),
    ("1.2", lambda p, wanted: ceil(wanted / p), "(1 − p) ** k"),
    ("1.2", lambda p, wanted: int(log(1 - wanted) / log(1 - p)), "round up"),
    ("1.2", lambda p, wanted: log(1 - wanted) / log(1 - p), "round up"),
    ("1.2", lambda p, wanted: lesson1.budget_for(p, wanted) + 1, "one too many"),
    ("1.2", lambda p, wanted: int(log(1 - wanted) / log(1 - p)) + 1, "a chance of 0.75, which is"),
    ("1.3", ws.algorithms.place_at_random, "still out"),
    ("1.3", ws.algorithms.place_by_backtracking, "That is backtracking"),
    ("1.3", never_stuck, "never started again"),
    ("1.3", partial(restarts, wipe=lambda b: b.remove(b.placements[-1])), "That is backtracking"),
    ("1.3", throw_for_ever, "of throw_for_ever (`while not board.fits("),
    ("2.1", ws.algorithms.place_by_backtracking, "Do not stop at the first"),
    ("2.1", never_take_back, "of never_take_back (`board.place(spot)`)"),
    ("2.1", count_without_a_base_case, "of count_without_a_base_case (`for spot in"),
    ("2.2", lambda n: sum(perm(n, d + 1) for d in range(n)), "across or down"),
    ("2.2", lambda n: 2 * factorial(n), "Add up all the levels"),
    ("2.2", lambda n: 1 + 2 * sum(perm(n, d + 1) for d in range(n)), "the empty grid"),
    ("2.3", lambda board: len("".join(board.unplaced)) > board.free_count, FINISHED),
    ("2.3", lambda board: len(set("".join(board.unplaced))) > board.free_count, FINISHED),
    ("2.3", lambda board: len(board.unplaced) > 4, FINISHED),
    ("2.3", lambda board: len(board.words) > board.rows, FINISHED),
    ("2.3", lambda board: len(board.words) == 6 and board.rows == board.columns == 5, FINISHED),
    ("2.3", lambda board: "AAAAA" in board.words, FINISHED),
    ("2.3", lambda b: 5 * sum(len(set(w)) == 1 for w in b.unplaced) > b.free_count, FINISHED),
    ("2.3", lambda board: not board.unplaced and not board.free_count, "a finished grid"),
    ("2.3", lambda board: False, "cuts too little"),
    ("3.1", lambda move, moves, hot, cold: hot + (cold - hot) * move / moves, "not subtract"),
    ("3.1", lambda move, moves, hot, cold: hot * (cold / hot) ** (move / moves), "stays at"),
    ("3.1", lambda move, moves, *ends: lesson3.temperature(move + 1, moves, *ends), "at move 0"),
    ("3.2", lambda board, spot: len(spot.cells), "other word also uses"),
    ("3.2", subtract_crossings, "other word also uses"),
    ("3.2", lift_to_count, "moved a word"),
    ("3.3", partial(moves, looks=1, most=1), "take some 30"),
    ("3.3", partial(moves, choose=max), "the fewest words"),
    ("3.3", partial(moves, looks=10, most=0), "Always make the best move"),
    ("3.3", ws.algorithms.place_most_constrained, "take some 30"),
    ("4.1", no_box, "Its box has a"),
    ("4.1", lambda *cell: sorted(lesson4.allowed(*cell)), "Return a set"),
    ("4.1", lambda grid, row, column: lesson4.allowed(grid, column, row), "already"),
    ("4.2", one_round, "go round again"),
    ("4.2", until_full, "of until_full (`while board.empty:`)"),
    ("4.2", hidden_singles_too, "whose candidates were"),
    ("4.2", ws.algorithms.sudoku_backtracking, "never guesses"),
    ("4.3", lambda unit: unit, "other cells lose them"),
    ("4.3", any_twins, "three digits"),
    ("4.3", first_pair, "more than one pair"),
    ("5.1", first_parent_only, "sum of the counts"),
    ("5.1", nothing_seen, "only once"),
    ("5.2", ws.algorithms.ladder_breadth_first, "a ladder exists that costs"),
    ("5.2", partial(dijkstra, seen_on_entry=True), "a ladder exists that costs"),
    ("5.2", partial(dijkstra, stop_on_entry=True), "a ladder exists that costs"),
    ("5.2", lambda board: [board.start, board.end], "no neighbour"),
    ("5.2", lambda board: dijkstra(board)[::-1], "must begin with"),
    ("5.3", lambda word, end: sum(map(str.__ne__, word, end)), "sees only"),
    ("5.3", lambda word, end: 13 * sum(map(str.__ne__, word, end)), "too high can mislead"),
    ("5.3", lambda word, end: lesson5.estimate(word, end) + 1, "too high can mislead"),
    ("5.3", lambda word, end: float("nan"), "not a number"),
    ("6.1", lambda branches, depth, width: branches * depth * width, "That is the bound"),
    ("6.1", lambda b, depth, width: b + b * (depth - 1) * width, "kept at the level above"),
    ("6.1", lambda *sizes: lesson6.layouts_scored(*sizes) + 1, "the empty grid"),
    ("6.2", lambda grid: grid, "the same grid"),
    ("6.2", turns_only, "mirrored"),
    ("6.2", lines_either_way, "no turn or mirror"),
    ("6.2", lambda grid: "".join(sorted("".join(grid))), "no turn or mirror"),
    ("6.2", lambda grid: list(lesson6.canonical(grid)), "cannot go in a set"),
    ("6.3", lambda board, width: beam(board, 10_000), "steps, not"),
    ("6.3", lambda board, width: beam(board, 1), "steps, not"),
    ("6.3", partial(beam, forget=True), "only once"),
    ("6.3", partial(beam, bar_all=True), "have been in a beam"),
    ("7.1", lambda r, c, d: {(r, c), (r, d), (c, d), (r // 3, c // 3, d)}, "four different"),
    ("7.1", lambda r, c, d: {(r, c), ("r", r, d), ("c", c, d), ("b", r // 3, d)}, "both stand"),
    ("7.1", lambda r, c, d: {(r, c), ("r", r, d), ("c", c, d), ("b", r, c, d)}, "in one box"),
    ("7.1", lambda r, c, d: {(r, c), ("r", r), ("c", c), ("b", r // 3, c // 3)}, "both stand"),
    ("7.2", every_order, "Pick one column"),
    ("7.2", lambda *problem: min(1, first_column(*problem)), "Do not stop at the first"),
    ("7.3", partial(queens_with, lines=LINES, spares=()), "what else could cover it"),
    ("7.3", partial(queens_with, lines=LINES[:3], spares=["up"]), "attack each other"),
    ("7.3", lambda n: lesson7.queens(n)[1], "Return a set of columns and"),
]
RIGHT = [
    ("1.2", counted_budget),
    *(("1.3", partial(restarts, budget=budget)) for budget in (1, 10, 1000)),
    ("1.3", partial(restarts, wipe=lambda board: list(map(board.remove, board.placements)))),
    ("2.3", new_letters),
    ("3.3", partial(moves, looks=20)),
    ("5.2", dijkstra),
    ("6.3", beam),
    ("7.2", first_column),
]
