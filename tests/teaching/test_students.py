"""What a student's function gets, however it goes wrong."""

import contextlib
import functools
import queue
import sys

import pytest

import ws_widget as ws
from tests.teaching.examples import ENDS, GRID, RUNGS, SUDOKU, WORDS
from ws_widget.teaching import watchdog

TINY = {"columns": 4, "rows": 4}
LETTERS = {"grid": ["ABC", "FIN", "TOR"]}
BENT = LETTERS | {"neighbours": 4}


def place(function, **options):
    return ws.trace(function, ["sun", "moon"], **TINY, **options)


def helper(board, word):
    board.place(board.candidates(word)[0])


def test_the_students_own_lines_are_highlighted():
    def mine(board):
        """Left out of the listing."""

        def inner():
            board.note("hello")

        inner()
        helper(board, "moon")

    trace = place(mine)
    placing = "board.place(board.candidates(word)[0])"
    assert [step.line for step in trace] == ['board.note("hello")', placing, placing]
    source = "\n".join(trace.recording.listing.source)
    assert source.count("def ") == 3
    assert "Left out" not in source


def test_a_comment_becomes_pseudocode():
    def mine(board):
        board.note("#: not this")  #: say something

    assert place(mine).step(1).line == "say something"


def test_a_function_without_source_still_runs():
    trace = place(eval("lambda board: board.note(3, cost=1.5)"))
    assert (trace.name, list(trace)) == ("lambda", [("note", "3", 0, 1.5, "")])


def test_the_return_value_is_kept():
    assert place(lambda board: len(board.candidates("moon"))).returned == 20


def test_keywords_and_partials_reach_the_function():
    def mine(board, text):
        board.note(text)

    assert place(mine, text="a").step(1).caption == "a"
    assert place(functools.partial(mine, text="b")).name == "mine"


def loop_on_the_board(board):
    while True:
        board.place(("SUN", (0, 0), "E"))
        board.remove("SUN")


def loop_that_catches_everything(board):
    while True:
        try:  # noqa: SIM105
            board.note("again")
        except:  # noqa: E722
            pass


@pytest.mark.parametrize("function", [loop_on_the_board, loop_that_catches_everything])
def test_an_endless_loop_is_cut_at_the_cap(function):
    trace = place(function, max_steps=501)
    assert (trace.outcome, trace.steps) == ("stopped", 501)
    assert "cap of 501 steps" in trace.verdict
    assert trace.recording.scene(501).grid == trace.result.grid


def spin(board):
    board.note("before")
    while True:
        pass


def spin_on_one_line(board):
    board.note("before")
    while True: pass  # fmt: skip  # noqa: E701


def spin_on_a_free_call(board):
    board.note("before")
    while board.unplaced:
        board.random_spot("sun")


def spin_and_catch_everything(board):
    board.note("before")
    while True:
        try:
            while True:
                pass
        except:  # noqa: E722
            pass


@pytest.mark.parametrize(
    "function", [spin, spin_on_one_line, spin_on_a_free_call, spin_and_catch_everything]
)
def test_a_loop_that_makes_no_step_is_stopped(function):
    before = sys.gettrace()
    trace = place(function, patience=0.3)
    assert (trace.outcome, trace.steps) == ("stopped", 1)
    assert "without a step" in trace.verdict
    assert sys.gettrace() is before
    assert trace.stopped_at.function == function.__name__
    assert trace.stopped_at.text.startswith("while ")
    assert f"in the loop at line {trace.stopped_at.line} of {function.__name__}" in trace.verdict


def outer_loop_is_endless(board):
    while board.words:
        left = 3
        while left:
            left -= 1
            helper_that_ends()


def inner_loop_is_endless(board):
    for word in board.words:
        while word:
            helper_that_ends()


def helper_that_ends():
    for _ in range(50):
        pass


@pytest.mark.parametrize(
    ("function", "text"),
    [
        (outer_loop_is_endless, "while board.words:"),
        (inner_loop_is_endless, "while word:"),
        (loop_on_the_board, "while True:"),
    ],
)
def test_the_loop_that_is_named_is_the_one_that_never_ends(function, text):
    trace = place(lambda board: function(board), patience=0.3, max_steps=100)
    assert (trace.stopped_at.function, trace.stopped_at.text) == (function.__name__, text)
    listing = trace.recording.listing
    assert listing.source[listing.places[trace.recording.last_place][0]].strip() == text


