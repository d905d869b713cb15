"""Levels, the pool's options, well-set grids, open sizes and right-to-left scripts."""

from collections import Counter
from itertools import groupby

import pytest

import ws_widget as ws
from tests.wordsearch.generator.brute import check
from tests.wordsearch.generator.test_guarantees import drawn
from tests.wordsearch.generator.test_proposing import draft_of
from ws_widget import dictionary
from ws_widget.core.budget import to_the_end
from ws_widget.core.words import Spelling
from ws_widget.wordsearch.generator import finish, propose
from ws_widget.wordsearch.settings import LEVELS, Settings

ZOO = (
    "TIGER ZEBRA MONKEY GIRAFFE PANDA OTTER LLAMA RABBIT CAMEL ELEPHANT LION BADGER WALRUS PENGUIN"
)
ZOO = ZOO.split()
HEBREW = ["שלום", "חתול", "כלב", "אריה", "גמל", "פיל", "נמר"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{}, {"light": "WELLDONE"}, {"columns": 15, "rows": 15}])
def test_the_report_gives_the_level_that_was_asked_for(level, options):
    puzzle = ws.generate(ZOO, difficulty=level, seed=1, **options)
    check(puzzle, ZOO, options.get("light"))
    assert puzzle.report().difficulty == level
    assert puzzle.settings == Settings(difficulty=level)


def test_a_level_that_is_ruled_out_names_the_nearest():
    with pytest.raises(ws.PuzzleError, match=r"no expert puzzle.*nearest level is easy"):
        ws.generate(ZOO, difficulty="expert", directions="E, S", columns=12, rows=12, seed=1)
    draft = draft_of(ZOO, 12, 12, settings=Settings(directions=("NW", "SW"), difficulty="easy"))
    (remedy,) = to_the_end(propose(draft.replace(columns=16, rows=16), seed=1)).remedies
    assert remedy.label == f"Make it {remedy.puzzle.report().difficulty}"


@pytest.mark.parametrize("seed", range(3))
def test_a_pool_gives_a_dense_puzzle(seed):
    report = ws.generate(
        pool=drawn(8, 1300), columns=12, rows=12, light="HELLO" * 3, seed=seed
    ).report()
    assert report.density >= 1.22
    assert report.uncrossed_share < 0.2


@pytest.mark.parametrize("light", [None, "WELLDONEYOU"])
def test_the_pools_options_are_met(light):
    options = {"pool": "common", "columns": 11, "rows": 11, "light": light, "seed": 1}
    assert ws.generate(["LION"], density=1.36, **options).density >= 1.36
    puzzle = ws.generate(["LION"], word_count=17, min_length=7, **options)
    check(puzzle, ["LION"], light)
    assert len(puzzle.words) == 17
    assert min(map(len, puzzle.picked)) >= 7


def test_a_word_count_sets_the_size():
    assert len(ws.generate(pool="common", word_count=12, light="WELLDONE", seed=1).words) == 12


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"density": 1.2}, "pick from a pool"),
        ({"pool": "common", "density": 3}, "from 1 to 2"),
        ({"pool": "common", "word_count": 5}, "list alone has 14"),
        ({"pool": ["emu", "yak"], "word_count": 20}, "only 16"),
        ({"pool": "common", "min_length": 0}, "min_length must be"),
        ({"pool": "common", "density": 1.2, "overlap": False}, "density of 1"),
        ({"difficulty": "tricky"}, "difficulty must be"),
    ],
)
def test_bad_orders_are_named(options, message):
    with pytest.raises(ws.PuzzleError, match=message):
        ws.generate(ZOO, columns=12, rows=12, seed=1, **options)


def test_picks_from_the_dictionary_are_fit_for_a_classroom(monkeypatch):
    unfit = sorted(word for word in dictionary.unsuitable(Spelling()) if len(word) == 6)[:300]
    fit = [word.lower() for word in drawn(1, 400)]
    monkeypatch.setattr("ws_widget.wordsearch.generator.pool._of_lengths", lambda *_: unfit + fit)
    picked = ws.generate(pool="full", columns=10, rows=10, banned=fit[:20], seed=1).picked
    assert picked
    assert {word.lower() for word in picked} <= set(fit[20:])


