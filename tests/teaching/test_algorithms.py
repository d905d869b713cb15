"""Each built-in algorithm against an independent check, and its recording against its result."""

import collections
import inspect
import itertools
import random
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ws_widget as ws
from tests.teaching.examples import ENDS, GRID, RUNGS, STUBBORN_SUDOKU, SUDOKU, WORDS
from ws_widget import ladder, sudoku, wordpath
from ws_widget.core.grid import STEPS, run
from ws_widget.teaching.lookup import topics

NAMES = ws.algorithms.names()
COMPLETE = ["backtracking", "most-constrained", "forward-checking", "arc-consistency"]
PROBLEMS = {
    "placing": (WORDS[:7], GRID),
    "finding": (["bit", "fin", "air"], {"grid": ["ABC", "FIN", "TOR"]}),
    "paths": (["bit", "fin"], {"grid": ["ABC", "FIN", "TOR"], "neighbours": 8}),
    "sudoku": (SUDOKU, {}),
    "ladder": (RUNGS, ENDS),
}
small_words = st.lists(st.text("AB", min_size=1, max_size=3), min_size=1, max_size=4, unique=True)
small_grids = st.lists(st.text("ABC", min_size=3, max_size=3), min_size=1, max_size=3)


def spots(word, columns, rows):
    """Each way to lay the word, as {cell: letter}."""
    for start in itertools.product(range(rows), range(columns)):
        for direction in STEPS:
            cells = run(start, direction, len(word))
            if all(0 <= r < rows and 0 <= c < columns for r, c in cells):
                yield dict(zip(cells, word, strict=True))


def can_place(words, columns, rows, grid):
    return not words or any(
        can_place(words[1:], columns, rows, grid | spot)
        for spot in spots(words[0], columns, rows)
        if all(grid.get(cell, letter) == letter for cell, letter in spot.items())
    )


@pytest.mark.parametrize(("topic", "name"), [(t, n) for t in NAMES for n in NAMES[t]])
def test_every_step_has_a_sentence_and_a_line_of_pseudocode(topic, name):
    subject, options = PROBLEMS[topic]
    trace = ws.trace(name, subject, **options)
    assert trace.solved or name == "random"
    steps = list(trace)
    assert len(steps) == trace.steps > 0
    assert all(step.caption.endswith(".") for step in steps)
    assert all(step.line for step in steps if not step.caption.startswith("The ladder is"))
    assert trace.backtracks == sum(step.kind == "undo" for step in steps)
    assert trace.depth == max(step.depth for step in steps)


def test_every_algorithm_is_public_and_short():
    functions = {f for topic in topics() for f in topic.algorithms.values()}
    assert {getattr(ws.algorithms, name) for name in ws.algorithms.__all__} == functions | {
        ws.algorithms.names
    }
    textbook = [f for f in functions if not f.__module__.endswith("generating")]
    assert max(len(inspect.getsourcelines(f)[0]) for f in textbook) <= 21


@given(small_words, st.sampled_from(COMPLETE))
def test_backtracking_places_exactly_what_can_be_placed(words, name):
    trace = ws.trace(name, words, columns=3, rows=2)
    assert trace.outcome == ("solved" if can_place(words, 3, 2, {}) else "failed")
    assert ("a proof" in trace.verdict) == (not trace.solved)
    assert trace.recording.scene(trace.steps).grid == trace.result.grid


@given(small_words, st.integers(0, 99))
def test_no_proof_is_claimed_for_words_that_can_be_placed(words, seed):
    def wander(board):
        for _ in range(300):
            spots = board.unplaced and board.candidates(board.random.choice(board.unplaced))
            if spots and len(board.unplaced) > 1 and board.random.random() < 0.7:
                board.place(spots[0])
            elif board.placements:
                board.remove(board.random.choice(board.placements))

    trace = ws.trace(wander, words, columns=3, rows=2, seed=seed)
    assert trace.outcome == "failed"
    assert not ("a proof" in trace.verdict and can_place(words, 3, 2, {}))


@pytest.mark.parametrize(("skipped", "proved"), [(0, True), (1, False)])
def test_a_students_search_is_a_proof_only_if_it_tries_every_spot(skipped, proved):
    def mine(board):
        for spot in board.candidates(board.unplaced[0])[skipped:]:
            board.place(spot)
            mine(board)
            board.remove(spot)

    trace = ws.trace(mine, ["cat", "dog", "hen", "fly"], columns=3, rows=3)
    assert ("a proof that there is no answer" in trace.verdict) == proved


