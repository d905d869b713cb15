"""Running an editor's cell again never costs work."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ws_widget as ws
from tests.e2e.docs.pages import PAGES, ROOT, blocks
from tests.widgets.editor.notebook import ask, by_hand, press_generate, status

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")

ZOO = """
editor = ws.Editor(columns=9, rows=9, words=["giraffe", "lion", "zebra", "emu"], title="Zoo"PATH)
placed = editor.place("giraffe", (0, 0), "SE")
editor.place(editor.candidates("zebra")[1])
editor.lock("giraffe")
editor.add_words(["otter", "yak"])
editor.light = "Well done!"
editor.configure(pad=True, author="Ann")
editor.selected = "emu"
puzzle = editor.generate(seed=1)
"""
WITH_PATH = ZOO.replace("PATH", ', path="zoo.json"')
WITHOUT_PATH = ZOO.replace("PATH", "")
either = pytest.mark.parametrize("cell", [WITH_PATH, WITHOUT_PATH], ids=["path", "no path"])


def rework(editor):
    """Touches everything that the cell's calls name."""
    by_hand(editor, "unlock", words=[])
    by_hand(editor, "clear")
    by_hand(editor, "place", word="GIRAFFE", start=[8, 0], direction="E")
    by_hand(editor, "lock", words=["GIRAFFE"])
    by_hand(editor, "rename", word="ZEBRA", new="hippo")
    by_hand(editor, "remove", words=["EMU", "OTTER"])
    by_hand(editor, "add_words", words="owl")
    return by_hand(editor, "configure", light="Mine", author="Bo", rows=10)


def code_cells(path):
    saved = json.loads(path.read_text(encoding="utf-8"))["cells"]
    return ["".join(cell["source"]) for cell in saved if cell["cell_type"] == "code"]


def documented_cells():
    cells = {page.name: [b.text for b in blocks(page) if b.language == "python"] for page in PAGES}
    for path in ROOT.glob("notebooks/*.ipynb"):
        cells[path.name] = code_cells(path)
    for name, sources in sorted(cells.items()):
        if last := max((i + 1 for i, s in enumerate(sources) if "ws.Editor(" in s), default=0):
            yield pytest.param(sources[:last], id=name)


def edit_by_hand(editor, number):
    by_hand(editor, "configure", title=f"By hand {number}")
    by_hand(editor, "unlock")
    if editor.draft.kind == "sudoku":
        by_hand(editor, "set_digit", cell=[0, 1], digit=9)
    elif editor.draft.kind == "ladder":
        by_hand(editor, "configure", start="head", end="tail")
    elif len(editor.draft.words) > 1:
        first, *_, last = editor.draft.words
        by_hand(editor, "rename", word=first, new=f"ox{number}")
        by_hand(editor, "remove", words=[last])
        by_hand(editor, "configure", light="Mine")


@pytest.mark.parametrize("sources", list(documented_cells()))
def test_every_documented_cell_runs_twice_with_hand_edits_between(notebook, sources):
    def editors():
        return [each for each in notebook.shell.user_ns.values() if isinstance(each, ws.Editor)]

    for number, source in enumerate(sources):
        if "ws.Editor(" in source:
            notebook.run(source, str(number))
            for editor in set(editors()):
                edit_by_hand(editor, number)
            work = [editor.draft for editor in editors()]
            notebook.run(source, str(number))
            assert [editor.draft for editor in editors()] == work
        elif "editor" not in source:
            notebook.run(source, str(number))


@pytest.mark.parametrize("path", sorted(ROOT.glob("notebooks/design*.ipynb")), ids=lambda p: p.stem)
def test_a_designers_notebook_runs_again_after_a_restart(notebook, path):
    sources = [s.replace("ws.Editor(", "ws.Editor(path='mine.json', ") for s in code_cells(path)]
    last = max(i for i, source in enumerate(sources) if "editor.generate(" in source)

    def run_all():
        for number, source in enumerate(sources[: last + 1]):
            notebook.run(source, str(number))
        return notebook["editor"]

    edit_by_hand(run_all(), 1)
    work = notebook["editor"].draft
    assert run_all().draft == work
    notebook.restart()
    assert run_all().draft == work


