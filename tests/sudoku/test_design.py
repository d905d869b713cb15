import json
import pickle
from random import Random

import pytest

import ws_widget as ws
from tests.generating import finished
from tests.sudoku.samples import NEEDING, REFERENCE, count_by_backtracking
from ws_widget import sudoku
from ws_widget.core.budget import Clock, to_the_end
from ws_widget.sudoku import edits
from ws_widget.sudoku.pattern import SYMMETRIES, read_pattern
from ws_widget.sudoku.solver import exact_cover
from ws_widget.sudoku.techniques import RATINGS
from ws_widget.sudoku.tools import TOOLS, findings, grading

HEART = """
    .XX...XX.
    X..X.X..X
    X...X...X
    X.......X
    X..X.X..X
    .X..X..X.
    ..X...X..
    X..X.X..X
    .X..X..X.
"""
MARKS = [mark == "X" for mark in "".join(HEART.split())]


def given_cells(puzzle):
    return list(map(bool, puzzle.givens.digits))


def generated(draft, seed=1):
    return finished(TOOLS.generate(draft, seed=seed, time_limit=30)).draft


@pytest.mark.parametrize(
    "technique",
    ["Hidden Pair", "x wing", "Skyscraper", "XY-Wing", "Naked single", "Full house", "Pointing"],
)
def test_the_hardest_step_is_the_technique_asked_for(technique):
    puzzle = sudoku.generate(technique=technique, seed=1)
    hardest = max(reversed(puzzle.steps), key=lambda step: step.rating)
    assert hardest.technique.lower().replace("-", " ") == technique.lower().replace("-", " ")
    assert given_cells(puzzle) == given_cells(puzzle)[::-1]


def test_every_technique_that_is_named_can_be_asked_for():
    assert set(NEEDING) <= set(RATINGS)


@pytest.mark.parametrize("options", [{}, {"difficulty": "hard"}, {"technique": "Pointing"}])
def test_the_givens_are_exactly_the_pattern(options):
    puzzle = sudoku.generate(pattern=HEART, seed=1, **options)
    assert given_cells(puzzle) == MARKS
    assert count_by_backtracking(puzzle.givens.digits) == 1
    assert all(getattr(puzzle.grade, name) == value for name, value in options.items())


def test_a_pattern_is_read_as_people_draw_it(tmp_path):
    rows = HEART.split()
    boxed = [" | ".join(" ".join(row[at : at + 3]) for at in (0, 3, 6)) for row in rows]
    boxed[3:3] = ["------+-------+------"]
    (tmp_path / "heart.txt").write_text(HEART, encoding="utf-16")
    spellings = [
        rows,
        "".join(rows),
        "\n".join(boxed),
        HEART.replace(".", " "),
        HEART.replace("X", "#").replace(".", "_"),
        "\n".join(",".join(row).replace(".", "") for row in rows),
        HEART.replace("X", "1").replace(".", "0"),
        tmp_path / "heart.txt",
        str(tmp_path / "heart.txt"),
    ]
    wanted = (9, {cell for cell, mark in enumerate(MARKS) if mark})
    assert [read_pattern(each) for each in spellings] == [wanted] * len(spellings)


@pytest.mark.parametrize(
    "options, error, message",
    [
        ({"pattern": "X" * 16 + "." * 65}, ws.Impossible, "fewer than 17"),
        ({"pattern": "." * 18 + "X" * 63}, ws.Impossible, "Rows 1 and 2"),
        ({"pattern": "XXX.X.XXX" * 9}, ws.Impossible, "Columns 4 and 6"),
        ({"pattern": "X...\nX...\nX.X.\nX..."}, ws.Impossible, "Every way"),
        ({"pattern": "XX.\n.X."}, ws.PuzzleError, "2 rows of 3 cells"),
        ({"pattern": 5}, ws.PuzzleError, "text art"),
        ({"pattern": HEART, "size": 6}, ws.PuzzleError, "sizes differ"),
        ({"technique": "X-Wang"}, ws.PuzzleError, "Did you mean 'X-Wing'"),
        ({"technique": "X-Wing", "difficulty": "easy"}, ws.Impossible, "is hard, not easy"),
        ({"technique": "X-Wing", "size": 4}, ws.Impossible, "always easy"),
        ({"technique": "Jellyfish", "size": 6}, ws.Impossible, "X-Wing or an easier"),
        ({"givens": "11" + "." * 79}, ws.Impossible, "clash"),
        ({"givens": REFERENCE, "difficulty": "hard"}, ws.Impossible, "keep fewer"),
        ({"banned": ["7"]}, ws.Impossible, "must show 7"),
    ],
)
def test_what_cannot_be_set_is_explained(options, error, message):
    with pytest.raises(error, match=message):
        sudoku.generate(**options)


def test_a_pattern_with_a_large_gap_is_soon_given_up(monkeypatch):
    monkeypatch.setattr(Clock, "check", lambda _: None)
    with pytest.raises(ws.GaveUp, match=r"of 250 ways.* such as row [4-9], column [4-9]"):
        sudoku.generate(pattern=["X" * 9] * 3 + ["XXX......"] * 6, seed=1, time_limit=5)


@pytest.mark.parametrize("pattern", [None, HEART])
def test_digits_to_keep_stay(pattern):
    puzzle = sudoku.generate(givens=".24..." + "." * 74 + "7", pattern=pattern, seed=1)
    assert [puzzle.givens.digits[cell] for cell in (1, 2, 80)] == [2, 4, 7]


