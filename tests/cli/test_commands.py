import inspect
import json
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

import ws_widget as ws
from tests.files.helpers import REFERENCE, SUDOKU, workbook
from ws_widget import kinds
from ws_widget.cli import games, main, program
from ws_widget.cli.command import in_flags
from ws_widget.files.native import write_json

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")

SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
SPACE = (
    "mercury venus earth mars jupiter saturn uranus neptune asteroid comet galaxy nebula orbit "
    "gravity eclipse telescope meteor satellite astronaut universe rocket planet crater"
)


def pdf_text(path):
    return " ".join(
        w for page in PdfReader(path).pages for w in page.extract_text().lower().split()
    )


def test_from_a_list_to_a_pdf_and_back_to_the_light(run):
    Path("words.txt").write_text(SPACE.replace(" ", "\n"))
    line = "generate words.txt --columns 12 --rows 12 --seed 1 -o zoo.pdf -o zoo.txt --light"
    assert run(line, "well done").status == 0
    assert "telescope" in pdf_text("zoo.pdf")
    solved = run("solve zoo.txt")
    assert (solved.status, solved.out.splitlines()[-1]) == (0, "Light: WELLDONE")


@pytest.mark.parametrize("game", kinds.names())
def test_each_game_goes_through_pipes(run, game):
    made = run(
        f"generate {'words.txt' * (kinds.get(game).word_use == 'list')} --game {game} --json"
    )
    assert json.loads(made.out)["kind"] == game
    text = run("convert - -", stdin=made.data)
    for saved in (made, text):
        answer = run("solve - --json", stdin=saved.data)
        assert (answer.status, json.loads(answer.out)["game"]) == (0, game)
        assert run("solve -", stdin=saved.data).out.strip()


def test_the_seed_that_is_shown_makes_the_puzzle_again(run):
    first = run("generate words.txt")
    again = run(
        "generate - " + re.search(r"--seed \d+", first.err)[0], stdin=Path("words.txt").read_bytes()
    )
    assert (again.out, again.err) == (first.out, "")


def test_flags_reach_the_generator(run):
    Path("more.txt").write_text("emu")
    line = "--shape circle --directions E,S --bonus more.txt --banned foo,bar --no-overlap --pad"
    assert run(f"generate words.txt {line} --light hi --title Zoo --seed 2 -o a.json").status == 0
    assert ws.load("a.json") == ws.generate(
        ws.read_words("words.txt"),
        shape="circle",
        directions=["E", "S"],
        bonus=["emu"],
        banned=["foo", "bar"],
        overlap=False,
        pad=True,
        light="hi",
        title="Zoo",
        seed=2,
    )


@pytest.mark.parametrize("game", kinds.names())
def test_every_option_of_a_generator_has_its_flag(game):
    flags, generate = {option.name for option in kinds.get(game).options}, kinds.get(game).generate
    # Clues come with the words, and --no-clues stands for show_clues.
    assert flags == inspect.signature(generate).parameters.keys() - {"words", "clues", "show_clues"}


def test_clues_can_be_left_out(run):
    for flag, clues in (("", {"CAT": "a pet"}), ("--no-clues", {})):
        run(f"generate - -o a.json {flag}", stdin=b"cat - a pet")
        assert ws.load("a.json").clues == clues


@pytest.mark.parametrize("command", ["", "generate", "solve", "convert", "book", "lab"])
def test_the_examples_in_the_help_are_valid(run, command):
    result = run(f"{command} --help")
    examples = re.findall(r"^  ws-widget (\S+(?: \S+)*)", result.out, re.MULTILINE)
    assert result.status == 0
    assert len(examples) >= 3
    for example in examples:
        name, *arguments = shlex.split(example)
        assert name == (command or name)
        program.get_command(None, name).make_context(name, arguments)


def test_solve_reports_repeats_and_missing_words(run):
    result = run("solve hit.txt --json")
    answer = json.loads(result.out)
    assert (answer["light"], answer["repeated"]) == ("ICP", {"HI": 5, "HIT": 2})
    assert result.err.startswith("warning: The puzzle is not fair")
    missing = run("solve -", stdin=(REFERENCE + "ZEBRA").encode())
    assert (missing.status, "Missing: ZEBRA" in missing.out) == (1, True)


def test_solve_does_not_call_filler_a_light(run):
    made = run("generate words.txt --json")
    assert json.loads(run("solve - --json", stdin=made.data).out)["light"] is None