@pytest.mark.parametrize("seed", range(8))
def test_a_list_with_a_light_and_no_size_is_well_set(seed):
    words, light = drawn(seed, 85 + 10 * seed), "OFFTOTHEZOOWEGO"[: 9 + seed]
    puzzle = ws.generate(words, light=light, seed=seed)
    check(puzzle, words, light)
    axes = Counter(
        (abs(a := p.cells[1][0] - p.start[0]), (a or 1) * (p.cells[1][1] - p.start[1]) if a else 1)
        for p in puzzle.placements
    )
    assert 4 * (axes[1, 1] + axes[1, -1]) >= len(words) >= 2 * max(axes.values())
    assert puzzle.columns <= 1.5 * puzzle.rows
    runs = groupby((row, column - n) for n, (row, column) in enumerate(puzzle.free_cells))
    longest = max(len(list(run)) for _, run in runs)
    report = puzzle.report()
    assert report.light_run == longest <= 3
    assert report.axis_share == max(axes.values()) / len(words)
    assert report.diagonal_share == pytest.approx((axes[1, 1] + axes[1, -1]) / len(words))


def test_five_words_get_no_strip():
    words = ["MERCURY", "JUPITER", "NEPTUNE", "SATURN", "URANUS"]
    puzzle = ws.generate(words, light="Far planet", seed=1)
    assert (puzzle.columns, puzzle.rows) == (7, 6)


def test_a_size_that_was_not_set_grows_around_a_locked_word():
    words, laid = ["ZEBRA", *drawn(2, 190)], ("ZEBRA", (1, 1), "SE")
    fields = {"message": "ALLDONEATLAST", "locked": frozenset({"ZEBRA"})}
    draft = draft_of(words, 9, 9, laid, auto_columns=True, auto_rows=True, **fields)
    puzzle = to_the_end(finish(draft, seed=1))
    check(puzzle, words, "ALLDONEATLAST")
    assert puzzle.placements[0] == draft.placements[0]


def test_several_different_layouts_are_proposed():
    puzzles = to_the_end(propose(draft_of(ZOO, 12, 12), 4, seed=1)).puzzles
    assert len({puzzle.placements for puzzle in puzzles}) == 4
    only = draft_of(["CAT"], 3, 1, settings=Settings(directions=("E",)))
    assert len(to_the_end(propose(only, 4, seed=1)).puzzles) == 1


def test_remedies_carry_their_puzzles_and_name_no_keyword(monkeypatch):
    monkeypatch.setattr("ws_widget.wordsearch.generator.advice._SECONDS", 60)
    outcome = to_the_end(propose(draft_of(ZOO, 12, 12, message="WELLDONE"), seed=1))
    assert isinstance(outcome.error, ws.Impossible)
    assert [remedy.name for remedy in outcome.remedies] == ["pad", "size", "pool"]
    for remedy in outcome.remedies:
        check(remedy.puzzle, ZOO, "WELLDONE")
        assert "=" not in remedy.label + outcome.cause
        assert not remedy.puzzle.auto_columns


@pytest.mark.parametrize("options", [{"directions": "forwards"}, {"difficulty": "easy"}])
def test_right_to_left_runs_leftwards_and_its_light_reads_from_the_right(options):
    puzzle = ws.generate(HEBREW, light="בוקר טוב", seed=1, **options)
    assert {p.direction for p in puzzle.placements} <= {"W", "S", "SW", "NW"}
    covered = {cell for p in puzzle.placements for cell in p.cells}
    cells = [(r, c) for r in range(puzzle.rows) for c in reversed(range(puzzle.columns))]
    assert "".join(puzzle.grid[r][c] for r, c in cells if (r, c) not in covered) == puzzle.light
    assert puzzle.report().fair