def test_a_light_that_no_layout_leaves_room_for_is_disproved():
    assert "a proof" in ws.trace("backtracking", ["ab"], columns=2, rows=2, light="x").verdict


@given(small_words, st.integers(0, 99))
def test_candidates_are_all_the_spots_that_fit(words, seed):
    def check(board):
        for word in board.words:
            held = {(r, c): x for r, row in enumerate(board.grid) for c, x in enumerate(row)}
            fitting = {
                frozenset(spot.items()): sum(held[cell] != "." for cell in spot)
                for spot in spots(word, 4, 3)
                if all(held[cell] in (".", letter) for cell, letter in spot.items())
            }
            offered = board.candidates(word)
            assert len(offered) == len(fitting)
            for each in offered:
                assert fitting[frozenset(zip(each.cells, word, strict=True))] == each.crossings
            if offered:
                board.place(offered[0])

    assert ws.trace(check, words, columns=4, rows=3, seed=seed).error is None


@given(small_words, st.integers(0, 99))
def test_spots_and_compatible_agree_with_the_letters(words, seed):
    def letters(spot):
        return dict(zip(spot.cells, spot.word, strict=True))

    def check(board):
        first = board.random.choice(board.spots(board.words[0]))
        for word in board.words:
            every = board.spots(word)
            agreeing = [
                spot
                for spot in every
                if all(letters(first).get(cell, x) == x for cell, x in letters(spot).items())
            ]
            assert [spot for spot in every if board.compatible(spot, first)] == agreeing
            assert [s.placement for s in board.spots(word, [first])] == [
                s.placement for s in agreeing
            ]
        board.place(first)
        assert all(board.crossings(s) == s.crossings for s in board.spots(board.words[-1]))

    assert ws.trace(check, words, columns=4, rows=3, seed=seed).error is None


def test_arc_consistency_sees_a_dead_end_that_forward_checking_walks_into():
    plain, arcs = (
        ws.trace(name, ["abc", "def", "ghi"], columns=3, rows=2) for name in COMPLETE[2:]
    )
    assert "a proof" in plain.verdict and "a proof" in arcs.verdict
    assert (plain.counters["placed"], arcs.counters["placed"]) == (12, 4)


def test_the_domains_on_show_are_the_spots_that_still_fit():
    trace = ws.trace("forward-checking", WORDS[:6], **GRID)
    assert trace.solved and not trace.backtracks
    before_the_last = trace.data(trace.steps - 1)["domains"]
    last = trace.result.placement_of[trace.step(trace.steps).caption.split()[1]]
    others = [spot for spot in trace.result.placements if spot != last]
    count = ws.trace(lambda board: len(board.spots(last.word, others)), WORDS[:6], **GRID).returned
    assert before_the_last.columns[1] == "size"
    assert [row[:2] for row in before_the_last.rows] == [(last.word, str(count))]


def test_a_students_own_narrowing_is_no_proof():
    def hasty(board):
        board.narrow({"AB": board.spots("ab")}, "AB", [])

    trace = ws.trace(hasty, ["ab"], columns=2, rows=1)
    assert trace.step(1).kind == "clash"
    assert "a proof" not in trace.verdict


@pytest.mark.parametrize("width", [1, 4, 20])
def test_the_beam_keeps_its_best_layouts_and_grows_them(width):
    trace = ws.trace("beam", WORDS[:7], width=width, **GRID)
    turns = [turn["cards"] for turn in trace.recording.diagram["turns"]]
    assert trace.solved and len(turns) == 7
    for before, cards in itertools.pairwise(turns):
        assert [c["score"] for c in cards] == sorted((c["score"] for c in cards), reverse=True)
        assert all(c["survives"] == (c["rank"] <= width) for c in cards)
        grids = {c["rank"]: "".join(c["scene"]["rows"]) for c in before}
        for card in cards:
            assert 1 <= card["parent"] <= width
            pairs = zip(grids.get(card["parent"], ""), "".join(card["scene"]["rows"]), strict=False)
            assert all(old in (".", new) for old, new in pairs)
    assert any(not card["survives"] for card in turns[3])
    assert list(turns[-1][0]["scene"]["rows"]) == ["".join(row) for row in trace.result.grid]


def test_a_beam_that_runs_out_of_room_claims_no_proof():
    trace = ws.trace("beam", ["abc", "def", "ghi"], columns=3, rows=2)
    assert trace.outcome == "failed" and "a proof" not in trace.verdict


