import json

import pytest

import ws_widget as ws
from tests.reference import TEXT, WORDS, reference_editor


def rows(editor):
    return ["".join(row) for row in editor.grid]


def test_the_reference_case_by_hand_saves_as_the_reference_file(tmp_path):
    editor = reference_editor(light="ICP")
    assert editor.free_count == 3
    assert editor.save(tmp_path / "mine.txt").read_bytes() == TEXT.encode()


def test_the_reference_text_is_the_shared_one(shared):
    assert (shared / "reference.txt").read_text() == TEXT


def test_the_light_fills_only_while_the_count_matches():
    editor = reference_editor(light="I, c. p!")
    assert (rows(editor)[1], editor.puzzle.light) == ("IIECNP", "ICP")
    editor.light = "four"
    assert rows(editor)[1] == "I.E.N."
    with pytest.raises(ws.PuzzleError, match="4 letters for 3 free cells"):
        _ = editor.puzzle
    editor.lift("one")
    assert rows(editor)[1] == "IFEOUR"


def test_resizing_keeps_what_fits_and_names_the_rest():
    editor = reference_editor()
    with pytest.warns(ws.PuzzleWarning, match="TURTLE, ONE and HOME went back"):
        assert editor.resize(columns=5) == ("TURTLE", "ONE", "HOME")
    assert [p.word for p in editor.placements] == ["HIT", "HI", "HER"]
    editor.undo()
    assert (editor.columns, editor.unplaced) == (6, ())


def test_a_built_in_shape_follows_the_size():
    editor = ws.Editor(columns=9, rows=9, shape="diamond")
    editor.resize(15, 15)
    assert editor.draft.outside == ws.Editor(columns=15, rows=15, shape="diamond").draft.outside


def test_a_painted_cell_lifts_the_word_on_it():
    editor = reference_editor()
    with pytest.warns(ws.PuzzleWarning, match="HOME went back"):
        editor.paint([(0, 5)], inside=False)
    assert rows(editor)[0] == "HIHO.#"


def test_move_turn_lock_and_lift():
    editor = ws.Editor(columns=4, rows=4)
    editor.place("cat", (0, 0), end=(0, 2))
    editor.move("cat", (0, 1))
    editor.turn("cat")
    assert editor.placements[0].cells == ((0, 1), (1, 2), (2, 3))
    editor.lock("cat")
    for refused in (editor.turn, editor.lift, lambda word: editor.place(word, (3, 0), "E")):
        with pytest.raises(ws.PuzzleError, match="CAT is locked"):
            refused("cat")
    editor.unlock()
    editor.lift("Cat")
    assert (editor.unplaced, editor.free_count) == (("CAT",), 16)


def test_placing_alone_takes_the_best_candidate_and_leaves_the_rest_on_offer():
    editor = ws.Editor(columns=6, rows=3, words=WORDS)
    editor.place("turtle", (2, 0), "E")
    offers = editor.candidates("hit")
    assert editor.place("hit") == offers[0].placement
    assert offers[0].crossings == 1
    assert editor.selected == "HIT"
    assert set(editor.candidates("hit")) == set(offers)


def test_a_renamed_word_stays_where_it_fits():
    editor = reference_editor()
    editor.lock("home")
    editor.rename("home", "hope")
    assert (rows(editor)[0], editor.draft.locked) == ("HIHOPE", {"HOPE"})
    with pytest.warns(ws.PuzzleWarning, match="CAPE went back"):
        editor.rename("hope", "cape")
    assert editor.unplaced == ("CAPE",)


def test_repeats_merge_and_keep_their_clue():
    editor = ws.Editor(words=["ice cream"])
    with pytest.warns(ws.PuzzleWarning, match="Already in the list: ICECREAM"):
        editor.add_words({"Ice-Cream": "Cold", "T-shirt": "Top"})
    assert editor.draft.clues == {"ICECREAM": "Cold", "TSHIRT": "Top"}


def test_respelling_keeps_places_and_refuses_to_merge_words():
    editor = ws.Editor(columns=5, rows=2)
    editor.place("chléb", (0, 0), "E")
    editor.configure(accents="strip", digraphs=["ch"])
    assert editor.grid[0] == ("CH", "L", "E", "B", ".")
    editor.configure(accents="keep")
    editor.add_words(["chleb"])
    with pytest.raises(ws.PuzzleError, match="would both be CHLEB"):
        editor.configure(accents="strip")


def test_a_dotless_i_means_turkish():
    assert ws.Editor(words=["balık", "kedi"]).words == ("BALIK", "KEDİ")


def test_generate_keeps_locked_words_and_undoes_in_one_step():
    editor = ws.Editor(columns=6, rows=3, words=WORDS, light="ICP")
    kept = editor.place("turtle", (0, 5), "W")
    editor.lock("turtle")
    before = editor.draft
    puzzle = editor.generate(seed=1)
    assert kept in puzzle.placements
    assert (puzzle.light, puzzle.report().fair) == ("ICP", True)
    editor.undo()
    assert editor.draft == before


def test_generate_can_choose_the_size():
    editor = ws.Editor(columns=30, rows=30, words=WORDS)
    editor.generate(seed=1, fit=True)
    assert editor.columns * editor.rows <= 36
    assert not editor.unplaced


