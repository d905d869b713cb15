"""The editor's functions, by real mouse and keys in JupyterLab."""

import json

import openpyxl
import pytest
from playwright.sync_api import expect

import ws_widget as ws
from tests.e2e.browser.chromium import Board, axe_violations, download, expect_in_view, press
from tests.e2e.browser.lab import lab_page
from tests.reference import TEXT, WORDS

ROWS = "[''.join(row) for row in e.grid]"
PLACED = "{p.word: (p.start, p.direction) for p in e.placements}"


def word(editor, name):
    words = editor.get_by_role("listbox", name="Words")
    return words.get_by_role("option").filter(has=editor.page.get_by_text(name, exact=True))


def choose(editor, name):
    """Clicks a word once the list stands still: an answer from Python may move its rows."""
    # Not `to_be_hidden`: the label fades in late, so that a quick answer does not flash it.
    expect(editor.locator(".ws-waiting")).to_have_text("0 edits waiting")
    word(editor, name).click()


def type_in(editor, label, text):
    editor.get_by_label(label, exact=True).click()
    editor.page.keyboard.press("Control+A")
    editor.page.keyboard.type(text)
    editor.page.keyboard.press("Enter")


def import_file(editor, path):
    with editor.page.expect_file_chooser() as chooser:
        press(editor, "Import")
    chooser.value.set_files(path)


def drop_file(editor, name, text):
    transfer = editor.page.evaluate_handle(
        """([name, text]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([text], name));
            return transfer;
        }""",
        [name, text],
    )
    editor.dispatch_event("drop", {"dataTransfer": transfer})


def status(editor):
    return editor.locator(".ws-status")


@pytest.mark.essential
def test_the_reference_case_by_hand(lab):
    editor = lab.open("e = ws.Editor(); e")
    board, tally = Board(editor), editor.locator(".ws-tally")
    type_in(editor, "Columns", "6")
    type_in(editor, "Rows", "3")
    expect(tally).to_contain_text("18 free cells")

    # "dd", "a" and "m" are notebook shortcuts: delete the cell, add one, make it Markdown.
    type_in(editor, "Words to add", "hit, turtle, one, ddam, hum")
    (lab.folder / "more.txt").write_text("hi\n")
    import_file(editor, lab.folder / "more.txt")
    drop_file(editor, "last.txt", "her\n")
    choose(editor, "DDAM")
    lab.page.keyboard.type("ddam")
    press(editor, "Remove")
    choose(editor, "HUM")
    press(editor, "Rename or add a clue")
    type_in(editor, "Word", "home")
    lab.expect("sorted(e.words)", sorted(w.upper() for w in WORDS))
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)

    type_in(editor, "Hidden message (light)", "ICP")
    expect(tally).to_contain_text("15 cells over")
    for name, start, end in [("TURTLE", (2, 0), (2, 5)), ("HIT", (0, 0), (2, 0))]:
        choose(editor, name)
        board.drag(start, end)
        expect(word(editor, name)).to_contain_text(", placed")
    for name, *ends in [
        ("HOME", (0, 2), (0, 5)),
        ("HER", (0, 2), (2, 2)),
        ("ONE", (0, 3), (2, 5)),
        ("HI", (0, 0), (0, 1)),
    ]:
        choose(editor, name)
        board.click(*ends)
    expect(tally).to_have_text("3 free cells 3 letters fits")
    expect(word(editor, "HI")).to_contain_text("repeated")
    assert download(editor, ".txt", lab.folder).read_text() == TEXT
    saved = download(editor, ".json", lab.folder)
    assert lab.value(f"ws.load({saved.name!r}) == e.puzzle")

    type_in(editor, "Columns", "5")
    expect(status(editor)).to_contain_text("TURTLE, ONE and HOME went back to the list")
    press(editor, "Undo")
    lab.expect(ROWS, ["HIHOME", "IIECNP", "TURTLE"])
    press(editor, "Redo")
    lab.expect("e.columns", 5)
    lab.run("e.undo(); e.light = 'Too long'; e.selected = 'one'")
    expect(editor.get_by_label("Hidden message (light)")).to_have_value("Too long")
    expect(tally).to_contain_text("4 cells short")
    expect(word(editor, "ONE")).to_have_attribute("aria-selected", "true")