@either
@pytest.mark.parametrize("cell_id", ["first", None])
def test_an_unchanged_cell_shows_the_work_as_it_was_left(notebook, cell, cell_id):
    first = notebook.run(cell, cell_id)
    answers, work = (notebook["placed"], notebook["puzzle"]), rework(first)
    for _ in range(2):
        assert notebook.run(cell, cell_id) is first
        assert (first.draft, status(first)) == (work, "This is your work as you left it.")
        assert (notebook["placed"], notebook["puzzle"]) == answers
    assert first.undo() and first.light == "Well done!"


def test_after_a_restart_every_cell_leaves_the_work_alone(notebook):
    later = "editor.set_clue('lion', 'King'); editor.undo()"
    editor = notebook.run(WITH_PATH)
    notebook.run(later, "later")
    notebook.run("editor.generate()", "last")
    work = rework(editor)
    for ids in (("first", "later", "last"), "abc"):
        notebook.restart()
        for source, cell_id in zip((WITH_PATH, later, "editor.generate()"), ids, strict=True):
            editor = notebook.run(source, cell_id)
        assert editor.draft == ws.load("zoo.json") == work


@either
@pytest.mark.parametrize(
    ("old", "new", "holds"),
    [
        ('"Zoo"', '"Park"', lambda d: d.title == "Park" and d.unplaced),
        (', title="Zoo"', "", lambda d: d.title == ""),
        ("columns=9", "columns=11", lambda d: (d.columns, d.rows) == (11, 10)),
        (
            '"lion"',
            '"tiger"',
            lambda d: set(d.words) == {"GIRAFFE", "HIPPO", "YAK", "OWL", "TIGER"},
        ),
        ('"yak"', '"gnu"', lambda d: set(d.words) == {"GIRAFFE", "LION", "HIPPO", "OWL", "GNU"}),
        ("Well done!", "Bravo", lambda d: d.message == "Bravo" and not d.unplaced),
        ("pad=True", "pad=True, decoys=True", lambda d: d.settings.decoys),
        ('(0, 0), "SE"', '(1, 0), "E"', lambda d: d.placements[0].start == (1, 0) and d.locked),
        ("seed=1", "seed=2", lambda d: not d.unplaced),
    ],
)
def test_a_changed_argument_is_one_step_and_the_rest_stays(notebook, cell, old, new, holds):
    editor = notebook.run(cell)
    work = rework(editor)
    notebook.run(cell.replace(old, new))
    changed = editor.draft
    assert holds(changed)
    assert (changed.author, "OWL" in changed.words) == ("Bo", True)
    assert "Applied what changed in the cell" in status(editor)
    notebook.run(cell.replace(old, new))
    assert editor.draft == changed
    editor.undo()
    assert editor.draft == editor.versions[0] == work


def test_a_change_can_be_changed_back(notebook):
    for light in ("One", "Two", "One"):
        assert notebook.run(f"editor = ws.Editor(); editor.light = {light!r}").light == light


def test_a_new_place_moves_unlocked_words_aside(notebook):
    cell = "editor = ws.Editor(columns=4, rows=4)\neditor.place('cat', (0, 0), 'E')\neditor.lock()"
    editor = notebook.run(cell)
    by_hand(editor, "place", word="dog", start=[2, 0], direction="E")
    notebook.run(cell.replace("(0, 0)", "(2, 0)"))
    assert (editor.unplaced, editor.draft.locked) == (("DOG",), {"CAT"})
    assert "DOG went back" in status(editor)


def test_a_new_word_is_locked_by_the_cells_old_lock(notebook):
    cell = "editor = ws.Editor(columns=4, rows=4)\neditor.place('cat', (0, 0), 'E')\neditor.lock()"
    editor = notebook.run(cell)
    by_hand(editor, "place", word="dog", start=[2, 0], direction="E")
    notebook.run(cell.replace("editor.lock", "editor.place('emu', (3, 0), 'E')\neditor.lock"))
    assert editor.draft.locked == {"CAT", "EMU"}


def test_what_a_rerun_replaced_comes_back_from_the_widget_after_a_restart(notebook):
    cell = "editor = ws.Editor(ws.generate(['cat', 'dog'], seed=1), path='zoo.json')"
    work = by_hand(notebook.run(cell), "configure", title="Mine")
    assert notebook.run(cell).draft == work
    assert notebook.run(cell.replace("dog", "emu")).words == ("CAT", "EMU")
    notebook.restart()
    editor = notebook.run(cell.replace("dog", "emu"))
    (version,) = ask(editor, "versions")["versions"]
    assert ask(editor, "version", key=version["key"])["title"] == "Mine"
    ask(editor, "restore", key=version["key"])
    assert editor.draft == ws.load("zoo.json") == work


