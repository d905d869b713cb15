import json
import unicodedata
import warnings
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch import brute
from ws_widget.core.words import Spelling, make_entries
from ws_widget.files.grid import spelling_of
from ws_widget.wordsearch import cover
from ws_widget.wordsearch.fairness import strays
from ws_widget.wordsearch.solver import read_draft

REFERENCE = ["HIHOME", "IIECNP", "TURTLE"], ["her", "hi", "hit", "home", "one", "turtle"]
TIE = ["CATXCAT"], ["cat"]
word_lists = st.lists(brute.words, max_size=4, unique=True)


def read(rows, words, **options):
    grid = tuple(tuple(row.split() if " " in row else row) for row in rows)
    spelling = spelling_of(grid, Spelling())
    return read_draft(grid, make_entries(words, Spelling()), spelling=spelling, **options)


def test_the_reference_leaves_icp():
    solution = ws.solve(*REFERENCE)
    assert (solution.light, solution.missing, solution.ties) == ("ICP", (), ())
    assert solution.repeated == {"HI": 5, "HIT": 2}
    assert solution.proved


def test_every_published_puzzle_leaves_its_light(shared):
    paths = sorted((shared / "published").glob("*.json"))
    assert paths
    for path in paths:
        puzzle = json.loads(path.read_text("utf-8"))
        solution = ws.solve(puzzle["grid"], puzzle["words"])
        assert (solution.light, solution.missing, solution.ties) == (puzzle["light"], (), ())


@settings(max_examples=300)
@given(brute.grids("AAABBBC.#"), word_lists)
def test_the_choice_is_the_widest_and_ties_are_reported(grid, words):
    lights = brute.lights(grid, words)
    shortest = {light for light in lights if len(light) == min(map(len, lights))}
    solution = ws.solve(grid, words)
    reported = set(solution.ties or [solution.light])
    assert solution.proved
    assert reported <= shortest
    assert len(reported) == min(len(shortest), 10)
    assert brute.left_by(grid, [p.cells for p in solution.placements]) == solution.light
    assert solution.missing == tuple(word for word in words if not brute.found(grid, word))
    assert solution.draft.grid == tuple(map(tuple, grid))


@settings(max_examples=300)
@given(brute.grids(), word_lists, st.data())
def test_a_light_is_accepted_just_when_some_choice_leaves_it(grid, words, data):
    lights = brute.lights(grid, words)
    light = data.draw(st.sampled_from(sorted(lights)))
    solution = ws.solve(grid, words, light=light)
    assert brute.left_by(grid, [p.cells for p in solution.placements]) == light == solution.light
    for wrong in {light[::-1], light[1:], light + "A"} - lights:
        with pytest.raises(ws.PuzzleError, match="No way of crossing out"):
            ws.solve(grid, words, light=wrong)


@settings(max_examples=200)
@given(brute.drafts())
def test_a_fair_draft_is_read_back_fair(draft):
    words = [p.word for p in draft.placements]
    unfair = {stray.word for stray in strays(draft)}
    if unfair.isdisjoint(words):
        solution = ws.solve(draft, words)
        assert solution.draft.free_cells == draft.free_cells
        assert not strays(solution.draft)


def test_a_word_keeps_its_own_place_though_crossings_cover_it():
    solution = ws.solve(["SUNNY", "SUNXX", "OPOXX"], ["sunny", "sun", "so", "up", "no"])
    assert solution.placements[1] == ws.Placement("SUN", (1, 0), "E", 3)


def test_many_independent_ties_are_settled_by_the_light():
    words = [a + b + "Z" for a in "ABCDE" for b in "FGHIJK"]
    grid = [f"{word}X{word}" for word in words]
    light = "".join(f"X{word}" if i % 2 else f"{word}X" for i, word in enumerate(words))
    assert len(ws.solve(grid, words).ties) == 10
    assert ws.solve(grid, words, light=light).light == light


def test_a_long_chain_of_rivals_is_proved():
    letters = [chr(0x4E00 + i) for i in range(41)]
    words = [a + b for a, b in pairwise(letters)]
    solution = ws.solve([letters, "#" * 41, letters], words)
    assert (len(solution.light), solution.proved) == (2, True)


def test_a_grid_of_as_answers_within_its_budget():
    solution = ws.solve(["A" * 100] * 100, ["A" * length for length in range(2, 12)])
    assert solution.repeated["AA"] == 2 * 100 * 99 + 2 * 99 * 99
    assert len(solution.light) == 100 * 100 - sum(range(2, 12))
    assert not solution.proved


def test_running_out_of_steps_is_not_called_impossible(monkeypatch):
    monkeypatch.setattr(cover, "LIGHT_STEPS", 1)
    with pytest.raises(ws.GaveUp, match="repeat too often"):
        ws.solve(*REFERENCE, light="IICP")


@pytest.mark.parametrize(
    "grid",
    [
        "cat\nyes\n",
        "\ufeff\r\n  C A T\r\n\r\n  Y E S  \r\n",
        ["c,a,t", "Y\tE\tS"],
        ("|C|A|T|", "|Y|E|S|"),
        [["c", "a", "t"], ("Y", " E", "S")],
        iter(["CAT", "YES"]),
    ],
)
def test_grids_are_read_as_people_type_them(grid):
    solution = ws.solve(grid, ["cat", "Cat", "dog"])
    assert solution.placements == (ws.Placement("CAT", (0, 0), "E", 3),)
    assert (solution.light, solution.missing) == ("YES", ("DOG",))