def test_preview_move_turn_lock_lift_and_places_on_offer(lab):
    editor = lab.open(
        "e = ws.Editor(columns=7, rows=7, words=['cat', 'tap', 'dog'])\n"
        "e.place('cat', (3, 1), 'E')\ne"
    )
    board = Board(editor)
    choose(editor, "DOG")
    board.click((2, 2))
    board.hover((4, 2))
    red, green, *_ = board.colour((3, 2), (0.4, 0.44))
    assert red > 2 * green, "the clash is marked"
    board.click((4, 2))
    expect(status(editor)).to_contain_text("DOG needs O at row 4, column 3, where CAT has A")

    word(editor, "TAP").dblclick()
    expect(status(editor)).to_contain_text("with 1 crossing")
    offers = editor.get_by_role("listbox", name="On offer").get_by_role("option")
    expect(offers.first).to_contain_text("1 crossing")
    assert board.colour((0, 0))[3] > 0, "the heat map shades a possible start"
    other = offers.filter(has_not_text="current").first
    before = lab.value(PLACED)["TAP"]
    canvas = editor.locator("canvas")
    plain = canvas.evaluate("canvas => canvas.toDataURL()")
    other.hover()
    board.point((0, 0))
    assert canvas.evaluate("canvas => canvas.toDataURL()") != plain, "the place is previewed"
    other.click()
    lab.expect(f"{PLACED}['TAP'] != {before}", True)
    press(editor, "Lift")
    lab.expect("e.unplaced", ("TAP", "DOG"))

    choose(editor, "CAT")
    board.drag((3, 2), (1, 3))
    lab.expect(PLACED, {"CAT": ((1, 2), "E")})
    expect(status(editor)).to_contain_text("row 2, column 3")
    board.drag((1, 4), (3, 2))
    lab.expect(PLACED, {"CAT": ((1, 2), "S")})
    press(editor, "Turn")
    press(editor, "Lock")
    lab.expect(f"{PLACED}, set(e.draft.locked)", ({"CAT": ((1, 2), "SW")}, {"CAT"}))
    expect(word(editor, "CAT")).to_contain_text("locked")
    board.drag((1, 2), (4, 4))
    expect(status(editor)).to_contain_text("CAT is locked")

    press(editor, "Generate")
    expect(status(editor)).to_contain_text("Set 3 words")
    assert lab.value(PLACED)["CAT"] == ((1, 2), "SW")
    type_in(editor, "Words to add", "hippopotamus")
    choose(editor, "HIPPOPOTAMUS")
    expect(editor.locator(".ws-offers")).to_contain_text("12 letters, too many for a grid of 7×7")


def test_by_keyboard_alone_and_for_a_screen_reader(lab):
    editor = lab.open("e = ws.Editor(columns=5, rows=5, words=['cat', 'dog']); e")
    keys, speech = lab.page.keyboard, editor.locator("[aria-live]")
    editor.get_by_role("listbox", name="Words").focus()
    keys.press("ArrowDown")
    for _ in range(12):
        if editor.locator(".ws-board:focus-visible").count():
            break
        keys.press("Shift+Tab")
    for key in ("ArrowDown", "Enter", "ArrowRight"):
        keys.press(key)
    expect(speech).to_have_text("CAT running right: 0 crossings, 0 clashes")
    keys.press("Enter")
    expect(word(editor, "CAT")).to_contain_text(", placed")
    keys.press("ArrowRight")
    expect(speech).to_have_text("T, row 2, column 3, in CAT")
    for key in ("Shift+ArrowRight", "t", "l"):
        keys.press(key)
    lab.expect(f"{PLACED}, set(e.draft.locked)", ({"CAT": ((1, 1), "SE")}, {"CAT"}))
    keys.press("Control+z")
    keys.press("Delete")
    lab.expect(PLACED, {})
    expect(lab.page.locator(".jp-CodeCell")).to_have_count(2)

    word(editor, "DOG").dblclick()
    for theme in ("light", "dark"):
        lab.theme(theme)
        for tab in ("Report", "Options", "Words"):
            press(editor, tab)
            editor.evaluate("root => root.querySelectorAll('details').forEach(d => d.open = true)")
            assert axe_violations(lab.page) == []