def test_a_banned_number_is_not_in_the_solution_and_a_banned_word_changes_nothing():
    for seed in range(3):
        rows = sudoku.generate(banned={"69", "13", "rude"}, seed=seed).solution.grid
        lines = " ".join(map("".join, (*rows, *zip(*rows, strict=True))))
        assert "69" not in lines and "13" not in lines
    assert sudoku.generate(banned=["rude"], seed=1) == sudoku.generate(seed=1)


def test_the_analysis_agrees_with_listing_every_solution():
    rng, kinds = Random(1), set()
    for seed in range(24):
        digits = list(sudoku.generate(size=6, seed=seed).givens.digits)
        for cell in rng.sample(range(36), rng.randint(0, 18)):
            digits[cell] = 0
        found, every = sudoku.analyse(digits), list(exact_cover(6).solutions(digits))
        assert found.solutions == min(len(every), 1000)
        for (row, column), options in found.candidates.items():
            assert set(options) == {each[row * 6 + column] for each in every}
        if len(every) > 1:
            (row, column), digit = found.suggestion
            counts = [[each[c] for each in every].count(d) for c in range(36) for d in range(1, 7)]
            assert found.suggestion_is_enough == (1 in counts)
            assert (counts[(row * 6 + column) * 6 + digit - 1] == 1) == (1 in counts)
        else:
            without = {c: [*digits[:c], 0, *digits[c + 1 :]] for c in range(36) if digits[c]}
            spare = [divmod(c, 6) for c in without if count_by_backtracking(without[c]) == 1]
            assert (list(found.redundant), found.grade) == (spare, sudoku.grade(digits))
        kinds.add(len(str(found.solutions)) if len(every) > 1 else 0)
    assert {0, 1, 4} <= kinds


def test_the_editor_grades_as_grade_does():
    draft = sudoku.Draft(NEEDING["X-Wing"])
    assert to_the_end(grading(draft))["grade"] == vars(sudoku.grade(draft))


def test_the_analysis_points_at_what_is_wrong():
    assert sudoku.analyse("55" + REFERENCE[2:]).clashes == ((0, 0), (0, 1))
    found = sudoku.analyse("531" + REFERENCE[3:])
    assert found.solutions == 0 and (0, 2) in found.suspects


@pytest.mark.parametrize("symmetry, count", [*zip(SYMMETRIES, (2, 2, 2, 4, 4, 1), strict=True)])
def test_painting_follows_the_symmetry(symmetry, count):
    empty = edits.configure(sudoku.Draft(), symmetry=symmetry).draft
    painted = edits.paint(empty, (0, 1)).draft
    assert len(painted.design.pattern) == count
    assert edits.paint(painted, painted.design.pattern[-1], given=False).draft == empty


def test_generate_finishes_a_pattern_around_locked_digits():
    draft = edits.set_pattern(sudoku.Draft(), HEART).draft
    draft = edits.lock(edits.set_digit(draft, (0, 1), 7).draft, (0, 1)).draft
    puzzle = generated(draft).finished()
    assert given_cells(puzzle) == MARKS and puzzle.givens.digits[1] == 7
    with pytest.raises(ws.PuzzleError, match="is locked"):
        edits.set_digit(draft, (0, 1), 3)


def test_givens_are_added_until_unique_and_erased_while_it_stays_so():
    draft = edits.set_givens(sudoku.Draft(), "0" * 27 + REFERENCE[27:]).draft
    draft = edits.configure(edits.make_unique(draft).draft, symmetry="none").draft
    assert str(draft.givens)[27:] == REFERENCE[27:] and sudoku.analyse(draft).redundant
    found = sudoku.analyse(edits.minimise(draft).draft)
    assert (found.solutions, found.redundant) == (1, ())


def test_a_design_saves_and_loads_finished_or_not(tmp_path):
    draft = edits.configure(
        sudoku.Draft(), givens="11" + "." * 79, pattern=HEART, technique="x-wing"
    ).draft
    draft = edits.lock(draft).draft
    assert ws.load(draft.save(tmp_path / "a.json")) == draft
    with pytest.raises(ws.PuzzleError, match="1 is in row 1 twice"):
        draft.finished()
    whole = edits.set_givens(draft, REFERENCE).draft
    loaded = ws.load(whole.save(tmp_path / "b.json"))
    assert isinstance(loaded, sudoku.Puzzle) and TOOLS.open(loaded) == whole
    json.dumps([TOOLS.view(whole), to_the_end(findings(whole)), to_the_end(findings(draft))])


def test_hints_and_the_sheet_are_in_the_puzzles_language(tmp_path, monkeypatch):
    (tmp_path / "eo.po").write_text(
        'msgid "the bottom right box"\nmsgstr "la lasta skatolo"\n\n'
        'msgid "Hidden single"\nmsgstr "Sola"\n\nmsgid "easy"\nmsgstr "facila"\n'
    )
    monkeypatch.setenv("WS_WIDGET_LOCALE", str(tmp_path))
    puzzle = ws.load(sudoku.Puzzle(REFERENCE, language="eo").save(tmp_path / "eo.json"))
    assert str(puzzle.steps[0]).startswith("Sola: In la lasta skatolo")
    assert puzzle.sheet().level == puzzle.answer_key()["grade"]["difficulty"] == "facila"
    assert puzzle.grade.difficulty == "easy"
    assert pickle.loads(pickle.dumps(puzzle)).steps == puzzle.steps