@pytest.mark.parametrize(
    ("line", "stdin", "field", "value"),
    [
        ("- --words cat", "CAT\nYES", "light", "YES"),
        (SUDOKU, "", "solution", SOLVED),
        ("sudoku.txt --explain", "", "solution", SOLVED),
        ("- --game wordpath --words bit", "ABC\nFIN\nTOR", "missing", []),
        ("- --game wordpath --neighbours 4", "ABC\nFIN\nTOR\n\nbit", "missing", ["bit"]),
        ("--start cold --end warm", "", "steps", 4),
        ("--start cold --end warm --steps 7", "", "steps", 7),
    ],
)
def test_other_ways_to_solve(run, line, stdin, field, value):
    assert json.loads(run(f"solve {line} --json", stdin=stdin.encode()).out)[field] == value


def test_a_bare_board_is_searched_for_every_word(run):
    assert "FIT  " in run("solve - --game wordpath", stdin=b"ABC\nFIN\nTOR").out


def test_convert_gives_each_format_its_own_options(run):
    assert run("convert hit.txt a.pdf a.png a.ipuz --paper a5 --dpi 50 --title Hit").status == 0
    assert round(PdfReader("a.pdf").pages[0].mediabox.width) == 420
    assert run("convert a.ipuz -").out == REFERENCE
    assert run("convert a.ipuz --format png").data.startswith(b"\x89PNG")


def test_convert_keeps_progress(run):
    saved = write_json(ws.load("hit.txt"), {"moves": [{"type": "hint"}], "seconds": 4})
    assert run("convert - --json", stdin=saved).data == saved


@pytest.mark.parametrize(
    ("line", "count", "text"),
    [
        ("themes.xlsx --title Beasts --lights lights.csv --pad", 2, "beasts"),
        ("words.txt --copies 3", 3, "zebra"),
        ("words.txt --game wordpath", 1, "zebra"),
        ("--game sudoku --copies 2 --size 4", 2, "1 to 4"),
        ("--game ladder --copies 2", 2, "5 steps"),
        ("hit.txt sudoku.txt --saved", 2, "turtle"),
    ],
)
def test_books(run, line, count, text):
    Path("themes.xlsx").write_bytes(workbook(["Pets", "Farm"], ["cat", "cow"], ["dog", "pig"]))
    Path("lights.csv").write_text("Pets,Hi\nFarm,Moo")
    result = run(f"book {line} -o book.pdf --json" + " --workers 1" * ("--saved" not in line))
    assert (result.status, json.loads(result.out)["puzzles"]) == (0, count)
    assert text in pdf_text("book.pdf")


def test_a_book_with_a_failure_is_saved_and_fails(run):
    themes = b"Pets,Farm\ncat,rhinoceros\ndog,pig"
    result = run("book - --columns 5 --rows 5 --workers 1 -o book.pdf --json", stdin=themes)
    assert result.status == 1
    assert [failure["name"] for failure in json.loads(result.out)["failures"]] == ["Farm"]
    assert "cat" in pdf_text("book.pdf")
    assert "The book holds 1 of 2 puzzles.\n  Puzzle 2 (Farm)" in result.err


@pytest.mark.parametrize("count", [5, 20])
def test_too_few_words_for_the_grid_pad_the_light_and_say_so(run, count):
    Path("words.txt").write_text("\n".join(SPACE.split()[:count]))
    line = "generate words.txt --columns 12 --rows 12 --seed 1 --json --light"
    result, asked = run(line, "well done"), run(line, "well done", "--pad")
    assert (result.status, result.out, asked.err) == (0, asked.out, "")
    assert "filler follows it, as with --pad" in result.err


def test_a_light_that_can_be_exact_is_not_padded(run):
    result = run("generate words.txt --light hi --seed 1 --json")
    assert (json.loads(result.out)["puzzle"]["settings"]["pad"], result.err) == (False, "")


def test_sheets_and_their_key_from_one_run(run):
    result = run("book words.txt --copies 3 --workers 1 -o class.pdf --key key.pdf")
    seed = int(re.search(r"--seed (\d+)", result.err)[1])
    book = ws.Book.class_set(ws.read_words("words.txt"), 3, seed=seed, workers=1)
    assert Path("class.pdf").read_bytes() == book.to_pdf(solution=False)
    assert Path("key.pdf").read_bytes() == book.to_pdf(solution=True)