def test_an_error_is_blamed_on_the_innermost_line_that_is_no_librarys():
    students = {}
    exec("def answer(board):\n    board.unplaced()", students)
    trace = place(lambda board: students["answer"](board))
    assert trace.stopped_at[:2] == ("answer", 2)
    assert trace.cause == "'list' object is not callable"


def test_a_slow_loop_is_stopped_on_time_and_never_inside_a_library():
    waiting, turns = queue.Queue(), []

    def mine(board):
        while True:
            turns.append(1)
            with contextlib.suppress(queue.Empty):
                waiting.get(timeout=0.02)

    assert place(mine, patience=0.05).outcome == "stopped"
    assert len(turns) <= 3
    assert not waiting.mutex.locked()


def test_a_stop_inside_a_handler_leaves_no_exception_behind():
    def mine(board):
        with contextlib.suppress(queue.Empty):
            queue.Queue().get(timeout=0.1)

    assert place(mine, patience=0.05).outcome == "stopped"
    assert sys.exc_info() == (None, None, None)


def test_a_function_that_hoards_memory_is_stopped(monkeypatch):
    def mine(board):
        hoard = []
        for _ in range(2000):
            hoard.append(b"x" * 2**18)
            board.note("more")

    monkeypatch.setattr(watchdog, "_MOST_MEMORY", 2**24)
    monkeypatch.setattr(watchdog, "_SECONDS_BETWEEN_MEMORY_CHECKS", 0)
    trace = place(mine)
    assert trace.outcome == "stopped"
    assert "GB of memory" in trace.verdict


def test_an_exception_keeps_the_trace_and_marks_its_line():
    def mine(board):
        helper(board, "moon")
        return 1 / 0

    trace = place(mine)
    assert isinstance(trace.error, ZeroDivisionError)
    assert trace.verdict.startswith("ZeroDivisionError in mine, line ")
    assert trace.step(trace.steps).line == "return 1 / 0"
    assert trace.result.unplaced == ("SUN",)


def test_endless_recursion_keeps_the_trace():
    def mine(board):
        board.note("deeper")
        mine(board)

    trace = place(mine)
    assert isinstance(trace.error, RecursionError)
    assert trace.steps > 100
    assert "base case" in trace.verdict
    assert trace.packed


def test_an_interrupt_is_not_swallowed():
    def mine(board):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        place(mine)


def test_an_answer_that_was_undone_is_pointed_out():
    def mine(board):
        board.place(("SUN", (0, 0), "E"))
        board.place(("MOON", (1, 0), "E"))
        board.clear()

    trace = place(mine)
    assert trace.outcome == "wrong"
    assert "an answer at step 2" in trace.verdict


def test_the_tree_records_choices_taken_back_in_order():
    def mine(board, first_out):
        board.place(("SUN", (0, 0), "E"))
        board.place(("MOON", (1, 0), "E"))
        board.remove(first_out)

    nodes = [(-1, "", 0, 0), (0, "SUN", 1, 0), (1, "MOON", 2, 3)]
    assert list(place(mine, first_out="MOON").recording.tree) == nodes
    assert place(mine, first_out="SUN").recording.tree == ()


def both(first, second):
    return lambda board: [board.place(*first), board.place(*second)]


def write_on_the_grid(board):
    board.grid[0][2] = 4


def no_base_case(board):
    board.place(board.candidates(board.unplaced[0]).pop())
    no_base_case(board)


def no_memory(board):
    routes = [[board.start]]
    while route := routes.pop():
        routes += [[*route, word] for word in board.neighbours(route[-1])]