def test_a_student_can_write_a_beam():
    def mine(board):
        beam = [()]
        for word in board.words:
            grown = [(*layout, spot) for layout in beam for spot in board.spots(word, layout)]
            grown.sort(key=lambda layout: -sum(spot.crossings for spot in layout))
            board.show_beam(grown, [sum(s.crossings for s in layout) for layout in grown], 3)
            beam = grown[:3]

    trace = ws.trace(mine, WORDS[:5], **GRID)
    assert (trace.outcome, trace.steps) == ("solved", 10)


def test_the_exact_cover_matrix_is_that_of_the_candidates():
    def check(board):
        matrix = board.matrix()
        assert len(matrix) == 4 * len(board.empty)
        ones = collections.Counter(row for rows in matrix.values() for row in rows)
        assert ones == {(cell, d): 4 for cell in board.empty for d in board.candidates(cell)}
        assert matrix["r1c3"] == [((0, 2), 1), ((0, 2), 2), ((0, 2), 4)]
        board.place((0, 2), 4)
        assert matrix.keys() - board.matrix().keys() == {
            "r1c3",
            "4 in row 1",
            "4 in column 3",
            "4 in box 1",
        }

    assert ws.trace(check, SUDOKU).error is None


def test_exact_cover_refutes_at_once_what_backtracking_never_does():
    trace = ws.trace("exact-cover", STUBBORN_SUDOKU)
    assert (trace.outcome, trace.steps) == ("failed", 1)


@pytest.mark.parametrize("name", ["breadth-first", "a-star"])
def test_the_head_of_the_queue_on_show_is_the_word_taken_next(name):
    trace = ws.trace(name, **ENDS)
    assert trace.steps > 4
    for number in range(1, trace.steps - 1):
        queue = trace.data(number)["queue"]
        word, g, h, f = queue.rows[0]
        assert queue.columns == ("word", "g", "h", "f")
        assert trace.step(number + 1).caption.startswith(f"From {word.upper()},")
        wrong = sum(a != b for a, b in zip(word, "warm", strict=True))
        assert (int(g), int(h), int(f)) == (trace.step(number + 1).depth, wrong, int(g) + wrong)


def test_random_placement_spends_its_budget_and_gives_up():
    trace = ws.trace("random", ["aaa", "bbb"], columns=3, rows=1, budget=7)
    assert (trace.outcome, trace.counters["clashes"]) == ("failed", 7)
    assert "BBB is not in the grid" in trace.verdict


@pytest.mark.parametrize("light", [None, "twelve stars"])
def test_local_search_is_the_generator_itself(light):
    trace = ws.trace("local-search", WORDS, light=light, **GRID)
    puzzle = ws.generate(WORDS, light=light, fair=False, censor=False, **GRID)
    assert trace.solved
    assert trace.result.placements == puzzle.placements
    assert trace.step(trace.steps).cost == 0


@pytest.mark.parametrize("seed", range(4))
def test_each_step_of_local_search_is_on_its_own_line_of_pseudocode(seed):
    steps = list(ws.trace("local-search", WORDS, columns=8, rows=7, seed=seed, max_steps=600))
    lines = {
        "place": {"place it, if it has a free spot", "place it there"},
        "undo": {"lift the words in its way", "if no word is out, or by chance: lift a word"},
        "clash": {"otherwise, leave it out for now"},
    }
    for kind in ("place", "undo"):
        lines[kind].add("now and then: shift a placed word into a gap")
        lines[kind].add("take the best layout that it has met")
    assert all(step.line in lines[step.kind] for step in steps)
    pairs = [(a.line, b.line) for a, b in itertools.pairwise(steps)]
    after_pushing = {b for a, b in pairs if a == "lift the words in its way"}
    assert after_pushing - {"lift the words in its way"} == {"place it there"}


def test_bent_finds_are_drawn_apart_and_never_under_the_path():
    words = ["bit", "bin", "fin", "tin", "or"]
    trace = ws.trace("prefix-pruning", words, grid=["ABC", "FIN", "TOR"], neighbours=8)
    for number in range(trace.steps + 1):
        marks = trace.recording.scene(number).marks
        paths = [mark.points for mark in marks if mark.kind == "path" and mark.role != "clash"]
        cells = [cell for path in paths for cell in path]
        assert len(cells) == len(set(cells))
    assert paths == [trace.result["BIN"], trace.result["OR"]]


@given(small_grids, small_words, st.sampled_from(NAMES["finding"]))
def test_finding_reports_what_the_grid_holds(grid, words, name):
    held = {
        word
        for word in words
        for spot in spots(word, 3, len(grid))
        if all(grid[r][c] == letter for (r, c), letter in spot.items())
    }
    trace = ws.trace(name, words, grid=grid)
    assert trace.solved
    assert trace.result.keys() == held