def test_an_interrupted_generate_loses_nothing():
    editor = ws.Editor(columns=6, rows=3, words=WORDS, light="ICP")
    before = editor.draft

    def interrupted():
        raise KeyboardInterrupt
        yield

    space = editor._space
    editor.observe(lambda _: space.job and setattr(space.job, "_steps", interrupted()))
    with pytest.raises(KeyboardInterrupt):
        editor.generate()
    assert (editor.draft, editor._progress) == (before, {})


def test_fill_moves_no_word():
    editor = reference_editor(light=None)
    placements = editor.placements
    editor.fill(seed=1)
    assert (editor.puzzle.placements, editor.puzzle.light) == (placements, None)


def test_a_fitting_word_can_be_placed():
    editor = ws.Editor(columns=4, rows=4, pool=["tea", "toe", "cup", "teapot"])
    editor.place("cat", (0, 0), "E")
    fits = editor.fitting((0, 2), (2, 2))
    assert [fit.word for fit in fits] == ["TEA", "TOE"]
    editor.place(fits[1])
    assert editor.words == ("CAT", "TOE")


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda e: e.add_words(["fine", "?!"]), "has no letters"),
        (lambda e: e.add_words([3]), "must be text"),
        (lambda e: e.place("elephants"), "9 letters, too many"),
        (lambda e: e.place("elephants", (0, 0), "E"), "9 letters, too many"),
        (lambda e: e.place("zoo", (0, 0), "E"), "needs Z at row 1, column 1, where HIT has H"),
        (lambda e: e.place("zoo", (0, 0), "N"), "off the grid"),
        (lambda e: e.place("zoo", (7, 0), "N"), "row must be a whole number from 0 to 2"),
        (lambda e: e.place("zoo", (0, 0), "up"), "not a direction"),
        (lambda e: e.place("zoo", (0, 0), end=(1, 2)), "do not share"),
        (lambda e: e.place("zoo", (0, 0), end=(0, 1)), "3 letters, but"),
        (lambda e: e.place("zoo", (0, 0)), "either a direction or an end"),
        (lambda e: e.place("zebra"), "blocked"),
        (lambda e: e.lift("zoo"), "not in the word list"),
        (lambda e: e.rename("hi", "her"), "in the list already"),
        (lambda e: e.resize(101, 3), "from 1 to 100"),
        (lambda e: setattr(e, "rows", 0), "from 1 to 100"),
        (lambda e: setattr(e, "light", 5), "must be text"),
        (lambda e: setattr(e, "selected", "zoo"), "not in the word list"),
        (lambda e: e.configure(colour="red"), "no option 'colour'"),
        (lambda e: e.configure(fair="yes"), "True or False"),
        (lambda e: e.configure(show_clues="no"), "True or False"),
        (lambda e: e.import_words("absent.txt"), "absent.txt"),
        (lambda e: e.load(7), "opens puzzles"),
        (lambda e: e.generate(seed="x"), "seed"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(attempt, message):
    editor = reference_editor()
    before, steps = editor.draft, len(editor._space.history.past)
    with pytest.raises(ws.PuzzleError, match=message):
        attempt(editor)
    assert (editor.draft, len(editor._space.history.past)) == (before, steps)
    assert (editor.rows, editor.light, editor._progress) == (3, "I c-p!", {})


def test_traits_follow_undo_and_can_be_observed():
    editor = ws.Editor(columns=3, rows=3)
    counts = []
    editor.observe(lambda change: counts.append(change["new"]), "free_count")
    editor.columns = 4
    editor.title = "Zoo"
    editor.place("cat")
    while editor.undo():
        pass
    assert (editor.columns, editor.title, counts) == (3, "", [12, 9, 12, 9])


def test_a_flood_of_edits_is_held_back_until_the_browser_asks():
    editor = ws.Editor()
    for number in range(400):
        editor.title = f"Title {number}"
    editor._receive(None, {"batch": "a", "requests": [{"op": "sync"}]}, [])
    assert json.loads(editor._snapshot)["file"]["puzzle"]["title"] == "Title 399"
    assert not editor._behind


def test_a_click_on_a_grid_since_resized_is_refused():
    editor = ws.Editor(columns=5, rows=5, words=["cat"])
    arguments = {"word": "CAT", "start": [0, 0], "direction": "E"}
    click = {"op": "edit", "name": "place", "arguments": arguments, "revision": 1}
    editor.resize(4, 4)
    assert "resized before that click" in editor._reply(click, b"")["error"]
    assert editor.unplaced == ("CAT",)


def test_a_saved_notebook_gets_a_picture():
    data, _ = reference_editor()._repr_mimebundle_()
    assert data["image/png"].startswith("iVBOR")
    assert data["text/plain"] == "<Editor of <Puzzle 6×3, 6 words>>"


def test_arguments_of_the_wrong_kind_are_explained():
    editor = ws.Editor(words=["owl"])
    with pytest.raises(ws.PuzzleError, match="one word or candidate at a time"):
        editor.place(["owl"])
    with pytest.raises(ws.PuzzleError, match="Leave out light="):
        editor.load(editor.draft, light="hoot")
    with pytest.raises(ws.PuzzleError, match=r"words=\[\.\.\.\]"):
        ws.Editor(["owl"])
