import json
from itertools import pairwise
from random import Random

import pytest

import ws_widget as ws
from tests.generating import finished
from tests.ladder.brute import assert_legal
from ws_widget import dictionary, kinds, ladder
from ws_widget.core.budget import to_the_end
from ws_widget.core.words import Spelling
from ws_widget.ladder import analysis, edits
from ws_widget.ladder.tools import TOOLS, findings
from ws_widget.ladder.words import one_apart

FULL = set(dictionary.words("full"))
UNSUITABLE = dictionary.unsuitable(Spelling())
CLUES = {"cord": "Thick string", "ward": "Part of a hospital"}


def every_ladder(words, rows):
    """By brute force."""
    found = [(word,) for word in words if rows[0] in ("", word)]
    for wanted in rows[1:]:
        found = [
            (*part, word)
            for part in found
            for word in words
            if wanted in ("", word) and word not in part and one_apart(part[-1], word)
        ]
    return found


def small_lists(count):
    rng, every = Random(1), [a + b + c for a in "abc" for b in "def" for c in "ghi"]
    for _ in range(count):
        words = rng.sample(every, rng.randint(8, 13))
        yield rng, words


def thaw(steps=4):
    return edits.configure(ladder.Draft(), start="cold", end="warm", steps=steps).draft


def generated(draft, seed=1):
    return finished(TOOLS.generate(draft, seed=seed, time_limit=30)).draft


def test_counts_choices_and_the_map_agree_with_brute_force():
    joined = 0
    for rng, words in small_lists(60):
        steps = rng.randint(3, 6)
        rows = (words[0], *[""] * (steps - 1), words[1])
        draft, every = ladder.Draft(rows=rows, words=frozenset(words)), every_ladder(words, rows)
        found = ladder.analyse(draft)
        assert (found.solutions, found.is_exact) == (len(every), True)
        shorter = any(every_ladder(words, (rows[0], *[""] * n, rows[-1])) for n in range(steps - 1))
        assert found.has_shorter == shorter
        shown = analysis.route_map(draft, 99)
        for row in range(1, steps):
            assert set(analysis.choices(draft, row)) == {each[row] for each in every}
            assert set(shown[row]) == {each[row] for each in every}
        joined += bool(every)
    assert joined > 20


def test_via_finds_a_ladder_exactly_where_brute_force_does():
    outcomes = set()
    for rng, words in small_lists(80):
        steps, via = rng.randint(3, 6), words[2 : rng.randint(3, 4)]
        start, end = (word * (rng.random() < 0.7) for word in words[:2])
        wanted = [
            each
            for each in every_ladder(words, (start, *[""] * (steps - 1), end))
            if [word for word in each[1:-1] if word in via] == via
        ]
        options = {"start": start or None, "end": end or None, "via": via, "words": words}
        outcomes.add(bool(wanted))
        if wanted:
            assert ladder.generate(steps, seed=1, **options).solution in wanted
        else:
            with pytest.raises(ws.Impossible):
                ladder.generate(steps, seed=1, **options)
    assert outcomes == {True, False}


@pytest.mark.parametrize("steps", [None, 12, 60])
def test_via_keeps_its_order(steps):
    puzzle = ladder.generate(steps, start="cold", end="warm", via=["bold", "bard"], seed=1)
    assert_legal(puzzle.solution, FULL - UNSUITABLE, steps or 5)
    assert [word for word in puzzle.solution if word in ("bard", "bold")] == ["bold", "bard"]


def test_clued_words_are_on_the_ladder_in_whatever_order_they_come():
    puzzle = ladder.generate(start="cold", end="warm", clues=dict(reversed(CLUES.items())))
    assert (puzzle.steps, puzzle.clues) == (4, CLUES)
    assert [(clue.row, clue.text) for clue in puzzle.sheet().clues] == [
        (1, "Thick string"),
        (3, "Part of a hospital"),
    ]
    assert "CORD" not in str(puzzle.sheet()) and "Thick string" in str(puzzle)


def test_a_dictionary_keeps_its_clues(tmp_path):
    words = {"cold": "", "card": "An ace", "warm": None, "worm": "Bait"} | CLUES
    path = tmp_path / "words.csv"
    path.write_text("".join(f"{w},{c or ''}\n" for w, c in words.items()))
    for source in (words, ws.read_words(path, column=1, clues=2)):
        puzzle = ladder.generate(start="cold", end="warm", words=source)
        assert puzzle.clues == CLUES | {"card": "An ace"}
    assert ws.load(puzzle.save(tmp_path / "clued.json")) == puzzle