@pytest.mark.parametrize(
    ("flags", "light"), [("", "purr"), ("--light yum", "yum"), ("--lights lights.csv", "miaow")]
)
def test_a_workbooks_lights_are_used_unless_others_are_given(run, flags, light):
    lists = [["Pets", "Farm"], ["cat", "cow"], ["dog", "pig"]]
    Path("book.xlsx").write_bytes(workbook(Lists=lists, Lights=[["Pets", "Purr"]]))
    Path("lights.csv").write_text("pets,Miaow")
    assert run(f"book book.xlsx {flags} --pad --solution --workers 1 -o key.pdf").status == 0
    text = pdf_text("key.pdf")
    assert [each for each in ("purr", "yum", "miaow") if each in text] == [light]


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("", 2, "Usage"),
        ("genrate", 2, "Did you mean generate"),
        ("generate words.txt --colums 3", 2, "(Did you mean|Possible options).*--columns"),
        ("generate words.txt --light well done", 2, "Put quotes"),
        ("generate words.txt --rows many", 2, "--rows"),
        ("generate", 1, "Name a file of words"),
        ("generate word.txt", 1, "Did you mean words.txt"),
        ("generate words.txt --columns 2 --rows 2", 1, "ZEBRA|ICEBEAR"),
        ("generate words.txt --columns 12 --rows 12 --light hi --no-pad", 1, "too short.*--pad"),
        ("generate words.txt --columns 3 --rows 3 --light hi", 1, "ZEBRA|ICEBEAR"),
        ("generate words.txt --size 4", 1, "--game sudoku"),
        ("generate words.txt --game sudoku", 1, "not made from words"),
        ("generate words.txt -o words.txt", 1, "overwrite"),
        ("generate words.txt -o words.txt/", 1, "slash"),
        ("generate words.txt -o words.txt/.", 1, "slash"),
        ("generate words.txt -o no/../words.txt", 1, "no folder no/.."),
        ("generate words.txt -o hit.txt/../words.txt", 1, "no folder"),
        ("convert hit.txt hit.json/", 1, "slash"),
        ("convert hit.txt no/../hit.json", 1, "no folder"),
        ("generate --game sudoku --givens sudoku.txt", 1, r"Give its digits\.$"),
        ("generate words.txt -o zoo.doc", 1, "not a known format"),
        ("generate words.txt -o a.txt -o no/zoo.pdf", 1, "no folder"),
        ("generate words.txt -o a.txt -o a.pdf --paper huge", 1, "paper must be"),
        ("generate words.txt -o a.txt --paper a4", 1, "--paper is for"),
        ("generate words.txt -o a.txt --format pdf", 1, "--format is for"),
        ("generate words.txt --time-limit nan", 1, "--time-limit"),
        ("generate -", 1, '--column "all"'),
        ("solve", 1, "Name a puzzle"),
        ("solve words.txt", 1, "word list"),
        ("solve hit.txt --explain", 1, "--game sudoku"),
        ("solve hit.txt --game ladder", 1, "differ in length"),
        ("solve hit.json --game ladder", 1, "Leave out --game"),
        ("solve hit.json --words cat", 1, "Leave out --words"),
        ("generate words.txt --pool hit.txt -o hit.txt", 1, "overwrite hit.txt"),
        ("generate words.txt --bonus hit.txt -o ./hit.txt", 1, "overwrite"),
        ("generate words.txt --banned hit.txt -o hit.txt", 1, "overwrite"),
        ("generate words.txt --shape hit.txt -o hit.txt", 1, "overwrite"),
        ("generate words.txt --game wordpath --bonus-words hit.txt -o hit.txt", 1, "overwrite"),
        ("convert hit.json hit.json --force", 1, "overwrite"),
        ("convert hit.txt new.svg hit.json", 1, "hit.json exists.*--force"),
        ("convert hit.txt words.txt", 1, "words.txt exists.*--force"),
        ("convert sudoku.txt new.json new.ipuz", 1, "ipuz"),
        ("solve hit.txt --light NO", 1, "--light,"),
        ("solve " + "11" + "0" * 79, 1, "row 1"),
        ("convert hit.txt", 1, "Name the file"),
        ("book words.txt -o book.txt", 1, "PDF"),
        ("book words.txt -o b.pdf --paper huge", 1, "paper must be"),
        ("book words.txt -o a.pdf -o b.pdf", 1, "--key"),
        ("book words.txt -o a.pdf --key ./a.pdf", 1, "overwrite"),
        ("book words.txt -o a.pdf --key key.txt", 1, "PDF"),
        ("book words.txt -o a.pdf --key b.pdf --solution", 1, "Leave out --solution"),
        ("book --game sudoku -o b.pdf", 1, "--copies"),
        ("book hit.txt --saved --rows 3 -o b.pdf", 1, "--rows does nothing"),
    ],
)
def test_errors_are_plain_and_write_nothing(run, folder, line, status, cause):
    ws.load("hit.txt").replace(title="Mine").save("hit.json")
    before = {path: path.read_bytes() for path in folder.iterdir()}
    result = run(line, stdin=b"cat,gato\ndog,perro")
    assert (result.status, result.out) == (status, "")
    assert re.search(cause, result.err)
    assert "fault of its own" not in result.err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before