def test_options_shapes_and_words_that_fit(lab):
    editor = lab.open("e = ws.Editor(columns=9, rows=9); e.place('planet', (4, 1), 'E'); e")
    board = Board(editor)
    press(editor, "Options")
    type_in(editor, "Title", "Space")
    editor.get_by_role("combobox", name="Shape").select_option("diamond")
    editor.get_by_role("combobox", name="Directions").select_option("right and down")
    expect(editor.get_by_role("button", name="Up", exact=True)).to_have_attribute(
        "aria-pressed", "false"
    )
    press(editor, "Up")
    for section in ("Free cells", "Spare words"):
        editor.get_by_text(section, exact=True).click()
    editor.get_by_label("My pool").fill("venus, nebula, sun, earth")
    editor.get_by_label("Decoys").check()
    settings = "e.title, e.draft.shape, e.draft.settings.directions, e.draft.settings.decoys"
    lab.expect(settings, ("Space", "diamond", ("N", "E", "S"), True))

    press(editor, "Find words that fit a run of cells")
    board.drag((2, 4), (6, 4))
    offers = editor.get_by_role("listbox", name="On offer").get_by_role("option")
    expect(offers).to_have_count(2)
    type_in(editor, "Words to add", "manor")
    expect(offers.first).to_contain_text("MANOR")
    editor.get_by_label("Containing").fill("ve")
    expect(offers.first).to_contain_text("VENUS")
    lab.run("e.remove('manor')")
    offers.first.click()
    lab.expect(f"{PLACED}.get('VENUS')", ((2, 4), "S"))

    press(editor, "Paint the shape")
    board.drag((0, 0), (0, 2))
    lab.expect(f"{ROWS}[0][:3]", "...")
    press(editor, "Fill")
    assert download(editor, ".pdf", lab.folder).read_bytes().startswith(b"%PDF")


def test_bad_files_are_explained(lab):
    editor = lab.open("e = ws.Editor(words=['cat']); e")
    (lab.folder / "huge.txt").write_text("word\n" * 2_400_000)
    import_file(editor, lab.folder / "huge.txt")
    expect(status(editor)).to_contain_text("the widget can take 8 MB")
    drop_file(editor, "broken.json", "{")
    expect(status(editor)).to_contain_text("broken.json")
    type_in(editor, "Rows", "500")
    expect(status(editor)).to_contain_text("from 1 to 100")
    expect(editor.get_by_label("Rows")).to_have_value("12")
    assert lab.value("e.words, e.rows") == (("CAT",), 12)


def test_crisp_on_hidpi_themed_and_whole_at_600_pixels(browser, server):
    with lab_page(browser, server, width=600, device_scale_factor=2) as lab:
        editor = lab.open("e = ws.Editor(columns=15, rows=15); e.place('cat', (0, 0), 'E'); e")
        board = Board(editor)
        light = board.colour((5, 5), (0.5, 0))
        canvas = editor.locator("canvas")
        assert canvas.evaluate("c => c.width / c.getBoundingClientRect().width") == 2
        assert editor.evaluate("root => root.scrollWidth <= root.clientWidth")
        lab.theme("dark")
        dark = board.colour((5, 5), (0.5, 0))
        assert (light, dark) == ([213, 217, 224, 255], [58, 63, 73, 255])


def test_a_magazine_puzzle_from_file_to_revealed_light(lab, shared):
    source = json.loads((shared / "published" / "fr-relaxweb-36604.json").read_text())
    (lab.folder / "mots.txt").write_text("\n".join(source["words"]))
    editor = lab.open("e = ws.Editor(); e", "g = ws.Game(ws.sudoku.generate(size=4, seed=1)); g")
    type_in(editor, "Columns", "20")
    type_in(editor, "Rows", "20")
    import_file(editor, lab.folder / "mots.txt")
    type_in(editor, "Hidden message (light)", "Un gros dictionnaire Larousse")
    press(editor, "Generate")
    expect(status(editor)).to_contain_text("Set 69 words")
    path = download(editor, ".txt", lab.folder)

    with lab.page.expect_file_chooser() as chooser:
        press(lab.widget(1), "Open a puzzle")
    chooser.value.set_files(path)
    game = lab.widget(1)
    expect(game).to_contain_text("0 of 69 found")
    for placement in ws.load(path).placements:
        Board(game).drag(placement.start, placement.end)
    expect(game.locator(".ws-message")).to_have_text(source["light"])
    lab.expect("g.solved", True)