def test_a_clued_rung_takes_only_its_own_word_and_fixes_the_length():
    puzzle = ladder.generate(start="cold", end="warm", clues={"card": "An ace"})
    moves = [
        {"type": "steps", "steps": 6},
        *map(puzzle.read_move, ("cord", "word", "card", "ward")),
    ]
    standing = puzzle.replay(moves)
    assert standing.solved and standing.found == ("cord", "card", "ward")
    assert puzzle.answer_key()["fixed"] == [None, None, "card", None, None]


@pytest.mark.parametrize(
    "options, message",
    [
        ({"via": ["bold"], "steps": 4}, "at least 5"),
        ({"via": ["xyzq"]}, "through XYZQ"),
        ({"via": ["cat"]}, "differ in length"),
        ({"via": ["cord", "cord"]}, "twice"),
        ({"clues": {"xyzq": "?"}}, "Each word of clues"),
        ({"clues": ["cord"]}, "must map each word"),
        ({"clues": CLUES, "free_length": True}, "fixes the ladder's length"),
        ({"via": ["cord"], "banned": ["CORD"]}, "both in the ladder and banned"),
    ],
)
def test_what_cannot_be_passed_is_explained(options, message):
    with pytest.raises(ws.PuzzleError, match=message):
        ladder.generate(start="cold", end="warm", **options)


@pytest.mark.parametrize("start, end", [("tops", "wigs"), ("tags", "figs"), ("duck", "funk")])
def test_nothing_that_the_game_shows_is_unfit_for_a_classroom(start, end):
    key = ladder.generate(start=start, end=end, seed=1).answer_key()
    shown = {*key["shortest"], *key["familiar"].split(), *key["rare"].split()}
    shown.update(*key["routes"])
    assert not shown & {"wops", "wogs", "fags", "fuck", *UNSUITABLE}
    answer = kinds.get("ladder").solve(None, start=start, end=end)
    assert UNSUITABLE.isdisjoint(answer.data["ladder"])


def test_a_rude_rung_is_never_forced_even_with_a_clue():
    with pytest.raises(ws.Impossible):
        ladder.generate(start="ship", end="spit", words={"ship": "", "shit": "?", "spit": ""})


def test_a_banned_word_is_neither_shown_nor_accepted():
    puzzle = ladder.generate(start="cold", end="warm", banned={"Cord", "WARD"})
    assert not {"cord", "ward"} & puzzle.words
    assert_legal(puzzle.solution, FULL, puzzle.steps)


def test_the_page_follows_a_change_of_steps():
    puzzle = ladder.generate(start="cold", end="warm")
    sheet = puzzle.as_played([puzzle.read_move(7)]).sheet()
    assert "exactly 7 steps" in sheet.instructions and sheet.scene.rows == 8
    assert "as few steps" in puzzle.as_played([puzzle.read_move(None)]).sheet().instructions


@pytest.mark.parametrize("language", ["tr", None])
def test_turkish_keeps_its_two_letters_i(language, tmp_path):
    words = ["kır", "kir", "kar", "kaş", "sır"]
    puzzle = ladder.generate(
        start="sır", end="kar", via=["kır", "kir"], words=words, language=language
    )
    puzzle = ws.load(puzzle.save(tmp_path / "tr.json"))
    assert ["".join(row) for row in puzzle.sheet(True).scene.grid] == ["SIR", "KIR", "KİR", "KAR"]
    assert puzzle.replay([puzzle.read_move("KIR"), puzzle.read_move("KİR")]).solved


def test_english_words_stay_english_under_other_instructions():
    puzzle = ladder.generate(start="SHIP", end="chin", language="tr")
    assert (puzzle.start, "".join(puzzle.sheet().scene.grid[0])) == ("ship", "SHIP")


def test_hebrew_runs_from_the_right_unless_the_release_saved_it():
    words = ["ספר", "כפר", "כפל"]
    puzzle = ladder.read_text(" ".join(words), words=words)
    assert puzzle.sheet().scene.grid[0] == ("ר", "פ", "ס")
    old = {"solution": words, "familiar_words": "", "other_words": ""}
    assert ladder.Puzzle.from_data(old).sheet().scene.grid[0] == ("ס", "פ", "ר")