@given(small_grids, small_words, st.sampled_from([4, 8]))
def test_pruning_finds_the_same_paths(grid, words, neighbours):
    plain, pruned = (ws.trace(n, words, grid=grid, neighbours=neighbours) for n in NAMES["paths"])
    held = {word for word in words if wordpath.find(grid, word, neighbours=neighbours)}
    assert plain.result.keys() == pruned.result.keys() == held
    assert plain.solved and pruned.solved


@pytest.mark.parametrize("name", ["scan", "prefix-pruning"])
def test_a_tile_may_hold_two_letters(name):
    trace = ws.trace(name, ["quit", "it"], grid=["QU I T"])
    assert trace.result == {"QUIT": ((0, 0), (0, 1), (0, 2)), "IT": ((0, 1), (0, 2))}


@pytest.mark.parametrize("name", NAMES["sudoku"])
@pytest.mark.parametrize("size", [4, 6, 9])
def test_sudoku_reaches_the_solution(name, size):
    puzzle = sudoku.generate("easy", size=size, seed=1)
    trace = ws.trace(name, puzzle)
    assert trace.result == sudoku.solve(puzzle)
    last = trace.recording.scene(trace.steps)
    assert last.grid == trace.result.grid
    assert not [mark for mark in last.marks if mark.kind == "label"]


def test_propagation_backtracks_out_of_wrong_guesses():
    puzzle = sudoku.generate("hard", seed=1)
    traces = {
        name: ws.trace(name, puzzle) for name in ("fewest-candidates", "human", "exact-cover")
    }
    assert {str(trace.result) for trace in traces.values()} == {str(sudoku.solve(puzzle))}
    told = [step.caption for step in traces["human"] if step.kind == "found"]
    assert told == [str(step) for step in sudoku.explain(puzzle)]


@pytest.mark.parametrize("name", NAMES["sudoku"])
def test_a_sudoku_with_no_solution_is_no_fault_of_the_algorithm(name):
    assert ws.trace(name, "1200003000400000").outcome == "failed"


@given(st.sets(st.text("abc", min_size=3, max_size=3), min_size=2, max_size=14), st.data())
def test_graph_searches_find_a_shortest_ladder(words, data):
    start, end = data.draw(st.permutations(sorted(words)))[:2]
    shortest = ladder.WordGraph(words).shortest(start, end)
    for name in NAMES["ladder"][0 if shortest else 1 :]:
        trace = ws.trace(name, words, start=start, end=end)
        assert trace.outcome == ("solved" if shortest else "failed")
        assert len(trace.result or ()) == len(shortest or ())


@pytest.mark.parametrize("steps", range(1, 11))
def test_depth_first_finds_an_exact_length_where_there_is_one(steps):
    trace = ws.trace("depth-first", RUNGS, steps=steps, **ENDS)
    exact = ladder.WordGraph(RUNGS).exact(steps, **ENDS)
    assert len(trace.result or ()) == len(exact or ())
    assert (f"rightly: none has exactly {steps} step" in trace.verdict) == (not exact)


def test_a_long_ladder_is_drawn_from_its_newest_rungs():
    trace = ws.trace("depth-first", steps=30, **ENDS)
    rows = ["".join(row[:4]).lower() for row in trace.recording.scene(trace.steps).grid]
    assert rows == ["cold", *trace.result[-13:]]


def test_puzzles_stand_for_their_problems():
    search = ws.generate(WORDS, columns=10, rows=10, seed=1)
    assert ws.trace("scan", search).result.keys() == set(search.words)
    paths = wordpath.generate(WORDS[:3], seed=1, bonus_words=None)
    assert ws.trace("prefix-pruning", paths).result.keys() == set(paths.words)
    rungs = ladder.generate(steps=4, seed=1)
    assert len(ws.trace("depth-first", rungs).result) == 5


def test_a_seed_fixes_the_recording_and_leaves_global_chance_alone():
    code = (
        "import hashlib, ws_widget as ws;"
        f"runs = [ws.trace(n, {WORDS}, **{GRID}) for n in {NAMES['placing']}];"
        "runs += [ws.trace('a-star', start='cold', end='warm')];"
        "print(hashlib.sha1(''.join(t.packed for t in runs).encode()).hexdigest())"
    )
    recordings = {
        subprocess.check_output([sys.executable, "-c", code], env={"PYTHONHASHSEED": hash_seed})
        for hash_seed in "12"
    }
    assert len(recordings) == 1
    before = random.getstate()
    one, other = (ws.trace("random", WORDS, columns=8, rows=8, seed=s) for s in (1, 2))
    assert list(one) != list(other)
    assert random.getstate() == before