def test_generate_takes_what_was_just_typed_and_advises_in_the_widgets_terms(lab):
    editor = lab.open("e = ws.Editor(columns=6, rows=6, words=['cat']); e")
    editor.get_by_label("Words to add").fill("sea cow")
    press(editor, "Generate")
    expect(status(editor)).to_contain_text("Set 2 words")
    expect(word(editor, "SEA COW")).to_contain_text(", placed")

    editor.get_by_label("Hidden message (light)").fill("hi")
    press(editor, "Generate")
    remedy = editor.get_by_role("button", name="Put filler after the light").first
    expect(remedy).to_be_in_viewport()
    assert "=" not in status(editor).inner_text()
    remedy.click()
    lab.expect("e.draft.settings.pad and e.puzzle.light", "HI")


def test_a_saved_puzzle_opens_when_dropped_and_gives_its_words_when_imported(lab):
    editor = lab.open("e = ws.Editor(); e")
    drop_file(editor, "mine.txt", TEXT)
    lab.expect(ROWS, ["HIHOME", "IIECNP", "TURTLE"])
    press(editor, "Undo")
    (lab.folder / "mine.txt").write_text(TEXT)
    import_file(editor, lab.folder / "mine.txt")
    lab.expect("e.columns, len(e.unplaced)", (12, 6))


def test_a_gesture_ends_when_an_undo_or_a_resize_overtakes_it(lab):
    editor = lab.open("e = ws.Editor(columns=8, rows=8); e.place('cat', (0, 0), 'E'); e")
    board, mouse = Board(editor), lab.page.mouse
    board.drag((0, 1), (2, 1))
    expect(status(editor)).to_contain_text("row 3")
    mouse.down()
    board.hover((5, 1))
    lab.page.keyboard.press("Control+z")
    expect(status(editor)).to_contain_text("Undone")
    mouse.up()
    assert lab.value(PLACED) == {"CAT": ((0, 0), "E")}

    board.click((7, 7))
    lab.run("e.resize(5, 5)")
    expect(editor.get_by_label("Rows")).to_have_value("5")
    board.click((4, 4), (2, 4))
    lab.expect(PLACED, {"CAT": ((4, 4), "N")})


def test_a_large_grid_on_a_small_screen_keeps_the_word_and_the_news_in_sight(browser, server):
    with lab_page(browser, server, height=600) as lab:
        editor = lab.open(
            "e = ws.Editor(columns=100, rows=100, light='hi'); e.place('cat', (70, 70), 'E'); e"
        )
        choose(editor, "CAT")
        places = editor.locator(".ws-offers .ws-word")
        expect(places.first).to_contain_text("column")
        assert places.evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")
        middle = "f => Math.floor((f.scrollTop + f.clientHeight / 2) / f.dataset.cell)"
        assert Board(editor).frame.evaluate(middle) == 70
        press(editor, "Generate")
        expect(status(editor)).to_contain_text("light")
        expect(status(editor)).to_be_in_viewport()


def test_saving_and_running_still_reach_the_notebook(lab):
    editor = lab.open("ws.Editor(words=['cat'])")
    editor.get_by_label("Words to add").click()
    lab.page.keyboard.press("Control+s")
    path = lab.folder / "test.ipynb"
    lab.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    assert "image/png" in json.loads(path.read_text())["cells"][1]["outputs"][-1]["data"]


def test_a_long_list_can_be_scrolled_and_keyed_to_its_end(lab):
    editor = lab.open("e = ws.Editor(words=[f'w{n}' for n in range(1500)]); e")
    words = editor.get_by_role("listbox", name="Words")
    words.evaluate("list => { list.scrollTop = list.scrollHeight / 2 }")
    choose(editor, "W755")
    lab.expect("e.selected", "W755")
    lab.page.keyboard.press("End")
    expect(word(editor, "W1499")).to_be_in_viewport()
    expect(word(editor, "W1495")).to_be_in_viewport()
    assert words.get_by_role("option").count() < 100


