"""What the frame does for every kind, by the browser's requests."""

import json

import pytest

import ws_widget as ws
from tests.widgets.editor.notebook import ask, by_hand, press_generate, snapshot, status

WORDS = ["lion", "tiger", "zebra", "otter", "panda"]
STARTS = {
    "wordsearch": {"words": WORDS},
    "wordpath": {"words": WORDS},
    "sudoku": {"size": 4},
    "ladder": {"start": "cold", "end": "warm"},
}
every_kind = pytest.mark.parametrize("kind", STARTS)


@every_kind
def test_from_an_unfinished_file_to_a_game(kind, tmp_path):
    editor = ws.Editor(kind=kind, title="Mine", path=tmp_path / "mine.json", **STARTS[kind])
    draft = editor.draft
    editor.close()
    editor = ws.Editor(path=tmp_path / "mine.json")
    assert (editor.draft, editor.title) == (draft, "Mine")
    press_generate(editor)
    assert not snapshot(editor)["unfinished"]
    assert ask(editor, "play")["game"]["kind"] == kind
    assert ws.Editor(editor.puzzle).puzzle == editor.puzzle
    assert ask(editor, "download", suffix=".html", options={})["file"] == "mine.html"
    assert editor.undo() and editor.draft == draft


@every_kind
def test_several_layouts_differ_and_change_nothing_until_one_is_taken(kind):
    editor = ws.Editor(kind=kind, **STARTS[kind])
    draft = editor.draft
    press_generate(editor, count=3)
    scenes = [json.dumps(layout["scene"]) for layout in ask(editor, "layouts")["layouts"]]
    assert len(set(scenes)) == len(scenes) > 1
    assert editor.draft == draft
    ask(editor, "take", index=1)
    assert json.dumps(editor.draft.sheet(solution=True).scene.to_data()) == scenes[1]


def test_one_history_runs_through_the_kinds():
    editor = ws.Editor(words=WORDS)
    editor.load(ws.sudoku.generate(size=4, seed=1))
    assert (editor.draft.kind, editor.light) == ("sudoku", None)
    with pytest.raises(ws.PuzzleError, match="holds a Sudoku, which has no turn"):
        editor.turn("lion")
    editor.undo()
    assert editor.place("lion").word == "LION"


def test_a_size_that_was_set_gets_remedies_and_one_left_open_does_not_need_them():
    editor = ws.Editor(columns=12, rows=12, words=WORDS, light="Roar")
    press_generate(editor)
    assert "=" not in status(editor)
    assert snapshot(editor)["offers"]
    ask(editor, "take", index=0)
    assert editor.puzzle.light == "ROAR"
    editor.undo()
    by_hand(editor, "configure", columns=None, rows=None)
    press_generate(editor)
    assert (editor.puzzle.light, editor.free_count) == ("ROAR", 4)


def test_a_grid_of_no_set_size_grows_for_a_long_word():
    editor = ws.Editor(words=["internationalisation"])
    assert (editor.columns, editor.draft.auto_columns) == (20, True)


def test_a_rescued_file_holds_the_edits_that_were_waiting(tmp_path):
    waiting = [
        {"name": "add_words", "arguments": {"words": "yak, emu"}},
        {"name": "lock", "arguments": {"words": ["YAK"]}},
        {"name": "place", "arguments": {"word": "EMU", "start": [0, 0], "direction": "S"}},
    ]
    path = tmp_path / "rescued.json"
    path.write_text(json.dumps(snapshot(ws.Editor(words=["cat"]))["file"] | {"waiting": waiting}))
    with pytest.warns(ws.PuzzleWarning, match="YAK is not in the grid"):
        assert ws.load(path).unplaced == ("CAT", "YAK")


def test_a_call_that_asks_for_what_is_true_does_nothing():
    editor = ws.Editor(columns=5, rows=5, words=["dog"])
    editor.place("cat", (0, 0), "E")
    editor.lock("cat")
    revision = snapshot(editor)["revision"]
    editor.place("cat", (0, 0), "E")
    editor.place("cat")
    editor.move("cat", (0, 0))
    editor.turn("cat", "E")
    editor.lock()
    editor.unlock("dog")
    editor.lift("dog")
    editor.add_words(["cat"])
    editor.rename("kitten", "cat")
    assert snapshot(editor)["revision"] == revision


def test_the_magnifier_offers_unplaced_words_first_and_filters():
    editor = ws.Editor(columns=3, rows=3, words=["yak"], directions=["E"])
    assert editor.fitting((0, 0), (0, 2))[0].word == "YAK"
    run = {"start": [0, 0], "end": [0, 2], "containing": "ow", "count": 99}
    places = ask(editor, "analyse", name="fits", arguments=run)["answer"]["places"]
    assert places and all("ow" in place["word"] for place in places)


@every_kind
def test_an_unfinished_design_comes_back_from_earlier_versions(kind):
    editor = ws.Editor(kind=kind, title="Mine")
    draft = editor.draft
    ask(editor, "new-draft", kind="wordsearch")
    key = ask(editor, "versions")["versions"][0]["key"]
    assert ask(editor, "version", key=key)["figures"]
    ask(editor, "restore", key=key)
    assert editor.draft == draft


@every_kind
def test_an_unfinished_design_is_refused_in_the_widgets_terms(kind):
    editor = ws.Editor(kind=kind, **STARTS[kind])
    missing = snapshot(editor)["unfinished"]
    downloads = [{"op": "download", "suffix": s, "options": {}} for s in (".pdf", ".svg", ".html")]
    for request in [*downloads, {"op": "pages", "options": {}}, {"op": "play"}]:
        error = editor._reply(request, b"")["error"]
        assert missing in error and "=" not in error


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"kind": "wordpath", "words": WORDS, "columns": 2, "rows": 2}, "choose the size"),
        ({"kind": "sudoku", "size": 4, "difficulty": "expert"}, "Aim for no grade"),
        ({"kind": "ladder", "start": "cold", "end": "warm", "steps": 2}, "Use 4 steps"),
    ],
)
@pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
def test_the_other_kinds_offer_remedies_that_work(options, remedy):
    editor = ws.Editor(**options)
    press_generate(editor)
    (offer,) = snapshot(editor)["offers"]
    assert remedy in offer
    ask(editor, "take", index=0)
    assert not snapshot(editor)["unfinished"]


def test_an_edit_goes_between_the_slices_of_an_analysis(monkeypatch):
    monkeypatch.setattr("ws_widget.widgets.editor.browser._ANALYSIS_SLICE_SECONDS", 0)
    editor = ws.Editor(ws.sudoku.generate(size=4, seed=1))
    question = {"name": "findings", "arguments": {}}
    assert ask(editor, "analyse", **question)["answer"] is None
    by_hand(editor, "clear")
    while not (answer := ask(editor, "analyse", **question)["answer"]):
        pass
    assert answer["solutions"] == 288