def test_a_greek_ladder_of_the_release_keeps_its_accents():
    words = ["πότε", "ποτε", "ποτέ"]
    old = ladder.Puzzle.from_data({"solution": words, "familiar_words": "", "other_words": ""})
    assert list(ladder.Puzzle.from_data(old.to_data()).solution) == words


def test_picking_a_rung_takes_out_those_that_no_longer_fit():
    draft = edits.set_ladder(ladder.Draft(), "cold cord word worm warm").draft
    edit = edits.set_word(draft, 2, "card")
    assert edit.draft.rows == ("cold", "cord", "card", "", "warm")
    assert "Took out WORM" in edit.warnings[0]
    assert edits.set_word(edit.draft, 2, "CARD").draft == edit.draft
    assert edits.configure(draft, start="cold", end="warm", steps=4).draft == draft


def test_ends_too_far_apart_make_the_ladder_longer():
    edit = edits.configure(ladder.Draft(), start="black", end="white")
    assert edit.draft.steps == ladder.generate(start="black", end="white").steps > 5
    assert "now has" in edit.warnings[0]


def test_a_ladder_can_be_written_without_a_dictionary():
    draft = edits.configure(ladder.Draft(), start="sır", end="kaş", steps=3).draft
    for row, word in enumerate(["KIR", "kar"], 1):
        draft = edits.set_word(draft, row, word).draft
    assert draft.finished().solution == ("sır", "kır", "kar", "kaş")


@pytest.mark.parametrize(
    "edit, arguments, message",
    [
        (edits.set_word, (1, "card"), "differs from COLD in 2 letters"),
        (edits.set_word, (1, "cat"), "differ in length"),
        (edits.set_word, (1, "c0 d"), "cannot be a rung"),
        (edits.set_word, (9, "cord"), "The row"),
        (edits.set_word, (-1, "cold"), "twice"),
        (edits.set_word, (1, "cola"), "No ladder of 5 steps has COLA"),
        (edits.set_clue, ("cord", "String"), "not in the ladder"),
        (edits.set_ladder, ("cold card warm",), "not a step"),
    ],
)
def test_a_bad_edit_names_its_cause(edit, arguments, message):
    with pytest.raises(ws.PuzzleError, match=message):
        edit(thaw(5), *arguments)


def test_generate_keeps_what_is_locked():
    draft = edits.set_word(thaw(6), 3, "bard").draft
    ladders = {generated(draft, seed).rows for seed in range(5)}
    assert len(ladders) > 1
    for rows in ladders:
        assert (rows[0], rows[3], rows[6]) == ("cold", "bard", "warm")
        assert_legal(rows, FULL - UNSUITABLE, 6)
    assert_legal(generated(ladder.Draft()).rows, FULL, 5)


def test_the_map_is_made_of_whole_ladders():
    rows = to_the_end(findings(edits.set_word(thaw(7), 1, "bold").draft))["map"]
    assert max(map(len, rows)) == 7
    assert [node["word"] for node in rows[1] if node["fits"]] == ["BOLD"]
    for above, below in pairwise(rows):
        for these, those in ((above, below), (below, above)):
            assert all(any(one_apart(a["word"], b["word"]) for b in those) for a in these)


def test_a_design_saves_and_loads_finished_or_not(tmp_path):
    draft = edits.set_clue(edits.set_word(thaw(), 1, "cord").draft, "cord", "String").draft
    draft = edits.configure(draft, banned=["word"], title="Thaw").draft
    assert ws.load(draft.save(tmp_path / "a.json")) == draft
    with pytest.raises(ws.PuzzleError, match="rung 2 and rung 3"):
        draft.finished()
    whole = generated(draft)
    loaded = ws.load(whole.save(tmp_path / "b.json"))
    assert isinstance(loaded, ladder.Puzzle) and TOOLS.open(loaded) == whole
    json.dumps([TOOLS.view(whole), to_the_end(findings(whole))])


def test_a_puzzle_opens_with_the_dictionary_that_it_was_set_from():
    assert TOOLS.open(ladder.generate(seed=1)).words is None
    puzzle = ladder.generate(2, words=["cat", "cot", "cog", "cut"], seed=1)
    assert TOOLS.open(puzzle).finished() == puzzle