def test_a_cell_that_fails_half_way_forgets_nothing(notebook):
    work = rework(notebook.run(WITH_PATH))
    for broken in ("editor.lock(", "editor = ws.Editor("):
        with pytest.raises(ws.PuzzleError):
            notebook.run(WITH_PATH.replace(broken, broken + "'absent', "))
        assert notebook.run(WITH_PATH).draft == work


def test_other_cells_and_loops_are_no_reruns(notebook):
    one, other = (notebook.run("editor = ws.Editor(words=['cat'])", cell) for cell in "ab")
    assert one is not other
    loop = "editors = [ws.Editor(words=['cat']) for _ in range(3)]"
    notebook.run(loop)
    by_hand(notebook["editors"][1], "add_words", words="dog")
    notebook.run(loop)
    assert [len(editor.words) for editor in notebook["editors"]] == [1, 2, 1]


def test_a_cell_of_commands_is_obeyed_each_time(notebook):
    editor = notebook.run("editor = ws.Editor(columns=5, rows=5); editor.place('cat', (2, 2), 'E')")
    for _ in range(2):
        notebook.run("editor.turn('cat')", "turn")
    assert editor.placements[0].direction == "S"
    for _ in range(2):
        notebook.run("editor.undo()", "undo")
    assert editor.placements[0].direction == "E"


def test_the_same_seed_generates_again_only_when_there_is_cause(notebook):
    editor = notebook.run("editor = ws.Editor(columns=6, rows=6, words=['cat', 'dog'])")
    notebook.run("editor.generate(seed=1)", "generate")
    press_generate(editor, seed=5)
    work = editor.draft
    assert notebook.run("editor.generate(seed=1)", "generate").draft == work
    by_hand(editor, "configure", directions=["S"])
    notebook.run("editor.generate(seed=1)", "generate")
    assert {placement.direction for placement in editor.placements} == {"S"}


def test_the_cell_survives_a_change_of_kind_in_the_widget(notebook):
    editor = notebook.run(WITH_PATH)
    ask(editor, "new-draft", kind="sudoku")
    notebook.restart()
    assert notebook.run(WITH_PATH).draft.kind == "sudoku"


def test_observers_do_not_pile_up(notebook):
    cell = "seen = []; editor = ws.Editor(); editor.observe(lambda c: seen.append(c.new), 'title')"
    notebook.run(cell)
    by_hand(notebook.run(cell), "configure", title="Zoo")
    assert notebook["seen"] == ["Zoo"]


def test_a_deleted_file_starts_anew_and_a_replaced_one_is_opened(notebook):
    editor = notebook.run(WITH_PATH)
    first, work = editor.draft, rework(editor)
    Path("zoo.json").unlink()
    assert notebook.run(WITH_PATH).draft == first
    assert work in editor.versions
    other = ws.generate(["ant", "bee"], seed=1)
    other.save("zoo.json")
    assert notebook.run(WITH_PATH).draft == other
    assert first in editor.versions


def test_a_file_with_no_history_stands_and_the_cell_is_on_offer(notebook):
    cell = "editor = ws.Editor(words=['cat'], title='Zoo', path='zoo.json')"
    work = by_hand(notebook.run(cell), "configure", title="Mine")
    notebook.restart()
    shutil.rmtree(".zoo.json.history")
    with pytest.warns(ws.PuzzleWarning, match="not what the cell's arguments say"):
        editor = notebook.run(cell)
    assert (editor.draft, editor.versions[0].title) == (work, "Zoo")


def test_another_cell_that_opens_the_file_gives_plain_commands(notebook):
    editor = notebook.run(WITH_PATH)
    by_hand(editor, "configure", light="Mine")
    notebook.run("ws.Editor(path='zoo.json').light = 'Well done!'", "other")
    assert editor.light == "Well done!"


def test_a_script_is_a_cell_too(tmp_path):
    script = tmp_path / "zoo.py"
    script.write_text(f"import ws_widget as ws\n{WITH_PATH}")
    run = [sys.executable, script]
    subprocess.run(run, cwd=tmp_path, check=True)
    work = rework(ws.Editor(path=tmp_path / "zoo.json"))
    subprocess.run(run, cwd=tmp_path, check=True)
    assert ws.load(tmp_path / "zoo.json") == work