@pytest.mark.parametrize(
    ("row", "word", "standing"),
    [
        ("STRASSEX", "straße", "STRASSE"),
        ("straßex", "Straße", "STRAẞE"),
        ("GRÜSSEX", "Grüße", "GRÜSSE"),
        ("MUELLERX", "Müller", "MUELLER"),
        ("CAFEX", "café", "CAFE"),
        ("ÑANDUX", "ñandú", "ÑANDU"),
        (unicodedata.normalize("NFD", "ČÁPX"), "čáp", "ČÁP"),
        ("CH A T A X", "chata", "CHATA"),
        ("İZMİRX", "izmir", "İZMİR"),
        ("ılıkx", "ılık", "ILIK"),
        ("ΦΩΣX", "φως", "ΦΩΣ"),
        ("ICECREAMX", "ice cream", "ICECREAM"),
    ],
)
def test_words_are_found_as_the_setter_spelt_them(row, word, standing):
    solution = ws.solve([row], [word])
    assert (solution.placements[0].word, solution.light) == (standing, "X")
    assert ws.Draft.from_data(solution.draft.to_data()) == solution.draft


def test_an_accent_that_the_grid_uses_is_not_ignored():
    assert ws.solve(["RADAÁ"], ["ráda"]).missing == ("RÁDA",)


def test_a_draft_brings_its_own_words():
    assert ws.solve(ws.solve(*REFERENCE).draft).light == "ICP"


@pytest.mark.parametrize(
    ("grid", "message"),
    [
        (["CAT", "NO"], "Row 2 of the grid has 2 cells, but the grid is 3 wide"),
        ([], "empty"),
        (" \n", "empty"),
        (["C%T"], "'%' at row 1, column 2"),
        (["A" * 101], "no side can exceed 100"),
        (None, "must be text or a list"),
        (b"CAT", "must be text or a list"),
        ([1, 2], "A row must be"),
        ([["C", None]], "must be text"),
    ],
)
def test_a_bad_grid_is_explained(grid, message):
    with pytest.raises(ws.PuzzleError, match=message):
        ws.solve(grid, ["cat"])


def test_a_solution_prints_and_draws_itself():
    solution = ws.solve(TIE[0], ["cat", "dog"])
    assert repr(solution) == "<Solution: 1 of 2 words, light 'XCAT'>"
    assert str(solution).splitlines() == [
        "CAT  E  from row 1, column 1",
        "",
        "Light: XCAT",
        "Missing: DOG",
        "Repeated: CAT ×2",
        "Tied with: CATX",
    ]
    assert "CAT ×2" in solution._repr_svg_()
    assert "DOG (missing)" in solution._repr_svg_()


@pytest.mark.filterwarnings("error")
class TestReadDraft:
    def test_a_clean_puzzle_has_leftover_letters(self):
        puzzle = read(["CAT#", "YES#"], ["cat"])
        assert isinstance(puzzle, ws.Puzzle)
        assert (puzzle.light, puzzle.leftover) == ("YES", True)
        assert puzzle.outside == {(0, 3), (1, 3)}

    @pytest.mark.parametrize(("row", "light"), [("YES", "Yes!"), ("ETE", "Été ?"), ("", "")])
    def test_a_typed_light_is_kept_as_typed(self, row, light):
        puzzle = read([f"CAT{row}"], ["cat"], light=light)
        assert (puzzle.message, puzzle.light, puzzle.leftover) == (light, row, False)

    def test_leftover_letters_do_not_merge_into_a_digraph(self):
        assert read(["CH A T A C H"], ["chata"]).grid == (("CH", "A", "T", "A", "C", "H"),)

    def test_blanks_leave_a_draft_that_keeps_its_letters(self):
        draft = read(["CAT", "Y.."], ["cat"])
        assert (type(draft), draft.light, draft.grid[1]) == (ws.Draft, None, ("Y", ".", "."))

    def test_a_light_may_wait_for_blanks(self):
        assert read(["CAT", "..."], ["cat"], light="Too long").message == "Too long"
        assert read(["CAT", "..."], ["cat"], light="Yes").grid[1] == tuple("YES")

    def test_a_missing_word_leaves_a_draft(self):
        with pytest.warns(ws.PuzzleWarning, match="DOG is not in the grid"):
            draft = read(["CAT", "YES"], ["cat", "dog"])
        assert (type(draft), draft.unplaced) == (ws.Draft, ("DOG",))

    @pytest.mark.parametrize(("light", "doubts"), [(None, 2), ("catx", 1)])
    def test_a_light_settles_a_tie(self, light, doubts):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            puzzle = read(*TIE, light=light)
        assert puzzle.light == (light or "xcat").upper()
        assert len(caught) == doubts
        assert "not fair: CAT" in str(caught[0].message)
        assert light or "pass light=" in str(caught[1].message)

    def test_a_wrong_light_is_told_the_right_one(self):
        with pytest.raises(ws.PuzzleError, match=r"leaves 'no'.*most cells leaves 'YES'"):
            read(["CAT", "YES"], ["cat"], light="no")


def test_letters_that_match_are_found_and_a_hebrew_light_reads_from_the_right():
    solution = ws.solve(["באמולש", "דגהכלמ"[::-1]], ["שלום", "מלך"])
    assert [(p.start, p.direction) for p in solution.placements] == [((0, 5), "W"), ((1, 0), "E")]
    assert (solution.light, solution.draft.words) == ("אבדגה", ("שלומ", "מלכ"))
    assert ws.solve(["きつてあ"], ["きって"]).light == "あ"


def test_a_stated_light_may_read_from_the_left_in_any_script():
    assert ws.solve(["אבשלום"], ["שלום"]).light == "בא"
    assert ws.solve(["אבשלום"], ["שלום"], light="אב").draft.light == "אב"


def test_words_that_differ_only_in_matching_letters_stay_apart():
    solution = ws.solve(["びょういん", "びよういん"], ["びょういん", "びよういん"])
    assert (solution.light, dict(solution.repeated)) == ("", {})