def test_advice_is_given_as_flags():
    flags = ["--pad", "--no-fair", "--fair", "--time-limit", "--pool", "--light"]
    advice = "Use pad=True, fair=False or pool='common'; raise time_limit; drop light=. a=b"
    expected = "Use --pad, --no-fair or --pool 'common'; raise --time-limit; drop --light. a=b"
    assert in_flags(advice, flags) == expected


@pytest.mark.parametrize(
    ("fault", "status", "said"),
    [(KeyboardInterrupt, 130, "Interrupted."), (ZeroDivisionError, 1, "WS_WIDGET_DEBUG=1")],
)
def test_nothing_ends_in_a_traceback(run, monkeypatch, fault, status, said):
    def fail(_):
        raise fault

    monkeypatch.delenv("WS_WIDGET_DEBUG", raising=False)
    monkeypatch.setattr(games, "generator", fail)
    result = run("generate words.txt")
    assert (result.status, said in result.err) == (status, True)


def test_convert_replaces_a_puzzle_only_when_told_to_or_when_nothing_is_lost(run):
    assert [run("convert hit.txt a.json").status for _ in range(2)] == [0, 0]
    assert run("convert sudoku.txt a.json").status == 1
    assert run("convert sudoku.txt a.json --force").status == 0
    assert ws.load("a.json") == ws.load("sudoku.txt")


def test_a_partial_book_and_its_key_leave_the_complete_ones_alone(run):
    Path("book.pdf").write_bytes(b"complete")
    line = "book - --columns 5 --rows 5 --workers 1 -o book.pdf --key key.pdf --json"
    result = run(line, stdin=b"Pets,Farm\ncat,rhinoceros\ndog,pig")
    assert (result.status, json.loads(result.out)["file"]) == (1, "book-partial.pdf")
    assert Path("book.pdf").read_bytes() == b"complete"
    assert sorted(map(str, Path().glob("*-*.pdf"))) == ["book-partial.pdf", "key-partial.pdf"]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("gen", "generate"), ("generate --tim", "--time-limit"), ("solve --game su", "sudoku")],
)
def test_the_shell_completes_commands_flags_and_games(
    run, monkeypatch, capsysbinary, typed, offered
):
    monkeypatch.setenv("_WS_WIDGET_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"ws-widget {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    with pytest.raises(SystemExit):
        run("")
    assert capsysbinary.readouterr().out.decode().split() == [f"plain,{offered}"]


def test_wildcards_are_expanded_on_windows(monkeypatch, capsysbinary):
    monkeypatch.setattr("click.core.os", SimpleNamespace(name="nt", environ={}))
    monkeypatch.setattr("sys.argv", ["ws-widget", "solve", "hi*.txt"])
    assert main() == 0
    assert b"Light: ICP" in capsysbinary.readouterr().out


def test_a_collection_is_solved_and_bound(run):
    Path("two.sdm").write_text(f"{SUDOKU}\n{SUDOKU[::-1]}\n")
    for flag in ("", "--game sudoku"):
        lines = run(f"solve two.sdm --json {flag}").out.splitlines()
        assert [json.loads(line)["solution"] for line in lines] == [SOLVED, SOLVED[::-1]]
    assert json.loads(run("book two.sdm -o two.pdf --json").out)["puzzles"] == 2


def test_a_dictionary_keeps_cats_apart_from_cats_with_an_apostrophe(run):
    Path("dict.txt").write_text("cat's\ncats\ncots\ncot's\ndots\n")
    answer = run("solve --start cats --end dots --words dict.txt --json")
    assert json.loads(answer.out)["ladder"] == ["cats", "cots", "dots"]