SUN = [("SUN", (0, 0), "E")]
MISTAKES = [
    (lambda b: True, ["sun"], TINY, "wrong", "returned True, but SUN is not in the grid"),
    (lambda b: b.place(*SUN), ["sun"], TINY | {"light": "hi"}, "failed", "light needs 2 cells"),
    (lambda b: b.place("SUN"), ["sun"], TINY, "error", "A spot is one item of"),
    (lambda b: b.place(b.candidates("SUN")), ["sun"], TINY, "error", "A spot is one item of"),
    (lambda b: b.place(("SUN", (0, 3), "E")), ["sun"], TINY, "error", "run off the grid"),
    (lambda b: b.place(*SUN), ["sun"], TINY | {"directions": "S"}, "error", "cannot run E"),
    (lambda b: b.remove("SUN"), ["sun"], TINY, "error", "not in the grid"),
    (lambda b: b.candidates("sky"), ["sun"], TINY, "error", "not one of board.words"),
    (both(SUN, SUN), ["sun"], TINY, "error", "in the grid already"),
    (both(SUN, [("SKY", (0, 1), "S")]), ["sun", "sky"], TINY, "error", "needs S at row 1"),
    (lambda b: b.note("", cost=float("nan")), ["sun"], TINY, "error", "finite number"),
    (lambda b: b.watch([1], "x"), ["sun"], TINY, "error", "Give the name first"),
    (lambda b: b.spots("sun", *SUN), ["sun"], TINY, "error", "A spot is one item of"),
    (lambda b: b.spots("sun", SUN * 2), ["sun"], TINY, "error", "has SUN twice"),
    (
        lambda b: b.spots("sun", [*SUN, ("SKY", (0, 1), "S")]),
        ["sun", "sky"],
        TINY,
        "error",
        "clash",
    ),
    (lambda b: b.show_beam([SUN], [], 1), ["sun"], TINY, "error", "one finite score for each"),
    (lambda b: b.narrow([], "SUN", []), ["sun"], TINY, "error", "domains must be a dict"),
    (lambda b: b.choices("r1c1"), SUDOKU, {}, "error", "not an open column"),
    (lambda b: sys.exit(), ["sun"], TINY, "error", "SystemExit"),
    (lambda b: None, ["fin", "cat"], LETTERS, "wrong", "It missed FIN,"),
    (lambda b: b.found(b.line((0, 0), "E")), ["fin"], LETTERS, "error", "ABC was reported"),
    (lambda b: b.read([(0, 0), (2, 2)]), ["fin"], LETTERS, "error", "not a straight run"),
    (both([(0, 0)], [(1, 1)]), ["fin"], BENT, "error", "is not next to it"),
    (both([(0, 0)], [(0, 0)]), ["fin"], BENT, "error", "no cell is used twice"),
    (lambda b: b.remove((0, 0)), ["fin"], BENT, "error", "Only the last cell"),
    (lambda b: True, SUDOKU, {}, "wrong", "51 cells are still empty"),
    (lambda b: b.place((0, 2), 5), SUDOKU, {}, "error", "5 cannot go at row 1, column 3"),
    (lambda b: b.place((0, 0), 1), SUDOKU, {}, "error", "There is a 5"),
    (lambda b: b.place((0, 2), 0), SUDOKU, {}, "error", "from 1 to 9"),
    (lambda b: b.remove((0, 0)), SUDOKU, {}, "error", "holds a given"),
    (lambda b: None, RUNGS, ENDS, "failed", "The shortest has 4 steps"),
    (lambda b: 4, RUNGS, ENDS, "wrong", "not a list of words"),
    (lambda b: ["cold", "warm"], RUNGS, ENDS, "wrong", "exactly one letter"),
    (lambda b: ["cold", "cxld", "warm"], RUNGS, ENDS, "wrong", "CXLD is not in the word list"),
    (lambda b: RUNGS[4::-1], RUNGS, ENDS, "wrong", "runs from WARM to COLD"),
    (lambda b: ["cold", "bold", *RUNGS[:5]], RUNGS, ENDS, "wrong", "COLD is used twice"),
    (lambda b: RUNGS[:5], RUNGS, ENDS | {"steps": 5}, "wrong", "exactly 5 were asked for"),
    (lambda b: ["cold", "bold", "wold", "word", "worm", "warm"], RUNGS, ENDS, "solved", "has 4"),
    (lambda b: b.place("warm"), RUNGS, ENDS, "error", "exactly one letter"),
    (lambda b: b.place(b.start), RUNGS, ENDS, "error", "begins with COLD"),
    (lambda b: b.neighbors("cold"), RUNGS, ENDS, "error", "mean board.neighbours(word)?"),
    (lambda b: b.place((0, 0)), ["fin"], LETTERS, "error", "for finding has no place. It has"),
    (lambda b: b.place("SUN", (0, 0), "E"), ["sun"], TINY, "error", "as board.place(spot)."),
    (lambda b: b.place(0, 2, 4), SUDOKU, {}, "error", "(cell, digit). A cell is one pair"),
    (lambda b: b.unplaced(), ["sun"], TINY, "error", "board.unplaced is a value"),
    (lambda b: list(b.candidates), ["sun"], TINY, "error", "write board.candidates(word)"),
    (lambda b: b.candidates((0, 0))[0], SUDOKU, {}, "error", "gave an empty list"),
    (lambda b: b.words.lenght, ["sun"], TINY, "error", "'tuple' object has no attribute"),
    (write_on_the_grid, SUDOKU, {}, "error", "board.grid is only for reading"),
    (lambda b: [[1] * 9] * 9, SUDOKU, {}, "failed", "Only what board.place writes"),
    (no_base_case, ["sun"], TINY, "error", "It had an answer at step 2, and went on"),
    (loop_on_the_board, ["sun"], TINY | {"max_steps": 9}, "stopped", "an answer at step 1,"),
    (no_memory, RUNGS, ENDS | {"max_steps": 300}, "stopped", "Keep a set of the words"),
    (no_memory, RUNGS, ENDS | {"max_steps": 30}, "stopped", "Raise max_steps"),
    (lambda b: None, RUNGS, ENDS | {"steps": 3}, "failed", "rightly: none has exactly 3"),
    (lambda b: None, RUNGS, ENDS | {"steps": 4}, "failed", "It returned no ladder."),
]


