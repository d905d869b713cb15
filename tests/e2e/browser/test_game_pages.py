"""What holds for an exported game of any kind: no lost progress, messages in view, and options."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, axe_violations, expect_in_view, press
from tests.sudoku.samples import NEEDING, REFERENCE

WORDS = ["otter", "heron", "trout"]
RELEASED = Path(__file__).parents[2] / "promises" / "fixtures"
SCREENS = {"laptop": (1366, 650), "phone": (360, 560), "sideways": (640, 360)}


@pytest.fixture(scope="module")
def puzzle():
    return ws.generate(WORDS, columns=7, rows=7, seed=1)


@pytest.fixture
def play(open_page, tmp_path):
    def play(puzzle, screen=None, page=(), **options):
        if screen:
            size = dict(zip(("width", "height"), SCREENS[screen], strict=True))
            options |= {"viewport": size, "phone": screen != "laptop"}
        return open_page(puzzle.save(tmp_path / "game.html", **dict(page)), **options)

    return play


def find(game, *placements):
    for placement in placements:
        Board(game).drag(placement.start, placement.end)


def status(game):
    return game.locator(".ws-status")


HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# As in a tab that the browser has frozen.
DEAF = """for (const type of ["storage", "focus", "pageshow"]) {
    addEventListener(type, (event) => event.stopImmediatePropagation());
}"""


@pytest.mark.parametrize("frozen", [False, True])
def test_an_older_tab_keeps_the_newer_progress(play, puzzle, frozen):
    newer, (first, second, third) = play(puzzle), puzzle.placements
    tab = newer.page.context.new_page()
    tab.add_init_script(DEAF if frozen else "")
    tab.goto(newer.page.url)
    older = tab.locator(".ws-root")
    find(older, first)
    expect(newer).to_contain_text("1 of 3 found")
    find(newer, second)
    tab.wait_for_function("Object.values(localStorage).some(s => JSON.parse(s).moves.length == 2)")
    tab.evaluate(HIDE)
    newer.page.reload()
    expect(newer).to_contain_text("2 of 3 found")
    find(older, third)
    expect(newer.locator(".ws-result")).to_contain_text("Solved")


def first_moves(puzzle):
    """Two right moves, as the first release logged them."""
    key = puzzle.answer_key()
    if puzzle.kind == "sudoku":
        return [puzzle.read_move(*step.placements[0]) for step in puzzle.steps[:2]]
    if puzzle.kind == "ladder":
        return [{"type": "rung", "word": word} for word in puzzle.solution[1:3]]
    return [puzzle.read_move(*word.get("run") or [word["cells"]]) for word in key["words"][:2]]


@pytest.mark.parametrize("kind", ["wordsearch", "wordpath", "sudoku", "ladder"])
def test_progress_that_a_version_1_page_stored_still_opens(play, kind):
    puzzle = ws.load(RELEASED / f"v1-{kind}.json")
    game = play(puzzle)
    other = [{"type": "enter", "cell": [0, 2], "digit": 9}, {"type": "hint"}, {"type": "hint"}]
    store = "([name, text]) => localStorage.setItem(`ws_widget:${name}`, text)"
    game.page.evaluate(store, ["0" * 16, json.dumps({"moves": other, "seconds": 5})])
    game.page.evaluate(store, ["1" * 16, "not JSON"])
    game.page.reload()
    expect(game.get_by_role("timer")).to_have_text("0:00")
    game.page.evaluate(store, ["2" * 16, json.dumps({"moves": first_moves(puzzle), "seconds": 75})])
    game.page.reload()
    expect(game.get_by_role("timer")).to_have_text("1:15")
    expect(game.get_by_role("button", name="Undo")).to_be_enabled()


def test_the_result_is_honest_and_play_again_can_be_undone(play, puzzle):
    game = play(puzzle)
    find(game, puzzle.placements[0])
    press(game, "Give up")
    press(game, "Play again")
    expect(game).to_contain_text("0 of 3 found")
    game.page.reload()
    press(game, "Undo")
    press(game, "Back to my game")
    expect(game).to_contain_text("1 of 3 found")
    find(game, *puzzle.placements[1:])
    expect(game.locator(".ws-result")).to_contain_text("after seeing the answer")
    press(game, "Play again")
    find(game, *puzzle.placements)
    expect(game.locator(".ws-result")).to_contain_text("with no hints")


@pytest.mark.parametrize("screen", SCREENS)
def test_a_long_hint_is_in_view_with_the_whole_grid(play, screen):
    game = play(ws.sudoku.Puzzle(NEEDING["XY-Wing"]), screen)
    for said in ("Look at", "Hint again"):
        press(game, "Hint")
        expect(status(game)).to_contain_text(said)
        expect_in_view(status(game), Board(game).frame, game.get_by_role("button", name="Hint"))
    hint, grid = status(game).bounding_box(), Board(game).frame.bounding_box()
    assert hint["y"] >= grid["y"] + grid["height"] or hint["x"] >= grid["x"] + grid["width"]


def test_a_word_search_fits_a_phone_held_sideways(play):
    game = play(ws.generate(WORDS, columns=12, rows=12, seed=1), "sideways")
    expect_in_view(Board(game).frame.locator(".ws-extent"), game.get_by_role("listitem").last)


def test_a_tall_board_fits_an_upright_phone_under_its_controls(play):
    game = play(ws.wordpath.generate(WORDS, columns=6, rows=8, seed=1), "phone")
    press(game, "Hint")
    grid = Board(game).frame.locator(".ws-extent")
    expect_in_view(grid, status(game), game.get_by_role("button", name="Hint"))
    assert status(game).bounding_box()["y"] >= sum(map(grid.bounding_box().get, ("y", "height")))


def test_letter_shortcuts_work_on_a_russian_keyboard(play):
    game = play(ws.sudoku.Puzzle(REFERENCE))
    Board(game).frame.dispatch_event("keydown", {"key": "ф", "code": "KeyA"})
    expect(status(game)).to_have_text("Every possible digit is pencilled in.")
    Board(game).frame.dispatch_event("keydown", {"key": "я", "code": "KeyZ", "ctrlKey": True})
    expect(status(game)).to_have_text("Undone.")


def test_a_finger_is_asked_before_it_gives_up_and_undo_stays_in_view(play):
    game = play(ws.generate(WORDS, columns=12, rows=16, seed=1), "phone")
    for answer in ("Keep playing", "Show the answer"):
        game.get_by_role("button", name="Give up").tap()
        expect_in_view(status(game))
        expect(game.locator(".ws-result")).to_have_count(0)
        game.get_by_role("button", name=answer).tap()
    expect_in_view(game.locator(".ws-outcome"), game.get_by_role("button", name="Undo"))


def test_a_first_tap_outlasts_a_scroll(play):
    editor = ws.Editor(columns=40, rows=40)
    editor.place("hippopotamus", (3, 10), "E")
    editor.fill(seed=1)
    game = play(editor.puzzle, "phone")
    board = Board(game)
    board.tap((3, 10))
    board.scroll_by_finger((8, 14), 200)
    assert board.frame.evaluate("frame => frame.scrollLeft") > 100
    board.tap((3, 21))
    expect(game.locator(".ws-result")).to_contain_text("Solved")


def test_a_confirming_tap_starts_no_path(play):
    puzzle = ws.wordpath.generate(WORDS, tiling=True, seed=1)
    game, cells = play(puzzle, "phone"), puzzle.paths["HERON"]
    Board(game).tap(*cells, cells[-1])
    expect(status(game)).to_contain_text("Found HERON")
    expect(game.locator(".ws-traced")).to_have_text("")
    Board(game).tap(cells[-1])
    expect(game.locator(".ws-traced")).to_have_text("N")


def test_shift_and_the_number_pad_write_a_note_and_space_repeats_no_click(play):
    game = play(ws.sudoku.Puzzle(REFERENCE))
    Board(game).click((0, 2))
    # Windows takes the Shift away, and sends the key's other meaning.
    Board(game).frame.dispatch_event("keydown", {"key": "ArrowLeft", "code": "Numpad4"})
    expect(status(game)).to_have_text("Noted 4 in row 1, column 3.")
    press(game, "Hint")
    game.page.keyboard.press("Space")
    expect(status(game)).to_have_text("Notes on: digits are pencilled in.")


def test_a_hidden_list_gives_no_word_away(play):
    puzzle = ws.generate(WORDS, title="By the river", show_words=False, seed=1)
    game = play(puzzle)
    expect(game.locator(".ws-side")).to_contain_text("Theme By the river0 of 3 found")
    press(game, "Hint")
    press(game, "Hint")
    find(game, puzzle.placement_of["TROUT"])
    expect(game.get_by_role("listitem")).to_have_text(["TROUT found"])
    assert not {"OTTER", "HERON"} & set(game.evaluate(r"game => game.innerHTML.match(/\w+/g)"))
    assert axe_violations(game.page, None) == []
    press(game, "Give up")
    expect(game.get_by_role("listitem")).to_have_count(3)


def test_the_spangram_has_its_own_colour(play):
    words = ["violin", "cello", "flute"]
    puzzle = ws.wordpath.generate(words, spangram="orchestra", show_words=False, seed=1)
    game, cells = play(puzzle), puzzle.paths["ORCHESTRA"]
    Board(game).drag(*cells)
    expect(status(game)).to_contain_text("The spangram! Found ORCHESTRA.")
    expect(game.get_by_role("listitem")).to_have_attribute("style", "--ws-hue: #b07d00;")
    red, green, blue, _ = Board(game).colour(cells[0], (0, 0.22))
    assert red > green > 2 * blue


def test_a_page_for_early_readers(play):
    clues = {"otter": "It swims", "heron": "It wades"}
    puzzle = ws.generate(clues, light="Splash!", question="What did the frog say?", seed=1)
    labels = {"hint": "Help", "message": "Secret", "solution": "Key"}
    game = play(puzzle, page={"lowercase": True, "instructions": "Look hard.", "labels": labels})
    expect(status(game)).to_have_text("Look hard.")
    printed = [f"{number}. {clue}" for number, clue in enumerate(puzzle.sheet().clues, 1)]
    expect(game.get_by_role("listitem")).to_have_text(printed)
    expect(game.locator(".ws-teaser")).to_contain_text("SecretWhat did the frog say?______!")
    game.page.wait_for_function("[...document.fonts].some(font => font.status == 'loaded')")
    press(game, "Help")
    find(game, *puzzle.placements)
    expect(status(game)).to_contain_text(f"Found {puzzle.placements[-1].word.lower()}.")
    expect(game.locator(".ws-message")).to_have_text("splash!")
    assert "ws-early-reader" in game.locator("canvas").evaluate("c => c.getContext('2d').font")


def test_a_page_speaks_its_language_and_runs_its_way(play, tmp_path, monkeypatch):
    (tmp_path / "he.po").write_text('msgid "Hint"\nmsgstr "רמז"\n', encoding="utf-8")
    monkeypatch.setenv("WS_WIDGET_LOCALE", str(tmp_path))
    puzzle = ws.generate(["שלום", "ספר"], light="אבג", language="he", seed=1)
    game = play(puzzle)
    assert game.page.get_attribute("html", "lang") == "he"
    hint, side = game.get_by_role("button", name="רמז"), game.locator(".ws-side")
    assert hint.bounding_box()["x"] < game.get_by_role("heading").bounding_box()["x"]
    assert side.bounding_box()["x"] < Board(game).frame.bounding_box()["x"]
    find(game, *puzzle.placements)
    expect(game.locator(".ws-message")).to_have_text("אבג")
    assert all(Board(game).colour(cell, (0.4, 0.4))[3] for cell in puzzle.light_cells)


LEFT_OF = """(status, parts) => parts.map((part) => {
    const [range, text] = [new Range(), status.querySelector("span").firstChild];
    range.setStart(text, text.data.indexOf(part));
    range.setEnd(text, text.data.indexOf(part) + 1);
    return range.getBoundingClientRect().left;
})"""


def test_the_layout_follows_a_script_that_has_no_wording(play):
    puzzle = ws.generate(["کتاب", "پدر", "خانه"], language="fa", seed=1)
    game = play(puzzle)
    assert game.locator(".ws-side").bounding_box()["x"] < Board(game).frame.bounding_box()["x"]
    find(game, puzzle.placement_of["پدر"])
    expect(status(game)).to_contain_text("2 words to go")
    places = status(game).evaluate(LEFT_OF, ["Found", "پ", ".", "2", "go"])
    assert places == sorted(places)


def test_a_ladder_takes_and_shows_its_own_letters(play):
    words = ["kır", "kir", "bir", "bar"]
    game = play(ws.ladder.generate(3, start="kır", end="bar", words=words, language="tr"))
    field = game.get_by_role("textbox")
    expect(field).to_have_attribute("lang", "tr")
    for typed, said in (("KIR", "KIR is already used"), ("KİR", "KİR fits")):
        field.fill(typed)
        field.press("Enter")
        expect(status(game)).to_contain_text(said)


def test_a_ladders_clues_stand_beside_their_rungs(play):
    clues = {"cord": "Thin rope", "card": "One of 52"}
    game = play(ws.ladder.generate(start="cold", end="warm", via=list(clues), clues=clues))
    for row, clue in enumerate(clues.values(), 1):
        box = game.locator(".ws-ladder-clues li", has_text=clue).bounding_box()
        assert box["y"] + box["height"] / 2 == pytest.approx(Board(game).point((row, 1))[1], abs=2)
    expect(game.get_by_label("Steps", exact=True)).to_be_hidden()
    game.get_by_role("textbox").fill("bold")
    press(game, "Add")
    expect(status(game)).to_have_text("That is not the word for this clue.")
    assert axe_violations(game.page, None) == []


def test_a_ladder_prints_the_length_that_the_player_chose(play):
    game = play(ws.ladder.generate(5, start="cold", end="warm"))
    assert game.inner_text().count("Turn COLD into WARM") == 1
    game.get_by_role("combobox").select_option("7")
    expect(game.locator(".ws-print-only")).to_contain_text("in exactly 7 steps")