def test_adding_a_path_to_the_cell_saves_the_work_there(notebook):
    notebook.run(WITHOUT_PATH)
    editor = notebook.run(WITHOUT_PATH.replace("Zoo", "Park"))
    (version,), work = editor.versions, rework(editor)
    cell = WITH_PATH.replace("Zoo", "Park")
    assert notebook.run(cell) is editor
    assert ws.load("zoo.json") == editor.draft == work
    notebook.restart()
    assert (notebook.run(cell).draft, notebook["editor"].versions) == (work, (version,))


@pytest.mark.parametrize("cell_id", [None, "pasted"])
def test_a_cell_that_is_not_recognised_still_leads_back_to_the_work(notebook, cell_id):
    work = rework(notebook.run(WITHOUT_PATH, cell_id and "first"))
    editor = notebook.run(WITHOUT_PATH.replace("Zoo", "Park"), cell_id)
    assert editor.title == "Park"
    ask(editor, "restore", key=ask(editor, "versions")["versions"][-1]["key"])
    assert editor.draft == work


@pytest.mark.parametrize("name", ["zoo.json", "zoo.txt"])
def test_saving_over_the_file_that_the_cell_opens_is_no_change(notebook, name):
    ws.generate(["cat", "dog"], seed=1).save(name)
    editor = notebook.run(cell := f"editor = ws.Editor({name!r})")
    by_hand(editor, "fill", seed=2)
    notebook.run(f"editor.save({name!r})", "save")
    work = by_hand(editor, "add_words", words="emu")
    assert notebook.run(cell).draft == work


LATER = """
editor.place("lion", (0, 0), "E")
editor.place(editor.candidates("zebra")[1])
editor.lock("lion")
editor.generate(seed=1)
"""


def test_a_later_cell_of_edits_spares_hand_work_until_it_is_run_twice(notebook):
    editor = notebook.run("editor = ws.Editor(columns=7, rows=7, words=['lion', 'zebra'])")
    notebook.run(LATER, "later")
    by_hand(editor, "unlock", words=[])
    by_hand(editor, "clear")
    by_hand(editor, "place", word="LION", start=[6, 0], direction="E")
    work = by_hand(editor, "lock", words=[])
    with pytest.warns(ws.PuzzleWarning, match="run it once more"):
        assert notebook.run(LATER, "later").draft == work
    assert notebook.run(LATER, "later").puzzle.placement_of["LION"].start == (0, 0)
    assert work in editor.versions


def test_a_later_cell_of_one_edit_is_obeyed_after_hand_work(notebook):
    editor = notebook.run("editor = ws.Editor()")
    notebook.run("editor.light = 'Cell'", "later")
    by_hand(editor, "configure", light="Hand")
    assert notebook.run("editor.light = 'Cell'", "later").light == "Cell"


@pytest.mark.parametrize("cell_id", ["first", "later"])
@pytest.mark.parametrize(
    ("kind", "call", "old", "new", "read"),
    [
        ("wordsearch", "place('cat', {}, 'E')", (0, 0), (1, 1), lambda e: e.placements[0].start),
        ("wordpath", "place('ox', [(0, 1), {}])", (0, 0), (1, 1), lambda e: e.paths["OX"][1]),
        ("sudoku", "set_digit((0, 0), {})", 1, 2, lambda e: e.givens.digits[0]),
        ("ladder", "set_word(0, {!r})", "cold", "warm", lambda e: e.start),
    ],
)
def test_a_cells_own_lock_gives_way(notebook, cell_id, kind, call, old, new, read):
    opening = f"editor = ws.Editor(kind={kind!r})\n"
    editor = notebook.run(opening)
    for value in (old, new):
        edits = f"editor.{call.format(value)}\neditor.lock()"
        notebook.run(opening * (cell_id == "first") + edits, cell_id)
    assert read(editor) == new
    locked = editor.draft
    assert by_hand(editor, "unlock") != locked


def test_one_changed_digit_leaves_the_cells_other_digits_to_the_hand(notebook):
    cell = (
        "editor = ws.Editor(kind='sudoku')\nfor c, d in enumerate({}): editor.set_digit((0, c), d)"
    )
    by_hand(notebook.run(cell.format([1, 2])), "set_digit", cell=[0, 1], digit=9)
    assert notebook.run(cell.format([3, 2])).givens.digits[:2] == (3, 9)