@pytest.mark.parametrize(("function", "subject", "options", "outcome", "reason"), MISTAKES)
def test_mistakes_are_explained(function, subject, options, outcome, reason):
    trace = ws.trace(function, subject, **options)
    assert reason in trace.verdict
    assert trace.outcome == outcome


def generator(board):
    yield


@pytest.mark.parametrize(
    ("algorithm", "subject", "options", "reason"),
    [
        ("backtrack", WORDS, GRID, "'most-constrained'"),
        ("a-star", WORDS, GRID, "goes with start=…, end=…"),
        (ws.algorithms.sudoku_backtracking, WORDS, GRID, "not an algorithm for placing"),
        (None, WORDS, GRID, "without calling it"),
        (generator, WORDS, GRID, "no yield"),
        (lambda: None, WORDS, GRID, r"when called as lambda\(board\)"),
        ("greedy", WORDS, GRID | {"budget": 3}, "Unknown keyword 'budget'"),
        ("random", WORDS, GRID | {"budget": "lots"}, "budget must be a whole number"),
        ("beam", WORDS, GRID | {"width": 41}, "width must be a whole number from 1 to 40"),
        ("beam", ["a"], GRID, "longest word of 2 to 32"),
        ("greedy", WORDS, {}, "Say what the problem is"),
        ("greedy", WORDS, {"columns": 8}, "rows must be"),
        ("greedy", [], GRID, "no words"),
        ("greedy", WORDS, {"columns": 7, "rows": 7}, "ASTEROID has 8 letters"),
        ("greedy", WORDS, GRID | {"max_steps": 0}, "max_steps must be"),
        ("greedy", WORDS, GRID | {"patience": "long"}, "patience must be"),
        ("human", "55" + SUDOKU[2:], {}, "givens clash"),
        ("a-star", RUNGS, {"start": "cold"}, "both ends"),
        ("a-star", RUNGS, {"start": "cold", "end": "COLD"}, "two different words"),
        ("a-star", RUNGS, {"start": "cold", "end": "heat"}, "not in the word list"),
    ],
)
def test_bad_calls_name_the_way_out(algorithm, subject, options, reason):
    with pytest.raises(ws.PuzzleError, match=reason):
        ws.trace(algorithm, subject, **options)


def test_names_are_read_loosely():
    assert ws.trace("A*", words=RUNGS, **ENDS).name == "a-star"
    assert ws.trace("Breadth first", RUNGS, **ENDS).name == "breadth-first"


def test_an_error_in_a_comprehension_names_the_function_around_it():
    def mine(board):
        return sum(1 / len(spots) for spots in [[]])

    name = ws.trace(mine, ["sun"], columns=3, rows=3).stopped_at.function
    assert name == ("mine" if sys.version_info >= (3, 11) else "<genexpr>")