@pytest.mark.essential
def test_no_control_throws_away_what_was_typed(lab):
    editor = lab.open("e = ws.Editor(columns=6, rows=6, words=['cat'], light='Hello'); e")
    keys = lab.page.keyboard
    choose(editor, "CAT")
    press(editor, "Rename or add a clue")
    lab.run("import os, time\nwhile not os.path.exists('go'): time.sleep(0.05)", wait=False)
    editor.get_by_label("Word", exact=True).fill("lynx")
    keys.press("Tab")
    keys.type("A wild")
    expect(editor).to_contain_text("2 edits waiting")
    (lab.folder / "go").touch()
    expect(word(editor, "LYNX")).to_be_visible()
    keys.type(" cat")
    lab.expect("e.draft.clues", {"LYNX": "A wild cat"})

    press(editor, "Options")
    editor.evaluate("root => root.querySelectorAll('details').forEach(d => d.open = true)")
    editor.get_by_label("Question").fill("What does it say?")
    editor.get_by_label("My pool").fill("puma, lion")
    keys.press("Tab")
    for choice, pool in (("common", "common"), ("", ("puma", "lion"))):
        editor.get_by_role("combobox", name="Pool").select_option(choice)
        lab.expect("e.draft.settings.pool", pool)
    for none, light in ((True, ""), (False, "Hello")):
        editor.get_by_label("Leave no free cell").set_checked(none)
        lab.expect("e.light", light)
    editor.get_by_role("combobox", name="Difficulty").select_option("easy")
    type_in(editor, "Shortest", "4")
    chosen = "e.draft.question, e.draft.settings.difficulty, e.draft.settings.min_length"
    lab.expect(chosen, ("What does it say?", "easy", 4))


def test_a_drag_from_a_shaded_cell_and_a_resize_in_steps(lab):
    editor = lab.open(
        "e = ws.Editor(columns=8, rows=8)\ne.place('tiger', (0, 0), 'E')\n"
        "e.place('rabbit', (7, 1), 'E')\ne.place('emu', (2, 7), 'S')\ne.lock('emu')\ne"
    )
    choose(editor, "RABBIT")
    Board(editor).drag((0, 4), (5, 4))
    placed = {"TIGER": ((0, 0), "E"), "RABBIT": ((0, 4), "S"), "EMU": ((2, 7), "S")}
    lab.expect(PLACED, placed)

    type_in(editor, "Columns", "7")
    type_in(editor, "Rows", "5")
    expect(status(editor)).to_contain_text(
        "RABBIT and EMU went back to the list. EMU is no longer locked."
    )
    type_in(editor, "Rows", "6")
    lab.expect("e.unplaced", ("EMU",))
    press(editor, "Undo")
    lab.expect(PLACED, placed)


@pytest.mark.essential
def test_layouts_play_pages_and_every_kind_in_one_frame(lab):
    editor = lab.open("e = ws.Editor(light='Roar'); e")
    type_in(editor, "Words to add", "lion, tiger, zebra, otter, panda, koala")
    press(editor, "Play")
    expect(status(editor)).to_contain_text("Not ready to play")
    press(editor, "Download")
    editor.get_by_role("menuitem").filter(has_text=".pdf").click()
    expect(status(editor)).to_contain_text("Not ready to download as .pdf. LION, TIGER")
    assert "=" not in status(editor).inner_text()

    press(editor, "Several to pick from")
    expect(editor.locator(".ws-layout").nth(1)).to_contain_text("Density")
    assert axe_violations(lab.page) == []
    press(editor, "Use layout 2")
    lab.expect("e.unplaced, e.free_count", ((), 4))
    lab.run("design = e.draft")
    press(editor, "Play")
    expect(editor).to_contain_text("0 of 6 found")
    Board(editor).drag(*lab.value("e.placements[0].start, e.placements[0].end"))
    expect(editor).to_contain_text("1 of 6 found")
    lab.page.keyboard.press("Control+z")
    expect(editor).to_contain_text("0 of 6 found")
    press(editor, "Print preview")
    page = editor.get_by_role("img", name="Page 1")
    expect(editor.get_by_role("img", name="Page 2")).to_be_visible()
    classroom, small = page.get_attribute("src"), page.bounding_box()["width"]
    editor.get_by_role("combobox", name="Look").select_option("magazine")
    expect(page).not_to_have_attribute("src", classroom)
    page.click()
    assert page.bounding_box()["width"] > small
    lab.page.keyboard.press("Escape")
    assert download(editor, ".docx", lab.folder).read_bytes().startswith(b"PK")
    assert lab.value("e.draft == design")

    for kind, noun in lab.value("{k.name: k.noun for k in ws.kinds.every()}").items():
        press(editor, "New")
        press(editor, noun[0].upper() + noun[1:])
        expect(status(editor)).to_contain_text(f"Started a new {noun}")
        assert lab.value("e.draft.kind") == kind
    for _ in range(4):
        press(editor, "Undo")
    expect(editor).to_contain_text("6 of 6 placed")


