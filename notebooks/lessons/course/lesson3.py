"""The checks of lesson 3. Each takes the answer, and any cases beyond its own."""

from functools import partial

from .checking import Answer, Wrong, ask, expect, finish, near, run, show_grid, still_going, takes

FRUIT = ["apple", "lemon", "melon", "mango", "peach", "grape", "pear", "plum"]


def temperature(answer: Answer, *more) -> str:
    takes(answer, "move", "moves", "hot", "cold")
    for move, moves, hot, cold, wanted in (
        (0, 100, 8.0, 0.5, 8.0),
        (100, 100, 8.0, 0.5, 0.5),
        (50, 100, 8.0, 0.5, 2.0),
        (1, 3, 1.0, 0.001, 0.1),
        (250, 100, 8.0, 0.5, 0.5),
        *more,
    ):
        case = f"For move {move} of {moves}, from {hot} to {cold}"
        got = ask(answer, case, move, moves, hot, cold)
        hint = "Each move multiplies the temperature by the same factor."
        if move in (0, moves):
            hint = "It is `hot` at move 0, and `cold` at move `moves`."
        elif move > moves:
            hint = "After the last move it stays at `cold`."
        elif near(got, hot + (cold - hot) * move / moves):
            hint += " It does not subtract the same amount."
        expect(case, got, wanted, hint)
    return "It spends as long between 8 and 4 as between 1 and 0.5."


def cells_freed(answer: Answer, *more) -> str:
    takes(answer, "board", "spot")
    for layout in (
        [("LEMON", (0, 0), "E"), ("MANGO", (0, 2), "S"), ("FIG", (3, 0), "E")],
        [("PEAR", (1, 0), "E"), ("DATE", (0, 2), "S"), ("YAM", (0, 1), "SE")],
        [("GRAPE", (0, 0), "E"), ("PEA", (0, 3), "E"), ("KIWI", (5, 5), "W")],
        *more,
    ):
        words = [word for word, *_ in layout]
        case, lift = f"For {', '.join(words)} in 6×6", partial(_lift_each, answer, layout)
        finish(lift, case, "It needs no step at all.", words, columns=6, rows=6, max_steps=500)
    return "It agrees with lifting each word and counting, even where three words meet."


def _lift_each(answer: Answer, layout: list, board) -> None:
    for spot in layout:
        board.place(spot)
    for spot in board.placements:
        case = f"For {spot.word} in the grid {show_grid(board.grid)}"
        before = board.placements
        got = answer(board, spot)
        if board.placements != before:
            raise Wrong("It moved a word. The point is to know the change without making it.")
        free = board.free_count
        board.remove(spot)
        wanted = board.free_count - free
        board.place(spot)
        expect(case, got, wanted, "A cell is freed unless some other word also uses it.")


def min_conflicts(answer: Answer, *more) -> str:
    takes(answer, "board")
    for words in FRUIT, *more:
        solved = 0
        for seed in range(9):
            case = f"For {len(words)} words in 6×6, with seed={seed}"
            options = {"columns": 6, "rows": 6, "seed": seed, "max_steps": 600}
            trace = run(answer, case, words, **options)
            if trace.outcome != "stopped" and not trace.solved:
                raise Wrong(f"{case}, it ended with words still out. Keep moving until none is.")
            if not trace.solved and trace.depth == len(words):
                raise Wrong(
                    f"{case}, {still_going(trace)} It had every word in: stop when none is out."
                )
            # A second run, so that an error in the first is not blamed on the watching code.
            run(partial(_watch_moves, answer, case), case, words, **options | {"max_steps": 60})
            solved += trace.solved
            if solved == 3:
                break
        else:
            raise Wrong(
                f"It solved {solved} of 9 seeds, and 3 are needed. {case}, {still_going(trace)} "
                "Always make the best move, and push out only the words in its way."
            )
    return "Each move was the best of its sample, and the words all went in."


def _watch_moves(answer: Answer, case: str, board) -> None:
    random_spot, place, sample = board.random_spot, board.place, {}
    looks = 0

    def look(word):
        nonlocal looks
        spot = random_spot(word)
        sample[spot.word, tuple(spot.cells)] = _words_in_the_way(board, spot)
        looks += 1
        return spot

    def move(spot):
        nonlocal looks
        chosen = sample.get((spot.word, tuple(spot.cells)))
        if chosen is None or (chosen and looks < 10):
            raise Wrong(
                f"{case}, it placed {spot.word} after a look at {looks} random spots. "
                "Before each move, take some 30 from board.random_spot, and choose among them."
            )
        fewest = min(count for (word, _), count in sample.items() if word == spot.word)
        if chosen > fewest:
            raise Wrong(
                f"{case}, it chose a spot for {spot.word} with {chosen} in the way, when it had "
                f"seen one with {fewest}. Take the spot with the fewest words in its way."
            )
        sample.clear()
        looks = 0
        place(spot)

    board.random_spot, board.place = look, move
    answer(board)


def _words_in_the_way(board, spot) -> int:
    grid = board.grid
    letters = zip(spot.cells, spot.word, strict=True)
    clashes = {(r, c) for (r, c), letter in letters if grid[r][c] not in (".", letter)}
    return sum(not clashes.isdisjoint(other.cells) for other in board.placements)


CHECKS = {"3.1": temperature, "3.2": cells_freed, "3.3": min_conflicts}