def test_an_unfair_puzzle_and_a_list_that_reads_two_ways(lab):
    editor = lab.open(
        "e = ws.Editor(columns=3, rows=2, light='cat'); e.place('cat', (0, 0), 'E'); e"
    )
    fault = lab.value("e.draft.faults()[0]")
    download(editor, ".pdf", lab.folder)
    expect(status(editor)).to_contain_text(fault)
    expect(status(editor)).to_have_attribute("data-tone", "bad")

    book = openpyxl.Workbook()
    book.active.append(["ant"])
    for row in ([1, "dog", "perro"], [2, "cow", "vaca"]):
        (book["Farm"] if "Farm" in book else book.create_sheet("Farm")).append(row)
    book.save(lab.folder / "two.xlsx")
    import_file(editor, lab.folder / "two.xlsx")
    editor.get_by_role("combobox", name="Sheet").select_option("Farm")
    editor.get_by_title("Take the words from column 3").click()
    expect(editor.get_by_role("combobox", name="Words from")).to_have_value("3")
    editor.get_by_role("combobox", name="Clues from").select_option("2")
    expect(editor).to_contain_text("perro (dog), vaca (cow)")
    assert axe_violations(lab.page) == []
    press(editor, "Add 2 words")
    lab.expect("e.draft.clues", {"PERRO": "dog", "VACA": "cow"})


def test_in_every_box_and_with_its_messages_in_view_on_a_laptop(browser, server):
    with lab_page(browser, server, width=1366, height=768) as lab:
        editor = lab.open(
            "e = ws.Editor(columns=15, rows=15, words=['cat'], path='zoo.json'); e",
            "import ipywidgets as w\n"
            "for box in (w.HBox, w.VBox, w.GridBox, w.Tab): display(box([e, w.Label('Beside')]))",
        )
        lab.widget(4)
        editor.evaluate("root => root.closest('.jp-Cell').scrollIntoView()")
        (lab.folder / "zoo.json").write_text("{}")
        type_in(editor, "Rows", "14")
        expect(editor.get_by_role("alert")).to_contain_text("Not saved")
        expect(editor.get_by_role("alert")).to_be_in_viewport(ratio=1)
        type_in(editor, "Rows", "500")
        expect(status(editor)).to_contain_text("from 1 to 100")
        expect(status(editor)).to_be_in_viewport(ratio=1)
        boxes = [part.bounding_box() for part in (status(editor), editor.get_by_role("alert"))]
        upper, lower = sorted(boxes, key=lambda box: box["y"])
        assert upper["y"] + upper["height"] <= lower["y"] + 1, "neither covers the other"

        choose(editor, "CAT")
        for row in range(1, 5):
            board = Board(lab.widget(row))
            board.drag((row, 0), (row, 2))
            lab.expect(PLACED, {"CAT": ((row, 0), "E")})
            assert board.frame.bounding_box()["width"] > 300


def test_each_kind_fits_a_laptop_with_its_status_line(browser, server):
    with lab_page(browser, server, width=1366, height=768) as lab:
        starts = ("columns=15, rows=15", "kind='wordpath'", "kind='sudoku'", "kind='ladder'")
        lab.open(*(f"ws.Editor({start})" for start in starts))
        for index in range(len(starts)):
            editor = lab.widget(index)
            editor.evaluate("root => root.closest('.jp-Cell').scrollIntoView()")
            expect_in_view(editor.get_by_role("button", name="Generate"), status(editor))
